use super::{Thread, ThreadResults, ThreadTooLong};
use crate::formats::link;
use crate::import::reports::{ReportWarning, Review};
use crate::league::{Draft, League};
use crate::model::id::EntryId;
use crate::testing::club::*;

fn players(system: &str) -> League {
    club(rules(system), &["Ann", "Bo", "Cy", "Di Smith", "Drew", "J. R."].map(|name| (name, 1500.0)))
}

fn findings(league: &League, text: &str) -> ThreadResults {
    Thread::read(text).findings(league, day(TODAY))
}

fn read(system: &str, text: &str) -> String {
    let league = players(system);
    let words = findings(&league, text).reports.into_iter().map(|report| report.draft.describe(&league.rules));
    words.collect::<Vec<_>>().join("; ")
}

fn link_to(league: &League, mut draft: Draft, receipt: u32) -> String {
    draft.entry.id = EntryId::Receipt(receipt);
    format!("https://example.org/#/s/{}", link::of_result(league, &draft))
}

#[test]
fn plain_statements_are_read() {
    for (text, game) in [
        ("ann beat BO", "Ann beat Bo"),
        ("Great night! Bo just lost to Ann 11-7.", "Ann beat Bo 11–7"),
        ("Bo lost 7-11 to @Ann", "Ann beat Bo 11–7"),
        ("Ann won 3-1 against Di", "Ann beat Di Smith 3–1"),
        ("Ann 0-1 Bo", "Bo beat Ann 1–0"),
        ("Ann vs. Bo 11-7, 9-11, 11-5", "Ann beat Bo 11–7, 9–11, 11–5"),
        ("Ann v Bo: draw", "Ann tied with Bo"),
        ("Ann and Bo drew", "Ann tied with Bo"),
        ("Drew drew with J. R.", "Drew tied with J. R."),
        ("Cy def. Di Smith on time", "Cy beat Di Smith on time"),
        ("Ann & Bo beat Cy and Di", "Ann + Bo beat Cy + Di Smith"),
        ("Ann beat Bo and Cy beat Di", "Ann beat Bo; Cy beat Di Smith"),
        ("Ann beat Bo 2-0, Cy beat Ann 2-1", "Ann beat Bo 2–0; Cy beat Ann 2–1"),
        ("Ann beat Ed Jones", "Ann beat Ed Jones"),
        ("Bo: I beat Cy", "Bo beat Cy"),
        ("Bo — Today at 20:14\ngood games\nCy beat me", "Cy beat Bo"),
    ] {
        assert_eq!(read("zone", text), game, "{text}");
    }
    assert_eq!(read("ladder", "Ann beat Bo decisively. Cy beat Bo"), "Ann beat Bo decisively; Cy beat Bo marginally");
    assert_eq!(read("backgammon", "Ann beat Bo, 7-point match"), "Ann beat Bo, 7-point match");
}

#[test]
fn what_is_not_plain_is_listed_and_chatter_is_not() {
    for text in
        ["Did Ann beat Bo?", "Ann beat Bo twice", "Ann beat Bo and Cy", "Ann was beaten by Bo", "Ann v Bo next week"]
    {
        let found = findings(&players("zone"), text);
        assert_eq!((found.reports.len(), found.mentions.len()), (0, 1), "{text}");
    }
    for text in ["I beat Bo", "Ann won"] {
        let found = findings(&players("zone"), text);
        assert_eq!((found.reports.len(), found.passed_over.len()), (0, 1), "{text}");
    }
    assert_eq!(findings(&players("jdpr"), "Ann beat Bo").passed_over.len(), 1);
    for text in ["See you at 19:30, Ann", "Arsenal beat Chelsea 2-0", ""] {
        assert_eq!(findings(&players("zone"), text), ThreadResults::default(), "{text}");
    }
}

/// 1 June 2024 was a Saturday.
#[test]
fn a_game_is_dated_by_its_message() {
    for (text, date) in [
        ("[30/05/2024, 20:14:03] Ann: I beat Bo", "2024-05-30"),
        ("[20:14, 5/6/2024] Ann: I beat Bo", "2024-05-06"),
        ("5/30/24, 8:14 PM - Ann: I beat Bo yesterday", "2024-05-29"),
        ("- 4 Mar 2024: Ann beat Bo", "2024-03-04"),
        ("Ann beat Bo on Thursday", "2024-05-30"),
        ("4 Mar 2024: hello\nAnn beat Bo", TODAY),
    ] {
        let report = findings(&players("zone"), text).reports.remove(0);
        assert_eq!((report.draft.entry.date, report.is_dated), (day(date), date != TODAY), "{text}");
    }
}

