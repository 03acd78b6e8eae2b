//! The saved players that a calculator can pick from.
//! Picking one copies their numbers into the form, so that its link works in a browser that has no such league.

use std::sync::{Arc, OnceLock};

use super::{board, names, settings};
use crate::league::League;
use crate::model::game::PlayerIndex;
use crate::model::number;
use crate::systems::jdpr::RATED_GAMES;
use crate::systems::{Record, Rules};
use crate::ui::kit::{Form, Suggestion, Values, View};
use crate::ui::state;

struct Club {
    league: Arc<League>,
    records: OnceLock<Vec<Record>>,
}

#[derive(Clone)]
pub struct Roster(Arc<Vec<Club>>);

/// A calculator's values for one player. The rating goes under `key`, and the rest under keys that begin with it.
pub fn player_values(key: &str, name: &str, record: &Record, rules: &Rules) -> Values {
    let mut values = Values::default();
    values.set(&format!("{key}-name"), name);
    let jdpr = rules.about().games.board;
    values.set(key, &number::plain(if jdpr { number::round(100.0 * record.rating) / 100.0 } else { record.rating }));
    values.set_flag(&format!("{key}-new"), jdpr && record.games < RATED_GAMES);
    match rules {
        Rules::Jdpr(_) if key == "rating" => values.set("games", &record.games.to_string()),
        Rules::Backgammon(_) => values.set(&format!("{key}-exp"), &record.experience.to_string()),
        _ => {}
    }
    values
}

/// How many of the what-if's first `seats` hold a saved player who is not yet fully rated.
pub fn provisional(seats: usize, is_on: &dyn Fn(&str) -> bool) -> usize {
    usize::from(is_on("rating-new")) + (1..seats).filter(|seat| is_on(&format!("o{seat}-new"))).count()
}

impl Roster {
    pub fn of(leagues: Vec<Arc<League>>) -> Self {
        Self(Arc::new(leagues.into_iter().map(|league| Club { league, records: OnceLock::new() }).collect()))
    }

    /// Every stored league of one system.
    pub fn stored(rules: &Rules) -> Self {
        let leagues = state::shelves().into_iter().filter_map(|shelf| shelf.league().cloned());
        Self::of(leagues.filter(|league| league.rules.key() == rules.key()).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|club| club.league.players.is_empty())
    }

    /// The optional name that goes with the rating under `key`, for the seat that is called `whose`.
    pub fn name_field(&self, form: Form, key: &str, whose: &str) -> View {
        let label = if self.is_empty() { "Name (optional)" } else { "Saved player" };
        let (name_key, key): (String, Arc<str>) = (format!("{key}-name"), key.into());
        let (roster, own_key) = (self.clone(), Arc::clone(&key));
        let suggest = move |typed: &str| {
            let mut suggestions = Vec::new();
            for (club, Club { league, .. }) in roster.0.iter().enumerate() {
                // A name typed in full is offered too where more than one league could have it.
                let exact = league
                    .find(typed)
                    .filter(|_| roster.0.iter().filter(|club| club.league.find(typed).is_some()).count() > 1);
                for player in names::matches(league, typed).into_iter().chain(exact) {
                    let name = league.name_of(player);
                    let label = if roster.0.len() > 1 { format!("{name} · {}", league.name) } else { name.to_owned() };
                    let (roster, key) = (roster.clone(), Arc::clone(&own_key));
                    let pick = move || roster.pick(form, &key, club, player, None);
                    suggestions.push(Suggestion { label, pick: Arc::new(pick) });
                }
            }
            suggestions
        };
        let roster = self.clone();
        let pick_if_whole = move || {
            let typed = form.get(&format!("{key}-name"));
            if let Some((club, player)) =
                roster.0.iter().enumerate().find_map(|(index, club)| Some((index, club.league.find(&typed)?)))
            {
                roster.pick(form, &key, club, player, Some(&typed));
            }
        };
        form.field(&name_key, label).unseen_prefix(whose).suggesting(suggest).after(pick_if_whole).text()
    }

    /// `typed` keeps the field as it is, since a longer name may be on its way.
    fn pick(&self, form: Form, key: &str, club: usize, player: PlayerIndex, typed: Option<&str>) {
        let Club { league, records } = &self.0[club];
        let record = &records.get_or_init(|| league.replay(&league.whole_order()).records)[player];
        let mut values = player_values(key, typed.unwrap_or(league.name_of(player)), record, &league.rules);
        values.extend(&settings::formula_values(&league.rules));
        form.set_all(&values);
        if league.rules.about().games.board {
            let seats = if form.get("field") == "each" { board::power_count(form) } else { 1 };
            form.set("rated", &(board::power_count(form) - provisional(seats, &|key| form.is_on(key))).to_string());
        }
    }
}
