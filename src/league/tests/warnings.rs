//! What is asked about a score or a name before it is saved, and which names are refused.

use crate::league::warnings::EntryWarning;
use crate::league::{Draft, League, Player};
use crate::model::error::ValidationError;
use crate::model::game::MatchTerms;
use crate::model::score::Score;
use crate::testing::club::*;

fn scored(mut draft: Draft, score: &str) -> Draft {
    draft.entry.score = Score::parse(score).unwrap();
    draft
}

fn ann_wins(score: &str) -> Draft {
    scored(win("Ann", "Bo"), score)
}

fn is_asked(league: &League, draft: Draft) -> bool {
    league.warning_about_score(&league.prepare(&draft).unwrap(), None).is_some()
}

#[test]
fn a_score_against_the_winner_is_asked_about() {
    let league = club(rules("zone"), &[]);
    let warning = EntryWarning::Score {
        question: "“Ann beat Bo 7–11” goes against its score, if the highest score wins. Is it right?".to_owned(),
        reversed: Some(Score(vec![vec![11.0, 7.0]])),
        places: vec![2, 1],
    };
    assert_eq!(league.warning_about_score(&ann_wins("7-11"), None), Some(warning));
    for (score, expected) in
        [("", false), ("11-7", false), ("1-1", true), ("0-11 11-9 11-9", false), ("11-0 9-11 9-11", true)]
    {
        assert_eq!(is_asked(&league, ann_wins(score)), expected, "{score}");
    }
    assert!(is_asked(&league, scored(tie("Ann", "Bo"), "2-1")));
    assert!(!is_asked(&league, scored(tie("Ann", "Bo"), "11-2 9-11")));
    assert!(!is_asked(&league, ann_wins("7-11").under(MatchTerms { on_time: true, ..MatchTerms::PLAIN })));
    assert!(!is_asked(&league, scored(incomplete("Bo", "Ann"), "7-11")));
    assert_eq!(league.warning_about_score(&ann_wins("7-11").on("2024-05-01"), Some(&ann_wins("7-11"))), None);
}

#[test]
fn places_follow_the_score_but_for_ties_below_first() {
    let league = club(rules("zone"), &[]);
    for (score, expected) in [("10-8-6", false), ("10-8-8", false), ("10-6-8", true), ("10-10-6", true)] {
        let placed = game(MatchTerms::PLAIN, &[("Ann", 1), ("Bo", 2), ("Cy", 3)]);
        assert_eq!(is_asked(&league, scored(placed, score)), expected, "{score}");
    }
}

#[test]
fn two_games_teach_how_a_league_reads_its_scores() {
    let after_one = club(rules("zone"), &[]).after([ann_wins("70-75")]);
    assert!(is_asked(&after_one, ann_wins("71-80")) && !is_asked(&after_one, ann_wins("80-71")));
    let golf = after_one.after([ann_wins("71-80")]);
    assert!(!is_asked(&golf, ann_wins("68-72")) && is_asked(&golf, ann_wins("72-68")));
    let totals = club(rules("zone"), &[]).after(["5-0 1-2", "9-0 0-1 0-1", "3-1"].map(ann_wins));
    assert!(!is_asked(&totals, ann_wins("4-0 1-2")) && is_asked(&totals, ann_wins("1-0 1-0 0-5")));
}

#[test]
fn a_former_name_is_asked_about_and_can_be_a_new_player() {
    let mut league = club(rules("zone"), &[]).after([win("Ann", "Bo")]);
    league.rename("Ann", "Di").unwrap();
    let warning = EntryWarning::FormerName { typed: name("ann"), known: name("Di") };
    assert_eq!(league.warnings_about_names(&win("ann", "Bo").names, None), [warning]);
    assert_eq!(league.former_holder(&name("Ann")), league.find("Di"));
    assert_eq!(league.former_holder(&name("Di")), None);

    let newcomer = Draft { newcomers: vec![name("Ann")], ..win("Ann", "Di") };
    assert_eq!(league.effect(&league.prepare(&newcomer).unwrap())[0].before, 1600.0);
    let league = league.after([newcomer]);
    assert_eq!(league.words(), ["Di beat Bo", "Ann beat Di"]);
    // 32 × (1 − 1 / (1 + 10^(16 / 400))) = 16.7
    assert_eq!(["Ann", "Di"].map(|player| league.final_rating(player)), [1617.0, 1599.0]);
    assert_ne!(league.id_of("Ann"), league.id_of("Di"));
    assert_eq!(league.warnings_about_names(&win("Ann", "Bo").names, None), []);
}

#[test]
fn a_new_name_must_be_visible() {
    let mut league = club(rules("zone"), &[("Bo", 1600.0)]);
    for blank in ["\u{3164}", "\u{115f}\u{1160}", "\u{ffa0} \u{2800}", "\u{180e}", "\u{34f}", "\u{e0041}", "\u{fe00}"] {
        assert_eq!(league.validation_error_of(win(blank, "Bo")), ValidationError::NameInvisible, "{blank:?}");
        assert_eq!(league.add_player(Player::new(name(blank)), day(TODAY)), Err(ValidationError::NameInvisible));
        assert_eq!(league.rename("Bo", blank), Err(ValidationError::NameInvisible));
        assert_eq!(league.set_name(blank), Err(ValidationError::NameInvisible));
    }
    let lookalike = EntryWarning::NearName { typed: name("Bo\u{3164}"), known: name("Bo") };
    assert_eq!(league.warnings_about_names(&[name("Bo\u{3164}")], None), [lookalike]);
}

#[test]
fn a_stored_invisible_name_opens_plays_and_can_be_renamed() {
    let mut league = club(rules("zone"), &[("Bo", 1600.0)]);
    league.players.push(Player::new(name("\u{3164}")));
    assert_eq!(league.check(), Ok(()));
    let mut league = league.after([win("\u{3164}", "Bo")]);
    league.rename("\u{3164}", "Ann").unwrap();
    assert_eq!(league.words(), ["Ann beat Bo"]);
}
