//! Who leads this year, or any other season?

mod fields;
pub mod form;
mod keys;
mod share;
mod table;

use std::sync::Arc;

use ladderbook::analysis::seasons::SeasonTable;
use ladderbook::league::League;
use ladderbook::league::season::Season;
use ladderbook::model::day::Day;
use ladderbook::model::name;
use ladderbook::model::number::counted;
use ladderbook::text::excerpt;
use leptos::prelude::*;

pub use self::fields::{DayInputs, ScoringInputs, SeasonFields};
use self::share::ShareSeason;
use self::table::{BestCountries, Table};
use super::context::league::LeagueContext;
use super::league::chances::Chances;
use super::league::kinds::{ByKind, KIND};
use super::league::needs::Needs;
use super::league::paging::Afterwards;
use crate::browser::address;
use crate::ui::app::Query;
use crate::ui::app::route::Tab;
use crate::ui::components::{FieldFold, Form, arc_memo};

const SAME_PACE: &str = "Nobody knows the season's remaining games, so it assumes that the same people go on meeting as often as they have.";
const NO_ESTIMATE: &str = "There is no estimate. Either the season has had fewer than ten games, or it is too near its end to expect another, or it has too many to play out.";

/// A season with its table.
struct SeasonData {
    league: Arc<League>,
    season: Season,
    table: SeasonTable,
}

/// A period that is available without creating a season.
/// It is relative to the league's current day, so a URL for "This year" stays current.
#[derive(Clone, Copy, PartialEq)]
enum CalendarPeriod {
    Year,
    Month,
    Days,
}

impl CalendarPeriod {
    const ALL: [(Self, &str, &str); 3] =
        [(Self::Year, "year", "This year"), (Self::Month, "month", "This month"), (Self::Days, "days", "Any days")];

    fn in_address() -> Self {
        let (_, query) = Query::split(&address::fragment());
        let named = Self::ALL.into_iter().find(|&(_, key, _)| Some(key) == query.get(&keys::PERIOD));
        named.map_or(if query.get(&keys::FROM).is_some() { Self::Days } else { Self::Year }, |(period, ..)| period)
    }

    /// The fields that open this period under the league's usual rule. An address that states no rule ranks by points.
    fn fields(self, league_cx: LeagueContext) -> Query {
        let [from, to] = self.around(league_cx.day());
        let mut fields = SeasonFields::texts_of_rule(&league_cx.league().usual_season(from, to));
        fields.set(&keys::PERIOD, Self::ALL[self as usize].1);
        fields
    }

    fn around(self, day: Day) -> [Day; 2] {
        let (year, month, _) = day.parts();
        let (month, months) = if self == Self::Month { (month, 1) } else { (1, 12) };
        let first = Day::new(year, month, 1).unwrap_or(day);
        [first, first.plus_months(months).plus_days(-1)]
    }
}

/// Shows the season with this name. With no name, it shows the unnamed season that the URL describes.
#[component]
pub fn SeasonPage(name: Option<String>) -> impl IntoView {
    let tab = Tab::Season(name.clone());
    let page = move || {
        name.map_or_else(|| view! { <OwnSeason /> }.into_any(), |name| view! { <NamedSeason name /> }.into_any())
    };
    view! { <ByKind tab>{page()}</ByKind> }
}

#[component]
fn NamedSeason(name: String) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let tab = Tab::Season(Some(name.clone()));
    let settings = Tab::SeasonSettings(Some(name.clone()));
    // Forums cut punctuation from the end of a link, so a dummy query protects a name that ends in some.
    let path = league_cx.path(&tab);
    let end = if path.ends_with(['-', '.']) { "?z" } else { "" };
    let missing = format!("This league has no season called {}.", name::isolated(&excerpt(&name)));
    let season = Memo::new(move |_| league_cx.league().season_called(&name).cloned());
    view! {
        <Periods period=None current=tab.clone() />
        <p class="empty" hidden=move || season.read().is_some()>{missing}</p>
        <Standings season path=Signal::stored(path + end)>
            {league_cx.is_stored().then(|| view! { <div class="actions"><a class="button" href=league_cx.href(&settings)>"Change this season"</a></div> })}
        </Standings>
    }
}

