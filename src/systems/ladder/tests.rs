//! Jan Sorensen's six rules (Matrix Games forum, 23 August 2005), and our choices where they are silent.

use crate::league::{League, Player};
use crate::model::error::ValidationError;
use crate::model::game::MatchTerms;
use crate::systems::Rules;
use crate::systems::ladder::{Chart, ChartCell, Ladder, Rank};
use crate::testing::club::*;

/// Four cells are from the rules' example. The rest are 7 + 2 × opponent − 3 × own + (8, 4, 0, −3, −6), by hand.
const CHART: &str = "\
    | Own          | Entry        | Intermediate | Veteran           | Expert        |
    | ---          | ---          | ---          | ---               | ---           |
    | Entry        | 15 11 7 4 1  | 17 13 9 6 3  | 19 15 11 8 5      | 21 17 13 10 7 |
    | Intermediate | 12 8 4 1 0   | 14 10 6 3 0  | 16 **12 8** 5 2   | 18 14 10 7 4  |
    | Veteran      | 9 5 1 −2 −5  | 11 7 **3 0** −3 | 13 9 5 2 −1    | 15 11 7 4 1   |
    | Expert       | 6 2 −2 −5 −8 | 8 4 0 −3 −6  | 10 6 2 −1 −4      | 12 8 4 1 −2   |";
const RESULTS: [&str; 5] = ["dv", "mv", "d", "ml", "dl"];

fn ladder(scores: &[(&str, f64)]) -> League {
    club(rules("ladder"), scores)
}

fn everything_costs(points: f64) -> Rules {
    Rules::Ladder(Ladder { chart: Chart::new(&[-points; 80]).unwrap() })
}

#[test]
fn the_example_of_gunther_and_ivan() {
    let changes = |result| {
        ladder(&[("Gunther", 300.0), ("Ivan", 150.0)]).after([ladder_game("Gunther", result, "Ivan")]).last_changes()
    };
    assert_eq!(changes("ml"), [0.0, 12.0]);
    assert_eq!(changes("d"), [3.0, 8.0]);
}

#[test]
fn a_game_pays_both_sides_from_the_chart() {
    let printed: Vec<f64> = CHART.replace('−', "-").split([' ', '*']).filter_map(|word| word.parse().ok()).collect();
    assert_eq!(printed.len(), 80);
    let scores = [50.0, 150.0, 300.0, 600.0];
    for (index, &points) in printed.iter().enumerate() {
        let own = index / 20;
        let other = index / 5 % 4;
        let result = index % 5;
        let league = ladder(&[("Ann", scores[own]), ("Bo", scores[other])]);
        let changes = league.after([ladder_game("Ann", RESULTS[result], "Bo")]).last_changes();
        assert_eq!(changes, [points, printed[other * 20 + own * 5 + 4 - result]], "cell {index}");
    }
}

#[test]
fn only_the_four_cells_of_the_example_are_called_original() {
    let originals =
        |chart: Chart| (0..80).filter(|&index| chart.is_published(ChartCell::at(index))).collect::<Vec<_>>();
    assert_eq!(originals(Chart::default()), [31, 32, 47, 48]);
    let edited = Chart::parse(&CHART.replace("**12 8**", "13 8")).unwrap();
    let sources = [30, 31, 32].map(|index| edited.source(ChartCell::at(index)).name());
    assert_eq!(sources, ["a reconstructed cell", "this league's own cell", "an original cell"]);
}

#[test]
fn an_answer_says_whose_points_it_uses() {
    // The rules' example is Intermediate against Veteran: cells 30 to 34, and 45 to 49 for the other side.
    let example = [30, 31, 32, 33, 34, 45, 46, 47, 48, 49].map(ChartCell::at);
    assert_eq!(
        Chart::default().provenance(&example),
        "The points for the Intermediate side's marginal victory or draw and the Veteran side's draw or marginal loss \
         are from the published rules. The rest are Ladderbook's own: a reconstruction of the lost chart."
    );
    assert_eq!(Chart::default().provenance(&[32, 47].map(ChartCell::at)), "These points are from the published rules.");
    assert_eq!(
        Chart::default().provenance(&[0, 4].map(ChartCell::at)),
        "These points are Ladderbook's own: a reconstruction of the lost chart."
    );
    let own = Chart::new(&[50.0; 80]).unwrap();
    assert_eq!(own.provenance(&example), "These points are from the league's own chart.");
}

#[test]
fn a_chart_can_be_pasted_with_its_labels_and_markup() {
    assert_eq!(Chart::parse(CHART), Ok(Chart::default()));
    let refusal = |text: String| Chart::parse(&text).unwrap_err().to_string();
    assert_eq!(refusal("1,".repeat(79)), "A chart must be 80 numbers, 20 for each rank, but this has 79.");
    assert_eq!(refusal("1.5\t".repeat(80)), "Each cell of the chart must be a whole number from −9,999 to 9,999.");
}

#[test]
fn rule_1_a_score_is_whole_and_never_below_zero() {
    let league = club(everything_costs(5.0), &[("Ann", 3.0), ("Bo", 6.0)]).after([ladder_game("Ann", "d", "Bo")]);
    assert_eq!(league.last_changes(), [-3.0, -5.0]);
    assert_eq!(league.last_working(0)[3..], ["Floor: A score never goes below 0", "New rating: 3 − 3 = 0"]);
    for score in [-1.0, 0.5] {
        let player = Player { rating: Some(score), ..Player::new(name("Cy")) };
        let refusal = ladder(&[]).add_player(player, day(TODAY)).unwrap_err();
        assert_eq!(refusal.to_string(), "The rating must be a whole number from 0 to 1,000,000.");
    }
    assert!(matches!(league.validation_error_of(adjustment("Ann", 0.5)), ValidationError::OutOfRange { .. }));
}

