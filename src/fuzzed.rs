//! What the fuzz targets in `tests/fuzz/` do with their bytes. It is compiled into the crate, to reach past the API.
//! Whatever a reader accepts must be sound, must replay, and must survive being saved and shared.

use crate::analysis::career::History;
use crate::analysis::timeline::Timeline;
use crate::formats::link::{self, Link, columns, envelope};
use crate::formats::post::{Corrections, PostFormat, StandingsReport};
use crate::formats::thread::Thread;
use crate::formats::{backup, export};
use crate::import::unattended;
use crate::import::unattended::Answers;
use crate::league::{League, describe};
use crate::model::day::Day;
use crate::model::id::Stamp;
use crate::model::player::PlayerIndex;
use crate::sync::Merge;
use crate::sync::changes::{ChangeSet, ChangeSource};
use crate::sync::difference::Difference;
use crate::sync::revisions::Device;
use crate::systems::Rules;

/// Showing a league is quadratic here, since every game's arithmetic replays those before it.
const LARGEST_SHOWN: usize = 200;

pub fn backup(bytes: &[u8]) {
    if let Ok(league) = backup::read(&String::from_utf8_lossy(bytes)) {
        assert_eq!(backup::read(&backup::write(&league)).as_ref(), Ok(&league));
        exercise(&league);
    }
}

pub fn table(bytes: &[u8]) {
    let answers = Answers { day_first: Some(true), year: Some(2024), owner: Some("Ann"), ..Answers::default() };
    for rules in Rules::all() {
        if let Ok((league, _)) = unattended::read_bytes(bytes, rules, &answers, today()) {
            assert_eq!(backup::read(&backup::write(&league)).as_ref(), Ok(&league));
            exercise(&league);
        }
    }
}

/// The first byte chooses the layer that the rest goes to, since no fuzzer guesses a checksum or a deflate stream.
pub fn link(bytes: &[u8]) {
    let Some((&choice, rest)) = bytes.split_first() else { return };
    let kind = ['L', 'C', 'S', 'R'][usize::from(choice / 4 % 4)];
    let league = usize::from(choice / 16 % 4);
    let pasted = match choice % 4 {
        0 => String::from_utf8_lossy(rest).into_owned(),
        1 => envelope::seal(kind, rest),
        _ => envelope::seal(kind, &edited(plain_columns(league, kind), rest)),
    };
    match link::payload_in(&pasted).and_then(|payload| link::open(&payload)) {
        Ok(Link::League { league, .. } | Link::Standings { league, .. }) => exercise(&league),
        Ok(Link::Result { league_id, league_name, rules, draft }) => {
            let mut league = League::new(league_id, league_name, rules);
            league.effect(&draft);
            league.record(draft).unwrap();
            exercise(&league);
        }
        Ok(Link::Changes(changes)) => {
            let mine = fixture(league);
            if let Ok(merged) = Merge::of_changes(&mine, &changes).and_then(|merge| merge.automatic()) {
                Difference::between(&mine, &merged.league);
                exercise(&merged.league);
            }
        }
        Err(_) => {}
    }
    if choice % 4 == 0 {
        let league = fixture(league);
        league.review(&Thread::read(&pasted).findings(&league, today()).reports, today());
    }
}

fn fixture(league: usize) -> League {
    let leagues = [
        include_str!("../tests/fixtures/v1/jdpr.json"),
        include_str!("../tests/fixtures/v1/ladder.json"),
        include_str!("../tests/fixtures/v1/zone.json"),
        include_str!("../tests/fixtures/v1/backgammon.json"),
    ];
    backup::read(leagues[league]).unwrap()
}

/// A new game, a correction and a deletion.
fn changes_to(before: &League) -> ChangeSet {
    let mut after = before.clone();
    let device = &mut Device(Stamp { device: 7, count: 0 });
    let game = before.draft_of(0).unwrap();
    after.record(game.clone()).and(after.correct(before.log[1].id, game)).and(after.delete(before.log[0].id)).unwrap();
    after.stamp_new_entries(before, device);
    after.stamp_changes(before, device);
    ChangeSource::of(&after).changes(&|_| true)
}

/// The columns of a sound link, inflated, by key.
fn plain_columns(league: usize, kind: char) -> Vec<Vec<u8>> {
    let league = fixture(league);
    let payload = match kind {
        'L' => link::of_league(&league, today()).unwrap(),
        'C' => link::of_changes(&changes_to(&league), today()).unwrap(),
        'S' => link::of_standings(&league, today(), None).unwrap(),
        _ => link::of_result(&league, &league.draft_of(0).unwrap()),
    };
    columns::ColumnReader::unpack(&envelope::open(&payload).unwrap().1).unwrap().into_columns()
}

