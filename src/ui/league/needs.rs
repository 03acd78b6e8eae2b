//! The "What do I need?" panel: the smallest result that would move a player up one place, or to first place.

use ladderbook::analysis::needs::{Goal, Opponents, Scenario};
use ladderbook::league::season::Season;
use ladderbook::league::{Draft, League};
use ladderbook::model::game::{Entry, EntryKind};
use ladderbook::model::number::counted;
use ladderbook::model::player::PlayerIndex;
use ladderbook::model::result::Outcome;
use ladderbook::model::{name, number};
use ladderbook::systems::board::Scoring;
use leptos::prelude::*;

use crate::ui::components::{Form, Select, choices};
use crate::ui::context::league::LeagueContext;
use ladderbook::text::listed;

/// The most players in the drop-down list, since more are unusable on a phone. The player marked "This is me" is always
/// included.
const MOST_CHOICES: usize = 300;

/// Shows what a chosen player needs in `season`, or in the league's overall table if `season` is `None`.
#[component]
pub fn Needs(#[prop(into)] season: Signal<Option<Season>>) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let players = Memo::new(move |_| {
        let league = league_cx.league();
        let listed: Vec<PlayerIndex> = match &*season.read() {
            Some(season) => {
                let contenders = league.season_contenders(&league.season_table(season), league_cx.day());
                contenders.into_iter().take(MOST_CHOICES).collect()
            }
            None => league.standings(league_cx.day()).ranked().take(MOST_CHOICES).collect(),
        };
        let me = league_cx.me(&league).filter(|me| !listed.contains(me));
        listed.into_iter().chain(me).map(|player| league.name_of(player).to_owned()).collect::<Vec<_>>()
    });
    let league = league_cx.league();
    let first = league_cx.me(&league).map(|me| league.name_of(me).to_owned()).or(players.read().get(1).cloned());
    let who = Form::transient().text("who", &first.unwrap_or_default());
    let answer = move || {
        let league = league_cx.league();
        let day = league_cx.day();
        let season = season.get();
        let player = league.find(&who.text())?;
        let (goals, rank, games) = match &season {
            Some(season) => {
                let table = league.season_table(season);
                let line = table.lines.iter().find(|line| line.player == player);
                let games = line.map_or(0, |line| line.scores.len());
                (league.season_goals(season, &table, player, day), line.and_then(|line| line.rank), games)
            }
            None => {
                let table = league.standings(day);
                (league.goals(&table, player, day), table.positions[player].rank, 0)
            }
        };
        let least = season.as_ref().and_then(|season| season.least_games).unwrap_or(0) as usize;
        let otherwise = match rank {
            Some(_) => "Nothing: that is first place already.".to_owned(),
            None if games < least => format!("{} to have a rank.", counted(least - games, "more game")),
            None => "A rank comes first.".to_owned(),
        };
        Some(match goals.is_empty() {
            true => view! { <p>{otherwise}</p> }.into_any(),
            false => view! { <Goals league=&league goals season=season.as_ref() /> }.into_any(),
        })
    };
    let options = Signal::derive(move || choices(players.get().into_iter().map(|name| (name.clone(), name))));
    view! { <Select field=who label="For" options /><div class="stack" role="status">{answer}</div> }
}

/// Describes how to reach each goal. `goals` must not be empty.
#[component]
pub fn Goals<'a>(league: &'a League, goals: Vec<Goal>, season: Option<&'a Season>) -> impl IntoView + use<> {
    let goal = |goal: &Goal| {
        let place = if goal.rank == 1 { "first place".to_owned() } else { format!("place {}", goal.rank) };
        let term = format!("To take {place} from {}", name::isolated(league.name_of(goal.rival)));
        view! { <div><dt>{term}</dt><dd>{summary_text(league, goal, season)}</dd></div> }
    };
    let has_opponent = goals.iter().flat_map(|goal| &goal.ways).any(|way| way.against != Opponents::Anyone);
    let hint = match (has_opponent, league.usual_game()) {
        (_, EntryKind::Diplomacy(board)) if goals.iter().all(|goal| goal.needed.is_none()) => {
            format!(" With {} press, against the closest in rating.", board.press.word())
        }
        (true, _) => " Each opponent is the lowest in rating who is enough.".to_owned(),
        (false, _) => String::new(),
    };
    // If the next place is out of reach, so is first place. Show both only if there is a needed score to report.
    let shown = if goals[0].ways.is_empty() && goals[0].needed.is_none() { &goals[..1] } else { &goals[..] };
    view! {
        <dl class="goals">{shown.iter().map(goal).collect_view()}</dl>
        <p class="hint">{format!("In one more game, if those who are not in it stand still.{hint}")}</p>
    }
    .into_any()
}

