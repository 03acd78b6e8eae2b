mod fitting;
mod history;
mod markup;
mod season;
mod standings;
