mod games;
mod guide;
