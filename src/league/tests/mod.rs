mod compare;
mod competition;
mod copies;
mod edits;
mod players;
mod properties;
