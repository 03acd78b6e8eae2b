//! What an import would do, the questions that it raises, and the button that does it.

use std::sync::Arc;

use super::desk::{self, Ready};
use super::source;
use crate::formats::import::{Merge, Preview};
use crate::league::{League, describe};
use crate::model::number::{self, counted};
use crate::model::refusal::Refusal;
use crate::ui::app::route;
use crate::ui::keeper::Save;
use crate::ui::kit::{
    self, Form, Table, View, all, announced, button, fold, group, keyed, list, live, nothing, paged, para, rich, span,
    text,
};
use crate::ui::state;

const PAGE: usize = 10;

pub fn card(form: Form) -> View {
    let verdict = live(|| {
        let desk = desk::watch();
        desk.ready
            .as_ref()
            .map_or_else(|| source::fault(&desk.obstacle), |ready| para("verdict strong", &summary(&ready.preview)))
    });
    let action = live(move || {
        let desk = desk::watch();
        match (desk.progress, desk.ready.clone()) {
            (Some(part), _) => source::progress(part),
            (None, Some(ready)) if !parts(&ready.preview).is_empty() => {
                let label = if skipped(&ready.preview) > 0 { "Import the good rows" } else { "Import" };
                group("actions", vec![button("primary", label, move || save(form, &ready).unwrap_or_default())])
            }
            _ => nothing(),
        }
    });
    let views = vec![
        announced("", verdict),
        questions(form),
        of_ready(problems),
        of_ready(merges),
        action,
        form.fault_line(""),
        of_ready(contents),
    ];
    kit::card("Preview", views)
}

/// Redrawn for each new preview, and not while one is being worked out.
fn of_ready(build: fn(&Arc<Ready>) -> View) -> View {
    keyed(
        || desk::watch().ready.as_ref().map_or(0, |ready| ready.run).to_string(),
        move || desk::watch().ready.as_ref().map_or_else(nothing, build),
    )
}

fn skipped(preview: &Preview) -> usize {
    preview.problems.iter().filter(|problem| problem.skipped).count()
}

/// What the import brings, as in "5 games" and "4 new players".
fn parts(preview: &Preview) -> Vec<String> {
    let added = &preview.league.log[preview.old_entries..];
    let games = added.iter().filter(|entry| entry.is_game()).count();
    let counts = [
        (games, "game"),
        (added.len() - games, "adjustment"),
        (preview.league.players.len() - preview.old_players, "new player"),
        (preview.reopened, "updated player"),
    ];
    counts.iter().filter(|(count, _)| *count > 0).map(|&(count, noun)| counted(count, noun)).collect()
}

fn in_words(parts: &[String]) -> String {
    match parts {
        [] => "Nothing new".to_owned(),
        [only] => only.clone(),
        [first @ .., last] => format!("{} and {last}", first.join(", ")),
    }
}

fn summary(preview: &Preview) -> String {
    let mut summary = format!("{} to import.", in_words(&parts(preview)));
    if preview.repeats > 0 {
        summary += &format!(" The league already has {} of this file.", counted(preview.repeats, "game"));
    }
    if skipped(preview) > 0 {
        let fate = if preview.edited > 0 { "will be skipped" } else { "cannot be read" };
        summary += &format!(" {} {fate}.", number::grouped(skipped(preview)));
    }
    summary
}

fn questions(form: Form) -> View {
    let asked = || {
        let desk = desk::watch();
        let preview = desk.ready.as_ref().map(|ready| &ready.preview);
        (desk.open_date.clone(), preview.map_or([false; 3], |it| [it.repeats > 0, it.edited > 0, it.newest_first]))
    };
    let key = move || {
        let (date, [repeats, edited, newest_first]) = asked();
        format!("{date} {repeats} {edited} {newest_first}")
    };
    keyed(key, move || {
        let ((date, [repeats, edited, newest_first]), mut fields) = (asked(), Vec::new());
        if !date.is_empty() {
            let order = form.field("order", &format!("Which comes first in “{date}”?"));
            let order = order.hint("The file's dates do not settle it. Your answer goes for all of them.");
            fields.push(order.choices("segments", &[("day", "The day"), ("month", "The month")]));
        }
        if repeats {
            let again = form.field("repeats", "Add those games again, as rematches");
            fields.push(again.hint("Otherwise only what is new is added.").checkbox());
        }
        if edited {
            fields.push(form.field("edited", "Add the games that may have been changed or deleted here").checkbox());
        }
        if newest_first {
            let bottom = form.field("bottom", "Take each day's games from the bottom up");
            fields.push(
                bottom.hint("The file has its newest games first, and the order of games affects ratings.").checkbox(),
            );
        }
        all(fields)
    })
}

