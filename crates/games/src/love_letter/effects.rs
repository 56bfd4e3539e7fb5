//! What each card does.

use std::cmp::Ordering;
use std::hint::select_unpredictable;

use super::player::Held;
use super::round::Round;
use super::{Card, Effect, Event, Move, Reason};
use crate::{Audience, Seat, Teller};

impl Round {
    /// Makes a move that [`Round::check`] has passed, and says why the round is over if it is.
    #[inline]
    pub fn play(&mut self, chosen: &Move, events: &mut impl Teller<Event>) -> Option<Reason> {
        if let Some(keep) = chosen.keep {
            self.put_back(keep, &chosen.under, events);
            return self.end_turn(events);
        }
        self.lay_down(chosen.card);
        self.take_effect(chosen, events);
        if self.choosing {
            None
        } else {
            self.end_turn(events)
        }
    }

    #[inline]
    fn lay_down(&mut self, card: Card) {
        let player = self.current;
        let drawn = self.drawn.pop().map(Held::secret);
        // Of two alike, the old one goes: a mark that stayed would betray the pair.
        let is_old = self.held(player) == card;
        let player = self.player_mut(player);
        player.held = select_unpredictable(is_old, drawn, player.held);
        player.discards.push(card);
    }

    #[inline]
    fn take_effect(&mut self, chosen: &Move, events: &mut impl Teller<Event>) {
        use Card::*;
        let card = chosen.card;
        match (card, chosen.target, chosen.guess) {
            (Guard, Some(rival), Some(guess)) => self.name_card(rival, guess, events),
            (Priest, Some(rival), _) => self.see_hand(rival, events),
            (Baron, Some(rival), _) => self.compare_hands(card, rival, Ordering::Less, events),
            (Baroness, Some(rival), _) => {
                self.compare_hands(card, rival, Ordering::Greater, events)
            }
            (King | Trickster, Some(rival), _) => self.swap_hands(card, rival, events),
            (Prince, Some(target), _) => self.discard_hand(target, events),
            (Guard | Priest | Baron | Baroness | King | Trickster | Prince, ..) => {
                self.tell_all(card, Effect::NoTarget, events);
            }
            (Handmaid | Butler, ..) => {
                self.player_mut(self.current).protected = true;
                self.tell_all(card, Effect::Shield, events);
            }
            (Chancellor, ..) if !self.deck.is_empty() => self.draw_two(events),
            (Spy | Assassin | Chancellor | Countess, ..) => {
                self.tell_all(card, Effect::None, events);
            }
            (Princess, ..) => {
                self.tell_all(card, Effect::None, events);
                self.knock_out(self.current, events);
            }
        }
    }

    #[inline]
    fn name_card(&mut self, target: Seat, guess: Card, events: &mut impl Teller<Event>) {
        let hit = self.held(target) == guess;
        self.tell_all(Card::Guard, Effect::Guess { target, guess, hit }, events);
        if hit {
            self.knock_out(target, events);
        }
    }

    #[inline]
    fn see_hand(&mut self, target: Seat, events: &mut impl Teller<Event>) {
        let card = Some(self.show(target, self.current));
        Event::confide(events, [self.current], || {
            self.played(Card::Priest, Effect::Peek { target, card })
        });
    }

    /// `loses` is how the loser's card compares with the winner's.
    #[inline]
    fn compare_hands(
        &mut self,
        card: Card,
        target: Seat,
        loses: Ordering,
        events: &mut impl Teller<Event>,
    ) {
        let player = self.current;
        let cards = self.show_each_other(player, target);
        let [players, targets] = cards.map(|card| self.edition.value(card));
        let loser = match players.cmp(&targets) {
            Ordering::Equal => None,
            order if order == loses => Some(player),
            _ => Some(target),
        };
        Event::confide(events, [player, target], || {
            let duel = Effect::Duel {
                target,
                loser,
                cards: Some(cards),
            };
            self.played(card, duel)
        });
        if let Some(loser) = loser {
            self.knock_out(loser, events);
        }
    }

    #[inline]
    fn swap_hands(&mut self, card: Card, target: Seat, events: &mut impl Teller<Event>) {
        let player = self.current;
        let cards = Some([self.held(player), self.held(target)]);
        let given = self.player(player).held;
        self.player_mut(player).held = self.player(target).held;
        self.player_mut(target).held = given;
        self.show_each_other(player, target);
        Event::confide(events, [player, target], || {
            self.played(card, Effect::Swap { target, cards })
        });
    }

    #[inline]
    fn discard_hand(&mut self, target: Seat, events: &mut impl Teller<Event>) {
        let card = self.held(target);
        let drew = match card {
            Card::Princess => None,
            _ => self.draw().or_else(|| self.aside.take()),
        };
        self.player_mut(target).discards.push(card);
        self.player_mut(target).held = drew.map(Held::secret);
        Event::confide(events, [target], || {
            self.played(Card::Prince, Effect::Discard { target, card, drew })
        });
        if card == Card::Princess {
            self.knock_out(target, events);
        }
    }

    fn draw_two(&mut self, events: &mut impl Teller<Event>) {
        self.drawn = (0..2).filter_map(|_| self.draw()).collect();
        self.choosing = true;
        Event::confide(events, [self.current], || {
            let draw = Effect::Draw {
                count: self.drawn.len() as u8,
                cards: self.drawn.to_vec(),
            };
            self.played(Card::Chancellor, draw)
        });
    }

    fn put_back(&mut self, keep: Card, under: &[Card], events: &mut impl Teller<Event>) {
        let seat = self.current;
        self.drawn.clear();
        self.player_mut(seat).held = Some(Held::secret(keep));
        for &card in under {
            self.bury(card);
        }
        Event::confide(events, [seat], || Event::Returned {
            seat,
            count: under.len() as u8,
            cards: under.to_vec(),
        });
    }

    #[inline]
    fn show(&mut self, holder: Seat, to: Seat) -> Card {
        if let Some(held) = &mut self.player_mut(holder).held {
            held.show_to(to);
        }
        self.held(holder)
    }

    #[inline]
    fn show_each_other(&mut self, player: Seat, rival: Seat) -> [Card; 2] {
        [self.show(player, rival), self.show(rival, player)]
    }

    fn tell_all(&self, card: Card, effect: Effect, events: &mut impl Teller<Event>) {
        events.tell(Audience::EVERYONE, || self.played(card, effect));
    }

    fn played(&self, card: Card, effect: Effect) -> Event {
        let seat = self.current;
        Event::Played { seat, card, effect }
    }
}
