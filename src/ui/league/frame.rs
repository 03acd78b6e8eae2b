//! The frame around a league's screens: a header in its colour and its tabs, which replace the site's header.

use ladderbook::league::sample;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use crate::ui::app::Navigation;
use crate::ui::app::route::{self, Tab};
use crate::ui::components::Title;
use crate::ui::context::league::{LeagueContext, THIS_LINK};

#[component]
pub fn LeagueFrame(
    league_cx: LeagueContext,
    /// Whether a club night is under way. If so, the Play tab opens it.
    #[prop(optional, into)]
    is_playing: Signal<bool>,
    children: Children,
) -> impl IntoView {
    provide_context(league_cx);
    let navigation: Navigation = expect_context();
    navigation.hide_site_header();
    let league = untrack(|| league_cx.league());
    let made_up = if sample::is_sample(&league) { " · made up" } else { "" };
    let complete = link_completer(league_cx);
    let section = Memo::new(move |_| Section::of(&navigation.tab(), league_cx.is_stored()));
    let is_own_record = Memo::new(move |_| league_cx.league().owner().is_some());
    let link = move |own: Section| {
        let label = move || if own == Section::Table && is_own_record.get() { "Rating" } else { own.label() };
        let current = move || (section.get() == own).then_some("page");
        let href = move || league_cx.href(&own.tab(is_playing.get()));
        view! { <a href=href data-icon=own.icon() aria-current=current>{label}</a> }
    };
    let tabs = move || {
        Section::TABS.into_iter().filter(move |&own| match own {
            Section::Play => !is_own_record.get(),
            Section::Games => league_cx.has_log(),
            Section::Share => league_cx.is_stored() || league_cx.is_published(),
            _ => true,
        })
    };
    view! {
        <div
            class="league"
            data-colour=move || league_cx.league().look.colour.key()
            on:pointerdown=move |event| complete(&event)
            on:focusin=move |event| complete(&event)
            on:click=move |event| complete(&event)
        >
            <div class="league-top">
                <a href=route::HOME data-icon="house">"Home"</a>
                <span class="emoji" aria-hidden="true">{move || league_cx.league().look.emoji.clone()}</span>
                <div class="league-name">
                    <Title text=Signal::derive(move || league_cx.league().name.clone()) />
                    <p>{format!("{}{made_up}", league.system_info().title)}</p>
                </div>
                <nav class="league-bar" aria-label="This league">{move || tabs().map(link).collect_view()}</nav>
                {league_cx.is_stored().then(|| link(Section::Settings))}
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

/// A part of the league that the frame links to. Each screen belongs to one.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    Table,
    Play,
    Games,
    Share,
    Settings,
}

impl Section {
    const TABS: [Self; 4] = [Self::Table, Self::Play, Self::Games, Self::Share];

    fn of(tab: &Tab, is_keeper: bool) -> Self {
        match tab {
            Tab::Record | Tab::Adjust | Tab::Play(_) | Tab::Results | Tab::Merge | Tab::Stakes => Self::Play,
            Tab::Tournament(..) if is_keeper => Self::Play,
            Tab::Log | Tab::Entry(_) => Self::Games,
            Tab::Share(_) => Self::Share,
            Tab::Settings | Tab::Import => Self::Settings,
            _ => Self::Table,
        }
    }

    fn tab(self, is_playing: bool) -> Tab {
        match self {
            Self::Table => Tab::Table,
            Self::Play if is_playing => Tab::Play(None),
            Self::Play => Tab::Record,
            Self::Games => Tab::Log,
            Self::Share => Tab::Share(None),
            Self::Settings => Tab::Settings,
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Table => "Table",
            Self::Play => "Play",
            Self::Games => "Games",
            Self::Share => "Share",
            Self::Settings => "Settings",
        }
    }

    /// The name of the section's icon in the style sheet.
    fn icon(self) -> &'static str {
        match self {
            Self::Table => "podium",
            Self::Play => "plus",
            Self::Games => "list",
            Self::Share => "share",
            Self::Settings => "sliders",
        }
    }
}

#[component]
pub fn NoSuchTab() -> impl IntoView {
    view! { <p class="empty">"This league has no such page. Choose one from its bar."</p> }
}
