//! What is offered when a post is too long for Discord's 2,000 characters.

use std::sync::Arc;

use crate::analysis::timeline::Timeline;
use crate::formats::post::{
    AttachedLink, Block, Corrections, FittingPlan, Post, PostBuilder, PostFormat, PostLinks, PostPlan, StandingsReport,
};
use crate::league::{Cutoff, League};
use crate::model::hash;
use crate::testing::dated::{club, day, join, win};

const WHOLE: PostPlan = PostPlan { top: None, list_games: true, link: AttachedLink::League, several: false };
const SEVERAL: PostPlan = PostPlan { several: true, ..WHOLE };

fn name(number: usize) -> String {
    format!("{number:020}")
}

/// Each table row takes 40 characters: columns of 2, 20, 6 and 5, three gaps of 2, and a newline.
fn club_of(players: usize) -> League {
    let mut league = club("zone");
    for number in 0..players {
        join(&mut league, "2024-01-01", &name(number), 1600.0);
    }
    league
}

/// Each offer with its messages, all of which are checked to fit.
fn offers(league: League) -> Vec<(PostPlan, Vec<Post>)> {
    let today = day("2024-03-08");
    let since = Cutoff::end_of(day("2024-03-01"));
    let timeline = Timeline::new(Arc::new(league));
    let report = StandingsReport::new(&timeline, today, Some(since), &Corrections::default());
    let links = PostLinks::new(&timeline, today, "https://example.org/".to_owned());
    let builder = PostBuilder { report: &report, links: &links, format: PostFormat::Discord };
    assert!(!builder.messages(WHOLE)[0].fits(PostFormat::Discord));
    let offers: Vec<_> =
        builder.offers(WHOLE).into_iter().map(|FittingPlan { plan, .. }| (plan, builder.messages(plan))).collect();
    for message in offers.iter().flat_map(|(_, messages)| messages) {
        assert!(message.render(PostFormat::Discord).encode_utf16().count() <= 2000);
    }
    offers
}

fn plans(league: League) -> Vec<PostPlan> {
    offers(league).into_iter().map(|(plan, _)| plan).collect()
}

#[test]
fn twenty_players_keep_their_table_and_lose_the_list_of_games() {
    let mut league = club_of(20);
    // The table is at most 21 lines of 54 characters, and the 20 games take 61 characters each.
    for game in 0..20 {
        league.record(win("2024-03-04", &name(game), &name((game + 1) % 20))).unwrap();
    }
    assert_eq!(plans(league), [PostPlan { list_games: false, ..WHOLE }, SEVERAL]);
}

#[test]
fn a_table_too_long_for_one_message_is_offered_as_several_before_its_top() {
    // 50 lines cannot fit, and 30 lines leave 700 characters for the rest of the post.
    let offers = offers(club_of(60));
    let [(SEVERAL, messages), (PostPlan { top: Some(30 | 40), .. }, _)] = &offers[..] else { panic!("{offers:?}") };
    let names = |block: &Block| match block {
        Block::Table { head, rows, .. } if head[1] == "Player" => rows.iter().map(|row| row[1].clone()).collect(),
        _ => Vec::new(),
    };
    let mut listed: Vec<String> = messages.iter().flat_map(|message| &message.blocks).flat_map(names).collect();
    listed.sort();
    assert_eq!(listed, (0..60).map(name).collect::<Vec<_>>());
    let ends: Vec<_> = messages.iter().map(|message| (!message.title.is_empty(), message.link.is_some())).collect();
    assert_eq!(ends, [(true, false), (false, true)]);
}

#[test]
fn more_than_ten_messages_are_not_offered() {
    // 600 lines of 41 characters exceed the 20,000 that ten messages hold.
    assert!(matches!(plans(club_of(600))[..], [PostPlan { top: Some(_), several: false, .. }]));
}

#[test]
fn a_log_too_long_for_discord_is_offered_a_shorter_link() {
    let mut league = League { share_notes: true, ..club("zone") };
    let mut game = win("2024-03-04", "Ann", "Bo");
    // 4,000 random hex digits are 2,000 bytes at the least.
    for first in [0, 125] {
        game.entry.note = (first..first + 125).map(|seed| format!("{:016x}", hash::mix(seed))).collect();
        league.record(game.clone()).unwrap();
    }
    assert_eq!(plans(league), [PostPlan { link: AttachedLink::Standings, ..WHOLE }]);
}
