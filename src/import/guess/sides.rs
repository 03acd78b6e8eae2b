//! Which side each named column belongs to.

use super::named::Named;
use crate::import::cells::sides::Tag;
use crate::import::cells::words::among;
use crate::import::column_role::ColumnRole;
use crate::import::mapping::{Column, Mapping};
use crate::import::question::Topic;

/// Gives the mapping the roles and sides of the named columns.
pub fn assign(mut named: Vec<Named>, mapping: &mut Mapping) {
    mapping.in_order = settle_winner(&mut named);
    tag_the_untagged(&mut named);
    seat_partners(&mut named);
    let listed = tags_of(&named, ColumnRole::Player);
    let mut sides = listed.clone();
    if sides.iter().all(|tag| tag.rank().is_some()) {
        sides.sort_by_key(Tag::rank);
    }
    if sides == [Tag::Opponent] || sides == [Tag::Own, Tag::Opponent] && is_only_a_partner(&named) {
        mapping.owner = Some(String::new());
        sides = vec![Tag::Own, Tag::Opponent];
    }
    let side_of = |tag: &Tag| sides.iter().position(|side| side == tag).map(|side| side as u8);
    for column in &named {
        let side = column.tag.as_ref().filter(|_| column.role.takes_side()).and_then(side_of);
        mapping.columns[column.sample.index] = Column::new(column.role, side);
    }
    if let [only] = &sides[..] {
        // The other side may yet be found by its values.
        mapping.columns.iter_mut().filter(|it| it.side.is_some()).for_each(|it| it.side = only.rank().or(Some(0)));
    } else if sides.len() > 1 {
        let as_listed: Vec<u8> =
            if mapping.owner.is_some() { vec![0, 1] } else { listed.iter().filter_map(side_of).collect() };
        for role in [
            ColumnRole::Score,
            ColumnRole::Place,
            ColumnRole::Centres,
            ColumnRole::Eliminated,
            ColumnRole::Surname,
            ColumnRole::Result,
        ] {
            attach(&named, role, &sides, &as_listed, mapping);
        }
        mapping.doubts.extend(are_open(mapping).then_some(Topic::Sides));
    }
}

fn players<'a, 'b>(named: &'b mut [Named<'a>]) -> impl Iterator<Item = &'b mut Named<'a>> {
    named.iter_mut().filter(|it| it.role == ColumnRole::Player)
}

fn tags_of(named: &[Named], role: ColumnRole) -> Vec<Tag> {
    let mut tags = Vec::new();
    for tag in named.iter().filter(|it| it.role == role).filter_map(|it| it.tag.clone()) {
        if !tags.contains(&tag) {
            tags.push(tag);
        }
    }
    tags
}

/// "Winner" heads a side where "Loser" or "Second" heads another. Elsewhere it names one of the other sides.
/// Returns whether the sides are in the order in which they finished.
fn settle_winner(named: &mut [Named]) -> bool {
    let tags = tags_of(named, ColumnRole::Player);
    let is_placed = |tag: &Tag| matches!(tag, Tag::Winner | Tag::Loser | Tag::Place(_));
    let has_outcome = named.iter().any(|it| matches!(it.role, ColumnRole::Result | ColumnRole::Score));
    let others = named
        .iter()
        .filter(|it| matches!(it.role, ColumnRole::Player | ColumnRole::Lineup) && it.tag != Some(Tag::Winner));
    let only_opponents = others.clone().all(|it| it.tag == Some(Tag::Opponent));
    let in_order = match (tags.contains(&Tag::Winner), tags.contains(&Tag::Place(0))) {
        // "First player" says who moved first, if anything else says who won.
        (false, true) => !has_outcome || tags.len() > 2 && named.iter().all(|it| it.sample.stem() != "player"),
        (true, true) => false,
        (true, false) => only_opponents || tags.iter().any(|tag| *tag != Tag::Winner && is_placed(tag)),
        (false, false) => tags == [Tag::Loser] && others.count() == 1,
    };
    for column in players(named) {
        column.role = match &column.tag {
            Some(Tag::Winner) if !in_order => ColumnRole::Winner,
            Some(Tag::Loser) if !in_order => ColumnRole::Unused,
            tag if in_order && !only_opponents && !tag.as_ref().is_some_and(is_placed) => ColumnRole::Unused,
            _ => ColumnRole::Player,
        };
    }
    in_order
}

