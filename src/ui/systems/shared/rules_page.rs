//! A system's rules, with who wrote them and which parts are not theirs.

use leptos::prelude::*;

/// A rule of our own that every system lists, except the Zone's two.
pub const SHARED_PLACES: &[&str] = &["Equal ratings share a place in the table."];

const ALWAYS_OURS: &[&str] = &[
    "Games of one day are rated in the order they were entered.",
    "An unrated game changes nothing, and a bonus or penalty is not a game.",
    "A player may open with a standing carried over from elsewhere.",
];

#[component]
pub fn RulesPage(
    credit: &'static str,
    published: Vec<&'static str>,
    #[prop(optional)] fitted: Vec<&'static str>,
    mut ours: Vec<&'static str>,
    /// Whether these rules rate a league. If so, the page also lists our rules that apply to every rating system.
    #[prop(default = true)]
    rates: bool,
) -> impl IntoView {
    ours.extend(ALWAYS_OURS.iter().filter(|_| rates));
    let section = |heading: &'static str, rules: Vec<&'static str>| {
        let items =
            (!rules.is_empty()).then(|| rules.into_iter().map(|rule| view! { <li>{rule}</li> }).collect_view())?;
        Some(view! { <section class="card"><h2>{heading}</h2><ul class="bullets">{items}</ul></section> })
    };
    view! {
        <div class="stack prose">
            <p>{credit}</p>
            {section("Published by its authors", published)}
            {section("Fitted to their published ratings", fitted)}
            {section("Our choices, where the sources are silent", ours)}
        </div>
    }
}
