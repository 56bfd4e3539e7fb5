//! Building a move from taps. Every choice comes from the referee's list; no rule is decided here.

use parlour_games::Seat;
use parlour_games::love_letter::{Card, Move};

/// What the player has tapped so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Choice {
    /// A place in the hand, since it may hold two of a kind.
    pub slot: Option<usize>,
    pub target: Option<Seat>,
    /// The Guard's picker or a warning is open.
    pub is_asked: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub me: Option<Seat>,
    pub hand: Vec<Card>,
    pub legal: Vec<Move>,
    pub choice: Choice,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Wait,
    PickCard,
    PickTarget(Card),
    /// The Guard's question.
    Guess(Seat),
    /// The Chancellor's second step.
    Keep,
    /// A move that would throw away the Princess.
    Confirm(Move),
    Play(Move),
}

impl Turn {
    pub fn can_play(&self, card: Card) -> bool {
        self.legal
            .iter()
            .any(|offered| offered.card == card && offered.keep.is_none())
    }

    pub fn card(&self) -> Option<Card> {
        self.hand
            .get(self.choice.slot?)
            .copied()
            .filter(|&card| self.can_play(card))
    }

    pub fn targets(&self) -> Vec<Seat> {
        let mut targets: Vec<Seat> = self.moves().filter_map(|offered| offered.target).collect();
        targets.dedup();
        targets
    }

    /// An only target needs no tap.
    pub fn target(&self) -> Option<Seat> {
        match self.targets()[..] {
            [only] => Some(only),
            ref several => self.choice.target.filter(|target| several.contains(target)),
        }
    }

    pub fn step(&self) -> Step {
        match (self.legal.first(), self.card()) {
            (None, _) => Step::Wait,
            (Some(Move { keep: Some(_), .. }), _) => Step::Keep,
            (_, None) => Step::PickCard,
            (_, Some(card)) => {
                let target = self.target();
                match self.moves().find(|offered| offered.target == target) {
                    None => Step::PickTarget(card),
                    Some(&Move {
                        target: Some(target),
                        guess: Some(_),
                        ..
                    }) => Step::Guess(target),
                    Some(chosen) if self.loses_princess(chosen) => Step::Confirm(chosen.clone()),
                    Some(chosen) => Step::Play(chosen.clone()),
                }
            }
        }
    }

    fn moves(&self) -> impl Iterator<Item = &Move> {
        let card = self.card();
        self.legal
            .iter()
            .filter(move |offered| Some(offered.card) == card)
    }

    fn loses_princess(&self, chosen: &Move) -> bool {
        chosen.card == Card::Princess
            || (chosen.target == self.me && self.hand.contains(&Card::Princess))
    }
}

/// For wording only: whether the card does nothing when no rival can be chosen.
pub fn needs_rival(card: Card) -> bool {
    use Card::*;
    matches!(card, Guard | Priest | Trickster | Baron | Baroness | King)
}

#[cfg(test)]
mod tests {
    use Card::*;

    use super::*;

    fn aimed(card: Card, target: u8, guess: Option<Card>) -> Move {
        Move {
            target: Some(Seat(target)),
            guess,
            ..Move::of(card)
        }
    }

    fn step(hand: [Card; 2], legal: &[Move], slot: usize, target: Option<u8>) -> Step {
        let choice = Choice {
            slot: Some(slot),
            target: target.map(Seat),
            is_asked: false,
        };
        Turn {
            me: Some(Seat(0)),
            hand: hand.to_vec(),
            legal: legal.to_vec(),
            choice,
        }
        .step()
    }

    #[test]
    fn a_card_with_several_targets_waits_for_one_of_them() {
        let legal = [aimed(Priest, 1, None), aimed(Priest, 2, None)];
        assert_eq!(
            step([Priest, Priest], &legal, 1, None),
            Step::PickTarget(Priest)
        );
        assert_eq!(
            step([Priest, Priest], &legal, 1, Some(3)),
            Step::PickTarget(Priest)
        );
        assert_eq!(
            step([Priest, Priest], &legal, 1, Some(2)),
            Step::Play(aimed(Priest, 2, None))
        );
    }

    #[test]
    fn a_guard_with_one_rival_goes_straight_to_its_question() {
        let legal = [aimed(Guard, 2, Some(Priest)), aimed(Guard, 2, Some(Baron))];
        assert_eq!(step([Guard, King], &legal, 0, None), Step::Guess(Seat(2)));
    }

    #[test]
    fn a_guard_with_every_rival_protected_asks_nothing() {
        assert_eq!(
            step([Guard, Guard], &[Move::of(Guard)], 0, None),
            Step::Play(Move::of(Guard))
        );
    }

    #[test]
    fn the_king_cannot_be_chosen_beside_the_countess() {
        assert_eq!(
            step([King, Countess], &[Move::of(Countess)], 0, None),
            Step::PickCard
        );
    }

    #[test]
    fn both_ways_of_losing_the_princess_are_confirmed() {
        let legal = [
            aimed(Prince, 0, None),
            aimed(Prince, 1, None),
            Move::of(Princess),
        ];
        assert_eq!(
            step([Prince, Princess], &legal, 1, None),
            Step::Confirm(Move::of(Princess))
        );
        assert_eq!(
            step([Prince, Princess], &legal, 0, Some(0)),
            Step::Confirm(aimed(Prince, 0, None))
        );
        assert_eq!(
            step([Prince, Princess], &legal, 0, Some(1)),
            Step::Play(aimed(Prince, 1, None))
        );
    }
}
