//! The scores of a drawn board, by the rules that the tournament software DipTV applies.
//! c is a power's centres, L the leader's, n the number of leaders and s the number of survivors.

use crate::model::centres::Holding;

pub fn sum_of_squares(holdings: &[Holding], pot: f64) -> Vec<f64> {
    let sum: f64 = counts(holdings).map(|c| c * c).sum();
    counts(holdings).map(|c| pot * c * c / sum).collect()
}

pub fn draw_size(won: &[bool], pot: f64) -> Vec<f64> {
    let sharers = won.iter().filter(|&&won| won).count() as f64;
    won.iter().map(|&won| if won { pot / sharers } else { 0.0 }).collect()
}

/// A survivor has 34 + 3c − (L − c). Each leader adds ⌊Σ (L − c) / n²⌋, with the eliminated in the sum.
pub fn open_tribute(holdings: &[Holding]) -> Vec<f64> {
    let Lead { lead, leaders } = lead(holdings);
    let tribute = (counts(holdings).map(|c| lead - c).sum::<f64>() / (leaders * leaders)).floor();
    let score = |c: f64| 34.0 + 3.0 * c - (lead - c) + if c == lead { tribute } else { 0.0 };
    counts(holdings).map(|c| if c == 0.0 { 0.0 } else { score(c) }).collect()
}

/// A survivor has c + 66 / s. Each survivor who does not lead pays min(66 / s, max(L − 6, 0)), which the leaders split.
pub fn tribute(holdings: &[Holding]) -> Vec<f64> {
    let Lead { lead, leaders } = lead(holdings);
    let survivors = counts(holdings).filter(|&c| c > 0.0).count() as f64;
    let share = 66.0 / survivors;
    let due = share.min((lead - 6.0).max(0.0));
    let score = |c: f64| c + share + if c == lead { due * (survivors - leaders) / leaders } else { -due };
    counts(holdings).map(|c| if c == 0.0 { 0.0 } else { score(c) }).collect()
}

/// A power scores c, plus `for_playing`, plus a prize if it is in the first three places.
pub fn c_diplo(holdings: &[Holding], for_playing: f64, prizes: [f64; 3]) -> Vec<f64> {
    let standing: Vec<u16> = holdings.iter().map(|holding| holding.centres).collect();
    counts(holdings).zip(share_out(&prizes, &standing)).map(|(c, prize)| for_playing + c + prize).collect()
}

/// A power scores c, plus 7,000 down to 1,000 for its place. Among the eliminated, a later year places higher.
pub fn carnage(holdings: &[Holding]) -> Vec<f64> {
    // Our rule: the eliminated powers tie unless all of their years of elimination are known.
    let are_dated = holdings.iter().all(|holding| holding.centres > 0 || holding.out_in.is_some());
    let standing: Vec<_> =
        holdings.iter().map(|holding| (holding.centres, holding.out_in.filter(|_| are_dated))).collect();
    let prizes = [7000.0, 6000.0, 5000.0, 4000.0, 3000.0, 2000.0, 1000.0];
    counts(holdings).zip(share_out(&prizes, &standing)).map(|(c, prize)| c + prize).collect()
}

fn counts(holdings: &[Holding]) -> impl Iterator<Item = f64> {
    holdings.iter().map(|holding| f64::from(holding.centres))
}

struct Lead {
    /// The most centres that a power holds: the formulas' L.
    lead: f64,
    /// How many powers hold that many: the formulas' n.
    leaders: f64,
}

fn lead(holdings: &[Holding]) -> Lead {
    let lead = counts(holdings).fold(0.0, f64::max);
    Lead { lead, leaders: counts(holdings).filter(|&c| c == lead).count() as f64 }
}

/// Powers that tie split the prizes of the places that they fill.
fn share_out<T: Ord>(prizes: &[f64], standing: &[T]) -> impl Iterator<Item = f64> {
    standing.iter().map(|own| {
        let ahead = standing.iter().filter(|&other| other > own).count();
        let level = standing.iter().filter(|&other| other == own).count();
        prizes.iter().skip(ahead).take(level).sum::<f64>() / level as f64
    })
}
