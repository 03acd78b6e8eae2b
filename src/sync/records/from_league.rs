//! Reading the records out of a league.

use super::fields::{entry_revision, inheriting_fields};
use super::{EntryContent, Fields, Opening, Records, Scope, Value};
use crate::league::look::Colour;
use crate::league::{League, PartialLeague, Player, omitted_name};
use crate::model::game::Entry;
use crate::model::id::Revision;
use crate::model::name;
use crate::model::record_key::{Field, RecordKey, Subject, item};

impl Records {
    /// All of a league's records, as they were entered.
    pub fn of(league: &League) -> Self {
        Self::shown(league, &Scope::All).with_hidden(league)
    }

    /// The records as the league shows them.
    pub fn shown(league: &League, scope: &Scope) -> Self {
        let players = league.players.iter().filter(|player| scope.has_player(player));
        let entries = || league.log.iter().filter(|entry| scope.has_entry(entry));
        let mut records = league.records_of(players, entries().zip(league.rematch_numbers(entries())));
        records.0.extend([(Subject::Settings, league.settings_fields()), (Subject::Rules, league.rules_fields())]);
        // A bare player with no game would not be shown again. A revision marks this one as listed on purpose.
        for subject in league.players_listed_alone().map(Subject::Player) {
            if let Some(fields) = records.0.get_mut(&subject).filter(|fields| fields.is_bare_player()) {
                *fields = fields.under_revision(subject, &Revision::default().corrected(Revision::AUTOMATIC));
            }
        }
        records
    }

    /// These records, with the league's hidden ones in place of what it shows for them.
    pub fn with_hidden(mut self, league: &League) -> Self {
        self.0.extend(league.hidden.iter().flat_map(|hidden| Self::of_partial(hidden).0));
        self
    }

    pub fn of_partial(partial: &PartialLeague) -> Self {
        let league = &partial.league;
        let entries = league.log.iter().zip(partial.rematches.iter().copied());
        let mut records = league.records_of(league.players.iter().skip(partial.borrowed), entries);
        records.0.extend(partial.has_settings.then(|| (Subject::Settings, league.settings_fields())));
        records.0.extend(partial.has_rules.then(|| (Subject::Rules, league.rules_fields())));
        records
    }
}

impl League {
    /// The records of these players, of these entries with their rematch numbers, of the tournaments, and of all that is deleted.
    fn records_of<'a>(
        &self,
        players: impl Iterator<Item = &'a Player>,
        entries: impl Iterator<Item = (&'a Entry, u32)>,
    ) -> Records {
        let deleted = self.deleted.iter().map(|(&id, revision)| {
            let subject = Subject::Entry(id);
            (subject, self.fields(subject, &entry_revision(revision, false), [(Field::Main, None)]))
        });
        let players = players.map(|player| (Subject::Player(player.id), self.player_fields(player)));
        let entries = entries.map(|(entry, rematch)| (Subject::Entry(entry.id), self.entry_fields(entry, rematch)));
        let mut records = Records(deleted.chain(players).chain(entries).chain(self.tournament_records()).collect());
        for (id, revision) in &self.removed {
            let removal = self.aliases.get(id).map_or(Value::Yes, |&canonical| Value::AliasOf(canonical));
            records.0.entry(Subject::Player(*id)).or_default().set(Field::Removal, revision.clone(), Some(removal));
        }
        records
    }

    fn settings_fields(&self) -> Fields {
        let values = [
            (Field::Main, None),
            (Field::Name, text(&self.name)),
            (Field::IdleDays, self.ranking.idle_days.map(Value::Number)),
            (Field::LeastGames, self.ranking.least_games.map(Value::Number)),
            (Field::Address, text(&self.address)),
            (Field::ShareNotes, self.share_notes.then_some(Value::Yes)),
            (Field::Colour, text(self.look.colour.key()).filter(|_| self.look.colour != Colour::default())),
            (Field::Emoji, text(&self.look.emoji)),
        ];
        let seasons = self.seasons.iter().map(|season| {
            (Field::Season(item(&name::key_of(&season.name))), Some(Value::Season(season.clone().into())))
        });
        let values = values.into_iter().chain(self.emptied(Subject::Settings, Field::Season)).chain(seasons);
        self.fields(Subject::Settings, &self.settings_revision, values)
    }

