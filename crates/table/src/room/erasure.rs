//! Taking every trace of a deleted player out of a room.

use super::{Room, Step};
use crate::PlayerId;
use crate::protocol::{LeftReason, ServerMessage};

impl Room {
    pub fn mentions(&self, player: &PlayerId) -> bool {
        let (door, them) = (&self.saved.door, Some(player));
        self.people().any(|other| other == player)
            || self.all_chairs().any(|chair| chair.player() == them)
            || self.knocks.iter().any(|knock| knock.id == *player)
            || self
                .saved
                .tally
                .iter()
                .any(|line| line.player.as_ref() == them)
            || door.lock.iter().flatten().any(|other| other == player)
            || door.bans.iter().any(|ban| ban.player == *player)
            || self.has_spoken(player)
    }

    pub fn erase(&mut self, player: &PlayerId, step: &mut Step<'_>) {
        if self.people().any(|other| other == player) {
            self.leave(player, step);
            let reason = LeftReason::Asked;
            step.send(player, ServerMessage::Left { reason });
        } else {
            step.is_aside = true;
        }
        let chairs = self.saved.chairs.iter_mut();
        for chair in chairs.filter(|chair| chair.player() == Some(player)) {
            chair.erase();
        }
        self.knocks.retain(|knock| knock.id != *player);
        let door = &mut self.saved.door;
        door.bans.retain(|ban| ban.player != *player);
        door.stop_admitting(player);
        self.forget_chat_of(player);
        self.strike_from_tally(player);
        step.room_changed();
    }
}
