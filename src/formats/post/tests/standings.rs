//! What the keeper's post says. Points are read off the Ladder chart by hand.

use crate::formats::post::{self, Attached, Block, Coverage, Drafter, Format, Plan};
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
    // Entry beats Veteran: +15 and −2. It was entered after the post, though played before it.
    league.record(win("2024-02-28", "Cy", "Ann")).unwrap();
    // Entry beats Entry: +11 and +4.
    league.record(win("2024-03-06", "Gus", "Flo")).unwrap();
    league
}

fn since_last_post(league: &League, date: &str) -> Coverage {
    Coverage { day: day(date), since: league.last_post, top: None, list_games: true }
}

fn lines(league: &League, coverage: Coverage) -> Vec<String> {
    let lines_of = |block: Block| match block {
        Block::Text(text) => vec![text],
        Block::List { heading, items } => vec![format!("{heading}: {}", items.join("; "))],
        Block::Table { head, rows, .. } => [head].iter().chain(&rows).map(|row| row.join("|")).collect(),
    };
    let post = post::of_standings(league, coverage);
    [post.title].into_iter().chain(post.blocks.into_iter().flat_map(lines_of)).collect()
}

#[test]
fn the_post_has_movement_and_news_since_the_last_one() {
    let league = ladder();
    assert_eq!(
        lines(&league, since_last_post(&league, "2024-03-08")),
        [
            "Club: standings on 8 Mar 2024",
            "Ladder. 6 ranked players. 2 new games and movement since 1 Mar 2024.",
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
    let warns = |date: &str| lines(&league, since_last_post(&league, date)).concat().contains("Di needs");
    assert_eq!(["2024-03-07", "2024-03-08", "2024-03-22", "2024-03-23"].map(warns), [false, true, true, false]);
}

#[test]
fn a_shorter_post_says_what_it_leaves_out() {
    let league = ladder();
    let top = Coverage { top: Some(1), ..since_last_post(&league, "2024-03-08") };
    assert_eq!(
        lines(&league, top)[1..5],
        [
            "Ladder. The top 1 of 6 ranked players. 2 new games and movement since 1 Mar 2024.",
            "#|Player|Score|Change|Games|Rank",
            "1|Ann|248|−2|1|Intermediate",
            "New games: 6 Mar 2024: Gus beat Flo marginally; and 1 more",
        ]
    );
    assert_eq!(lines(&league, Coverage { list_games: false, ..top })[4], "Promotions: Cy is now Intermediate");
}

#[test]
fn with_nothing_to_compare_the_post_is_the_table() {
    let mut league = club("zone");
    league.record(win("2024-03-04", "Ann", "Bo")).unwrap();
    assert_eq!(
        lines(&league, since_last_post(&league, "2024-03-08"))[1..],
        ["Zone rated room. 2 ranked players.", "#|Player|Rating|Games", "1|Ann|1616|1", "2|Bo|1584|1"]
    );
}

fn offers(league: League) -> Vec<(Option<usize>, Attached)> {
    let plan = Plan { coverage: since_last_post(&league, "2024-03-08"), link: Attached::League };
    let shorter =
        Drafter::new(league, plan.coverage.day, "https://example.org/#/s/".to_owned()).shorter(plan, Format::Discord);
    shorter.iter().map(|plan| (plan.coverage.top, plan.link)).collect()
}

#[test]
fn a_table_too_long_for_discord_is_offered_as_its_top() {
    let mut league = club("zone");
    for number in 0..60 {
        join(&mut league, "2024-01-01", &format!("{number:020}"), 1600.0);
    }
    // A line is 2 + 20 + 6 + 5 wide, with three gaps and its end: 40. So 50 cannot fit in 2,000, and 30 leave 800.
    assert_eq!(offers(league), [(Some(30), Attached::League)]);
}

#[test]
fn a_log_too_long_for_discord_is_offered_a_shorter_link() {
    let (mut league, mut game) = (club("zone"), win("2024-03-04", "Ann", "Bo"));
    // 4,000 random hex digits are 2,000 bytes at the least.
    for first in [0, 125] {
        game.entry.note = (first..first + 125).map(|seed| format!("{:016x}", crate::model::hash::mix(seed))).collect();
        league.record(game.clone()).unwrap();
    }
    assert_eq!(offers(league), [(None, Attached::Standings)]);
}