    fn rules_fields(&self) -> Fields {
        let former = (!self.former_rules.is_empty()).then(|| Value::FormerRules(self.former_rules.clone()));
        let settings = self
            .rules
            .settings()
            .map(|(setting, value)| (Field::Setting(item(setting.key)), Some(Value::Setting(value))));
        let values = [(Field::Main, text(self.rules.key())), (Field::FormerRules, former)].into_iter().chain(settings);
        self.fields(Subject::Rules, &self.settings_revision, values)
    }

    fn player_fields(&self, player: &Player) -> Fields {
        let subject = Subject::Player(player.id);
        let is_omitted = player.name == omitted_name(player.id);
        let values = [
            (Field::Main, Opening::of(player).map(Value::Opening)),
            (Field::Name, Some(if is_omitted { Value::Omitted } else { Value::Name(player.name.clone().into()) })),
            (Field::Retired, player.retired.map(Value::Day)),
            (Field::Removal, None),
            (Field::Complete, (!self.omitted.former_names.contains(&player.id)).then_some(Value::Yes)),
        ];
        let former = player
            .former_names
            .iter()
            .map(|name| (Field::FormerName(item(name.key())), Some(Value::Name(name.clone().into()))));
        self.fields(
            subject,
            &player.revision,
            values.into_iter().chain(self.emptied(subject, Field::FormerName)).chain(former),
        )
    }

    fn entry_fields(&self, entry: &Entry, rematch: u32) -> Fields {
        let duplicate = self.duplicates.get(&entry.id).map(|&other| Value::DuplicateOf(other));
        let values = [
            (Field::Main, Some(Value::Entry(EntryContent::of(self, entry).into()))),
            (Field::Turn, Some(Value::Number(entry.turn))),
            (Field::Note, text(&entry.note).or(self.omitted.notes.contains(&entry.id).then_some(Value::Omitted))),
            (Field::Repeat, duplicate.or((rematch > 1).then_some(Value::Number(rematch)))),
        ];
        self.fields(Subject::Entry(entry.id), &entry_revision(&entry.revision, true), values)
    }

    /// The records of one kind that have a revision, all without a value. Those that still have one are added after.
    fn emptied(&self, subject: Subject, kind: fn(u32) -> Field) -> impl Iterator<Item = (Field, Option<Value>)> {
        let keys = RecordKey(subject, kind(0))..=RecordKey(subject, kind(u32::MAX));
        self.revisions.range(keys).map(|(&RecordKey(_, field), _)| (field, None))
    }

    /// These values, each with its revision. `main` is the revision that is kept with the entry, player or settings.
    fn fields(
        &self,
        subject: Subject,
        main: &Revision,
        values: impl IntoIterator<Item = (Field, Option<Value>)>,
    ) -> Fields {
        let mut fields = Fields::default();
        for (field, value) in values {
            let key = RecordKey(subject, field);
            let revision = self.revisions.get(&key).or_else(|| self.inherited_revision(key, main));
            fields.set(field, revision.cloned().unwrap_or_default(), value);
        }
        fields
    }

    /// The revision of a record that [`League::revisions`] does not list. `None` stands for the original revision.
    pub(super) fn inherited_revision<'a>(
        &'a self,
        RecordKey(subject, field): RecordKey,
        main: &'a Revision,
    ) -> Option<&'a Revision> {
        match (subject, field) {
            (Subject::Tournament(_), _) => None,
            (Subject::Settings, Field::Name) => Some(&self.name_revision),
            (Subject::Settings, _) | (Subject::Rules, Field::Main) => Some(&self.settings_revision),
            // Version 2 raised the generation of a player who was brought back.
            (_, Field::Removal) => (main.generation > 0).then_some(main),
            _ => (field == Field::Main || inheriting_fields(subject).contains(&field)).then_some(main),
        }
    }
}

fn text(text: &str) -> Option<Value> {
    (!text.is_empty()).then(|| Value::Text(text.to_owned()))
}
