//! Who has White, serves or starts. The rules are those of FIDE's handbook, C.04.1, numbered as in `docs/tournaments.md`.

/// The colours that someone has had so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colours {
    /// Their games as first, less their games as second.
    balance: i32,
    /// How many of their latest games running they were first in. It is negative if they were second.
    run: i32,
}

impl Colours {
    pub fn after(self, is_first: bool) -> Self {
        let step = if is_first { 1 } else { -1 };
        Self { balance: self.balance + step, run: if self.run * step > 0 { self.run + step } else { step } }
    }

    /// Rule 5: the two counts differ by at most 2, and nobody has one colour three times running.
    fn is_within_limits(self) -> bool {
        self.balance.abs() <= 2 && self.run.abs() <= 2
    }

    /// Rule 6: the colour that they have had less often, or else the opposite of their last. Positive means first.
    fn due(self) -> i32 {
        if self.balance == 0 { -self.run.signum() } else { -self.balance.signum() }
    }
}

/// Collects whether someone was first in each of their games.
impl FromIterator<bool> for Colours {
    fn from_iter<T: IntoIterator<Item = bool>>(games: T) -> Self {
        games.into_iter().fold(Self::default(), Self::after)
    }
}

/// The best way to give out the colours of one game.
pub struct Allotment {
    /// Whether the second of the two sides should go first. `None` if either way is as good.
    pub is_reversed: Option<bool>,
    /// How many players it takes past the limits of rule 5.
    pub past_limits: usize,
    /// How many do not get the colour that is due to them under rule 6.
    pub not_due: usize,
}

/// Each side is a list of its players' colours. If both are due the same colour, whoever has had it less gets it.
pub fn allot(one: &[Colours], other: &[Colours]) -> Allotment {
    let cost = |first: &[Colours], second: &[Colours]| {
        let seats = || first.iter().map(|&it| (it, true)).chain(second.iter().map(|&it| (it, false)));
        let after = || seats().map(|(colours, is_first)| colours.after(is_first));
        (
            after().filter(|colours| !colours.is_within_limits()).count(),
            seats().filter(|&(colours, is_first)| colours.due() == if is_first { -1 } else { 1 }).count(),
            after().map(|colours| colours.balance.pow(2)).sum::<i32>(),
            after().map(|colours| colours.run.pow(2)).sum::<i32>(),
        )
    };
    let [kept, reversed] = [cost(one, other), cost(other, one)];
    let (past_limits, not_due, ..) = kept.min(reversed);
    Allotment { is_reversed: (kept != reversed).then_some(reversed < kept), past_limits, not_due }
}
