//! Counts the open connections, in all and from each address.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use parlour_table::protocol::{ErrorCode, Refusal};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::throttle::Source;

type Counts = Mutex<HashMap<Source, usize>>;

pub struct Connections {
    most: usize,
    free: Arc<Semaphore>,
    most_a_source: usize,
    by_source: Arc<Counts>,
}

/// One connection's place, until it is dropped.
pub struct Ticket {
    _place: OwnedSemaphorePermit,
    /// `None` for a proxy, whose connections are other people's.
    pub share: Option<Share>,
}

/// One of an address's connections, until it is dropped.
pub struct Share(Source, Arc<Counts>);

impl Connections {
    pub fn new(most: usize, most_a_source: Option<usize>) -> Self {
        let most = most.min(Semaphore::MAX_PERMITS);
        Self {
            most,
            free: Arc::new(Semaphore::new(most)),
            most_a_source: most_a_source.unwrap_or(usize::MAX),
            by_source: Arc::default(),
        }
    }

    pub fn open(&self) -> usize {
        self.most - self.free.available_permits()
    }

    pub fn admit(&self, source: Option<Source>) -> Result<Ticket, Refusal> {
        let share = source.map(|source| self.share(source)).transpose()?;
        let _place = Arc::clone(&self.free).try_acquire_owned().map_err(|_| {
            let message =
                "The server has all the connections that it can take. Try again in a minute.";
            Refusal::new(ErrorCode::RateLimited, message)
        })?;
        Ok(Ticket { _place, share })
    }

    pub fn share(&self, source: Source) -> Result<Share, Refusal> {
        let mut counts = lock(&self.by_source);
        if counts.get(&source).copied().unwrap_or(0) >= self.most_a_source {
            let message = "Too many connections from your network. Try again in a minute.";
            return Err(Refusal::new(ErrorCode::RateLimited, message));
        }
        *counts.entry(source).or_default() += 1;
        Ok(Share(source, Arc::clone(&self.by_source)))
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        let mut counts = lock(&self.1);
        match counts.get_mut(&self.0) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(counts.remove(&self.0)),
        }
    }
}

fn lock(counts: &Counts) -> MutexGuard<'_, HashMap<Source, usize>> {
    counts.lock().unwrap_or_else(PoisonError::into_inner)
}
