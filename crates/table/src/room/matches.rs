//! A match in a room: dealing it, and logging each input before anyone is told of it.

use std::sync::Arc;

use parlour_games::{
    Json, MatchInput, MatchLog, MatchSetup, Outcome, Referee, ReplayError, Rules, Seat, SeatCount,
    Seed, Told,
};

use super::recent::Recent;
use super::{Room, Step};
use crate::protocol::{ErrorCode, Refusal, ServerMessage, Update};
use crate::thinking::Question;
use crate::{Change, MatchId, Moment, PlayerId, Snapshot, StoredMatch, ThinkJob, Thought, limits};

pub(super) struct Match {
    pub id: MatchId,
    /// Shared with bots while they think.
    pub log: Arc<MatchLog>,
    pub referee: Box<dyn Referee>,
    pub outcome: Option<Outcome>,
    /// Each seat's inputs so far.
    pub turns: Vec<u64>,
    /// Changes with every input but an aside, which must not make a bot think again.
    position: usize,
    /// A digest of the last update sent to watchers.
    pub shown_to_watchers: u64,
    pub recent: Recent,
}

impl Match {
    fn new(id: MatchId, log: MatchLog, referee: Box<dyn Referee>) -> Self {
        let count = |seat| log.inputs.iter().filter(|input| input.seat == seat).count() as u64;
        let turns = log.setup.seats.seats().map(count).collect();
        Self {
            id,
            position: log.inputs.len(),
            log: Arc::new(log),
            outcome: referee.outcome(),
            referee,
            turns,
            shown_to_watchers: 0,
            recent: Recent::default(),
        }
    }

    pub fn resume(rules: &dyn Rules, stored: StoredMatch) -> Result<Self, ReplayError> {
        let snapshot = stored
            .snapshot
            .as_ref()
            .map(|snapshot| (snapshot.inputs, snapshot.state.as_str()));
        // A snapshot is only a short cut: the log is the record.
        let referee = rules
            .resume(&stored.log, snapshot)
            .or_else(|_| rules.resume(&stored.log, None))?;
        Ok(Self::new(stored.id, stored.log, referee))
    }

    fn record(&mut self, input: MatchInput, changes: &mut Vec<Change>) {
        let (id, index) = (&self.id, self.log.inputs.len());
        self.turns[input.seat.index()] += 1;
        Arc::make_mut(&mut self.log).inputs.push(input.clone());
        changes.push(Change::Input {
            id: id.clone(),
            index,
            input,
        });

        let inputs = index + 1;
        if inputs.is_multiple_of(limits::INPUTS_BETWEEN_SNAPSHOTS) {
            let snapshot = Snapshot {
                inputs,
                state: self.referee.snapshot(),
            };
            changes.push(Change::Snapshot {
                id: id.clone(),
                snapshot,
            });
        }
        self.outcome = self.referee.outcome();
    }
}

pub(crate) fn match_setup(
    rules: &dyn Rules,
    options: &Json,
    seats: SeatCount,
    seed: Seed,
) -> MatchSetup {
    MatchSetup {
        game: rules.id().to_owned(),
        version: rules.version(),
        options: options.clone(),
        seats,
        seed,
    }
}

impl Room {
    pub fn begin_match(&mut self, step: &mut Step<'_>) -> Result<(), Refusal> {
        self.begin_match_from(step.random.seed(), step).map(drop)
    }

    pub(super) fn begin_match_from(
        &mut self,
        seed: Seed,
        step: &mut Step<'_>,
    ) -> Result<MatchId, Refusal> {
        let setup = match_setup(self.rules, &self.saved.options, self.seat_count(), seed);
        let mut events = Vec::new();
        let referee = self.rules.start(&setup, &mut events)?;

        let id = MatchId::draw(step.random);
        let players = self
            .saved
            .chairs
            .iter()
            .map(|chair| chair.player().cloned())
            .collect();
        step.changes.push(Change::MatchStarted {
            id: id.clone(),
            setup: setup.clone(),
            players,
            looks: self
                .chairs()
                .map(|(_, chair)| (chair.name.clone(), chair.face))
                .collect(),
            public: self.saved.public,
        });
        self.note_who_plays();
        self.current = Some(Match::new(
            id.clone(),
            MatchLog {
                setup,
                inputs: Vec::new(),
            },
            referee,
        ));
        step.room_changed();
        self.note_who_is_awaited(None, self.clock.read(step.now));
        self.report(&events, None, step);
        Ok(id)
    }

    pub(super) fn play(
        &mut self,
        player: &PlayerId,
        match_id: Option<MatchId>,
        turn: u64,
        chosen: &Json,
        step: &mut Step<'_>,
    ) -> Result<(), Refusal> {
        let seat = self.require_seat(player)?;
        if let Some(current) = &self.current
            && (turn != self.turn_of(seat) || match_id.is_some_and(|id| id != current.id))
        {
            self.resend_update(player, step);
            return Ok(());
        }
        if self.running()?.referee.is_aside(chosen) {
            return self.play_aside(player, seat, chosen, step);
        }
        self.apply(seat, chosen, false, step)?;
        self.reclaim(seat, step);
        Ok(())
    }

