//! A form creates typed fields, and stores their text in the address or in the tab.
//!
//! ```ignore
//! struct Adjustment { points: Field<f64>, note: Field<String> }
//!
//! let form = Form::in_tab("adjustment");
//! let fields = Adjustment { points: form.number("points", "", Range::RATING), note: form.text("note", "") };
//! view! { <Input field=fields.points label="Points" /> }
//! ```

use std::sync::Arc;

use ladderbook::model::day::Day;
use ladderbook::model::range::Range;
use leptos::prelude::*;

use super::field::{Control, Field};
use super::form_state::{FormState, FormStorage};
use super::parse;
use super::parse::FieldError;
use crate::browser::address;
use crate::ui::app::route::{self, Route};
use crate::ui::app::{FieldKey, Query, choices};

/// Creates fields. Each field takes the key that it is stored under, and its starting text. Posted links omit a field
/// that has its starting text, so in a form stored in the address, neither keys nor starting texts may ever change.
#[derive(Clone, Copy)]
pub struct Form {
    pub(super) form_state: FormState,
    preset: StoredValue<Query>,
    controls: StoredValue<Vec<Control>>,
    /// The numbers that their fields show rounded. Each of those fields reads as its exact value.
    exact: RwSignal<Vec<(FieldKey, f64)>>,
}

impl Form {
    fn new(place: FormStorage, preset: Query) -> Self {
        Self {
            form_state: FormState::new(place),
            preset: StoredValue::new(preset),
            controls: StoredValue::new(Vec::new()),
            exact: RwSignal::default(),
        }
    }

    /// A form stored in the address, for a calculator or a filter. A screen can have only one. `preset` overrides the
    /// starting text of some fields.
    pub fn in_address(preset: Query) -> Self {
        let fragment = address::fragment();
        // Several addresses can open one calculator, so always use its canonical path.
        let path = match Route::parse(&fragment) {
            Route::Calculator(rules) => route::calculator(&rules),
            _ => Query::split(&fragment).0.to_owned(),
        };
        Self::new(FormStorage::Address(path), preset)
    }

    /// A form for entering something new. It is stored under `name` until [`Self::clear`] is called or the tab closes.
    pub fn in_tab(name: &str) -> Self {
        Self::in_tab_from(name, Query::default())
    }

    /// Like [`Self::in_tab`], for editing something that exists. The fields start with the texts in `preset`.
    pub fn in_tab_from(name: &str, preset: Query) -> Self {
        Self::new(FormStorage::Tab(name.to_owned()), preset)
    }

    /// A form for preferences, which are kept after the tab closes.
    pub fn in_browser(name: &str) -> Self {
        Self::new(
            FormStorage::Browser {
                key: format!("ladderbook.choices.{name}"),
                load: choices::load,
                save: choices::save,
            },
            Query::default(),
        )
    }

    /// A form that is not stored, and so lasts only as long as its screen.
    pub fn transient() -> Self {
        Self::new(FormStorage::Nowhere, Query::default())
    }

    /// A field of any type. `read` may depend on other fields.
    pub fn field<T>(
        self,
        key: &str,
        start: &str,
        read: impl Fn(&str) -> Result<T, FieldError> + Send + Sync + 'static,
    ) -> Field<T> {
        let preset = self.preset.with_value(|preset| preset.get(key).unwrap_or(start).to_owned());
        let field = Field::new(self.form_state, key, [start, &preset], Arc::new(read));
        self.controls.update_value(|controls| controls.push(*field));
        field
    }

    /// A field that may be left empty.
    pub fn optional<T>(
        self,
        key: &str,
        start: &str,
        read: impl Fn(&str) -> Result<T, FieldError> + Send + Sync + 'static,
    ) -> Field<Option<T>> {
        self.field(key, start, move |text| if text.trim().is_empty() { Ok(None) } else { read(text).map(Some) })
    }

    pub fn text(self, key: &str, start: &str) -> Field<String> {
        self.field(key, start, |text| Ok(text.to_owned()))
    }

