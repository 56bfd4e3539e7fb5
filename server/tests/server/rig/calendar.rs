use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use parlour_games::love_letter::LoveLetter;
use parlour_games::{Rules, RulesOf};
use parlour_server::Clock;
use parlour_table::{Day, Moment};
use tempfile::TempDir;

use super::Host;
use crate::climb::Climb;

static GAMES: &[&dyn Rules] = &[&RulesOf::<LoveLetter>::NEW, &RulesOf::<Climb>::NEW];

/// A clock that stands still until a test moves it.
pub struct Calendar(Arc<AtomicU64>);

impl Calendar {
    /// 08:00 UTC on 2027-01-15.
    pub fn new() -> Self {
        Self(Arc::new(AtomicU64::new(1_800_000_000_000)))
    }

    /// Moves to the first moment of the next day.
    pub fn turn_page(&self) {
        let today = Day::of(Moment(self.0.load(Ordering::SeqCst)));
        self.0.store(today.end().0, Ordering::SeqCst);
    }

    pub fn advance(&self, by: Duration) {
        self.0.fetch_add(by.as_millis() as u64, Ordering::SeqCst);
    }

    /// A server on this clock, which also has the game for one.
    pub async fn host(&self, data: TempDir) -> Host {
        let time = Arc::clone(&self.0);
        Host::launch(data, |config| {
            config.clock = Clock::new(move || Moment(time.load(Ordering::SeqCst)));
            config.waits.expiry = Duration::from_millis(50);
            (config.games, config.rates) = (GAMES, None);
        })
        .await
    }
}
