use proptest::prelude::*;

use super::BoardEnding;
use super::Scoring::{self, *};
use crate::model::centres::{self, Holding};
use crate::model::number;
use crate::model::variant::Variant;
use crate::testing::generate::{self, Rng};

const FIRST: [u16; 7] = [12, 10, 8, 2, 1, 1, 0];
/// Centres and years of elimination from the Windy City Weasels' game 335.
/// Its sum of squares is what that club published, and its years are made up.
const SECOND: [(u16, u16); 7] = [(7, 0), (0, 1904), (9, 0), (9, 0), (9, 0), (0, 1906), (0, 1904)];

fn dated(counts: [(u16, u16); 7]) -> [Holding; 7] {
    counts.map(|(centres, year)| Holding { centres, out_in: (year > 0).then_some(year) })
}

fn shown(scoring: Scoring, ending: BoardEnding) -> String {
    scoring.scores(ending).into_iter().map(|score| number::brief(score, 3)).collect::<Vec<_>>().join(" ")
}

fn scores(scoring: Scoring, holdings: [Holding; 7]) -> String {
    let won = centres::winners(&holdings, Some(Variant::STANDARD));
    shown(scoring, BoardEnding { holdings: &holdings, won: &won, is_standard: true })
}

/// These values come from running DipTV (UEWBot/dipvis, August 2026).
#[test]
fn two_boards_score_as_in_diptv() {
    for (scoring, first, second) in [
        (SumOfSquares, "45.86 31.847 20.382 1.274 0.318 0.318 0", "16.781 0 27.74 27.74 27.74 0 0"),
        (DrawSize, "16.667 16.667 16.667 16.667 16.667 16.667 0", "25 0 25 25 25 0 0"),
        (OpenTribute, "120 62 54 30 26 26 0", "53 0 64 64 64 0 0"),
        (Tribute, "53 15 13 7 6 6 0", "20.5 0 26.5 26.5 26.5 0 0"),
        (CDiplo, "51 25 16 3 2 2 1", "8 1 29.667 29.667 29.667 1 1"),
        (CDiplo80, "37 24 15 2 1 1 0", "7 0 24.333 24.333 24.333 0 0"),
        (Carnage, "7012 6010 5008 4002 2501 2501 1000", "4007 1500 6009 6009 6009 3000 1500"),
    ] {
        assert_eq!(scores(scoring, FIRST.map(Holding::of)), first, "{scoring:?}");
        assert_eq!(scores(scoring, dated(SECOND)), second, "{scoring:?}");
    }
}

#[test]
fn a_solo_by_eighteen_or_by_concession_takes_all() {
    let conceded = BoardEnding {
        holdings: &FIRST.map(Holding::of),
        won: &[0, 1, 0, 0, 0, 0, 0].map(|it| it == 1),
        is_standard: true,
    };
    for (scoring, solo) in Scoring::ALL.into_iter().zip([100, 100, 340, 100, 100, 80, 28_034, 0]) {
        assert_eq!(scores(scoring, [18, 16, 0, 0, 0, 0, 0].map(Holding::of)), format!("{solo} 0 0 0 0 0 0"));
        assert_eq!(shown(scoring, conceded), format!("0 {solo} 0 0 0 0 0"));
    }
}

#[test]
fn the_eliminated_hold_places_too() {
    assert_eq!(scores(CDiplo, [17, 17, 0, 0, 0, 0, 0].map(Holding::of)), "44 44 2.4 2.4 2.4 2.4 2.4");
}

/// The last three places are worth 3,000, 2,000 and 1,000.
#[test]
fn the_eliminated_tie_in_carnage_unless_all_have_a_year() {
    let mut board = dated(SECOND);
    board[1].out_in = None;
    assert_eq!(scores(Carnage, board), "4007 2000 6009 6009 6009 2000 2000");
}

#[test]
fn only_draw_size_cares_who_was_left_out() {
    let holdings = FIRST.map(Holding::of);
    let ending = BoardEnding { holdings: &holdings, won: &[1, 1, 0, 0, 0, 0, 0].map(|it| it == 1), is_standard: true };
    for scoring in Scoring::ALL {
        let expected = if scoring == DrawSize { "50 50 0 0 0 0 0".to_owned() } else { scores(scoring, holdings) };
        assert_eq!(shown(scoring, ending), expected, "{scoring:?}");
    }
}

/// 3² and 1² are 9 and 1 tenths of the solo's 80.
#[test]
fn a_board_that_a_rule_cannot_score_shares_the_points_of_its_solo() {
    let variant = BoardEnding { holdings: &[3, 1, 0].map(Holding::of), won: &[true, true, false], is_standard: false };
    let uncounted = BoardEnding { holdings: &[], is_standard: true, ..variant };
    assert_eq!([variant, uncounted].map(|ending| shown(CDiplo80, ending)), ["72 8 0", "40 40 0"]);
    assert_eq!([variant, uncounted].map(|ending| CDiplo80.applies_to(ending)), [false, false]);
    assert_eq!([variant, uncounted].map(|ending| SumOfSquares.applies_to(ending)), [true, false]);
}

/// Sum of squares: 100 × 13² / 320 is 52.813, against 45.860. Draw size: five survivors have 20 each.
#[test]
fn one_more_centre_is_worth_the_difference_that_it_makes() {
    let worth = |scoring: Scoring, counts: [u16; 7], rival| {
        let holdings = counts.map(Holding::of);
        let won = centres::winners(&holdings, Some(Variant::STANDARD));
        let worth =
            scoring.worth_of_a_centre(BoardEnding { holdings: &holdings, won: &won, is_standard: true }, 0, rival);
        worth.map_or("none".to_owned(), |worth| number::brief(worth, 3))
    };
    assert_eq!(worth(SumOfSquares, FIRST, Some(1)), "6.953");
    assert_eq!([1, 4, 6].map(|rival| worth(DrawSize, FIRST, Some(rival))), ["0", "3.333", "none"]);
    assert_eq!([FIRST, [17, 16, 0, 0, 0, 0, 0]].map(|counts| worth(DrawSize, counts, None)), ["none", "50"]);
    assert_eq!(worth(DrawSize, [18, 16, 0, 0, 0, 0, 0], Some(1)), "none");
}

proptest! {
    #![proptest_config(generate::config(500))]

    #[test]
    fn sum_of_squares_adds_up_to_100_and_no_draw_beats_a_solo(seed in any::<u64>()) {
        let holdings = generate::holdings(&[true; 7], 34, &mut Rng::new(seed));
        let won = centres::winners(&holdings, Some(Variant::STANDARD));
        let ending = BoardEnding { holdings: &holdings, won: &won, is_standard: true };
        prop_assert!((SumOfSquares.scores(ending).iter().sum::<f64>() - 100.0).abs() < 1e-9);
        for scoring in Scoring::ALL {
            prop_assert!(scoring.scores(ending).iter().all(|score| (0.0..=scoring.solo()).contains(score)));
        }
    }
}
