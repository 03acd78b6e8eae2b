//! Form fields for a rating system's settings, generated from the system's description of each setting.

use ladderbook::systems::Rules;
use ladderbook::systems::settings::{Setting, Value, ValueKind};
use leptos::prelude::*;

use crate::ui::components::{Checkbox, Choices, Field, Form, Input, InputMode, choices, number_text, read_number};

#[derive(Clone, Copy)]
enum SettingField {
    Number(Field<Option<f64>>),
    Flag(Field<bool>),
    Choice(Field<String>, &'static [(&'static str, &'static str)]),
}

/// A field for each setting, except for tables of numbers, which each system edits on a screen of its own.
#[derive(Clone, Copy)]
pub struct SettingFields(StoredValue<(Rules, Vec<(&'static Setting, SettingField)>)>);

impl SettingFields {
    /// The fields start with the values in `rules`. One form can hold the fields of several systems.
    pub fn new(form: Form, rules: &Rules) -> Self {
        let field = |(setting, value): (&'static Setting, Value)| {
            let key = format!("{}.{}", rules.key(), setting.key);
            let start = match &value {
                Value::Number(number) => number_text(*number),
                Value::Choice(chosen) => chosen.clone(),
                _ => String::new(),
            };
            let field = match setting.wanted {
                ValueKind::Number(range) => {
                    SettingField::Number(form.field(&key, &start, move |text| read_number(text, range).map(Some)))
                }
                ValueKind::OptionalNumber(range) => SettingField::Number(form.optional_number(&key, &start, range)),
                ValueKind::Flag => SettingField::Flag(form.flag(&key, value == Value::Flag(true))),
                ValueKind::Choice(options) => SettingField::Choice(form.text(&key, &start), options),
                ValueKind::Numbers(..) => return None,
            };
            Some((setting, field))
        };
        Self(StoredValue::new((rules.clone(), rules.settings().filter_map(field).collect())))
    }

    pub fn is_empty(self) -> bool {
        self.0.read_value().1.is_empty()
    }

    /// Puts these settings, which must be of the same system, into the fields.
    pub fn show(self, rules: &Rules) {
        for (setting, field) in self.0.get_value().1 {
            match (field, rules.settings().find(|(own, _)| own.key == setting.key).map(|(_, value)| value)) {
                (SettingField::Number(field), Some(Value::Number(number))) => field.set(&number_text(number)),
                (SettingField::Number(field), _) => field.set(""),
                (SettingField::Flag(field), value) => field.turn(value == Some(Value::Flag(true))),
                (SettingField::Choice(field, _), Some(Value::Choice(key))) => field.set(&key),
                (SettingField::Choice(..), _) => {}
            }
        }
    }

    /// `None` while a field is unfinished or wrong.
    pub fn rules(self) -> Option<Rules> {
        let (mut rules, fields) = self.0.get_value();
        for (setting, field) in fields {
            let value = match field {
                SettingField::Number(field) => field.get()?.into(),
                SettingField::Flag(field) => Value::Flag(field.get()?),
                SettingField::Choice(field, _) => Value::Choice(field.get()?),
            };
            rules.set(setting.key, value).ok()?;
        }
        Some(rules)
    }
}

#[component]
pub fn SettingInputs(fields: SettingFields) -> impl IntoView {
    let input = |(&Setting { label, hint, .. }, field)| {
        let hint = (!hint.is_empty()).then(|| hint.to_owned());
        match field {
            SettingField::Number(field) => view! { <Input field label hint typing=InputMode::Decimal /> }.into_any(),
            SettingField::Flag(field) => view! { <Checkbox field label hint /> }.into_any(),
            SettingField::Choice(field, options) => {
                view! { <Choices field label hint options=choices(options.iter().copied()) /> }.into_any()
            }
        }
    };
    fields.0.get_value().1.into_iter().map(input).collect_view()
}
