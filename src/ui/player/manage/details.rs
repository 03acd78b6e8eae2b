//! A player's name, what they carried over, and their retirement.

use ladderbook::league::{League, Player};
use ladderbook::model::day::Day;
use ladderbook::model::error::ValidationError;
use ladderbook::model::name;
use ladderbook::model::name::Name;
use ladderbook::model::range::Range;
use leptos::prelude::*;

use crate::ui::app::route::Tab;
use crate::ui::components::{
    Checkbox, Field, FieldError, Fold, Form, Input, InputMode, RefusalOf, Resumed, Submittable, Tick, number_text,
    read_day,
};
use crate::ui::context::editor::{EditorContext, SaveOptions};
use crate::ui::league::pasted::PastedPlayers;

#[derive(Clone, Copy)]
struct PlayerFields {
    name: Field<Name>,
    /// The player who once had the name that is typed, if that is someone else.
    former_holder: Memo<Option<Name>>,
    /// The former names that the keeper has confirmed now belong to someone else, one on each line.
    answers: Field<()>,
    rating: Field<Option<f64>>,
    games: Field<Option<f64>>,
    experience: Field<Option<f64>>,
    last_played: Field<Option<Day>>,
    joined: Field<Option<Day>>,
    is_retired: Field<bool>,
    /// The day of retirement. If it is empty, the player counts as retired on every day, past ones included.
    retired_on: Field<Option<Day>>,
}

impl PlayerFields {
    fn new(form: Form, league: &League, player: Option<&Player>) -> Self {
        let EditorContext { library_cx, league_cx } = EditorContext::current();
        let count = |key: &str, of: fn(&Player) -> u32| {
            let start = player.map(of).filter(|&count| count > 0).map(|count| count.to_string());
            form.optional_number(key, &start.unwrap_or_default(), Range::COUNT)
        };
        let day = |key: &str, start: Option<Day>| {
            form.optional(key, &start.map(|day| day.to_string()).unwrap_or_default(), move |text| {
                match read_day(text)? {
                    day if day <= library_cx.today().plus_days(1) || Some(day) == start => Ok(day),
                    _ => Err(FieldError::Wrong("That day has not come yet.".to_owned())),
                }
            })
        };
        let rating = player.and_then(|player| player.rating);
        let retired = player.and_then(|player| player.retired);
        let name = form.field("name", player.map_or("", |player| player.name.text()), |text| Ok(Name::new(text)?));
        let own_id = player.map(|player| player.id);
        let former_holder = Memo::new(move |_| {
            let league = league_cx.league();
            let holder = &league.players[league.former_holder(&name.get()?)?];
            (Some(holder.id) != own_id).then(|| holder.name.clone())
        });
        let answers = form.field("answers", "", move |answers| match former_holder.get().and(name.get()) {
            Some(name) if !answers.lines().any(|line| line == name.key()) => {
                Err(FieldError::Unfinished("Answer the question above first.".to_owned()))
            }
            _ => Ok(()),
        });
        Self {
            name,
            former_holder,
            answers,
            rating: form.optional_number(
                "rating",
                &rating.map(number_text).unwrap_or_default(),
                league.system().ratings(),
            ),
            games: count("games", |player| player.games),
            experience: count("experience", |player| player.experience),
            last_played: day("last", player.and_then(|player| player.last_played)),
            joined: day("joined", player.and_then(|player| player.joined)),
            is_retired: form.flag("retired", retired.is_some()),
            retired_on: day("retired-on", Some(retired.unwrap_or(library_cx.today())).filter(|&day| day > Day::FIRST)),
        }
    }

    fn player(self) -> Option<Player> {
        self.answers.get()?;
        Some(Player {
            rating: self.rating.get()?,
            games: self.games.get()?.unwrap_or(0.0) as u32,
            experience: self.experience.get()?.unwrap_or(0.0) as u32,
            last_played: self.last_played.get()?,
            joined: self.joined.get()?,
            retired: if self.is_retired.is_on() { Some(self.retired_on.get()?.unwrap_or(Day::FIRST)) } else { None },
            ..Player::new(self.name.get()?)
        })
    }
}

/// Asks the keeper before another player's former name is reused, since later results under it go to its new holder.
#[component]
fn FormerNameQuestion(fields: PlayerFields) -> impl IntoView {
    let question = move || {
        let holder = name::isolated(fields.former_holder.get()?.text());
        let typed = fields.name.get()?;
        let shown = name::isolated(typed.text());
        Some(view! {
            <div class="notice warning doubt">
                <p class="strong">{format!("{shown} is a former name of {holder}, who is in the league already. Is this someone else?")}</p>
                <Tick field=*fields.answers line=typed.key().to_owned() label=format!("Yes, {shown} is not {holder}") />
            </div>
        })
    };
    view! { {question}<div class="field whole"><RefusalOf field=fields.answers /></div> }
}

