//! A season's post and its link.

use std::sync::Arc;

use ladderbook::formats::post::season::of_season;
use leptos::prelude::*;

use super::SeasonData;
use crate::ui::components::{CopyButton, FormatChoice, post_format};
use crate::ui::context::league::LeagueContext;
use crate::ui::league::url::members_url;

/// The card that shares a season. The link is encoded only on a tap, so a large league's season opens without delay.
#[component]
pub(super) fn ShareSeason(sheet: Signal<Option<Arc<SeasonData>>>, path: Signal<String>) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let format = post_format();
    let has_lost_link = RwSignal::new(false);
    let url = Memo::new(move |_| members_url(league_cx, &path.get()));
    let post = Memo::new(move |_| {
        let SeasonData { league, season, table } = &*sheet.get()?;
        Some(of_season(league, season, table, url.get().as_deref(), format.get()?))
    });
    let text = Signal::derive(move || Some(post.get()?.render(format.get()?)));
    let on_copied = Callback::new(move |()| has_lost_link.set(post.get().is_some_and(|post| post.link.is_none())));
    view! {
        <section class="card">
            <h2>"Post this season"</h2>
            <FormatChoice format />
            <div class="actions sending">
                <CopyButton label="Copy the post" text class="primary" on_copied />
                <CopyButton label="Copy link" text=url />
            </div>
            <p class="hint" hidden=move || !has_lost_link.get()>"The post has no link, which was too long for that place."</p>
        </section>
    }
}
