//! Tests of movement, form, highlights, prospects and player search. Under the Zone's rules, a win between equals is
//! worth 16 points. At 32 points apart, it is worth 15 to the favourite and 17 to the underdog.

use crate::analysis::career::History;
use crate::analysis::chart::ChartScale;
use crate::analysis::highlights::{Highlights, Peak, Win};
use crate::analysis::leaderboard::{Finish, Movement, RankingOffer, RecentForm};
use crate::league::search::Search;
use crate::league::warnings::EntryWarning;
use crate::league::{Draft, League, Ranking, name_list};
use crate::model::game::{MatchTerms, Press};
use crate::model::player::PlayerIndex;
use crate::model::result::Outcome::{Draw, Loss, Win as Won};
use crate::sync::seen::ChangeCounts;
use crate::testing::club::*;

fn zone(games: impl IntoIterator<Item = Draft>) -> League {
    club(rules("zone"), &[]).after(games)
}

#[test]
fn form_and_trend_are_of_rated_games_up_to_the_day() {
    let passed_over = [incomplete("Ann", "Di"), win("Di", "Ann").unrated_for(""), win("Di", "Ann").on("2024-06-02")];
    let league = zone([win("Ann", "Bo"), win("Bo", "Ann"), tie("Ann", "Cy")]).after(passed_over);
    let recent_form = RecentForm {
        form: [Won, Loss, Draw].map(Finish::Outcome).into(),
        trend: vec![1600.0, 1616.0, 1599.0, 1599.0, 1599.0],
    };
    assert_eq!(league.leaderboard(day(TODAY)).recent_form[0], recent_form);
    let long = zone((0..30).map(|_| win("Ann", "Bo"))).leaderboard(day(TODAY)).recent_form.remove(1);
    assert_eq!((long.form, long.trend.len()), (vec![Finish::Outcome(Loss); 5], 21));
}

#[test]
fn a_replacement_on_a_lost_power_has_no_result() {
    let game = diplomacy("Duel", Press::None, &[(true, &[("Ann", 1.0)]), (false, &[("Bo", 0.5), ("Cy", 0.5)])]);
    assert_eq!([0, 1, 2].map(|seat| game.entry.outcome(seat)), [Some(Won), Some(Loss), None]);
}

#[test]
fn someone_who_joins_a_running_league_with_a_rating_is_new() {
    let games = [win("Ann", "Bo").on("2024-01-01"), win("Bo", "Ann"), win("Bo", "Di")];
    let league = club(rules("zone"), &[("Cy", 1000.0)]).after(games);
    let board = league.leaderboard(day(TODAY));
    let (since, earlier) = board.earlier.as_ref().unwrap();
    assert_eq!((*since, board.day), (day("2024-05-02"), day(TODAY)));
    let moved = [0, 1, 2, 3].map(|player| Movement::of(PlayerIndex(player), earlier, &board.now));
    assert_eq!(moved, [Movement::New, Movement::Down(1), Movement::Up(1), Movement::New]);
}

/// Ann beats Bo, so all three players keep their opening ranks.
#[test]
fn nobody_moves_because_those_above_them_came_with_ratings() {
    let founders = || club(rules("zone"), &[("Ann", 1900.0), ("Bo", 1800.0), ("Cy", 1700.0)]);
    let mut imported = founders();
    imported.players.iter_mut().for_each(|player| player.joined = None);
    let mut one_with_a_past = founders();
    one_with_a_past.opening_of("Cy").last_played = Some(day("2024-01-01"));
    let backdated = founders().after([win("Bo", "Cy").on("2024-01-01")]);
    for league in [imported, one_with_a_past, backdated] {
        let board = league.after([win("Ann", "Bo")]).leaderboard(day(TODAY));
        let moved =
            [0, 1, 2].map(|player| Movement::of(PlayerIndex(player), &board.earlier.as_ref().unwrap().1, &board.now));
        assert_eq!(moved, [Movement::None; 3]);
    }
}

#[test]
fn the_opening_rating_is_the_peak_of_someone_who_has_only_lost() {
    let league = club(rules("zone"), &[("Ann", 1900.0)]).after([win("Bo", "Ann"), win("Bo", "Cy")]);
    let history = History::of(&league);
    let peak = |player| history.highlights(&league, &history.seats_of(&league, league.find(player).unwrap())).peak;
    assert_eq!(peak("Ann"), Some(Peak { rating: 1900.0, day: None }));
    assert_eq!(peak("Cy"), Some(Peak { rating: 1600.0, day: None }));
}

