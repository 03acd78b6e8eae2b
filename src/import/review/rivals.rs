//! Asks about one real row, where the plausible readings of a sheet give different games.

use super::row_words;
use crate::import::games::trial::{Trial, TrialGame};
use crate::import::mapping::Mapping;
use crate::import::question::{Question, Topic};
use crate::import::sheets::Sheet;
use crate::import::{guess, layout};
use crate::systems::GameFeatures;

type Aspect = fn(&TrialGame) -> &str;

/// `None` if they all give the same games. A row that a reading skips is no difference, since the preview lists it.
pub fn question(sheet: &Sheet, mapping: &Mapping, games: GameFeatures) -> Option<Question> {
    let head = guess::head(sheet, mapping.rivals.first()?);
    let trials: Vec<Trial> = mapping.rivals.iter().map(|rival| Trial::of(&head, rival, games)).collect();
    let aspects: [(&str, Aspect); 2] = [("Who played?", |game| &game.players), ("Who won?", |game| &game.outcome)];
    aspects.into_iter().find_map(|(asked, aspect)| {
        let answers_at = |row: usize| Vec::from_iter(trials.iter().map(|trial| trial.game_at(row).map(aspect)));
        // The row with the most different answers leaves the fewest questions to follow.
        let rows = trials[0].games.iter().map(|game| game.rows[0]);
        let row = rows.rev().max_by_key(|&row| distinct(&answers_at(row)).len())?;
        let answers = answers_at(row);
        let labels = Some(distinct(&answers)).filter(|labels| labels.len() > 1)?;
        let mut question = Topic::Layout.ask(format!("{} {asked}", row_words(sheet, row)));
        for label in labels {
            let those = |answer| mapping.rivals.iter().zip(&answers).filter(move |&(_, &own)| own == answer);
            let rivals: Vec<Mapping> = those(Some(label)).chain(those(None)).map(|(rival, _)| rival.clone()).collect();
            let chosen = guess::completed(sheet, games, rivals[0].clone());
            let layout = layout::of(&chosen);
            question = question.choice(&layout, label, mapping, |it| {
                let chooses_rows = mapping.rivals.iter().any(|rival| rival.rows != chosen.rows);
                let mut settled = std::mem::take(&mut it.settled);
                settled.extend(chooses_rows.then_some(Topic::Grouping));
                *it = Mapping { rivals, settled, ..chosen.with_answers_of(mapping) };
            });
        }
        Some(question)
    })
}

fn distinct<'a>(answers: &[Option<&'a str>]) -> Vec<&'a str> {
    let mut distinct = Vec::new();
    for &answer in answers.iter().flatten() {
        if !distinct.contains(&answer) {
            distinct.push(answer);
        }
    }
    distinct
}
