mod backgammon;
mod room;
