mod compare;
mod copies;
mod edits;
mod players;
mod properties;
