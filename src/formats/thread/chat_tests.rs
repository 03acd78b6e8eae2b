//! Chats as apps give them when they are copied or exported.

use super::decisions::Decisions;
use super::{Thread, ThreadResults};
use crate::league::{Draft, League};
use crate::testing::club::*;

const PASTED_ON: &str = "2026-12-29";

fn league(system: &str) -> League {
    club(rules(system), &["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Hal", "Jo", "Kim"].map(|name| (name, 1500.0)))
}

fn findings(system: &str, text: &str) -> ThreadResults {
    Thread::read(text).findings(&league(system), day(PASTED_ON))
}

/// A game as in "12-20 Ann beat Bo", after its month and day.
fn words(system: &str, game: &Draft) -> String {
    format!("{} {}", &game.entry.date.to_string()[5..], game.describe(&rules(system)))
}

fn reported(system: &str, text: &str) -> String {
    findings(system, text).reports.iter().map(|report| words(system, &report.draft)).collect::<Vec<_>>().join("; ")
}

fn listed(system: &str, text: &str) -> Vec<String> {
    findings(system, text).mentions.into_iter().map(|mention| mention.message).collect()
}

#[test]
fn the_whatsapp_sample_is_read() {
    let text = include_str!("../../../tests/inputs/chats/whatsapp.txt");
    assert_eq!(
        reported("zone", text),
        "10-12 Ann beat Bo 11–7; 10-12 Cy beat Ann 11–9; 10-12 Hal beat Ed 11–9; 10-13 Cy beat Di; 10-13 Bo beat Hal 3–1"
    );
    assert_eq!(
        listed("zone", text),
        [
            "Di: Cy beat me last week so I want revenge",
            "Hal: I bet Ann beats Cy tonight",
            "Kim: Table 2 is booked for Kim v Ed 7-8",
            "Flo: Jo beat me to the pub",
            "Jo: Cy smashed Jo, sadly",
            "Ann: Ann has to beat Hal to go top",
        ]
    );
    assert_eq!(findings("zone", text).open_date, None);
}

#[test]
fn the_discord_sample_is_read() {
    let text = include_str!("../../../tests/inputs/chats/discord.txt");
    assert_eq!(reported("zone", text), "12-28 Ann beat Bo; 12-29 Cy beat Di; 12-29 Ed beat Flo; 12-29 Jo beat Hal");
    assert_eq!(listed("zone", text), [""; 0]);
}

#[test]
fn the_telegram_sample_is_read() {
    let text = include_str!("../../../tests/inputs/chats/telegram.txt");
    assert_eq!(reported("zone", text), "12-20 Ann beat Bo");
    let [mention] = &findings("zone", text).mentions[..] else { panic!("one message should be listed") };
    let [.., three, one] = &mention.choices[..] else { panic!("there should be a choice") };
    let three: Vec<_> = three.iter().map(|game| words("zone", game)).collect();
    assert_eq!(three, ["12-21 Cy beat Di", "12-21 Cy beat Ed", "12-21 Cy beat Flo"]);
    assert_eq!(one[0].entry.seats.iter().map(|seat| seat.place).collect::<Vec<_>>(), [1, 2, 2, 2]);
}

#[test]
fn the_forum_sample_is_read() {
    let text = include_str!("../../../tests/inputs/chats/forum.txt");
    assert_eq!(reported("ladder", text), "12-20 Ann beat Bo decisively");
    assert_eq!(listed("ladder", text), ["Cy: Axis: Cy\nAllies: Di\nResult: Axis marginal victory"]);
    assert_eq!(findings("ladder", text).passed_over, ["“Ed: Well done Ann!” only answers a message that it quotes."]);
}

#[test]
fn each_layout_gives_the_writer_and_the_day() {
    for text in [
        "\u{200e}[12/20/26, 8:14:03\u{202f}PM] ~\u{202f}Ann: I beat Bo \u{200e}<This message was edited>",
        "20/12/2026, 8:14\u{202f}p.\u{a0}m. - Ann: gg\nI beat Bo\n20/12/2026, 8:15 pm - Cy joined using a link",
        "[20/12, 8:14 pm] Ann 🎲: I beat Bo 🎉",
        "[20:14, 20/12/2026] Ann: Beat Bo!",
        "20.12.26, 20.14 - Ann: I beat Bo",
        "[2026-12-20 20:14] Ann: I beat Bo",
        "Ann, [20 Dec 2026 at 20:14:03]:\nI beat Bo",
        "Ann — 12/20/2026 8:14 PM\nhello\n[8:15 PM]\nI beat Bo\nDecember 21, 2026\nCy — Today at 9:00 AM\nhi",
        "Sunday, December 20th\nCy  8:10 PM\nwho is in?\nAnn\n  8:14 PM\nI beat Bo :tada:",
        "Sunday, December 20th\nAnn [8:14 PM]\nI beat Bo (edited)",
        "Sun, Dec 20\nAnn\nI beat Bo\n8:14 PM\nI beat Cy\n8:15 PM",
        "12-20-2026, 08:14 PM\nAnn\nI beat Bo",
        "[19/12/2026, 20:14] Cy: hi\nAnn — 20/12/2026 20:14\nI beat Bo\n👍\n2",
        "Cy — 9:00 AM\nhello\nAnn\n — \n12/20/2026 9:02 AM\nI beat Bo",
        "Ann, [12/20/26 8:14 PM]\n[In reply to Cy]\nI beat Bo",
        "by Ann » 20 Dec 2026, 20:14\nI beat Bo\nTop",
    ] {
        assert_eq!(reported("zone", text), "12-20 Ann beat Bo", "{text}");
    }
}

