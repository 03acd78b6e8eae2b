//! One field of a form: its text as typed, and the value that the text stands for.

use std::ops::Deref;
use std::sync::Arc;

use leptos::prelude::*;

use super::form_state::FormState;
use super::parse::FieldError;
use crate::ui::app::FieldKey;

type ParseFn<T> = Arc<dyn Fn(&str) -> Result<T, FieldError> + Send + Sync>;

/// A field whose text is parsed as a `T`. A form is a struct of these.
pub struct Field<T: 'static> {
    control: Control,
    read: StoredValue<ParseFn<T>>,
}

/// A [`Field`] without its value type. Input components take this, since they only handle text and errors.
#[derive(Clone, Copy)]
pub struct Control(StoredValue<FieldState>);

#[derive(Clone)]
struct FieldState {
    key: Arc<str>,
    /// The field's default text, ignoring any preset.
    usual: Arc<str>,
    /// The text that the field starts with in this form: a preset, such as a league's setting, or else the default.
    start: Arc<str>,
    form_state: FormState,
    text: Memo<String>,
    /// Whether the user typed the text or it came in their link, as opposed to being proposed by the app.
    typed: StoredValue<bool>,
    /// An error set from outside the field, as `(text, message)`. It is shown only while the field has that text.
    refusal: RwSignal<Option<(String, String)>>,
    read: ParseFn<()>,
}

/// The error or prompt shown beside a field.
#[derive(Clone, PartialEq)]
pub(super) struct FieldMessage {
    pub message: String,
    /// Whether the message only asks the user to fill in an empty, untouched field. The field is then not marked wrong.
    pub is_prompt: bool,
}

/// What the user has done with one input.
#[derive(Clone, Copy)]
pub(super) struct Interaction {
    pub has_focus: bool,
    pub was_visited: bool,
    /// How many times the form had been submitted when the input appeared.
    pub earlier_attempts: usize,
}

impl<T> Field<T> {
    pub(super) fn new(form_state: FormState, key: &str, [usual, start]: [&str; 2], read: ParseFn<T>) -> Self {
        let own = Arc::clone(&read);
        let control =
            Control::new(form_state, key.into(), usual.into(), start.into(), Arc::new(move |text| own(text).map(drop)));
        Self { control, read: StoredValue::new(read) }
    }

    /// `None` while the text is unfinished or wrong.
    pub fn get(self) -> Option<T> {
        self.read.try_get_value()?(&self.control.text()).ok()
    }
}

impl<T> Clone for Field<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Field<T> {}

impl<T> Deref for Field<T> {
    type Target = Control;

    fn deref(&self) -> &Control {
        &self.control
    }
}

impl<T> From<Field<T>> for Control {
    fn from(field: Field<T>) -> Self {
        field.control
    }
}

impl Field<bool> {
    pub fn is_on(self) -> bool {
        self.get() == Some(true)
    }

    /// Sets the flag. Off is normally empty text, but a field that parses empty text as on is set to "no" instead.
    pub fn turn(self, on: bool) {
        self.set_flag(on);
        if !on && untrack(|| self.is_on()) {
            self.set("no");
        }
    }
}

impl Control {
    fn new(form_state: FormState, key: Arc<str>, usual: Arc<str>, start: Arc<str>, read: ParseFn<()>) -> Self {
        let own_key = Arc::clone(&key);
        let own_start = Arc::clone(&start);
        let text = Memo::new(move |_| {
            form_state.changes.with(|changes| changes.get(&own_key).unwrap_or(&own_start).to_owned())
        });
        let typed = StoredValue::new(form_state.changes.with_untracked(|changes| changes.get(&key).is_some()));
        let refusal = RwSignal::new(None);
        Self(StoredValue::new(FieldState { key, usual, start, form_state, text, typed, refusal, read }))
    }

    /// The field's state, or `None` once the form has left the screen. An event or a timer may still call it then.
    fn parts(self) -> Option<FieldState> {
        self.0.try_get_value()
    }

    /// The key that the field's text is stored under.
    pub fn key(self) -> FieldKey {
        self.parts().map(|parts| parts.key.to_string()).unwrap_or_default().into()
    }

    pub fn text(self) -> String {
        self.parts().map(|parts| parts.text.get()).unwrap_or_default()
    }

