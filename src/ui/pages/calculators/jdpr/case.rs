//! The what-if's form, read as a game.

use crate::model::game::Press;
use crate::model::limits;
use crate::model::range::Range;
use crate::model::variant::Variant;
use crate::systems::jdpr::Yars;
use crate::systems::jdpr::what_if::WhatIf;
use crate::ui::kit::{Form, FormReader, Values};
use crate::ui::parts::{board, settings};

const PERCENT: Range = Range::between(0.0, 100.0);

/// The case in the user's guide.
pub fn defaults() -> Values {
    let mut defaults = Values::parse(
        "rating=1400&games=10&field=average&average=1200&low=1000&high=1400&press=broadcast&rated=7\
         &variant=Standard&powers=7&role=whole&part=50&draw=4&show=4",
    );
    for opponent in 1..limits::SEATS {
        defaults.set(&format!("o{opponent}"), "1200");
    }
    defaults
}

pub struct Case {
    /// Against the middle of the range, where one is given.
    pub game: WhatIf,
    /// Against the strongest and the weakest field of a range.
    pub bounds: Option<[WhatIf; 2]>,
    pub yars: Yars,
    /// How many would share the draw on offer.
    pub draw: usize,
    /// The player's chances of a solo, a 2-way and so on up to that draw, once they have given any.
    pub estimates: Option<Vec<f64>>,
    /// The ending whose working is shown.
    pub shown: Option<usize>,
}

pub fn draw_on_offer(form: Form) -> usize {
    form.count("draw", 2, board::power_count(form))
}

impl Case {
    pub fn read(form: Form) -> Option<Self> {
        let mut reader = form.reader();
        let (game, range) = read_game(&mut reader);
        let yars = settings::read_jdpr(&mut reader).yars;
        // A slip among the estimates should not take the table away.
        let (sound, draw) = (reader.is_sound(), draw_on_offer(form));
        let estimates = read_estimates(&mut reader, draw).filter(|_| reader.is_sound());
        reader.finish(());
        let against = |rating: f64| WhatIf { opponents: vec![rating; game.opponents.len()], ..game.clone() };
        let shown = (form.get("show") != "loss").then(|| form.count("show", 1, game.powers()));
        let bounds = range.map(|range| range.map(against));
        sound.then_some(Self { bounds, game, yars, draw, estimates, shown })
    }
}

fn read_game(reader: &mut FormReader) -> (WhatIf, Option<[f64; 2]>) {
    let (rating, games) = (reader.number("rating", Range::RATING), reader.number("games", Range::COUNT) as u32);
    let (variant, powers) = board::read_variant(reader);
    let factor =
        board::read_factor(reader, variant, powers, true).or(variant.as_ref().map(Variant::factor)).unwrap_or(1.0);
    let (mut opponents, mut range) = (Vec::new(), None);
    match reader.choice("field", &["average", "range", "each"]) {
        0 => opponents.resize(powers - 1, reader.number("average", Range::RATING)),
        1 => {
            let [one, other] = ["low", "high"].map(|key| reader.number(key, Range::RATING));
            opponents.resize(powers - 1, (one + other) / 2.0);
            range = Some([one.max(other), one.min(other)]);
        }
        _ => opponents.extend((1..powers).map(|opponent| reader.number(&format!("o{opponent}"), Range::RATING))),
    }
    let press = Press::ALL[reader.choice("press", &Press::ALL.map(Press::key))];
    let rated = reader.number("rated", Range::between(0.0, powers as f64));
    let power = reader.optional_number("power", Range::whole(1.0, powers as f64)).map(|power| power as usize - 1);
    let role = reader.choice("role", &["whole", "starter", "replacement"]);
    let part = if role == 0 { 1.0 } else { reader.number("part", PERCENT) / 100.0 };
    let edition = settings::read_jdpr(reader).edition;
    (
        WhatIf { rating, games, opponents, press, rated, edition, variant, factor, power, part, starter: role != 2 },
        range,
    )
}

fn read_estimates(reader: &mut FormReader, draw: usize) -> Option<Vec<f64>> {
    let given: Vec<Option<f64>> =
        (1..=draw).map(|winners| reader.optional_number(&format!("p{winners}"), PERCENT)).collect();
    let total = crate::model::number::kept(given.iter().flatten().sum());
    if total > 100.0 {
        reader.refuse(
            "estimates",
            &format!("These chances add up to {}%. They can make 100% at most.", crate::model::number::brief(total, 2)),
        );
    }
    given.iter().any(Option::is_some).then(|| given.iter().map(|percent| percent.unwrap_or(0.0) / 100.0).collect())
}
