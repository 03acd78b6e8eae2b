//! The Ladder chart: what do we each get for this game?

use super::Calculator;
use super::duel::{self, Duel, Outcomes};
use crate::formats::post::{Block, Post};
use crate::model::game::Terms;
use crate::model::number;
use crate::model::result::Verdict;
use crate::systems::Rules;
use crate::systems::ladder::{self, Cell, Chart, Ladder, Rank};
use crate::ui::kit::{Form, Table, Values, View, all, button, card, group, live, marked, nothing, para, span, text};
use crate::ui::parts::settings;

pub(super) const CALCULATOR: Calculator = Calculator {
    title: "Ladder chart",
    question: "What do we each get for this game?",
    defaults: || Values::parse("a1=310&b1=180&a-size=1&b-size=1"),
    inputs: |form, roster| duel::inputs(form, roster, "score", true),
    headline: |form| read(form).1.map(|game| game.headline()),
    results,
    post,
};

const PROVENANCE: &str = "The original chart was a picture, and it is lost. The four cells marked * come from the \
    example in the rules. The other 76 are our reconstruction, not the original.";

struct Game {
    ladder: Ladder,
    duel: Duel,
}

/// The chart is there to look at even while a score is not.
fn read(form: Form) -> (Option<Chart>, Option<Game>) {
    let mut reader = form.reader();
    let Rules::Ladder(ladder) = settings::read_formula(&mut reader, &Rules::Ladder(Ladder::default())) else {
        return (None, None);
    };
    let chart = reader.is_sound().then(|| ladder.chart.clone());
    let duel = Duel::read(&mut reader, ladder::SCORE, true);
    (chart, reader.finish(Game { ladder, duel }))
}

impl Game {
    fn ranks(&self) -> [Rank; 2] {
        [0, 1].map(|side| Rank::of(self.duel.average(side)))
    }

    fn headline(&self) -> String {
        let [own, opponent] = self.ranks();
        let stake = |side: u8, own: Rank, opponent: Rank| {
            let points =
                |verdict: Verdict| number::signed(self.ladder.chart.points(Cell { own, opponent, verdict }).into(), 0);
            let (best, worst) = (points(Verdict::DecisiveVictory), points(Verdict::DecisiveLoss));
            format!("{} ({}) plays for {best} to {worst}", self.duel.side_name(side), own.name())
        };
        format!("{}. {}.", stake(0, own, opponent), stake(1, opponent, own))
    }

    fn outcomes(&self) -> Outcomes<'_> {
        let game = |verdict: Verdict| {
            (
                verdict.name(),
                self.duel.game(verdict.places(), Terms { decisive: verdict.is_decisive(), ..Terms::PLAIN }),
            )
        };
        Outcomes { duel: &self.duel, system: &self.ladder, games: Verdict::ALL.map(game).into() }
    }
}

fn provenance(chart: &Chart) -> &'static str {
    if *chart == Chart::default() {
        PROVENANCE
    } else {
        "This chart is one league's own. Cells marked * match the example in the original rules."
    }
}

fn post(form: Form) -> Option<Post> {
    let game = read(form).1?;
    let mut post = game.outcomes().post(CALCULATOR.title, game.headline());
    let own = game.ladder.chart != Chart::default();
    post.blocks.push(Block::Text(
        if own { "From this league's own chart." } else { "From a reconstruction of the lost chart." }.to_owned(),
    ));
    Some(post)
}

fn results(form: Form) -> Vec<View> {
    let outcomes = live(move || {
        let Some(game) = read(form).1 else { return nothing() };
        let averages = [0, 1].map(|side| number::brief(game.duel.average(side), 2));
        let teams = format!("A team ranks by its average score, unrounded: here {} and {}.", averages[0], averages[1]);
        card(
            "The five results",
            vec![game.outcomes().table(), if game.duel.names.len() > 2 { para("hint", &teams) } else { nothing() }],
        )
    });
    let chart = live(move || {
        let (Some(chart), game) = read(form) else {
            return button("", "Use the default chart", move || form.set("chart", ""));
        };
        let ranks = game.map(|game| game.ranks());
        let lit =
            |own: Rank, opponent: Rank| ranks.is_some_and(|ranks| ranks == [own, opponent] || ranks == [opponent, own]);
        let cell = |cell: Cell| {
            let points = number::fixed(chart.points(cell).into(), 0);
            let shown = if chart.is_published(cell) { span("original", &format!("{points}*")) } else { text(&points) };
            if lit(cell.own, cell.opponent) && cell.verdict == Verdict::DecisiveVictory {
                marked(shown, " (this game's row)")
            } else {
                shown
            }
        };
        all(vec![para("provenance", provenance(&chart)), grid(&lit, &cell)])
    });
    vec![outcomes, card("The whole chart", vec![form.fault_line("chart"), chart])]
}

/// All 80 cells, as a table for each own rank.
pub fn grid(lit: &dyn Fn(Rank, Rank) -> bool, cell: &dyn Fn(Cell) -> View) -> View {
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
            table.row(
                if lit(own, opponent) { "lit" } else { "" },
                [text(opponent.name())].into_iter().chain(cells).collect(),
            );
        }
        table.view()
    };
    let key = "dv, mv: decisive and marginal victory. d: draw. ml, dl: marginal and decisive loss.";
    all(vec![group("grid", Rank::ALL.map(table).into()), para("hint", key)])
}
