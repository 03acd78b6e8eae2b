//! What a reader is told has changed between two versions.

use super::two_games;
use crate::sync::difference::Difference;
use crate::testing::club::*;
use crate::testing::edits::device;

#[test]
fn a_later_version_says_whether_it_only_adds() {
    let earlier = two_games();
    let device = &mut device(1);
    let later = earlier.edited(device, |league| league.record(win("Cy", "Di")).and(league.record(tie("Cy", "Di"))));
    assert_eq!(Difference::between(&earlier, &later).verdict(), "It only adds 2 games.");
    assert!(Difference::between(&later, &later).is_empty());
    let today = day(TODAY);
    assert!(later.is_later(today, &earlier, today) && !earlier.is_later(today, &later, today));
    let later = later.edited(device, |league| league.record(win("Bo", "Ann").on("2024-04-01")));
    assert_eq!(Difference::between(&earlier, &later).verdict(), "It only adds 3 games. One is backdated.");
    let later = later.edited(device, |league| {
        league.correct(league.log[0].id, tie("Ann", "Bo").on("2024-05-01"))?;
        league.delete(league.log[1].id).and(league.rename("Ann", "Anna"))
    });
    let difference = Difference::between(&earlier, &later);
    assert!(
        difference
            .verdict()
            .starts_with("It changes old games: 1 correction and 1 deletion. It also has 3 games and 1 other change.")
    );
    assert_eq!(
        [difference.corrected.lines, difference.deleted.lines, difference.other.lines].concat(),
        ["1 May 2024, Anna beat Bo → 1 May 2024, Anna tied with Bo", "2 May 2024, Bo beat Cy", "Ann → Anna"]
    );
}
