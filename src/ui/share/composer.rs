//! The forum post: its options, and the buttons that copy or share it.

use std::sync::Arc;

use ladderbook::analysis::timeline::Timeline;
use ladderbook::formats::post::{PostFormat, PostLinks, StandingsReport};
use ladderbook::league::Cutoff;
use leptos::prelude::*;
use web_sys::ShareData;

use super::fitting::{Fit, PostContent, PostOptions, ShapeFields};
use super::preview::Appearance;
use super::send::ShareButton;
use crate::browser::posted;
use crate::ui::components::{
    CopyButton, FieldError, FieldFold, Fold, Form, FormatChoice, Input, InputMode, arc_memo, post_format, read_day,
    remount,
};
use crate::ui::context::editor::EditorContext;

/// How many days a league's first post covers.
const FIRST_POST_DAYS: i32 = 7;

#[component]
pub fn Composer(timeline: Arc<Timeline>, links: Arc<PostLinks>) -> impl IntoView {
    let EditorContext { library_cx, league_cx } = EditorContext::current();
    let league = league_cx.league();
    let today = league_cx.day();
    let now = Cutoff { day: today, entries: league.log.len() };
    let history = posted::history(&league);
    let last_post = history.previous(&league, today);
    let corrections = history.corrections(&league, today);
    let start = last_post.map_or(today.plus_days(-FIRST_POST_DAYS), |post| post.day).to_string();
    // The form's key includes the start date, so that a date chosen for one post does not linger in the next.
    let since = Form::in_tab(&format!("share/{}/{start}", league.id)).optional("since", &start, move |text| {
        match read_day(text)? {
            day if day > today => Err(FieldError::Wrong("That day has not come yet.".to_owned())),
            day => Ok(day),
        }
    });
    let league = StoredValue::new(league);
    let material = PostContent {
        links: StoredValue::new(links),
        report: arc_memo(move || {
            let since = since.get()?.map(|day| last_post.filter(|post| post.day == day).unwrap_or(Cutoff::end_of(day)));
            Some(StandingsReport::new(&timeline, today, since, &corrections))
        }),
    };
    let on_sent = Callback::new(move |()| {
        let league = league.get_value();
        posted::note(&league, today);
        // The error is ignored: if another tab has deleted the league, no later post needs this one's date.
        let _ = library_cx.change(|library| library.mark_posted(&league.id, now));
    });
    let hint = last_post.map_or("From tomorrow, it counts from this post.".to_owned(), |post| {
        format!("Your last post was on {}.", post.day.long_format())
    });
    let format = post_format();
    let draw = move |format: Option<PostFormat>| {
        let format = format.unwrap_or(PostFormat::Code);
        let hint = hint.clone();
        let shape = PostOptions::new(&league.read_value(), format);
        view! {
            <Messages material format shape on_sent>
                <Input field=since label="Movement since" hint typing=InputMode::Date />
                <ShapeFields shape />
            </Messages>
        }
        .into_any()
    };
    view! {
        <section class="card">
            <h2>"Post to a forum"</h2>
            <FormatChoice format />
            {remount(move || format.get(), draw)}
        </section>
    }
}

/// The post in one format. `children` are the fields for its options.
#[component]
fn Messages(
    material: PostContent,
    format: PostFormat,
    shape: PostOptions,
    on_sent: Callback<()>,
    children: Children,
) -> impl IntoView {
    let posts = arc_memo(move || {
        shape.plan().and_then(|plan| material.draft(format, |it| it.messages(plan))).unwrap_or_default()
    });
    let texts = Memo::new(move |_| posts.read().iter().map(|post| post.render(format)).collect::<Vec<_>>());
    let count = Memo::new(move |_| texts.read().len().max(1));
    let text_of = move |position: usize| Signal::derive(move || texts.read().get(position).cloned());
    let buttons = move |count: usize| {
        let copy = |position: usize| {
            let label = format!("Copy message {} of {count}", position + 1);
            view! { <CopyButton label text=text_of(position) on_copied=on_sent /> }
        };
        if count > 1 {
            return (0..count).map(copy).collect_view().into_any();
        }
        view! {
            <CopyButton label="Copy the post" text=text_of(0) class="primary" on_copied=on_sent />
            <ShareButton noun="post" text=text_of(0) put=ShareData::set_text on_sent />
        }
        .into_any()
    };
    let summary = move || {
        let summary = shape.plan().and_then(|plan| material.draft(format, |builder| builder.report.summary(plan.top)));
        summary.unwrap_or_else(|| "The post appears when every field holds a valid value.".to_owned())
    };
    let appearance =
        move || posts.get().iter().map(|post| view! { <Appearance post=post.clone() format /> }).collect_view();
    view! {
        <p>{summary}</p>
        <div class="stack" role="status"><Fit material format shape posts texts /></div>
        <div class="actions sending">{remount(move || count.get(), buttons)}</div>
        <Fold summary="Preview"><div class="stack">{appearance}</div></Fold>
        <Fold summary="The text to paste">
            <pre role="group" tabindex="0" aria-label="The post's text">{move || texts.read().join("\n\n\n")}</pre>
        </Fold>
        <FieldFold summary="Change what it covers">{children()}</FieldFold>
    }
}
