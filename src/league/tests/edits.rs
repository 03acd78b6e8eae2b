//! What every system shares: the order of games, the table, and corrections. On the Ladder, a decisive victory
//! between Entry players pays 15 and 1, and a draw 7 each. On the Zone, a win between equals moves 16.

use crate::analysis::compare::RatingShift;
use crate::analysis::standings::Status;
use crate::league::{Cutoff, Draft, League, describe, sample};
use crate::model::day::Day;
use crate::model::error::ValidationError;
use crate::model::game::{MatchTerms, Press};
use crate::model::player::PlayerIndex;
use crate::systems::Rules;
use crate::testing::club::*;

fn zone(games: impl IntoIterator<Item = Draft>) -> League {
    club(rules("zone"), &[]).after(games)
}

fn names(league: &League) -> Vec<&str> {
    league.players.iter().map(|player| player.name.text()).collect()
}

/// The second game is won from 32 below, which pays 32 / (1 + 10^−0.08) = 17.47.
#[test]
fn games_are_rated_by_date_and_then_as_entered() {
    let ann = |games: [Draft; 2]| zone(games).final_rating("Ann");
    assert_eq!(ann([win("Ann", "Bo"), win("Bo", "Ann")]), 1599.0);
    assert_eq!(ann([win("Bo", "Ann"), win("Ann", "Bo")]), 1601.0);
    assert_eq!(ann([win("Ann", "Bo"), win("Bo", "Ann").on("2024-05-31")]), 1601.0);
}

#[test]
fn equal_ratings_share_a_rank() {
    for system in ["jdpr", "ladder"] {
        let league = club(rules(system), &[("Di", 10.0), ("Cy", 20.0), ("Bo", 20.0), ("Ann", 30.0)]);
        assert_eq!(league.ranks_on(TODAY), "1 Ann, 2 Bo, 2 Cy, 4 Di");
    }
}

#[test]
fn the_table_of_a_past_day_knows_nothing_later() {
    let league = zone([win("Ann", "Bo"), win("Cy", "Ann").on("2024-06-02")]);
    assert_eq!([league.ranks_on(TODAY), league.ranks_on("2024-06-02")], ["1 Ann, 2 Bo, - Cy", "1 Cy, 2 Ann, 3 Bo"]);
    assert_eq!(league.standings(day(TODAY)).positions[2].status, Status::NotYetJoined);
    assert_eq!(league.standings_at(Cutoff { day: Day::LAST, entries: 1 }).records[0].rating, 1616.0);
    assert_eq!(league.last_day(), Some(day("2024-06-02")));
}

#[test]
fn a_game_before_the_day_of_joining_moves_that_day() {
    let league = club(rules("zone"), &[("Ann", 1600.0), ("Cy", 1700.0)]).after([win("Ann", "Bo").on("2024-01-01")]);
    assert_eq!(league.ranks_on("2024-01-01"), "1 Ann, 2 Bo, - Cy");
}

#[test]
fn a_bonus_or_penalty_is_no_game_and_stops_at_the_floor() {
    let league = zone([adjustment("Ann", 25.0), adjustment("Bo", -2000.0)]);
    assert_eq!(["Ann", "Bo"].map(|player| league.final_rating(player)), [1625.0, 100.0]);
    assert_eq!((league.final_record("Ann").games, league.game_count()), (0, 0));
    assert_eq!(
        league.last_working(0),
        ["Floor: A penalty stops at the lowest rating allowed", "New rating: 1600 − 1500 = 100"]
    );
    assert!(matches!(league.validation_error_of(adjustment("Ann", f64::INFINITY)), ValidationError::OutOfRange { .. }));
}

#[test]
fn an_impossible_game_is_refused() {
    let league = zone([]);
    assert_eq!(
        league.validation_error_of(win("Ann", "Bo + ANN")),
        ValidationError::OnBothSides { name: "Ann".to_owned(), side: 1 }
    );
    assert_eq!(
        league.validation_error_of(win("Ann & ann", "Bo")),
        ValidationError::TwiceOnSide { name: "Ann".to_owned(), side: 0 }
    );
    assert_eq!(league.validation_error_of(game(MatchTerms::PLAIN, &[("Ann", 1)])), ValidationError::TooFewSides);
    assert_eq!(league.validation_error_of(game(MatchTerms::PLAIN, &[])), ValidationError::NameMissing);
    let mut split = win("Ann + Bo", "Cy");
    split.entry.seats[1].place = 2;
    assert_eq!(league.validation_error_of(split), ValidationError::MixedResult { side: 0 });
}

