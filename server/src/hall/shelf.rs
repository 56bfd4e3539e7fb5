//! The open rooms that are only in the store, and what brings each back.

use std::collections::{BTreeSet, HashMap};

use parlour_table::protocol::ClientMessage;
use parlour_table::{Moment, PlayerId, RoomCode, ShelvedRoom};

use super::{Command, Errand, Hall};
use crate::limits;
use crate::store::StoreError;

#[derive(Default)]
pub struct Shelf {
    rooms: HashMap<RoomCode, ShelvedRoom>,
    places: HashMap<PlayerId, RoomCode>,
    expiries: BTreeSet<(Moment, RoomCode)>,
    last_filled: Moment,
}

impl Shelf {
    pub fn count(&self) -> usize {
        self.rooms.len()
    }

    pub fn next_expiry(&self) -> Option<Moment> {
        self.expiries.first().map(|&(at, _)| at)
    }

    fn put(&mut self, room: ShelvedRoom) {
        let members = room.members.iter();
        self.places
            .extend(members.map(|member| (member.clone(), room.code)));
        self.expiries.insert((room.expires, room.code));
        self.rooms.insert(room.code, room);
    }

    /// Returns whether it was here.
    fn take(&mut self, code: RoomCode) -> bool {
        let Some(room) = self.rooms.remove(&code) else {
            return false;
        };
        for member in &room.members {
            self.places.remove(member);
        }
        self.expiries.remove(&(room.expires, code))
    }
}

impl Hall {
    /// At start-up, only a room that something is wrong with is loaded.
    pub(super) async fn shelve_stored(&mut self) -> Result<(), StoreError> {
        let mut to_load: BTreeSet<RoomCode> = self.store.open_rooms().await?.into_iter().collect();
        let rooms = self.store.shelved_rooms().await?;
        // Someone whose room was set aside may have gone on to another. The later is theirs.
        let mut seats: HashMap<PlayerId, usize> = HashMap::new();
        for member in rooms.iter().flat_map(|room| &room.members) {
            *seats.entry(member.clone()).or_default() += 1;
        }
        for room in rooms {
            to_load.remove(&room.code);
            if room.members.iter().any(|member| seats[member] > 1) {
                self.reload(room.code).await;
            } else {
                self.table.reserve(room.code);
                self.shelf.put(room);
            }
        }
        for code in to_load {
            self.reload(code).await;
        }
        Ok(())
    }

    /// For rooms that another node of the cluster has left to this one.
    pub(super) fn shelve_adopted(&mut self, rooms: Vec<ShelvedRoom>) {
        for room in rooms {
            if self.is_news(room.code) {
                self.table.reserve(room.code);
                self.shelf.put(room);
            }
        }
    }

    /// A room that closed in this batch has freed its code, but is still in the store.
    fn is_news(&self, code: RoomCode) -> bool {
        let writes = &self.effects.writes;
        !self.table.has_reserved(code) && writes.iter().all(|write| write.room != code)
    }

    /// Call it only when every write is stored.
    pub(super) fn shelve_idle(&mut self) {
        let (now, last) = (self.clock.now(), self.shelf.last_filled);
        if (last..last + limits::PRUNE_EVERY).contains(&now) {
            return;
        }
        self.shelf.last_filled = now;
        for room in self
            .table
            .shelve_idle(limits::before(now, limits::IDLE_IN_MEMORY))
        {
            self.shelf.put(room);
        }
    }

    /// Brings back the rooms that the command may touch.
    pub(super) async fn unshelve_for(&mut self, command: &Command) {
        let code = match command {
            Command::Connect(arrival) => self.shelf.places.get(&arrival.person.id).copied(),
            Command::Restyled(person) => self.shelf.places.get(&person.id).copied(),
            Command::CheckCode(_, code, _) => Some(*code),
            Command::Message(
                _,
                ClientMessage::Join { code, .. } | ClientMessage::Watch { code, .. },
            ) => code.parse().ok(),
            Command::Deleting(_, mentions, _) => {
                for &code in mentions {
                    self.unshelve(code).await;
                }
                None
            }
            Command::Errand(Errand::Load(code)) if self.is_news(*code) => {
                return self.reload(*code).await;
            }
            Command::Errand(Errand::Load(code)) => Some(*code),
            _ => None,
        };
        if let Some(code) = code {
            self.unshelve(code).await;
        }
    }

    /// A few at a time, so that a backlog does not hold up play.
    pub(super) async fn close_expired(&mut self) {
        for _ in 0..limits::EXPIRIES_IN_BATCH {
            match self.shelf.expiries.first() {
                Some(&(at, code)) if at <= self.clock.now() => self.unshelve(code).await,
                _ => break,
            }
        }
    }

    async fn unshelve(&mut self, code: RoomCode) {
        if self.shelf.take(code) {
            self.reload(code).await;
        }
    }
}
