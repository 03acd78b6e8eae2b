//! The fields of a game between sides: who was tapped, how they divide into sides, and how it ended.

mod inputs;
mod result_buttons;

use ladderbook::league::Draft;
use ladderbook::league::splits::Split;
use ladderbook::model::day::Day;
use ladderbook::model::game::{EntryKind, MatchTerms};
use ladderbook::model::limits;
use ladderbook::model::name::Name;
use ladderbook::model::range::Range;
use ladderbook::model::result::Verdict;
use ladderbook::model::score::{self, Score};
use ladderbook::systems::GameFeatures;
use leptos::prelude::*;

pub use self::inputs::{EndingInputs, MatchInputs};
use crate::ui::app::Query;
use crate::ui::components::{Field, FieldError, FieldGroups, Form, number_text};
use crate::ui::context::league::LeagueContext;
use crate::ui::entry::keys;

/// One side, as the form shows it.
#[derive(Clone, PartialEq)]
pub struct Side {
    /// The seat of its first player. Its place and its score are kept under that, so they stay when another seat empties.
    seat: usize,
    names: Vec<Name>,
}

#[derive(Clone, Copy)]
pub struct MatchFields {
    pub games: GameFeatures,
    /// One name on each line, in the order of tapping. An empty line is a seat that the next tap fills.
    pub players: Field<Vec<Name>>,
    /// The split that the user has chosen, if any.
    chosen_split: Field<Option<Split>>,
    /// The split in force. `None` until there are enough players.
    pub split: Memo<Option<Split>>,
    /// The place of the side that starts at each seat. `None` until the user chooses one.
    places: FieldGroups<Field<Option<f64>>>,
    /// The result of a game of two sides, for the first of them.
    pub verdict: Field<Option<Verdict>>,
    pub length: Field<f64>,
    on_time: Field<bool>,
    /// The name keys of the players who left the game, one per line.
    leavers: Field<String>,
    sets: Field<usize>,
    /// The boxes of the score, by seat and then by set.
    points: FieldGroups<FieldGroups<Field<Option<f64>>>>,
    /// The score that the boxes make together.
    score: Field<Score>,
}

impl MatchFields {
    pub fn new(form: Form, games: GameFeatures) -> Self {
        let league_cx = LeagueContext::current();
        let players = form.field(&keys::PLAYERS, "", |text| {
            match seated(text).into_iter().map(|(_, name)| name).collect::<Vec<_>>() {
                names if names.len() < 2 => Err(FieldError::Unfinished("Tap at least two players.".to_owned())),
                names => Ok(names),
            }
        });
        let chosen_split = form.field(&keys::SPLIT, "", |key| Ok(Split::from_key(key)));
        let split = Memo::new(move |_| {
            let count = players.get()?.len();
            chosen_split
                .get()?
                .filter(|split| split.players() == count)
                .or_else(|| league_cx.league().usual_split(count))
        });
        let leavers = form.text(&keys::LEFT, "");
        let verdict = form.field(&keys::RESULT, "", move |key| {
            let verdict = Verdict::ALL.into_iter().find(|verdict| verdict.key() == key);
            let has_leaver = players.get().is_some_and(|names| names.iter().any(|name| leavers.has_line(name.key())));
            match split.read().as_ref().is_some_and(|split| split.0.len() == 2) && !has_leaver {
                true => verdict.map(Some).ok_or(FieldError::Unfinished("Tap who won.".to_owned())),
                false => Ok(None),
            }
        });
        let sets = form.count(&keys::SETS, 1, limits::SCORE_PARTS);
        let points = FieldGroups::new(move |seat| {
            FieldGroups::new(move |set| form.optional(&keys::of_score(seat, set), "", read_points))
        });
        let score = form.field(&keys::SCORE, "", move |_| {
            let sides = split.get().map(|split| sides_of(&players.text(), &split)).unwrap_or_default();
            let of_set =
                |set| sides.iter().map(|side| points.at(side.seat).at(set).get().flatten()).collect::<Vec<_>>();
            let typed = (0..sets.get().unwrap_or(1)).map(of_set).filter(|set| set.iter().any(Option::is_some));
            let score = typed.map(|set| set.into_iter().collect()).collect::<Option<_>>().map(Score);
            score.ok_or(FieldError::Unfinished("Enter a score for every side, or for none.".to_owned()))
        });
        let places = Range::whole(1.0, limits::SEATS as f64);
        Self {
            games,
            players,
            chosen_split,
            split,
            places: FieldGroups::new(move |seat| form.optional_number(&keys::PLACE.numbered(seat), "", places)),
            verdict,
            length: form.number(&keys::LENGTH, "", Range::MATCH_LENGTH),
            on_time: form.flag(&keys::ON_TIME, false),
            leavers,
            sets,
            points,
            score,
        }
    }

