//! The preview card: what the import would do, its questions and remarks, and the Import button.

use std::sync::Arc;

use ladderbook::import::column_role::ColumnRole;
use ladderbook::import::mapping::RowMeaning;
use ladderbook::import::problem::{ImportError, RowProblem};
use ladderbook::import::question::Topic;
use ladderbook::import::reconcile::comparison;
use ladderbook::model::number;
use ladderbook::model::number::counted;
use ladderbook::model::player::PlayerIndex;
use leptos::prelude::*;

use super::controls::{Either, Switch};
use super::differences::Differences;
use super::draft::{Compared, ImportDraft};
use super::questions::Questions;
use super::saving;
use super::values::Kinds;
use super::work::Progress;
use crate::ui::components::{Who, remount};
use crate::ui::context::library::LibraryContext;
use crate::ui::league::paging::{More, Paging};

const PAGE: usize = 10;

#[component]
pub fn Preview(draft: ImportDraft, on_saved: Callback<()>) -> impl IntoView {
    let library_cx = LibraryContext::current();
    let obstacle = move || match (draft.compared.get(), draft.outcome.get()) {
        (None, _) => {
            draft.destination.league().is_none().then(|| "Correct the settings to see the preview.".to_owned())
        }
        (Some(Err(ImportError::Question(_))), _) => None,
        (Some(Err(ImportError::MissingColumn(what))), _) => Some(format!(
            "No column was found for {what}. Tap the players and the result under “Show it with one row”."
        )),
        (Some(Err(error)), _) | (_, Some(Err(error))) => Some(error.to_string()),
        _ => None,
    };
    let can_import = move || {
        let has_news =
            draft.outcome.get().is_some_and(|it| it.is_ok_and(|it| saving::summary_text(it.tally).is_some()));
        has_news && draft.questions().is_empty() && !draft.work.is_busy()
    };
    let has_bad_rows = move || draft.ready().is_some_and(|compared| skipped(&compared) > 0);
    let save = move |_| untrack(|| saving::save(library_cx, draft)).into_iter().for_each(|()| on_saved.run(()));
    let of_reading = move |draw: fn(ImportDraft, Arc<Compared>) -> AnyView| {
        remount(move || draft.ready(), move |it| it.map(|it| draw(draft, it)).into_any())
    };
    let kinds = Memo::new(move |_| (draft.proposals.get(), draft.mapping.read().find(ColumnRole::Kind)));
    view! {
        <section class="card outcome">
            <h2>"Preview"</h2>
            <div role="status">
                {move || obstacle().map(|cause| view! { <p class="fault">{cause}</p> })}
                {move || summary(draft).map(|summary| view! { <p class="verdict strong">{summary}</p> })}
            </div>
            {remount(move || draft.proposals.get(), move |_| view! { <Questions draft /> }.into_any())}
            {remount(move || kinds.get().1, move |column| column.map(|column| view! { <Kinds draft column /> }).into_any())}
            <Switches draft />
            {of_reading(|draft, compared| view! { <Problems draft compared /> }.into_any())}
            <Merges draft />
            {of_reading(|draft, compared| view! { <Differences draft compared /> }.into_any())}
            <Progress work=draft.work />
            <Show when=can_import>
                <div class="actions">
                    <button type="button" class="primary" on:click=save>{move || if has_bad_rows() { "Import the good rows" } else { "Import" }}</button>
                </div>
            </Show>
            <TopOfTable draft />
        </section>
    }
}

fn skipped(compared: &Compared) -> usize {
    compared.reading.problems.iter().filter(|problem| problem.skipped).count() + compared.comparison.refused.len()
}

fn summary(draft: ImportDraft) -> Option<String> {
    let asked = draft.questions().len();
    if asked > 0 {
        return Some(format!("{} to answer before the import.", counted(asked, "question")));
    }
    let compared = draft.ready()?;
    let outcome = draft.outcome.get()?.ok()?;
    let mut summary = compared.comparison.headline(saving::summary_text(outcome.tally).as_deref());
    if compared.comparison.is_already_counted && !draft.choices.read().open_anyway {
        summary += " The league already has these ratings, or the games that made them.";
    }
    if let skipped @ 1.. = skipped(&compared) {
        summary += &format!(" {} cannot be read.", number::grouped(skipped));
    }
    Some(summary)
}

