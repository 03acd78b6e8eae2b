use super::*;

fn play_out(event: &mut Event, rng: &mut Rng) {
    while let Ok(games) = event.progress().pair_next() {
        event.add_round(games);
        event.play(|_| rng.pick(&[WIN, DRAW, LOSS]));
    }
}

#[test]
fn everyone_meets_once_with_colours_that_differ_by_at_most_one() {
    for entrants in 3..=64 {
        let mut event = Event::new(Format::RoundRobin { is_double: false }, entrants, 0);
        play_out(&mut event, &mut Rng::new(1));
        assert_eq!(event.paired.len(), if entrants % 2 == 0 { entrants - 1 } else { entrants });
        let progress = event.progress();
        for (one, met) in progress.meetings().into_iter().enumerate() {
            assert_eq!(met, Vec::from_iter((0..entrants).map(|other| usize::from(other != one))));
            assert!(balance(&event.colours(one)).abs() <= 1);
        }
        // Whoever sits out scores nothing, so there is one point for each game.
        assert_eq!(
            progress.standings().iter().map(|row| row.points).sum::<f64>(),
            (entrants * (entrants - 1) / 2) as f64
        );
        assert!(progress.is_over());
    }
}

/// FIDE's handbook, C.05, annex 1.
#[test]
fn six_entrants_follow_the_berger_table() {
    let mut event = Event::new(Format::RoundRobin { is_double: false }, 6, 0);
    play_out(&mut event, &mut Rng::new(1));
    let table = [
        ["1-6", "2-5", "3-4"],
        ["6-4", "5-3", "1-2"],
        ["2-6", "3-1", "4-5"],
        ["6-5", "1-4", "2-3"],
        ["3-6", "4-2", "5-1"],
    ];
    for ((_, games), printed) in event.paired.iter().zip(table) {
        assert!(
            games.iter().all(|game| printed.contains(&format!("{}-{}", game[0] + 1, game[1] + 1).as_str())),
            "{games:?}"
        );
    }
}

#[test]
fn a_double_round_robin_repeats_the_rounds_with_colours_reversed() {
    for entrants in 3..=12 {
        let mut event = Event::new(Format::RoundRobin { is_double: true }, entrants, 0);
        play_out(&mut event, &mut Rng::new(1));
        assert_eq!(event.paired.len(), 2 * (entrants.next_multiple_of(2) - 1));
        let (first, second) = event.paired.split_at(event.paired.len() / 2);
        for ((_, games), (_, again)) in first.iter().zip(second) {
            assert_eq!(*again, Vec::from_iter(games.iter().map(|game| Vec::from_iter(game.iter().rev().copied()))));
        }
    }
}

#[test]
fn a_late_entrant_still_meets_everyone() {
    let mut event = Event::new(Format::RoundRobin { is_double: false }, 6, 0);
    event.add_round(event.progress().pair_next().unwrap());
    event.setup.presence.push(Presence::Playing);
    play_out(&mut event, &mut Rng::new(1));
    assert_eq!(event.progress().meetings().concat().iter().filter(|&&met| met == 1).count(), 7 * 6);
}

/// Entrants 0 and 1 have two points each, and 1 beat 0. Entrants 2 and 3 have one each, and 3 beat 2.
#[test]
fn direct_encounter_comes_before_sonneborn_berger() {
    let mut event = Event::new(Format::RoundRobin { is_double: false }, 4, 0);
    for games in [[[1, 0], [3, 2]], [[0, 2], [1, 3]], [[0, 3], [2, 1]]] {
        event.add_round(games.map(Vec::from).to_vec());
        event.play(|_| WIN);
    }
    let rows = event.progress().standings();
    let figures = Vec::from_iter(rows.iter().map(|row| (row.rank, row.entrant, row.points, row.direct)));
    assert_eq!(
        figures,
        [(1, 1, 2.0, Some(1.0)), (2, 0, 2.0, Some(0.0)), (3, 3, 1.0, Some(1.0)), (4, 2, 1.0, Some(0.0))]
    );
    // By Sonneborn-Berger, 2 would have come before 3.
    assert_eq!([rows[2].sonneborn_berger, rows[3].sonneborn_berger], [1.0, 2.0]);
}
