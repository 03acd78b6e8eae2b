//! Writes random games in random layouts. Each file must import as the same games, or raise a question.

use proptest::prelude::*;

use super::*;
use crate::model::hash;
use crate::testing::generate::{self, Rng};

/// Player names, some of which look like results, colours or headings.
const NAMES: [&str; 12] =
    ["Ann", "Bo Ek", "Zoë", "Drew", "Victor", "Lee, Pat", "李雷", "O'Hara", "Mr White", "May", "R2", "Winnie"];
const SIDES: [[&str; 2]; 7] = [
    ["Player 1", "Player 2"],
    ["White", "Black"],
    ["Black", "White"],
    ["Home", "Away"],
    ["Away", "Home"],
    ["Red", "Blue"],
    ["Player", "Opponent"],
];

struct TestGame {
    date: Day,
    /// Each player and their points. The most wins.
    seats: Vec<(&'static str, u32)>,
}

type TestColumn = (String, Box<dyn Fn(&TestGame, usize) -> String>);

fn column(heading: impl ToString, cell: impl Fn(&TestGame, usize) -> String + 'static) -> TestColumn {
    (heading.to_string(), Box::new(cell))
}

fn played(rng: &mut Rng, most_seats: usize) -> Vec<TestGame> {
    let mut date = day("2023-12-01");
    let members = rng.pick(&[5, NAMES.len()]);
    let most_points = rng.pick(&[4, 12, 12, 700, 90_000]);
    let mut game = |rng: &mut Rng| {
        date = date.plus_days(rng.pick(&[0, 0, 1, 7]));
        let mut free = NAMES[..members].to_vec();
        let seats = (0..2 + rng.below(most_seats - 1))
            .map(|_| (free.remove(rng.below(free.len())), rng.below(most_points) as u32));
        TestGame { date, seats: seats.collect() }
    };
    (0..1 + rng.below(25)).map(|_| game(rng)).collect()
}

/// 0 where the first side won, 1 for a draw and 2 for a loss.
fn outcome(game: &TestGame) -> usize {
    (game.seats[1].1.cmp(&game.seats[0].1) as i8 + 1) as usize
}

fn two_sides(has_headings: bool, rng: &mut Rng) -> Vec<TestColumn> {
    let sides = rng.pick(&SIDES);
    let name = |side: usize| column(sides[side], move |game, _| game.seats[side].0.to_owned());
    let points = |heading: String, side: usize| column(heading, move |game, _| game.seats[side].1.to_string());
    let word = |heading, words: [&'static str; 3]| column(heading, move |game, _| words[outcome(game)].to_owned());
    // Chess writes every result from White's side.
    let chess = if sides[0] == "Black" && has_headings { ["0-1", "½-½", "1-0"] } else { ["1-0", "½-½", "0-1"] };
    let winner =
        |heading| column(heading, |game, _| [game.seats[0].0, "draw", game.seats[1].0][outcome(game)].to_owned());
    // Without headings, nothing could tell that the scores are crossed, or which side a colour is.
    match if has_headings { rng.below(8) } else { rng.pick(&[0, 2, 3, 4, 6, 7]) } {
        0 => vec![name(0), points("Score".to_owned(), 0), name(1), points("Score".to_owned(), 1)],
        1 => vec![name(0), name(1), points(format!("{} score", sides[1]), 1), points(format!("{} score", sides[0]), 0)],
        2 => vec![name(0), column("Score", |game, _| format!("{}:{}", game.seats[0].1, game.seats[1].1)), name(1)],
        3 => vec![name(0), name(1), word("Result", rng.pick(&[["W", "D", "L"], ["won", "tie", "lost"], chess]))],
        4 => vec![winner(rng.pick(&["Winner", "Result"])), name(0), name(1)],
        5 => vec![name(0), name(1), word("Winner", [sides[0], "draw", sides[1]])],
        6 => vec![
            column("Match", |game, _| format!("{} v {}", game.seats[0].0, game.seats[1].0)),
            word("Result", ["2-1", "1-1", "0-3"]),
        ],
        _ => vec![
            name(0),
            name(1),
            winner("Winner"),
            column("Score", |game, _| ["3-1", "2-2", "3-0"][outcome(game)].to_owned()),
        ],
    }
}

fn place(game: &TestGame, seat: usize) -> usize {
    1 + game.seats.iter().filter(|other| other.1 > game.seats[seat].1).count()
}

/// A column that has nothing to do with the result, though it may look as if it has.
fn decoy(rng: &mut Rng) -> TestColumn {
    let salt = rng.below(1000) as u64;
    let chance = move |game: &TestGame, limit: u64| {
        let seats = game.seats.iter().map(|seat| hash::of_bytes(seat.0.as_bytes()) ^ u64::from(seat.1));
        (seats.fold(salt, |sum, seat| hash::mix(sum ^ seat)) % limit) as usize
    };
    match rng.below(5) {
        0 => column(rng.pick(&["Venue", "Weather"]), |_, _| "The Crown".to_owned()),
        1 => column(rng.pick(&["Minutes", "Duration"]), move |game, _| (20 + chance(game, 70)).to_string()),
        2 => column("Paid", move |game, _| ["TRUE", "FALSE"][chance(game, 2)].to_owned()),
        3 => column("Room", move |game, _| ["Hall", "Annexe", "Cellar"][chance(game, 3)].to_owned()),
        _ => column("Reference", move |game, _| format!("ref{}", chance(game, 100_000))),
    }
}

fn written(games: &[TestGame], most_seats: usize, has_headings: bool, rng: &mut Rng) -> String {
    let by_seat = most_seats > 2 && rng.one_in(2);
    let (heading, figure): (_, fn(&TestGame, usize) -> String) = if rng.one_in(2) {
        ("Place", |game, seat| place(game, seat).to_string())
    } else {
        ("Points", |game, seat| game.seats[seat].1.to_string())
    };
    let of_seat = |seat: usize| {
        let name = column(format!("Player {}", seat + 1), move |game, _| {
            game.seats.get(seat).map_or("", |it| it.0).to_owned()
        });
        [
            name,
            column(format!("{heading} {}", seat + 1), move |game, _| {
                if seat < game.seats.len() { figure(game, seat) } else { String::new() }
            }),
        ]
    };
    let mut columns = match most_seats {
        2 => two_sides(has_headings, rng),
        _ if by_seat => vec![column("Name", |game, seat| game.seats[seat].0.to_owned()), column(heading, figure)],
        _ => (0..most_seats).flat_map(of_seat).collect(),
    };
    let spell = rng.pick::<fn(i32, u8, u8) -> String>(&[
        |year, month, day| format!("{year}-{month:02}-{day:02}"),
        |year, month, day| format!("{day}.{month}.{year}"),
        |year, month, day| format!("{month}/{day}/{year}"),
        |year, month, day| Day::new(year, month, day).unwrap().long_format(),
    ]);
    let date = column("Date", move |game, _| {
        let (year, month, day) = game.date.parts();
        spell(year, month, day)
    });
    columns.insert(rng.pick(&[0, columns.len()]), date);
    for _ in 0..rng.below(3) {
        columns.insert(rng.pick(&[0, columns.len()]), decoy(rng));
    }
    // A result for two sides is written for the one that is listed first, so those columns keep their order.
    if has_headings && most_seats > 2 {
        columns = (0..columns.len()).map(|_| columns.remove(rng.below(columns.len()))).collect();
    }
    let mut rows = vec![
        columns
            .iter()
            .map(|(heading, _)| heading.clone())
            .chain(by_seat.then(|| "Game".to_owned()))
            .collect::<Vec<_>>(),
    ];
    for (number, game) in games.iter().enumerate() {
        let row = |seat| {
            columns.iter().map(|(_, cell)| cell(game, seat)).chain(by_seat.then(|| number.to_string())).collect()
        };
        rows.extend((0..if by_seat { game.seats.len() } else { 1 }).map(row));
    }
    let mut file =
        csv::WriterBuilder::new().delimiter(rng.pick(b",;\t")).from_writer(Vec::from(rng.pick(&["", "Our club\n\n"])));
    rows.iter().skip(usize::from(!has_headings)).for_each(|row| file.write_record(row).unwrap());
    String::from_utf8(file.into_inner().unwrap()).unwrap()
}

/// What is compared of a game: its day, and each player's name and place, sorted by name.
fn facts<'a>(date: Day, seats: impl Iterator<Item = (&'a str, usize)>) -> (Day, Vec<(&'a str, usize)>) {
    let mut seats: Vec<_> = seats.collect();
    seats.sort_unstable();
    (date, seats)
}

#[test]
fn any_layout_gives_the_same_games_or_a_question() {
    let read = std::cell::Cell::new(0);
    let asked = std::cell::Cell::new(0);
    proptest!(generate::config(400), |(seed: u64)| {
        let mut rng = Rng::new(seed);
        let most_seats = rng.pick(&[2, 2, 2, 3, 5]);
        let games = played(&mut rng, most_seats);
        let has_headings = !rng.one_in(3);
        let file = written(&games, most_seats, has_headings, &mut rng);
        match try_read("zone", &file) {
            Err(ImportError::Question(_) | ImportError::MissingColumn(_)) => asked.set(asked.get() + usize::from(has_headings)),
            other => {
                let TestReading { league, problems } = other.unwrap_or_else(|error| panic!("{error}\n{file}"));
                let found = league.log.iter().filter(|entry| entry.is_rated_game()).map(|entry| {
                    facts(entry.date, entry.seats.iter().map(|seat| (league.name_of(seat.player), seat.place.into())))
                });
                let meant = games.iter().map(|game| facts(game.date, (0..game.seats.len()).map(|seat| (game.seats[seat].0, place(game, seat)))));
                prop_assert!(found.eq(meant), "{file}\n{:?}\n{problems:?}", super::games(&league));
                read.set(read.get() + usize::from(has_headings));
            }
        }
    });
    assert!(
        read.get() > 3 * asked.get(),
        "{read:?} files with headings read, and {asked:?} asked about: asking always would be no use"
    );
}
