//! The fields for sides and their players, which the Ladder, Elo and Glicko calculators share.

use ladderbook::model::limits;
use ladderbook::model::range::Range;
use ladderbook::systems::Record;
use leptos::prelude::*;

use super::lineup::TrialGame;
use super::name_field::{NameField, PickedValue};
use super::screens::SeatedPlayer;
use super::shared_keys;
use crate::ui::app::Query;
use crate::ui::components::{Control, Field, FieldGroups, Form, Input, InputMode, rating_text};

const LARGEST_TEAM: usize = 12;

#[derive(Clone, Copy)]
pub struct MemberFields {
    rating: Field<f64>,
    /// Only in a system that has deviations.
    deviation: Option<Field<f64>>,
    name: Field<String>,
}

#[derive(Clone, Copy)]
pub struct SideFields {
    size: Field<usize>,
    members: FieldGroups<MemberFields>,
    /// The side's finishing place. The form asks for it only when there are more than two sides.
    place: Field<f64>,
}

#[derive(Clone, Copy)]
pub struct SidesFields {
    pub count: Signal<usize>,
    pub rows: FieldGroups<SideFields>,
    ratings: Range,
}

/// The fields for the first two of these players, one on each side.
pub fn seat_two(players: &[SeatedPlayer]) -> Query {
    let mut fields = Query::default();
    players.iter().zip(0..2).for_each(|(player, side)| player.write(&shared_keys::seat(side, 0), &mut fields));
    fields
}

