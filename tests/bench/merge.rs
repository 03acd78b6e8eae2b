//! Times `ladderbook::merge` natively, on two copies of 10,000 games that have each had an evening of their own.

use std::time::{Duration, Instant};

use ladderbook::League;

const SHARED_GAMES: usize = 10_000;
const OWN_GAMES: usize = 30;
const PLAYERS: usize = 500;
const RUNS: usize = 11;

/// A backup whose last games were entered on `device`.
fn backup(device: usize) -> String {
    let game = |number: usize| {
        let device = if number < SHARED_GAMES { 1 } else { device };
        let winner = number * 7 * device % PLAYERS;
        let loser = (winner + 1 + number % (PLAYERS - 1)) % PLAYERS;
        let day = number / 20;
        let date = format!("{}-{:02}-{:02}", 2020 + day / 336, 1 + day / 28 % 12, 1 + day % 28);
        format!(r#"{{"date":"{date}","seats":[[{winner},0,1],[{loser},1,2]],"id":"{device}-{number}"}}"#)
    };
    let log: Vec<String> = (0..SHARED_GAMES + OWN_GAMES).map(game).collect();
    let players: Vec<String> = (0..PLAYERS).map(|number| format!(r#"{{"name":"Member {number}"}}"#)).collect();
    let head = r#""format":"ladderbook","version":3,"id":"club","name":"Club","system":"zone","settings":{}"#;
    format!(r#"{{{head},"players":[{}],"log":[{}]}}"#, players.join(","), log.join(","))
}

fn median<T>(run: impl Fn() -> T) -> Duration {
    let time = |_| {
        let start = Instant::now();
        std::hint::black_box(run());
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..RUNS).map(time).collect();
    times.sort();
    times[RUNS / 2]
}

fn main() -> Result<(), ladderbook::Error> {
    let text = backup(2);
    let mine = League::from_json(&text)?;
    let theirs = League::from_json(&backup(3))?;
    ladderbook::merge(&mine, &theirs)?;
    let reading = median(|| League::from_json(&text));
    let merging = median(|| ladderbook::merge(&mine, &theirs));
    let ratio = merging.as_secs_f64() / reading.as_secs_f64();
    println!(
        "Merging two copies of 10,000 games: {merging:.0?} (target 100 ms), {ratio:.1} times as long as reading one"
    );
    Ok(())
}
