//! A table in each format.

use unicode_width::UnicodeWidthStr;

use super::escape::{BREAK, LEFT_TO_RIGHT_MARK};
use super::{PostFormat, escape};
use crate::model::name;

const GAP: &str = "  ";

pub fn render(head: &[String], rows: &[Vec<String>], text_columns: &[usize], format: PostFormat) -> String {
    let lines = cells(head, rows, format);
    match format {
        // MyBB drops the spaces that start a line.
        PostFormat::Code => {
            format!("[code]\n{}[/code]", padded(&lines, text_columns)).replace("\n ", &format!("\n{BREAK} "))
        }
        PostFormat::Discord => format!("```\n{}```", padded(&lines, text_columns)),
        PostFormat::BbTable => bbcode(&lines),
        PostFormat::Markdown => markdown(&lines, text_columns),
    }
}

/// The heading row and then the other rows, escaped for the format and all with the same number of cells.
pub fn cells(head: &[String], rows: &[Vec<String>], format: PostFormat) -> Vec<Vec<String>> {
    let escape = if format.pads() { escape::code } else { escape::inline };
    let cells_of = |row: &[String]| -> Vec<String> {
        (0..head.len()).map(|column| row.get(column).map_or(String::new(), |cell| escape(cell, format))).collect()
    };
    let mut lines = vec![cells_of(head)];
    for row in rows {
        lines.push(cells_of(row));
    }
    lines
}

pub fn padded(lines: &[Vec<String>], text_columns: &[usize]) -> String {
    let mut widths = vec![0; lines[0].len()];
    for cells in lines {
        for (width, cell) in widths.iter_mut().zip(cells) {
            *width = cell.width().max(*width);
        }
    }
    let mut text = String::new();
    for cells in lines {
        for (column, cell) in cells.iter().enumerate() {
            let padding = " ".repeat(widths[column] - cell.width());
            let (before, after) = if text_columns.contains(&column) { ("", &*padding) } else { (&*padding, "") };
            text = text + before + cell;
            if cell.chars().any(name::runs_leftward) {
                text.push(LEFT_TO_RIGHT_MARK);
            }
            text = text + after + GAP;
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
    }
    text
}

/// A BBCode table. The headings are bold `[td]` cells, since not every forum with tables has `[th]`.
fn bbcode(lines: &[Vec<String>]) -> String {
    let mut text = format!("[table]\n[tr][td][b]{}[/b][/td][/tr]\n", lines[0].join("[/b][/td][td][b]"));
    for cells in &lines[1..] {
        text += &format!("[tr][td]{}[/td][/tr]\n", cells.join("[/td][td]"));
    }
    text + "[/table]"
}

fn markdown(lines: &[Vec<String>], text_columns: &[usize]) -> String {
    let mut text = format!("| {} |\n|", lines[0].join(" | "));
    for column in 0..lines[0].len() {
        text += if text_columns.contains(&column) { ":--|" } else { "--:|" };
    }
    for cells in &lines[1..] {
        text += &format!("\n| {} |", cells.join(" | "));
    }
    text
}
