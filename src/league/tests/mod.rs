mod boards;
mod corrections;
mod edits;
mod game_kinds;
mod players;
mod properties;
mod rules_changes;
mod warnings;
