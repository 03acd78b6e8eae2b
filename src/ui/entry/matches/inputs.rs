//! The inputs for how a match went: two sides facing each other, or a list in finishing order.

use ladderbook::league::splits::Split;
use ladderbook::model::name::{self, Name};
use ladderbook::model::result::Verdict;
use ladderbook::model::{limits, number};
use leptos::prelude::*;

use super::result_buttons::ResultButtons;
use super::{MatchFields, Side};
use crate::ui::components::{Checkbox, Face, Fold, Input, InputMode, RefusalOf, Select, Tick, choices};
use crate::ui::entry::editor::EntryForm;
use crate::ui::entry::stakes::{Stakes, StakesNote};

impl Side {
    /// As in "Ann + Bo".
    pub(super) fn label(&self) -> String {
        self.names.iter().map(|name| name::isolated(name.text())).collect::<Vec<_>>().join(" + ")
    }

    pub(super) fn faces(&self) -> AnyView {
        let faces = self.names.iter().map(|name| view! { <Face name=name.text() /> }).collect_view();
        view! { <span class="faces">{faces}</span> }.into_any()
    }
}

/// With `on_result`, a tap on a result also submits the form.
#[component]
pub fn MatchInputs(editor: EntryForm, fields: MatchFields, on_result: Option<Callback<()>>) -> impl IntoView {
    let stakes = Stakes::new(editor);
    let lineup = Memo::new(move |_| fields.split.get().map(|split| (fields.sides(&split), split)));
    let has_leaver = Memo::new(move |_| fields.has_leaver());
    let result = move || {
        let (sides, split) = lineup.get()?;
        let inputs = match &sides[..] {
            [one, other] => view! {
                <ScoreOfTwo fields sides=[one.clone(), other.clone()] />
                {(!has_leaver.get()).then(|| view! { <ResultButtons fields stakes split=split.clone() on_result /> })}
            }
            .into_any(),
            _ => view! { <FinishingOrder fields stakes sides /> }.into_any(),
        };
        let other = on_result
            .filter(|_| !has_leaver.get())
            .map(|on_result| view! { <OtherSplit fields stakes split=split.clone() on_result /> });
        Some(view! { {inputs}{other}<SplitChoice fields split /> })
    };
    let first_win = Signal::derive(move || {
        let split = fields.split.get().filter(|split| split.0.len() == 2)?;
        fields.draft_with(&split, Some(Verdict::MarginalVictory))
    });
    let order_hint = match fields.games.places {
        true => "For doubles, tap one pair and then the other. With no teams, tap everyone in finishing order.",
        false => "For teams, tap one team and then the other.",
    };
    // While a tap on the result is all that is missing, the form hides its own button.
    let awaits_tap = move || on_result.is_some() && (lineup.read().is_none() || fields.verdict.get().is_none());
    view! {
        <div class="lineup" class:awaits-tap=awaits_tap>
            <p class="hint" hidden=move || !fields.games.teams || lineup.read().is_some()>{order_hint}</p>
            {result}
            <div class="field whole"><RefusalOf field=fields.players /><RefusalOf field=fields.score /><RefusalOf field=fields.verdict /></div>
            <StakesNote stakes game=first_win />
        </div>
    }
}

#[component]
fn ScoreOfTwo(fields: MatchFields, sides: [Side; 2]) -> impl IntoView {
    let sets = move || fields.sets.get().unwrap_or(1);
    let has_sets = !fields.games.lengths && !fields.games.margins;
    let row = move |set: usize| {
        let [one, other] = sides.each_ref().map(|side| view! { <ScoreBox fields side set /> });
        let add_set = move || {
            let can_add = has_sets && set + 1 == sets() && sets() < limits::SCORE_PARTS;
            can_add.then(|| view! { <button type="button" class="quiet" on:click=move |_| fields.sets.set(&(set + 2).to_string())>"+ Set"</button> })
        };
        view! { <div class="facing">{one}<div>{add_set}</div>{other}</div> }
    };
    view! { <For each=move || 0..sets() key=|&set| set children=row /> }
}

