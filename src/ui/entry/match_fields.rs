//! The fields of a game between sides.

use ladderbook::league::Draft;
use ladderbook::model::day::Day;
use ladderbook::model::error::ValidationError;
use ladderbook::model::game::{EntryKind, MatchTerms};
use ladderbook::model::name::Name;
use ladderbook::model::range::Range;
use ladderbook::model::result::Verdict;
use ladderbook::model::score::Score;
use ladderbook::model::{limits, name};
use ladderbook::systems::GameFeatures;
use leptos::prelude::*;

use super::names::NameInput;
use crate::ui::app::Query;
use crate::ui::components::{
    Checkbox, Choice, Choices, Field, FieldError, FieldGroups, Form, Input, InputMode, RefusalOf, Tick, no_such_choice,
    read_number,
};
use crate::ui::entry::keys;

const PLACED: &str = "finished";
const INCOMPLETE: &str = "incomplete";

#[derive(Clone, Copy, PartialEq)]
pub enum MatchEnding {
    /// The result of a two-sided game, from the first side's point of view.
    Verdict(Verdict),
    Placed,
    Incomplete,
}

#[derive(Clone, Copy)]
pub struct MatchFields {
    pub games: GameFeatures,
    pub count: Field<usize>,
    pub sides: FieldGroups<Field<Vec<Name>>>,
    places: FieldGroups<Field<f64>>,
    pub ending: Field<MatchEnding>,
    pub length: Field<f64>,
    on_time: Field<bool>,
    /// The name keys of the players who left the game, one per line.
    leavers: Field<()>,
    pub score: Field<Score>,
}

impl MatchFields {
    pub fn new(form: Form, games: GameFeatures) -> Self {
        let count = form.count(&keys::SIDES, 2, if games.places { limits::SEATS } else { 2 });
        let typed = FieldGroups::new(move |side| form.text(&keys::SIDE.numbered(side), ""));
        let read_side = move |side: usize, text: &str| {
            // If a name is on two sides, show the error on the side that was edited later.
            let order = |side: usize| (typed.at(side).edit_order(), side);
            let earlier = (0..count.get().unwrap_or(2)).filter(|&other| order(other) < order(side));
            let earlier = earlier.flat_map(|other| Name::team(&typed.at(other).text()).unwrap_or_default());
            Ok(read_team(text, games, side, earlier.collect())?)
        };
        let read_place = move |text: &str| read_number(text, Range::whole(1.0, count.get().unwrap_or(2) as f64));
        let ending = form.field(&keys::RESULT, "", move |key| match key {
            PLACED => Ok(MatchEnding::Placed),
            INCOMPLETE => Ok(MatchEnding::Incomplete),
            _ => Verdict::ALL
                .into_iter()
                .find(|verdict| verdict.key() == key)
                .map(MatchEnding::Verdict)
                .ok_or_else(|| no_such_choice(key)),
        });
        let read_leavers = move |keys: &str| match ending.get() {
            Some(MatchEnding::Incomplete)
                if !typed.first(count.get().unwrap_or(2)).any(|side| has_leaver(&side.text(), keys)) =>
            {
                Err(FieldError::Unfinished("Tick who left.".to_owned()))
            }
            _ => Ok(()),
        };
        let read_score = move |text: &str| {
            let score = Score::parse(text).and_then(|score| score.check(count.get().unwrap_or(2)).map(|()| score));
            score.map_err(|refusal| FieldError::Unfinished(refusal.to_string()))
        };
        Self {
            games,
            count,
            sides: FieldGroups::new(move |side| {
                form.field(&keys::SIDE.numbered(side), "", move |text| read_side(side, text))
            }),
            places: FieldGroups::new(move |side| form.field(&keys::PLACE.numbered(side), "", read_place)),
            ending,
            length: form.number(&keys::LENGTH, "", Range::MATCH_LENGTH),
            on_time: form.flag(&keys::ON_TIME, false),
            leavers: form.field(&keys::LEFT, "", read_leavers),
            score: form.field(&keys::SCORE, "", read_score),
        }
    }

    pub fn write(draft: &Draft, texts: &mut Query) {
        let game = &draft.entry;
        for (side, seats) in game.sides().enumerate() {
            texts.set(
                &keys::SIDE.numbered(side),
                &seats.iter().map(|seat| draft.name_of(seat)).collect::<Vec<_>>().join(" + "),
            );
            texts.set(&keys::PLACE.numbered(side), &seats[0].place.to_string());
        }
        let leavers = game.seats.iter().filter(|seat| seat.left).map(|seat| draft.names[seat.player].key());
        texts.set(&keys::LEFT, &leavers.collect::<Vec<_>>().join("\n"));
        let placed = if game.side_count() > 2 { PLACED } else { game.verdict().key() };
        texts.set(&keys::RESULT, if game.is_incomplete() { INCOMPLETE } else { placed });
        texts.set(&keys::SIDES, &game.side_count().to_string());
        texts.set(&keys::LENGTH, &game.terms().length.to_string());
        texts.set_flag(&keys::ON_TIME, game.terms().on_time);
        texts.set(&keys::SCORE, &game.score.to_string());
    }

    pub fn side_count(self) -> usize {
        self.count.get().unwrap_or(2)
    }

