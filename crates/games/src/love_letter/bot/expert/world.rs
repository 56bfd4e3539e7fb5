//! A round with every card known, played on by the referee's own rules.

use std::hash::Hash;

use arrayvec::ArrayVec;

use super::temper::{LOOSENESS, Temper};
use crate::love_letter::bot::normal::{Prospects, Rival};
use crate::love_letter::bot::reading::{Odds, Reading};
use crate::love_letter::card::Aim;
use crate::love_letter::edition::MOST_SEATS;
use crate::love_letter::player::{Held, Player};
use crate::love_letter::round::{Few, Round, Seats};
use crate::love_letter::{Card, Effect, Move, View};
use crate::search::{Dice, Turn, World};
use crate::{Seat, Silence};

/// One more heart makes a player about this many times likelier to win the game.
const HEART: f32 = 2.4;

#[derive(Clone)]
pub struct Deal {
    pub round: Round,
    pub tempers: [Temper; MOST_SEATS],
    /// How many of each card are not face up.
    pub(super) hidden: Odds,
    me: Seat,
    goal: u8,
    /// `None` for a player who has left.
    hearts: ArrayVec<Option<u8>, MOST_SEATS>,
    /// What the open play suggests to anyone.
    reading: Reading,
    is_over: bool,
}

impl Deal {
    /// The open part of the table. Guards stand in for every hidden card.
    pub(super) fn outline(view: &View, me: Seat, reading: &Reading) -> Self {
        let players = view.seats.iter().map(|seat| Player {
            held: (!seat.out).then_some(Held::secret(Card::Guard)),
            protected: seat.protected,
            discards: seat.discards.iter().copied().collect(),
        });
        let mut hidden = Odds::by(|card| view.edition.copies(card).into());
        let discards = view.seats.iter().flat_map(|seat| &seat.discards);
        for &card in discards.chain(&view.face_up) {
            hidden.take_one(card);
        }
        let hearts = view.seats.iter();
        Self {
            round: Round {
                edition: view.edition,
                number: view.round,
                deck: (0..view.deck).map(|_| Card::Guard).collect(),
                buried_by: Few::new(),
                aside: None,
                face_up: view.face_up.iter().copied().collect(),
                players: players.collect(),
                current: view.current.unwrap_or(me),
                drawn: Few::new(),
                choosing: view.choosing,
            },
            tempers: [Temper::Careful; MOST_SEATS],
            hidden,
            me,
            goal: view.goal,
            hearts: hearts.map(|it| (!it.left).then_some(it.hearts)).collect(),
            reading: reading.clone(),
            is_over: false,
        }
    }

    /// The position as the mover sees it.
    pub(super) fn prospects(&self) -> Prospects {
        let (round, mover) = (&self.round, self.round.current);
        let hand = round.hand(mover);
        let rivals: Seats = round.still_in().filter(|&seat| seat != mover).collect();
        let known = |seat| round.player(seat).held.filter(|it| it.is_seen_by(mover));
        let mut unseen = self.hidden;
        let peeked = rivals.iter().filter_map(|&seat| Some(known(seat)?.card));
        for card in hand.iter().copied().chain(peeked) {
            unseen.take_one(card);
        }
        let unseen = unseen.normalised().unwrap_or(unseen);
        let rival = |&seat: &Seat| match known(seat) {
            Some(held) => Rival::new(round.edition, seat, Odds::certain(held.card), true),
            None => Rival::new(
                round.edition,
                seat,
                self.reading.narrow(unseen, seat),
                false,
            ),
        };
        let is_exposed = |held: &Held| rivals.iter().any(|&seat| held.is_seen_by(seat));
        let player = round.player(mover);
        Prospects {
            edition: round.edition,
            deck: round.deck.len() as u8,
            hand,
            choosing: round.choosing,
            hearts: self.hearts[mover.index()].unwrap_or(0),
            has_spied: player.discards.contains(&Card::Spy),
            rivals: rivals.iter().map(rival).collect(),
            unseen,
            exposed: player.held.filter(is_exposed).map(|held| held.card),
        }
    }

    /// The best move by the `normal` bot's scores, each blurred by up to `blur`.
    fn judged_move(&self, blur: f32, dice: &mut Dice) -> Move {
        let prospects = self.prospects();
        let mut best = (f32::NEG_INFINITY, Move::of(Card::Guard));
        let mut weigh = |chosen: Move, dice: &mut Dice| {
            let score = prospects.after(&chosen) + blur * dice.f32();
            if score > best.0 {
                best = (score, chosen);
            }
        };
        if self.round.choosing {
            let mut returns = Vec::new();
            self.round.list_moves(&mut returns);
            returns.into_iter().for_each(|chosen| weigh(chosen, dice));
            return best.1;
        }
        let is_open = |rival: &&Rival| !self.round.player(rival.seat).protected;
        for card in self.round.playable() {
            let open = prospects.rivals.iter().filter(is_open);
            let aimed = |target, guess| Move {
                target: Some(target),
                guess,
                ..Move::of(card)
            };
            match card.aim() {
                Aim::Nobody => {
                    weigh(Move::of(card), dice);
                    continue;
                }
                Aim::Anyone => weigh(aimed(self.round.current, None), dice),
                Aim::Rival if open.clone().next().is_none() => weigh(Move::of(card), dice),
                Aim::Rival => {}
            }
            for rival in open {
                let guess = (card == Card::Guard).then(|| likeliest(&rival.odds, dice));
                weigh(aimed(rival.seat, guess), dice);
            }
        }
        best.1
    }

