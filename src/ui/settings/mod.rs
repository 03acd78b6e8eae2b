//! A league's Settings: its name, looks and rules, its backups and exports, and deleting it.

mod export;
pub mod look;
pub(super) mod removal;
pub mod setting_fields;

use ladderbook::league::look::Look;
use ladderbook::league::{League, Ranking};
use ladderbook::model::edits::edited;
use ladderbook::systems::Rules;
use ladderbook::systems::settings::ValueKind;
use leptos::prelude::*;

use self::export::Export;
use self::look::{LookFields, LookInputs};
use self::removal::Reason;
use self::setting_fields::{SettingFields, SettingInputs};
use super::backups::{BackupButton, backup_status};
use super::context::editor::{EditorContext, SaveOptions};
use crate::ui::app::route::Tab;
use crate::ui::components::{FieldFold, Form, Input, InputMode, Resumed, Submittable, remount};
use crate::ui::systems;

#[component]
pub fn Settings() -> impl IntoView {
    let editor_cx @ EditorContext { league_cx, .. } = EditorContext::current();
    let rules = Memo::new(move |_| league_cx.league().rules.clone());
    let settings = Memo::new(move |_| {
        let league = league_cx.league();
        (league.name.clone(), league.look.clone(), rules.get(), league.ranking)
    });
    let table = move |rules: Rules| {
        let shown = rules.clone();
        let save_table = Callback::new(move |typed: Rules| {
            let save = SaveOptions::new("changing the chart", "The chart is saved.");
            editor_cx.save(save, &|league| league.set_rules(league.rules.with_edits(&shown, &typed)))
        });
        systems::screens(&rules).table_editor(league_cx.address(&Tab::Settings), "Save chart", save_table)
    };
    view! {
        <div class="columns uneven">
            {remount(move || settings.get(), |(name, look, rules, ranking)| view! { <SettingsForm name look rules ranking /> }.into_any())}
            <div class="stack"><Backup /><Show when=move || league_cx.league().owner().is_none()><OtherSettings /></Show><Export /></div>
        </div>
        {remount(move || rules.get(), table)}
        <Delete />
    }
}

#[component]
fn Backup() -> impl IntoView {
    let EditorContext { library_cx, league_cx } = EditorContext::current();
    view! {
        <section class="card">
            <h2>"Backup"</h2>
            <p class="strong">{move || library_cx.stored_league(&league_cx.league().id).map(|stored_league| backup_status(&stored_league))}</p>
            <p class="hint">"The league is kept only in this browser, which may clear it: Safari does after seven days without a visit."</p>
            <Show when=move || !league_cx.league().omitted.is_empty()>
                <p class="provenance">
                    "This copy came from a members' link, so it lacks notes or former names. "
                    "Merging an organiser's link or a backup brings them back."
                </p>
            </Show>
            <div class="actions">
                <BackupButton league=league_cx.league().id.clone() class="primary" />
                <Show when={move || library_cx.leagues().len() > 1}><BackupButton /></Show>
            </div>
        </section>
    }
}

#[component]
fn SettingsForm(name: String, look: Look, rules: Rules, ranking: Ranking) -> impl IntoView {
    let editor_cx = EditorContext::current();
    let form = Form::in_tab(&editor_cx.league_cx.address(&Tab::Settings));
    let shown_name = name;
    let name = form.text("name", &shown_name);
    let look_fields = LookFields::new(form, &look);
    let fields = SettingFields::new(form, &rules);
    let system = rules.system_info().title;
    let [idle_days, least_games] = [("idle", ranking.idle_days), ("least", ranking.least_games)].map(|(key, value)| {
        form.optional_number(key, &value.map(|value| value.to_string()).unwrap_or_default(), Ranking::RANGE)
    });
    let on_submit = Callback::new(move |()| {
        let idle_days = idle_days.get()?.map(|days| days as u32);
        let least_games = least_games.get()?.map(|games| games as u32);
        let typed_look = look_fields.look()?;
        let typed_rules = fields.rules()?;
        // Only what was edited is saved, since another tab may have changed the rest.
        let edit = |league: &mut League| {
            league.set_name(&edited(&shown_name, &name.text(), &league.name))?;
            league.look = Look {
                colour: edited(&look.colour, &typed_look.colour, &league.look.colour),
                emoji: edited(&look.emoji, &typed_look.emoji, &league.look.emoji),
            };
            league.set_ranking(Ranking {
                idle_days: edited(&ranking.idle_days, &idle_days, &league.ranking.idle_days),
                least_games: edited(&ranking.least_games, &least_games, &league.ranking.least_games),
            })?;
            league.set_rules(league.rules.with_edits(&rules, &typed_rules))
        };
        let done = match rules.settings().any(|(setting, _)| matches!(setting.wanted, ValueKind::Numbers(..))) {
            true => "Saved, apart from the chart.",
            false => "The settings are saved.",
        };
        editor_cx.save(SaveOptions::new("changing the settings", done).attributed_to(*name), &edit)?;
        form.clear();
        Some(())
    });
    view! {
        <section class="card pinned">
            <h2>"Settings"</h2>
            <Submittable form label="Save settings" on_submit>
                <Resumed form />
                <Input field=name label=if untrack(|| editor_cx.league_cx.league().owner().is_some()) { "Name" } else { "League name" } />
                <LookInputs fields=look_fields />
                <Show when=move || editor_cx.league_cx.league().owner().is_none()>
                    <FieldFold summary="Who has a rank">
                        <p class="hint">{format!("These two are Ladderbook's own, and not part of the {system} rules. They change no rating.")}</p>
                        <Input field=least_games label="Games needed for a rank" hint="Players with fewer are listed below the table." placeholder="none" typing=InputMode::Whole />
                        <Input field=idle_days label="Days away before losing a rank" hint="They get it back with their next game." placeholder="never" typing=InputMode::Whole />
                    </FieldFold>
                </Show>
                <Show when=move || !fields.is_empty()>
                    <FieldFold summary="How ratings move">
                        <p class="hint">"A change here applies to the whole history, so every game is rated again."</p>
                        <SettingInputs fields />
                    </FieldFold>
                </Show>
            </Submittable>
        </section>
    }
}

#[component]
fn OtherSettings() -> impl IntoView {
    let league_cx = EditorContext::current().league_cx;
    let link = |tab: Tab, label: &'static str| view! { <a class="onward" href=league_cx.href(&tab)>{label}</a> };
    view! {
        <nav class="card link-list" aria-label="More settings">
            {link(Tab::AddPlayer, "Add players")}
            {link(Tab::Import, "Import into this league")}
            {link(Tab::SeasonSettings(None), "Name a season")}
            {link(Tab::Fair, "Is it fair? Compare or change the system")}
        </nav>
    }
}

#[component]
fn Delete() -> impl IntoView {
    let EditorContext { library_cx, league_cx } = EditorContext::current();
    let ask = move |_| library_cx.ask_to_remove(&league_cx.league().id, Reason::Delete);
    let label = move || if league_cx.league().owner().is_some() { "Delete this record" } else { "Delete this league" };
    view! { <div class="actions"><button type="button" class="danger" on:click=ask>{label}</button></div> }
}
