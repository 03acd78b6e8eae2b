mod markup;
mod standings;
