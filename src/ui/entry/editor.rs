//! The whole form for an entry: its fields, the draft that they make, and the warnings about that draft.

use ladderbook::league::Draft;
use ladderbook::league::warnings::EntryWarning;
use ladderbook::model::day::Day;
use ladderbook::model::error::ValidationError;
use ladderbook::model::game::EntryKind;
use ladderbook::model::limits;
use ladderbook::model::name::Name;
use leptos::prelude::*;

use super::layout::Layout;
use crate::ui::app::Query;
use crate::ui::club_night::ClubNightContext;
use crate::ui::components::{Checkbox, Control, Field, FieldError, Fold, Form, Input, InputMode, read_day};
use crate::ui::context::editor::EditorContext;
use crate::ui::entry::keys;

#[derive(Clone, Copy)]
pub struct EntryForm {
    pub editor_cx: EditorContext,
    pub form: Form,
    pub layout: Layout,
    /// The entry being corrected.
    pub old: Signal<Option<Draft>>,
    pub date: Field<Day>,
    /// The day on which the user last changed the date field. During that day, the date is not reset automatically.
    redated_on: Field<String>,
    note: Field<String>,
    unrated: Field<bool>,
    reason: Field<String>,
    /// The keys of the warnings that the user has answered, one per line.
    pub answers: Field<String>,
    /// The validated draft, or its error. `None` while a field is unfinished or wrong.
    pub prepared: Memo<Option<Result<Draft, ValidationError>>>,
}

impl EntryForm {
    /// Creates the form for a new entry of this kind. It is stored in the tab under `name`.
    pub fn new(name: &str, kind: EntryKind) -> Self {
        let editor = Self::of(Form::in_tab(name), &kind, Signal::stored(None));
        // Write the usual setup into the form instead of presetting it, so that a half-filled form keeps exactly the
        // values that it showed.
        let usual = Layout::setup_of(&kind);
        if editor.date.text().is_empty() {
            editor.form.set_all(&usual);
        }
        let library_cx = editor.editor_cx.library_cx;
        library_cx.note_day();
        // During a club night that runs past midnight, a game belongs to the day on which the evening began.
        let night = use_context::<ClubNightContext>();
        let follow_today = move || {
            let today = library_cx.today();
            let usual = night.and_then(ClubNightContext::day_under_way).unwrap_or(today).to_string();
            if editor.is_blank()
                && untrack(|| editor.redated_on.text() != today.to_string() && editor.date.text() != usual)
            {
                editor.date.set(&usual);
            }
        };
        follow_today();
        Effect::new(follow_today);
        editor
    }

    pub fn correcting(name: &str, first: &Draft, old: Signal<Option<Draft>>) -> Self {
        let entry = &first.entry;
        let mut texts = Layout::texts_of(first);
        texts.set(&keys::DATE, &entry.date.to_string());
        texts.set(&keys::NOTE, &entry.note);
        texts.set_flag(&keys::UNRATED, entry.unrated.is_some());
        texts.set(&keys::REASON, entry.unrated.as_deref().unwrap_or_default());
        Self::of(Form::in_tab_from(name, texts), &entry.kind, old)
    }

    fn of(form: Form, kind: &EntryKind, old: Signal<Option<Draft>>) -> Self {
        let editor_cx @ EditorContext { library_cx, league_cx } = EditorContext::current();
        let layout = Layout::new(form, &league_cx.league(), kind);
        let date = form.field(&keys::DATE, "", move |text| match read_day(text)? {
            day if day <= library_cx.today().plus_days(1)
                || old.read().as_ref().is_some_and(|old| old.entry.date == day) =>
            {
                Ok(day)
            }
            _ => Err(FieldError::Wrong("That day has not come yet.".to_owned())),
        });
        let note = form.field(&keys::NOTE, "", |text| match text.trim().chars().count() {
            0..=limits::NOTE_CHARS => Ok(text.to_owned()),
            _ => Err(ValidationError::NoteTooLong.into()),
        });
        let unrated = form.flag(&keys::UNRATED, false);
        let reason = form.text(&keys::REASON, "");
        let answers = form.text(&keys::ANSWERS, "");
        let prepared = Memo::new(move |_| {
            let mut draft = layout.draft()?;
            draft.entry.date = date.get()?;
            draft.entry.note = note.get()?;
            draft.entry.unrated = unrated.is_on().then(|| reason.text());
            let league = league_cx.league();
            let is_newcomer = |name: &&Name| {
                answers.has_line(&EntryWarning::newcomer_key(name)) && league.former_holder(name).is_some()
            };
            draft.newcomers = draft.names.iter().filter(is_newcomer).cloned().collect();
            if let Some(old) = &*old.read() {
                draft.keep_from(old, league.system_info().games);
            }
            Some(league.prepare(&draft))
        });
        let redated_on = form.text("redated", "");
        Self { editor_cx, form, layout, old, date, redated_on, note, unrated, reason, answers, prepared }
    }

