//! Reads one sheet of a file with a mapping, and checks the result.

use super::games::{self, Sources};
use super::mapping::{Mapping, RowMeaning};
use super::origin::{ExportOrigin, Holds};
use super::problem::{ImportError, Remark, RowProblem};
use super::progress::OnProgress;
use super::question::Question;
use super::sheets::Source;
use super::tabs::sheet_holding;
use super::{guess, review};
use crate::league::{League, Player};
use crate::model::day::Day;
use crate::model::name::Name;
use crate::systems::Rules;

pub struct SheetReading {
    /// A temporary league with the sheet's games, under the sheet's names. Its entries have no ids yet.
    pub games: League,
    /// The players with their opening ratings, if the file gives any.
    pub openings: Vec<Player>,
    /// The index of the sheet in its file. If several were read together, this is the first, and `rows` are its rows.
    pub sheet: usize,
    pub rows: Sources,
    /// Whether the keeper picked this sheet out of a workbook, whose other sheets may hold more games.
    pub is_picked: bool,
    /// The index and the rows of each further sheet.
    pub(super) more_rows: Vec<(usize, Sources)>,
    /// If several sheets were read, which of them each game is from, and which of that sheet's games it is.
    pub(super) places: Vec<(usize, usize)>,
    pub problems: Vec<RowProblem>,
    /// Until these are answered, the reading is not to be trusted.
    pub questions: Vec<Question>,
    pub origin: Option<ExportOrigin>,
    pub has_dates: bool,
    pub is_newest_first: bool,
    /// Winners' names that match no player of their game, each with the player whose name is nearly the same.
    pub misspelt: Vec<(Name, Name)>,
}

impl SheetReading {
    pub async fn of(
        source: &Source,
        index: usize,
        mapping: &Mapping,
        rules: &Rules,
        today: Day,
        on_progress: OnProgress<'_>,
    ) -> Result<Self, ImportError> {
        let sheet = &source.sheets[index];
        let kind = rules.system_info().games;
        let origin = ExportOrigin::in_sheet(sheet);
        review::before(sheet, mapping, kind)?;
        let mut played = games::read(sheet, mapping, rules, today, on_progress).await?;
        let questions = review::after(sheet, mapping, &mut played);
        let games::Played { league: mut games, rows, mut report, has_dates, is_newest_first, misspelt, .. } = played;

        let exported_under =
            origin.as_ref().and_then(|origin| origin.empty_league(String::new())).map(|league| league.system_info());
        let other_system =
            exported_under.filter(|about| about.key != rules.key()).map(|about| Remark::OtherSystem(about.title));
        report.line = 1;
        let of_file = [
            source.encoding.map(Remark::Encoding),
            source.has_replacement_characters.then_some(Remark::DamagedLetters),
            other_system,
        ];
        of_file.into_iter().flatten().for_each(|remark| report.remark(remark));

        let mut openings = match mapping.rows {
            RowMeaning::Players => std::mem::take(&mut games.players),
            _ => origin.as_ref().map_or(Vec::new(), ExportOrigin::players),
        };
        // An exported workbook has its players on another sheet, and the log is not the whole league without them.
        if let Some(players) =
            sheet_holding(source, &Holds::Players).filter(|_| origin.as_ref().is_some_and(|it| it.holds == Holds::Log))
        {
            let sheet = &source.sheets[players];
            openings =
                games::read(sheet, &guess::propose(sheet, kind), rules, today, on_progress).await?.league.players;
        }
        Ok(Self {
            games,
            openings,
            sheet: index,
            rows,
            is_picked: false,
            more_rows: Vec::new(),
            places: Vec::new(),
            problems: report.by_line(),
            questions,
            origin,
            has_dates,
            is_newest_first,
            misspelt,
        })
    }

    /// The index of the sheet that a game was read from, and its rows there. In standings, it is a player's.
    pub fn source_of(&self, game: usize) -> (usize, &[usize]) {
        match self.places.get(game).copied().unwrap_or((0, game)) {
            (0, game) => (self.sheet, &self.rows[game]),
            (tab, game) => (self.more_rows[tab - 1].0, &self.more_rows[tab - 1].1[game]),
        }
    }

    /// Whether the file is a league's exported log or players, which are to come back just as they were.
    pub fn is_export(&self) -> bool {
        self.origin.as_ref().is_some_and(|origin| matches!(origin.holds, Holds::Log | Holds::Players))
    }
}
