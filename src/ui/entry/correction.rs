//! Correcting or deleting an entry, with what that would do to the table.

use ladderbook::analysis::compare::RatingShift;
use ladderbook::league::{Draft, League, Player};
use ladderbook::model::error::ValidationError;
use ladderbook::model::id::EntryId;
use ladderbook::model::name;
use ladderbook::model::name::Name;
use ladderbook::systems::jdpr::what_if::{Ending, ending_name};
use leptos::prelude::*;

use super::editor::EntryForm;
use super::inputs::EntryInputs;
use super::preview::RatingShifts;
use super::warnings::Warnings;
use crate::ui::app::TabMemory;
use crate::ui::app::route::{Tab, TournamentTab};
use crate::ui::components::{Fold, Resumed, Submittable, arc_memo, remount};
use crate::ui::context::editor::{EditorContext, SaveOptions};
use crate::ui::context::league::LeagueContext;
use crate::ui::context::toast::about_entry;

const GIST_LINES: usize = 2;
const GONE: &str = "That game is not in this league. It may have been deleted.";

/// The screen that corrects an entry. If another tab changes the entry, edited fields keep their text and the other
/// fields update.
#[component]
pub fn Correction(id: EntryId) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let address = league_cx.address(&Tab::Entry(id));
    let newest =
        Memo::new(move |_| league_cx.league().position_of(id).and_then(|index| league_cx.league().draft_of(index)));
    let draw = move |newest: Option<Draft>| match newest {
        Some(shown) => view! { <Corrector shown address=address.clone() /> }.into_any(),
        None => view! { <p class="empty">{GONE}</p> }.into_any(),
    };
    remount(move || newest.get(), draw)
}

