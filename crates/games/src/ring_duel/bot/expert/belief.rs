//! The duels that fit a seat's sight: a guess at the rival's list, taken through all their play.

use arrayvec::ArrayVec;

use super::world::Duel;
use crate::ring_duel::game::Secrets;
use crate::ring_duel::view::rival;
use crate::ring_duel::{Card, Deck, Event, HandCard, HandId, RingDuel, Step, View};
use crate::search::{Belief, Dice, weighted};
use crate::{Seat, Seed, Sight};

/// The chance that a rival plays a starter deck, while their cards fit one.
const STARTER: f32 = 0.9;
const TRIES: usize = 50;

type Cards = ArrayVec<Card, { Deck::SIZE }>;

pub struct Duels {
    me: Seat,
    /// With my own cards in place, and the rival's missing.
    outline: RingDuel,
    /// As many of each card as the rival has had in sight at once.
    shown: Deck,
    starters: Vec<&'static Deck>,
    pool: Vec<Card>,
    passages: Vec<Passage>,
}

/// A card of the rival's on its way into or out of their hand.
enum Passage {
    Drew {
        discount: u8,
    },
    Returned(Card),
    /// With its cost if it was played.
    Left(Card, Option<u8>),
    Reshuffled(Cards),
}

/// A place in the rival's hand.
#[derive(Clone, Copy)]
struct Slot {
    /// `None` while it could be any card of the deck that it came from.
    card: Option<Card>,
    discount: u8,
}

impl Duels {
    /// `None` before the deal, or if the history does not lead to the view.
    pub fn of(sight: &Sight<'_, RingDuel>) -> Option<Self> {
        let (view, me) = (sight.view, sight.seat);
        let side = view.player(rival(me)).side;
        let (mut table, mut shown) = (View::default(), Deck::new(side));
        let mut passages = Vec::new();
        for event in sight.history {
            passages.extend(Passage::of(event, rival(me), &table));
            table.apply(event);
            for card in in_sight(&table, rival(me)) {
                if in_sight(&table, rival(me)).filter(|&it| it == card).count() > shown.copies(card)
                {
                    shown.add(card).ok()?;
                }
            }
        }
        table.derive();
        if view.step == Step::Decks || table != *view {
            return None;
        }

        let mut secrets: [Secrets; 2] = Default::default();
        let mut deck = Deck::of(side.rival(), &view.deck_list).ok()?;
        for card in in_sight(view, me).chain(view.hand.iter().map(|held| held.card)) {
            deck.remove(card);
        }
        secrets[me.index()] = Secrets {
            list: std::mem::take(&mut table.deck_list),
            deck: deck.cards().to_vec(),
            hand: std::mem::take(&mut table.hand),
        };
        let ids = view.creatures().map(|creature| creature.id.0);
        let ids = ids.chain(view.hand.iter().map(|held| held.id.0));
        let fits = |deck: &&Deck| {
            shown
                .cards()
                .iter()
                .all(|&it| deck.copies(it) >= shown.copies(it))
        };
        let starters = Deck::starters(side).iter().map(|starter| &starter.deck);
        Some(Self {
            me,
            outline: RingDuel {
                table,
                secrets,
                seed: Seed::from_number(0),
                streams_used: 0,
                last_id: ids.max().unwrap_or(0),
            },
            starters: starters.filter(fits).collect(),
            shown,
            pool: Card::pool(side).collect(),
            passages,
        })
    }

    fn guess_list(&self, dice: &mut Dice) -> Vec<Card> {
        if let Some(starter) = dice.choice(&self.starters).filter(|_| dice.f32() < STARTER) {
            return starter.cards().to_vec();
        }
        let mut deck = self.shown.clone();
        while !deck.is_complete() {
            let _over_a_limit = deck.add(self.pool[dice.usize(..self.pool.len())]);
        }
        deck.cards().to_vec()
    }

