//! Pairs everyone up at the least total cost (minimum-weight perfect matching).

/// The cost of a pair. It is wide enough for several criteria, each weighted above any total of the next.
pub type Cost = i128;

/// Returns each person's partner. `people` must be even. `cost` gets the lower index first, and must not be negative.
pub fn cheapest(people: usize, cost: impl Fn(usize, usize) -> Cost) -> Vec<usize> {
    let pairs = (0..people).flat_map(|one| (0..people).map(move |other| (one, other)));
    let costs: Vec<Cost> = pairs.map(|(one, other)| if one < other { cost(one, other) } else { 0 }).collect();
    integer_blossom::min_weight_perfect_matching(&costs, people)
}