#[test]
fn every_link_is_taken_once_and_those_that_cannot_be_are_named() {
    let league = players("zone");
    let other = League::new("guild".into(), "Guild".into(), rules("zone"));
    let [first, second] = [link_to(&league, win("Ann", "Bo"), 1), link_to(&league, win("Cy", "Ann"), 2)];
    let wrapped = format!("{}\n> {}", &second[..60], &second[60..]);
    let cut = &first[..70];
    let text =
        format!("{first}\nBo beat Cy\n{wrapped}.\n> {first}\n{}\n{cut}\nDi beat Bo", link_to(&other, win("X", "Y"), 3));
    assert_eq!(Thread::read(&text).links().filter(|(payload, _)| first.ends_with(payload)).count(), 2);
    assert_eq!(read("zone", &text), "Ann beat Bo; Bo beat Cy; Cy beat Ann; Di Smith beat Bo");
    assert_eq!(
        findings(&league, &text).passed_over,
        ["“X beat Y” is for another league, Guild.", "This link is cut short. Copy all of it, or ask for it again."]
    );
}

#[test]
fn a_near_repeat_or_an_opposite_result_is_queried() {
    let league = players("zone").after([win("Ann", "Bo"), win("Cy", "Drew").on("2024-05-25")]);
    let queries = |text: &str| -> Vec<String> {
        let words = |review| match review {
            Review::Open { queries, .. } => queries.iter().map(|query| query.summary_text()).collect(),
            other => format!("{other:?}"),
        };
        league.review(&findings(&league, text).reports, day(TODAY)).into_iter().map(words).collect()
    };
    let sent = |draft: Draft| queries(&link_to(&league, draft, 1)).remove(0);
    assert!(
        sent(win("Ann", "Bo").on("2024-05-31")).starts_with("The league already has this very game on 1 Jun 2024.")
    );
    assert!(
        sent(win("Bo", "Ann"))
            .starts_with("The league already has another result between them: 1 Jun 2024, Ann beat Bo.")
    );
    assert_eq!(
        [sent(win("Ann", "Bo").on("2024-05-25")), sent(win("Cy", "Drew")), sent(win("Ann", "Ed"))],
        ["", "", ""]
    );
    assert!(queries("Cy beat Drew")[0].starts_with("The league already has this very game on 25 May 2024."));
    assert_eq!(queries("Ann beat Zed"), ["Zed would be a new player."]);
    let both = queries(&format!("Bo beat Cy {}", link_to(&league, win("Bo", "Cy"), 1)));
    assert!(both[0].starts_with("Another message has this very game on this day.") && both[1].is_empty());
}

#[test]
fn a_chat_has_a_limit_that_its_links_do_not_count_towards() {
    assert_eq!(Thread::check_length(&"é".repeat(500_000)), Ok(()));
    assert_eq!(Thread::check_length(&"é".repeat(500_001)), Err(ThreadTooLong));

    let line =
        format!("https://a.example/{}{}\n", link::PREFIX, link::of_result(&players("zone"), &sent(win("Ann", "Bo"))));
    assert_eq!(Thread::check_length(&line.repeat(2_500_000 / line.len())), Ok(()));
    assert_eq!(Thread::check_length(&line.repeat(2_500_000 / line.len() + 1)), Err(ThreadTooLong));
}

fn sent(mut draft: Draft) -> Draft {
    draft.entry.id = EntryId::Receipt(1);
    draft
}

#[test]
fn a_former_name_is_queried_until_the_keeper_says_whose_it_is() {
    let mut league = players("zone");
    league.rename("Ann", "Eve").unwrap();
    let mut reports = findings(&league, "ann beat Bo").reports;
    let Review::Open { queries, .. } = league.review(&reports, day(TODAY)).remove(0) else { panic!("it is not open") };
    assert_eq!(queries, [ReportWarning::FormerName { typed: name("Ann"), known: name("Eve") }]);

    reports[0].draft.newcomers.push(name("Ann"));
    let Review::Open { prepared, queries } = league.review(&reports, day(TODAY)).remove(0) else {
        panic!("it is not open")
    };
    assert_eq!((prepared.describe(&league.rules).as_str(), queries), ("Ann beat Bo", Vec::new()));
}

#[test]
fn a_score_that_goes_against_the_winner_is_queried() {
    let league = players("zone");
    let mut draft = sent(win("Ann", "Bo"));
    draft.entry.score.0 = vec![vec![7.0, 11.0]];
    let reports = findings(&league, &format!("{}{}", link::PREFIX, link::of_result(&league, &draft))).reports;
    let Review::Open { queries, .. } = league.review(&reports, day(TODAY)).remove(0) else { panic!("it is not open") };
    assert!(matches!(queries[..], [ReportWarning::Score(_)]), "{queries:?}");
}
