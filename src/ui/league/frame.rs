//! The frame around a league's screens: its name, and its tab bar, which replaces the site's header.

use ladderbook::league::sample;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use crate::ui::app::Navigation;
use crate::ui::app::route::{self, Tab};
use crate::ui::components::Title;
use crate::ui::context::league::{LeagueContext, LeagueSource, THIS_LINK};

#[component]
pub fn LeagueFrame(
    league_cx: LeagueContext,
    /// Whether a club night is under way. If so, the bar shows Play instead of Record.
    #[prop(optional, into)]
    is_playing: Signal<bool>,
    children: Children,
) -> impl IntoView {
    provide_context(league_cx);
    expect_context::<Navigation>().hide_site_header();
    let league = untrack(|| league_cx.league());
    let made_up = if sample::is_sample(&league) { " · made up" } else { "" };
    let (way_out, href) =
        if league_cx.is_in_library() { ("All leagues", route::LEAGUES) } else { ("Home", route::HOME) };
    let complete = link_completer(league_cx);
    view! {
        <div
            class="league"
            on:pointerdown=move |event| complete(&event)
            on:focusin=move |event| complete(&event)
            on:click=move |event| complete(&event)
        >
            <div class="league-top">
                <a class="way-out" href=href title=way_out><img src="icon.svg" alt=way_out width="28" height="28" /></a>
                <div class="league-name">
                    <Title text=Signal::derive(move || league_cx.league().name.clone()) />
                    <p class="hint">{format!("{}{made_up}", league.system_info().title)}</p>
                </div>
                <Bar league_cx is_playing />
            </div>
            {children()}
        </div>
    }
}

/// Returns an event handler that expands [`THIS_LINK`] to the full address in the link that the user is about to
/// follow. It also shortens the previously expanded link again.
fn link_completer(league_cx: LeagueContext) -> impl Fn(&Event) + Copy {
    let completed = StoredValue::new_local(None::<(Element, String)>);
    let complete = move |event: &Event| {
        let link = event.target()?.dyn_into::<Element>().ok()?.closest("a").ok()??;
        let short = link.get_attribute("href")?;
        link.set_attribute("href", &(league_cx.address(&Tab::Table) + short.strip_prefix(THIS_LINK)?)).ok()?;
        let (earlier, short) = completed.try_update_value(|completed| completed.replace((link, short)))??;
        earlier.set_attribute("href", &short).ok()
    };
    move |event| complete(event).unwrap_or_default()
}

#[component]
fn Bar(league_cx: LeagueContext, is_playing: Signal<bool>) -> impl IntoView {
    let navigation: Navigation = expect_context();
    let tabs: &[(Tab, &str)] = match league_cx.source {
        LeagueSource::Stored => &[
            (Tab::Table, "Table"),
            (Tab::Record, "Record"),
            (Tab::Log, "Log"),
            (Tab::Stakes, "Stakes"),
            (Tab::Share, "Share"),
            (Tab::Settings, "Manage"),
        ],
        _ if league_cx.has_log() => {
            &[(Tab::Table, "Table"), (Tab::Log, "Log"), (Tab::Stakes, "Stakes"), (Tab::Record, "Send a result")]
        }
        _ => &[(Tab::Table, "Table"), (Tab::Stakes, "Stakes"), (Tab::Record, "Send a result")],
    };
    let section = Memo::new(move |_| match navigation.tab() {
        Tab::Player(_) | Tab::AddPlayer | Tab::Season(_) | Tab::SeasonSettings(_) | Tab::TryRules => Tab::Table,
        Tab::Adjust | Tab::Play(_) | Tab::Results | Tab::Merge => Tab::Record,
        Tab::Entry(..) => Tab::Log,
        Tab::Import => Tab::Settings,
        other => other,
    });
    let link = |(tab, label): &'static (Tab, &str)| {
        let current = move || (*section.read() == *tab).then_some("page");
        let shown =
            move || if *tab == Tab::Record && is_playing.get() { (&Tab::Play(None), "Play") } else { (tab, *label) };
        view! { <a href=move || league_cx.href(shown().0) data-tab=move || shown().0.path() aria-current=current>{move || shown().1}</a> }
    };
    view! { <nav class="league-bar" aria-label="This league">{tabs.iter().map(link).collect_view()}</nav> }
}

#[component]
pub fn NoSuchTab() -> impl IntoView {
    view! { <p class="empty">"This league has no such page. Choose one from its bar."</p> }
}
