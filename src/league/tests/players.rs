//! Who has a rank, and changes to players. On the Zone, a win between equals moves 16.

use crate::analysis::standings::Status;
use crate::league::{Draft, League, Player, Ranking};
use crate::model::day::Day;
use crate::model::error::ValidationError;
use crate::model::game::Press;
use crate::testing::club::*;

fn zone(games: impl IntoIterator<Item = Draft>) -> League {
    club(rules("zone"), &[]).after(games)
}

#[test]
fn retiring_changes_no_table_before_its_day() {
    let mut league = zone([win("Ann", "Bo")]);
    league.opening_of("Ann").retired = Some(day("2025-01-01"));
    assert_eq!([league.ranks_on("2024-12-31"), league.ranks_on("2025-01-01")], ["1 Ann, 2 Bo", "1 Bo, - Ann"]);
    league.opening_of("Ann").retired = Some(Day::FIRST);
    assert_eq!((league.ranks_on(TODAY).as_str(), league.final_rating("Ann")), ("1 Bo, - Ann", 1616.0));
}

#[test]
fn a_name_seen_only_in_unrated_games_has_no_rank() {
    let friendly = win("Bo", "Computer").unrated_for("computer player");
    let league = zone([win("Ann", "Bo"), friendly, win("Ann", "Computer").on("2024-06-02")]);
    assert_eq!(league.ranks_on(TODAY), "1 Ann, 2 Bo, - Computer");
    assert_eq!(league.standings(day(TODAY)).positions[2].status, Status::OnlyUnrated);
    assert_eq!(league.ranks_on("2024-06-02"), "1 Ann, 2 Computer, 3 Bo");
    let members = club(rules("zone"), &[("Cy", 1700.0)]).after([win("Cy", "Guest").unrated_for("")]);
    assert_eq!(members.ranks_on(TODAY), "1 Cy, - Guest");
}

/// 1 June and 90 days is 30 August.
#[test]
fn a_league_may_ask_for_recent_games_and_for_enough_of_them() {
    let mut league = zone([win("Ann", "Bo"), win("Cy", "Bo").on("2024-07-01")]);
    league.set_ranking(Ranking { idle_days: Some(90), least_games: None }).unwrap();
    assert_eq!(
        [league.ranks_on("2024-08-30"), league.ranks_on("2024-08-31")],
        ["1 Ann, 2 Cy, 3 Bo", "1 Cy, 2 Bo, - Ann"]
    );
    league.set_ranking(Ranking { idle_days: None, least_games: Some(2) }).unwrap();
    assert_eq!(league.ranks_on("2024-08-31"), "1 Bo, - Ann, - Cy");
    assert!(league.set_ranking(Ranking { idle_days: Some(0), least_games: None }).is_err());
}

#[test]
fn the_ladder_keeps_its_own_three_months() {
    let mut league = club(rules("ladder"), &[("Ann", 10.0)]);
    league.set_ranking(Ranking { idle_days: Some(365), least_games: None }).unwrap();
    assert_eq!(league.standings(day("2024-09-02")).positions[0].status, Status::OffLadder);
}

#[test]
fn a_name_belongs_to_one_player() {
    let mut league = zone([win("Zoë", "Bo")]);
    let taken = Err(ValidationError::NameTaken("Zoë".to_owned()));
    assert_eq!(league.add_player(Player::new(name("ZOE\u{308}")), day(TODAY)), taken);
    assert_eq!(league.rename("Bo", "zoë"), taken);
    league.rename("Bo", "BO").unwrap();
    assert_eq!((league.words(), league.players[1].former_names.len()), (vec!["Zoë beat BO".to_owned()], 0));
}

#[test]
fn only_a_player_outside_the_log_can_be_removed() {
    let mut league = club(rules("zone"), &[("Cy", 1600.0)]).after([win("Ann", "Bo")]);
    let cy = league.id_of("Cy");
    assert_eq!(league.remove_player(league.id_of("ann")), Err(ValidationError::PlayerInLog("Ann".to_owned())));
    league.remove_player(cy).unwrap();
    assert_eq!(league.remove_player(cy), Err(ValidationError::PlayerGone));
    assert_eq!(league, zone([win("Ann", "Bo")]));
}

#[test]
fn a_merge_equals_having_typed_one_name() {
    let mut league = zone([win("Ann", "Fredrik"), win("Fredric", "Ann"), win("Fredric + Fredrik", "Bo")]);
    league.merge_named("Fredric", "Fredrik").unwrap();
    assert_eq!(league.facts(), zone([win("Ann", "Fredrik"), win("Fredrik", "Ann"), win("Fredrik", "Bo")]).facts());
    assert_eq!(league.find("Fredric"), league.find("Fredrik"));
}

#[test]
fn a_merge_keeps_each_carried_over_value_and_chooses_only_between_two() {
    let mut league = club(rules("ladder"), &[("Gunther", 320.0), ("Günther", 0.0), ("G", 0.0)]);
    league.opening_of("Günther").games = 12;
    league.opening_of("G").rating = None;
    assert!(
        league.players[0].has_conflicting_opening(&league.players[1])
            && !league.players[0].has_conflicting_opening(&league.players[2])
    );
    let [gunther, umlaut, initial] = ["Gunther", "Günther", "G"].map(|player| league.id_of(player));
    league.merge_players(gunther, umlaut, gunther).unwrap();
    league.merge_players(umlaut, initial, initial).unwrap();
    assert_eq!((league.players.len(), league.players[0].rating, league.players[0].games), (1, Some(320.0), 12));
}

#[test]
fn a_merge_of_opponents_is_refused_except_on_a_diplomacy_board() {
    let before = zone([win("Ann", "Cy"), win("Bo", "Ann").on("2024-03-04")]);
    let mut league = before.clone();
    let refusal = ValidationError::MergeOfOpponents("on 4 Mar 2024, Bo beat Ann".to_owned());
    assert_eq!(league.merge_named("Ann", "Bo"), Err(refusal));
    assert_eq!(league.merge_named("Ann", "ANN"), Err(ValidationError::MergeWithSelf));
    assert_eq!(league, before);

    let game = diplomacy("Duel", Press::None, &[(true, &[("Ann", 1.0)]), (false, &[("Anne", 1.0)])]);
    let mut league = club(rules("jdpr"), &[]).after([game]);
    league.merge_named("Anne", "Ann").unwrap();
    assert_eq!((league.check(), league.final_record("Ann").games), (Ok(()), 2));
}
