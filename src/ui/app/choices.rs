//! Preferences that are kept after the tab closes, such as the format of posts. Each form's preferences are stored as
//! one JSON object that maps field keys to their text.

use std::collections::BTreeMap;

use super::Query;
use crate::browser::records;
use crate::browser::storage::NotSaved;

pub fn load(key: &str) -> Option<Query> {
    let stored: Option<BTreeMap<String, String>> = records::load(key);
    // Version 2 stored them as a query string.
    stored.map(Query::from_iter).or_else(|| records::read(key).map(|text| Query::parse(&text)))
}

pub fn save(key: &str, choices: &Query) -> Result<(), NotSaved> {
    if choices.is_empty() {
        return records::write(key, None);
    }
    records::save(key, &choices.iter().collect::<BTreeMap<_, _>>())
}

#[cfg(test)]
#[wasm_bindgen_test::wasm_bindgen_test]
fn released_choices_open_and_are_stored_again_as_json() {
    let key = "ladderbook.choices.post.club.Discord";
    records::write(key, Some(include_str!("../../../tests/fixtures/choices/query-string.txt"))).unwrap();
    let choices = load(key).unwrap();
    save(key, &choices).unwrap();
    assert_eq!(records::read(key).unwrap(), r#"{"games":"","link":"standings","top":"20"}"#);
    assert_eq!(load(key).unwrap().get("top"), Some("20"));
    records::write(key, None).unwrap();
}
