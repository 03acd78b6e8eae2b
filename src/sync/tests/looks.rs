//! Merging a league's colour and emoji.

use super::{merged, messages, on, two_games};
use crate::league::League;
use crate::league::look::{Colour, Look};
use crate::sync::difference::Difference;

fn look(colour: Colour, emoji: &str) -> Look {
    Look { colour, emoji: emoji.to_owned() }
}

fn wearing(device: u32, colour: Colour, emoji: &str) -> League {
    on(device, |league| {
        league.look = look(colour, emoji);
        Ok(())
    })
}

#[test]
fn a_colour_from_one_copy_and_an_emoji_from_another_are_both_kept() {
    let both = merged(&wearing(1, Colour::Red, ""), &wearing(2, Colour::Green, "🎲"));
    assert_eq!((&both.league.look, messages(&both)), (&look(Colour::Red, "🎲"), vec![]));
    assert_eq!(
        Difference::between(&two_games(), &both.league).other.lines,
        ["Colour: green → red", "New in the settings: the emoji 🎲"]
    );
}

#[test]
fn two_colours_and_two_emoji_conflict() {
    // With one edit each, the greater stamp is kept.
    assert_eq!(
        messages(&merged(&wearing(1, Colour::Red, "🎲"), &wearing(2, Colour::Blue, "🎱"))),
        [
            "The copies differ about a setting. Chosen: The colour is blue. Not chosen: The colour is red.",
            "The copies differ about a setting. Chosen: The emoji is 🎱. Not chosen: The emoji is 🎲.",
        ]
    );
}

#[test]
fn the_digest_covers_both() {
    for look in [look(Colour::Red, ""), look(Colour::Green, "🎲")] {
        assert_ne!(League { look, ..two_games() }.digest(), two_games().digest());
    }
}
