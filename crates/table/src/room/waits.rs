//! Nobody waits forever: the host role, lent seats, the turn clock and idle rooms.

use std::time::Duration;

use parlour_games::{BotLevel, Seat};

use super::chair::Chair;
use super::{Room, Step};
use crate::protocol::{ErrorCode, LeftReason, Phase, Refusal, ServerMessage};
use crate::{Moment, limits};

/// Time that passes only while someone is at the table, so a paused game loses none of its waits.
#[derive(Default)]
pub(super) struct RoomClock {
    banked: Moment,
    running_since: Option<Moment>,
}

impl RoomClock {
    pub fn read(&self, now: Moment) -> Moment {
        self.running_since
            .map_or(self.banked, |since| self.banked + (now - since))
    }

    pub fn run_if(&mut self, running: bool, now: Moment) {
        self.banked = self.read(now);
        self.running_since = running.then_some(now);
    }
}

pub(super) fn expiry(last_write: Moment, is_playing: bool) -> Moment {
    match is_playing {
        true => last_write + limits::IDLE_GAME,
        false => last_write + limits::IDLE_LOBBY,
    }
}

impl Room {
    /// When the room next has something to do unasked.
    pub fn next_wake(&self, now: Moment) -> Moment {
        let room_time = self.clock.read(now);
        let of_chair = |chair| {
            [
                self.lendable_at(chair),
                self.times_out_at(chair),
                self.loses_seat_at(chair),
            ]
        };
        let deadlines = self
            .saved
            .chairs
            .iter()
            .flat_map(of_chair)
            .chain([self.host_passes_at()]);
        let next = deadlines
            .flatten()
            .filter(|&at| at > room_time && self.anyone_present())
            .min();
        [next.map(|at| now + (at - room_time)), self.ranking_ends()]
            .into_iter()
            .flatten()
            .fold(self.expires(), Moment::min)
    }

    pub fn expires(&self) -> Moment {
        expiry(self.last_write, self.phase() == Phase::Playing)
    }

    pub(super) fn serve_waits(&mut self, step: &mut Step<'_>) {
        if !self.anyone_present() {
            return;
        }
        let room_time = self.clock.read(step.now);
        let due = |deadline: Option<Moment>| deadline.is_some_and(|at| at <= room_time);

        self.note_who_holds_up(room_time);
        while let Some((gone, is_present)) = self
            .saved
            .chairs
            .iter()
            .find(|chair| due(self.loses_seat_at(chair)))
            .and_then(|chair| Some((chair.person()?.clone(), chair.is_present())))
        {
            self.leave(&gone, step);
            if is_present {
                let reason = LeftReason::Closed;
                step.send(&gone, ServerMessage::Left { reason });
            }
        }
        if due(self.host_passes_at()) {
            self.pass_host();
            step.room_changed();
        }
        for index in 0..self.saved.chairs.len() {
            let lendable = due(self.lendable_at(&self.saved.chairs[index]));
            step.must_show |=
                std::mem::replace(&mut self.saved.chairs[index].live.lendable, lendable)
                    != lendable;
        }
    }

    /// The bot that should move for this seat now, if any.
    pub(super) fn stand_in(&self, seat: Seat, now: Moment) -> Option<BotLevel> {
        let chair = &self.saved.chairs[seat.index()];
        if chair.live.awaited_since.is_none() || !self.anyone_present() {
            return None;
        }
        let timed_out = self.time_left(seat, now).is_some_and(|left| left.is_zero());
        chair
            .level()
            .or((chair.lent || timed_out).then_some(BotLevel::Normal))
    }

    /// What is left on the turn clock for this seat's move.
    pub(super) fn time_left(&self, seat: Seat, now: Moment) -> Option<Duration> {
        Some(self.times_out_at(&self.saved.chairs[seat.index()])? - self.clock.read(now))
    }

    pub(super) fn lend(
        &mut self,
        asker: Seat,
        seat: Seat,
        step: &mut Step<'_>,
    ) -> Result<(), Refusal> {
        let chair = self
            .saved
            .chairs
            .get(seat.index())
            .filter(|chair| chair.person().is_some() && seat != asker);
        let chair = chair.ok_or_else(|| {
            Refusal::new(
                ErrorCode::BadMessage,
                format!("Seat {} is not another person's.", seat.0),
            )
        })?;
        if !chair.lent
            && self
                .lendable_at(chair)
                .is_none_or(|at| at > self.clock.read(step.now))
        {
            let message = format!("The game has not waited long enough for {}.", chair.name);
            return Err(Refusal::new(ErrorCode::TooSoon, message));
        }
        self.saved.chairs[seat.index()].lent = true;
        step.room_changed();
        Ok(())
    }

    pub(super) fn reclaim(&mut self, seat: Seat, step: &mut Step<'_>) {
        let chair = &mut self.saved.chairs[seat.index()];
        if std::mem::take(&mut chair.lent) {
            chair.live.awaited_since = chair
                .live
                .awaited_since
                .and(Some(self.clock.read(step.now)));
            step.room_changed();
            // The turn clock has started again, and only an update carries it.
            if self.time_left(seat, step.now).is_some()
                && let Some(player) = self.saved.chairs[seat.index()].person().cloned()
            {
                self.resend_update(&player, step);
            }
        }
    }

    /// Since when the game has waited for a person who plays their own seat.
    fn waited_since(&self, chair: &Chair) -> Option<Moment> {
        chair
            .live
            .awaited_since
            .filter(|_| chair.person().is_some() && !chair.lent)
    }

    fn lendable_at(&self, chair: &Chair) -> Option<Moment> {
        let since = self.waited_since(chair)?;
        let if_present = since + limits::LEND_WHEN_PRESENT;
        let if_away = since.max(chair.live.away_since) + limits::LEND_WHEN_AWAY;
        Some(if chair.is_away() {
            if_away.min(if_present)
        } else {
            if_present
        })
    }

    fn times_out_at(&self, chair: &Chair) -> Option<Moment> {
        let allowed = match self.saved.quick {
            Some(_) => limits::QUICK_MATCH_CLOCK,
            None => Duration::from_secs(self.saved.clock?.into()),
        };
        Some(self.waited_since(chair)? + allowed)
    }

    fn loses_seat_at(&self, chair: &Chair) -> Option<Moment> {
        if !self.is_gathering() {
            None
        } else if chair.is_away() {
            Some(chair.live.away_since + limits::QUICK_MATCH_GRACE)
        } else {
            Some(chair.live.holding_up_since? + limits::QUICK_MATCH_READY)
        }
    }

    fn note_who_holds_up(&mut self, room_time: Moment) {
        let is_eager = |chair: &Chair| chair.is_present() && chair.ready;
        let is_held_up =
            self.is_gathering() && self.is_full() && self.saved.chairs.iter().any(is_eager);
        for chair in &mut self.saved.chairs {
            let since = chair.live.holding_up_since.unwrap_or(room_time);
            chair.live.holding_up_since = (is_held_up && !chair.ready).then_some(since);
        }
    }

    fn is_gathering(&self) -> bool {
        self.saved.quick.is_some() && self.phase() == Phase::Lobby
    }

    fn host_passes_at(&self) -> Option<Moment> {
        let host = self.chair_of(&self.saved.host)?;
        host.is_away()
            .then(|| host.live.away_since + limits::HOST_AWAY)
    }
}
