//! The Ghost Rating calculator: one Standard board, with each change beside its power.

use std::sync::Arc;

use ladderbook::formats::post::{Block, Post};
use ladderbook::league::own::OwnGame;
use ladderbook::model::day::Day;
use ladderbook::model::game::{Board, Entry, EntryKind, Press, Seat};
use ladderbook::model::player::PlayerIndex;
use ladderbook::model::range::Range;
use ladderbook::model::variant::STANDARD_POWERS;
use ladderbook::model::{name, number};
use ladderbook::systems::ghost::{Ghost, RatedBy};
use ladderbook::systems::jdpr::what_if::ending_name;
use ladderbook::systems::{Explain, Record, Rules, Step};
use leptos::prelude::*;

use crate::ui::components::{Change, Field, FieldFold, Fold, Input, InputMode, Select, Workings, choices, rating_text};
use crate::ui::systems::board_sharing::{self, Calculators, SameBoardIn, SharedBoard};
use crate::ui::systems::ghost::keys;
use crate::ui::systems::shared::{
    Answer, CalculatorContext, CentreFields, ExampleNote, FIELDS_FIRST, Headline, HowItEnded, NameField, PickedValue,
    Sharing, TrialGame, WinnerNote, WinnerTick, describe_result, own_power, shared_keys,
};

#[derive(Clone, Copy)]
struct PowerFields {
    name: Field<String>,
    rating: Field<f64>,
}

#[derive(Clone, Copy)]
struct GhostFields {
    players: [PowerFields; 7],
    counts: CentreFields,
    press: Field<Press>,
    by: Field<Ghost>,
    factor: Field<Option<f64>>,
    /// The user's power.
    you: Field<usize>,
}

#[derive(Clone, PartialEq)]
struct RatedBoard {
    ghost: Ghost,
    lineup: TrialGame,
    game: Entry,
    steps: Vec<Step>,
}

impl GhostFields {
    fn rated(self) -> Option<RatedBoard> {
        let ghost = self.by.get()?;
        let (holdings, won) = self.counts.ending()?.ok()?;
        let mut lineup = TrialGame::default();
        for (side, (player, power)) in self.players.into_iter().zip(STANDARD_POWERS).enumerate() {
            lineup.seat(side, &player.name.text(), power.to_owned(), Record::rated(player.rating.get()?));
        }
        let board = Board { factor: self.factor.get()?, ..Board::standard(self.press.get()?) };
        let seats = won
            .into_iter()
            .zip(0..)
            .map(|(won, side)| Seat::new(PlayerIndex(usize::from(side)), side, if won { 1 } else { 2 }));
        let game = Entry { holdings, ..Entry::new(Day::FIRST, EntryKind::Diplomacy(Arc::new(board)), seats.collect()) };
        Some(RatedBoard { steps: lineup.play(&ghost, &game), ghost, lineup, game })
    }
}

impl RatedBoard {
    fn headline(&self) -> Headline {
        [self.greatest_gain(), self.points_lost().unwrap_or_else(|| self.method().to_owned())]
    }

    fn greatest_gain(&self) -> String {
        let by_change = |&a: &usize, &b: &usize| self.steps[a].change().total_cmp(&self.steps[b].change());
        let best = (0..self.steps.len()).rev().max_by(by_change).unwrap_or(0);
        let name = name::isolated(&self.lineup.names[best]);
        let step = self.steps[best];
        match step.change() {
            0.005.. => {
                format!("{name} gains most: {}, to {}.", number::signed(step.change(), 2), number::fixed(step.after, 2))
            }
            _ => "Nobody gains.".to_owned(),
        }
    }

    fn points_lost(&self) -> Option<String> {
        let lost = -self.steps.iter().map(|step| step.change()).sum::<f64>();
        (lost >= 0.005).then(|| {
            format!("Survivors are left out of the draw, so {} points leave the board.", number::fixed(lost, 2))
        })
    }

    fn method(&self) -> &'static str {
        if self.ghost.by == RatedBy::DrawSize || self.game.holdings.is_empty() {
            "Rated by draw size."
        } else {
            "Rated by sum of squares."
        }
    }

    fn post(&self) -> Option<Post> {
        let EntryKind::Diplomacy(board) = &self.game.kind else { return None };
        let row = |(seat, step): (usize, &Step)| {
            let power = STANDARD_POWERS[seat];
            let player = match &self.lineup.names[seat] {
                name if name == power => power.to_owned(),
                name => format!("{power}: {name}"),
            };
            let centres = self.game.holdings.get(seat).map(|holding| holding.centres.to_string()).unwrap_or_default();
            vec![
                player,
                number::brief(step.before, 6),
                centres,
                number::signed(step.change(), 2),
                number::fixed(step.after, 2),
            ]
        };
        let head = ["Power", "Rating", "Centres", "Change", "New rating"].map(String::from).into();
        let rows = self.steps.iter().enumerate().map(row).collect();
        let facts = format!(
            "{} With {} press, and a variant factor of {}. {}",
            describe_result(&self.game.firsts()),
            board.press.word(),
            number::brief(board.worth(), 6),
            self.method()
        );
        let headline = [self.greatest_gain()].into_iter().chain(self.points_lost());
        let blocks = vec![
            Block::Text(facts),
            Block::Text(headline.collect::<Vec<_>>().join(" ")),
            Block::Table { head, rows, text_columns: vec![0] },
        ];
        Some(Post { title: "Ghost Rating".to_owned(), blocks, link: None })
    }
}

