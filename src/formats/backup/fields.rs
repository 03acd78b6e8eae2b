//! The kinds of value that a backup holds beyond JSON's own, each of which can say what is wrong with it.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::str::FromStr;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::model::error::ValidationError;
use crate::model::range::Range;

/// JSON has one kind of number, so `5.0` is as good as `5`.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub struct WholeNumber(pub u32);

impl TryFrom<f64> for WholeNumber {
    type Error = ValidationError;

    fn try_from(number: f64) -> Result<Self, ValidationError> {
        Range::whole(0.0, u32::MAX.into()).check("A count or a position", number).map(|()| Self(number as u32))
    }
}

/// A day or an id, as a string.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err = ValidationError>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(Error::custom)
    }
}

pub fn kind<'de, 'a, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Cow<'a, str>>, D::Error> {
    optional_text("The kind of game", deserializer)
}

pub fn colour<'de, 'a, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Cow<'a, str>>, D::Error> {
    optional_text("The colour", deserializer)
}

pub fn emoji<'de, 'a, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Cow<'a, str>>, D::Error> {
    optional_text("The emoji", deserializer)
}

/// Reads a string or `null`. Unlike serde's own error for any other value, this one names the field.
fn optional_text<'de, 'a, D: Deserializer<'de>>(
    what: &'static str,
    deserializer: D,
) -> Result<Option<Cow<'a, str>>, D::Error> {
    Option::deserialize(deserializer).map_err(|_| Error::custom(format_args!("{what} must be a string")))
}

pub trait ListItem {
    /// As in "Entry 3".
    const NOUN: &'static str;
    /// How many there can be, and why one more is refused.
    const MOST: (usize, ValidationError);
}

/// A list that names the item at fault, and is refused as soon as it passes its limit.
#[derive(Serialize)]
pub struct BoundedList<T>(pub Vec<T>);

impl<'de, T: ListItem + Deserialize<'de>> Deserialize<'de> for BoundedList<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(ListVisitor(PhantomData))
    }
}

struct ListVisitor<T>(PhantomData<T>);

impl<'de, T: ListItem + Deserialize<'de>> Visitor<'de> for ListVisitor<T> {
    type Value = BoundedList<T>;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<BoundedList<T>, A::Error> {
        let mut items = Vec::new();
        let (most, too_many) = T::MOST;
        loop {
            match source.next_element() {
                Ok(None) => return Ok(BoundedList(items)),
                Ok(Some(_)) if items.len() == most => return Err(Error::custom(too_many)),
                Ok(Some(item)) => items.push(item),
                Err(error) => return Err(Error::custom(format_args!("{} {}: {error}", T::NOUN, items.len() + 1))),
            }
        }
    }
}
