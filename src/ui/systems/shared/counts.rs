//! The fields for how a Diplomacy board ended. [`centres::decide`] always derives the winners from them.

use ladderbook::model::centres::Holding;
use ladderbook::model::error::ValidationError;
use ladderbook::model::game::Entry;
use ladderbook::model::variant::{STANDARD_POWERS, Variant};
use ladderbook::model::{centres, number};
use leptos::prelude::*;

use crate::ui::app::{FieldKey, Query};
use crate::ui::components::{Checkbox, Control, Field, FieldError, FieldGroups, Form, read_number};
use crate::ui::systems::shared::shared_keys;

/// Each power's centres (empty if none were entered), and whether each power won or drew.
type BoardResult = (Vec<Holding>, Vec<bool>);

#[derive(Clone, Copy)]
pub struct CentreCountFields {
    /// The power's centres. `None` if no power's centres have been entered.
    pub centres: Field<Option<u16>>,
    pub out_in: Field<Option<f64>>,
    pub won: Field<bool>,
}

#[derive(Clone, Copy)]
pub struct CentreFields {
    /// Each power's fields. It is `None` only during `new`: a row reads the other rows, so it needs this handle first.
    rows: StoredValue<Option<FieldGroups<CentreCountFields>>>,
    powers: Signal<usize>,
    variant: Signal<Option<Variant>>,
    /// Whether the user has ticked the winners by hand. If so, typing centres no longer adds a power to the draw.
    by_hand: Field<bool>,
}

impl CentreFields {
    /// `start` holds the default centre counts of the first powers.
    pub fn new(form: Form, powers: Signal<usize>, variant: Signal<Option<Variant>>, start: &'static [&str]) -> Self {
        let counts =
            Self { rows: StoredValue::new(None), powers, variant, by_hand: form.flag(&shared_keys::BY_HAND, false) };
        let row = move |power: usize| {
            let key = |field: FieldKey| field.numbered(power + 1);
            let start = start.get(power).unwrap_or(&"");
            CentreCountFields {
                centres: form.field(&key(shared_keys::CENTRES), start, move |text| counts.read_centres(power, text)),
                out_in: form.optional_number(&key(shared_keys::OUT_IN), "", Holding::YEAR),
                won: form.field(&key(shared_keys::WON), "", move |text| Ok(counts.read_won(power, text))),
            }
        };
        counts.rows.set_value(Some(FieldGroups::new(row)));
        counts
    }

    /// The fields for the Standard board, which is the only one that the calculators use them for.
    pub fn standard(form: Form, start: &'static [&str]) -> Self {
        let powers = Variant::STANDARD.powers as usize;
        Self::new(form, Signal::stored(powers), Signal::stored(Some(Variant::STANDARD)), start)
    }

    /// Writes a game's ending into `texts` as field values. Winners that follow from the centres are left out, so that
    /// they update when the centres do. Any other winners are written as ticked by hand, so that they stay fixed.
    pub fn write(game: &Entry, variant: Option<Variant>, texts: &mut Query) {
        let is_undecided = game.winners() == 0 && game.unrated.is_none();
        let is_by_hand = !is_undecided && centres::winners(&game.holdings, variant) != game.firsts();
        texts.set_flag(&shared_keys::BY_HAND, is_by_hand);
        for (power, won) in game.firsts().into_iter().enumerate() {
            let mut set = |field: FieldKey, text: &str| texts.set(&field.numbered(power + 1), text);
            if is_by_hand && won {
                set(shared_keys::WON, "yes");
            }
            if let Some(Holding { centres, out_in }) = game.holdings.get(power) {
                set(shared_keys::CENTRES, &centres.to_string());
                set(shared_keys::OUT_IN, &out_in.map(|year| year.to_string()).unwrap_or_default());
            }
        }
    }

    /// Every field's text, or nothing while the centres are unfinished, wrong, empty or still the example.
    pub fn texts(self) -> Query {
        let mut texts = Query::default();
        let fields = || self.all().flat_map(|count| [*count.centres, *count.out_in, *count.won]).chain([*self.by_hand]);
        if self.holdings().is_some_and(|holdings| !holdings.is_empty()) && fields().any(Control::is_unusual) {
            fields().for_each(|field| texts.set(&field.key(), &field.text()));
        }
        texts
    }

