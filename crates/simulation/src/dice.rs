//! The run's one source of chance. It is the thread's, so that the stand-ins can reach it.

use std::cell::RefCell;
use std::ops::Range;
use std::time::Duration;

use parlour_games::{Random, Seed};

thread_local! {
    static DICE: RefCell<Random> = RefCell::new(Random::new(Seed::from_number(0), 0));
}

pub fn load(seed: u64) {
    DICE.set(Random::new(Seed::from_number(seed), 0));
}

pub fn below(bound: usize) -> usize {
    DICE.with_borrow_mut(|dice| dice.below(bound))
}

pub fn chance(percent: usize) -> bool {
    below(100) < percent
}

pub fn millis(range: Range<usize>) -> Duration {
    Duration::from_millis((range.start + below(range.len())) as u64)
}

pub fn pick<T>(items: &[T]) -> Option<&T> {
    DICE.with_borrow_mut(|dice| dice.pick(items))
}

pub fn one_of<T: Copy, const N: usize>(items: [T; N]) -> T {
    items[below(N)]
}