    pub fn draft(self) -> Option<Draft> {
        self.prepared.get()?.ok()
    }

    pub fn is_blank(self) -> bool {
        self.layout.names().into_iter().all(|field| field.text().is_empty())
    }

    /// Whether the form holds more than its date, its setup and these fields.
    pub fn has_input_besides(self, fields: &[Control]) -> bool {
        let mut rest = self.form.changes();
        self.lasting().iter().chain(fields).for_each(|field| rest.remove(&field.key()));
        !rest.is_empty()
    }

    pub fn warnings(self) -> Vec<EntryWarning> {
        let league = self.editor_cx.league_cx.league();
        let old = self.old.get();
        let names: Vec<Name> =
            self.layout.names().iter().flat_map(|field| Name::team(&field.text()).unwrap_or_default()).collect();
        let mut warnings = league.warnings_about_names(&names, old.as_ref());
        let day = self.date.get().filter(|&day| old.as_ref().is_none_or(|old| old.entry.date != day));
        warnings.extend(day.and_then(|day| league.warning_about_day(day, self.editor_cx.library_cx.today())));
        warnings.extend(self.draft().and_then(|draft| league.warning_about_score(&draft, old.as_ref())));
        warnings.extend(self.draft().and_then(|draft| league.warning_about_game(&draft, old.as_ref())));
        warnings
    }

    /// The draft, once every warning has been answered.
    pub fn settled(self) -> Option<Draft> {
        self.draft().filter(|_| self.warnings().iter().all(|warning| self.answers.has_line(&warning.key())))
    }

    /// Clears the form for the next game. The date and setup stay, because a keeper who is catching up enters several
    /// similar games from one day.
    pub fn start_next(self) {
        let mut kept = Query::default();
        self.lasting().into_iter().for_each(|field| kept.set(&field.key(), &field.text()));
        let answer =
            self.date.get().map(|day| EntryWarning::LongAgo(day).key()).filter(|key| self.answers.has_line(key));
        kept.set(&keys::ANSWERS, &answer.unwrap_or_default());
        self.form.clear();
        self.form.set_all(&kept);
    }

    fn lasting(self) -> Vec<Control> {
        self.layout.setup().into_iter().chain([*self.date, *self.redated_on, *self.answers]).collect()
    }
}

/// The inputs for the date and, if the system uses it, the match length.
#[component]
pub fn When(editor: EntryForm) -> impl IntoView {
    let today = move || editor.editor_cx.library_cx.today();
    let note_choice = move || editor.redated_on.set(&today().to_string());
    let length = match editor.layout {
        Layout::MatchFields(fields) if fields.games.lengths => Some(fields.length),
        _ => None,
    };
    let is_other_day = move || editor.old.read().is_none() && editor.date.get().is_some_and(|day| day != today());
    view! {
        <div class="row when" class:other-day=is_other_day>
            <Input field=editor.date label="Date" typing=InputMode::Date on_change=note_choice />
            {length.map(|field| view! { <Input field label="Match length" typing=InputMode::Whole /> })}
        </div>
    }
}

/// The inputs for every field that [`When`] does not show.
#[component]
pub fn EntryInputs(editor: EntryForm) -> impl IntoView {
    let EntryForm { layout, note, unrated, reason, .. } = editor;
    let inputs = layout.inputs(Signal::derive(move || editor.prepared.get()?.err()));
    if let Layout::Adjustment(_) = layout {
        return view! { {inputs}<Input field=note label="Reason" typing=InputMode::Lines /> }.into_any();
    }
    let hint = "For a game with a computer player, or one where a player was added or exchanged. It stays in the log and changes nothing.";
    view! {
        {inputs}
        <Fold summary="Note, or unrated" open=!note.text().is_empty() || unrated.is_on()>
            <Input field=note label="Note" typing=InputMode::Lines />
            <Checkbox field=unrated label="Unrated" hint />
            <Show when=move || unrated.is_on()><Input field=reason label="Why it is unrated" /></Show>
        </Fold>
    }
    .into_any()
}
