//! What holds in every league, tried on seeded random ones.

use std::collections::BTreeMap;

use proptest::prelude::*;

use crate::analysis::career::{History, SeatPosition};
use crate::analysis::standings::Position;
use crate::league::{Draft, League, Player, describe};
use crate::model::day::Day;
use crate::model::game::{EntryKind, MatchTerms};
use crate::model::player::PlayerIndex;
use crate::model::result::Verdict;
use crate::systems::ladder::Ladder;
use crate::systems::{Record, Rules};
use crate::testing::club::name;
use crate::testing::generate::{self, Rng};

fn table(league: &League) -> BTreeMap<&str, (Record, Position)> {
    let standings = league.standings(league.last_day().unwrap_or(Day::LAST));
    let line = |id: PlayerIndex| (league.name_of(id), (standings.records[id].clone(), standings.positions[id]));
    PlayerIndex::all(league.players.len()).map(line).collect()
}

fn any_draft(league: &League, rng: &mut Rng) -> Draft {
    // Half fall on a day that already has games.
    let taken = league.log.get(rng.below(2 * league.log.len() + 1)).map(|entry| entry.date);
    generate::draft(&league.rules, taken.unwrap_or(rng.day()), rng).finish(&league.rules).unwrap()
}

/// The same game with ever better results for its first side.
fn better_and_better(game: &Draft, rules: &Rules) -> Vec<Draft> {
    let placed = |place_of: &dyn Fn(u8, u8) -> u8| {
        let mut draft = game.clone();
        draft.entry.holdings.clear();
        for seat in &mut draft.entry.seats {
            seat.place = place_of(seat.side, seat.place);
            seat.left = false;
        }
        draft
    };
    let sides = game.entry.side_count() as u8;
    let plain = MatchTerms { on_time: false, ..game.entry.terms() };
    match rules {
        // A loss to a solo, then a draw of everyone, and so on down to one's own solo.
        Rules::Jdpr(_) | Rules::Ghost(_) => [placed(&|side, _| if side == 1 { 1 } else { 2 })]
            .into_iter()
            .chain((1..=sides).rev().map(|winners| placed(&|side, _| if side < winners { 1 } else { 2 })))
            .collect(),
        Rules::Ladder(_) => (Verdict::ALL.iter().rev())
            .map(|verdict| {
                let terms = MatchTerms { decisive: verdict.is_decisive(), ..plain };
                placed(&|side, _| verdict.places()[usize::from(side)]).under(terms)
            })
            .collect(),
        // The others hold the even places, so each step up is a tie or a pass.
        Rules::Zone(_) | Rules::Glicko(_) => (1..=2 * sides + 1)
            .rev()
            .map(|own| placed(&|side, place| if side == 0 { own } else { 2 * place }).under(plain))
            .collect(),
        Rules::Backgammon(_) => [3, 1].map(|own| placed(&|side, _| if side == 0 { own } else { 2 })).to_vec(),
    }
}

