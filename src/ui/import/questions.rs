//! Asks the import's questions, one at a time. An answer stays in view, so that it can be changed.

use ladderbook::import::question::{Choice, Question, Topic};
use leptos::prelude::*;

use super::controls::new_id;
use super::conventions::{LogOwner, Year};
use super::draft::ImportDraft;

#[derive(Clone)]
struct Asked {
    question: Question,
    chosen: Option<usize>,
}

#[component]
pub fn Questions(draft: ImportDraft) -> impl IntoView {
    let history = RwSignal::new(Vec::<Asked>::new());
    Effect::new(move || {
        let open = draft.questions().into_iter().next();
        let mapping = draft.mapping.read_untracked();
        let is_answered = |asked: &Asked| match asked.question.topic {
            Topic::Year => mapping.year.is_some(),
            Topic::Owner => mapping.owner.is_some(),
            _ => asked.chosen.is_some(),
        };
        history.update(|history| {
            history.retain(is_answered);
            let is_new = |open: &Question| history.iter().all(|it| it.question.text != open.text);
            let new = open.filter(is_new).map(|question| Asked { question, chosen: None });
            history.extend(new);
        });
    });
    let texts = move || history.read().iter().map(|asked| asked.question.text.clone()).collect::<Vec<_>>();
    view! { <For each=texts key=Clone::clone let:text><Answer draft history text /></For> }
}

#[component]
fn Answer(draft: ImportDraft, history: RwSignal<Vec<Asked>>, text: String) -> impl IntoView {
    let label = text.clone();
    let text = StoredValue::new(text);
    let position = move || history.read().iter().position(|asked| asked.question.text == *text.read_value());
    let question = untrack(position).map(|at| history.read_untracked()[at].question.clone())?;
    let name = new_id();
    let radio = |(choice, Choice { label, .. }): (usize, Choice)| {
        let is_chosen = move || position().is_some_and(|at| history.read()[at].chosen == Some(choice));
        // The later questions followed from the answer that this one replaces.
        let choose = move |_| {
            let Some(at) = position() else { return };
            let mapping = history.read()[at].question.choices[choice].mapping.clone();
            history.update(|history| {
                history.truncate(at + 1);
                history[at].chosen = Some(choice);
            });
            draft.mapping.set(mapping);
        };
        view! {
            <label>
                <input type="radio" name=name.clone() prop:checked=is_chosen on:change=choose />
                <span class="caption">{label}</span>
            </label>
        }
    };
    let control = match question.topic {
        Topic::Year => view! { <Year draft label /> }.into_any(),
        Topic::Owner => view! { <LogOwner draft label /> }.into_any(),
        _ => view! {
            <fieldset class="field">
                <legend>{label}</legend>
                <div class="stacked">{question.choices.into_iter().enumerate().map(radio).collect_view()}</div>
            </fieldset>
        }
        .into_any(),
    };
    let is_open = move || draft.questions().iter().any(|open| open.text == *text.read_value());
    let may_be_misread = !matches!(question.topic, Topic::Year | Topic::Owner | Topic::DayOrMonth | Topic::Teams);
    Some(view! {
        <div class="asked" class:open=is_open>
            {control}
            <Show when=move || may_be_misread && is_open()>
                <p class="hint">"If no answer is right, choose “Show it with one row” below."</p>
            </Show>
        </div>
    })
}
