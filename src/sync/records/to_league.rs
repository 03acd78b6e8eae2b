//! Writing records into a league.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use super::fields::inheriting_fields;
use super::{Fields, Opening, Records, Scope, Value};
use crate::league::look::Colour;
use crate::league::tournament::Tournament;
use crate::league::{League, PartialLeague, Player, omitted_name};
use crate::model::game::Entry;
use crate::model::id::PlayerId;
use crate::model::name::Name;
use crate::model::player::PlayerIndex;
use crate::model::record_key::{Field, RecordKey, Subject, item};
use crate::systems::Rules;

impl Records {
    /// The wanted records, exactly as they are. `whole` supplies the league's id, and the names of borrowed players.
    pub fn to_partial(&self, whole: &League, is_wanted: &dyn Fn(Subject, &Fields) -> bool) -> PartialLeague {
        let wanted: Vec<_> = self.0.iter().filter(|&(&subject, fields)| is_wanted(subject, fields)).collect();
        let has = |subject| wanted.iter().any(|&(&known, _)| known == subject);
        let usual_rules = Rules::from_key(whole.rules.key()).unwrap_or_else(|| whole.rules.clone());
        let mut league = League::new(whole.id.clone(), whole.name.clone(), usual_rules);
        let mut entries = Vec::new();
        for &(&subject, fields) in &wanted {
            match subject {
                Subject::Settings => league.put_setting_fields(fields),
                Subject::Rules => league.put_rules_fields(fields),
                Subject::Player(id) => league.put_player_fields(id, fields),
                Subject::Tournament(id) => league.tournaments.extend(fields.tournament(id)),
                Subject::Entry(id) => match fields.content() {
                    Some(content) => entries.push((fields.number(Field::Turn), id, fields, content)),
                    None => _ = league.deleted.insert(id, fields.revision(Field::Main).clone()),
                },
            }
        }
        entries.sort_unstable_by_key(|&(turn, id, ..)| (turn, id));
        league.tournaments.sort_by_key(Tournament::order);

        let borrowed =
            self.borrow_players(&mut league, whole, entries.iter().flat_map(|(.., content)| &content.players));
        let indices: HashMap<_, _> =
            PlayerIndex::enumerate(&league.players).map(|(index, player)| (player.id, index)).collect();
        let mut rematches = Vec::with_capacity(entries.len());
        for (turn, id, fields, content) in entries {
            let mut entry =
                Entry { id, turn: turn.unwrap_or(0), note: fields.text(Field::Note), ..content.entry.clone() };
            entry.seats.iter_mut().for_each(|seat| seat.player = indices[&content.players[seat.player]]);
            league.log.push(entry);
            rematches.push(fields.number(Field::Repeat).unwrap_or(1));
            if let Some(&Value::DuplicateOf(other)) = fields.value(Field::Repeat) {
                league.duplicates.insert(id, other);
            }
        }
        league.put_revisions(self, is_wanted);
        PartialLeague {
            league,
            has_settings: has(Subject::Settings),
            has_rules: has(Subject::Rules),
            borrowed,
            rematches,
        }
    }

    /// Lists first any seated players whom the league lacks, and says how many there are.
    fn borrow_players<'a>(
        &self,
        league: &mut League,
        whole: &League,
        seated: impl Iterator<Item = &'a PlayerId>,
    ) -> usize {
        let mut lacking: BTreeSet<PlayerId> = seated.copied().collect();
        league.players.iter().for_each(|player| _ = lacking.remove(&player.id));
        let shown: HashMap<_, _> = whole.players.iter().map(|player| (player.id, &player.name)).collect();
        let name = |id| shown.get(&id).map_or_else(|| self.name_of(id), |&name| name.clone());
        league.players.splice(..0, lacking.iter().map(|&id| Player { id, ..Player::new(name(id)) }));
        lacking.len()
    }
}

impl League {
    /// Makes these the league's records within the scope. It takes their revisions, and keeps in [`League::hidden`]
    /// whichever it does not show as they are.
    pub(in crate::sync) fn keep_records(&mut self, records: &Records, scope: &Scope) {
        self.revisions.retain(|RecordKey(subject, _), _| !records.0.contains_key(subject));
        self.omitted.notes.retain(|&id| !records.has_entry(id));
        self.omitted.former_names.retain(|&id| !records.has_player(id));
        self.put_revisions(records, &|_, _| true);
        let shown = Records::shown(self, scope);
        let hidden = records.to_partial(self, &|subject, fields| shown.0.get(&subject) != Some(fields));
        self.hidden = (!hidden.is_empty()).then(|| hidden.into());
    }

