//! Memos of values that are too large to compare.

use std::sync::Arc;

use leptos::prelude::*;

/// Whatever reads it runs again when it gives another `Arc`.
pub fn same_arc_memo<T: Send + Sync + 'static>(make: impl Fn() -> Arc<T> + Send + Sync + 'static) -> Memo<Arc<T>> {
    Memo::new_with_compare(move |_| make(), |old, new| old.map(Arc::as_ptr) != new.map(Arc::as_ptr))
}

/// Whatever reads it runs again each time that it is made.
pub fn arc_memo<T: Send + Sync + 'static>(make: impl Fn() -> T + Send + Sync + 'static) -> Memo<Arc<T>> {
    same_arc_memo(move || Arc::new(make()))
}
