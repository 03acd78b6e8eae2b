//! Changing a league's system.

use proptest::prelude::*;

use crate::analysis::favourites::FavouriteRecord;
use crate::formats::backup;
use crate::league::League;
use crate::league::rules_change::RatingCarryOver;
use crate::model::day::Day;
use crate::model::game::MatchTerms;
use crate::systems::Rules;
use crate::systems::settings::Value;
use crate::testing::club::*;
use crate::testing::generate::{self, Rng};

#[test]
fn a_system_ignores_margins_and_lengths_but_cannot_rate_every_game() {
    let mut ladder = club(rules("ladder"), &[]).after([ladder_game("Ann", "dv", "Bo")]);
    ladder.adopt_rules(rules("zone"), RatingCarryOver::Dropped).unwrap();
    assert_eq!((ladder.words(), ladder.final_rating("Ann")), (vec!["Ann beat Bo".to_owned()], 1616.0));

    let mut chess = ladder.after([tie("Ann", "Bo")]);
    let before = chess.clone();
    let refusal = chess.adopt_rules(rules("backgammon"), RatingCarryOver::Dropped).unwrap_err();
    assert_eq!(refusal.to_string(), "1 Jun 2024, Ann tied with Bo: A backgammon match cannot be a tie.");
    assert_eq!(chess, before);
    assert!(chess.fits(&rules("jdpr")).is_err());
}

#[test]
fn a_correction_keeps_the_facts_that_the_form_does_not_show() {
    let mut league =
        club(rules("backgammon"), &[]).after([win("Ann", "Bo").under(MatchTerms { length: 7, ..MatchTerms::PLAIN })]);
    league.adopt_rules(rules("zone"), RatingCarryOver::Dropped).unwrap();
    let mut corrected = win("Bo", "Ann");
    corrected.keep_from(&league.draft_of(0).unwrap(), league.system_info().games);
    league.correct(corrected.entry.id, corrected).unwrap();
    league.adopt_rules(rules("backgammon"), RatingCarryOver::Dropped).unwrap();
    assert_eq!(league.words(), ["Bo beat Ann, 7-point match"]);
}

#[test]
fn carried_ratings_are_shifted_no_lower_than_the_floor_or_kept_or_dropped() {
    let league = club(rules("zone"), &[("Ann", 1750.5), ("Bo", 1500.0)]);
    assert_eq!(
        league.ways_to_carry(&rules("ladder")),
        [RatingCarryOver::Shifted, RatingCarryOver::Kept, RatingCarryOver::Dropped]
    );
    assert!(league.ways_to_carry(&rules("zone")).is_empty());
    for (carried, expected) in [
        (RatingCarryOver::Shifted, [251.0, 0.0]),
        (RatingCarryOver::Kept, [1751.0, 1500.0]),
        (RatingCarryOver::Dropped, [0.0, 0.0]),
    ] {
        let mut ladder = league.clone();
        ladder.adopt_rules(rules("ladder"), carried).unwrap();
        assert_eq!(["Ann", "Bo"].map(|player| ladder.final_rating(player)), expected);
    }
}

/// By sum of squares, 100 × e^((rating − 1000) / 1000) has the strength that JDPR gives the rating.
#[test]
fn from_jdpr_to_ghost_rating_and_back_players_keep_their_odds() {
    let mut league = club(rules("jdpr"), &[("Ann", 1400.0), ("Bo", 900.0), ("Cy", 800.0)]);
    let ratings = |league: &League| ["Ann", "Bo", "Cy"].map(|player| league.final_rating(player));
    league.adopt_rules(rules("ghost"), league.ways_to_carry(&rules("ghost"))[0]).unwrap();
    assert_near(&ratings(&league), &[149.182, 90.484, 81.873], 0.001);
    league.adopt_rules(rules("jdpr"), RatingCarryOver::Converted).unwrap();
    assert_near(&ratings(&league), &[1400.0, 900.0, 800.0], 0.001);
}

