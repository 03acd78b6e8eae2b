//! Asks a keeper the importer's questions once, and turns the answers into the options of a link.

use super::{columns, doubts, emails};
use crate::import::column_role::ColumnRole;
use crate::import::layout;
use crate::import::mapping::{Mapping, RowMeaning};
use crate::import::problem::ImportError;
use crate::import::progress::OnProgress;
use crate::import::question::{Question, Topic};
use crate::import::sheets::{Sheet, Source};
use crate::import::unattended::{Answers, Import, Imported};
use crate::league::League;
use crate::model::day::Day;
use crate::model::range::Range;
use crate::model::{name, number};
use crate::systems::Rules;

/// The topics whose answers a link must carry as they were given. The others end up in the layout, or are the default.
const CARRIED: [Topic; 5] = [Topic::Meanings, Topic::Remarks, Topic::NilScore, Topic::Mirrored, Topic::Teams];

/// The options that say how to read a sheet whose addresses are [hidden](emails::hide). `given` has the answers so far,
/// in the order in which they were asked for. The first question that it does not answer is the error. The options come
/// with the games that the answers gave.
pub async fn options(
    source: &Source,
    rules: &Rules,
    given: &[String],
    today: Day,
    on_progress: OnProgress<'_>,
) -> Result<(Vec<(String, String)>, League), ImportError> {
    let [sheet] = &source.sheets[..] else { return Err(ImportError::NotOneTable) };
    let import = Import::new(source, "draft".to_owned(), rules.clone(), &Answers::default())?;
    let mut mapping = import.proposed.clone();
    let header = mapping.header.filter(|_| mapping.rows != RowMeaning::Players).ok_or(ImportError::NotOneTable)?;
    emails::refuse_rows(sheet, &mut mapping);
    let mut given = given.iter();
    let mut options = Vec::new();
    let mut answer = |question: Question, before: &Mapping| {
        let Some((value, after)) = given.next().and_then(|value| Some((value, answered(&question, value, before)?)))
        else {
            return Err(ImportError::Question(question));
        };
        options.extend(CARRIED.contains(&question.topic).then(|| (question.option, value.clone())));
        Ok(Mapping { refused: before.refused.clone(), ..after })
    };
    let Imported { mut mapping, league, .. } = import.read(mapping, &mut answer, today, on_progress).await?;
    if let Some(question) = day_order(sheet, &mapping) {
        mapping = answer(question, &mapping)?;
    }
    let settled = [
        ("dayFirst", mapping.day_first.map(|it| it.to_string())),
        ("year", mapping.year.map(|it| it.to_string())),
        ("owner", mapping.owner.clone()),
        ("teamSign", mapping.team_sign.clone()),
        ("answers.layout", Some(layout::of(&mapping))),
        ("columns", Some(columns::fingerprints(sheet, header))),
    ];
    options.extend(settled.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))));
    Ok((options, league))
}

fn answered(question: &Question, value: &str, before: &Mapping) -> Option<Mapping> {
    match question.topic {
        Topic::Year => {
            let year = number::parse(value).filter(|&year| Range::YEAR.check("The year", year).is_ok())?;
            Some(Mapping { year: Some(year as i32), ..before.clone() })
        }
        Topic::Owner => Some(name::tidy(value))
            .filter(|owner| !owner.is_empty())
            .map(|owner| Mapping { owner: Some(owner), ..before.clone() }),
        _ => Some(question.choices.iter().find(|choice| choice.value == value)?.mapping.clone()),
    }
}

/// Asks in advance how dates are written, if the sheet has none yet, or only such as 03/03/2027.
fn day_order(sheet: &Sheet, mapping: &Mapping) -> Option<Question> {
    let column = mapping.find(ColumnRole::Date).filter(|_| mapping.day_first.is_none() && !mapping.exact_names)?;
    let mut dates = (mapping.first_row..sheet.row_count()).map(|row| sheet.cell(row, column)).peekable();
    (dates.peek().is_none() || dates.any(doubts::is_either_way)).then(|| {
        Topic::DayOrMonth
            .ask("How will the sheet write 25 December 2027? In Google Sheets, the locale under File → Settings decides.")
            .choice("true", "25/12/2027, with the day first", mapping, |it| it.day_first = Some(true))
            .choice("false", "12/25/2027, with the month first", mapping, |it| it.day_first = Some(false))
    })
}
