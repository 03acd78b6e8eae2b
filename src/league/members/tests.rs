use std::sync::Arc;

use proptest::prelude::*;

use crate::analysis::timeline::Timeline;
use crate::formats::backup;
use crate::formats::link::{self, Link};
use crate::formats::post::{AttachedLink, Corrections, PostFormat, PostLinks, StandingsReport};
use crate::formats::published::{Published, lag};
use crate::league::undo::UndoPatch;
use crate::league::{Cutoff, Draft, League};
use crate::model::day::Day;
use crate::sync::changes::ChangeSource;
use crate::sync::difference::Difference;
use crate::sync::{Answer, Merge};
use crate::testing::club::*;
use crate::testing::edits::{device, with_history};
use crate::testing::generate;

const PHONE: &str = "Ring 555 0100";

fn noted(mut draft: Draft, note: &str) -> Draft {
    draft.entry.note = note.to_owned();
    draft
}

/// A game and a penalty with notes, and a player who used to be called Oldname.
fn keepers_copy() -> League {
    let entries = [noted(win("Oldname", "Bo"), PHONE), noted(adjustment("Bo", -10.0), "Rude to the host")];
    club(rules("zone"), &[]).after(entries).edited(&mut device(1), |league| league.rename("Oldname", "Ann"))
}

fn in_link(url: &str) -> League {
    match link::open(&link::payload_in(url).unwrap()).unwrap() {
        Link::League { league, .. } | Link::Standings { league, .. } => league,
        other => panic!("{other:?}"),
    }
}

fn post_links(league: &League) -> [League; 3] {
    let links = PostLinks::new(&Timeline::new(Arc::new(league.clone())), day(TODAY), "https://example.org/".to_owned());
    [AttachedLink::League, AttachedLink::Standings, AttachedLink::Top]
        .map(|kind| in_link(&links.labelled(kind, Some(2)).unwrap().url))
}

fn post_text(league: &League) -> String {
    let since = Some(Cutoff::end_of(Day::FIRST));
    let report =
        StandingsReport::new(&Timeline::new(Arc::new(league.clone())), day(TODAY), since, &Corrections::default());
    report.post(None, true).render(PostFormat::Code)
}

#[test]
fn a_post_and_its_links_have_no_notes_and_no_former_names() {
    let league = keepers_copy();
    assert!(league.has_private_details(false) && !league.for_members().has_private_details(false));
    for text in post_links(&league).iter().map(backup::write).chain([post_text(&league)]) {
        assert!(text.contains("Ann"), "{text}");
        assert!(["Oldname", "555", "Rude"].iter().all(|private| !text.contains(private)), "{text}");
    }
}

#[test]
fn shared_notes_go_to_members_and_former_names_still_do_not() {
    let league = League { share_notes: true, ..keepers_copy() };
    let [linked, ..] = post_links(&league);
    assert_eq!((linked.log[0].note.as_str(), linked.find("Oldname")), (PHONE, None));
    assert!(post_text(&league).contains("Rude to the host"));
}

#[test]
fn a_backup_and_the_apis_link_stay_whole() {
    let league = crate::League::from_json(&backup::write(&keepers_copy())).unwrap();
    let linked = in_link(&crate::to_link(&league, "https://example.org/", TODAY).unwrap());
    assert_eq!(linked, keepers_copy());
}

#[test]
fn what_a_members_copy_omits_never_wins_a_merge() {
    let keeper = keepers_copy();
    let successor = keeper.for_members().edited(&mut device(2), |league| {
        league.correct(league.log[0].id, win("Bo", "Ann"))?;
        league.rename("Ann", "Anna")
    });
    let by_change_link =
        Merge::of_changes(&keeper, &ChangeSource::of(&successor).changes(&|stamp| stamp.device == 2)).unwrap();
    for merged in [keeper.merge(&successor), successor.merge(&keeper), by_change_link.automatic()] {
        let merged = merged.unwrap();
        let league = merged.league;
        assert_eq!((league.words()[0].as_str(), league.log[0].note.as_str()), ("Bo beat Anna", PHONE));
        assert_eq!(league.players[league.find("Anna").unwrap()].former_names, [name("Ann"), name("Oldname")]);
        assert!(merged.conflicts.is_empty() && league.omitted.is_empty());
    }
}

#[test]
fn a_note_that_a_successor_writes_or_that_the_keeper_deletes_is_an_ordinary_correction() {
    let keeper = keepers_copy();
    let rewrite = |league: &League, number, note: &str| {
        league.edited(&mut device(number), |league| league.correct(league.log[0].id, noted(win("Ann", "Bo"), note)))
    };
    assert_eq!(keeper.merge(&rewrite(&keeper.for_members(), 2, "Final")).unwrap().league.log[0].note, "Final");
    let cleared = rewrite(&keeper, 3, "").merge(&keeper.for_members()).unwrap().league;
    assert_eq!(cleared.merge(&keeper).unwrap().league.log[0].note, "");
}

#[test]
fn a_copy_from_before_the_note_does_not_settle_it() {
    let helper = club(rules("zone"), &[]).after([win("Ann", "Bo")]);
    let keeper =
        helper.edited(&mut device(1), |league| league.correct(league.log[0].id, noted(win("Ann", "Bo"), PHONE)));
    let helper = helper.merge(&keeper.for_members()).unwrap().league;
    let helper = helper.edited(&mut device(2), |league| league.correct(league.log[0].id, win("Bo", "Ann")));
    assert_eq!(keeper.merge(&helper).unwrap().league.log[0].note, PHONE);
}

#[test]
fn a_note_is_not_erased_unasked_when_a_successor_deletes_its_game_and_undoes_that() {
    let keeper = keepers_copy();
    let successor = keeper.for_members();
    let deleted = successor.edited(&mut device(2), |league| league.delete(league.log[0].id));
    let mut undone = deleted.clone();
    UndoPatch::between(&successor, &deleted).apply(&mut undone);
    undone.stamp_changes(&deleted, &mut device(3));
    let merged =
        Merge::of_copies(&keeper, &undone).unwrap().answered(&|_| Some(Answer::Yours), &mut device(4)).unwrap();
    assert_eq!(merged.league.log[0].note, PHONE);
}

#[test]
fn leaving_notes_out_is_no_correction_and_getting_them_back_is_one_change() {
    let keeper = keepers_copy();
    assert!(Difference::between(&keeper, &keeper.for_members()).is_empty());
    assert_eq!(Difference::between(&keeper.for_members(), &keeper).summary_text(), "1 change");
}

#[test]
fn a_published_file_with_notes_is_to_be_replaced() {
    let keeper = keepers_copy();
    let lag_of = |league: League| lag(&keeper, &Published::backup(league));
    assert_eq!(lag_of(keeper.for_members()), None);
    assert!(lag_of(keeper.clone()).unwrap().contains("shows notes or former names"));
}

proptest! {
    #![proptest_config(generate::config(200))]

    #[test]
    fn a_members_copy_survives_both_formats_and_takes_nothing_from_the_whole(seed: u64, share_notes: bool) {
        let whole = League { share_notes, ..with_history(seed) };
        let copy = whole.for_members();
        prop_assert_eq!(&backup::read(&backup::write(&copy)).unwrap(), &copy);
        let linked = link::open(&link::of_league(&copy, day(TODAY)).unwrap()).unwrap();
        prop_assert_eq!(linked, Link::League { league: copy.clone(), date: day(TODAY) });
        prop_assert!(copy.merge(&whole).unwrap().league.holds_the_same_as(&whole));
    }
}
