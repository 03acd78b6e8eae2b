//! Taking back deletions with the help of an older backup. A merge cannot, since there a deletion stays deleted.

use std::collections::{HashMap, HashSet};

use crate::league::season::Season;
use crate::league::{League, LocatedError, Player};
use crate::model::game::Entry;
use crate::model::id::EntryId;
use crate::model::name;
use crate::model::player::PlayerIndex;
use crate::sync::wording::EntryDescriber;

/// Something that a backup has and the league has lost, by its position in the backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    Entry(usize),
    Player(PlayerIndex),
    Season(usize),
    Tournament(usize),
}

impl Missing {
    pub fn describe(self, backup: &League) -> String {
        match self {
            Self::Entry(index) => {
                let entry = &backup.log[index];
                format!("{}, {}", entry.date.long_format(), backup.describe(entry))
            }
            Self::Player(index) => format!("The player {}", name::isolated(backup.name_of(index))),
            Self::Season(index) => format!("The season {}", name::isolated(&backup.seasons[index].name)),
            Self::Tournament(index) => format!("The tournament {}", name::isolated(&backup.tournaments[index].name)),
        }
    }
}

impl League {
    /// The backup's players, seasons, tournaments and entries that have been deleted here.
    pub fn missing_from(&self, backup: &Self) -> Vec<Missing> {
        let reader = EntryDescriber::of(self);
        // Someone who is only a name comes back with their games, and a merged player is found under their old name.
        let is_removed = |player: &Player| {
            self.removed.contains_key(&player.id) && !player.is_only_a_name() && reader.find(player).is_none()
        };
        let players = PlayerIndex::enumerate(&backup.players).filter(|(_, player)| is_removed(player));
        let seasons = backup.seasons.iter().enumerate().filter(|(_, season)| self.lacks_season(season, backup));
        let mut missing: Vec<Missing> = players.map(|(index, _)| Missing::Player(index)).collect();
        missing.extend(seasons.map(|(index, _)| Missing::Season(index)));
        let deleted = self.deleted_tournaments();
        let tournaments =
            (0..backup.tournaments.len()).filter(|&index| deleted.contains(&backup.tournaments[index].id));
        missing.extend(tournaments.map(Missing::Tournament));
        missing.extend(self.deleted_entries(backup, &reader).into_iter().map(Missing::Entry));
        missing
    }

    /// A newer season over the same days is the same one, renamed.
    fn lacks_season(&self, season: &Season, backup: &Self) -> bool {
        let is_renamed =
            |own: &Season| own.from == season.from && own.to == season.to && backup.season_called(&own.name).is_none();
        self.season_called(&season.name).is_none() && !self.seasons.iter().any(is_renamed)
    }

    /// A game that has been entered again since, or that a merge counted once, is not missing.
    fn deleted_entries(&self, backup: &Self, reader: &EntryDescriber) -> Vec<usize> {
        let mut deleted: Vec<usize> =
            (0..backup.log.len()).filter(|&index| self.deleted.contains_key(&backup.log[index].id)).collect();
        if deleted.is_empty() {
            return deleted;
        }
        let in_backup: HashSet<EntryId> = backup.log.iter().map(|entry| entry.id).collect();
        let mut entered_since = HashMap::new();
        for entry in self.log.iter().filter(|entry| !in_backup.contains(&entry.id)) {
            *entered_since.entry(reader.draft(self, entry).fingerprint()).or_insert(0) += 1;
        }
        deleted.retain(|&index| {
            let game = reader.draft(backup, &backup.log[index]).fingerprint();
            let twins = entered_since.entry(game).or_insert(0);
            *twins -= 1;
            *twins < 0
        });
        deleted
    }

