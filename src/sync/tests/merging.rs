use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use crate::formats::backup;
use crate::formats::link::{self, Link};
use crate::league::undo::UndoPatch;
use crate::league::{Draft, League, Player, Ranking};
use crate::model::error::ValidationError;
use crate::model::game::MatchTerms;
use crate::model::id::{EntryId, Fingerprint};
use crate::model::score::Score;
use crate::sync::difference::Difference;
use crate::sync::revisions::Device;
use crate::sync::{MergeError, MergeResult};
use crate::testing::club::*;
use crate::testing::edits::{self, device};
use crate::testing::generate::{self, Rng};

fn two_games() -> League {
    club(rules("zone"), &[]).after([win("Ann", "Bo").on("2024-05-01"), win("Bo", "Cy").on("2024-05-02")])
}

/// The two games, after an edit on a device.
fn on(number: u32, edit: impl FnOnce(&mut League) -> Result<(), ValidationError>) -> League {
    two_games().edited(&mut device(number), edit)
}

fn recording(number: u32, games: &[Draft]) -> League {
    on(number, |league| games.iter().try_for_each(|game| league.record(game.clone())))
}

/// Having checked that the order makes no difference, and that merging again changes nothing.
fn merged(one: &League, other: &League) -> MergeResult {
    let merged = one.merge(other).unwrap();
    assert_eq!(merged, other.merge(one).unwrap());
    for copy in [one, other] {
        assert_eq!(merged.league.merge(copy).unwrap().league, merged.league);
    }
    assert_eq!(backup::read(&backup::write(&merged.league)).as_ref(), Ok(&merged.league));
    merged
}

fn messages(merged: &MergeResult) -> Vec<String> {
    merged.conflicts.iter().map(|conflict| conflict.summary_text()).collect()
}

fn overruled(merged: &MergeResult, device: &mut Device) -> League {
    let mut league = merged.league.clone();
    merged.conflicts.iter().for_each(|conflict| league.overrule(conflict, day(TODAY)).unwrap());
    league.stamp_changes(&merged.league, device);
    league
}

/// What a device has done, as its link brings it to another copy.
fn sent(copy: &League, number: u32) -> (usize, crate::sync::changes::ChangeSet) {
    let payload = link::of_changes(&copy.changes(|stamp| stamp.device == number), day(TODAY)).unwrap();
    let Ok(Link::Changes(changes)) = link::open(&payload) else { panic!("{payload} holds no changes") };
    (payload.len(), changes)
}

#[test]
fn a_game_entered_on_both_is_queried_and_counts_once_but_a_rematch_on_one_is_kept() {
    let here = recording(1, &[win("Di", "Ann")]);
    let there = recording(2, &[win("Di", "Ann"), win("Di", "Ann")]);
    let both = merged(&here, &there);
    assert_eq!(both.league.words()[2..], ["Di beat Ann", "Di beat Ann"]);
    assert_eq!(both.league.players.len(), 4);
    assert_eq!(
        messages(&both),
        ["Entered in both copies: 1 Jun 2024, Di beat Ann. Chosen: One game, counted once. Not chosen: Two games."]
    );
    let all = overruled(&both, &mut device(3));
    for copy in [&here, &there, &both.league] {
        let again = merged(&all, copy);
        assert_eq!((again.league.log.len(), messages(&again)), (5, vec![]));
    }
}

#[test]
fn a_game_that_was_counted_once_comes_back_if_corrected_and_stays_away_if_the_other_is_deleted() {
    let here = recording(1, &[win("Cy", "Ann")]);
    let there = recording(2, &[win("Cy", "Ann")]);
    let once = merged(&here, &there).league;
    let corrected = there.edited(&mut device(3), |league| league.correct(league.log[2].id, win("Cy", "Di")));
    assert_eq!(merged(&once, &corrected).league.words()[2..], ["Cy beat Ann", "Cy beat Di"]);
    let deleted = once.edited(&mut device(4), |league| league.delete(league.log[2].id));
    assert_eq!(merged(&deleted, &there).league.log.len(), 2);
}

#[test]
fn of_a_game_entered_on_both_the_one_with_a_score_is_kept() {
    let mut scored = win("Cy", "Ann");
    scored.entry.score = Score(vec![vec![11.0, 7.0]]);
    let both = merged(&recording(1, &[win("Cy", "Ann")]), &recording(2, &[scored]));
    assert_eq!(both.league.words()[2..], ["Cy beat Ann 11–7"]);
}

