//! A link that is cut short, altered, newer or too large says which, and never panics.

use proptest::prelude::*;

use crate::formats::link::columns::{ColumnWriter, LinkColumn, push_varint};
use crate::formats::link::{self, Link, LinkError, envelope};
use crate::league::League;
use crate::model::day::Day;
use crate::model::error::ValidationError;
use crate::model::player::PlayerIndex;
use crate::testing::dated::{club, day, win};
use crate::testing::generate::{self, Rng};

fn small_payload() -> String {
    let mut league = club("ladder");
    league.record(win("2024-03-04", "Ann", "Bo")).unwrap();
    link::of_league(&league, day("2024-03-10")).unwrap()
}

/// The start of a Diplomacy league that declares these counts.
fn declaring(players: u32, entries: u32, seats: u32) -> ColumnWriter {
    let mut out = ColumnWriter::new(day("2024-03-10"));
    [players, entries, seats].into_iter().for_each(|count| out.unsigned(LinkColumn::Head, count));
    ["c1", "Club", "jdpr"].into_iter().for_each(|text| out.text(LinkColumn::Head, text));
    out
}

fn open_bytes(bytes: &[u8]) -> Result<Link, LinkError> {
    link::open(&envelope::seal('L', bytes))
}

/// A column as the link's directory lists it.
fn column(key: u64, size: usize, stored: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    [key, size as u64, stored.len() as u64].into_iter().for_each(|value| push_varint(&mut bytes, value));
    [&bytes, stored].concat()
}

#[test]
fn every_cut_is_called_cut_short() {
    let payload = small_payload();
    for length in 0..payload.len() {
        assert_eq!(link::open(&payload[..length]), Err(LinkError::CutShort), "{length}");
    }
    let elided = format!("{}…{}", &payload[..30], &payload[payload.len() - 10..]);
    assert_eq!(link::open(&elided), Err(LinkError::CutShort));
}

#[test]
fn every_changed_character_after_the_version_is_called_altered() {
    let payload = small_payload();
    assert_eq!(link::open(&format!("1{}", &payload[1..])), Err(LinkError::Altered));
    for position in 1..payload.len() {
        for other in ["0", "9", "S", "a"] {
            let mut changed = payload.clone();
            changed.replace_range(position..=position, other);
            if changed != payload {
                assert_eq!(link::open(&changed), Err(LinkError::Altered), "{changed}");
            }
        }
    }
    assert_eq!(link::open(&format!("{payload}x")), Err(LinkError::Altered));
}

#[test]
fn punctuation_after_a_link_is_no_damage() {
    assert!(link::open(&format!("{}).", small_payload())).is_ok());
}

#[test]
fn a_later_version_kind_or_column_is_called_newer() {
    let empty = declaring(0, 0, 0).pack();
    assert!(open_bytes(&empty).is_ok());
    assert_eq!(link::open(&format!("4{}", &small_payload()[1..])), Err(LinkError::Newer));
    assert_eq!(link::open("10Zanything"), Err(LinkError::Newer));
    assert_eq!(link::open(&envelope::seal('T', &empty)), Err(LinkError::Newer));
    assert_eq!(open_bytes(&[empty, column(99, 1, &[1])].concat()), Err(LinkError::Newer));
}

#[test]
fn counts_past_the_limits_are_refused_by_name() {
    let mut crowded = declaring(0, 1, 101);
    crowded.unsigned(LinkColumn::SeatCounts, 101 ^ 2);
    for (out, limit) in [
        (declaring(1_000_001, 0, 0), "1,000,000 players"),
        (declaring(0, 200_001, 0), "200,000 games"),
        (declaring(0, 200_000, u32::MAX), "5,000,000 seats"),
        (crowded, "100 seats in a game"),
    ] {
        let message = open_bytes(&out.pack()).unwrap_err().to_string();
        assert!(message.ends_with(&format!("limit of {limit}.")), "{message}");
    }
}

#[test]
fn a_link_that_is_slow_to_open_says_how_large_it_is_before_it_is_read() {
    // Nothing follows the counts, so reading on would call the link altered.
    let payload = envelope::seal('L', &declaring(100, 50_000, 5_000_000).pack());
    let message = link::open(&payload).unwrap_err().to_string();
    assert!(message.contains("holds 100 players and 50,000 games, with 5,000,000 seats in all"), "{message}");
    assert_eq!(link::open_at_any_size(&payload), Err(LinkError::Altered));
}

#[test]
fn sizes_past_the_limit_are_refused_before_anything_is_inflated() {
    // Neither column is a deflate stream, so inflating the first would give another error.
    let bomb = [column(0, 11 << 20, &[0xff]), column(1, 10 << 20, &[0xff])].concat();
    assert!(open_bytes(&bomb).unwrap_err().to_string().ends_with("limit of 20 MB."));
}

