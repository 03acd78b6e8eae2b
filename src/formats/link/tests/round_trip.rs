//! Links give back what was put in them.

use proptest::prelude::*;

use crate::analysis::standings::Status;
use crate::formats::link::{self, Link, LinkError};
use crate::league::{Cutoff, League};
use crate::model::day::Day;
use crate::model::game::{EntryKind, MatchTerms};
use crate::model::game_kind::GameKind;
use crate::model::limits;
use crate::model::player::PlayerIndex;
use crate::testing::dated::{club, day, join, win};
use crate::testing::edits;
use crate::testing::generate::{self, Rng};

/// Assembled from `docs/link-format.md` by a separate program, with no column deflated.
const FROM_THE_MANUAL: &str = "1L68-AB4euKusAgIBAmMx_0NsdWL_YmFja2dhbW1vbv_gXQEyAQcHQW5u_0Jv_wgBAQsKAQEEecd77221";

fn table(league: &League, date: Day) -> Vec<(String, Option<usize>, Status, i64, u32)> {
    let standings = league.standings(date);
    let line = |&id: &PlayerIndex| {
        let position = standings.positions[id];
        let record = &standings.records[id];
        let millionths = (record.rating * 1e6).round() as i64;
        (league.name_of(id).to_owned(), position.rank, position.status, millionths, record.games)
    };
    standings.order.iter().map(line).filter(|line| line.2 < Status::OnlyUnrated).collect()
}

fn standings_through_a_link(league: &League, date: Day, top: Option<usize>) -> League {
    match link::open(&link::of_standings(league, date, top).unwrap()) {
        Ok(Link::Standings { league, date: dated, .. }) if dated == date && league.log.is_empty() => league,
        other => panic!("{other:?}"),
    }
}

