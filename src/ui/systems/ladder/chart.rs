//! The whole chart: one grid on a wide screen, and on a phone a list that begins with this game's two cells.

use ladderbook::model::number;
use ladderbook::model::result::Verdict;
use ladderbook::systems::ladder::{Chart, ChartCell, Rank};
use leptos::prelude::*;

const RECONSTRUCTED: &str = "The original chart was a picture, and it is lost. The four figures marked * come from the \
    example in the rules. The other 76 are our reconstruction, not the original.";
const OWN: &str = "This chart is one league's own. Figures marked * match the example in the original rules.";

/// Own rank, then the opponent's.
type Pairing = [Rank; 2];

/// `ranks` are the two sides' ranks, whose cells are highlighted. It is `None` while the form is invalid.
#[component]
pub fn WholeChart(chart: Chart, ranks: Option<Pairing>) -> impl IntoView {
    let mut applying: Vec<Pairing> = ranks.iter().flat_map(|&[own, other]| [[own, other], [other, own]]).collect();
    applying.dedup();
    let results =
        Verdict::ALL.map(|verdict| view! { <li><b>{verdict.key()}</b>" "{verdict.name().to_ascii_lowercase()}</li> });
    view! {
        <section class="card">
            <h2>"The whole chart"</h2>
            <div class="chart-key">
                <ul>{results}</ul>
                <ul>
                    <li><span class="swatch loss-2"></span>"points lost"</li>
                    <li><span class="swatch gain-1"></span><span class="swatch gain-4"></span>"points gained"</li>
                    <li><span class="swatch applies"></span>"this game"</li>
                </ul>
            </div>
            <Grid chart=chart.clone() applying=applying.clone() />
            <List chart=chart.clone() applying />
            <p class="provenance">{if chart == Chart::default() { RECONSTRUCTED } else { OWN }}</p>
        </section>
    }
}

/// The five table cells for a pair of ranks, shaded in four steps relative to the chart's largest value.
fn figures(chart: &Chart, [own, opponent]: Pairing, applies: bool) -> impl IntoView + use<> {
    let largest = chart.cells().iter().map(|points| points.unsigned_abs()).max().unwrap_or(0).max(1);
    Verdict::ALL.map(|verdict| {
        let cell = ChartCell { own, opponent, verdict };
        let points = chart.points(cell);
        let shade =
            format!("{}-{}", if points < 0 { "loss" } else { "gain" }, (4 * points.unsigned_abs()).div_ceil(largest));
        let class = format!("{shade} {}{}", verdict.key(), if applies { " applies" } else { "" });
        let shown = number::fixed(points.into(), 0) + if chart.is_published(cell) { "*" } else { "" };
        let note = (applies && verdict == Verdict::DecisiveVictory)
            .then(|| view! { <span class="unseen">" (this game)"</span> });
        view! { <td class=class>{shown}{note}</td> }
    })
}

fn result_headings() -> impl IntoView {
    Verdict::ALL.map(|verdict| view! { <th scope="col"><abbr title=verdict.name()>{verdict.key()}</abbr></th> })
}

pub fn scores(rank: Rank) -> String {
    let from = number::fixed(rank.threshold(), 0);
    rank.next().map_or(format!("{from} and up"), |next| format!("{from}–{}", number::fixed(next.threshold() - 1.0, 0)))
}

#[component]
fn Grid(chart: Chart, applying: Vec<Pairing>) -> impl IntoView {
    let row = |own: Rank| {
        let cells = Rank::ALL.map(|opponent| figures(&chart, [own, opponent], applying.contains(&[own, opponent])));
        view! { <tr><th scope="row" class="name">{own.name()}<span class="small">{scores(own)}</span></th>{cells}</tr> }
    };
    view! {
        <table class="ladder-chart ladder-grid">
            <caption>"Points, with your own rank down and your opponent's across"</caption>
            <thead>
                <tr>
                    <th scope="col" rowspan="2" class="name">"Your rank"</th>
                    {Rank::ALL.map(|rank| view! { <th scope="colgroup" colspan="5">"Against "{rank.name()}</th> })}
                </tr>
                <tr>{Rank::ALL.map(|_| result_headings())}</tr>
            </thead>
            <tbody>{Rank::ALL.map(row)}</tbody>
        </table>
    }
}

#[component]
fn List(chart: Chart, applying: Vec<Pairing>) -> impl IntoView {
    let line = |pairing @ [own, opponent]: Pairing, applies: bool| {
        let heading = if applies { own.name() } else { "" };
        view! {
            <tr>
                <th scope="row" class="name">{heading}" "<span class="against">"v "{opponent.name()}</span></th>
                {figures(&chart, pairing, applies)}
            </tr>
        }
    };
    let group = |heading: &'static str, scores: String, lines: Vec<_>| {
        view! {
            <tbody>
                <tr>
                    <th scope="rowgroup" class="name group">{heading}" "<span class="against">{scores}</span></th>
                    {result_headings()}
                </tr>
                {lines}
            </tbody>
        }
    };
    let of_rank =
        |own: Rank| group(own.name(), scores(own), Rank::ALL.map(|opponent| line([own, opponent], false)).into());
    let this_game = applying.iter().map(|&pairing| line(pairing, true)).collect();
    view! {
        <table class="ladder-chart ladder-list">
            <caption>"Points, by your own rank and your opponent's"</caption>
            {(!applying.is_empty()).then(|| group("This game", String::new(), this_game))}
            {Rank::ALL.map(of_rank)}
        </table>
    }
}
