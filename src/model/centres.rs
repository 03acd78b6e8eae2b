//! How a Diplomacy board stood at the end: each power's supply centres.

use super::error::ValidationError;
use super::number;
use super::range::Range;
use super::variant::Variant;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Holding {
    pub centres: u16,
    /// The year in which the power was eliminated, if it was and the year is known.
    pub out_in: Option<u16>,
}

impl Holding {
    pub const CENTRES: Range = Range::whole(0.0, 1000.0);
    /// The range of a year of elimination. It is wide because a variant can start in any year.
    pub const YEAR: Range = Range::whole(1.0, 9999.0);

    pub fn of(centres: u16) -> Self {
        Self { centres, out_in: None }
    }
}

pub fn total(holdings: &[Holding]) -> u32 {
    holdings.iter().map(|holding| u32::from(holding.centres)).sum()
}

/// The power that holds enough centres to win alone, such as 18 on Standard. Always `None` on an unknown variant.
pub fn soloist(holdings: &[Holding], variant: Option<Variant>) -> Option<usize> {
    let to_win = variant?.to_win;
    holdings.iter().position(|holding| u32::from(holding.centres) >= to_win)
}

/// Returns, for each power, whether it has the solo or shares the draw. This is the only rule for who won. A power with
/// enough centres has a solo, whatever `marked` says. Otherwise `marked` decides, and if it is `None` the survivors
/// draw.
pub fn decide(holdings: &[Holding], marked: Option<&[bool]>, variant: Option<Variant>) -> Vec<bool> {
    match (soloist(holdings, variant), marked) {
        (Some(soloist), _) => (0..holdings.len()).map(|power| power == soloist).collect(),
        (None, Some(marked)) => marked.to_vec(),
        (None, None) => holdings.iter().map(|holding| holding.centres > 0).collect(),
    }
}

/// Who won by the counts alone.
pub fn winners(holdings: &[Holding], variant: Option<Variant>) -> Vec<bool> {
    decide(holdings, None, variant)
}

/// `won` says for each power whether it has the solo or shares the draw.
pub fn check(holdings: &[Holding], won: &[bool], variant: Option<Variant>) -> Result<(), ValidationError> {
    if holdings.len() != won.len() {
        return Err(ValidationError::must_be(
            "The centres",
            &format!("{}, one for each power", number::counted(won.len(), "count")),
        ));
    }
    let total = total(holdings);
    if let Some(most) = variant.map(|variant| variant.centres).filter(|&most| total > most) {
        return Err(ValidationError::TooManyCentres { total, most });
    } else if total == 0 {
        return Err(ValidationError::NoCentres);
    }
    for ((holding, &won), side) in holdings.iter().zip(won).zip(0..) {
        Holding::CENTRES.check("A count of centres", holding.centres.into())?;
        holding.out_in.map_or(Ok(()), |year| Holding::YEAR.check("A year of elimination", year.into()))?;
        match holding {
            Holding { centres: 0, .. } if won => return Err(ValidationError::EliminatedWinner { side }),
            Holding { centres: 1.., out_in: Some(_) } => return Err(ValidationError::SurvivorEliminated { side }),
            _ => {}
        }
    }
    Ok(())
}
