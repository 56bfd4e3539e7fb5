//! Blocking threads. A job runs at once, and its answer is held back for a drawn time.

use std::convert::Infallible;

use parlour_table::Moment;

use super::time;
use crate::dice;

pub struct JoinSet<T>(Vec<(Moment, T)>);

impl<T> JoinSet<T> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// The hall compares this with the machine's cores, and a run must not depend on those.
    pub fn len(&self) -> usize {
        0
    }

    pub fn spawn_blocking(&mut self, job: impl FnOnce() -> T) {
        let slowest = if dice::chance(5) { 3_000 } else { 100 };
        let due = time::now() + dice::millis(1..slowest);
        let place = self.0.partition_point(|&(other, _)| other <= due);
        self.0.insert(place, (due, job()));
    }

    pub async fn join_next(&mut self) -> Option<Result<T, Infallible>> {
        time::until(self.0.first()?.0).await;
        self.try_join_next()
    }

    pub fn try_join_next(&mut self) -> Option<Result<T, Infallible>> {
        (self.0.first()?.0 <= time::now()).then(|| Ok(self.0.remove(0).1))
    }
}
