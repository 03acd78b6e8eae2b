use crate::analysis::needs::{Goal, Opponents};
use crate::league::League;
use crate::league::season::{RankBy, Season};
use crate::model::day::Day;
use crate::model::number;
use crate::model::player::PlayerIndex;
use crate::testing::club::*;
use crate::testing::generate::{self, Rng};

fn year() -> Season {
    Season::between(day("2024-01-01"), day("2024-12-31"))
}

/// As in "#2: Cy beat Bo | Cy beat Di (anyone)".
fn summary_text(league: &League, goals: Vec<Goal>) -> Vec<String> {
    let goal = |goal: Goal| {
        let ways = goal.ways.iter().map(|way| {
            way.game.describe(&league.rules) + if way.against == Opponents::Anyone { " (anyone)" } else { "" }
        });
        format!("#{}: {}", goal.rank, ways.collect::<Vec<_>>().join(" | "))
    };
    goals.into_iter().map(goal).collect()
}

fn in_table(league: &League, player: &str) -> Vec<String> {
    summary_text(league, league.goals(&league.standings(day(TODAY)), league.find(player).unwrap(), day(TODAY)))
}

fn in_season(league: &League, season: &Season, player: &str) -> Vec<Goal> {
    league.season_goals(season, &league.season_table(season), league.find(player).unwrap(), day(TODAY))
}

/// With K = 32, Cy gains 13 from a tie with Ann, 17 from beating Bo and 8 from beating Di. No game is worth 400.
#[test]
fn each_result_names_the_lowest_opponent_who_is_enough() {
    let league = club(rules("zone"), &[("Ann", 2000.0), ("Bo", 1610.0), ("Cy", 1600.0), ("Di", 1400.0)]);
    assert_eq!(in_table(&league, "Cy"), ["#2: Cy tied with Ann | Cy beat Bo", "#1: "]);
    assert_eq!(in_table(&league, "Bo"), ["#1: "]);
    assert!(in_table(&league, "Ann").is_empty());
}

/// Between equal, experienced players, a match to N points moves each rating by 2√N. So a 5-point match closes a gap of
/// 8.9, and a 7-point match one of 10.6.
#[test]
fn a_longer_match_is_named_when_the_usual_one_falls_short() {
    let mut league = club(rules("backgammon"), &[("Ann", 1509.5), ("Bo", 1500.0)]);
    league.players.iter_mut().for_each(|player| player.experience = 400);
    assert_eq!(in_table(&league, "Bo"), ["#1: Bo beat Ann, 7-point match"]);
}

/// Beating Ann is worth 17, which takes Bo to 1617 and Ann down to 1603.
#[test]
fn beating_the_rival_counts_what_the_rival_loses() {
    let league = club(rules("zone"), &[("Ann", 1620.0), ("Bo", 1600.0)]);
    assert_eq!(in_table(&league, "Bo"), ["#1: Bo beat Ann"]);
}

/// Among newcomers E × V is 5 × 7.5, and X is about 1. A 6-way draw gains 37.5 × (7/6 − 1) = 6 and elimination costs
/// about 38, which closes Ann's lead of 30. A draw that Ann shares never would.
#[test]
fn in_diplomacy_a_draw_without_the_rival_is_enough() {
    let others = ["Cy", "Di", "Ed", "Flo", "Gus"].map(|player| (player, 950.0));
    let league = club(rules("jdpr"), &[&[("Ann", 1030.0), ("Bo", 1000.0)], &others[..]].concat());
    let goals = league.goals(&league.standings(day(TODAY)), league.find("Bo").unwrap(), day(TODAY));
    let game = &goals[0].ways[0].game;
    assert!(game.entry.winners() > 2, "{}", game.describe(&league.rules));
    assert!(league.after([game.clone()]).ranks_on(TODAY).starts_with("1 Bo, 2 "));
}

#[test]
fn a_member_who_has_not_played_in_a_season_can_ask_what_they_need() {
    let mut league = club(rules("zone"), &[("Cy", 1600.0), ("Di", 1600.0)]).after([win("Ann", "Bo")]);
    league.opening_of("Di").retired = Some(day(TODAY));
    let contenders = league.season_contenders(&league.season_table(&year()), day(TODAY));
    assert_eq!(contenders.iter().map(|&player| league.name_of(player)).collect::<Vec<_>>(), ["Ann", "Bo", "Cy"]);
    assert_eq!(summary_text(&league, in_season(&league, &year(), "Cy"))[0], "#2: Cy tied with Newcomer 1 (anyone)");
}

