//! A tournament inside its league: the organiser's edits, two phones, backups and links.

use crate::formats::backup;
use crate::formats::link::{self, Link};
use crate::league::League;
use crate::league::tournament::{Format, Presence};
use crate::model::error::{TournamentError, ValidationError};
use crate::model::id::RoundId;
use crate::pairing::tournament::{TieBreak, TournamentPlan};
use crate::sync::Answer;
use crate::testing::club::*;
use crate::testing::edits::device;
use crate::testing::tournaments::{next_round, plan};

/// P3 is the strongest, and the others are seeded by their numbers.
fn started(format: Format, entrants: usize, rounds: u32) -> League {
    club(rules("zone"), &[("P3", 1700.0)])
        .edited(&mut device(1), |league| league.start_tournament(&plan(format, entrants, rounds)))
}

impl League {
    fn last_round(&self) -> Vec<String> {
        let view = self.only_tournament();
        view.progress.rounds.last().unwrap().games.iter().map(|game| view.describe_game(game)).collect()
    }

    fn round(&self, number: u32) -> RoundId {
        RoundId { number, ..next_round(self) }
    }

    fn finish_round(&mut self) -> Result<(), ValidationError> {
        while self.play_next(&self.only_tournament(), 0).is_ok() {}
        Ok(())
    }

    fn exchange(&mut self, number: u32, pair: [&str; 2]) -> Result<(), ValidationError> {
        self.exchange_entrants(self.round(number), pair.map(|name| self.id_of(name)))
    }
}

#[test]
fn entrants_are_seeded_by_rating_and_can_be_reordered_until_the_first_result() {
    let mut league = started(Format::Swiss, 5, 3);
    assert_eq!(league.last_round(), ["P3 v P2", "P4 v P1", "P5 has a bye"]);
    let (id, pair) = (league.tournaments[0].id, ["P4", "P5"].map(|name| league.id_of(name)));
    league.swap_seeds(id, pair).unwrap();
    assert_eq!(league.last_round(), ["P3 v P2", "P5 v P1", "P4 has a bye"]);
    league.finish_round().unwrap();
    assert_eq!(league.swap_seeds(id, pair), Err(TournamentError::HasResult.into()));
}

#[test]
fn an_impossible_plan_is_refused_and_adds_nobody() {
    let mut league = club(rules("zone"), &[]);
    let twice = TournamentPlan {
        entrants: ["Ann", "Bo", "ann"].map(|text| vec![name(text)]).to_vec(),
        ..plan(Format::Swiss, 0, 1)
    };
    for (plan, refusal) in [
        (plan(Format::Swiss, 4, 4), TournamentError::TooManyRounds { rounds: 4, opponents: 3 }),
        (plan(Format::Swiss, 1, 1), TournamentError::TooFewEntrants(2)),
        (plan(Format::Swiss, 257, 1), TournamentError::TooManyEntrants),
        (plan(Format::Boards, 7, 1), TournamentError::WrongGames),
        (twice, TournamentError::EnteredTwice("Ann".to_owned())),
    ] {
        assert_eq!(league.start_tournament(&plan), Err(refusal.into()));
    }
    assert!(league.players.is_empty());
}

#[test]
fn only_a_game_that_is_recorded_for_its_round_counts_and_a_forfeit_moves_no_rating() {
    let league = started(Format::Swiss, 4, 2);
    let awaited =
        [win("P2", "P3"), win("P2", "P1")].map(|game| league.round_awaiting(&game).map(|(round, _)| round.number));
    assert_eq!(awaited, [Some(1), None]);
    let mut league = league.after([win("P2", "P3")]);
    let view = league.only_tournament();
    assert_eq!(view.logged_apart(&league, 1, &view.progress.rounds[0].games[0]), Some(0));
    assert_eq!(league.last_round(), ["P3 v P2", "P4 v P1"]);
    league.count_in_round(league.round(1), league.log[0].id).unwrap();
    league.record_in_round(league.round(1), win("P1", "P4").unrated_for("forfeit")).unwrap();
    assert_eq!(league.last_round(), ["P3 0–1 P2", "P4 0–1 P1, by forfeit"]);
    assert_eq!(league.final_rating("P1"), 1600.0);
    assert_eq!(league.record_in_round(league.round(1), win("P3", "P2")), Err(TournamentError::Misfit.into()));
}

