//! The Games tab: every entry of the log, newest first, with its rating changes. Other screens show its latest few.

use ladderbook::analysis::career::History;
use ladderbook::league::League;
use ladderbook::league::search::Search;
use ladderbook::model::day::Day;
use ladderbook::model::game::Seat;
use ladderbook::model::id::EntryId;
use ladderbook::model::number;
use ladderbook::model::number::grouped;
use leptos::prelude::*;

use super::context::league::LeagueContext;
use super::league::paging::{More, Paging};
use crate::ui::app::Query;
use crate::ui::components::{Form, Input, InputMode, Signed, Who, arc_memo};

const PAGE: usize = 40;

/// Everything that an entry's row shows. It is the row's key, so the row is redrawn only when some of it changes.
#[derive(Clone, PartialEq, Eq, Hash)]
struct LogRow {
    id: EntryId,
    date: Day,
    /// `Some` on the first listed row of a day, which carries the heading. It is true if that day has several entries.
    heads_day: Option<bool>,
    words: String,
    /// The kind of game. It is empty in a league that plays only one.
    kind: String,
    note: String,
    /// Each seat's player name and rating change.
    changes: Vec<(String, String)>,
    edit: Option<String>,
    /// The entries of the same day that are rated just after it, and just before.
    neighbours: [Option<EntryId>; 2],
}

/// With `on_swap`, a day's entries can be reordered.
#[component]
pub fn Log(#[prop(optional)] on_swap: Option<Callback<[EntryId; 2]>>) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let form = Form::in_address(Query::default());
    let paging = Paging::new(PAGE);
    let find = form.text("find", "");
    let up_to = form.optional_day("on", None);
    let history = arc_memo(move || History::of(&league_cx.league()));
    let listed = Memo::new(move |_| turns(&league_cx.league(), &history.get(), &find.text(), up_to.get().flatten()));
    Effect::watch(move || form.changes(), move |_, _, _| paging.restart(), false);
    let lines = move || LogRow::all(league_cx, &history.get(), paging.of(&listed.get()));
    let total = Signal::derive(move || listed.read().len());
    let count = move || match league_cx.league().log.len() {
        1 => format!("{} of 1 entry.", total.get()),
        entries => format!("{} of {} entries, newest first.", grouped(total.get()), grouped(entries)),
    };
    let is_empty = Memo::new(move |_| league_cx.league().log.is_empty());
    let reordering = RwSignal::new(None);
    view! {
        <div class="stack log">
            <p class="empty" hidden=move || !is_empty.get()>"No games yet."</p>
            <section class="card" hidden=is_empty>
                <div class="row filters">
                    <Input field=find label="Search the games" typing=InputMode::Search />
                    <Input field=up_to label="Up to" typing=InputMode::Date />
                </div>
                <p class="hint" role="status">{count}</p>
                <ul class="entries"><For each=lines key=LogRow::clone let:line><Item line reordering on_swap /></For></ul>
                <More paging total />
            </section>
        </div>
    }
}

/// A card with the last few entries up to a day. It is hidden while there are none.
#[component]
pub fn LatestGames(count: usize, #[prop(into)] up_to: Signal<Day>) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let lines = Memo::new(move |_| {
        let league = league_cx.league();
        let history = History::of(&league);
        let last = up_to.get();
        let turns = (0..history.order.len()).rev().filter(|&turn| league.log[history.order[turn]].date <= last);
        LogRow::all(league_cx, &history, &turns.take(count).collect::<Vec<_>>())
    });
    let reordering = RwSignal::new(None);
    view! {
        <section class="card latest" hidden=move || lines.read().is_empty()>
            <h2>"Latest games"</h2>
            <ul class="entries"><For each=move || lines.get() key=LogRow::clone let:line><Item line reordering on_swap=None /></For></ul>
        </section>
    }
}

/// The entries that match the filters, newest first, as indexes into `history.order`.
fn turns(league: &League, history: &History, typed: &str, last: Option<Day>) -> Vec<usize> {
    let search = Search::new(typed);
    let named: Vec<bool> = league.players.iter().map(|player| search.fit_of(player).is_some()).collect();
    let is_listed = |&turn: &usize| {
        let entry = &league.log[history.order[turn]];
        let mentions = entry.seats.iter().any(|seat| named[seat.player])
            || entry.game_kind.as_ref().is_some_and(|kind| search.fit(kind.text()).is_some())
            || (!entry.note.is_empty() && search.fit(&entry.note).is_some());
        mentions && last.is_none_or(|last| entry.date <= last)
    };
    (0..history.order.len()).rev().filter(is_listed).collect()
}

