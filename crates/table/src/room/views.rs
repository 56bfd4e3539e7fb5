//! What each person in a room is shown.

use std::hash::{DefaultHasher, Hash, Hasher};

use parlour_games::{Json, Seat, SeatCount, Told, Viewer};

use super::chair::Chair;
use super::matches::Match;
use super::{Room, Step};
use crate::protocol::{
    HistoryPage, Knock, Phase, PublicRoom, RoomView, SeatView, ServerMessage, Update,
};
use crate::{Day, Moment, Name, PlayerId};

impl Room {
    pub(super) fn view(&self, viewer: &PlayerId, you: Option<Seat>) -> RoomView {
        let asks = self.asks_shown_to(viewer, you);
        RoomView {
            code: self.code,
            game: self.rules.id().to_owned(),
            options: self.saved.options.clone(),
            phase: self.phase(),
            host: self.seat_of(&self.saved.host).unwrap_or(RoomView::NO_SEAT),
            you,
            seats: self.saved.chairs.iter().map(seat_view).collect(),
            capacity: self.capacity,
            public: self.saved.public,
            quick: self.saved.quick.is_some(),
            watchers: self.watchers.len(),
            daily: self.saved.daily,
            knock: self.knock_shown().filter(|_| *viewer == self.saved.host),
            approver: asks.first().and_then(|_| self.approver()),
            asks,
            bench: self.saved.bench.iter().map(seat_view).collect(),
            bench_you: self.bench_place(viewer),
            bench_host: self.bench_place(&self.saved.host),
            tally: self.saved.tally.clone(),
            locked: self.saved.door.lock.is_some(),
            strangers: self.saved.door.strangers,
            clock: self.saved.clock,
            hosted: self.is_hosted(),
            gestures: true,
        }
    }

    pub fn listing(&self) -> PublicRoom {
        PublicRoom {
            code: self.code,
            game: self.rules.id().to_owned(),
            phase: self.phase(),
            host: self.seat_of(&self.saved.host),
            seats: self.saved.chairs.iter().map(seat_view).collect(),
            capacity: self.capacity,
            waiting: self.saved.bench.len(),
            watchers: self.watchers.len(),
            clock: self.saved.clock,
        }
    }

    /// The bench is named only if other options would seat one of them.
    fn knock_shown(&self) -> Option<Knock> {
        if self.phase() != Phase::Lobby || (self.knocks.is_empty() && self.saved.bench.is_empty()) {
            return None;
        }
        let one_more = SeatCount(self.seat_count().0 + 1);
        let options = self.rules.options_for(&self.saved.options, one_more);
        let benched = self.saved.bench.iter();
        let benched = benched.filter(|chair| chair.is_present() && options.is_some());
        let knocking = self.knocks.iter().map(|knock| &knock.name);
        let names: Vec<Name> = benched
            .map(|chair| &chair.name)
            .chain(knocking)
            .cloned()
            .collect();
        (!names.is_empty()).then_some(Knock { names, options })
    }

    /// Sends a newcomer, or someone who is back, what happened without them.
    pub(super) fn catch_up(&mut self, player: &PlayerId, step: &mut Step<'_>) {
        self.resend_update(player, step);
        let lines = self.chat_log(self.seat_of(player));
        if !lines.is_empty() {
            step.send(player, ServerMessage::ChatLog { lines });
        }
    }

    pub(super) fn resend_update(&mut self, player: &PlayerId, step: &mut Step<'_>) {
        let Some(current) = &self.current else { return };
        let seat = self.seat_of(player);
        let mut update = self.update(current, seat, &[], step.now);
        update.seed_hash = Some(current.log.setup.seed.hash());
        update.recent = self.recent(seat);
        self.mark_shown(seat, &update);
        step.send(player, ServerMessage::Update(update));
    }

