//! The post as a forum will show it, and as the text that is pasted.

use crate::formats::post::{Block, Format, Post};
use crate::model::number;
use crate::ui::kit::{Table, View, all, element, fold, group, link, live, nothing, para, sentences, text};
use crate::ui::parts::copy::Make;

/// Enough of a long table to judge it by.
const ROWS: usize = 50;

pub fn appearance(post: &Post, format: Format) -> View {
    let mut views = vec![para("strong", &post.title)];
    for block in &post.blocks {
        views.push(match block {
            Block::Text(words) => para("", words),
            Block::List { heading, items } => all(vec![para("strong", heading), sentences(items)]),
            Block::Table { head, rows, text_columns } => {
                let more = rows.len().saturating_sub(ROWS);
                let rest = para("hint", &format!("The post has {} here.", number::counted(more, "more line")));
                let table = table(head, &rows[..rows.len() - more], text_columns, format);
                all(vec![table, if more > 0 { rest } else { nothing() }])
            }
        });
    }
    views.extend(post.link.iter().map(|(label, url)| link("", url, label)));
    group("post", views)
}

pub fn as_text(markup: Make) -> View {
    fold(text("The text to paste"), false, move || {
        let markup = markup.clone();
        live(move || preformatted("The post's text", &markup().unwrap_or_default()))
    })
}

fn table(head: &[String], rows: &[Vec<String>], text_columns: &[usize], format: Format) -> View {
    if let Some(padded) = format.padded_table(head, rows, text_columns) {
        return preformatted("The post's table", &padded);
    }
    let mut table = Table::new("wide dense", "The post's table");
    for (column, label) in head.iter().enumerate() {
        table.column(label, if text_columns.contains(&column) { "words" } else { "" });
    }
    for row in rows {
        table.row("", row.iter().map(|cell| text(cell)).collect());
    }
    table.view()
}

fn preformatted(label: &str, content: &str) -> View {
    element("PRE", "", &[("role", "group"), ("tabindex", "0"), ("aria-label", label)], vec![text(content)])
}
