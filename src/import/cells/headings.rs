//! Parses a column's heading into the column's role and the side that it belongs to.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::sides::Tag;
use super::words::{among, plain, split_where, tokens};
use crate::import::column_role::ColumnRole;
use crate::model::variant::STANDARD_POWERS;

/// The headings for each role, in English, German, French, Spanish, Italian, Dutch and Portuguese,
/// without spaces or accents.
const NAMES: [(ColumnRole, &str); 39] = [
    (
        ColumnRole::Date,
        "date day when datum fecha data tag jour dia datetime dateplayed playedon playedat gamedate matchdate enddate \
         finished ended playdate playeddate dateofgame dateofmatch",
    ),
    (ColumnRole::Time, "time starttime kickoff uhrzeit zeit heure hora ora tijd"),
    (ColumnRole::Round, "round rd rnd runde ronde ronda rodada turno"),
    (
        ColumnRole::Player,
        "player players name names playername p member partner teammate nick nickname handle user username person fullname given \
         givenname forename vorname prenom spieler joueur nom jugador nombre giocatore nome speler naam jogador \
         participant teilnehmer deelnemer",
    ),
    (ColumnRole::Surname, "surname lastname familyname nachname apellido cognome achternaam"),
    (ColumnRole::Lineup, "sides teams pairing fixture matchup lineup paarung"),
    (
        ColumnRole::Result,
        "result outcome res wl wdl wld margin victory victorytype ergebnis resultat resultado risultato uitslag ftr",
    ),
    (ColumnRole::Winner, "won win iswinner haswon didyouwin"),
    (
        ColumnRole::Score,
        "score scores points pts goals vp vps victorypoints total totalscore totalpoints finalscore strokes sets legs \
         frames runs gameswon setswon punkte tore puntos punti punten pontos",
    ),
    (ColumnRole::Colour, "colour color farbe couleur"),
    (ColumnRole::Length, "length matchlength len matchto playedto lange longueur"),
    (ColumnRole::Drawn, "draw drawn tie tied isdraw"),
    (ColumnRole::Left, "left leaver quit"),
    (ColumnRole::Unrated, "unrated friendly ungewertet"),
    (ColumnRole::Rated, "rated ranked gewertet"),
    (
        ColumnRole::Note,
        "note notes comment comments remark remarks notiz bemerkung kommentar commentaire nota notas opmerking",
    ),
    (ColumnRole::Adjustment, "adjustment adjust bonus"),
    (
        ColumnRole::Game,
        "game gameid gamename gameno gamenumber match matchid matchno board table play playid race heat partie spiel \
         partida partij",
    ),
    (ColumnRole::Kind, "kind sport discipline gametype type"),
    (ColumnRole::Power, "power country nation macht puissance"),
    (
        ColumnRole::Centres,
        "centres centers centre center sc scs supplycentres supplycenters dots centrecount centercount",
    ),
    (ColumnRole::Eliminated, "eliminated elim elimination eliminatedin yeareliminated eliminationyear elimyear"),
    (ColumnRole::Played, "played part share fraction"),
    (ColumnRole::Press, "press presstype"),
    (ColumnRole::Variant, "variant map variante"),
    (ColumnRole::Factor, "factor variantfactor"),
    (ColumnRole::Side, "side team teamname pair equipe equipo mannschaft seite squadra"),
    (ColumnRole::Place, "place places rank ranks pos position finish placing placement platz rang puesto plaats"),
    (ColumnRole::Timeout, "timeout ontime"),
    (ColumnRole::Rating, "rating elo jdpr rtg currentrating wertung classement"),
    (ColumnRole::Games, "games gamesplayed gp g matches partien spiele parties partidas partijen"),
    (ColumnRole::Experience, "experience exp erfahrung"),
    (ColumnRole::LastPlayed, "lastplayed lastgame lastactive lastmatch last zuletzt"),
    (ColumnRole::Joined, "joined since joindate datejoined membersince"),
    (ColumnRole::Retired, "retired"),
    (ColumnRole::FormerNames, "formernames"),
    (ColumnRole::GuestRating, "guestrating guestsrating guestelo"),
    (ColumnRole::GuestGames, "guestgames guestsgames"),
    (
        ColumnRole::Unused,
        "id no nr index venue event location site stage season year week duration moves wins losses draws change lost \
         drew club turnorder seat seed referee arbiter umpire host reporter reportedby email hole ladderbook",
    ),
];
/// Headings for the time at which a row was filled in. Such a column gives the day played only if no other does.
const FILLED_IN: &str =
    "timestamp created createdat submitted submittedat entered zeitstempel horodateur marcatemporal";
