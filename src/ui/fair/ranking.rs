//! Every system that fits the league, ranked by how well it would have forecast the league's games.

use std::sync::Arc;

use ladderbook::analysis::forecast::{self, Difference, Forecast};
use ladderbook::league::League;
use ladderbook::league::rules_change::RatingCarryOver;
use ladderbook::model::number::counted;
use ladderbook::systems::Rules;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{score_text, systems_like};
use crate::browser::progress::ProgressPauses;
use ladderbook::text::listed;

#[derive(Clone)]
struct Judged {
    title: &'static str,
    is_own: bool,
    forecast: Forecast,
}

/// `None` if the system does not fit the league, or states no chances.
fn judge(league: &League, rules: Rules) -> Option<Judged> {
    let (title, is_own) = (rules.system_info().title, rules == league.rules);
    let carried = league.ways_to_carry(&rules).first().copied().unwrap_or(RatingCarryOver::Kept);
    let mut tried = league.clone();
    tried.adopt_rules(rules, carried).ok()?;
    Some(Judged { title, is_own, forecast: tried.forecast().filter(|forecast| !forecast.losses.is_empty())? })
}

#[component]
pub fn SystemRanking(league: Arc<League>) -> impl IntoView {
    let ranked = RwSignal::new(None::<Vec<Judged>>);
    spawn_local(async move {
        let (pauses, mut judged) = (ProgressPauses::default(), Vec::new());
        for rules in systems_like(&league) {
            judged.extend(judge(&league, rules));
            pauses.pause(|| {}).await;
        }
        judged.sort_by(|one: &Judged, other| one.forecast.log_loss().total_cmp(&other.forecast.log_loss()));
        ranked.try_set(Some(judged));
    });
    move || match ranked.get() {
        None => view! { <p class="loading" role="status">"Rating the games by each system…"</p> }.into_any(),
        Some(ranked) => (!ranked.is_empty()).then(|| table(&ranked)).into_any(),
    }
}

/// `ranked` has the best first.
fn table(ranked: &[Judged]) -> AnyView {
    let best = &ranked[0];
    let is_worse =
        |other: &Judged| forecast::compare(&other.forecast.losses, &best.forecast.losses) == Difference::Worse;
    let close = Vec::from_iter(ranked.iter().filter(|other| !is_worse(other)).map(|other| other.title.to_owned()));
    let games = counted(best.forecast.losses.len(), "game");
    let verdict = match listed(&close) {
        _ if ranked.len() == 1 => format!("Only {} can be judged on these games.", best.title),
        Some(titles) if close.len() > 1 => {
            format!("{titles} are too close to call, and the league has too few games to tell them apart.")
        }
        _ => format!("{} forecasts these {games} best, by more than luck would explain.", best.title),
    };
    let row = |judged: &Judged| {
        view! {
            <tr>
                <th scope="row" class="name">{judged.title}{judged.is_own.then(|| view! { " "<span class="badge">"in use"</span> })}</th>
                <td>{score_text(judged.forecast.log_loss())}</td>
                <td><span class="small">{is_worse(judged).then_some("clearly worse")}</span></td>
            </tr>
        }
    };
    view! {
        <section class="card">
            <h2>"Which system forecasts best?"</h2>
            <p class="strong">{verdict}</p>
            <table class="forecasts">
                <caption>"Forecast scores"</caption>
                <thead><tr><th scope="col" class="name">"System"</th><th scope="col">"Score"</th><th scope="col"><span class="unseen">"Verdict"</span></th></tr></thead>
                <tbody>{ranked.iter().map(row).collect_view()}</tbody>
            </table>
            <p class="hint">"Each game was forecast from the games before it. A lower score is better, and tossing a coin scores 0.693. Ratings that have seen few games often do worse than that. The other systems have their usual settings, or those that this league last gave them."</p>
        </section>
    }
    .into_any()
}
