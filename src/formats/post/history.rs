//! A record of a league's latest posts, used to report what has changed since. It stays small however large the league.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::league::{Cutoff, League};
use crate::model::day::Day;
use crate::model::game::Entry;
use crate::model::hash;
use crate::model::id::{EntryId, Stamp};
use crate::model::record_key::{Field, RecordKey, Subject};
use crate::sync::seen::VersionVector;

/// The most posts that are remembered. Once a day has this many, each new post replaces the last one.
const MOST_POSTS: usize = 20;

/// The posts of the latest day that had any, preceded by the last post from an earlier day.
/// The league itself records only its last post.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PostHistory(Vec<SentPost>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SentPost {
    /// The day of the post, as a Julian day number.
    day: i32,
    /// The turn of the last entry at the time of the post. Unlike a position in the log, a turn survives deletions.
    turn: u32,
    /// `None` for a post made in another browser.
    log: Option<PostedLog>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct PostedLog {
    seen: VersionVector,
    entries: usize,
    digest: u64,
}

/// What has happened to results since they were posted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Corrections {
    /// The positions in the log of the corrected entries.
    pub entries: BTreeSet<usize>,
    pub deleted: usize,
}

impl PostHistory {
    /// The last post before today. Today's posts are ignored, so that posting twice in one day gives the same post.
    pub fn previous(&self, league: &League, today: Day) -> Option<Cutoff> {
        if league.last_post.is_none_or(|post| post.day < today) {
            return league.last_post;
        }
        let sent = self.0.iter().rfind(|sent| sent.day < today.julian())?;
        let entries = league.log.partition_point(|entry| entry.turn <= sent.turn);
        Some(Cutoff { day: Day::from_julian(sent.day)?, entries })
    }

    pub fn corrections(&self, league: &League, today: Day) -> Corrections {
        let mut corrections = Corrections::default();
        for sent in self.current(league, today) {
            let Some(then) = &sent.log else { continue };
            let is_new = |stamp: &Stamp| then.seen.get(&stamp.device).is_none_or(|&count| stamp.count > count);
            let is_added = |entry: &Entry| match &entry.id {
                EntryId::Made(stamp) => is_new(stamp),
                EntryId::Receipt(_) => {
                    entry.revision.generation == 0 && entry.revision.edits.first().is_some_and(is_new)
                }
                _ => false,
            };
            let posted =
                || league.log.iter().enumerate().filter(|(_, entry)| entry.turn <= sent.turn && !is_added(entry));
            // The digest is unchanged if only a note was edited or a correction was undone, so those are not reported.
            if digest(league, posted().map(|(_, entry)| entry)) != then.digest {
                let revised = posted().filter(|(_, entry)| {
                    let reordering = league.revisions.get(&RecordKey(Subject::Entry(entry.id), Field::Turn));
                    [&entry.revision].into_iter().chain(reordering).flat_map(|revision| &revision.edits).any(is_new)
                });
                corrections.entries.extend(revised.map(|(index, _)| index));
                corrections.deleted = corrections.deleted.max(then.entries.saturating_sub(posted().count()));
            }
        }
        corrections
    }

    /// This history with today's post added. Call it before updating the league's own `last_post`.
    pub fn with_post(&self, league: &League, today: Day) -> Self {
        let log =
            PostedLog { seen: league.seen(), entries: league.log.len(), digest: digest(league, league.log.iter()) };
        let post = SentPost { day: today.julian(), turn: last_turn(&league.log), log: Some(log) };
        let mut posts = self.current(league, today);
        posts.retain(|sent| *sent != post);
        posts.truncate(MOST_POSTS - 1);
        posts.push(post);
        Self(posts)
    }

    /// The last post before today, and today's.
    fn current(&self, league: &League, today: Day) -> Vec<SentPost> {
        let previous = self.previous(league, today).map(|post| {
            let day = post.day.julian();
            let posted = &league.log[..post.entries.min(league.log.len())];
            let known = self.0.iter().rfind(|sent| sent.day == day);
            known.cloned().unwrap_or(SentPost { day, turn: last_turn(posted), log: None })
        });
        previous.into_iter().chain(self.0.iter().filter(|sent| sent.day == today.julian()).cloned()).collect()
    }
}

fn last_turn(log: &[Entry]) -> u32 {
    log.last().map_or(0, |entry| entry.turn)
}

/// A hash of everything that a post says about these entries.
fn digest<'a>(league: &League, entries: impl Iterator<Item = &'a Entry>) -> u64 {
    let of_entry = |entry: &Entry| {
        let score = entry.score.0.iter().flatten().map(|points| points.to_bits());
        let figures = score.chain(entry.holdings.iter().map(|holding| holding.centres.into()));
        figures.fold(league.fingerprint(entry).bits(), |digest, bits| hash::mix(digest ^ bits))
    };
    entries.map(of_entry).fold(0, u64::wrapping_add)
}
