//! Lets long work report its progress and pause, so that the page can redraw.

use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

pub type Pause = Pin<Box<dyn Future<Output = ()>>>;

/// A callback that takes the fraction done, from 0 to 1. The work goes on when the future that it returns is ready.
pub type OnProgress<'a> = &'a dyn Fn(f64) -> Pause;

/// Runs such work to the end synchronously, with no pauses.
pub fn at_once<T>(work: impl AsyncFnOnce(OnProgress) -> T) -> T {
    let no_pause = |_| -> Pause { Box::pin(async {}) };
    let mut work = pin!(work(&no_pause));
    loop {
        if let Poll::Ready(done) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return done;
        }
    }
}
