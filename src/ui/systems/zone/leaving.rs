//! What it costs to leave a game under the Zone's rules, beside what it costs to lose it.

use ladderbook::formats::post::Block;
use ladderbook::model::number;
use ladderbook::systems::zone;
use leptos::prelude::*;

use crate::ui::components::Change;
use crate::ui::systems::shared::Stakes;

const LEAVING: &str = "Leaving changes nothing at first: the cost of a loss is set aside. At every fifth incomplete \
    you pay all five, and their average on top, so each costs a fifth more than losing. Completed games slowly remove \
    incompletes.";

const LEAVING_IN_BRIEF: &str = "Leaving costs a fifth more than losing, and is paid at every fifth incomplete.";

/// What finishing last would cost one seat, and what leaving would cost once the penalty is taken.
struct LeavingCost {
    losing: f64,
    leaving: f64,
    is_at_floor: bool,
}

/// What a post says about leaving.
pub fn post_blocks(stakes: &Stakes) -> Vec<Block> {
    vec![stakes.leaving_table(), Block::Text(format!("{LEAVING_IN_BRIEF}{}", stakes.floor_note().unwrap_or_default()))]
}

impl Stakes {
    /// The cost of losing and of leaving, for each seat.
    fn costs(&self) -> Vec<LeavingCost> {
        let of_side = |side: usize| {
            let steps = self.steps_if(side, false);
            self.lineup.seats_of(side).into_iter().map(move |seat| {
                let losing = steps[seat].change();
                let to_floor = self.rules.system().floor() - steps[seat].before;
                let leaving = zone::with_surcharge(losing);
                LeavingCost { losing, leaving: leaving.max(to_floor), is_at_floor: leaving < to_floor }
            })
        };
        (0..self.lineup.side_count()).flat_map(of_side).collect()
    }

    fn leaving_head(&self) -> [&'static str; 3] {
        ["Player", if self.lineup.side_count() > 2 { "Coming last" } else { "Losing" }, "Leaving, in the end"]
    }

    fn leaving_table(&self) -> Block {
        let decimals = self.rules.system().decimals();
        let row = |(name, cost): (&String, LeavingCost)| {
            vec![name.clone(), number::signed(cost.losing, decimals), number::signed(cost.leaving, decimals.max(1))]
        };
        let rows = self.lineup.names.iter().zip(self.costs()).map(row).collect();
        Block::Table { head: self.leaving_head().map(String::from).into(), rows, text_columns: vec![0] }
    }

    fn floor_note(&self) -> Option<String> {
        let is_at_floor = self.costs().iter().any(|cost| cost.is_at_floor);
        is_at_floor.then(|| format!(" No rating falls below {}.", number::plain(self.rules.system().floor())))
    }
}

#[component]
pub fn Leaving(stakes: Stakes) -> impl IntoView {
    let decimals = stakes.rules.system().decimals();
    let [player, losing, leaving] = stakes.leaving_head();
    let row = |(name, cost): (&String, LeavingCost)| {
        view! {
            <tr>
                <th scope="row" class="name"><bdi class="clipped">{name.clone()}</bdi></th>
                <td><Change points=cost.losing decimals /></td>
                <td><Change points=cost.leaving decimals=decimals.max(1) /></td>
            </tr>
        }
    };
    view! {
        <section class="card">
            <h2>"Leave, or lose?"</h2>
            <table class="by-player">
                <caption>"The cost of leaving"</caption>
                <thead>
                    <tr>
                        <th scope="col" class="name">{player}</th>
                        <th scope="col">{losing}</th>
                        <th scope="col">{leaving}</th>
                    </tr>
                </thead>
                <tbody>{stakes.lineup.names.iter().zip(stakes.costs()).map(row).collect_view()}</tbody>
            </table>
            <p class="hint">{LEAVING}{stakes.floor_note()}</p>
        </section>
    }
}
