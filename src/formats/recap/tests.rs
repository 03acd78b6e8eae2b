//! What a recap says. Points are read off the Ladder chart by hand.

use super::picture::{Font, PictureElement, WIDTH};
use super::{Period, Recap};
use crate::analysis::timeline::Timeline;
use crate::league::League;
use crate::league::season::Season;
use crate::model::game::{MatchTerms, Press};
use crate::testing::club::{self, adjustment, diplomacy, game, rules};
use crate::testing::dated::{club, day, join, win};

const TODAY: &str = "2024-03-12";

fn ladder() -> League {
    let mut league = club("ladder");
    for (name, score) in [("Ann", 250.0), ("Bo", 98.0), ("Cy", 95.0), ("Di", 40.0)] {
        join(&mut league, "2024-02-01", name, score);
    }
    league
}

fn last_evening(league: &League) -> Recap {
    Recap::new(&Timeline::new(league.clone().into()), &Period::evenings(league, day("2030-01-01"))[0])
}

#[test]
fn an_evening_has_its_players_results_highlights_and_table() {
    let league = ladder().after([
        // Both players have the Entry rank: +11 and +4, to 51 and 102.
        win("2024-03-04", "Di", "Bo"),
        // An Entry-rank player beats a Veteran: +15 and −2.
        win("2024-03-08", "Cy", "Ann"),
        adjustment("Di", 30.0).on("2024-03-08"),
        win("2024-03-08", "Bo", "Ann").unrated_for(""),
    ]);
    let lines = [
        "Club",
        "Friday 8 Mar 2024: 2 games, 3 players",
        "",
        "Biggest gain: Cy +15",
        "Biggest upset: Cy beat Ann, rated 155 higher",
        "",
        "Who played",
        "• Cy +15 (1W)",
        "• Bo 0 (1 game)",
        "• Ann −2 (1L)",
        "",
        "Results",
        "• Cy beat Ann marginally",
        "• Bo beat Ann marginally (unrated)",
        "",
        "Top of the table",
        "🥇 Ann 248",
        "🥈 Cy 110 ▲1",
        "🥉 Bo 102 ▼1",
        "4th Di 81",
        "",
        "https://example.org/#/at/club.json",
    ];
    assert_eq!(last_evening(&league).text(Some("https://example.org/#/at/club.json")), lines.join("\n"));
}

#[test]
fn evenings_and_weeks_are_those_with_games_the_latest_first() {
    let dates = ["2024-02-19", "2024-03-04", "2024-03-10", "2024-03-11", "2024-03-20"];
    let league = ladder().after(dates.map(|date| win(date, "Ann", "Bo")));
    let evenings: Vec<_> = Period::evenings(&league, day(TODAY)).into_iter().map(|period| period.name).collect();
    assert_eq!(evenings, ["Monday 11 Mar 2024", "Sunday 10 Mar 2024", "Monday 4 Mar 2024", "Monday 19 Feb 2024"]);
    let weeks: Vec<_> = Period::weeks(&league, day(TODAY)).iter().map(|it| format!("{} {}", it.from, it.to)).collect();
    assert_eq!(weeks, ["2024-03-11 2024-03-12", "2024-03-04 2024-03-10", "2024-02-19 2024-02-25"]);
}

#[test]
fn a_season_leads_with_its_own_table() {
    let games = [
        ("2024-02-10", "Ann", "Di"),
        ("2024-03-04", "Di", "Bo"),
        ("2024-03-08", "Di", "Cy"),
        ("2024-03-08", "Bo", "Cy"),
    ];
    let mut league = ladder().after(games.map(|(date, winner, loser)| win(date, winner, loser)));
    for (name, from, to) in [("Spring", "2024-03-01", "2024-05-31"), ("Summer", "2024-06-01", "2024-08-31")] {
        let season = Season { name: name.to_owned(), points: [3.0, 1.0, 0.5], ..Season::between(day(from), day(to)) };
        league.put_season(None, season).unwrap();
    }
    let seasons = Period::seasons(&league, day(TODAY));
    assert_eq!(
        seasons.iter().map(|it| &*it.name).collect::<Vec<_>>(),
        ["Spring so far", "March 2024 so far", "2024 so far"]
    );
    let text = Recap::new(&Timeline::new(league.into()), &seasons[0]).text(None);
    assert!(text.starts_with("Club\nSpring so far: 3 games, 3 players\n"), "{text}");
    assert!(text.contains("Top of the season, by points\n🥇 Di 6.0\n🥈 Bo 3.5\n🥉 Cy 1.0\n\nWho played"), "{text}");
}