#[test]
fn between_any_two_systems_the_default_keeps_players_apart() {
    for from in Rules::all() {
        for to in Rules::all().into_iter().filter(|to| to.system_info().games.board == from.system_info().games.board) {
            let start = if from.key() == "ladder" { 400.0 } else { from.system().start() };
            let mut league = club(from.clone(), &[("Ann", start * 1.25), ("Bo", start * 0.75), ("Cy", start * 0.5)]);
            let way = league.ways_to_carry(&to).first().map_or(RatingCarryOver::Kept, |&way| way);
            league.adopt_rules(to.clone(), way).unwrap();
            let [ann, bo, cy] = ["Ann", "Bo", "Cy"].map(|player| league.final_rating(player));
            assert!(ann > bo && bo > cy, "{} to {}: {ann}, {bo}, {cy}", from.key(), to.key());
        }
    }
}

#[test]
fn other_settings_of_the_same_system_leave_the_old_ones_remembered() {
    let chart = |points: f64| {
        let mut ladder = rules("ladder");
        ladder.set("chart", Value::Numbers(vec![points; 80])).unwrap();
        ladder
    };
    let mut league = club(chart(3.0), &[("Ann", 50.0)]).after([ladder_game("Ann", "dv", "Bo")]);
    league.adopt_rules(chart(5.0), RatingCarryOver::Kept).unwrap();
    league.set_rules(chart(7.0)).unwrap();
    league.adopt_rules(rules("zone"), RatingCarryOver::Dropped).unwrap();

    let mut league = backup::read(&backup::write(&league)).unwrap();
    let remembered: Vec<Rules> = league.former_rules.iter().map(|former| former.rules.clone()).collect();
    assert_eq!(remembered, [chart(3.0), chart(5.0), chart(7.0)]);
    assert_eq!(league.rules_like(&rules("ladder")), chart(7.0));
    assert!(club(chart(3.0), &[]).describe_rules(&chart(5.0)).ends_with("different in 80 cells"));
    league.adopt_rules(chart(3.0), league.ways_to_carry(&chart(3.0))[0]).unwrap();
    assert_eq!(league.final_rating("Ann"), 53.0);
}

#[test]
fn a_league_remembers_its_latest_hundred_rules() {
    let starting_at = |start: u32| {
        let mut zone = rules("zone");
        zone.set("start", Value::Number(start.into())).unwrap();
        zone
    };
    let mut league = club(starting_at(1000), &[]);
    (1001..=1150).for_each(|start| league.set_rules(starting_at(start)).unwrap());
    assert_eq!((league.former_rules.len(), &league.former_rules[0].rules), (100, &starting_at(1050)));
    assert_eq!(league.check(), Ok(()));
}

/// Nobody is the favourite of the first game. Ann is of the next three, of which one is a tie, and Bo of the last.
#[test]
fn a_favourite_is_judged_from_the_ratings_before_each_game() {
    let games =
        [win("Ann", "Bo"), tie("Ann", "Bo"), win("Bo", "Ann"), win("Ann", "Bo").unrated_for(""), win("Bo", "Ann")];
    assert_eq!(club(rules("zone"), &[]).after(games).favourite_record(), FavouriteRecord { won: 1, games: 2 });
}

#[test]
fn in_diplomacy_the_favourite_has_to_top_the_board() {
    let games = [[12, 10, 8, 2, 1, 1, 0], [10, 12, 8, 2, 1, 1, 0]].map(|counts| board("Ada B C D E F G", counts));
    assert_eq!(
        club(rules("ghost"), &[("Ada", 200.0)]).after(games).favourite_record(),
        FavouriteRecord { won: 1, games: 2 }
    );
}

proptest! {
    #![proptest_config(generate::config(400))]

    #[test]
    fn changing_back_restores_the_table(league in generate::leagues(), seed in any::<u64>()) {
        let mut rng = Rng::new(seed);
        let other = generate::rules(&mut rng);
        let mut changed = league.clone();
        let carried = rng.pick(&[RatingCarryOver::Shifted, RatingCarryOver::Kept, RatingCarryOver::Dropped]);
        if other.key() != league.rules.key() && changed.adopt_rules(other, carried).is_ok() {
            let mut changed = backup::read(&backup::write(&changed)).unwrap();
            let own = changed.rules_like(&rules(league.rules.key()));
            let carried = changed.ways_to_carry(&own).first().map_or(RatingCarryOver::Dropped, |&first| first);
            changed.adopt_rules(own, carried).unwrap();
            prop_assert_eq!(changed.standings(Day::LAST).records, league.standings(Day::LAST).records);
            prop_assert_eq!(changed.log, league.log);
        }
    }
}
