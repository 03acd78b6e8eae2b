//! Results that members have sent, and what the keeper should know before accepting each.

use crate::league::warnings::EntryWarning;
use crate::league::{Draft, League};
use crate::model::day::Day;
use crate::model::error::ValidationError;
use crate::model::game::Entry;
use crate::model::hash::Digest;
use crate::model::name::{self, Name};
use crate::model::player::PlayerIndex;

/// Two players who report one game may date it this many days apart.
const DAYS_APART: i32 = 2;
/// The wider limit in days for a sentence with no date, which may have been pasted before with last week's chat.
const DAYS_APART_UNDATED: i32 = 14;

#[derive(Clone, Debug, PartialEq)]
pub struct ReportedResult {
    /// Identifies it by its message or its link, wherever in a pasted text that stands.
    pub key: u64,
    pub draft: Draft,
    /// The message that it was read from, unless it came as a link.
    pub sentence: Option<String>,
    /// Whether the sender said when it was played.
    pub is_dated: bool,
}

/// A message that names two members, but is not wholly a report. It is no game unless the keeper makes it one.
#[derive(Clone, Debug, PartialEq)]
pub struct Mention {
    /// Identifies the message, wherever in a pasted text it stands.
    pub key: u64,
    pub message: String,
    pub is_dated: bool,
    /// What the message may mean, with the likeliest first. There is at least one choice, of one or more games.
    pub choices: Vec<Vec<Draft>>,
}

