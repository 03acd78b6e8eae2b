//! The list of rating systems.

use super::about::SystemInfo;
use super::settings::{self, Setting, Value};
use super::system::{Explain, System};
use super::{ghost, glicko, jdpr, ladder, zone};
use crate::model::error::ValidationError;

/// A system with its settings.
#[derive(Clone, Debug, PartialEq)]
pub enum Rules {
    Jdpr(jdpr::Jdpr),
    Ladder(ladder::Ladder),
    Glicko(glicko::Glicko),
    Zone(zone::Room),
    Backgammon(zone::Backgammon),
    Ghost(ghost::Ghost),
}

impl Rules {
    /// Every system, with its default settings.
    pub fn all() -> [Self; 6] {
        [
            Self::Jdpr(jdpr::Jdpr::default()),
            Self::Ladder(ladder::Ladder::default()),
            Self::Glicko(glicko::Glicko::default()),
            Self::Zone(zone::Room::default()),
            Self::Backgammon(zone::Backgammon::default()),
            Self::Ghost(ghost::Ghost::default()),
        ]
    }

    pub fn system_info(&self) -> &'static SystemInfo {
        match self {
            Self::Jdpr(_) => &jdpr::Jdpr::INFO,
            Self::Ladder(_) => &ladder::Ladder::INFO,
            Self::Glicko(_) => &glicko::Glicko::INFO,
            Self::Zone(_) => &zone::Room::INFO,
            Self::Backgammon(_) => &zone::Backgammon::INFO,
            Self::Ghost(_) => &ghost::Ghost::INFO,
        }
    }

    pub fn system(&self) -> &dyn System {
        match self {
            Self::Jdpr(system) => system,
            Self::Ladder(system) => system,
            Self::Glicko(system) => system,
            Self::Zone(system) => system,
            Self::Backgammon(system) => system,
            Self::Ghost(system) => system,
        }
    }

    pub fn explainer(&self) -> &dyn Explain {
        match self {
            Self::Jdpr(system) => system,
            Self::Ladder(system) => system,
            Self::Glicko(system) => system,
            Self::Zone(system) => system,
            Self::Backgammon(system) => system,
            Self::Ghost(system) => system,
        }
    }

    fn system_mut(&mut self) -> &mut dyn System {
        match self {
            Self::Jdpr(system) => system,
            Self::Ladder(system) => system,
            Self::Glicko(system) => system,
            Self::Zone(system) => system,
            Self::Backgammon(system) => system,
            Self::Ghost(system) => system,
        }
    }

    pub fn key(&self) -> &'static str {
        self.system_info().key
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::all().into_iter().find(|rules| rules.key() == key)
    }

    /// Like [`Self::from_key`], but returns an error that says what is wrong.
    pub fn parse(key: &str) -> Result<Self, ValidationError> {
        let keys = || settings::one_of(Self::all().iter().map(Self::key).collect());
        Self::from_key(key).ok_or_else(|| ValidationError::must_be("The system", &keys()))
    }

    /// Each setting with its value.
    pub fn settings(&self) -> impl ExactSizeIterator<Item = (&'static Setting, Value)> + use<> {
        // `System::settings` needs `&mut self`, so the values are read from a copy.
        let mut copy = self.clone();
        let values: Vec<_> =
            copy.system_mut().settings().iter().map(|(setting, field)| (*setting, field.get())).collect();
        values.into_iter()
    }

    /// The setting with this key, in whichever system has it.
    pub fn any_setting(key: &str) -> Option<&'static Setting> {
        Self::all().iter().flat_map(Self::settings).map(|(setting, _)| setting).find(|setting| setting.key == key)
    }

    /// Sets one setting by its key. Another system's setting is ignored, and a key that no system has is refused.
    pub fn set(&mut self, key: &str, value: Value) -> Result<(), ValidationError> {
        match self.system_mut().settings().into_iter().find(|(setting, _)| setting.key == key) {
            Some((setting, field)) => field.set(setting.accept(value)?),
            None if Self::any_setting(key).is_some() => {}
            None => return Err(ValidationError::UnknownKey(key.to_owned())),
        }
        Ok(())
    }

    pub fn check(&self) -> Result<(), ValidationError> {
        self.settings().try_for_each(|(setting, value)| setting.accept(value).map(drop))
    }
}

impl Rules {
    /// Returns these rules with the user's edits applied: the settings and chart cells in which `typed` differs from
    /// `shown`. If `self` and `typed` are different systems, it returns `typed`.
    pub fn with_edits(&self, shown: &Self, typed: &Self) -> Self {
        use crate::model::edits::edited;
        if self.key() != typed.key() {
            return typed.clone();
        }
        let mut rules = self.clone();
        let edits = shown.settings().zip(typed.settings());
        for ((_, field), ((_, shown), (_, typed))) in rules.system_mut().settings().into_iter().zip(edits) {
            let newest = field.get();
            let value = match (&shown, &typed, &newest) {
                (Value::Numbers(shown), Value::Numbers(typed), Value::Numbers(newest)) => Value::Numbers(
                    (0..newest.len()).map(|cell| edited(&shown[cell], &typed[cell], &newest[cell])).collect(),
                ),
                _ => edited(&shown, &typed, &newest),
            };
            field.set(value);
        }
        rules
    }
}
