//! Random leagues from a seed, built by the same edits as a keeper's.

use std::sync::Arc;

#[cfg(test)]
use proptest::{prelude::*, test_runner::RngSeed};

use crate::league::look::{Colour, Look};
use crate::league::season::{RankBy, Season};
use crate::league::{Cutoff, Draft, League, Player};
use crate::model::centres::{self, Holding};
use crate::model::day::Day;
use crate::model::game::{Board, EntryKind, MatchTerms, Press};
use crate::model::game_kind::GameKind;
use crate::model::guest::Guest;
use crate::model::hash;
use crate::model::id::EntryId;
use crate::model::name::Name;
use crate::model::result::Verdict;
use crate::model::variant::{STANDARD_POWERS, Variant};
use crate::systems::Rules;
use crate::systems::board::Scoring;
use crate::systems::ghost::{Ghost, RatedBy};
use crate::systems::glicko::Glicko;
use crate::systems::jdpr::{Edition, Jdpr, Yars};
use crate::systems::ladder::{Chart, Ladder};
use crate::systems::zone::{Backgammon, Room};

/// Each is awkward for some format. No two are the same player.
pub const NAMES: [&str; 24] = [
    "Ann",
    "Bo",
    "Zoë Ångström",
    "O'Brien, Pat",
    "\"Ace\" Jones",
    "=1+1",
    "-5",
    "@everyone",
    "'quoted",
    "007",
    "李小龍",
    "Дмитрий",
    "محمد",
    "🎲 Dice",
    "a|b",
    "[b]bold[/b]",
    "<i>x</i>",
    "back\\slash",
    "`tick`",
    "semi;colon",
    "R&D",
    "draw",
    "2024-01-01",
    "Wolfeschlegelsteinhausenbergerdorff Wolfeschlegelsteinhausenbergerdorff the 80th",
];
const NOTES: [&str; 6] = ["Final", "two\nlines", "\"a\", b; c\td", "=SUM(A1)", "très 好 🎲", "back\\slash \u{1}!"];
/// Each is awkward for some format. No two are the same kind.
const KINDS: [&str; 7] = ["Catan", "9-ball", "=1+1", "501", "n/a", "Go, \"19×19\"", "将棋"];
const REASONS: [&str; 3] = ["", "computer player", "exchanged, \"twice\""];

/// The same cases on every run, and no files left behind. `PROPTEST_CASES` overrides how many.
#[cfg(test)]
pub fn config(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").ok().and_then(|cases| cases.parse().ok()).unwrap_or(cases);
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2005), failure_persistence: None, ..ProptestConfig::default() }
}

/// Leagues of every rule set.
#[cfg(test)]
pub fn leagues() -> impl Strategy<Value = League> {
    any::<u64>().no_shrink().prop_map(league)
}

/// A league of any rule set, with random settings and up to 60 entries.
pub fn league(seed: u64) -> League {
    let mut rng = Rng::new(seed);
    let rules = rules(&mut rng);
    let entries = rng.below(61);
    league_under(rules, entries, &mut rng)
}

pub fn league_under(rules: Rules, entries: usize, rng: &mut Rng) -> League {
    let mut league = League::new(format!("test-{}", rng.below(1000)), rng.pick(&NAMES).to_owned(), rules);
    for name in names(rng.below(6), rng) {
        let player = opening(name, &league.rules, rng);
        league.add_player(player, rng.day()).unwrap();
    }
    let mut latest = first_day();
    for _ in 0..entries {
        latest = latest.plus_days(rng.pick(&[0, 0, 1, 7, 30]));
        let date = if rng.one_in(6) { rng.day() } else { latest };
        league.record(draft(&league.rules, date, rng)).unwrap();
    }
    let records = league.standings(Day::LAST).records;
    for (player, _) in league.players.iter_mut().zip(records).filter(|(_, record)| record.joined.is_some()) {
        player.retired = rng.one_in(10).then(|| if rng.one_in(2) { Day::FIRST } else { rng.day() });
    }
    league.last_post = rng.one_in(3).then(|| Cutoff { day: rng.day(), entries: rng.below(entries + 1) });
    if rng.one_in(2) {
        league.look = look(rng);
    }
    league
}

