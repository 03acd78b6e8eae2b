//! Offering back what an older copy has and the league has since lost.

use std::sync::Arc;

use ladderbook::league::League;
use ladderbook::model::number::{counted, grouped};
use ladderbook::sync::restore::Missing;
use ladderbook::sync::revisions::Device;
use leptos::prelude::*;

use crate::ui::components::{Checkbox, Field, Form, arc_memo};
use crate::ui::context::library::LibraryContext;
use crate::ui::context::toast::shown_day;
use crate::ui::entry::RatingShifts;
use ladderbook::text::listed;

/// Any more share one tick.
const LISTED: usize = 50;

/// A checkbox, and what it brings back.
struct Tick {
    field: Field<bool>,
    label: String,
    items: Vec<Missing>,
}

/// Nothing if nothing is missing. `on_done` runs before the toast is shown, so it may move to another screen.
#[component]
pub fn BringBack(mine: Arc<League>, backup: Arc<League>, on_done: Callback<()>) -> impl IntoView {
    let library_cx = LibraryContext::current();
    let form = Form::transient();
    let missing = mine.missing_from(&backup);
    if missing.is_empty() {
        return None;
    }
    let heading = format!("Deleted from {} since this copy was made", mine.name);
    let (listed, rest) = missing.split_at(missing.len().min(LISTED));
    let tick = |(number, item): (usize, &Missing)| Tick {
        field: form.flag(&number.to_string(), true),
        label: item.describe(&backup),
        items: vec![*item],
    };
    let mut ticks: Vec<Tick> = listed.iter().enumerate().map(tick).collect();
    if !rest.is_empty() {
        let label = format!("And {} more", grouped(rest.len()));
        ticks.push(Tick { field: form.flag("rest", true), label, items: rest.to_vec() });
    }
    let boxes =
        ticks.iter().map(|tick| view! { <Checkbox field=tick.field label=tick.label.clone() /> }).collect_view();
    let other_scale = (mine.rules.key() != backup.rules.key()).then(|| {
        view! { <p class="hint">"The league has changed its system since, so players come back without their opening ratings."</p> }
    });
    let chosen = Memo::new(move |_| {
        ticks.iter().filter(|tick| tick.field.is_on()).flat_map(|tick| tick.items.clone()).collect::<Vec<_>>()
    });
    let mine = StoredValue::new(mine);
    let outcome = arc_memo(move || mine.get_value().with_restored(&backup, &chosen.get()));
    let preview = move || match &*outcome.get() {
        Err(refusal) => view! { <p class="fault" role="alert">{refusal.to_string()}</p> }.into_any(),
        Ok(after) => {
            let before = mine.get_value();
            view! { <RatingShifts before=&before after day=shown_day(after, library_cx.today()) /> }.into_any()
        }
    };
    let bring_back = move |_| {
        let Ok(after) = &*outcome.get() else { return };
        let mine = mine.get_value();
        let label = "bringing back what was deleted";
        let done = format!("Brought back {}.", summary_text(&chosen.get()));
        let stamped = |device: &mut Device| {
            let mut after = after.clone();
            after.stamp_changes(&mine, device);
            Some(after)
        };
        match library_cx.change(|library| library.merge(&mine, &stamped, label)) {
            Ok(()) => {
                on_done.run(());
                library_cx.show(library_cx.outcome(&mine.id, label, &done));
            }
            Err(refusal) => library_cx.show_message(refusal),
        }
    };
    Some(view! {
        <h2>{heading}</h2>
        <p class="hint">"Tick what should come back. Everything that you have done since stays."</p>
        <div>{boxes}</div>
        {other_scale}
        {preview}
        <button type="button" class="primary" data-once disabled=move || chosen.read().is_empty() || outcome.get().is_err() on:click=bring_back>
            {move || format!("Bring back {}", summary_text(&chosen.get()))}
        </button>
    })
}

/// As in "2 results and 1 season".
fn summary_text(items: &[Missing]) -> String {
    let noun = |item: &Missing| match item {
        Missing::Entry(_) => "result",
        Missing::Player(_) => "player",
        Missing::Season(_) => "season",
        Missing::Tournament(_) => "tournament",
    };
    let alike = items.chunk_by(|one, next| noun(one) == noun(next));
    let parts: Vec<String> = alike.map(|alike| counted(alike.len(), noun(&alike[0]))).collect();
    listed(&parts).unwrap_or_else(|| "nothing".to_owned())
}
