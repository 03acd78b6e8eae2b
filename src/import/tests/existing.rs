//! Importing into a league with a history, and names that nearly match.

use super::*;
use crate::formats::export;
use crate::import::reconcile::outcome::ImportCounts;

const LOG: &str = "date,winner,loser\n2024-03-04,Ann,Bo\n2024-03-04,Ann,Bo\n";

/// A league that has these games, and no memory of where they came from.
fn having(file: &str) -> Importer {
    Importer::of(read("zone", file).league)
}

fn offers(import: &Import) -> Vec<String> {
    import.offers().iter().map(|(from, into)| format!("{from} is {into}")).collect()
}

/// A log in which each of these beats Zed.
fn beating_zed(names: &[&str]) -> String {
    names.iter().fold("date,winner,loser\n".to_owned(), |file, name| format!("{file}2024-03-04,{name},Zed\n"))
}

#[test]
fn a_longer_file_adds_only_what_is_new_rematches_included() {
    let mut import = having(LOG).open(format!("{LOG}2024-03-04,ANN,bo\n2024-03-05,Cy,Ann\n"));
    assert_eq!(
        (import.comparison.unchanged(), import.outcome().tally),
        (2, ImportCounts { games: 2, newcomers: 1, ..ImportCounts::default() })
    );
    assert_eq!(games(&import.outcome().league), ["Ann beat Bo", "Ann beat Bo", "Ann beat Bo", "Cy beat Ann"]);
    import.choices.add_again = true;
    assert_eq!(import.outcome().league.log.len(), 6);
}

#[test]
fn a_file_with_no_dates_is_recognised_on_a_later_day() {
    let import = having(LOG).open("winner,loser\nAnn,Bo\nAnn,Bo\nBo,Ann");
    assert_eq!((import.comparison.unchanged(), import.outcome().league.log.len()), (2, 3));
}

#[test]
fn a_log_that_runs_backwards_can_be_read_from_the_bottom() {
    let file = "date,winner,loser\n2024-03-05,Cy,Bo\n2024-03-04,Bo,Ann\n2024-03-04,Ann,Bo";
    assert_reads("zone", file, &["Cy beat Bo", "Bo beat Ann", "Ann beat Bo"], &["3: The newest day comes first"]);
    assert_eq!(
        games_after("zone", file, |mapping| mapping.from_bottom = true),
        ["Ann beat Bo", "Bo beat Ann", "Cy beat Bo"]
    );
    assert_eq!([file, LOG].map(|file| Importer::new("zone").open(file).reading.is_newest_first), [true, false]);
}

#[test]
fn a_player_joins_on_the_day_given_or_last_played_or_of_a_first_game_or_today() {
    let file = "player,rating,last played,joined\nAnn,1700,,\nCy,1500,2024-01-02,2023-05-06\nDi,1500,2024-01-02,\nEd,1500,,\ned,1400,,";
    let import = having(LOG).open(file);
    let outcome = import.outcome();
    let joined: Vec<Option<Day>> = outcome.league.players.iter().map(|player| player.joined).collect();
    assert_eq!(joined, [None, None, Some(day("2023-05-06")), Some(day("2024-01-02")), Some(today())]);
    assert_eq!((outcome.tally.reopened, outcome.league.players[0].rating), (1, Some(1700.0)));
    assert_eq!(import.reading.problems.last().unwrap().message, "ed is listed twice.");
}

/// The ratings come from two wins between newcomers, which are worth 16 and 15 points.
#[test]
fn standings_that_count_the_leagues_games_are_not_opened_with_unasked() {
    for file in
        ["player,rating\nAnn,1631\nBo,1569", "player,rating,last played\nAnn,1650,2024-03-09\nBo,1550,2024-03-09"]
    {
        let mut import = having(LOG).open(file);
        assert_eq!(table(&import.outcome().league), "Ann 1631, Bo 1569");
        import.choices.open_anyway = true;
        assert_eq!(import.outcome().tally.reopened, 2);
    }
}

#[test]
fn a_near_miss_is_offered_and_merged_only_when_asked() {
    let keeper = Importer::new("zone");
    let file = beating_zed(&["Fredric", "Fredrik", "Fredrik"]);
    let asked = keeper.open(&file);
    assert_eq!((offers(&asked), asked.outcome().league.players.len()), (vec!["Fredric is Fredrik".to_owned()], 3));
    let merged = keeper.open_with(&file, |mapping| mapping.merges = asked.offers());
    assert_eq!(games(&merged.outcome().league), ["Fredrik beat Zed"; 3]);
    assert_eq!(merged.offers(), []);
}

#[test]
fn a_misspelt_winner_is_offered_too() {
    let file = inputs::file("bad-rows.csv");
    let asked = Importer::new("zone").open(&file);
    assert_eq!(offers(&asked), ["Jorge is Jörg"]);
    assert_eq!(games_after("zone", &file, |mapping| mapping.merges = asked.offers()).len(), 3);
}

#[test]
fn only_likely_misses_are_offered() {
    let offered = |names: &[&str]| offers(&Importer::new("zone").open(beating_zed(names)));
    assert_eq!(offered(&["Michael", "Micheal", "Zoë", "Zoe"]), ["Zoe is Zoë", "Micheal is Michael"]);
    assert_eq!(offered(&["Player 1", "Player 2", "Player 12", "Player 21", "Player", "Bob", "Rob", "Zedd"]), [""; 0]);
    let many = "Alpha Alphas Bravo Bravos Delta Deltas Hotel Hotels India Indias Tango Tangos Oscar Oscars";
    assert_eq!(offered(&many.split(' ').collect::<Vec<_>>()).len(), 5);
    let keeper = having(&beating_zed(&["Fredrik", "Marta", "Martha"]));
    assert_eq!(offers(&keeper.open(beating_zed(&["Fredric", "Fredric"]))), ["Fredric is Fredrik"]);
}

#[test]
fn names_and_reasons_that_look_like_something_else_come_back() {
    let names = "win|no|yes|Total|1-0|TRUE|'=1|-|n/a|#1|// x|[code]|[tr]|date|player1|---|sep=;|45366|=\"a\"|\"|bye|?|Al (1500)";
    let mut file = "date|player1|player2|result|left|unrated\n".to_owned();
    for (name, reason) in names.split('|').zip(["yes: no", "yes: yes", "yes: yes: 1", "=1", "yes: -"].iter().cycle()) {
        let name = name.replace('\'', "\\'");
        file += &format!("2024-03-04|Zed|{name}|incomplete|{name}|{reason}\n");
    }
    let mut league = Importer::new("zone").open_with(file, |mapping| mapping.exact_names = true).outcome().league;
    assert_eq!((league.log.len(), league.log[0].unrated.as_deref()), (23, Some("no")));
    assert_eq!(read("zone", export::log(&league).csv()).league.log, league.log);
    league.log.iter_mut().for_each(|entry| entry.unrated = None);
    for exported in [export::log(&league), export::players(&league), export::standings(&league, today())] {
        assert_eq!(read("zone", exported.csv()).league.players.len(), 24);
    }
    let names = |league: &League| league.players.iter().map(|player| player.name.clone()).collect::<Vec<_>>();
    assert_eq!(names(&read("zone", export::players(&league).csv()).league), names(&league));
}