pub fn rules(rng: &mut Rng) -> Rules {
    let forgive_every = rng.pick(&[50, 20, 3]);
    match rng.below(6) {
        5 => Rules::Glicko(Glicko {
            start: rng.pick(&[1500.0, 1500.0, -0.25]),
            deviation: rng.pick(&[250.0, 250.0, 30.0, 350.5]),
            drift: rng.pick(&[70.0, 0.0, 1000.0]),
        }),
        4 => Rules::Ghost(Ghost { by: if rng.one_in(3) { RatedBy::DrawSize } else { RatedBy::SumOfSquares } }),
        0 => Rules::Jdpr(Jdpr {
            edition: rng.pick(&[Edition::Published, Edition::Of2003]),
            yars: rng.pick(&[Yars::Original, Yars::ZeroSum]),
        }),
        1 if rng.one_in(2) => Rules::Ladder(Ladder::default()),
        1 => {
            let points: Vec<f64> = (0..Chart::CELLS).map(|_| rng.below(200) as f64 - 60.0).collect();
            Rules::Ladder(Ladder { chart: Chart::new(&points).unwrap() })
        }
        2 => Rules::Zone(Room {
            start: rng.pick(&[1600.0, 1600.0, 110.0, 2099.5]),
            k: rng.pick(&[None, None, Some(20.0), Some(12.345_678)]),
            whole_numbers: !rng.one_in(3),
            forgive_every,
        }),
        _ => Rules::Backgammon(Backgammon {
            start: rng.pick(&[1500.0, 1800.0, -0.25]),
            ramp: rng.one_in(2),
            forgive_every,
        }),
    }
}

/// A game, bonus or penalty that these rules accept.
pub fn draft(rules: &Rules, date: Day, rng: &mut Rng) -> Draft {
    let mut draft = match rules {
        _ if rng.one_in(12) => adjustment(rules, date, rng),
        Rules::Jdpr(_) | Rules::Ghost(_) => diplomacy(date, rng),
        Rules::Ladder(_) => {
            let verdict = rng.pick(&Verdict::ALL);
            let terms = MatchTerms { decisive: verdict.is_decisive(), ..MatchTerms::PLAIN };
            contest(date, terms, &verdict.places(), true, rng)
        }
        Rules::Zone(_) | Rules::Glicko(_) => {
            let sides = rng.pick(&[2, 2, 2, 3, 6]);
            let places: Vec<u8> = (0..sides).map(|_| 1 + rng.below(sides) as u8).collect();
            with_irregular_games(contest(date, MatchTerms::PLAIN, &places, true, rng), rng)
        }
        Rules::Backgammon(_) => {
            let terms = MatchTerms { length: rng.pick(&[1, 3, 5, 7, 25, 999]), ..MatchTerms::PLAIN };
            let places = rng.pick(&[[1, 2], [2, 1]]);
            with_irregular_games(contest(date, terms, &places, false, rng), rng)
        }
    };
    if draft.entry.is_game() && rng.one_in(6) {
        seat_guests(&mut draft, rng);
    }
    if draft.entry.is_game() && rng.one_in(10) {
        draft.entry.unrated = Some(rng.pick(&REASONS).to_owned());
    }
    if draft.entry.is_game() && rng.one_in(3) {
        draft.entry.game_kind = GameKind::parse(rng.pick(&KINDS)).unwrap();
    }
    if rng.one_in(6) {
        draft.entry.note = rng.pick(&NOTES).to_owned();
    }
    if rng.one_in(15) {
        draft.entry.id = EntryId::Receipt(1 + rng.below(u32::MAX as usize) as u32);
    }
    draft
}