#[component]
fn Corrector(shown: Draft, address: String) -> impl IntoView {
    let editor_cx @ EditorContext { library_cx, league_cx } = EditorContext::current();
    let memory = expect_context::<TabMemory>();
    let id = shown.entry.id;
    let editor = EntryForm::correcting(&address, &shown, Signal::stored(Some(shown.clone())));
    let contradiction = shown.entry.check_solo().err().map(|refusal| {
        view! { <p class="provenance">{format!("{refusal} Save to make it a solo, or correct the centres.")}</p> }
    });
    let (heading, deleting) = if shown.entry.is_game() {
        ("Correct this game", "Delete this game")
    } else {
        ("Correct this entry", "Delete this entry")
    };
    let tournament = shown
        .entry
        .round
        .map(|round| round.tournament)
        .filter(|&id| untrack(|| league_cx.league()).tournament(id).is_some());
    let shown = StoredValue::new(shown);
    let save = move |save: SaveOptions, edit: &dyn Fn(&mut League) -> Result<(), ValidationError>| {
        let back = tournament.map_or(Tab::Log, |id| Tab::Tournament(id, Some(TournamentTab::Games)));
        editor_cx.save(save.then(memory.last_address(&league_cx.address(&back))), edit)?;
        editor.form.clear();
        Some(())
    };
    let about = move |doing: &str, done: &str, draft: &Draft| {
        let words = draft.describe(&league_cx.league().rules);
        SaveOptions::new(format!("{doing} “{words}”"), about_entry(done, &words, draft.entry.date))
    };
    let is_changed = move |draft: &Draft| *shown.read_value() != *draft;
    let on_submit = Callback::new(move |()| {
        let draft = editor.settled()?;
        if !is_changed(&draft) {
            library_cx.show_message("Nothing has been changed, so there is nothing to save.");
            return None;
        }
        // Reload first: the toast describes the entry as it will be saved, and another tab may have just changed it.
        library_cx.change(|library| library.refresh());
        let league = league_cx.league();
        let newest = league.position_of(id).and_then(|index| league.draft_of(index));
        let shown = shown.get_value();
        let saved = newest.as_ref().unwrap_or(&shown).with_edits(&shown, &draft);
        save(about("correcting", "Corrected", &saved), &|league| league.correct_fields(&shown, &draft))
    });
    let on_rename = Callback::new(move |[known, typed]: [Name; 2]| {
        let [from, to] = [&known, &typed].map(|name| name::isolated(name.text()));
        let about = SaveOptions::new(format!("renaming {from}"), format!("{from} is now {to}, in every game."));
        let rename = |league: &mut League| {
            let player = league.players[league.find(known.text()).ok_or(ValidationError::PlayerGone)?].clone();
            league.update_player(player.id, Player { name: typed.clone(), ..player }, library_cx.today())
        };
        let is_all = editor.draft().is_some_and(|draft| !is_changed(&draft)) && editor.warnings().len() == 1;
        if is_all {
            save(about, &rename)
        } else {
            editor_cx.save(about, &rename)
        };
    });
    let delete = move |_| _ = save(about("deleting", "Deleted", &shown.get_value()), &|league| league.delete(id));
    let outcome = move |edit: &dyn Fn(&mut League) -> Result<(), ValidationError>| {
        let mut after = League::clone(&league_cx.league());
        edit(&mut after).ok().map(|()| after)
    };
    let shifts = move |after: &League| {
        let before = league_cx.league();
        view! { <RatingShifts before=&before after day=league_cx.day() /> }
    };
    let corrected = arc_memo(move || {
        editor.draft().filter(is_changed).and_then(|draft| outcome(&|league| league.correct(id, draft.clone())))
    });
    let misfits = move || {
        let corrected = corrected.get();
        let after = corrected.as_ref().as_ref()?;
        let games = Vec::from_iter(
            league_cx
                .league()
                .misfits_in(after, tournament?)
                .into_iter()
                .map(|position| after.describe(&after.log[position])),
        );
        let words = format!(
            "These games will then no longer count in the tournament, though they stay in the log: {}.",
            games.join("; ")
        );
        (!games.is_empty()).then(|| view! { <p class="notice warning" role="status">{words}</p> })
    };
    // On a phone, Save stays on screen while the preview may be scrolled away, so repeat its first lines beside Save.
    let gist = move || {
        let corrected = corrected.get();
        let after = corrected.as_ref().as_ref()?;
        let shifts = league_cx.league().shifts(after, league_cx.day());
        let line = |shift: &RatingShift| view! { <li>{shift.summary_text(after)}</li> };
        Some(
            view! { <ul class="gist" aria-hidden="true">{shifts.iter().take(GIST_LINES).map(line).collect_view()}</ul> },
        )
    };
    // An own record's board is corrected by its ending, since which of the guests won is seldom known.
    let endings = untrack(|| league_cx.league().owner()).map(|_| shown.read_value().own_endings()).unwrap_or_default();
    let has_endings = !endings.is_empty();
    let ending = move |(ending, draft): (Ending, Draft)| {
        let is_saved =
            draft.describe(&league_cx.league().rules) == shown.read_value().describe(&league_cx.league().rules);
        let correct = move |_| {
            _ = save(about("correcting", "Corrected", &draft), &|league| {
                league.correct_fields(&shown.get_value(), &draft)
            })
        };
        view! { <button type="button" disabled=is_saved on:click=correct>{ending_name(ending)}</button> }
    };
    let form = move || {
        view! {
            <Submittable form=editor.form label="Save changes" on_submit>
                <Resumed form=editor.form />
                <EntryInputs editor />
                <div role="status">{move || corrected.get().as_ref().as_ref().map(shifts)}</div>
                {misfits}
                <Warnings editor on_rename />
                {gist}
            </Submittable>
        }
    };
    let inputs = if has_endings {
        view! {
            <p>{shown.read_value().describe(&league_cx.league().rules)}". Tap how it really ended."</p>
            <div class="ended">{endings.into_iter().map(ending).collect_view()}</div>
            <Fold summary="Change the date, the note or the opponents" open=!editor.form.changes().is_empty()>{form()}</Fold>
        }
        .into_any()
    } else {
        form().into_any()
    };
    view! {
        <section class="card slim record pinned">
            <h2>{heading}</h2>
            {contradiction}
            {inputs}
            <Fold summary=deleting>
                {move || outcome(&|league| league.delete(id)).as_ref().map(shifts)}
                <div class="actions"><button type="button" class="danger" on:click=delete>"Delete it"</button></div>
            </Fold>
        </section>
    }
}
