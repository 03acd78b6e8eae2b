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

/// A role's word is its stored name, in lower case.
fn word(role: ColumnRole) -> String {
    let stored = serde_json::to_value(role).unwrap_or_default();
    if role == ColumnRole::Unused { "-".to_owned() } else { stored.as_str().unwrap_or_default().to_lowercase() }
}

pub fn of(mapping: &Mapping) -> String {
    let used = mapping.columns.iter().rposition(|column| column.part != ColumnRole::Unused).map_or(0, |last| last + 1);
    let column =
        |column: &Column| word(column.part) + &column.side.map_or(String::new(), |side| (side + 1).to_string());
    let mut words: Vec<String> = mapping.columns[..used].iter().map(column).collect();
    words.extend(match mapping.rows {
        RowMeaning::Seats(Grouping::Every(size)) => Some(format!("every{size}")),
        rows => ROWS.iter().find(|(_, own)| *own == rows).map(|&(word, _)| word.to_owned()),
    });
    let flags = [("inorder", mapping.in_order), ("lowest", mapping.lowest_wins), ("namesloser", mapping.names_loser)];
    words.extend(flags.into_iter().filter(|&(_, is_set)| is_set).map(|(word, _)| word.to_owned()));
    words.join(",")
}

/// Gives a mapping the columns of a layout. With no `player1`, the first side is the log's owner.
pub fn apply(text: &str, mapping: &mut Mapping) -> Result<(), ImportError> {
    let text = text.to_lowercase();
    let words = Vec::from_iter(text.split(',').map(str::trim));
    mapping.in_order = words.contains(&"inorder");
    mapping.lowest_wins = words.contains(&"lowest");
    mapping.names_loser = words.contains(&"namesloser");
    let mut columns = mapping.columns.iter_mut();
    for given in words.into_iter().filter(|word| !["inorder", "lowest", "namesloser"].contains(word)) {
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
                *column = Column { part: role, side, ..std::mem::take(column) };
            }
            _ => return Err(ImportError::Layout(given.to_owned())),
        }
    }
    mapping.owner = (mapping.sides_with(ColumnRole::Player) == [1]).then(String::new);
    Ok(())
}