    pub fn number(self, key: &str, start: &str, range: Range) -> Field<f64> {
        let own_key = key.to_owned();
        self.field(key, start, move |text| match self.exact.read().iter().find(|(key, _)| **key == own_key) {
            Some(&(_, exact)) if parse::rating_text(exact) == text => Ok(exact),
            _ => parse::read_number(text, range),
        })
    }

    /// Makes each of these fields read as its number for as long as it shows that number, rounded.
    pub fn set_exact(self, numbers: Vec<(FieldKey, f64)>) {
        self.exact.set(numbers);
    }

    /// The field that is stored under `key`.
    pub fn control(self, key: &str) -> Option<Control> {
        self.controls().into_iter().find(|control| *control.key() == *key)
    }

    pub fn optional_number(self, key: &str, start: &str, range: Range) -> Field<Option<f64>> {
        self.optional(key, start, move |text| parse::read_number(text, range))
    }

    /// A field for a number of rows. Its value is clamped to `least..=most`.
    pub fn count(self, key: &str, least: usize, most: usize) -> Field<usize> {
        self.field(key, &least.to_string(), move |text| Ok(text.trim().parse().unwrap_or(least).clamp(least, most)))
    }

    pub fn optional_day(self, key: &str, start: Option<Day>) -> Field<Option<Day>> {
        self.optional(key, &start.map(|day| day.to_string()).unwrap_or_default(), parse::read_day)
    }

    pub fn flag(self, key: &str, start: bool) -> Field<bool> {
        self.field(key, if start { "yes" } else { "" }, |text| Ok(!matches!(text, "" | "no")))
    }

    /// A field for one of several values. Its text is a key, which `from_key` turns into the value.
    pub fn choice<T>(self, key: &str, start: &str, from_key: fn(&str) -> Option<T>) -> Field<T> {
        self.field(key, start, move |text| from_key(text).ok_or_else(|| parse::no_such_choice(text)))
    }

    /// The fields whose text differs from their starting text.
    pub fn changes(self) -> Query {
        self.form_state.changes.get()
    }

    /// The query that reproduces these fields in a form that has no preset.
    pub fn query(self) -> Query {
        let mut query = self.preset.get_value();
        let changes = self.changes();
        for control in self.controls() {
            if !control.is_unusual() || changes.get(&control.key()).is_some() {
                query.remove(&control.key());
            }
        }
        query.extend(&changes);
        query
    }

    pub fn set_all(self, texts: &Query) {
        self.form_state.change(|changes| changes.extend(texts));
    }

    /// Resets every field to its starting text, and hides all errors.
    pub fn clear(self) {
        self.form_state.tried.try_set(false);
        self.form_state.edited.try_set(Vec::new());
        self.controls().into_iter().for_each(Control::forget);
        self.form_state.change(|changes| *changes = Query::default());
    }

    pub(super) fn controls(self) -> Vec<Control> {
        self.controls.try_get_value().unwrap_or_default()
    }
}

/// Repeated groups of fields, such as one for each player of a team. Each group is created when it is first asked for,
/// and lasts as long as the form.
pub struct FieldGroups<R: 'static> {
    made: StoredValue<Vec<R>>,
    make: StoredValue<Arc<dyn Fn(usize) -> R + Send + Sync>>,
}

impl<R: Copy + Send + Sync> FieldGroups<R> {
    /// `make` is given the row's position, from 0.
    pub fn new(make: impl Fn(usize) -> R + Send + Sync + 'static) -> Self {
        let owner = Owner::current().unwrap_or_default().child();
        let make = move |index| owner.with(|| untrack(|| make(index)));
        Self { made: StoredValue::new(Vec::new()), make: StoredValue::new(Arc::new(make)) }
    }

    pub fn at(self, index: usize) -> R {
        for missing in self.made.with_value(Vec::len)..=index {
            let row = self.make.get_value()(missing);
            self.made.update_value(|made| made.push(row));
        }
        self.made.with_value(|made| made[index])
    }

    /// Every row that has been asked for so far, in view or not.
    pub fn made(self) -> Vec<R> {
        self.made.get_value()
    }

    pub fn first(self, count: usize) -> impl Iterator<Item = R> {
        (0..count).map(move |index| self.at(index))
    }
}

impl<R> Clone for FieldGroups<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R> Copy for FieldGroups<R> {}
