//! Importing into a league with a history, and names that nearly match.

use super::*;
use crate::formats::export;

const LOG: &str = "date,winner,loser\n2024-03-04,Ann,Bo\n2024-03-04,Ann,Bo\n";

fn empty() -> League {
    League::new("club".to_owned(), "Club".to_owned(), Rules::from_key("zone").unwrap())
}

fn offers(preview: &Preview) -> Vec<String> {
    preview.offers.iter().map(|merge| format!("{} is {}", merge.from.text(), merge.into.text())).collect()
}

/// A log in which each of these beats Zed.
fn beating_zed(names: &[&str]) -> String {
    names.iter().fold("date,winner,loser\n".to_owned(), |file, name| format!("{file}2024-03-04,{name},Zed\n"))
}

#[test]
fn a_longer_file_adds_only_what_is_new_rematches_included() {
    let league = read("zone", LOG).league;
    let longer = format!("{LOG}2024-03-04,ANN,bo\n2024-03-05,Cy,Ann\n");
    let preview = add(&league, &longer, Choices::default());
    assert_eq!((preview.repeats, preview.old_entries, preview.old_players), (2, 2, 2));
    assert_eq!(games(&preview.league), ["Ann beat Bo", "Ann beat Bo", "Ann beat Bo", "Cy beat Ann"]);
    assert_eq!(add(&league, &longer, Choices { add_repeats: true, ..Choices::default() }).league.log.len(), 6);
}

#[test]
fn a_file_with_no_dates_is_recognised_on_a_later_day() {
    let preview = add(&read("zone", LOG).league, "winner,loser\nAnn,Bo\nAnn,Bo\nBo,Ann", Choices::default());
    assert_eq!((preview.repeats, preview.league.log.len()), (2, 3));
}

#[test]
fn a_log_that_runs_backwards_can_be_read_from_the_bottom() {
    let file = "date,winner,loser\n2024-03-05,Cy,Bo\n2024-03-04,Bo,Ann\n2024-03-04,Ann,Bo";
    let preview = add(&empty(), file, Choices { from_bottom: true, ..Choices::default() });
    assert!(preview.newest_first);
    assert_eq!(games(&preview.league), ["Ann beat Bo", "Bo beat Ann", "Cy beat Bo"]);
    assert!(!add(&empty(), LOG, Choices::default()).newest_first);
}

#[test]
fn a_player_joins_on_the_day_given_or_last_played_or_of_a_first_game_or_today() {
    let file = "player,rating,last played,joined\nAnn,1700,,\nCy,1500,2024-01-02,2023-05-06\nDi,1500,2024-01-02,\nEd,1500,,\ned,1400,,";
    let preview = add(&read("zone", LOG).league, file, Choices::default());
    let joined: Vec<Option<Day>> = preview.league.players.iter().map(|player| player.joined).collect();
    assert_eq!(joined, [None, None, Some(day("2023-05-06")), Some(day("2024-01-02")), Some(today())]);
    assert_eq!((preview.reopened, preview.league.players[0].rating), (1, Some(1700.0)));
    assert_eq!(preview.problems.last().unwrap().message, "ed is listed twice.");
}

#[test]
fn a_near_miss_is_offered_and_merged_only_when_asked() {
    let file = beating_zed(&["Fredric", "Fredrik", "Fredrik"]);
    let asked = add(&empty(), &file, Choices::default());
    assert_eq!((offers(&asked), asked.league.players.len()), (vec!["Fredric is Fredrik".to_owned()], 3));
    let merged = add(&empty(), &file, Choices { merges: asked.offers, ..Choices::default() });
    assert_eq!(games(&merged.league), ["Fredrik beat Zed"; 3]);
    assert_eq!(merged.offers, []);
}

#[test]
fn a_misspelt_winner_is_offered_too() {
    let file = String::from_utf8(inputs::file("bad-rows.csv")).unwrap();
    let asked = add(&empty(), &file, Choices::default());
    assert_eq!(offers(&asked), ["Jorge is Jörg"]);
    assert_eq!(add(&empty(), &file, Choices { merges: asked.offers, ..Choices::default() }).league.log.len(), 3);
}