pub fn screen() -> AnyView {
    let form = CalculatorContext::form();
    let player = |power: usize| PowerFields {
        name: form.text(&shared_keys::name_beside(&keys::RATING.numbered(power + 1)), ""),
        rating: form.number(&keys::RATING.numbered(power + 1), "100", Ghost::RATING),
    };
    let by_key = |key: &str| RatedBy::from_key(key).map(|by| Ghost { by });
    let fields = GhostFields {
        players: std::array::from_fn(player),
        counts: CentreFields::standard(form, &["12", "10", "8", "2", "1", "1", "0"]),
        press: form.choice(&shared_keys::PRESS, Press::Partial.key(), Press::from_key),
        by: form.choice(&keys::RATED_BY, Ghost::default().by.key(), by_key),
        factor: form.optional_number("factor", "", Range::FACTOR),
        you: own_power(form),
    };
    board_sharing::share(Calculators::Ghost, move || SharedBoard {
        names: fields.players.map(|player| player.name.text()),
        ..SharedBoard::of(fields.counts, fields.you.get().filter(|_| fields.you.is_typed()))
    });
    let rated = Memo::new(move |_| fields.rated());
    let headline = Signal::derive(move || Some(rated.get()?.headline()));
    let post = Signal::derive(move || rated.get()?.post());
    let refusal =
        move || fields.counts.ending()?.err().map(|refusal| view! { <p class="fault">{refusal.to_string()}</p> });
    let endings = Signal::derive(move || {
        let (RatedBoard { ghost, lineup, game, .. }, you) = rated.get().zip(fields.you.get()).ok_or(FIELDS_FIRST)?;
        let ending = ending_name(Some(game.winners()).filter(|_| game.seats[you].place == 1));
        let own = OwnGame::of_seat(Rules::Ghost(ghost), &game, &lineup.records, PlayerIndex(you));
        Ok(vec![(format!("{ending} as {}", STANDARD_POWERS[you]), own)])
    });
    let working = move |seat: usize| {
        let RatedBoard { ghost, lineup, game, .. } = rated.get()?;
        Some(
            view! { <p class="strong"><bdi>{lineup.names[seat].clone()}</bdi></p><Workings steps=ghost.explain(&game, &lineup.records, seat) /> },
        )
    };
    view! {
        <div class="calculator ghost">
            <div class="asking">
                <div class="card main-inputs">
                    <table class="seats">
                        <caption>"The board, and what it changes"</caption>
                        <thead><tr><th scope="col" class="name">"Power"</th>{["Rating", "Centres", "Change"].map(|head| view! { <th scope="col">{head}</th> })}</tr></thead>
                        <tbody>{(0..STANDARD_POWERS.len()).map(|power| view! { <Power fields rated power /> }).collect_view()}</tbody>
                    </table>
                    <div class="tally" role="status">{move || fields.counts.summary()}{refusal}</div>
                    <ExampleNote counts=fields.counts />
                </div>
                <div class="card other-inputs"><OtherInputs fields /></div>
            </div>
            <div class="results">
                <Answer headline>
                    <Fold summary="The arithmetic">{move || (0..STANDARD_POWERS.len()).map(working).collect_view()}</Fold>
                </Answer>
                <HowItEnded system=Rules::Ghost(Ghost::default()) form endings />
                <Sharing form post />
                <SameBoardIn from=Calculators::Ghost />
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn Power(fields: GhostFields, rated: Memo<Option<RatedBoard>>, power: usize) -> impl IntoView {
    let PowerFields { name, rating } = fields.players[power];
    let whose = STANDARD_POWERS[power];
    let change = move || {
        let step = rated.read().as_ref()?.steps[power];
        Some(
            view! { <Change points=step.change() decimals=2 /><span class="small">{number::fixed(step.after, 2)}</span> },
        )
    };
    view! {
        <tr>
            <th scope="row" class="name">{whose}<bdi class="small clipped">{move || name.text()}</bdi></th>
            <td><Input field=rating label="Rating" whose hide_label=true typing=InputMode::Decimal /></td>
            <td><Input field=fields.counts.at(power).centres label="Centres" whose hide_label=true typing=InputMode::Whole /></td>
            <td>{change}</td>
        </tr>
    }
}

#[component]
fn OtherInputs(fields: GhostFields) -> impl IntoView {
    let player = move |power: usize| {
        let PowerFields { name, rating } = fields.players[power];
        let whose = STANDARD_POWERS[power];
        let figures = Callback::new(move |record: Record| {
            vec![PickedValue { noun: "rating", field: *rating, text: rating_text(record.rating) }]
        });
        view! {
            <div class="seat">
                <NameField name whose figures settings=vec![("form", *fields.by)] />
                <WinnerTick counts=fields.counts power label=format!("{whose} wins or draws") />
            </div>
        }
    };
    view! {
        <Select field=fields.you label="My power" options=choices(STANDARD_POWERS.map(|power| (power, power))) />
        <div class="row">
            <Select field=fields.by label="Rate by" options=choices(RatedBy::CHOICES) />
            <Select field=fields.press label="Press" options=choices(Press::ALL.map(|press| (press.key(), press.name()))) />
        </div>
        <FieldFold summary="Names, who drew, and the variant">
            {(0..STANDARD_POWERS.len()).map(player).collect_view()}
            <WinnerNote counts=fields.counts />
            <Input field=fields.factor label="The variant's factor A" placeholder="1" typing=InputMode::Decimal />
        </FieldFold>
    }
}
