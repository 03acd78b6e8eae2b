//! `collect` for short lists.

pub trait Listed: Iterator + Sized {
    /// Each use of `collect` compiles its own sizing and copying, which is several times the download of this loop.
    fn listed(self) -> Vec<Self::Item> {
        let mut list = Vec::new();
        for item in self {
            list.push(item);
        }
        list
    }
}

impl<T: Iterator> Listed for T {}
