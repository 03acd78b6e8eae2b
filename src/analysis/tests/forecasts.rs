use std::cmp::Ordering;

use crate::analysis::chances::Simulation;
use crate::analysis::forecast::{Difference, compare};
use crate::analysis::tuning::Tuning;
use crate::league::League;
use crate::league::season::Season;
use crate::league::tournament::Format;
use crate::model::game::{MatchTerms, Press};
use crate::systems::Rules;
use crate::systems::settings::Value;
use crate::systems::zone::Room;
use crate::testing::club::*;
use crate::testing::tournaments::plan;

fn loss(league: &League) -> f64 {
    league.forecast().unwrap().log_loss()
}

/// 400 points ahead, Elo expects 10 / 11. A tie, an unrated game and an incomplete are not judged.
#[test]
fn only_completed_rated_games_with_a_loser_are_judged() {
    let unjudged = [win("Cy", "Di").unrated_for(""), tie("Cy", "Di"), incomplete("Cy", "Di")];
    let league = club(rules("zone"), &[("Ann", 2000.0)]).after(unjudged).after([win("Bo", "Ann")]);
    let forecast = league.forecast().unwrap();
    assert_near(&forecast.losses, &[11_f64.ln()], 1e-12);
    assert_near(&forecast.typical_group().unwrap().forecast_and_outcome(), &[10.0 / 11.0, 0.0], 1e-12);
}

#[test]
fn each_system_is_judged_by_its_own_chances() {
    // 1 / (1 + 10^(−1000 × √4 / 2000)) is 10 / 11.
    let backgammon = club(rules("backgammon"), &[("Ann", 2500.0)])
        .after([win("Ann", "Bo").under(MatchTerms { length: 4, ..MatchTerms::PLAIN })]);
    let duel = || diplomacy("Duel", Press::None, &[(true, &[("Ann", 1.0)]), (false, &[("Bo", 1.0)])]);
    // JDPR's strengths are e^(rating / 500), and Ghost Rating's are the ratings themselves where no centres are known.
    let jdpr = club(rules("jdpr"), &[("Ann", 1500.0)]).after([duel()]);
    let ghost = club(rules("ghost"), &[("Ann", 300.0)]).after([duel()]);
    let expected = [1.1, 1.0 + (-1_f64).exp(), 4.0 / 3.0].map(f64::ln);
    assert_near(&[&backgammon, &jdpr, &ghost].map(loss), &expected, 1e-12);
    assert_eq!(club(rules("ladder"), &[]).forecast(), None);
}

/// Differences that alternate between m + 1 and m − 1 over 100 games have a standard error of 0.1005.
#[test]
fn a_difference_counts_only_past_twice_its_standard_error() {
    let losses = |mean: f64, games: usize| Vec::from_iter((0..games).map(|game| mean + [1.0, -1.0][game % 2]));
    let verdicts = [0.19, 0.21, -0.21].map(|mean| compare(&losses(mean, 100), &[0.0; 100]));
    assert_eq!(verdicts, [Difference::Unclear, Difference::Worse, Difference::Better]);
    assert_eq!(compare(&[0.0; 29], &[1.0; 29]), Difference::Unclear);
}

/// Ann wins the first 60 games, which favours the largest K. The two then win in turn, which it forecasts badly.
#[test]
fn tuning_chooses_on_the_earlier_games_and_is_judged_on_the_later() {
    let later = (0..30).map(|game| if game % 2 == 0 { win("Bo", "Ann") } else { win("Ann", "Bo") });
    let league = club(rules("zone"), &[]).after((0..60).map(|_| win("Ann", "Bo"))).after(later);
    let mut tuning = Tuning::new(league.clone());
    while tuning.step() {}
    let tuned = tuning.finish(&league.forecast().unwrap().losses).unwrap();
    assert_eq!(tuned.rules.settings().find(|(setting, _)| setting.key == "k").unwrap().1, Value::Number(96.0));
    assert_eq!(tuned.games, [60, 30]);
}

fn chances(simulation: Option<Simulation>) -> Vec<(String, f64)> {
    let mut simulation = simulation.unwrap();
    while simulation.step() {}
    simulation.chances()
}

/// P1 wins each game with a chance of 10 / 11. A thousand runs have a standard error of about 0.012.
#[test]
fn a_tournaments_chances_follow_from_the_ratings() {
    let of = |format, entrants, rounds| {
        let mut league = club(rules("zone"), &[("P1", 2000.0)]);
        league.start_tournament(&plan(format, entrants, rounds)).unwrap();
        chances(league.only_tournament().simulation(&league, day(TODAY)))
    };
    let knockout = of(Format::Knockout { has_third_place: false }, 4, 0);
    assert_eq!(knockout, of(Format::Knockout { has_third_place: false }, 4, 0));
    assert_near(&[knockout[0].1, knockout.iter().map(|it| it.1).sum()], &[100.0 / 121.0, 1.0], 0.04);
    assert_near(&[of(Format::Swiss, 4, 2)[0].1], &[100.0 / 121.0], 0.04);
    // Of three, P1 wins both games, or wins one while the others' game makes it a tie of all three.
    assert_near(&[of(Format::RoundRobin { is_double: false }, 3, 0)[0].1], &[100.0 / 121.0 + 10.0 / 121.0 / 3.0], 0.04);
}

#[test]
fn a_lead_that_the_remaining_games_cannot_close_is_certain() {
    let league = club(rules("zone"), &[]).after((0..20).map(|_| win("Ann", "Bo").on("2024-05-13")));
    let season = Season::between(day("2024-05-01"), day("2024-06-11"));
    // Twenty games took twenty days, so ten are expected in the last ten.
    assert_eq!(league.simulate_season(&season, day(TODAY)).unwrap().games, 10);
    assert_eq!(chances(league.simulate_season(&season, day(TODAY))), [("Ann".to_owned(), 1.0)]);
    assert!(league.simulate_season(&season, day("2024-06-12")).is_none());
}

/// With a chance of 10 / 11 in 40 games, twice the standard error is 0.091, so 33 to 39 wins could be luck.
#[test]
fn favourites_miss_their_forecast_only_by_more_than_luck() {
    let miss = |wins: usize| {
        let games = (0..40).map(|game| if game < wins { win("Ann", "Bo") } else { win("Bo", "Ann") });
        let fixed = Rules::Zone(Room { k: Some(0.1), whole_numbers: false, ..Room::default() });
        club(fixed, &[("Ann", 2000.0)]).after(games).forecast().unwrap().typical_group().unwrap().miss()
    };
    assert_eq!([32, 33, 39].map(miss), [Ordering::Less, Ordering::Equal, Ordering::Equal]);
}
