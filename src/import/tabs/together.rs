//! Reads several sheets of a workbook as one log. Each has its own mapping, and they share the keeper's answers.

use std::collections::{HashMap, HashSet, VecDeque};

use super::Tabs;
use crate::import::mapping::{Mapping, RowMeaning};
use crate::import::problem::{ImportError, RowProblem, quoted};
use crate::import::progress::OnProgress;
use crate::import::question::{Choice, Question, Topic};
use crate::import::reading::SheetReading;
use crate::import::reconcile::memory::KnownSheet;
use crate::import::sheets::{Sheet, Source};
use crate::league::{League, Player};
use crate::model::day::Day;
use crate::model::game::Entry;
use crate::model::id::Fingerprint;
use crate::model::number::counted;
use crate::model::player::PlayerIndex;
use crate::systems::Rules;

/// The questions whose answers hold for a sheet of any layout.
const SHARED_TOPICS: [Topic; 4] = [Topic::DayOrMonth, Topic::Year, Topic::Owner, Topic::HighOrLow];

impl Tabs {
    /// Reads the sheets. `first` says how the first is read, and `guesses` has a mapping for each of the others.
    pub async fn read(
        &self,
        source: &Source,
        first: &KnownSheet,
        guesses: &[Mapping],
        rules: &Rules,
        today: Day,
        on_progress: OnProgress<'_>,
    ) -> Result<SheetReading, ImportError> {
        let read = async |index: usize, mapping: &Mapping| {
            SheetReading::of(source, index, mapping, rules, today, on_progress).await
        };
        let day_first = first.mapping.day_first.or_else(|| guesses.iter().find_map(|guess| guess.day_first));
        let mut whole = match read(self.first, &Mapping { day_first, ..first.mapping.clone() }).await {
            Err(ImportError::Question(question)) if !self.others.is_empty() => {
                return Err(ImportError::Question(asked_of(&source.sheets[self.first], question)));
            }
            reading => reading?,
        };
        let mut parts: Vec<(usize, SheetReading)> = Vec::new();
        let mut unread = Vec::new();
        for (&index, guess) in self.others.iter().zip(guesses) {
            let sheet = &source.sheets[index];
            let mut mapping = first.carried_to(sheet, guess.clone());
            mapping.day_first = mapping.day_first.or(day_first);
            let above = parts.last().map_or(&whole, |(_, part)| part).games.last_day();
            mapping.year = mapping.year.map(|year| above.map_or(year, |day| day.parts().0));
            let mut reading = read(index, &mapping).await;
            if let (Some(year), Some(above), Ok(part)) = (mapping.year, above, &reading)
                && let step @ (-1 | 1) = year_step(above, &part.games)
            {
                mapping.year = Some(year + step);
                reading = read(index, &mapping).await;
            }
            // The keeper answers by changing the first sheet's mapping, which says little about another layout.
            let is_alike = first.has_headings_of(sheet, &mapping);
            let is_stuck = |question: &Question| !is_alike && !SHARED_TOPICS.contains(&question.topic);
            let for_first = |question| answered_in(&first.mapping, question);
            match reading {
                Ok(mut part) => match part.questions.iter().find(|question| is_stuck(question)) {
                    Some(question) => unread.push(left_out(sheet, &question.text)),
                    None => {
                        part.questions = part.questions.into_iter().map(for_first).collect();
                        parts.push((index, part));
                    }
                },
                Err(ImportError::Question(question)) if is_stuck(&question) => {
                    unread.push(left_out(sheet, &question.text));
                }
                Err(ImportError::Question(question)) => {
                    return Err(ImportError::Question(asked_of(sheet, for_first(question))));
                }
                Err(error) => unread.push(left_out(sheet, &error.to_string())),
            }
        }
        if !self.others.is_empty() {
            whole = joined(source, (self.first, whole), parts);
            whole.problems.extend(unread);
        }
        // A crosstable in a text file also has a second sheet, but those ratings are not a tab that could be overlooked.
        let ratings = self.ratings.iter().map(|&index| &source.sheets[index]).filter(|sheet| sheet.has_true_numbers);
        for sheet in ratings.filter(|_| first.mapping.rows != RowMeaning::Players) {
            let text = "It holds ratings, which are not read with the games. If they are starting ratings, import that sheet by itself too.";
            whole.problems.push(remark(sheet, text));
        }
        Ok(SheetReading { is_picked: self.is_picked, ..whole })
    }
}

/// For dates without a year: how many years to add so that these games lie next to the sheet that ended on `above`.
/// January after December is a year later, and December after January, in a workbook with the newest first, is earlier.
fn year_step(above: Day, games: &League) -> i32 {
    let gap = games.log.iter().map(|entry| entry.date.days_since(above)).min().unwrap_or(0);
    i32::from(gap < -183) - i32::from(gap > 270)
}

