//! Random rounds, as a playout plays them.

use crate::love_letter::player::{Held, Player};
use crate::love_letter::{LoveLetter, Options};
use crate::search::Dice;
use crate::{Game, SeatCount, Seed, Silence};

/// Deals and plays this many classic rounds of four, and counts the moves. For the benchmark.
#[doc(hidden)]
pub fn random_playouts(count: u32) -> u64 {
    let options = Options::default();
    let game = LoveLetter::new(&options, SeatCount(4), Seed::from_number(0), &mut Silence);
    let mut undealt = game.expect("the default options seat four").round;
    undealt.deck = options.edition.deck().collect();
    undealt.players.as_mut_slice().fill(Player::default());
    let (dice, mut moves) = (&mut Dice::with_seed(0), 0);
    for _ in 0..count {
        let mut round = undealt.clone();
        dice.shuffle(&mut round.deck);
        for player in &mut round.players {
            player.held = round.deck.pop().map(Held::secret);
        }
        round.aside = round.deck.pop();
        round.drawn = round.deck.pop().into_iter().collect();
        moves += 1;
        while round.play(&round.random_move(dice), &mut Silence).is_none() {
            moves += 1;
        }
        std::hint::black_box(round.winners());
    }
    moves
}
