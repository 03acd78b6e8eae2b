//! The fields that differ between kinds of entry.

use ladderbook::league::{Draft, League};
use ladderbook::model::error::ValidationError;
use ladderbook::model::game::EntryKind;
use leptos::prelude::*;

use super::adjustment::{Adjustment, AdjustmentInputs};
use super::diplomacy::{Diplomacy, DiplomacyInputs};
use super::match_fields::{ContestInputs, MatchFields};
use crate::ui::app::Query;
use crate::ui::components::{Control, Form};
use crate::ui::entry::keys;

#[derive(Clone, Copy)]
pub enum Layout {
    MatchFields(MatchFields),
    Diplomacy(Diplomacy),
    Adjustment(Adjustment),
}

impl Layout {
    pub fn new(form: Form, league: &League, kind: &EntryKind) -> Self {
        match kind {
            EntryKind::Match(_) => Self::MatchFields(MatchFields::new(form, league.system_info().games)),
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
            Self::MatchFields(fields) => fields.draft(),
            Self::Diplomacy(fields) => fields.draft(),
            Self::Adjustment(fields) => fields.draft(),
        }
    }

    /// The fields that hold a name or a team.
    pub fn names(self) -> Vec<Control> {
        match self {
            Self::MatchFields(fields) => fields.sides.first(fields.side_count()).map(Control::from).collect(),
            Self::Diplomacy(fields) => fields.names(),
            Self::Adjustment(fields) => vec![*fields.player],
        }
    }

    /// The fields that the next game is likely to share with this one.
    pub fn setup(self) -> Vec<Control> {
        match self {
            Self::MatchFields(fields) => vec![*fields.length],
            Self::Diplomacy(fields) => fields.setup(),
            Self::Adjustment(_) => Vec::new(),
        }
    }

    pub fn inputs(self, refusal: Signal<Option<ValidationError>>) -> AnyView {
        match self {
            Self::MatchFields(fields) => view! { <ContestInputs fields /> }.into_any(),
            Self::Diplomacy(fields) => view! { <DiplomacyInputs fields refusal /> }.into_any(),
            Self::Adjustment(fields) => view! { <AdjustmentInputs fields /> }.into_any(),
        }
    }
}