    pub fn draft(self) -> Option<Draft> {
        let ending = self.leavers.get().and(self.ending.get())?;
        let terms = MatchTerms {
            length: if self.games.lengths { self.length.get()? as u16 } else { 1 },
            decisive: matches!(ending, MatchEnding::Verdict(verdict) if verdict.is_decisive()),
            on_time: self.has_winner() && self.on_time.is_on(),
        };
        let mut draft = Draft::new(Day::FIRST, EntryKind::Match(terms));
        draft.entry.score = self.score.get()?;
        for side in 0..self.side_count() {
            let place = match ending {
                MatchEnding::Verdict(verdict) => verdict.places()[side.min(1)],
                MatchEnding::Placed => self.places.at(side).get()? as u8,
                MatchEnding::Incomplete => 1,
            };
            for name in self.sides.at(side).get()? {
                let left = ending == MatchEnding::Incomplete && self.leavers.has_line(name.key());
                draft.seat(name, side as u8, place).left = left;
            }
        }
        Some(draft)
    }

    /// The results that two sides can have, each with its label.
    pub fn verdicts(self) -> Vec<(Verdict, String)> {
        let GameFeatures { margins, ties, .. } = self.games;
        let label = |verdict: Verdict| {
            let Some(winner) = verdict.winner() else { return if margins { "Draw" } else { "Tie" }.to_owned() };
            let team = Name::team(&self.sides.at(winner).text()).ok();
            let typed = team.map(|team| team.iter().map(Name::text).collect::<Vec<_>>().join(" + "));
            let how = [" marginally", " decisively"][usize::from(verdict.is_decisive())];
            format!(
                "{} won{}",
                name::isolated(&typed.unwrap_or_else(|| self.label(winner))),
                if margins { how } else { "" }
            )
        };
        let is_possible =
            |verdict: &Verdict| (margins || !verdict.is_decisive()) && (ties || *verdict != Verdict::Draw);
        Verdict::ALL.into_iter().filter(is_possible).map(|verdict| (verdict, label(verdict))).collect()
    }

    fn endings(self) -> Vec<Choice> {
        let mut endings = match self.side_count() {
            2 => self.verdicts().into_iter().map(|(verdict, label)| (verdict.key().to_owned(), label)).collect(),
            _ => vec![(PLACED.to_owned(), "Finished, in the places given".to_owned())],
        };
        endings.extend(self.games.leavers.then(|| (INCOMPLETE.to_owned(), "Incomplete: someone left".to_owned())));
        endings
    }

    fn has_winner(self) -> bool {
        !matches!(self.ending.get(), None | Some(MatchEnding::Incomplete | MatchEnding::Verdict(Verdict::Draw)))
    }

    fn label(self, side: usize) -> String {
        format!("{} {}", if self.games.teams { "Side" } else { "Player" }, side + 1)
    }
}

/// `earlier` are the names on the sides that were filled in before this one.
fn read_team(typed: &str, games: GameFeatures, side: usize, earlier: Vec<Name>) -> Result<Vec<Name>, ValidationError> {
    let team = Name::team(typed)?;
    let side = side as u8;
    if team.len() > 1 && !games.teams {
        return Err(ValidationError::TwoPlayersOnly(games.noun));
    }
    match team.iter().find(|name| earlier.iter().any(|other| other.key() == name.key())) {
        Some(name) => Err(ValidationError::OnBothSides { name: name.text().to_owned(), side }),
        None => Ok(team),
    }
}

fn has_leaver(team: &str, leavers: &str) -> bool {
    Name::team(team).unwrap_or_default().iter().any(|name| leavers.lines().any(|key| key == name.key()))
}

#[component]
pub fn ContestInputs(fields: MatchFields) -> impl IntoView {
    let MatchFields { games, count, sides, places, ending, on_time, leavers, score, .. } = fields;
    let has_places = move || fields.side_count() > 2;
    let side = move |side: usize| {
        let place = format!("Place of side {}", side + 1);
        view! {
            <div class:row=has_places class="lopsided">
                <NameInput field=sides.at(side) label=fields.label(side) />
                <Show when=has_places><Input field=places.at(side) label=place.clone() typing=InputMode::Whole /></Show>
            </div>
        }
    };
    let resize = move |sides: usize| {
        count.set(&sides.min(limits::SEATS).to_string());
        ending.set(if sides > 2 { PLACED } else { "" });
    };
    let leaver = move |name: Name| view! { <Tick field=*leavers line=name.key().to_owned() label=format!("{} left", name::isolated(name.text())) /> };
    let players = move || {
        sides.first(fields.side_count()).flat_map(|side| side.get().unwrap_or_default()).map(leaver).collect_view()
    };
    view! {
        <For each=move || 0..fields.side_count() key=|&side| side children=side />
        <div class="actions" hidden=!games.teams>
            <p class="hint">"For a team, write Ann + Bo."</p>
            <Show when=move || games.places>
                <button type="button" class="quiet" on:click=move |_| resize(fields.side_count() + 1)>"+ Another side"</button>
            </Show>
            <Show when=has_places>
                <button type="button" class="quiet" on:click=move |_| resize(fields.side_count() - 1)>"− Remove a side"</button>
            </Show>
        </div>
        <Choices field=ending label="Result" options=Signal::derive(move || fields.endings()) stacked=true />
        <Show when=move || ending.get() == Some(MatchEnding::Incomplete)>
            <div class="field">{players}<RefusalOf field=leavers /></div>
        </Show>
        <Show when=move || games.leavers && fields.has_winner()><Checkbox field=on_time label="Won on time" /></Show>
        <Input field=score label="Score" placeholder="optional, as in 11-7" hint=format!("{} first. It changes no rating.", fields.label(0)) />
    }
}
