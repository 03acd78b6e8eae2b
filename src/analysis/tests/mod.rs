mod competition;
mod forecasts;
mod needs;
mod seasons;
