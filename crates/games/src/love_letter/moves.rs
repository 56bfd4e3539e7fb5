//! Which moves are legal, and why the others are not.

use std::hint::select_unpredictable;

use serde::{Deserialize, Serialize};

use super::Card;
use super::card::Aim;
use super::player::Player;
use super::round::{Hand, Round};
use super::seat_set::SeatSet;
use crate::Seat;
use crate::search::Dice;

/// A card played, or the Chancellor's second step.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    pub card: Card,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Seat>,
    /// The card that a Guard names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guess: Option<Card>,
    /// The card kept on the Chancellor's second step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keep: Option<Card>,
    /// The cards put back on the Chancellor's second step. The last is the very bottom.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub under: Vec<Card>,
}

impl Move {
    /// The card alone, with nothing chosen.
    pub fn of(card: Card) -> Self {
        Self {
            card,
            target: None,
            guess: None,
            keep: None,
            under: Vec::new(),
        }
    }
}

type Verdict = Result<(), &'static str>;

impl Round {
    /// Appends the current player's moves.
    pub fn list_moves(&self, into: &mut Vec<Move>) {
        if self.choosing {
            return list_returns(&self.hand(self.current), into);
        }
        for card in self.playable() {
            self.list_plays(card, into);
        }
    }

    /// Each kind of card that the current player may lay down.
    pub fn playable(&self) -> impl Iterator<Item = Card> + use<> {
        let hand = self.hand(self.current);
        let held = hand.first().copied();
        let drawn = hand.get(1).copied().filter(|&drawn| Some(drawn) != held);
        let cards = held.into_iter().chain(drawn);
        cards.filter(move |&card| !countess_forbids(&hand, card))
    }

    /// A random card, then a random target and guess, without listing the moves.
    #[inline]
    pub fn random_move(&self, dice: &mut Dice) -> Move {
        if self.choosing {
            let mut returns = Vec::new();
            self.list_moves(&mut returns);
            return returns.swap_remove(dice.usize(..returns.len()));
        }
        let hand = [self.held(self.current), self.drawn[0]];
        let place = usize::from(dice.bool());
        let is_forced = hand[place].forces_countess() & (hand[1 - place] == Card::Countess);
        let card = hand[place ^ usize::from(is_forced)];
        let target = dice.choice(self.targets(card).seats()).copied();
        let guess = (card == Card::Guard && target.is_some()).then(|| {
            loop {
                let guess = Card::ALL[dice.usize(..Card::ALL.len())];
                if (guess != Card::Guard) & (self.edition.copies(guess) > 0) {
                    break guess;
                }
            }
        });
        Move {
            target,
            guess,
            ..Move::of(card)
        }
    }

    fn list_plays(&self, card: Card, into: &mut Vec<Move>) {
        if self.targets(card).is_empty() {
            into.push(Move::of(card));
        }
        for &target in self.targets(card).seats() {
            let aimed = |guess| Move {
                target: Some(target),
                guess,
                ..Move::of(card)
            };
            if card == Card::Guard {
                let guesses = self.edition.cards().filter(|&guess| guess != Card::Guard);
                into.extend(guesses.map(Some).map(aimed));
            } else {
                into.push(aimed(None));
            }
        }
    }

    #[inline]
    fn targets(&self, card: Card) -> SeatSet {
        let is_open = |player: &Player| player.held.is_some() & !player.protected;
        let open = SeatSet::of(self.players.iter().map(is_open));
        let aim = card.aim();
        let within_aim = select_unpredictable(aim == Aim::Rival, open.without(self.current), open);
        select_unpredictable(aim == Aim::Nobody, SeatSet::default(), within_aim)
    }

    /// Judges a move by the current player, from nothing but what they can see.
    pub fn check(&self, chosen: &Move) -> Verdict {
        let hand = self.hand(self.current);
        if self.choosing {
            return check_return(hand, chosen);
        }
        if !hand.contains(&chosen.card) {
            return Err("You do not hold that card.");
        }
        if countess_forbids(&hand, chosen.card) {
            return Err("The Countess must be played when held with the King or a Prince.");
        }
        if chosen.keep.is_some() || !chosen.under.is_empty() {
            return Err("Cards are kept and put back only after a Chancellor has drawn.");
        }
        match chosen.target {
            Some(target) => self.check_target(chosen.card, target)?,
            None if !self.targets(chosen.card).is_empty() => {
                return Err("That card needs a target.");
            }
            None => {}
        }
        self.check_guess(chosen)
    }

    fn check_target(&self, card: Card, target: Seat) -> Verdict {
        if card.aim() == Aim::Nobody {
            return Err("That card takes no target.");
        }
        match self.players.get(target.index()) {
            None => Err("There is no such seat."),
            Some(_) if target == self.current && card.aim() == Aim::Rival => {
                Err("That card chooses a rival, not yourself.")
            }
            Some(player) if player.held.is_none() => Err("That player is out of the round."),
            Some(player) if player.protected => Err("That player is protected."),
            Some(_) => Ok(()),
        }
    }

    fn check_guess(&self, chosen: &Move) -> Verdict {
        let asks = chosen.card == Card::Guard && chosen.target.is_some();
        match chosen.guess {
            None if asks => Err("A Guard must name a card."),
            Some(_) if !asks => Err("Only a Guard with a target names a card."),
            Some(Card::Guard) => Err("A Guard cannot name Guard."),
            Some(guess) if self.edition.copies(guess) == 0 => {
                Err("The card named is not in this edition.")
            }
            _ => Ok(()),
        }
    }
}

fn countess_forbids(hand: &[Card], card: Card) -> bool {
    card.forces_countess() && hand.contains(&Card::Countess)
}

fn list_returns(hand: &Hand, into: &mut Vec<Move>) {
    let first = into.len();
    for index in 0..hand.len() {
        let mut rest = hand.clone();
        let keep = Some(rest.remove(index));
        for under in [rest.to_vec(), rest.iter().rev().copied().collect()] {
            let choice = Move {
                keep,
                under,
                ..Move::of(Card::Chancellor)
            };
            if !into[first..].contains(&choice) {
                into.push(choice);
            }
        }
    }
}

fn check_return(mut hand: Hand, chosen: &Move) -> Verdict {
    const NOT_THE_HAND: &str = "Keep one of your cards and put all the others under the deck.";
    let (Card::Chancellor, Some(keep)) = (chosen.card, chosen.keep) else {
        return Err("Finish the Chancellor first: choose a card to keep.");
    };
    if chosen.target.is_some() || chosen.guess.is_some() {
        return Err("The Chancellor takes no target and names no card.");
    }
    for card in chosen.under.iter().chain([&keep]) {
        let index = hand.iter().position(|held| held == card);
        hand.remove(index.ok_or(NOT_THE_HAND)?);
    }
    hand.is_empty().then_some(()).ok_or(NOT_THE_HAND)
}