/// Applies edits of three bytes each (column and kind of edit, position, byte), and packs the columns uncompressed.
fn edited(mut plain: Vec<Vec<u8>>, edits: &[u8]) -> Vec<u8> {
    for &[target, position, byte] in edits.as_chunks().0 {
        let key = usize::from(target / 4) % plain.len();
        let column = &mut plain[key];
        let position = usize::from(position);
        column.resize(column.len().max(position + 1), 0);
        match target % 4 {
            0 => column.insert(position, byte),
            1 => drop(column.remove(position)),
            _ => column[position] = byte,
        }
    }
    let mut packed = Vec::new();
    for (key, column) in plain.iter().enumerate() {
        let size = column.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
        [key, size, size].into_iter().for_each(|value| columns::push_varint(&mut packed, value as u64));
        packed.extend_from_slice(&column[..size]);
    }
    packed
}

fn exercise(league: &League) {
    assert_eq!(league.check(), Ok(()));
    assert!(Merge::of_copies(league, league).and_then(|merge| merge.automatic()).is_ok());
    let date = league.last_day().unwrap_or(today());
    let standings = league.standings(date);
    assert!(standings.records.iter().all(|record| record.rating.is_finite() && record.running_total.is_finite()));
    if league.log.len().max(league.players.len()) > LARGEST_SHOWN {
        return;
    }
    let history = History::of(league);
    for (index, entry) in league.log.iter().enumerate() {
        describe::entry(entry, &league.rules, &|player| league.name_of(player));
        history.working(league, index, index % entry.seats.len());
    }
    for (player, record) in PlayerIndex::enumerate(&standings.records) {
        league.rules.explainer().outlook(record, date);
        league.rivalries(player);
    }
    let report =
        StandingsReport::new(&Timeline::new(league.clone().into()), date, league.last_post, &Corrections::default());
    report.post(None, true).render(PostFormat::ALL[league.log.len() % PostFormat::ALL.len()]);
    export::log(league).csv();
    export::players(league).csv();
    assert_eq!(link::open(&link::of_league(league, date).unwrap()), Ok(Link::League { league: league.clone(), date }));
    link::open(&link::of_standings(league, date, None).unwrap()).unwrap();
    backup::read(&backup::write(league)).unwrap();
}

fn today() -> Day {
    Day::new(2024, 6, 1).unwrap()
}

/// Were this to fail, the link target would be fuzzing nothing but its own mistake.
#[test]
fn an_edit_gets_past_the_checksum_and_the_compression() {
    let first_letter_of_the_names = [4 * columns::LinkColumn::Names as u8 + 2, 0, b'E'];
    let payload = envelope::seal('L', &edited(plain_columns(2, 'L'), &first_letter_of_the_names));
    assert!(matches!(link::open(&payload), Ok(Link::League { league, .. }) if league.name_of(PlayerIndex(0)) == "Enn"));
}

#[test]
fn a_damaged_change_link_is_refused_or_merges_soundly() {
    let mut rng = crate::testing::generate::Rng::new(14);
    for league in 0..4 {
        let mine = fixture(league);
        let payload = link::of_changes(&changes_to(&fixture(league)), today()).unwrap();
        let Ok(Link::Changes(changes)) = link::open(&payload) else { panic!("{payload}") };
        assert_eq!(mine.with_changes(&changes).deleted.len(), 1);
        for position in 1..payload.len() {
            let other = if payload[position..].starts_with('0') { "1" } else { "0" };
            assert_eq!(link::open(&payload[..position]), Err(link::LinkError::CutShort));
            assert!(link::open(&[&payload[..position], other, &payload[position + 1..]].concat()).is_err());
        }
        for _ in 0..500 {
            link(&[16 * league + 6, rng.below(256), rng.below(12), rng.below(8)].map(|byte| byte as u8));
        }
    }
}

#[test]
fn a_last_post_that_counts_more_entries_than_a_log_can_hold_is_kept() {
    let saved =
        include_str!("../tests/fixtures/v1/jdpr.json").replace("\"postedEntries\":1", "\"postedEntries\":15555555");
    assert!(backup::write(&backup::read(&saved).unwrap()).contains("\"postedEntries\":15555555"));
    backup(saved.as_bytes());
}
