//! What a game writes to teach itself.

use parlour_client::Script;
use parlour_games::{Json, Seat, SeatCount, Seed};
use serde::Serialize;
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

/// A fixed deal against scripted bots. The learner sits in seat 0.
#[derive(Clone)]
pub struct Lesson {
    pub(super) script: Script,
    pub(super) steps: Vec<Step>,
    /// The id of the message that closes it.
    pub(super) farewell: &'static str,
}

#[derive(Clone)]
pub struct Step {
    /// The id of the message that says what to do, and why.
    pub(super) message: &'static str,
    pub(super) pointer: Option<&'static str>,
    /// The learner's, in order.
    pub(super) moves: Vec<Value>,
    pub(super) goal: Option<fn(&RawValue) -> bool>,
    replies: Vec<(Seat, Json)>,
}

impl Lesson {
    pub fn new(
        game: &str,
        seats: u8,
        seed: u64,
        options: impl Serialize,
        farewell: &'static str,
    ) -> Self {
        Self {
            script: Script {
                game: game.to_owned(),
                options: json(options),
                seats: SeatCount(seats),
                seed: Seed::from_number(seed),
                opening: Vec::new(),
                replies: Vec::new(),
            },
            steps: Vec::new(),
            farewell,
        }
    }

    /// Moves by any seat that are made before the learner sits down.
    pub fn opening<M: Serialize>(mut self, moves: impl IntoIterator<Item = (u8, M)>) -> Self {
        let moves = moves.into_iter();
        let opening = moves.map(|(seat, chosen)| (Seat(seat), json(chosen)));
        self.script.opening.extend(opening);
        self
    }

    pub fn steps(mut self, steps: impl IntoIterator<Item = Step>) -> Self {
        for mut step in steps {
            self.script.replies.append(&mut step.replies);
            self.steps.push(step);
        }
        self
    }
}

impl Step {
    /// Something to read, until the learner goes on.
    pub fn read(message: &'static str) -> Self {
        Self {
            message,
            pointer: None,
            moves: Vec::new(),
            goal: None,
            replies: Vec::new(),
        }
    }

    /// A move to make. Any other is held back, with a word to say so.
    pub fn play(message: &'static str, chosen: impl Serialize) -> Self {
        Self::read(message).and(chosen)
    }

    /// Any moves at all, until the learner's view meets `goal`.
    pub fn until(message: &'static str, goal: fn(&RawValue) -> bool) -> Self {
        Self {
            goal: Some(goal),
            ..Self::read(message)
        }
    }

    /// One more move in the same step.
    pub fn and(mut self, chosen: impl Serialize) -> Self {
        let chosen = serde_json::to_value(chosen).expect("a move is JSON");
        self.moves.push(chosen);
        self
    }

    /// The next move of the bot in `seat`.
    pub fn reply(mut self, seat: u8, chosen: impl Serialize) -> Self {
        self.replies.push((Seat(seat), json(chosen)));
        self
    }

    /// Makes [`points_at`](super::points_at) true of this name.
    pub fn at(mut self, pointer: &'static str) -> Self {
        self.pointer = Some(pointer);
        self
    }

    pub(super) fn is_reading(&self) -> bool {
        self.moves.is_empty() && self.goal.is_none()
    }
}

fn json(value: impl Serialize) -> Json {
    to_raw_value(&value).expect("options and moves are JSON")
}
