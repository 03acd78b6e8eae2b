//! Two versions of an entry, a player or the settings, in words that show how they differ.

use std::collections::HashMap;

use super::records::Value;
use crate::league::look::Colour;
use crate::league::season::Season;
use crate::league::tournament::Tournament;
use crate::league::{Draft, League, Player};
use crate::model::day::Day;
use crate::model::game::Entry;
use crate::model::id::PlayerId;
use crate::model::player::PlayerIndex;
use crate::model::record_key::Field;
use crate::model::{name, number};
use crate::systems::Rules;

const NOTE_CHARS_SHOWN: usize = 60;

/// Reads any copy's entries under the names that their players have in one league.
pub struct EntryDescriber<'a> {
    pub league: &'a League,
    by_id: HashMap<PlayerId, PlayerIndex>,
    by_name: HashMap<String, PlayerIndex>,
}

impl<'a> EntryDescriber<'a> {
    pub fn of(league: &'a League) -> Self {
        let by_id = league.players.iter().map(|player| player.id).zip(PlayerIndex::all(league.players.len())).collect();
        Self { league, by_id, by_name: league.index_by_name() }
    }

    /// Who a player of another copy is here.
    pub fn find(&self, player: &Player) -> Option<&'a Player> {
        let index =
            self.by_id.get(&self.league.canonical(player.id)).or_else(|| self.by_name.get(player.name.key()))?;
        Some(&self.league.players[*index])
    }

    pub fn draft(&self, copy: &League, entry: &Entry) -> Draft {
        Draft::of(entry, |player| self.find(&copy.players[player]).unwrap_or(&copy.players[player]).name.clone())
    }
}

/// As in "4 Mar 2024, Ann beat Bo".
pub fn entry(draft: &Draft, rules: &Rules) -> String {
    format!("{}, {}", draft.entry.date.long_format(), draft.describe(rules))
}

/// Two versions of an entry, with enough detail to tell them apart. `None` if they say the same.
pub fn contrast(drafts: [&Draft; 2], rules: &Rules) -> Option<[String; 2]> {
    let [one, other] = drafts.map(|draft| (draft.fingerprint(), draft.entry.details()));
    if one == other {
        return None;
    }
    let notes_differ = drafts[0].entry.note != drafts[1].entry.note;
    let kinds_differ = drafts[0].entry.game_kind != drafts[1].entry.game_kind;
    let words = drafts.map(|draft| entry(draft, rules));
    let detail = |draft: &Draft| match draft.entry.note.as_str() {
        _ if !notes_differ && words[0] != words[1] => String::new(),
        _ if !notes_differ && drafts[0].entry.round != drafts[1].entry.round => match draft.entry.round {
            Some(round) => format!(", in round {} of a tournament", round.number),
            None => ", in no tournament".to_owned(),
        },
        _ if !notes_differ && kinds_differ => match &draft.entry.game_kind {
            Some(kind) => format!(", at {}", name::isolated(kind.text())),
            None => ", with no kind of game".to_owned(),
        },
        _ if !notes_differ => format!(" ({})", seats(draft)),
        "" => ", with no note".to_owned(),
        text => format!(", noted {}", note(text)),
    };
    Some([0, 1].map(|version| words[version].clone() + &detail(drafts[version])))
}

/// A note in quotation marks, cut short if it is long.
pub fn note(text: &str) -> String {
    match text.chars().count() {
        0 => "No note".to_owned(),
        1..=NOTE_CHARS_SHOWN => format!("“{text}”"),
        _ => format!("“{}…”", text.chars().take(NOTE_CHARS_SHOWN).collect::<String>()),
    }
}

/// What a game's description leaves out: the losers on a board, and their figures.
fn seats(draft: &Draft) -> String {
    let words = draft.entry.seats.iter().map(|seat| {
        let centres = draft.entry.holdings.get(usize::from(seat.side)).map(|holding| format!(" {}", holding.centres));
        let part = (seat.played != 1.0).then(|| format!(" for {}%", number::brief(100.0 * seat.played, 1)));
        let points = seat.points.map(|points| format!(" scoring {}", number::plain(points)));
        [Some(name::isolated(draft.name_of(seat))), centres, part, points].into_iter().flatten().collect::<String>()
    });
    words.collect::<Vec<_>>().join(", ")
}

/// Each one's name, and whatever else they do not share.
pub fn players(versions: [&Player; 2], league: &League) -> [String; 2] {
    let facts = versions.map(|player| {
        let on = |what: &str, day: Option<Day>| day.map(|day| format!("{what} {}", day.long_format()));
        let retired = player.retired.map(|day| on("retired on", (day > Day::FIRST).then_some(day)));
        vec![
            player
                .rating
                .map_or("no opening rating".to_owned(), |rating| format!("opening at {}", league.show(rating))),
            format!("{} carried over", number::counted(player.games as usize, "game")),
            format!("experience {}", player.experience),
            on("last played", player.last_played).unwrap_or("no earlier game".to_owned()),
            on("joined", player.joined).unwrap_or("joined with their first game".to_owned()),
            retired.map_or("not retired".to_owned(), |words| words.unwrap_or("retired".to_owned())),
        ]
    });
    let unshared = unshared(facts);
    [0, 1].map(|version| {
        [vec![name::isolated(versions[version].name.text())], unshared[version].clone()].concat().join(", ")
    })
}

/// Each one's system, and the settings that they do not share.
pub fn rules(versions: [&Rules; 2]) -> [String; 2] {
    let unshared =
        unshared(versions.map(|rules| rules.settings().map(|(setting, value)| setting.describe(&value)).collect()));
    let is_one_system = versions[0].key() == versions[1].key();
    [0, 1].map(|version| {
        let title = versions[version].system_info().title;
        if is_one_system && !unshared[version].is_empty() { unshared[version].join(", ") } else { title.to_owned() }
    })
}

