//! The one form for an entry: its fields, the draft that they make, and the warnings about that draft.

use ladderbook::league::warnings::EntryWarning;
use ladderbook::league::{Draft, League};
use ladderbook::model::day::Day;
use ladderbook::model::error::ValidationError;
use ladderbook::model::game::EntryKind;
use ladderbook::model::game_kind::GameKind;
use ladderbook::model::limits;
use ladderbook::model::name::Name;
use leptos::prelude::*;

use super::layout::Layout;
use crate::ui::app::Query;
use crate::ui::components::{Control, Field, FieldError, Form, read_day};
use crate::ui::context::editor::EditorContext;
use crate::ui::entry::keys;
use crate::ui::event::EventContext;

#[derive(Clone, Copy)]
pub struct EntryForm {
    pub editor_cx: EditorContext,
    pub form: Form,
    pub layout: Layout,
    /// Whether the form starts empty, and not from a game that is stored, paired or reported.
    pub is_new: bool,
    /// The entry being corrected.
    pub old: Signal<Option<Draft>>,
    pub date: Field<Day>,
    /// The day on which the user last changed the date field. During that day, the date is not reset automatically.
    pub redated_on: Field<String>,
    pub game_kind: Field<Option<GameKind>>,
    pub note: Field<String>,
    pub unrated: Field<bool>,
    pub reason: Field<String>,
    /// The keys of the warnings that the user has answered, one per line.
    pub answers: Field<String>,
    /// The validated draft, or its error. `None` while a field is unfinished or wrong.
    pub prepared: Memo<Option<Result<Draft, ValidationError>>>,
}

impl EntryForm {
    /// Creates the form for a new entry of this kind. It is stored in the tab under `name`.
    pub fn new(name: &str, kind: EntryKind) -> Self {
        let editor = Self { is_new: true, ..Self::of(Form::in_tab(name), &kind, Signal::stored(None)) };
        // Write the usual setup into the form instead of presetting it, so that a half-filled form keeps exactly the
        // values that it showed.
        let mut usual = Layout::setup_of(&kind);
        editor.editor_cx.league_cx.league().last_kind().inspect(|last| usual.set(&keys::KIND, last.text()));
        if editor.date.text().is_empty() {
            editor.form.set_all(&usual);
        }
        let library_cx = editor.editor_cx.library_cx;
        library_cx.note_day();
        // During a club night that runs past midnight, a game belongs to the day on which the evening began.
        let event_cx = use_context::<EventContext>();
        let follow_today = move || {
            let today = library_cx.today();
            let usual = event_cx.and_then(EventContext::day_under_way).unwrap_or(today).to_string();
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
        texts.set(&keys::KIND, entry.game_kind.as_ref().map_or("", GameKind::text));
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
        let game_kind = form.field(&keys::KIND, "", |text| Ok(GameKind::parse(text)?));
        let unrated = form.flag(&keys::UNRATED, false);
        let reason = form.text(&keys::REASON, "");
        let answers = form.text(&keys::ANSWERS, "");
        let prepared = Memo::new(move |_| {
            let mut draft = layout.draft()?;
            draft.entry.date = date.get()?;
            draft.entry.game_kind = game_kind.get()?.filter(|_| draft.entry.is_game());
            draft.entry.note = note.get()?;
            draft.entry.unrated = unrated.is_on().then(|| reason.text());
            let league = league_cx.league();
            draft.newcomers = newcomers(&league, &draft, *answers);
            if let Some(old) = &*old.read() {
                draft.keep_from(old, league.system_info().games);
            }
            Some(league.prepare(&draft))
        });
        let redated_on = form.text("redated", "");
        Self {
            editor_cx,
            form,
            layout,
            is_new: false,
            old,
            date,
            redated_on,
            game_kind,
            note,
            unrated,
            reason,
            answers,
            prepared,
        }
    }

    pub fn draft(self) -> Option<Draft> {
        self.prepared.get()?.ok()
    }

    pub fn is_blank(self) -> bool {
        self.layout.picked().is_empty()
    }

    /// Says what to do next with a new game.
    pub fn prompt(self) -> String {
        let Layout::Match(fields) = self.layout else {
            let power = if let Layout::Diplomacy(fields) = self.layout { fields.next_power() } else { None };
            return power.map_or("Enter the result".to_owned(), |power| format!("Who played {power}?"));
        };
        let prompt = match fields.split.get().map(|split| (split.0.len(), split.players())) {
            None => "Tap who played",
            Some((2, 2)) if fields.games.teams => "Who won? Or tap more",
            Some((2, _)) => "Who won?",
            Some(_) => "Save, or tap more",
        };
        prompt.to_owned()
    }

    pub fn save_label(self) -> String {
        let is_in_order = matches!(self.layout, Layout::Match(fields) if fields.is_in_order());
        if is_in_order { "Save in this order" } else { "Save game" }.to_owned()
    }

    pub fn warnings(self) -> Vec<EntryWarning> {
        let league = self.editor_cx.league_cx.league();
        let old = self.old.get();
        let mut warnings = league.warnings_about_names(&self.layout.picked(), old.as_ref());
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

    /// Clears the form for the next game. The date, the kind and the setup stay, because a keeper who is catching up
    /// enters several similar games from one day.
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
        self.layout.setup().into_iter().chain([*self.date, *self.redated_on, *self.game_kind, *self.answers]).collect()
    }
}

/// The draft's names that the user has confirmed as new players, although they are other players' former names.
pub fn newcomers(league: &League, draft: &Draft, answers: Control) -> Vec<Name> {
    let is_newcomer =
        |name: &&Name| answers.has_line(&EntryWarning::newcomer_key(name)) && league.former_holder(name).is_some();
    draft.names.iter().filter(is_newcomer).cloned().collect()
}
