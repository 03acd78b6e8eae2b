//! A saved ending moves an own record just as its calculator showed.

use proptest::prelude::*;

use super::*;
use crate::formats::backup;
use crate::model::game::Press;
use crate::model::variant::Variant;
use crate::systems::jdpr::what_if::OngoingGame;
use crate::systems::jdpr::{Edition, Yars};
use crate::testing::club::*;
use crate::testing::generate::{self, Rng};

fn saved(game: &OwnGame) -> League {
    let mut league = League::own_record("1", game.rules.clone(), &game.record, day(TODAY)).unwrap();
    league.record_own(game, day(TODAY), "").unwrap();
    league
}

fn through_backup(league: &League) -> League {
    backup::read(&backup::write(league)).unwrap()
}

fn gunboat() -> OngoingGame {
    OngoingGame::standard(1250.0, 4, vec![1100.0; 6], Press::None, 6.0)
}

#[test]
fn a_solo_against_strangers_starts_a_record() {
    // E is 1 + 40 / 14, V is 7.5 × 0.5 × (1 + 6 / 7), and X is 7 × e^0.3 / (e^0.3 + 6), so the change is 153.5.
    let league = saved(&OwnGame::of_what_if(&gunboat(), Yars::Original, Some(1)).unwrap());
    let record = league.final_record("Me");
    assert_near(&[record.rating], &[1403.5], 0.005);
    assert_eq!(record.games, 5);
    assert_eq!(league.owner(), league.find("Me"));
    assert_eq!(league.words(), ["Solo for Me against guests averaging 1100; Standard, no press"]);
}

#[test]
fn a_loss_names_no_winner() {
    let game = OngoingGame { power: Some(2), ..gunboat() };
    let league = saved(&OwnGame::of_what_if(&game, Yars::Original, None).unwrap());
    assert_eq!(league.words(), ["Loss for Me (France) against guests averaging 1100; Standard, no press"]);
}

#[test]
fn an_ending_from_other_figures_is_refused() {
    let solo = |game: OngoingGame| OwnGame::of_what_if(&game, Yars::Original, Some(1)).unwrap();
    let mut league = saved(&solo(gunboat()));
    let rating = league.final_rating("Me");
    let now = OngoingGame { rating, games: 5, ..gunboat() };
    for other in
        [gunboat(), OngoingGame { games: 4, ..now.clone() }, OngoingGame { edition: Edition::Of2003, ..now.clone() }]
    {
        assert_eq!(league.record_own(&solo(other), day(TODAY), ""), Err(ValidationError::NotAsShown));
    }
    league.rename("Me", "Ann").unwrap();
    assert_eq!(league.record_own(&solo(now), day(TODAY), ""), Ok(()));
    assert_eq!(league.final_record("Ann").games, 6);
}

#[test]
fn a_corrected_ending_is_the_one_that_would_have_been_saved() {
    let game = OngoingGame { power: Some(2), ..gunboat() };
    let ended = |ending| OwnGame::of_what_if(&game, Yars::Original, ending).unwrap().draft;
    assert_eq!(
        ended(Some(1)).own_endings(),
        game.endings().into_iter().map(|ending| (ending, ended(ending))).collect::<Vec<_>>()
    );
    assert_eq!(win("Me", &guest(1, None, None)).own_endings(), []);
}

#[test]
fn a_club_of_one_is_not_an_own_record() {
    assert_eq!(club(rules("zone"), &[("Ann", 1600.0)]).owner(), None);
}

fn what_if(rng: &mut Rng) -> OngoingGame {
    let variant = rng.pick(&[Some(Variant::STANDARD), Some(Variant::STANDARD), Some(Variant::MODERN), None]);
    let powers = variant.map_or(2 + rng.below(8), |variant| variant.powers as usize);
    let mut game = OngoingGame {
        rating: 500.0 + rng.below(150_000) as f64 / 100.0,
        games: rng.pick(&[0, 6, 7, 40]),
        opponents: (1..powers).map(|_| 500.0 + rng.below(1500) as f64).collect(),
        press: rng.pick(&Press::ALL),
        rated: 0.0,
        edition: rng.pick(&[Edition::Published, Edition::Of2003]),
        variant,
        factor: variant.map_or(0.75, |variant| variant.factor()),
        power: (variant == Some(Variant::MODERN) || rng.one_in(2)).then(|| rng.below(powers)),
        part: rng.pick(&[1.0, 1.0, 0.5, 0.333, 0.0]),
        starter: !rng.one_in(3),
    };
    game.rated = game.rated_with(rng.below(2 * powers - 1) as f64 / 2.0);
    game
}

proptest! {
    #[test]
    fn every_ending_of_a_what_if_is_saved_as_shown(seed: u64) {
        let game = what_if(&mut Rng::new(seed));
        for ending in game.endings() {
            let league = saved(&OwnGame::of_what_if(&game, Yars::Original, ending).unwrap());
            let league = through_backup(&league);
            assert_near(&[league.final_rating("Me")], &[game.rating + game.change(ending)], 1e-4);
        }
    }

    #[test]
    fn every_result_in_every_system_is_saved_as_shown(seed: u64) {
        let rng = &mut Rng::new(seed);
        let rules = generate::rules(rng);
        let Draft { entry, names, .. } = generate::draft(&rules, day(TODAY), rng).finish(&rules).unwrap();
        prop_assume!(entry.is_game() && entry.seats.len() == names.len());
        // The calculators that save this way take everyone else as established.
        let me = PlayerIndex(rng.below(names.len()));
        let record = |player| Record {
            games: if player == me { 3 } else { 50 },
            variance: Some(if player == me { 200.0 * 200.0 } else { 100.0 * 100.0 }),
            experience: rng.pick(&[0, 395, 5000]),
            ..Record::rated(100.0 + rng.below(2400) as f64)
        };
        let records: Vec<Record> = PlayerIndex::all(names.len()).map(record).collect();
        let shown = Replay::run(rules.system(), records.clone(), std::slice::from_ref(&entry), &[0]).records[me].rating;
        let league = through_backup(&saved(&OwnGame::of_seat(rules, &entry, &records, me)));
        assert_near(&[league.final_rating("Me")], &[shown], 1e-9);
    }
}
