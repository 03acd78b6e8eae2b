use crate::league::kinds::KindFilter;
use crate::league::splits::Split;
use crate::league::{Draft, League};
use crate::model::game::MatchTerms;
use crate::model::game_kind::GameKind;
use crate::testing::club::*;

fn at(kind: &str, mut draft: Draft) -> Draft {
    draft.entry.game_kind = GameKind::parse(kind).unwrap();
    draft
}

fn doubles() -> Draft {
    game(MatchTerms::PLAIN, &[("Ann + Bo", 1), ("Cy + Di", 2)])
}

fn offered(drafts: impl IntoIterator<Item = Draft>) -> Vec<String> {
    club(rules("zone"), &[]).after(drafts).kind_filters().iter().map(|filter| filter.label().to_owned()).collect()
}

#[test]
fn a_league_that_plays_one_kind_is_offered_none() {
    let none: [&str; 0] = [];
    assert_eq!(offered([win("Ann", "Bo"), adjustment("Ann", 5.0)]), none);
    assert_eq!(offered([at("Chess", win("Ann", "Bo")), at("CHESS", win("Bo", "Ann")), adjustment("Ann", 5.0)]), none);
    assert_eq!(offered([doubles(), doubles()]), none);
}

#[test]
fn the_most_played_kind_comes_first_and_team_sizes_last() {
    let games = [at("Pool", win("Ann", "Bo")), at("Darts", doubles()), at("Darts", win("Ann", "Bo")), win("Cy", "Di")];
    assert_eq!(offered(games), ["Darts", "Pool", "Other games", "Singles", "Doubles"]);
    assert_eq!(offered([win("Ann", "Bo"), doubles()]), ["Singles", "Doubles"]);
    assert_eq!(offered([at("singles", win("Ann", "Bo")), at("doubles", doubles())]), ["doubles", "singles"]);
}

#[test]
fn one_kind_is_rated_from_its_own_games_and_lists_only_their_players() {
    let games = [at("Pool", win("Cy", "Ann")), adjustment("Bo", 50.0), at("Darts", win("Ann", "Bo"))];
    let league = club(rules("zone"), &[("Cy", 1900.0), ("Ann", 1600.0), ("Bo", 1600.0)]).after(games);
    let darts = league.of_kind(&KindFilter::Named(GameKind::parse("darts").unwrap().unwrap()));
    assert_eq!(darts.words(), ["Ann beat Bo"]);
    // Equal ratings and K = 32 move 16 points.
    assert_eq!((darts.players.len(), darts.final_rating("Ann"), darts.final_rating("Bo")), (2, 1616.0, 1584.0));
}

fn splits(players: usize, system: &str) -> Vec<String> {
    Split::all(players, rules(system).system_info().games).iter().map(Split::key).collect()
}

#[test]
fn a_system_offers_only_the_splits_that_it_can_rate() {
    assert_eq!(splits(4, "zone"), ["2 2", "3 1", "2 1 1", "1 1 1 1"]);
    assert_eq!(splits(5, "ladder"), ["3 2", "4 1"]);
    assert_eq!(splits(2, "backgammon"), ["1 1"]);
    assert!(splits(3, "backgammon").is_empty() && splits(1, "zone").is_empty());
}

#[test]
fn the_usual_split_is_that_of_the_last_game_with_as_many_players() {
    let usual = |league: &League| [3, 4, 6].map(|players| league.usual_split(players).unwrap().key());
    let league = club(rules("zone"), &[]);
    assert_eq!(usual(&league), ["1 1 1", "2 2", "1 1 1 1 1 1"]);
    let three = game(MatchTerms::PLAIN, &[("Ann", 1), ("Bo", 2), ("Cy", 3)]);
    assert_eq!(usual(&league.clone().after([three]))[1], "1 1 1 1");
    let placed = game(MatchTerms::PLAIN, &[("Ann", 1), ("Bo", 2), ("Cy", 3), ("Di", 4)]);
    let uneven = game(MatchTerms::PLAIN, &[("Ann", 1), ("Bo + Cy", 2)]);
    assert_eq!(usual(&league.after([doubles(), placed, uneven])), ["1 2", "1 1 1 1", "1 1 1 1 1 1"]);
}
