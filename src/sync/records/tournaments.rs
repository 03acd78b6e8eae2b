//! A tournament's records. Each entrant and each round has its own, so that two phones can edit different ones.

use super::fields::entry_revision;
use super::{Fields, Value};
use crate::league::League;
use crate::league::tournament::{Entrant, Terms, Tournament};
use crate::model::id::TournamentId;
use crate::model::record_key::{Field, RecordKey, Subject};

impl League {
    /// The records of every tournament, the deleted ones included.
    pub(super) fn tournament_records(&self) -> impl Iterator<Item = (Subject, Fields)> {
        let ids = self.tournaments.iter().map(|tournament| tournament.id).chain(self.deleted_tournaments());
        ids.map(|id| (Subject::Tournament(id), self.tournament_fields(id)))
    }

    fn tournament_fields(&self, id: TournamentId) -> Fields {
        let subject = Subject::Tournament(id);
        let mut fields = Fields::default();
        let listed = self.revisions.range(RecordKey(subject, Field::Main)..).take_while(|(key, _)| key.0 == subject);
        listed.for_each(|(&RecordKey(_, field), revision)| fields.set(field, revision.clone(), None));
        let tournament = self.tournament(id);
        let main = entry_revision(fields.revision(Field::Main), tournament.is_some());
        fields.set(Field::Main, main, tournament.map(|it| Value::Terms(it.terms.clone().into())));
        let Some(tournament) = tournament else { return fields };
        fields.set_value(Field::Name, Some(Value::Text(tournament.name.clone())));
        fields.set_value(Field::Tables, tournament.tables.map(Value::Number));
        fields.set_value(Field::Ended, tournament.is_ended.then_some(Value::Yes));
        for entrant in &tournament.entrants {
            fields.set_value(Field::Entrant(entrant.item()), Some(Value::Entrant(entrant.clone())));
        }
        for round in &tournament.rounds {
            fields.set_value(Field::Round(round.number), Some(Value::Round(round.clone())));
        }
        fields
    }
}

impl Fields {
    /// The tournament whose records these are, unless it is deleted.
    pub fn tournament(&self, id: TournamentId) -> Option<Tournament> {
        let Value::Terms(terms) = self.value(Field::Main)? else { return None };
        let mut tournament = Tournament {
            id,
            name: self.text(Field::Name),
            terms: Terms::clone(terms),
            tables: self.number(Field::Tables),
            is_ended: self.value(Field::Ended).is_some(),
            entrants: Vec::new(),
            rounds: Vec::new(),
        };
        for (_, value) in self.values() {
            match value {
                Value::Entrant(entrant) => tournament.entrants.push(entrant.clone()),
                Value::Round(round) => tournament.rounds.push(round.clone()),
                _ => {}
            }
        }
        tournament.entrants.sort_by_key(Entrant::order);
        Some(tournament)
    }
}
