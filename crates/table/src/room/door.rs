//! Who may come in: the room's listing, its lock, and those whom the host has removed.

use parlour_games::Seat;
use serde::{Deserialize, Serialize};

use super::chair::Chair;
use super::{Room, Step};
use crate::protocol::{ErrorCode, LeftReason, Refusal, ServerMessage};
use crate::{Moment, PlayerId, limits};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Door {
    /// While the room is locked: who was watching when it was, and so may return after a break.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lock: Option<Vec<PlayerId>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub bans: Vec<Ban>,
    /// It outlasts `public`, so that going private does not make friends of strangers.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub strangers: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Ban {
    pub player: PlayerId,
    until: Moment,
}

impl Door {
    pub fn bans(&self, player: &PlayerId, now: Moment) -> bool {
        let mut bans = self.bans.iter();
        bans.any(|ban| ban.player == *player && now < ban.until)
    }

    /// Takes back a watcher's way through the lock.
    pub fn stop_admitting(&mut self, player: &PlayerId) {
        if let Some(admitted) = &mut self.lock {
            admitted.retain(|other| other != player);
        }
    }
}

impl Room {
    /// A room that nobody is connected to would be a dead end.
    pub fn is_listed(&self) -> bool {
        let is_open = self.saved.public && self.saved.door.lock.is_none();
        is_open && self.all_chairs().any(Chair::is_present)
    }

    pub fn check_door(&self, player: &PlayerId, now: Moment) -> Result<(), Refusal> {
        let (door, code) = (&self.saved.door, self.code);
        let is_shut_out = |admitted: &Vec<PlayerId>| {
            !admitted.contains(player) && self.people().all(|other| other != player)
        };
        if door.bans(player, now) {
            let message = format!("The host removed you from room {code}.");
            Err(Refusal::new(ErrorCode::Removed, message))
        } else if door.lock.as_ref().is_some_and(is_shut_out) {
            let message = format!("The host has locked room {code}.");
            Err(Refusal::new(ErrorCode::RoomLocked, message))
        } else {
            Ok(())
        }
    }

    pub(super) fn note_stranger(&mut self, player: &PlayerId, step: &mut Step<'_>) {
        if self.saved.public && self.saved.host != *player && !self.saved.door.strangers {
            self.saved.door.strangers = true;
            step.room_changed();
        }
    }

    pub(super) fn is_among_strangers(&self) -> bool {
        self.saved.public || self.saved.quick.is_some() || self.saved.door.strangers
    }

    /// The terms that players sat down to hold for the whole match; only the lock can change then.
    pub(super) fn set_room(
        &mut self,
        public: Option<bool>,
        locked: Option<bool>,
        clock: Option<u16>,
        step: &mut Step<'_>,
    ) -> Result<(), Refusal> {
        if public.is_some() || clock.is_some() {
            self.require_lobby()?;
        }
        if clock.is_some_and(|seconds| seconds != 0 && !limits::TURN_CLOCK.contains(&seconds)) {
            let (least, most) = limits::TURN_CLOCK.into_inner();
            let message = format!("A turn clock is {least} to {most} seconds, or 0 for none.");
            return Err(Refusal::new(ErrorCode::BadOptions, message));
        }
        self.saved.public = public.unwrap_or(self.saved.public);
        if let Some(seconds) = clock {
            self.saved.clock = (seconds != 0).then_some(seconds);
        }
        match locked {
            Some(true) => {
                let watching = || self.watchers.iter().map(|watcher| watcher.id.clone());
                let lock = &mut self.saved.door.lock;
                lock.get_or_insert_with(|| watching().collect());
                // They would be called back to a door that refuses them.
                self.knocks.clear();
            }
            Some(false) => self.saved.door.lock = None,
            None => {}
        }
        step.room_changed();
        Ok(())
    }

    pub(super) fn ban(&mut self, player: &PlayerId, step: &mut Step<'_>) -> Result<(), Refusal> {
        // A client repeats a removal whose answer it missed.
        if self.saved.door.bans(player, step.now) {
            step.must_show = true;
            return Ok(());
        }
        let is_here = self.people().any(|other| other == player);
        // A watcher may slip out between saying something and being removed for it.
        if self.saved.host == *player || !(is_here || self.has_spoken(player)) {
            let message = "Only someone else in this room can be removed.";
            return Err(Refusal::new(ErrorCode::BadMessage, message).because("not-removable"));
        }
        let bans = &mut self.saved.door.bans;
        bans.retain(|ban| ban.player != *player && step.now < ban.until);
        if bans.len() == limits::BANS {
            bans.remove(0);
        }
        bans.push(Ban {
            player: player.clone(),
            until: step.now + limits::BANNED_FOR,
        });
        self.saved.door.stop_admitting(player);
        self.knocks.retain(|knock| knock.id != *player);
        self.forget_chat_of(player);
        if let Some(chair) = self.chair_of_mut(player) {
            chair.removed = true;
        }
        if is_here {
            self.leave(player, step);
            let reason = LeftReason::Removed;
            step.send(player, ServerMessage::Left { reason });
        }
        self.strike_from_tally(player);
        step.room_changed();
        Ok(())
    }

    pub(super) fn removed_seats(&self) -> Vec<Seat> {
        let removed = self.chairs().filter(|(_, chair)| chair.removed);
        removed.map(|(seat, _)| seat).collect()
    }
}
