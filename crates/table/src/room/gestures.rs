//! Nudges and reactions. They are relayed, never stored, and touch no wait.

use std::collections::HashMap;
use std::time::Duration;

use super::chair::Chair;
use super::{Room, Step};
use crate::protocol::{ErrorCode, Phase, Reacted, Reaction, Refusal, ServerMessage};
use crate::{Moment, Person, PlayerId, limits};

#[derive(Default)]
pub(super) struct Gestures {
    nudges_sent: Allowances,
    nudges_heard: Allowances,
    reactions: Allowances,
}

/// When each person's allowance will be whole again. The table has no clock for a library's limiter.
#[derive(Default)]
struct Allowances(HashMap<PlayerId, Moment>);

impl Allowances {
    fn spend(&mut self, player: &PlayerId, every: Duration, at_once: u32, now: Moment) -> bool {
        self.0.retain(|_, whole_at| *whole_at > now);
        let whole_at = self.0.entry(player.clone()).or_insert(now);
        let is_allowed = (*whole_at + every) - now <= every * at_once;
        if is_allowed {
            *whole_at = *whole_at + every;
        }
        is_allowed
    }
}

impl Room {
    /// The sender is told nothing of who got it: whose move is due can be a secret.
    pub(super) fn nudge(&mut self, sender: &Person, step: &mut Step<'_>) -> Result<(), Refusal> {
        self.require_member(&sender.id)?;
        let (every, now) = (limits::NUDGE_EVERY, step.now);
        if !self.gestures.nudges_sent.spend(&sender.id, every, 1, now) {
            let message = "You have only just nudged. Give them a moment.";
            return Err(Refusal::new(ErrorCode::RateLimited, message).because("just-nudged"));
        }
        let due = self.all_chairs().filter(|chair| self.waits_for(chair));
        let due: Vec<PlayerId> = due.filter_map(Chair::person).cloned().collect();
        for slow in due.iter().filter(|&slow| *slow != sender.id) {
            if self.gestures.nudges_heard.spend(slow, every, 1, now) {
                let (player, name) = (sender.id.clone(), sender.name.clone());
                step.send(slow, ServerMessage::Nudged { player, name });
            }
        }
        Ok(())
    }

    pub(super) fn react(
        &mut self,
        sender: &Person,
        reaction: Reaction,
        step: &mut Step<'_>,
    ) -> Result<(), Refusal> {
        let (every, at_once) = (limits::REACTION_EVERY, limits::REACTIONS_AT_ONCE);
        let allowances = &mut self.gestures.reactions;
        if !allowances.spend(&sender.id, every, at_once, step.now) {
            let message = "That is too many reactions. Wait a moment.";
            return Err(Refusal::new(ErrorCode::RateLimited, message));
        }
        let reacted = Reacted {
            player: sender.id.clone(),
            name: sender.name.clone(),
            reaction,
        };
        for (player, _) in self.listeners() {
            step.send(player, ServerMessage::Reacted(reacted.clone()));
        }
        Ok(())
    }

    fn waits_for(&self, chair: &Chair) -> bool {
        let Some(player) = chair.person().filter(|_| chair.is_present()) else {
            return false;
        };
        let starts = self.saved.quick.is_none() && self.saved.host == *player;
        match self.phase() {
            Phase::Lobby if starts => self.unready_guests().next().is_none(),
            Phase::Lobby => !chair.ready && self.seat_of(player).is_some(),
            Phase::Playing => chair.live.awaited_since.is_some() && !chair.lent,
            Phase::Finished => false,
        }
    }
}
