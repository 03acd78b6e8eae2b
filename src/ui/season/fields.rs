//! A season's days and scoring as fields, for a reader's own table and for the keeper's form.

use ladderbook::league::season::{RankBy, Season};
use ladderbook::model::day::Day;
use ladderbook::model::error::ValidationError;
use ladderbook::systems::GameFeatures;
use ladderbook::systems::board::Scoring;
use leptos::prelude::*;

use crate::ui::app::{FieldKey, Query, route};
use crate::ui::components::{
    Choices, Field, FieldError, Form, Input, InputMode, Select, choices, number_text, read_day,
};
use crate::ui::season::keys;

const POINTS: [(FieldKey, &str); 3] = [(keys::WIN, "Win"), (keys::TIE, "Tie"), (keys::LOSS, "Loss")];

#[derive(Clone, Copy)]
pub struct SeasonFields {
    from: Field<Day>,
    to: Field<Day>,
    by: Field<RankBy>,
    best: Field<Option<f64>>,
    scoring: Field<Scoring>,
    points: [Field<f64>; 3],
    least_games: Field<Option<f64>>,
    line: Field<Option<f64>>,
}

impl SeasonFields {
    pub fn new(form: Form) -> Self {
        let usual = Self::texts_of(&Season::between(Day::FIRST, Day::FIRST));
        let start = |key: &str| usual.get(key).unwrap_or_default();
        let count = |key: &str| form.optional_number(key, "", Season::COUNT);
        let first = form.field(&keys::FROM, "", read_day);
        let last = form.field(&keys::TO, "", read_day);
        // If the days are in the wrong order, the error shows on the field that was edited later.
        let day = |key: &str, is_first: bool| {
            form.field(key, "", move |text| {
                let is_backwards = first.get().zip(last.get()).is_some_and(|(first, last)| last < first);
                if is_backwards && is_first == (first.edit_order() > last.edit_order()) {
                    return Err(FieldError::Wrong(ValidationError::SeasonBackwards.to_string()));
                }
                read_day(text)
            })
        };
        Self {
            from: day(&keys::FROM, true),
            to: day(&keys::TO, false),
            by: form.choice(&keys::BY, start(&keys::BY), |key| RankBy::parse(key).ok()),
            best: count(&keys::BEST),
            scoring: form.choice(&keys::SCORING, start(&keys::SCORING), |key| Scoring::parse(key).ok()),
            points: POINTS.map(|(key, _)| form.number(&key, start(&key), Season::POINTS)),
            least_games: count(&keys::LEAST_GAMES),
            line: count(&keys::LINE),
        }
    }

    pub fn texts_of(season: &Season) -> Query {
        let mut texts = Self::texts_of_days(season.from, season.to);
        texts.set(&keys::BY, season.by.key());
        texts.set(&keys::SCORING, season.scoring.key());
        POINTS.into_iter().zip(season.points).for_each(|((key, _), points)| texts.set(&key, &number_text(points)));
        for (key, count) in
            [(keys::BEST, season.best), (keys::LEAST_GAMES, season.least_games), (keys::LINE, season.line)]
        {
            texts.set(&key, &count.map(|count| count.to_string()).unwrap_or_default());
        }
        texts
    }

    /// The fields in which a season's rule differs from adding up points.
    pub fn texts_of_rule(season: &Season) -> Query {
        let plain = Self::texts_of(&Season::between(season.from, season.to));
        let own = Self::texts_of(season);
        let differing = own.iter().filter(|&(key, text)| plain.get(key) != Some(text));
        differing.map(|(key, text)| (key.to_owned(), text.to_owned())).collect()
    }

    pub fn texts_of_days(from: Day, to: Day) -> Query {
        let mut texts = Query::default();
        texts.set(&keys::FROM, &from.to_string());
        texts.set(&keys::TO, &to.to_string());
        texts
    }

    /// The season that the fields describe, with no name. `None` while a visible field is unfinished or wrong.
    pub fn season(self) -> Option<Season> {
        let count = |field: Field<Option<f64>>| Some(field.get()?.map(|count| count as u32));
        let least_games = count(self.least_games)?;
        let line = count(self.line)?;
        let mut season =
            Season { by: self.by.get()?, least_games, line, ..Season::between(self.from.get()?, self.to.get()?) };
        if season.by == RankBy::Points {
            season.best = count(self.best)?;
        }
        if season.by != RankBy::FreshRating {
            let [win, tie, loss] = self.points.map(Field::get);
            season.scoring = self.scoring.get()?;
            season.points = [win?, tie?, loss?];
        }
        Some(season)
    }
}

#[component]
pub fn DayInputs(fields: SeasonFields) -> impl IntoView {
    view! {
        <div class="row filters">
            <Input field=fields.from label="First day" typing=InputMode::Date />
            <Input field=fields.to label="Last day" typing=InputMode::Date />
        </div>
    }
}

#[component]
pub fn ScoringInputs(fields: SeasonFields, games: GameFeatures) -> impl IntoView {
    let ways =
        choices(RankBy::ALL.map(RankBy::key).into_iter().zip(["Total points", "Points per game", "Season rating"]));
    let hint = Signal::derive(move || {
        let hint = match fields.by.get()? {
            RankBy::Points => "The points of each game are added up, which favours those who play most.",
            RankBy::Average => "Each player's points are divided by their number of games.",
            RankBy::FreshRating => "Everyone starts level on the first day, and is rated by the league's system.",
        };
        Some(hint.to_owned())
    });
    let worth = move || {
        if games.board {
            let options = choices(Scoring::ALL.map(|scoring| (scoring.key(), scoring.name())));
            return view! {
                <Select field=fields.scoring label="Board score" options />
                <p class="hint"><a href=route::BOARD_RULES>"How each board score works"</a></p>
            }
            .into_any();
        }
        let results = fields.points.into_iter().zip(POINTS).filter(|(_, (key, _))| games.ties || *key != keys::TIE);
        let input = |(field, (_, label))| view! { <Input field label whose="Points" /> };
        view! { <div class="row rare">{results.map(input).collect_view()}</div> }.into_any()
    };
    view! {
        <Choices field=fields.by label="Rank by" options=ways hint />
        <Show when=move || fields.by.get() != Some(RankBy::FreshRating)>{worth()}</Show>
        <Show when=move || fields.by.get() == Some(RankBy::Points)>
            <Input field=fields.best label="Count only the best games" hint="Only this many of each player's games are added up." placeholder="all" typing=InputMode::Whole />
        </Show>
        <Input field=fields.least_games label="Games needed for a rank" hint="Players with fewer are listed last." placeholder="any" typing=InputMode::Whole />
        <Input field=fields.line label="Places that qualify" hint="The table draws a line under this many." placeholder="none" typing=InputMode::Whole />
    }
}