#[test]
fn a_column_must_inflate_to_its_declared_size() {
    let zeros = miniz_oxide::deflate::compress_to_vec(&[0; 1000], 9);
    let with_receipts = |size: usize| {
        let mut league = club("zone");
        (0..1000).for_each(|_| league.record(win("2024-03-04", "Ann", "Bo")).unwrap());
        let (_, bytes) = envelope::open(&link::of_league(&league, Day::LAST).unwrap()).unwrap();
        open_bytes(&[bytes, column(LinkColumn::Receipts as u64, size, &zeros)].concat()).err()
    };
    assert_eq!([999, 1000, 1001].map(with_receipts), [Some(LinkError::Altered), None, Some(LinkError::Altered)]);
}

#[test]
fn players_beyond_the_declared_count_are_not_dropped_silently() {
    let mut out = declaring(1, 0, 0);
    out.text(LinkColumn::Names, "Ann");
    out.text(LinkColumn::Names, "Bo");
    assert_eq!(open_bytes(&out.pack()), Err(LinkError::Altered));
}

#[test]
fn a_well_formed_link_still_has_to_obey_the_rules() {
    let mut league = club("zone");
    league.record(win("2024-03-04", "Ann", "Bo")).unwrap();
    league.log[0].seats[1].player = PlayerIndex(0);
    let Err(LinkError::Refused(found)) = link::open(&link::of_league(&league, Day::LAST).unwrap()) else {
        panic!("opened")
    };
    assert_eq!(found.refusal, ValidationError::OnBothSides { name: "Ann".to_owned(), side: 1 });
}

fn damage(bytes: &mut Vec<u8>, rng: &mut Rng) {
    let position = rng.below(bytes.len());
    match rng.below(5) {
        0 => drop(bytes.remove(position)),
        1 => bytes.insert(position, rng.below(256) as u8),
        2 => bytes[position] = rng.pick(&[0, 1, 3, 0x7f, 0x80, 0xff]),
        _ => bytes[position] ^= 1 << rng.below(8),
    }
}

fn has_finite_ratings(league: &League) -> bool {
    league.standings(Day::LAST).records.iter().all(|record| record.rating.is_finite())
}

proptest! {
    #![proptest_config(generate::config(300))]

    #[test]
    fn damaged_text_gives_the_whole_league_or_nothing(league in generate::leagues(), seed: u64) {
        let payload = link::of_league(&league, Day::LAST).unwrap();
        let mut rng = Rng::new(seed);
        for _ in 0..20 {
            let mut bytes = payload.clone().into_bytes();
            damage(&mut bytes, &mut rng);
            let text = String::from_utf8_lossy(&bytes);
            for opened in [link::open(&text), link::payload_in(&text).and_then(|found| link::open(&found))].iter().flatten() {
                prop_assert_eq!(opened, &Link::League { league: league.clone(), date: Day::LAST });
            }
        }
    }

    /// Short logs, because their columns are not deflated and so damage reaches the fields.
    #[test]
    fn damage_under_a_repaired_checksum_gives_a_sound_league_or_nothing(seed: u64) {
        let mut rng = Rng::new(seed);
        let league = generate::league_under(generate::rules(&mut rng), 1 + rng.below(4), &mut rng);
        let (_, intact) = envelope::open(&link::of_league(&league, rng.day()).unwrap()).unwrap();
        for _ in 0..100 {
            let mut bytes = intact.clone();
            (0..=rng.below(3)).for_each(|_| damage(&mut bytes, &mut rng));
            if let Ok(Link::League { league, date }) = open_bytes(&bytes) {
                prop_assert!(has_finite_ratings(&league));
                prop_assert_eq!(link::open(&link::of_league(&league, date).unwrap()), Ok(Link::League { league, date }));
            }
        }
    }
}

#[test]
fn a_kind_that_is_blank_or_was_never_listed_is_an_alteration() {
    let (_, game) = envelope::open(&small_payload()).unwrap();
    let with_kinds = |bytes: &[u8]| open_bytes(&[game.clone(), column(33, bytes.len(), bytes)].concat());
    let Ok(Link::League { league, .. }) = with_kinds(b"\x01Go\xff") else { panic!("not a league") };
    assert_eq!(league.kind_of_each(), ["Go"]);
    assert_eq!(with_kinds(b"\x01 \xff"), Err(LinkError::Altered));
    assert_eq!(with_kinds(b"\x02"), Err(LinkError::Altered));
}