#[test]
fn in_a_season_a_tie_may_be_enough() {
    let league = club(rules("zone"), &[]).after([win("Ann", "Cy"), win("Bo", "Cy"), tie("Bo", "Di")]);
    let need = |player| summary_text(&league, in_season(&league, &year(), player));
    assert_eq!(need("Ann"), ["#1: Ann beat Newcomer 1 (anyone)"]);
    assert_eq!(need("Cy"), ["#3: Cy beat Newcomer 1 (anyone)", "#1: "]);
    let three_for_a_win = Season { points: [3.0, 2.0, 0.0], ..year() };
    assert_eq!(
        summary_text(&league, in_season(&league, &three_for_a_win, "Di"))[0],
        "#2: Di tied with Newcomer 1 (anyone)"
    );
}

/// Bram has 31.847 and Ada 45.860, so he needs more than 14.013. If only his best game counts, he needs 45.860.
#[test]
fn in_diplomacy_it_is_a_score_with_a_board_that_makes_it() {
    let league = club(rules("jdpr"), &[]).after([board("Ada Bram Cleo Dov Edda Finn Gus", [12, 10, 8, 2, 1, 1, 0])]);
    for (season, needed) in [
        (year(), 14.013),
        (Season { best: Some(1), ..year() }, 45.86),
        (Season { by: RankBy::Average, ..year() }, 59.873),
    ] {
        let goal = in_season(&league, &season, "Bram").remove(0);
        let worth = season.seat_points(&goal.ways[0].game.entry)[0];
        let least = goal.needed.unwrap();
        assert_near(&[least], &[needed], 0.001);
        assert!(worth > least && worth < least + 2.0, "{worth} for {least}");
    }
}

/// Everyone who has a rank, with their total.
type Totals = Vec<(PlayerIndex, f64)>;

/// Records each suggested game to check that it reaches its goal, and returns how many suggestions there were.
fn check_answers(league: &League, goals: Vec<Goal>, player: PlayerIndex, totals: impl Fn(&League) -> Totals) -> usize {
    let before = totals(league);
    for goal in &goals {
        for way in &goal.ways {
            let after = totals(&league.clone().after([way.game.clone()]));
            let own = number::kept(after.iter().find(|line| line.0 == player).unwrap().1);
            let was_there = |other: PlayerIndex| other != player && before.iter().any(|line| line.0 == other);
            let ahead = after.iter().filter(|&&(other, total)| was_there(other) && number::kept(total) >= own);
            let first_level = before.iter().position(|line| line.0 == goal.rival).unwrap();
            assert!(ahead.count() <= first_level.min(goal.rank - 1), "{}", way.game.describe(&league.rules));
        }
    }
    goals.iter().map(|goal| goal.ways.len()).sum()
}

#[test]
fn the_result_that_is_named_takes_the_place_when_it_is_recorded() {
    let mut in_tables = 0;
    let mut in_seasons = 0;
    for seed in 0..150 {
        let league = generate::league(seed);
        let mut rng = Rng::new(seed);
        let today = league.last_day().unwrap_or(Day::FIRST);
        let season = Season { from: Day::FIRST, to: today, ..generate::season(&mut rng) };
        let standings = league.standings(today);
        let table = league.season_table(&season);
        for player in league.members().map(|(player, _)| player).filter(|_| rng.one_in(5)) {
            in_tables += check_answers(&league, league.goals(&standings, player, today), player, |league| {
                let now = league.standings(today);
                now.ranked().map(|player| (player, now.records[player].rating)).collect()
            });
            in_seasons +=
                check_answers(&league, league.season_goals(&season, &table, player, today), player, |league| {
                    let ranked = league.season_table(&season).lines.into_iter().filter(|line| line.rank.is_some());
                    ranked.map(|line| (line.player, line.total)).collect()
                });
        }
    }
    assert!(in_tables > 100 && in_seasons > 100, "{in_tables} and {in_seasons} answers were tried");
}
