//! Entries of the two copies that may record one game.

use std::collections::{BTreeMap, HashSet, VecDeque};

use super::{Answer, ConflictKind, ConflictOption, Context, Edit, MergeConflict};
use crate::model::game::Entry;
use crate::model::game_kind::GameKind;
use crate::model::id::EntryId;
use crate::model::record_key::{Field, RecordKey, Subject};
use crate::sync::interpret::Inference;
use crate::sync::records::{EntryContent, Fields, Value};
use crate::sync::wording;

/// One of the two entries that a question is about.
#[derive(Clone, Copy)]
struct Candidate<'a> {
    id: EntryId,
    fields: &'a Fields,
    content: &'a EntryContent,
}

pub fn find(cx: &Context) -> Vec<MergeConflict> {
    let counted_once = cx.shown.inferences.iter().filter_map(|inference| match *inference {
        Inference::OneGame { duplicate, shown } => Some([shown, duplicate]),
        _ => None,
    });
    let counted_once: Vec<[EntryId; 2]> = counted_once.collect();
    let mut conflicts: Vec<_> =
        counted_once.iter().zip(1..).filter_map(|(&pair, count)| entered_twice(cx, pair, count)).collect();
    let asked = counted_once.into_iter().flatten().chain(cx.shown.league.duplicates.values().copied()).collect();
    conflicts.extend(rival_results(cx, &asked).into_iter().filter_map(|pair| different_results(cx, pair)));
    conflicts
}

/// `count` is how many such questions there are so far, with this one.
fn entered_twice(cx: &Context, pair: [EntryId; 2], count: u32) -> Option<MergeConflict> {
    let [shown, duplicate] = [candidate(cx, pair[0])?, candidate(cx, pair[1])?];
    // Any number that no other game has will do. Accepting the merge numbers the day's games in order again.
    let unused = Value::Number(cx.records.0.len() as u32 + count);
    let rematch = Edit::write(RecordKey(Subject::Entry(duplicate.id), Field::Repeat), Some(unused));
    let [one, other] = [shown, duplicate].map(|game| &game.content.entry);
    let differ = |are_given: [bool; 2], are_equal: bool| are_given == [true; 2] && !are_equal;
    let has_two_scores =
        differ(
            [one, other].map(|game| !game.score.is_empty()),
            cx.describe(&with_kind(shown, None)) == cx.describe(&with_kind(duplicate, None)),
        ) || differ([one, other].map(|game| !game.holdings.is_empty()), one.holdings == other.holdings);
    let mut conflict = match one_game_options(cx, [shown, duplicate]).filter(|_| has_two_scores) {
        Some(options) => of_results([shown, duplicate], options.into()),
        None => MergeConflict {
            id: format!("twice/{}", duplicate.id),
            kind: ConflictKind::EnteredTwice,
            about: format!("Entered in both copies: {}.", cx.describe(shown.content)),
            options: vec![ConflictOption::new(Answer::One, "One game, counted once", as_one_game(shown, duplicate))],
        },
    };
    conflict.options.push(ConflictOption::new(Answer::Two, "Two games", [rematch]));
    Some(conflict)
}

/// Pairs each game that only my copy has with one that only theirs has, between the same sides on the same day.
/// Games of two different kinds are no rivals.
fn rival_results(cx: &Context, asked: &HashSet<EntryId>) -> Vec<[EntryId; 2]> {
    let league = &cx.shown.league;
    let mut meetings: BTreeMap<_, Vec<(usize, &Entry)>> = BTreeMap::new();
    for game in league.log.iter().filter(|entry| entry.is_game() && !asked.contains(&entry.id)) {
        let Some(copy) = [&cx.merge.theirs, &cx.merge.mine].iter().position(|other| !other.has_entry(game.id)) else {
            continue;
        };
        let mut sides: Vec<Vec<_>> = game
            .sides()
            .map(|side| side.iter().map(|seat| league.players[seat.player].id_in_games()).collect())
            .collect();
        sides.iter_mut().for_each(|side| side.sort_unstable());
        sides.sort_unstable();
        meetings.entry((game.date, sides)).or_default().push((copy, game));
    }
    let pairs = meetings.into_values().flat_map(paired);
    let differing =
        pairs.filter(|[one, other]| league.fingerprint_without_kind(one) != league.fingerprint_without_kind(other));
    differing.map(|[one, other]| [one.id.min(other.id), one.id.max(other.id)]).collect()
}