    pub fn write(draft: &Draft, texts: &mut Query) {
        let game = &draft.entry;
        texts.set(&keys::PLAYERS, &game.seats.iter().map(|seat| draft.name_of(seat)).collect::<Vec<_>>().join("\n"));
        texts.set(&keys::SPLIT, &Split::of(game).key());
        let mut seat = 0;
        for (side, seats) in game.sides().enumerate() {
            if !game.is_incomplete() {
                texts.set(&keys::PLACE.numbered(seat), &seats[0].place.to_string());
            }
            for (set, points) in game.score.0.iter().enumerate() {
                texts.set(&keys::of_score(seat, set), &number_text(points[side]));
            }
            seat += seats.len();
        }
        let leavers = game.seats.iter().filter(|seat| seat.left).map(|seat| draft.names[seat.player].key());
        texts.set(&keys::LEFT, &leavers.collect::<Vec<_>>().join("\n"));
        texts.set(&keys::RESULT, if game.has_places() || game.is_incomplete() { "" } else { game.verdict().key() });
        texts.set(&keys::SETS, &game.score.0.len().max(1).to_string());
        texts.set_flag(&keys::ON_TIME, game.terms().on_time);
    }

    pub fn picked(self) -> Vec<Name> {
        seated(&self.players.text()).into_iter().map(|(_, name)| name).collect()
    }

    /// Seats a player, or empties their seat. If every seat is taken, they take the last.
    pub fn toggle(self, name: &Name) {
        let text = self.players.text();
        let mut seats: Vec<&str> = text.lines().collect();
        let most = if self.games.teams || self.games.places { limits::SEATS } else { 2 };
        let own = seated(&text).into_iter().find(|(_, seated)| seated.key() == name.key());
        match (own, seats.iter().position(|seat| seat.is_empty())) {
            (Some((seat, _)), _) => seats[seat] = "",
            (None, Some(seat)) => seats[seat] = name.text(),
            (None, None) => {
                seats.truncate(most - 1);
                seats.push(name.text());
            }
        }
        self.players.set(seats.join("\n").trim_end());
    }

    /// Gives one player's seat to another. If the other has a seat already, the first is just emptied.
    pub fn replace(self, old: &Name, new: &Name) {
        let is_seated = self.picked().iter().any(|name| name != old && name.key() == new.key());
        let new = if is_seated { "" } else { new.text() };
        let text = self.players.text();
        self.players
            .set(&text.lines().map(|seat| if seat == old.text() { new } else { seat }).collect::<Vec<_>>().join("\n"));
    }

    fn sides(self, split: &Split) -> Vec<Side> {
        sides_of(&self.players.text(), split)
    }

    fn has_leaver(self) -> bool {
        self.picked().iter().any(|name| self.leavers.has_line(name.key()))
    }

    /// Whether the result is a finishing order.
    pub fn is_in_order(self) -> bool {
        self.split.get().is_some_and(|split| split.0.len() > 2) && !self.has_leaver()
    }

