//! What the hall has done, counted once a batch. It can be read even while the hall is stuck.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use parlour_table::{Change, Moment, Write};

use super::Hall;
use crate::store::StoreError;

/// The counts start at 0 with the server.
#[derive(Clone, Copy, Debug, Default)]
pub struct Vitals {
    pub players_online: usize,
    pub rooms_open: usize,
    pub rooms_in_memory: usize,
    pub rooms_set_aside: u64,
    /// Stored, with bots' moves and resignations.
    pub moves: u64,
    pub matches_started: u64,
    pub matches_ended: u64,
    /// How many commits fell under each of [`Self::COMMIT_SECONDS`] and no earlier one.
    pub commits: [u64; Self::COMMIT_SECONDS.len()],
    pub time_in_commits: Duration,
    pub failed_commits: u64,
    /// When the latest commit failed, if it did.
    pub failed_at: Option<Moment>,
}

impl Vitals {
    pub const COMMIT_SECONDS: [f64; 9] = [
        0.001,
        0.0025,
        0.005,
        0.01,
        0.025,
        0.1,
        0.5,
        2.5,
        f64::INFINITY,
    ];
}

#[derive(Clone, Default)]
pub struct Pulse(Arc<Mutex<Vitals>>);

impl Pulse {
    pub fn read(&self) -> Vitals {
        *self.lock()
    }

    fn lock(&self) -> MutexGuard<'_, Vitals> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Hall {
    pub fn report_to(&mut self, pulse: Pulse) {
        self.pulse = pulse;
        self.take_pulse();
    }

    pub(super) fn take_pulse(&self) {
        let mut vitals = self.pulse.lock();
        vitals.players_online = self.lines.count();
        vitals.rooms_in_memory = self.table.open_rooms();
        vitals.rooms_open = vitals.rooms_in_memory + self.shelf.count();
        vitals.rooms_set_aside += self.effects.set_aside.len() as u64;
    }

    pub(super) async fn commit(&mut self, writes: Vec<Write>) -> Result<(), StoreError> {
        let (mut moves, mut started, mut ended) = (0, 0, 0);
        for change in writes.iter().flat_map(|write| &write.changes) {
            match change {
                Change::Input { .. } => moves += 1,
                Change::MatchStarted { .. } => started += 1,
                Change::MatchEnded { .. } => ended += 1,
                _ => {}
            }
        }
        let begun = Instant::now();
        let committed = self.store.commit(writes).await;
        let taken = begun.elapsed();

        let mut vitals = self.pulse.lock();
        let bucket = Vitals::COMMIT_SECONDS.partition_point(|&most| most < taken.as_secs_f64());
        vitals.commits[bucket] += 1;
        vitals.time_in_commits += taken;
        vitals.failed_at = committed.is_err().then(|| self.clock.now());
        if committed.is_ok() {
            vitals.moves += moves;
            vitals.matches_started += started;
            vitals.matches_ended += ended;
        } else {
            vitals.failed_commits += 1;
        }
        committed
    }
}
