//! The answer of a calculator for games between sides: what each result does, and its arithmetic.

use ladderbook::formats::post::{Block, Post};
use ladderbook::model::game::{Entry, MatchTerms};
use ladderbook::model::number;
use ladderbook::systems::{Rules, Step};
use leptos::prelude::*;

use super::places::Places;
use super::{Answer, FIELDS_FIRST, Headline, HowItEnded, Outcomes, OutcomesTable, Sharing, TrialGame};
use crate::ui::components::{Fold, Form, Workings};

#[derive(Clone)]
pub struct Stakes {
    pub rules: Rules,
    pub lineup: TrialGame,
    pub terms: MatchTerms,
    pub results: StakeResults,
    /// The title of a post. `facts` describes the settings that decide the post's numbers.
    pub title: &'static str,
    pub facts: String,
    /// What a post adds after those facts.
    pub more_to_post: fn(&Self) -> Vec<Block>,
    /// Why the game cannot be saved to an own record, if it cannot.
    pub unsavable: Option<&'static str>,
}

#[derive(Clone)]
pub enum StakeResults {
    /// Every result between two sides. `chance` is the first side's chance of winning.
    OfTwo { chance: f64, ties: bool },
    /// One finishing order, as each side's place, and how the system rates such a game.
    Places(Vec<u8>, &'static str),
}

impl Stakes {
    fn games(&self) -> Vec<(&'static str, Entry)> {
        let game = |places: &[u8]| self.lineup.game(places, self.terms);
        match &self.results {
            StakeResults::OfTwo { ties, .. } => {
                let tie = ties.then(|| ("Tie", game(&[1, 1])));
                [Some(("Win", game(&[1, 2]))), tie, Some(("Loss", game(&[2, 1])))].into_iter().flatten().collect()
            }
            StakeResults::Places(places, _) => vec![("In this order", game(places))],
        }
    }

    /// Each seat's rating before and after, if `side` finishes alone in first place (`wins`) or alone in last.
    pub fn steps_if(&self, side: usize, wins: bool) -> Vec<Step> {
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
            StakeResults::Places(places, _) => {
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
            StakeResults::Places(places, _) => self.places(places).post_table(),
        };
        let facts = self.lineup.describe_teams().map_or(self.facts.clone(), |teams| format!("{teams} {}", self.facts));
        let mut blocks = vec![Block::Text(self.headline().join(" ")), table, Block::Text(facts)];
        blocks.extend((self.more_to_post)(self));
        Post { title: self.title.to_owned(), blocks, link: None }
    }
}

/// `stakes` is `None` while a field is unfinished or wrong. `children` go between the answer and the ways to share it.
#[component]
pub fn StakesResults(system: Rules, form: Form, stakes: Signal<Option<Stakes>>, children: Children) -> impl IntoView {
    let table = move || {
        let stakes = stakes.get()?;
        Some(match &stakes.results {
            StakeResults::OfTwo { .. } => view! { <OutcomesTable outcomes=stakes.outcomes() /> }.into_any(),
            StakeResults::Places(places, method) => stakes.places(places).table(method),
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
        stakes.unsavable.map_or(Ok(()), Err)?;
        Ok(stakes.lineup.own_endings(&stakes.rules, &stakes.games()))
    });
    view! {
        <div class="results">
            <Answer headline=Signal::derive(move || Some(stakes.get()?.headline()))>
                {table}
                <Fold summary="The first player's working">{working}</Fold>
            </Answer>
            <HowItEnded system form endings />
            {children()}
            <Sharing form post=Signal::derive(move || Some(stakes.get()?.post())) />
        </div>
    }
}
