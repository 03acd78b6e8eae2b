//! Changing a league's system or settings, and what becomes of the ratings that its players carried over.

use std::collections::BTreeMap;

use super::{FormerRules, League, LocatedError, Player, validation};
use crate::model::error::ValidationError;
use crate::model::game::{Entry, Seat};
use crate::model::number;
use crate::systems::Rules;
use crate::systems::settings::Value;

/// What becomes of the ratings that players carried over, when the system changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RatingCarryOver {
    /// Restores the ratings that players had carried over when the league last used the new system.
    Restored,
    /// Converts each rating so that the player is expected to take the same share of a board. This rule is ours.
    Converted,
    /// Adds the same amount, [`League::shift_to`], to every rating.
    Shifted,
    Kept,
    Dropped,
}

impl League {
    /// The rules that this league would use for `system`:
    /// its current ones, those it last used, or else `system` unchanged.
    pub fn rules_like(&self, system: &Rules) -> Rules {
        if system.key() == self.rules.key() {
            return self.rules.clone();
        }
        self.former(system).map_or(system, |former| &former.rules).clone()
    }

    /// Describes `rules` in one line: the system, and any settings that differ. They are compared with the league's own
    /// settings if it uses that system, and otherwise with the system's defaults.
    pub fn describe_rules(&self, rules: &Rules) -> String {
        let is_own_system = rules.key() == self.rules.key();
        let usual = Rules::from_key(rules.key()).filter(|_| !is_own_system).unwrap_or_else(|| self.rules.clone());
        let differing = rules.settings().zip(usual.settings()).filter(|((_, value), (_, other))| value != other);
        let summary_text = differing.map(|((setting, value), (_, other))| match (&value, &other) {
            (Value::Numbers(cells), Value::Numbers(others)) => {
                let count = cells.iter().zip(others).filter(|(cell, other)| cell != other).count();
                format!("{}: different in {}", setting.label, number::counted(count, "cell"))
            }
            _ => setting.describe(&value),
        });
        let is_default = Rules::all().contains(rules);
        let title =
            format!("{}{}", rules.system_info().title, if is_default { ", with its default settings" } else { "" });
        [title].into_iter().chain(summary_text).collect::<Vec<_>>().join(". ")
    }

    /// Checks that `rules` can rate every entry in the log. The error names the first entry that they cannot.
    pub fn fits(&self, rules: &Rules) -> Result<(), LocatedError> {
        let at = |entry: &Entry| format!("{}, {}", entry.date.long_format(), self.describe(entry));
        self.log.iter().try_for_each(|entry| {
            let states_rating =
                |seat: &Seat| self.players[seat.player].name.guest().is_some_and(|guest| guest.rating.is_some());
            let checked = match rules.key() != self.rules.key() && entry.seats.iter().any(states_rating) {
                true => Err(ValidationError::GuestOnAnotherScale(self.system_info().title)),
                false => Ok(()),
            };
            validation::entry(rules, entry, &|player| self.name_of(player))
                .and(checked)
                .map_err(|refusal| LocatedError::new(&at(entry), refusal))
        })
    }

    pub fn can_rate(&self, entry: &Entry) -> bool {
        validation::entry(&self.rules, entry, &|player| self.name_of(player)).is_ok()
    }

    /// The choices to offer for carried-over ratings, the likeliest first. Empty if there is nothing to decide.
    pub fn ways_to_carry(&self, rules: &Rules) -> Vec<RatingCarryOver> {
        let was_carried = self.former(rules).is_some_and(|former| !former.ratings.is_empty());
        let is_carried = self.players.iter().any(|player| player.rating.is_some());
        let offered = [
            (RatingCarryOver::Restored, was_carried),
            (RatingCarryOver::Converted, is_carried && self.converted(self.system().start(), rules).is_some()),
            (RatingCarryOver::Shifted, is_carried && self.shift_to(rules) != 0.0),
            (RatingCarryOver::Kept, is_carried),
            (RatingCarryOver::Dropped, is_carried || was_carried),
        ];
        let is_new = rules.key() != self.rules.key();
        offered.into_iter().filter(|&(_, applies)| applies && is_new).map(|(way, _)| way).collect()
    }

    /// Changes the system or its settings. No game changes, and the previous rules are remembered.
    pub fn adopt_rules(&mut self, rules: Rules, carried: RatingCarryOver) -> Result<(), LocatedError> {
        rules.check().map_err(|refusal| LocatedError::new("The settings", refusal))?;
        let mut ratings = BTreeMap::new();
        if rules.key() != self.rules.key() {
            self.fits(&rules)?;
            ratings.extend(self.players.iter().filter_map(|player| Some((player.id, player.rating?))));
            self.carry_ratings(&rules, carried);
        }
        self.move_to(rules, ratings);
        Ok(())
    }

    /// The amount to add to carried-over ratings when changing to `rules`. It is the difference between the two
    /// starting ratings, raised if it would leave anyone below the new system's lowest rating.
    pub fn shift_to(&self, rules: &Rules) -> f64 {
        let lowest = self.players.iter().filter_map(|player| player.rating).fold(f64::INFINITY, f64::min);
        let least_shift = libm::ceil(rules.system().ratings().min - lowest);
        (rules.system().start() - self.system().start()).max(least_shift)
    }

    fn former(&self, rules: &Rules) -> Option<&FormerRules> {
        self.former_rules.iter().rfind(|former| former.rules.key() == rules.key())
    }

    /// The equivalent rating under `rules`. `None` unless both systems relate ratings to an expected share of a board.
    fn converted(&self, rating: f64, rules: &Rules) -> Option<f64> {
        rules.system().rating_of_strength(self.system().strength(rating)?)
    }

    /// Updates each player's opening rating for `rules`.
    /// A rating that they do not allow becomes the nearest allowed one.
    fn carry_ratings(&mut self, rules: &Rules, carried: RatingCarryOver) {
        let allowed = rules.system().ratings();
        let shift = self.shift_to(rules);
        let former = self.former(rules);
        let nearest = |rating: f64| {
            if allowed.whole { number::round(rating) } else { number::kept(rating) }.clamp(allowed.min, allowed.max)
        };
        let carry = |player: &Player| {
            let shifted = player.rating.map(|rating| rating + shift);
            let converted = player.rating.and_then(|rating| self.converted(rating, rules)).or(shifted);
            match carried {
                RatingCarryOver::Restored => {
                    former.and_then(|former| former.ratings.get(&player.id)).copied().or(converted)
                }
                RatingCarryOver::Converted => converted,
                RatingCarryOver::Shifted => shifted,
                RatingCarryOver::Kept => player.rating,
                RatingCarryOver::Dropped => None,
            }
        };
        let ratings: Vec<Option<f64>> = self.players.iter().map(carry).collect();
        for (player, rating) in self.players.iter_mut().zip(ratings) {
            player.rating = rating.map(nearest);
        }
    }
}