/// What is skipped comes first, or a long list of remarks would bury it.
fn problems(ready: &Arc<Ready>) -> View {
    let (ready, problems) = (Arc::clone(ready), &ready.preview.problems);
    if problems.is_empty() {
        return nothing();
    }
    let mut order: Vec<usize> = (0..problems.len()).collect();
    order.sort_by_key(|&index| !problems[index].skipped);
    paged(order.len(), PAGE, move |shown| {
        let lines = order[shown].iter().map(|&index| {
            let problem = &ready.preview.problems[index];
            let (class, fate) = if problem.skipped { ("strong loss", ", skipped") } else { ("strong", "") };
            all(vec![span(class, &format!("Line {}{fate}: ", problem.line)), text(&problem.message)])
        });
        list("problems", lines.collect())
    })
}

fn merges(ready: &Arc<Ready>) -> View {
    let line = |merge: &Merge, taken: bool| {
        let (from, into, merge) = (merge.from.text(), merge.into.text(), merge.clone());
        let (words, label) = if taken {
            (format!("“{from}” is read as “{into}”."), "Keep apart")
        } else {
            (format!("Is “{from}” the same person as “{into}”?"), "Merge")
        };
        group("notice", vec![para("", &words), button("", label, move || desk::toggle_merge(&merge))])
    };
    let taken = &desk::watch().merges;
    let offered = ready.preview.offers.iter().map(|merge| line(merge, false));
    all(taken.iter().map(|merge| line(merge, true)).chain(offered).collect())
}

fn contents(ready: &Arc<Ready>) -> View {
    let Preview { league, old_entries, old_players, .. } = &ready.preview;
    let (standings, mut views) = (&ready.standings, Vec::new());
    let mut top = Table::new("captioned", "The top of the table afterwards").columns(&[
        ("#", ""),
        ("Player", "name"),
        ("Rating", ""),
        ("Games", ""),
    ]);
    for &player in standings.order.iter().take(PAGE) {
        let (record, rank) = (&standings.records[player], standings.positions[player].rank);
        let cells = [
            &rank.map_or("–".to_owned(), |rank| rank.to_string()),
            league.name_of(player),
            &number::fixed(record.rating, league.system().decimals()),
            &record.games.to_string(),
        ];
        top.row("", cells.map(text).into());
    }
    if !league.players.is_empty() {
        views.push(top.view());
    }
    let mut folded = |label: &str, first: usize, end: usize, class: &'static str, item: fn(&League, usize) -> View| {
        let ready = Arc::clone(ready);
        let items = move || {
            let ready = Arc::clone(&ready);
            paged(end - first, 2 * PAGE, move |shown| {
                list(class, shown.map(|index| item(&ready.preview.league, first + index)).collect())
            })
        };
        if end > first {
            views.push(fold(text(&format!("{label} ({})", number::grouped(end - first))), true, items));
        }
    };
    folded("Games", *old_entries, league.log.len(), "read-games", |league, index| {
        let entry = &league.log[index];
        let words = describe::entry(entry, &league.rules, &|player| league.name_of(player));
        rich("", vec![span("hint", &entry.date.spelled()), text(" "), text(&words)])
    });
    folded("New players", *old_players, league.players.len(), "read-names", |league, player| {
        text(league.name_of(player))
    });
    group("", views)
}

fn save(form: Form, ready: &Ready) -> Option<()> {
    let done = format!("Imported {}.", in_words(&parts(&ready.preview)));
    let grown = &ready.preview.league;
    if let Some(base) = &ready.base {
        let replace = |league: &mut League| {
            // The preview was made from this very copy, so another tab's change would be lost under it.
            if *league != **base {
                return Err(Refusal::LeagueChanged);
            }
            *league = grown.clone();
            Ok(())
        };
        let save = Save::new("the import", &done).then(route::league(&base.id));
        if state::keeper().save(&base.id, save, &replace).is_none() {
            desk::refresh();
            return None;
        }
        form.clear();
    } else {
        let mut league = grown.clone();
        if let Err(fault) = league.set_name(&form.get("name")) {
            form.blame("", &format!("The league's name: {fault}"));
            return None;
        }
        form.clear();
        state::keeper().add(league, crate::browser::library::Origin::New, &done);
    }
    source::clear_pasted();
    desk::clear();
    Some(())
}
