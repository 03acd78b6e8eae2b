//! The lasting address: setting it, and keeping its file up to date.

use std::sync::Arc;

use ladderbook::formats::published::{Address, Host, Published, PublishedError};
use ladderbook::formats::{backup, export, published};
use ladderbook::model::limits;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::send::LinkTools;
use crate::browser::published::followed;
use crate::browser::{address, files};
use crate::ui::app::route::{ShareView, Tab};
use crate::ui::components::{CopyButton, Form, Input, Submittable};
use crate::ui::context::editor::{EditorContext, SaveOptions};
use crate::ui::context::league::LeagueContext;
use crate::ui::links::published_file::{load, on_return};

/// The file that is published at the league's lasting address, and how it differs from the keeper's copy.
#[derive(Clone, Copy)]
pub struct Publication {
    league_cx: LeagueContext,
    address: Memo<String>,
    /// Whether the address is on another host, which nobody in this browser has asked to have read.
    needs_consent: RwSignal<bool>,
    /// The downloaded file. `None` until the host has answered.
    file: RwSignal<Option<Result<Arc<Published>, PublishedError>>>,
    lag: Memo<Option<String>>,
}

impl Publication {
    /// Fetches the published file now, and whenever the keeper returns to the page, as they do after an upload.
    pub fn watch(league_cx: LeagueContext) -> Self {
        let file = RwSignal::new(None::<Result<Arc<Published>, PublishedError>>);
        let lag = Memo::new(move |_| published::lag(&league_cx.league(), &*file.get()?.ok()?));
        let publication = Self {
            league_cx,
            needs_consent: RwSignal::new(false),
            address: Memo::new(move |_| league_cx.league().address.clone()),
            file,
            lag,
        };
        Effect::new(move || publication.check(publication.address.get()));
        on_return(move || publication.check(publication.address.get_untracked()));
        publication
    }

    fn check(self, text: String) {
        self.file.set(None);
        // The address may have come with a backup or a merge.
        let is_known = followed::address_of(&untrack(|| self.league_cx.league()).id).as_ref() == Some(&text);
        self.needs_consent.set(!is_known && untrack(|| self.host()) != Host::Own);
        if text.is_empty() || self.needs_consent.get_untracked() {
            return;
        }
        spawn_local(async move {
            let file = load(&text).await.map(Arc::new);
            if self.address.try_get_untracked().as_ref() == Some(&text) {
                self.file.set(Some(file));
            }
        });
    }

    /// Checks the file because the keeper asks for that.
    fn check_now(self) {
        if self.host() != Host::Own {
            followed::note_address(&self.league_cx.league().id, &self.address.get());
        }
        self.check(self.address.get());
    }

    fn host(self) -> Host {
        Address::parse(&self.address.get()).map_or(Host::Own, |address| address.location.host)
    }

    /// What the keeper should do about [`Self::error_text`].
    fn remedy(self) -> String {
        let place = if self.host() == Host::Own { "this page's host" } else { "the repository" };
        match (self.host(), self.backup_name()) {
            (Host::Sheets, _) => "Members see the sheet, and not this copy. If you record games here, copy the log and paste it over the \
                sheet's cell A1. If they go in through a Form, do not: import the sheet here instead.".to_owned(),
            (_, Some(name)) => format!("Download {name}, and upload it to {place} under that name."),
            (_, None) => format!("Upload your latest results to {place}."),
        }
    }

    /// Describes a problem that the keeper must fix. Failing to reach the host does not count as one.
    fn error_text(self) -> Option<String> {
        match self.file.get()? {
            Ok(_) => self.lag.get().map(|lag| format!("The {} {lag}.", self.noun())),
            Err(fault) if fault.is_passing() => None,
            Err(PublishedError::Missing | PublishedError::WebPage | PublishedError::NoSuchGitHubFile) => {
                Some("Nothing is published at the lasting address yet.".to_owned())
            }
            Err(fault) => {
                let cause = fault.for_keeper().unwrap_or_else(|| fault.to_string());
                Some(format!("Members cannot open the {}. {cause}", self.noun()))
            }
        }
    }

    /// The file's name, if the address is for a backup. `None` for a sheet of results, which the keeper writes.
    fn backup_name(self) -> Option<String> {
        Address::parse(&self.address.get())
            .ok()
            .filter(|it| it.option("system").is_none())
            .and_then(|it| it.location.file_name())
    }

    fn noun(self) -> &'static str {
        if self.host() == Host::Sheets { "sheet" } else { "published file" }
    }
}