#[test]
fn a_game_may_have_100_seats_and_a_note_2000_characters() {
    let crowd = |seats: usize| win("Ann", &(1..seats).map(|seat| seat.to_string()).collect::<Vec<_>>().join(" + "));
    let noted = |length| {
        let mut draft = win("Ann", "Bo");
        draft.entry.note = "é".repeat(length);
        draft
    };
    let league = zone([crowd(100), noted(2000)]);
    assert_eq!(league.validation_error_of(crowd(101)), ValidationError::TooManySeats);
    assert_eq!(league.validation_error_of(noted(2001)), ValidationError::NoteTooLong);
}

#[test]
fn places_have_one_spelling() {
    let mut league =
        zone([game(MatchTerms::PLAIN, &[("Ann", 9), ("Bo", 3), ("Cy", 5), ("Di", 5)]), incomplete("Ann", "Bo")]);
    assert_eq!(league.log[0].seats.iter().map(|seat| seat.place).collect::<Vec<_>>(), [4, 1, 2, 2]);
    league.log[1].seats[1].place = 2;
    assert_eq!(league.check().unwrap_err().to_string(), "Entry 2: Places must be all 1 in an incomplete.");
    league.log[0].seats[0].place = 3;
    assert_eq!(league.check().unwrap_err().to_string(), "Entry 1: Places must be numbered as in 1, 2, 2, 4.");
}

#[test]
fn a_repeated_game_is_counted_whichever_side_is_listed_first() {
    let league = zone([win("Ann", "Bo"), win("Ann", "Bo")]);
    let swapped = game(MatchTerms::PLAIN, &[("bo", 2), ("ann", 1)]);
    let drafts = [swapped, win("Bo", "Ann"), win("Ann", "Bo").on("2024-06-02"), win("Ann", "Cy")];
    assert_eq!(drafts.map(|draft| league.copies_of(&draft)), [2, 0, 0, 0]);
}

#[test]
fn a_correction_says_whose_standing_it_changed() {
    let before = club(rules("ladder"), &[("Cy", 10.0), ("Di", 90.0)]).after([ladder_game("Ann", "dv", "Bo")]);
    let mut after = before.clone();
    after.correct(before.log[0].id, ladder_game("Ann", "d", "Bo")).unwrap();
    let shift =
        |name: &str, ratings, ranks: [usize; 2]| RatingShift { name: name.to_owned(), ratings, ranks: ranks.map(Some) };
    assert_eq!(
        before.shifts(&after, day(TODAY)),
        [shift("Ann", [15.0, 7.0], [2, 3]), shift("Bo", [1.0, 7.0], [4, 3]), shift("Cy", [10.0, 10.0], [3, 2])]
    );
}

#[test]
fn a_mistyped_name_goes_with_its_game_but_an_added_player_stays() {
    let mut league = club(rules("zone"), &[("Cy", 1600.0)]).after([win("Anm", "Cy"), win("Bo", "Cy")]);
    league.correct(league.log[0].id, win("Ann", "Cy")).unwrap();
    assert_eq!(names(&league), ["Cy", "Bo", "Ann"]);
    league.delete(league.log[1].id).unwrap();
    assert_eq!(league.facts(), club(rules("zone"), &[("Cy", 1600.0)]).after([win("Ann", "Cy")]).facts());
}

#[test]
fn the_last_post_still_covers_the_same_games_after_a_deletion() {
    let mut league = zone([win("Ann", "Bo"), win("Bo", "Cy"), win("Cy", "Ann")]);
    league.last_post = Some(Cutoff { day: day(TODAY), entries: 2 });
    let mut covered_after_deleting = |index: usize| {
        league.delete(league.log[index].id).unwrap();
        league.last_post.unwrap().entries
    };
    assert_eq!([covered_after_deleting(2), covered_after_deleting(1)], [2, 1]);
}

#[test]
fn a_league_keeps_its_system_and_needs_a_name() {
    let mut league = zone([]);
    assert_eq!(league.set_rules(rules("ladder")), Err(ValidationError::WrongKind));
    assert_eq!(league.set_name(" \t"), Err(ValidationError::NameMissing));
    league.set_name(" Friday\n night ").unwrap();
    assert_eq!(league.name_with(" (copy)"), "Friday night (copy)");
    league.set_name(&"é".repeat(80)).unwrap();
    assert_eq!(league.name_with(" (copy)"), "é".repeat(73) + " (copy)");
}

