//! The what-if's endings, as games for the user's own record.

use ladderbook::league::own::OwnGame;
use ladderbook::model::range::Range;
use ladderbook::systems::Rules;
use ladderbook::systems::jdpr::Jdpr;
use ladderbook::systems::jdpr::what_if::ending_name;
use leptos::prelude::*;

use super::what_if::WhatIfInput;
use crate::ui::components::{Form, Input, InputMode};
use crate::ui::systems::shared::{FIELDS_FIRST, HowItEnded, OwnEndings};

#[component]
pub fn Finish(form: Form, case: Memo<Option<WhatIfInput>>) -> impl IntoView {
    let average = Form::transient().number("average", "", Range::RATING);
    let endings = Signal::derive(move || -> OwnEndings {
        let WhatIfInput { game, range, yars } = case.get().ok_or(FIELDS_FIRST)?;
        let game = match range {
            Some(_) => game.against(average.get().ok_or("The endings appear once you give one average.")?),
            None => game,
        };
        let own = |ending| {
            Ok((ending_name(ending), OwnGame::of_what_if(&game, yars, ending).map_err(|refusal| refusal.to_string())?))
        };
        game.endings().into_iter().map(own).collect()
    });
    let any_ending = Signal::derive(move || {
        let WhatIfInput { game, yars, .. } = case.get()?;
        OwnGame::of_what_if(&game, yars, None).ok()
    });
    let question = move || {
        view! {
            <Show when=move || case.read().as_ref().is_some_and(|case| case.range.is_some())>
                <Input field=average label="Their average, as it turned out" typing=InputMode::Decimal />
            </Show>
        }
    };
    view! { <HowItEnded system=Rules::Jdpr(Jdpr::default()) form endings any_ending question on_saved=move || average.reset() /> }
}
