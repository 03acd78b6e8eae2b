//! What two copies disagree about, and which version was kept.

use std::collections::{BTreeMap, HashMap};

use super::join::is_unchanged;
use super::versions::Version;
use super::wording::{self, EntryDescriber};
use crate::league::{Draft, League, Player, Settings};
use crate::model::game::Entry;
use crate::model::id::Revision;
use crate::model::name;

/// It is worded alike on every device.
#[derive(Clone, Debug, PartialEq)]
pub struct MergeConflict {
    pub about: String,
    /// `None` where there was only one way out.
    pub choice: Option<ConflictChoice>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ConflictChoice {
    pub kept: String,
    pub other: String,
    pub(super) instead: Alternative,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Alternative {
    Entry(Draft),
    Player(Player),
    Name(String),
    Settings(Settings),
}

impl MergeConflict {
    pub fn summary_text(&self) -> String {
        match &self.choice {
            Some(ConflictChoice { kept, other, .. }) => format!("{} Chosen: {kept}. Not chosen: {other}.", self.about),
            None => self.about.clone(),
        }
    }

    pub(super) fn settled(about: String) -> Self {
        Self { about, choice: None }
    }

    pub(super) fn of_duplicate(reader: &EntryDescriber, duplicate: &Entry) -> Self {
        let draft = reader.draft((reader.league, duplicate));
        let about = format!("Entered in both copies: {}.", reader.words(&draft));
        Self::new(about, ["One game, counted once", "Two games"].map(String::from), Alternative::Entry(draft))
    }

    fn new(about: impl Into<String>, [kept, other]: [String; 2], instead: Alternative) -> Self {
        Self { about: about.into(), choice: Some(ConflictChoice { kept, other, instead }) }
    }
}

pub fn between(copies: [&League; 2], joined: &League) -> Vec<MergeConflict> {
    let reader = EntryDescriber::of(joined);
    let mut conflicts: Vec<MergeConflict> = copies.iter().filter_map(|copy| of_name(joined, copy)).collect();
    conflicts.extend(copies.iter().filter_map(|copy| of_settings(joined, copy)));
    conflicts.extend(of_players(joined, copies));
    conflicts.extend(of_entries(&reader, copies));
    conflicts
}

fn of_name(joined: &League, copy: &League) -> Option<MergeConflict> {
    (copy.name != joined.name && is_passed_over(&copy.name_revision, &joined.name_revision)).then(|| {
        let names = [joined, copy].map(|league| format!("“{}”", league.name));
        MergeConflict::new("The league has two names.", names, Alternative::Name(copy.name.clone()))
    })
}

fn of_settings(joined: &League, copy: &League) -> Option<MergeConflict> {
    (copy.settings() != joined.settings() && is_passed_over(&copy.settings_revision, &joined.settings_revision)).then(
        || {
            MergeConflict::new(
                "The settings differ.",
                wording::settings([joined, copy]),
                Alternative::Settings(copy.settings()),
            )
        },
    )
}

fn of_players(joined: &League, copies: [&League; 2]) -> impl Iterator<Item = MergeConflict> {
    let players: HashMap<_, _> = joined.players.iter().map(|player| (player.id, player)).collect();
    let conflict = |own: &Player| {
        let is_rival = |kept: &&&Player| **kept != own && is_passed_over(&own.revision, &kept.revision);
        let kept = players.get(&own.id).filter(is_rival).filter(|kept| !is_bare(own, kept))?;
        let versions = Some(wording::players([kept, own], joined)).filter(|[kept, own]| kept != own)?;
        let about = format!("The copies differ about {}.", name::isolated(kept.name.text()));
        Some(((own.id, own.revision.clone()), MergeConflict::new(about, versions, Alternative::Player(own.clone()))))
    };
    copies.iter().flat_map(|copy| &copy.players).filter_map(conflict).collect::<BTreeMap<_, _>>().into_values()
}

fn of_entries(reader: &EntryDescriber, copies: [&League; 2]) -> impl Iterator<Item = MergeConflict> {
    let entries: HashMap<_, _> = reader.league.log.iter().map(|entry| (entry.id, entry)).collect();
    let conflict = |(copy, own): Version| {
        let conflict = match (entries.get(&own.id), reader.league.deleted.get(&own.id)) {
            (Some(kept), _) if is_passed_over(&own.revision, &kept.revision) => of_entry(reader, kept, copy, own)?,
            (None, Some(gone)) if !gone.follows(&own.revision) => {
                let draft = reader.draft((copy, own));
                let about = format!("Deleted in one copy, and corrected in the other: {}.", reader.words(&draft));
                let versions = ["It stays deleted", "It is kept, as corrected"].map(String::from);
                MergeConflict::new(about, versions, Alternative::Entry(draft))
            }
            _ => return None,
        };
        Some(((own.date, own.turn, own.id), conflict))
    };
    let versions = copies.into_iter().flat_map(|copy| copy.log.iter().map(move |entry| (copy, entry)));
    versions.filter_map(conflict).collect::<BTreeMap<_, _>>().into_values()
}

/// Whether the revision that was kept was made without knowledge of this one, or is no later.
fn is_passed_over(own: &Revision, kept: &Revision) -> bool {
    own == kept || !kept.follows(own)
}

/// Someone who merely came with a game says nothing against what the other copy knows of them.
fn is_bare(own: &Player, kept: &Player) -> bool {
    own.is_only_a_name() && own.revision.is_original() && own.name.key() == kept.name.key()
}

fn of_entry(reader: &EntryDescriber, kept: &Entry, copy: &League, own: &Entry) -> Option<MergeConflict> {
    let versions = [(reader.league, kept), (copy, own)];
    if is_unchanged(versions[0], versions[1]) {
        return None;
    }
    let [kept, own] = versions.map(|version| reader.draft(version));
    let words = reader.contrast([&kept, &own])?;
    Some(MergeConflict::new("The copies have two versions of one entry.", words, Alternative::Entry(own)))
}