#[test]
fn two_corrections_are_both_shown_and_either_can_be_chosen() {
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
    assert_eq!(merged(&overruled(&both, &mut device(3)), &there).league.words()[0], "Ann tied with Bo");

    let both = merged(&here, &on(2, |league| league.delete(league.log[0].id)));
    assert_eq!(both.league.words(), ["Bo beat Cy"]);
    assert!(messages(&both)[0].starts_with("Deleted in one copy, and corrected in the other: 1 May 2024, Ann tied"));
    assert_eq!(overruled(&both, &mut device(3)).words(), ["Ann tied with Bo", "Bo beat Cy"]);
}

#[test]
fn names_and_settings_conflict_in_the_same_way() {
    let edit = |number, league_name: &str, ann: &str, days| {
        let ranking = Ranking { idle_days: Some(days), least_games: None };
        on(number, |league| {
            league.set_name(league_name).and(league.rename("Ann", ann)).and(league.set_ranking(ranking))
        })
    };
    let here = edit(1, "Guild", "Anna", 30);
    let there = edit(2, "Circle", "Annie", 90);
    let both = merged(&here, &there);
    assert_eq!(
        messages(&both),
        [
            "The league has two names. Chosen: “Circle”. Not chosen: “Guild”.",
            "The settings differ. Chosen: no rank after 90 idle days. Not chosen: no rank after 30 idle days.",
            "The copies differ about Annie. Chosen: Annie. Not chosen: Anna.",
        ]
    );
    assert_eq!(merged(&overruled(&both, &mut device(3)), &there).league.facts(), here.facts());
}

#[test]
fn contradictions_about_players_lose_no_game() {
    let met = recording(1, &[win("Cy", "Ann")]);
    let both = merged(&met, &on(2, |league| league.merge_named("Cy", "Ann")));
    assert_eq!(both.league.words(), ["Ann beat Bo", "Bo beat Ann", "Cy beat Ann"]);
    assert_eq!(messages(&both), ["One copy took Cy for Ann, but they have played together. They stay two."]);

    let both = merged(&on(1, |league| league.rename("Ann", "Di")), &on(2, |league| league.rename("Bo", "Di")));
    assert_eq!(both.league.words(), ["Di (2) beat Di", "Di beat Cy"]);

    let both = merged(&on(1, |league| league.rename("Ann", "Di")), &recording(2, &[win("Di", "Cy")]));
    assert_eq!((both.league.words().pop().unwrap(), both.league.players.len()), ("Di beat Cy".to_owned(), 3));
}