    /// Sends an update to the mover, and to everyone else for whom something changed. Only
    /// the deal has no mover.
    pub(super) fn report(
        &mut self,
        events: &[Told<Json>],
        mover: Option<Seat>,
        step: &mut Step<'_>,
    ) {
        let present = self
            .chairs()
            .filter(|(_, chair)| chair.is_present())
            .map(|(seat, _)| Some(seat));
        let viewers: Vec<Option<Seat>> = present
            .chain(self.onlookers().next().map(|_| None))
            .collect();
        for seat in viewers {
            let Some(current) = &self.current else { return };
            let update = Update {
                seed_hash: mover.is_none().then(|| current.log.setup.seed.hash()),
                ..self.update(current, seat, events, step.now)
            };
            let changed = self.mark_shown(seat, &update);
            if !changed && update.events.is_empty() && (seat.is_none() || seat != mover) {
                continue;
            }
            match seat.and_then(|seat| self.saved.chairs[seat.index()].person()) {
                Some(player) => step.send(player, ServerMessage::Update(update)),
                None => {
                    for onlooker in self.onlookers() {
                        step.send(onlooker, ServerMessage::Update(update.clone()));
                    }
                }
            }
        }
    }

    pub(super) fn history(
        &self,
        seat: Option<Seat>,
        before: Option<usize>,
        most: usize,
    ) -> Option<HistoryPage> {
        let current = self.current.as_ref()?;
        let mut events = self.rules.history(&current.log, seat.into()).ok()?;
        events.truncate(before.unwrap_or(usize::MAX));
        let first = events.len().saturating_sub(most);
        Some(HistoryPage {
            match_id: current.id.clone(),
            first,
            events: events.split_off(first),
        })
    }

    fn recent(&mut self, seat: Option<Seat>) -> Option<HistoryPage> {
        let (current, viewer) = (self.current.as_mut()?, seat.into());
        let history = || self.rules.history(&current.log, viewer).ok();
        let tail = current.recent.of(viewer, history)?;
        Some(HistoryPage {
            match_id: current.id.clone(),
            first: tail.first,
            events: tail.events.into(),
        })
    }

    pub(super) fn update(
        &self,
        current: &Match,
        seat: Option<Seat>,
        events: &[Told<Json>],
        now: Moment,
    ) -> Update {
        let viewer = Viewer::from(seat);
        let seen = events.iter().filter(|told| told.audience.includes(viewer));
        // Others are still being dealt from a daily seed until its day ends.
        let is_in_use = self
            .saved
            .daily
            .is_some_and(|daily| daily.day >= Day::of(now));
        Update {
            match_id: current.id.clone(),
            turn: seat.map_or(0, |seat| self.turn_of(seat)),
            view: current.referee.view(viewer),
            events: seen.map(|told| told.event.clone()).collect(),
            fleeting: false,
            legal: seat.map_or_else(Vec::new, |seat| current.referee.legal_moves(seat)),
            extra: seat.map_or_else(Vec::new, |seat| current.referee.extra_moves(seat)),
            team: self.team_of(seat).is_some(),
            outcome: current.outcome.clone(),
            clock: seat
                .and_then(|seat| self.time_left(seat, now))
                .map(|left| left.as_millis() as u64),
            recent: None,
            seed_hash: None,
            seed: (current.outcome.is_some() && !is_in_use).then_some(current.log.setup.seed),
        }
    }

    /// Returns whether the update differs from the last one for this viewer.
    fn mark_shown(&mut self, seat: Option<Seat>, update: &Update) -> bool {
        let mut hasher = DefaultHasher::new();
        (
            &update.match_id,
            update.view.get(),
            update.legal.len(),
            update.team,
            update.outcome.is_some(),
        )
            .hash(&mut hasher);
        for offered in update.legal.iter().chain(&update.extra) {
            offered.get().hash(&mut hasher);
        }
        let shown = match (seat, &mut self.current) {
            (Some(seat), _) => &mut self.saved.chairs[seat.index()].live.shown,
            (None, Some(current)) => &mut current.shown_to_watchers,
            (None, None) => return false,
        };
        std::mem::replace(shown, hasher.finish()) != hasher.finish()
    }
}

fn seat_view(chair: &Chair) -> SeatView {
    SeatView {
        player: chair.player().cloned(),
        name: chair.name.clone(),
        namesake: chair.namesake,
        avatar: chair.avatar.clone(),
        face: chair.face,
        ready: chair.ready,
        bot: chair.level().is_some(),
        level: chair.level(),
        online: chair.is_present() || chair.level().is_some(),
        lendable: chair.live.lendable,
        lent: chair.lent,
        left: chair.left,
    }
}
