//! Starting a league: what it plays, its name, and its first players.

use ladderbook::league::League;
use ladderbook::systems::Rules;
use ladderbook::systems::ladder::Ladder;
use leptos::prelude::*;

use crate::browser::library::{self, BackupState};
use crate::ui::app::route;
use crate::ui::components::{Choices, FieldError, FieldFold, Form, Input, Submittable, Title, choices, remount};
use crate::ui::context::library::LibraryContext;
use crate::ui::league::pasted::{NameListInput, name_list_field};
use crate::ui::settings::look::{LookFields, LookInputs};
use crate::ui::settings::setting_fields::{SettingFields, SettingInputs};
use crate::ui::systems::{ChartQuestion, StartingChart};

/// The systems in the order in which they are offered: those that take the most sorts of game come first.
fn offered() -> Vec<Rules> {
    let mut all = Vec::from(Rules::all());
    all.sort_by_key(|rules| (!rules.system_info().games.places, rules.system_info().games.board));
    all
}

pub fn screen() -> AnyView {
    let library_cx = LibraryContext::current();
    let form = Form::in_tab("new");
    let name = form.field("name", "", |typed| {
        let mut league = League::new(String::new(), String::new(), Rules::all()[0].clone());
        league.set_name(typed).map(|()| league.name).map_err(|refusal| FieldError::Unfinished(refusal.to_string()))
    });
    let system = form.choice("system", "", |key| offered().iter().position(|rules| rules.key() == key));
    let settings = StoredValue::new(offered().iter().map(|rules| SettingFields::new(form, rules)).collect::<Vec<_>>());
    let players = name_list_field(form, move || offered().swap_remove(system.get().unwrap_or(0)));
    let look = LookFields::new(form, &Default::default());
    let chart = StartingChart::new(form);
    let on_submit = Callback::new(move |()| {
        let rules = match settings.read_value()[system.get()?].rules()? {
            Rules::Ladder(_) => Rules::Ladder(Ladder { chart: chart.chart()? }),
            rules => rules,
        };
        let mut league = League { look: look.look()?, ..League::new(library::new_id(), name.get()?, rules) };
        league.add_players(&players.get()?, library_cx.today()).inspect_err(|refusal| players.refuse(refusal)).ok()?;
        form.clear();
        library_cx.add(league, BackupState::New, "The league is ready.");
        Some(())
    });
    let is_ladder = move || system.get().is_some_and(|system| matches!(offered()[system], Rules::Ladder(_)));
    let rating_settings = move |system: Option<usize>| {
        let fields = system.map(|system| settings.read_value()[system]).filter(|fields| !fields.is_empty());
        fields
            .map(|fields| view! { <FieldFold summary="How ratings move"><SettingInputs fields /></FieldFold> })
            .into_any()
    };
    let hint =
        "One league can hold several kinds of game, such as Catan and Azul. Name each under Options as you record it.";
    let hint = Signal::derive(move || {
        system.get().filter(|&system| offered()[system].system_info().games.places).map(|_| hint.to_owned())
    });
    let options = choices(offered().iter().map(|rules| (rules.key(), rules.system_info().choice_label())));
    view! {
        <Title text="Start a league" />
        <p class="intro">"Are your results in a Google Sheet? "<a href=route::LIVE>"Make a live league from it"</a>"."</p>
        <section class="card slim">
            <Submittable form label="Start the league" on_submit>
                <Choices field=system label="What do you play?" options hint stacked=true />
                <Show when=is_ladder><ChartQuestion fields=chart /></Show>
                <Input field=name label="League name" />
                <NameListInput field=players label="Players" />
                <FieldFold summary="Colour and emoji"><LookInputs fields=look /></FieldFold>
                {remount(move || system.get(), rating_settings)}
            </Submittable>
        </section>
    }
    .into_any()
}
