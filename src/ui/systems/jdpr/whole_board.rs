//! The whole board: what every power gains from the draw on offer, and what each risks by playing on.

use ladderbook::model::number;
use ladderbook::model::variant::Variant;
use ladderbook::systems::jdpr::whole_board::{DrawOffer, Party};
use leptos::prelude::*;

use super::fields::{Opponent, OpponentInput, WhatIfFields};
use super::inputs::carry_over;
use super::what_if::WhatIfInput;
use crate::ui::components::{
    Change, Checkbox, CopyButton, Field, FieldGroups, Fold, Form, Input, InputMode, Select, choices,
};
use crate::ui::systems::board_sharing::{self, Calculators, SameBoardIn, SharedBoard};
use crate::ui::systems::shared::{CentreFields, WinnerNote, WinnerTick, power_name};

/// Ours: the games of an opponent who has none typed. It is the number in the user's guide's example.
const ASSUMED_GAMES: u32 = 10;

#[derive(Clone, Copy)]
struct WholeBoardFields {
    what_if: WhatIfFields,
    counts: CentreFields,
    /// For each power, whether it is in the smaller draw.
    smaller: FieldGroups<Field<bool>>,
}

impl WholeBoardFields {
    fn powers(self) -> usize {
        self.what_if.board.powers.get()
    }

    fn own_power(self) -> Option<usize> {
        self.what_if.power.get().flatten().map(|power| power as usize - 1)
    }

    /// The opponent who holds a power. `None` for the user's own, which is the first until they choose one.
    fn opponent(self, power: usize) -> Option<Opponent> {
        let mine = self.own_power().unwrap_or(0);
        (power != mine).then(|| self.what_if.opponents.at(power - usize::from(power > mine)))
    }

    fn name(self, power: usize) -> Field<String> {
        self.opponent(power).map_or(self.what_if.name, |opponent| opponent.name)
    }

    /// What a power is called. Until the user chooses their own, the powers are not known.
    fn label(self, power: usize) -> String {
        match (self.own_power(), power) {
            (Some(_), _) => power_name(self.what_if.board.variant.get().flatten(), power),
            (None, 0) => "Me".to_owned(),
            (None, _) => format!("Opponent {power}"),
        }
    }

    fn party(self, power: usize) -> Option<Party> {
        let games = match self.opponent(power) {
            Some(opponent) => opponent.games.get()?.map_or(ASSUMED_GAMES, |games| games as u32),
            None => self.what_if.games.get()? as u32,
        };
        let name = self.name(power).text();
        Some(Party {
            label: if self.own_power().is_none() && !name.trim().is_empty() { name } else { self.label(power) },
            games,
            is_in_draw: self.counts.at(power).won.is_on(),
            is_in_smaller: self.smaller.at(power).is_on(),
        })
    }

    /// The board for the other calculators. They go by power, so nothing is passed on until the powers are known.
    fn shared(self) -> SharedBoard {
        match self.own_power().filter(|_| self.what_if.board.variant.get() == Some(Some(Variant::STANDARD))) {
            Some(you) => SharedBoard {
                names: std::array::from_fn(|power| self.name(power).text()),
                ..SharedBoard::of(self.counts, Some(you))
            },
            None => SharedBoard::default(),
        }
    }
}

#[component]
pub fn WholeBoard(form: Form, fields: WhatIfFields, case: Memo<Option<WhatIfInput>>) -> impl IntoView {
    let variant = Signal::derive(move || fields.board.variant.get().flatten());
    let board = WholeBoardFields {
        what_if: fields,
        counts: CentreFields::new(form, fields.board.powers.into(), variant, &[]),
        smaller: FieldGroups::new(move |power| form.flag(&format!("smaller{}", power + 1), false)),
    };
    board_sharing::share(Calculators::WhatIf, move || board.shared());
    let has_each = Memo::new(move |_| fields.given.get() == Some(OpponentInput::Each));
    let enter_each = move |_| {
        let before = fields.given.get().unwrap_or(OpponentInput::Average);
        fields.given.set("each");
        carry_over(fields, before);
    };
    let ask_for_each = move || {
        view! {
            <p>"See what every power gains from a draw, and what each risks by playing on."</p>
            <div class="actions"><button type="button" on:click=enter_each>"Enter each power's rating"</button></div>
        }
    };
    let open = untrack(|| board.counts.won().contains(&true));
    view! {
        <section class="card whole-board">
            <Fold summary="The whole board" open>
                <div class="stack"><Show when=move || has_each.get() fallback=ask_for_each><Offer board case /></Show></div>
            </Fold>
        </section>
    }
}