#[component]
fn OwnSeason() -> impl IntoView {
    let league_cx = LeagueContext::current();
    let period = CalendarPeriod::in_address();
    let [from, to] = period.around(league_cx.day());
    let form = Form::in_address(SeasonFields::texts_of_days(from, to));
    if untrack(|| form.changes()).iter().all(|(key, _)| key == &*KIND) {
        form.set_all(&period.fields(league_cx));
    }
    let fields = SeasonFields::new(form);
    let games = league_cx.league().system_info().games;
    let season = Memo::new(move |_| fields.season());
    // A shared URL holds the dates rather than "this year", and states its rule, so that it always shows this season.
    let query = move || {
        let mut query = form.query();
        query.remove(&keys::PERIOD);
        season.read().as_ref().inspect(|season| query.set(&keys::BY, season.by.key()));
        query
    };
    let naming = move || query().after(&league_cx.href(&Tab::SeasonSettings(None)));
    view! {
        <Periods period=Some(period) current=Tab::Season(None) />
        {(period == CalendarPeriod::Days).then(|| view! { <DayInputs fields /> })}
        <Standings season path=Signal::derive(move || query().after(&Tab::Season(None).path()))>
            <section class="card"><FieldFold summary="Change how it ranks"><ScoringInputs fields games /></FieldFold></section>
            {league_cx.is_stored().then(|| view! { <div class="actions"><a class="button" href=naming>"Name a season"</a></div> })}
        </Standings>
    }
}

#[component]
fn Periods(period: Option<CalendarPeriod>, current: Tab) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let link = |href: String, label: String, is_current: bool| {
        view! { <a href=href aria-current=is_current.then_some("page")><bdi>{label}</bdi></a> }
    };
    let calendar = CalendarPeriod::ALL.map(|(own, _, label)| {
        link(own.fields(league_cx).after(&league_cx.href(&Tab::Season(None))), label.to_owned(), period == Some(own))
    });
    let named = move || {
        let season = |season: &Season| {
            let tab = Tab::Season(Some(season.name.clone()));
            link(league_cx.href(&tab), season.name.clone(), tab == current)
        };
        league_cx.league().seasons.iter().map(season).collect_view()
    };
    view! { <nav class="pills" aria-label="Seasons">{named}{calendar}</nav> }
}

/// A season's table, with `children` beside it. Appending `path` to the league's URL gives a link to this season.
#[component]
fn Standings(season: Memo<Option<Season>>, path: Signal<String>, children: Children) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let sheet = arc_memo(move || {
        let league = league_cx.league();
        let season = season.get()?;
        Some(Arc::new(SeasonData { table: league.season_table(&season), league, season }))
    });
    let sheet = Signal::derive(move || Option::clone(&sheet.get()));
    let card = move || {
        let sheet = sheet.get()?;
        let SeasonData { league, season, table } = &*sheet;
        let days = if season.name.is_empty() { String::new() } else { format!("{} · ", season.days()) };
        let leader = table.describe_leader(league, season.to < league_cx.day());
        let about = format!("{days}{}. {}", counted(table.games.len(), "game"), season.method(league));
        Some(view! {
            <section class="card season">
                <h2><bdi>{season.title()}</bdi></h2>
                {leader.map(|leader| view! { <p class="strong">{leader}</p> })}
                <p class="hint">{about}</p>
                <Table sheet=sheet.clone() />
                {table.caveat(league, season).map(|caveat| view! { <p class="provenance">{caveat}</p> })}
            </section>
        })
    };
    let is_open = move || sheet.get().is_some_and(|it| it.season.holds(league_cx.day()) && !it.table.lines.is_empty());
    let simulate = move || league_cx.league().simulate_season(&season.get()?, league_cx.day());
    let changes = Signal::derive(move || drop(sheet.get()));
    view! {
        <div class="table-page">
            <div class="stack">{card}</div>
            <div class="stack news"><Afterwards>
                <Show when=is_open><section class="card"><h2>"What do I need?"</h2><Needs season /></section></Show>
                <Show when=move || is_open() && league_cx.league().states_chances()>
                    <Chances simulate changes assumption=SAME_PACE excuse=NO_ESTIMATE />
                </Show>
                {move || sheet.get().map(|sheet| view! { <BestCountries sheet /> })}
                {children()}
                <Show when=move || sheet.get().is_some_and(|it| !it.table.lines.is_empty())><ShareSeason sheet path /></Show>
            </Afterwards></div>
        </div>
    }
}
