//! The games in words, each beside the row that it came from, and grouped by how they differ from the league's.

use std::sync::Arc;

use ladderbook::import::problem::excerpt;
use ladderbook::import::reconcile::comparison::{Change, RowDifference};
use ladderbook::import::reconcile::outcome::RowAction;
use ladderbook::league::League;
use ladderbook::model::game::Entry;
use ladderbook::model::number;
use leptos::prelude::*;

use super::controls::Switch;
use super::draft::{Compared, ImportDraft};
use crate::ui::league::paging::{More, Paging};

const PAGE: usize = 6;
/// The most source rows that are shown for a game that has a row for each player.
const ROWS_SHOWN: usize = 7;
/// Each kind of difference, with its heading and a hint that says what ticking a game does.
const GROUPS: [(Change, &str, &str); 7] = [
    (Change::ChangedInSheet, "Changed in the sheet", "Tick one to correct it here."),
    (Change::GoneFromSheet, "Gone from the sheet", "Tick one to delete it here."),
    (Change::ChangedInLeague, "Changed here", "Tick one to go back to what the sheet says."),
    (Change::Resembles, "Like a game that is here already", "Tick one to correct the game that is here."),
    (Change::LeftOut, "Left out before", "Tick one to add it."),
    (Change::New, "New", ""),
    (Change::InOpenings, "Already in the opening ratings", "Tick one to count it on top of those ratings."),
];

#[component]
pub fn Differences(draft: ImportDraft, compared: Arc<Compared>) -> impl IntoView {
    let group = |(change, heading, hint): (Change, &'static str, &'static str)| {
        let differences = &compared.comparison.differences;
        let members: Vec<usize> = (0..differences.len()).filter(|&at| differences[at].change == change).collect();
        (!members.is_empty()).then(|| view! { <Group draft compared=Arc::clone(&compared) members heading hint /> })
    };
    let has_openings = compared.comparison.games.is_empty() && !compared.reading.openings.is_empty();
    view! {
        {GROUPS.map(group).collect_view()}
        {has_openings.then(|| view! { <Openings draft compared=Arc::clone(&compared) /> })}
    }
}

#[component]
fn Group(
    draft: ImportDraft,
    compared: Arc<Compared>,
    members: Vec<usize>,
    heading: &'static str,
    hint: &'static str,
) -> impl IntoView {
    let paging = Paging::new(PAGE);
    let total = members.len();
    let members = StoredValue::new(members);
    let tick_all =
        move |_| draft.choices.write().made.extend(members.read_value().iter().map(|&at| (at, RowAction::UseSheet)));
    let item = move |at: usize| view! { <Item draft compared=Arc::clone(&compared) at /> };
    view! {
        <section class="differences" aria-label=heading>
            <h3>{format!("{heading} ({})", number::grouped(total))}</h3>
            {(!hint.is_empty()).then(|| view! {
                <p class="hint">{hint} {(total > 1).then(|| view! { <button type="button" class="quiet" on:click=tick_all>"Tick all"</button> })}</p>
            })}
            <ul><For each=move || paging.of(&members.read_value()).to_vec() key=|&at| at children=item /></ul>
            <More paging total />
        </section>
    }
}

fn summary_text(league: &League, entry: &Entry) -> String {
    let note = if entry.note.is_empty() { String::new() } else { format!(" ({})", excerpt(&entry.note)) };
    format!("{}: {}{note}", entry.date.long_format(), league.describe(entry))
}

#[component]
fn Item(draft: ImportDraft, compared: Arc<Compared>, at: usize) -> impl IntoView {
    let league = &compared.comparison.league;
    let RowDifference { change, game, entry } = compared.comparison.differences[at];
    let in_sheet = game.map(|game| summary_text(league, &compared.comparison.games[game].entry));
    let here = entry.map(|position| summary_text(league, &league.log[position]));
    let (words, beside) = match (in_sheet, here) {
        (Some(in_sheet), Some(here)) => (in_sheet, Some(format!("Here: {here}"))),
        (Some(in_sheet), None) => (in_sheet, (change == Change::ChangedInLeague).then(|| "Here: deleted".to_owned())),
        (None, here) => (here.unwrap_or_default(), None),
    };
    let is = move |choice| Signal::derive(move || draft.choices.read().of(at, change) == choice);
    let choose = move |choice| {
        move |on: bool| {
            draft.choices.write().made.insert(at, if on { choice } else { RowAction::KeepLeague });
        }
    };
    view! {
        <li>
            <Switch is_on=is(RowAction::UseSheet) on_change=choose(RowAction::UseSheet)>
                <span class="told">{words}</span>
                {beside.map(|beside| view! { <span class="here">{beside}</span> })}
            </Switch>
            {game.map(|game| view! { <SourceRows draft compared=Arc::clone(&compared) game /> })}
            {matches!(change, Change::ChangedInSheet | Change::Resembles).then(|| view! {
                <Switch is_on=is(RowAction::KeepBoth) on_change=choose(RowAction::KeepBoth)>"It is another game: add it"</Switch>
            })}
        </li>
    }
}

#[component]
fn SourceRows(draft: ImportDraft, compared: Arc<Compared>, game: usize) -> impl IntoView {
    let (sheet, rows) = compared.reading.source_of(game);
    let table = draft.table.get_value();
    let line = |&row: &usize| view! { <p>{table.located_row(sheet, row)}</p> };
    let more = rows.len().checked_sub(ROWS_SHOWN).filter(|&more| more > 0);
    view! {
        <div class="source-rows">
            {rows.iter().take(ROWS_SHOWN).map(line).collect_view()}
            {more.map(|more| view! { <p>"and "{number::counted(more, "more row")}</p> })}
        </div>
    }
}

#[component]
fn Openings(draft: ImportDraft, compared: Arc<Compared>) -> impl IntoView {
    let paging = Paging::new(PAGE);
    let total = compared.reading.rows.count();
    let item = {
        let compared = Arc::clone(&compared);
        move |at: usize| {
            let compared = Arc::clone(&compared);
            let player = compared.reading.openings[at].clone();
            let rating =
                player.rating.map_or("as a newcomer".to_owned(), |rating| format!("at {}", number::brief(rating, 2)));
            view! {
                <li>
                    <span class="told"><bdi>{player.name.text().to_owned()}</bdi>" opens "{rating}</span>
                    <SourceRows draft compared game=at />
                </li>
            }
        }
    };
    view! {
        <section class="differences" aria-label="Players">
            <h3>{format!("Players ({})", number::grouped(total))}</h3>
            <ul><For each=move || 0..paging.of(&compared.reading.openings[..total]).len() key=|&at| at children=item /></ul>
            <More paging total />
        </section>
    }
}
