//! What the keeper's post says. Points are read off the Ladder chart by hand.

use crate::analysis::timeline::Timeline;
use crate::formats::post::{Block, Corrections, Post, StandingsReport};
use crate::league::{Cutoff, League};
use crate::testing::dated::{club, day, join, win};

/// Last posted on 1 March, with Ann 250, Bo 98, Cy 95, Di 40 and Ed 30. Flo was off the ladder.
fn ladder() -> League {
    let mut league = club("ladder");
    for (joined, name, score) in [
        ("2024-02-01", "Ann", 250.0),
        ("2024-02-01", "Bo", 98.0),
        ("2024-02-01", "Cy", 95.0),
        ("2023-12-22", "Di", 40.0),
        ("2023-12-05", "Ed", 30.0),
        ("2023-01-01", "Flo", 10.0),
    ] {
        join(&mut league, joined, name, score);
    }
    league.last_post = Some(Cutoff { day: day("2024-03-01"), entries: 0 });
    // An Entry-rank player beats a Veteran: +15 and −2. The game was played before the post, but entered after it.
    league.record(win("2024-02-28", "Cy", "Ann")).unwrap();
    // Both players have the Entry rank: +11 and +4.
    league.record(win("2024-03-06", "Gus", "Flo")).unwrap();
    league
}

fn since_last_post(league: &League, date: &str) -> StandingsReport {
    StandingsReport::new(&Timeline::new(league.clone().into()), day(date), league.last_post, &Corrections::default())
}

pub fn lines(post: Post) -> Vec<String> {
    let lines_of = |block: Block| match block {
        Block::Text(text) => vec![text],
        Block::List { heading, items } => vec![format!("{heading}: {}", items.join("; "))],
        Block::Table { head, rows, .. } => [head].iter().chain(&rows).map(|row| row.join("|")).collect(),
    };
    [post.title].into_iter().chain(post.blocks.into_iter().flat_map(lines_of)).collect()
}

#[test]
fn the_post_has_movement_and_news_since_the_last_one() {
    let league = ladder();
    assert_eq!(
        lines(since_last_post(&league, "2024-03-08").post(None, true)),
        [
            "Club: standings on 8 Mar 2024",
            "Ladder. 6 ranked players. 2 new games and movement since 1 Mar 2024. \
             76 of the chart's 80 cells are Ladderbook's reconstruction.",
            "#|Player|Score|Change|Move|Games|Rank",
            "1|Ann|248|−2||1|Intermediate",
            "2|Cy|110|+15|▲1|1|Intermediate",
            "3|Bo|98||▼1|0|Entry",
            "4|Di|40|||0|Entry",
            "5|Flo|14|+4|back|1|Entry",
            "6|Gus|11|+11|new|1|Entry",
            "New games: 6 Mar 2024: Gus beat Flo marginally; 28 Feb 2024: Cy beat Ann marginally",
            "Promotions: Cy is now Intermediate",
            "Demotions: Ann is now Intermediate",
            "About to drop off: Di needs a game by 22 Mar 2024",
            "Dropped off: Ed, who keeps a score of 30",
        ]
    );
}

#[test]
fn the_warning_comes_fourteen_days_ahead() {
    let league = ladder();
    let warns = |date: &str| lines(since_last_post(&league, date).post(None, true)).concat().contains("Di needs");
    assert_eq!(["2024-03-07", "2024-03-08", "2024-03-22", "2024-03-23"].map(warns), [false, true, true, false]);
}

#[test]
fn a_shorter_post_says_what_it_leaves_out() {
    let league = ladder();
    let report = since_last_post(&league, "2024-03-08");
    assert_eq!(
        lines(report.post(Some(1), true))[1..5],
        [
            "Ladder. The top 1 of 6 ranked players. 2 new games and movement since 1 Mar 2024. \
             76 of the chart's 80 cells are Ladderbook's reconstruction.",
            "#|Player|Score|Change|Games|Rank",
            "1|Ann|248|−2|1|Intermediate",
            "New games: 6 Mar 2024: Gus beat Flo marginally; and 1 more",
        ]
    );
    assert_eq!(lines(report.post(Some(1), false))[4], "Promotions: Cy is now Intermediate");
}

#[test]
fn with_nothing_to_compare_the_post_is_the_table() {
    let mut league = club("zone");
    league.record(win("2024-03-04", "Ann", "Bo")).unwrap();
    assert_eq!(
        lines(since_last_post(&league, "2024-03-08").post(None, true))[1..],
        ["Elo. 2 ranked players.", "#|Player|Rating|Games", "1|Ann|1616|1", "2|Bo|1584|1"]
    );
}

#[test]
fn provisional_ratings_are_marked_and_listed_apart_once_anyone_has_settled() {
    let mut league = club("glicko");
    join(&mut league, "2024-03-08", "Ann", 1700.0);
    join(&mut league, "2024-03-08", "Bo", 1400.0);
    let post = |league: &League| lines(since_last_post(league, "2024-03-08").post(None, true));
    assert_eq!(post(&league)[3..], ["1|Ann|1700?|0", "2|Bo|1400?|0"]);
    league.players.iter_mut().last().unwrap().deviation = Some(60.0);
    assert_eq!(post(&league)[3..], ["1|Bo|1400|0", "No rank until their rating settles: Ann 1700?"]);
}
