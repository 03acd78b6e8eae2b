//! A calculator on its own, outside any league.

use ladderbook::systems::Rules;
use leptos::prelude::*;

use crate::browser::storage;
use crate::ui::app::chunks::chunked;
use crate::ui::components::{Form, Title, remount};
use crate::ui::context::library::LibraryContext;
use crate::ui::own::following;
use crate::ui::systems::{self, Calculator, PlayerSearch};

/// What a calculator's page hands to the code that reads the stored leagues.
#[derive(Clone)]
struct Page {
    rules: Rules,
    roster: RwSignal<Option<PlayerSearch>>,
    form: RwSignal<Option<Form>>,
}

chunked!(keeping, static STORED: fn(Page) -> AnyView = stored);

/// Offers the players of every stored league of this system, and starts the calculator from the user's own rating.
fn stored(Page { rules, roster, form }: Page) -> AnyView {
    let leagues = untrack(|| LibraryContext::current().leagues()).into_iter();
    roster.set(systems::roster(
        leagues.filter(|league| league.rules.key() == rules.key() && league.owner().is_none()).collect(),
        untrack(|| LibraryContext::current().today()),
    ));
    remount(move || form.get(), move |form| form.map(|form| following::notice(&rules, form)).into_any()).into_any()
}

#[component]
pub fn CalculatorPage(rules: Rules) -> impl IntoView {
    let library_cx = LibraryContext::current();
    let screens = systems::screens(&rules);
    let (title, question) = (screens.title(), screens.question());
    let page = StoredValue::new(Page { rules, roster: RwSignal::new(None), form: RwSignal::new(None) });
    let calculator = move || {
        let Page { rules, roster, form } = page.get_value();
        view! { <Calculator rules roster page_form=form /> }.into_any()
    };
    // What is stored loads as a separate chunk, which a browser with no league never fetches. Only someone who has a
    // rating of their own waits for it, so that they are not shown the example first.
    let has_leagues = Memo::new(move |_| library_cx.is_open() || library_cx.may_keep_leagues());
    let stored =
        move |has_leagues: bool| has_leagues.then(|| STORED.view(move |stored| stored(page.get_value()))).into_any();
    let stored = remount(move || has_leagues.get(), stored);
    view! {
        <div class="page-head"><Title text=title /><p class="intro">{question}</p></div>
        <div class="stored-first">
            {if storage::has_own_record() { STORED.view(move |_| calculator()) } else { calculator() }}
            {stored}
        </div>
    }
}