    /// Answers the mover alone, and leaves every wait, bot and lent seat as it was.
    fn play_aside(
        &mut self,
        player: &PlayerId,
        seat: Seat,
        chosen: &Json,
        step: &mut Step<'_>,
    ) -> Result<(), Refusal> {
        let current = self.running()?;
        let (before, mut events) = (current.referee.snapshot(), Vec::new());
        let chosen = Some(current.referee.play(seat, chosen, &mut events)?);
        if current.referee.snapshot() != before {
            let input = MatchInput {
                seat,
                chosen,
                by_bot: false,
            };
            current.record(input, &mut step.changes);
        } else {
            // The log stays bounded, and the turn still moves on so that a resend shows nothing.
            self.saved.chairs[seat.index()].earlier_turns += 1;
            step.must_save = true;
        }
        step.is_aside = true;
        if let Some(current) = &self.current {
            let update = Update {
                fleeting: true,
                ..self.update(current, Some(seat), &events, step.now)
            };
            step.send(player, ServerMessage::Update(update));
        }
        Ok(())
    }

    pub fn take_thought(&mut self, thought: Thought, step: &mut Step<'_>) {
        let Question {
            match_id,
            position,
            seat,
            ..
        } = thought.question;
        let Some(current) = self
            .current
            .as_ref()
            .filter(|current| current.id == match_id)
        else {
            return;
        };
        self.saved.chairs[seat.index()].live.thinking = false;
        if position != current.position || self.stand_in(seat, step.now).is_none() {
            return;
        }
        let fallback = current.referee.legal_moves(seat).into_iter().next();
        let played = thought
            .chosen
            .iter()
            .chain(&fallback)
            .any(|chosen| self.apply(seat, chosen, true, step).is_ok());
        assert!(played, "the game refused a move that it listed");
    }

    pub(super) fn resign(&mut self, seat: Seat, step: &mut Step<'_>) {
        let Some(current) = &mut self.current else {
            return;
        };
        let mut events = Vec::new();
        current.referee.resign(seat, &mut events);
        self.conclude(
            MatchInput {
                seat,
                chosen: None,
                by_bot: false,
            },
            &events,
            step,
        );
    }

    pub(super) fn turn_of(&self, seat: Seat) -> u64 {
        let in_this_match = self
            .current
            .as_ref()
            .map_or(0, |current| current.turns[seat.index()]);
        self.saved.chairs[seat.index()].earlier_turns + in_this_match
    }

    pub(super) fn ask_bots(&mut self, step: &mut Step<'_>) {
        let Some(current) = &self.current else { return };
        for seat in self.seat_count().seats() {
            let Some(level) = self.stand_in(seat, step.now) else {
                continue;
            };
            if std::mem::replace(&mut self.saved.chairs[seat.index()].live.thinking, true) {
                continue;
            }
            step.thinking.push(ThinkJob {
                question: Question {
                    room: self.code,
                    match_id: current.id.clone(),
                    position: current.position,
                    seat,
                },
                rules: self.rules,
                log: Arc::clone(&current.log),
                level,
                seed: step.random.seed(),
            });
        }
    }

    /// Starts the wait for each seat whose move has become due, and ends it for the rest.
    pub(super) fn note_who_is_awaited(&mut self, mover: Option<Seat>, room_time: Moment) {
        let Some(current) = &self.current else { return };
        for (seat, chair) in (0..).map(Seat).zip(&mut self.saved.chairs) {
            let since = chair.live.awaited_since.filter(|_| mover != Some(seat));
            let awaited = current.referee.awaits(seat);
            chair.live.awaited_since = awaited.then(|| since.unwrap_or(room_time));
            chair.live.thinking &= awaited;
        }
    }

    fn running(&mut self) -> Result<&mut Match, Refusal> {
        let current = self.current.as_mut();
        current
            .filter(|current| current.outcome.is_none())
            .ok_or_else(|| Refusal::new(ErrorCode::IllegalMove, "No game is running in this room."))
    }

    fn apply(
        &mut self,
        seat: Seat,
        chosen: &Json,
        by_bot: bool,
        step: &mut Step<'_>,
    ) -> Result<(), Refusal> {
        let current = self.running()?;
        let mut events = Vec::new();
        let chosen = Some(current.referee.play(seat, chosen, &mut events)?);
        self.conclude(
            MatchInput {
                seat,
                chosen,
                by_bot,
            },
            &events,
            step,
        );
        Ok(())
    }

    fn conclude(&mut self, input: MatchInput, events: &[Told<Json>], step: &mut Step<'_>) {
        let Some(current) = &mut self.current else {
            return;
        };
        let mover = Some(input.seat);
        current.position += 1;
        current.record(input, &mut step.changes);
        current.recent.note(events);
        if let Some(outcome) = current.outcome.clone() {
            let id = current.id.clone();
            self.add_to_tally(&outcome, step.now);
            step.changes.push(Change::MatchEnded {
                id,
                outcome: Some(outcome),
                removed: self.removed_seats(),
            });
            step.room_changed();
        }
        self.score_daily(step);
        self.note_who_is_awaited(mover, self.clock.read(step.now));
        self.report(events, mover, step);
    }
}