#[test]
fn version_1_copies_agree_about_what_they_share() {
    let copy = |log: &str| {
        let start = r#"{"format":"ladderbook","version":1,"id":"old","name":"Old","system":"zone","settings":{},"#;
        let games = log
            .split(' ')
            .map(|game| format!(r#"{{"date":"2024-05-01","seats":[[{},0,1],[{},1,2]]}}"#, &game[..1], &game[1..]));
        let players = r#""players":[{"name":"A"},{"name":"B"},{"name":"C"}]"#;
        backup::read(&format!(r#"{start}{players},"log":[{}]}}"#, games.collect::<Vec<_>>().join(","))).unwrap()
    };
    let mut games = merged(&copy("01 01 12"), &copy("01 01 20 01")).league.words();
    games.sort();
    assert_eq!(games, ["A beat B", "A beat B", "A beat B", "B beat C", "C beat A"]);
}

#[test]
fn another_league_or_bare_standings_are_refused() {
    let guild = League::new("guild".into(), "Guild".into(), rules("zone"));
    let refusal = two_games().merge(&guild).unwrap_err().to_string();
    assert_eq!(refusal, "“Guild” is a different league from “Club”, so the two cannot be merged.");
    assert_eq!(two_games().merge(&League { name: "Club".into(), ..guild }), Err(MergeError::Namesake("Club".into())));
    let payload = link::of_standings(&two_games(), day(TODAY), None).unwrap();
    let Ok(Link::Standings { league, .. }) = link::open(&payload) else { panic!() };
    assert_eq!(two_games().merge(&league), Err(MergeError::Standings("Club".into())));
}

#[test]
fn a_later_version_says_whether_it_only_adds() {
    let earlier = two_games();
    let device = &mut device(1);
    let later = earlier.edited(device, |league| league.record(win("Cy", "Di")).and(league.record(tie("Cy", "Di"))));
    assert_eq!(Difference::between(&earlier, &later).verdict(), "It only adds 2 games.");
    assert!(Difference::between(&later, &later).is_empty());
    let today = day(TODAY);
    assert!(later.is_later(today, &earlier, today) && !earlier.is_later(today, &later, today));
    let later = later.edited(device, |league| league.record(win("Bo", "Ann").on("2024-04-01")));
    assert_eq!(Difference::between(&earlier, &later).verdict(), "It only adds 3 games. One is backdated.");
    let later = later.edited(device, |league| {
        league.correct(league.log[0].id, tie("Ann", "Bo").on("2024-05-01"))?;
        league.delete(league.log[1].id).and(league.rename("Ann", "Anna"))
    });
    let difference = Difference::between(&earlier, &later);
    assert!(
        difference.verdict().starts_with("It changes old games: 3 games, 1 correction, 1 deletion and 1 other change.")
    );
    assert_eq!(
        [difference.corrected.lines, difference.deleted.lines, difference.other.lines].concat(),
        ["1 May 2024, Anna beat Bo → 1 May 2024, Anna tied with Bo", "2 May 2024, Bo beat Cy", "Ann → Anna"]
    );
}

#[test]
fn changes_need_what_they_build_on() {
    let keeper = recording(1, &[win("Cy", "Ann")]);
    let helper = keeper.edited(&mut device(2), |league| league.record(win("Cy", "Ann")));
    let (_, changes) = sent(&helper, 2);
    assert_eq!(merged(&keeper, &keeper.fill_in(&changes).unwrap()).league.words(), helper.words());
    assert_eq!(two_games().fill_in(&changes), Err(MergeError::Lacking("Club".into())));

    let keeper =
        on(1, |league| league.add_player(Player { rating: Some(1900.0), ..Player::new(name("Di")) }, day(TODAY)));
    let (_, changes) = sent(&keeper.edited(&mut device(2), |league| league.record(win("Di", "Ann"))), 2);
    assert_eq!(merged(&keeper, &keeper.fill_in(&changes).unwrap()).league.final_rating("Di"), 1905.0);
    assert_eq!(two_games().fill_in(&changes), Err(MergeError::Lacking("Club".into())));
}

#[test]
fn an_evening_of_thirty_games_makes_a_short_link() {
    let names = "Ann Whitfield,Bo Lindqvist,Cyril Okafor,Diana Petrova,Edward Hughes,Florence Marchetti,Gus Tanaka,\
                 Hannah Meyer,Ivan Kowalski,Josephine Adeyemi,Kit Fernandez,Lars Johansen";
    let (players, mut rng): (Vec<_>, _) = (names.split(',').map(|name| (name, 1500.0)).collect(), Rng::new(1));
    for system in ["zone", "ladder", "backgammon"] {
        let keeper = &mut device(0x5f3a_9c01);
        let start =
            League { id: "5f3a9c0177ab".into(), name: "Thursday Night Club".into(), ..club(rules(system), &players) };
        let mut play = |league: League, device: &mut Device| {
            let winner = rng.below(12);
            let step = 1 + rng.below(11);
            let game = game(MatchTerms::PLAIN, &[(players[winner].0, 1), (players[(winner + step) % 12].0, 2)]);
            league.edited(device, |league| league.record(game))
        };
        let shared = play(start, keeper);
        let helper = &mut device(0xe01d_77aa);
        let (length, changes) = sent(&(0..30).fold(shared, |league, _| play(league, helper)), 0xe01d_77aa);
        assert!(changes.league.log.len() >= 30 && length < 500, "{system}: {length}");
    }
}

/// One organiser's copy, with the steps that they can undo.
struct Phone {
    league: League,
    device: Device,
    undo: Vec<UndoPatch>,
}

impl Phone {
    fn three(start: &League) -> [Self; 3] {
        [1, 2, 3].map(|number| Self { league: start.clone(), device: device(number), undo: Vec::new() })
    }

    fn edit(&mut self, edit: impl FnOnce(&mut League) -> Result<(), ValidationError>) {
        let after = self.league.edited(&mut self.device, |league| edit(league).or(Ok(())));
        self.undo.push(UndoPatch::between(&self.league, &after));
        self.league = after;
    }

    fn undo(&mut self) {
        let before = self.league.clone();
        if let Some(patch) = self.undo.pop() {
            patch.apply(&mut self.league);
            self.league.stamp_changes(&before, &mut self.device);
        }
    }

    /// By a change link if that will do, and otherwise by the whole league.
    fn receive(&mut self, theirs: &League, from: u32, by_changes: bool) -> Result<MergeResult, MergeError> {
        let part = by_changes.then(|| self.league.fill_in(&sent(theirs, from).1).ok()).flatten();
        let merged = self.league.merge(part.as_ref().unwrap_or(theirs))?;
        self.league = merged.league.clone();
        self.undo = Vec::new();
        Ok(merged)
    }
}

/// Everyone hears from everyone, twice over.
fn exchange_all(phones: &mut [Phone; 3]) -> Result<(), MergeError> {
    for (to, from) in [(0, 1), (1, 2), (2, 0), (0, 2), (1, 0), (2, 1), (0, 2), (1, 0)] {
        phones[to].receive(&phones[from].league.clone(), 0, false)?;
    }
    Ok(())
}

fn games(league: &League) -> BTreeMap<Fingerprint, usize> {
    let mut counts = BTreeMap::new();
    league.log.iter().for_each(|entry| *counts.entry(league.fingerprint(entry)).or_default() += 1);
    counts
}

fn common_game(rng: &mut Rng) -> Draft {
    win(rng.pick(&["Ann", "Bo"]), rng.pick(&["Cy", "Newcomer"]))
}

proptest! {
    #![proptest_config(generate::config(150))]

    #[test]
    fn three_copies_end_as_one_league_whatever_is_edited_undone_and_exchanged(seed: u64) {
        let start = generate::league(seed);
        let mut rng = Rng::new(seed);
        let mut phones = Phone::three(&start);
        let mut entered = BTreeSet::<EntryId>::new();
        // Entries that a user has ever deleted or undone, or that a merge has said it counts once.
        let mut accounted = BTreeSet::<EntryId>::new();
        for _ in 0..40 {
            let one = rng.below(3);
            let other = rng.below(3);
            match rng.below(8) {
                0 => phones[one].undo(),
                1 | 2 => {
                    let theirs = phones[other].league.clone();
                    let phone = &mut phones[one];
                    let Ok(merged) = phone.receive(&theirs, other as u32 + 1, rng.one_in(2)) else { continue };
                    let mut answered = merged.league.clone();
                    if rng.one_in(3) && merged.conflicts.iter().all(|conflict| answered.overrule(conflict, day(TODAY)).is_ok()) {
                        answered.stamp_changes(&merged.league, &mut phone.device);
                        phone.league = answered;
                    }
                }
                _ => phones[one].edit(|league| edits::any(league, &mut rng)),
            }
            entered.extend(phones[one].league.log.iter().map(|entry| entry.id));
            accounted.extend(phones[one].league.deleted.keys());
        }
        let outcome = exchange_all(&mut phones);
        // Two copies that have moved to different systems may each have a game that the other's cannot rate.
        let systems: BTreeSet<_> = phones.iter().map(|phone| phone.league.rules.key()).collect();
        prop_assume!(outcome.is_ok() || systems.len() == 1);
        prop_assert_eq!(outcome, Ok(()));
        let all = &phones[0].league;
        prop_assert!(phones.iter().all(|phone| phone.league == *all));
        prop_assert_eq!(backup::read(&backup::write(all)), Ok(all.clone()));
        let kept: BTreeSet<EntryId> = all.log.iter().map(|entry| entry.id).collect();
        prop_assert_eq!(kept.len(), all.log.len());
        prop_assert!(kept.is_subset(&entered.iter().copied().chain(start.log.iter().map(|entry| entry.id)).collect()));
        for lost in entered.iter().filter(|id| !kept.contains(id) && !accounted.contains(id)) {
            // The last exchanges may only have counted it once, which leaves its revision as a correction does.
            prop_assert!(all.deleted[lost].generation.is_multiple_of(2));
        }
    }

    /// Real games are played one after another, and each is entered by one, two or all three of the organisers.
    #[test]
    fn every_game_that_was_played_counts_exactly_once(seed: u64) {
        let mut rng = Rng::new(seed);
        let mut phones = Phone::three(&two_games());
        let mut played = two_games();
        for number in 0..25 {
            let game = common_game(&mut rng).on(&day(TODAY).plus_days(number).to_string());
            let times = 1 + rng.below(2);
            let witnesses = 1 + rng.below(7);
            played = played.after(vec![game.clone(); times]);
            for phone in phones.iter_mut().zip(0..).filter(|(_, bit)| witnesses >> bit & 1 == 1).map(|(phone, _)| phone) {
                if rng.one_in(4) {
                    phone.edit(|league| league.record(game.clone()));
                    phone.undo();
                }
                (0..times).for_each(|_| phone.edit(|league| league.record(game.clone())));
            }
            for _ in 0..rng.below(3) {
                let to = rng.below(3);
                let from = rng.below(3);
                phones[to].receive(&phones[from].league.clone(), from as u32 + 1, rng.one_in(2)).unwrap();
            }
        }
        exchange_all(&mut phones).unwrap();
        prop_assert!(phones.iter().all(|phone| phone.league == phones[0].league));
        prop_assert_eq!(games(&phones[0].league), games(&played));
    }

    #[test]
    fn any_order_and_grouping_gives_one_league(seed: u64) {
        let start = generate::league_under(rules("zone"), 10, &mut Rng::new(seed));
        let mut rng = Rng::new(seed);
        let mut phones = Phone::three(&start);
        for _ in 0..24 {
            let phone = &mut phones[rng.below(3)];
            match rng.below(6) {
                0 => phone.undo(),
                1 | 2 => phone.edit(|league| league.record(common_game(&mut rng))),
                _ => phone.edit(|league| edits::of_games(league, &mut rng)),
            }
        }
        let [a, b, c] = phones.map(|phone| phone.league);
        let all = |[one, other, last]: [&League; 3]| merged(&merged(one, other).league, last).league;
        prop_assert_eq!(all([&a, &b, &c]), all([&b, &c, &a]));
        prop_assert_eq!(all([&a, &b, &c]), all([&c, &a, &b]));
    }

    #[test]
    fn merging_again_changes_nothing_however_the_players_were_renamed_or_merged(seed: u64) {
        let start = generate::league_under(rules("zone"), 10, &mut Rng::new(seed));
        let mut rng = Rng::new(seed);
        let mut phones = Phone::three(&start);
        for _ in 0..24 {
            let edit = |league: &mut League, rng: &mut Rng| match league.players.get(rng.below(12)).cloned() {
                Some(one) if rng.one_in(3) => league.merge_players(one.id, league.players[0].id, one.id),
                Some(one) if rng.one_in(3) => league.rename(one.name.text(), rng.pick(&["Member", "Guest"])),
                _ => edits::of_games(league, rng),
            };
            phones[rng.below(3)].edit(|league| edit(league, &mut rng));
        }
        let all = merged(&merged(&phones[0].league, &phones[1].league).league, &phones[2].league).league;
        for phone in &phones {
            prop_assert_eq!(&all.merge(&phone.league).unwrap().league, &all);
        }
    }

    #[test]
    fn a_change_link_does_what_the_whole_copy_would(seed: u64) {
        let start = edits::with_history(seed);
        let mut rng = Rng::new(seed);
        let [mut mine, mut theirs] = [7, 8].map(|number| Phone { league: start.clone(), device: device(number), undo: Vec::new() });
        for _ in 0..8 {
            mine.edit(|league| edits::of_games(league, &mut rng));
            theirs.edit(|league| edits::of_games(league, &mut rng));
        }
        let part = mine.league.fill_in(&sent(&theirs.league, 8).1).unwrap();
        let [by_part, by_whole] = [&part, &theirs.league].map(|copy| mine.league.merge(copy).unwrap().league);
        prop_assert!(Difference::between(&by_part, &by_whole).is_empty());
        prop_assert_eq!((by_part.words(), by_part.deleted), (by_whole.words(), by_whole.deleted));
    }
}
