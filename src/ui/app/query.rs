//! The query string: the part of an address after its `?`. Half-filled forms are stored in the same format.

use std::fmt;

use super::FieldKey;
use crate::browser::address;

/// Key-value pairs of text, in the order in which the keys were first set.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query(Vec<(String, String)>);

impl Query {
    /// Reads `key=value&key=value`.
    pub fn parse(text: &str) -> Self {
        let mut query = Self::default();
        for (key, value) in text.split('&').filter_map(|pair| pair.split_once('=')) {
            query.insert(&address::decode(key), &address::decode(value));
        }
        query
    }

    /// Splits a URL fragment into its path and its query.
    pub fn split(fragment: &str) -> (&str, Self) {
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        (path, Self::parse(query))
    }

    /// The fragment that opens `path` with these fields, after any that it has already.
    pub fn after(&self, path: &str) -> String {
        let mark = if path.contains('?') { '&' } else { '?' };
        if self.is_empty() { path.to_owned() } else { format!("{path}{mark}{self}") }
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| known == key).map(|(_, value)| value.as_str())
    }

    pub fn set(&mut self, key: &FieldKey, value: &str) {
        self.insert(key, value);
    }

    pub(super) fn insert(&mut self, key: &str, value: &str) {
        match self.0.iter_mut().find(|(known, _)| known == key) {
            Some((_, old)) => value.clone_into(old),
            None => self.0.push((key.to_owned(), value.to_owned())),
        }
    }

    pub fn set_flag(&mut self, key: &FieldKey, on: bool) {
        self.set(key, if on { "yes" } else { "" });
    }

    pub fn remove(&mut self, key: &str) {
        self.0.retain(|(known, _)| known != key);
    }

    pub fn extend(&mut self, others: &Self) {
        others.0.iter().for_each(|(key, value)| self.insert(key, value));
    }

    /// Each key with its text.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl FromIterator<(String, String)> for Query {
    fn from_iter<Pairs: IntoIterator<Item = (String, String)>>(pairs: Pairs) -> Self {
        Self(pairs.into_iter().collect())
    }
}

impl fmt::Display for Query {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pair = |(key, value): &(String, String)| format!("{}={}", address::encode(key), address::encode(value));
        let text = self.0.iter().map(pair).collect::<Vec<_>>().join("&");
        // Forums cut punctuation from the end of a link, so protect it with a meaningless `&z`.
        write!(out, "{text}{}", if text.ends_with(['=', '-', '.']) { "&z" } else { "" })
    }
}