    /// Whether the game has a win on time or a player who left, which the form shows only on request.
    pub fn has_rare_ending(self) -> bool {
        self.on_time.is_on() || self.has_leaver()
    }

    pub fn draft(self) -> Option<Draft> {
        let split = self.split.get()?;
        let mut draft = self.draft_with(&split, self.verdict.get()?)?;
        let sets = self.sets.get()?;
        self.sides(&split)
            .iter()
            .flat_map(|side| self.points.at(side.seat).first(sets))
            .try_for_each(|points| points.get().map(drop))?;
        draft.entry.score = self.score.get()?;
        Some(draft)
    }

    /// Each side's place: the one that was chosen, or else the order of tapping, in which equal scores share a place.
    fn finishing_places(self, split: &Split) -> Vec<u8> {
        let sets = self.sets.get().unwrap_or(1);
        let score =
            |side: &Side| self.points.at(side.seat).first(sets).map(|points| points.get()?).collect::<Option<Vec<_>>>();
        let mut places = Vec::new();
        for level in self.sides(split).chunk_by(|one, next| score(one).is_some() && score(one) == score(next)) {
            let shared = places.len() as u8 + 1;
            places.extend(
                level.iter().map(|side| self.places.at(side.seat).get().flatten().map_or(shared, |place| place as u8)),
            );
        }
        places
    }

    /// The game without its score, as it would be with this split and, if that has two sides, this result.
    fn draft_with(self, split: &Split, verdict: Option<Verdict>) -> Option<Draft> {
        let terms = MatchTerms {
            length: if self.games.lengths { self.length.get()? as u16 } else { 1 },
            decisive: verdict.is_some_and(Verdict::is_decisive),
            on_time: self.on_time.is_on() && verdict != Some(Verdict::Draw) && !self.has_leaver(),
        };
        let mut draft = Draft::new(Day::FIRST, EntryKind::Match(terms));
        let places = self.finishing_places(split);
        for (position, side) in self.sides(split).into_iter().enumerate() {
            let place = match verdict {
                Some(verdict) => verdict.places()[position.min(1)],
                None => places[position],
            };
            for name in side.names {
                let left = self.leavers.has_line(name.key());
                draft.seat(name, position as u8, place).left = left;
            }
        }
        Some(draft)
    }

    pub fn set_score(self, score: &Score) {
        let sides = self.split.get().map(|split| self.sides(&split)).unwrap_or_default();
        for (position, side) in sides.iter().enumerate() {
            for (set, field) in self.points.at(side.seat).first(self.sets.get().unwrap_or(1)).enumerate() {
                field.set(&score.0.get(set).map(|points| number_text(points[position])).unwrap_or_default());
            }
        }
    }

    pub fn set_places(self, places: &[u8]) {
        if let &[first, second] = places {
            let is_decisive = self.verdict.get().flatten().is_some_and(Verdict::is_decisive);
            return self.verdict.set(Verdict::of(first, second, is_decisive).key());
        }
        let sides = self.split.get().map(|split| self.sides(&split)).unwrap_or_default();
        sides.iter().zip(places).for_each(|(side, place)| self.places.at(side.seat).set(&place.to_string()));
    }
}

/// The seats that are taken, each with its player.
fn seated(players: &str) -> Vec<(usize, Name)> {
    players.lines().enumerate().filter_map(|(seat, line)| Some((seat, Name::new(line).ok()?))).collect()
}

fn sides_of(players: &str, split: &Split) -> Vec<Side> {
    let side = |seats: Vec<(usize, Name)>| {
        Some(Side { seat: seats.first()?.0, names: seats.into_iter().map(|(_, name)| name).collect() })
    };
    split.sides(&seated(players)).into_iter().filter_map(side).collect()
}

fn read_points(typed: &str) -> Result<f64, FieldError> {
    let points = score::parse_points(typed.trim()).filter(|&points| Range::RATING.holds(points));
    points.ok_or(FieldError::Unfinished("Enter one number.".to_owned()))
}
