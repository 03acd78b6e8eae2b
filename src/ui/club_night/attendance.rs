//! The attendance screen: ticking who is here tonight, and choosing the format of their games.

use ladderbook::league::Player;
use ladderbook::model::game::EntryKind;
use ladderbook::model::name;
use ladderbook::model::name::Name;
use ladderbook::model::player::PlayerIndex;
use ladderbook::model::range::Range;
use ladderbook::pairing::{MOST_PRESENT, PairingFormat};
use leptos::prelude::*;

use super::context::ClubNightContext;
use crate::ui::app::go;
use crate::ui::app::route::{PlayView, Tab};
use crate::ui::components::{Choices, Fold, Form, Input, InputMode, Submittable, choices};
use crate::ui::context::editor::SaveOptions;
use crate::ui::entry::NameInput;

/// How many regulars are listed at first. With the "More…" button, they fill six rows of three.
const IN_VIEW: usize = 17;
const MORE_AT_A_TIME: usize = 60;

#[component]
pub fn Attendance() -> impl IntoView {
    let night = ClubNightContext::current();
    let league_cx = night.editor_cx.league_cx;
    let names = move |players: Vec<PlayerIndex>| -> Vec<String> {
        let league = league_cx.league();
        players.into_iter().map(|player| league.name_of(player).to_owned()).collect()
    };
    let regulars = Memo::new(move |_| names(night.tonight().regulars()));
    let last_time = Memo::new(move |_| names(night.tonight().last_time().into_iter().collect()));
    let shown = RwSignal::new(IN_VIEW);
    // The list only grows, so that no button moves and a name that is ticked and then unticked stays in view.
    let listed = Memo::new(move |old: Option<&Vec<String>>| {
        let mut listed = old.cloned().unwrap_or_default();
        for name in regulars.read().iter().take(shown.get()).chain(&night.evening().present) {
            if !listed.contains(name) {
                listed.push(name.clone());
            }
        }
        listed
    });
    let button = move |name: String| {
        let label = name.clone();
        let own = name.clone();
        let tick = move |_| {
            night.change(|evening, _| if evening.is_here(&own) { evening.leave(&own) } else { evening.arrive(&own) });
        };
        let is_here = move || night.evening().is_here(&name).to_string();
        view! { <button type="button" aria-pressed=is_here on:click=tick><bdi>{label}</bdi></button> }
    };
    let as_last_time = move |_| night.change(|evening, _| last_time.get().iter().for_each(|name| evening.arrive(name)));
    let can_pair = Memo::new(move |_| night.evening().can_pair(&night.tonight()));
    let pair = move |_| {
        night.change(|evening, tonight| evening.pair(tonight));
        go(&league_cx.address(&Tab::Play(Some(PlayView::Games))));
    };
    let label = move || {
        let evening = night.evening();
        let tonight = night.tonight();
        let free = evening.free(&tonight).len();
        let [sides, each] = evening.table_shape(&tonight.league);
        match (can_pair.get(), evening.tables.is_empty()) {
            (true, true) => format!("Pair these {free}"),
            (true, false) => format!("Pair the {free} who are free"),
            (false, true) if free < sides * each => format!("Tick at least {}", sides * each),
            (false, _) => "Nobody is waiting for a game".to_owned(),
        }
    };
    view! {
        <section class="card attendance">
            <div class="actions spread">
                <h2>"Tick who is here"</h2>
                <Show when={move || last_time.read().len() > 1}>
                    <button type="button" class="quiet" on:click=as_last_time>{move || format!("Last time's {}", last_time.read().len())}</button>
                </Show>
            </div>
            <div class="picks">
                <For each=move || listed.get() key=String::clone children=button />
                <Show when=move || shown.get() < regulars.read().len()>
                    <button type="button" class="quiet" on:click=move |_| *shown.write() += MORE_AT_A_TIME>"More…"</button>
                </Show>
            </div>
            <Show when={move || night.evening().present.len() >= MOST_PRESENT}>
                <p class="provenance">{format!("An evening takes at most {MOST_PRESENT} players.")}</p>
            </Show>
            <Terms />
            <Fold summary="Someone else, or a newcomer" open=regulars.read().len() < 2><Newcomer /></Fold>
            <button type="button" class="primary" disabled=move || !can_pair.get() on:click=pair>{label}</button>
        </section>
    }
}

fn words(format: PairingFormat) -> [&'static str; 3] {
    match format {
        PairingFormat::Pairs => ["pairs", "Close games", "New opponents first, then the closest ratings."],
        PairingFormat::AllPlayAll => ["all", "All play all", "Everyone plays everyone once."],
        PairingFormat::Doubles => ["doubles", "Doubles", "New partners first, then the most even teams."],
        PairingFormat::Boards => ["boards", "Boards", "People get the powers that they have played least."],
    }
}

