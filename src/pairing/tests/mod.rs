mod evenings;
mod search;

pub(super) use search::every_pairing;