/// Gives one or more seats to guests, numbered in the order of their seats.
fn seat_guests(draft: &mut Draft, rng: &mut Rng) {
    let sure = rng.below(draft.names.len());
    for seat in draft.entry.seats.clone() {
        let is_seated_once = draft.entry.seats.iter().filter(|other| other.player == seat.player).count() == 1;
        if is_seated_once && (seat.player.0 == sure || rng.one_in(4)) {
            let rating = rng.pick(&[None, Some(250.0), Some(1500.0)]);
            let guest = Guest { number: 0, rating, games: rng.pick(&[None, None, Some(0), Some(12)]) };
            draft.names[seat.player] = guest.numbered_apart_from(&draft.names).into();
        }
    }
}

fn opening(name: Name, rules: &Rules, rng: &mut Rng) -> Player {
    let rating = match rules {
        Rules::Ladder(_) => rng.pick(&[0.0, 99.0, 100.0, 249.0, 499.0, 1_000_000.0]),
        Rules::Zone(_) => rng.pick(&[100.0, 1600.5, 2099.0, 2400.0, 1_000_000.0]),
        Rules::Ghost(_) => rng.pick(&[0.01, 100.0, 123.456_789, 1_000_000.0]),
        _ => rng.pick(&[-1_000_000.0, 0.0, 1_234.567_891, 1925.0, 1_000_000.0]),
    };
    Player {
        rating: (!rng.one_in(4)).then_some(rating),
        games: rng.pick(&[0, 6, 49, 10_000_000]),
        experience: if rules.system_info().games.lengths { rng.pick(&[0, 395, 5000]) } else { 0 },
        last_played: rng.one_in(3).then(|| rng.day()),
        joined: rng.one_in(3).then(|| rng.day()),
        ..Player::new(name)
    }
}

fn adjustment(rules: &Rules, date: Day, rng: &mut Rng) -> Draft {
    let fraction = if matches!(rules, Rules::Ladder(_)) { 0.0 } else { rng.pick(&[0.0, 0.5, 0.000_001]) };
    let mut draft = Draft::new(date, EntryKind::Adjustment(rng.pick(&[25.0, -10.0, -2000.0]) + fraction));
    draft.seat(names(1, rng).remove(0), 0, 1);
    draft
}

fn contest(date: Day, terms: MatchTerms, places: &[u8], teams: bool, rng: &mut Rng) -> Draft {
    let mut draft = Draft::new(date, EntryKind::Match(terms));
    let mut free = names(3 * places.len(), rng);
    for (side, &place) in places.iter().enumerate() {
        for _ in 0..if teams { rng.pick(&[1, 1, 1, 2, 3]) } else { 1 } {
            draft.seat(free.remove(0), side as u8, place);
        }
    }
    draft
}

/// Sometimes one or two players leave, or the game is won on time.
fn with_irregular_games(mut draft: Draft, rng: &mut Rng) -> Draft {
    let seats = &mut draft.entry.seats;
    if rng.one_in(4) {
        for _ in 0..rng.pick(&[1, 1, 2]) {
            let leaver = rng.below(seats.len());
            seats[leaver].left = true;
        }
    } else if let EntryKind::Match(terms) = &mut draft.entry.kind {
        terms.on_time = rng.one_in(6) && seats.iter().any(|seat| seat.place != seats[0].place);
    }
    draft
}

