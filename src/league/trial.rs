//! The same history under other rules, and how well each set of rules foretold it.

use super::career::History;
use super::{FormerRules, League, RefusalAt, check};
use crate::model::game::Entry;
use crate::model::number;
use crate::systems::Rules;

/// What becomes of the ratings that players carried over, when the system changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carried {
    /// As they were when the league last used this system.
    Restored,
    /// As far from the new starting rating as they were from the old.
    Shifted,
    Kept,
    Dropped,
}

/// Of the games that had one favourite and a loser, how many the favourite won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Foresight {
    pub won: usize,
    pub games: usize,
}

impl League {
    /// A system with the settings that the league has for it, last had, or would start with.
    pub fn rules_like(&self, system: &Rules) -> Rules {
        let mut known = [&self.rules].into_iter().chain(self.former_rules.iter().map(|former| &former.rules));
        known.find(|rules| rules.key() == system.key()).unwrap_or(system).clone()
    }

    /// Refused at the first entry that the system cannot rate.
    pub fn fits(&self, rules: &Rules) -> Result<(), RefusalAt> {
        let at = |entry: &Entry| format!("{}, {}", entry.date.spelled(), self.describe(entry));
        self.log.iter().try_for_each(|entry| {
            check::entry(rules, entry, &|player| self.name_of(player))
                .map_err(|refusal| RefusalAt::new(&at(entry), refusal))
        })
    }

    /// The answers worth offering, the likeliest first. There are none if nothing needs deciding.
    pub fn ways_to_carry(&self, rules: &Rules) -> Vec<Carried> {
        let was_carried = self.former(rules).is_some_and(|former| !former.ratings.is_empty());
        let is_carried = self.players.iter().any(|player| player.rating.is_some());
        let offered = [
            (Carried::Restored, was_carried),
            (Carried::Shifted, is_carried && rules.system().start() != self.system().start()),
            (Carried::Kept, is_carried),
            (Carried::Dropped, is_carried || was_carried),
        ];
        let is_new = rules.key() != self.rules.key();
        offered.into_iter().filter(|&(_, applies)| applies && is_new).map(|(way, _)| way).collect()
    }

    /// Changes the system or its settings. No game changes, and the system that is left is remembered.
    pub fn adopt_rules(&mut self, rules: Rules, carried: Carried) -> Result<(), RefusalAt> {
        rules.check().map_err(|refusal| RefusalAt::new("The settings", refusal))?;
        if rules.key() != self.rules.key() {
            self.fits(&rules)?;
            let ratings = self.players.iter().filter_map(|player| Some((player.id, player.rating?))).collect();
            self.carry_ratings(&rules, carried);
            self.former_rules.retain(|former| former.rules.key() != rules.key());
            let left = FormerRules { rules: self.rules.clone(), ratings };
            if !left.ratings.is_empty() || !Rules::all().contains(&left.rules) {
                self.former_rules.push(left);
            }
        }
        self.rules = rules;
        Ok(())
    }

    /// Each game is judged from the ratings before it. A team or a shared power is as strong as its average.
    pub fn foresight(&self) -> Foresight {
        let (history, mut foresight) = (History::of(self), Foresight::default());
        for (index, game) in self.log.iter().enumerate().filter(|(_, game)| game.is_rated_game()) {
            let won = toppers(game);
            let mut ratings = (0..).map(|seat| history.step(index, seat).before);
            let strength = |seats: usize| ratings.by_ref().take(seats).sum::<f64>() / seats as f64;
            let strengths: Vec<f64> = game.sides().map(<[_]>::len).map(strength).collect();
            let most = strengths.iter().copied().fold(f64::NEG_INFINITY, f64::max);
            let mut favourites = won.iter().zip(strengths).filter(|&(_, strength)| strength == most);
            if let (Some((&has_won, _)), None, true) = (favourites.next(), favourites.next(), won.contains(&false)) {
                foresight.games += 1;
                foresight.won += usize::from(has_won);
            }
        }
        foresight
    }

    fn former(&self, rules: &Rules) -> Option<&FormerRules> {
        self.former_rules.iter().find(|former| former.rules.key() == rules.key())
    }

    /// A rating that the new system does not allow becomes the nearest that it does.
    fn carry_ratings(&mut self, rules: &Rules, carried: Carried) {
        let (allowed, shift) = (rules.system().ratings(), rules.system().start() - self.system().start());
        let former = self.former(rules).map(|former| former.ratings.clone()).unwrap_or_default();
        let nearest = |rating: f64| {
            if allowed.whole { number::round(rating) } else { number::kept(rating) }.clamp(allowed.min, allowed.max)
        };
        for player in &mut self.players {
            let shifted = player.rating.map(|rating| rating + shift);
            player.rating = match carried {
                Carried::Restored => former.get(&player.id).copied().or(shifted),
                Carried::Shifted => shifted,
                Carried::Kept => player.rating,
                Carried::Dropped => None,
            }
            .map(nearest);
        }
    }
}

/// For each side, whether it came first. Most powers share a Diplomacy draw, so there the centres decide.
fn toppers(game: &Entry) -> Vec<bool> {
    let centres = |side: usize| game.holdings.get(side).map(|holding| holding.centres);
    let finishes: Vec<_> = game.firsts().into_iter().enumerate().map(|(side, won)| (won, centres(side))).collect();
    finishes.iter().map(|finish| Some(finish) == finishes.iter().max()).collect()
}
