//! The made-up files in `tests/inputs/more-shapes`, whose columns have to be told apart by evidence.
