//! The same sheet, imported again after it has changed.
