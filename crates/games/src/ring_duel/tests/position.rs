//! Laying out a duel for a test, and playing it by the cards' ids.

pub use crate::ring_duel::*;
pub use crate::{Game, Random, Seat, SeatCount, Seed, Silence, Viewer};

use crate::Told;

pub const FELLOWSHIP: Seat = Seat(0);
pub const SAURON: Seat = Seat(1);

pub fn card(id: &str) -> Card {
    Card::from_id(id).unwrap_or_else(|| panic!("there is no {id}"))
}

pub fn cards(ids: &str) -> Vec<Card> {
    ids.split_whitespace().map(card).collect()
}

pub fn dice(number: u64) -> Random {
    Random::new(Seed::from_number(number), 0)
}

/// Fills a deck with cards at random.
pub fn completed(mut deck: Deck, random: &mut Random) -> Deck {
    let pool = Vec::from_iter(Card::pool(deck.side()));
    while !deck.is_complete() {
        let _refused = deck.add(*random.pick(&pool).unwrap());
    }
    deck
}

pub struct Position {
    pub game: RingDuel,
    pub told: Vec<Told<Event>>,
}

/// Before the decks are chosen.
pub fn unopened(gold: Gold, seed: u64) -> Position {
    let (options, mut told) = (
        Options {
            fellowship: Some(FELLOWSHIP),
            gold,
        },
        Vec::new(),
    );
    let game = RingDuel::new(&options, SeatCount(2), Seed::from_number(seed), &mut told).unwrap();
    Position { game, told }
}

/// With a starter deck each.
pub fn dealt(gold: Gold, seed: u64) -> Position {
    let mut duel = unopened(gold, seed);
    for seat in [FELLOWSHIP, SAURON] {
        duel.play(seat, duel.legal(seat)[0].clone());
    }
    duel
}

/// A bare table in this seat's first summoning, with gold to spare.
pub fn turn_of(seat: Seat) -> Position {
    let mut duel = unopened(Gold::Refill, 0);
    duel.game.tell(Event::StarterChosen { seat }, &mut Silence);
    duel.game
        .tell(Event::TurnStarted { seat, gold: 20 }, &mut Silence);
    duel.game
        .tell(Event::StepStarted { step: Step::Summon }, &mut Silence);
    // A card that nobody can pay for keeps each summoning from being skipped.
    for (seat, spare) in [(FELLOWSHIP, "pippin"), (SAURON, "mordor-rat")] {
        duel = duel.hand(spare);
        duel.game.secrets[seat.index()].hand[0].cost = u8::MAX;
    }
    duel
}

fn owner(card: Card) -> Seat {
    Seat(card.side() as u8)
}

impl Position {
    pub fn hand(mut self, ids: &str) -> Self {
        for card in cards(ids) {
            let (id, cost) = (HandId(self.game.next_id()), card.cost());
            self.game.secrets[owner(card).index()]
                .hand
                .push(HandCard { id, card, cost });
            self.player_mut(owner(card)).hand_count += 1;
        }
        self
    }

    /// The top card first.
    pub fn deck(mut self, ids: &str) -> Self {
        for card in cards(ids) {
            self.game.secrets[owner(card).index()].deck.insert(0, card);
            self.player_mut(owner(card)).deck_count += 1;
        }
        self
    }

    /// Creatures that are ready to attack.
    pub fn in_play(mut self, ids: &str) -> Self {
        for card in cards(ids) {
            self.game.summon(owner(card), card, &mut Silence);
            self.player_mut(owner(card))
                .creatures
                .last_mut()
                .unwrap()
                .fresh = false;
        }
        self
    }

    pub fn hurt(mut self, id: &str, amount: u16) -> Self {
        let target = self.at(id);
        self.game.tell(
            Event::Damaged {
                target,
                amount,
                by: None,
            },
            &mut Silence,
        );
        self
    }

    pub fn with(mut self, change: impl FnOnce(&mut View)) -> Self {
        change(&mut self.game.table);
        self
    }

    fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.game.table.players[seat.index()]
    }

    pub fn view(&self) -> View {
        self.game.view(Viewer::Watcher)
    }

    pub fn player(&self, seat: Seat) -> &Player {
        self.game.table.player(seat)
    }

    pub fn row(&self, seat: Seat) -> Vec<Card> {
        self.player(seat)
            .creatures
            .iter()
            .map(|creature| creature.card)
            .collect()
    }

    pub fn creature(&self, id: &str) -> Creature {
        let view = self.view();
        view.creatures()
            .find(|creature| creature.card == card(id))
            .unwrap()
            .clone()
    }

    pub fn figures(&self, id: &str) -> (u16, u16) {
        (self.creature(id).attack, self.creature(id).life)
    }

    pub fn held(&self, id: &str) -> HandCard {
        let hand = &self.game.secrets[owner(card(id)).index()].hand;
        *hand.iter().rfind(|held| held.card == card(id)).unwrap()
    }

    /// A creature's card, `frodo`, `ring`, or `rival` for the player whose turn it is not.
    pub fn at(&self, id: &str) -> Target {
        match id {
            "frodo" => Target::Frodo,
            "ring" => Target::Ring,
            "rival" => Target::Player(Seat(1 - self.game.table.active.unwrap().0)),
            _ => Target::Creature(self.creature(id).id),
        }
    }

    pub fn legal(&self, seat: Seat) -> Vec<Move> {
        let mut moves = Vec::new();
        self.game.legal_moves(seat, &mut moves);
        moves
    }

    pub fn extra(&self, seat: Seat) -> Vec<Move> {
        let mut moves = Vec::new();
        self.game.extra_moves(seat, &mut moves);
        moves
    }

    pub fn mover(&self) -> Seat {
        self.view().to_move[0]
    }

    pub fn stage(&self) -> (Seat, Step) {
        (self.mover(), self.view().step)
    }

    pub fn ending(&self) -> Option<(Seat, Cause)> {
        self.view()
            .ending
            .map(|ending| (ending.winner, ending.cause))
    }

    pub fn play(&mut self, seat: Seat, chosen: Move) -> &mut Self {
        self.game.play(seat, &chosen, &mut self.told).unwrap();
        self
    }

    /// A move in words, such as `play healing frodo`, `attack gimli ring`, `block sam orc`.
    pub fn read(&self, words: &str) -> Move {
        let id = |card| self.creature(card).id;
        match Vec::from_iter(words.split_whitespace())[..] {
            ["done"] => Move::Done,
            ["play", card, ref aim @ ..] => Move::Play {
                card: self.held(card).id,
                target: aim.first().map(|aim| self.at(aim)),
            },
            ["attack", card, aim] => Move::Attack {
                attacker: id(card),
                target: self.at(aim),
            },
            ["block", blocker, card] => Move::Block {
                blocker: id(blocker),
                attacker: id(card),
            },
            ["undo", card] => Move::TakeBack { creature: id(card) },
            ["discard", card] => Move::Discard {
                card: self.held(card).id,
            },
            _ => panic!("{words} is no move"),
        }
    }

    /// Moves with commas between, each by whoever is awaited. `pass` ends the turn.
    pub fn then(mut self, moves: &str) -> Self {
        for words in moves.split(", ") {
            let turn = self.game.table.turn;
            while words == "pass" && self.game.table.turn == turn {
                self.play(self.mover(), Move::Done);
            }
            if words != "pass" {
                self.play(self.mover(), self.read(words));
            }
        }
        self
    }

    #[track_caller]
    pub fn refuses(&self, words: &str, reason: &str) {
        let chosen = self.read(words);
        assert!(!self.legal(self.mover()).contains(&chosen));
        let refusal = self
            .game
            .clone()
            .play(self.mover(), &chosen, &mut Silence)
            .unwrap_err();
        assert!(refusal.0.contains(reason), "{refusal}");
    }
}
