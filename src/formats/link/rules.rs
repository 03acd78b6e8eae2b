//! Encodes a league's system and its settings in a link. Even defaults are written, so that changing a default later
//! does not change what an existing link means.

use super::columns::LinkColumn::Head;
use super::columns::{ColumnReader, ColumnWriter};
use super::error::LinkError::{self, Altered, Newer};
use crate::model::error::ValidationError;
use crate::systems::Rules;
use crate::systems::settings::Value;

// What kind of value a setting has.
const UNSET: u32 = 0;
const NUMBER: u32 = 1;
const FLAG: u32 = 2;
const CHOICE: u32 = 3;
const NUMBERS: u32 = 4;

/// The row length of the Ladder's points chart. Each cell is written as its difference from the same result against the
/// rank below, because that difference seldom varies.
const STRIDE: usize = 5;
const MOST_NUMBERS: usize = 1_000;

pub fn write(out: &mut ColumnWriter, rules: &Rules) {
    out.text(Head, rules.key());
    out.count(Head, rules.settings().len());
    for (setting, value) in rules.settings() {
        out.text(Head, setting.key);
        match value {
            Value::Unset => out.unsigned(Head, UNSET),
            Value::Number(number) => {
                out.unsigned(Head, NUMBER);
                out.decimal(Head, number);
            }
            Value::Flag(flag) => {
                out.unsigned(Head, FLAG);
                out.unsigned(Head, flag.into());
            }
            Value::Choice(choice) => {
                out.unsigned(Head, CHOICE);
                out.text(Head, &choice);
            }
            Value::Numbers(numbers) => {
                out.unsigned(Head, NUMBERS);
                out.count(Head, numbers.len());
                for (index, number) in numbers.iter().enumerate() {
                    out.signed(Head, (number - stride_before(&numbers, index)) as i32);
                }
            }
        }
    }
}

/// Reads the rules. The checksum has already passed, so an unknown key means that a newer version wrote the link.
pub fn read(from: &mut ColumnReader, version: usize) -> Result<Rules, LinkError> {
    let mut rules = Rules::from_key(&from.text(Head)?).ok_or(Newer)?;
    let settings = if version == 1 { of_version_1(from, rules.key())? } else { keyed(from)? };
    for (key, value) in settings {
        let is_choice = matches!(value, Value::Choice(_));
        rules.set(&key, value).map_err(|refusal| match refusal {
            ValidationError::UnknownKey(_) => Newer,
            _ if is_choice => Newer,
            _ => Altered,
        })?;
    }
    Ok(rules)
}

fn keyed(from: &mut ColumnReader) -> Result<Vec<(String, Value)>, LinkError> {
    let mut settings = Vec::new();
    for _ in 0..from.count(Head)? {
        let key = from.text(Head)?;
        let value = match from.unsigned(Head)? {
            UNSET => Value::Unset,
            NUMBER => Value::Number(from.decimal(Head)?),
            FLAG => flag(from)?,
            CHOICE => Value::Choice(from.text(Head)?),
            NUMBERS => from.count(Head).and_then(|count| numbers(from, count))?,
            _ => return Err(Newer),
        };
        settings.push((key, value));
    }
    Ok(settings)
}

/// Reads the settings of a version 1 link, which has the values without their keys, in this order.
fn of_version_1(from: &mut ColumnReader, system: &str) -> Result<Vec<(String, Value)>, LinkError> {
    let keys: &[&str] = match system {
        "jdpr" => &["edition", "yars"],
        "ladder" => &["chart"],
        "zone" => &["start", "k", "wholeNumbers", "forgiveEvery"],
        "backgammon" => &["start", "ramp", "forgiveEvery"],
        _ => return Err(Altered),
    };
    let setting = |&key: &&str| {
        let value = match key {
            "edition" | "yars" => Value::Choice(from.text(Head)?),
            "chart" => numbers(from, 80)?,
            "start" => Value::Number(from.decimal(Head)?),
            "k" => from.optional_decimal(Head)?.into(),
            "forgiveEvery" => Value::Number(from.unsigned(Head)?.into()),
            _ => flag(from)?,
        };
        Ok((key.to_owned(), value))
    };
    keys.iter().map(setting).collect()
}

fn flag(from: &mut ColumnReader) -> Result<Value, LinkError> {
    Ok(Value::Flag(from.unsigned(Head)? != 0))
}

fn numbers(from: &mut ColumnReader, count: usize) -> Result<Value, LinkError> {
    if count > MOST_NUMBERS {
        return Err(Altered);
    }
    let mut numbers = Vec::new();
    for index in 0..count {
        numbers.push(stride_before(&numbers, index) + f64::from(from.signed(Head)?));
    }
    Ok(Value::Numbers(numbers))
}

fn stride_before(numbers: &[f64], index: usize) -> f64 {
    index.checked_sub(STRIDE).map_or(0.0, |earlier| numbers[earlier])
}
