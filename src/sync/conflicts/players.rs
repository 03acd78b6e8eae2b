//! Players who may be one person, and what the merge has had to do about names and systems.

use super::{Answer, ConflictKind, ConflictOption, Context, Edit, MergeConflict};
use crate::league::Player;
use crate::model::id::PlayerId;
use crate::model::number::counted;
use crate::model::record_key::{Field, RecordKey, Subject, item};
use crate::model::similarity;
use crate::sync::interpret::Inference;
use crate::sync::records::{Opening, Records, Value};

/// The most newcomers of each copy whose names are compared. Every pair is tried, so more would take too long.
const NEWCOMERS_COMPARED: usize = 1000;

pub fn find(cx: &Context) -> Vec<MergeConflict> {
    let mut conflicts: Vec<_> =
        cx.shown.inferences.iter().filter_map(|inference| of_inference(cx, inference)).collect();
    conflicts.extend(near_names(cx));
    conflicts
}

fn of_inference(cx: &Context, inference: &Inference) -> Option<MergeConflict> {
    let system = cx.shown.league.system_info().title;
    let about = match *inference {
        Inference::OtherSystem => {
            format!("One copy has changed to a system that cannot rate all the games. {system} is kept, since it can.")
        }
        Inference::SetAside(count) => format!(
            "No system can rate the games of both copies. {system} is kept, and {} that it cannot rate will be left out of the log.",
            counted(count, "game")
        ),
        Inference::OnePlayer { player, holder, ref free_name } => {
            let rename = Edit::write(
                RecordKey(Subject::Player(player), Field::Name),
                Some(Value::Name(free_name.clone().into())),
            );
            return Some(MergeConflict {
                id: format!("same-name/{player}"),
                kind: ConflictKind::SimilarNames,
                about: format!("The copies have given the name {} to two players.", cx.name(holder)),
                options: vec![
                    ConflictOption::new(Answer::One, "One person", []),
                    ConflictOption::new(
                        Answer::Two,
                        format!("Two people, and one becomes {}", free_name.text()),
                        [rename],
                    ),
                ],
            });
        }
        Inference::Numbered(player) => {
            format!("Two players who have met had the same name. One is now {}.", cx.name(player))
        }
        Inference::StayTwo { player, other } => {
            format!(
                "One copy took {} for {}, but they have played together. They stay two.",
                cx.name(player),
                cx.name(other)
            )
        }
        Inference::CameBack(player) => {
            format!("{} was removed in one copy, but has played in the other, and so stays.", cx.name(player))
        }
        Inference::OneGame { .. } => return None,
    };
    Some(MergeConflict::notice(about))
}

/// Pairs a newcomer of one copy with a newcomer of the other whose name is nearly the same, as Zoë is to Zoe.
/// A copy from a members' link has no former names, so its newcomers are also looked for among those.
fn near_names(cx: &Context) -> Vec<MergeConflict> {
    let players = &cx.shown.league.players;
    let new_to = |copy: &Records| -> Vec<(&Player, Vec<char>)> {
        let newcomers = cx
            .shown
            .league
            .members()
            .map(|(_, player)| player)
            .filter(|player| !copy.has_player(player.id))
            .take(NEWCOMERS_COMPARED);
        newcomers.map(|player| (player, similarity::loose(player.name.text()).chars().collect())).collect()
    };
    let only_mine = new_to(&cx.merge.theirs);
    let only_theirs = new_to(&cx.merge.mine);
    let mut pairs = Vec::new();
    for (mine, letters) in &only_mine {
        let near = only_theirs.iter().filter(|(_, other)| similarity::typos(letters, other).is_some());
        pairs.extend(near.map(|(theirs, _)| [*mine, *theirs]));
    }
    let former_holder = |newcomer: &Player, copy: &Records| {
        let is_omitted =
            |id: PlayerId| copy.has_player(id) && copy.value(Subject::Player(id), Field::Complete).is_none();
        players.iter().find(|known| {
            known.former_names.iter().any(|name| name.key() == newcomer.name.key()) && is_omitted(known.id)
        })
    };
    pairs.extend(only_mine.iter().filter_map(|&(mine, _)| Some([mine, former_holder(mine, &cx.merge.mine)?])));
    pairs
        .extend(only_theirs.iter().filter_map(|&(theirs, _)| Some([former_holder(theirs, &cx.merge.theirs)?, theirs])));
    let mut conflicts: Vec<_> = pairs.into_iter().map(|[mine, theirs]| one_person_or_two(cx, mine, theirs)).collect();
    conflicts.sort_by(|one, other| one.id.cmp(&other.id));
    conflicts
}

fn one_person_or_two(cx: &Context, mine: &Player, theirs: &Player) -> MergeConflict {
    let mut named = [(Answer::Yours, mine, theirs), (Answer::Theirs, theirs, mine)];
    named.sort_by_key(|(_, kept, _)| kept.id);
    let [first, second] = named.map(|(_, kept, _)| kept.id);
    let one_person = |(answer, kept, gone): (Answer, &Player, &Player)| {
        let write =
            |player: &Player, field, value| Edit::write(RecordKey(Subject::Player(player.id), field), Some(value));
        let mut edits = vec![
            write(gone, Field::Removal, Value::AliasOf(kept.id)),
            write(kept, Field::FormerName(item(gone.name.key())), Value::Name(gone.name.clone().into())),
        ];
        let opening = Opening::of(gone).filter(|_| gone.has_opening() && !kept.has_opening());
        edits.extend(opening.map(|opening| write(kept, Field::Main, Value::Opening(opening))));
        ConflictOption::new(answer, format!("One person, called {}", cx.name(kept.id)), edits)
    };
    // These change no value. They record the answer, so that another phone's opposite answer conflicts with it.
    let stay_two = [first, second].map(|id| Edit::write(RecordKey(Subject::Player(id), Field::Removal), None));
    MergeConflict {
        id: format!("near-names/{first}/{second}"),
        kind: ConflictKind::SimilarNames,
        about: format!("One copy has {}, and the other has {}.", cx.name(first), cx.name(second)),
        options: [ConflictOption::new(Answer::Two, "Two people", stay_two)]
            .into_iter()
            .chain(named.map(one_person))
            .collect(),
    }
}
