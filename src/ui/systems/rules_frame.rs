//! The frame around each calculator's rules.

use leptos::prelude::*;

use crate::ui::app::TabMemory;
use crate::ui::components::Title;
use crate::ui::systems::MenuItem;

#[component]
pub fn RulesPage(of: MenuItem, children: Children) -> impl IntoView {
    let tab = |other: MenuItem| {
        let current = (other.path == of.path).then_some("page");
        view! { <a href=other.rules_path aria-current=current>{other.name}</a> }
    };
    let calculator = expect_context::<TabMemory>().last_address(&of.path);
    view! {
        <Title text=format!("The rules: {}", of.name) />
        <nav class="tabs" aria-label="Rule sets">{MenuItem::all().map(tab).collect_view()}</nav>
        {children()}
        <div class="actions"><a class="button" href=calculator>"Go to the calculator"</a></div>
    }
}
