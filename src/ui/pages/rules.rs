//! The frame around each system's rules.

use leptos::prelude::*;

use crate::systems::Rules;
use crate::ui::app::{TabMemory, route};
use crate::ui::components::Title;
use crate::ui::systems::screens;

#[component]
pub fn RulesPage(rules: Rules) -> impl IntoView {
    let tab = |other: Rules| {
        let current = (other.key() == rules.key()).then_some("page");
        view! { <a href=route::rules(&other) aria-current=current>{screens(&other).label()}</a> }
    };
    let calculator = expect_context::<TabMemory>().as_left(&route::calculator(&rules));
    view! {
        <Title text=format!("The rules: {}", rules.about().played) />
        <nav class="tabs" aria-label="Rule sets">{Rules::all().map(tab)}</nav>
        {screens(&rules).rules_page()}
        <div class="actions"><a class="button" href=calculator>"Go to the calculator"</a></div>
    }
}