    /// This league with some of what it is [missing](Self::missing_from), each entry under its own id and in its old
    /// place. An entry brings any of its players who are gone.
    pub fn with_restored(&self, backup: &Self, chosen: &[Missing]) -> Result<Self, LocatedError> {
        let reader = EntryDescriber::of(self);
        let mut league = self.clone();
        let mut indices: HashMap<_, _> =
            self.players.iter().map(|player| player.id).zip(PlayerIndex::all(self.players.len())).collect();
        let mut admit = |league: &mut Self, index: PlayerIndex| {
            let player = &backup.players[index];
            *indices.entry(reader.find(player).unwrap_or(player).id).or_insert_with(|| {
                // An opening rating means nothing on another system's scale.
                let rating = player.rating.filter(|_| backup.rules.key() == self.rules.key());
                league.omitted.former_names.extend(backup.omitted.former_names.get(&player.id));
                league.players.push(Player { rating, ..player.clone() });
                PlayerIndex(league.players.len() - 1)
            })
        };
        for &missing in chosen {
            match missing {
                Missing::Player(index) => _ = admit(&mut league, index),
                Missing::Season(index) => league
                    .put_season(None, backup.seasons[index].clone())
                    .map_err(|refusal| LocatedError::new(&missing.describe(backup), refusal))?,
                Missing::Tournament(index) => {
                    let tournament = &backup.tournaments[index];
                    let entered = tournament.entrants.iter().flat_map(|entrant| &entrant.players);
                    for player in entered.filter_map(|&id| backup.index_of(backup.canonical(id))) {
                        admit(&mut league, player);
                    }
                    league
                        .put_tournament(tournament.clone())
                        .map_err(|refusal| LocatedError::new(&missing.describe(backup), refusal))?;
                }
                Missing::Entry(index) => {
                    let mut entry = backup.log[index].clone();
                    entry.seats.iter_mut().for_each(|seat| seat.player = admit(&mut league, seat.player));
                    league.omitted.notes.extend(backup.omitted.notes.get(&entry.id));
                    league.log.push(entry);
                }
            }
        }
        let place = |entry: &Entry| (entry.turn, entry.id);
        league.log.sort_by_key(place);
        if let Some(post) = &mut league.last_post
            && let Some(last_posted) = self.log[..post.entries.min(self.log.len())].last()
        {
            post.entries = league.log.partition_point(|entry| place(entry) <= place(last_posted));
        }
        league.check().map(|()| league)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::error::ValidationError;
    use crate::testing::club::{club, day, rules, win};
    use crate::testing::edits::device;

    /// Ann beats Bo, Bo beats Cy, and Cy beats Ann. Di has an opening rating and no game.
    fn backup() -> League {
        let mut league = club(rules("zone"), &[("Di", 1700.0)]);
        let spring = Season { name: "Spring".to_owned(), ..Season::between(day("2024-03-01"), day("2024-06-30")) };
        league.put_season(None, spring).unwrap();
        league.after([win("Ann", "Bo"), win("Bo", "Cy"), win("Cy", "Ann")])
    }

    fn without_second_game(backup: &League) -> League {
        backup.edited(&mut device(1), |league| league.delete(backup.log[1].id))
    }

    #[test]
    fn a_deleted_game_player_and_season_come_back_as_they_were() {
        let backup = backup();
        let league = without_second_game(&backup).edited(&mut device(2), |league| {
            league.remove_player(league.id_of("Di"))?;
            league.delete_season("Spring")?;
            league.record(win("Ed", "Ann"))
        });
        let missing = league.missing_from(&backup);
        assert_eq!(missing, [Missing::Player(PlayerIndex(0)), Missing::Season(0), Missing::Entry(1)]);
        let mut restored = league.with_restored(&backup, &missing).unwrap();
        restored.stamp_changes(&league, &mut device(3));
        assert_eq!(restored.words(), ["Ann beat Bo", "Bo beat Cy", "Cy beat Ann", "Ed beat Ann"]);
        assert_eq!(restored.final_rating("Di"), 1700.0);
        assert_eq!(restored.seasons, backup.seasons);
        assert_eq!(restored.missing_from(&backup), []);
    }

    #[test]
    fn a_restored_game_keeps_its_id_through_an_ordinary_edit() {
        let backup = backup();
        let restored = without_second_game(&backup).edited(&mut device(2), |league| {
            *league = league.with_restored(&backup, &[Missing::Entry(1)]).unwrap();
            Ok(())
        });
        assert_eq!(restored.log[1].id, backup.log[1].id);
    }

    #[test]
    fn a_restored_game_outlives_its_deletion_in_another_copy() {
        let backup = backup();
        let league = without_second_game(&backup);
        let mut restored = league.with_restored(&backup, &[Missing::Entry(1)]).unwrap();
        restored.stamp_changes(&league, &mut device(2));
        assert_eq!(league.merge(&restored).unwrap().league.words(), backup.words());
    }

    #[test]
    fn what_is_renamed_merged_or_entered_again_is_not_missing() {
        let backup = backup();
        let league = without_second_game(&backup).edited(&mut device(2), |league| {
            league.record(win("Bo", "Cy"))?;
            league.merge_named("Di", "Ann")?;
            league.put_season(Some("Spring"), Season { name: "Easter".to_owned(), ..backup.seasons[0].clone() })
        });
        assert_eq!(league.missing_from(&backup), []);
    }

    #[test]
    fn a_game_comes_back_under_its_players_present_names() {
        let backup = backup();
        let league = without_second_game(&backup).edited(&mut device(2), |league| league.rename("Bo", "Bob"));
        let restored = league.with_restored(&backup, &[Missing::Entry(1)]).unwrap();
        assert_eq!(restored.words(), ["Ann beat Bob", "Bob beat Cy", "Cy beat Ann"]);
    }

    #[test]
    fn a_game_between_two_who_are_now_one_is_refused() {
        let backup = backup();
        let league = without_second_game(&backup).edited(&mut device(2), |league| league.merge_named("Bo", "Cy"));
        let refused = league.with_restored(&backup, &[Missing::Entry(1)]).unwrap_err();
        assert!(matches!(refused.refusal, ValidationError::OnBothSides { .. }));
    }
}
