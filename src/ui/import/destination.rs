//! Chooses the league that a sheet goes into: one that is stored in this browser, or a new one.

use std::sync::Arc;

use ladderbook::import::mapping::Mapping;
use ladderbook::import::origin::ExportOrigin;
use ladderbook::import::{guess, league_hints};
use ladderbook::league::League;
use ladderbook::systems::Rules;
use leptos::prelude::*;

use super::draft::OpenSheet;
use super::memories;
use crate::browser::library;
use crate::ui::components::{Field, FieldFold, Form, Input, Select, choices, remount};
use crate::ui::context::library::LibraryContext;
use crate::ui::settings::setting_fields::{SettingFields, SettingInputs};

#[derive(Clone, Copy)]
pub struct Destination {
    library_cx: LibraryContext,
    /// A stored league's id, or an empty string for a new league.
    into: Field<String>,
    pub name: Field<String>,
    system: Field<usize>,
    settings: StoredValue<Vec<SettingFields>>,
    /// What a new league starts as, before the keeper's changes.
    proposed: StoredValue<League>,
    /// The id of the league that the sheet is known to belong to.
    home: StoredValue<Option<String>>,
}

impl Destination {
    pub fn new(table: &OpenSheet, settled: Option<String>) -> Self {
        let sheet = table.sheet();
        let library_cx = LibraryContext::current();
        let form = Form::transient();
        let id = library::new_id();
        let exported = ExportOrigin::in_sheet(sheet).and_then(|origin| origin.empty_league(id.clone()));
        let mut proposed = exported.unwrap_or_else(|| {
            let (header, first_row) = guess::start::find(sheet);
            League::new(
                id,
                guess::title(sheet, &Mapping { header, first_row, ..Mapping::default() }),
                league_hints::likely_rules(sheet),
            )
        });
        let is_taken = |name: &String| library_cx.leagues().iter().any(|league| league.name == *name);
        let numbered = (2..).map(|number| proposed.name_with(&format!(" {number}")));
        let free = [proposed.name.clone()].into_iter().chain(numbered).find(|name| !is_taken(name));
        proposed.name = free.unwrap_or_default();
        let home = settled.or_else(|| Some(memories::home_of(library_cx, table)?.id.clone()));
        let with_settings =
            |rules: Rules| if rules.key() == proposed.rules.key() { proposed.rules.clone() } else { rules };
        Self {
            library_cx,
            into: form.text("into", home.as_deref().unwrap_or("")),
            name: form.text("name", &proposed.name),
            system: form
                .choice("system", proposed.rules.key(), |key| Rules::all().iter().position(|it| it.key() == key)),
            settings: StoredValue::new(
                Rules::all().map(|rules| SettingFields::new(form, &with_settings(rules))).into(),
            ),
            proposed: StoredValue::new(proposed),
            home: StoredValue::new(home),
        }
    }

    pub fn stored(self) -> Option<Arc<League>> {
        self.library_cx.league(&self.into.text())
    }

    /// The league to import into. `None` while a setting is unfinished or wrong. A new league gets the typed name only
    /// when it is saved.
    pub fn league(self) -> Option<Arc<League>> {
        self.stored().or_else(|| {
            let rules = self.settings.read_value()[self.system.get()?].rules()?;
            Some(Arc::new(League { rules, ..self.proposed.get_value() }))
        })
    }

    /// The chosen rating system, which is known even while one of its settings is being typed.
    pub fn system(self) -> Rules {
        let chosen = || Rules::all()[self.system.get().unwrap_or_default()].clone();
        self.stored().map_or_else(chosen, |league| league.rules.clone())
    }
}

#[component]
pub fn LeagueCard(destination: Destination) -> impl IntoView {
    let Destination { library_cx, into, name, system, settings, home, .. } = destination;
    let leagues = Signal::derive(move || {
        let stored = library_cx.all_kept().into_iter().map(|league| match league.owner() {
            Some(_) => (league.id.clone(), format!("{} ({})", league.name, league.system_info().title)),
            None => (league.id.clone(), league.name.clone()),
        });
        choices([(String::new(), "A new league".to_owned())].into_iter().chain(stored))
    });
    let hint = Signal::derive(move || {
        (home.get_value() == Some(into.text())).then(|| "This sheet belongs to that league.".to_owned())
    });
    let more = move |system: Option<usize>| {
        let fields = system.map(|system| settings.read_value()[system]).filter(|fields| !fields.is_empty());
        fields.map(|fields| view! { <FieldFold summary="Settings"><SettingInputs fields /></FieldFold> }).into_any()
    };
    view! {
        <section class="card destination">
            <h2>"League"</h2>
            <Show when={move || leagues.read().len() > 1}>
                <Select field=into label="Import into" options=leagues hint />
            </Show>
            <Show when=move || destination.stored().is_none()>
                <Input field=name label="League name" />
                <Select field=system label="Rules" options=choices(Rules::all().map(|rules| (rules.key(), rules.system_info().choice_label()))) />
                {remount(move || system.get(), more)}
            </Show>
        </section>
    }
}