proptest! {
    #![proptest_config(generate::config(200))]

    #[test]
    fn deleting_a_game_equals_never_having_entered_it(league in generate::leagues(), seed: u64) {
        let mut rng = Rng::new(seed);
        let mistake = any_draft(&league, &mut rng);
        let later: Vec<Draft> = (0..rng.below(10)).map(|_| any_draft(&league, &mut rng)).collect();
        let mut corrected = league.clone().after([mistake]).after(later.clone());
        corrected.delete(corrected.log[league.log.len()].id).unwrap();
        let never = league.after(later);
        prop_assert_eq!(table(&corrected), table(&never));
        prop_assert_eq!(corrected.last_post, never.last_post);
    }

    #[test]
    fn the_effect_shown_is_what_recording_gives(league in generate::leagues(), seed: u64) {
        let draft = any_draft(&league, &mut Rng::new(seed));
        let index = league.log.len();
        let after = league.clone().after([draft.clone()]);
        let history = History::of(&after);
        let steps: Vec<_> = (0..draft.entry.seats.len()).map(|seat| history.step(index, seat)).collect();
        prop_assert_eq!(league.effect(&draft), steps);
        let unnumbered = Draft { entry: crate::model::game::Entry { id: crate::model::id::EntryId::Unassigned, ..draft.entry }, ..draft };
        prop_assert_eq!(after.facts().draft_of(index), Some(unnumbered));
    }

    #[test]
    fn renaming_changes_no_rating(league in generate::leagues()) {
        let mut renamed = league.clone();
        for (id, player) in league.members() {
            let new = Player { name: name(&format!("Member {}", 100 - id.0)), ..player.clone() };
            renamed.update_player(player.id, new, Day::LAST).unwrap();
        }
        prop_assert_eq!(renamed.standings(Day::LAST).records, league.standings(Day::LAST).records);
    }

    #[test]
    fn a_better_result_never_pays_less(mut league in generate::leagues(), seed: u64) {
        // A keeper's own chart may say anything.
        if let Rules::Ladder(ladder) = &mut league.rules {
            *ladder = Ladder::default();
        }
        let game = any_draft(&league, &mut Rng::new(seed));
        prop_assume!(game.entry.is_rated_game());
        let effect = |draft: Draft| league.effect(&draft.finish(&league.rules).unwrap());
        let effects: Vec<_> = better_and_better(&game, &league.rules).into_iter().map(effect).collect();
        for seat in 0..game.entry.sides().next().unwrap().len() {
            let after: Vec<f64> = effects.iter().map(|steps| steps[seat].after).collect();
            prop_assert!(after.is_sorted(), "{after:?}");
        }
    }

    #[test]
    fn every_rating_is_finite_within_the_floor_and_explained(league in generate::leagues()) {
        let history = History::of(&league);
        let system = league.system();
        for (id, record) in league.standings(Day::LAST).records.iter().enumerate().filter(|(_, record)| record.guest.is_none()) {
            let mut rating = league.players[id].rating.unwrap_or(system.start());
            let mut text = league.rules.explainer().outlook(record, Day::LAST).concat();
            for SeatPosition { entry: index, seat } in history.seats_of(&league, PlayerIndex(id)) {
                prop_assert_eq!(history.step(index, seat).before, rating);
                rating = history.step(index, seat).after;
                prop_assert!(rating.is_finite() && rating >= system.floor());
                text.extend(history.working(&league, index, seat).into_iter().map(|(_, how)| how));
            }
            prop_assert_eq!(record.rating, rating);
            prop_assert!(!text.contains(&u64::MAX.to_string()[..12]), "{text}");
        }
    }

    #[test]
    fn an_unrated_game_changes_nobodys_standing(league in generate::leagues(), seed: u64) {
        let game = any_draft(&league, &mut Rng::new(seed));
        prop_assume!(!matches!(game.entry.kind, EntryKind::Adjustment(_)));
        let after = league.clone().after([game.unrated_for("friendly")]);
        let records = |league: &League| league.replay(&league.full_rating_order()).records;
        prop_assert_eq!(&records(&after)[..league.players.len()], records(&league));
    }

    #[test]
    fn a_merge_leaves_a_sound_league_or_names_a_game_and_changes_nothing(league in generate::leagues(), seed: u64) {
        prop_assume!(league.players.len() > 1);
        let from = 1 + Rng::new(seed).below(league.players.len() - 1);
        prop_assume!(!league.is_guest(PlayerIndex(from)) && !league.is_guest(PlayerIndex(from - 1)));
        let mut merged = league.clone();
        match merged.merge_named(league.name_of(PlayerIndex(from)), league.name_of(PlayerIndex(from - 1))) {
            Ok(()) => {
                prop_assert_eq!(merged.check(), Ok(()));
                prop_assert_eq!((merged.players.len() + 1, merged.log.len()), (league.players.len(), league.log.len()));
            }
            Err(refusal) => {
                let words = |entry| describe::entry(entry, &league.rules, &|id| league.name_of(id));
                prop_assert!(league.log.iter().any(|entry| refusal.to_string().contains(&words(entry))));
                prop_assert_eq!(merged, league);
            }
        }
    }
}
