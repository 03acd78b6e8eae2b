//! The words for a tournament that the two copies have changed in different ways.

use super::Context;
use super::versions::Words;
use crate::league::tournament::{Entrant, Presence, Round, Terms};
use crate::model::id::PlayerId;
use crate::model::name;
use crate::model::number::counted;
use crate::model::record_key::Field;
use crate::sync::records::{Fields, Value};

pub fn record_words(cx: &Context, field: Field, versions: [&Fields; 2]) -> Option<Words> {
    let tournament = name::isolated(&versions[0].text(Field::Name));
    let values = versions.map(|fields| fields.value(field));
    let about = match (field, values[0].or(values[1])?) {
        (Field::Round(number), _) => format!(
            "The copies have paired round {number} of {tournament} differently. A game of the pairing that is dropped stays in the ratings, but not in the tournament."
        ),
        (_, Value::Entrant(entrant)) => {
            format!("The copies differ about {} in {tournament}.", team(cx, &entrant.players))
        }
        _ => format!("The copies differ about the tournament {tournament}."),
    };
    let texts = [0, 1].map(|version| match (field, values[version]) {
        (_, Some(Value::Terms(terms))) => terms_words(terms),
        (_, Some(Value::Text(name))) => format!("It is called “{name}”"),
        (_, Some(&Value::Number(tables))) => format!("It has {}", counted(tables as usize, "table")),
        (_, Some(Value::Entrant(entrant))) => entrant_words(cx, entrant),
        (_, Some(Value::Round(round))) => round_words(cx, round, values[1 - version]),
        (_, Some(_)) => "It has been ended".to_owned(),
        (Field::Tables, None) => "It has a table for every game".to_owned(),
        (Field::Entrant(_), None) => "Not entered".to_owned(),
        (Field::Round(_), None) => "The round is not paired".to_owned(),
        (_, None) => "It goes on".to_owned(),
    });
    Some((about, texts))
}

/// Where one copy has deleted the tournament or brought it back. `None` if both have deleted it.
pub fn restart_words(versions: [&Fields; 2]) -> Option<Words> {
    let live = versions.into_iter().find(|fields| fields.is_live())?;
    let about = format!(
        "One copy has deleted the tournament {}, while the other changed it.",
        name::isolated(&live.text(Field::Name))
    );
    let texts = match versions.map(Fields::is_live) {
        [true, true] => ["It is kept, as it was brought back", "It is kept, as changed"],
        [true, false] => ["It is kept", "It is deleted"],
        [false, _] => ["It stays deleted", "It is kept, as changed"],
    };
    Some((about, texts.map(String::from)))
}

fn team(cx: &Context, players: &[PlayerId]) -> String {
    Vec::from_iter(players.iter().map(|&player| cx.name(cx.shown.league.canonical(player)))).join(" + ")
}

fn terms_words(terms: &Terms) -> String {
    let facts = [
        Some(format!("{} from {}", terms.format.name(), terms.start.long_format())),
        (terms.rounds > 0).then(|| counted(terms.rounds as usize, "round")),
        terms.first_move.roles().map(|[first, _]| format!("{first} shared out")),
        (terms.length > 1).then(|| format!("{}-point matches", terms.length)),
        terms.game_kind.as_ref().map(|kind| name::isolated(kind.text())),
        terms.best.map(|best| format!("the best {best} count")),
    ];
    Vec::from_iter(facts.into_iter().flatten()).join(", ")
}

fn entrant_words(cx: &Context, entrant: &Entrant) -> String {
    let presence = match entrant.presence {
        Presence::Playing => "plays".to_owned(),
        Presence::Misses(round) => format!("misses round {round}"),
        Presence::Withdrawn => "has withdrawn".to_owned(),
    };
    format!("{}, seeded {}, {presence}", team(cx, &entrant.players), entrant.seed)
}

/// The round's games that the other version lacks.
fn round_words(cx: &Context, round: &Round, other: Option<&Value>) -> String {
    let is_shared = |game: &Vec<PlayerId>| matches!(other, Some(Value::Round(other)) if other.games.contains(game));
    let words = |game: &Vec<PlayerId>| match game[..] {
        [alone] => format!("no game for {}", team(cx, &[alone])),
        _ => Vec::from_iter(game.iter().map(|&player| team(cx, &[player]))).join(" v "),
    };
    let own = Vec::from_iter(round.games.iter().filter(|game| !is_shared(game)).map(words));
    if own.is_empty() { Vec::from_iter(round.games.iter().map(words)).join("; ") } else { own.join("; ") }
}