#[component]
fn Offer(board: WholeBoardFields, case: Memo<Option<WhatIfInput>>) -> impl IntoView {
    let offer = Memo::new(move |_| {
        DrawOffer::new(case.get()?.game, (0..board.powers()).map(|power| board.party(power)).collect::<Option<_>>()?)
    });
    let options = Signal::derive(move || {
        let variant = board.what_if.board.variant.get().flatten();
        let powers = choices((0..board.powers()).map(|power| (power + 1, power_name(variant, power))));
        [choices([("", "Not chosen")]), powers].concat()
    });
    let words = move || match offer.get() {
        None if case.read().is_none() => "The figures appear once the fields are filled in and right.".to_owned(),
        None => "Tick at least two powers for the draw on offer.".to_owned(),
        Some(offer) => {
            offer.advice().unwrap_or_else(|| "To compare a smaller draw, tick fewer powers under Smaller.".to_owned())
        }
    };
    // A row's fields depend on who holds its power, so the rows are drawn again when the user's power changes.
    let rows = move || (0..board.powers()).map(|power| (power, board.own_power())).collect::<Vec<_>>();
    let assumption =
        format!("An opponent's points depend on their games played. Where those are empty, we assume {ASSUMED_GAMES}.");
    view! {
        <Select field=board.what_if.power label="Which power is mine" options hint="The opponents take the other powers in order." />
        <table class="draw-offer">
            <caption>"What the draw does to each power"</caption>
            <thead><tr><th scope="col" class="name">"Power"</th>{["Draw", "Smaller", "At risk"].map(|head| view! { <th scope="col">{head}</th> })}</tr></thead>
            <tbody><For each=rows key=|&row| row let:row><PowerRow board offer power=row.0 /></For></tbody>
        </table>
        <p role="status" class="strong">{words}</p>
        <WinnerNote counts=board.counts />
        <p class="hint">"At risk is what a power gives up if it plays on and loses. "{assumption}</p>
        <Fold summary="Ratings, games, names and centres">
            <div class="stack"><For each=rows key=|&row| row let:row><PowerInputs board power=row.0 /></For></div>
        </Fold>
        <div class="actions sending">
            <CopyButton label="Copy for press or email" text=Signal::derive(move || offer.read().as_ref().map(DrawOffer::plain_text)) />
        </div>
        <Show when=move || board.shared().you.is_some()><SameBoardIn from=Calculators::WhatIf /></Show>
    }
}

#[component]
fn PowerRow(board: WholeBoardFields, offer: Memo<Option<DrawOffer>>, power: usize) -> impl IntoView {
    let (label, name) = untrack(|| (board.label(power), board.name(power)));
    let stakes = Memo::new(move |_| offer.read().as_ref().map(|offer| offer.stakes(power)));
    let change = |points: Option<f64>| points.map(|points| view! { <Change points decimals=1 /> });
    let risk = move || {
        stakes.get().filter(|_| board.counts.at(power).won.is_on()).map(|stakes| number::fixed(stakes.risk(), 1))
    };
    view! {
        <tr>
            <th scope="row" class="name">{label.clone()}<bdi class="small clipped">{move || name.text()}</bdi></th>
            <td><div><WinnerTick counts=board.counts power label="In the draw" whose=label.clone() />{move || change(stakes.get().map(|stakes| stakes.draw))}</div></td>
            <td><div><Checkbox field=board.smaller.at(power) label="In the smaller draw" whose=label />{move || change(stakes.get().and_then(|stakes| stakes.smaller))}</div></td>
            <td>{risk}</td>
        </tr>
    }
}

#[component]
fn PowerInputs(board: WholeBoardFields, power: usize) -> impl IntoView {
    let (label, name, opponent) = untrack(|| (board.label(power), board.name(power), board.opponent(power)));
    let (rating, games) =
        opponent.map_or((*board.what_if.rating, *board.what_if.games), |opponent| (*opponent.rating, *opponent.games));
    let whose = Signal::stored(label.clone());
    view! {
        <div class="power-inputs">
            <Input field=name label placeholder="name" />
            <Input field=rating label="Rating" whose typing=InputMode::Decimal />
            <Input field=games label="Games" whose placeholder=ASSUMED_GAMES.to_string() typing=InputMode::Whole />
            <Input field=board.counts.at(power).centres label="Centres" whose typing=InputMode::Whole />
        </div>
    }
}
