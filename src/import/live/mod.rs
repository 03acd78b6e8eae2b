//! Reads a sheet that goes on growing after its keeper has made a link to it. A member cannot answer the importer's
//! questions, so the link pins the columns, and a row that raises a new question is skipped and listed.

pub mod columns;
mod doubts;
pub mod emails;
pub mod questions;
mod slips;

use self::columns::Pins;
use super::mapping::Mapping;
use super::origin::ExportOrigin;
use super::problem::ImportError;
use super::progress::OnProgress;
use super::sheets::Source;
use super::unattended::{Answers, Import, Imported};
use crate::model::day::Day;
use crate::systems::Rules;

/// The most new questions that one reading settles. Each takes another pass over the sheet.
const MOST_DOUBTS: usize = 40;

/// How a link says that its sheet is read.
pub struct Instructions<'a> {
    pub rules: Rules,
    pub answers: Answers<'a>,
    /// The fingerprints of the headings that the sheet had when the link was made.
    pub columns: Option<&'a str>,
    pub team_sign: Option<&'a str>,
}

/// Reads the sheet into a new league, whose entries have no ids yet.
pub async fn read(
    mut source: Source,
    id: String,
    instructions: Instructions<'_>,
    hides_emails: bool,
    today: Day,
    on_progress: OnProgress<'_>,
) -> Result<Imported, ImportError> {
    let Instructions { rules, answers, columns, team_sign } = instructions;
    // An export says for itself what its columns are, and gains one when a game first has a score, say.
    let is_export = ExportOrigin::in_sheet(&source.sheets[0]).is_some();
    let pins = columns.zip(answers.choice("layout")).map(|(columns, layout)| Pins::parse(columns, layout));
    let pins = pins.transpose()?.filter(|_| !is_export);
    if let Some(pins) = &pins {
        source.sheets = vec![pins.in_pinned_order(&source.sheets[0])?];
    }
    if hides_emails {
        emails::hide(&mut source, |column| pins.as_ref().is_some_and(|pins| pins.is_used(column)));
    }
    let import = Import::new(&source, id, rules, &answers)?;
    let sheet = &source.sheets[import.tabs.first];
    let mut mapping = match &pins {
        Some(pins) => answers.applied_to(pins.mapping(sheet, import.league.system_info().games)?),
        None if is_export && columns.is_some() => import.proposed.clone(),
        None => import.mapping(&answers)?,
    };
    if pins.is_some() {
        doubts::apply_answers(&mut mapping, &answers, team_sign);
    }
    emails::refuse_rows(sheet, &mut mapping);
    let mut settled = 0;
    let answer = &mut |question, before: &Mapping| match (answers.to(question, before), &pins) {
        (Err(ImportError::Question(question)), Some(pins)) if settled < MOST_DOUBTS => {
            settled += 1;
            doubts::settle(question, before, sheet, pins)
        }
        (answered, _) => answered,
    };
    let mut imported = import.read(mapping, answer, today, on_progress).await?;
    if !is_export {
        imported.slips.extend(slips::find(&imported, sheet, today));
        imported.slips.sort_by_key(|slip| slip.line);
    }
    Ok(imported)
}
