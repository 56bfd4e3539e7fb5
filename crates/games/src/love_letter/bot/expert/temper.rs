//! What kind of player a rival is, judged from their play alone.

use crate::search::{Dice, weighted};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Temper {
    /// Plays what counting cards suggests.
    Careful,
    /// Plays something near it.
    Loose,
    /// Plays anything.
    Wild,
}

/// How far a loose player's judgement of a move strays, in hearts.
pub const LOOSENESS: f32 = 0.06;

/// A weight for each [`Temper`].
#[derive(Clone, Copy, Default)]
pub struct Tempers([f32; 3]);

impl Tempers {
    pub const OF_A_STRANGER: Self = Self([0.5, 0.35, 0.15]);

    /// How likely each temper is to make the move at `made` among moves with these scores.
    ///
    /// Never 0, so that no way of playing rules out the true deal. If `is_unsure`, the player may
    /// know something that the scores leave out.
    pub fn of_choosing(made: usize, scores: &[f32], is_unsure: bool) -> Self {
        let best = scores.iter().copied().fold(f32::MIN, f32::max);
        let share = |weight: &dyn Fn(f32) -> f32| {
            weight(scores[made]) / scores.iter().map(|&score| weight(score)).sum::<f32>()
        };
        let wild = 1.0 / scores.len() as f32;
        let loose = 0.95 * share(&|score| ((score - best) / LOOSENESS).exp()) + 0.05 * wild;
        let careful = 0.95 * share(&|score| f32::from(score > best - 1e-4)) + 0.05 * loose;
        match is_unsure {
            true => Self([0.4 * careful + 0.6 * loose, loose, wild]),
            false => Self([careful, loose, wild]),
        }
    }

    /// The chance of a move, from its chance under each temper.
    pub fn expect(&self, chances: Self) -> f32 {
        self.0.iter().zip(chances.0).map(|(a, b)| a * b).sum()
    }

    pub fn add(&mut self, chances: Self, weight: f32) {
        self.0 = std::array::from_fn(|at| self.0[at] + weight * chances.0[at]);
    }

    /// Bayes' rule, with some doubt kept: a player may change.
    pub fn learn(&mut self, chances: Self) {
        let total = self.expect(chances);
        if total > 0.0 {
            let learnt = |at: usize| 0.99 * self.0[at] * chances.0[at] / total;
            self.0 = std::array::from_fn(|at| learnt(at) + 0.01 * Self::OF_A_STRANGER.0[at]);
        }
    }

    pub fn draw(&self, dice: &mut Dice) -> Temper {
        let tempers = [Temper::Careful, Temper::Loose, Temper::Wild];
        weighted(tempers.into_iter().zip(self.0), dice).unwrap_or(Temper::Careful)
    }
}
