//! The attendance screen: ticking who is here tonight, and choosing the format of their games.

use ladderbook::league::Player;
use ladderbook::model::game::EntryKind;
use ladderbook::model::game_kind::GameKind;
use ladderbook::model::name;
use ladderbook::model::name::Name;
use ladderbook::model::player::PlayerIndex;
use ladderbook::model::range::Range;
use ladderbook::pairing::{MOST_PRESENT, PairingFormat};
use leptos::prelude::*;

use super::context::ClubNightContext;
use crate::ui::app::go;
use crate::ui::app::route::{PlayView, Tab};
use crate::ui::components::{Choices, Fold, Form, Input, InputMode, choices};
use crate::ui::context::editor::SaveOptions;
use crate::ui::entry::KindInput;
use crate::ui::league::pasted::PastedPlayers;
use crate::ui::league::picker::PlayerPicker;

/// How many regulars are listed at first. With the "More names" button, they fill five rows of three.
const IN_VIEW: usize = 14;

#[component]
pub fn Attendance() -> impl IntoView {
    let night = ClubNightContext::current();
    let league_cx = night.editor_cx.league_cx;
    let names = move |players: Vec<PlayerIndex>| -> Vec<Name> {
        let league = league_cx.league();
        players.into_iter().map(|player| league.players[player].name.clone()).collect()
    };
    let players = Memo::new(move |_| names(night.tonight().regulars()));
    let last_time = Memo::new(move |_| names(night.tonight().last_time().into_iter().collect()));
    let picked =
        Memo::new(move |_| night.evening().present.iter().filter_map(|name| Name::new(name).ok()).collect::<Vec<_>>());
    // The last name that was added, if it is a former name of an existing player.
    let former = RwSignal::new(None::<Name>);
    let on_tap = Callback::new(move |name: Name| {
        former.set(league_cx.league().former_holder(&name).map(|_| name.clone()));
        if former.read().is_none() {
            let name = name.text();
            night.change(|evening, _| if evening.is_here(name) { evening.leave(name) } else { evening.arrive(name) });
        }
    });
    let arrive = Callback::new(move |names: Vec<Name>| {
        former.set(None);
        night.change(|evening, _| names.iter().for_each(|name| evening.arrive(name.text())));
    });
    let list = Form::in_tab(&format!("{}/list", league_cx.address(&Tab::Play(None))));
    let as_last_time = move |_| arrive.run(last_time.get());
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
            <PlayerPicker players in_view=IN_VIEW picked on_tap />
            {move || former.get().map(|name| view! { <FormerName name on_answer=arrive /> })}
            <Show when={move || night.evening().present.len() >= MOST_PRESENT}>
                <p class="provenance">{format!("An evening takes at most {MOST_PRESENT} players.")}</p>
            </Show>
            <Terms />
            <Fold summary="Paste a list of names" open=!list.changes().is_empty()><PastedPlayers form=list label="Tick them all" on_done=arrive /></Fold>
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
    let game_kind = league.log.iter().any(|entry| entry.game_kind.is_some()).then(|| {
        let start = night.game_kind();
        let field = form.field("kind", start.as_ref().map_or("", GameKind::text), |text| Ok(GameKind::parse(text)?));
        let on_change =
            move || field.get().map_or((), |_| night.change(|evening, _| evening.game_kind = Some(field.text())));
        view! { <KindInput field on_change /> }
    });
    let terms = match kind {
        EntryKind::Diplomacy(board) => {
            let played = format!("{}, {} press. {}", name::isolated(&board.variant), board.press.word(), hint.get());
            return view! { <p class="hint">{played}</p>{game_kind} }.into_any();
        }
        EntryKind::Match(terms) if games.lengths => Some(terms),
        _ => None,
    };
    let length = terms.map(|terms| {
        let field = form.number("length", &terms.length.to_string(), Range::MATCH_LENGTH);
        let on_change =
            move || night.change(|evening, _| evening.length = field.get().map(|n| n as u16).or(evening.length));
        view! { <div class="inline"><Input field label="Match length" typing=InputMode::Whole on_change /></div> }
    });
    let options = choices(formats.iter().map(|&format| (words(format)[0], words(format)[1])));
    view! { <Choices field=format label="Pairing" options hint on_change=choose_format />{length}{game_kind} }
        .into_any()
}

/// Asks whether someone who was entered under a player's former name is that player. `on_answer` gets who has come.
#[component]
fn FormerName(name: Name, on_answer: Callback<Vec<Name>>) -> impl IntoView {
    let night = ClubNightContext::current();
    let league = night.editor_cx.league_cx.league();
    let holder = league.players[league.former_holder(&name)?].name.clone();
    let [typed, known] = [name.text(), holder.text()].map(name::isolated);
    let add_player = move |_| {
        let shown = name::isolated(name.text());
        let save = SaveOptions::new(format!("adding {shown}"), format!("Added {shown}."));
        if night.editor_cx.save(save, &|league| league.add_player(Player::new(name.clone()), night.day())).is_some() {
            on_answer.run(vec![name.clone()]);
        }
    };
    Some(view! {
        <div class="notice warning doubt" role="status">
            <p class="strong">{format!("{typed} is a former name of {known}. Is this {known}?")}</p>
            <div class="actions">
                <button type="button" on:click=move |_| on_answer.run(vec![holder.clone()])>{format!("Use {known}")}</button>
                <button type="button" on:click=add_player>{format!("No, {typed} is a new player")}</button>
            </div>
        </div>
    })
}
