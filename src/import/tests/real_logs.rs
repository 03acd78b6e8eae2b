//! Checks two real logs against their published ratings. Neither states a licence, so they are not in the repository.

use std::collections::HashMap;
use std::path::PathBuf;

use crate::analysis::career::History;
use crate::import::unattended;
use crate::import::unattended::Answers;
use crate::league::League;
use crate::model::day::Day;
use crate::model::player::PlayerIndex;
use crate::systems::Rules;
use crate::systems::jdpr::{Edition, Jdpr};
use crate::systems::settings::Value;
use crate::systems::zone::Backgammon;
use crate::testing::club::{assert_near, day, rules};

fn file(name: &str) -> String {
    let folder = PathBuf::from(std::env::var_os("LADDERBOOK_REAL_DATA").expect("LADDERBOOK_REAL_DATA is not set"));
    std::fs::read_to_string(folder.join(name)).unwrap()
}

fn log(name: &str, rules: Rules) -> (League, Vec<usize>) {
    let (league, problems) =
        unattended::read_bytes(file(name).as_bytes(), rules, &Answers::default(), day("2100-01-01")).unwrap();
    (league, problems.iter().filter(|problem| problem.skipped).map(|problem| problem.line).collect())
}

/// One column of a file of ratings, by player.
fn published(name: &str, heading: &str) -> HashMap<String, f64> {
    let text = file(name);
    let rows: Vec<Vec<&str>> = text.lines().map(|line| line.split(',').collect()).collect();
    let [player, value] = ["player", heading].map(|wanted| rows[0].iter().position(|&cell| cell == wanted).unwrap());
    rows[1..].iter().map(|row| (row[player].to_owned(), row[value].parse().unwrap())).collect()
}

/// How many players' values are within the tolerance of the published ones.
fn matching(
    league: &League,
    published: &HashMap<String, f64>,
    tolerance: f64,
    value: impl Fn(PlayerIndex) -> f64,
) -> usize {
    assert_eq!(league.players.len(), published.len());
    PlayerIndex::all(league.players.len())
        .filter(|&id| (value(id) - published[league.name_of(id)]).abs() <= tolerance)
        .count()
}

/// Doug Massey's data file for the Judge Diplomacy Player Ratings (JDPR), from The Diplomatic Pouch. `archive` is what
/// the Pouch published; the `rules_` columns are from a separate implementation of the rules. The file has a few dozen
/// faulty games, which the Pouch rated.
#[test]
#[ignore = "needs LADDERBOOK_REAL_DATA"]
fn real_data_of_jdpr_1989_to_1998() {
    let (mut league, skipped) = log("jdpr-1989-1998.csv", rules("jdpr"));
    let seats: usize = league.log.iter().map(|game| game.seats.len()).sum();
    // Of the file's 39,763 rows, 559 are of someone returning to a power.
    assert_eq!((skipped, league.log.len(), seats), (Vec::new(), 3607, 39_204));
    for (edition, column, tolerance, players) in [
        (Edition::Published, "rules_published", 0.001, 7543),
        (Edition::Of2003, "rules_2003", 0.001, 7543),
        (Edition::Of2003, "archive", 1.0, 7392),
    ] {
        league.set_rules(Rules::Jdpr(Jdpr { edition, ..Jdpr::default() })).unwrap();
        let records = league.standings(Day::LAST).records;
        let ratings = published("jdpr-1989-1998-ratings.csv", column);
        assert_eq!(matching(&league, &ratings, tolerance, |id| records[id].rating), players, "{column}");
    }
}

/// The Bangkok backgammon club's list, which prints whole ratings and last changes to one decimal.
#[test]
#[ignore = "needs LADDERBOOK_REAL_DATA"]
fn real_data_of_a_backgammon_club() {
    let settings = Backgammon { start: 1800.0, ramp: false, ..Backgammon::default() };
    let (league, skipped) = log("backgammon-club.csv", Rules::Backgammon(settings));
    assert_eq!((skipped, league.log.len()), (vec![1448], 2801));
    let table = league.standings(Day::LAST);
    let history = History::of(&league);
    let last_change =
        |id| history.seats_of(&league, id).last().map(|last| history.step(last.entry, last.seat).change());
    let column = |heading| published("backgammon-club-ratings.csv", heading);
    assert_eq!(matching(&league, &column("rating"), 0.5, |id| table.records[id].rating), 71);
    assert_eq!(matching(&league, &column("last_change"), 0.05, |id| last_change(id).unwrap()), 71);
    assert_eq!(matching(&league, &column("experience"), 0.0, |id| table.records[id].experience.into()), 71);
}

#[test]
#[ignore = "needs LADDERBOOK_REAL_DATA"]
fn real_data_of_a_backgammon_club_gives_no_medal_to_a_losing_record() {
    let (league, _) = log("backgammon-club.csv", rules("backgammon"));
    let last_year = league.last_day().unwrap().parts().0;
    for year in league.log.iter().map(|game| game.date.parts().0).min().unwrap()..=last_year {
        let season = league.usual_season(day(&format!("{year}-01-01")), day(&format!("{year}-12-31")));
        for line in league.season_table(&season).lines.iter().take(3) {
            let wins: f64 = line.scores.iter().sum();
            assert!(2.0 * wins > line.scores.len() as f64, "{year}: {wins} wins in {}", line.scores.len());
        }
    }
}

/// The scores are from a separate implementation of the systems and of the forecast score.
#[test]
#[ignore = "needs LADDERBOOK_REAL_DATA"]
fn real_data_of_a_backgammon_club_has_its_forecast_scores() {
    let under = |system: &str, settings: &[(&str, Value)]| {
        let (mut league, _) = log("backgammon-club.csv", rules("backgammon"));
        league.rules = rules(system);
        settings.iter().for_each(|(key, value)| league.rules.set(key, value.clone()).unwrap());
        league.forecast().unwrap()
    };
    let tuned =
        |deviation, drift| under("glicko", &[("deviation", Value::Number(deviation)), ("drift", Value::Number(drift))]);
    let forecasts = [
        under("glicko", &[]),
        under("zone", &[]),
        under("backgammon", &[("ramp", Value::Flag(false))]),
        tuned(100.0, 30.0),
    ];
    assert_eq!(forecasts[0].losses.len(), 2_801);
    assert_near(&forecasts.each_ref().map(|it| it.log_loss()), &[0.6672, 0.6707, 0.6648, 0.6612], 0.00005);
    for (deviation, drift) in
        [60.0, 100.0, 160.0, 250.0, 400.0].into_iter().flat_map(|it| [(it, 30.0), (it, 70.0), (it, 150.0)])
    {
        assert!(tuned(deviation, drift).log_loss() >= forecasts[3].log_loss());
    }
}