#[test]
fn a_busy_evening_tells_plain_wins_by_winner_and_the_rest_apart() {
    let wins = [("Ann", "Bo"); 6].into_iter().chain([("Ann", "Cy"), ("Cy", "Bo")]);
    let games = wins.map(|(winner, loser)| club::win(winner, loser)).chain([club::tie("Bo", "Cy")]);
    let recap = last_evening(&club("zone").after(games));
    let lines: Vec<_> = recap.players.iter().map(|line| (&*line.name, &*line.tally, line.wins.as_deref())).collect();
    assert_eq!(
        lines,
        [("Ann", "7W", Some("beat Bo ×6, Cy")), ("Cy", "1W 1D 1L", Some("beat Bo")), ("Bo", "1D 7L", None)]
    );
    assert_eq!(recap.results, ["Bo tied with Cy"]);
}

#[test]
fn there_is_no_upset_where_the_favourite_wins_and_a_team_shares_its_gain() {
    let league = club::club(rules("zone"), &[("Ann", 1700.0), ("Bo", 1500.0), ("Cy", 1600.0), ("Di", 1590.0)]);
    let recap = last_evening(&league.after([game(MatchTerms::PLAIN, &[("Ann + Bo", 1), ("Cy + Di", 2)])]));
    let highlights: Vec<_> = recap.highlights.iter().map(|it| (it.label, &*it.who)).collect();
    assert_eq!(highlights, [("Biggest gain", "Ann, Bo")]);
}

#[test]
fn on_a_board_the_upset_is_the_lowest_in_the_draw_over_the_highest_outside_it() {
    let ratings = [("A", 1200.0), ("B", 900.0), ("C", 1100.0), ("D", 1000.0)];
    let seats = ["A", "B", "C", "D", "E", "F", "G"].map(|name| [(name, 1.0)]);
    let powers: Vec<(bool, &[_])> = seats.iter().enumerate().map(|(power, seat)| (power < 2, &seat[..])).collect();
    let league = club::club(rules("jdpr"), &ratings).after([diplomacy("Standard", Press::Partial, &powers)]);
    assert!(last_evening(&league).text(None).contains("Biggest upset: B finished ahead of C, rated 200 higher"));
}

#[test]
fn a_long_spell_stays_short_and_counts_whom_it_leaves_out() {
    let games = (0..200).map(|game| club::win(&format!("P{}", game % 50), &format!("Q{}", game % 49)));
    let recap = last_evening(&club("zone").after(games));
    // 99 players, less 5 with lines and 12 named.
    assert!(recap.others.as_ref().unwrap().ends_with(" and 82 more"));
    assert!(recap.text(None).len() < 1000);
}

fn awkward(names: [&str; 2]) -> Recap {
    let mut league = club::club(rules("zone"), &[(names[0], 1500.0), (names[1], 1700.0)]);
    league.name = names[0].to_owned();
    last_evening(&league.after((0..9).map(|_| club::win(names[0], names[1]))))
}

#[test]
fn names_are_inert_in_the_text() {
    let text = awkward(["# *@everyone*", "`www.a.org` ~x~"]).text(None);
    for live in ["*", "@", "`", "~", "www.", "a.org", "\n#"] {
        assert!(!format!("\n{text}").contains(live), "{live} in {text}");
    }
}

#[test]
fn the_longest_names_stay_inside_the_picture_and_clear_of_its_figures() {
    let width = |text: &str, font: Font| text.chars().count() as f64 * font.size;
    let picture = awkward([&"W".repeat(80), &"李 ".repeat(40)]).picture(Some(&"x".repeat(300)), &width);
    let mut spans = Vec::new();
    for mark in &picture.marks {
        let PictureElement::Text { left, middle, text, font, .. } = mark else { continue };
        let right = left + width(text, *font);
        assert!(*left > 0.0 && right < WIDTH && middle + font.size < picture.height, "{mark:?}");
        let overlaps =
            |&(from, to, row): &(f64, f64, f64)| (row - middle).abs() < font.size && from < right && *left < to;
        assert!(!spans.iter().any(overlaps), "{mark:?}");
        spans.push((*left, right, *middle));
    }
    assert!(spans.len() > 20);
}

#[test]
#[ignore = "needs LADDERBOOK_REAL_DATA"]
fn real_data_of_a_backgammon_evening_is_under_700_characters() {
    use crate::import::unattended;
    use crate::import::unattended::Answers;

    let bytes = std::fs::read(std::env::var("LADDERBOOK_REAL_DATA").unwrap() + "/backgammon-club.csv").unwrap();
    let (league, _) = unattended::read_bytes(&bytes, rules("backgammon"), &Answers::default(), day(TODAY)).unwrap();
    let text = last_evening(&league).text(None);
    println!("{text}\n{} characters", text.chars().count());
    assert!(text.contains("Saturday 22 Aug 2026: 16 games, 6 players") && text.chars().count() < 700);
}