fn joined(source: &Source, first: (usize, SheetReading), others: Vec<(usize, SheetReading)>) -> SheetReading {
    let (index, mut whole) = first;
    let has_dates = whole.has_dates || others.iter().any(|(_, part)| part.has_dates);
    let mut log = JoinedLog {
        league: League::new(String::new(), String::new(), whole.games.rules.clone()),
        players: HashMap::new(),
        seen: HashMap::new(),
        sizes: Vec::new(),
    };
    let mut problems = Vec::new();
    let mut questions = Vec::new();
    let mut places = Vec::new();
    let mut said = HashSet::new();
    let mut take = |tab: usize, sheet: &Sheet, part: &mut SheetReading| {
        if has_dates && !part.has_dates {
            problems.push(left_out(sheet, "Its games have no dates, unlike those of the other sheets."));
            return;
        }
        let own = part.problems.drain(..).filter(|problem| problem.skipped || said.insert(problem.message.clone()));
        problems.extend(own.map(|problem| RowProblem { message: about(sheet, &problem.message), ..problem }));
        questions.extend(part.questions.drain(..).map(|question| asked_of(sheet, question)));
        let added = log.add(&part.games, has_dates);
        if let repeats @ 1.. = part.games.log.len() - added.len() {
            let text = format!("It repeats {} of another sheet. Each is counted once.", counted(repeats, "game"));
            problems.push(remark(sheet, &text));
        }
        places.extend(added.into_iter().map(|game| (tab, game)));
    };
    take(0, &source.sheets[index], &mut whole);
    for (index, mut part) in others {
        take(whole.more_rows.len() + 1, &source.sheets[index], &mut part);
        whole.misspelt.extend(part.misspelt);
        whole.is_newest_first |= part.is_newest_first;
        whole.more_rows.push((index, part.rows));
    }
    let mut asked = Vec::new();
    questions.retain(|question: &Question| {
        let is_first = !asked.contains(&question.topic);
        asked.push(question.topic);
        is_first
    });
    SheetReading { games: log.league, problems, questions, places, has_dates, ..whole }
}

/// The games of the sheets so far.
struct JoinedLog {
    league: League,
    players: HashMap<String, PlayerIndex>,
    /// For each game, of whatever kind, the first sheet that had it, and where the log has it.
    seen: HashMap<Fingerprint, (usize, VecDeque<usize>)>,
    /// How many games each sheet had.
    sizes: Vec<usize>,
}

impl JoinedLog {
    /// Adds a sheet's games, and returns the indexes of those added. If two sheets share most of the smaller one's
    /// games, as "March" and "All games" do, the shared games count once. A few shared games are rematches.
    fn add(&mut self, games: &League, has_dates: bool) -> Vec<usize> {
        let prints: Vec<Fingerprint> = games.log.iter().map(|entry| games.fingerprint_without_kind(entry)).collect();
        let mut unclaimed = if has_dates { self.seen.clone() } else { HashMap::new() };
        let claim = |(print, entry): (&Fingerprint, &Entry)| {
            let (sheet, positions) = unclaimed.get_mut(print)?;
            let at = positions.iter().position(|&position| self.league.log[position].kind_agrees_with(entry))?;
            Some((*sheet, positions.remove(at)?))
        };
        // For each game, the earlier sheet that has it, and its position in the log.
        let earlier: Vec<Option<(usize, usize)>> = prints.iter().zip(&games.log).map(claim).collect();
        let mut shared = vec![0; self.sizes.len()];
        earlier.iter().flatten().for_each(|&(sheet, _)| shared[sheet] += 1);
        let is_copy = |sheet: usize| shared[sheet] * 2 > self.sizes[sheet].min(prints.len());
        let mut added = Vec::new();
        for (game, entry) in games.log.iter().enumerate() {
            match earlier[game].filter(|&(sheet, _)| is_copy(sheet)) {
                Some((_, position)) => {
                    let kind = &mut self.league.log[position].game_kind;
                    *kind = kind.take().or_else(|| entry.game_kind.clone());
                }
                None => added.push(game),
            }
        }
        let place = |player: &Player| {
            *self.players.entry(player.name.key().to_owned()).or_insert_with(|| {
                self.league.players.push(player.clone());
                PlayerIndex(self.league.players.len() - 1)
            })
        };
        let players: Vec<PlayerIndex> = games.players.iter().map(place).collect();
        for &game in &added {
            let mut entry = games.log[game].clone();
            entry.seats.iter_mut().for_each(|seat| seat.player = players[seat.player]);
            self.league.log.push(entry);
            self.seen
                .entry(prints[game])
                .or_insert((self.sizes.len(), VecDeque::new()))
                .1
                .push_back(self.league.log.len() - 1);
        }
        self.sizes.push(prints.len());
        added
    }
}

fn about(sheet: &Sheet, text: &str) -> String {
    format!("Sheet {}: {text}", quoted([sheet.name.as_str()]))
}

/// Another sheet's question, with choices that change the first sheet's mapping, which is the one that is kept.
fn answered_in(first: &Mapping, mut question: Question) -> Question {
    for Choice { mapping, .. } in &mut question.choices {
        let own = std::mem::take(mapping);
        *mapping = match question.topic {
            Topic::DayOrMonth => Mapping { day_first: own.day_first, ..first.clone() },
            Topic::HighOrLow => Mapping { lowest_wins: own.lowest_wins, ..first.clone() },
            _ => Mapping { header: first.header, first_row: first.first_row, rivals: Vec::new(), ..own },
        };
        mapping.settled.insert(question.topic);
    }
    question
}

fn asked_of(sheet: &Sheet, mut question: Question) -> Question {
    question.text = about(sheet, &question.text);
    question
}

fn remark(sheet: &Sheet, text: &str) -> RowProblem {
    RowProblem { line: sheet.line(0), message: about(sheet, text), skipped: false }
}

fn left_out(sheet: &Sheet, cause: &str) -> RowProblem {
    let text = format!("The whole sheet is left out, and can be imported by itself. {cause}");
    RowProblem { skipped: true, ..remark(sheet, &text) }
}
