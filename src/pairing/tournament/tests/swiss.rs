use proptest::prelude::*;

use super::*;
use crate::model::error::TournamentError;
use crate::pairing::tests::every_pairing;
use crate::testing::generate::{self, Rng};

/// The rules, written out again apart from the code under test.
impl Event {
    fn halves(&self, entrant: Seed) -> i32 {
        let byes = self.paired.iter().flat_map(|(_, games)| games).filter(|game| **game == [entrant]).count();
        let scores = self
            .results
            .iter()
            .filter_map(|it| Some(it.ending.scores()?[it.sides.iter().position(|&side| side == entrant)?]));
        2 * byes as i32 + (2.0 * scores.sum::<f64>()) as i32
    }

    fn is_allowed(&self, game: &[Seed]) -> bool {
        let mut earlier = self.paired.iter().flat_map(|(_, games)| games);
        let won_by_forfeit = |it: &GameResult| matches!(it.ending, Ending::Forfeit(scores) if it.sides[usize::from(scores[1] == 1.0)] == game[0]);
        match game {
            [_] => !earlier.any(|other| other == game) && !self.results.iter().any(won_by_forfeit),
            _ => !earlier.any(|other| other.contains(&game[0]) && other.contains(&game[1])),
        }
    }

    /// How many of the two break rule 5, and how many miss the colour of rule 6.
    fn colour_faults(&self, game: &[Seed]) -> (usize, usize) {
        let faults = game.iter().zip(['W', 'B']).filter(|_| game.len() == 2).map(|(&side, colour)| {
            let before = self.colours(side);
            let after = format!("{before}{colour}");
            let is_due = match balance(&before) {
                0 => !before.ends_with(colour),
                balance => (balance < 0) == (colour == 'W'),
            };
            (balance(&after).abs() > 2 || after.ends_with("WWW") || after.ends_with("BBB"), !is_due)
        });
        faults.fold((0, 0), |sum, (five, six)| (sum.0 + usize::from(five), sum.1 + usize::from(six)))
    }

    /// A round's faults in order of priority. `last_first` lists the entrants from the lowest placed up.
    fn faults(&self, games: &[Vec<Seed>], last_first: &[Seed]) -> (usize, Option<usize>, i32, usize) {
        let colours = Vec::from_iter(games.iter().map(|game| self.colour_faults(game)));
        let bye =
            games.iter().find(|game| game.len() == 1).and_then(|bye| last_first.iter().position(|&it| it == bye[0]));
        let gaps = games.iter().map(|game| (self.halves(game[0]) - self.halves(game[game.len() - 1])).pow(2)).sum();
        (colours.iter().map(|it| it.0).sum(), bye, gaps, colours.iter().map(|it| it.1).sum())
    }

    fn every_allowed_round(&self) -> Vec<Vec<Vec<Seed>>> {
        let count = self.setup.presence.len();
        let game = |[one, other]: [Seed; 2]| match other == count {
            true => vec![one],
            false => {
                [vec![one, other], vec![other, one]].into_iter().min_by_key(|game| self.colour_faults(game)).unwrap()
            }
        };
        let rounds = every_pairing(&Vec::from_iter(0..count.next_multiple_of(2))).into_iter();
        let rounds = rounds.map(|pairs| Vec::from_iter(pairs.into_iter().map(game)));
        rounds.filter(|games| games.iter().all(|game| self.is_allowed(game))).collect()
    }
}

proptest! {
    #![proptest_config(generate::config(60))]

    #[test]
    fn up_to_ten_entrants_are_paired_as_well_as_by_trying_every_pairing(seed: u64, entrants in 3_usize..=10) {
        let mut rng = Rng::new(seed);
        let mut event = Event::new(Format::Swiss, entrants, entrants as u32 - 1);
        for _ in 1..entrants {
            let progress = event.progress();
            let last_first = Vec::from_iter(progress.standings().iter().rev().map(|row| row.entrant));
            let best = event.every_allowed_round().iter().map(|games| event.faults(games, &last_first)).min();
            let Ok(games) = progress.pair_next() else {
                prop_assert_eq!((progress.pair_next(), best), (Err(TournamentError::DeadEnd), None));
                break;
            };
            prop_assert!(games.iter().all(|game| event.is_allowed(game)));
            prop_assert_eq!(Some(event.faults(&games, &last_first)), best);
            event.add_round(games);
            event.play(|_| any_ending(&mut rng));
        }
    }
}

