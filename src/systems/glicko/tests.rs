//! The worked values are from a separate implementation of the rule, and the last example is the paper's.

use super::formula::{Evidence, Strength};
use crate::formats::link::{self, Link};
use crate::league::{League, Player};
use crate::model::day::Day;
use crate::model::game::MatchTerms;
use crate::testing::club::*;

const FIRST_DAY: &str = "2023-01-01";
const YEAR_LATER: &str = "2024-01-01";

fn worked(games: usize) -> League {
    let all = [
        win("Ann", "Bo").on(FIRST_DAY),
        win("Bo + Cy", "Ann + Di").on(YEAR_LATER),
        game(MatchTerms::PLAIN, &[("Di", 1), ("Ann", 2), ("Bo", 2), ("Cy", 4)]).on(YEAR_LATER),
    ];
    club(rules("glicko"), &[]).after(all.into_iter().take(games))
}

/// Each player's rating, and then their deviation.
fn figures(league: &League, on: &str, players: &[&str]) -> Vec<f64> {
    let records = league.standings(day(on)).records;
    let of_player = |name: &&str| {
        let record = &records[league.find(name).unwrap()];
        [record.rating, league.system().deviation(record).unwrap()]
    };
    players.iter().flat_map(of_player).collect()
}

fn with_games(league: &mut League, player: &str, games: u32) {
    league.add_player(Player { games, ..Player::new(name(player)) }, day(FIRST_DAY)).unwrap();
}

#[test]
fn a_first_game_and_a_year_away() {
    let league = worked(1);
    assert_near(&figures(&league, FIRST_DAY, &["Ann", "Bo"]), &[1606.94, 217.78, 1393.06, 217.78], 0.005);
    assert_near(&figures(&league, YEAR_LATER, &["Ann"]), &[1606.94, 228.76], 0.005);
    assert_near(&figures(&league, "2100-01-01", &["Ann"]), &[1606.94, 250.0], 0.005);
    let chance = league.chance_in(&league.records_on(day(FIRST_DAY)), &win("Ann", "Bo").on(FIRST_DAY));
    assert_near(&[chance.unwrap()], &[0.7069], 0.00005);
}

#[test]
fn teams_and_places() {
    let everyone = ["Ann", "Bo", "Cy", "Di"];
    let doubles = [1533.78, 221.12, 1466.22, 221.12, 1587.09, 239.98, 1412.91, 239.98];
    assert_near(&figures(&worked(2), YEAR_LATER, &everyone), &doubles, 0.005);
    let placed = [1521.15, 188.41, 1478.85, 188.41, 1410.06, 200.39, 1589.94, 200.39];
    assert_near(&figures(&worked(3), YEAR_LATER, &everyone), &placed, 0.005);
}

#[test]
fn the_three_games_have_a_forecast_score() {
    let forecast = worked(3).forecast().unwrap();
    assert_near(&[forecast.losses.len() as f64, forecast.log_loss()], &[3.0, 0.86231], 0.000_005);
}

#[test]
fn the_papers_example() {
    let opponents = [(1400.0, 30.0_f64, 1.0), (1550.0, 100.0, 0.0), (1700.0, 300.0, 0.0)];
    let terms = opponents.map(|(rating, deviation, score)| {
        Evidence::of_game(1500.0, Strength { rating, variance: deviation.powi(2) }, score)
    });
    let evidence: Evidence = terms.into_iter().sum();
    let variance = evidence.variance_after(200.0 * 200.0);
    assert_near(&[1500.0 + evidence.change(variance), variance.sqrt()], &[1464.11, 151.40], 0.005);
}

#[test]
fn earlier_games_narrow_the_opening_deviation_down_to_the_floor() {
    let mut league = club(rules("glicko"), &[]);
    with_games(&mut league, "Ann", 20);
    with_games(&mut league, "Bo", 1000);
    assert_near(&figures(&league, TODAY, &["Ann", "Bo"]), &[1500.0, 74.19, 1500.0, 50.0], 0.005);
    assert_near(&figures(&league.after([tie("Ann", "Bo")]), TODAY, &["Bo"]), &[1500.0, 50.0], 1e-9);
}

/// Against ± 100, G is 0.95315. So 1 / v′ = 1 / 250² + q²G² / 4 gives ± 206.17, and v′qG / 2 is 116.61.
#[test]
fn a_guest_is_a_newcomer_unless_their_rating_is_stated() {
    let against = |guest: String| club(rules("glicko"), &[]).after([win("Ann", &guest), win("Bo", &guest)]);
    let stated = against(guest(1, Some(1500.0), Some(3)));
    assert_near(&figures(&stated, TODAY, &["Ann", "Bo"]), &[1616.61, 206.17, 1616.61, 206.17], 0.005);
    assert_near(&figures(&against(guest(1, None, Some(30))), TODAY, &["Bo"]), &[1606.94, 217.78], 0.005);
}

#[test]
fn an_incomplete_is_not_rated() {
    let league = club(rules("glicko"), &[]).after([incomplete("Ann", "Bo")]);
    assert_eq!((figures(&league, TODAY, &["Ann"]), league.final_record("Ann").games), (vec![1500.0, 250.0], 0));
}

#[test]
fn a_provisional_player_has_no_rank_unless_everyone_is_provisional() {
    let mut league = worked(1);
    assert_eq!(league.ranks_on(FIRST_DAY), "1 Ann, 2 Bo");
    with_games(&mut league, "Cy", 20);
    assert_eq!(league.ranks_on(FIRST_DAY), "1 Cy, - Ann, - Bo");
}

/// An even game against ± 100 adds q² × 0.95315² / 4 = 7.526 millionths to 1 / v. A newcomer has 16, and needs 82.64.
#[test]
fn a_newcomer_settles_in_nine_even_games() {
    let league = club(rules("glicko"), &[("Ann", 1500.0)]);
    assert_eq!(league.games_to_settle(&league.final_record("Ann")), Some(9));
}

#[test]
fn a_link_to_the_standings_alone_keeps_each_deviation() {
    let payload = link::of_standings(&worked(3), day(TODAY), None).unwrap();
    let Ok(Link::Standings { league, .. }) = link::open(&payload) else { panic!("not standings") };
    assert_near(&figures(&league, TODAY, &["Ann", "Di"]), &figures(&worked(3), TODAY, &["Ann", "Di"]), 1e-5);
    assert_eq!(league.standings(Day::LAST).order.len(), 4);
}

#[test]
fn the_working_shows_the_uncertainty_and_the_change() {
    let working = worked(1).last_working(0);
    assert_eq!(working[0], "Uncertainty before: ± 250");
    assert!(
        working[5].starts_with("Change: 217.78² × 0.0057565 × ") && working[5].ends_with("× (1 − 0.5) = +106.94"),
        "{working:?}"
    );
}