    /// Changes the text as the user would.
    pub fn set(self, text: &str) {
        let Some(FieldState { key, start, form_state, typed, .. }) = self.parts() else { return };
        typed.set_value(true);
        form_state.edited.try_update(|keys| {
            keys.retain(|known| *known != key);
            keys.push(Arc::clone(&key));
        });
        form_state
            .change(|changes| if *start == *text { changes.remove(&key) } else { changes.set(&self.key(), text) });
    }

    pub fn set_flag(self, on: bool) {
        self.set(if on { "yes" } else { "" });
    }

    pub fn has_line(self, line: &str) -> bool {
        self.text().lines().any(|known| known == line)
    }

    pub fn set_line(self, line: &str, on: bool) {
        let text = self.text();
        self.set(&text.lines().filter(|known| *known != line).chain(on.then_some(line)).collect::<Vec<_>>().join("\n"));
    }

    /// Sets the text only if the user has not typed in this field. Returns whether it did.
    pub fn propose(self, text: &str) -> bool {
        let Some(parts) = self.parts().filter(|_| !self.is_typed()) else { return false };
        self.set(text);
        parts.typed.set_value(false);
        true
    }

    /// Whether the user typed the text or it came in their link, as opposed to being proposed by the app.
    pub fn is_typed(self) -> bool {
        self.parts().is_some_and(|parts| parts.typed.get_value())
    }

    /// A number that is greater for a field that was edited more recently, and 0 for an unedited field with its
    /// starting text. When several fields conflict, show the error on the one with the greatest number.
    pub fn edit_order(self) -> usize {
        let Some(FieldState { key, form_state, start, text, .. }) = self.parts() else { return 0 };
        let position = form_state.edited.with(|keys| keys.iter().position(|known| *known == key));
        // Text that came in a link ranks 1, below every edit made during this visit.
        position.map_or_else(|| usize::from(text.get() != *start), |position| position + 2)
    }

    /// Restores the starting text, and treats the field as untouched.
    pub fn reset(self) {
        let Some(parts) = self.parts() else { return };
        self.set(&parts.start);
        self.forget();
    }

    pub(super) fn forget(self) {
        let Some(parts) = self.parts() else { return };
        parts.typed.set_value(false);
        parts.refusal.set(None);
    }

    /// Whether the text differs from the field's default, ignoring any preset.
    pub fn is_unusual(self) -> bool {
        self.parts().is_some_and(|parts| parts.text.get() != *parts.usual)
    }

    /// Shows an error beside the field, until its text changes or the form is submitted again.
    pub fn refuse(self, message: impl ToString) {
        self.set_refusal(Some(message.to_string()));
    }

    pub(super) fn set_refusal(self, message: Option<String>) {
        if let Some(parts) = self.parts() {
            parts.refusal.set(message.map(|message| (parts.text.get_untracked(), message)));
        }
    }

    pub(super) fn attempts(self) -> usize {
        self.parts().map_or(0, |parts| parts.form_state.attempts.get_untracked())
    }

    /// The error or prompt to show beside the field now, if any.
    pub(super) fn field_message(
        self,
        Interaction { has_focus, was_visited, earlier_attempts }: Interaction,
    ) -> Option<FieldMessage> {
        let FieldState { text, refusal, read, form_state, typed, .. } = self.parts()?;
        let text = text.get();
        let fault = |message| FieldMessage { message, is_prompt: false };
        match read(&text) {
            Ok(()) => refusal.get().filter(|(about, _)| *about == text).map(|(_, message)| fault(message)),
            Err(FieldError::Wrong(message)) => Some(fault(message)),
            Err(FieldError::Unfinished(message)) => {
                let was_passed_over = form_state.tried.get() && form_state.attempts.get() > earlier_attempts;
                let was_left = !has_focus && (form_state.shows_all_errors.get() || (was_visited && !text.is_empty()));
                let is_untouched = !was_visited && text.is_empty() && !typed.get_value();
                // If the user has edited nothing yet, the link itself lacks this value, so show an error.
                let is_prompt = is_untouched && !was_passed_over && !form_state.edited.with(Vec::is_empty);
                (was_passed_over || was_left).then_some(FieldMessage { message, is_prompt })
            }
        }
    }
}