    pub fn at(self, power: usize) -> CentreCountFields {
        self.rows.get_value().expect("it is set as it is made").at(power)
    }

    /// Each power's centres, or an empty list if none were entered. `None` while a field is unfinished or wrong.
    pub fn holdings(self) -> Option<Vec<Holding>> {
        let mut holdings = Vec::new();
        for count in self.all() {
            let Some(centres) = count.centres.get()? else { continue };
            let out_in = if centres == 0 { count.out_in.get()? } else { None };
            holdings.push(Holding { centres, out_in: out_in.map(|year| year as u16) });
        }
        Some(holdings)
    }

    pub fn won(self) -> Vec<bool> {
        self.all().map(|count| count.won.is_on()).collect()
    }

    /// Fixes the current ticks, whatever centres are typed next.
    /// A board with no centres or ticks goes back to automatic.
    fn keep_ticks(self) {
        let won = self.won();
        self.by_hand.set_flag(won.contains(&true) || !self.is_blank());
        self.all().zip(won).for_each(|(count, won)| count.won.set_flag(won));
    }

    fn drop_ticks(self) {
        self.by_hand.set_flag(false);
        self.all().for_each(|count| count.won.set_flag(false));
    }

    fn has_soloist(self) -> bool {
        centres::soloist(&self.typed(), self.variant.get()).is_some()
    }

    pub fn is_out(self, power: usize) -> bool {
        self.at(power).centres.get() == Some(Some(0))
    }

    /// The validated ending. `None` while a field is unfinished or wrong.
    pub fn ending(self) -> Option<Result<BoardResult, ValidationError>> {
        let holdings = self.holdings()?;
        let won = self.won();
        let counted = if holdings.is_empty() { Ok(()) } else { centres::check(&holdings, &won, self.variant.get()) };
        Some(counted.and(if won.contains(&true) { Ok((holdings, won)) } else { Err(ValidationError::NoWinner) }))
    }

    /// Summarises the board, as in "31 of 34 centres · 4-way draw".
    pub fn summary(self) -> String {
        let total = centres::total(&self.typed());
        let centres = match self.variant.get() {
            Some(variant) => format!("{total} of {} centres", variant.centres),
            None => number::counted(total as usize, "centre"),
        };
        match self.won().into_iter().filter(|&won| won).count() {
            _ if self.holdings().is_none() => centres,
            0 => centres,
            1 if self.is_blank() => "Solo".to_owned(),
            1 => format!("{centres} · solo"),
            winners if self.is_blank() => format!("{winners}-way draw"),
            winners => format!("{centres} · {winners}-way draw"),
        }
    }

    fn all(self) -> impl Iterator<Item = CentreCountFields> {
        (0..self.powers.get()).map(move |power| self.at(power))
    }

    fn is_blank(self) -> bool {
        self.all().all(|count| count.centres.text().trim().is_empty())
    }

    /// The centres as typed so far, with 0 for any field that does not hold a valid count.
    fn typed(self) -> Vec<Holding> {
        let centres = |count: CentreCountFields| read_number(&count.centres.text(), Holding::CENTRES).unwrap_or(0.0);
        self.all().map(|count| Holding::of(centres(count) as u16)).collect()
    }

