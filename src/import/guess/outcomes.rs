//! Every way in which a table could say who won, each with the evidence for it.

use super::Candidate;
use super::deciders::{self, CONVINCING, Decider};
use super::details::with_details;
use super::players::pairs;
use super::table::{HEADED, Table};
use crate::import::column_role::ColumnRole;
use crate::import::mapping::{Mapping, RowMeaning};

/// The evidence for the columns that the headings say decide a game.
const HEADED_OUTCOME: f64 = 9.0;

/// Completes a candidate that says who played, in each way that could say who won.
pub fn candidates(table: &Table, players: &Candidate) -> Vec<Candidate> {
    let given = &players.mapping;
    let complete = |mapping: Mapping, evidence: f64| Candidate {
        mapping: with_details(table, mapping),
        evidence: players.evidence + evidence,
        outcome_evidence: evidence,
        has_agreeing_headed_deciders: false,
    };
    let mut found = Vec::new();
    if given.check().is_ok() {
        let is_headed = table.has_header() && given.has_decider() || given.rows == RowMeaning::Players;
        let stated = [ColumnRole::Winner, ColumnRole::Result].iter().all(|&role| given.has(role));
        let for_both = if given.is_cross_checked() || stated { HEADED / 2.0 } else { 0.0 };
        let own = complete(given.clone(), if is_headed { HEADED_OUTCOME + for_both } else { CONVINCING });
        found.push(Candidate { has_agreeing_headed_deciders: is_headed, ..own });
        if table.scene.games.board || given.rows == RowMeaning::Players || given.has(ColumnRole::NamedScore) {
            return found;
        }
    }
    let mut bare = given.clone();
    bare.clear(ColumnRole::decides);
    let mut deciders = deciders::find(table, &bare);
    for decider in &mut deciders {
        // Where the headings have said whose a column is, they are right.
        if decider
            .columns
            .iter()
            .all(|(it, _)| given.columns[it.index].role == decider.role && given.columns[it.index].side.is_some())
        {
            decider.columns.iter_mut().for_each(|(it, side)| *side = given.columns[it.index].side);
        }
    }
    let scores = || deciders.iter().filter(|it| it.role == ColumnRole::Score);
    let mut stated = Vec::new();
    if given.in_order {
        stated.push((bare.clone(), HEADED_OUTCOME));
    } else {
        for decider in &deciders {
            let mut mapping = bare.clone();
            decider.apply(table, &mut mapping);
            // Nothing is convincing that passes over the columns that the headings name.
            let passes_over = given.check().is_ok() && given.has_decider() && decider.heading(table) <= HEADED / 2.0;
            let evidence = (decider.heading(table) + decider.fit).min(if passes_over { 2.0 } else { f64::MAX });
            stated.extend((decider.role != ColumnRole::Score).then(|| (mapping.clone(), evidence)));
            found.push(complete(mapping, evidence));
        }
        if let Some(evidence) = order_evidence(table, &bare, !deciders.is_empty()) {
            found.push(complete(Mapping { in_order: true, ..bare.clone() }, evidence));
        }
    }
    // Scores beside a stated result earn their place by agreeing with it, which only reading the rows can show.
    for (mapping, evidence) in stated.iter().filter(|_| given.rows == RowMeaning::Games) {
        let is_open = !table.has_header() || *evidence < CONVINCING;
        let is_free =
            |it: &&Decider| it.columns.iter().all(|(it, _)| mapping.columns[it.index].role == ColumnRole::Unused);
        for score in scores().filter(is_free).filter(|it| it.heading(table) > HEADED / 2.0 || is_open && it.fit > 2.0) {
            let mut both = mapping.clone();
            score.apply(table, &mut both);
            found.push(complete(both, evidence - 0.5));
        }
    }
    found
}

/// The evidence that the sides are listed as they finished, which is what is left when no column says who won.
fn order_evidence(table: &Table, mapping: &Mapping, has_alternative: bool) -> Option<f64> {
    let is_headed = |column| table.heading(&table.scene.columns[column], ColumnRole::Player) == HEADED;
    let players = Vec::from_iter(mapping.all(ColumnRole::Player).map(|column| &table.scene.columns[column]));
    // Any two cells of text would fit, so it takes a date or a name on both sides to make them games.
    let is_log =
        mapping.has(ColumnRole::Date) || table.example.is_some() || pairs(&players).any(|it| it[0].overlap(it[1]) > 0);
    let has_sides = mapping.sides().len() > 1 && is_log || mapping.has(ColumnRole::Lineup) && table.example.is_some();
    let unexplained = table.figures.len() > usize::from(table.scene.games.lengths);
    let evidence = if table.has_header() { 1.5 } else { CONVINCING };
    // Several unknown columns of numbers may hold the result in a way that only the keeper can show.
    let has_many_unknown_figures = table.has_header() && table.figures.len() > 2;
    (has_sides && !has_many_unknown_figures && !mapping.all(ColumnRole::Player).any(is_headed))
        .then_some(if has_alternative || unexplained { evidence - 2.0 } else { evidence })
}
