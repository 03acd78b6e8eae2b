//! Games that both copies entered or corrected, and settings that both changed.

use super::{answering, merged, messages, on, recording, two_games};
use crate::league::rules_change::RatingCarryOver;
use crate::league::season::Season;
use crate::league::{Draft, League, Ranking};
use crate::model::score::Score;
use crate::sync::{Answer, ConflictKind, Merge};
use crate::systems::settings::Value;
use crate::testing::club::*;
use crate::testing::edits::device;

fn scored(mut game: Draft, score: [f64; 2]) -> Draft {
    game.entry.score = Score(vec![score.to_vec()]);
    game
}

fn spring() -> Season {
    Season { name: "Spring".to_owned(), ..Season::between(day("2024-03-01"), day("2024-06-30")) }
}

#[test]
fn a_game_entered_on_both_is_a_question_and_a_rematch_on_one_is_kept() {
    let here = recording(1, &[win("Di", "Ann")]);
    let there = recording(2, &[win("Di", "Ann"), win("Di", "Ann")]);
    let both = merged(&here, &there);
    assert_eq!(both.league.words()[2..], ["Di beat Ann", "Di beat Ann"]);
    assert_eq!((both.league.players.len(), both.league.unconfirmed_duplicates()), (4, 1));
    assert_eq!(
        messages(&both),
        ["Entered in both copies: 1 Jun 2024, Di beat Ann. Chosen: One game, counted once. Not chosen: Two games."]
    );
    for (answer, games) in [(Answer::One, 4), (Answer::Two, 5)] {
        let answered = answering(&[answer], &here, &there);
        for copy in [&here, &there, &both.league] {
            let again = merged(&answered, copy);
            assert_eq!((again.league.log.len(), messages(&again)), (games, vec![]));
            assert_eq!(again.league.unconfirmed_duplicates(), 0);
        }
    }
}

#[test]
fn a_double_tap_that_was_put_right_is_still_one_game() {
    let here = recording(1, &[win("Di", "Ann"), win("Di", "Ann")]);
    let here = here.edited(&mut device(3), |league| league.delete(league.log[2].id));
    assert_eq!(merged(&here, &recording(2, &[win("Di", "Ann")])).league.log.len(), 3);
}

#[test]
fn a_correction_to_a_duplicate_corrects_the_game_and_brings_nothing_back() {
    let here = recording(1, &[win("Cy", "Ann")]);
    let there = recording(2, &[win("Cy", "Ann")]);
    let once = answering(&[Answer::One], &here, &there);
    let corrected = there.edited(&mut device(3), |league| league.correct(league.log[2].id, win("Ann", "Cy")));
    assert_eq!(merged(&once, &corrected).league.words()[2..], ["Ann beat Cy"]);
}

#[test]
fn a_game_that_was_counted_once_stays_one_when_it_is_corrected_or_deleted() {
    let there = recording(2, &[win("Cy", "Ann")]);
    let once = merged(&recording(1, &[win("Cy", "Ann")]), &there).league;
    let corrected = once.edited(&mut device(3), |league| league.correct(league.log[2].id, tie("Cy", "Ann")));
    assert_eq!(merged(&corrected, &there).league.words()[2..], ["Cy tied with Ann"]);
    let deleted = once.edited(&mut device(3), |league| league.delete(league.log[2].id));
    assert_eq!(merged(&deleted, &there).league.log.len(), 2);
    let elsewhere = once.edited(&mut device(3), |league| league.record(win("Bo", "Ann")));
    assert_eq!([corrected, elsewhere].map(|league| league.unconfirmed_duplicates()), [0, 1]);
}

#[test]
fn of_a_game_entered_on_both_the_one_with_a_score_is_kept_and_two_scores_are_a_question() {
    let there = recording(2, &[scored(win("Cy", "Ann"), [11.0, 7.0])]);
    assert_eq!(merged(&recording(1, &[win("Cy", "Ann")]), &there).league.words()[2..], ["Cy beat Ann 11–7"]);
    let here = recording(1, &[scored(win("Cy", "Ann"), [11.0, 9.0])]);
    assert_eq!(merged(&here, &there).conflicts[0].kind, ConflictKind::DifferentResults);
    assert_eq!(answering(&[Answer::Theirs], &here, &there).words()[2..], ["Cy beat Ann 11–7"]);
}

