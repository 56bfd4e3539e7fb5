//! The coach: the expert's move with its odds and a reason, and the review of a finished match.

mod review;
#[cfg(test)]
mod tests;

use std::fmt::Debug;

pub use self::review::{Mistake, Review};
use crate::{Game, Random, Seed, Sight, Thinking};

/// A smaller loss is not worth a player's attention, however sure it is.
const LEAST_LOSS: f32 = 0.03;
/// A match has up to a hundred decisions, and at two, luck would condemn a few of them.
const STANDARD_ERRORS: f32 = 3.0;

/// A game that can advise. Like a bot, its coach gets only a [`Sight`].
pub trait Coach: Game {
    /// Why a move is good, for the app to put into words.
    type Reason: Clone + Debug + PartialEq + Send + 'static;

    /// The best move, measured against `played` if that is given: one of the legal moves.
    ///
    /// `None` if the position cannot be judged, or if `played` is the coach's own choice.
    /// `iterations` replaces the game's own budget.
    fn advise(
        sight: &Sight<'_, Self>,
        played: Option<&Self::Move>,
        iterations: Option<u32>,
        random: &mut Random,
    ) -> Thinking<Option<Advice<Self::Move, Self::Reason>>>;

    /// Whether `later` withdraws `earlier`, if that is the mover's last such move.
    fn takes_back(_later: &Self::Move, _earlier: &Self::Move) -> bool {
        false
    }

    /// Advice that is the same however often it is asked for.
    fn hint(sight: &Sight<'_, Self>) -> Thinking<Option<Advice<Self::Move, Self::Reason>>> {
        Self::advise(sight, None, None, &mut random_for(sight))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice<M, R> {
    pub best: M,
    /// The chance of success after it, from 0 to 1. Each game's `Motive` says what success is.
    pub odds: f32,
    pub reason: R,
    pub played: Option<Comparison>,
}

/// How a move did beside the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    /// How much lower its odds are. It can be negative.
    pub loss: f32,
    pub standard_error: f32,
}

impl Comparison {
    pub fn is_mistake(self) -> bool {
        self.loss >= LEAST_LOSS && self.loss > STANDARD_ERRORS * self.standard_error
    }
}

/// Neither the match's seed nor the length of its log will do: both hold secrets.
fn random_for<G: Game>(sight: &Sight<'_, G>) -> Random {
    Random::new(Seed::from_number(sight.history.len() as u64), 0)
}
