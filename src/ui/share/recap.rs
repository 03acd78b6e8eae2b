//! The recap for a group chat: the choice of period, and the buttons that copy or share it.

use std::sync::Arc;

use ladderbook::analysis::timeline::Timeline;
use ladderbook::formats::post;
use ladderbook::formats::recap::{Period, Recap};
use ladderbook::league::League;
use ladderbook::model::day::Day;
use leptos::prelude::*;
use web_sys::ShareData;

use super::picture::RecapPicture;
use super::send::ShareButton;
use crate::browser::address;
use crate::ui::components::{CopyButton, Fold, Form, Select, choices, remount};

type Periods = fn(&League, Day) -> Vec<Period>;

/// The kinds of recap: each one's key, its label, and a function that lists its periods.
const KINDS: [(&str, &str, Periods); 3] =
    [("evening", "Evening", Period::evenings), ("week", "Week", Period::weeks), ("season", "Season", Period::seasons)];

#[component]
pub fn RecapCard(timeline: Arc<Timeline>, today: Day) -> impl IntoView {
    let league = Arc::clone(&timeline.league);
    let kind = Form::in_browser(&format!("recap.{}", league.id))
        .choice("of", KINDS[0].0, |key| KINDS.iter().find(|kind| kind.0 == key).map(|kind| kind.2));
    let has_games = league.log.iter().any(|entry| entry.is_game() && entry.date <= today);
    let draw = move |periods: Option<Periods>| {
        view! { <OfPeriod timeline=Arc::clone(&timeline) periods=periods.unwrap_or(KINDS[0].2)(&league, today) /> }
            .into_any()
    };
    let content = if has_games {
        let options = choices(KINDS.map(|(key, label, _)| (key, label)));
        view! { <Select field=kind label="Recap of" options hide_label=true />{remount(move || kind.get(), draw)} }
            .into_any()
    } else {
        view! { <p class="hint">"After the first game, a picture and a few lines will be here to send."</p> }.into_any()
    };
    view! { <section class="card recap"><h2>"Tell the group chat"</h2>{content}</section> }
}

#[component]
fn OfPeriod(timeline: Arc<Timeline>, periods: Vec<Period>) -> impl IntoView {
    let options = choices(periods.iter().map(|period| &period.name).enumerate());
    let address = post::lasting_address(&timeline.league, &address::base());
    let which = Form::transient().count("which", 0, periods.len());
    let recap = Memo::new(move |_| Some(Recap::new(&timeline, periods.get(which.get()?)?)));
    let address = StoredValue::new(address);
    let text = Memo::new(move |_| Some(recap.read().as_ref()?.text(address.read_value().as_deref())));
    view! {
        <Select field=which label="Which" options hide_label=true />
        <RecapPicture recap address=address.get_value()>
            <CopyButton label="Copy as text" text />
        </RecapPicture>
        <Fold summary="The recap as text">
            <pre class="chat" role="group" tabindex="0" aria-label="The recap's text">{text}</pre>
            <div class="actions sending"><ShareButton noun="recap's text" text=text.into() put=ShareData::set_text /></div>
        </Fold>
    }
}
