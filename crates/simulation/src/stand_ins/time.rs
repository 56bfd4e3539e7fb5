//! The simulated clock, and the timers of whatever is polled under it.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use parlour_table::Moment;

/// A task that sets this many timers without once waiting would hold a core for ever.
const SPINNING: u32 = 10_000;

thread_local! {
    static NOW: Cell<Moment> = const { Cell::new(Moment(0)) };
    static ALARM: Cell<Option<Moment>> = const { Cell::new(None) };
    static TIMERS: Cell<u32> = const { Cell::new(0) };
}

pub fn now() -> Moment {
    NOW.get()
}

pub fn set(now: Moment) {
    NOW.set(now);
}

pub fn sleep(wait: Duration) -> impl Future<Output = ()> {
    TIMERS.set(TIMERS.get() + 1);
    assert!(TIMERS.get() < SPINNING, "the hall spins");
    until(now() + wait)
}

pub fn until(due: Moment) -> impl Future<Output = ()> {
    poll_fn(move |_| {
        if now() >= due {
            return Poll::Ready(());
        }
        ALARM.set(Some(ALARM.get().map_or(due, |other| other.min(due))));
        Poll::Pending
    })
}

/// Runs a task until it waits, and returns when its next timer is due. Nothing wakes it: poll it
/// then, and after sending it anything.
pub fn poll(task: Pin<&mut dyn Future<Output = ()>>) -> Option<Moment> {
    TIMERS.set(0);
    let progress = task.poll(&mut Context::from_waker(Waker::noop()));
    assert!(progress.is_pending(), "the hall stopped by itself");
    ALARM.take()
}