/// Two versions of one of the league's settings, or of one season.
pub fn setting(field: Field, versions: [Option<&Value>; 2]) -> [String; 2] {
    if let [Some(Value::Season(one)), Some(Value::Season(other))] = versions {
        return unshared([season(one), season(other)])
            .map(|facts| format!("The season “{}”: {}", one.name, facts.join(", ")));
    }
    versions.map(|value| match (field, value) {
        (Field::IdleDays, Some(&Value::Number(days))) => {
            format!("No rank after {}", number::counted(days as usize, "idle day"))
        }
        (Field::IdleDays, _) => "Idle players keep their rank".to_owned(),
        (Field::LeastGames, Some(&Value::Number(games))) => {
            format!("No rank until {}", number::counted(games as usize, "game"))
        }
        (Field::LeastGames, _) => "A rank from the first game".to_owned(),
        (Field::Address, Some(Value::Text(address))) => format!("The lasting address is {address}"),
        (Field::Address, _) => "No lasting address".to_owned(),
        (Field::ShareNotes, Some(_)) => "Notes are shared with members".to_owned(),
        (Field::ShareNotes, None) => "Notes are private".to_owned(),
        (Field::Colour, Some(Value::Text(colour))) => format!("The colour is {colour}"),
        (Field::Colour, _) => format!("The colour is {}", Colour::default().key()),
        (Field::Emoji, Some(Value::Text(emoji))) => format!("The emoji is {emoji}"),
        (Field::Emoji, _) => "No emoji".to_owned(),
        (_, Some(Value::Season(season))) => format!("The season “{}” is kept", season.name),
        _ => "That season is deleted".to_owned(),
    })
}

fn season(season: &Season) -> Vec<String> {
    let count = |count: Option<u32>, none: &str| count.map_or(none.to_owned(), |count| count.to_string());
    vec![
        format!("named {}", season.name),
        format!("from {}", season.from.long_format()),
        format!("to {}", season.to.long_format()),
        format!("ranked by {}", season.by.key()),
        format!("games that count: {}", count(season.best, "all")),
        format!("scored by {}", season.scoring.name()),
        format!("points of {}", season.points.map(number::plain).join(" / ")),
        format!("games for a rank: {}", count(season.least_games, "1")),
        format!("places above the line: {}", count(season.line, "no line")),
    ]
}

/// A line for each way in which a league's settings have changed.
pub fn settings_changes(before: &League, after: &League) -> Vec<String> {
    let facts = [before, after].map(|league| {
        let counted = |count: Option<u32>, noun| count.map(|count| number::counted(count as usize, noun));
        let mut facts = Vec::new();
        facts.extend(counted(league.ranking.idle_days, "idle day").map(|days| format!("no rank after {days}")));
        facts.extend(counted(league.ranking.least_games, "game").map(|games| format!("no rank until {games}")));
        facts.extend(league.seasons.iter().map(|season| format!("the season “{}”", season.name)));
        facts.extend((!league.address.is_empty()).then(|| format!("the address {}", league.address)));
        facts.extend(league.share_notes.then(|| "notes shared with members".to_owned()));
        facts.extend((!league.look.emoji.is_empty()).then(|| format!("the emoji {}", league.look.emoji)));
        facts
    });
    let [gone, new] = unshared(facts);
    let [old_rules, new_rules] = rules([&before.rules, &after.rules]);
    let mut lines = Vec::from_iter((old_rules != new_rules).then(|| format!("Rules: {old_rules} → {new_rules}")));
    let [old_colour, new_colour] = [before, after].map(|league| league.look.colour.key());
    lines.extend((old_colour != new_colour).then(|| format!("Colour: {old_colour} → {new_colour}")));
    lines.extend(gone.into_iter().map(|fact| format!("No longer in the settings: {fact}")));
    lines.extend(new.into_iter().map(|fact| format!("New in the settings: {fact}")));
    lines.extend(tournament_changes(before, after));
    if lines.is_empty() {
        lines.push("A season or the rules have changed in detail".to_owned());
    }
    lines
}

fn tournament_changes(before: &League, after: &League) -> Vec<String> {
    let deleted = before.tournaments.iter().filter(|old| after.tournament(old.id).is_none());
    let changed = after.tournaments.iter().filter_map(|new| {
        let last_round = |tournament: &Tournament| tournament.rounds.last().map(|round| round.number);
        let what = match (before.tournament(new.id), last_round(new)) {
            (None, _) => "has begun".to_owned(),
            (Some(old), _) if old == new => return None,
            (Some(old), Some(round)) if last_round(old) < Some(round) => format!("has paired round {round}"),
            (Some(old), _) if new.is_ended && !old.is_ended => "has been ended".to_owned(),
            (Some(old), _) if old.entrants != new.entrants => "has a change among its entrants".to_owned(),
            (Some(old), _) if old.rounds != new.rounds => "has a changed pairing".to_owned(),
            _ => "has other settings".to_owned(),
        };
        Some(format!("The tournament “{}” {what}", new.name))
    });
    deleted.map(|old| format!("The tournament “{}” is deleted", old.name)).chain(changed).collect()
}

fn unshared([one, other]: [Vec<String>; 2]) -> [Vec<String>; 2] {
    [[&one, &other], [&other, &one]]
        .map(|[own, theirs]| own.iter().filter(|&fact| !theirs.contains(fact)).cloned().collect())
}
