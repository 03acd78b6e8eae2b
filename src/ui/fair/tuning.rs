//! "Tune to our games": searches one system's settings, and puts the best into their fields.

use std::sync::Arc;

use ladderbook::analysis::forecast::Difference;
use ladderbook::analysis::tuning::{LEAST_GAMES, Tuned, Tuning};
use ladderbook::league::League;
use ladderbook::model::number::{counted, grouped};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::score_text;
use crate::browser::progress::ProgressPauses;
use crate::ui::context::league::LeagueContext;
use crate::ui::settings::setting_fields::SettingFields;

#[derive(Clone, PartialEq)]
enum State {
    Idle,
    /// The steps that are done, and all the steps.
    Searching(usize, usize),
    /// The league has only this many games to judge by.
    TooFew(usize),
    Done(Tuned),
}

/// `tried` is the league under the rules that `fields` hold.
#[component]
pub fn Tune(fields: SettingFields, tried: Memo<Arc<Option<Arc<League>>>>) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let state = RwSignal::new(State::Idle);
    let search = move |_| {
        let Some(tried) = Option::clone(&tried.get()) else { return };
        // A league whose own system states no chances is compared with the settings that the search starts from.
        let rival = league_cx.league().forecast().or_else(|| tried.forecast()).unwrap_or_default().losses;
        if rival.len() < LEAST_GAMES {
            return state.set(State::TooFew(rival.len()));
        }
        let mut tuning = Tuning::new(League::clone(&tried));
        state.set(State::Searching(0, tuning.steps));
        spawn_local(async move {
            let (pauses, mut done) = (ProgressPauses::default(), 0);
            while !state.is_disposed() && tuning.step() {
                done += 1;
                pauses.pause(|| _ = state.try_set(State::Searching(done, tuning.steps))).await;
            }
            if let Some(tuned) = tuning.finish(&rival).filter(|_| !state.is_disposed()) {
                fields.show(&tuned.rules);
                state.set(State::Done(tuned));
            }
        });
    };
    let report = move || {
        match state.get() {
        State::Searching(done, steps) => view! { <progress value=done max=steps aria-label="Trying settings"></progress> }.into_any(),
        State::TooFew(games) => {
            view! { <p>{format!("Tuning needs {LEAST_GAMES} games with a winner, and this league has {}.", grouped(games))}</p> }.into_any()
        }
        // The verdict is about the tuned settings, so it goes once others are typed.
        State::Done(tuned) if fields.rules().as_ref() == Some(&tuned.rules) => verdict(&league_cx.league(), &tuned),
        _ => ().into_any(),
    }
    };
    let can_tune = move || Option::clone(&tried.get()).is_some_and(|tried| tried.states_chances());
    view! {
        <Show when=can_tune>
            <button type="button" disabled=move || matches!(state.get(), State::Searching(..)) on:click=search>"Tune to our games"</button>
        </Show>
        <div class="tuned" role="status">{report}</div>
    }
}

fn verdict(league: &League, Tuned { rules, games: [earlier, later], scores, difference }: &Tuned) -> AnyView {
    if *rules == league.rules {
        return view! { <p class="strong">"No settings that we tried forecast better than the present ones."</p> }
            .into_any();
    }
    let rival = if league.states_chances() { "the present rules" } else { "the untuned settings" };
    let verdict = match difference {
        Difference::Better => format!("These settings forecast better than {rival}, by more than luck would explain."),
        Difference::Worse => format!("These settings then forecast worse than {rival}, so do not adopt them."),
        Difference::Unclear if scores[0] < scores[1] => {
            format!("These settings forecast a little better than {rival}, but that could be luck.")
        }
        Difference::Unclear => {
            format!("These settings forecast no better than {rival}, so there is no reason to change.")
        }
    };
    let [own, other] = scores.map(score_text);
    let method = format!(
        "The settings were chosen on the first {}. On the {} after those they scored {own}, and {rival} {other}. Lower is better.",
        counted(*earlier, "game"),
        grouped(*later)
    );
    view! { <p>{format!("The best that we found is {}.", league.describe_rules(rules))}</p><p class="strong">{verdict}</p><p class="hint">{method}</p> }
        .into_any()
}
