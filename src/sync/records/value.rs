//! What a record can hold.

use crate::league::season::Season;
use crate::league::tournament::{Entrant, Presence, Round, Terms};
use crate::league::{Draft, FormerRules, League, Player};
use crate::model::day::Day;
use crate::model::game::{Entry, EntryKind, Seat};
use crate::model::hash::Digest;
use crate::model::id::{EntryId, PlayerId};
use crate::model::name::Name;
use crate::model::player::PlayerIndex;
use crate::systems::settings;

/// A record that has its default, such as an empty note, has no value.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// There is a note or a name here, which a members' copy has left out.
    Omitted,
    Yes,
    Number(u32),
    Day(Day),
    Text(String),
    Name(Box<Name>),
    Season(Box<Season>),
    Setting(settings::Value),
    FormerRules(Vec<FormerRules>),
    Opening(Opening),
    AliasOf(PlayerId),
    Entry(Box<EntryContent>),
    DuplicateOf(EntryId),
    Terms(Box<Terms>),
    Entrant(Entrant),
    Round(Round),
}

/// What a player carried over from elsewhere, and when they joined.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Opening {
    pub rating: Option<f64>,
    pub deviation: Option<f64>,
    pub games: u32,
    pub experience: u32,
    pub last_played: Option<Day>,
    pub joined: Option<Day>,
}

impl Opening {
    pub fn of(&Player { rating, deviation, games, experience, last_played, joined, .. }: &Player) -> Option<Self> {
        Some(Self { rating, deviation, games, experience, last_played, joined })
            .filter(|opening| *opening != Self::default())
    }
}

/// What an entry says was played, in a form that depends on no list of players.
#[derive(Clone, Debug, PartialEq)]
pub struct EntryContent {
    /// It has no id, turn, revision or note. Its seats' players are positions in `players`.
    pub entry: Entry,
    /// One for each seat.
    pub players: Vec<PlayerId>,
}

impl EntryContent {
    pub fn of(league: &League, entry: &Entry) -> Self {
        let seats = entry.seats.iter().zip(0..).map(|(seat, index)| Seat { player: PlayerIndex(index), ..*seat });
        Self {
            players: entry.seats.iter().map(|seat| league.players[seat.player].id).collect(),
            entry: Entry {
                game_kind: entry.game_kind.clone(),
                score: entry.score.clone(),
                holdings: entry.holdings.clone(),
                unrated: entry.unrated.clone(),
                round: entry.round,
                ..Entry::new(entry.date, entry.kind.clone(), seats.collect())
            },
        }
    }

    pub fn draft(&self, name_of: impl Fn(PlayerId) -> Name) -> Draft {
        Draft::of(&self.entry, |player| name_of(self.players[player]))
    }

    fn add_to(&self, digest: Digest) -> Digest {
        let entry = &self.entry;
        let digest = match &entry.kind {
            EntryKind::Diplomacy(board) => {
                let powers = board.powers.iter().map(String::as_str);
                digest.text(&board.variant).each(board.factor, Digest::decimal).each(powers, Digest::text)
            }
            EntryKind::Match(_) | EntryKind::Adjustment(_) => digest,
        };
        // The fingerprint has the kind, but not its spelling.
        let digest = entry.game_kind.as_ref().map_or(digest, |kind| digest.text(kind.text()));
        let digest = entry.round.map_or(digest, |round| digest.number(round.tournament.0).number(round.number));
        digest
            .number(entry.fingerprint(|player| self.players[player]).bits())
            .each(&entry.seats, |digest, seat| {
                digest.number(self.players[seat.player].bits()).each(seat.points, Digest::decimal)
            })
            .each(entry.score.0.iter().flatten().copied(), Digest::decimal)
            .each(&entry.holdings, |digest, holding| {
                digest.number(holding.centres).each(holding.out_in, Digest::number)
            })
            .each(entry.unrated.as_deref(), Digest::text)
    }
}

impl Value {
    /// Orders two values that have the same revision. That happens where a script, or version 1 of the format, has
    /// changed them without a stamp. The greater is kept.
    pub fn tie_breaker(&self) -> (u32, &str, u64) {
        let (rank, text) = match self {
            Self::Omitted => (0, ""),
            Self::Number(number) => (*number, ""),
            Self::Name(name) => (1 + u32::from(name.text().starts_with(char::is_uppercase)), ""),
            Self::Text(text) => (1, text.as_str()),
            _ => (1, ""),
        };
        (rank, text, self.add_to(Digest::default()).0)
    }

    pub fn add_to(&self, digest: Digest) -> Digest {
        match self {
            Self::Omitted => digest.number(0_u8),
            Self::Yes => digest.number(1_u8),
            Self::Number(number) => digest.number(*number),
            Self::Day(day) => add_day(digest, *day),
            Self::Text(text) => digest.text(text),
            Self::Name(name) => digest.text(name.text()),
            Self::Season(season) => digest
                .each([&season.name, season.by.key(), season.scoring.key()], Digest::text)
                .each([season.from, season.to], add_day)
                .each([season.best, season.least_games, season.line], |digest, count| {
                    digest.each(count, Digest::number)
                })
                .each(season.points, Digest::decimal),
            Self::Setting(setting) => add_setting(digest, setting),
            Self::FormerRules(list) => digest.each(list, |digest, FormerRules { rules, ratings }| {
                digest
                    .text(rules.key())
                    .each(rules.settings(), |digest, (_, setting)| add_setting(digest, &setting))
                    .each(ratings, |digest, (id, &rating)| digest.number(id.bits()).decimal(rating))
            }),
            Self::Opening(opening) => (opening.deviation.map_or(digest, |deviation| digest.decimal(deviation)))
                .each(opening.rating, Digest::decimal)
                .each([opening.games, opening.experience], Digest::number)
                .each(opening.last_played, add_day)
                .each(opening.joined, add_day),
            Self::AliasOf(id) => digest.number(id.bits()),
            Self::Entry(content) => content.add_to(digest),
            Self::DuplicateOf(id) => digest.text(&id.to_string()),
            Self::Terms(terms) => add_day(digest, terms.start)
                .each([terms.format.key(), terms.first_move.key(), terms.scoring.key()], Digest::text)
                .each([terms.rounds, terms.length, terms.best.unwrap_or(0)], Digest::number)
                .each(&terms.game_kind, |digest, kind| digest.text(kind.text())),
            Self::Entrant(Entrant { players, seed, presence }) => {
                let digest = add_players(digest, players).number(*seed);
                match *presence {
                    Presence::Playing => digest,
                    Presence::Misses(round) => digest.number(round),
                    Presence::Withdrawn => digest.text("withdrawn"),
                }
            }
            Self::Round(round) => {
                digest.number(round.number).each(&round.games, |digest, game| add_players(digest, game))
            }
        }
    }
}

fn add_players(digest: Digest, players: &[PlayerId]) -> Digest {
    digest.each(players, |digest, id| digest.number(id.bits()))
}

fn add_day(digest: Digest, day: Day) -> Digest {
    digest.number(day.julian() as u64)
}

fn add_setting(digest: Digest, setting: &settings::Value) -> Digest {
    match setting {
        settings::Value::Unset => digest,
        settings::Value::Number(number) => digest.decimal(*number),
        settings::Value::Flag(flag) => digest.number(*flag),
        settings::Value::Choice(key) => digest.text(key),
        settings::Value::Numbers(numbers) => digest.each(numbers.iter().copied(), Digest::decimal),
    }
}
