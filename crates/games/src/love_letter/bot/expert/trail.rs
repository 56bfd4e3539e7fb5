//! Following each hidden card through a round.
//!
//! Every card that has been touched has a weight for each kind that it could be, 0 where the play
//! rules that out. The chance of a whole deal is the product of its cards' weights, times the ways
//! to draw those cards. A tied duel or a Chancellor ties two cards together, so it splits the trail.

use std::cmp::Ordering;

use arrayvec::ArrayVec;

use crate::Seat;
use crate::love_letter::bot::reading::Odds;
use crate::love_letter::edition::MOST_SEATS;
use crate::love_letter::player::Held;
use crate::love_letter::{Card, Edition, Effect};

/// A card that may be hidden.
#[derive(Clone, Copy)]
pub struct Trace {
    pub odds: Odds,
    /// Who has probably seen it, one bit a seat.
    seen_by: u8,
}

/// One way that the cards could have moved.
#[derive(Clone)]
pub struct Trail {
    edition: Edition,
    /// The product of the weights of the cards since shown.
    pub weight: f32,
    pub held: [Trace; MOST_SEATS],
    pub drawn: ArrayVec<Trace, 2>,
    /// The cards under the deck with who put them there, bottom first.
    pub buried: ArrayVec<(Seat, Trace), 4>,
    deck: u8,
}

/// For each card that a player might have kept, how likely they were to play as they did.
pub struct Choice {
    pub keeping_the_old: Odds,
    pub keeping_the_new: Odds,
}

impl Trace {
    const UNTOUCHED: Self = Self {
        odds: Odds::EVEN,
        seen_by: 0,
    };

    /// Its weights when drawn from a pile with this many of each card.
    pub fn among(&self, pile: &Odds) -> Odds {
        Odds::by(|card| self.odds.of(card) * pile.of(card))
    }

    pub fn is_seen(&self) -> bool {
        self.seen_by != 0
    }

    pub fn is_seen_by(&self, seat: Seat) -> bool {
        self.seen_by >> seat.0 & 1 == 1
    }

    pub fn set_seen_by(&mut self, seat: Seat, is_seen: bool) {
        self.seen_by = self.seen_by & !(1 << seat.0) | u8::from(is_seen) << seat.0;
    }

    pub fn as_held(&self, card: Card) -> Held {
        let mut held = Held::secret(card);
        let seats = (0..MOST_SEATS as u8).map(Seat);
        seats
            .filter(|&seat| self.is_seen_by(seat))
            .for_each(|seat| held.show_to(seat));
        held
    }

    fn pin(&mut self, card: Option<Card>) {
        if let Some(card) = card {
            self.keep_if(|other| other == card);
        }
    }

    fn keep_if(&mut self, fits: impl Fn(Card) -> bool) {
        self.odds.weigh(|card| f32::from(fits(card)));
    }
}

impl Trail {
    pub fn dealt(edition: Edition, deck: u8, me: Seat, mine: Option<Card>) -> Self {
        let mut held = [Trace::UNTOUCHED; MOST_SEATS];
        held[me.index()].pin(mine);
        Self {
            edition,
            weight: 1.0,
            held,
            drawn: ArrayVec::new(),
            buried: ArrayVec::new(),
            deck,
        }
    }

    /// Puts the heaviest first, and scales all alike: a long round would take the weights to 0.
    pub fn rescale(trails: &mut [Self]) {
        for trail in &mut *trails {
            for trace in &mut trail.held {
                trail.weight *= trace.odds.total();
                trace.odds = trace.odds.normalised().unwrap_or(trace.odds);
            }
        }
        let heaviest = trails.iter().map(|it| it.weight).fold(0.0, f32::max);
        trails.iter_mut().for_each(|it| it.weight /= heaviest);
        trails.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    }

    pub fn is_possible(&self) -> bool {
        let buried = self.buried.iter().map(|(_, trace)| trace);
        let mut traces = self.held.iter().chain(&self.drawn).chain(buried);
        self.weight > 0.0 && traces.all(|trace| trace.odds.total() > 0.0)
    }

    pub fn draw(&mut self, seen: Option<Card>) {
        let drawn = self.top_card(seen);
        self.drawn.push(drawn);
    }

    fn top_card(&mut self, seen: Option<Card>) -> Trace {
        let is_buried = usize::from(self.deck) <= self.buried.len();
        self.deck = self.deck.saturating_sub(1);
        let buried = is_buried.then(|| self.buried.pop()).flatten();
        let mut trace = buried.map_or(Trace::UNTOUCHED, |(_, trace)| trace);
        trace.pin(seen);
        trace
    }

