//! Chooses among the candidate readings by reading the sheet's first rows with each.

use super::deciders::CONVINCING;
use super::sample::Sample;
use super::table::{HEADED, Table};
use super::{Candidate, conventions, meanings, outcomes, players, shape};
use crate::import::column_role::ColumnRole;
use crate::import::games::trial::Trial;
use crate::import::mapping::{Column, Grouping, Mapping, RowMeaning};
use crate::import::question::Topic;
use crate::import::sheets::Sheet;

/// A reading with less evidence than the best is still plausible if it falls short by less than this.
const MARGIN: f64 = 2.0;
/// The most that a reading can gain from scores that agree with its results.
const AGREEMENT: f64 = 4.0;
/// How many agreeing games one disagreeing game outweighs, where no headings vouch for the columns.
const UNHEADED_DISAGREEMENT: f64 = 4.0;
/// A reading that gives no game is dropped if it has less evidence than this for what decides one.
const EVIDENCE_WITHOUT_GAMES: f64 = 2.0 * HEADED;

// What a reading loses if all its rows have each fault. It loses less for a share of them.
const UNREADABLE_PENALTY: f64 = 12.0;
const UNKNOWN_WORDS_PENALTY: f64 = 3.0;
const UNPLAYED_PENALTY: f64 = 5.0;
const ODD_PLACES_PENALTY: f64 = 8.0;
const LEVEL_SCORES_PENALTY: f64 = 4.0;
/// What a reading loses if any of its rows may be one game or several.
const DOUBTFUL_GAME_PENALTY: f64 = 3.0;

/// The most different words in a column of results that the keeper can fairly be asked about.
const FEW_WORDS: usize = 4;
const MOST_TRIALS: usize = 60;
const MOST_PLAUSIBLE: usize = 12;

/// The plausible readings, the best first. If none fits, the only one is whatever the headings give.
pub fn plausible(head: &Sheet, table: &Table) -> Vec<Mapping> {
    let all = players::candidates(table).into_iter().flat_map(|players| outcomes::candidates(table, &players));
    let uses_example = |candidate: &Candidate| {
        let mut tapped = table.example.iter().flat_map(|example| &example.result);
        tapped.all(|&column| candidate.mapping.columns[column].role != ColumnRole::Unused)
    };
    let mut untried = Vec::from_iter(all.filter(uses_example));
    untried.sort_by(|one, other| other.evidence.total_cmp(&one.evidence));

    let mut tried: Vec<Candidate> = Vec::new();
    let mut best = f64::MIN;
    for candidate in untried.into_iter().take(MOST_TRIALS) {
        let most = candidate.evidence + if candidate.mapping.is_cross_checked() { AGREEMENT } else { 0.0 };
        if most > best - MARGIN
            && let Some(candidate) = weighed(head, table, candidate)
        {
            best = best.max(candidate.evidence);
            tried.push(candidate);
        }
    }
    tried.retain(|candidate| candidate.evidence > best - MARGIN);
    tried.sort_by(|one, other| other.evidence.total_cmp(&one.evidence));

    let mut found: Vec<Mapping> = Vec::new();
    for (rank, candidate) in tried.iter().enumerate() {
        if !tried[..rank]
            .iter()
            .any(|better| better.has_agreeing_headed_deciders && says_all_of(&better.mapping, &candidate.mapping))
        {
            found.push(candidate.mapping.clone());
            found.extend(opposite(head, table, candidate));
        }
    }
    found.truncate(MOST_PLAUSIBLE);
    if found.is_empty() {
        found.push(table.by_headings.clone());
    }
    found
}

