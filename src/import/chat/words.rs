//! The words that may stand around a report without casting doubt on it. Any other word leaves the message to the keeper.

use crate::import::cells::words::among;

/// Greetings after which a name is only being addressed, as in "well played Bo".
pub const ADDRESSES: &str = "gg ggs wp thanks thx ty cheers congrats congratulations done played hi hello hey sorry";
pub const PLEASANTRIES: &str = "good great nice close tough tight fun very well what a game games match night evening \
                                morning all everyone folks guys lol haha yay woohoo phew wow ok okay fyi btw update final";
/// Words that are left out wherever they stand, as in "I just beat Bo".
pub const FILLERS: &str = "just finally also has have then again narrowly easily";
/// Words that make a line a title, in which [`TITLE_WORDS`] are allowed too.
pub const TITLES: &str = "result results score scores";
pub const TITLE_WORDS: &str = "from the of for at on in this here are is our my some more few two three latest so far side \
                               main top other back table tables board club league ladder session round pub";
/// Words that a number may follow, as in "Table 2: Ann beat Bo".
pub const NUMBERED: &str = "table board round game match court";
const EMOTICONS: &str = ":) :-) :( :-( :D :-D ;) ;-) :P :p xD XD <3";
const EDIT_MARKS: [&str; 2] = ["<This message was edited>", "(edited)"];

/// Splits a line into words, leaving out emoji, bold and italic marks, the @ before a name, and notes of edits.
pub fn undecorated(line: &str) -> Vec<&str> {
    let line = EDIT_MARKS.iter().find_map(|mark| line.strip_suffix(mark)).unwrap_or(line);
    let is_emoji_code = |word: &str| word.len() > 2 && word.starts_with(':') && word.ends_with(':');
    let words = line.split(|c| c == ' ' || is_emoji(c)).map(|word| word.trim_matches(['*', '_', '@', '•']));
    words.filter(|word| !word.is_empty() && !among(EMOTICONS, word) && !is_emoji_code(word)).collect()
}

/// A word in lower case, without the punctuation around it or a possessive ending.
pub fn bare(word: &str) -> String {
    let word = word.trim_matches([',', '.', '!', '?', ';', ':', '(', ')', '-', '–', '—']).to_lowercase();
    word.strip_suffix("'s").or(word.strip_suffix("’s")).unwrap_or(&word).to_owned()
}

/// Question marks and crosses are not counted, since they may ask about a result or deny it.
fn is_emoji(c: char) -> bool {
    let is_symbol = matches!(c, '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}');
    is_symbol && !"❓❔❌".contains(c) || matches!(c, '\u{200d}' | '\u{fe0f}')
}