impl Mention {
    /// The key of one of the games that the keeper makes of this message, counting from 0.
    pub fn key_of_game(&self, game: usize) -> u64 {
        Digest(self.key).number(game as u64).0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Review {
    Accepted,
    Refused(ValidationError),
    Open { prepared: Box<Draft>, queries: Vec<ReportWarning> },
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReportWarning {
    /// The same game exists on this day or, with `on`, a day nearby. `is_logged` is false if it is only
    /// in another report.
    Repeat {
        on: Option<Day>,
        is_logged: bool,
    },
    /// The same players have a game at about that time with another result, which `other` describes.
    Disputed {
        other: String,
        is_logged: bool,
    },
    NearName {
        typed: Name,
        known: Name,
    },
    /// A name that nobody has now, but that `known` once had.
    FormerName {
        typed: Name,
        known: Name,
    },
    /// The score implies another result than the one that was sent. The text is the question for the keeper.
    Score(String),
    /// The name is not in the league. Only reports from sentences get this warning, since any word
    /// might pass for a name.
    Stranger(Name),
    NotYet,
    LongAgo,
}

impl ReportWarning {
    pub fn summary_text(&self) -> String {
        let place = |is_logged: bool| if is_logged { "The league already has" } else { "Another message has" };
        let shown = |name: &Name| name::isolated(name.text());
        match self {
            &Self::Repeat { on, is_logged } => {
                let day = on.map_or("this day".to_owned(), Day::long_format);
                format!(
                    "{} this very game on {day}. Both players may have sent it, or it may be a rematch.",
                    place(is_logged)
                )
            }
            Self::Disputed { other, is_logged } => {
                format!("{} another result between them: {other}. One may be wrong.", place(*is_logged))
            }
            Self::NearName { typed, known } => format!("There is no {} yet. Is this {}?", shown(typed), shown(known)),
            Self::FormerName { typed, known } => {
                format!("{} is a former name of {1}. Is this {1}?", shown(typed), shown(known))
            }
            Self::Score(question) => question.clone(),
            Self::Stranger(name) => format!("{} would be a new player.", shown(name)),
            Self::NotYet => "This game is dated on a day that has not come yet.".to_owned(),
            Self::LongAgo => "This game is dated a very long time ago. Check the year.".to_owned(),
        }
    }
}

impl League {
    /// Checks each report against the log and the reports before it. Reports sent as links go before sentences.
    pub fn review(&self, reports: &[ReportedResult], today: Day) -> Vec<Review> {
        let mut with_earlier = self.clone();
        let mut reviews = vec![Review::Accepted; reports.len()];
        let mut order: Vec<usize> = (0..reports.len()).collect();
        order.sort_by_key(|&index| reports[index].sentence.is_some());
        for index in order.into_iter().filter(|&index| !self.has_accepted(reports[index].draft.entry.id)) {
            let report = &reports[index];
            reviews[index] = match self.prepare(&report.draft) {
                Err(refusal) => Review::Refused(refusal),
                Ok(prepared) => {
                    let mut queries = self.queries_of(&prepared, report, today);
                    queries.extend(with_earlier.rival_of(&prepared, report.is_dated, self.log.len()));
                    // An error can be ignored here, because it recurs and is shown when the keeper accepts the report.
                    let _ = with_earlier.record(prepared.clone());
                    Review::Open { prepared: Box::new(prepared), queries }
                }
            };
        }
        reviews
    }

    fn queries_of(&self, prepared: &Draft, report: &ReportedResult, today: Day) -> Vec<ReportWarning> {
        let warnings = self.warnings_about_names(&prepared.names, None);
        let of_name = |name: &Name| {
            let near = warnings.iter().find_map(|warning| match warning.clone() {
                EntryWarning::NearName { typed, known } if typed == *name => {
                    Some(ReportWarning::NearName { typed, known })
                }
                _ => None,
            });
            near.or((report.sentence.is_some() && self.find_key(name.key()).is_none())
                .then(|| ReportWarning::Stranger(name.clone())))
        };
        let mut queries: Vec<ReportWarning> = prepared.names.iter().filter_map(of_name).collect();
        // A prepared draft has its players' present names, so former ones are looked for in what was sent.
        let unanswered = report.draft.names.iter().filter(|typed| !report.draft.newcomers.contains(typed));
        queries.extend(unanswered.filter_map(|typed| {
            let known = self.players[self.former_holder(typed)?].name.clone();
            Some(ReportWarning::FormerName { typed: typed.clone(), known })
        }));
        if let Some(EntryWarning::Score { question, .. }) = self.warning_about_score(prepared, None) {
            queries.push(ReportWarning::Score(question));
        }
        queries.extend((prepared.entry.date > today.plus_days(1)).then_some(ReportWarning::NotYet));
        queries.extend(self.warning_about_day(prepared.entry.date, today).map(|_| ReportWarning::LongAgo));
        queries
    }

    /// Warns of the nearest game between the same sides, preferring a repeat to a different result. The first `logged`
    /// entries are the real log, and the rest are earlier reports.
    fn rival_of(&self, draft: &Draft, is_dated: bool, logged: usize) -> Option<ReportWarning> {
        let players: Vec<PlayerIndex> =
            draft.names.iter().map(|name| self.player_in(draft, name)).collect::<Option<_>>()?;
        let mut game = draft.entry.clone();
        game.seats.iter_mut().for_each(|seat| seat.player = players[seat.player]);
        let apart = |other: &Entry| other.date.days_since(game.date).abs();
        let near = self.log.iter().enumerate().filter(|(_, other)| apart(other) <= DAYS_APART_UNDATED);
        let is_same = |other: &Entry| {
            self.fingerprint_without_kind(other)
                == self.fingerprint_without_kind(&Entry { date: other.date, ..game.clone() })
        };
        let rivals = near
            .filter(|(_, other)| other.is_game() && lineup(other) == lineup(&game) && other.kind_agrees_with(&game));
        let rivals = rivals.filter(|(_, other)| apart(other) <= DAYS_APART || (!is_dated && is_same(other)));
        let (index, other) = rivals.min_by_key(|(_, other)| (!is_same(other), apart(other)))?;
        let is_logged = index < logged;
        Some(match is_same(other) {
            true => ReportWarning::Repeat { on: Some(other.date).filter(|&day| day != game.date), is_logged },
            false => ReportWarning::Disputed {
                other: format!("{}, {}", other.date.long_format(), self.describe(other)),
                is_logged,
            },
        })
    }
}

fn lineup(game: &Entry) -> Vec<Vec<PlayerIndex>> {
    let mut sides: Vec<Vec<_>> = game.sides().map(|side| side.iter().map(|seat| seat.player).collect()).collect();
    sides.iter_mut().for_each(|side| side.sort_unstable());
    sides.sort();
    sides
}