proptest! {
    #![proptest_config(generate::config(300))]

    #[test]
    fn a_league_comes_back_exactly(seed: u64) {
        let league = edits::with_history(seed);
        let date = Rng::new(seed).day();
        let payload = link::of_league(&league, date).unwrap();
        prop_assert!(payload.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
        prop_assert!(payload.ends_with(|c: char| c.is_ascii_alphanumeric()));
        prop_assert_eq!(link::open(&payload), Ok(Link::League { league, date }));
    }

    #[test]
    fn standings_make_the_same_table(mut league in generate::leagues(), seed: u64) {
        // Play must not carry anyone past what a player may open with.
        for player in &mut league.players {
            player.rating = player.rating.map(|rating| rating.clamp(-5000.0, 5000.0));
            player.games = player.games.min(5000);
        }
        let date = Rng::new(seed).day();
        let whole = table(&league, date);
        prop_assert_eq!(&standings_through_a_link(&league, date, None).look, &league.look);
        prop_assert_eq!(&table(&standings_through_a_link(&league, date, None), date), &whole);
        prop_assert_eq!(table(&standings_through_a_link(&league, date, Some(3)), date), &whole[..whole.len().min(3)]);
    }

    #[test]
    fn a_result_comes_back_exactly(league in generate::leagues(), seed: u64, receipt in 1..=u32::MAX) {
        let mut rng = Rng::new(seed);
        let mut draft = generate::draft(&league.rules, rng.day(), &mut rng).finish(&league.rules).unwrap();
        draft.entry.id = crate::model::id::EntryId::Receipt(receipt);
        let opened = link::open(&link::of_result(&league, &draft));
        let League { id: league_id, name: league_name, rules, .. } = league;
        prop_assert_eq!(opened, Ok(Link::Result { league_id, league_name, rules, draft }));
    }
}

#[test]
fn the_layout_is_the_documented_one() {
    let mut league = club("backgammon");
    let mut game = win("2024-03-04", "Ann", "Bo");
    game.entry.kind = EntryKind::Match(MatchTerms { length: 5, ..MatchTerms::PLAIN });
    league.record(game).unwrap();
    assert_eq!(link::open(FROM_THE_MANUAL), Ok(Link::League { league, date: day("2024-03-10") }));
}

#[test]
fn hundreds_of_players_and_the_ends_of_the_calendar_come_back() {
    let mut league = club("zone");
    let mut rng = Rng::new(1);
    for number in 0..300 {
        join(&mut league, "1000-01-01", &format!("P{number}"), 1600.0);
    }
    for _ in 0..2000 {
        let winner = format!("P{}", 2 * rng.below(200));
        let loser = format!("P{}", 2 * rng.below(200) + 1);
        league.record(win(rng.pick(&["1000-01-01", "9999-12-31"]), &winner, &loser)).unwrap();
    }
    league.last_post = Some(Cutoff::end_of(Day::LAST));
    for date in [Day::FIRST, Day::LAST] {
        assert_eq!(
            link::open(&link::of_league(&league, date).unwrap()),
            Ok(Link::League { league: league.clone(), date })
        );
    }
}

#[test]
fn standings_keep_a_near_miss_apart_from_a_tie() {
    let mut league = club("jdpr");
    for name in ["Ann", "Bo", "Cy"] {
        join(&mut league, "2024-01-01", name, 1000.0);
    }
    league.players[2].rating = Some(1000.0 + 1e-9);
    let lines = table(&standings_through_a_link(&league, day("2024-01-02"), None), day("2024-01-02"));
    let ranks: Vec<_> = lines.iter().map(|line| (line.0.as_str(), line.1)).collect();
    assert_eq!(ranks, [("Cy", Some(1)), ("Ann", Some(2)), ("Bo", Some(2))]);
}

#[test]
fn standings_past_the_largest_opening_rating_still_open() {
    let mut league = club("ladder");
    join(&mut league, "2024-01-01", "Ann", limits::RATING);
    league.record(win("2024-01-02", "Ann", "Bo")).unwrap();
    assert_eq!(standings_through_a_link(&league, day("2024-01-03"), None).players[0].rating, Some(limits::RATING));
}

#[test]
fn a_payload_is_found_in_whatever_was_pasted() {
    let payload = FROM_THE_MANUAL;
    let (start, end) = payload.split_at(30);
    for pasted in [
        format!("  {payload}\n"),
        format!("https://example.org/ratings/#/s/{payload}"),
        format!("https://example.org/#/s/{payload}/player/Ann"),
        format!("(see https://example.org/#/s/{payload})."),
        format!("[b]100% of #/s/ome[/b]\n[url=https://example.org/#/s/{payload}]Open[/url]"),
        format!("> https://example.org/#/s/{start}\r\n> {end}\r\n> Regards"),
        format!("https://example.org/#/s/{}", payload.replace('_', "\\_")),
        format!("https://mail.example/?to=https%3A%2F%2Fexample.org%2F%23%2Fs%2F{}&x=1", payload.replace('-', "%2D")),
    ] {
        assert_eq!(link::payload_in(&pasted).as_deref(), Ok(payload), "{pasted}");
    }
}

#[test]
fn other_text_is_no_link() {
    for pasted in ["", "hello", "2024", "7Up", "https://example.org/#/jdpr?rating=1400", "%", "%e9%"] {
        assert_eq!(link::payload_in(pasted), Err(LinkError::NotALink), "{pasted}");
    }
    assert_eq!(link::payload_in("https://example.org/#/s/1L5"), Err(LinkError::CutShort));
    assert_eq!(link::payload_in("https://example.org/#/s/4L5-abc"), Err(LinkError::Newer));
}

#[test]
fn games_entered_on_one_device_cost_a_link_almost_nothing() {
    let device = &mut edits::device(u32::MAX);
    let games = (0..1000).map(|_| win("2024-03-04", "Ann", "Bo"));
    let imported = club("zone").after(games.clone());
    let entered = games.fold(club("zone"), |league, game| league.edited(device, |league| league.record(game)));
    let [imported, entered] = [imported, entered].map(|league| link::of_league(&league, Day::LAST).unwrap().len());
    assert!(entered < imported + 80, "{entered} against {imported}");
}

#[test]
fn a_link_that_no_browser_would_open_is_not_made() {
    let mut league = club("zone");
    let mut rng = Rng::new(1);
    for _ in 0..1300 {
        let mut game = win("2024-03-04", "Ann", "Bo");
        game.entry.note = (0..2000).map(|_| char::from(b'!' + rng.below(90) as u8)).collect();
        league.record(game).unwrap();
    }
    assert_eq!(link::of_league(&league, Day::LAST), Err(link::TooLong));
    assert!(link::of_standings(&league, Day::LAST, None).is_ok());
    // These notes would deflate to a short link, but one that unpacks past the limit.
    league.log[0].note = "x".repeat(2000);
    league.log = vec![league.log[0].clone(); 10_500];
    assert_eq!(link::of_league(&league, Day::LAST), Err(link::TooLong));
}

#[test]
fn giving_a_whole_log_its_kinds_costs_a_link_less_than_a_character_a_game() {
    let games = (0..1000).map(|days| win(&day("2020-01-01").plus_days(days).to_string(), "Ann", "Bo"));
    let before = club("zone").after(games);
    let after = before.edited(&mut edits::device(1), |league| {
        league.log.iter_mut().for_each(|entry| entry.game_kind = GameKind::parse("Catan").unwrap());
        Ok(())
    });
    let [short, long] = [&before, &after].map(|league| link::of_league(league, Day::LAST).unwrap());
    assert!(long.len() < short.len() + 1000, "{} against {}", long.len(), short.len());
    assert_eq!(link::open(&long), Ok(Link::League { league: after, date: Day::LAST }));
}
