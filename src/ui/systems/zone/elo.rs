//! The Elo calculator, for any number of sides.

use ladderbook::model::game::MatchTerms;
use ladderbook::model::{limits, number};
use ladderbook::systems::Rules;
use ladderbook::systems::zone::Room;
use leptos::prelude::*;

use super::leaving::{self, Leaving};
use crate::ui::components::{Checkbox, FieldFold, Input, InputMode};
use crate::ui::systems::shared::{
    CalculatorContext, SideInputs, SideTools, SidesFields, StakeResults, Stakes, StakesResults,
};
use crate::ui::systems::zone::keys;

const ZONES_K: &str = "32, then 24 from 2100 and 16 from 2400";
const SEVERAL_SIDES: &str =
    "Each change is the mean of those against every other side. That is our rule: the Zone gave none.";

fn stakes(room: Room, sides: SidesFields) -> Option<Stakes> {
    let lineup = sides.lineup()?;
    let results = match lineup.side_count() {
        2 => StakeResults::OfTwo { chance: Room::expected(lineup.average(0), lineup.average(1)), ties: true },
        _ => StakeResults::Places(sides.places()?, SEVERAL_SIDES),
    };
    let rounding = if room.whole_numbers { "Changes are rounded" } else { "Fractions are kept" };
    let facts = format!("K is {}. {rounding}.", room.k.map_or(ZONES_K.to_owned(), number::plain));
    Some(Stakes {
        rules: Rules::Zone(room),
        lineup,
        terms: MatchTerms::PLAIN,
        results,
        title: "Elo ratings",
        facts,
        more_to_post: leaving::post_blocks,
        unsavable: None,
    })
}

pub fn calculator() -> AnyView {
    let form = CalculatorContext::form();
    let side_count = form.count("sides", 2, limits::SEATS);
    let count = Signal::derive(move || side_count.get().unwrap_or(2));
    let sides = SidesFields::new(form, count, Room::RATING, ["1600", "2000"]);
    let k = form.optional_number(&keys::K, "", Room::K);
    let fractions = form.flag(&keys::FRACTIONS, false);
    let stakes = Signal::derive(move || {
        stakes(Room { k: k.get()?, whole_numbers: !fractions.is_on(), ..Room::default() }, sides)
    });
    view! {
        <div class="calculator">
            <div class="asking">
                <div class="card main-inputs">
                    <SideInputs sides noun="rating" settings=vec![("K", *k), ("rounding", *fractions)] />
                    <SideTools sides side_count />
                </div>
                <div class="card other-inputs">
                    <FieldFold summary="Club settings">
                        <Input
                            field=k
                            label="Most points that one game can move"
                            typing=InputMode::Decimal
                            hint=format!("This is Elo's K. Left empty, it is {ZONES_K}.")
                        />
                        <Checkbox
                            field=fractions
                            label="Keep fractions"
                            hint="Ratings are then not kept to whole points, and a change may be less than 1."
                        />
                    </FieldFold>
                </div>
            </div>
            <StakesResults system=Rules::Zone(Room::default()) form stakes>{move || stakes.get().map(|stakes| view! { <Leaving stakes /> })}</StakesResults>
        </div>
    }
    .into_any()
}
