//! How this phone stands to the other once it has taken in what that one sent, and what to send back.

use std::sync::Arc;

use ladderbook::formats::link::{self, LONGEST_CODE_CHARS};
use ladderbook::league::League;
use ladderbook::sync::changes::{ChangeSet, Reply, SwapState};
use leptos::prelude::*;

use super::own_links;
use crate::ui::app::route::{self, Tab};
use crate::ui::backups::BackupButton;
use crate::ui::context::library::LibraryContext;
use crate::ui::share::{LinkTools, QrPlace, url};

/// `state` is `None` if the other phone's link does not say what that phone has.
#[component]
pub fn SwapVerdict(mine: Arc<League>, state: Option<SwapState>) -> impl IntoView {
    let table = route::league(&mine.id);
    let swap = format!("{table}{}", Tab::Merge.path());
    let is_in_step = state == Some(SwapState::InStep);
    let (heading, details) = match state {
        Some(SwapState::InStep) => (
            "In step with the other phone",
            view! {
                <p>{format!("This phone has exactly the same {} as the other had when it made that code or link.", mine.name)}</p>
                <p>"There is nothing more to scan. Tell the other organiser, since their phone cannot know."</p>
            }
            .into_any(),
        ),
        Some(SwapState::Reply(reply)) => ("Not in step yet", view! { <SendReply mine reply=*reply /> }.into_any()),
        Some(SwapState::NeedsWholeLeague) => (
            "Not in step yet",
            view! {
                <p>"The two copies differ in a way that a code cannot carry. That happens when one came from a members' link or an older backup."</p>
                <p>"Send each other the whole league, as a link or a file."</p>
                <WholeLeague league=mine />
            }
            .into_any(),
        ),
        None => (
            "That link is from an older version",
            view! { <p>"It does not say what the other phone has. Reload Ladderbook on that phone while it is online, and "<a href=swap>"swap again"</a>"."</p> }.into_any(),
        ),
    };
    view! {
        <div role="status"><h2 class:gain=is_in_step>{heading}</h2></div>
        {details}
        <div class="actions"><a class="button" class:primary=is_in_step href=table>"See the table"</a></div>
    }
}

#[component]
fn SendReply(mine: Arc<League>, reply: Reply) -> impl IntoView {
    let they_lack = match reply.they_lack.summary_text() {
        Some(changes) => {
            Some(format!("When it made that code, the other phone lacked some of your changes: {changes}."))
        }
        None => (!reply.changes.part.is_empty())
            .then(|| "The other phone does not know yet that you have merged.".to_owned()),
    };
    let (i_lack, next) = match reply.is_behind {
        true => (
            Some("This phone lacks earlier changes that their code did not carry."),
            "It will then show a new code, for you to scan.",
        ),
        false => (None, "It will then say whether the two are in step."),
    };
    view! {
        {i_lack.map(|sentence| view! { <p>{sentence}</p> })}
        {they_lack.map(|sentence| view! { <p>{sentence}</p> })}
        <SendChanges league=mine changes=reply.changes next />
    }
}

/// The changes as a QR code and a link, or as a link and a file if they are too much for a code.
/// `next` says what the other phone will do once it has read them.
#[component]
pub fn SendChanges(league: Arc<League>, changes: ChangeSet, next: &'static str) -> impl IntoView {
    let link = link::of_changes(&changes, LibraryContext::current().today()).map(|payload| url(&payload));
    link.iter().for_each(|link| own_links::remember(link));
    if link.as_ref().is_ok_and(|link| link.len() <= LONGEST_CODE_CHARS) {
        return view! {
            <p class="strong">{format!("Scan this code with the other phone's camera. {next}")}</p>
            <LinkTools noun="change link" url=Signal::stored(link) qr=QrPlace::First />
        }
        .into_any();
    }
    view! {
        <p class="strong">"That is too much for a QR code. Send the other phone this link, or a backup file."</p>
        <LinkTools noun="change link" url=Signal::stored(link) qr=QrPlace::Nowhere />
        <BackupButton league=league.id.clone() />
    }
    .into_any()
}

#[component]
pub fn WholeLeague(league: Arc<League>) -> impl IntoView {
    let id = league.id.clone();
    let library_cx = LibraryContext::current();
    let whole = Memo::new(move |_| {
        link::of_league(&league, library_cx.today())
            .map(|payload| url(&payload))
            .inspect(|link| own_links::remember(link))
    });
    view! {
        <p class="hint">"The link and the file hold the notes and former names, so send them privately."</p>
        <LinkTools noun="organiser's link" url=whole.into() />
        <BackupButton league=id />
    }
}