#[test]
fn correcting_an_earlier_round_keeps_the_later_games() {
    let mut league = started(Format::Swiss, 4, 2);
    league
        .finish_round()
        .and_then(|()| league.pair_round(next_round(&league)))
        .and_then(|()| league.finish_round())
        .unwrap();
    let second_round = league.last_round();
    league.correct(league.log[0].id, tie("P2", "P3")).unwrap();
    let view = league.only_tournament();
    assert_eq!((league.last_round(), view.results().len()), (second_round, 4));
    assert_eq!(view.describe_game(&view.progress.rounds[0].games[0]), "P3 ½–½ P2");
}

#[test]
fn a_pairing_by_hand_cannot_make_a_rematch_or_undo_a_result() {
    let mut league = started(Format::Swiss, 5, 3);
    league.exchange(1, ["P1", "P5"]).unwrap();
    assert_eq!(league.last_round(), ["P3 v P2", "P4 v P5", "P1 has a bye"]);
    league.finish_round().unwrap();
    assert_eq!(league.exchange(1, ["P2", "P5"]), Err(TournamentError::HasResult.into()));
    league.pair_round(next_round(&league)).unwrap();
    let view = league.only_tournament();
    let games = &view.progress.rounds[1].games;
    let resting = view.names[games[2].sides[0]][0].clone();
    assert_eq!(league.exchange(2, ["P1", &resting]), Err(TournamentError::SecondBye("P1".to_owned()).into()));
    let opponent = games.iter().find(|game| game.sides.contains(&0)).and_then(|game| game.opponent_of(0)).unwrap();
    let refusal = league.exchange(2, ["P2", &view.names[opponent][0]]).unwrap_err();
    assert!(matches!(refusal, ValidationError::Tournament(TournamentError::Rematch(..))), "{refusal}");
}

#[test]
fn a_withdrawal_forfeits_the_open_game_and_a_latecomer_can_play_the_bye() {
    let mut league = started(Format::Swiss, 5, 3);
    let id = league.tournaments[0].id;
    league.set_presence(id, league.id_of("P2"), Presence::Withdrawn).unwrap();
    league.enter_late(id, &[name("Zed")], day(TODAY)).unwrap();
    league.pair_with_bye(league.round(1), ["P5", "Zed"].map(|name| league.id_of(name))).unwrap();
    assert_eq!(league.last_round(), ["P3 1–0 P2, by forfeit", "P4 v P1", "P5 v Zed"]);
    assert_eq!(league.only_tournament().next_for(5), "You play P5 at table 3, with Black.");
    assert_eq!(league.remove_player(league.id_of("Zed")), Err(TournamentError::PlayerEntered("Zed".to_owned()).into()));
}

#[test]
fn a_late_entry_to_a_knockout_takes_a_bye_unless_that_seed_has_played_on() {
    let mut league = started(Format::Knockout { has_third_place: false }, 6, 0);
    let id = league.tournaments[0].id;
    league.finish_round().unwrap();
    assert_eq!(league.enter_late(id, &[name("Zed")], day(TODAY)), Err(TournamentError::HasResult.into()));
    assert_eq!(league.find("Zed"), None);
}

#[test]
fn teams_are_entrants_and_each_of_their_players_has_the_title() {
    let mut league = club(rules("zone"), &[]);
    let entrants = vec![vec![name("Ann"), name("Bo")], vec![name("Cy"), name("Di")]];
    league
        .start_tournament(&TournamentPlan { entrants, ..plan(Format::Knockout { has_third_place: false }, 0, 0) })
        .unwrap();
    league.record_in_round(league.round(1), win("Di + Cy", "Ann + Bo")).unwrap();
    assert_eq!(league.only_tournament().status(), "Won by Cy + Di");
    assert_eq!(["Ann", "Cy", "Di"].map(|name| league.tournament_titles(league.find(name).unwrap()).len()), [0, 1, 1]);
}

