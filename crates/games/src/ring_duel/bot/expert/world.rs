//! A duel with both hands and decks known, played on by the referee's own rules.

use std::hash::Hash;

use arrayvec::ArrayVec;

use super::instinct;
use crate::ring_duel::view::rival;
use crate::ring_duel::{Move, RingDuel, Setup, Step};
use crate::search::{Dice, Turn, World};
use crate::{Game, Seat, Silence};

/// What each turn takes off a win, and adds to a loss.
const HASTE: f32 = 0.002;

#[derive(Clone)]
pub struct Duel {
    pub game: RingDuel,
    pub(super) me: Seat,
}

impl Duel {
    pub(super) fn is_won(&self) -> bool {
        let ending = self.game.table.ending.as_ref();
        ending.is_some_and(|it| it.winner == self.me)
    }

    fn mover(&self) -> Seat {
        match self.game.table.awaits(self.me) {
            true => self.me,
            false => rival(self.me),
        }
    }
}

impl World for Duel {
    type Move = Move;

    fn turn(&self) -> Turn {
        match self.mover() {
            _ if self.game.is_over() => Turn::Over,
            seat if seat == self.me => Turn::Ours,
            _ => Turn::Theirs,
        }
    }

    fn list_moves(&self, into: &mut Vec<Move>) {
        self.game.list_legal(self.mover(), into);
    }

    fn observation(&self) -> impl Hash {
        let table = &self.game.table;
        let creatures = table.creatures().map(|it| (it.card, it.life, it.tired));
        let creatures: ArrayVec<_, { 2 * Setup::ROW }> = creatures.collect();
        let newest = self.game.secrets[self.me.index()].hand.last();
        let newest = newest.map(|held| held.card);
        (
            table.turn,
            table.step as u8,
            table.ward.now,
            creatures,
            newest,
        )
    }

    fn quick_move(&self, dice: &mut Dice) -> Move {
        let (table, seat) = (&self.game.table, self.mover());
        let hand = &self.game.secrets[seat.index()].hand;
        let chosen = match table.step {
            Step::Summon => instinct::card(table, seat, hand, dice),
            Step::Attack => instinct::attack(table, seat, dice),
            Step::Block => instinct::block(table, seat, dice),
            Step::Discard => instinct::discard(table, hand),
            Step::Decks | Step::Over => None,
        };
        chosen.unwrap_or(Move::Done)
    }

    fn play(&mut self, chosen: &Move) {
        let played = self.game.play(self.mover(), chosen, &mut Silence);
        played.expect("a playout makes legal moves");
    }

    fn reward(&self) -> f32 {
        let delay = HASTE * f32::from(self.game.table.turn);
        if self.is_won() { 1.0 - delay } else { delay }
    }

    fn success(&self) -> f32 {
        self.is_won().into()
    }
}