#[test]
fn every_size_keeps_the_rules_for_its_usual_rounds() {
    for (entrants, seed) in (3..=64).flat_map(|entrants| [(entrants, 1), (entrants, 2)]) {
        let mut rng = Rng::new(seed * 100 + entrants as u64);
        let rounds = Setup::usual_rounds(entrants);
        let mut event = Event::new(Format::Swiss, entrants, rounds);
        for round in 1..=rounds {
            if entrants > 12 {
                event.setup.presence[rng.below(entrants)] = rng.pick(&[Presence::Withdrawn, Presence::Misses(round)]);
            }
            let progress = event.progress();
            let games = progress.pair_next().unwrap();
            let mut seated = games.concat();
            seated.sort_unstable();
            let is_due =
                |&it: &Seed| ![Presence::Withdrawn, Presence::Misses(round)].contains(&event.setup.presence[it]);
            assert_eq!(seated, Vec::from_iter((0..entrants).filter(is_due)));
            assert_eq!(games.iter().filter(|game| game.len() == 1).count(), seated.len() % 2);
            assert!(
                games.iter().all(|game| event.is_allowed(game) && event.colour_faults(game).0 == 0),
                "{entrants}: {games:?}"
            );
            event.add_round(games);
            event.play(|_| any_ending(&mut rng));
        }
        let progress = event.progress();
        assert!(progress.is_over() && progress.pair_next() == Err(TournamentError::AllPaired));
        let rows = progress.standings();
        assert!(rows.iter().all(|row| 2.0 * row.points == f64::from(event.halves(row.entrant))));
        assert!(rows.is_sorted_by_key(|row| (-row.points, -row.buchholz, -row.sonneborn_berger)));
    }
}

#[test]
fn round_one_is_the_top_half_against_the_bottom_with_colours_alternating() {
    let games = Event::new(Format::Swiss, 9, 4).progress().pair_next().unwrap();
    assert_eq!(games, [vec![0, 4], vec![5, 1], vec![2, 6], vec![7, 3], vec![8]]);
    assert_eq!([2, 3, 8, 9, 13, 128].map(Setup::usual_rounds), [1, 2, 3, 4, 4, 7]);
}

#[test]
fn a_round_waits_for_the_last_result_of_the_one_before() {
    let mut event = Event::new(Format::Swiss, 4, 2);
    event.add_round(vec![vec![0, 2], vec![3, 1]]);
    event.finish(1, &[0, 2], WIN);
    assert_eq!(event.progress().pair_next(), Err(TournamentError::RoundUnfinished(1)));
}

/// After these rounds, 0, 1 and 2 have met only 3, 4 and 5, and three cannot be paired among themselves.
#[test]
fn a_round_that_needs_a_rematch_is_refused() {
    let mut event = Event::new(Format::Swiss, 6, 5);
    for shift in 0..3 {
        event.add_round((0..3).map(|one| vec![one, 3 + (one + shift) % 3]).collect());
        event.play(|_| DRAW);
    }
    assert_eq!(event.progress().pair_next(), Err(TournamentError::DeadEnd));
}

/// 0 beats 1 by forfeit and loses to 2. So 0 has 1 point, 2 has 2, and 0's Buchholz is their own 1 + 2.
#[test]
fn a_forfeit_counts_as_a_game_against_ones_own_points() {
    let mut event = Event::new(Format::Swiss, 4, 2);
    event.add_round(vec![vec![0, 1], vec![2, 3]]);
    event.finish(1, &[1, 0], Ending::Forfeit([0.0, 1.0]));
    event.finish(1, &[2, 3], WIN);
    event.add_round(vec![vec![2, 0], vec![1, 3]]);
    event.play(|_| WIN);
    let rows = event.progress().standings();
    let figures = Vec::from_iter(rows.iter().map(|row| (row.entrant, row.points, row.buchholz, row.sonneborn_berger)));
    assert_eq!(figures, [(2, 2.0, 1.0, 1.0), (0, 1.0, 3.0, 1.0), (1, 1.0, 1.0, 0.0), (3, 0.0, 3.0, 0.0)]);
}

#[test]
fn those_who_waited_for_a_table_sit_down_first_in_the_next_round() {
    let mut event = Event::new(Format::Swiss, 6, 2);
    let tables = |event: &Event| {
        let mut progress = event.progress();
        progress.allot_tables(2);
        Vec::from_iter(progress.rounds.last().unwrap().games.iter().map(|game| game.table))
    };
    event.add_round(vec![vec![0, 3], vec![4, 1], vec![2, 5]]);
    assert_eq!(tables(&event), [Some(1), Some(2), None]);
    event.finish(1, &[4, 1], WIN);
    assert_eq!(tables(&event), [Some(1), Some(2), Some(2)]);
    event.play(|_| WIN);
    event.add_round(vec![vec![0, 4], vec![3, 2], vec![1, 5]]);
    assert_eq!(tables(&event), [None, Some(1), Some(2)]);
}