#[test]
fn a_ranking_setting_is_offered_only_where_it_would_matter() {
    let old = [win("Cy", "Di").on("2024-01-01"), win("Ed", "Di").on("2024-01-01")];
    let mut league = zone(old).after([win("Ann", "Bo")]);
    assert_eq!(league.offers(day(TODAY)), [RankingOffer::IdleDays { days: 90, away: 3, ranked: 5 }]);
    assert_eq!([league.offers(day("2024-03-31")), league.offers(day("2025-06-01"))], [[], []]);
    league.set_ranking(Ranking { idle_days: Some(200), least_games: None }).unwrap();
    assert_eq!(league.offers(day(TODAY)), []);
    league.players.iter_mut().for_each(|player| player.games = 10);
    assert_eq!(league.after([win("Flo", "Ann")]).offers(day(TODAY)), [RankingOffer::LeastGames { games: 5, short: 1 }]);
}

/// Ann gains 16 by beating a player rated 1600, gains 16 more by beating one rated 1616, and then loses twice.
#[test]
fn the_best_of_a_career() {
    let games = [win("Ann", "Bo"), win("Ann", "Cy").on("2024-06-02"), win("Di", "Ann"), win("Bo", "Ann")];
    let [first, second, third, fourth] = games;
    let league = club(rules("zone"), &[("Ann", 1600.0), ("Cy", 1616.0)]).after([
        first,
        second,
        third.on("2024-06-03"),
        fourth.on("2024-06-03"),
    ]);
    let history = History::of(&league);
    assert_eq!(
        history.highlights(&league, &history.seats_of(&league, PlayerIndex(0))),
        Highlights {
            peak: Some(Peak { rating: 1632.0, day: Some(day("2024-06-02")) }),
            current_streak: Some((Loss, 2)),
            most_wins_in_a_row: 2,
            best_win: Some(Win { opponent: PlayerIndex(1), rating: 1616.0, day: day("2024-06-02") }),
        }
    );
}

/// The Zone's own example: 1600 against 2000 is +29 or −3. Among JDPR newcomers a solo is 225, and a loss 37.5.
#[test]
fn the_next_place_and_the_next_game() {
    let league = club(rules("zone"), &[("Ann", 1600.0), ("Bo", 2000.0), ("Cy", 2100.0), ("Di", 1500.0)]);
    let table = league.standings(day(TODAY));
    assert_eq!(
        [table.next_place(PlayerIndex(0)), table.next_place(PlayerIndex(2))],
        [Some((PlayerIndex(1), 400.0)), None]
    );
    assert_eq!(table.opponents_for(PlayerIndex(0), 2), [3, 1].map(PlayerIndex));
    assert_eq!(league.at_stake(&table.records, &[0, 1].map(PlayerIndex)), [29.0, -3.0]);
    assert_eq!(
        league.after([win("Bo", "Cy")]).standings(day(TODAY)).opponents_for(PlayerIndex(0), 3),
        [1, 2, 3].map(PlayerIndex)
    );

    let league = club(rules("jdpr"), &[("Ann", 1000.0)]);
    assert_near(&league.at_stake(&league.standings(day(TODAY)).records, &[PlayerIndex(0)]), &[225.0, -37.5], 1e-9);
}

#[test]
fn accents_and_apostrophes_need_not_be_typed() {
    let mut league =
        zone([win("Álvaro", "Søren"), win("Łukasz", "O’Neil"), win("Ann-Marie", "???"), win("Joann", "Ann")]);
    league.rename("Søren", "Sam").unwrap();
    for (typed, found) in [("alvaro", 0), ("SOREN", 1), ("lukasz", 2), ("o'neil", 3), ("ann m", 4), ("?", 5)] {
        assert_eq!(league.completions(typed, 5), [PlayerIndex(found)], "{typed}");
    }
    assert_eq!(
        [league.completions("ann", 5), league.completions(" ", 5)],
        [[7, 4, 6].map(PlayerIndex).to_vec(), vec![]]
    );
    assert_eq!(Search::new("tres").fit("Très serré"), Some(1));
}

#[test]
fn those_who_played_last_come_first() {
    let mut league = zone([win("Ann", "Bo"), win("Cy", "Di").on("2024-05-01"), win("Ed", "Ann")]);
    league.opening_of("Di").retired = Some(day(TODAY));
    assert_eq!(league.by_recency(), [0, 4, 1, 2].map(PlayerIndex));
}

#[test]
fn a_near_name_is_offered_unless_its_owner_is_in_the_game() {
    let league = zone([win("Álvaro", "Fredrik"), win("Bob", "Player 1")]);
    let near = |typed: &str, known: &str| EntryWarning::NearName { typed: name(typed), known: name(known) };
    let warnings = |winner, loser| league.warnings_about_names(&win(winner, loser).names, None);
    assert_eq!(warnings("alvaro", "Fredirk"), [near("alvaro", "Álvaro"), near("Fredirk", "Fredrik")]);
    assert_eq!([warnings("Rob", "Player 2"), warnings("Fredric", "FREDRIK")], [[], []]);
}

