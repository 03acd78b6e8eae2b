//! Guests: how they are rated against, and everywhere that they must not appear.

use crate::analysis::timeline::Timeline;
use crate::league::Player;
use crate::league::rules_change::RatingCarryOver;
use crate::league::season::{RankBy, Season};
use crate::model::error::ValidationError;
use crate::model::game::Press;
use crate::model::guest::Guest;
use crate::model::player::PlayerIndex;
use crate::testing::club::*;
use crate::testing::generate::{self, Rng};

#[test]
fn a_guest_brings_the_same_rating_to_every_game() {
    let visitor = guest(1, Some(2000.0), None);
    let league = club(rules("zone"), &[("Ann", 1600.0)]).after([win("Ann", &visitor), win("Ann", &visitor)]);
    // 32 × (1 − 1 / 11) is 29. Then, 371 points behind, 32 × (1 − 0.1057) is 29 again.
    assert_eq!(league.final_rating("Ann"), 1658.0);
    assert_eq!(league.last_changes(), [29.0, 0.0]);
    assert_eq!(league.replay(&[0, 1]).history[3].before, 2000.0);
}

#[test]
fn a_guest_with_no_rating_is_a_newcomer() {
    let league = club(rules("zone"), &[("Ann", 1600.0)]).after([win("Ann", &guest(1, None, None))]);
    assert_eq!(league.final_rating("Ann"), 1616.0);
}

#[test]
fn a_rated_guest_is_established_unless_their_games_say_otherwise() {
    // Among equals of 1000, a newcomer's solo is 5 × 7.5 × (1 + f / 7) × 6.
    for (rating, games, change) in
        [(Some(1000.0), None, 225.0 * 13.0 / 7.0), (Some(1000.0), Some(6), 225.0), (None, None, 225.0)]
    {
        let guests: Vec<_> = (1..=6).map(|number| guest(number, rating, games)).collect();
        let seats: Vec<[(&str, f64); 1]> =
            ["Ann"].into_iter().chain(guests.iter().map(String::as_str)).map(|name| [(name, 1.0)]).collect();
        let powers: Vec<_> = seats.iter().map(|seat| (seat[0].0 == "Ann", &seat[..])).collect();
        let league = club(rules("jdpr"), &[]).after([diplomacy("Standard", Press::Partial, &powers)]);
        assert_near(&league.last_changes()[..2], &[change, 0.0], 1e-9);
    }
}

#[test]
fn a_guest_is_in_no_table_or_list() {
    let league = club(rules("zone"), &[]).after([win(&guest(1, Some(2000.0), None), "Ann"), win("Ann", "Bo")]);
    let (ann, bo) = (league.find("Ann").unwrap(), league.find("Bo").unwrap());
    assert_eq!(league.standings(day(TODAY)).order, [ann, bo]);
    assert_eq!(league.by_recency().len(), 2);
    assert_eq!(league.completions("guest", 5), []);
    assert_eq!(league.near_name(&name("Guest 1"), &[]), None);
    assert_eq!(league.rivalries(ann).iter().map(|rivalry| rivalry.opponent).collect::<Vec<_>>(), [bo]);
    let (from, to) = (day("2000-01-01"), day(TODAY));
    for by in RankBy::ALL {
        let season = Season { from, to, by, ..generate::season(&mut Rng::new(1)) };
        assert_eq!(league.season_table(&season).lines.len(), 2);
    }
    assert_eq!(Timeline::new(league.into()).summary_of(from..=to).players.len(), 2);
}

#[test]
fn a_player_called_guest_stays_a_player() {
    let league = club(rules("zone"), &[]).after([win("Guest 1", &guest(1, None, None)), win("Guest", "Guest 1")]);
    assert_eq!(league.ranks_on(TODAY), "1 Guest, 2 Guest 1");
}

#[test]
fn a_guest_cannot_be_added_renamed_or_merged() {
    let label = guest(1, None, None);
    let mut league = club(rules("zone"), &[]).after([win("Ann", &label), win("Bo", "Cy")]);
    assert_eq!(
        league.add_player(Player::new(name(&guest(2, None, None))), day(TODAY)),
        Err(ValidationError::GuestAsPlayer)
    );
    assert_eq!(league.rename("Bo", &guest(2, None, None)), Err(ValidationError::GuestAsPlayer));
    assert_eq!(league.rename(&label, "Di"), Err(ValidationError::GuestAsPlayer));
    assert_eq!(league.merge_named("Bo", &label), Err(ValidationError::GuestAsPlayer));
    league.players[PlayerIndex(1)].rating = Some(1700.0);
    assert_eq!(league.check().unwrap_err().refusal, ValidationError::GuestAsPlayer);
}

#[test]
fn a_game_is_the_same_whichever_number_its_guest_had() {
    let league = club(rules("zone"), &[]).after([win("Ann", &guest(2, Some(1500.0), None))]);
    assert_eq!(league.copies_of(&win("Ann", &guest(1, Some(1500.0), None))), 1);
    assert_eq!(league.copies_of(&win("Ann", &guest(2, Some(1501.0), None))), 0);
}

#[test]
fn a_guests_rating_must_suit_the_system() {
    let refusal = club(rules("zone"), &[]).validation_error_of(win("Ann", &guest(1, Some(15.0), None)));
    assert!(refusal.to_string().starts_with("A guest's rating must be"), "{refusal}");
    let mut league = club(rules("zone"), &[]).after([win("Ann", &guest(1, Some(1500.0), None))]);
    let refusal = league.adopt_rules(rules("ladder"), RatingCarryOver::Shifted).unwrap_err().refusal;
    assert_eq!(refusal, ValidationError::GuestOnAnotherScale("Elo"));
}

#[test]
fn only_an_exact_label_is_a_guest() {
    let guest = Guest { number: 2, rating: Some(-12.5), games: Some(1) };
    assert_eq!(Guest::from_label("Guest\u{a0}2 (-12.5, 1 game)"), Some(guest));
    for other in
        ["Guest 2", "Guest\u{a0}", "Guest\u{a0}2 (", "Guest\u{a0}02", "Guest\u{a0}2 (1, 2)", "Guest\u{a0}2 (1 cat)"]
    {
        assert_eq!(Guest::from_label(other), None, "{other}");
    }
}