#[test]
fn opposite_winners_are_a_question_and_opposite_answers_lose_no_game() {
    let here = recording(1, &[win("Cy", "Ann")]);
    let there = recording(2, &[win("Ann", "Cy")]);
    let both = merged(&here, &there);
    assert_eq!((both.league.log.len(), both.conflicts[0].kind), (4, ConflictKind::DifferentResults));
    let games = |answer| answering(&[answer], &here, &there).words().split_off(2);
    assert_eq!(games(Answer::Yours), ["Cy beat Ann"]);
    assert_eq!(games(Answer::Theirs), ["Ann beat Cy"]);
    assert_eq!(games(Answer::Two), ["Cy beat Ann", "Ann beat Cy"]);
    let stubborn = [answering(&[Answer::Yours], &here, &there), answering(&[Answer::Yours], &there, &here)];
    assert_eq!(merged(&stubborn[0], &stubborn[1]).league.log.len(), 3);
}

#[test]
fn two_corrections_are_shown_as_yours_and_theirs_and_the_answer_travels() {
    let correct = |number, draft: Draft| on(number, |league| league.correct(league.log[0].id, draft.on("2024-05-01")));
    let here = correct(1, tie("Ann", "Bo"));
    let there = correct(2, win("Bo", "Ann"));
    assert_eq!(messages(&merged(&here, &two_games())), [""; 0]);
    assert_eq!(messages(&merged(&here, &correct(2, tie("Ann", "Bo")))), [""; 0]);
    let both = merged(&here, &there);
    assert_eq!(
        messages(&both),
        [
            "The copies have two versions of one entry. Chosen: 1 May 2024, Bo beat Ann. Not chosen: 1 May 2024, Ann tied with Bo."
        ]
    );
    assert_eq!(both.conflicts[0].option(Answer::Yours).unwrap().text, "1 May 2024, Ann tied with Bo");
    for (answer, result) in [(Answer::Yours, "Ann tied with Bo"), (Answer::Theirs, "Bo beat Ann")] {
        for copy in [&here, &there] {
            let again = merged(&answering(&[answer], &here, &there), copy);
            assert_eq!((again.league.words()[0].as_str(), messages(&again)), (result, vec![]));
        }
    }

    let deleted = on(2, |league| league.delete(league.log[0].id));
    let both = merged(&here, &deleted);
    assert_eq!(both.league.words(), ["Bo beat Cy"]);
    assert!(messages(&both)[0].starts_with("Deleted in one copy, and corrected in the other: 1 May 2024, Ann tied"));
    assert_eq!(answering(&[Answer::Yours], &here, &deleted).words(), ["Ann tied with Bo", "Bo beat Cy"]);
    assert_eq!(messages(&merged(&answering(&[Answer::Theirs], &here, &deleted), &here)), [""; 0]);
}

#[test]
fn edits_to_different_things_all_survive() {
    let set = |league: &mut League, key, value| {
        let mut rules = league.rules.clone();
        rules.set(key, Value::Number(value)).and_then(|()| league.set_rules(rules))
    };
    let start = recording(9, &[win("Cy", "Ann"), win("Ann", "Bo")]);
    let here = start.edited(&mut device(1), |league| {
        league.put_season(None, spring())?;
        league.set_ranking(Ranking { idle_days: Some(30), least_games: None })?;
        set(league, "k", 20.0)?;
        league.rename("Ann", "Anna")?;
        league.correct(league.log[2].id, tie("Cy", "Anna"))
    });
    let there = start.edited(&mut device(2), |league| {
        league.set_address("club.json")?;
        league.put_season(None, Season { name: "Easter".to_owned(), ..spring() })?;
        league.set_ranking(Ranking { idle_days: None, least_games: Some(3) })?;
        set(league, "start", 1200.0)?;
        league.opening_of("Ann").retired = Some(day(TODAY));
        league.log[2].note = "Final".to_owned();
        league.swap(league.log[2].id, league.log[3].id)
    });
    let both = merged(&here, &there);
    assert_eq!(messages(&both), [""; 0]);
    let mut league = both.league;
    assert_eq!((league.seasons.len(), league.address.as_str()), (2, "club.json"));
    assert_eq!(league.ranking, Ranking { idle_days: Some(30), least_games: Some(3) });
    let setting = |key| league.rules.settings().find(|(setting, _)| setting.key == key).unwrap().1;
    assert_eq!([setting("k"), setting("start")], [20.0, 1200.0].map(Value::Number));
    assert_eq!(league.words()[2..], ["Anna beat Bo", "Cy tied with Anna"]);
    assert_eq!(league.log[3].note, "Final");
    assert!(league.opening_of("Anna").retired.is_some());
}

