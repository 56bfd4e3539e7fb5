//! The expert: a search to the end of the duel, against hands that fit the rival's play.

mod belief;
mod benchmark;
mod coaching;
mod instinct;
mod world;

pub(in crate::ring_duel) use self::belief::Duels;
pub use self::benchmark::random_playouts;
pub use self::coaching::Motive;
#[cfg(test)]
pub(in crate::ring_duel) use self::coaching::motive;
use crate::ring_duel::{Move, RingDuel, View};
use crate::search::{self, Candidate};
use crate::{BotLevel, Random, Sight, Thinking};

/// How much better another move must do in playouts to displace the `normal` bot's.
const HEED: f32 = 0.015;

pub(in crate::ring_duel) fn ponder(
    sight: &Sight<'_, RingDuel>,
    iterations: Option<u32>,
    random: &mut Random,
) -> Thinking<Move> {
    let advice = super::choose(BotLevel::Normal, sight, random);
    let Some(duels) = Duels::of(sight) else {
        return Thinking::decided(advice);
    };
    search::start(duels, candidates(sight, advice), iterations, random)
}

/// `advice` is the `normal` bot's move.
fn candidates(sight: &Sight<'_, RingDuel>, advice: Move) -> Vec<Candidate<Move>> {
    let mut moves = vec![advice];
    for chosen in sight.legal {
        if !moves.iter().any(|it| are_alike(sight.view, it, chosen)) {
            moves.push(chosen.clone());
        }
    }
    let head_starts = [HEED].into_iter().chain(std::iter::repeat(0.0));
    let candidates = moves.into_iter().zip(head_starts);
    let candidates = candidates.map(|(chosen, head_start)| Candidate::new(chosen, head_start));
    candidates.collect()
}

/// Two copies of a card make the same move.
fn are_alike(view: &View, first: &Move, second: &Move) -> bool {
    let gist = |chosen: &Move| {
        let (id, target) = match *chosen {
            Move::Play { card, target } => (card, target),
            Move::Discard { card } => (card, None),
            _ => return None,
        };
        let held = view.hand.iter().find(|held| held.id == id)?;
        Some((held.card, held.cost, target))
    };
    first == second || gist(first).is_some_and(|it| Some(it) == gist(second))
}