#[test]
fn a_message_that_is_not_wholly_a_report_is_listed() {
    for message in [
        "if Ann beat Bo I would eat my hat",
        "Ann beat Bo\nonly joking",
        "My predictions:\nAnn beats Bo",
        "Last week's results\nAnn beat Bo",
        "Ann beats Bo tonight",
        "Ann beat Bo?",
        "Ann v Bo 19:30",
        "Ann v Bo 7-8",
        "Ann v Bo 20.30-21.30",
        "Has Ann beaten Bo",
        "Ann beat Bo by forfeit",
        "Well done Ann, beat Bo 3-1",
        "~Ann beat Bo~",
        "> Ann beat Bo\nwow",
        "Ann wrote:\nI beat Bo",
        "that was Bo's game",
    ] {
        let found = findings("zone", &format!("[20/12/2026, 20:14] Cy: {message}"));
        assert_eq!((found.reports.len(), found.mentions.len()), (0, 1), "{message}");
    }
}

#[test]
fn i_is_never_the_previous_writer() {
    for heading in ["zed_99 — 9:02 AM", "zed_99\n9:02 AM", "Zed Ash 9:02 AM", "Cy Jones — 9:02 AM"] {
        let games = reported("zone", &format!("Ann — 9:00 AM\nhello\n{heading}\nI beat Bo"));
        assert!(!games.contains("Ann") && !games.contains("Cy"), "{heading} gave {games}");
    }
}

#[test]
fn the_order_of_day_and_month_is_asked_only_if_it_is_open_and_matters() {
    let report = "[03/04/2026, 20:14] Ann: I beat Bo\n";
    assert_eq!(findings("zone", report).open_date, Some([day("2026-04-03"), day("2026-03-04")]));
    let answered = Thread::read(report).findings_with_order(&league("zone"), day(PASTED_ON), false);
    assert_eq!(answered.reports[0].draft.entry.date, day("2026-03-04"));

    let settled = format!("{report}[03/14/2026, 09:00] Cy: hello");
    assert_eq!(reported("zone", &settled), "03-04 Ann beat Bo");
    for text in [
        &settled,
        "[04/04/2026, 20:14] Ann: I beat Bo\n[05/04/2026, 20:14] Cy: hi",
        "Ann, [03.04.2026 20:14]\nI beat Bo",
    ] {
        assert_eq!(findings("zone", text).open_date, None, "{text}");
    }
}

#[test]
fn decisions_follow_their_messages_through_an_edit_and_a_reload() {
    let league = league("zone");
    let text = "Ann: I beat Bo\nCy: I beat Di\nEd: Flo smashed me";
    let before = findings("zone", text);
    let mut correction = win("Di", "Cy").on("2026-12-01");
    correction.newcomers.push(name("Di"));
    let mut decisions = Decisions::default();
    decisions.ticks.insert(before.reports[0].key, false);
    decisions.correct(before.reports[1].key, &correction, &league);
    decisions.choose(&before.mentions[0], &before.mentions[0].choices[1], &league);

    let mut decisions = Decisions::parse(&decisions.to_string());
    let after = findings("zone", &format!("Jo: I beat Hal\n{text}"));
    let ticks: Vec<_> = after.reports.iter().map(|report| decisions.ticks.get(&report.key).copied()).collect();
    assert_eq!(ticks, [None, Some(false), None]);
    let corrected = decisions.corrected(&after.reports[2]).draft;
    assert_eq!((words("zone", &corrected).as_str(), corrected.newcomers), ("12-01 Di beat Cy", vec![name("Di")]));
    assert_eq!(words("zone", &decisions.games_of(&after.mentions[0])[0].draft), "12-29 Flo beat Ed");
    decisions.forget(&after.mentions[0]);
    assert_eq!(decisions.games_of(&after.mentions[0]), []);
}
