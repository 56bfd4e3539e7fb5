use std::fmt;
use std::num::NonZeroU32;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use parlour_games::{BotLevel, Json, MatchLog, Rules, Seat, Seed, Thinking};

use crate::{MatchId, RoomCode};

/// The point in a match for which a bot was asked.
#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub room: RoomCode,
    pub match_id: MatchId,
    pub position: usize,
    pub seat: Seat,
}

/// A bot's turn to think.
pub struct ThinkJob {
    pub(crate) question: Question,
    pub(crate) rules: &'static dyn Rules,
    pub(crate) log: Arc<MatchLog>,
    pub(crate) level: BotLevel,
    pub(crate) seed: Seed,
}

/// A bot's answer. A late or repeated one is ignored.
#[derive(Clone, Debug)]
pub struct Thought {
    pub(crate) question: Question,
    /// `None` if the bot failed; the room then plays any legal move rather than stall.
    pub(crate) chosen: Option<Json>,
}

/// A bot part of the way through its thinking.
pub struct Pondering {
    question: Question,
    thinking: Thinking<Json>,
}

impl ThinkJob {
    pub fn seat(&self) -> Seat {
        self.question.seat
    }

    /// Answers for the bot, with a move settled beforehand.
    pub fn answer(self, chosen: Json) -> Thought {
        Thought {
            question: self.question,
            chosen: Some(chosen),
        }
    }

    pub fn run(self) -> Thought {
        self.run_in_haste(NonZeroU32::MIN)
    }

    /// Divides an `expert`'s budget by `haste`.
    pub fn run_in_haste(self, haste: NonZeroU32) -> Thought {
        let iterations = self.rules.budget() / haste;
        let mut progress = self.begin_with(Some(iterations));
        loop {
            match progress {
                ControlFlow::Continue(pondering) => progress = pondering.advance(),
                ControlFlow::Break(thought) => return thought,
            }
        }
    }

    /// Thinks for one slice, which is all that any bot but an `expert` needs.
    pub fn begin(self) -> ControlFlow<Thought, Pondering> {
        self.begin_with(None)
    }

    fn begin_with(self, iterations: Option<u32>) -> ControlFlow<Thought, Pondering> {
        let (seat, level) = (self.question.seat, self.level);
        slice(self.question, || {
            let thinking = self
                .rules
                .ponder(&self.log, seat, level, iterations, self.seed);
            thinking.ok().flatten()
        })
    }
}

impl Pondering {
    /// Thinks for one more slice.
    pub fn advance(self) -> ControlFlow<Thought, Self> {
        slice(self.question, || Some(self.thinking))
    }
}

fn slice(
    question: Question,
    so_far: impl FnOnce() -> Option<Thinking<Json>>,
) -> ControlFlow<Thought, Pondering> {
    let chosen = match catch_unwind(AssertUnwindSafe(|| so_far().map(Thinking::advance))) {
        Ok(Some(ControlFlow::Continue(thinking))) => {
            return ControlFlow::Continue(Pondering { question, thinking });
        }
        Ok(Some(ControlFlow::Break(chosen))) => Some(chosen),
        Ok(None) | Err(_) => None,
    };
    ControlFlow::Break(Thought { question, chosen })
}

impl fmt::Debug for ThinkJob {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.question.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use parlour_games::{MatchSetup, SeatCount, find_game};

    use super::*;

    fn opening_move(number: u64) -> ThinkJob {
        let rules = find_game("love-letter").unwrap();
        let setup = MatchSetup {
            game: rules.id().to_owned(),
            version: rules.version(),
            options: serde_json::value::to_raw_value(&serde_json::json!({"starter": 0})).unwrap(),
            seats: SeatCount(4),
            seed: Seed::from_number(number),
        };
        ThinkJob {
            question: Question {
                room: RoomCode::parse("KTRW").unwrap(),
                match_id: MatchId(String::new()),
                position: 0,
                seat: Seat(0),
            },
            rules,
            log: Arc::new(MatchLog {
                setup,
                inputs: Vec::new(),
            }),
            level: BotLevel::Expert,
            seed: Seed::from_number(0),
        }
    }

    #[test]
    fn haste_divides_an_experts_budget_and_none_leaves_it_whole() {
        let moves = |think: &dyn Fn(ThinkJob) -> Option<Json>| {
            Vec::from_iter((0..12).map(|number| think(opening_move(number)).unwrap().to_string()))
        };
        let with = |share: fn(u32) -> Option<u32>| {
            moves(&|job| {
                let iterations = share(job.rules.budget());
                let thinking = job
                    .rules
                    .ponder(&job.log, Seat(0), job.level, iterations, job.seed);
                thinking.unwrap().map(Thinking::finish)
            })
        };
        let (whole, eighth) = (with(|_| None), with(|budget| Some(budget / 8)));
        assert_ne!(whole, eighth);
        assert_eq!(moves(&|job| job.run().chosen), whole);
        let haste = NonZeroU32::new(8).unwrap();
        assert_eq!(moves(&|job| job.run_in_haste(haste).chosen), eighth);
    }
}
