use serde::{Deserialize, Serialize};

use super::Card;
use super::edition::MOST_CARDS;
use super::round::Few;
use crate::Seat;

/// One seat's part of a round.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Player {
    /// `None` once out. What the player draws on their turn is in `Round::drawn`.
    pub held: Option<Held>,
    pub protected: bool,
    pub discards: Few<Card, MOST_CARDS>,
}

/// A card in a hand. Who has seen it goes where the card goes, so no mark can outlive its card.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Held {
    pub card: Card,
    /// One bit a seat.
    seen_by: u8,
}

impl Held {
    pub fn secret(card: Card) -> Self {
        Self { card, seen_by: 0 }
    }

    pub fn show_to(&mut self, seat: Seat) {
        self.seen_by |= 1 << seat.0;
    }

    pub fn is_seen_by(self, seat: Seat) -> bool {
        self.seen_by & (1 << seat.0) != 0
    }
}