fn diplomacy(date: Day, rng: &mut Rng) -> Draft {
    let (variant, factor, count) = rng.pick(&[
        ("Standard", None, 7),
        ("Standard", None, 7),
        ("Standard", Some(0.8), 7),
        ("Modern", None, 10),
        ("Sail Ho", None, 4),
        ("Duel, \"à deux\"", Some(0.123_456), 2),
    ]);
    let power = |side: usize| if count == 7 { STANDARD_POWERS[side].to_owned() } else { format!("Power {}", side + 1) };
    let press = rng.pick(&Press::ALL);
    let powers = (0..count).map(power).collect();
    let board = Board { variant: variant.to_owned(), factor, press, powers };
    let mut draft = Draft::new(date, EntryKind::Diplomacy(Arc::new(board)));
    let mut free = names(NAMES.len(), rng);
    let sure_winner = rng.below(count);
    for side in 0..count {
        let place = if side == sure_winner || rng.one_in(4) { 1 } else { 2 };
        let shared: [&[f64]; 4] = [&[0.33, 0.66], &[0.0, 1.0], &[0.5, 0.55], &[0.98]];
        for (turn, &played) in if rng.one_in(4) { rng.pick(&shared) } else { &[1.0] }.iter().enumerate() {
            // Now and then, the first power's starter takes over another power.
            let name = if turn > 0 && side > 0 && rng.one_in(8) { draft.names[0].clone() } else { free.remove(0) };
            let seat = draft.seat(name, side as u8, place);
            seat.played = played;
            seat.points = rng.one_in(25).then(|| rng.pick(&[0.0, -5.0, 45.86]));
        }
    }
    if rng.one_in(2) {
        let survive: Vec<bool> = draft.entry.firsts().into_iter().map(|won| won || rng.one_in(4)).collect();
        draft.entry.holdings = holdings(&survive, if count == 4 { 16 } else { 34 }, rng);
        let won = centres::decide(&draft.entry.holdings, Some(&draft.entry.firsts()), Variant::named(variant));
        draft.entry.seats.iter_mut().for_each(|seat| seat.place = if won[usize::from(seat.side)] { 1 } else { 2 });
    }
    draft
}

/// Up to `total` centres among the powers that survive.
pub fn holdings(survive: &[bool], total: usize, rng: &mut Rng) -> Vec<Holding> {
    let start = |&survives: &bool| match survives {
        true => Holding::of(1),
        false => Holding { centres: 0, out_in: rng.pick(&[None, Some(1904), Some(1906)]) },
    };
    let mut holdings: Vec<Holding> = survive.iter().map(start).collect();
    let survivors: Vec<usize> = (0..survive.len()).filter(|&power| survive[power]).collect();
    for _ in survivors.len()..total - rng.below(3) {
        let reach = 1 + rng.below(survivors.len());
        holdings[rng.pick(&survivors[..reach])].centres += 1;
    }
    holdings
}

pub fn look(rng: &mut Rng) -> Look {
    Look {
        colour: rng.pick(&Colour::ALL), emoji: rng.pick(&["", "🎲", "♟\u{fe0f}", "🏳\u{fe0f}\u{200d}🌈"]).to_owned()
    }
}

pub fn season(rng: &mut Rng) -> Season {
    let from = rng.day();
    let counts = [None, None, Some(1), Some(3)];
    Season {
        name: rng.pick(&NAMES).to_owned(),
        from,
        to: from.plus_days(rng.pick(&[0, 90, 2000])),
        by: rng.pick(&RankBy::ALL),
        best: rng.pick(&counts),
        scoring: rng.pick(&Scoring::ALL),
        points: rng.pick(&[[1.0, 0.5, 0.0], [3.0, 1.0, 0.0], [4.0, 2.0, 1.0]]),
        least_games: rng.pick(&counts),
        line: rng.pick(&counts),
    }
}

/// Different names, the early ones likelier, so that some players build up a history.
fn names(count: usize, rng: &mut Rng) -> Vec<Name> {
    let mut free = NAMES.to_vec();
    let mut next = || {
        let reach = if rng.one_in(2) { free.len().min(3) } else { free.len() };
        Name::new(free.remove(rng.below(reach))).unwrap()
    };
    (0..count).map(|_| next()).collect()
}

fn first_day() -> Day {
    Day::new(2023, 11, 30).unwrap()
}

pub struct Rng(u64);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(hash::mix(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(1);
        (hash::mix(self.0) % limit as u64) as usize
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// A day around those of the generated games.
    pub fn day(&mut self) -> Day {
        first_day().plus_days(self.below(500) as i32 - 50)
    }
}
