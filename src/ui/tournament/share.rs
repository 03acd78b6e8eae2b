//! A tournament's recap picture, its forum post and its link.

use ladderbook::formats::post::{self, tournament::of_tournament};
use ladderbook::formats::recap::Recap;
use leptos::prelude::*;

use super::Shown;
use crate::browser::address;
use crate::ui::app::route::Tab;
use crate::ui::components::{CopyAsPost, CopyButton};
use crate::ui::context::league::LeagueContext;
use crate::ui::league::url::members_url;
use crate::ui::share::RecapPicture;

#[component]
pub fn ShareTournament(shown: Shown) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let url = Memo::new(move |_| members_url(league_cx, &Tab::Tournament(shown.get().id(), None).path()));
    let recap = Memo::new(move |_| Some(Recap::of_tournament(&league_cx.league(), &shown.get())));
    let versions = Signal::derive(move || of_tournament(&league_cx.league(), &shown.get(), url.get().as_deref()));
    let address = post::lasting_address(&untrack(|| league_cx.league()), &address::base());
    view! {
        <div class="stack recap">
            <CopyAsPost versions />
            <RecapPicture recap address><CopyButton label="Copy link" text=url /></RecapPicture>
        </div>
    }
}
