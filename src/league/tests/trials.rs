//! Changing a league's system.

use proptest::prelude::*;

use crate::formats::backup;
use crate::league::trial::{Carried, Foresight};
use crate::model::day::Day;
use crate::model::game::Terms;
use crate::testing::club::*;
use crate::testing::generate::{self, Dice};

#[test]
fn a_system_ignores_margins_and_lengths_but_cannot_rate_every_game() {
    let mut ladder = club(rules("ladder"), &[]).after([ladder_game("Ann", "dv", "Bo")]);
    ladder.adopt_rules(rules("zone"), Carried::Dropped).unwrap();
    assert_eq!((ladder.words(), ladder.final_rating("Ann")), (vec!["Ann beat Bo".to_owned()], 1616.0));

    let mut chess = ladder.after([tie("Ann", "Bo")]);
    let before = chess.clone();
    let refusal = chess.adopt_rules(rules("backgammon"), Carried::Dropped).unwrap_err();
    assert_eq!(refusal.to_string(), "1 Jun 2024, Ann tied with Bo: A backgammon match cannot be a tie.");
    assert_eq!(chess, before);
    assert!(chess.fits(&rules("jdpr")).is_err());
}

#[test]
fn a_correction_keeps_the_facts_that_the_form_does_not_show() {
    let mut league =
        club(rules("backgammon"), &[]).after([win("Ann", "Bo").under(Terms { length: 7, ..Terms::PLAIN })]);
    league.adopt_rules(rules("zone"), Carried::Dropped).unwrap();
    let mut corrected = win("Bo", "Ann");
    corrected.keep_from(&league.draft_of(0).unwrap(), league.about().games);
    league.correct(corrected.entry.id, corrected).unwrap();
    league.adopt_rules(rules("backgammon"), Carried::Dropped).unwrap();
    assert_eq!(league.words(), ["Bo beat Ann, 7-point match"]);
}

#[test]
fn carried_ratings_are_shifted_kept_or_dropped() {
    let league = club(rules("zone"), &[("Ann", 1750.5), ("Bo", 1500.0)]);
    assert_eq!(league.ways_to_carry(&rules("ladder")), [Carried::Shifted, Carried::Kept, Carried::Dropped]);
    assert!(league.ways_to_carry(&rules("zone")).is_empty());
    for (carried, expected) in
        [(Carried::Shifted, [151.0, 0.0]), (Carried::Kept, [1751.0, 1500.0]), (Carried::Dropped, [0.0, 0.0])]
    {
        let mut ladder = league.clone();
        ladder.adopt_rules(rules("ladder"), carried).unwrap();
        assert_eq!(["Ann", "Bo"].map(|player| ladder.final_rating(player)), expected);
    }
}

/// Nobody is the favourite of the first game. Ann is of the next three, of which one is a tie, and Bo of the last.
#[test]
fn a_favourite_is_judged_from_the_ratings_before_each_game() {
    let games =
        [win("Ann", "Bo"), tie("Ann", "Bo"), win("Bo", "Ann"), win("Ann", "Bo").unrated_for(""), win("Bo", "Ann")];
    assert_eq!(club(rules("zone"), &[]).after(games).foresight(), Foresight { won: 1, games: 2 });
}

#[test]
fn in_diplomacy_the_favourite_has_to_top_the_board() {
    let games = [[12, 10, 8, 2, 1, 1, 0], [10, 12, 8, 2, 1, 1, 0]].map(|counts| board("Ada B C D E F G", counts));
    assert_eq!(club(rules("ghost"), &[("Ada", 200.0)]).after(games).foresight(), Foresight { won: 1, games: 2 });
}

proptest! {
    #![proptest_config(generate::config(400))]

    #[test]
    fn changing_back_restores_the_table(league in generate::leagues(), seed in any::<u64>()) {
        let mut dice = Dice::new(seed);
        let (other, mut changed) = (generate::rules(&mut dice), league.clone());
        let carried = dice.pick(&[Carried::Shifted, Carried::Kept, Carried::Dropped]);
        if other.key() != league.rules.key() && changed.adopt_rules(other, carried).is_ok() {
            let mut changed = backup::read(&backup::write(&changed)).unwrap();
            let own = changed.rules_like(&rules(league.rules.key()));
            let carried = changed.ways_to_carry(&own).first().map_or(Carried::Dropped, |&first| first);
            changed.adopt_rules(own, carried).unwrap();
            prop_assert_eq!(changed.standings(Day::LAST).records, league.standings(Day::LAST).records);
            prop_assert_eq!(changed.log, league.log);
        }
    }
}
