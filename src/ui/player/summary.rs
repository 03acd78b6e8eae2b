//! Where a player stands, and the best of their career.

use ladderbook::analysis::seasons::honours::Title;
use ladderbook::analysis::standings::Status;
use ladderbook::model::number::counted;
use ladderbook::model::result::Outcome;
use ladderbook::model::{name, number};
use leptos::prelude::*;

use super::career::Career;
use crate::ui::app::route::Tab;
use crate::ui::components::Who;

#[component]
pub fn Heading<'a>(career: &'a Career) -> impl IntoView + use<> {
    let &Career { league_cx, player, .. } = career;
    let league = career.league.clone();
    let position = career.standings.positions[player];
    let place = match position.rank {
        Some(rank) => format!("#{} of {}", number::grouped(rank), number::grouped(career.standings.ranked().count())),
        None if position.status == Status::NotYetJoined => "Not yet joined".to_owned(),
        None => position.status.heading(league.ranking),
    };
    let is_in_club = league.owner().is_none();
    let name = career.name();
    let rating = if is_in_club { league.show_standing(career.record()) } else { league.show(career.record().rating) };
    let badge = league.system().badge(career.record());
    let medal = league.medal(&career.standings, player).filter(|_| is_in_club);
    let is_me = Memo::new(move |_| league_cx.me(&league) == Some(player));
    let own_name = name.clone();
    let toggle = move |_| league_cx.set_me((!is_me.get()).then_some(&own_name));
    view! {
        <div class="profile-head" data-medal=medal>
            <h2><Who name=&name /></h2>
            <p class="now">{rating}</p>
            <p><span class="standing">{is_in_club.then_some(place)}</span>" "<span class="badge">{badge}</span></p>
            <button type="button" class="quiet" hidden=!is_in_club aria-pressed=move || is_me.get().to_string() on:click=toggle>"This is me"</button>
        </div>
    }
    .into_any()
}

/// The seasons that the player has won.
#[component]
pub fn Titles<'a>(career: &'a Career) -> impl IntoView + use<> {
    let title = |name: &str, tab: Tab, is_shared: bool| {
        let href = career.league_cx.href(&tab);
        view! { <a href=href>{if is_shared { "Joint winner of " } else { "Winner of " }}<bdi>{name.to_owned()}</bdi></a> }
    };
    let of_season =
        |Title { season, is_shared }| title(&season.name, Tab::Season(Some(season.name.clone())), is_shared);
    let tournaments = career.league.tournament_titles(career.player).into_iter();
    let of_tournaments = tournaments.map(|(won, is_shared)| title(&won.name, Tab::Tournament(won.id, None), is_shared));
    let titles = Vec::from_iter(
        of_tournaments.chain(career.league.titles(career.player, career.day).into_iter().map(of_season)),
    );
    (!titles.is_empty()).then(|| view! { <p class="titles" data-medal="1">{titles}</p> }).into_any()
}

#[component]
pub fn Highlights<'a>(career: &'a Career) -> impl IntoView + use<> {
    let league = &career.league;
    let record = career.record();
    let best = career.history.highlights(league, &career.seats);
    let total = league.system_info().running_total.filter(|_| career.league_cx.has_log());
    let has_places = league.has_placed_games();
    let streak = best.current_streak.filter(|&(outcome, _)| !has_places || outcome == Outcome::Win);
    let current_streak = streak.map(|(outcome, run)| {
        let now = match (outcome, run) {
            (Outcome::Win, _) => counted(run, "win"),
            (Outcome::Draw, _) => counted(run, "draw"),
            (Outcome::Loss, 1) => "1 loss".to_owned(),
            (Outcome::Loss, _) => format!("{run} losses"),
        };
        let longest = (best.most_wins_in_a_row > 1).then(|| format!("best: {} wins in a row", best.most_wins_in_a_row));
        ("Streak", now, longest.unwrap_or_default())
    });
    let figures = [
        Some((
            "Games",
            record.games.to_string(),
            league.results(career.player, record, has_places).unwrap_or_default(),
        )),
        best.peak.map(|peak| {
            (
                "Peak",
                league.show_in_table(peak.rating),
                peak.day.map_or("at the start".to_owned(), |day| day.long_format()),
            )
        }),
        current_streak,
        best.best_win.map(|win| {
            let rated = format!("rated {}, {}", league.show_in_table(win.rating), win.day.long_format());
            let opponent = if league.is_guest(win.opponent) { "A guest" } else { league.name_of(win.opponent) };
            ("Best win", name::isolated(opponent), rated)
        }),
        total.map(|name| (name, number::signed(record.running_total, 2), String::new())),
    ];
    let figure = |(term, value, note): (&'static str, String, String)| {
        view! { <div><dt>{term}</dt><dd>{value}<span class="small">{note}</span></dd></div> }
    };
    view! { <dl class="figures">{figures.into_iter().flatten().map(figure).collect_view()}</dl> }.into_any()
}
