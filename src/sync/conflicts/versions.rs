//! Records that the two copies have changed in different ways.

use std::cmp::Ordering;

use super::{Answer, ConflictKind, ConflictOption, Context, Edit, MergeConflict, tournaments};
use crate::model::id::PlayerId;
use crate::model::record_key::{Field, RecordKey, Subject};
use crate::sync::records::{Fields, Value};
use crate::sync::wording;

/// One copy's records of a subject, and whose they are.
#[derive(Clone, Copy)]
struct Version<'a> {
    whose: Answer,
    fields: &'a Fields,
}

/// A conflict's sentence, and the text of each version.
pub(super) type Words = (String, [String; 2]);

pub fn find(cx: &Context) -> Vec<MergeConflict> {
    let mut conflicts = Vec::new();
    for (&subject, mine) in &cx.merge.mine.0 {
        let Some(theirs) = cx.merge.theirs.0.get(&subject).filter(|&theirs| theirs != mine) else { continue };
        let later_first = |order: Ordering| {
            let mine = Version { whose: Answer::Yours, fields: mine };
            let theirs = Version { whose: Answer::Theirs, fields: theirs };
            if order.is_ge() { [mine, theirs] } else { [theirs, mine] }
        };
        match mine.compare_whole(theirs, subject) {
            Ordering::Equal => {
                let of_field =
                    |field| of_record(cx, RecordKey(subject, field), later_first(mine.compare(theirs, field)));
                conflicts.extend(mine.listed_with(theirs).into_iter().filter_map(of_field));
            }
            order => conflicts.extend(of_restart(cx, subject, later_first(order))),
        }
        let has_text = |fields: &Fields| matches!(fields.value(Field::Note), Some(Value::Text(_)));
        conflicts.extend(of_omitted_note(cx, subject, later_first(has_text(theirs).cmp(&has_text(mine)))));
    }
    conflicts
}

fn of_record(cx: &Context, key: RecordKey, versions @ [kept, other]: [Version; 2]) -> Option<MergeConflict> {
    let field = key.1;
    let [kept_value, other_value] = versions.map(|version| version.fields.value(field));
    let [kept_revision, other_revision] = versions.map(|version| version.fields.revision(field));
    // Version 1 and scripts change values without a stamp, which leaves their revisions equal.
    let is_passed_over =
        !kept_revision.follows(other_revision) || (kept_revision == other_revision && other_value.is_some());
    if !is_passed_over || kept_value == other_value || [kept_value, other_value].contains(&Some(&Value::Omitted)) {
        return None;
    }
    let words = record_words(cx, key, [kept.fields, other.fields])?;
    let edit = |version: Version| Edit::Write {
        key,
        value: version.fields.value(field).cloned(),
        known: other_revision.clone(),
    };
    Some(two_versions(key, words, versions, edit))
}

/// Where one copy has deleted an entry, brought it back or changed the system, without knowing of the other's edits.
fn of_restart(cx: &Context, subject: Subject, versions @ [kept, other]: [Version; 2]) -> Option<MergeConflict> {
    let revision = kept.fields.revision(Field::Main);
    let known = other.fields.all_edits();
    let words = match (subject, kept.fields.content(), other.fields.content()) {
        (Subject::Rules, ..) if !revision.follows(&known) || revision == other.fields.revision(Field::Main) => {
            rules_words([kept.fields, other.fields])?
        }
        (Subject::Tournament(_), ..) if revision.follows(&known) => return None,
        (Subject::Tournament(_), ..) => tournaments::restart_words([kept.fields, other.fields])?,
        _ if [Field::Main, Field::Note].iter().all(|&field| revision.follows(other.fields.revision(field))) => {
            return None;
        }
        (_, None, Some(corrected)) => (
            format!("Deleted in one copy, and corrected in the other: {}.", cx.describe(corrected)),
            ["It stays deleted", "It is kept, as corrected"].map(String::from),
        ),
        (_, Some(restored), None) => (
            format!("Deleted in one copy, and brought back in the other: {}.", cx.describe(restored)),
            ["It is kept", "It is deleted"].map(String::from),
        ),
        _ => entry_words(cx, [kept.fields, other.fields])?,
    };
    let edit = |version: Version| Edit::Restart { subject, fields: version.fields.clone(), known: known.clone() };
    Some(two_versions(RecordKey(subject, Field::Main), words, versions, edit))
}

fn two_versions(
    key: RecordKey,
    (about, texts): Words,
    versions: [Version; 2],
    edit: impl Fn(Version) -> Edit,
) -> MergeConflict {
    let option = |(version, text): (Version, String)| ConflictOption::new(version.whose, text, [edit(version)]);
    let options = versions.into_iter().zip(texts).map(option).collect();
    MergeConflict { id: key.to_string(), kind: ConflictKind::TwoVersions, about, options }
}