/// Adds to a candidate's evidence what reading the rows with it shows. `None` if it reads nothing, and has no headings
/// to speak for it.
fn weighed(head: &Sheet, table: &Table, mut candidate: Candidate) -> Option<Candidate> {
    let mapping = &mut candidate.mapping;
    shape::drop_unused(mapping, table.scene);
    conventions::notice(head, mapping, table.scene);
    meanings::list_all(head, mapping, table.scene.games);
    let trial = Trial::of(head, mapping, table.scene.games);
    if trial.games.is_empty()
        && !candidate.has_agreeing_headed_deciders
        && table.example.is_none()
        && candidate.outcome_evidence < EVIDENCE_WITHOUT_GAMES
    {
        return None;
    }
    // One row says little, so every share is of one row more than there are.
    let share = |count: usize| count as f64 / (trial.attempted + 1) as f64;
    // A few unknown words under "Result" are no sign of a wrong reading. The keeper is asked what they mean.
    let has_few_words = |column: &Sample| column.is_text() && column.distinct().len() <= FEW_WORDS;
    let has_few_result_words = candidate.has_agreeing_headed_deciders
        && table.scene.first(mapping, ColumnRole::Result).is_some_and(has_few_words);
    candidate.evidence -= if has_few_result_words { UNKNOWN_WORDS_PENALTY } else { UNREADABLE_PENALTY }
        * share(trial.unreadable)
        + UNPLAYED_PENALTY * share(trial.unplayed).powi(2);
    candidate.evidence -= if trial.has_doubtful_game { DOUBTFUL_GAME_PENALTY } else { 0.0 };
    let are_places_guessed = matches!(mapping.rows, RowMeaning::Seats(Grouping::Every(_)))
        || mapping.all(ColumnRole::Place).any(|column| mapping.columns[column].guessed);
    candidate.evidence -= if are_places_guessed { ODD_PLACES_PENALTY * share(trial.odd_places) } else { 0.0 };
    // Scores that are level in every game are some other number.
    candidate.evidence -=
        if mapping.is_decided_by_scores() { LEVEL_SCORES_PENALTY * share(trial.level).powi(2) } else { 0.0 };
    if mapping.is_cross_checked() {
        let is_headed = table
            .scene
            .columns
            .iter()
            .zip(&mapping.columns)
            .all(|(sample, column)| !column.role.decides() || table.heading(sample, column.role) > 0.0);
        let against = trial.against_scores as f64 * if is_headed { 1.0 } else { UNHEADED_DISAGREEMENT };
        let agreement = (trial.with_scores as f64 - against) / (trial.with_scores + trial.against_scores + 1) as f64;
        candidate.evidence += AGREEMENT * agreement;
        candidate.has_agreeing_headed_deciders = is_headed && agreement >= 0.0;
        candidate.outcome_evidence += AGREEMENT * agreement.max(0.0);
    }
    Some(candidate)
}

/// Whether `better` reads the same players, and uses every column that `other` decides games by and more.
fn says_all_of(better: &Mapping, other: &Mapping) -> bool {
    let is_covered = |(own, theirs): (&Column, &Column)| match theirs.role {
        role if role.decides() => own.role.decides(),
        role if role.names_players() || own.role.names_players() => (own.role, own.side) == (role, theirs.side),
        _ => true,
    };
    let deciders = |mapping: &Mapping| mapping.columns.iter().filter(|column| column.role.decides()).count();
    better.rows == other.rows
        && (better.in_order || !other.in_order)
        && deciders(better) > deciders(other)
        && better.columns.iter().zip(&other.columns).all(is_covered)
}

/// The same columns read the other way round, if nothing shows which way is meant.
fn opposite(head: &Sheet, table: &Table, candidate: &Candidate) -> Option<Mapping> {
    let mut mapping = candidate.mapping.clone();
    let is_unsure = candidate.outcome_evidence < CONVINCING || table.example.is_some();
    let sides = mapping.sides().len() as u8;
    let reverse_sides = |mapping: &mut Mapping| {
        mapping
            .columns
            .iter_mut()
            .for_each(|column| column.side = column.side.map(|side| sides.saturating_sub(side + 1)));
        meanings::list_all(head, mapping, table.scene.games);
    };
    if mapping.doubts.contains(&Topic::WhoseResult) {
        match mapping.find(ColumnRole::Colour) {
            Some(colour) => mapping.columns[colour] = Column::default(),
            None => reverse_sides(&mut mapping),
        }
    } else if !is_unsure || mapping.doubts.contains(&Topic::HighOrLow) || mapping.rows == RowMeaning::Players {
        return None;
    } else if mapping.is_decided_by_scores() {
        mapping.lowest_wins = !mapping.lowest_wins;
    } else if mapping.rows != RowMeaning::Games && mapping.has(ColumnRole::Place) {
        // Under an unknown heading, 1, 2 and 3 may be points, of which the most win.
        let place = mapping.find(ColumnRole::Place)?;
        mapping.columns[place].role = ColumnRole::Score;
    } else if mapping.has(ColumnRole::Winner) {
        mapping.names_loser = true;
    } else {
        reverse_sides(&mut mapping);
    }
    Some(mapping)
}
