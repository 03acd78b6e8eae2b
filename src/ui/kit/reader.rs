//! Reads a form's text as values, and puts what is wrong beside each field.

use super::form::TRIED;
use super::{Form, Values};
use crate::model::day::Day;
use crate::model::name::Name;
use crate::model::range::Range;
use crate::model::refusal::Refusal;
use crate::ui::components::{Problem, read_number};

/// Each method gives a usable stand-in for a faulty field, so that every field is looked at in one pass.
pub struct FormReader {
    pub form: Form,
    faults: Values,
    tried: bool,
    sound: bool,
}

impl FormReader {
    pub(super) fn new(form: Form) -> Self {
        let tried = form.faults().get(TRIED).is_some();
        Self { form, faults: Values::default(), tried, sound: true }
    }

    pub fn is_sound(&self) -> bool {
        self.sound
    }

    /// Shows the faults found, and gives back `value` if there were none.
    pub fn finish<T>(self, value: T) -> Option<T> {
        self.show().then_some(value)
    }

    fn show(mut self) -> bool {
        if self.tried {
            self.faults.set(TRIED, "");
        }
        self.form.set_faults(self.faults);
        self.sound
    }

    /// Wrong whatever is typed next.
    pub fn refuse(&mut self, key: &str, message: &str) {
        self.sound = false;
        if self.faults.get(key).is_none() {
            self.faults.set(key, message);
        }
    }

    /// Wrong so far. A half-typed field is not an error, and an untouched one says nothing until a submit.
    pub fn await_more(&mut self, key: &str, message: &str) {
        if self.tried {
            self.refuse(key, message);
        } else if self.form.has_changed(&[key]) {
            self.refuse(key, &format!("~{message}"));
        }
        self.sound = false;
    }

    pub fn number(&mut self, key: &str, range: Range) -> f64 {
        match read_number(&self.form.get(key), range) {
            Ok(value) => return value,
            Err(Problem::Unfinished(message)) => self.await_more(key, &message),
            Err(Problem::Wrong(message)) => self.refuse(key, &message),
        }
        range.min.max(0.0)
    }

    pub fn optional_number(&mut self, key: &str, range: Range) -> Option<f64> {
        self.is_filled(key).then(|| self.number(key, range))
    }

    pub fn day(&mut self, key: &str) -> Day {
        Day::from_iso(self.form.get(key).trim()).unwrap_or_else(|| {
            self.await_more(key, "Enter a whole date, with a year of four digits.");
            Day::FIRST
        })
    }

    pub fn optional_day(&mut self, key: &str) -> Option<Day> {
        self.is_filled(key).then(|| self.day(key))
    }

    /// The position of the chosen option. A damaged link can hold one that does not exist.
    pub fn choice(&mut self, key: &str, options: &[&str]) -> usize {
        let chosen = self.form.get(key);
        options.iter().position(|option| *option == chosen).unwrap_or_else(|| {
            if chosen.is_empty() {
                self.await_more(key, "Choose one.");
            } else {
                self.refuse(key, &format!("“{chosen}” is not one of the choices. Choose one."));
            }
            0
        })
    }

    /// One name, or a team.
    pub fn names(&mut self, key: &str) -> Vec<Name> {
        Name::team(&self.form.get(key)).unwrap_or_else(|fault| {
            match fault {
                Refusal::NameMissing => self.await_more(key, "Enter a name."),
                _ => self.refuse(key, &fault.to_string()),
            }
            Vec::new()
        })
    }

    pub fn name(&mut self, key: &str) -> Option<Name> {
        let mut names = self.names(key);
        if names.len() > 1 {
            self.refuse(key, "Enter one name. A + or & between spaces makes a team.");
        }
        names.pop()
    }

    fn is_filled(&self, key: &str) -> bool {
        !self.form.get(key).trim().is_empty()
    }
}