#[component]
fn Terms() -> impl IntoView {
    let night = ClubNightContext::current();
    let form = Form::transient();
    let league = night.editor_cx.league_cx.league();
    let evening = night.evening();
    let games = league.system_info().games;
    let kind = evening.kind(&league);
    let formats = PairingFormat::all_for(games);
    let format = form.text("format", words(evening.format)[0]);
    let choose_format = Callback::new(move |_| {
        let chosen = formats.iter().find(|&&known| words(known)[0] == format.text());
        night.change(|evening, _| evening.format = chosen.copied().unwrap_or(evening.format));
    });
    let hint = Signal::derive(move || words(night.evening().format)[2].to_owned());
    let terms = match kind {
        EntryKind::Diplomacy(board) => {
            let played = format!("{}, {} press. {}", name::isolated(&board.variant), board.press.word(), hint.get());
            return view! { <p class="hint">{played}</p> }.into_any();
        }
        EntryKind::Match(terms) if games.lengths => Some(terms),
        _ => None,
    };
    let length = terms.map(|terms| {
        let field = form.number("length", &terms.length.to_string(), Range::MATCH_LENGTH);
        let on_change =
            move || night.change(|evening, _| evening.length = field.get().map(|n| n as u16).or(evening.length));
        view! { <div class="row when"><Input field label="Match length" typing=InputMode::Whole on_change /></div> }
    });
    let options = choices(formats.iter().map(|&format| (words(format)[0], words(format)[1])));
    view! { <Choices field=format label="Pairing" options hint on_change=choose_format />{length} }.into_any()
}

#[component]
fn Newcomer() -> impl IntoView {
    let night = ClubNightContext::current();
    let form = Form::transient();
    let league_cx = night.editor_cx.league_cx;
    let typed = form.field("name", "", move |text| {
        let name = Name::new(text)?;
        if league_cx.league().find(name.text()).is_none() {
            name.check_visible()?;
        }
        Ok(name)
    });
    let queried = StoredValue::new(None);
    // The last name submitted, if it is a former name of an existing player.
    let former = RwSignal::new(None::<Name>);
    let on_submit = Callback::new(move |()| {
        let name = typed.get()?;
        let league = league_cx.league();
        if league.former_holder(&name).is_some() {
            former.set(Some(name));
            return None;
        }
        let known = league.find(name.text());
        let near =
            league.near_name(&name, &[]).filter(|_| known.is_none() && queried.get_value().as_ref() != Some(&name));
        if let Some(near) = near {
            let [new, old] = [name.text(), league.name_of(near)].map(name::isolated);
            typed.refuse(format!("There is a {old} already. If {new} is someone else, add them again."));
            queried.set_value(Some(name));
            return None;
        }
        night.change(|evening, _| {
            let ticked = evening.present.iter().find(|present| name::key_of(present) == name.key()).cloned();
            evening.arrive(known.map(|player| league.name_of(player)).or(ticked.as_deref()).unwrap_or(name.text()));
        });
        form.clear();
        Some(())
    });
    let question = move || {
        let name = former.get().filter(|name| typed.get().as_ref() == Some(name))?;
        Some(view! { <FormerName name form /> })
    };
    view! { <Submittable form label="Add them" on_submit><NameInput field=typed label="Name" />{question}</Submittable> }
}

/// Asks whether someone who was entered under a player's former name is that player. The answer clears `form`.
#[component]
fn FormerName(name: Name, form: Form) -> impl IntoView {
    let night = ClubNightContext::current();
    let league = night.editor_cx.league_cx.league();
    let holder = league.name_of(league.former_holder(&name)?).to_owned();
    let [typed, known] = [name.text(), &holder].map(name::isolated);
    let arrive = move |name: &str| {
        night.change(|evening, _| evening.arrive(name));
        form.clear();
    };
    let add_player = move |_| {
        let shown = name::isolated(name.text());
        let save = SaveOptions::new(format!("adding {shown}"), format!("Added {shown}."));
        if night.editor_cx.save(save, &|league| league.add_player(Player::new(name.clone()), night.day())).is_some() {
            arrive(name.text());
        }
    };
    Some(view! {
        <div class="notice warning doubt" role="status">
            <p class="strong">{format!("{typed} is a former name of {known}. Is this {known}?")}</p>
            <div class="actions">
                <button type="button" on:click=move |_| arrive(&holder)>{format!("Use {known}")}</button>
                <button type="button" on:click=add_player>{format!("No, {typed} is a new player")}</button>
            </div>
        </div>
    })
}
