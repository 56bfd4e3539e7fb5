//! One room. A request changes it and notes what that touched; [`Room::settle`] then turns the
//! notes into one write and the messages that follow it.

mod asks;
mod bench;
mod chair;
mod chat;
mod daily;
mod door;
mod erasure;
mod gestures;
mod lobby;
mod matches;
mod presence;
mod recent;
mod requests;
mod saved;
mod shelving;
mod tally;
mod teams;
mod views;
mod waits;

use parlour_games::{Json, Random, Rules, Seat, SeatCount, SeatRange};

use self::asks::Ask;
use self::chair::Chair;
pub(crate) use self::daily::{DailyDeal, check_not_daily};
use self::gestures::Gestures;
pub(crate) use self::lobby::QuickLobby;
use self::matches::Match;
pub(crate) use self::matches::match_setup;
use self::saved::Saved;
use self::waits::RoomClock;
use crate::protocol::{ErrorCode, LeftReason, Phase, Refusal, ServerMessage};
use crate::{Change, Day, Delivery, Effects, Moment, Person, PlayerId, RoomCode, ThinkJob, Write};

pub(crate) struct Room {
    code: RoomCode,
    rules: &'static dyn Rules,
    capacity: SeatRange,
    saved: Saved,
    sequence: u64,
    last_write: Moment,
    /// `None` in the lobby.
    current: Option<Match>,
    clock: RoomClock,
    watchers: Vec<Person>,
    knocks: Vec<Person>,
    asks: Vec<Ask>,
    gestures: Gestures,
    closed: bool,
}

/// What a new room is for.
pub(crate) struct RoomPlan {
    pub rules: &'static dyn Rules,
    pub options: Json,
    pub capacity: SeatRange,
    pub public: bool,
    pub quick: Option<SeatCount>,
}

/// One input's worth of work on a room.
pub(crate) struct Step<'a> {
    pub now: Moment,
    today: Day,
    random: &'a mut Random,
    changes: Vec<Change>,
    deliveries: Vec<Delivery>,
    thinking: Vec<ThinkJob>,
    must_save: bool,
    must_show: bool,
    /// What it stores does not put off the room's closing.
    is_aside: bool,
    /// Those who are no longer in the room.
    pub departed: Vec<PlayerId>,
}

impl<'a> Step<'a> {
    pub fn new(now: Moment, today: Day, random: &'a mut Random) -> Self {
        Self {
            now,
            today,
            random,
            changes: Vec::new(),
            deliveries: Vec::new(),
            thinking: Vec::new(),
            must_save: false,
            must_show: false,
            is_aside: false,
            departed: Vec::new(),
        }
    }

    fn send(&mut self, to: &PlayerId, message: ServerMessage) {
        self.deliveries.push(Delivery {
            to: to.clone(),
            message,
        });
    }

    /// The room changed in a way that is both stored and shown.
    fn room_changed(&mut self) {
        self.must_save = true;
        self.must_show = true;
    }
}

impl Room {
    /// An empty room, which closes unless `host` sits down in its first step.
    pub fn new(code: RoomCode, plan: RoomPlan, host: &PlayerId, now: Moment) -> Self {
        let (rules, capacity) = (plan.rules, plan.capacity);
        Self::from_parts(code, rules, capacity, Saved::new(plan, host), now)
    }

    fn from_parts(
        code: RoomCode,
        rules: &'static dyn Rules,
        capacity: SeatRange,
        saved: Saved,
        last_write: Moment,
    ) -> Self {
        Self {
            code,
            rules,
            capacity: saved.quick.map_or(capacity, |size| SeatRange {
                min: size,
                max: size,
            }),
            saved,
            sequence: 0,
            last_write,
            current: None,
            clock: RoomClock::default(),
            watchers: Vec::new(),
            knocks: Vec::new(),
            asks: Vec::new(),
            gestures: Gestures::default(),
            closed: false,
        }
    }