    /// The weights of keeping each card: by playing the new one, and by playing the old one.
    pub fn ways_to_play(&self, seat: Seat, played: Card) -> [Odds; 2] {
        let old = self.held[seat.index()].odds;
        let new = self.drawn.first().map_or(Odds::EVEN, |trace| trace.odds);
        [
            // Of two alike, the old one goes.
            Odds::by(|kept| f32::from(kept != played) * old.of(kept) * new.of(played)),
            Odds::by(|kept| old.of(played) * new.of(kept)),
        ]
    }

    pub fn lay_down(&mut self, seat: Seat, played: Card, choice: &Choice) {
        let [mut old, mut new] = self.ways_to_play(seat, played);
        old.weigh(|kept| choice.keeping_the_old.of(kept));
        new.weigh(|kept| choice.keeping_the_new.of(kept));
        self.drawn.clear();
        let held = &mut self.held[seat.index()];
        held.odds = Odds::by(|kept| old.of(kept) + new.of(kept));
        if new.total() > old.total() {
            held.seen_by = 0;
        }
    }

    /// `lost` is the card shown by the loser of a duel.
    pub fn after(
        mut self,
        seat: Seat,
        card: Card,
        effect: &Effect,
        lost: Option<Card>,
    ) -> Vec<Self> {
        let edition = self.edition;
        match *effect {
            Effect::None | Effect::NoTarget | Effect::Shield => {}
            Effect::Guess { target, guess, hit } => {
                self.held[target.index()].keep_if(|held| (held == guess) == hit);
            }
            Effect::Peek { target, card } => self.show(target, seat, card),
            Effect::Duel {
                target,
                loser,
                cards,
            } => {
                self.show_each_other(seat, target, cards);
                let Some((loser, lost)) = loser.zip(lost) else {
                    return self.tied(seat, target);
                };
                let winner = if loser == seat { target } else { seat };
                let wins = match card {
                    Card::Baroness => Ordering::Less,
                    _ => Ordering::Greater,
                };
                self.held[winner.index()]
                    .keep_if(|held| edition.value(held).cmp(&edition.value(lost)) == wins);
            }
            Effect::Swap { target, cards } => {
                self.held.swap(seat.index(), target.index());
                self.show_each_other(target, seat, cards);
            }
            Effect::Discard { target, card, drew } => {
                self.turn_up(target, &[card]);
                if card != Card::Princess {
                    self.held[target.index()] = self.top_card(drew);
                }
            }
            Effect::Draw { count, ref cards } => {
                (0..count.into()).for_each(|index| self.draw(cards.get(index).copied()));
            }
        }
        vec![self]
    }

    /// A hand is laid face up: the held card, then any drawn.
    pub fn turn_up(&mut self, seat: Seat, cards: &[Card]) {
        let held = std::mem::replace(&mut self.held[seat.index()], Trace::UNTOUCHED);
        let drawn = if cards.len() > 1 {
            self.drawn.take()
        } else {
            ArrayVec::new()
        };
        for (trace, &card) in [held].into_iter().chain(drawn).zip(cards) {
            self.weight *= trace.odds.of(card);
        }
    }

    /// Every way to finish a Chancellor. `under` is empty unless the cards were seen.
    pub fn after_return(mut self, seat: Seat, under: &[Card]) -> Vec<Self> {
        let mut hand = vec![self.held[seat.index()]];
        hand.extend(self.drawn.take());
        hand.iter_mut().for_each(|trace| trace.seen_by = 0);
        let mut trails = Vec::new();
        for kept in 0..hand.len() {
            for is_reversed in [false, true] {
                let (mut trail, mut rest) = (self.clone(), hand.clone());
                let mut held = rest.remove(kept);
                // Most players keep a high card.
                held.odds
                    .weigh(|card| f32::from(1 + self.edition.value(card)));
                trail.held[seat.index()] = held;
                if is_reversed {
                    rest.reverse();
                }
                for (index, mut trace) in rest.into_iter().enumerate() {
                    trace.pin(under.get(index).copied());
                    trail.buried.insert(0, (seat, trace));
                    trail.deck += 1;
                }
                trails.push(trail);
            }
        }
        trails
    }

    fn tied(self, player: Seat, rival: Seat) -> Vec<Self> {
        let edition = self.edition;
        let at_value = |value| {
            let mut trail = self.clone();
            for seat in [player, rival] {
                trail.held[seat.index()].keep_if(|card| edition.value(card) == value);
            }
            trail
        };
        (0..=edition.value(Card::Princess)).map(at_value).collect()
    }

    fn show(&mut self, holder: Seat, to: Seat, card: Option<Card>) {
        self.held[holder.index()].seen_by |= 1 << to.0;
        self.held[holder.index()].pin(card);
    }

    fn show_each_other(&mut self, first: Seat, second: Seat, cards: Option<[Card; 2]>) {
        self.show(first, second, cards.map(|[firsts, _]| firsts));
        self.show(second, first, cards.map(|[_, seconds]| seconds));
    }
}
