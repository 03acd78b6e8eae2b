//! A mapping's columns as one line of text, such as `date,player1,player2,-,score1,score2`. A script or an address
//! gives one to say how a file is read. `docs/importing.md` describes it, so its words must not change.

use super::column_role::ColumnRole;
use super::mapping::{Column, Grouping, Mapping, RowMeaning};
use super::problem::ImportError;

const ROWS: [(&str, RowMeaning); 4] = [
    ("standings", RowMeaning::Players),
    ("bygame", RowMeaning::Seats(Grouping::ByGame)),
    ("byblankrows", RowMeaning::Seats(Grouping::BetweenEmptyRows)),
    ("byfirstplace", RowMeaning::Seats(Grouping::FromFirstPlace)),
];

/// A word that sets one of a mapping's flags.
struct Flag {
    word: &'static str,
    get: fn(&Mapping) -> bool,
    set: fn(&mut Mapping, bool),
}

const FLAGS: [Flag; 3] = [
    Flag { word: "inorder", get: |it| it.in_order, set: |it, is_set| it.in_order = is_set },
    Flag { word: "lowest", get: |it| it.lowest_wins, set: |it, is_set| it.lowest_wins = is_set },
    Flag { word: "namesloser", get: |it| it.names_loser, set: |it, is_set| it.names_loser = is_set },
];

/// A role's word is its stored name, in lower case.
fn word(role: ColumnRole) -> String {
    let stored = serde_json::to_value(role).unwrap_or_default();
    if role == ColumnRole::Unused { "-".to_owned() } else { stored.as_str().unwrap_or_default().to_lowercase() }
}

pub fn of(mapping: &Mapping) -> String {
    let used = mapping.columns.iter().rposition(|column| column.role != ColumnRole::Unused).map_or(0, |last| last + 1);
    let column =
        |column: &Column| word(column.role) + &column.side.map_or(String::new(), |side| (side + 1).to_string());
    let mut words: Vec<String> = mapping.columns[..used].iter().map(column).collect();
    words.extend(match mapping.rows {
        RowMeaning::Seats(Grouping::Every(size)) => Some(format!("every{size}")),
        rows => ROWS.iter().find(|(_, own)| *own == rows).map(|&(word, _)| word.to_owned()),
    });
    words.extend(FLAGS.iter().filter(|flag| (flag.get)(mapping)).map(|flag| flag.word.to_owned()));
    words.join(",")
}

/// Gives a mapping the columns of a layout. With no `player1`, the first side is the log's owner.
pub fn apply(text: &str, mapping: &mut Mapping) -> Result<(), ImportError> {
    let text = text.to_lowercase();
    let words = Vec::from_iter(text.split(',').map(str::trim));
    FLAGS.iter().for_each(|flag| (flag.set)(mapping, words.contains(&flag.word)));
    let mut columns = mapping.columns.iter_mut();
    for given in words.into_iter().filter(|word| FLAGS.iter().all(|flag| flag.word != *word)) {
        let stem = given.trim_end_matches(|c: char| c.is_ascii_digit());
        let number = given[stem.len()..].parse::<u8>().ok();
        let role = ColumnRole::ALL.into_iter().map(|(role, _)| role).find(|&role| word(role) == stem);
        match (role, ROWS.iter().find(|(word, _)| *word == given), number) {
            (None, Some(&(_, rows)), _) => mapping.rows = rows,
            (None, None, Some(size @ 2..)) if stem == "every" => {
                mapping.rows = RowMeaning::Seats(Grouping::Every(size))
            }
            (Some(role), _, None | Some(1..=100)) if let Some(column) = columns.next() => {
                let side = number.map(|number| number - 1).filter(|_| role.takes_side());
                *column = Column { role, side, ..std::mem::take(column) };
            }
            _ => return Err(ImportError::Layout(given.to_owned())),
        }
    }
    mapping.owner = (mapping.sides_with(ColumnRole::Player) == [1]).then(String::new);
    Ok(())
}
