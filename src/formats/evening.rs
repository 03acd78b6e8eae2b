//! A club night as it is stored: one JSON record.

use serde::{Deserialize, Serialize};

use crate::model::day::Day;
use crate::pairing::Evening;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredEvening {
    /// The day on which it began.
    #[serde(with = "iso_day")]
    pub day: Day,
    pub evening: Evening,
}

impl StoredEvening {
    /// Version 2 stored the day, a space, and the evening's JSON.
    pub fn from_version_2(text: &str) -> Option<Self> {
        let (day, evening) = text.split_once(' ')?;
        Some(Self { day: Day::from_iso(day)?, evening: serde_json::from_str(evening).ok()? })
    }
}

mod iso_day {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::model::day::Day;

    pub fn serialize<S: Serializer>(day: &Day, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(day)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Day, D::Error> {
        Day::parse(&String::deserialize(deserializer)?).map_err(Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use serde_json::json;

    use super::*;
    use crate::formats::backup;
    use crate::pairing::EveningGames;

    /// Ann has played Bo twice and Cy has played Di once. Both pairs sat down for a second game, and Ed sits out again.
    const RELEASED: &str = include_str!("../../tests/fixtures/evenings/day-and-json.txt");
    const ITS_LEAGUE: &str = include_str!("../../tests/fixtures/evenings/league.json");

    #[test]
    fn a_released_evening_opens_whole_and_is_stored_again_as_one_record() {
        let mut stored = StoredEvening::from_version_2(RELEASED).unwrap();
        let tonight = EveningGames::of(Arc::new(backup::read(ITS_LEAGUE).unwrap()), stored.day);
        stored.evening.sync_with_log(&tonight);

        let [ann_first, cy_first, ann_second] = [0, 1, 2].map(|index| tonight.league.log[index].id.to_string());
        let expected = json!({
            "day": "2024-03-08",
            "evening": {
                "format": "Pairs",
                "length": 7,
                "present": ["Ann", "Bo", "Cy", "Di", "Ed"],
                "tables": [
                    { "sides": [["Ann"], ["Bo"]], "number": 1, "game": ann_second, "earlier_games": [ann_first] },
                    { "sides": [["Cy"], ["Di"]], "number": 2, "game": null, "earlier_games": [cy_first] },
                ],
                "cleared": [],
                "resting": ["Ed"],
                "games_at_pairing": 2,
                "byes": ["Ed"],
            },
        });
        assert_eq!(serde_json::to_value(&stored).unwrap(), expected);
        assert_eq!(serde_json::from_value::<StoredEvening>(expected).unwrap(), stored);
    }
}
