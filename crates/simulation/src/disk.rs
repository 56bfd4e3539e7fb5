//! A store whose commits take time, fail for spells, and can be cut short on either side of the
//! moment at which they become durable.

use std::sync::{Mutex, MutexGuard};

use parlour_table::{
    Change, Day, MatchId, Moment, RoomCode, ShelvedRoom, StoredDaily, StoredRoom, Write,
};

use crate::store::{Answer, Store, StoreError};
use crate::{Planted, dice, records, time};

pub struct Disk {
    /// In milliseconds, for each half of a commit.
    slowest: usize,
    planted: Option<Planted>,
    platter: Mutex<Platter>,
}

#[derive(Default)]
pub struct Platter {
    pub durable: records::Store,
    /// What has become durable since the audit last looked.
    pub journal: Vec<Change>,
    /// Handed over, and not yet durable.
    pub unsynced: Vec<Write>,
    /// A commit is durable, and the hall has yet to hear so.
    pub is_unanswered: bool,
    pub writes_fail_until: Moment,
    pub reads_fail_until: Moment,
    pub failed_commits: u64,
}

impl Disk {
    pub fn new(planted: Option<Planted>) -> Self {
        Self {
            slowest: dice::one_of([2, 20, 200]),
            planted,
            platter: Mutex::default(),
        }
    }

    pub fn platter(&self) -> MutexGuard<'_, Platter> {
        self.platter.lock().expect("a run ends at its first panic")
    }

    async fn seek(&self) {
        time::sleep(dice::millis(1..self.slowest)).await;
    }
}

impl Platter {
    /// Returns whether a commit was under way.
    pub fn lose_power(&mut self) -> bool {
        let was_writing = !std::mem::take(&mut self.unsynced).is_empty();
        std::mem::take(&mut self.is_unanswered) || was_writing
    }

    pub fn is_busy(&self) -> bool {
        self.is_unanswered || !self.unsynced.is_empty()
    }

    pub fn has_unsynced_move(&self, of_match: &MatchId) -> bool {
        let mut changes = self.unsynced.iter().flat_map(|write| &write.changes);
        changes.any(|change| matches!(change, Change::Input { id, .. } if id == of_match))
    }

    fn sync(&mut self) {
        for write in self.unsynced.drain(..) {
            self.journal.extend(write.changes.iter().cloned());
            self.durable.commit(write);
        }
    }
}

impl Store for Disk {
    fn commit(&self, writes: Vec<Write>) -> Answer<'_, ()> {
        Box::pin(async move {
            let is_move = |change: &Change| matches!(change, Change::Input { .. });
            let has_move = writes.iter().flat_map(|write| &write.changes).any(is_move);
            self.platter().unsynced.extend(writes);
            if has_move && self.planted == Some(Planted::TellBeforeStoring) {
                return Ok(());
            }
            self.seek().await;
            {
                let mut platter = self.platter();
                if time::now() < platter.writes_fail_until {
                    platter.unsynced.clear();
                    platter.failed_commits += 1;
                    return Err(StoreError);
                }
                platter.sync();
                platter.is_unanswered = true;
            }
            self.seek().await;
            self.platter().is_unanswered = false;
            Ok(())
        })
    }

    fn open_rooms(&self) -> Answer<'_, Vec<RoomCode>> {
        Box::pin(async {
            let rooms = self.platter().durable.rooms();
            Ok(rooms.iter().map(|room| room.code).collect())
        })
    }

    fn shelved_rooms(&self) -> Answer<'_, Vec<ShelvedRoom>> {
        Box::pin(async {
            let durable = &self.platter().durable;
            let mut rooms = durable.rooms();
            rooms.sort_by_key(|room| room.last_write);
            let shelved = rooms.into_iter().map(|room| {
                let is_playing = (room.current_match)
                    .is_some_and(|stored| !durable.endings.contains_key(&stored.id));
                ShelvedRoom::read(room.code, &room.state, room.last_write, is_playing)
                    .expect("a stored room can be read")
            });
            Ok(shelved.collect())
        })
    }

    fn room(&self, code: RoomCode) -> Answer<'_, Option<StoredRoom>> {
        Box::pin(async move {
            self.seek().await;
            let platter = self.platter();
            if time::now() < platter.reads_fail_until {
                return Err(StoreError);
            }
            let mut rooms = platter.durable.rooms().into_iter();
            Ok(rooms.find(|room| room.code == code))
        })
    }

    fn dailies_from(&self, first: Day) -> Answer<'_, Vec<StoredDaily>> {
        Box::pin(async move {
            let mut dailies = self.platter().durable.dailies.clone();
            dailies.retain(|daily| daily.day >= first);
            Ok(dailies)
        })
    }
}
