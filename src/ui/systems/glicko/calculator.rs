//! The Glicko calculator, for any number of sides.

use ladderbook::model::game::MatchTerms;
use ladderbook::model::range::Range;
use ladderbook::model::{limits, number};
use ladderbook::systems::glicko::Glicko;
use ladderbook::systems::{Explain, Record, Replay, Rules, System};
use leptos::prelude::*;

use super::NEWCOMER;
use crate::ui::components::{FieldFold, Input, InputMode};
use crate::ui::systems::shared::{
    CalculatorContext, SideInputs, SideTools, SidesFields, StakeResults, Stakes, StakesResults,
};

const SEVERAL_SIDES: &str =
    "Each side is rated against every other, and the sum counts for less than that many games. That is our rule.";
const ONLY_GUESTS: &str = "Your own record takes every other player's rating as known to within 100. To save this game, set their “Uncertainty” to 100.";

fn stakes(glicko: Glicko, sides: SidesFields) -> Option<Stakes> {
    let lineup = sides.lineup()?;
    let results = match lineup.side_count() {
        2 => {
            let chance = glicko.chances(&lineup.game(&[1, 2], MatchTerms::PLAIN), &lineup.records)?(0, 1);
            StakeResults::OfTwo { chance, ties: true }
        }
        _ => StakeResults::Places(sides.places()?, SEVERAL_SIDES),
    };
    let deviations = Vec::from_iter(lineup.records.iter().filter_map(|record| glicko.deviation(record)));
    let facts = format!(
        "The ratings may be out by {} points.",
        Vec::from_iter(deviations.iter().map(|&it| number::brief(it, 2))).join(", ")
    );
    let is_like_guest = |&deviation: &f64| deviation == Glicko::GUEST_DEVIATION.min(glicko.deviation);
    Some(Stakes {
        rules: Rules::Glicko(glicko),
        lineup,
        terms: MatchTerms::PLAIN,
        results,
        title: "Glicko ratings",
        facts,
        more_to_post: |_| Vec::new(),
        unsavable: (!deviations[1..].iter().all(is_like_guest)).then_some(ONLY_GUESTS),
    })
}

/// How sure the first player's rating is after the game, which does not depend on the result.
fn certainty(stakes: &Stakes) -> Option<String> {
    let (system, lineup) = (stakes.rules.system(), &stakes.lineup);
    let game = lineup.game(&vec![1; lineup.side_count()], stakes.terms);
    let after = Replay::run(system, lineup.records.clone(), &[game], &[0]).records.swap_remove(0);
    let show = |record: &Record| Some(number::fixed(system.deviation(record)?, 0));
    let state = if system.is_provisional(&after) { "still provisional" } else { "settled" };
    let name = lineup.isolated_seat_name(0);
    Some(format!(
        "Whatever the result, the uncertainty of {name} goes from {} to {}, so the rating is {state}.",
        show(&lineup.records[0])?,
        show(&after)?
    ))
}

pub fn calculator() -> AnyView {
    let form = CalculatorContext::form();
    let side_count = form.count("sides", 2, limits::SEATS);
    let count = Signal::derive(move || side_count.get().unwrap_or(2));
    let sides = SidesFields::with_deviations(form, count, Range::RATING, ["1500", "1650"], Some(["250", "100"]));
    let newcomer = form.number(&NEWCOMER, "250", Range::DEVIATION);
    let stakes = Signal::derive(move || stakes(Glicko { deviation: newcomer.get()?, ..Glicko::default() }, sides));
    let is_capped = move || {
        let most = newcomer.get().filter(|most| {
            sides.lineup().is_some_and(|it| it.records.iter().any(|it| it.variance > Some(most * most)))
        })?;
        Some(
            view! { <p class="provenance">{format!("Nobody is less certain than a newcomer, so an uncertainty over {0} counts as {0}. Club settings can raise that.", number::plain(most))}</p> },
        )
    };
    view! {
        <div class="calculator">
            <div class="asking">
                <div class="card main-inputs">
                    <SideInputs sides noun="rating" settings=vec![("newcomer's uncertainty", *newcomer)] />
                    <SideTools sides side_count />
                    {is_capped}
                </div>
                <div class="card other-inputs">
                    <p class="hint">"“Uncertainty” is how many points a rating may be out by, which Glicko calls its deviation. A newcomer has 250, and a regular about 60."</p>
                    <FieldFold summary="Club settings">
                        <Input field=newcomer label="A newcomer's uncertainty" typing=InputMode::Decimal hint="It is also the most that anyone has." />
                    </FieldFold>
                </div>
            </div>
            <StakesResults system=Rules::Glicko(Glicko::default()) form stakes>
                {move || certainty(&stakes.get()?).map(|words| view! { <section class="card"><h2>"How sure is it?"</h2><p>{words}</p></section> })}
            </StakesResults>
        </div>
    }
    .into_any()
}