#[test]
fn an_entrant_outlasts_a_rename_a_merge_and_the_deletion_of_their_only_game() {
    let mut league = club(rules("zone"), &[("Pat", 1500.0)]).after([win("P1", "P2")]);
    league.start_tournament(&plan(Format::Swiss, 2, 1)).unwrap();
    league.delete(league.log[0].id).and_then(|()| league.rename("P1", "Ann")).unwrap();
    league.merge_named("P2", "Pat").unwrap();
    assert_eq!(league.last_round(), ["Ann v Pat"]);
}

#[test]
fn two_phones_take_results_in_one_round_and_pair_the_next_alike() {
    let league = started(Format::Swiss, 4, 2);
    let mine = league.edited(&mut device(2), |league| league.record_in_round(league.round(1), win("P3", "P2")));
    let theirs = league.edited(&mut device(3), |league| league.record_in_round(league.round(1), win("P1", "P4")));
    let both = mine.merge(&theirs).unwrap().league;
    assert_eq!(both.last_round(), ["P3 1–0 P2", "P4 0–1 P1"]);
    let [mine, theirs] =
        [4, 5].map(|number| both.edited(&mut device(number), |league| league.pair_round(league.round(2))));
    assert_eq!(mine.merge(&theirs).unwrap().conflicts, []);

    let theirs = theirs.edited(&mut device(6), |league| league.exchange(2, ["P1", "P3"]));
    let conflicts = mine.merge(&theirs).unwrap().conflicts;
    assert_eq!(
        Vec::from_iter(conflicts.iter().map(|it| it.about.split_inclusive('.').next())),
        [Some("The copies have paired round 2 of Open differently.")]
    );
    assert_eq!(
        [Answer::Yours, Answer::Theirs].map(|it| conflicts[0].option(it).unwrap().text.as_str()),
        ["P1 v P3", "P3 v P1"]
    );
}

#[test]
fn a_deleted_tournament_stays_deleted_keeps_its_games_and_can_be_brought_back() {
    let backup = started(Format::Swiss, 4, 2).edited(&mut device(2), League::finish_round);
    let deleted = backup.edited(&mut device(3), |league| league.delete_tournament(league.tournaments[0].id));
    let merged = backup.merge(&deleted).unwrap();
    assert_eq!((merged.league.tournaments.len(), merged.league.log.len(), merged.conflicts.len()), (0, 2, 0));
    let restored = deleted.with_restored(&backup, &deleted.missing_from(&backup)).unwrap();
    assert_eq!(restored.last_round(), backup.last_round());
}

#[test]
fn a_tournament_travels_in_a_backup_and_in_a_members_link() {
    let league = started(Format::Swiss, 5, 3).edited(&mut device(2), League::finish_round);
    assert_eq!(backup::read(&backup::write(&league)).unwrap(), league);
    let payload = link::of_league(&league.for_members(), day(TODAY)).unwrap();
    assert_eq!(link::open(&payload).unwrap(), Link::League { league, date: day(TODAY) });
}

/// P3 and P4 win, and P5 has the bye.
#[test]
fn a_tie_break_shows_each_term_and_the_crosstable_each_game() {
    let league = started(Format::Swiss, 5, 3).edited(&mut device(2), League::finish_round);
    let view = league.only_tournament();
    let [bye, winner] = [&view.standings[0], &view.standings[1]];
    assert_eq!(
        view.working(bye, TieBreak::Buchholz),
        [("Round 1: a bye, so their own points".to_owned(), "1".to_owned())]
    );
    assert_eq!(view.working(winner, TieBreak::SonnebornBerger), [("Round 1: P2".to_owned(), "0 × 1 = 0".to_owned())]);
    assert_eq!([view.cross_cells(bye), view.cross_cells(winner)], [["bye"], ["+5w"]]);
}