/// The fields for what a player carries over from elsewhere. `which` starts the rating's label: "Present" or "Opening".
#[component]
fn Opening(fields: PlayerFields, which: &'static str) -> impl IntoView {
    let league = EditorContext::current().league_cx.league();
    let label = format!("{which} {}", league.system_info().rating.to_lowercase());
    let experience = league.system_info().games.lengths.then(|| {
        view! { <Input field=fields.experience label="Experience" hint="The sum of the lengths of earlier matches." typing=InputMode::Whole /> }
    });
    view! {
        <div class="row">
            <Input field=fields.rating label placeholder=number_text(league.system().start()) typing=InputMode::Decimal />
            <Input field=fields.games label="Earlier games" typing=InputMode::Whole />
        </div>
        {experience}
        <div class="row">
            <Input field=fields.last_played label="Last played" typing=InputMode::Date />
            <Input field=fields.joined label="Joined" typing=InputMode::Date />
        </div>
    }
}

#[component]
pub fn AddPlayer() -> impl IntoView {
    let editor_cx @ EditorContext { library_cx, league_cx } = EditorContext::current();
    let place = league_cx.address(&Tab::AddPlayer);
    let form = Form::in_tab(&place);
    let fields = PlayerFields::new(form, &league_cx.league(), None);
    let on_submit = Callback::new(move |()| {
        let player = fields.player()?;
        let name = name::isolated(player.name.text());
        let save = SaveOptions::new(format!("adding {name}"), format!("{name} is added.")).attributed_to(*fields.name);
        editor_cx.save(save, &|league| league.add_player(player.clone(), library_cx.today()))?;
        form.clear();
        Some(())
    });
    let near = Signal::derive(move || {
        let league = league_cx.league();
        let name = fields.name.get()?;
        let near = league.near_name(&name, &[]).filter(|_| league.find(name.text()).is_none())?;
        Some(format!(
            "The league already has {}. Go on only if this is someone else.",
            name::isolated(league.name_of(near))
        ))
    });
    view! {
        <section class="card slim">
            <h2>"Add players"</h2>
            <PastedPlayers form=Form::in_tab(&format!("{place}/list")) label="Add them" />
            <Fold summary="Add one player, with their earlier games" open=!form.changes().is_empty()>
                <Submittable form label="Add player" on_submit>
                    <Input field=fields.name label="Name" hint=near />
                    <FormerNameQuestion fields />
                    <p class="hint">"Only the name is needed. The rest carries a standing over from elsewhere."</p>
                    <Opening fields which="Present" />
                </Submittable>
            </Fold>
        </section>
    }
}

/// The form that edits a player. `place` is the key under which the browser tab keeps unsaved input.
/// `on_merge` gets the typed name if another player has it and the keeper chooses to merge the two.
#[component]
pub fn EditPlayer(player: Player, place: String, on_merge: Callback<String>) -> impl IntoView {
    let editor_cx @ EditorContext { library_cx, league_cx } = EditorContext::current();
    let form = Form::in_tab(&place);
    let fields = PlayerFields::new(form, &league_cx.league(), Some(&player));
    let id = player.id;
    let old_name = StoredValue::new(name::isolated(player.name.text()));
    let on_submit = Callback::new(move |()| {
        let new = fields.player()?;
        let save = SaveOptions::new(
            format!("changing {}", old_name.get_value()),
            format!("{} is saved.", name::isolated(new.name.text())),
        );
        let edit = |league: &mut League| {
            let newest = &league.players[league.index_of(id).ok_or(ValidationError::PlayerGone)?];
            league.update_player(id, newest.with_edits(&player, &new), library_cx.today())
        };
        editor_cx.save(save.attributed_to(*fields.name), &edit)?;
        form.clear();
        Some(())
    });
    let offer_of_merge = move || {
        let league = league_cx.league();
        let typed = fields.name.get()?;
        let other = league
            .players
            .iter()
            .find(|other| other.id != id && other.name.key() == typed.key())?
            .name
            .text()
            .to_owned();
        let label = format!("One person? Merge into {}", name::isolated(&other));
        let merge = move |_| {
            on_merge.run(other.clone());
            fields.name.reset();
        };
        Some(view! { <div class="actions"><button type="button" on:click=merge>{label}</button></div> })
    };
    let is_unused = move || {
        let league = league_cx.league();
        league.index_of(id).is_some_and(|player| !league.log.iter().any(|entry| entry.has(player)))
    };
    let remove = move |_| {
        let save = SaveOptions::new(
            format!("removing {}", old_name.get_value()),
            format!("{} is removed.", old_name.get_value()),
        );
        editor_cx.save(save.then(league_cx.address(&Tab::Table)), &|league| league.remove_player(id));
    };
    let is_in_club = untrack(|| league_cx.league().owner().is_none());
    let summary =
        if is_in_club { "Rename, retire or change the opening rating" } else { "Change your name or opening rating" };
    view! {
        <Fold summary open=!form.changes().is_empty()>
            <Submittable form label="Save player" on_submit>
                <Resumed form />
                <Input field=fields.name label="Name" />
                <FormerNameQuestion fields />
                {offer_of_merge}
                {is_in_club.then(|| view! { <Checkbox field=fields.is_retired label="Retired" hint="Listed apart, with no rank. Their games still count." /> })}
                <Show when=move || fields.is_retired.is_on()>
                    <Input field=fields.retired_on label="Retired on" typing=InputMode::Date hint="Earlier tables keep their rank. With no day, none does." />
                </Show>
                <Opening fields which="Opening" />
            </Submittable>
            <Show when=move || is_in_club && is_unused()>
                <div class="actions"><button type="button" class="danger" on:click=remove>"Remove this player"</button></div>
            </Show>
        </Fold>
    }
}
