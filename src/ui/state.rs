//! The keeper, for the import screen: the kit's callbacks run outside any component, and have no context.

use std::cell::Cell;
use std::sync::Arc;

use leptos::prelude::*;

use super::app::Navigation;
use super::components::afresh;
use super::keeper::Keeper;
use super::kit::{self, View};
use crate::league::League;

thread_local! {
    static KEEPER: Cell<Option<Keeper>> = const { Cell::new(None) };
}

/// A screen made of the kit is drawn whole: afresh at each move, and in place when the library changes.
pub fn of_kit(screen: impl Fn() -> View + Clone + Send + Sync + 'static) -> AnyView {
    KEEPER.set(Some(Keeper::here()));
    let navigation: Navigation = expect_context();
    let draw = move |()| {
        let screen = screen.clone();
        kit::live(move || untrack(keeper().read(|_| screen.clone()))).inner()
    };
    afresh(move || navigation.track_moves(), draw).into_any()
}

pub fn keeper() -> Keeper {
    KEEPER.get().expect("the import screen is open")
}

pub fn stored_league(id: &str) -> Option<Arc<League>> {
    untrack(|| keeper().league(id))
}
