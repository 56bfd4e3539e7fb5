//! How a duel ends, and what it leaves on record.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::options::PLAYERS;
use super::view::rival;
use super::{Card, Deck, Event, RingDuel, Side, View};
use crate::{Outcome, Seat, Teller};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub winner: Seat,
    pub cause: Cause,
    /// By seat, now for all to see. Both are empty if the cards were never dealt.
    pub decks: [Vec<Card>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// Frodo's life is 0.
    Frodo,
    /// The Flames took the unwarded Ring.
    Ring,
    /// The loser's own life is 0.
    Life,
    Surrender,
}

impl Cause {
    pub fn id(self) -> &'static str {
        match self {
            Self::Frodo => "frodo",
            Self::Ring => "ring",
            Self::Life => "life",
            Self::Surrender => "surrender",
        }
    }
}

impl RingDuel {
    pub(super) fn end_if_fallen(&mut self, events: &mut impl Teller<Event>) {
        let is_fallen = |&seat: &Seat| self.table.player(seat).life.now == 0;
        if self.table.frodo.now == 0 {
            self.end(self.table.seat_of(Side::Sauron), Cause::Frodo, events);
        } else if let Some(loser) = PLAYERS.seats().find(is_fallen) {
            self.end(rival(loser), Cause::Life, events);
        }
    }

    pub(super) fn end(&mut self, winner: Seat, cause: Cause, events: &mut impl Teller<Event>) {
        let decks = match self.table.starter {
            Some(_) => self.secrets.each_ref().map(|secrets| secrets.list.clone()),
            None => Default::default(),
        };
        let ending = Ending {
            winner,
            cause,
            decks,
        };
        self.tell(Event::Ended { ending }, events);
    }
}

pub(super) fn outcome(table: &View) -> Option<Outcome> {
    let ending = table.ending.as_ref()?;
    let place = |seat| if seat == ending.winner { 1 } else { 2 };
    Some(Outcome {
        kept: None,
        winners: vec![ending.winner],
        places: PLAYERS.seats().map(place).collect(),
        figures: PLAYERS
            .seats()
            .map(|seat| figures(table, ending, seat))
            .collect(),
    })
}

fn figures(table: &View, ending: &Ending, seat: Seat) -> BTreeMap<String, u32> {
    let player = table.player(seat);
    let mut figures = BTreeMap::from([
        (player.side.id().to_owned(), 1),
        ("started".to_owned(), (table.starter == Some(seat)).into()),
        ("turns".to_owned(), player.turns.into()),
    ]);
    if seat == ending.winner {
        figures.insert(format!("won_by_{}", ending.cause.id()), 1);
    }
    let mut starters = Deck::starters(player.side).iter();
    if let Some(starter) = starters.find(|it| it.deck.cards() == ending.decks[seat.index()]) {
        figures.insert(format!("deck_{}", starter.id), 1);
    }
    figures
}

pub(super) fn fellowship_in(outcome: &Outcome) -> Option<Seat> {
    let mut seats = PLAYERS.seats().zip(&outcome.figures);
    let found = seats.find(|(_, figures)| figures.contains_key(Side::Fellowship.id()));
    found.map(|(seat, _)| seat)
}