/// Switches for the assumptions that are most often wrong. Each is shown only if it applies to this sheet.
#[component]
fn Switches(draft: ImportDraft) -> impl IntoView {
    let ImportDraft { mapping, choices, .. } = draft;
    let holds = move |test: fn(&Compared) -> bool| move || draft.ready().is_some_and(|compared| test(&compared));
    let is_by_scores =
        move || mapping.read().is_decided_by_scores() && !mapping.read().doubts.contains(&Topic::HighOrLow);
    let is_newest_first = holds(|it| it.reading.is_newest_first || it.sheet.mapping.from_bottom);
    view! {
        <Show when=is_by_scores>
            <Either
                label="The score that wins"
                options=["The highest", "The lowest"]
                chosen=Signal::derive(move || Some(!mapping.read().lowest_wins))
                on_pick=move |highest: bool| mapping.write().lowest_wins = !highest
            />
        </Show>
        <Show when=is_newest_first>
            <Switch is_on=Signal::derive(move || mapping.read().from_bottom) on_change=move |on| mapping.write().from_bottom = on>
                "Take each day's games from the bottom up. The newest day comes first, and the order affects ratings."
            </Switch>
        </Show>
        <Show when=holds(|it| it.comparison.unchanged() > 0 && it.reading.origin.is_none())>
            <Switch is_on=Signal::derive(move || choices.read().add_again) on_change=move |on| choices.write().add_again = on>
                "Add those games again, as rematches"
            </Switch>
        </Show>
        <Show when=holds(|it| it.comparison.is_already_counted)>
            <Switch is_on=Signal::derive(move || choices.read().open_anyway) on_change=move |on| choices.write().open_anyway = on>
                "Open with these ratings all the same. The league's games then count on top of them."
            </Switch>
        </Show>
    }
}

/// Lists the problems. Skipped rows come first, or a long list of remarks would bury them.
#[component]
fn Problems(draft: ImportDraft, compared: Arc<Compared>) -> impl IntoView {
    let table = draft.table.get_value();
    let reading = &compared.reading;
    let refused = compared.comparison.refused.iter().map(|(game, refusal)| {
        let (sheet, rows) = reading.source_of(*game);
        let message = format!("{}{refusal}", table.tab_label(sheet));
        RowProblem { line: table.source.sheets[sheet].line(rows[0]), message, skipped: true }
    });
    let mut problems: Vec<RowProblem> = reading.problems.iter().cloned().chain(refused).collect();
    if compared.sheet.mapping.rows == RowMeaning::Players
        && !compared.base.log.is_empty()
        && !compared.comparison.is_already_counted
    {
        let message = "These values become the players' opening ones, before any game in the log.".to_owned();
        problems.insert(0, RowProblem { line: 1, message, skipped: false });
    }
    problems.sort_by_key(|problem| !problem.skipped);
    let paging = Paging::new(PAGE);
    let total = problems.len();
    let line = |problem: &RowProblem| {
        let fate = if problem.skipped { ", skipped" } else { "" };
        view! { <li><span class="strong" class:loss=problem.skipped>{format!("Line {}{fate}: ", problem.line)}</span>{problem.message.clone()}</li> }
    };
    (total > 0).then(|| {
        view! {
            <ul class="problems">{move || paging.of(&problems).iter().map(line).collect_view()}</ul>
            <More paging total />
        }
    })
}

#[component]
fn Merges(draft: ImportDraft) -> impl IntoView {
    let offers = move || {
        let compared = draft.ready()?;
        let outcome = draft.outcome.get()?.ok()?;
        let members: Vec<_> = outcome.league.members().map(|(index, _)| index.0).collect();
        let first_new = members.get(members.len() - outcome.tally.newcomers);
        let old_players = first_new.copied().unwrap_or(outcome.league.players.len());
        let offers = comparison::merge_offers(&compared.reading, &outcome.league, old_players).into_iter();
        Some(
            offers
                .map(|merge| ((merge.from.text().to_owned(), merge.into.text().to_owned()), false))
                .collect::<Vec<_>>(),
        )
    };
    let taken = Memo::new(move |_| draft.mapping.read().merges.clone());
    let notice = move |(merge, is_taken): ((String, String), bool)| {
        let (from, into) = &merge;
        let words = if is_taken {
            format!("“{from}” is read as “{into}”.")
        } else {
            format!("Is “{from}” the same person as “{into}”?")
        };
        let toggle = move |_| {
            let merges = &mut draft.mapping.write().merges;
            merges.retain(|taken| *taken != merge);
            merges.extend((!is_taken).then(|| merge.clone()));
        };
        view! { <div class="notice"><p>{words}</p><button type="button" on:click=toggle>{if is_taken { "Keep apart" } else { "Merge" }}</button></div> }
    };
    let all = move || taken.get().into_iter().map(|merge| (merge, true)).chain(offers().unwrap_or_default());
    view! { <For each=all key=Clone::clone children=notice /> }
}

#[component]
fn TopOfTable(draft: ImportDraft) -> impl IntoView {
    move || {
        let outcome = draft.outcome.get()?.ok().filter(|outcome| !outcome.league.players.is_empty())?;
        let league = &outcome.league;
        let standings = league.standings(league.last_day()?);
        let row = |&player: &PlayerIndex| {
            let record = &standings.records[player];
            let rank = standings.positions[player].rank;
            view! {
                <tr>
                    <td>{rank.map_or("–".to_owned(), |rank| rank.to_string())}</td>
                    <td class="name"><Who name=league.name_of(player) /></td>
                    <td>{number::fixed(record.rating, league.system().decimals())}</td>
                    <td>{record.games}</td>
                </tr>
            }
        };
        Some(view! {
            <table class="captioned">
                <caption>"The top of the table afterwards"</caption>
                <thead><tr><th scope="col">"#"</th><th scope="col" class="name">"Player"</th><th scope="col">"Rating"</th><th scope="col">"Games"</th></tr></thead>
                <tbody>{standings.order.iter().take(PAGE).map(row).collect_view()}</tbody>
            </table>
        })
    }
}
