//! Random edits of every kind on three to five copies. `PROPTEST_CASES` sets how many cases each test runs.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::phone::{Phone, swap};
use super::two_games;
use crate::formats::backup;
use crate::formats::link::{self, Link};
use crate::league::League;
use crate::model::hash;
use crate::model::id::Fingerprint;
use crate::sync::{Answer, Merge, MergeConflict};
use crate::testing::club::*;
use crate::testing::generate::{self, Rng};

fn start(rng: &mut Rng) -> League {
    match rng.below(4) {
        0 => generate::league_under(generate::rules(rng), 4, rng),
        1 => club(rules("zone"), &[("Ann", 1700.0)]),
        _ => two_games(),
    }
}

fn phones(start: &League, rng: &mut Rng) -> Vec<Phone> {
    (1..=3 + rng.below(3) as u32).map(|number| Phone::new(start, number)).collect()
}

/// Gives each question one of its answers, by chance.
fn any_answer(seed: u64) -> impl Fn(&MergeConflict) -> Option<Answer> {
    move |conflict| {
        let chance = hash::mix(seed ^ hash::of_bytes(conflict.id.as_bytes())) as usize;
        conflict.options.get(chance % conflict.options.len().max(1)).map(|option| option.answer)
    }
}

fn merge(one: &League, other: &League) -> League {
    Merge::of_copies(one, other).unwrap().automatic().unwrap().league
}

/// Merges any two of the copies, until one is left. Some results pass through a backup or a link on the way.
fn merge_in_any_grouping(mut copies: Vec<League>, rng: &mut Rng) -> League {
    while copies.len() > 1 {
        let [one, other] = [(); 2].map(|()| copies.swap_remove(rng.below(copies.len())));
        let both = merge(&one, &other);
        copies.push(match rng.below(8) {
            0 | 1 => backup::read(&backup::write(&both)).unwrap(),
            2 => match link::open(&link::of_league(&both, day(TODAY)).unwrap()).unwrap() {
                Link::League { league, .. } => league,
                other => panic!("{other:?}"),
            },
            _ => both,
        });
    }
    copies.remove(0)
}

fn games(league: &League) -> BTreeMap<Fingerprint, usize> {
    let mut counts = BTreeMap::new();
    league.log.iter().for_each(|entry| *counts.entry(league.fingerprint(entry)).or_default() += 1);
    counts
}

fn two_of<'a>(phones: &'a mut [Phone], rng: &mut Rng) -> [&'a mut Phone; 2] {
    let one = rng.below(phones.len());
    let other = (one + 1 + rng.below(phones.len() - 1)) % phones.len();
    phones.get_disjoint_mut([one, other]).unwrap()
}

proptest! {
    #![proptest_config(generate::config(200))]

    #[test]
    fn any_order_and_grouping_gives_one_league(seed: u64) {
        let rng = &mut Rng::new(seed);
        let start = start(rng);
        let mut phones = phones(&start, rng);
        for _ in 0..6 + rng.below(40) {
            let [mine, theirs] = two_of(&mut phones, rng);
            match rng.below(24) {
                0 | 1 => mine.replace(merge(&mine.league, &theirs.league)),
                2 | 3 => mine.accept(&Merge::of_copies(&mine.league, &theirs.league).unwrap(), &any_answer(seed)),
                4 => mine.replace(theirs.league.for_members()),
                _ => mine.do_anything(&start, rng),
            }
        }
        let copies: Vec<League> = phones.into_iter().map(|phone| phone.league).collect();
        let all = merge_in_any_grouping(copies.clone(), rng);
        for _ in 0..3 {
            prop_assert_eq!(&merge_in_any_grouping(copies.clone(), rng), &all);
        }
        for copy in copies.iter().chain([&all]) {
            prop_assert_eq!(&merge(&all, copy), &all);
        }
        for entry in copies.iter().flat_map(|copy| &copy.log) {
            let hidden = all.hidden.iter().flat_map(|hidden| &hidden.league.log);
            let is_kept = all.log.iter().chain(hidden).any(|kept| kept.id == entry.id);
            prop_assert!(is_kept || copies.iter().any(|copy| copy.deleted.contains_key(&entry.id)));
        }
    }

    #[test]
    fn phones_that_say_they_are_in_step_have_one_league(seed: u64) {
        let rng = &mut Rng::new(seed);
        let start = start(rng);
        let mut phones = phones(&start, rng);
        for _ in 0..40 {
            let [mine, theirs] = two_of(&mut phones, rng);
            if !rng.one_in(8) {
                mine.do_anything(&start, rng);
                continue;
            }
            prop_assert!(swap([mine, theirs], &any_answer(seed)).len() <= 4);
            let [mine, theirs] = [&mine.league, &theirs.league].map(|league| {
                let table = league.standings(day(TODAY));
                let table: Vec<_> = table.order.iter().map(|&it| (league.name_of(it), table.records[it].rating)).collect();
                (table, league.words(), league.kind_of_each(), &league.look, &league.name, &league.rules, &league.address, league.seasons.len())
            });
            prop_assert_eq!(mine, theirs);
        }
    }

    #[test]
    fn an_edit_is_never_undone_by_merging_an_earlier_copy(seed: u64) {
        let rng = &mut Rng::new(seed);
        let start = start(rng);
        let mut phones = phones(&start, rng);
        for _ in 0..30 {
            let [mine, theirs] = two_of(&mut phones, rng);
            let earlier = mine.league.clone();
            match rng.below(6) {
                0 => mine.replace(merge(&mine.league, &theirs.league)),
                _ => mine.do_anything(&start, rng),
            }
            // A game that no system could rate beside the others comes back once an edit has made room for it.
            let hidden = mine.league.hidden.iter().flat_map(|hidden| &hidden.league.log);
            let is_set_aside = |id| mine.league.position_of(id).is_none() && !mine.league.duplicates.contains_key(&id);
            if !hidden.map(|entry| entry.id).any(is_set_aside) {
                let again = merge(&mine.league, &earlier);
                prop_assert!(again.digest() == mine.league.digest(), "{}{}", backup::write(&mine.league), backup::write(&again));
            }
        }
    }

    /// Real games are played one after another, and each is entered by one, two or all three of the organisers.
    #[test]
    fn every_game_that_was_played_counts_exactly_once(seed: u64) {
        let rng = &mut Rng::new(seed);
        let mut phones = [1, 2, 3].map(|number| Phone::new(&two_games(), number));
        let mut played = two_games();
        for number in 0..12 {
            let game = win(rng.pick(&["Ann", "Bo"]), rng.pick(&["Cy", "Newcomer"])).on(&day(TODAY).plus_days(number).to_string());
            let times = 1 + rng.below(2);
            let witnesses = 1 + rng.below(7);
            played = played.after(vec![game.clone(); times]);
            for (phone, _) in phones.iter_mut().zip(0..).filter(|(_, bit)| witnesses >> bit & 1 == 1) {
                if rng.one_in(4) {
                    phone.edit(|league| league.record(game.clone()));
                    phone.undo();
                }
                (0..times).for_each(|_| phone.edit(|league| league.record(game.clone())));
            }
            match (two_of(&mut phones, rng), rng.below(3)) {
                ([mine, theirs], 0) => mine.replace(merge(&mine.league, &theirs.league)),
                (two, 1) => drop(swap(two, &|_| Some(Answer::One))),
                _ => {}
            }
        }
        let all = merge_in_any_grouping(phones.map(|phone| phone.league).into(), rng);
        prop_assert_eq!(games(&all), games(&played));
    }
}
