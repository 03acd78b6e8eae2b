//! The lasting address: setting it, and keeping its file up to date.

use std::sync::Arc;

use ladderbook::formats::published::{Address, Published, PublishedError};
use ladderbook::formats::{backup, published};
use ladderbook::model::limits;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::send::LinkTools;
use crate::browser::published::{fetch, url_of};
use crate::browser::{address, files};
use crate::ui::app::route::{ShareView, Tab};
use crate::ui::components::{Form, Input, Submittable};
use crate::ui::context::editor::{EditorContext, SaveOptions};
use crate::ui::context::league::LeagueContext;
use crate::ui::links::published_file::{on_return, read};

/// The file that is published at the league's lasting address, and how it differs from the keeper's copy.
#[derive(Clone, Copy)]
pub struct Publication {
    address: Memo<String>,
    /// The downloaded file. `None` until the host has answered.
    file: RwSignal<Option<Result<Arc<Published>, PublishedError>>>,
    lag: Memo<Option<String>>,
}

impl Publication {
    /// Fetches the published file now, and whenever the keeper returns to the page, as they do after an upload.
    pub fn watch(league_cx: LeagueContext) -> Self {
        let file = RwSignal::new(None::<Result<Arc<Published>, PublishedError>>);
        let lag = Memo::new(move |_| published::lag(&league_cx.league(), &*file.get()?.ok()?));
        let publication = Self { address: Memo::new(move |_| league_cx.league().address.clone()), file, lag };
        Effect::new(move || publication.check(publication.address.get()));
        on_return(move || publication.check(publication.address.get_untracked()));
        publication
    }

    fn check(self, text: String) {
        self.file.set(None);
        if text.is_empty() {
            return;
        }
        spawn_local(async move {
            let download = async {
                let address = Address::parse(&text)?;
                let url = url_of(&address)?;
                read(&address, &url, &fetch(&url).await?).await
            };
            let file = download.await.map(Arc::new);
            if self.address.try_get_untracked().as_ref() == Some(&text) {
                self.file.set(Some(file));
            }
        });
    }

    /// Describes a problem that the keeper must fix. Failing to reach the host does not count as one.
    fn error_text(self) -> Option<String> {
        match self.file.get()? {
            Ok(_) => self.lag.get().map(|lag| format!("The published file {lag}.")),
            Err(PublishedError::Unreachable | PublishedError::Slow | PublishedError::NoImporter) => None,
            Err(PublishedError::Missing | PublishedError::WebPage) => {
                Some("Nothing is published at the lasting address yet.".to_owned())
            }
            Err(fault) => {
                let cause = fault.for_keeper().unwrap_or_else(|| fault.to_string());
                Some(format!("Members cannot open the published file. {cause}"))
            }
        }
    }

    /// The file's name, if the address is for a backup. `None` for a sheet of results, which the keeper writes.
    fn backup_name(self) -> Option<String> {
        Address::parse(&self.address.get()).ok().filter(|it| it.option("system").is_none()).map(|it| it.file_name())
    }
}

/// Warns that the published file is stale or broken. It is at the top of Share, since every post links to that file.
#[component]
pub fn Behind(publication: Publication) -> impl IntoView {
    let notice = move |error_text: String| {
        let remedy = match publication.backup_name() {
            Some(name) => format!("Download {name}, and upload it to this page's host under that name."),
            None => "Upload your latest results to this page's host.".to_owned(),
        };
        view! {
            <div class="notice warning">
                <div><p class="strong">{error_text}</p><p>{remedy}</p></div>
                <div class="actions">
                    <Download publication />
                    <button type="button" on:click=move |_| publication.check(publication.address.get())>"Check again"</button>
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
    move || publication.backup_name().map(button)
}

#[component]
pub fn LastingAddress(publication: Publication, url: String) -> impl IntoView {
    let state = move || match (publication.file.get(), publication.error_text()) {
        (None, _) => "Checking the published file…".to_owned(),
        (_, Some(_)) => "Upload the latest file, and members will see it here.".to_owned(),
        (Some(Ok(_)), None) => "The published file is up to date.".to_owned(),
        (Some(Err(fault)), None) => format!("The published file could not be checked. {fault}"),
    };
    view! {
        <p class="address"><a href=url.clone()>{url.clone()}</a></p>
        <p class="hint" role="status">{state}</p>
        <Show when=move || publication.error_text().is_none()><div class="actions"><Download publication /></div></Show>
        <LinkTools noun="lasting address" url=Signal::stored(Ok(url)) class="primary" />
    }
}

#[component]
pub fn AddressForm() -> impl IntoView {
    let editor_cx = EditorContext::current();
    let present = untrack(|| editor_cx.league_cx.league().address.clone());
    let form = Form::transient();
    let field = form.text("file", if present.is_empty() { "club.json" } else { &present });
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
    within.strip_prefix(published::PREFIX).unwrap_or(within).replace(' ', "%20")
}
