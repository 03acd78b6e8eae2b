//! A player's rating game by game, with a rival's laid over it.

use std::sync::Arc;

use ladderbook::analysis::chart::{ChartScale, Curve};
use ladderbook::model::number;
use ladderbook::model::player::PlayerIndex;
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;
use web_sys::Element;

use super::career::Career;
use crate::ui::components::{Change, Choices, Form, Select, arc_memo, choices};

/// The chart's date ranges: each one's label, and how many days it reaches back from the player's latest game.
const RANGES: [(&str, i32); 3] = [("Month", 30), ("3 months", 91), ("Year", 365)];
const RIVALS_OFFERED: usize = 30;

struct ChartData {
    own: Curve,
    rival: Option<Curve>,
    scale: ChartScale,
}

impl ChartData {
    fn has_band(&self) -> bool {
        self.own.games.iter().any(|game| game.deviations[1] > 0.0)
    }

    /// The band around the line if there is one, and otherwise the area under it.
    fn shading(&self) -> String {
        if self.has_band() { self.scale.band(&self.own) } else { self.scale.path(&self.own) + "V100H0z" }
    }
}

#[component]
pub fn Chart(career: Arc<Career>) -> impl IntoView {
    let form = Form::transient();
    let [days, rival] = ["days", "rival"].map(|key| form.field(key, "", |text| Ok(text.parse::<usize>().ok())));
    let ranges = ranges(&career);
    let rivals = rivals(&career);
    let career = StoredValue::new(career);
    let drawing = arc_memo(move || {
        let Career { league, history, player, .. } = &*career.get_value();
        let own = history
            .curve(league, *player)
            .with_deviations(league, history, *player)
            .last_days(league, days.get().flatten().map(|days| days as i32));
        let rival = rival.get().flatten().map(|rival| history.curve(league, PlayerIndex(rival)).clipped_to(&own));
        ChartData { scale: ChartScale::of(&own, rival.as_ref()), own, rival }
    });
    // The index of the selected game among those in view. `None` selects the latest.
    let touched = RwSignal::new(None::<usize>);
    let last = move || drawing.get().own.games.len() - 1;
    let chosen = move || touched.get().map_or(last(), |game| game.min(last()));
    let point = move |event: PointerEvent| {
        let width = event_target::<Element>(&event).client_width().max(1);
        touched.set(Some(drawing.get().own.nearest(f64::from(event.offset_x()) / f64::from(width))));
    };
    let step = move |event: KeyboardEvent| {
        touched.set(Some(match event.key().as_str() {
            "ArrowLeft" | "ArrowDown" => chosen().saturating_sub(1),
            "ArrowRight" | "ArrowUp" => chosen() + 1,
            "Home" => 0,
            "End" => last(),
            _ => return,
        }));
        event.prevent_default();
    };
    let game = move || drawing.get().own.games[chosen()];
    let readout_text = move || {
        let league = &career.get_value().league;
        let entry = &league.log[game().index];
        [league.describe(entry), entry.date.long_format(), league.show(game().step.after)]
    };
    let rating_labels = move || {
        let scale = &drawing.get().scale;
        let level = |&level: &f64| view! { <span style:top=scale.y(level) + "%">{number::brief(level, 2)}</span> };
        scale.levels.iter().map(level).collect_view()
    };
    let date_labels = move || {
        let league = &career.get_value().league;
        let games = &drawing.get().own.games;
        [0, games.len() - 1].map(|end| view! { <span>{league.log[games[end].index].date.long_format()}</span> })
    };
    let path = move |of: fn(&ChartData) -> String| move || of(&drawing.get());
    let decimals = career.get_value().league.system().decimals();
    let readout = move || {
        let [what, when, after] = readout_text();
        view! {
            <span class="what">{what}</span><Change points=game().step.change() decimals />
            <span class="small">{when}</span><span class="small">{after}</span>
        }
    };
    let select_latest = move || touched.set(None);
    view! {
        <div class="chart">
            <div class="levels" aria-hidden="true">{rating_labels}</div>
            <div
                class="plot-area"
                role="slider"
                tabindex="0"
                aria-label="Rating, game by game"
                aria-valuemin="1"
                aria-valuemax=move || last() + 1
                aria-valuenow=move || chosen() + 1
                aria-valuetext=move || readout_text().join(", ")
                style=("--x", move || drawing.get().scale.x(game().rating_position) + "%")
                style=("--y", move || drawing.get().scale.y(game().step.after) + "%")
                on:pointerdown=point
                on:pointermove=point
                on:keydown=step
            >
                <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                    <path class="guide" d=path(|drawing| drawing.scale.guides()) />
                    <path class="under" d=path(ChartData::shading) />
                    <path class="rival" d=path(|drawing| drawing.rival.iter().map(|rival| drawing.scale.path(rival)).collect()) />
                    <path class="own" d=path(|drawing| drawing.scale.path(&drawing.own)) />
                </svg>
            </div>
            <div class="ends">{date_labels}</div>
        </div>
        <div class="readout">{readout}</div>
        <Show when=move || drawing.get().has_band()><p class="hint">"The band shows where the player's real strength probably lies."</p></Show>
        <div class="chart-choices" class:has-rival=move || rival.get().flatten().is_some()>
            {(ranges.len() > 1).then(|| view! { <Choices field=days label="Range" options=ranges on_change=move |_| select_latest() /> })}
            {(rivals.len() > 1).then(|| view! { <Select field=rival label="Compare with" options=rivals hide_label=true /> })}
        </div>
    }
}

/// The date ranges to offer: those shorter than the player's career, and "All".
fn ranges(career: &Career) -> Vec<(String, String)> {
    let [first, last] = [0, career.seats.len() - 1].map(|end| career.league.log[career.seats[end].entry].date);
    let shorter = RANGES.into_iter().filter(|&(_, days)| days < last.days_since(first));
    choices(shorter.map(|(label, days)| (days.to_string(), label)).chain([(String::new(), "All")]))
}

/// The players to offer for comparison: the most frequent opponents, and then the league's leaders.
fn rivals(career: &Career) -> Vec<(String, String)> {
    let met = career.league.rivalries(career.player).into_iter().map(|rivalry| rivalry.opponent);
    let mut rivals: Vec<_> = met.take(RIVALS_OFFERED).collect();
    let leaders = career.standings.ranked().filter(|leader| *leader != career.player && !rivals.contains(leader));
    rivals.extend(leaders.take(RIVALS_OFFERED).collect::<Vec<_>>());
    let named = rivals.into_iter().map(|rival| (rival.0.to_string(), format!("v {}", career.league.name_of(rival))));
    choices([(String::new(), "Compare with…".to_owned())].into_iter().chain(named))
}