    pub fn game(&self) -> &'static str {
        self.rules.id()
    }

    pub fn phase(&self) -> Phase {
        match &self.current {
            None => Phase::Lobby,
            Some(current) if current.outcome.is_some() => Phase::Finished,
            Some(_) => Phase::Playing,
        }
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    pub fn seat_of(&self, player: &PlayerId) -> Option<Seat> {
        self.chairs()
            .find(|(_, chair)| chair.person() == Some(player))
            .map(|(seat, _)| seat)
    }

    /// Whether the player has a seat, or a place on the bench.
    pub fn has_member(&self, player: &PlayerId) -> bool {
        self.chair_of(player).is_some()
    }

    /// Everyone with a seat, then the bench, then the watchers.
    pub fn people(&self) -> impl Iterator<Item = &PlayerId> {
        let members = self.all_chairs().filter_map(Chair::person);
        members.chain(self.watchers.iter().map(|watcher| &watcher.id))
    }

    /// Does what has become due, then stores and tells all that the step changed.
    pub fn settle(&mut self, step: &mut Step<'_>, effects: &mut Effects) {
        self.clock.run_if(self.anyone_present(), step.now);
        if self.is_abandoned(step) {
            self.close(step);
        } else {
            self.serve_waits(step);
            self.serve_lobby(step);
            self.drop_lapsed_asks(step);
            self.serve_daily(step);
            self.ask_bots(step);
            if step.must_save {
                step.changes.push(self.as_change());
            }
            if step.must_show {
                for (player, seat) in self.listeners() {
                    effects.send(player, ServerMessage::Room(self.view(player, seat)));
                }
            }
        }

        if !step.changes.is_empty() {
            self.sequence += 1;
            if !step.is_aside {
                self.last_write = step.now;
            }
            let changes = std::mem::take(&mut step.changes);
            effects.writes.push(Write {
                room: self.code,
                sequence: self.sequence,
                at: self.last_write,
                changes,
            });
        }
        effects.deliveries.append(&mut step.deliveries);
        effects.thinking.append(&mut step.thinking);
    }

    fn is_abandoned(&self, step: &Step<'_>) -> bool {
        let idle = !step.must_save && step.changes.is_empty() && step.now >= self.expires();
        idle || self.all_chairs().all(|chair| chair.person().is_none())
    }

    fn close(&mut self, step: &mut Step<'_>) {
        if let Some(current) = self
            .current
            .as_ref()
            .filter(|current| current.outcome.is_none())
        {
            step.changes.push(Change::MatchEnded {
                id: current.id.clone(),
                outcome: None,
                removed: self.removed_seats(),
            });
        }
        step.changes.push(Change::RoomClosed);
        for (player, _) in self.listeners() {
            step.send(
                player,
                ServerMessage::Left {
                    reason: LeftReason::Closed,
                },
            );
        }
        step.departed.extend(self.people().cloned());
        self.closed = true;
    }

    fn chairs(&self) -> impl Iterator<Item = (Seat, &Chair)> {
        (0..).map(Seat).zip(&self.saved.chairs)
    }

    /// The seats, then the bench.
    fn all_chairs(&self) -> impl Iterator<Item = &Chair> {
        self.saved.chairs.iter().chain(&self.saved.bench)
    }

    fn chair_of(&self, player: &PlayerId) -> Option<&Chair> {
        self.all_chairs()
            .find(|chair| chair.person() == Some(player))
    }

    fn chair_of_mut(&mut self, player: &PlayerId) -> Option<&mut Chair> {
        let mut chairs = self.saved.chairs.iter_mut().chain(&mut self.saved.bench);
        chairs.find(|chair| chair.person() == Some(player))
    }

    fn seat_count(&self) -> SeatCount {
        SeatCount(self.saved.chairs.len() as u8)
    }

    /// The bench does not count while a match has people in it: it pauses when they all drop.
    fn anyone_present(&self) -> bool {
        let Saved { chairs, bench, .. } = &self.saved;
        let is_theirs = || self.phase() == Phase::Playing && chairs.iter().any(Chair::is_away);
        chairs.iter().any(Chair::is_present)
            || (bench.iter().any(Chair::is_present) && !is_theirs())
    }

    /// Everyone connected who has no seat.
    fn onlookers(&self) -> impl Iterator<Item = &PlayerId> {
        let benched = self.saved.bench.iter().filter(|chair| chair.is_present());
        let watching = self.watchers.iter().map(|watcher| &watcher.id);
        benched.filter_map(Chair::person).chain(watching)
    }

    /// Everyone connected, with their seat if they have one.
    fn listeners(&self) -> impl Iterator<Item = (&PlayerId, Option<Seat>)> {
        let present = self.chairs().filter(|(_, chair)| chair.is_present());
        let seated = present.filter_map(|(seat, chair)| Some((chair.person()?, Some(seat))));
        seated.chain(self.onlookers().map(|player| (player, None)))
    }

    fn require_member(&self, player: &PlayerId) -> Result<(), Refusal> {
        if self.has_member(player) {
            return Ok(());
        }
        self.require_seat(player).map(drop)
    }

    fn require_seat(&self, player: &PlayerId) -> Result<Seat, Refusal> {
        self.seat_of(player).ok_or_else(|| {
            Refusal::new(
                ErrorCode::NotInRoom,
                "You are watching, and that needs a seat.",
            )
        })
    }
}
