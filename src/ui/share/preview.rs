//! The post as a forum will show it.

use ladderbook::formats::post::{Block, Post, PostFormat};
use ladderbook::model::number;
use leptos::prelude::*;

use crate::ui::components::Sentences;

/// The most rows of a table that the preview shows, which is enough to judge a long one.
const ROWS: usize = 50;

#[component]
pub fn Appearance(post: Post, format: PostFormat) -> impl IntoView {
    let block = |block: Block| match block {
        Block::Text(words) => view! { <p>{words}</p> }.into_any(),
        Block::List { heading, items } => {
            view! { <p class="strong">{heading}</p><Sentences sentences=items /> }.into_any()
        }
        Block::Table { head, mut rows, text_columns } => {
            let more = rows.drain(rows.len().min(ROWS)..).count();
            let rest = (more > 0).then(
                || view! { <p class="hint">{format!("The post has {} here.", number::counted(more, "more line"))}</p> },
            );
            (table(&head, &rows, &text_columns, format), rest).into_any()
        }
    };
    view! {
        <div class="post">
            <p class="strong">{post.title}</p>
            {post.blocks.into_iter().map(block).collect_view()}
            {post.link.map(|link| view! { <a href=link.url>{link.label}</a> })}
        </div>
    }
}

fn table(head: &[String], rows: &[Vec<String>], text_columns: &[usize], format: PostFormat) -> AnyView {
    if let Some(padded) = format.padded_table(head, rows, text_columns) {
        return view! { <pre role="group" tabindex="0" aria-label="The post's table">{padded}</pre> }.into_any();
    }
    let heading = |(column, label): (usize, &String)| view! { <th scope="col" class:words=text_columns.contains(&column)>{label.clone()}</th> };
    let cell = |(column, text): (usize, &String)| view! { <td class:words=text_columns.contains(&column)><bdi>{text.clone()}</bdi></td> };
    let row = |cells: &Vec<String>| view! { <tr>{cells.iter().enumerate().map(cell).collect_view()}</tr> };
    view! {
        <div class="scroller" role="group" tabindex="0" aria-label="The post's table">
            <table class="dense">
                <caption>"The post's table"</caption>
                <thead><tr>{head.iter().enumerate().map(heading).collect_view()}</tr></thead>
                <tbody>{rows.iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}
