use proptest::prelude::*;

use crate::league::League;
use crate::league::season::{RankBy, Season};
use crate::model::day::Day;
use crate::model::error::ValidationError;
use crate::model::game::MatchTerms;
use crate::model::number;
use crate::systems::board::Scoring;
use crate::testing::club::*;
use crate::testing::generate::{self, Rng};

const SEVEN: &str = "Ada Bram Cleo Dov Edda Finn Gus";

fn year() -> Season {
    Season { name: "2024".to_owned(), ..Season::between(day("2024-01-01"), day("2024-12-31")) }
}

/// As in "1 Ann 2.5/3": the rank, the total and the games.
fn table(league: &League, season: &Season) -> String {
    let lines = league.season_table(season).lines.into_iter().map(|line| {
        let rank = line.rank.map_or("-".to_owned(), |rank| rank.to_string());
        format!("{rank} {} {}/{}", league.name_of(line.player), number::brief(line.total, 3), line.scores.len())
    });
    lines.collect::<Vec<_>>().join(", ")
}

/// Ann: a win, a tie and a loss. Bo: a loss and a tie. Cy: a win.
fn chess() -> League {
    club(rules("zone"), &[("Ann", 2000.0)]).after([
        win("Bo", "Cy").on("2023-12-31"),
        win("Ann", "Bo").on("2024-01-01"),
        tie("Ann", "Bo"),
        win("Bo", "Ann").unrated_for(""),
        incomplete("Bo", "Cy"),
        win("Cy", "Ann").on("2024-12-31"),
        win("Bo", "Cy").on("2025-01-01"),
    ])
}

#[test]
fn only_completed_rated_games_between_its_two_days_count() {
    assert_eq!(table(&chess(), &year()), "1 Ann 1.5/3, 2 Cy 1/1, 3 Bo 0.5/2");
}

#[test]
fn it_ranks_by_the_keepers_points_the_best_games_or_the_average() {
    assert_eq!(table(&chess(), &Season { points: [3.0, 1.0, 0.0], ..year() }), "1 Ann 4/3, 2 Cy 3/1, 3 Bo 1/2");
    assert_eq!(table(&chess(), &Season { best: Some(1), ..year() }), "1 Ann 1/3, 1 Cy 1/1, 3 Bo 0.5/2");
    let average = Season { by: RankBy::Average, ..year() };
    assert_eq!(table(&chess(), &average), "1 Cy 1/1, 2 Ann 0.5/3, 3 Bo 0.25/2");
    assert_eq!(table(&chess(), &Season { least_games: Some(2), ..average }), "1 Ann 0.5/3, 2 Bo 0.25/2, - Cy 1/1");
}

/// With K = 32 and everyone at 1600, a win moves 16.
/// A tie at 32 points apart then moves 1, and Cy's win over a player 15 points higher moves 17.
#[test]
fn a_fresh_rating_forgets_all_that_came_before() {
    assert_eq!(
        table(&chess(), &Season { by: RankBy::FreshRating, ..year() }),
        "1 Cy 1617/1, 2 Ann 1598/3, 3 Bo 1585/2"
    );
}

#[test]
fn a_shared_first_place_is_half_and_any_other_place_nothing() {
    let league = club(rules("zone"), &[]).after([game(MatchTerms::PLAIN, &[("Ann + Bo", 1), ("Cy", 1), ("Di", 3)])]);
    assert_eq!(table(&league, &year()), "1 Ann 0.5/1, 1 Bo 0.5/1, 1 Cy 0.5/1, 4 Di 0/1");
}

/// The same two boards that the tests of board scoring use.
fn two_boards() -> League {
    club(rules("jdpr"), &[]).after([board(SEVEN, [12, 10, 8, 2, 1, 1, 0]), board(SEVEN, [7, 0, 9, 9, 9, 0, 0])])
}

#[test]
fn a_diplomacy_game_is_worth_its_board_score() {
    assert_eq!(
        table(&two_boards(), &Season { scoring: Scoring::OpenTribute, ..year() }),
        "1 Ada 173/2, 2 Cleo 118/2, 3 Dov 94/2, 4 Edda 90/2, 5 Bram 62/2, 6 Finn 26/2, 7 Gus 0/2"
    );
}

#[test]
fn a_shared_power_splits_its_points_and_the_keeper_may_overrule_a_seat() {
    let mut game = board(SEVEN, [17, 17, 0, 0, 0, 0, 0]);
    game.seat(name("Hal"), 0, 1).played = 0.25;
    game.entry.seats[0].played = 0.75;
    game.entry.seats[2].points = Some(-5.0);
    let league = club(rules("jdpr"), &[]).after([game]);
    let lines = table(&league, &year());
    assert!(lines.starts_with("1 Ada 37.5/1, 2 Hal 12.5/1, 3 Cleo 0/1") && lines.ends_with("8 Bram −5/1"), "{lines}");
    let entered = table(&league, &Season { scoring: Scoring::AsEntered, ..year() });
    assert!(entered.starts_with("1 Ada 0/1") && entered.ends_with("8 Bram −5/1"), "{entered}");
}

