//! Asks the importer's questions about a live sheet, one at a time. An answer stays in view, so that it can be changed.

use ladderbook::import::question::Question;
use leptos::prelude::*;

use crate::ui::components::{Choices, Form, Input, choices};

#[derive(Clone)]
pub struct Answered {
    question: Question,
    pub value: String,
}

#[component]
pub fn Questions(answered: RwSignal<Vec<Answered>>, open: Memo<Option<Question>>) -> impl IntoView {
    let all = move || {
        let mut all = Vec::from_iter(answered.read().iter().map(|it| it.question.clone()));
        // A typed answer that is not yet right leaves its own question open.
        all.extend(open.get().filter(|open| all.iter().all(|asked| asked.text != open.text)));
        all.into_iter().enumerate()
    };
    view! { <For each=all key=|(at, question)| (*at, question.text.clone()) let((position, question))><Ask answered open position question /></For> }
}

#[component]
fn Ask(
    answered: RwSignal<Vec<Answered>>,
    open: Memo<Option<Question>>,
    position: usize,
    question: Question,
) -> impl IntoView {
    let field = Form::transient().text("answer", "");
    let (label, text) = (question.text.clone(), question.text.clone());
    let options = choices(question.choices.iter().map(|choice| (&choice.value, &choice.label)));
    // The later questions followed from the answer that this one replaces.
    let answer = Callback::new(move |()| {
        answered.update(|answered| {
            answered.truncate(position);
            answered.push(Answered { question: question.clone(), value: field.text() });
        });
    });
    let control = match options.is_empty() {
        true => view! { <Input field label on_change=answer /> }.into_any(),
        false => view! { <Choices field label options stacked=true on_change=move |_| answer.run(()) /> }.into_any(),
    };
    view! { <div class="asked" class:open=move || open.read().as_ref().is_some_and(|open| open.text == text)>{control}</div> }
}
