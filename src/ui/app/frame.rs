//! What surrounds every screen: the header, the keeper's notices and the footer.

use leptos::html::Details;
use leptos::prelude::*;

use super::chunks::chunked;
use super::route::Route;
use super::router::Screen;
use super::{Navigation, TabMemory, route};
use crate::ui::backups::Unsaved;
use crate::ui::context::library::LibraryContext;
use crate::ui::context::undo::Toasts;
use crate::ui::systems::MenuItem;

chunked!(keeping, static NOTICES: fn() -> AnyView = notices);

fn notices() -> AnyView {
    view! { <Unsaved /><Toasts /> }.into_any()
}

#[component]
pub fn Frame() -> impl IntoView {
    let navigation = expect_context::<Navigation>();
    let library_cx = LibraryContext::current();
    view! {
        <Show when=move || navigation.shows_site_header()><Header /></Show>
        <main>
            <Show when=move || library_cx.is_open()>{NOTICES.view(|notices| notices())}</Show>
            <Screen />
        </main>
        <footer>
            <p>"No account and no server: what you enter stays in this browser."</p>
            <p><a href=route::RULES>"The rules, and who wrote them"</a>"."</p>
            // The start-up script writes the offline status into this paragraph.
            <p id="offline-state"></p>
        </footer>
    }
}

/// The site's header. A phone has no room for a link to every calculator, so it shows them in a menu.
#[component]
fn Header() -> impl IntoView {
    let navigation: Navigation = expect_context();
    let menu = NodeRef::<Details>::new();
    let close_menu = move |_| {
        menu.get_untracked().inspect(|menu| menu.set_open(false));
    };
    let in_leagues = move || {
        use Route::{Import, League, Leagues, NewLeague};
        matches!(navigation.route(), Leagues | NewLeague | Import | League { .. }).then_some("page")
    };
    view! {
        <header>
            <a class="brand" href=route::HOME><img src="icon.svg" alt="" width="28" height="28" />"Ladderbook"</a>
            <nav class="sections" aria-label="Sections">
                <div class="calculator-links"><CalculatorLinks name=|listing| listing.label /></div>
                <details class="menu" node_ref=menu>
                    <summary>"Calculators"</summary>
                    <div on:click=close_menu><CalculatorLinks name=|listing| listing.name /></div>
                </details>
                <a href=route::LEAGUES aria-current=in_leagues>"Leagues"</a>
            </nav>
        </header>
    }
}

/// A link to each calculator. Each link restores the fields that the user last entered there.
#[component]
fn CalculatorLinks(name: fn(&MenuItem) -> &'static str) -> impl IntoView {
    let (navigation, memory): (Navigation, TabMemory) = (expect_context(), expect_context());
    let link = |listing: MenuItem| {
        let label = name(&listing);
        let own = Route::parse(&listing.path);
        let current = move || (navigation.route() == own).then_some("page");
        view! { <a href=move || memory.last_address(&listing.path) aria-current=current>{label}</a> }
    };
    MenuItem::all().map(link).collect_view()
}
