//! The board score calculator.

use ladderbook::formats::post::{Block, Post};
use ladderbook::model::number;
use ladderbook::model::variant::STANDARD_POWERS;
use ladderbook::systems::board::Scoring;
use leptos::prelude::*;

use super::scores::ScoredBoard;
use crate::ui::components::{Field, FieldFold, Input, InputMode, Select, choices};
use crate::ui::systems::board_sharing::{self, Calculators, SameBoardIn, SharedBoard};
use crate::ui::systems::shared::{
    Answer, CalculatorContext, CentreFields, ExampleNote, Headline, Sharing, WinnerNote, WinnerTick, describe_result,
    own_power,
};

pub fn screen() -> AnyView {
    let form = CalculatorContext::form();
    let counts = CentreFields::standard(form, &["12", "10", "8", "2", "1", "1", "0"]);
    let own = own_power(form);
    board_sharing::share(Calculators::BoardScore, move || {
        SharedBoard::of(counts, own.get().filter(|_| own.is_typed()))
    });
    let board = Memo::new(move |_| {
        let (holdings, won) = counts.ending()?.ok()?;
        (!holdings.is_empty()).then_some(ScoredBoard { holdings, won })
    });
    let headline = Signal::derive(move || Some(headline(&board.get()?)));
    let post = Signal::derive(move || Some(post(&board.get()?, own.get()?)));
    let count = move |power: usize| {
        let name = STANDARD_POWERS[power];
        view! { <Input field=counts.at(power).centres label=&name[..3] whose=name typing=InputMode::Whole /> }
    };
    let refusal = move || counts.ending()?.err().map(|refusal| view! { <p class="fault">{refusal.to_string()}</p> });
    view! {
        <div class="calculator">
            <div class="asking">
                <div class="card main-inputs">
                    <div class="sevenths">{(0..STANDARD_POWERS.len()).map(count).collect_view()}</div>
                    <div class="tally" role="status">{move || counts.summary()}{refusal}</div>
                    <ExampleNote counts />
                </div>
                <div class="card other-inputs"><ResultInputs counts /></div>
            </div>
            <div class="results">
                <Answer headline>{move || board.get().map(|board| board.scores().table("Each power's score"))}</Answer>
                <OneMore board own />
                <Sharing form post />
                <SameBoardIn from=Calculators::BoardScore />
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn ResultInputs(counts: CentreFields) -> impl IntoView {
    let power = move |(power, &name): (usize, &&'static str)| {
        let count = counts.at(power);
        view! {
            <Show when=move || !counts.is_out(power) || count.won.is_on()><WinnerTick counts power label=format!("{name} wins or draws") /></Show>
            <Show when=move || counts.is_out(power)><Input field=count.out_in label=format!("{name} was out in") typing=InputMode::Whole /></Show>
        }
    };
    view! {
        <FieldFold summary="Who drew, and who went out when">
            <p class="hint">"Leave one tick for a solo by concession. Only Carnage uses the years."</p>
            {STANDARD_POWERS.iter().enumerate().map(power).collect_view()}
            <WinnerNote counts />
        </FieldFold>
    }
}

#[component]
fn OneMore(board: Memo<Option<ScoredBoard>>, own: Field<usize>) -> impl IntoView {
    let gains = move || {
        Some(match board.get()?.gains(own.get()?) {
            Some(gains) => gains.table("What one more centre from each would add"),
            None => view! { <p class="hint">"That power can take no centre: it is out, or the game is a solo."</p> }
                .into_any(),
        })
    };
    view! {
        <section class="card">
            <Select field=own label="What is one more centre worth to" options=choices(STANDARD_POWERS.map(|power| (power, power))) />
            {gains}
        </section>
    }
}

fn headline(board: &ScoredBoard) -> Headline {
    let powers = || STANDARD_POWERS.into_iter().zip(0..);
    if let Some((power, _)) = powers().find(|&(_, side)| board.ending().is_solo() && board.won[side]) {
        return [format!("{power} has a solo."), "Everyone else scores 0.".to_owned()];
    }
    let most = board.holdings.iter().map(|holding| holding.centres).max().unwrap_or(0);
    let (leaders, sides): (Vec<_>, Vec<_>) = powers().filter(|&(_, side)| board.holdings[side].centres == most).unzip();
    let lead = match leaders[..] {
        [power] => format!("{power} tops the board with {most}."),
        _ => format!("{} powers share the top, with {most} each.", leaders.len()),
    };
    let score = Scoring::SumOfSquares.scores(board.ending())[sides[0]];
    [lead, format!("That is {} by sum of squares.", number::brief(score, 2))]
}

fn post(board: &ScoredBoard, own: usize) -> Post {
    let counts = STANDARD_POWERS.iter().zip(&board.holdings).map(|(power, holding)| match holding.out_in {
        Some(year) => format!("{power} {} (out in {year})", holding.centres),
        None => format!("{power} {}", holding.centres),
    });
    let mut blocks = vec![
        Block::Text(format!("{}. {}", counts.collect::<Vec<_>>().join(", "), describe_result(&board.won))),
        Block::Text(headline(board).join(" ")),
        board.scores().post_table(),
    ];
    if let Some(gains) = board.gains(own) {
        blocks.push(Block::Text(format!("What one more centre from each would add for {}:", STANDARD_POWERS[own])));
        blocks.push(gains.post_table());
    }
    Post { title: "Board score".to_owned(), blocks, link: None }
}
