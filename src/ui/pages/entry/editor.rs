//! What every kind of entry's form has: the date, the preview, the query about a repeat, and saving.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Layout, adjustment, contest, diplomacy, preview};
use crate::browser::clock;
use crate::league::{Draft, describe};
use crate::model::refusal::Refusal;
use crate::systems::Rules;
use crate::ui::kit::{
    Form, Values, View, all, announced, fold, group, heading, keyed, live, nothing, para, submittable, text,
};
use crate::ui::opened::{Opened, Save};
use crate::ui::route::Tab;

#[derive(Clone)]
pub struct Editor {
    pub opened: Opened,
    pub form: Form,
    layout: &'static Layout,
    is_game: bool,
    /// The entry being corrected, and its position in the log.
    pub old: Option<(usize, Arc<Draft>)>,
}

impl Editor {
    pub fn new(opened: &Opened, tab: &Tab, is_game: bool, old: Option<(usize, Arc<Draft>)>) -> Self {
        let league = &opened.league;
        let layout = match league.rules {
            _ if !is_game => &adjustment::LAYOUT,
            Rules::Jdpr(_) => &diplomacy::LAYOUT,
            _ => &contest::LAYOUT,
        };
        let mut defaults = (layout.defaults)(league);
        defaults.set("date", &clock::today().to_string());
        if let Some((_, old)) = &old {
            defaults.extend(&(layout.values)(old, &league.rules));
            defaults.set("date", &old.entry.date.to_string());
            defaults.set("note", &old.entry.note);
            defaults.set_flag("unrated", old.entry.unrated.is_some());
            defaults.set("reason", old.entry.unrated.as_deref().unwrap_or_default());
        }
        // A snapshot's own address is too long to be a key.
        let name = format!("{}/{}{}", opened.is_stored(), league.id, tab.path());
        Self { opened: opened.clone(), form: Form::in_tab(&name, defaults), layout, is_game, old }
    }

    pub fn describe(&self, draft: &Draft) -> String {
        describe::entry(&draft.entry, &self.opened.league.rules, &|player| draft.names[player].text())
    }

    /// The finished draft. With `saving`, a repeated game must have been confirmed.
    fn read(&self, saving: bool) -> Option<Draft> {
        let (form, league, mut reader) = (self.form, &self.opened.league, self.form.reader());
        let mut draft = (self.layout.read)(&mut reader, &league.rules);
        draft.entry.date = reader.day("date");
        if draft.entry.date > clock::latest_day() && form.has_changed(&["date"]) {
            reader.refuse("date", "That day has not come yet.");
        }
        draft.entry.note = form.get("note");
        draft.entry.unrated = form.is_on("unrated").then(|| form.get("reason"));
        draft.entry.score = self.old.as_ref().map(|(_, old)| old.entry.score.clone()).unwrap_or_default();
        // One player on both sides is worth saying before the form is complete.
        let finished = match draft.clone().finish(&league.rules) {
            Err(fault)
                if reader.is_sound() || matches!(fault, Refusal::OnBothSides { .. } | Refusal::TwiceOnSide { .. }) =>
            {
                let key = if fault == Refusal::NoteTooLong {
                    "note".to_owned()
                } else {
                    (self.layout.blamed)(&fault, &draft)
                };
                if fault == Refusal::NoWinner {
                    reader.await_more(&key, &fault.to_string())
                } else {
                    reader.refuse(&key, &fault.to_string())
                }
                None
            }
            finished => finished.ok(),
        };
        let needs_check = saving && reader.is_sound() && !form.is_on("again");
        if needs_check && finished.as_ref().is_some_and(|draft| self.is_repeat(draft)) {
            reader.refuse("again", "Tick this to save it a second time.");
        }
        reader.finish(finished)?
    }

    fn is_repeat(&self, draft: &Draft) -> bool {
        self.old.is_none() && self.opened.latest().league.copies_of(draft) > 0
    }