/// Warns that the published file is stale or broken. It is at the top of Share, since every post links to that file.
#[component]
pub fn Behind(publication: Publication) -> impl IntoView {
    let notice = move |error_text: String| {
        view! {
            <div class="notice warning">
                <div><p class="strong">{error_text}</p><p>{publication.remedy()}</p></div>
                <div class="actions">
                    <Download publication />
                    <button type="button" on:click=move |_| publication.check_now()>"Check again"</button>
                </div>
            </div>
        }
    };
    view! { <div role="status">{move || publication.error_text().map(notice)}</div> }
}

#[component]
fn Download(publication: Publication) -> impl IntoView {
    let EditorContext { library_cx, league_cx } = EditorContext::current();
    let button = move |name: String| {
        let label = format!("Download {name}");
        let download = move |_| {
            let text = backup::file::write(&[&league_cx.league().for_members()]);
            if text.len() > limits::FILE_BYTES {
                library_cx.show_message(format!("This league cannot be published. {}", PublishedError::TooLarge));
            } else if files::download_as(&name, text.as_bytes()).is_err() {
                library_cx.show_message("The browser refused the download.");
            }
        };
        view! { <button type="button" on:click=download>{label}</button> }
    };
    move || match publication.host() {
        Host::Sheets => view! { <CopyLog /> }.into_any(),
        _ => publication.backup_name().map(button).into_any(),
    }
}

/// Copies the log, in the form that pastes straight into a sheet.
#[component]
pub fn CopyLog() -> impl IntoView {
    let league_cx = LeagueContext::current();
    view! { <CopyButton label="Copy the log for a sheet" text=Signal::derive(move || Some(export::log_to_paste(&league_cx.league()))) /> }
}

#[component]
pub fn LastingAddress(publication: Publication, url: String) -> impl IntoView {
    let state = move || match (publication.file.get(), publication.error_text()) {
        _ if publication.needs_consent.get() => {
            format!("The {} is on another host, and has not been checked.", publication.noun())
        }
        (None, _) => format!("Checking the {}…", publication.noun()),
        (_, Some(_)) => format!("Bring the {} up to date, and members will see it here.", publication.noun()),
        (Some(Ok(_)), None) => format!("The {} is up to date.", publication.noun()),
        (Some(Err(fault)), None) => format!("The {} could not be checked. {fault}", publication.noun()),
    };
    view! {
        <p class="address"><a href=url.clone()>{url.clone()}</a></p>
        <p class="hint" role="status">{state}</p>
        <Show when=move || publication.error_text().is_none()>
            <div class="actions">
                <Download publication />
                <button type="button" hidden=move || !publication.needs_consent.get() on:click=move |_| publication.check_now()>"Check it"</button>
            </div>
        </Show>
        <LinkTools noun="lasting address" url=Signal::stored(Ok(url)) class="primary" />
    }
}

#[component]
pub fn AddressForm() -> impl IntoView {
    let editor_cx = EditorContext::current();
    let present = untrack(|| editor_cx.league_cx.league().address.clone());
    let form = Form::transient();
    let field = form.text("file", if present.is_empty() || present.starts_with('#') { "club.json" } else { &present });
    let on_submit = Callback::new(move |()| {
        let text = on_this_host(&field.text());
        Address::parse(&text).inspect_err(|fault| field.refuse(fault)).ok()?;
        let save = SaveOptions::new("setting the lasting address", "Posts now use this address.").attributed_to(*field);
        // Returns to the top of the screen, where a notice tells the keeper to upload the file.
        editor_cx.save(save.then(editor_cx.league_cx.address(&Tab::Share(Some(ShareView::Link)))), &|league| {
            league.set_address(&text)
        })
    });
    let remove = move |_| {
        let save = SaveOptions::new("removing the lasting address", "The address is removed.");
        editor_cx.save(save, &|league| league.set_address(""));
    };
    view! {
        <Submittable form label="Use this address" on_submit>
            <Input
                field
                label="File on this page's host"
                hint="Anyone can read it. For your own sheet, write as in club.csv?system=zone."
            />
        </Submittable>
        {(!present.is_empty()).then(|| view! { <button type="button" class="danger" on:click=remove>"Remove the address"</button> })}
    }
}

/// Reduces a pasted URL of this page, or of a file in the page's folder, to the file's relative path.
fn on_this_host(typed: &str) -> String {
    let typed = typed.trim();
    let page = address::base();
    let typed = published::fragment_in(typed, &page).filter(|fragment| typed.ends_with(fragment)).unwrap_or(typed);
    let folder = &page[..page.rfind('/').map_or(0, |slash| slash + 1)];
    let within = typed.strip_prefix(&page).or(typed.strip_prefix(folder)).unwrap_or(typed);
    published::address_in(within).unwrap_or(within).replace(' ', "%20")
}
