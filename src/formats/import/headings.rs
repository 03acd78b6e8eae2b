//! What a column's name says that it holds.

use super::layout::Role;
use super::words::{among, plain, split_where, tokens};

/// In English, German, French, Spanish, Italian, Dutch and Portuguese, without spaces or accents.
const NAMES: [(Role, &str); 27] = [
    (
        Role::Date,
        "date day when datum fecha data tag jour dia timestamp datetime dateplayed playedon playedat gamedate \
         matchdate enddate finished ended",
    ),
    (
        Role::Player,
        "player name playername p member nick nickname handle user username partner spieler joueur nom jugador nombre \
         giocatore nome speler naam jogador",
    ),
    (
        Role::Result,
        "result outcome res wl wdl wld margin victory victorytype ergebnis resultat resultado risultato uitslag",
    ),
    (Role::Score, "score points pts goals punkte tore puntos punti punten pontos"),
    (Role::Length, "length matchlength len matchto playedto lange longueur"),
    (Role::Drawn, "draw drawn tie tied isdraw"),
    (Role::Left, "left leaver quit"),
    (Role::Unrated, "unrated friendly ungewertet"),
    (Role::Rated, "rated ranked gewertet"),
    (
        Role::Note,
        "note notes comment comments remark remarks notiz bemerkung kommentar commentaire nota notas opmerking",
    ),
    (Role::Adjustment, "adjustment adjust bonus"),
    (Role::Game, "game gameid gamename gameno gamenumber match matchid board table partie spiel partida partij"),
    (Role::Power, "power country nation macht puissance"),
    (Role::Played, "played part share fraction"),
    (Role::Press, "press presstype"),
    (Role::Variant, "variant map variante"),
    (Role::Factor, "factor variantfactor"),
    (Role::Side, "side team equipe equipo mannschaft seite squadra"),
    (Role::Place, "place rank pos position finish placing platz rang puesto plaats"),
    (Role::Timeout, "timeout ontime"),
    (Role::Rating, "rating elo jdpr rtg currentrating wertung classement"),
    (Role::Games, "games gamesplayed gp g matches partien spiele parties partidas partijen"),
    (Role::Experience, "experience exp erfahrung"),
    (Role::LastPlayed, "lastplayed lastgame lastactive lastmatch last zuletzt"),
    (Role::Joined, "joined since joindate datejoined membersince"),
    (Role::Retired, "retired"),
    (Role::Ignored, "id no nr index time round venue event location duration moves wins losses draws change"),
];
const SIDES: [&str; 2] = [
    "1 a one first home white challenger axis heim weiss blanc blancs blancas bianco wit local domicile thuis",
    "2 b two second away black opponent opp defender allies allied visitor gast gegner schwarz noir noirs negras nero \
     zwart visitante exterieur adversaire uit",
];
const WINNER: &str =
    "winner winners winning victor wonby sieger gewinner gagnant vainqueur ganador vincitore winnaar vencedor";
const LOSER: &str = "loser losers losing looser verlierer perdant perdedor perdente verliezer";

pub struct Heading {
    pub role: Role,
    /// "Team 1" holds players only where no "Player 1" does.
    pub weak: bool,
}

/// 0 for a word such as "home" or "white", and 1 for "away" or "black".
pub fn side_named(word: &str) -> Option<usize> {
    SIDES.iter().position(|list| among(list, word))
}

pub fn is_known(cell: &str) -> bool {
    read(cell).is_some()
}

pub fn read(cell: &str) -> Option<Heading> {
    let text = plain(&spaced(cell));
    let (outside, bracket) = split_where(&text, &|c| c == '(' || c == '[');
    // The bracket matters in "Player (white)", and not in "Date (UTC)".
    let in_bracket = tokens(bracket).into_iter().filter(|(_, word)| side_named(word).is_some());
    let (mut stem, mut owner) = (String::new(), None);
    for (_, word) in tokens(outside).into_iter().chain(in_bracket) {
        match owner_named(word) {
            Some(named) => owner = owner.or(Some(named)),
            None => stem.push_str(word),
        }
    }
    if let Some(named) = owner_named(&stem) {
        (owner, stem) = (Some(named), String::new());
    }
    let named = NAMES.iter().find(|(_, names)| among(names, &stem)).map(|&(role, _)| role);
    let role = match (owner, named) {
        (None, _) => named?,
        (Some(_), None) if text.len() > 1 && stem.is_empty() => owner?,
        (Some(owner), Some(Role::Player | Role::Side)) => owner,
        (Some(Role::Player1 | Role::Winner), Some(Role::Score)) => Role::Score1,
        (Some(_), Some(Role::Score)) => Role::Score2,
        (Some(Role::Player1), Some(Role::Result)) => Role::Result,
        // Such as "White Elo".
        (Some(_), _) => named.and(Some(Role::Ignored))?,
    };
    Some(Heading { role, weak: owner.is_some() && named == Some(Role::Side) })
}

fn owner_named(word: &str) -> Option<Role> {
    match side_named(word) {
        Some(side) => Some([Role::Player1, Role::Player2][side]),
        None if among(WINNER, word) => Some(Role::Winner),
        None => among(LOSER, word).then_some(Role::Loser),
    }
}

/// Parts the words of "HomeScore".
fn spaced(cell: &str) -> String {
    let (mut text, mut after_small) = (String::new(), false);
    for letter in cell.chars().take(200) {
        text.extend((after_small && letter.is_ascii_uppercase()).then_some(' '));
        text.push(letter);
        after_small = letter.is_ascii_lowercase();
    }
    text
}
