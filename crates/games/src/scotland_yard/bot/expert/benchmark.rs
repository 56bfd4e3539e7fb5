//! Random hunts, as a playout plays them.

use super::pieces::{Pieces, Stage};
use crate::scotland_yard::{Options, ScotlandYard};
use crate::search::Dice;
use crate::{Game, SeatCount, Seed, Silence, Viewer};

/// Plays this many hunts with four pawns from one start, and counts the moves. For the benchmark.
#[doc(hidden)]
pub fn random_playouts(count: u32) -> u64 {
    let game = ScotlandYard::new(
        &Options::default(),
        SeatCount(2),
        Seed::from_number(0),
        &mut Silence,
    );
    let game = game.expect("the default options seat two");
    let start = Pieces::of(&game.view(Viewer::Seat(game.mr_x.seat)));
    let (dice, mut legal, mut moves) = (&mut Dice::with_seed(0), Vec::new(), 0);
    for _ in 0..count {
        let mut pieces = start.clone();
        while !matches!(pieces.stage, Stage::WonBy(_)) {
            legal.clear();
            pieces.list_moves(&mut legal);
            pieces.play(legal[dice.usize(..legal.len())]);
            moves += 1;
        }
    }
    moves
}
