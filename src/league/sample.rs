//! A made-up league for each rule set, with games up to today so that it looks alive.

use std::sync::Arc;

use super::{Draft, League, Player};
use crate::model::centres::{self, Holding};
use crate::model::day::Day;
use crate::model::error::ValidationError;
use crate::model::game::{Board, EntryKind, MatchTerms, Press};
use crate::model::hash;
use crate::model::name::Name;
use crate::model::result::Verdict;
use crate::model::variant::Variant;
use crate::systems::{GameFeatures, Record, Rules};

const ID_PREFIX: &str = "sample-";
/// Stored samples have this too, so it can never change.
const NAME_PREFIX: &str = "Sample ";
/// The sample players, strongest first.
const NAMES: [&str; 10] = ["Ingrid", "Tomás", "Mei", "Oskar", "Zoë", "Farid", "Bea", "Lennart", "Priya", "Hugo"];
const GAMES: i32 = 48;
const REGULARS_GAMES: u32 = 20;
const DAYS_APART: i32 = 4;

pub fn id(rules: &Rules) -> String {
    format!("{ID_PREFIX}{}", rules.key())
}

fn name(rules: &Rules) -> String {
    format!("{NAME_PREFIX}{}", rules.system_info().club)
}

/// Whether this is a sample league. One that has been given a name of its own counts as a real league.
pub fn is_sample(league: &League) -> bool {
    league.id.starts_with(ID_PREFIX) && league.name.starts_with(NAME_PREFIX)
}

/// Whether this is a sample that nobody has edited, and so needs no backup.
pub fn is_untouched(league: &League) -> bool {
    is_sample(league) && league.log.len() == GAMES as usize && league.seen().is_empty()
}

struct SampleRng(u64);

impl SampleRng {
    fn below(&mut self, limit: usize) -> usize {
        self.0 += 1;
        (hash::mix(self.0) % limit as u64) as usize
    }
}

pub fn league(rules: Rules, today: Day) -> Result<League, ValidationError> {
    let mut league = League::new(id(&rules), name(&rules), rules);
    let first_day = today.plus_days(-GAMES * DAYS_APART);
    for (name, &rating) in NAMES.into_iter().zip(league.system_info().sample_ratings) {
        // Where a newcomer's rating is provisional, these are regulars, so that the table shows both.
        let games = if league.system().is_provisional(&Record::rated(rating)) { REGULARS_GAMES } else { 0 };
        league.add_player(Player { rating: Some(rating), games, ..Player::new(Name::new(name)?) }, first_day)?;
    }
    let mut rng = SampleRng(0);
    for number in 0..GAMES {
        // The last player stops early, to show someone who is inactive.
        let mut free: Vec<usize> = (0..NAMES.len() - 1).collect();
        let mut players: Vec<usize> = (0..7).map(|_| free.remove(rng.below(free.len()))).collect();
        if number < 2 {
            players[1] = NAMES.len() - 1;
        }
        let date = first_day.plus_days(number * DAYS_APART + rng.below(3) as i32);
        league.record(game(&league.rules, date, &players, &mut rng)?)?;
    }
    Ok(league)
}

fn game(rules: &Rules, date: Day, players: &[usize], rng: &mut SampleRng) -> Result<Draft, ValidationError> {
    let form: Vec<usize> = players.iter().map(|player| player + rng.below(12)).collect();
    let duel = if form[0] <= form[1] { [1, 2] } else { [2, 1] };
    let games = rules.system_info().games;
    let mut holdings = Vec::new();
    let (kind, places) = match games {
        GameFeatures { board: true, .. } => {
            holdings = centres_by(&form);
            let winners = centres::winners(&holdings, Some(Variant::STANDARD));
            let places = winners.into_iter().map(|won| if won { 1 } else { 2 }).collect();
            (EntryKind::Diplomacy(Arc::new(Board::standard(Press::ALL[rng.below(3)]))), places)
        }
        GameFeatures { margins: true, .. } => {
            let verdict = Verdict::ALL[((form[0] + 10).saturating_sub(form[1]) / 4).min(4)];
            (
                EntryKind::Match(MatchTerms { decisive: verdict.is_decisive(), ..MatchTerms::PLAIN }),
                verdict.places().to_vec(),
            )
        }
        GameFeatures { lengths: true, .. } => {
            (EntryKind::Match(MatchTerms { length: 3 + 2 * rng.below(4) as u16, ..MatchTerms::PLAIN }), duel.to_vec())
        }
        _ => (
            EntryKind::Match(MatchTerms::PLAIN),
            if games.ties && form[0] == form[1] { vec![1, 1] } else { duel.to_vec() },
        ),
    };
    let mut draft = Draft::new(date, kind);
    draft.entry.holdings = holdings;
    for (side, &place) in places.iter().enumerate() {
        draft.seat(Name::new(NAMES[players[side]])?, side as u8, place);
    }
    match rng.below(10) {
        0 if games.leavers => draft.entry.seats[0].left = true,
        1 if games.teams => {
            for side in 0..2 {
                draft.seat(Name::new(NAMES[players[side + 2]])?, side as u8, places[side]);
            }
        }
        _ => {}
    }
    Ok(draft)
}

/// Shares the board's centres among the players. A lower `form` is better, and those far behind the best get none.
fn centres_by(form: &[usize]) -> Vec<Holding> {
    let best = form.iter().min().map_or(0, |&best| best);
    let weights: Vec<usize> = form.iter().map(|own| (best + 9).saturating_sub(*own)).collect();
    let total = Variant::STANDARD.centres as usize;
    let sum = weights.iter().sum::<usize>();
    weights.iter().map(|weight| Holding::of((total * weight / sum).min(18) as u16)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::club::{TODAY, day, rules, win};
    use crate::testing::edits::device;

    #[test]
    fn a_sample_needs_a_backup_once_it_is_used_and_is_no_sample_once_it_is_renamed() {
        let sample = league(rules("zone"), day(TODAY)).unwrap();
        assert!(is_untouched(&sample));
        let used = sample.edited(&mut device(1), |league| league.record(win("Ann", "Bo")));
        assert!(is_sample(&used) && !is_untouched(&used));
        let renamed = League { name: "Crown Chess".to_owned(), ..sample };
        assert!(!is_sample(&renamed) && !is_untouched(&renamed));
    }
}