#[test]
fn two_changes_to_one_name_or_setting_conflict() {
    let edit = |number, league_name: &str, ann: &str, days| {
        let ranking = Ranking { idle_days: Some(days), least_games: None };
        on(number, |league| {
            league.set_name(league_name).and(league.rename("Ann", ann)).and(league.set_ranking(ranking))
        })
    };
    let here = edit(1, "Guild", "Anna", 30);
    let there = edit(2, "Circle", "Annie", 90);
    assert_eq!(
        messages(&merged(&here, &there)),
        [
            "The league has two names. Chosen: “Circle”. Not chosen: “Guild”.",
            "The copies differ about a setting. Chosen: No rank after 90 idle days. Not chosen: No rank after 30 idle days.",
            "The copies differ about Annie. Chosen: Annie. Not chosen: Anna.",
        ]
    );
    assert_eq!(merged(&answering(&[Answer::Yours], &here, &there), &there).league.facts(), here.facts());
}

#[test]
fn a_deleted_season_stays_deleted() {
    let start = on(9, |league| league.put_season(None, spring()));
    let here = start.edited(&mut device(1), |league| league.delete_season("Spring"));
    let there =
        start.edited(&mut device(2), |league| league.put_season(Some("Spring"), Season { best: Some(5), ..spring() }));
    assert_eq!(messages(&merged(&here, &start)), [""; 0]);
    let both = merged(&here, &there);
    assert_eq!((both.league.seasons.len(), both.conflicts.len()), (0, 1));
}

#[test]
fn a_system_that_cannot_rate_the_other_copys_game_gives_way() {
    let here = on(1, |league| league.adopt_rules(rules("backgammon"), RatingCarryOver::Kept).map_err(|it| it.refusal));
    let both = merged(&here, &recording(2, &[tie("Ann", "Cy")]));
    assert_eq!((both.league.rules.key(), both.league.log.len()), ("zone", 3));
    assert!(messages(&both)[0].starts_with("One copy has changed to a system that cannot rate all the games."));
}

#[test]
fn two_phones_that_answer_in_opposite_ways_are_asked_again() {
    let results = [win("Ann", "Di"), win("Di", "Ann")];
    let names = [win("Zoë", "Ann"), win("Zoe", "Bo")];
    for ([mine, theirs], own_answer) in [(&results, Answer::Two), (&results, Answer::Yours), (&names, Answer::Two)] {
        let copies = [recording(1, std::slice::from_ref(mine)), recording(2, std::slice::from_ref(theirs))];
        let answered = |own: usize, answer| {
            let merge = Merge::of_copies(&copies[own], &copies[1 - own]).unwrap();
            merge.answered(&|_| Some(answer), &mut device(5 + own as u32)).unwrap().league
        };
        let [here, there] = [answered(0, own_answer), answered(1, Answer::Yours)];
        assert_eq!(merged(&here, &there).conflicts[0].kind, ConflictKind::TwoVersions);
        let kept = Merge::of_copies(&here, &there).unwrap().answered(&|_| Some(Answer::Yours), &mut device(7)).unwrap();
        assert_eq!(kept.league.words(), here.words());
        assert_eq!(messages(&merged(&kept.league, &there)), [""; 0]);
    }
}
