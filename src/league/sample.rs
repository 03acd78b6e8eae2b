//! A made-up league for each rule set, with games up to today so that it looks alive.

use std::sync::Arc;

use super::{Draft, League, Player};
use crate::date::Day;
use crate::fault::Fault;
use crate::game::{Board, Kind, Press, Terms};
use crate::hash;
use crate::listed::Listed;
use crate::name::Name;
use crate::systems::Rules;
use crate::systems::jdpr::STANDARD_POWERS;
use crate::systems::ladder::Verdict;

const ID_PREFIX: &str = "sample-";
/// Strongest first.
const NAMES: [&str; 10] = ["Ingrid", "Tomás", "Mei", "Oskar", "Zoë", "Farid", "Bea", "Lennart", "Priya", "Hugo"];
const LADDER_SCORES: [f64; 10] = [455.0, 370.0, 215.0, 190.0, 120.0, 60.0, 25.0, 0.0, 0.0, 140.0];
const GAMES: i32 = 48;
const DAYS_APART: i32 = 4;

pub fn id(rules: &Rules) -> String {
    format!("{ID_PREFIX}{}", rules.key())
}

pub fn is_sample(league: &League) -> bool {
    league.id.starts_with(ID_PREFIX)
}

fn kind_of_club(rules: &Rules) -> &'static str {
    match rules {
        Rules::Jdpr(_) => "Diplomacy club",
        Rules::Ladder(_) => "ladder",
        Rules::Zone(_) => "rated room",
        Rules::Backgammon(_) => "backgammon club",
    }
}

struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 += 1;
        (hash::mix(self.0) % limit as u64) as usize
    }
}

pub fn league(rules: Rules, today: Day) -> Result<League, Fault> {
    let mut league = League::new(id(&rules), format!("Sample {}", kind_of_club(&rules)), rules);
    let first_day = today.plus_days(-GAMES * DAYS_APART);
    if matches!(league.rules, Rules::Ladder(_)) {
        for (name, score) in NAMES.into_iter().zip(LADDER_SCORES) {
            league.add_player(Player { rating: Some(score), ..Player::new(Name::new(name)?) }, first_day)?;
        }
    }
    let mut dice = Dice(0);
    for number in 0..GAMES {
        // The last player stops early, to show someone who is inactive.
        let mut free: Vec<usize> = (0..NAMES.len() - 1).listed();
        let mut players: Vec<usize> = (0..7).map(|_| free.remove(dice.below(free.len()))).listed();
        if number < 2 {
            players[1] = NAMES.len() - 1;
        }
        let date = first_day.plus_days(number * DAYS_APART + dice.below(3) as i32);
        league.record(game(&league.rules, date, &players, &mut dice)?)?;
    }
    Ok(league)
}

fn game(rules: &Rules, date: Day, players: &[usize], dice: &mut Dice) -> Result<Draft, Fault> {
    let form: Vec<usize> = players.iter().map(|player| player + dice.below(12)).listed();
    let duel = if form[0] <= form[1] { [1, 2] } else { [2, 1] };
    let (kind, places) = match rules {
        Rules::Jdpr(_) => {
            let (press, powers) = (Press::ALL[dice.below(3)], STANDARD_POWERS.map(String::from).to_vec());
            let last_winner = crate::order::sorted(form.len(), &|a, b| form[a].cmp(&form[b]))[dice.below(4)];
            let places = form.iter().map(|&own| if own <= form[last_winner] { 1 } else { 2 }).listed();
            (Kind::Diplomacy(Arc::new(Board { variant: "Standard".to_owned(), factor: None, press, powers })), places)
        }
        Rules::Ladder(_) => {
            let verdict = Verdict::ALL[((form[0] + 10).saturating_sub(form[1]) / 4).min(4)];
            (Kind::Match(Terms { decisive: verdict.is_decisive(), ..Terms::PLAIN }), verdict.places().to_vec())
        }
        Rules::Zone(_) => (Kind::Match(Terms::PLAIN), if form[0] == form[1] { vec![1, 1] } else { duel.to_vec() }),
        Rules::Backgammon(_) => {
            (Kind::Match(Terms { length: 3 + 2 * dice.below(4) as u16, ..Terms::PLAIN }), duel.to_vec())
        }
    };
    let mut draft = Draft::new(date, kind);
    for (side, &place) in places.iter().enumerate() {
        draft.seat(Name::new(NAMES[players[side]])?, side as u8, place);
    }
    match (rules, dice.below(10)) {
        (Rules::Zone(_) | Rules::Backgammon(_), 0) => draft.entry.seats[0].left = true,
        (Rules::Zone(_) | Rules::Ladder(_), 1) => {
            for side in 0..2 {
                draft.seat(Name::new(NAMES[players[side + 2]])?, side as u8, places[side]);
            }
        }
        _ => {}
    }
    Ok(draft)
}
