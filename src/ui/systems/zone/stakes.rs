//! The answer that the Elo and backgammon calculators share: each result, its arithmetic, and the cost of leaving.

use ladderbook::formats::post::{Block, Post};
use ladderbook::model::game::{Entry, MatchTerms};
use ladderbook::model::number;
use ladderbook::systems::{Rules, Step, zone};
use leptos::prelude::*;

use super::places::Places;
use crate::ui::components::{Change, Fold, Form, Workings};
use crate::ui::systems::shared::{
    Answer, FIELDS_FIRST, Headline, HowItEnded, Outcomes, OutcomesTable, Sharing, TrialGame,
};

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

#[derive(Clone)]
pub struct Stakes {
    pub rules: Rules,
    pub lineup: TrialGame,
    pub terms: MatchTerms,
    pub results: StakeResults,
    /// The title of a post. `facts` describes the settings that decide the post's numbers.
    pub title: &'static str,
    pub facts: String,
}

#[derive(Clone)]
pub enum StakeResults {
    /// Every result between two sides. `chance` is the first side's chance of winning.
    OfTwo { chance: f64, ties: bool },
    /// One finishing order, as each side's place.
    Places(Vec<u8>),
}

impl Stakes {
    fn games(&self) -> Vec<(&'static str, Entry)> {
        let game = |places: &[u8]| self.lineup.game(places, self.terms);
        match &self.results {
            StakeResults::OfTwo { ties, .. } => {
                let tie = ties.then(|| ("Tie", game(&[1, 1])));
                [Some(("Win", game(&[1, 2]))), tie, Some(("Loss", game(&[2, 1])))].into_iter().flatten().collect()
            }
            StakeResults::Places(places) => vec![("In this order", game(places))],
        }
    }

    /// Each seat's rating before and after, if `side` finishes alone in first place (`wins`) or alone in last.
    fn steps_if(&self, side: usize, wins: bool) -> Vec<Step> {
        let places: Vec<u8> =
            (0..self.lineup.side_count()).map(|other| if (other == side) == wins { 1 } else { 2 }).collect();
        self.lineup.play(self.rules.system(), &self.lineup.game(&places, self.terms))
    }

    fn headline(&self) -> Headline {
        let signed = |change: f64| number::signed(change, self.rules.system().decimals());
        let name = self.lineup.isolated_seat_name(0);
        let [best, worst] = [true, false].map(|wins| signed(self.steps_if(0, wins)[0].change()));
        match &self.results {
            StakeResults::OfTwo { chance, ties } => {
                let chance = number::fixed(100.0 * chance, 1);
                let note = if *ties { " (a tie counts as half)" } else { "" };
                [format!("{name} plays for {best} or {worst}."), format!("The chance of winning is {chance}%{note}.")]
            }
            StakeResults::Places(places) => {
                let change = signed(self.places(places).change_of_first_seat());
                [format!("{name} gets {change} in this order."), format!("Coming first is {best}, and last {worst}.")]
            }
        }
    }

    fn places(&self, places: &[u8]) -> Places {
        Places::new(&self.lineup, self.rules.system(), &self.lineup.game(places, self.terms))
    }

    fn outcomes(&self) -> Outcomes {
        Outcomes::new(&self.lineup, self.rules.system(), &self.games())
    }

    fn post(&self) -> Post {
        let table = match &self.results {
            StakeResults::OfTwo { .. } => self.outcomes().post_table(),
            StakeResults::Places(places) => self.places(places).post_table(),
        };
        let facts = self.lineup.describe_teams().map_or(self.facts.clone(), |teams| format!("{teams} {}", self.facts));
        let blocks = vec![
            Block::Text(self.headline().join(" ")),
            table,
            Block::Text(facts),
            self.leaving_table(),
            Block::Text(format!("{LEAVING_IN_BRIEF}{}", self.floor_note().unwrap_or_default())),
        ];
        Post { title: self.title.to_owned(), blocks, link: None }
    }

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

/// `stakes` is `None` while a field is unfinished or wrong.
#[component]
pub fn StakesResults(system: Rules, form: Form, stakes: Signal<Option<Stakes>>) -> impl IntoView {
    let table = move || {
        let stakes = stakes.get()?;
        Some(match &stakes.results {
            StakeResults::OfTwo { .. } => view! { <OutcomesTable outcomes=stakes.outcomes() /> }.into_any(),
            StakeResults::Places(places) => stakes.places(places).table(),
        })
    };
    let working = move || {
        let stakes = stakes.get()?;
        let of_game = |(name, game): (&'static str, Entry)| {
            view! {
                <p class="strong">{name}</p><Workings steps=stakes.rules.explainer().explain(&game, &stakes.lineup.records, 0) />
            }
        };
        Some(stakes.games().into_iter().map(of_game).collect_view())
    };
    let endings = Signal::derive(move || {
        let stakes = stakes.get().ok_or(FIELDS_FIRST)?;
        Ok(stakes.lineup.own_endings(&stakes.rules, &stakes.games()))
    });
    view! {
        <div class="results">
            <Answer headline=Signal::derive(move || Some(stakes.get()?.headline()))>
                {table}
                <Fold summary="The first player's working">{working}</Fold>
            </Answer>
            <HowItEnded system form endings />
            {move || stakes.get().map(|stakes| view! { <Leaving stakes /> })}
            <Sharing form post=Signal::derive(move || Some(stakes.get()?.post())) />
        </div>
    }
}

#[component]
fn Leaving(stakes: Stakes) -> impl IntoView {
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
