mod damage;
mod real_links;
mod round_trip;
