//! Memos of values that are too large to compare.

use std::sync::Arc;

use leptos::prelude::*;

/// A memo that compares by pointer: its readers rerun only when `make` returns a different `Arc`.
pub fn same_arc_memo<T: Send + Sync + 'static>(make: impl Fn() -> Arc<T> + Send + Sync + 'static) -> Memo<Arc<T>> {
    Memo::new_with_compare(move |_| make(), |old, new| old.map(Arc::as_ptr) != new.map(Arc::as_ptr))
}

/// A memo that never compares its values: its readers rerun every time that `make` does.
pub fn arc_memo<T: Send + Sync + 'static>(make: impl Fn() -> T + Send + Sync + 'static) -> Memo<Arc<T>> {
    same_arc_memo(move || Arc::new(make()))
}
