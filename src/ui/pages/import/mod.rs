//! Importing a file or pasted cells: the source, the league that it goes into, its columns, and the preview.

mod desk;
mod preview;
mod source;

use crate::browser::dom;
use crate::formats::import::{Layout, Role, Sheet, excerpt};
use crate::systems::Rules;
use crate::ui::app::route::{self, Tab};
use crate::ui::kit::{Form, View, all, card, group, keyed, nothing, para, title};
use crate::ui::league::Opened;
use crate::ui::parts::settings;
use crate::ui::state;

/// Into a new league or a chosen one, at `#/import`.
pub fn screen() -> leptos::prelude::AnyView {
    state::of_kit(whole_screen)
}

fn whole_screen() -> View {
    let intro = "Bring in a log of games, or bare standings as opening ratings. Nothing is saved until you have seen the preview.";
    all(vec![title("Import"), para("intro", intro), steps(route::IMPORT, "")])
}

/// Into a stored league, under its header.
pub fn tab() -> leptos::prelude::AnyView {
    let opened = Opened::here();
    state::of_kit(move || steps(&opened.href(&Tab::Import), &opened.league().id))
}

/// `into` is the id of the league, where that is settled.
fn steps(place: &str, into: &str) -> View {
    let mut defaults = settings::defaults();
    defaults.set("into", into);
    let (form, is_settled) = (Form::in_tab(place, defaults), !into.is_empty());
    desk::resume_at(form, place);
    let refresher = keyed(
        move || {
            // Reading any one field watches them all. Only the name has no bearing on the preview.
            form.get("into");
            let mut values = form.changes();
            ["name", "own-name"].iter().for_each(|key| values.remove(key));
            values.query()
        },
        || {
            dom::later(0, desk::refresh);
            nothing()
        },
    );
    let review = keyed(
        || desk::watch().table.is_some().to_string(),
        move || {
            if desk::watch().table.is_none() {
                return nothing();
            }
            let league = if is_settled { nothing() } else { destination(form) };
            group("columns", vec![group("stack", vec![league, columns(form)]), preview::card(form)])
        },
    );
    all(vec![source::card(place), refresher, review])
}

fn destination(form: Form) -> View {
    let shelves = state::keeper().shelves();
    let mut leagues = vec![("", "A new league")];
    leagues.extend(shelves.iter().filter_map(|shelf| Some((shelf.id.as_str(), shelf.league()?.name.as_str()))));
    let is_new = move || state::stored_league(&form.get("into")).is_none();
    let details = keyed(move || is_new().to_string(), move || if is_new() { new_league(form) } else { nothing() });
    let into = if leagues.len() > 1 { form.field("into", "Import into").select(&leagues) } else { nothing() };
    card("League", vec![into, details])
}

fn new_league(form: Form) -> View {
    let systems = Rules::all().map(|rules| (rules.key(), rules.about().title));
    let more = settings::of_chosen_system(form);
    let own = |key: &'static str| move || form.set(key, "yes");
    all(vec![
        form.field("name", "League name").after(own("own-name")).text(),
        form.field("system", "Rules")
            .hint("The kind of rules cannot be changed later.")
            .after(own("own-system"))
            .select(&systems),
        more,
    ])
}

fn columns(form: Form) -> View {
    let header =
        form.field("header", "The first row names the columns").after(move || desk::set_header(form.is_on("header")));
    let form_of_table = || {
        let desk = desk::watch();
        let (first_row, width) = desk.layout.as_ref().map_or((0, 0), |layout| (layout.first_row, layout.roles.len()));
        format!("{} {first_row} {width}", desk.source_number)
    };
    let fields = keyed(form_of_table, move || {
        let desk = desk::watch();
        let (Some(table), Some(layout)) = (&desk.table, &desk.layout) else { return nothing() };
        group("roles", (0..layout.roles.len()).map(|column| role_field(form, table, layout, column)).collect())
    });
    card("Columns", vec![header.checkbox(), fields])
}

fn role_field(form: Form, table: &Sheet, layout: &Layout, column: usize) -> View {
    let name = excerpt(layout.header.map_or("", |header| table.cell(header, column)));
    let example = layout.cells(table, column).into_iter().find(|cell| !cell.is_empty()).map(excerpt);
    if name.is_empty() && example.is_none() {
        return nothing();
    }
    let label = if name.is_empty() { format!("Column {}", column + 1) } else { format!("{}: {name}", column + 1) };
    let assign = move || {
        let chosen = form.get(&desk::column_key(column));
        if let Some(&(role, _)) = Role::ALL.iter().find(|(_, label)| *label == chosen) {
            desk::assign(column, role);
        }
    };
    let field = form.field(&desk::column_key(column), &label).hint(example.as_deref().unwrap_or("(empty)"));
    field.after(assign).select(&Role::ALL.map(|(_, label)| (label, label)))
}