#[test]
fn only_likely_misses_are_offered() {
    let offered = |names: &[&str]| offers(&add(&empty(), &beating_zed(names), Choices::default()));
    assert_eq!(offered(&["Michael", "Micheal", "Zoë", "Zoe"]), ["Zoe is Zoë", "Micheal is Michael"]);
    assert_eq!(offered(&["Player 1", "Player 2", "Player 12", "Player 21", "Player", "Bob", "Rob", "Zedd"]), [""; 0]);
    let many = "Alpha Alphas Bravo Bravos Delta Deltas Hotel Hotels India Indias Tango Tangos Oscar Oscars";
    assert_eq!(offered(&many.split(' ').collect::<Vec<_>>()).len(), 5);
    let league = read("zone", beating_zed(&["Fredrik", "Marta", "Martha"])).league;
    assert_eq!(
        offers(&add(&league, &beating_zed(&["Fredric", "Fredric"]), Choices::default())),
        ["Fredric is Fredrik"]
    );
}

#[test]
fn names_and_reasons_that_look_like_something_else_come_back() {
    let names = "win|no|yes|Total|1-0|TRUE|'=1|-|n/a|#1|// x|[code]|[tr]|date|player1|---|sep=;|45366|=\"a\"|\"";
    let mut file = "date|player1|player2|result|left|unrated\n".to_owned();
    for (name, reason) in names.split('|').zip(["yes: no", "yes: yes", "yes: yes: 1", "=1", "yes: -"].iter().cycle()) {
        let name = name.replace('\'', "\\'");
        file += &format!("2024-03-04|Zed|{name}|incomplete|{name}|{reason}\n");
    }
    let league = read("zone", file).league;
    assert_eq!((league.log.len(), league.log[0].unrated.as_deref()), (20, Some("no")));
    assert_eq!(read("zone", export::log(&league)).league.log, league.log);
    let names = |league: &League| league.players.iter().map(|player| player.name.clone()).collect::<Vec<_>>();
    let mut league = league;
    league.log.iter_mut().for_each(|entry| entry.unrated = None);
    for exported in [export::log(&league), export::players(&league), export::standings(&league, today())] {
        assert_eq!(read("zone", exported).league.players.len(), 21);
    }
    assert_eq!(names(&read("zone", export::players(&league)).league), names(&league));
}

/// A log from rows such as "4,Ann,Bo", where 4 is the day in March.
fn in_march(rows: &str) -> String {
    rows.split(' ').fold("date,winner,loser\n".to_owned(), |file, row| format!("{file}2024-03-0{row}\n"))
}

#[test]
fn games_changed_in_the_league_are_not_added_again_unasked() {
    for (kept, file, skipped) in [
        // Bo was renamed, also in the last old game.
        ("1,Ann,Rob 2,Ann,Cy 3,Cy,Rob", "1,Ann,Bo 2,Ann,Cy 3,Cy,Bo 3,Di,Ann", &[2, 4][..]),
        // A result was corrected, or a game deleted.
        ("1,Cy,Ann 2,Ann,Cy", "1,Ann,Cy 2,Ann,Cy 3,Di,Ann", &[2]),
        ("2,Ann,Cy", "2,Bo,Cy 2,Ann,Cy 2,Di,Ann", &[2]),
        // The newest first.
        ("3,Ann,Cy 2,Cy,Ann 1,Ann,Rob", "3,Di,Ann 3,Ann,Cy 2,Cy,Ann 1,Ann,Bo", &[5]),
        // An old game, written down late.
        ("2,Ann,Cy", "2,Ann,Cy 1,Di,Ann", &[]),
    ] {
        let league = read("zone", in_march(kept)).league;
        let preview = add(&league, &in_march(file), Choices::default());
        assert_eq!(games(&preview.league)[preview.old_entries..], ["Di beat Ann"], "{file}");
        assert_eq!(preview.league.players.len(), league.players.len() + 1);
        assert_eq!(preview.problems.iter().map(|problem| problem.line).collect::<Vec<_>>(), skipped);
        assert!(preview.problems.iter().all(|problem| problem.skipped && problem.message.contains("changed")));

        let asked = add(&league, &in_march(file), Choices { add_edited: true, ..Choices::default() });
        assert_eq!((asked.edited, asked.league.log.len()), (skipped.len(), league.log.len() + skipped.len() + 1));
    }
}
