//! Random duels, as a playout plays them.

use super::world::Duel;
use crate::ring_duel::{Options, RingDuel};
use crate::search::{Dice, Turn, World};
use crate::{Game, Seat, SeatCount, Seed, Silence};

/// Plays this many duels, and counts the moves. For the benchmark.
#[doc(hidden)]
pub fn random_playouts(count: u32) -> u64 {
    let (dice, mut legal, mut moves) = (&mut Dice::with_seed(0), Vec::new(), 0);
    for number in 0..count {
        let seed = Seed::from_number(number.into());
        let game = RingDuel::new(&Options::default(), SeatCount(2), seed, &mut Silence);
        let game = game.expect("the default options seat two");
        let mut duel = Duel { game, me: Seat(0) };
        while duel.turn() != Turn::Over {
            legal.clear();
            duel.list_moves(&mut legal);
            duel.play(&legal[dice.usize(..legal.len())]);
            moves += 1;
        }
    }
    moves
}
