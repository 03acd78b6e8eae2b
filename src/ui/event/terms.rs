//! The choice of an event's format, and the terms that a club night and a tournament both have.

use ladderbook::league::tournament::{FirstMove, Tournament};
use ladderbook::model::game::EntryKind;
use ladderbook::model::game_kind::GameKind;
use ladderbook::model::name;
use ladderbook::model::range::Range;
use ladderbook::pairing::PairingFormat;
use leptos::prelude::*;

use super::context::EventContext;
use super::plan::{PlanFields, PlanInputs};
use crate::ui::components::{Choices, Field, FieldFold, Form, Input, InputMode, choices};
use crate::ui::entry::KindInput;

const FIRST_MOVES: [(FirstMove, &str); 3] =
    [(FirstMove::Neither, "Neither"), (FirstMove::White, "White"), (FirstMove::Starts, "First move")];

/// A format's key, its label and what it does.
fn words(format: PairingFormat) -> [&'static str; 3] {
    match format {
        PairingFormat::Pairs => ["pairs", "Close games", "New opponents first, then the closest ratings."],
        PairingFormat::AllPlayAll => ["all", "All play all", "Everyone plays everyone once."],
        PairingFormat::Doubles => ["doubles", "Doubles", "New partners first, then the most even teams."],
        PairingFormat::Boards => {
            ["boards", "Boards", "New opponents first, then the powers that people have played least."]
        }
    }
}

#[component]
pub fn Terms(plan: PlanFields) -> impl IntoView {
    let event_cx = EventContext::current();
    let form = Form::transient();
    let league = event_cx.editor_cx.league_cx.league();
    let evening = event_cx.evening();
    let games = league.system_info().games;
    let game_kind = league.log.iter().any(|entry| entry.game_kind.is_some()).then(|| {
        let start = event_cx.game_kind();
        let field = form.field("kind", start.as_ref().map_or("", GameKind::text), |text| Ok(GameKind::parse(text)?));
        let on_change =
            move || field.get().map_or((), |_| event_cx.change(|evening, _| evening.game_kind = Some(field.text())));
        view! { <KindInput field on_change /> }
    });
    let game = match event_cx.game() {
        EntryKind::Diplomacy(board) => {
            view! { <p class="hint">{format!("{}, {} press.", name::isolated(&board.variant), board.press.word())}</p> }
                .into_any()
        }
        EntryKind::Match(terms) if games.lengths => {
            let field = form.number("length", &terms.length.to_string(), Range::MATCH_LENGTH);
            let on_change =
                move || event_cx.change(|evening, _| evening.length = field.get().map(|n| n as u16).or(evening.length));
            view! { <div class="inline"><Input field label="Match length" typing=InputMode::Whole on_change /></div> }
                .into_any()
        }
        _ => ().into_any(),
    };
    let first_move = (!games.board).then(|| {
        let field = form.choice("first", FirstMove::Neither.key(), FirstMove::from_key);
        field.set(evening.first_move.key());
        let on_change = Callback::new(move |_| event_cx.change(|evening, _| evening.first_move = field.get().unwrap_or_default()));
        let options = choices(FIRST_MOVES.map(|(first_move, label)| (first_move.key(), label)));
        view! { <Choices field label="Share out" options on_change hint="Choose one if it is an advantage in your game." /> }
    });
    // These fields start from their defaults, so that the closed fold lists whatever the last event left in them.
    let tables = tables_field(form, None);
    evening.table_limit.inspect(|limit| tables.set(&limit.to_string()));
    let on_tables = Callback::new(move |()| {
        tables
            .get()
            .inspect(|&limit| event_cx.change(|evening, _| evening.table_limit = limit.map(|limit| limit as u32)));
    });
    view! {
        <Choices field=plan.event label="Event" options=choices([("night", "Club night"), ("tournament", "Tournament")]) />
        <Show when=move || plan.is_tournament() fallback=|| view! { <NightFormat /> }><PlanInputs plan /></Show>
        {game}{game_kind}
        <FieldFold summary=if games.board { "Tables" } else { "Colours and tables" }>
            {first_move}
            <TablesInput field=tables on_change=on_tables />
        </FieldFold>
    }
}

#[component]
fn NightFormat() -> impl IntoView {
    let event_cx = EventContext::current();
    let formats = PairingFormat::all_for(event_cx.editor_cx.league_cx.league().system_info().games);
    let hint = Signal::derive(move || words(event_cx.evening().format)[2].to_owned());
    if formats.len() == 1 {
        return view! { <p class="hint">{hint}</p> }.into_any();
    }
    let field = Form::transient().text("format", words(untrack(|| event_cx.evening().format))[0]);
    let on_change = Callback::new(move |_| {
        let chosen = formats.iter().find(|&&known| words(known)[0] == field.text());
        event_cx.change(|evening, _| evening.format = chosen.copied().unwrap_or(evening.format));
    });
    let options = choices(formats.iter().map(|&format| (words(format)[0], words(format)[1])));
    view! { <Choices field label="Pairing" options hint on_change /> }.into_any()
}

pub fn tables_field(form: Form, limit: Option<u32>) -> Field<Option<f64>> {
    form.optional_number("tables", &limit.map(|limit| limit.to_string()).unwrap_or_default(), Tournament::TABLES)
}

#[component]
pub fn TablesInput(field: Field<Option<f64>>, #[prop(optional)] on_change: Option<Callback<()>>) -> impl IntoView {
    let on_change = move || on_change.map_or((), |on_change| on_change.run(()));
    let hint = "With fewer tables than games, people take turns to wait.";
    view! { <Input field label="Number of tables" placeholder="Enough for all" hint typing=InputMode::Whole on_change /> }
}