#[test]
fn a_correction_is_asked_only_about_what_it_changes() {
    let league = zone([win("mcdonald", "Bo"), win("mcdonald", "Bo"), win("Bo", "mcdonald")]);
    let [duplicate, other] = [1, 2].map(|index| league.draft_of(index).unwrap());
    let respelled = EntryWarning::Respelled { typed: name("McDonald"), known: name("mcdonald") };
    assert_eq!(league.warnings_about_names(&win("McDonald", "Bo").names, Some(&duplicate)), [respelled]);
    assert_eq!(league.warning_about_game(&duplicate, Some(&duplicate)), None);
    assert!(matches!(league.warning_about_game(&win("mcdonald", "Bo"), Some(&other)), Some(EntryWarning::Repeat(_))));
    assert_eq!(league.warning_about_day(day("1026-06-01"), day(TODAY)), Some(EntryWarning::LongAgo(day("1026-06-01"))));
    assert_eq!(league.warning_about_day(day("2023-01-01"), day(TODAY)), None);
    assert!(zone([]).warning_about_day(day("2004-06-01"), day(TODAY)).is_some());
}

#[test]
fn a_name_that_runs_leftward_is_kept_apart_from_the_figures() {
    assert_eq!(zone([adjustment("דוד", 5.0)]).words(), ["Bonus of 5 for \u{2068}דוד\u{2069}"]);
}

#[test]
fn a_curve_is_cut_to_its_last_days_and_starts_from_the_rating_then() {
    let league =
        zone([win("Ann", "Bo").on("2024-01-01"), win("Cy", "Di").on("2024-02-01"), win("Ann", "Bo").on("2024-03-01")]);
    let whole = History::of(&league).curve(&league, PlayerIndex(0));
    assert_eq!((whole.start, whole.games.iter().map(|game| game.rating_position).collect()), ((0, 1600.0), vec![1, 3]));
    let month = whole.last_days(&league, Some(30));
    assert_eq!((month.start, month.games.len()), ((2, 1616.0), 1));
    // 1616 to 1631 lies between 1615 and 1635, in steps of 5.
    assert_eq!(ChartScale::of(&month, None).guides(), "M0 100H100M0 75H100M0 50H100M0 25H100M0 0H100");
}

#[test]
fn those_on_the_rise_are_the_ones_who_gained_lately() {
    let league =
        zone([win("Cy", "Di").on("2024-01-01"), win("Ann", "Bo").on("2024-03-01"), win("Di", "Cy").on("2024-03-01")]);
    assert_eq!(league.leaderboard(day("2024-03-02")).climbers(), [(PlayerIndex(1), 17.0), (PlayerIndex(2), 16.0)]);
}

#[test]
fn a_change_is_put_in_words_with_its_name_isolated() {
    let before = zone([win("Bo", "דוד")]);
    let after = before.clone().after([win("דוד", "Bo")]);
    let words: Vec<_> = before.shifts(&after, day(TODAY)).iter().map(|shift| shift.summary_text(&after)).collect();
    assert_eq!(words, ["\u{2068}דוד\u{2069}: 1584 → 1601, #2 → #1", "Bo: 1616 → 1599, #1 → #2"]);
    let news = ChangeCounts { added: 0, corrected: 1, deleted: 2, other: true };
    assert_eq!(news.summary_text().unwrap(), "1 entry corrected, 2 deleted, players or settings changed");
    assert_eq!(ChangeCounts::default().summary_text(), None);
}

#[test]
fn results_that_leave_out_games_carried_over_say_so() {
    let mut league = zone([win("Ann", "Bo")]);
    league.players[1].games = 40;
    let records = league.standings(day(TODAY)).records;
    assert_eq!(
        [0, 1].map(|player| league.results(PlayerIndex(player), &records[player], false).unwrap()),
        ["1W 0D 0L", "0W 0D 1L here"]
    );
}

#[test]
fn a_game_of_more_than_two_sides_shows_a_place_and_no_loss() {
    let placed = game(MatchTerms::PLAIN, &[("Ann", 1), ("Bo", 2), ("Cy", 2), ("Di", 4)]);
    let league = zone([placed, win("Bo", "Ann")]);
    let board = league.leaderboard(day(TODAY));
    assert_eq!(board.recent_form[1].form, [Finish::Place(2), Finish::Outcome(Won)]);
    assert_eq!(board.recent_form[3].form, [Finish::Place(4)]);
    assert_eq!(league.results(PlayerIndex(1), &board.now.records[1], board.has_places).unwrap(), "1 win");
}

#[test]
fn places_are_counted_from_the_whole_list_that_the_league_began_with() {
    let mut league = club(rules("zone"), &[]);
    let listed = name_list::read("Ann\nBo 1590\nCy", league.system()).unwrap();
    league.add_players(&listed, day("2024-03-01")).unwrap();
    // Bo began last of three, and gains 16 from Cy.
    let board = league.after([win("Bo", "Cy").on("2024-03-01")]).leaderboard(day("2024-03-01"));
    assert_eq!(Movement::of(PlayerIndex(1), &board.earlier.unwrap().1, &board.now), Movement::Up(2));
}
