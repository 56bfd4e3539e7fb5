//! Going over a match again, to follow its cards and to judge its players.

use super::temper::Tempers;
use super::trail::{Choice, Trail};
use super::world::Deal;
use crate::love_letter::bot::reading::{Odds, Reading};
use crate::love_letter::edition::MOST_SEATS;
use crate::love_letter::player::Held;
use crate::love_letter::{Card, Effect, Event, LoveLetter, Move, SeatView, View};
use crate::{Seat, Sight};

/// How many rounds of play a rival's temper is judged by.
const ROUNDS_RECALLED: u32 = 4;

pub struct Recall {
    me: Seat,
    pub view: View,
    pub reading: Reading,
    pub trails: Vec<Trail>,
    pub tempers: [Tempers; MOST_SEATS],
}

impl Recall {
    pub fn of(sight: &Sight<'_, LoveLetter>) -> Self {
        let (view, history) = (sight.view, sight.history);
        let mut recall = Self {
            me: sight.seat,
            view: View {
                edition: view.edition,
                goal: view.goal,
                seats: vec![SeatView::default(); view.seats.len()],
                ..View::default()
            },
            reading: Reading::new(view.edition, sight.seat),
            trails: Vec::new(),
            tempers: [Tempers::OF_A_STRANGER; MOST_SEATS],
        };
        for (index, event) in history.iter().enumerate() {
            let next = history.get(index + 1);
            let is_recent = |round| view.round.saturating_sub(round) < ROUNDS_RECALLED;
            if let Event::RoundStarted {
                round, deck, card, ..
            } = *event
            {
                recall.reading = Reading::new(view.edition, sight.seat);
                let dealt = || Trail::dealt(view.edition, deck, sight.seat, card);
                recall.trails = Vec::from_iter(is_recent(round).then(dealt));
            }
            recall.trace(event, next);
            recall.view.follow(Some(sight.seat), event);
            recall.reading.note(event, next, &recall.view.hand);
        }
        recall
    }

    fn trace(&mut self, event: &Event, next: Option<&Event>) {
        match *event {
            _ if self.trails.is_empty() => {}
            Event::Drew { card, .. } => self.trails.iter_mut().for_each(|it| it.draw(card)),
            Event::Played {
                seat,
                card,
                ref effect,
            } => {
                let choice = self.judge(seat, card, effect);
                let lost = match next {
                    Some(Event::KnockedOut { cards, .. }) => cards.first().copied(),
                    _ => None,
                };
                self.branch(|mut trail| {
                    trail.lay_down(seat, card, &choice);
                    trail.after(seat, card, effect, lost)
                });
            }
            Event::Returned {
                seat, ref cards, ..
            } => self.branch(|trail| trail.after_return(seat, cards)),
            Event::KnockedOut { seat, ref cards } | Event::Left { seat, ref cards } => {
                self.trails
                    .iter_mut()
                    .for_each(|it| it.turn_up(seat, cards));
            }
            Event::RoundStarted { .. } | Event::RoundEnded(_) | Event::Unknown => {}
        }
        self.trails.retain(Trail::is_possible);
        Trail::rescale(&mut self.trails);
    }

    fn branch(&mut self, onward: impl Fn(Trail) -> Vec<Trail>) {
        self.trails = self.trails.drain(..).flat_map(onward).collect();
    }

    /// Puts itself in a rival's place with each hand that they could have had, and learns their
    /// temper from how well any of those explains the move.
    fn judge(&mut self, seat: Seat, played: Card, effect: &Effect) -> Choice {
        if seat == self.me {
            return Choice {
                keeping_the_old: Odds::EVEN,
                keeping_the_new: Odds::EVEN,
            };
        }
        let made = Move {
            target: effect.target(),
            guess: match *effect {
                Effect::Guess { guess, .. } => Some(guess),
                _ => None,
            },
            ..Move::of(played)
        };
        let trail = &self.trails[0];
        let mut deal = Deal::outline(&self.view, self.me, &self.reading);
        let mut unplaced = deal.hidden;
        unplaced.take_one(played);
        if let Some(&mine) = self.view.hand.first() {
            deal.round.player_mut(self.me).held = Some(trail.held[self.me.index()].as_held(mine));
            unplaced.take_one(mine);
        }
        let knows = |other: Seat| other != self.me && trail.held[other.index()].is_seen_by(seat);
        let is_unsure = deal.round.still_in().any(knows);

        let old = trail.held[seat.index()];
        let mut chances_with = |held: Held, drawn| {
            deal.round.player_mut(seat).held = Some(held);
            deal.round.drawn = [drawn].into_iter().collect();
            chances_of(&made, &deal, is_unsure)
        };
        let mut chances = [[Tempers::default(); Card::ALL.len()]; 2];
        for kept in Card::ALL.into_iter().filter(|&it| unplaced.of(it) > 0.0) {
            let with_new = chances_with(old.as_held(played), kept);
            chances[1][kept as usize] = with_new;
            chances[0][kept as usize] = match old.is_seen() {
                true => chances_with(old.as_held(kept), played),
                false => with_new,
            };
        }

        let tempers = &mut self.tempers[seat.index()];
        let [keeping_the_old, keeping_the_new] =
            chances.map(|chances| Odds::by(|kept| tempers.expect(chances[kept as usize])));
        let mut evidence = Tempers::default();
        for (ways, chances) in trail.ways_to_play(seat, played).iter().zip(chances) {
            for kept in Card::ALL {
                evidence.add(chances[kept as usize], ways.of(kept) * unplaced.of(kept));
            }
        }
        tempers.learn(evidence);
        Choice {
            keeping_the_old,
            keeping_the_new,
        }
    }
}

/// How likely each temper is to make this move: not at all if the hand forbids it.
fn chances_of(made: &Move, deal: &Deal, is_unsure: bool) -> Tempers {
    let mut legal = Vec::new();
    deal.round.list_moves(&mut legal);
    let prospects = deal.prospects();
    let scores = Vec::from_iter(
        legal
            .iter()
            .map(|chosen| prospects.after(chosen).max(-10.0)),
    );
    let place = legal.iter().position(|chosen| chosen == made);
    place.map_or_else(Tempers::default, |place| {
        Tempers::of_choosing(place, &scores, is_unsure)
    })
}
