//! The expert: a search of the next rounds. The detectives search as one team.

mod atlas;
mod belief;
mod benchmark;
mod coaching;
mod flight;
mod leads;
mod pieces;
mod pursuit;
mod world;

pub(in crate::scotland_yard) use self::belief::Hunts;
pub use self::benchmark::random_playouts;
pub use self::coaching::Motive;
#[cfg(test)]
pub(in crate::scotland_yard) use self::pieces::{Pieces, Stage};
pub use self::world::HORIZON;
use crate::scotland_yard::{Move, Pawn, ScotlandYard};
use crate::search::{self, Candidate};
use crate::{BotLevel, Random, Sight, Thinking};

/// How much better another move must do in playouts to displace the `normal` bot's.
const HEED: f32 = 0.02;

pub(in crate::scotland_yard) fn ponder(
    sight: &Sight<'_, ScotlandYard>,
    iterations: Option<u32>,
    random: &mut Random,
) -> Thinking<Move> {
    let candidates = candidates(sight, random);
    search::start(Hunts::of(sight), candidates, iterations, random)
}

fn candidates(sight: &Sight<'_, ScotlandYard>, random: &mut Random) -> Vec<Candidate<Move>> {
    let advice = super::choose(BotLevel::Normal, sight, random);
    // One pawn at a time, or the same round would be searched in every order.
    let moves = sight
        .legal
        .iter()
        .filter(|&it| pawn_of(it) == pawn_of(&advice));
    let candidates = moves.map(|&it| Candidate::new(it, HEED * f32::from(it == advice)));
    candidates.collect()
}

fn pawn_of(chosen: &Move) -> Pawn {
    match *chosen {
        Move::Travel { pawn, .. } => pawn,
        _ => Pawn::MR_X,
    }
}
