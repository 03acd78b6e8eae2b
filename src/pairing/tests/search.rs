//! The searches for pairs and doubles, checked against trying every possibility.

use std::collections::BTreeSet;

use proptest::prelude::*;

use crate::pairing::matching::{self, Cost};
use crate::pairing::seating::{Candidate, Candidates};
use crate::testing::generate::{self, Rng};

/// Every way to put an even number of people in twos.
pub fn every_pairing(people: &[usize]) -> Vec<Vec<[usize; 2]>> {
    let Some((&first, rest)) = people.split_first() else { return vec![Vec::new()] };
    let with = |&partner: &usize| {
        let others: Vec<usize> = rest.iter().copied().filter(|&other| other != partner).collect();
        every_pairing(&others).into_iter().map(move |pairs| [vec![[first, partner]], pairs].concat())
    };
    rest.iter().flat_map(with).collect()
}

fn random_field(size: usize, rng: &mut Rng) -> Candidates {
    let mut entrant = |_| Candidate {
        rating: (1200 + rng.below(600)) as f64,
        priority_to_play: rng.below(2),
        met_tonight: vec![0; size],
        partnered: vec![0; size],
        ..Candidate::default()
    };
    let mut entrants: Vec<Candidate> = (0..size).map(&mut entrant).collect();
    for _ in 0..rng.below(size * size) {
        let one = rng.below(size);
        let other = rng.below(size);
        for (one, other) in [(one, other), (other, one)] {
            entrants[one].met_tonight[other] += 1;
            entrants[one].partnered[other] += 1;
        }
    }
    Candidates { entrants, tables: size }
}

proptest! {
    #![proptest_config(generate::config(400))]

    #[test]
    fn up_to_ten_players_are_paired_as_well_as_by_trying_every_pairing(seed: u64, size in 2_usize..=10) {
        let field = random_field(size, &mut Rng::new(seed));
        // Pairings are compared by the priority of whoever sits out, then by rematches, then by the total rating gap.
        let badness = |pairs: &[[usize; 2]]| {
            let games = || pairs.iter().filter(|pair| !pair.contains(&size));
            let resting = (0..size).find(|player| games().all(|pair| !pair.contains(player)));
            let gap = |&[one, other]: &[usize; 2]| (field.entrants[one].rating - field.entrants[other].rating).abs() as u32;
            let rematches: usize = games().map(|&[one, other]| field.entrants[one].met_tonight[other]).sum();
            (resting.map(|player| field.entrants[player].priority_to_play), rematches, games().map(gap).sum::<u32>())
        };
        let people: Vec<usize> = (0..size.next_multiple_of(2)).collect();
        let best = every_pairing(&people).iter().map(|pairs| badness(pairs)).min();
        let ours: Vec<[usize; 2]> = field.pairs().iter().map(|sides| [sides[0][0], sides[1][0]]).collect();
        prop_assert_eq!(ours.iter().flatten().collect::<BTreeSet<_>>().len(), size / 2 * 2);
        prop_assert_eq!(Some(badness(&ours)), best);
    }

    /// Larger groups exercise nested blossoms in the matching algorithm.
    /// The expected cost comes from dynamic programming over every subset.
    #[test]
    fn any_costs_are_matched_at_their_least(seed: u64, pairs in 1_usize..=7, dearest in 2_usize..200) {
        let people = 2 * pairs;
        let mut rng = Rng::new(seed);
        let costs: Vec<Cost> = (0..people * people).map(|_| rng.below(dearest) as Cost).collect();
        let cost = |one: usize, other: usize| costs[one.min(other) * people + one.max(other)];
        let mut least = vec![0; 1 << people];
        for set in (1_usize..1 << people).filter(|set| set.count_ones() % 2 == 0) {
            let first = set.trailing_zeros() as usize;
            let others = (first + 1..people).filter(|other| set >> other & 1 == 1);
            least[set] = others.map(|other| cost(first, other) + least[set ^ 1 << first ^ 1 << other]).min().unwrap();
        }
        let partners = matching::cheapest(people, cost);
        prop_assert!((0..people).all(|one| partners[one] != one && partners[partners[one]] == one));
        prop_assert_eq!((0..people).map(|one| cost(one, partners[one])).sum::<Cost>(), 2 * least[(1 << people) - 1]);
    }

    #[test]
    fn two_tables_of_a_large_evening_get_the_best_doubles_there_are(seed: u64) {
        let mut field = random_field(10, &mut Rng::new(seed));
        field.entrants[..8].iter_mut().for_each(|entrant| entrant.priority_to_play = 2);
        let badness = |teams: &[[usize; 2]]| {
            let strength = |team: usize| teams[team].iter().map(|&player| field.entrants[player].rating).sum::<f64>();
            let again: usize = teams.iter().map(|&[one, other]| field.entrants[one].partnered[other]).sum();
            (again, ((strength(0) - strength(1)).abs() + (strength(2) - strength(3)).abs()) as u32)
        };
        let meetings = |teams: Vec<[usize; 2]>| [[0, 1, 2, 3], [0, 2, 1, 3], [0, 3, 1, 2]].map(|order| badness(&order.map(|team| teams[team])));
        let best = every_pairing(&[0, 1, 2, 3, 4, 5, 6, 7]).into_iter().flat_map(meetings).min();
        let ours: Vec<[usize; 2]> = field.doubles().concat().iter().map(|team| [team[0], team[1]]).collect();
        prop_assert_eq!(Some(badness(&ours)), best);
    }
}
