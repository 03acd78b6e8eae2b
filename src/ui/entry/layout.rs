//! The fields that differ between kinds of entry.

use ladderbook::league::{Draft, League};
use ladderbook::model::game::EntryKind;
use ladderbook::model::name::{self, Name};

use super::adjustment::Adjustment;
use super::diplomacy::Diplomacy;
use super::matches::MatchFields;
use crate::ui::app::Query;
use crate::ui::components::{Control, Form};
use crate::ui::entry::keys;

#[derive(Clone, Copy)]
pub enum Layout {
    Match(MatchFields),
    Diplomacy(Diplomacy),
    Adjustment(Adjustment),
}

impl Layout {
    pub fn new(form: Form, league: &League, kind: &EntryKind) -> Self {
        match kind {
            EntryKind::Match(_) => Self::Match(MatchFields::new(form, league.system_info().games)),
            EntryKind::Diplomacy(_) => Self::Diplomacy(Diplomacy::new(form)),
            EntryKind::Adjustment(_) => Self::Adjustment(Adjustment::new(form, league.system().ratings())),
        }
    }

    /// The texts of the [`Self::setup`] fields, for a game of this kind.
    pub fn setup_of(kind: &EntryKind) -> Query {
        let mut texts = Query::default();
        match kind {
            EntryKind::Match(terms) => texts.set(&keys::LENGTH, &terms.length.to_string()),
            EntryKind::Diplomacy(board) => Diplomacy::write_board(board, &mut texts),
            EntryKind::Adjustment(_) => {}
        }
        texts
    }

    pub fn texts_of(draft: &Draft) -> Query {
        let mut texts = Self::setup_of(&draft.entry.kind);
        match &draft.entry.kind {
            EntryKind::Match(_) => MatchFields::write(draft, &mut texts),
            EntryKind::Diplomacy(board) => Diplomacy::write_seats(draft, board, &mut texts),
            EntryKind::Adjustment(points) => Adjustment::write(&draft.names[0], *points, &mut texts),
        }
        texts
    }

    /// The draft that these fields make, without its date, note or reason. `None` while a field is unfinished or wrong.
    pub fn draft(self) -> Option<Draft> {
        match self {
            Self::Match(fields) => fields.draft(),
            Self::Diplomacy(fields) => fields.draft(),
            Self::Adjustment(fields) => fields.draft(),
        }
    }

    /// The people who have been tapped or typed.
    pub fn picked(self) -> Vec<Name> {
        match self {
            Self::Match(fields) => fields.picked(),
            _ => self.name_fields().iter().filter_map(|field| Name::new(&field.text()).ok()).collect(),
        }
    }

    /// Gives someone the first empty seat, or takes them out of the game if they are in it.
    pub fn toggle(self, name: &Name) {
        if let Self::Match(fields) = self {
            return fields.toggle(name);
        }
        let holding = |key: &str| self.name_fields().into_iter().find(|field| name::key_of(&field.text()) == key);
        match holding(name.key()) {
            Some(own) => own.set(""),
            None => holding("").map_or((), |empty| empty.set(name.text())),
        }
    }

    pub fn replace(self, old: &Name, new: &Name) {
        if let Self::Match(fields) = self {
            return fields.replace(old, new);
        }
        let own = self.name_fields().into_iter().filter(|field| Name::new(&field.text()).as_ref() == Ok(old));
        own.for_each(|field| field.set(new.text()));
    }

    /// The fields that hold one name each. A match has none, since it keeps its players in one list.
    fn name_fields(self) -> Vec<Control> {
        match self {
            Self::Match(_) => Vec::new(),
            Self::Diplomacy(fields) => fields.names(),
            Self::Adjustment(fields) => vec![*fields.player],
        }
    }

    /// The fields that the next game is likely to share with this one.
    pub fn setup(self) -> Vec<Control> {
        match self {
            Self::Match(fields) => vec![*fields.length],
            Self::Diplomacy(fields) => fields.setup(),
            Self::Adjustment(_) => Vec::new(),
        }
    }
}
