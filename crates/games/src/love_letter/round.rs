//! The deal, the order of turns, and going out.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::edition::{MOST_CARDS, MOST_SEATS};
use super::player::{Held, Player};
use super::seat_set::SeatSet;
use super::{Card, Edition, Event, Options, Reason};
use crate::{Audience, Random, Seat, SeatCount, Seed, Teller};

pub(super) type Seats = ArrayVec<Seat, MOST_SEATS>;
pub(super) type Hand = ArrayVec<Card, 3>;

/// Unlike an [`ArrayVec`], it is cloned in one copy, and every playout begins with a clone.
pub(super) type Few<T, const MOST: usize> = tinyvec::ArrayVec<[T; MOST]>;

const FACE_UP: usize = 3;

/// One round. Nothing in it is on the heap, so a search can copy it freely.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Round {
    pub edition: Edition,
    pub number: u32,
    /// Bottom card first.
    pub deck: Few<Card, MOST_CARDS>,
    /// Who put each of the deck's first cards there: two Chancellors bury two each.
    pub buried_by: Few<Seat, 4>,
    pub aside: Option<Card>,
    pub face_up: Few<Card, FACE_UP>,
    pub players: Few<Player, MOST_SEATS>,
    pub current: Seat,
    /// What the current player has drawn, for the turn or for a Chancellor.
    pub drawn: Few<Card, 2>,
    /// The current player is on the Chancellor's second step.
    pub choosing: bool,
}

/// Who takes part in a round.
pub(super) struct Company<'a> {
    pub seats: SeatCount,
    /// The seats that have not left.
    pub present: &'a [Seat],
    /// One of these starts.
    pub starters: &'a [Seat],
}

impl Round {
    pub fn deal(
        options: &Options,
        company: &Company<'_>,
        seed: Seed,
        number: u32,
        events: &mut impl Teller<Event>,
    ) -> Self {
        let mut random = Random::new(seed, number.into());
        let mut deck: Few<_, MOST_CARDS> = options.edition.deck().collect();
        random.shuffle(&mut deck);
        let starter = company.starters[random.below(company.starters.len())];

        let mut round = Self {
            edition: options.edition,
            number,
            aside: deck.pop(),
            deck,
            buried_by: Few::new(),
            face_up: Few::new(),
            players: company.seats.seats().map(|_| Player::default()).collect(),
            current: starter,
            drawn: Few::new(),
            choosing: false,
        };
        if options.face_up && company.present.len() == 2 {
            round.face_up = (0..FACE_UP).filter_map(|_| round.draw()).collect();
        }
        for &seat in company.present {
            round.player_mut(seat).held = round.draw().map(Held::secret);
        }
        round.announce(events);
        round.begin_turn(starter, events);
        round
    }

    fn announce(&self, events: &mut impl Teller<Event>) {
        let started = |card| Event::RoundStarted {
            round: self.number,
            starter: self.current,
            deck: self.deck.len() as u8,
            face_up: self.face_up.to_vec(),
            card,
        };
        for seat in self.still_in() {
            events.tell(Audience::only([seat]), || started(Some(self.held(seat))));
        }
        events.tell(Audience::only(self.still_in()).others(), || started(None));
    }

    #[inline]
    fn begin_turn(&mut self, seat: Seat, events: &mut impl Teller<Event>) {
        self.current = seat;
        self.player_mut(seat).protected = false;
        let card = self.draw();
        if let Some(card) = card {
            self.drawn.push(card);
        }
        Event::confide(events, [seat], || Event::Drew { seat, card });
    }

    /// Passes the turn on, unless the round is over.
    #[inline]
    pub fn end_turn(&mut self, events: &mut impl Teller<Event>) -> Option<Reason> {
        self.choosing = false;
        let survivors = self.survivors();
        if survivors.has_one() {
            return Some(Reason::LastStanding);
        }
        if self.deck.is_empty() {
            return Some(Reason::Showdown);
        }
        self.begin_turn(survivors.after(self.current), events);
        None
    }

    /// A resignation, which may end the round.
    pub fn leave(&mut self, seat: Seat, events: &mut impl Teller<Event>) -> Option<Reason> {
        let shown = self.put_out(seat);
        events.tell(Audience::EVERYONE, || Event::Left {
            seat,
            cards: shown.to_vec(),
        });
        if seat == self.current {
            self.end_turn(events)
        } else {
            self.survivors().has_one().then_some(Reason::LastStanding)
        }
    }

    #[inline]
    pub fn knock_out(&mut self, seat: Seat, events: &mut impl Teller<Event>) {
        let shown = self.put_out(seat);
        events.tell(Audience::EVERYONE, || Event::KnockedOut {
            seat,
            cards: shown.to_vec(),
        });
    }

    /// Lays the hand face up, without effect, and returns it.
    #[inline]
    fn put_out(&mut self, seat: Seat) -> &[Card] {
        let player = &mut self.players[seat.index()];
        let earlier = player.discards.len();
        player.protected = false;
        if let Some(held) = player.held.take() {
            player.discards.push(held.card);
        }
        if !self.drawn.is_empty() && seat == self.current {
            player.discards.extend(self.drawn.drain(..));
        }
        &player.discards[earlier..]
    }

    #[inline]
    pub fn draw(&mut self) -> Option<Card> {
        let card = self.deck.pop();
        self.buried_by.truncate(self.deck.len());
        card
    }

    pub fn bury(&mut self, card: Card) {
        self.deck.insert(0, card);
        self.buried_by.insert(0, self.current);
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        SeatCount(self.players.len() as u8).seats()
    }

    #[inline]
    pub fn still_in(&self) -> impl Iterator<Item = Seat> + use<> {
        self.survivors().seats().iter().copied()
    }

    #[inline]
    pub fn survivors(&self) -> SeatSet {
        SeatSet::of(self.players.iter().map(|player| player.held.is_some()))
    }

    #[inline]
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    #[inline]
    pub fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }

    /// The card of a player who is still in.
    #[inline]
    pub fn held(&self, seat: Seat) -> Card {
        let held = self.player(seat).held;
        held.expect("only players still in play or are chosen").card
    }

    /// The held card, then any drawn.
    pub fn hand(&self, seat: Seat) -> Hand {
        let mut hand = Hand::new();
        hand.extend(self.player(seat).held.map(|held| held.card));
        if seat == self.current {
            hand.extend(self.drawn.iter().copied());
        }
        hand
    }
}