impl LogRow {
    fn all(league_cx: LeagueContext, history: &History, turns: &[usize]) -> Vec<Self> {
        let league = league_cx.league();
        let shows_kinds = league.has_several_kinds();
        let mut day = None;
        let line = |&turn: &usize| {
            let line = Self::of(league_cx, &league, history, turn);
            let is_first = day.replace(line.date) != Some(line.date);
            let kind = if shows_kinds { line.kind } else { String::new() };
            Self { heads_day: is_first.then_some(line.neighbours != [None; 2]), kind, ..line }
        };
        turns.iter().map(line).collect()
    }

    fn of(league_cx: LeagueContext, league: &League, history: &History, turn: usize) -> Self {
        let index = history.order[turn];
        let decimals = league.system().decimals();
        let entry = &league.log[index];
        let change = |(position, seat): (usize, &Seat)| {
            (league.name_of(seat.player).to_owned(), number::signed(history.step(index, position).change(), decimals))
        };
        let mut best_first: Vec<_> =
            entry.seats.iter().enumerate().filter(|(_, seat)| !league.is_guest(seat.player)).collect();
        best_first.sort_unstable_by_key(|&(position, seat)| (seat.place, position));
        let neighbour = |turn: Option<usize>| {
            Some(&league.log[*history.order.get(turn?)?]).filter(|other| other.date == entry.date).map(|other| other.id)
        };
        Self {
            id: entry.id,
            date: entry.date,
            heads_day: None,
            words: league.describe(entry),
            kind: entry.game_kind.as_ref().map(|kind| kind.text().to_owned()).unwrap_or_default(),
            note: entry.note.clone(),
            changes: best_first.into_iter().map(change).collect(),
            edit: league_cx.entry_href(league, index),
            neighbours: [Some(turn + 1), turn.checked_sub(1)].map(neighbour),
        }
    }
}

#[component]
fn Item(line: LogRow, reordering: RwSignal<Option<Day>>, on_swap: Option<Callback<[EntryId; 2]>>) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let LogRow { id, date, heads_day, words, kind, note, changes, edit, neighbours } = line;
    let is_reordering = move || reordering.get() == Some(date);
    let heading = heads_day.map(|has_several| {
        let toggle = move |_| reordering.set((!is_reordering()).then_some(date));
        let label = move || if is_reordering() { "Done" } else { "Reorder" };
        let reorder = on_swap
            .filter(|_| has_several)
            .map(|_| view! { <button type="button" class="quiet" on:click=toggle>{label}</button> });
        view! { <div class="day"><h2>{date.long_format()}</h2>{reorder}</div> }
    });
    let change = |(name, change): (String, String)| {
        view! { <p><a href=league_cx.player_href(&name)><Who name=&name /></a>" "<Signed shown=change /></p> }
    };
    let own_words = words.clone();
    let movers = move || {
        let button = |(other, (arrow, way)): (Option<EntryId>, (&'static str, &str))| {
            let swap = move |_| on_swap.zip(other).map_or((), |(on_swap, other)| on_swap.run([id, other]));
            view! { <button type="button" aria-label=format!("{way}: {own_words}") disabled=other.is_none() on:click=swap>{arrow}</button> }
        };
        is_reordering()
            .then(|| neighbours.into_iter().zip([("↑", "Later"), ("↓", "Earlier")]).map(button).collect_view())
    };
    view! {
        <li>
            {heading}
            <div class="what">
                <p class="strong">{words}</p>
                {(!kind.is_empty()).then(|| view! { <bdi class="badge">{kind}</bdi> })}
                {(!note.is_empty()).then(|| view! { <p class="note" dir="auto">{note}</p> })}
                <div class="changes">{changes.into_iter().map(change).collect_view()}</div>
            </div>
            <div class="tools">{movers}{edit.map(|href| view! { <a class="button quiet" href=href hidden=is_reordering>"Edit"</a> })}</div>
        </li>
    }
}
