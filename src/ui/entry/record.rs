//! The keeper's screens for a new entry: a game, or a bonus or penalty.

use ladderbook::league::Draft;
use ladderbook::league::warnings::EntryWarning;
use ladderbook::model::day::Day;
use ladderbook::model::game::EntryKind;
use ladderbook::model::id::RoundId;
use ladderbook::model::name;
use leptos::prelude::*;

use super::editor::EntryForm;
use super::inputs::EntryInputs;
use super::layout::Layout;
use super::preview::Checks;
use crate::ui::app::route::Tab;
use crate::ui::components::Submittable;
use crate::ui::context::editor::SaveOptions;
use crate::ui::context::league::LeagueContext;
use crate::ui::context::toast::about_entry;
use crate::ui::context::undo::UndoRedo;
use crate::ui::event;
use crate::ui::log::LatestGames;
use crate::ui::tournament::Current;

const LATEST_GAMES: usize = 3;

fn record(editor: EntryForm, round: Option<RoundId>, then: Option<Tab>) -> Option<()> {
    let league_cx = editor.editor_cx.league_cx;
    let draft = editor.settled()?;
    let words = draft.describe(&league_cx.league().rules);
    let done = if league_cx.league().copies_of(&draft) > 0 { "Saved again" } else { "Saved" };
    let save = SaveOptions::new(format!("recording “{words}”"), about_entry(done, &words, draft.entry.date));
    let save = SaveOptions { then: then.map(|tab| league_cx.address(&tab)), ..save };
    editor.editor_cx.save(save, &|league| match round {
        Some(round) => league.record_in_round(round, draft.clone()),
        None => league.record(draft.clone()),
    })?;
    editor.start_next();
    Some(())
}

#[component]
pub fn Record() -> impl IntoView {
    let league_cx = LeagueContext::current();
    let editor = EntryForm::new(&league_cx.address(&Tab::Record), league_cx.league().usual_game());
    // The game that waits for an answer to whether it is a tournament's.
    let asked = RwSignal::new(None::<Draft>);
    let on_submit = Callback::new(move |()| {
        // A match that was tapped in is no accident, and rematches are common, so only a whole board is asked about.
        let repeat = editor.warnings().into_iter().find(|warning| matches!(warning, EntryWarning::Repeat(_)));
        if let (Layout::Match(_), Some(repeat)) = (editor.layout, repeat) {
            editor.answers.set_line(&repeat.key(), true);
        }
        asked.set(editor.settled().filter(|draft| league_cx.league().round_awaiting(draft).is_some()));
        if asked.read().is_some() { Some(()) } else { record(editor, None, None) }
    });
    let question = move || {
        let (league, draft) = (league_cx.league(), asked.get().filter(|asked| editor.draft().as_ref() == Some(asked))?);
        let (round, tournament) = league.round_awaiting(&draft)?;
        let answer = move |round: Option<RoundId>| {
            asked.set(None);
            record(editor, round, None);
        };
        Some(view! {
            <div class="notice warning doubt" role="alert">
                <p class="strong">{format!("Is this their game of round {} in {}?", round.number, name::isolated(&tournament.name))}</p>
                <div class="actions">
                    <button type="button" data-once on:click=move |_| answer(Some(round))>"Yes, count it"</button>
                    <button type="button" data-once on:click=move |_| answer(None)>"No, it is another game"</button>
                </div>
            </div>
        })
    };
    let on_result = Callback::new(move |()| _ = editor.form.attempt(|| on_submit.run(())));
    let link = |tab: Tab, label: &'static str| view! { <a class="onward" href=league_cx.href(&tab)>{label}</a> };
    view! {
        <Current />
        <div class="table-page play-page">
            <section class="card record pinned">
                <div class="actions spread">
                    <h2 aria-live="polite">{move || editor.prompt()}</h2>
                    <a class="button quiet" href=league_cx.href(&Tab::Play(None))>"Club night ›"</a>
                </div>
                <Submittable form=editor.form label=Signal::derive(move || editor.save_label()) on_submit>
                    <EntryInputs editor on_result />{question}<Checks editor />
                </Submittable>
            </section>
            <div class="stack">
                <UndoRedo league=league_cx.league().id.clone() />
                <LatestGames count=LATEST_GAMES up_to=Day::LAST />
                <nav class="card link-list" aria-label="Other ways to add results">
                    <a class="onward" href=event::new_tournament_href(league_cx)>"Start a tournament"</a>
                    {link(Tab::Results, "Paste members' results")}
                    {link(Tab::Merge, "Swap games with another phone")}
                    {link(Tab::Adjust, "Add a bonus or penalty")}
                </nav>
            </div>
        </div>
    }
}

#[component]
pub fn Adjust() -> impl IntoView {
    let editor = EntryForm::new(&LeagueContext::current().address(&Tab::Adjust), EntryKind::Adjustment(0.0));
    view! {
        <section class="card slim pinned">
            <h2>"Add a bonus or penalty"</h2>
            <Submittable form=editor.form label="Save" on_submit=Callback::new(move |()| record(editor, None, Some(Tab::Log)))>
                <EntryInputs editor /><Checks editor />
            </Submittable>
        </section>
    }
}
