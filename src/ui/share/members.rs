//! The Share tab of a league that is read from its lasting address.

use std::sync::Arc;

use ladderbook::analysis::timeline::Timeline;
use ladderbook::formats::published::{self, Host};
use leptos::prelude::*;

use super::recap::RecapCard;
use super::{CHAT, Doors, LinkTools, OtherWays, Poster, QrPlace, WALL};
use crate::browser::address;
use crate::ui::app::route::ShareView;
use crate::ui::context::league::LeagueContext;
use crate::ui::links::published::SetUpAgain;

#[component]
pub fn MembersShare(view: Option<ShareView>) -> impl IntoView {
    let league_cx = LeagueContext::current();
    if view == Some(ShareView::Chat) {
        let timeline = Arc::new(Timeline::new(league_cx.league()));
        return Some(
            view! { <div class="stack prose"><OtherWays /><RecapCard timeline today=league_cx.day() /></div> }
                .into_any(),
        );
    }
    let address = league_cx.published_address()?;
    let url = address::base() + &published::fragment_of(&address.to_string());
    let is_live = address.location.host != Host::Own && address.option("system").is_some();
    let view = view! {
        <Doors doors=vec![CHAT, WALL] />
        <section class="card slim">
            <h2>"Pass on the link"</h2>
            <LinkTools noun="link" url=Signal::stored(Ok(url.clone())) qr=QrPlace::Nowhere class="primary" />
            <Poster name=league_cx.league().name.clone() url />
            {is_live.then(|| view! { <div class="actions"><SetUpAgain address /></div> })}
        </section>
    };
    Some(view.into_any())
}
