//! What a table must be told when other tables share its store, each with rooms of its own.

use super::Table;
use crate::{Effects, Moment, PlayerId, RoomCode, StoredDaily};

impl Table {
    /// Whether the code is that of a room here, in play or not.
    pub fn has_reserved(&self, code: RoomCode) -> bool {
        self.rooms.is_reserved(code)
    }

    /// Gives the next new room a code that no other table has.
    pub fn suggest_code(&mut self, code: RoomCode) {
        self.rooms.next_code = Some(code);
    }

    /// Takes on a day's seed, and those who have begun that day's match at other tables.
    pub fn learn_daily(&mut self, stored: StoredDaily) {
        if let Some(dailies) = &mut self.dailies {
            dailies.learn(stored);
        }
    }

    /// Of the rooms that have the player as a member, makes this the one that they return to.
    pub fn place(&mut self, player: &PlayerId, code: RoomCode) {
        if (self.rooms.get(code)).is_some_and(|room| room.has_member(player)) {
            self.places.insert(player.clone(), code);
        }
    }

    /// Takes the player out of a room, as entering another does. In mid-game this resigns.
    pub fn withdraw(
        &mut self,
        now: Moment,
        player: &PlayerId,
        code: RoomCode,
        effects: &mut Effects,
    ) {
        let room = self.rooms.get(code);
        if room.is_some_and(|room| room.people().any(|other| other == player)) {
            self.in_room(code, now, effects, |room, step| room.leave(player, step));
        }
    }
}
