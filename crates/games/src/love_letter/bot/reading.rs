//! What a round's play says about the rivals' cards.

use std::cmp::Ordering;

use crate::love_letter::edition::MOST_SEATS;
use crate::love_letter::{Card, Edition, Effect, Event, LoveLetter, View};
use crate::{Seat, Sight};

/// A weight for each kind of card.
#[derive(Clone, Copy)]
pub(super) struct Odds([f32; Card::ALL.len()]);

impl Odds {
    pub const EVEN: Self = Self([1.0; Card::ALL.len()]);

    pub fn certain(card: Card) -> Self {
        Self::by(|other| f32::from(other == card))
    }

    pub fn by(weight: impl Fn(Card) -> f32) -> Self {
        Self(std::array::from_fn(|index| weight(Card::ALL[index])))
    }

    pub fn total(&self) -> f32 {
        self.0.iter().sum()
    }

    pub fn take_one(&mut self, card: Card) {
        self.0[card as usize] -= 1.0;
    }

    /// For each card, the chance that it beats one drawn by these odds. A tie counts as half.
    pub fn beaten_by(&self, edition: Edition) -> Self {
        let mut by_value = [0.0; 10];
        for card in Card::ALL {
            by_value[usize::from(edition.value(card))] += self.of(card);
        }
        let mut lower = 0.0;
        for chance in &mut by_value {
            (*chance, lower) = (lower + 0.5 * *chance, lower + *chance);
        }
        Self::by(|card| by_value[usize::from(edition.value(card))])
    }

    /// The chances for a card about which nothing is known.
    pub fn unseen(view: &View) -> Self {
        let counts = Self(Card::ALL.map(|card| view.unseen(card).into()));
        counts.normalised().unwrap_or(counts)
    }

    pub fn of(&self, card: Card) -> f32 {
        self.0[card as usize]
    }

    /// The weighted sum of `worth`.
    pub fn mean(&self, worth: impl Fn(Card) -> f32) -> f32 {
        let possible = Card::ALL.into_iter().filter(|&card| self.of(card) > 0.0);
        possible.map(|card| self.of(card) * worth(card)).sum()
    }

    pub fn weigh(&mut self, factor: impl Fn(Card) -> f32) {
        *self = Self::by(|card| self.of(card) * factor(card));
    }

    pub fn normalised(self) -> Option<Self> {
        let total = self.total();
        (total > 0.0).then(|| Self(self.0.map(|weight| weight / total)))
    }
}

#[derive(Clone)]
pub(super) struct Reading {
    edition: Edition,
    me: Seat,
    /// For each seat, how well each card would explain its play.
    clues: [Odds; MOST_SEATS],
    /// My card, if a rival has seen it.
    pub exposed: Option<Card>,
}

impl Reading {
    /// At the deal.
    pub fn new(edition: Edition, me: Seat) -> Self {
        Self {
            edition,
            me,
            clues: [Odds::EVEN; MOST_SEATS],
            exposed: None,
        }
    }

    pub fn of(sight: &Sight<'_, LoveLetter>) -> Self {
        let mut reading = Self::new(sight.view.edition, sight.seat);
        let is_deal = |event: &Event| matches!(event, Event::RoundStarted { .. });
        let deal = sight.history.iter().rposition(is_deal).unwrap_or(0);
        let round = &sight.history[deal..];
        // Replayed for my own hand alone, to know which card a rival's Priest saw.
        let mut mine = View::default();
        for (index, event) in round.iter().enumerate() {
            mine.follow(Some(sight.seat), event);
            reading.note(event, round.get(index + 1), &mine.hand);
        }
        reading
    }

    /// The chance of each card in a rival's hand.
    pub fn odds(&self, view: &View, rival: Seat) -> Odds {
        if let Some(card) = view.seats[rival.index()].known {
            return Odds::certain(card);
        }
        self.narrow(Odds::unseen(view), rival)
    }

    /// The same for a card that I have not seen.
    pub fn narrow(&self, unseen: Odds, rival: Seat) -> Odds {
        let mut odds = unseen;
        odds.weigh(|card| self.clues[rival.index()].of(card));
        odds.normalised().unwrap_or(unseen)
    }

    pub fn note(&mut self, event: &Event, next: Option<&Event>, hand: &[Card]) {
        match *event {
            Event::Played {
                seat,
                card,
                ref effect,
            } => {
                self.note_choice(seat, card);
                let lost = match next {
                    Some(Event::KnockedOut { cards, .. }) => cards.first().copied(),
                    _ => None,
                };
                self.note_effect(seat, card, effect, lost);
                let met_me = seat == self.me || effect.target() == Some(self.me);
                match effect {
                    Effect::Peek { target, .. } if *target == self.me => {
                        self.exposed = hand.first().copied();
                    }
                    Effect::Duel { loser: None, .. } | Effect::Swap { .. } if met_me => {
                        self.exposed = hand.first().copied();
                    }
                    Effect::Discard { target, .. } if *target == self.me => self.exposed = None,
                    _ => {}
                }
            }
            Event::Returned { seat, .. } => self.note_return(seat),
            _ => {}
        }
    }

    pub fn note_return(&mut self, seat: Seat) {
        self.clues[seat.index()] = Odds::by(|card| f32::from(1 + self.edition.value(card)));
        self.exposed.take_if(|_| seat == self.me);
    }

    pub fn note_choice(&mut self, seat: Seat, played: Card) {
        self.exposed
            .take_if(|&mut exposed| seat == self.me && exposed == played);
        // Either the card kept is the old one, or the card played was.
        let old = self.clues[seat.index()];
        self.clues[seat.index()] =
            Odds::by(|kept| (old.of(kept) + old.of(played)) * readiness(played, kept));
    }

    /// `lost` is the card shown by the loser of a duel.
    pub fn note_effect(&mut self, seat: Seat, card: Card, effect: &Effect, lost: Option<Card>) {
        match (effect, lost) {
            (&Effect::Guess { target, guess, .. }, _) => {
                self.clues[target.index()].weigh(|held| f32::from(held != guess));
            }
            (
                &Effect::Duel {
                    target,
                    loser: Some(loser),
                    ..
                },
                Some(lost),
            ) => {
                let winner = if loser == seat { target } else { seat };
                let wins = match card {
                    Card::Baroness => Ordering::Less,
                    _ => Ordering::Greater,
                };
                let value = |card| self.edition.value(card);
                self.clues[winner.index()]
                    .weigh(|held| f32::from(value(held).cmp(&value(lost)) == wins));
            }
            (&Effect::Swap { target, .. }, _) => self.clues.swap(seat.index(), target.index()),
            (&Effect::Discard { target, .. }, _) => self.clues[target.index()] = Odds::EVEN,
            _ => {}
        }
    }
}

/// How likely a player is to play one card and keep the other.
fn readiness(played: Card, kept: Card) -> f32 {
    match (played, kept) {
        (_, Card::Countess) if played.forces_countess() => 0.0,
        (Card::Countess, _) if kept.forces_countess() => 1.0,
        (_, Card::Princess) => 1.0,
        _ if played == kept => 1.0,
        (Card::Handmaid, _) => 0.7,
        (Card::Baron, _) if kept < Card::Handmaid => 0.15,
        _ if kept > played => 0.8,
        _ => 0.25,
    }
}
