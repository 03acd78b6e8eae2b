//! Recording in three taps: one player, the other, and who won. The taps fill in the full form.

use ladderbook::model::name;
use ladderbook::model::name::Name;
use ladderbook::model::result::Verdict;
use leptos::prelude::*;

use super::match_fields::MatchFields;
use crate::ui::app::route::Tab;
use crate::ui::context::editor::EditorContext;

/// How many players are listed at first. With the "More…" button, they fill four rows of three.
const IN_VIEW: usize = 11;
const MORE_AT_A_TIME: usize = 60;

#[component]
pub fn ToPlay() -> impl IntoView {
    view! { <a class="button quiet to-play" href=EditorContext::current().league_cx.href(&Tab::Play(None))>"Club night ›"</a> }
}

#[component]
pub fn Quick(fields: MatchFields, on_result: Callback<Verdict>) -> impl IntoView {
    let EditorContext { library_cx, league_cx } = EditorContext::current();
    // Recent players come first. The old order is kept while it still shows the two most recent, because users learn
    // where the buttons are.
    let players = Memo::new(move |old: Option<&Vec<Name>>| {
        let league = league_cx.league();
        let new: Vec<Name> =
            league.by_recency().into_iter().map(|player| league.players[player].name.clone()).collect();
        let still_serves = |old: &&Vec<Name>| {
            let in_view = &old[..old.len().min(IN_VIEW)];
            old.len() == new.len()
                && new.iter().take(2).all(|name| in_view.contains(name))
                && in_view.iter().all(|name| new.contains(name))
        };
        old.filter(still_serves).cloned().unwrap_or(new)
    });
    let sides = [0, 1].map(|side| fields.sides.at(side));
    let picked = Memo::new(move |_| sides.map(|side| name::key_of(&side.text())));
    let pick = move |name: &Name| {
        library_cx.clear_toast();
        let picked = picked.get_untracked();
        match picked.iter().position(|key| key == name.key()) {
            Some(side) => sides[side].set(""),
            None => sides[usize::from(!picked[0].is_empty())].set(name.text()),
        }
    };
    let button = move |name: Name| {
        let label = name.text().to_owned();
        let key = name.key().to_owned();
        let is_picked = move || picked.read().contains(&key).to_string();
        view! { <button type="button" aria-pressed=is_picked on:click=move |_| pick(&name)><bdi>{label}</bdi></button> }
    };
    let shown = RwSignal::new(IN_VIEW);
    let is_paired = Memo::new(move |_| {
        let is_known = |key: &String| players.read().iter().any(|name| name.key() == key);
        fields.side_count() == 2 && picked.with(|[one, other]| one != other && is_known(one) && is_known(other))
    });
    let prompt = move || match (is_paired.get(), picked.read().iter().all(String::is_empty)) {
        (true, _) => "Tap who won, and it is saved",
        (false, true) => "Tap one player",
        (false, false) => "Tap the other",
    };
    let results = move || {
        let result = |(verdict, label): (Verdict, String)| {
            let class = if verdict == Verdict::Draw { "d".to_owned() } else { format!("primary {}", verdict.key()) };
            view! { <button type="button" class=class on:click=move |_| on_result.run(verdict)><span>{label}</span></button> }
        };
        is_paired.get().then(|| fields.verdicts().into_iter().map(result).collect_view())
    };
    view! {
        <div class="quick">
            <div class="actions spread">
                <h2 aria-live="polite">{prompt}</h2>
                <Show when=move || picked.read().iter().all(String::is_empty)><ToPlay /></Show>
            </div>
            <div class="picks">
                <For each={move || players.read().iter().take(shown.get()).cloned().collect::<Vec<_>>()} key=|name| name.text().to_owned() children=button />
                <Show when=move || shown.get() < players.read().len()>
                    <button type="button" class="quiet" on:click=move |_| *shown.write() += MORE_AT_A_TIME>"More…"</button>
                </Show>
            </div>
            <div class="verdicts">{results}</div>
        </div>
    }
}
