//! Bots. Take-backs are not among the legal moves, so no bot makes one.

mod easy;
pub(super) mod expert;
mod field;
mod summoning;
mod tactics;

use super::{Move, RingDuel, Step, View};
use crate::{BotLevel, Random, Sight};

pub(super) fn choose(level: BotLevel, sight: &Sight<'_, RingDuel>, random: &mut Random) -> Move {
    let (view, seat) = (sight.view, sight.seat);
    let wish = match (view.step, level) {
        (_, BotLevel::Expert) => Some(expert::ponder(sight, None, random).finish()),
        (Step::Decks | Step::Over, _) => None,
        (Step::Discard, _) => discard(view),
        (_, BotLevel::Easy) => Some(easy::choose(sight, random)),
        (Step::Summon, _) => Some(summoning::plan(view, seat, random)),
        (Step::Attack, _) => Some(tactics::next_attack(view, seat)),
        (Step::Block, _) => Some(tactics::next_block(view, seat)),
    };
    wish.unwrap_or_else(|| sight.legal[random.below(sight.legal.len())].clone())
}

fn discard(view: &View) -> Option<Move> {
    let worth = |card| summoning::worth_in_hand(card, view);
    let least = view.hand.iter().min_by_key(|held| worth(held.card))?;
    Some(Move::Discard { card: least.id })
}