    fn read_centres(self, power: usize, text: &str) -> Result<Option<u16>, FieldError> {
        let typed = self.typed();
        let variant = self.variant.get();
        let total = centres::total(&typed);
        let most = variant.map_or(u32::MAX, |variant| variant.centres);
        if text.trim().is_empty() {
            let missing = || FieldError::Unfinished("Enter the centres, or 0.".to_owned());
            return if self.is_blank() { Ok(None) } else { (total >= most).then_some(Some(0)).ok_or_else(missing) };
        }
        let own = read_number(text, Holding::CENTRES)? as u16;
        let is_solo = |centres: u16| variant.is_some_and(|variant| u32::from(centres) >= variant.to_win);
        let soloists: Vec<usize> = (0..typed.len()).filter(|&other| is_solo(typed[other].centres)).collect();
        let holders = (0..typed.len()).filter(|&other| typed[other].centres > 0);
        let last_edited =
            |powers: Vec<usize>| powers.into_iter().max_by_key(|&other| self.at(other).centres.edit_order());
        let clash = match soloists.len() {
            2.. => Some((soloists, "Two powers cannot both have a solo.".to_owned())),
            _ => {
                (total > most).then(|| (holders.collect(), ValidationError::TooManyCentres { total, most }.to_string()))
            }
        };
        match clash {
            Some((powers, message)) if last_edited(powers.clone()) == Some(power) => Err(FieldError::Wrong(message)),
            _ => Ok(Some(own)),
        }
    }

    /// Whether a power won or drew. `text` is the value of its checkbox.
    /// If that is empty, a survivor shares the draw, unless the user has ticked the winners by hand.
    fn read_won(self, power: usize, text: &str) -> bool {
        let typed = self.typed();
        let mark = match text {
            "" if self.by_hand.is_on() => Some(false),
            "" => None,
            said => Some(said != "no"),
        };
        // Only this power's result is used, and other powers' marks do not affect it, so its mark is given to all.
        let marks = mark.map(|mark| vec![mark; typed.len()]);
        centres::decide(&typed, marks.as_deref(), self.variant.get()).get(power) == Some(&true)
    }
}

/// The checkbox for whether one power won or drew.
#[component]
pub fn WinnerTick(
    counts: CentreFields,
    power: usize,
    #[prop(into)] label: String,
    #[prop(optional, into)] whose: MaybeProp<String>,
) -> impl IntoView {
    let disabled = Signal::derive(move || counts.has_soloist());
    view! { <Checkbox field=counts.at(power).won label whose disabled on_change=move || counts.keep_ticks() /> }
}

/// Says what decides the ticks, where that is not simply who survived.
#[component]
pub fn WinnerNote(counts: CentreFields) -> impl IntoView {
    let solo = Memo::new(move |_| counts.variant.get().filter(|_| counts.has_soloist()).map(|variant| variant.to_win));
    let is_by_hand = Memo::new(move |_| counts.by_hand.is_on() && !counts.is_blank());
    move || {
        match solo.get() {
        Some(to_win) => {
            let words = format!("A power with {} has a solo, whatever was ticked.", number::counted(to_win as usize, "centre"));
            view! { <p class="hint">{words}</p> }.into_any()
        }
        None if is_by_hand.get() => view! {
            <div class="actions">
                <p class="hint">"The result is as you ticked it."</p>
                <button type="button" class="quiet" on:click=move |_| counts.drop_ticks()>"Let the survivors draw"</button>
            </div>
        }
        .into_any(),
        None => ().into_any(),
    }
    }
}

/// Describes a Standard board's result for a post, as in "A 2-way draw: Austria and England."
pub fn describe_result(won: &[bool]) -> String {
    let mut winners: Vec<&str> =
        STANDARD_POWERS.into_iter().zip(won).filter(|(_, won)| **won).map(|(power, _)| power).collect();
    let last = winners.pop().unwrap_or_default();
    match winners.len() {
        0 => format!("A solo for {last}."),
        others => format!("A {}-way draw: {} and {last}.", others + 1, winners.join(", ")),
    }
}

/// Says that a calculator's centre counts are made up, until the user changes one.
#[component]
pub fn ExampleNote(counts: CentreFields) -> impl IntoView {
    let is_changed = move || (0..STANDARD_POWERS.len()).any(|power| counts.at(power).centres.is_unusual());
    view! { <p class="hint" hidden=is_changed>"This board is an example. Put in your own numbers."</p> }
}

/// The field for the user's own power on the Standard board.
pub fn own_power(form: Form) -> Field<usize> {
    form.choice(&shared_keys::YOU, STANDARD_POWERS[0], |name| STANDARD_POWERS.iter().position(|&power| power == name))
}