#[test]
fn head_to_head_counts_completed_rated_games_between_opponents() {
    let ignored = [incomplete("Ann", "Bo"), win("Ann", "Bo").unrated_for(""), adjustment("Ann", 5.0)];
    let league = zone([win("Ann + Cy", "Bo"), tie("Bo", "Ann"), win("Ann", "Bo"), win("Cy", "Ann")]).after(ignored);
    let rivals: Vec<_> =
        league.rivalries(PlayerIndex(0)).iter().map(|rival| (league.name_of(rival.opponent), rival.tally)).collect();
    assert_eq!(rivals, [("Bo", [2, 1, 0]), ("Cy", [0, 0, 1])]);
}

#[test]
fn entries_in_words() {
    let on_time = MatchTerms { on_time: true, length: 5, ..MatchTerms::PLAIN };
    let duel = diplomacy("Duel", Press::None, &[(false, &[("Ann", 1.0)]), (true, &[("Bo", 0.5), ("Cy", 0.5)])]);
    for (system, draft, words) in [
        ("ladder", ladder_game("Ann", "dl", "Bo + Cy"), "Bo + Cy beat Ann decisively"),
        ("ladder", ladder_game("Ann", "mv", "Bo"), "Ann beat Bo marginally"),
        ("ladder", ladder_game("Ann", "d", "Bo").unrated_for(""), "Ann drew with Bo (unrated)"),
        ("zone", tie("Ann", "Bo").unrated_for("computer"), "Ann tied with Bo (unrated: computer)"),
        ("zone", incomplete("Ann", "Bo"), "Bo v Ann, incomplete: Ann left"),
        ("zone", game(MatchTerms::PLAIN, &[("Ann", 2), ("Bo", 1), ("Cy", 2)]), "1. Bo, 2. Ann, 2. Cy"),
        ("zone", adjustment("Ann", -2.5), "Penalty of 2.5 for Ann"),
        ("backgammon", win("Ann", "Bo").under(on_time), "Ann beat Bo on time, 5-point match"),
        ("jdpr", duel, "Solo for Bo + Cy (P1); Duel, no press"),
    ] {
        let league = club(rules(system), &[]).after([draft]);
        assert_eq!(describe::entry(&league.log[0], &league.rules, &|id| league.name_of(id)), words);
    }
}

#[test]
fn every_sample_is_a_sound_league_marked_as_one_and_played_up_to_today() {
    for rules in Rules::all() {
        let league = sample::league(rules, day(TODAY)).unwrap();
        assert_eq!(league.check(), Ok(()));
        assert!(sample::is_sample(&league) && league.name.starts_with("Sample"));
        assert!((0..7).contains(&day(TODAY).days_since(league.last_day().unwrap())));
    }
    assert!(!sample::is_sample(&zone([])));
    assert!(sample::league(rules("ladder"), day(TODAY)).unwrap().ranks_on(TODAY).ends_with("- Hugo"));
}

#[test]
fn an_edit_finds_its_entry_in_a_copy_that_has_changed() {
    let mut league = zone([win("Ann", "Bo"), win("Cy", "Di"), win("Bo", "Cy")]);
    let first = league.log[0].id;
    let second = league.log[1].id;
    league.delete(first).unwrap();
    assert_eq!(league.delete(first), Err(ValidationError::EntryGone));
    league.delete(second).unwrap();
    assert_eq!(league.facts(), zone([win("Bo", "Cy")]).facts());
}

#[test]
fn two_games_of_a_day_can_change_places() {
    let mut league = zone([win("Ann", "Bo"), win("Cy", "Di").on("2024-05-01"), win("Bo", "Ann")]);
    league.swap(league.log[0].id, league.log[2].id).unwrap();
    assert_eq!((league.final_rating("Ann"), league.words()[2].as_str()), (1601.0, "Ann beat Bo"));
}

#[test]
fn a_score_is_told_winner_first_and_changes_no_rating() {
    let scored = |score: &str| {
        let mut draft = game(MatchTerms::PLAIN, &[("Ann", 2), ("Bo", 1)]);
        draft.entry.score = crate::model::score::Score::parse(score).unwrap();
        draft
    };
    let league = zone([scored("7-11, 9-11")]);
    assert_eq!((league.words()[0].as_str(), league.final_rating("Bo")), ("Bo beat Ann 11–7, 11–9", 1616.0));
    assert_eq!(
        league.validation_error_of(scored("1-2-3")).to_string(),
        "A score must be 2 numbers, one for each side."
    );
}
