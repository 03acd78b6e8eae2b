mod games;
mod guide;
mod whole_board;