/// Pairs each game with the earliest unpaired one of the other copy whose kind agrees. The copies are numbered 0 and 1.
fn paired(games: Vec<(usize, &Entry)>) -> Vec<[&Entry; 2]> {
    let mut unpaired: [VecDeque<&Entry>; 2] = Default::default();
    let mut pairs = Vec::new();
    for (copy, game) in games {
        let others = &mut unpaired[1 - copy];
        match others.iter().position(|other| other.kind_agrees_with(game)).and_then(|at| others.remove(at)) {
            Some(other) => pairs.push([other, game]),
            None => unpaired[copy].push_back(game),
        }
    }
    pairs
}

fn different_results(cx: &Context, pair: [EntryId; 2]) -> Option<MergeConflict> {
    let games = [candidate(cx, pair[0])?, candidate(cx, pair[1])?];
    let both = ConflictOption::new(Answer::Two, "Two games", games.map(as_its_own_game));
    Some(of_results(games, [both].into_iter().chain(one_game_options(cx, games)?).collect()))
}

fn of_results([one, other]: [Candidate; 2], options: Vec<ConflictOption>) -> MergeConflict {
    let day = one.content.entry.date.long_format();
    MergeConflict {
        id: format!("results/{}/{}", one.id, other.id),
        kind: ConflictKind::DifferentResults,
        about: format!("The copies have different results for the same players on {day}."),
        options,
    }
}

/// For each of the two entries, the answer that it alone is right. `None` unless one is mine and the other theirs.
fn one_game_options(cx: &Context, games @ [one, other]: [Candidate; 2]) -> Option<[ConflictOption; 2]> {
    let answers = match games.map(|game| [&cx.merge.mine, &cx.merge.theirs].map(|copy| copy.has_entry(game.id))) {
        [[true, false], [false, true]] => [Answer::Yours, Answer::Theirs],
        [[false, true], [true, false]] => [Answer::Theirs, Answer::Yours],
        _ => return None,
    };
    let [first, second] =
        wording::contrast([&cx.draft(one.content), &cx.draft(other.content)], &cx.shown.league.rules)?;
    let only = |kept, duplicate| as_one_game(kept, duplicate).into_iter().chain([as_its_own_game(kept)]);
    Some([
        ConflictOption::new(answers[0], format!("{first}, as the only game"), only(one, other)),
        ConflictOption::new(answers[1], format!("{second}, as the only game"), only(other, one)),
    ])
}

/// An edit that changes no value. It records the answer, so that another phone's opposite answer conflicts with it.
fn as_its_own_game(game: Candidate) -> Edit {
    Edit::write(RecordKey(Subject::Entry(game.id), Field::Repeat), game.fields.value(Field::Repeat).cloned())
}

/// The edits that make one entry a duplicate of another. They delete nothing, so two phones that answer in opposite
/// ways cannot lose the game between them.
fn as_one_game(kept: Candidate, duplicate: Candidate) -> Vec<Edit> {
    let key = |game: Candidate, field| RecordKey(Subject::Entry(game.id), field);
    let mut edits = vec![Edit::write(key(duplicate, Field::Repeat), Some(Value::DuplicateOf(kept.id)))];
    // Of the entries of one game, the most corrected is shown.
    let known = duplicate.fields.revision(Field::Main).clone();
    let content = with_kind(kept, kept.content.entry.game_kind.as_ref().or(duplicate.content.entry.game_kind.as_ref()));
    if known.edit_count() > kept.fields.revision(Field::Main).edit_count() || content != *kept.content {
        edits.push(Edit::Write { key: key(kept, Field::Main), value: Some(Value::Entry(content.into())), known });
    }
    if let (None, Some(note @ Value::Text(_))) = (kept.fields.value(Field::Note), duplicate.fields.value(Field::Note)) {
        edits.push(Edit::write(key(kept, Field::Note), Some(note.clone())));
    }
    edits
}

fn with_kind(game: Candidate, kind: Option<&GameKind>) -> EntryContent {
    let mut content = game.content.clone();
    content.entry.game_kind = kind.cloned();
    content
}

fn candidate<'a>(cx: &Context<'a>, id: EntryId) -> Option<Candidate<'a>> {
    let fields = cx.records.0.get(&Subject::Entry(id))?;
    Some(Candidate { id, fields, content: fields.content()? })
}