    fn fields(&self) -> Vec<View> {
        let form = self.form;
        let mut fields = (self.layout.fields)(form, &self.opened);
        fields.push(form.field("date", "Date").date());
        if self.is_game {
            fields.push(fold(text("Note, or unrated"), form.is_on("note") || form.is_on("unrated"), move || {
                extras(form)
            }));
        } else {
            fields.push(form.field("note", "Reason").lines());
        }
        let (for_key, for_query, for_preview) = (self.clone(), self.clone(), self.clone());
        let repeated = |editor: &Self| editor.read(false).is_some_and(|draft| editor.is_repeat(&draft));
        let replacing = self.old.as_ref().map(|(index, _)| *index);
        let effect = live(move || {
            for_preview
                .read(false)
                .map_or_else(nothing, |draft| preview::effect(&for_preview.opened.latest(), &draft, replacing))
        });
        let query = keyed(
            move || repeated(&for_key).to_string(),
            move || {
                if !repeated(&for_query) {
                    return nothing();
                }
                let confirm = form.field("again", "Yes, it happened again: add it").checkbox();
                group(
                    "notice warning",
                    vec![group("", vec![para("strong", "The log already has this very entry on this day."), confirm])],
                )
            },
        );
        fields.push(announced("stack", all(vec![effect, query])));
        fields
    }

    pub fn view(self, title: &str, label: &str, below: View) -> View {
        let (form, fields) = (self.form, self.fields());
        group("card slim", vec![heading(title), submittable(form, fields, label, move || self.save()), below])
    }

    fn save(&self) -> Option<()> {
        let draft = self.read(true)?;
        let (form, words) = (self.form, self.describe(&draft));
        if let Some((_, old)) = &self.old {
            let save = Save {
                form,
                blamed: "",
                label: &format!("correcting “{words}”"),
                done: &format!("Corrected: {words}."),
                then: Tab::Log,
            };
            return self.opened.save(save, &|league| league.correct(old.entry.id, draft.clone()));
        }
        let (then, mut carried) = (if self.is_game { Tab::Record } else { Tab::Log }, Values::default());
        ["date", "length", "press"].iter().for_each(|key| carried.set(key, &form.get(key)));
        let save =
            Save {
                form, blamed: "", label: &format!("recording “{words}”"), done: &format!("Saved: {words}."), then
            };
        self.opened.save(save, &|league| league.record(draft.clone()))?;
        // A keeper who is catching up enters several like games of one day.
        if self.is_game {
            form.prefill(carried);
        }
        Some(())
    }

    /// In a snapshot nothing is saved: the game becomes a link for the keeper.
    pub fn for_member(self) -> View {
        let (form, opened, fields) = (self.form, self.opened.clone(), self.fields());
        let (submitted, editor) = (RwSignal::new(None::<Values>), self.clone());
        let link = live(move || {
            let current = editor.read(false).filter(|_| submitted.try_get().flatten() == Some(form.changes()));
            current.map_or_else(nothing, |draft| untrack(|| crate::ui::pages::link::send_result(&opened, draft)))
        });
        let submit = move || self.read(true).map(|_| submitted.set(Some(form.changes())));
        let how = para("hint", "Fill in the game, and send its link to the keeper, who accepts it with one tap.");
        group(
            "card slim",
            vec![heading("Send a result"), how, submittable(form, fields, "Make the link", submit), link],
        )
    }
}

fn extras(form: Form) -> View {
    let hint = "For a game with a computer player, or one where a player was added or exchanged. It stays in the log and changes nothing.";
    let reason = keyed(
        move || form.get("unrated"),
        move || if form.is_on("unrated") { form.field("reason", "Why it is unrated").text() } else { nothing() },
    );
    all(vec![form.field("note", "Note").lines(), form.field("unrated", "Unrated").hint(hint).checkbox(), reason])
}