/// Words for the parts of a match. The number in "Set 2" counts those parts, and does not name a side.
const SETS: &str = "set game leg frame satz manche";
/// Positions in a doubles team. A heading such as "Red defence" marks a column of players.
const POSITIONS: &str =
    "offense offence defense defence attack attacker front back goalie keeper forward striker def att off atk";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    pub role: ColumnRole,
    pub tag: Option<Tag>,
    /// Whether any other column with the same role is preferred: "Player 1" to "Team 1", and "Date" to "Timestamp".
    pub weak: bool,
    /// The heading's words, joined, without the side's tag or a set number: "score" for "Home score".
    pub stem: String,
}

pub fn is_known(cell: &str) -> bool {
    read(cell).is_some()
}

/// Like [`read`], for one heading of a whole header. Beside "Home games", "Guest games" is the visiting side's score.
pub fn read_among<'a>(cell: &str, mut header: impl Iterator<Item = &'a str>) -> Option<Heading> {
    let heading = read(cell)?;
    let counts_games = |other: &str| read(other).is_some_and(|it| it.tag.is_some() && it.stem == "games");
    if heading.role == ColumnRole::GuestGames && header.any(counts_games) {
        return Some(Heading { role: ColumnRole::Score, tag: Tag::of("guest"), weak: false, stem: "games".to_owned() });
    }
    Some(heading)
}

pub fn read(cell: &str) -> Option<Heading> {
    let text = plain(&spaced(cell));
    let (outside, bracket) = split_where(&text, |c| c == '(' || c == '[');
    // The bracket matters in "Player (white)", and not in "Date (UTC)".
    let in_bracket = tokens(bracket).into_iter().filter(|(_, word)| Tag::of(word).is_some());
    let words: Vec<&str> = tokens(outside).into_iter().chain(in_bracket).flat_map(|(_, word)| unglued(word)).collect();
    let whole = words.concat();
    if let Some(role) = role_named(&whole) {
        return Some(Heading { role, tag: None, weak: false, stem: whole });
    } else if among(FILLED_IN, &whole) {
        return Some(Heading { role: ColumnRole::Date, tag: None, weak: true, stem: whole });
    }
    let Words { tag, stem, is_set } = match Tag::of(&whole) {
        Some(tag) if whole.len() > 1 => Words { tag: Some(tag), stem: String::new(), is_set: false },
        _ => sort_out(&words),
    };
    let numbered = stem.strip_suffix("id").or(stem.strip_suffix("ref"));
    let is_id = numbered
        .is_some_and(|of| of.is_empty() || matches!(role_named(of), Some(ColumnRole::Player | ColumnRole::Side)));
    let named = role_named(&stem).or_else(|| {
        ["game", "match", "final"].iter().find_map(|of| {
            role_named(stem.strip_prefix(of)?).filter(|&role| matches!(role, ColumnRole::Result | ColumnRole::Score))
        })
    });
    let role = match (named, &tag) {
        (None | Some(ColumnRole::Score), _) if is_set => ColumnRole::Score,
        _ if is_id => ColumnRole::Player,
        (_, None) => named?,
        (None, _) if stem.is_empty() && whole.len() > 1 => ColumnRole::Player,
        (None, _) if among(POSITIONS, &stem) => ColumnRole::Player,
        (Some(ColumnRole::Player | ColumnRole::Side | ColumnRole::Lineup), _) => ColumnRole::Player,
        (Some(ColumnRole::Place), Some(Tag::Place(_))) => ColumnRole::Player,
        (Some(ColumnRole::LastPlayed), _) if stem == "last" => ColumnRole::Surname,
        (Some(ColumnRole::Games | ColumnRole::Winner), _) if stem != "win" && stem != "won" => ColumnRole::Score,
        (Some(ColumnRole::Winner), _) => ColumnRole::Result,
        _ if among("wins teamwins playerwins pwins", &stem) => ColumnRole::Score,
        (Some(role), _) if role.takes_side() => role,
        // A role that cannot belong to a side, as in "White Elo", leaves the column unused.
        _ => named.and(Some(ColumnRole::Unused))?,
    };
    Some(Heading { role, weak: is_id || named == Some(ColumnRole::Side), tag, stem })
}

