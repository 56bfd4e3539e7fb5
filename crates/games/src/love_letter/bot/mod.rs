//! Bots. Each scores every legal move from its [`Sight`] and plays one of the best.

mod easy;
pub(super) mod expert;
mod normal;
mod reading;

use super::{Card, LoveLetter, Move};
use crate::{BotLevel, Random, Sight};

pub(super) fn choose(level: BotLevel, sight: &Sight<'_, LoveLetter>, random: &mut Random) -> Move {
    let scores = match level {
        BotLevel::Easy => easy::scores(sight, random),
        BotLevel::Normal => normal::scores(sight),
        BotLevel::Expert => return expert::ponder(sight, None, random).finish(),
    };
    let mut ranked: Vec<_> = sight.legal.iter().zip(scores).collect();
    // Equal moves are picked at random, or a bot would always go for the same seat.
    random.shuffle(&mut ranked);
    let best = ranked.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
    best.expect("a bot is asked only when it has a move")
        .0
        .clone()
}

/// The card left in the hand after a move.
fn kept(hand: &[Card], chosen: &Move) -> Card {
    let other = hand.iter().copied().find(|&card| card != chosen.card);
    chosen.keep.or(other).unwrap_or(chosen.card)
}
