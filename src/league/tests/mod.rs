mod compare;
mod edits;
mod properties;
