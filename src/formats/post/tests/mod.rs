mod fitting;
mod history;
mod markup;
mod standings;
