//! One result: the link that a member sends, and the screen on which the keeper accepts it.

use std::sync::Arc;

use crate::browser::{address, clock, dom, random};
use crate::formats::link;
use crate::league::{Draft, League, describe};
use crate::systems::Rules;
use crate::ui::kit::{self, Form, Values, View, all, announced, button, group, nothing, para, title};
use crate::ui::opened::{Opened, Save};
use crate::ui::pages::entry::preview;
use crate::ui::parts::send;
use crate::ui::route::Tab;
use crate::ui::state;

/// Under the game form of a snapshot, once the member has submitted this finished draft.
pub fn send_result(opened: &Opened, mut draft: Draft) -> View {
    draft.entry.id = crate::model::id::EntryId::Receipt(random::number());
    let url = send::url(&link::of_result(&opened.league, &draft));
    let ready = para("strong", "The link is ready. Send it to the keeper: nothing changes until they accept it.");
    // On a phone this is below the edge of the screen.
    dom::later(0, || drop(dom::select(".ready button").map(|button| button.focus())));
    let tools = send::link_tools("primary", "result link", Arc::new(move || Some(url.clone())));
    group("stack ready", vec![announced("", ready), tools])
}

pub fn screen(league_id: &str, league_name: &str, rules: &Rules, draft: Draft) -> View {
    let (entry, words) = (&draft.entry, describe::entry(&draft.entry, rules, &|player| draft.names[player].text()));
    let mut views = vec![kit::heading(&words), para("", &entry.date.spelled())];
    if !entry.note.is_empty() {
        views.push(para("note", &entry.note));
    }
    views.push(match destination(league_id, league_name, rules) {
        Some(league) => decision(Opened::stored(league), draft, words),
        None => elsewhere(),
    });
    let trust = para("intro", "Anyone can make a link like this. Check who sent it.");
    all(vec![title(&format!("A result for {league_name}")), trust, group("card slim", views)])
}

/// A league that was imported afresh has a new id, so its name will do.
fn destination(id: &str, name: &str, rules: &Rules) -> Option<Arc<League>> {
    let is_namesake = |league: &&Arc<League>| league.name == name && league.rules.key() == rules.key();
    state::stored_league(id)
        .or_else(|| state::shelves().iter().find_map(|shelf| shelf.league().filter(is_namesake).cloned()))
}

fn elsewhere() -> View {
    let advice = "Send this link to the keeper. If that is you, open it where you keep the league, \
        or paste it there under Leagues.";
    let url = Arc::new(|| Some(address::base() + &address::fragment()));
    all(vec![
        para("strong", "That league is not kept in this browser."),
        para("", advice),
        send::link_tools("", "result link", url),
    ])
}

fn is_accepted(league: &League, draft: &Draft) -> bool {
    league.position_of(draft.entry.id).is_some()
}

fn decision(opened: Opened, draft: Draft, words: String) -> View {
    let to_table = |label: &str| kit::link("button", &opened.href(&Tab::Table), label);
    let settled = |why: &str| all(vec![para("provenance", why), group("actions", vec![to_table("See the table")])]);
    if is_accepted(&opened.league, &draft) {
        return settled("You have already accepted this result. It is in the log.");
    }
    let draft = match opened.league.prepare(&draft) {
        Ok(draft) => draft,
        Err(fault) => return settled(&format!("This result cannot be accepted. {fault}")),
    };
    let repeated = opened.league.copies_of(&draft) > 0;
    let doubt = if repeated {
        para("provenance", "The log already has this very game on this day. Both players may have sent it.")
    } else if draft.entry.date > clock::latest_day() {
        para("provenance", "This game is dated on a day that has not come yet.")
    } else {
        nothing()
    };
    let (effect, decline) = (preview::effect(&opened, &draft, None), to_table("Not now"));
    let form = Form::in_tab("accept", Values::default());
    let (class, label) = if repeated { ("", "Accept it as another game") } else { ("primary", "Accept") };
    let accept = button(class, label, move || {
        let (label, done) = (format!("accepting “{words}”"), format!("Accepted: {words}."));
        // Another tab may have accepted it since this screen was drawn.
        opened.save(Save { form, blamed: "", label: &label, done: &done, then: Tab::Table }, &|league| {
            league.record(draft.clone())
        });
    });
    all(vec![effect, doubt, form.fault_line(""), group("actions", vec![accept, decline])])
}
