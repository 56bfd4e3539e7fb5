//! What is remembered of a room that is out of memory.

use super::Room;
use super::chair::Chair;
use super::saved::Saved;
use super::waits::expiry;
use crate::{Moment, RestoreError, RoomCode, ShelvedRoom};

impl ShelvedRoom {
    /// From the fields of a [`StoredRoom`](crate::StoredRoom), without its match.
    pub fn read(
        code: RoomCode,
        state: &str,
        last_write: Moment,
        is_playing: bool,
    ) -> Result<Self, RestoreError> {
        let Saved { chairs, bench, .. } = Saved::read(state)?;
        let members = chairs.iter().chain(&bench).filter_map(Chair::person);
        Ok(Self {
            code,
            members: members.cloned().collect(),
            expires: expiry(last_write, is_playing),
        })
    }
}

impl Room {
    pub fn is_unchanged_since(&self, then: Moment) -> bool {
        self.last_write <= then
    }

    pub fn as_shelved(&self) -> ShelvedRoom {
        ShelvedRoom {
            code: self.code,
            members: self.people().cloned().collect(),
            expires: self.expires(),
        }
    }
}
