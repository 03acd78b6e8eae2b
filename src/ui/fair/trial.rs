//! Rating the same games by other settings or another system, beside the present table.

use std::sync::Arc;

use ladderbook::league::League;
use ladderbook::league::rules_change::RatingCarryOver;
use ladderbook::model::number;
use ladderbook::systems::Rules;
use leptos::prelude::*;

use super::comparison::Comparison;
use super::systems_like;
use super::tuning::Tune;
use crate::ui::app::Query;
use crate::ui::components::{Choices, Fold, Form, Select, Sentences, arc_memo, choices, remount};
use crate::ui::context::league::LeagueContext;
use crate::ui::settings::setting_fields::{SettingFields, SettingInputs};
use crate::ui::systems;

#[component]
pub fn Trial() -> impl IntoView {
    let league_cx = LeagueContext::current();
    let form = Form::in_address(Query::default());
    let league = league_cx.league();
    let mut fitting = Vec::new();
    let mut misfits = Vec::new();
    for rules in systems_like(&league) {
        match league.fits(&rules) {
            Ok(()) => fitting.push((SettingFields::new(form, &rules), rules)),
            Err(misfit) => misfits.push(format!("{} cannot rate {misfit}", rules.system_info().title)),
        }
    }
    let options = choices(fitting.iter().map(|(_, rules)| (rules.key(), rules.system_info().title)));
    let system = form.text("system", league.rules.key());
    let carried = form.text("carried", "");
    let chosen = Signal::derive(move || fitting.iter().find(|(_, rules)| rules.key() == system.text()).cloned());
    // Rules with an edited table of numbers. The table has its own form, and is not stored in the address.
    let with_table = RwSignal::new(None::<Rules>);
    let earlier = form.text("earlier", "");
    let earlier_rules = Memo::new(move |_| {
        let position: usize = earlier.text().parse().ok()?;
        Some(league_cx.league().former_rules.get(position)?.rules.clone())
    });
    let rules = Memo::new(move |_| {
        let with_table = with_table.get().filter(|it| it.key() == system.text());
        earlier_rules.get().or(with_table).or_else(|| chosen.get()?.0.rules())
    });
    let history = earlier_choices(&league);
    let ways =
        Memo::new(move |_| rules.get().map(|rules| league_cx.league().ways_to_carry(&rules)).unwrap_or_default());
    let way = Memo::new(move |_| {
        let named = ways.get().into_iter().find(|&way| key_of(way) == carried.text());
        named.or(ways.get().first().copied()).unwrap_or(RatingCarryOver::Kept)
    });
    let tried = arc_memo(move || {
        let mut tried = League::clone(&league_cx.league());
        tried.adopt_rules(rules.get()?, way.get()).ok().map(|()| Arc::new(tried))
    });
    let settings = move |chosen: Option<(SettingFields, Rules)>| {
        let (fields, rules) = chosen?;
        let try_table = Callback::new(move |rules| with_table.try_set(Some(rules)).is_none().then_some(()));
        let table = move || {
            let rules = with_table.get().filter(|it| it.key() == rules.key()).unwrap_or(rules.clone());
            systems::screens(&rules).table_editor(format!("try/{}", league_cx.league().id), "Try this chart", try_table)
        };
        Some(view! { <SettingInputs fields />{remount(move || with_table.track(), move |()| table())} })
    };
    let question = move || {
        let league = league_cx.league();
        let rules = rules.get().filter(|_| !ways.read().is_empty())?;
        let options = choices(ways.get().into_iter().map(|way| (key_of(way), label_of(way, &league, &rules))));
        let shown = Signal::derive(move || key_of(way.get()).to_owned());
        Some(view! { <Select field=carried label="Ratings that players carried over" options shown /> })
    };
    let misfits = StoredValue::new(misfits);
    view! {
        <div class="trial">
            <section class="card">
                <h2>"Compare the tables"</h2>
                <p class="hint">"Choose another system or other settings, to see the same games rated again. Nothing changes unless the keeper adopts them."</p>
                {(history.len() > 1).then(|| view! { <Choices field=earlier label="Go back to earlier rules" options=history stacked=true /> })}
                <div hidden=move || earlier_rules.read().is_some()><Choices field=system label="System" options stacked=true /></div>
                {question}
                <div class="stack" hidden=move || earlier_rules.read().is_some()>
                    {remount(move || chosen.get(), move |chosen| chosen.map(|(fields, _)| view! { <Tune fields tried /> }).into_any())}
                    <Fold summary="Its settings" open=!form.changes().is_empty()>
                        <div class="stack">{remount(move || chosen.get(), move |chosen| settings(chosen).into_any())}</div>
                    </Fold>
                </div>
                {(!misfits.read_value().is_empty()).then(|| view! { <Fold summary="Systems that do not fit"><Sentences sentences=misfits.get_value() /></Fold> })}
            </section>
            {move || Option::clone(&tried.get()).filter(|tried| tried.rules != league_cx.league().rules).map(|tried| view! { <Comparison tried way=way.get() /> })}
        </div>
    }
}

/// The options for "Go back to earlier rules": none, then each former set that can rate every game, newest first.
fn earlier_choices(league: &League) -> Vec<(String, String)> {
    let usable = league.former_rules.iter().enumerate().rev().filter(|(_, former)| league.fits(&former.rules).is_ok());
    let earlier = usable.map(|(position, former)| (position.to_string(), league.describe_rules(&former.rules)));
    [(String::new(), "No, try new ones".to_owned())].into_iter().chain(earlier).collect()
}

fn key_of(way: RatingCarryOver) -> &'static str {
    match way {
        RatingCarryOver::Restored => "restored",
        RatingCarryOver::Converted => "converted",
        RatingCarryOver::Shifted => "shifted",
        RatingCarryOver::Kept => "kept",
        RatingCarryOver::Dropped => "dropped",
    }
}

fn label_of(way: RatingCarryOver, league: &League, rules: &Rules) -> String {
    let start = rules.system().start();
    match way {
        RatingCarryOver::Restored => "As they were before".to_owned(),
        RatingCarryOver::Converted => "Convert them, keeping the odds".to_owned(),
        RatingCarryOver::Shifted => format!("Shift them by {}", number::signed(league.shift_to(rules), 0)),
        RatingCarryOver::Kept => "Keep the numbers".to_owned(),
        RatingCarryOver::Dropped => format!("Start all at {}", number::plain(start)),
    }
}
