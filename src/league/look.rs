//! The colour and the emoji that a league's screens wear.

use crate::model::error::ValidationError;
use crate::model::name;

/// The most characters in an emoji. The longest standard ones, such as a couple with two skin tones, have ten.
const EMOJI_CHARS: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub colour: Colour,
    /// Empty for none.
    pub emoji: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colour {
    #[default]
    Green,
    Teal,
    Blue,
    Purple,
    Pink,
    Red,
    Orange,
    Olive,
}

impl Colour {
    pub const ALL: [Self; 8] =
        [Self::Green, Self::Teal, Self::Blue, Self::Purple, Self::Pink, Self::Red, Self::Orange, Self::Olive];

    /// The colour's name in files and links. It can never change.
    pub fn key(self) -> &'static str {
        match self {
            Self::Green => "green",
            Self::Teal => "teal",
            Self::Blue => "blue",
            Self::Purple => "purple",
            Self::Pink => "pink",
            Self::Red => "red",
            Self::Orange => "orange",
            Self::Olive => "olive",
        }
    }

    pub fn name(self) -> &'static str {
        ["Green", "Teal", "Blue", "Purple", "Pink", "Red", "Orange", "Olive"][self as usize]
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.key() == key)
    }

    /// A shade that white text can be read on, for pictures. The page's own shades are in `style/colours.css`.
    pub fn dark_shade(self) -> &'static str {
        match self {
            Self::Green => "#0f6b5c",
            Self::Teal => "#0b667f",
            Self::Blue => "#2f57a8",
            Self::Purple => "#6b46a0",
            Self::Pink => "#9a3468",
            Self::Red => "#a33232",
            Self::Orange => "#934a00",
            Self::Olive => "#54640f",
        }
    }
}

impl Look {
    /// Reads an emoji as it was typed. Telling one emoji from two would take Unicode's tables, so this refuses only
    /// words and long text, and the page clips what it draws.
    pub fn parse_emoji(typed: &str) -> Result<String, ValidationError> {
        let emoji = name::tidy(typed);
        let has_words = emoji.bytes().any(|byte| byte.is_ascii_alphabetic() || byte == b' ');
        if has_words || emoji.chars().nth(EMOJI_CHARS).is_some() {
            return Err(ValidationError::must_be("The emoji", "one symbol, such as 🎲"));
        }
        Ok(emoji)
    }
}