#[test]
fn rule_2_newcomers_start_at_zero() {
    let league = ladder(&[]).after([ladder_game("Ann", "dv", "Bo")]);
    assert_eq!(["Ann", "Bo"].map(|player| league.final_rating(player)), [15.0, 1.0]);
}

#[test]
fn rule_3_the_edges_of_the_ranks() {
    assert_eq!(
        [0.0, 99.0, 100.0, 249.0, 250.0, 499.0, 500.0].map(|score| Rank::of(score).name()),
        ["Entry", "Entry", "Intermediate", "Intermediate", "Veteran", "Veteran", "Expert"]
    );
}

#[test]
fn rule_4_a_promotion_counts_from_the_next_game() {
    let once = ladder(&[("Ann", 99.0)]).after([ladder_game("Ann", "mv", "Bo")]);
    assert_eq!(once.last_changes(), [11.0, 4.0]);
    assert_eq!(once.after([ladder_game("Ann", "mv", "Bo")]).last_changes(), [8.0, 6.0]);
}

#[test]
fn rule_5_a_side_ranks_by_its_unrounded_average() {
    let against_cy = |bo| ladder(&[("Ann", 99.0), ("Bo", bo)]).after([ladder_game("Ann + Bo", "mv", "Cy")]);
    assert_eq!(against_cy(100.0).last_changes(), [11.0, 11.0, 4.0]);
    assert_eq!(against_cy(101.0).last_changes(), [8.0, 8.0, 6.0]);
    assert_eq!(
        against_cy(100.0).last_working(1),
        [
            "Own rank: Entry, with an average of 99.5",
            "Opponent's rank: Entry, with a score of 0",
            "Chart: Marginal victory: +11, a reconstructed cell",
            "New rating: 100 + 11 = 111",
        ]
    );
}

#[test]
fn rule_6_the_last_day_is_three_calendar_months_on() {
    for (played, last, first_off) in [
        ("2022-11-30", "2023-02-28", "2023-03-01"),
        ("2023-11-30", "2024-02-29", "2024-03-01"),
        ("2024-01-31", "2024-04-30", "2024-05-01"),
        ("2024-10-15", "2025-01-15", "2025-01-16"),
    ] {
        let league = ladder(&[]).after([ladder_game("Ann", "dv", "Bo").on(played)]);
        assert_eq!([league.ranks_on(last), league.ranks_on(first_off)], ["1 Ann, 2 Bo", "- Ann, - Bo"]);
    }
}

#[test]
fn rule_6_a_player_returns_with_the_old_score() {
    let league = ladder(&[("Ann", 300.0)])
        .after([ladder_game("Bo", "dv", "Cy").on("2024-12-01"), ladder_game("Ann", "d", "Cy").on("2025-01-01")]);
    assert_eq!(league.ranks_on("2024-12-31"), "1 Bo, 2 Cy, - Ann");
    assert_eq!(league.ranks_on("2025-01-01"), "1 Ann, 2 Bo, 3 Cy");
    assert_eq!(league.final_rating("Ann"), 301.0);
}

#[test]
fn rule_6_counts_from_joining_or_from_a_game_played_elsewhere() {
    let mut league = ladder(&[("Ann", 20.0), ("Bo", 10.0)]);
    league.opening_of("Ann").last_played = Some(day("2024-04-10"));
    assert_eq!(
        ["2024-07-10", "2024-07-11", "2024-09-01", "2024-09-02"].map(|date| league.ranks_on(date)),
        ["1 Ann, 2 Bo", "1 Bo, - Ann", "1 Bo, - Ann", "- Ann, - Bo"]
    );
}

#[test]
fn neither_an_unrated_game_nor_a_bonus_moves_the_last_day() {
    for date in ["2024-01-01", "2024-08-01"] {
        let friendly = ladder_game("Ann", "dv", "Bo").unrated_for("friendly");
        let league = ladder(&[("Ann", 20.0), ("Bo", 10.0)]).after([friendly.on(date), adjustment("Bo", 5.0).on(date)]);
        assert_eq!([league.ranks_on("2024-09-01"), league.ranks_on("2024-09-02")], ["1 Ann, 2 Bo", "- Ann, - Bo"]);
    }
}

#[test]
fn what_is_next() {
    let league = ladder(&[("Ann", 249.0), ("Bo", 500.0)]);
    assert_eq!(
        league.outlook_on("Ann", "2024-09-01"),
        ["1 point to Veteran.", "Drops off the ladder after 1 Sep 2024, unless a game is finished by then."]
    );
    assert_eq!(
        league.outlook_on("Bo", "2024-09-02"),
        ["Expert is the highest rank.", "Off the ladder since 2 Sep 2024. One finished game brings the score back."]
    );
}

#[test]
fn a_game_has_two_sides_and_one_of_five_results() {
    let league = ladder(&[]);
    assert_eq!(
        league.validation_error_of(game(MatchTerms::PLAIN, &[("Ann", 1), ("Bo", 2), ("Cy", 3)])),
        ValidationError::TwoSidesOnly("Ladder game")
    );
    assert_eq!(
        league.validation_error_of(game(MatchTerms::PLAIN, &[("Ann + Bo", 1)])),
        ValidationError::TwoSidesOnly("Ladder game")
    );
    assert_eq!(league.validation_error_of(incomplete("Ann", "Bo")), ValidationError::NoLeavers("Ladder game"));
    assert_eq!(
        league.validation_error_of(tie("Ann", "Bo").under(MatchTerms { decisive: true, ..MatchTerms::PLAIN })),
        ValidationError::WrongKind
    );
}