/// Where the merge would put a note that a members' link has left out in place of one that a copy has.
fn of_omitted_note(cx: &Context, subject: Subject, [omitted, written]: [Version; 2]) -> Option<MergeConflict> {
    let joined = cx.records.0.get(&subject).filter(|joined| joined.value(Field::Note) == Some(&Value::Omitted))?;
    let Some(note @ Value::Text(text)) = written.fields.value(Field::Note) else { return None };
    let key = RecordKey(subject, Field::Note);
    Some(MergeConflict {
        id: key.to_string(),
        kind: ConflictKind::OmittedNote,
        about: format!(
            "One copy came from a members' link, which leaves out notes. The note may have changed on {}.",
            cx.describe(joined.content()?)
        ),
        options: vec![
            ConflictOption::new(omitted.whose, "No note, until a copy that has the new one is merged", []),
            ConflictOption::new(written.whose, wording::note(text), [Edit::write(key, Some(note.clone()))]),
        ],
    })
}

/// `None` for a record that is not worth asking about, such as an entry's turn.
fn record_words(cx: &Context, RecordKey(subject, field): RecordKey, versions: [&Fields; 2]) -> Option<Words> {
    let each = |describe: &dyn Fn(&Fields) -> String| versions.map(describe);
    let about_entry = |what: &str| Some(format!("The copies {what} {}.", cx.describe(versions[0].content()?)));
    match (subject, field) {
        (Subject::Settings, Field::Name) => {
            Some(("The league has two names.".to_owned(), each(&|fields| format!("“{}”", fields.text(field)))))
        }
        (Subject::Settings, _) => Some((
            "The copies differ about a setting.".to_owned(),
            wording::setting(field, versions.map(|fields| fields.value(field))),
        )),
        (Subject::Rules, Field::Setting(_)) => rules_words([
            &with_record(cx, subject, field, versions[0])?,
            &with_record(cx, subject, field, versions[1])?,
        ]),
        (Subject::Player(id), Field::Main | Field::Name | Field::Retired) => player_words(cx, id, field, versions),
        (Subject::Player(id), Field::Removal) => {
            let describe = |fields: &Fields| match fields.value(field) {
                Some(&Value::AliasOf(canonical)) => format!("Merged into {}", cx.name(canonical)),
                Some(_) => "Removed".to_owned(),
                None => "A player of their own".to_owned(),
            };
            let is_merged = |fields: &&Fields| matches!(fields.value(field), Some(Value::AliasOf(_)));
            versions
                .iter()
                .any(is_merged)
                .then(|| (format!("The copies differ about {}.", cx.name(id)), each(&describe)))
        }
        (Subject::Tournament(_), _) => tournaments::record_words(cx, field, versions),
        (Subject::Entry(_), Field::Main) => entry_words(cx, versions),
        (Subject::Entry(_), Field::Note) => {
            Some((about_entry("have different notes on")?, each(&|fields| wording::note(&fields.text(field)))))
        }
        (Subject::Entry(_), Field::Repeat) => {
            let is_duplicate = |fields: &Fields| matches!(fields.value(field), Some(Value::DuplicateOf(_)));
            let texts = each(&|fields| {
                if is_duplicate(fields) { "It does not count, since another entry is that game" } else { "It counts" }
                    .to_owned()
            });
            Some((about_entry("disagree on whether to count")?, texts)).filter(|(_, [kept, other])| kept != other)
        }
        _ => None,
    }
}

/// The joined records of a subject, with one copy's value in one of them.
fn with_record(cx: &Context, subject: Subject, field: Field, version: &Fields) -> Option<Fields> {
    let mut fields = cx.records.0.get(&subject)?.clone();
    fields.set_value(field, version.value(field).cloned());
    Some(fields)
}

fn rules_words([kept, other]: [&Fields; 2]) -> Option<Words> {
    let rules = [kept.rules()?, other.rules()?];
    (rules[0] != rules[1])
        .then(|| ("The copies have different rules.".to_owned(), wording::rules([&rules[0], &rules[1]])))
}

fn player_words(cx: &Context, id: PlayerId, field: Field, versions: [&Fields; 2]) -> Option<Words> {
    cx.shown.league.index_of(id)?;
    let [kept, other] = versions.map(|version| with_record(cx, Subject::Player(id), field, version)?.player(id));
    let [kept, other] = [kept?, other?];
    let is_spelling =
        field == Field::Name && kept.name.key() == other.name.key() && versions[1].revision(field).is_original();
    let texts = wording::players([&kept, &other], &cx.shown.league);
    (!is_spelling && texts[0] != texts[1]).then(|| (format!("The copies differ about {}.", cx.name(id)), texts))
}

fn entry_words(cx: &Context, [kept, other]: [&Fields; 2]) -> Option<Words> {
    let drafts = [cx.draft(kept.content()?), cx.draft(other.content()?)];
    let texts = wording::contrast([&drafts[0], &drafts[1]], &cx.shown.league.rules)?;
    Some(("The copies have two versions of one entry.".to_owned(), texts))
}
