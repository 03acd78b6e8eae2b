//! A system's settings as a JSON object, which is how backups and exported sheets hold them.

use serde_json::{Map, Value as Json};

use super::Rules;
use super::settings::Value;
use crate::model::error::ValidationError;

/// Writes the settings, including defaults, so that changing a default later alters no stored league's ratings.
pub fn write_rules(rules: &Rules) -> Map<String, Json> {
    let json = |value: Value| match value {
        Value::Unset => None,
        Value::Number(number) => Some(number.into()),
        Value::Flag(flag) => Some(flag.into()),
        Value::Choice(choice) => Some(choice.into()),
        Value::Numbers(numbers) => Some(numbers.into()),
    };
    rules.settings().filter_map(|(setting, value)| Some((setting.key.to_owned(), json(value)?))).collect()
}

pub fn read_rules(system: &str, settings: &Map<String, Json>) -> Result<Rules, ValidationError> {
    let mut rules = Rules::parse(system)?;
    for (key, saved) in settings.iter().filter(|(_, saved)| !saved.is_null()) {
        let number = |saved: &Json| saved.as_f64().unwrap_or(f64::NAN);
        let value = match saved {
            Json::Bool(flag) => Value::Flag(*flag),
            Json::String(choice) => Value::Choice(choice.clone()),
            Json::Array(numbers) => Value::Numbers(numbers.iter().map(number).collect()),
            other => Value::Number(number(other)),
        };
        rules.set(key, value)?;
    }
    Ok(rules)
}
