use std::sync::Arc;

use parlour_games::{
    Json, MatchInput, MatchLog, Referee, ReplayError, Rules, Seat, SeatRange, Told, Viewer,
};
use parlour_table::protocol::{HistoryPage, Phase, RoomView, SeatView, Update};
use parlour_table::{MatchId, Moment, RoomCode};

use crate::Sitting;

/// A replay has no room, and must not give away the code of the one that it was played in.
const NO_CODE: &str = "BBBB";

/// A finished match, and who played it.
#[derive(Clone, Debug)]
pub struct Recording {
    pub id: MatchId,
    pub rules: &'static dyn Rules,
    pub log: Arc<MatchLog>,
    pub seats: Vec<SeatView>,
    /// The viewer may not know these people.
    pub is_among_strangers: bool,
}

/// Gives a recording to a table's screen as the updates that one viewer had, with no moves on offer.
pub struct Reel {
    recording: Recording,
    referee: Box<dyn Referee>,
    /// How many inputs have been played.
    position: usize,
    sitting: Sitting,
}

impl Reel {
    /// At the deal. A log that does not replay to its end is refused here, so no step fails later.
    pub fn new(recording: Recording, eyes: Option<Seat>, now: Moment) -> Result<Self, ReplayError> {
        recording.rules.resume(&recording.log, None)?;
        let mut events = Vec::new();
        let referee = recording.rules.start(&recording.log.setup, &mut events)?;
        let deal = recording.update(&*referee, eyes, seen_by(eyes, events));
        Ok(Self {
            sitting: Sitting::new(recording.room(eyes), deal, now),
            recording,
            referee,
            position: 0,
        })
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn sitting(&self) -> &Sitting {
        &self.sitting
    }

    pub fn position(&self) -> usize {
        self.position
    }

    /// The position after the last input.
    pub fn end(&self) -> usize {
        self.recording.log.inputs.len()
    }

    pub fn eyes(&self) -> Option<Seat> {
        self.sitting.room.you
    }

    /// What a seat sees at this position, whoever's eyes the reel has.
    pub fn view_of(&self, seat: Seat) -> Json {
        self.referee.view(Viewer::Seat(seat))
    }

    /// Plays on to the next input that this viewer can notice.
    pub fn step(&mut self, now: Moment) {
        let eyes = self.eyes();
        while let Some(input) = self.recording.log.inputs.get(self.position) {
            let events = seen_by(eyes, apply(&mut *self.referee, input));
            self.position += 1;
            let update = self.recording.update(&*self.referee, eyes, events);
            let is_noticed = !update.events.is_empty()
                || update.view.get() != self.sitting.latest().update.view.get();
            if is_noticed || self.position == self.end() {
                return self.sitting.receive(update, now);
            }
        }
    }

    /// Jumps, with an update that catches the viewer up.
    pub fn seek(&mut self, position: usize, now: Moment) {
        let update = self.wind(position, self.eyes());
        self.sitting.receive(update, now);
    }

    /// `None` is a watcher's eyes.
    pub fn look_through(&mut self, eyes: Option<Seat>, now: Moment) {
        let update = self.wind(self.position, eyes);
        self.sitting = Sitting::new(self.recording.room(eyes), update, now);
    }

    fn wind(&mut self, position: usize, eyes: Option<Seat>) -> Update {
        let Recording { id, rules, log, .. } = &self.recording;
        let mut events = Vec::new();
        self.position = position.min(log.inputs.len());
        self.referee = (rules.start(&log.setup, &mut events)).expect("the log has replayed before");
        for input in &log.inputs[..self.position] {
            events.extend(apply(&mut *self.referee, input));
        }
        Update {
            recent: Some(HistoryPage {
                match_id: id.clone(),
                first: 0,
                events: seen_by(eyes, events),
            }),
            ..self.recording.update(&*self.referee, eyes, Vec::new())
        }
    }
}

impl Recording {
    fn room(&self, eyes: Option<Seat>) -> Arc<RoomView> {
        let setup = &self.log.setup;
        Arc::new(RoomView {
            code: RoomCode::parse(NO_CODE).expect("four consonants"),
            game: setup.game.clone(),
            options: setup.options.clone(),
            phase: Phase::Finished,
            host: Seat(0),
            you: eyes,
            seats: self.seats.clone(),
            capacity: SeatRange {
                min: setup.seats,
                max: setup.seats,
            },
            public: false,
            quick: false,
            watchers: 0,
            daily: None,
            knock: None,
            asks: Vec::new(),
            approver: None,
            bench: Vec::new(),
            bench_you: None,
            bench_host: None,
            tally: Vec::new(),
            locked: false,
            strangers: self.is_among_strangers,
            clock: None,
            hosted: false,
            gestures: false,
        })
    }

    fn update(&self, referee: &dyn Referee, eyes: Option<Seat>, events: Vec<Json>) -> Update {
        Update {
            match_id: self.id.clone(),
            turn: 0,
            view: referee.view(eyes.into()),
            events,
            fleeting: false,
            legal: Vec::new(),
            extra: Vec::new(),
            team: false,
            outcome: referee.outcome(),
            clock: None,
            recent: None,
            seed_hash: None,
            seed: None,
        }
    }
}

/// The events of an aside were told once, and are no part of any history.
fn apply(referee: &mut dyn Referee, input: &MatchInput) -> Vec<Told<Json>> {
    let mut events = Vec::new();
    match &input.chosen {
        Some(chosen) => {
            (referee.play(input.seat, chosen, &mut events)).expect("the log has replayed before");
            if referee.is_aside(chosen) {
                events.clear();
            }
        }
        None => referee.resign(input.seat, &mut events),
    }
    events
}

fn seen_by(eyes: Option<Seat>, events: Vec<Told<Json>>) -> Vec<Json> {
    let seen = (events.into_iter()).filter(|told| told.audience.includes(eyes.into()));
    seen.map(|told| told.event).collect()
}
