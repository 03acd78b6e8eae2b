//! The crate's one sort. Each use of a generic sort would add its own copy to the download.

use std::cmp::Ordering;

/// The numbers below `count` in the order of `compare`, equals left as they were.
pub fn sorted(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    order
}