    /// Gives the settings, the tournaments, and each listed player and entry, the revisions of its wanted records.
    fn put_revisions(&mut self, records: &Records, is_wanted: &dyn Fn(Subject, &Fields) -> bool) {
        let fields_of = |subject| records.0.get(&subject).filter(|fields| is_wanted(subject, fields));
        if let Some(fields) = fields_of(Subject::Settings) {
            self.settings_revision = fields.revision(Field::Main).clone();
            self.name_revision = fields.revision(Field::Name).clone();
        }
        let mut subjects = vec![Subject::Settings, Subject::Rules];
        subjects.extend(records.0.keys().filter(|subject| matches!(subject, Subject::Tournament(_))));
        for player in &mut self.players {
            let Some(fields) = fields_of(Subject::Player(player.id)) else { continue };
            player.revision = fields.revision(Field::Main).clone();
            self.omitted.former_names.extend(fields.value(Field::Complete).is_none().then_some(player.id));
            subjects.push(Subject::Player(player.id));
        }
        for entry in &mut self.log {
            let Some(fields) = fields_of(Subject::Entry(entry.id)) else { continue };
            entry.revision = fields.revision(Field::Main).clone();
            self.omitted.notes.extend((fields.value(Field::Note) == Some(&Value::Omitted)).then_some(entry.id));
            subjects.push(Subject::Entry(entry.id));
        }
        for (subject, fields) in subjects.into_iter().filter_map(|subject| Some((subject, fields_of(subject)?))) {
            self.list_own_revisions(subject, fields);
        }
    }

    /// Adds to [`League::revisions`] those that differ from what their records would inherit.
    fn list_own_revisions(&mut self, subject: Subject, fields: &Fields) {
        let removal = matches!(subject, Subject::Player(_)).then_some(Field::Removal);
        for field in fields.listed().chain(inheriting_fields(subject).iter().copied()).chain(removal) {
            let key = RecordKey(subject, field);
            let revision = fields.revision(field);
            let inherited = self.inherited_revision(key, fields.revision(Field::Main));
            let is_in_removed = field == Field::Removal && fields.value(field).is_some();
            if !is_in_removed && inherited.map_or(!revision.is_original(), |inherited| inherited != revision) {
                self.revisions.insert(key, revision.clone());
            }
        }
    }

    fn put_setting_fields(&mut self, fields: &Fields) {
        self.name = fields.text(Field::Name);
        self.ranking.idle_days = fields.number(Field::IdleDays);
        self.ranking.least_games = fields.number(Field::LeastGames);
        self.address = fields.text(Field::Address);
        self.share_notes = fields.value(Field::ShareNotes).is_some();
        self.look.colour = Colour::from_key(&fields.text(Field::Colour)).unwrap_or_default();
        self.look.emoji = fields.text(Field::Emoji);
        let seasons = fields
            .values()
            .filter_map(|(_, value)| if let Value::Season(season) = value { Some(season) } else { None });
        self.seasons = seasons.map(|season| (**season).clone()).collect();
        self.seasons.sort_by_key(|season| Reverse((season.to, season.from)));
    }

    fn put_rules_fields(&mut self, fields: &Fields) {
        self.rules = fields.rules().unwrap_or_else(|| self.rules.clone());
        if let Some(Value::FormerRules(former)) = fields.value(Field::FormerRules) {
            self.former_rules.clone_from(former);
        }
    }

    fn put_player_fields(&mut self, id: PlayerId, fields: &Fields) {
        self.players.extend(fields.player(id));
        if let Some(removal) = fields.value(Field::Removal) {
            self.removed.insert(id, fields.revision(Field::Removal).clone());
            if let Value::AliasOf(canonical) = *removal {
                self.aliases.insert(id, canonical);
            }
        }
    }
}

impl Fields {
    /// The player whose records these are, without a revision. `None` if only their removal is known.
    pub fn player(&self, id: PlayerId) -> Option<Player> {
        let name = if let Value::Name(name) = self.value(Field::Name)? { Name::clone(name) } else { omitted_name(id) };
        let Opening { rating, deviation, games, experience, last_played, joined } = match self.value(Field::Main) {
            Some(Value::Opening(opening)) => opening.clone(),
            _ => Opening::default(),
        };
        let retired = if let Some(&Value::Day(day)) = self.value(Field::Retired) { Some(day) } else { None };
        let former = self.values().filter_map(|record| match record {
            (Field::FormerName(_), Value::Name(name)) => Some(Name::clone(name)),
            _ => None,
        });
        let mut former_names: Vec<Name> = former.collect();
        former_names.sort_by(|one, other| one.key().cmp(other.key()));
        Some(Player {
            id,
            former_names,
            rating,
            deviation,
            games,
            experience,
            last_played,
            joined,
            retired,
            ..Player::new(name)
        })
    }

    /// The rules whose records these are.
    pub fn rules(&self) -> Option<Rules> {
        let mut rules = Rules::from_key(&self.text(Field::Main))?;
        for (setting, _) in rules.settings() {
            if let Some(Value::Setting(value)) = self.value(Field::Setting(item(setting.key))) {
                rules.set(setting.key, value.clone()).ok()?;
            }
        }
        Some(rules)
    }

    pub fn text(&self, field: Field) -> String {
        if let Some(Value::Text(text)) = self.value(field) { text.clone() } else { String::new() }
    }

    pub fn number(&self, field: Field) -> Option<u32> {
        if let Some(&Value::Number(number)) = self.value(field) { Some(number) } else { None }
    }
}