fn role_named(stem: &str) -> Option<ColumnRole> {
    static ROLES: LazyLock<HashMap<&str, ColumnRole>> = LazyLock::new(|| {
        NAMES.iter().flat_map(|&(role, names)| names.split(' ').map(move |name| (name, role))).collect()
    });
    ROLES.get(stem).copied()
}

/// Splits a word such as "hometeamname" into known words, if it is made of them.
fn unglued(word: &str) -> Vec<&str> {
    let is_known = |word: &str| word.len() > 2 && (role_named(word).is_some() || Tag::of(word).is_some());
    let is_letter = |word: &str| word == "a" || word == "b";
    let mut cuts =
        (3..word.len().min(12)).rev().filter_map(|at| word.split_at_checked(at)).filter(|(head, _)| is_known(head));
    let parts = |(head, rest)| {
        let rest = unglued(rest);
        rest.iter().all(|word| is_known(word) || is_letter(word)).then(|| [vec![head], rest].concat())
    };
    if word.len() > 24 || is_known(word) { vec![word] } else { cuts.find_map(parts).unwrap_or(vec![word]) }
}

struct Words {
    tag: Option<Tag>,
    stem: String,
    is_set: bool,
}

/// Separates a heading's words into its side tag and its stem. If there are several tags, a side's name beats a team's
/// number, which beats any other number: "Red 2" is on the red side.
fn sort_out(words: &[&str]) -> Words {
    let mut tags = Vec::new();
    let mut stem = String::new();
    let mut is_set = false;
    let mut at = 0;
    while let Some(&word) = words.get(at) {
        let before = at.checked_sub(1).map_or("", |at| words[at]);
        let next = words.get(at + 1).copied().unwrap_or("");
        let tag = Tag::of(word).or_else(|| power(word));
        at += 1;
        match tag {
            None if among(SETS, word) && next.parse::<u8>().is_ok() => (is_set, at) = (true, at + 1),
            Some(Tag::Place(0)) if next == "name" => {}
            Some(Tag::Number(_) | Tag::Place(_)) if next == "set" => (is_set, at) = (true, at + 1),
            Some(Tag::Number(place)) if next == ["st", "nd", "rd", "th"][usize::from(place.min(3))] => {
                let of_set = words.get(at + 1).is_some_and(|after| among(SETS, after));
                tags.extend((!of_set).then_some((2, Tag::Place(place))));
                is_set = is_set || of_set;
                at = at + 1 + usize::from(of_set);
            }
            Some(tag @ Tag::Number(_)) => tags.push((if among("team side t", before) { 1 } else { 2 }, tag)),
            Some(tag) => tags.push((0, tag)),
            None if word == "t" && next.parse::<u8>().is_ok() || word == "s" => {}
            None if word == "team" && !stem.is_empty() && Tag::of(next).is_some() => {}
            // In "Team 1 player 2", the player is what the column holds.
            None if among("team side player p", &stem)
                && role_named(word).is_some_and(|role| role != ColumnRole::Unused)
                && word != "name" =>
            {
                word.clone_into(&mut stem);
            }
            None => stem.push_str(word),
        }
    }
    Words { tag: tags.into_iter().min_by_key(|(rank, _)| *rank).map(|(_, tag)| tag), stem, is_set }
}

fn power(word: &str) -> Option<Tag> {
    is_power(word).then(|| Tag::Word(word.to_owned(), None))
}

/// Whether a cell names one of the seven powers of standard Diplomacy.
pub fn is_power(cell: &str) -> bool {
    let word = cell.split(['-', ' ']).next().unwrap_or(cell);
    STANDARD_POWERS.iter().any(|power| power.eq_ignore_ascii_case(word) || power[..3].eq_ignore_ascii_case(cell))
}

/// Puts spaces between the words of headings such as "HomeScore" and "TeamAScore".
fn spaced(cell: &str) -> String {
    let letters: Vec<char> = cell.chars().take(200).collect();
    let is_small = |at: usize| letters.get(at).is_some_and(char::is_ascii_lowercase);
    let mut text = String::new();
    for (at, &letter) in letters.iter().enumerate() {
        let starts_word = at > 0 && letter.is_ascii_uppercase() && (is_small(at - 1) || is_small(at + 1));
        text.extend(starts_word.then_some(' '));
        text.push(letter);
    }
    text
}
