//! The expert: a search to the end of the round, in deals that explain the rivals' play.

mod belief;
mod benchmark;
mod coaching;
mod recall;
mod temper;
mod trail;
mod world;

pub(in crate::love_letter) use self::belief::Deals;
pub use self::benchmark::random_playouts;
pub use self::coaching::Motive;
use crate::love_letter::{Card, LoveLetter, Move};
use crate::search::{self, Candidate};
use crate::{BotLevel, Random, Sight, Thinking};

/// How much the `normal` bot's score counts beside the playouts.
const HEED: f32 = 0.1;

pub(in crate::love_letter) fn ponder(
    sight: &Sight<'_, LoveLetter>,
    iterations: Option<u32>,
    random: &mut Random,
) -> Thinking<Move> {
    let Some(deals) = Deals::of(sight) else {
        return Thinking::decided(super::choose(BotLevel::Normal, sight, random));
    };
    search::start(deals, candidates(sight), iterations, random)
}

fn candidates(sight: &Sight<'_, LoveLetter>) -> Vec<Candidate<Move>> {
    let scores = super::normal::scores(sight);
    let moves = sight.legal.iter().zip(scores);
    let candidates = moves
        .filter(|(chosen, _)| chosen.card != Card::Princess)
        .map(|(chosen, score)| Candidate::new(chosen.clone(), HEED * score.max(-1.0)));
    candidates.collect()
}
