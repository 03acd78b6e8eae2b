//! The Manage tab: name and settings, the chart, backups, and deleting the league.

use crate::model::number;
use crate::model::result::Verdict;
use crate::systems::Rules;
use crate::systems::ladder::{Cell, Chart, Ladder, Rank};
use crate::ui::kit::{
    Form, Table, Values, View, all, button, card, fold, group, link, nothing, para, submittable, text,
};
use crate::ui::opened::{Opened, Save};
use crate::ui::parts::{safety, settings};
use crate::ui::route::{self, Tab};
use crate::ui::state;

pub fn tab(opened: &Opened) -> View {
    let league = &opened.league;
    let status = safety::backup_status(&league.id).unwrap_or_else(|| "Everything is backed up.".to_owned());
    let why =
        "The league is kept only in this browser, which may clear it: Safari does after seven days without a visit.";
    let ways = vec![
        safety::backup_button("primary", league),
        link("button", &opened.href(&Tab::Import), "Import into this league"),
    ];
    let backup = card("Backup", vec![para("strong", &status), para("hint", why), group("actions", ways)]);
    let chart = if let Rules::Ladder(ladder) = &league.rules { chart(opened, &ladder.chart) } else { nothing() };
    let cards = vec![general(opened), backup, super::export::card(opened), delete(opened)];
    all(vec![group("columns", cards), chart])
}

fn general(opened: &Opened) -> View {
    let mut defaults = settings::values(&opened.league.rules);
    defaults.set("name", &opened.league.name);
    let (form, opened) = (Form::in_tab(&opened.href(&Tab::Settings), defaults), opened.clone());
    let mut fields = vec![form.field("name", "League name").text()];
    fields.extend(settings::fields(form, &opened.league.rules));
    if fields.len() > 1 {
        fields.push(para("hint", "A new setting applies to the whole history: every game is rated again."));
    }
    let save = move || {
        let mut reader = form.reader();
        let rules = settings::read(&mut reader, &opened.league.rules);
        let (rules, name) = (reader.finish(rules)?, form.get("name"));
        let save = Save {
            form,
            blamed: "name",
            label: "changing the settings",
            done: "The settings are saved.",
            then: Tab::Settings,
        };
        opened.save(save, &|league| league.set_name(&name).and_then(|()| league.set_rules(rules.clone())))
    };
    card("Settings", vec![submittable(form, fields, "Save settings", save)])
}

fn cell_key(index: usize) -> String {
    format!("c{index}")
}

fn chart_values(chart: &Chart) -> Values {
    let mut values = Values::default();
    chart.cells().iter().enumerate().for_each(|(index, points)| values.set(&cell_key(index), &points.to_string()));
    values
}

fn chart(opened: &Opened, chart: &Chart) -> View {
    let (form, opened) = (Form::in_tab(&format!("{}/chart", opened.home), chart_values(chart)), opened.clone());
    let cell = |cell: Cell| {
        let label = format!("{} against {}: {}", cell.own.name(), cell.opponent.name(), cell.verdict.name());
        form.field(&cell_key(cell.index()), &label).bare().text()
    };
    let take_pasted = move || match Chart::parse(&form.get("paste")) {
        Ok(chart) => form.set_all(&chart_values(&chart)),
        Err(fault) if form.is_on("paste") => form.blame("paste", &format!("~{fault}")),
        Err(_) => {}
    };
    let hint = "80 numbers: a row for each own rank from Entry to Expert, and in it dv mv d ml dl against each rank.";
    let fields = vec![
        para(
            "provenance",
            "The original chart is lost: of the default's 80 cells, 76 are our reconstruction. A change applies to the whole history.",
        ),
        grid(&cell),
        form.field("paste", "Or paste a whole chart").hint(hint).after(take_pasted).lines(),
        group(
            "actions",
            vec![button("", "Fill in the default chart", move || form.set_all(&chart_values(&Chart::default())))],
        ),
    ];
    let save = move || {
        let mut reader = form.reader();
        let points: Vec<f64> = (0..Chart::CELLS).map(|index| reader.number(&cell_key(index), Chart::POINTS)).collect();
        if let (true, Err(fault)) = (form.is_on("paste"), Chart::parse(&form.get("paste"))) {
            reader.refuse("paste", &fault.to_string());
        }
        let points = reader.finish(points)?;
        let save =
            Save { form, blamed: "", label: "changing the chart", done: "The chart is saved.", then: Tab::Settings };
        opened.save(save, &|league| league.set_rules(Rules::Ladder(Ladder { chart: Chart::new(&points)? })))
    };
    card("The chart", vec![submittable(form, fields, "Save chart", save)])
}

fn delete(opened: &Opened) -> View {
    let league = opened.league.clone();
    let confirm = fold(text("Delete this league"), false, move || {
        let own = league.clone();
        let delete = button("danger", &format!("Delete {}", league.name), move || {
            state::change_library(|library| library.remove(&own.id, &format!("deleting {}", own.name)));
            state::go(route::LEAGUES);
            state::tell(&format!("{} is deleted.", own.name), Vec::new(), Some(&own.id));
        });
        all(vec![
            para("", "Undo brings it back until this tab is closed or reloaded. After that, only a backup can."),
            group("actions", vec![delete]),
        ])
    });
    group("card", vec![confirm])
}

/// All 80 cells, as a table for each own rank.
fn grid(cell: &dyn Fn(Cell) -> View) -> View {
    let table = |own: Rank| {
        let scores = match own.next() {
            Some(next) => format!("{}–{}", number::fixed(own.threshold(), 0), number::fixed(next.threshold() - 1.0, 0)),
            None => format!("{} and up", number::fixed(own.threshold(), 0)),
        };
        let mut table =
            Table::new("captioned points", &format!("{} ({scores})", own.name())).columns(&[("Against", "name")]);
        Verdict::ALL.iter().for_each(|verdict| table.column(verdict.key(), ""));
        for opponent in Rank::ALL {
            let cells = Verdict::ALL.map(|verdict| cell(Cell { own, opponent, verdict }));
            table.row("", [text(opponent.name())].into_iter().chain(cells).collect());
        }
        table.view()
    };
    let key = "dv, mv: decisive and marginal victory. d: draw. ml, dl: marginal and decisive loss.";
    all(vec![group("grid", Rank::ALL.map(table).into()), para("hint", key)])
}
