//! How far the learner has got, and which of their moves go through.

use dioxus::prelude::*;
use parlour_table::MatchId;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;

use super::lesson::{Lesson, Step};
use crate::route::{Route, go_to};
use crate::session::{STATE, device, doors};

/// The last lesson started. It counts only while its match is on screen.
static PROGRESS: GlobalSignal<Option<Progress>> = Signal::global(|| None);
/// The table has shown all that has happened, so the step's words are true of it.
pub(super) static IS_READY: GlobalSignal<bool> = Signal::global(|| false);

#[derive(Clone)]
pub(super) struct Progress {
    match_id: MatchId,
    pub lesson: Lesson,
    /// How many steps are done.
    pub done: usize,
    /// How many of this step's moves are made.
    made: usize,
    /// The turn of the last move let through.
    answered: Option<u64>,
    /// How many other moves have been held back since then.
    pub strays: usize,
    /// The guide is making the rest of this step's moves.
    pub is_skipping: bool,
}

impl Progress {
    pub fn new(match_id: MatchId, lesson: Lesson) -> Self {
        Self {
            match_id,
            lesson,
            done: 0,
            made: 0,
            answered: None,
            strays: 0,
            is_skipping: false,
        }
    }

    pub fn step(&self) -> Option<&Step> {
        self.lesson.steps.get(self.done)
    }

    pub fn wanted(&self) -> Option<&Value> {
        self.step()?.moves.get(self.made)
    }

    pub fn has_answered(&self, turn: u64) -> bool {
        self.answered == Some(turn)
    }

    pub fn next_step(&mut self) {
        (self.done, self.made, self.strays) = (self.done + 1, 0, 0);
        self.is_skipping = false;
    }

    /// Whether a move goes to the table. The one that is wanted also ends any reading before it.
    pub fn admit(&mut self, turn: u64, chosen: &RawValue) -> bool {
        let mut ahead = self.lesson.steps.iter().enumerate().skip(self.done);
        let acting = ahead.find(|(_, step)| !step.is_reading());
        let Some((index, step)) = acting.filter(|(_, step)| step.goal.is_none()) else {
            return true;
        };
        // The table would ignore the second of a double tap, so it must not count here.
        if self.has_answered(turn) {
            return false;
        }
        let chosen = serde_json::from_str::<Value>(chosen.get()).ok();
        if chosen.as_ref() != step.moves.get(self.made) {
            self.strays += 1;
            return false;
        }
        let is_last = self.made + 1 == step.moves.len();
        (self.done, self.made, self.strays) = (index, self.made + 1, 0);
        self.answered = Some(turn);
        if is_last {
            self.next_step();
        }
        true
    }

    fn is_on_screen(&self) -> bool {
        let state = STATE.read();
        let sitting = state.sitting.as_ref();
        sitting.is_some_and(|sitting| sitting.id == self.match_id)
    }
}

pub fn start(lesson: Lesson) {
    doors::give_up();
    let Some(id) = device::stage(lesson.script.clone()) else {
        return;
    };
    let match_id = STATE.peek().sitting.as_ref().map(|it| it.id.clone());
    *PROGRESS.write() = match_id.map(|match_id| Progress::new(match_id, lesson));
    go_to(Route::DeviceScreen { id });
}

/// Reads the lesson on screen, if there is one.
pub(super) fn with<T>(read: impl FnOnce(&Progress) -> Option<T>) -> Option<T> {
    let progress = PROGRESS.read();
    read(progress.as_ref().filter(|it| it.is_on_screen())?)
}

pub(super) fn edit<T>(change: impl FnOnce(&mut Progress) -> T) -> Option<T> {
    is_lesson().then(|| PROGRESS.write().as_mut().map(change))?
}

pub fn is_lesson() -> bool {
    with(|_| Some(())).is_some()
}

/// The move that the learner is being asked for.
pub fn wanted<M: DeserializeOwned>() -> Option<M> {
    with(|progress| M::deserialize(progress.wanted().filter(|_| IS_READY())?).ok())
}

/// Whether the step on show is about the part of the table with this name.
pub fn points_at(name: &str) -> bool {
    with(|progress| progress.step()?.pointer.filter(|_| IS_READY())) == Some(name)
}

/// Whether a move may be sent. Outside a lesson, any may.
pub fn admit(turn: u64, chosen: &RawValue) -> bool {
    let latest = |state: &parlour_client::ClientState| {
        let sitting = state.sitting.as_ref();
        sitting.map(|sitting| sitting.latest().update.turn)
    };
    let is_stale = latest(&STATE.peek()) != Some(turn);
    edit(|progress| !is_stale && progress.admit(turn, chosen)).unwrap_or(true)
}

#[cfg(test)]
mod tests {
    use serde_json::value::to_raw_value;

    use super::*;

    fn progress(steps: impl IntoIterator<Item = Step>) -> Progress {
        let lesson = Lesson::new("any", 2, 0, (), "farewell").steps(steps);
        Progress::new(serde_json::from_str("\"m\"").unwrap(), lesson)
    }

    fn admits(progress: &mut Progress, turn: u64, chosen: &str) -> bool {
        progress.admit(turn, &to_raw_value(chosen).unwrap())
    }

    #[test]
    fn another_move_is_held_back_and_the_step_stays() {
        let mut progress = progress([Step::play("one", "left")]);
        assert!(!admits(&mut progress, 0, "right"));
        assert_eq!((progress.done, progress.strays), (0, 1));
        assert!(admits(&mut progress, 0, "left"));
        assert_eq!((progress.done, progress.strays), (1, 0));
    }

    #[test]
    fn a_double_tap_makes_one_of_two_like_moves() {
        let mut progress = progress([Step::play("one", "done").and("done")]);
        let taps = [0, 0].map(|turn| admits(&mut progress, turn, "done"));
        assert_eq!((taps, progress.done), ([true, false], 0));
        assert!(admits(&mut progress, 1, "done"));
        assert_eq!(progress.done, 1);
    }

    #[test]
    fn the_wanted_move_may_be_made_without_reading_first() {
        let mut progress = progress([Step::read("hello"), Step::play("one", "left")]);
        assert!(!admits(&mut progress, 0, "right"));
        assert!(admits(&mut progress, 0, "left"));
        assert_eq!(progress.done, 2);
    }

    #[test]
    fn any_move_goes_towards_a_goal_and_after_the_last_step() {
        let mut progress = progress([Step::until("roam", |_| false)]);
        assert!(admits(&mut progress, 0, "right"));
        progress.next_step();
        assert!(admits(&mut progress, 1, "left"));
    }
}
