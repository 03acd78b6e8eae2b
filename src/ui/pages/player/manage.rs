//! Adding, renaming, retiring, merging and removing players.

use crate::browser::clock;
use crate::league::Player;
use crate::model::day::Day;
use crate::model::game::PlayerIndex;
use crate::model::number;
use crate::model::range::Range;
use crate::systems::Rules;
use crate::ui::kit::{self, Form, Values, View, all, button, fold, group, nothing, para, submittable, text};
use crate::ui::opened::{Opened, Save};
use crate::ui::parts::names;
use crate::ui::route::Tab;

fn values(player: &Player) -> Values {
    let mut values = Values::default();
    let count = |count: u32| if count == 0 { String::new() } else { count.to_string() };
    let day = |day: Option<Day>| day.map(|day| day.to_string()).unwrap_or_default();
    values.set("name", player.name.text());
    values.set("rating", &player.rating.map(number::plain).unwrap_or_default());
    values.set("games", &count(player.games));
    values.set("experience", &count(player.experience));
    values.set("last", &day(player.last_played));
    values.set("joined", &day(player.joined));
    values.set_flag("retired", player.retired.is_some());
    values
}

fn fields(form: Form, rules: &Rules, rating_label: &str) -> Vec<View> {
    let start = format!("Empty means {}.", number::plain(rules.system().start()));
    let rating = form.field("rating", rating_label).hint(&start).decimal();
    let experience = match rules {
        Rules::Backgammon(_) => {
            form.field("experience", "Experience").hint("The sum of the lengths of earlier matches.").whole()
        }
        _ => nothing(),
    };
    vec![
        form.field("name", "Name").text(),
        group("row", vec![rating, form.field("games", "Earlier games").whole()]),
        experience,
        group("row", vec![form.field("last", "Last played").date(), form.field("joined", "Joined").date()]),
    ]
}

fn read(form: Form, rules: &Rules) -> Option<Player> {
    let mut reader = form.reader();
    let (name, rating) = (reader.name("name"), reader.optional_number("rating", rules.system().ratings()));
    let [games, experience] =
        ["games", "experience"].map(|key| reader.optional_number(key, Range::COUNT).unwrap_or(0.0) as u32);
    let [last_played, joined] = ["last", "joined"].map(|key| {
        let day = reader.optional_day(key);
        if day > Some(clock::latest_day()) && form.has_changed(&[key]) {
            reader.refuse(key, "That day has not come yet.");
        }
        day
    });
    Some(Player {
        rating,
        games,
        experience,
        last_played,
        joined,
        retired: form.is_on("retired").then_some(Day::FIRST),
        ..Player::new(reader.finish(name)??)
    })
}

pub fn add(opened: &Opened) -> View {
    let (form, opened) = (Form::in_tab(&opened.href(&Tab::AddPlayer), Values::default()), opened.clone());
    let label = if matches!(opened.league.rules, Rules::Ladder(_)) { "Present score" } else { "Present rating" };
    let mut fields = fields(form, &opened.league.rules, label);
    fields.push(para("hint", "Only the name is needed. The rest carries a standing over from elsewhere."));
    let add = move || {
        let player = read(form, &opened.league.rules)?;
        let (label, done) = (format!("adding {}", player.name.text()), format!("{} is added.", player.name.text()));
        let save = Save { form, blamed: "name", label: &label, done: &done, then: Tab::AddPlayer };
        opened.save(save, &|league| league.add_player(player.clone(), clock::today()))
    };
    group("card slim", vec![kit::heading("Add a player"), submittable(form, fields, "Add player", add)])
}

pub fn card(opened: &Opened, player: PlayerIndex) -> View {
    let page = opened.href(&Tab::Player(opened.league.name_of(player).to_owned()));
    let details = Form::in_tab(&page, values(&opened.league.players[player]));
    let merger = Form::in_tab(&format!("{page}/merge"), Values::default());
    let (first, second) = (opened.clone(), opened.clone());
    kit::card(
        "Manage this player",
        vec![
            fold(text("Rename, retire or change the opening rating"), !details.changes().is_empty(), move || {
                edit(details, &first, player)
            }),
            fold(text("Merge into another player"), !merger.changes().is_empty(), move || {
                merge(merger, &second, player)
            }),
        ],
    )
}

fn edit(form: Form, opened: &Opened, player: PlayerIndex) -> View {
    let mut fields = fields(form, &opened.league.rules, "Opening rating");
    fields
        .push(form.field("retired", "Retired").hint("Listed apart, with no rank. Their games still count.").checkbox());
    let remove = if opened.league.log.iter().any(|entry| entry.has(player)) {
        nothing()
    } else {
        let opened = opened.clone();
        button("danger", "Remove this player", move || {
            let name = opened.league.name_of(player);
            let save = Save {
                form,
                blamed: "",
                label: &format!("removing {name}"),
                done: &format!("{name} is removed."),
                then: Tab::Table,
            };
            opened.save(save, &|league| league.remove_player(opened.league.players[player].id));
        })
    };
    let opened = opened.clone();
    let update = move || {
        let (old, new) = (opened.league.name_of(player), read(form, &opened.league.rules)?);
        let (then, done) = (Tab::Player(new.name.text().to_owned()), format!("{} is saved.", new.name.text()));
        let save = Save { form, blamed: "name", label: &format!("changing {old}"), done: &done, then };
        opened.save(save, &|league| league.update_player(opened.league.players[player].id, new.clone(), clock::today()))
    };
    all(vec![submittable(form, fields, "Save player", update), group("actions", vec![remove])])
}

fn merge(form: Form, opened: &Opened, player: PlayerIndex) -> View {
    let hint = format!(
        "For one person under two names. Every game of {} goes to the other name, which stays.",
        opened.league.name_of(player)
    );
    let fields = vec![para("hint", &hint), names::field(form, "into", "The name to keep", opened)];
    let opened = opened.clone();
    submittable(form, fields, "Merge", move || {
        let mut reader = form.reader();
        let into = reader.name("into");
        let (from, into) = (opened.league.name_of(player), reader.finish(into)??);
        let (label, done) =
            (format!("merging {from} into {}", into.text()), format!("{from} is merged into {}.", into.text()));
        let save = Save { form, blamed: "into", label: &label, done: &done, then: Tab::Player(into.text().to_owned()) };
        opened.save(save, &|league| {
            let into = league
                .find(into.text())
                .ok_or_else(|| crate::model::refusal::Refusal::NoSuchPlayer(into.text().to_owned()))?;
            let into = league.players[into].id;
            league.merge_players(opened.league.players[player].id, into, into)
        })
    })
}