#[component]
fn ScoreBox<'a>(fields: MatchFields, side: &'a Side, set: usize) -> impl IntoView + use<> {
    let label = if set == 0 { "Score".to_owned() } else { format!("Set {}", set + 1) };
    let field = fields.points.at(side.seat).at(set);
    view! { <Input field whose=side.label() placeholder=label.clone() label hide_label=true typing=InputMode::Decimal /> }.into_any()
}

#[component]
fn FinishingOrder(fields: MatchFields, stakes: Stakes, sides: Vec<Side>) -> impl IntoView {
    let places = choices((1..=sides.len()).map(|place| (place, number::ordinal(place))));
    let order = Memo::new(move |_| fields.split.get().map(|split| fields.finishing_places(&split)).unwrap_or_default());
    let changes = Memo::new(move |_| stakes.changes(fields.draft_with(&fields.split.get()?, None)?));
    let row = |(position, side): (usize, &Side)| {
        let field = fields.places.at(side.seat);
        let shown = Signal::derive(move || order.read().get(position).map(u8::to_string));
        let boxes = (0..untrack(|| fields.sets.get()).unwrap_or(1)).map(|set| view! { <ScoreBox fields side set /> });
        view! {
            <li>
                <Select field label="Place" whose=side.label() options=places.clone() shown hide_label=true />
                {side.faces()}
                <p>{side.label()}<span class="small">{move || changes.get()?.get(position).cloned()}</span></p>
                {boxes.collect_view()}
            </li>
        }
    };
    view! { <ul class="finishing" aria-label="Finishing order">{sides.iter().enumerate().map(row).collect_view()}</ul> }
}

/// Offers to save the same players the other way, as teams or in order, until the user shows which is meant.
#[component]
fn OtherSplit(fields: MatchFields, stakes: Stakes, split: Split, on_result: Callback<()>) -> impl IntoView {
    let players = split.players();
    let other = if split.has_teams() { Split::even(players, players) } else { Split::even(players, 2) };
    let is_possible = players > 2
        && (split.has_teams() || players.is_multiple_of(2))
        && Split::all(players, fields.games).contains(&other);
    let is_open = move || {
        is_possible && fields.chosen_split.text().is_empty() && fields.score.get().is_some_and(|score| score.is_empty())
    };
    let offer = move || {
        match other.has_teams() {
        true => view! { <p class="hint">"Or, if they played in teams:"</p><ResultButtons fields stakes split=other.clone() on_result=Some(on_result) /> }.into_any(),
        false => {
            let key = other.key();
            let save = move |_| {
                fields.chosen_split.set(&key);
                on_result.run(());
            };
            view! { <button type="button" data-once on:click=save>"No teams: they finished in this order"</button> }.into_any()
        }
    }
    };
    view! { <div class="other-split"><Show when=is_open>{offer()}</Show></div> }
}

#[component]
fn SplitChoice(fields: MatchFields, split: Split) -> impl IntoView {
    let mut splits = Split::all(split.players(), fields.games);
    if !splits.contains(&split) {
        splits.push(split.clone());
    }
    let label = |split: &Split| match split.has_teams() {
        true => format!("Teams of {}", split.0.iter().map(usize::to_string).collect::<Vec<_>>().join(" v ")),
        false => "No teams, in finishing order".to_owned(),
    };
    let options = choices(splits.iter().map(|split| (split.key(), label(split))));
    (splits.len() > 1)
        .then(|| view! { <Select field=fields.chosen_split label="Teams" options shown=split.key() hide_label=true /> })
}

/// The ticks for a win on time and for players who left, if the system has them.
#[component]
pub fn EndingInputs(fields: MatchFields) -> impl IntoView {
    let leaver = move |name: Name| {
        view! { <Tick field=*fields.leavers line=name.key().to_owned() label=format!("{} left", name::isolated(name.text())) /> }
    };
    let leavers = move || fields.picked().into_iter().map(leaver).collect_view();
    fields.games.leavers.then(|| {
        view! {
            <Checkbox field=fields.on_time label="Won on time" />
            <Fold summary="Someone left before the end" open=untrack(|| fields.has_leaver())>
                <p class="hint" hidden=move || !fields.picked().is_empty()>"Tap the players first."</p>
                <div>{leavers}</div>
            </Fold>
        }
    })
}
