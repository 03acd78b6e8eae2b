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
        // The footer stays in the document, because the start-up script writes the offline status into it.
        <footer hidden=move || navigation.route() != Route::Home>
            <p>"No account and no server: what you enter stays in this browser."</p>
            <p><a href=route::RULES>"The rules, and who wrote them"</a>"."</p>
            <p id="offline-state"></p>
        </footer>
    }
}

/// The site's header. Home lists the calculators itself, so it needs no menu.
#[component]
fn Header() -> impl IntoView {
    let navigation: Navigation = expect_context();
    let memory: TabMemory = expect_context();
    let menu = NodeRef::<Details>::new();
    let close_menu = move |_| {
        menu.get_untracked().inspect(|menu| menu.set_open(false));
    };
    // Each link restores the fields that the user last entered in its calculator.
    let link = |MenuItem { heading, path, .. }| {
        let own = Route::parse(&path);
        let current = move || (navigation.route() == own).then_some("page");
        view! { <a href=move || memory.last_address(&path) aria-current=current>{heading}</a> }
    };
    view! {
        <header>
            <a class="brand" href=route::HOME><img src="icon.svg" alt="" width="28" height="28" />"Ladderbook"</a>
            <nav class="sections" aria-label="Sections" hidden=move || navigation.route() == Route::Home>
                <a href=route::HOME>"Home"</a>
                <details class="menu" node_ref=menu>
                    <summary>"Calculators"</summary>
                    <div on:click=close_menu>{MenuItem::all().map(link).collect_view()}</div>
                </details>
            </nav>
        </header>
    }
}
