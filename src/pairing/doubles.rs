//! Doubles with changing partners: new partners first, and then even teams.

use super::matching::Cost;
use super::seating::{self, CandidateIndex, Candidates, REMATCH, Seating};

/// With up to this many players, tonight's possible partnerships are few enough to run out, so the choice looks ahead.
const FEW_PLAYERS: usize = 9;
/// How many rounds the look-ahead may try out after one seating.
const LOOK_AHEAD_TRIES: usize = 3_000;

/// One table's cost, and its players. The first two are one team.
type Table = (Cost, [CandidateIndex; 4]);
type Team = [CandidateIndex; 2];

impl Candidates {
    pub fn doubles(&self) -> Vec<Seating> {
        let playing = self.strongest_first(self.playing(4));
        let tables =
            if self.entrants.len() <= FEW_PLAYERS { self.best_of_all(&playing) } else { self.improved(&playing) };
        tables.into_iter().map(|(_, [a, b, c, d])| vec![vec![a, b], vec![c, d]]).collect()
    }

    /// Tries every seating of one or two tables. Of those with the fewest repeated partners, it takes the most even
    /// that leaves the most further rounds with none.
    fn best_of_all(&self, playing: &[CandidateIndex]) -> Vec<Table> {
        let cost = |tables: &Vec<Table>| tables.iter().map(|(cost, _)| cost).sum::<Cost>();
        let table = |one: Team, other: Team| self.priced([one[0], one[1], other[0], other[1]]);
        let seat = |teams: Vec<Team>| match teams[..] {
            [a, b] => Some(vec![table(a, b)]),
            [a, b, c, d] => [[a, b, c, d], [a, c, b, d], [a, d, b, c]]
                .map(|[a, b, c, d]| vec![table(a, b), table(c, d)])
                .into_iter()
                .min_by_key(cost),
            _ => None,
        };
        let mut seatings: Vec<Vec<Table>> = teams_of(playing, &|_| true).into_iter().filter_map(seat).collect();
        seatings.sort_by_key(cost);
        let now = Outlook::of(self, playing.len());
        let mut best = (0, seatings.first().cloned().unwrap_or_default());
        for tables in seatings.into_iter().take_while(|tables| cost(tables) < REMATCH) {
            let teams = Vec::from_iter(tables.iter().flat_map(|&(_, [a, b, c, d])| [[a, b], [c, d]]));
            let rounds = 1 + now.after(&teams).rounds_left(&mut { LOOK_AHEAD_TRIES });
            if rounds > best.0 {
                best = (rounds, tables);
            }
            if rounds == now.most_rounds() {
                break;
            }
        }
        best.1
    }

    /// Reseats two tables at a time until nothing improves, which is optimal for up to eleven players.
    fn improved(&self, playing: &[CandidateIndex]) -> Vec<Table> {
        let mut tables: Vec<Table> = playing.as_chunks().0.iter().map(|&four| self.best_teams(four)).collect();
        let mut has_improved = true;
        while std::mem::take(&mut has_improved) {
            for other in 0..tables.len() {
                for one in 0..other {
                    if let Some(better) = self.reseated(tables[one], tables[other]) {
                        [tables[one], tables[other]] = better;
                        has_improved = true;
                    }
                }
            }
        }
        tables
    }

    /// The best two tables that these eight players can make, if they are better than these.
    fn reseated(&self, (one_cost, one): Table, (other_cost, other): Table) -> Option<[Table; 2]> {
        let eight = [one, other].concat();
        let halves = (0..1_u32 << 7).filter(|chosen| chosen.count_ones() == 4).map(|chosen| {
            let mut seated = eight.iter().zip(0..).collect::<Vec<_>>();
            seated.sort_by_key(|(_, position)| chosen >> position & 1);
            [0, 4].map(|first| self.best_teams(std::array::from_fn(|seat| *seated[first + seat].0)))
        });
        let best = halves.min_by_key(|[(one, _), (other, _)]| one + other)?;
        (best[0].0 + best[1].0 < one_cost + other_cost).then_some(best)
    }

    fn best_teams(&self, [a, b, c, d]: [CandidateIndex; 4]) -> Table {
        self.priced([a, b, c, d]).min(self.priced([a, c, b, d])).min(self.priced([a, d, b, c]))
    }

    fn priced(&self, seats: [CandidateIndex; 4]) -> Table {
        let [a, b, c, d] = seats.map(|entrant| &self.entrants[entrant]);
        let again = a.partnered[seats[1]] + c.partnered[seats[3]];
        (again as Cost * REMATCH + Cost::from(seating::hundredths(a.rating + b.rating - c.rating - d.rating)), seats)
    }
}

/// The rest of the evening, if the same players stay and take turns to sit out.
#[derive(Clone)]
struct Outlook {
    /// For each player, a bit for each partner whom they have not had.
    untried: Vec<u32>,
    priorities: Vec<usize>,
    seats: usize,
}

impl Outlook {
    fn of(candidates: &Candidates, seats: usize) -> Self {
        let everyone = || 0..candidates.entrants.len();
        let untried = |one: CandidateIndex| {
            let is_new = |&other: &CandidateIndex| other != one && candidates.entrants[one].partnered[other] == 0;
            everyone().filter(is_new).map(|other| 1 << other).sum()
        };
        let priorities = candidates.entrants.iter().map(|entrant| entrant.priority_to_play).collect();
        Self { untried: everyone().map(untried).collect(), priorities, seats }
    }

    fn after(&self, teams: &[Team]) -> Self {
        let mut next = self.clone();
        next.priorities.iter_mut().for_each(|priority| *priority += 1);
        for (one, other) in teams.iter().flat_map(|&[one, other]| [(one, other), (other, one)]) {
            next.untried[one] &= !(1 << other);
            next.priorities[one] -= 1;
        }
        next
    }

    /// How many rounds the untried partnerships could fill at best.
    fn most_rounds(&self) -> usize {
        self.untried.iter().map(|partners| partners.count_ones() as usize).sum::<usize>() / self.seats.max(1)
    }

    /// The most rounds with no repeated partners that it finds within its `tries`.
    fn rounds_left(&self, tries: &mut usize) -> usize {
        let playing = seating::most_owed(&self.priorities, self.seats);
        let mut most = 0;
        for teams in teams_of(&playing, &|[one, other]| self.untried[one] >> other & 1 == 1) {
            if *tries == 0 || most == self.most_rounds() {
                break;
            }
            *tries -= 1;
            most = most.max(1 + self.after(&teams).rounds_left(tries));
        }
        most
    }
}

/// Every way to put these players in teams that are allowed.
fn teams_of(players: &[CandidateIndex], is_allowed: &dyn Fn(Team) -> bool) -> Vec<Vec<Team>> {
    let Some((&first, rest)) = players.split_first() else { return vec![Vec::new()] };
    let mut ways = Vec::new();
    for &partner in rest.iter().filter(|&&partner| is_allowed([first, partner])) {
        let others = Vec::from_iter(rest.iter().copied().filter(|&other| other != partner));
        ways.extend(teams_of(&others, is_allowed).into_iter().map(|teams| [vec![[first, partner]], teams].concat()));
    }
    ways
}
