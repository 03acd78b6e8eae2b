//! Tests each import limit with input just within it and just beyond it.

use std::cell::RefCell;

use super::*;
use crate::import::progress::{OnProgress, Pause};

#[test]
fn twenty_megabytes() {
    let mut file = b"date,winner,loser\n2024-03-04,Ann,Bo\n".to_vec();
    file.resize(20 * 1024 * 1024, b' ');
    assert!(open(&file).is_ok());
    file.push(b' ');
    assert_refused("zone", file, "20 MB");
}

#[test]
fn two_hundred_thousand_games() {
    let mut keeper = Importer::new("zone");
    keeper.import("date,winner,loser\n2024-03-04,Ann,Bo");
    keeper.league.log.resize(199_999, keeper.league.log[0].clone());
    keeper.league.assign_ids();
    let one_more = "date,winner,loser\n2024-03-05,Ann,Bo\n";
    assert_eq!(keeper.open(one_more).try_outcome().map(|it| it.league.log.len()), Ok(200_000));
    assert_eq!(
        keeper.open(format!("{one_more}2024-03-06,Ann,Bo")).try_outcome().err(),
        Some(ImportError::TooManyGames)
    );
}

#[test]
fn a_hundred_seats() {
    let game = |seats: usize| {
        (1..=seats).fold("game,date,player,place\n".to_owned(), |file, n| format!("{file}1,2024-03-04,P{n},{n}\n"))
    };
    assert_eq!(read("zone", game(100)).league.log[0].seats.len(), 100);
    assert_reads("zone", &game(101), &[], &["2 skipped: A game can have at most 100 seats."]);
    let team: Vec<String> = (0..300).map(|n| format!("P{n}")).collect();
    let file = format!("date,winner,loser\n2024-03-04,Ann,{}", team.join(" + "));
    assert_reads("zone", &file, &[], &["2 skipped: A game can have at most 100 seats."]);
}

#[test]
fn eighty_characters_in_a_name() {
    let file = |length: usize| format!("date,winner,loser\n2024-03-04,{},Bo", "é".repeat(length));
    assert_eq!(read("zone", file(80)).league.log.len(), 1);
    assert_reads("zone", &file(81), &[], &["2 skipped: A name can have at most 80 characters."]);
}

/// How far the work said that it had got, each time that it paused.
fn pauses<T>(work: impl AsyncFnOnce(OnProgress) -> T) -> (Vec<f64>, T) {
    let parts = RefCell::new(Vec::new());
    let note = |part| -> Pause {
        parts.borrow_mut().push(part);
        Box::pin(async {})
    };
    let done = at_once(async |_| work(&note).await);
    (parts.into_inner(), done)
}

fn paced(source: &Source) -> (Vec<f64>, Result<usize, ImportError>) {
    let rules = Rules::from_key("zone").unwrap();
    let answers = Answers::default();
    pauses(async |on_progress| {
        Ok(unattended::read(source, "long".to_owned(), rules, &answers, today(), on_progress).await?.0.log.len())
    })
}

#[test]
fn long_work_comes_in_steps() {
    let file = format!("date,winner,loser\n{}", "2024-03-04,Ann,Bo\n".repeat(20_000));
    let (cuts, source) = pauses(async |on_progress| Source::of_text(file.as_bytes(), None, on_progress).await.unwrap());
    let (steps, games) = paced(&source);
    for parts in [cuts, steps] {
        assert!(parts.len() > 3 && parts.is_sorted() && parts.iter().all(|part| (0.0..1.0).contains(part)));
    }
    assert_eq!(games, Ok(20_000));
}

#[test]
fn too_many_games_are_refused_before_any_is_read() {
    let file = |games: usize| {
        open(format!("winner,loser\n{}Total,{games}", "Ann,Bo\n".repeat(games)).replace("Total,", "Total,,").as_bytes())
            .unwrap()
    };
    assert_eq!(paced(&file(200_000)).1, Ok(200_000));
    assert_eq!(paced(&file(200_001)), (vec![], Err(ImportError::TooManyGames)));
}

#[test]
fn too_many_players_are_refused_before_any_is_read() {
    let file: String = (0..1_000_001).map(|player| format!("p{player},9\n")).collect();
    assert_eq!(
        paced(&open(format!("player,rating\n{file}").as_bytes()).unwrap()),
        (vec![], Err(ImportError::TooManyPlayers))
    );
}

#[test]
fn columns_past_the_hundredth_are_spoken_of() {
    let file = |last: usize| format!("date,winner,loser{0}note\n2024-03-04,Ann,Bo{0}wet", ",".repeat(last - 3));
    assert_eq!(read("zone", file(100)).league.log[0].note, "wet");
    assert_reads("zone", &file(101), &["Ann beat Bo"], &["1: Only the first 100 columns are read"]);
}

#[test]
fn other_formats_with_too_many_games_are_refused() {
    for game in ["{\"winner\":\"A\",\"loser\":\"B\"}\n", "[White \"A\"]\n[Black \"B\"]\n"] {
        assert!(open(game.repeat(200_000).as_bytes()).is_ok());
        assert_eq!(open(game.repeat(200_001).as_bytes()).err(), Some(ImportError::TooManyGames));
    }
}