#[test]
fn board_tops_are_shared_and_a_best_country_goes_by_score_then_centres() {
    let league = two_boards().after([board("Gus Ada Bram Cleo Dov Edda Finn", [0, 0, 10, 10, 7, 7, 0])]);
    let season = Season { scoring: Scoring::DrawSize, ..year() };
    let table = league.season_table(&season);
    let third = 1.0 / 3.0;
    assert_near(&table.board_tops(&league), &[1.0, 0.5, third + 0.5, third, third, 0.0, 0.0], 1e-9);
    let best = table
        .best_countries(&league, &season)
        .into_iter()
        .map(|best| format!("{} {} {}", best.power, league.name_of(best.players[0]), number::brief(best.score, 1)));
    assert_eq!(
        best.collect::<Vec<_>>().join(", "),
        "Austria Ada 25, England Bram 16.7, France Bram 25, Germany Cleo 25, Italy Edda 25, Russia Edda 25"
    );
}

#[test]
fn boards_that_the_scoring_cannot_score_are_counted() {
    let mut bare = board(SEVEN, [17, 17, 0, 0, 0, 0, 0]);
    bare.entry.holdings.clear();
    let league = two_boards().after([bare]);
    let in_doubt = |scoring| league.season_table(&year()).boards_in_doubt(&league, scoring);
    assert_eq!([Scoring::Carnage, Scoring::DrawSize, Scoring::AsEntered].map(in_doubt), [1, 0, 3]);
}

#[test]
fn a_title_is_won_once_the_season_is_over() {
    let mut league = chess();
    league.put_season(None, year()).unwrap();
    let titles = |player, today| league.titles(league.find(player).unwrap(), day(today)).len();
    assert_eq!([titles("Ann", "2024-12-31"), titles("Ann", "2025-01-01"), titles("Cy", "2025-01-01")], [0, 1, 0]);
}

#[test]
fn a_season_needs_its_own_name_and_its_days_in_order() {
    let mut league = chess();
    league.put_season(None, year()).unwrap();
    let backwards = Season { name: "Spring".to_owned(), to: day("2023-12-31"), ..year() };
    assert_eq!(league.put_season(None, backwards), Err(ValidationError::SeasonBackwards));
    assert_eq!(league.put_season(None, year()), Err(ValidationError::SeasonTaken("2024".to_owned())));
    assert_eq!(league.put_season(None, Season { name: " ".to_owned(), ..year() }), Err(ValidationError::NameMissing));
    league.put_season(Some("2024"), Season { line: Some(2), ..year() }).unwrap();
    assert_eq!(league.seasons, [Season { line: Some(2), ..year() }]);
    assert_eq!(
        [league.delete_season("2024"), league.delete_season("2024")],
        [Ok(()), Err(ValidationError::SeasonGone)]
    );
}

proptest! {
    #![proptest_config(generate::config(200))]

    #[test]
    fn a_season_changes_no_rating(league in generate::leagues(), seed in any::<u64>()) {
        let mut with_season = league.clone();
        with_season.put_season(None, generate::season(&mut Rng::new(seed))).unwrap();
        let lines = with_season.season_table(&with_season.seasons[0]).lines;
        prop_assert!(lines.iter().all(|line| line.total.is_finite()));
        prop_assert_eq!(with_season.standings(Day::LAST).records, league.standings(Day::LAST).records);
    }
}

#[test]
fn the_usual_season_does_not_reward_turning_up() {
    // Bo wins five of twelve, and Ann wins four of five.
    let results = [("Bo", "Cy", 4), ("Cy", "Bo", 3), ("Bo", "Ann", 1), ("Ann", "Bo", 4), ("Di", "Cy", 1)];
    for system in ["zone", "backgammon", "ladder"] {
        let games = results.iter().flat_map(|&(winner, loser, times)| vec![win(winner, loser); times]);
        let league = club(rules(system), &[]).after(games);
        let leader = |season: Season| league.name_of(league.season_table(&season).lines[0].player);
        assert_eq!(leader(Season::between(Day::FIRST, Day::LAST)), "Bo", "{system}");
        let usual = league.season_table(&league.usual_season(Day::FIRST, Day::LAST));
        assert_eq!(usual.describe_leader(&league, false).unwrap(), "Ann leads.", "{system}");
    }
    let diplomacy = club(rules("jdpr"), &[]).usual_season(Day::FIRST, Day::LAST);
    assert_eq!((diplomacy.by, diplomacy.best), (RankBy::Points, Some(3)));
}