    /// The hand and deck that this list leaves, unless it cannot explain the play.
    fn follow(&self, list: &[Card], dice: &mut Dice) -> Option<(Vec<Slot>, Cards)> {
        // The deck, with the cards of the slots that are still open.
        let mut pile: Cards = list.iter().copied().collect();
        let mut hand = Vec::new();
        for passage in &self.passages {
            match *passage {
                Passage::Drew { discount } => hand.push(Slot {
                    card: None,
                    discount,
                }),
                Passage::Returned(card) => hand.push(Slot {
                    card: Some(card),
                    discount: 0,
                }),
                Passage::Left(card, cost) => {
                    let copies = pile.iter().filter(|&&it| it == card).count();
                    let chance = |slot: &Slot| match slot.card {
                        _ if cost.is_some_and(|cost| cost != slot.cost_of(card)) => 0.0,
                        Some(known) => f32::from(known == card),
                        None => copies as f32 / pile.len() as f32,
                    };
                    let place = weighted(hand.iter().map(chance).enumerate(), dice)?;
                    if hand.remove(place).card.is_none() {
                        pile.swap_remove(pile.iter().position(|&it| it == card)?);
                    }
                }
                Passage::Reshuffled(ref discards) => {
                    fill(&mut hand, &mut pile, dice);
                    pile.clone_from(discards);
                }
            }
        }
        fill(&mut hand, &mut pile, dice);
        Some((hand, pile))
    }
}

impl Belief for Duels {
    type World = Duel;
    const BUDGET: u32 = 3_200;

    fn sample(&mut self, dice: &mut Dice) -> Option<Duel> {
        let (list, (slots, deck)) = (0..TRIES).find_map(|_| {
            let list = self.guess_list(dice);
            let cards = self.follow(&list, dice)?;
            Some((list, cards))
        })?;
        let mut game = self.outline.clone();
        game.seed = Seed::from_number(dice.u64(..));
        dice.shuffle(&mut game.secrets[self.me.index()].deck);
        let held = |slot: Slot| {
            let (id, card) = (HandId(game.next_id()), slot.card?);
            let cost = slot.cost_of(card);
            Some(HandCard { id, card, cost })
        };
        let hand = slots.into_iter().map(held).collect::<Option<_>>()?;
        let deck = deck.to_vec();
        game.secrets[rival(self.me).index()] = Secrets { list, deck, hand };
        Some(Duel { game, me: self.me })
    }
}

impl Passage {
    /// `table` is as it stood before the event.
    fn of(event: &Event, owner: Seat, table: &View) -> Option<Self> {
        let (seat, passage) = match *event {
            Event::Drew { seat, discount, .. } => (seat, Self::Drew { discount }),
            Event::Returned { seat, card, .. } if !card.is_token() => (seat, Self::Returned(card)),
            Event::Played {
                seat, card, cost, ..
            } => (seat, Self::Left(card, Some(cost))),
            Event::Discarded { seat, card, .. } => (seat, Self::Left(card, None)),
            Event::Reshuffled { seat, cards } => {
                let discards = table.player(seat).discards.iter().copied();
                (
                    seat,
                    Self::Reshuffled(discards.take(cards.into()).collect()),
                )
            }
            _ => return None,
        };
        (seat == owner).then_some(passage)
    }
}

impl Slot {
    fn cost_of(self, card: Card) -> u8 {
        card.cost().saturating_sub(self.discount)
    }
}

/// Shuffles the pile, and deals a card from it to each open slot.
fn fill(hand: &mut [Slot], pile: &mut Cards, dice: &mut Dice) {
    dice.shuffle(pile);
    for slot in hand {
        slot.card = slot.card.or_else(|| pile.pop());
    }
}

/// The cards of a seat's list that lie face up.
fn in_sight(table: &View, seat: Seat) -> impl Iterator<Item = Card> {
    let player = table.player(seat);
    let in_play = player.creatures.iter().map(|creature| creature.card);
    let discards = player.discards.iter().copied();
    in_play.filter(|card| !card.is_token()).chain(discards)
}
