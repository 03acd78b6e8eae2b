//! The three Diplomacy calculators share the Standard board that was typed in any of them.
//!
//! The tab remembers each calculator's address, and its menus link to those. A board is shared by writing it into the
//! other two addresses, so a link from elsewhere still opens just what it says.

use ladderbook::model::variant::STANDARD_POWERS;
use ladderbook::systems::Rules;
use ladderbook::systems::ghost::Ghost;
use ladderbook::systems::jdpr::Jdpr;
use leptos::prelude::*;

use super::shared::{CalculatorContext, CentreFields, shared_keys};
use super::{MenuItem, board, ghost, jdpr};
use crate::browser::storage;
use crate::ui::app::{Query, TabMemory};

#[derive(Clone, Copy, PartialEq)]
pub enum Calculators {
    WhatIf,
    BoardScore,
    Ghost,
}

impl Calculators {
    fn others(self) -> impl Iterator<Item = Self> {
        [Self::WhatIf, Self::BoardScore, Self::Ghost].into_iter().filter(move |&other| other != self)
    }

    fn listing(self) -> MenuItem {
        match self {
            Self::WhatIf => MenuItem::of(&Rules::Jdpr(Jdpr::default())),
            Self::BoardScore => board::listing(),
            Self::Ghost => MenuItem::of(&Rules::Ghost(Ghost::default())),
        }
    }
}

/// What the calculators have in common. Ratings are not part of it, since each system has its own.
#[derive(Clone, Default, PartialEq)]
pub struct SharedBoard {
    /// The centres and the result, under the keys that all three calculators use.
    pub counts: Query,
    /// Each power's player. All are empty if none has been typed.
    pub names: [String; 7],
    /// The user's power, if they have chosen it.
    pub you: Option<usize>,
}

impl SharedBoard {
    pub fn of(counts: CentreFields, you: Option<usize>) -> Self {
        Self { counts: counts.texts(), you, ..Self::default() }
    }

    /// Writes what has been typed of this board over a calculator's fields.
    fn write(&self, to: Calculators, fields: &mut Query) {
        fields.extend(&self.counts);
        match (to, self.you) {
            (Calculators::WhatIf, Some(you)) => fields.set(&jdpr::keys::POWER, &(you + 1).to_string()),
            (_, Some(you)) => fields.set(&shared_keys::YOU, STANDARD_POWERS[you]),
            (_, None) => {}
        }
        let mine = fields.get(&jdpr::keys::POWER).and_then(|power| power.parse::<usize>().ok()).unwrap_or(1).max(1) - 1;
        for (power, name) in self.names.iter().enumerate().filter(|_| self.names.iter().any(|name| !name.is_empty())) {
            let rating = match to {
                Calculators::WhatIf if power == mine => jdpr::keys::RATING,
                Calculators::WhatIf => jdpr::keys::OPPONENT.numbered(power + usize::from(power < mine)),
                Calculators::Ghost => ghost::keys::RATING.numbered(power + 1),
                Calculators::BoardScore => return,
            };
            fields.set(&shared_keys::name_beside(&rating), name);
        }
    }
}

/// Passes the board that `typed` reads to the other two calculators, whenever it changes.
pub fn share(from: Calculators, typed: impl Fn() -> SharedBoard + Send + Sync + 'static) {
    if !CalculatorContext::is_outside_leagues() {
        return;
    }
    let memory: TabMemory = expect_context();
    let board = Memo::new(move |_| typed());
    let pass_on = move |board: &SharedBoard, _: Option<&SharedBoard>, _| {
        for to in from.others().filter(|_| *board != SharedBoard::default()) {
            let path = to.listing().path;
            let (_, mut fields) = Query::split(&memory.last_address(&path));
            if fields.get(&shared_keys::VARIANT).is_some() {
                continue;
            }
            // With no fields at all, the calculator would have started from the user's own rating. It still should.
            if fields.is_empty() && to != Calculators::BoardScore && storage::has_own_record() {
                fields.set(&shared_keys::MINE, shared_keys::ANY_RECORD);
            }
            board.write(to, &mut fields);
            memory.keep_address(&path, &fields);
        }
    };
    Effect::watch(move || board.get(), pass_on, true);
}

/// Links to the other two calculators.
#[component]
pub fn SameBoardIn(from: Calculators) -> impl IntoView {
    let memory: TabMemory = expect_context();
    let link = move |to: Calculators| {
        let MenuItem { heading, path, .. } = to.listing();
        view! { <a class="button quiet" href=move || memory.last_address(&path)>{format!("This board in {heading}")}</a> }
    };
    CalculatorContext::is_outside_leagues()
        .then(|| view! { <div class="actions">{from.others().map(link).collect_view()}</div> })
}
