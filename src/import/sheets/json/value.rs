//! A JSON value that is parsed only as far as it is looked into, and knows its place in the file.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::from_str;
use serde_json::value::RawValue;

#[derive(Clone, Copy, Deserialize)]
#[serde(transparent)]
pub struct Json<'a>(#[serde(borrow)] &'a RawValue);

impl<'a> Json<'a> {
    pub fn is_object(self) -> bool {
        self.0.get().starts_with('{')
    }

    pub fn is_list(self) -> bool {
        self.0.get().starts_with('[')
    }

    /// An object's fields. Any other value has none.
    pub fn fields(self) -> Fields<'a> {
        if self.is_object() { from_str(self.0.get()).unwrap_or_default() } else { Fields::default() }
    }

    /// A list's items. Any other value has none.
    pub fn items(self) -> Vec<Self> {
        if self.is_list() { from_str(self.0.get()).unwrap_or_default() } else { Vec::new() }
    }

    /// The text of anything but a list or an object. That of `null` is empty.
    pub fn text(self) -> Option<String> {
        match self.0.get() {
            _ if self.is_object() || self.is_list() => None,
            "null" => Some(String::new()),
            quoted if quoted.starts_with('"') => from_str(quoted).ok(),
            bare => from_str::<serde_json::Value>(bare).ok().map(|value| value.to_string()),
        }
    }
}

/// An object's fields in the order in which they are written, which may be all that tells one side from the other.
#[derive(Default)]
pub struct Fields<'a>(pub Vec<(String, Json<'a>)>);

impl<'a> Fields<'a> {
    pub fn get(&self, key: &str) -> Option<Json<'a>> {
        self.0.iter().find(|(own, _)| own.eq_ignore_ascii_case(key)).map(|&(_, value)| value)
    }

    /// A field's text, which is empty if there is no such field.
    pub fn text(&self, key: &str) -> String {
        self.get(key).and_then(Json::text).unwrap_or_default()
    }

    pub fn items(&self, key: &str) -> Vec<Json<'a>> {
        self.get(key).map(Json::items).unwrap_or_default()
    }

    pub fn is_set(&self, key: &str) -> bool {
        matches!(self.text(key).as_str(), "true" | "1")
    }
}

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some(field) = fields.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}

/// The address at which each line of a file starts.
pub struct Lines(Vec<usize>);

impl Lines {
    pub fn of(text: &str) -> Self {
        Self(text.split('\n').map(|line| line.as_ptr().addr()).collect())
    }

    /// The line on which a value of that file starts.
    pub fn line(&self, value: Json) -> usize {
        self.0.partition_point(|&start| start <= value.0.get().as_ptr().addr())
    }
}
