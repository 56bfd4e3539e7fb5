//! Bots. Each scores every legal move from its [`Sight`] and plays one of the best.
//!
//! Peeks and accusations are not among the legal moves, so no bot makes one.

mod detective;
mod easy;
pub(super) mod expert;
mod fugitive;
mod hunch;
mod range;

use super::{Move, Role, ScotlandYard};
use crate::{BotLevel, Random, Sight};

pub(super) fn choose(
    level: BotLevel,
    sight: &Sight<'_, ScotlandYard>,
    random: &mut Random,
) -> Move {
    let scores = match (level, sight.view.role) {
        (BotLevel::Easy, _) => easy::scores(sight, random),
        (BotLevel::Normal, Role::MrX) => fugitive::scores(sight, random),
        (BotLevel::Normal, _) => detective::scores(sight),
        (BotLevel::Expert, _) => return expert::ponder(sight, None, random).finish(),
    };
    let mut ranked: Vec<_> = sight.legal.iter().zip(scores).collect();
    // Equal moves are picked at random, or a bot would favour low station numbers.
    random.shuffle(&mut ranked);
    let best = ranked.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
    *best.expect("a bot is asked only when it has a move").0
}

/// A uniform number from 0 to 1.
fn whim(random: &mut Random) -> f32 {
    random.below(1001) as f32 / 1000.0
}
