//! Names, numbers and days, as typed and as shown.

use crate::model::day::Day;
use crate::model::error::ValidationError;
use crate::model::name::Name;
use crate::model::{hash, number};
use crate::testing::club::{day, name};

#[test]
fn spellings_of_one_name_share_a_key() {
    for (one, other) in [
        ("Ann Lee", " ann\u{a0}\t LEE\n"),
        ("Zoë", "ZOE\u{308}"),
        ("Strauß", "STRAUSS"),
        ("Οδυσσέας", "ΟΔΥΣΣΈΑΣ"),
        ("Bo", "\u{feff}B\u{200b}o\u{200d}"),
    ] {
        assert_eq!(name(one).key(), name(other).key());
    }
    assert_ne!(name("Zoë").key(), name("Zoe").key());
    assert_eq!(name(" Zoe\u{308}  Lee ").text(), "Zoë Lee");
}

#[test]
fn a_name_has_1_to_80_characters_and_no_team_sign() {
    assert_eq!(name(&"é".repeat(80)).text().chars().count(), 80);
    assert_eq!(Name::new(&"é".repeat(81)), Err(ValidationError::NameTooLong));
    assert_eq!(Name::new(" \u{200b}\u{200d}"), Err(ValidationError::NameMissing));
    assert_eq!(Name::new("Ann & Bo"), Err(ValidationError::NameLikeTeam("Ann & Bo".to_owned())));
}

#[test]
fn a_team_sign_needs_its_spaces() {
    assert_eq!(Name::team("Ann Lee + =1+1 & R&D"), Ok(vec![name("Ann Lee"), name("=1+1"), name("R&D")]));
    assert_eq!(Name::team("Ann + "), Err(ValidationError::NameMissing));
}

#[test]
fn numbers_as_typed() {
    for (text, value) in [(" 12 ", 12.0), ("+1.5", 1.5), ("−0,25", -0.25), (".5", 0.5), ("0.33333333333", 0.333_333)]
    {
        assert_eq!(number::parse(text), Some(value), "{text}");
    }
    for text in ["", "-", ".", "1e999", "inf", "NaN", "1.2.3", "--1", "1 2", "٣", &"9".repeat(400)] {
        assert_eq!(number::parse(text), None, "{text}");
    }
    assert!(number::parse("-0").unwrap().is_sign_positive());
}

#[test]
fn numbers_as_shown() {
    assert_eq!([1.005, -2.5, -0.004].map(|value| number::fixed(value, 2)), ["1.01", "−2.50", "0.00"]);
    assert_eq!([0.5, -0.5, 0.4].map(|value| number::signed(value, 0)), ["+1", "−1", "0"]);
    assert_eq!([100.0, 0.0, -0.123_456_7].map(number::plain), ["100", "0", "-0.123457"]);
    assert_eq!(number::brief(-1.234_56e100, 2), "(−1.2346 × 10^100)");
    assert_eq!([1, 1_002_003].map(|count| number::counted(count, "game")), ["1 game", "1,002,003 games"]);
    assert_eq!(
        [1.0, 1.004, 1.5].map(|value| number::quantity(value, 2, "point")),
        ["1 point", "1 point", "1.5 points"]
    );
}

#[test]
fn days_are_real_and_within_four_digit_years() {
    assert_eq!([Day::FIRST, Day::LAST].map(|day| day.to_string()), ["1000-01-01", "9999-12-31"]);
    assert_eq!(day("2024-02-29").long_format(), "29 Feb 2024");
    for text in ["2023-02-29", "1900-02-29", "2024-13-01", "0999-12-31", "2024-1-1", "2024-01-01 ", "２０24-01"] {
        assert_eq!(Day::from_iso(text), None, "{text}");
    }
    assert_eq!([day("9999-11-30").plus_months(3), Day::LAST.plus_days(i32::MAX)], [Day::LAST; 2]);
}

/// SplitMix64's first output for seed 0, and FNV-1a's test vector for "foobar".
#[test]
fn the_hash_is_the_published_one() {
    assert_eq!(hash::mix(0), 0xe220_a839_7b1d_cdaf);
    assert_eq!(hash::of_bytes(b"foobar"), hash::mix(0x8594_4171_f739_67e8));
}

#[test]
fn an_endless_run_of_marks_is_refused_without_being_composed() {
    let marks = "\u{301}\u{316}".repeat(200_000);
    assert_eq!(Name::new(&format!("e{marks}")), Err(ValidationError::NameTooLong));
    assert!(crate::model::name::tidy(&format!("e{marks}")).starts_with("e\u{301}\u{316}"));
    // Composing shortens this name as much as it ever can, from four characters to one.
    assert_eq!(name(&"\u{3b1}\u{313}\u{300}\u{345}".repeat(80)).text(), "\u{1f82}".repeat(80));
}

#[test]
fn scores_as_typed() {
    use crate::model::score::Score;
    for (typed, shown) in [
        ("11-7", "11–7"),
        (" 3 : 1 ", "3–1"),
        ("11–7, 9-11 11-5", "11–7, 9–11, 11–5"),
        ("2½-½", "2.5–0.5"),
        ("-3--5", "−3–−5"),
        ("", ""),
    ] {
        assert_eq!(Score::parse(typed).unwrap().to_string(), shown);
        assert_eq!(Score::parse(shown), Score::parse(typed));
    }
    for typed in ["11", "11-", "a-b", "11-7 9"] {
        assert!(Score::parse(typed).is_err(), "{typed}");
    }
}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen_test::wasm_bindgen_test]
fn the_browser_composes_names() {
    assert_eq!(name("Jo\u{308}rg").text(), "J\u{f6}rg");
}
