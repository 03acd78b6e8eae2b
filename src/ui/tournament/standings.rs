//! A tournament's standings, with each tie-break's arithmetic a tap away, and its crosstable.

use ladderbook::league::tournament::{Format, Presence};
use ladderbook::pairing::tournament::{Row, Seed, TieBreak, TournamentView, words};
use leptos::prelude::*;

use super::Shown;
use crate::ui::context::league::LeagueContext;

/// The cells that start an entrant's line: a number, and their name.
fn heading(view: &TournamentView, row: &Row, number: usize) -> impl IntoView + use<> {
    let league_cx = LeagueContext::current();
    let link = |(position, name): (usize, &String)| {
        view! { {(position > 0).then_some(" + ")}<a href=league_cx.player_href(name)><bdi>{name.clone()}</bdi></a> }
    };
    let has_withdrawn = view.progress.setup.presence[row.entrant] == Presence::Withdrawn;
    view! {
        <td class="position">{number}</td>
        <th scope="row" class="name">
            {view.names[row.entrant].iter().enumerate().map(link).collect_view()}
            {has_withdrawn.then(|| view! { " "<span class="badge">"withdrew"</span> })}
        </th>
    }
}

#[component]
pub fn Standings(shown: Shown) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let explained = RwSignal::new(None::<(Seed, TieBreak)>);
    move || {
        let view = shown.get();
        let tie_breaks = view.tie_breaks();
        let me = league_cx.me(&league_cx.league()).and_then(|me| view.seed_of(me));
        let line = |row: &Row| {
            let entrant = row.entrant;
            let cell = |&tie_break: &TieBreak| {
                let is_open = move || explained.get() == Some((entrant, tie_break));
                let button = tie_break.of(row).map(words::points).map(|figure| {
                    let label = format!("{} of {}: {figure}", tie_break.name(), view.name_of(entrant));
                    let toggle = move |_| explained.set((!is_open()).then_some((entrant, tie_break)));
                    view! { <button type="button" class="quiet" aria-label=label aria-expanded=move || is_open().to_string() on:click=toggle>{figure}</button> }
                });
                view! { <td class="tie-break">{button}</td> }
            };
            let columns = 3 + tie_breaks.len();
            let working = move || {
                let (_, tie_break) = explained.get().filter(|&(own, _)| own == entrant)?;
                let view = shown.get();
                Some(view! { <tr><td colspan=columns><Working view=&view entrant tie_break /></td></tr> }.into_any())
            };
            view! {
                <tr class:me={me == Some(entrant)}>{heading(&view, row, row.rank)}<td><b>{view.points_of(row)}</b></td>{tie_breaks.iter().map(cell).collect_view()}</tr>
                {working}
            }
        };
        let column = |tie_break: &TieBreak| view! { <th scope="col" class="tie-break" aria-label=tie_break.name()>{tie_break.short_name()}</th> };
        let legend = match view.format() {
            Format::Boards => {
                let (league, season) = (league_cx.league(), view.season());
                let caveat = league.table_of_entries(&season, view.results()).caveat(&league, &season);
                format!("{} {}", season.method(&league), caveat.unwrap_or_default())
            }
            _ => {
                let names = Vec::from_iter(tie_breaks.iter().map(|it| format!("{} ({})", it.name(), it.short_name())));
                format!(
                    "Those who are level on points are parted by {}. Tap one for its arithmetic.",
                    names.join(", then ")
                )
            }
        };
        view! {
            <table class="tonight standings-table">
                <caption>"Standings"</caption>
                <thead><tr><th scope="col" class="position"><span class="unseen">"Place"</span></th><th scope="col" class="name">"Entrant"</th><th scope="col">"Points"</th>{tie_breaks.iter().map(column).collect_view()}</tr></thead>
                <tbody>{view.standings.iter().map(line).collect_view()}</tbody>
            </table>
            <p class="hint">{legend}</p>
        }
    }
}

#[component]
fn Working<'a>(view: &'a TournamentView, entrant: Seed, tie_break: TieBreak) -> impl IntoView + use<> {
    let row = view.standings.iter().find(|row| row.entrant == entrant)?;
    let total = (tie_break.name().to_owned(), words::points(tie_break.of(row)?));
    let term = |(source, sum): (String, String)| view! { <div><dt>{source}</dt><dd>{sum}</dd></div> };
    Some(view! {
        <p class="hint">{format!("{}. {}", tie_break.name(), tie_break.meaning())}</p>
        <dl class="terms">{view.working(row, tie_break).into_iter().chain([total]).map(term).collect_view()}</dl>
    })
}

#[component]
pub fn Crosstable(shown: Shown) -> impl IntoView {
    move || {
        let view = shown.get();
        let line = |(position, row): (usize, &Row)| {
            let cells = view.cross_cells(row).into_iter().map(|cell| view! { <td>{cell}</td> });
            view! { <tr>{heading(&view, row, position + 1)}<td><b>{view.points_of(row)}</b></td>{cells.collect_view()}</tr> }
        };
        let legend = match (view.format(), view.tournament.terms.first_move.roles()) {
            (Format::Swiss, roles) => {
                let roles =
                    roles.map(|[first, second]| format!(" A w is {first}, and a b is {second}.")).unwrap_or_default();
                format!("“+4” is a win against line 4, = is a draw, − is a loss and f is a forfeit.{roles}")
            }
            _ => "Each line has its entrant's scores against the other lines. An f is a forfeit.".to_owned(),
        };
        view! {
            <div class="scroller" role="group" tabindex="0" aria-label="Crosstable">
                <table class="tonight dense crosstable">
                    <thead><tr>
                        <th scope="col" class="position"><span class="unseen">"Line"</span></th><th scope="col" class="name">"Entrant"</th><th scope="col">"Points"</th>
                        {view.cross_headings().into_iter().map(|heading| view! { <th scope="col">{heading}</th> }).collect_view()}
                    </tr></thead>
                    <tbody>{view.standings.iter().enumerate().map(line).collect_view()}</tbody>
                </table>
            </div>
            <p class="hint">{legend}</p>
        }
    }
}
