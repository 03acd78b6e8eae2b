//! The links that this tab has offered for a swap. One that is pasted back says nothing about the other phone.

use std::cell::RefCell;
use std::collections::HashSet;

use ladderbook::model::hash;

thread_local! {
    static OFFERED: RefCell<HashSet<u64>> = RefCell::default();
}

pub fn remember(link: &str) {
    OFFERED.with_borrow_mut(|offered| offered.insert(hash::of_bytes(link.as_bytes())));
}

pub fn contains(link: &str) -> bool {
    OFFERED.with_borrow(|offered| offered.contains(&hash::of_bytes(link.trim().as_bytes())))
}
