//! Each limit, from both sides.

use super::*;

#[test]
fn twenty_megabytes() {
    let mut file = b"date,winner,loser\n2024-03-04,Ann,Bo\n".to_vec();
    file.resize(20 * 1024 * 1024, b' ');
    assert!(Sheet::open(&file).is_ok());
    file.push(b' ');
    assert_refused("zone", file, "20 MB");
}

#[test]
fn two_hundred_thousand_games() {
    let mut league = read("zone", "date,winner,loser\n2024-03-04,Ann,Bo").league;
    league.log.resize(199_999, league.log[0].clone());
    let one_more = "date,winner,loser\n2024-03-05,Ann,Bo\n";
    assert_eq!(add(&league, one_more, Choices::default()).league.log.len(), 200_000);

    let mut table = Sheet::open(format!("{one_more}2024-03-06,Ann,Bo").as_bytes()).unwrap();
    assert_eq!(table.scan(), None);
    let layout = Layout::guess(&table, &league.rules, None);
    let error = Job::new(Arc::new(table), layout, league, Choices::default(), today()).unwrap().step().unwrap_err();
    assert!(error.to_string().contains("200,000 games"));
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

#[test]
fn long_work_comes_in_steps() {
    let file = format!("date,winner,loser\n{}", "2024-03-04,Ann,Bo\n".repeat(20_000));
    let mut table = Sheet::open(file.as_bytes()).unwrap();
    let scans: Vec<f64> = std::iter::from_fn(|| table.scan()).collect();
    let league = read("zone", "date,winner,loser").league;
    let layout = Layout::guess(&table, &league.rules, None);
    let mut job = Job::new(Arc::new(table), layout, league, Choices::default(), today()).unwrap();
    let steps: Vec<f64> = std::iter::from_fn(|| job.step().unwrap()).collect();
    for parts in [scans, steps] {
        assert!(!parts.is_empty() && parts.is_sorted() && parts.iter().all(|part| (0.0..1.0).contains(part)));
    }
    assert_eq!(job.finish().league.log.len(), 20_000);
}

#[test]
fn too_many_games_are_refused_before_any_is_read() {
    let refusal = |games: usize| {
        let file = format!("winner,loser\n{}Total,{games}", "Ann,Bo\n".repeat(games));
        let mut table = Sheet::open(file.as_bytes()).unwrap();
        while table.scan().is_some() {}
        let league = read("zone", "winner,loser").league;
        let layout = Layout::guess(&table, &league.rules, None);
        Job::new(Arc::new(table), layout, league, Choices::default(), today()).err()
    };
    assert_eq!([refusal(200_000), refusal(200_001)], [None, Some(ImportError::TooManyGames)]);
}