/// Plain "Player" is the first side beside "Opponent", and each of several is a side of its own.
fn tag_the_untagged(named: &mut [Named]) {
    let tags = tags_of(named, ColumnRole::Player);
    let is_standings = named.iter().any(|it| it.role == ColumnRole::Rating);
    let mut untagged: Vec<&mut Named> = players(named).filter(|it| it.tag.is_none() && !is_partner(it)).collect();
    let Some((first, rest)) = untagged.split_first_mut() else { return };
    let own = match &tags[..] {
        _ if tags.contains(&Tag::Opponent) => Some(Tag::Own),
        [Tag::Number(1)] => Some(Tag::Number(0)),
        _ => None,
    };
    if own.is_some() {
        first.tag = own;
    } else if tags.len() > 1 {
        first.role = ColumnRole::Unused;
    }
    let mut side = 0;
    for other in rest {
        let is_alike = other.sample.name == first.sample.name
            || other.sample.overlap(first.sample) > other.sample.echoes(&[first.sample]);
        if tags.is_empty() && is_alike && !is_standings {
            side += 1;
            first.tag = Some(Tag::Number(0));
            other.tag = Some(Tag::Number(side));
        } else {
            let completes = among("given givenname forename vorname prenom", first.sample.stem());
            other.role = if completes { ColumnRole::Surname } else { ColumnRole::Unused };
        }
    }
}

fn is_partner(column: &Named) -> bool {
    among("partner teammate", column.sample.stem())
}

/// A partner is on the side of the player before it, or on the keeper's own where the others are opponents.
fn seat_partners(named: &mut [Named]) {
    let has_opponents = tags_of(named, ColumnRole::Player).contains(&Tag::Opponent);
    let mut before = None;
    for column in players(named) {
        match &column.tag {
            _ if !is_partner(column) => before.clone_from(&column.tag),
            Some(Tag::Number(_)) | None if has_opponents && before != Some(Tag::Opponent) => {
                column.tag = Some(Tag::Own)
            }
            None if before.is_some() => column.tag.clone_from(&before),
            None => column.role = ColumnRole::Unused,
            Some(_) => {}
        }
    }
}

fn is_only_a_partner(named: &[Named]) -> bool {
    named.iter().filter(|it| it.role == ColumnRole::Player && it.tag == Some(Tag::Own)).all(is_partner)
}

/// A column whose name does not say whose it is belongs to the name beside it: the nth such column to the nth side.
fn attach(named: &[Named], role: ColumnRole, sides: &[Tag], as_listed: &[u8], mapping: &mut Mapping) {
    let is_own = |it: &&Named| {
        it.role == role
            && (it.tag.is_some() || role != ColumnRole::Score || !it.sample.is_results() || it.sample.is_numbers())
    };
    let columns: Vec<&Named> = named.iter().filter(is_own).collect();
    let mut free = as_listed.to_vec();
    let mut loose = Vec::<Vec<usize>>::new();
    let mut loose_tags = Vec::new();
    for column in &columns {
        let index = column.sample.index;
        match (
            mapping.columns[index].side,
            loose_tags.iter().position(|tag| column.tag.is_some() && *tag == &column.tag),
        ) {
            (Some(side), _) => free.retain(|&other| other != side),
            (None, Some(group)) => loose[group].push(index),
            (None, None) => {
                loose.push(vec![index]);
                loose_tags.push(&column.tag);
            }
        }
    }
    let by_outcome = !mapping.in_order && loose_tags.contains(&&Some(Tag::Winner));
    let beside = |group: &[usize]| {
        let before = mapping.columns[..group[0]].iter().rfind(|it| it.role == ColumnRole::Player);
        before.and_then(|it| it.side).filter(|side| free.contains(side))
    };
    let mut owners: Vec<Option<u8>> = loose.iter().map(|group| beside(group)).collect();
    let is_interleaved = owners.iter().all(Option::is_some) && owners.windows(2).all(|pair| pair[0] != pair[1]);
    if !(is_interleaved && loose.len() == free.len()) {
        // "Score 2, Score 1" beside "Away, Home" goes by the order of the columns too.
        let fits = loose.len() == free.len() && !by_outcome;
        owners = (0..loose.len()).map(|nth| free.get(nth).copied().filter(|_| fits)).collect();
    }
    for ((group, owner), tag) in loose.iter().zip(owners).zip(loose_tags) {
        for &index in group {
            mapping.columns[index].side = owner;
            // Two scores among four players may yet turn out to be two teams'.
            if owner.is_none() && tag.is_some() && sides.len() != 4 {
                mapping.columns[index].role = ColumnRole::Unused;
            }
        }
    }
}

/// Whether the headings leave it open who is on whose side. "Player 1" to "Player 4" may be two pairs, and "Winner",
/// "Loser 1" and "Loser 2" may be three sides.
fn are_open(mapping: &Mapping) -> bool {
    let each_has = |role| mapping.sides_with(role).len() > 2;
    let size = |side| mapping.of_side(ColumnRole::Player, Some(side)).count();
    match mapping.sides().len() {
        2 => size(0) != size(1),
        4 => {
            !(mapping.in_order || [ColumnRole::Score, ColumnRole::Place, ColumnRole::Result].into_iter().any(each_has))
        }
        _ => false,
    }
}