    /// What everyone saw a move do, as far as a [`Reading`] cares, and the loser's card in a duel.
    fn effect_of(&self, seat: Seat, chosen: &Move) -> Option<(Effect, Option<Card>)> {
        let target = chosen.target?;
        let is_out = |&seat: &Seat| self.round.player(seat).held.is_none();
        let loser = [seat, target].into_iter().find(is_out);
        let last_discard = |seat| self.round.player(seat).discards.last().copied();
        let effect = match chosen.card {
            Card::Guard => Effect::Guess {
                target,
                guess: chosen.guess?,
                hit: loser.is_some(),
            },
            Card::Baron | Card::Baroness => Effect::Duel {
                target,
                loser,
                cards: None,
            },
            Card::King | Card::Trickster => Effect::Swap {
                target,
                cards: None,
            },
            Card::Prince => Effect::Discard {
                target,
                card: last_discard(target)?,
                drew: None,
            },
            _ => return None,
        };
        Some((effect, loser.and_then(last_discard)))
    }

    /// Roughly my chance of winning the game from these hearts.
    fn standing(&self, hearts: &[Option<u8>]) -> f32 {
        let mine = hearts[self.me.index()].unwrap_or(0);
        if hearts.iter().any(|&hearts| hearts >= Some(self.goal)) {
            return f32::from(mine >= self.goal);
        }
        let weight = |hearts: u8| HEART.powi(hearts.into());
        weight(mine) / hearts.iter().flatten().map(|&it| weight(it)).sum::<f32>()
    }
}

impl World for Deal {
    type Move = Move;

    fn turn(&self) -> Turn {
        match self.round.current {
            _ if self.is_over => Turn::Over,
            seat if seat == self.me => Turn::Ours,
            _ => Turn::Theirs,
        }
    }

    fn list_moves(&self, into: &mut Vec<Move>) {
        self.round.list_moves(into);
    }

    fn observation(&self) -> impl Hash {
        let seat = |player: &Player| {
            let known = player
                .held
                .map(|it| it.is_seen_by(self.me).then_some(it.card));
            (known, player.discards.last().copied(), player.protected)
        };
        let seats: ArrayVec<_, MOST_SEATS> = self.round.players.iter().map(seat).collect();
        (self.round.hand(self.me), seats)
    }

    fn quick_move(&self, dice: &mut Dice) -> Move {
        match self.tempers[self.round.current.index()] {
            // Just enough to break ties.
            Temper::Careful => self.judged_move(1e-5, dice),
            Temper::Loose => self.judged_move(3.0 * LOOSENESS, dice),
            Temper::Wild => self.round.random_move(dice),
        }
    }

    fn play(&mut self, chosen: &Move) {
        let seat = self.round.current;
        let discarded = |round: &Round, seat| round.player(seat).discards.len();
        let touched = [Some(seat), chosen.target.filter(|&target| target != seat)];
        let before = touched.map(|seat| seat.map(|seat| (seat, discarded(&self.round, seat))));
        self.is_over = self.round.play(chosen, &mut Silence).is_some();
        if self.is_over {
            return;
        }
        for (seat, before) in before.into_iter().flatten() {
            for &card in &self.round.player(seat).discards[before..] {
                self.hidden.take_one(card);
            }
        }
        if chosen.keep.is_some() {
            return self.reading.note_return(seat);
        }
        self.reading.note_choice(seat, chosen.card);
        if let Some((effect, lost)) = self.effect_of(seat, chosen) {
            self.reading.note_effect(seat, chosen.card, &effect, lost);
        }
    }

    fn reward(&self) -> f32 {
        let mut hearts = self.hearts.clone();
        let before = |seat: Seat| self.hearts[seat.index()].unwrap_or(0);
        for award in self.round.awards(&self.round.winners().0, before) {
            let hearts = &mut hearts[award.seat.index()];
            *hearts = hearts.map(|hearts| hearts.saturating_add_signed(award.hearts));
        }
        self.standing(&hearts)
    }
}

/// The best card for a Guard to name. Every edition has a Princess.
fn likeliest(odds: &Odds, dice: &mut Dice) -> Card {
    let mut best = (0.0, Card::Princess);
    let mut ties = dice.u64(..);
    for card in Card::ALL.into_iter().filter(|&card| card != Card::Guard) {
        let chance = odds.of(card) * (1.0 + 1e-6 * f32::from(ties as u8 & 15));
        ties >>= 4;
        if chance > best.0 {
            best = (chance, card);
        }
    }
    best.1
}
