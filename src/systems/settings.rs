//! A system's settings as data: one description serves the backup, the link, the API and the form.

use crate::model::error::ValidationError;
use crate::model::number;
use crate::model::range::Range;

#[derive(Debug, PartialEq)]
pub struct Setting {
    /// The setting's name in files, links and the API. It can never change.
    pub key: &'static str,
    /// The subject of the setting's error messages, as in "The starting rating must be …".
    pub subject: &'static str,
    pub label: &'static str,
    pub hint: &'static str,
    pub wanted: ValueKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ValueKind {
    Number(Range),
    OptionalNumber(Range),
    Flag,
    /// Each option's key and label.
    Choice(&'static [(&'static str, &'static str)]),
    /// A table of this many numbers, row by row.
    Numbers(usize, Range),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Unset,
    Number(f64),
    Flag(bool),
    Choice(String),
    Numbers(Vec<f64>),
}

impl From<Option<f64>> for Value {
    fn from(number: Option<f64>) -> Self {
        number.map_or(Self::Unset, Self::Number)
    }
}

/// A field of a system's settings struct, read and written as a [`Value`].
pub trait SettingValue {
    fn get(&self) -> Value;

    /// Takes a value that the field's setting has [accepted](Setting::accept).
    fn set(&mut self, value: Value);
}

/// Each of a system's settings, beside the field that holds it.
pub type Bindings<'a> = Vec<(&'static Setting, &'a mut dyn SettingValue)>;

impl SettingValue for Option<f64> {
    fn get(&self) -> Value {
        (*self).into()
    }

    fn set(&mut self, value: Value) {
        *self = if let Value::Number(number) = value { Some(number) } else { None };
    }
}

impl SettingValue for f64 {
    fn get(&self) -> Value {
        Value::Number(*self)
    }

    fn set(&mut self, value: Value) {
        if let Value::Number(number) = value {
            *self = number;
        }
    }
}

impl SettingValue for u32 {
    fn get(&self) -> Value {
        Value::Number((*self).into())
    }

    fn set(&mut self, value: Value) {
        if let Value::Number(number) = value {
            *self = number as u32;
        }
    }
}

impl SettingValue for bool {
    fn get(&self) -> Value {
        Value::Flag(*self)
    }

    fn set(&mut self, value: Value) {
        *self = value == Value::Flag(true);
    }
}

impl Setting {
    /// Validates a value, and returns it as it will be stored: a single number is rounded to six decimals.
    pub fn accept(&self, value: Value) -> Result<Value, ValidationError> {
        let within = |range: Range, number: f64| range.check(self.subject, number::kept(number));
        let wanted = match (self.wanted, &value) {
            (ValueKind::Number(range) | ValueKind::OptionalNumber(range), &Value::Number(number)) => {
                return within(range, number).map(|()| Value::Number(number::kept(number)));
            }
            (ValueKind::Numbers(count, range), Value::Numbers(numbers)) if numbers.len() == count => {
                return numbers.iter().try_for_each(|&number| within(range, number)).map(|()| value);
            }
            (ValueKind::OptionalNumber(_), Value::Unset) | (ValueKind::Flag, Value::Flag(_)) => return Ok(value),
            (ValueKind::Choice(options), Value::Choice(chosen)) if options.iter().any(|(key, _)| key == chosen) => {
                return Ok(value);
            }
            (ValueKind::Number(range) | ValueKind::OptionalNumber(range), _) => range.wanted(),
            (ValueKind::Numbers(count, _), _) => format!("a list of {count} numbers"),
            (ValueKind::Flag, _) => "true or false".to_owned(),
            (ValueKind::Choice(options), _) => one_of(options.iter().map(|(key, _)| *key).collect()),
        };
        Err(ValidationError::must_be(self.subject, &wanted))
    }

    /// Describes a value for display, as in "Starting rating: 1200".
    pub fn describe(&self, value: &Value) -> String {
        let label = self.label;
        match value {
            Value::Unset => format!("{label}: not set"),
            Value::Number(number) => format!("{label}: {}", number::plain(*number)),
            Value::Flag(on) => format!("{label}: {}", if *on { "on" } else { "off" }),
            Value::Choice(choice) => format!("{label}: {choice}"),
            Value::Numbers(cells) => format!("{label}: cells that add up to {}", number::plain(cells.iter().sum())),
        }
    }
}

/// Joins options for a message, as in "jdpr, ladder or zone".
pub fn one_of(mut options: Vec<&str>) -> String {
    let last = options.pop().unwrap_or_default();
    format!("{} or {last}", options.join(", "))
}
