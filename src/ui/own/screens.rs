//! The screens that an own record has in place of a club's table and Share tab.

use ladderbook::analysis::career::History;
use ladderbook::formats::link;
use ladderbook::model::number;
use leptos::prelude::*;

use super::ongoing::InProgress;
use super::{OwnRecord, calculator_href};
use crate::ui::app::Query;
use crate::ui::backups::BackupReminder;
use crate::ui::context::league::LeagueContext;
use crate::ui::player::{PlayerPage, manage};
use crate::ui::share::{LinkTools, url};

impl OwnRecord {
    /// The record in one line, as in "JDPR 1403.5 · +153.5 on 3 Mar 2024".
    pub fn summary(&self) -> String {
        let league = &self.league;
        let history = History::of(league);
        let seats = league.owner().map(|owner| history.seats_of(league, owner)).unwrap_or_default();
        let last = seats.iter().rfind(|seat| league.log[seat.entry].date <= self.day).map(|seat| {
            let change = number::signed(history.step(seat.entry, seat.seat).change(), league.system().decimals());
            format!(" · {change} on {}", league.log[seat.entry].date.long_format())
        });
        format!("{} {}{}", league.system_info().title, league.show(self.record.rating), last.unwrap_or_default())
    }
}

/// The owner's page, with the way to their next game and to those in progress.
#[component]
pub fn OwnPage(name: String) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let league = untrack(|| league_cx.league());
    view! {
        <div class="actions"><a class="button primary" href=calculator_href(&league, Query::default())>"Work out or save a game"</a></div>
        <ul class="doors">{move || view! { <InProgress league=league_cx.league() can_forget=true /> }}</ul>
        <PlayerPage name manage=manage::manage />
        <BackupReminder league=league.id.clone() />
    }
}

#[component]
pub fn OwnLink() -> impl IntoView {
    let league_cx = LeagueContext::current();
    let address = Memo::new(move |_| {
        link::of_league(&league_cx.league().for_members(), league_cx.day()).map(|payload| url(&payload))
    });
    view! {
        <section class="card prose">
            <h2>"Share your rating"</h2>
            <p>"The link holds your rating, chart and games as they are today. It leaves out notes and games in progress."</p>
            <p class="hint">"To move your record to another device, restore a backup from Settings there."</p>
            <LinkTools noun="link" url=address.into() class="primary" />
        </section>
    }
}
