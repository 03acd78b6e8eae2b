//! The backgammon calculator.

use ladderbook::model::game::MatchTerms;
use ladderbook::model::range::Range;
use ladderbook::systems::zone::Backgammon;
use ladderbook::systems::{Record, Rules};
use leptos::prelude::*;

use super::leaving::{self, Leaving};
use crate::ui::components::{Checkbox, Field, FieldFold, Form, Input, InputMode, rating_text};
use crate::ui::systems::shared::{
    CalculatorContext, NameField, PickedValue, StakeResults, Stakes, StakesResults, TrialGame, shared_keys,
};
use crate::ui::systems::zone::keys;

#[derive(Clone, Copy)]
struct MatchPlayerFields {
    label: &'static str,
    name: Field<String>,
    rating: Field<f64>,
    experience: Field<f64>,
}

impl MatchPlayerFields {
    fn new(form: Form, label: &'static str, side: usize, [rating, experience]: [&str; 2]) -> Self {
        let key = &shared_keys::seat(side, 0);
        Self {
            label,
            name: form.text(&shared_keys::name_beside(key), ""),
            rating: form.number(key, rating, Range::RATING),
            experience: form.number(&keys::experience_beside(key), experience, Range::COUNT),
        }
    }
}

fn stakes(players: [MatchPlayerFields; 2], length: u16, ramp: bool) -> Option<Stakes> {
    let mut lineup = TrialGame::default();
    for (side, player) in players.into_iter().enumerate() {
        let record = Record { experience: player.experience.get()? as u32, ..Record::rated(player.rating.get()?) };
        lineup.seat(side, &player.name.text(), player.label.to_owned(), record);
    }
    let experience = match [0, 1].map(|seat| lineup.records[seat].experience) {
        [first, second] if ramp => format!("Experience {first} and {second}."),
        _ => "The newcomer ramp is off.".to_owned(),
    };
    Some(Stakes {
        rules: Rules::Backgammon(Backgammon { ramp, ..Backgammon::default() }),
        results: StakeResults::OfTwo {
            chance: Backgammon::chance(lineup.average(0), lineup.average(1), length),
            ties: false,
        },
        lineup,
        terms: MatchTerms { length, ..MatchTerms::PLAIN },
        title: "Backgammon ratings",
        facts: format!("A {length}-point match. {experience}"),
        more_to_post: leaving::post_blocks,
        unsavable: None,
    })
}

pub fn calculator() -> AnyView {
    let form = CalculatorContext::form();
    let players = [
        MatchPlayerFields::new(form, "Player 1", 0, ["1500", "0"]),
        MatchPlayerFields::new(form, "Player 2", 1, ["1925", "400"]),
    ];
    let length = form.number(&shared_keys::LENGTH, "7", Range::MATCH_LENGTH);
    let ramp = form.flag(&keys::RAMP, true);
    let stakes = Signal::derive(move || stakes(players, length.get()? as u16, ramp.is_on()));
    let figures = |MatchPlayerFields { label, rating, experience, .. }: MatchPlayerFields| {
        view! {
            <Input field=rating label=format!("{label} rating") typing=InputMode::Decimal />
            <Input field=experience label="Experience" whose=label typing=InputMode::Whole />
        }
    };
    let name = move |MatchPlayerFields { label, name, rating, experience }: MatchPlayerFields| {
        let figures = Callback::new(move |record: Record| {
            vec![
                PickedValue { noun: "rating", field: *rating, text: rating_text(record.rating) },
                PickedValue { noun: "experience", field: *experience, text: record.experience.to_string() },
            ]
        });
        view! { <NameField name whose=label figures settings=vec![("newcomer ramp", *ramp)] /> }
    };
    let ramp_hint = "Ratings move up to five times as fast until experience is 400.";
    view! {
        <div class="calculator">
            <div class="asking">
                <div class="card main-inputs">
                    {players.map(|player| view! { <div class="thirds player">{figures(player)}{name(player)}</div> })}
                    <div class="thirds player">
                        <Input field=length label="Match length" typing=InputMode::Whole />
                        <p class="hint beside">
                            "Experience is the sum of the lengths of a player's finished matches."
                        </p>
                    </div>
                </div>
                <div class="card other-inputs">
                    <FieldFold summary="Club settings">
                        <Checkbox field=ramp label="Move newcomers faster" hint=ramp_hint />
                    </FieldFold>
                </div>
            </div>
            <StakesResults system=Rules::Backgammon(Backgammon::default()) form stakes>{move || stakes.get().map(|stakes| view! { <Leaving stakes /> })}</StakesResults>
        </div>
    }
    .into_any()
}
