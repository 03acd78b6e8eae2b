//! The "Try other rules" screen. It rates the same games with other settings or another system, and shows the result
//! beside the current table.

use std::sync::Arc;

use ladderbook::analysis::forecast::FavouriteRecord;
use ladderbook::league::League;
use ladderbook::league::rules_change::RatingCarryOver;
use ladderbook::model::number;
use ladderbook::model::number::counted;
use ladderbook::model::player::PlayerIndex;
use ladderbook::systems::Rules;
use leptos::prelude::*;

use crate::ui::app::Query;
use crate::ui::app::route::Tab;
use crate::ui::components::{Choices, Fold, Form, Select, Sentences, Who, arc_memo, choices, remount};
use crate::ui::context::editor::{EditorContext, SaveOptions};
use crate::ui::context::league::LeagueContext;
use crate::ui::league::paging::{More, Paging};
use crate::ui::settings::setting_fields::{SettingFields, SettingInputs};
use crate::ui::systems;

const PAGE: usize = 25;
/// With fewer games than this, a difference in how often the favourite won means little.
const FEW_GAMES: usize = 100;

pub fn tab() -> AnyView {
    let league_cx = LeagueContext::current();
    let rules = Memo::new(move |_| league_cx.league().rules.clone());
    remount(move || rules.get(), |_| view! { <Trial /> }.into_any()).into_any()
}

#[component]
fn Trial() -> impl IntoView {
    let league_cx = LeagueContext::current();
    let form = Form::in_address(Query::default());
    let league = league_cx.league();
    let kin =
        Rules::all().into_iter().filter(|rules| rules.system_info().games.board == league.system_info().games.board);
    let mut fitting = Vec::new();
    let mut misfits = Vec::new();
    for rules in kin.map(|system| league.rules_like(&system)) {
        match league.fits(&rules) {
            Ok(()) => fitting.push((SettingFields::new(form, &rules), rules)),
            Err(misfit) => misfits.push(format!("{} cannot rate {misfit}", rules.system_info().title)),
        }
    }
    let options = choices(fitting.iter().map(|(_, rules)| (rules.key(), rules.system_info().title)));
    // Start with a system other than the league's own, so that there is something to compare at once.
    let other = fitting.iter().map(|(_, rules)| rules.key()).find(|&key| key != league.rules.key());
    let system = form.text("system", other.unwrap_or(league.rules.key()));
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
                <h2>"Try other rules"</h2>
                <p class="hint">"The same games, rated again. Nothing changes unless the keeper adopts these rules."</p>
                {(history.len() > 1).then(|| view! { <Choices field=earlier label="Go back to earlier rules" options=history stacked=true /> })}
                <div hidden=move || earlier_rules.read().is_some()><Choices field=system label="System" options stacked=true /></div>
                {question}
                <div hidden=move || earlier_rules.read().is_some()>
                    <Fold summary="Its settings" open=other.is_none() || !form.changes().is_empty()>
                        <div class="stack">{remount(move || chosen.get(), move |chosen| settings(chosen).into_any())}</div>
                    </Fold>
                </div>
                {(!misfits.read_value().is_empty()).then(|| view! { <Fold summary="Systems that do not fit"><Sentences sentences=misfits.get_value() /></Fold> })}
            </section>
            {move || Option::clone(&tried.get()).map(|tried| view! { <Comparison tried way=way.get() /> })}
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

#[component]
fn Comparison(tried: Arc<League>, way: RatingCarryOver) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let paging = Paging::new(PAGE);
    let leagues = [league_cx.league(), Arc::clone(&tried)];
    // A system with its own inactivity rule may rank nobody in an old league. If so, use its last day of activity.
    let has_ranks = leagues.iter().all(|league| league.standings(league_cx.day()).ranked().next().is_some());
    let day = tried.last_day().filter(|_| !has_ranks).unwrap_or(league_cx.day());
    let tables = leagues.each_ref().map(|league| league.standings(day));
    let favourite_record = leagues.each_ref().map(|league| league.favourite_record());
    let total = tables.iter().map(|table| table.ranked().count()).max().unwrap_or(0);
    let side = |(side, heading): (usize, &'static str)| {
        let league = Arc::clone(&leagues[side]);
        let table = tables[side].clone();
        let old = tables[0].positions.clone();
        let title = league.system_info().title;
        let ranked = table.ranked().collect::<Vec<_>>();
        let row = move |&player: &PlayerIndex| {
            let rank = table.positions[player].rank.unwrap_or(0);
            let moved = old[player].rank.filter(|&old| old != rank).map(|old| {
                let (tone, sign, way) = if old > rank { ("gain", '▲', "up") } else { ("loss", '▼', "down") };
                let places = old.abs_diff(rank);
                view! { <span class=format!("moved {tone}") role="img" aria-label=format!("{way} {places}")>{format!("{sign}{places}")}</span> }
            });
            view! {
                <tr>
                    <td class="rank">{rank}{moved}</td>
                    <th scope="row" class="name"><span class="clipped"><Who name=league.name_of(player) /></span></th>
                    <td>{league.show_in_table(table.records[player].rating)}</td>
                </tr>
            }
        };
        view! {
            <div class="trial-side">
                <h3>{heading}<span class="small">{title}</span></h3>
                <Share favourite_record=favourite_record[side] />
                <table><caption>{heading}</caption><tbody>{move || paging.of(&ranked).iter().map(&row).collect_view()}</tbody></table>
            </div>
        }
    };
    let doubt =
        if favourite_record[0].games < FEW_GAMES { " With so few games, a small difference means little." } else { "" };
    let win = match tried.system_info().games.board {
        true => "A win is a solo or a board top, or without centre counts a share of the draw.",
        false => "A share of first place counts as a win.",
    };
    let can_adopt = league_cx.is_stored() && tried.rules != leagues[0].rules;
    view! {
        <section class="card">
            <div class="row">{["Now", "Tried"].into_iter().enumerate().map(side).collect_view()}</div>
            <More paging total />
            <p class="hint">{format!("As of {}. The favourite has the highest rating before a game. Games with no one favourite, or no loser, are left out. {win}{doubt}", day.long_format())}</p>
            {can_adopt.then(|| view! { <Adopt rules=tried.rules.clone() way /> })}
        </section>
    }
}

#[component]
fn Share(favourite_record: FavouriteRecord) -> impl IntoView {
    let FavouriteRecord { won, games } = favourite_record;
    let share = if games == 0 { "–".to_owned() } else { number::fixed(100.0 * won as f64 / games as f64, 1) + "%" };
    let count = format!("The favourite won {} of {}", number::grouped(won), counted(games, "game"));
    view! { <p class="foresight"><b>{share}</b><span class="small">{count}</span></p> }
}

#[component]
fn Adopt(rules: Rules, way: RatingCarryOver) -> impl IntoView {
    let editor_cx = EditorContext::current();
    let adopt = move |_| {
        let done = match editor_cx.league_cx.league().rules.key() == rules.key() {
            true => "These settings now apply.".to_owned(),
            false => format!("The league is now rated by {}.", rules.system_info().title),
        };
        let save = SaveOptions::new("adopting other rules", done);
        let edit = |league: &mut League| league.adopt_rules(rules.clone(), way).map_err(|misfit| misfit.refusal);
        editor_cx.save(save.then(editor_cx.league_cx.address(&Tab::Table)), &edit);
    };
    view! {
        <div class="actions"><button type="button" class="primary" on:click=adopt>"Adopt these rules"</button></div>
        <p class="hint">"No game changes, and the present rules are remembered: “Go back to earlier rules” on this screen restores the table."</p>
    }
}
