use super::*;

const PLAIN: Format = Format::Knockout { has_third_place: false };

fn better_seed_wins(game: &Game) -> Ending {
    if game.sides[0] < game.sides[1] { WIN } else { LOSS }
}

fn ranks(event: &Event) -> Vec<(usize, Seed)> {
    event.progress().standings().iter().map(|row| (row.rank, row.entrant)).collect()
}

#[test]
fn eight_are_listed_down_the_page_as_1_8_4_5_2_7_3_6() {
    let progress = Event::new(PLAIN, 8, 0).progress();
    assert_eq!(Vec::from_iter(progress.games().map(|(_, game)| game.sides.clone())), [[0, 7], [3, 4], [1, 6], [2, 5]]);
}

#[test]
fn the_top_seeds_have_the_byes_and_meet_as_late_as_they_can() {
    for entrants in 3..=64_usize {
        let places = entrants.next_power_of_two();
        let mut event = Event::new(PLAIN, entrants, 0);
        while !event.progress().is_over() {
            event.play(better_seed_wins);
        }
        let progress = event.progress();
        assert_eq!(event.results.len(), entrants - 1);
        for (round, game) in progress.games() {
            match game.sides[..] {
                [bye] => assert!(round == 1 && places - 1 - bye >= entrants),
                _ => assert_eq!(game.sides.iter().sum::<usize>(), (places >> (round - 1)) - 1),
            }
        }
        // The losers of one round share the rank after all who got further: 1, 2, 3, 3, 5, 5, 5, 5 and so on.
        let rank = |seed: Seed| (seed + 1).next_power_of_two() / 2 + 1;
        assert_eq!(ranks(&event), Vec::from_iter((0..entrants).map(|seed| (rank(seed), seed))));
    }
}

#[test]
fn a_drawn_game_is_played_again_with_the_colours_reversed() {
    let mut event = Event::new(PLAIN, 2, 0);
    event.play(|_| DRAW);
    assert!(!event.progress().is_over());
    event.play(|_| WIN);
    assert_eq!((event.colours(0).as_str(), ranks(&event)), ("WB", vec![(1, 1), (2, 0)]));
}

#[test]
fn a_game_for_third_place_parts_the_beaten_semi_finalists() {
    let mut event = Event::new(Format::Knockout { has_third_place: true }, 4, 0);
    event.play(better_seed_wins);
    event.play(|game| if game.sides.contains(&3) { better_seed_wins(game).reversed() } else { better_seed_wins(game) });
    assert_eq!(ranks(&event), [(1, 0), (2, 1), (3, 3), (4, 2)]);
}

#[test]
fn correcting_a_semi_final_leaves_the_final_as_a_game_that_does_not_fit() {
    let mut event = Event::new(PLAIN, 4, 0);
    event.play(better_seed_wins);
    event.play(better_seed_wins);
    event.results[0].ending = LOSS;
    let progress = event.progress();
    assert_eq!((progress.is_over(), progress.bracket[1][0].sides), (false, [Some(3), Some(1)]));
    assert_eq!(progress.misfits, [2]);
}

#[test]
fn whoever_withdraws_gives_a_walkover() {
    let mut event = Event::new(PLAIN, 4, 0);
    event.setup.presence[0] = Presence::Withdrawn;
    assert_eq!(event.progress().bracket[1][0].sides, [Some(3), None]);
}

#[test]
fn a_later_round_takes_a_table_as_soon_as_both_its_entrants_are_known() {
    let mut event = Event::new(PLAIN, 8, 0);
    event.finish(1, &[0, 7], WIN);
    event.finish(1, &[3, 4], WIN);
    let mut progress = event.progress();
    progress.allot_tables(3);
    let open =
        Vec::from_iter(progress.games().filter(|(_, game)| game.is_open()).map(|(round, game)| (round, game.table)));
    assert_eq!(open, [(1, Some(3)), (1, Some(1)), (2, Some(2))]);
}
