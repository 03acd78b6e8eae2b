//! Chooses the column that says which kind of game was played.

use super::sample::Sample;
use super::shape::Scene;
use crate::import::cells::{game_names, results};
use crate::import::column_role::ColumnRole;
use crate::import::mapping::{Mapping, RowMeaning};

/// The column headed `kind`, or else the first that could hold kinds. One with several values is preferred.
pub fn find(mapping: &Mapping, scene: Scene) -> Option<usize> {
    let holds_kinds = |sample: &&Sample| match (mapping.columns[sample.index].role, mapping.rows) {
        (_, RowMeaning::Players) => false,
        (ColumnRole::Kind, _) => sample.stem() == "kind" || has_labels(sample),
        (ColumnRole::Variant, _) => !scene.games.board && has_labels(sample) && sample.distinct().len() > 1,
        (ColumnRole::Game, RowMeaning::Games) => {
            game_names::is_heading(sample.name)
                && has_labels(sample)
                && sample.mostly(game_names::is_name)
                && (sample.has_repeats() || sample.cells.len() < 4)
        }
        _ => false,
    };
    let rank = |sample: &&Sample| (sample.stem() != "kind", sample.distinct().len() < 2);
    scene.columns.iter().filter(holds_kinds).min_by_key(rank).map(|sample| sample.index)
}

/// Whether a column holds words, and not numbers or remarks on the result, as "forfeit" under "Type" is.
fn has_labels(sample: &Sample) -> bool {
    let is_remark = |cell: &&str| results::mentions_no_play(cell) || results::mentions_draw(cell);
    let values = sample.distinct();
    !sample.is_numbers() && values.iter().copied().filter(is_remark).count() * 2 < values.len()
}