impl SidesFields {
    /// `starts` are the default ratings for the first player of each of the first two sides.
    pub fn new(form: Form, count: Signal<usize>, ratings: Range, starts: [&'static str; 2]) -> Self {
        Self::with_deviations(form, count, ratings, starts, None)
    }

    /// `deviations` are the defaults for the first player, and for every other.
    pub fn with_deviations(
        form: Form,
        count: Signal<usize>,
        ratings: Range,
        starts: [&'static str; 2],
        deviations: Option<[&'static str; 2]>,
    ) -> Self {
        let side = move |side: usize| {
            let member = move |member: usize| {
                let key = shared_keys::seat(side, member);
                let start = starts.get(side).filter(|_| member == 0).unwrap_or(&"");
                let deviation = deviations.map(|usual| usual[usize::from(side + member > 0)]);
                MemberFields {
                    deviation: deviation
                        .map(|start| form.number(&shared_keys::deviation_beside(&key), start, Range::DEVIATION)),
                    rating: form.number(&key, start, ratings),
                    name: form.text(&shared_keys::name_beside(&key), ""),
                }
            };
            let places = Range::whole(1.0, limits::SEATS as f64);
            SideFields {
                size: form.count(&shared_keys::side(side).with_suffix("-size"), 1, LARGEST_TEAM),
                members: FieldGroups::new(member),
                place: form.number(&shared_keys::side(side).with_suffix("-place"), &(side + 1).to_string(), places),
            }
        };
        Self { count, rows: FieldGroups::new(side), ratings }
    }

    pub fn lineup(self) -> Option<TrialGame> {
        let mut lineup = TrialGame::default();
        for (index, side) in self.rows.first(self.count.get()).enumerate() {
            let size = side.size.get()?;
            for (position, member) in side.members.first(size).enumerate() {
                let variance = match member.deviation {
                    Some(deviation) => Some(deviation.get()?.powi(2)),
                    None => None,
                };
                let record = Record { variance, ..Record::rated(member.rating.get()?) };
                lineup.seat(index, &member.name.text(), seat_label(index, position, size), record);
            }
        }
        Some(lineup)
    }

    pub fn places(self) -> Option<Vec<u8>> {
        self.rows.first(self.count.get()).map(|side| Some(side.place.get()? as u8)).collect()
    }

    /// Gives a new side's first player the rating of the previous side's, so that the calculator still has an answer.
    fn fill_first_seat(self, side: usize) {
        self.rows.at(side).members.at(0).start_like(self.rows.at(side - 1).members.at(0));
    }
}

impl MemberFields {
    fn start_like(self, other: Self) {
        self.rating.propose(&other.rating.text());
    }
}

/// A seat's label, as in "Side 1" or "Side 1, player 2".
fn seat_label(side: usize, member: usize, size: usize) -> String {
    if size == 1 { format!("Side {}", side + 1) } else { format!("Side {}, player {}", side + 1, member + 1) }
}

/// `noun` is what the system calls a rating.
#[component]
pub fn SideInputs(sides: SidesFields, noun: &'static str, settings: Vec<(&'static str, Control)>) -> impl IntoView {
    let settings = StoredValue::new(settings);
    view! {
        <For each=move || 0..sides.count.get() key=|&index| index let:index>
            <OneSide sides index noun settings />
        </For>
    }
}

/// The buttons that add a side and take one away.
#[component]
pub fn SideTools(sides: SidesFields, side_count: Field<usize>) -> impl IntoView {
    let count = sides.count;
    let add_side = move |_| {
        sides.fill_first_seat(count.get());
        side_count.set(&(count.get() + 1).to_string());
    };
    let remove_side = move |_| side_count.set(&(count.get() - 1).to_string());
    view! {
        <div class="side side-tools">
            <button type="button" class="quiet" hidden=move || count.get() == limits::SEATS on:click=add_side>"+ Another side"</button>
            <button type="button" class="quiet" hidden=move || count.get() == 2 on:click=remove_side>"− Last side"</button>
        </div>
    }
}

#[component]
fn OneSide(
    sides: SidesFields,
    index: usize,
    noun: &'static str,
    settings: StoredValue<Vec<(&'static str, Control)>>,
) -> impl IntoView {
    let side = sides.rows.at(index);
    let size = move || side.size.get().unwrap_or(1);
    let member = move |position: usize| {
        let MemberFields { rating, deviation, name } = side.members.at(position);
        let whose = Signal::derive(move || seat_label(index, position, size()));
        let figures = Callback::new(move |record: Record| {
            let unsure = |(field, variance): (Field<f64>, f64)| PickedValue {
                noun: "uncertainty",
                field: *field,
                text: rating_text(variance.sqrt()),
            };
            let rating = PickedValue { noun, field: *rating, text: rating_text(record.rating) };
            [rating].into_iter().chain(deviation.zip(record.variance).map(unsure)).collect()
        });
        let typing = if sides.ratings.whole { InputMode::Whole } else { InputMode::Decimal };
        view! {
            <div class="seat" class:with-deviation=deviation.is_some()>
                <Input field=rating label=Signal::derive(move || format!("{} {noun}", whose.get())) typing />
                {deviation.map(|field| view! { <Input field label="Uncertainty" whose=Signal::derive(move || Some(whose.get())) typing=InputMode::Decimal /> })}
                <NameField name whose figures settings=settings.get_value() />
                <Show when=move || { position == 0 && sides.count.get() > 2 }>
                    <div class="place">
                        <Input
                            field=side.place
                            label="Place"
                            whose=format!("Side {}", index + 1)
                            typing=InputMode::Whole
                        />
                    </div>
                </Show>
            </div>
        }
    };
    let add = move |_| {
        side.members.at(size()).start_like(side.members.at(size() - 1));
        side.size.set(&(size() + 1).to_string());
    };
    let of_side = format!(" on side {}", index + 1);
    view! {
        <div class="side">
            <For each=move || 0..size() key=|&position| position children=member />
            <div class="side-tools">
                <button type="button" class="quiet" hidden=move || size() == LARGEST_TEAM on:click=add>
                    "+ Teammate" <span class="unseen">{of_side.clone()}</span>
                </button>
                <button
                    type="button"
                    class="quiet"
                    hidden=move || size() == 1
                    on:click=move |_| side.size.set(&(size() - 1).to_string())
                >
                    "− Teammate" <span class="unseen">{of_side}</span>
                </button>
            </div>
        </div>
    }
}