fn summary_text(league: &League, goal: &Goal, season: Option<&Season>) -> String {
    let is_board = league.system_info().games.board;
    let needed = goal.needed.map(|needed| number::brief(needed, 2));
    let is_typed = is_board && season.is_some_and(|season| season.scoring == Scoring::AsEntered);
    match (&goal.ways[..], season.zip(needed)) {
        (_, Some(_)) if is_board && goal.needed < Some(0.0) => "Any result.".to_owned(),
        (_, Some((_, needed))) if is_typed => format!("A score above {needed}."),
        ([], Some((_, needed))) => format!("No result is enough: it would take a score above {needed}."),
        ([], None) => "No result in one game is enough.".to_owned(),
        ([Scenario { game, .. }], Some((season, needed))) if is_board => {
            let worth = number::brief(season.seat_points(&game.entry)[0], 2);
            format!("A score above {needed}. For example, {} scores {worth}.", board(&game.entry))
        }
        ([Scenario { game, .. }], None) if is_board => {
            format!("For example, {}{}.", board(&game.entry), rival_on_board(league, goal, game))
        }
        (ways, _) => {
            let words =
                ways.iter().map(|way| contest(league, way, goal.needed.is_none())).collect::<Vec<_>>().join(", or ");
            words[..1].to_uppercase() + &words[1..] + "."
        }
    }
}

/// Describes a Diplomacy result, as in "a 4-way draw with 7 centres against 9, 9 and 9".
fn board(game: &Entry) -> String {
    let others: Vec<String> =
        game.holdings[1..].iter().filter(|holding| holding.centres > 0).map(|it| it.centres.to_string()).collect();
    let own = counted(game.holdings[0].centres.into(), "centre");
    let others = listed(&others).unwrap_or_default();
    match Outcome::of(game.seats[0].place, game.winners()) {
        Outcome::Win => "a solo".to_owned(),
        Outcome::Draw => format!("a {}-way draw with {own} against {others}", game.winners()),
        Outcome::Loss => "even being eliminated".to_owned(),
    }
}

/// Says whether the rival to be overtaken shares the draw or is eliminated, since that changes their rating too.
fn rival_on_board(league: &League, goal: &Goal, game: &Draft) -> String {
    let rival = league.name_of(goal.rival);
    match game.entry.seats.iter().find(|seat| game.name_of(seat) == rival) {
        Some(seat) if game.entry.winners() > 1 => {
            let fate = if seat.place == 1 { "in the draw" } else { "eliminated" };
            format!(", with {} {fate}", name::isolated(rival))
        }
        _ => String::new(),
    }
}

/// Describes a match result, as in "a win against Bo". The match length is mentioned only if `is_rated`.
fn contest(league: &League, Scenario { game, against }: &Scenario, is_rated: bool) -> String {
    let games = league.system_info().games;
    let game = &game.entry;
    let result = match Outcome::of(game.seats[0].place, game.winners()) {
        _ if games.margins => format!("a {}", game.verdict().name().to_lowercase()),
        Outcome::Win if games.lengths && is_rated => format!("a {}-point win", game.terms().length),
        Outcome::Win => "a win".to_owned(),
        Outcome::Draw => "a tie".to_owned(),
        Outcome::Loss => "even a loss".to_owned(),
    };
    match against {
        Opponents::Anyone => format!("{result} against anyone"),
        Opponents::These(players) => format!("{result} against {}", name::isolated(league.name_of(players[0]))),
    }
}
