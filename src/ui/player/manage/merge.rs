//! Making two names one player, after showing what that would do.

use ladderbook::league::{League, Player};
use ladderbook::model::error::ValidationError;
use ladderbook::model::id::PlayerId;
use ladderbook::model::name::Name;
use ladderbook::model::number::counted;
use ladderbook::model::{name, number};
use leptos::prelude::*;

use crate::browser::dom;
use crate::ui::app::route::Tab;
use crate::ui::components::{Choices, FieldError, Form, Submittable, choices, no_such_choice};
use crate::ui::context::editor::{EditorContext, SaveOptions};
use crate::ui::entry::{NameInput, RatingShifts};

/// The form that merges player `from` into another.
/// `is_offered` means that the page opened the form for the user, so it takes the focus and scrolls into view.
#[component]
pub fn Merge(from: PlayerId, form: Form, is_offered: bool) -> impl IntoView {
    let editor_cx @ EditorContext { league_cx, .. } = EditorContext::current();
    let own = move || league_cx.league().players.iter().find(|player| player.id == from).cloned();
    let into = form.field("into", "", move |text| {
        let league = league_cx.league();
        let name = Name::new(text)?;
        let unknown = || FieldError::Unfinished(ValidationError::NoSuchPlayer(name.text().to_owned()).to_string());
        let into = league.players[league.find(name.text()).ok_or_else(unknown)?].clone();
        League::clone(&league).merge_players(from, into.id, into.id)?;
        Ok(into)
    });
    let pair = Memo::new(move |_| Some([own()?, into.get()?]));
    let must_choose = move || pair.get().filter(|[from, into]| from.has_conflicting_opening(into));
    let preferred = form.field("preferred", "", move |key| match (must_choose(), key) {
        (None, _) => Ok(from),
        (Some(pair), "0" | "1") => Ok(pair[usize::from(key == "1")].id),
        _ => Err(no_such_choice(key)),
    });
    let openings = Signal::derive(move || choices(must_choose().iter().flatten().map(opening).enumerate()));
    let on_submit = Callback::new(move |()| {
        let [gone, kept] = pair.get()?;
        let preferred = preferred.get()?;
        let [old, new] = [&gone, &kept].map(|player| name::isolated(player.name.text()));
        let save = SaveOptions::new(format!("merging {old} into {new}"), format!("{old} is merged into {new}."));
        let save = save.attributed_to(*into).then(league_cx.address(&Tab::Player(kept.name.text().to_owned())));
        editor_cx.save(save, &|league| league.merge_players(from, kept.id, preferred))?;
        form.clear();
        Some(())
    });
    let preview = move || {
        let before = league_cx.league();
        let [gone, kept] = pair.get()?;
        let mut after = League::clone(&before);
        after.merge_players(from, kept.id, preferred.get()?).ok()?;
        let record = &after.standings(league_cx.day()).records[after.index_of(kept.id)?];
        let name = name::isolated(kept.name.text());
        let games = counted(record.games as usize, "game");
        let met = before.meetings(before.index_of(gone.id)?, before.index_of(kept.id)?).count();
        let warning =
            format!("They held different powers in {}. Merge only if one person played both.", counted(met, "game"));
        Some(view! {
            <p class="strong">{format!("{name} would have {} and {games}.", after.show(record.rating))}</p>
            {(met > 0).then(|| view! { <p class="provenance">{warning}</p> })}
            <RatingShifts before=&before after=&after day=league_cx.day() />
        })
    };
    if is_offered {
        dom::later(0, || drop(dom::select(".merge .primary").map(|button| button.focus())));
    }
    view! {
        <div class="merge">
            <Submittable form label="Merge" on_submit>
                <p class="hint">"For one person under two names. Every game of this player goes to the other name, which stays."</p>
                <NameInput field=into label="The name to keep" />
                <Show when=move || must_choose().is_some()>
                    <Choices field=preferred label="Both carried a standing over. Which is right?" options=openings stacked=true />
                </Show>
                <div class="stack" role="status">{preview}</div>
            </Submittable>
        </div>
    }
}

fn opening(player: &Player) -> String {
    let parts = [
        player.rating.map(number::plain),
        (player.games > 0).then(|| counted(player.games as usize, "game")),
        (player.experience > 0).then(|| format!("experience {}", player.experience)),
    ];
    format!("{}: {}", name::isolated(player.name.text()), parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}
