//! Two sides' scores, and what each of the five results does to them.

use ladderbook::formats::post::{Block, Post};
use ladderbook::model::game::{Entry, MatchTerms};
use ladderbook::model::number;
use ladderbook::model::result::Verdict;
use ladderbook::systems::ladder::{Chart, ChartCell, Ladder, Rank};
use ladderbook::systems::{Rules, ladder};
use leptos::prelude::*;

use super::chart::WholeChart;
use crate::ui::components::{FieldError, RefusalOf};
use crate::ui::systems::ladder::keys;
use crate::ui::systems::shared::{
    Answer, CalculatorContext, FIELDS_FIRST, Headline, HowItEnded, Outcomes, OutcomesTable, Sharing, SideInputs,
    SidesFields, TrialGame,
};

#[derive(Clone, PartialEq)]
struct LadderGame {
    ladder: Ladder,
    lineup: TrialGame,
}

impl LadderGame {
    fn ranks(&self) -> [Rank; 2] {
        [0, 1].map(|side| Rank::of(self.lineup.average(side)))
    }

    fn points(&self, side: usize, verdict: Verdict) -> f64 {
        let ranks = self.ranks();
        self.ladder.chart.points(ChartCell { own: ranks[side], opponent: ranks[1 - side], verdict }).into()
    }

    fn headline(&self) -> Headline {
        [0, 1].map(|side| {
            let [best, worst] = [Verdict::DecisiveVictory, Verdict::DecisiveLoss]
                .map(|verdict| number::signed(self.points(side, verdict), 0));
            format!("{} ({}) plays for {best} to {worst}.", self.lineup.isolated_name(side), self.ranks()[side].name())
        })
    }

    fn games(&self) -> [(&'static str, Entry); 5] {
        let game = |verdict: Verdict| {
            (
                verdict.name(),
                self.lineup
                    .game(&verdict.places(), MatchTerms { decisive: verdict.is_decisive(), ..MatchTerms::PLAIN }),
            )
        };
        Verdict::ALL.map(game)
    }

    fn outcomes(&self) -> Outcomes {
        Outcomes::new(&self.lineup, &self.ladder, &self.games())
    }

    /// Says how many wins like this one take a side to its next rank.
    /// Each teammate gets the points, so a team's average rises by the same amount.
    fn climb(&self, side: usize) -> String {
        let name = self.lineup.isolated_name(side);
        let ranks = self.ranks();
        let Some(next) = ranks[side].next() else { return format!("{name} has the highest rank.") };
        let gap = next.threshold() - self.lineup.average(side);
        let wins = |(verdict, noun): (Verdict, &str)| {
            let points = self.points(side, verdict);
            (points > 0.0).then(|| number::counted((gap / points).ceil() as usize, noun))
        };
        let kinds = [(Verdict::DecisiveVictory, "decisive win"), (Verdict::MarginalVictory, "marginal win")];
        match kinds.into_iter().filter_map(wins).collect::<Vec<_>>().join(" or ") {
            wins if wins.is_empty() => format!("Wins like this bring {name} no nearer to {}.", next.name()),
            wins => format!("{name} reaches {} with {wins} like this.", next.name()),
        }
    }

    fn averages(&self) -> Option<String> {
        let [first, second] = [0, 1].map(|side| number::brief(self.lineup.average(side), 2));
        self.lineup
            .has_teams()
            .then(|| format!("A team ranks by its average score, unrounded: here {first} and {second}."))
    }

    /// Says whether the ten chart cells in the answer are published, reconstructed or the league's own.
    fn provenance(&self) -> String {
        let [first, second] = self.ranks();
        let cells = |[own, opponent]: [Rank; 2]| Verdict::ALL.map(|verdict| ChartCell { own, opponent, verdict });
        self.ladder.chart.provenance(&[[first, second], [second, first]].map(cells).concat())
    }

    fn post(&self) -> Post {
        let mut blocks = vec![Block::Text(self.headline().join(" ")), self.outcomes().post_table()];
        let notes = [self.lineup.describe_teams(), self.averages(), Some(self.provenance())];
        blocks.push(Block::Text(notes.into_iter().flatten().collect::<Vec<_>>().join(" ")));
        Post { title: "Ladder chart".to_owned(), blocks, link: None }
    }
}

fn read_chart(text: &str) -> Result<Chart, FieldError> {
    if text.is_empty() {
        return Ok(Chart::default());
    }
    Chart::parse(&text.replace('.', " "))
        .map_err(|cause| FieldError::Wrong(format!("The chart in this link is damaged. {cause}")))
}

pub fn calculator() -> AnyView {
    let form = CalculatorContext::form();
    let sides = SidesFields::new(form, Signal::stored(2), ladder::SCORE, ["310", "180"]);
    let chart = form.field(&keys::CHART, "", read_chart);
    let game = Memo::new(move |_| Some(LadderGame { ladder: Ladder { chart: chart.get()? }, lineup: sides.lineup()? }));
    let ranks = Memo::new(move |_| game.read().as_ref().map(LadderGame::ranks));
    let endings = Signal::derive(move || {
        let game = game.get().ok_or(FIELDS_FIRST)?;
        Ok(game.lineup.own_endings(&Rules::Ladder(game.ladder.clone()), &game.games()))
    });
    let results = move || {
        let game = game.get()?;
        let notes = [game.climb(0), game.climb(1)].into_iter().chain(game.averages());
        Some(view! {
            <OutcomesTable outcomes=game.outcomes() />
            <p class="provenance">{game.provenance()}</p>
            <div class="climbs">{notes.map(|note| view! { <p>{note}</p> }).collect_view()}</div>
        })
    };
    view! {
        <div class="calculator">
            <div class="asking">
                <div class="card main-inputs">
                    <SideInputs sides noun="score" settings=vec![("chart", *chart)] />
                    <Show when=move || chart.is_unusual()>
                        <div class="own-chart">
                            <RefusalOf field=chart />
                            <p class="hint" hidden=move || chart.get().is_none()>
                                "These points are from one league's own chart."
                            </p>
                            <button type="button" on:click=move |_| chart.set("")>"Use the default chart"</button>
                        </div>
                    </Show>
                </div>
            </div>
            <div class="results">
                <Answer headline=Signal::derive(move || game.read().as_ref().map(LadderGame::headline))>{results}</Answer>
                <HowItEnded system=Rules::Ladder(Ladder::default()) form endings />
            </div>
            <div class="full-width stack">
                {move || chart.get().map(|chart| view! { <WholeChart chart ranks=ranks.get() /> })}
                <Sharing form post=Signal::derive(move || game.read().as_ref().map(LadderGame::post)) />
            </div>
        </div>
    }
    .into_any()
}
