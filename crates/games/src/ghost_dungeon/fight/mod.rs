//! A fight: its turns, and the deck that is drawn from.

mod board;
mod cards;
mod enemies;
mod fighter;
mod view;

use serde::{Deserialize, Serialize};

pub use self::board::{Board, Held};
pub(super) use self::board::{MOST_ENEMIES, tell};
pub use self::fighter::{Fighter, Foe};
pub use self::view::FightView;
use super::{Aim, Enemy, Event, Hero, Move, Rank, Thing, Trick, Who, equipment};
use crate::{IllegalMove, Random, Seed, Teller};

const HAND_SIZE: u8 = 4;
/// Cards that draw stop here.
const MOST_IN_HAND: usize = 7;
pub const MOST_TURNS_HELD: u8 = 3;
/// From this turn on enemies gain 1 rage a turn, so that nobody can stall a fight to heal.
pub const IMPATIENT_FROM: u16 = 7;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fight {
    pub board: Board,
    /// Drawn from the end.
    pub deck: Vec<Thing>,
    pub seed: Seed,
    pub shuffles: u64,
}

/// How a fight begins.
#[derive(Clone, Copy, Debug, Default)]
pub struct Opening {
    pub is_ambush: bool,
    pub is_dexterous: bool,
}

impl Fight {
    pub fn start(
        hero: &Hero,
        life: u16,
        enemies: &[Enemy],
        opening: Opening,
        random: &mut Random,
        events: &mut impl Teller<Event>,
    ) -> Self {
        let mut foes: Vec<Foe> = enemies.iter().copied().map(Foe::new).collect();
        // Or a group of one kind would act in step.
        for foe in foes
            .iter_mut()
            .filter(|foe| foe.kind.rank() == Rank::Normal)
        {
            foe.next = random.below(foe.kind.cards().len()) as u8;
        }
        let mut deck: Vec<Thing> = hero.deck.each().chain(hero.extra_cards()).collect();
        random.shuffle(&mut deck);
        let board = Board {
            hero: Fighter {
                life,
                most_life: hero.most_life(),
                ..Fighter::default()
            },
            worn: hero.worn.clone(),
            foes,
            hand_size: HAND_SIZE + u8::from(opening.is_dexterous),
            ..Board::default()
        };
        let mut fight = Self {
            board,
            deck,
            seed: random.seed(),
            shuffles: 0,
        };
        tell(events, || Event::FightStarted {
            enemies: enemies.to_vec(),
            is_ambush: opening.is_ambush,
        });
        if opening.is_ambush {
            fight.enemies_play(&fight.board.intents(), events);
        }
        fight.start_turn(events);
        fight
    }

    /// Why this hero could never be in this fight.
    pub fn fault(&self, hero: &Hero) -> Option<&'static str> {
        let board = &self.board;
        let held = board.hand.iter().map(|held| &held.card);
        let mut cards = (held.chain(&self.deck))
            .chain(&board.played)
            .chain(&board.discards);
        if board.foes.len() > MOST_ENEMIES {
            Some("a fight has at most 3 enemies")
        } else if board.hand.len() > MOST_IN_HAND {
            Some("a hand has at most 7 cards")
        } else if cards.any(|thing| thing.card().is_none()) {
            Some("only play cards are in a fight")
        } else if board.worn != hero.worn {
            Some("a hero fights in what they wear")
        } else {
            None
        }
    }

    pub fn legal_moves(&self, into: &mut Vec<Move>) {
        for (card, held) in (0..).zip(&self.board.hand) {
            if held
                .card
                .card()
                .is_some_and(|card| card.target == Aim::Enemy)
            {
                let targets = self.board.standing().map(Some);
                into.extend(targets.map(|target| Move::Play { card, target }));
            } else {
                into.push(Move::Play { card, target: None });
            }
        }
        into.push(Move::Pass);
    }

    pub fn play(
        &mut self,
        place: u8,
        target: Option<u8>,
        events: &mut impl Teller<Event>,
    ) -> Result<(), IllegalMove> {
        let refuse = |reason: &str| Err(IllegalMove(reason.to_owned()));
        let Some(card) = self
            .board
            .hand
            .get(usize::from(place))
            .and_then(|held| held.card.card())
        else {
            return refuse("There is no card at that place in your hand.");
        };
        let is_standing = self.board.standing().any(|enemy| Some(enemy) == target);
        match card.target {
            Aim::Enemy if !is_standing => {
                return refuse("Aim that card at an enemy who is standing.");
            }
            Aim::All | Aim::Hero if target.is_some() => {
                return refuse("That card takes no target.");
            }
            _ => self.resolve(place, target, events),
        }
        if self.board.hand.is_empty() {
            self.pass(events);
        }
        Ok(())
    }

    /// Ends the hero's turn, has the enemies play, and starts the next.
    pub fn pass(&mut self, events: &mut impl Teller<Event>) {
        if !self.board.is_over() {
            // Taken now, so that an exposure that ends or begins meanwhile changes no shown attack.
            let shown = self.board.intents();
            self.end_turn(events);
            self.enemies_play(&shown, events);
            self.start_turn(events);
        }
    }

    fn end_turn(&mut self, events: &mut impl Teller<Event>) {
        let board = &mut self.board;
        if board.tricks().any(|trick| trick == Trick::Shushes)
            && let Some(card) = board.played.pop()
        {
            board.exiled.push(card);
            tell(events, || Event::Exiled { card, place: None });
        }
        for card in board.played.drain(..) {
            match card.card().is_some_and(|card| card.one_use) {
                true => board.exiled.push(card),
                false => board.discards.push(card),
            }
        }
        for held in &mut board.hand {
            held.turns = held.turns.saturating_add(1).min(MOST_TURNS_HELD);
        }
        (board.fed, board.echoes) = (0, 0);
        board.hero.count_down(true);
    }

    fn start_turn(&mut self, events: &mut impl Teller<Event>) {
        let board = &mut self.board;
        if board.is_over() {
            return;
        }
        board.turn = board.turn.saturating_add(1);
        tell(events, || Event::TurnStarted { turn: board.turn });
        if board.turn >= IMPATIENT_FROM {
            for foe in &mut board.foes {
                foe.rage = foe.rage.saturating_add(1);
            }
        }
        board.start_turn_of(Who::Hero, events);
        board.shield(
            Who::Hero,
            equipment::total(&board.worn, |perks| perks.shield),
            events,
        );
        let mut size = usize::from(board.hand_size);
        if board.turn == 1 {
            size += usize::from(equipment::total(&board.worn, |perks| perks.first_draw));
        }
        self.draw(size.saturating_sub(self.board.hand.len()), events);
    }

    /// Stops where the deck ends. Only a draw that finds it empty shuffles the discards.
    fn draw(&mut self, wanted: usize, events: &mut impl Teller<Event>) {
        let wanted = wanted.min(MOST_IN_HAND.saturating_sub(self.board.hand.len()));
        if wanted == 0 || self.board.is_over() {
            return;
        }
        if self.deck.is_empty() && !self.board.discards.is_empty() {
            self.deck.append(&mut self.board.discards);
            Random::new(self.seed, self.shuffles).shuffle(&mut self.deck);
            self.shuffles = self.shuffles.wrapping_add(1);
            tell(events, || Event::Shuffled);
        }
        let left = self.deck.len().saturating_sub(wanted);
        if left < self.deck.len() {
            tell(events, || Event::Drew {
                cards: self.deck[left..].iter().rev().copied().collect(),
            });
            let drawn = self.deck.drain(left..).rev();
            self.board
                .hand
                .extend(drawn.map(|card| Held { card, turns: 0 }));
        }
    }
}
