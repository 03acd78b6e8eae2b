//! What an edit would do, shown before it is saved.

use ladderbook::analysis::compare::RatingShift;
use ladderbook::league::{Draft, League};
use ladderbook::model::day::Day;
use ladderbook::model::game::Seat;
use ladderbook::model::number;
use ladderbook::systems::{Record, Step};
use leptos::prelude::*;

use super::editor::EntryForm;
use super::layout::Layout;
use super::warnings::Warnings;
use crate::ui::components::{Change, Who};

const SHIFTS_LISTED: usize = 8;

/// What a new entry would change, and the warnings about it. A finished match has its changes beside its sides instead.
#[component]
pub(super) fn Checks(editor: EntryForm) -> impl IntoView {
    let effect = move || {
        let league = editor.editor_cx.league_cx.league();
        let draft =
            editor.draft().filter(|draft| !matches!(editor.layout, Layout::Match(_)) || draft.entry.is_incomplete())?;
        Some(view! { <Effect league=&league draft=&draft /> })
    };
    view! { <div role="status">{effect}</div><Warnings editor /> }
}

/// Previews each seat's rating change. `draft` must be prepared, and not yet in the league's log.
#[component]
pub fn Effect<'a>(league: &'a League, draft: &'a Draft) -> impl IntoView + use<> {
    let system = league.system();
    let line = |(seat, step): (&Seat, Step)| {
        let remark = match league.player_in(draft, &draft.names[seat.player]) {
            _ if draft.names[seat.player].is_guest() => "",
            Some(player) if league.players[player].retired.is_some() => "retired",
            Some(_) => "",
            None => "new player",
        };
        let [old, new] = [step.before, step.after].map(|rating| system.badge(&Record::rated(rating)));
        let rank = new.filter(|_| new != old && league.system_info().ranks);
        view! {
            <tr>
                <th scope="row" class="name"><Who name=draft.name_of(seat) /><span class="small">{remark}</span></th>
                <td>{league.show(step.before)}</td>
                <td><Change points=step.change() decimals=system.decimals() /></td>
                <td>{league.show(step.after)}<span class="promotion">{rank}</span></td>
            </tr>
        }
    };
    let notes = [
        (draft.names.len() < draft.entry.seats.len()).then_some(
            "One person holds two powers. Each seat is rated from the rating before, and the changes are added.",
        ),
        draft.entry.is_incomplete().then(|| league.rules.explainer().about_incompletes()),
        (league.log.iter().any(|entry| entry.date > draft.entry.date))
            .then_some("These are the ratings on that day. Later games are rated again."),
    ];
    let steps = league.effect(draft);
    let mut records = vec![Record::rated(0.0); draft.names.len()];
    draft.entry.seats.iter().zip(&steps).for_each(|(seat, step)| records[seat.player].rating = step.before);
    let provenance = league.rules.explainer().source_of_game(&draft.entry, &records);
    let lines = draft
        .entry
        .seats
        .iter()
        .zip(steps)
        .filter(|(seat, _)| !draft.names[seat.player].is_guest())
        .map(line)
        .collect_view();
    preview(
        "What this changes",
        ["Before", "Change", "After"],
        lines.into_any(),
        notes.into_iter().flatten().map(str::to_owned).chain(provenance).collect(),
    )
}

/// Previews how the table on `day` differs between two versions of a league.
#[component]
pub fn RatingShifts<'a>(before: &'a League, after: &'a League, day: Day) -> impl IntoView + use<> {
    let shifts = before.shifts(after, day);
    if shifts.is_empty() {
        return view! { <p class="preview hint">"The table stays as it is."</p> }.into_any();
    }
    let line = |shift: &RatingShift| {
        view! {
            <tr>
                <th scope="row" class="name"><Who name=&shift.name /></th>
                <td><Change points=shift.change() decimals=after.system().decimals() /></td>
                <td>{after.show(shift.ratings[1])}</td>
                <td>{shift.describe_places()}</td>
            </tr>
        }
    };
    let lines = shifts.iter().take(SHIFTS_LISTED).map(line).collect_view();
    let rest = (shifts.len() > SHIFTS_LISTED)
        .then(|| format!("And {} with smaller changes.", number::counted(shifts.len() - SHIFTS_LISTED, "player")));
    preview("What this does to the table", ["Change", "After", "Place"], lines.into_any(), rest.into_iter().collect())
}

fn preview(caption: &'static str, columns: [&'static str; 3], lines: AnyView, notes: Vec<String>) -> AnyView {
    view! {
        <div class="preview">
            <table class="captioned">
                <caption>{caption}</caption>
                <thead><tr><th scope="col" class="name">"Player"</th>{columns.map(|label| view! { <th scope="col">{label}</th> })}</tr></thead>
                <tbody>{lines}</tbody>
            </table>
            {notes.into_iter().map(|note| view! { <p class="hint">{note}</p> }).collect_view()}
        </div>
    }
    .into_any()
}
