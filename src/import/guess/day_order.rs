//! Whether a sheet's dates put the day or the month first. It is one decision for the whole sheet.

use crate::import::cells::dates;
use crate::import::cells::dates::ParsedDate;
use crate::import::mapping::Mapping;
use crate::import::problem::excerpt;
use crate::import::question::{Question, Topic};
use crate::import::sheets::Sheet;

/// A date such as 03/04/2024.
#[derive(Clone, Copy)]
struct Open<'a> {
    cell: &'a str,
    line: usize,
    numbers: [u8; 2],
    year: i32,
}

impl Open<'_> {
    /// Whether the day comes first, if the date can be read only one way.
    fn proves(&self) -> Option<bool> {
        (self.numbers[0].max(self.numbers[1]) > 12).then_some(self.numbers[0] > 12)
    }

    /// Near enough to a count of days to tell how far apart two dates are.
    fn position(&self, day_first: bool) -> i32 {
        let [first, second] = self.numbers.map(i32::from);
        let (day, month) = if self.proves().unwrap_or(day_first) { (first, second) } else { (second, first) };
        self.year * 372 + month * 31 + day
    }
}

/// Whether the day comes first, or what to ask. `None` if it makes no difference.
pub fn weigh(sheet: &Sheet, mapping: &Mapping) -> Result<Option<bool>, Question> {
    let mut open: Vec<Open> = Vec::new();
    for column in (0..mapping.columns.len()).filter(|&column| mapping.columns[column].role.is_a_day()) {
        let mut above = "";
        for row in mapping.first_row..sheet.row_count() {
            let cell = sheet.cell(row, column);
            if std::mem::replace(&mut above, cell) != cell
                && let Some(ParsedDate::EitherWay { first, second, year }) = dates::written(cell)
                && first != second
                && (1..=12).contains(&first.min(second))
                && first.max(second) <= 31
            {
                open.push(Open { cell, line: sheet.line(row), numbers: [first, second], year: year.unwrap_or(0) });
            }
        }
    }
    let proofs = |day_first| open.iter().filter(move |date| date.proves() == Some(day_first));
    let unproved: Vec<&Open> = open.iter().filter(|date| date.proves().is_none()).collect();
    let ask = |date: &Open, but: String| {
        let cell = excerpt(date.cell);
        let line = date.line;
        Topic::DayOrMonth
            .ask(format!("Which comes first in “{cell}” on line {line}, the day or the month?{but}"))
            .choice("true", "The day", mapping, |it| it.day_first = Some(true))
            .choice("false", "The month", mapping, |it| it.day_first = Some(false))
    };
    let against = |date: &Open| format!(" “{}” on line {} disagrees with the others.", excerpt(date.cell), date.line);
    let day_first = proofs(true).count() > proofs(false).count();
    match (proofs(day_first).next(), proofs(!day_first).next()) {
        (None, _) => unproved.first().map_or(Ok(None), |date| Err(ask(date, String::new()))),
        (Some(usual), Some(odd)) => Err(ask(unproved.first().unwrap_or(&usual), against(odd))),
        (Some(proof), None) => {
            // One date typed the wrong way round would otherwise scatter all the others over the year.
            let scatter = |order| {
                open.windows(2)
                    .map(|pair| i64::from(pair[0].position(order) - pair[1].position(order)).abs())
                    .sum::<i64>()
            };
            let is_slip =
                unproved.len() >= 2 * proofs(day_first).count() && scatter(!day_first) * 2 < scatter(day_first);
            if is_slip { Err(ask(unproved[0], against(proof))) } else { Ok(Some(day_first)) }
        }
    }
}
