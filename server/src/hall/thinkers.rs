use std::collections::VecDeque;
use std::num::{NonZeroU32, NonZeroUsize};
use std::thread::available_parallelism;

use parlour_table::{ThinkJob, Thought};
use tokio::task::JoinSet;

/// Experts think less once this many wait for each thread, so that the queue takes no longer.
const PATIENCE: usize = 4;
/// With an eighth of their budgets, experts still meet their targets of strength.
const MOST_HASTE: usize = 8;

/// Runs bots on blocking threads, leaving a core for people's moves if there is more than one.
pub struct Thinkers {
    most: usize,
    running: JoinSet<Thought>,
    /// The table bounds this: it asks about a seat again only after an answer.
    waiting: VecDeque<ThinkJob>,
}

impl Thinkers {
    pub fn new() -> Self {
        let cores = available_parallelism().map_or(1, NonZeroUsize::get);
        Self {
            most: (cores - 1).max(1),
            running: JoinSet::new(),
            waiting: VecDeque::new(),
        }
    }

    /// Queues these jobs, and starts as many as there are free threads for.
    pub fn take(&mut self, jobs: impl Iterator<Item = ThinkJob>) {
        self.waiting.extend(jobs);
        while self.running.len() < self.most
            && let Some(job) = self.waiting.pop_front()
        {
            let haste = haste(self.waiting.len(), self.most);
            self.running.spawn_blocking(move || job.run_in_haste(haste));
        }
    }

    /// `None` at once if no bot is thinking.
    pub async fn next(&mut self) -> Option<Thought> {
        self.running.join_next().await?.ok()
    }

    pub fn finished(&mut self) -> Option<Thought> {
        self.running.try_join_next()?.ok()
    }
}

/// What to divide a budget by.
fn haste(waiting: usize, threads: usize) -> NonZeroU32 {
    let backlog = (waiting / (PATIENCE * threads)).min(MOST_HASTE - 1);
    NonZeroU32::MIN.saturating_add(backlog as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bots_think_less_as_the_queue_grows_down_to_an_eighth() {
        let with_two_threads = |waiting| haste(waiting, 2).get();
        assert_eq!(
            [0, 7, 8, 16, 56, 10_000].map(with_two_threads),
            [1, 1, 2, 3, 8, 8]
        );
    }
}
