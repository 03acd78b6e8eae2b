//! The fields of a bonus or penalty.

use super::Layout;
use crate::league::Draft;
use crate::model::day::Day;
use crate::model::game::Kind;
use crate::model::number;
use crate::model::range::Range;
use crate::systems::Rules;
use crate::ui::kit::{FormReader, Values, group};
use crate::ui::parts::names;

const KINDS: [(&str, &str); 2] = [("bonus", "Bonus"), ("penalty", "Penalty")];

pub(super) const LAYOUT: Layout = Layout {
    defaults: |_| Values::parse("kind=bonus"),
    values,
    fields: |form, opened| {
        let size = group(
            "row",
            vec![form.field("kind", "Kind").choices("segments", &KINDS), form.field("points", "Points").decimal()],
        );
        vec![names::field(form, "player", "Player", opened), size]
    },
    read,
    blamed: |_, _| "points".to_owned(),
};

fn values(draft: &Draft, _: &Rules) -> Values {
    let mut values = Values::default();
    if let Kind::Adjustment(points) = draft.entry.kind {
        values.set("player", draft.names[0].text());
        values.set("kind", KINDS[usize::from(points < 0.0)].0);
        values.set("points", &number::plain(points.abs()));
    }
    values
}

fn read(reader: &mut FormReader, rules: &Rules) -> Draft {
    let penalty = reader.choice("kind", &KINDS.map(|(key, _)| key)) == 1;
    let points = reader.number("points", Range { min: 0.0, ..rules.system().ratings() });
    let mut draft = Draft::new(Day::FIRST, Kind::Adjustment(if penalty { -points } else { points }));
    if let Some(name) = reader.name("player") {
        draft.seat(name, 0, 1);
    }
    draft
}
