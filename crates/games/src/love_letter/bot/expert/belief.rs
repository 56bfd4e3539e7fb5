//! The deals that fit a seat's sight, each as likely as it makes the rivals' play.
//!
//! Hidden cards are proposed one after another, which slights what the later ones need. A
//! Metropolis step between the last proposal and the next puts that right.

use arrayvec::ArrayVec;

use super::recall::Recall;
use super::temper::Tempers;
use super::trail::{Trace, Trail};
use super::world::Deal;
use crate::love_letter::bot::reading::Odds;
use crate::love_letter::edition::{MOST_CARDS, MOST_SEATS};
use crate::love_letter::round::Few;
use crate::love_letter::{Card, LoveLetter};
use crate::search::{Belief, Dice, weighted};
use crate::{Seat, Sight};

/// How often the first proposal may run out of cards that fit, and start again.
const TRIES: usize = 200;
/// Each rival's card, and the four that two Chancellors bury.
const MOST_TRACES: usize = MOST_SEATS - 1 + 4;

pub struct Deals {
    /// With my hand in place.
    outline: Deal,
    /// How many of each card are neither face up nor in my hand.
    unplaced: Odds,
    layouts: Vec<Layout>,
    tempers: [Tempers; MOST_SEATS],
    accepted: Option<Proposal>,
}

/// The hidden cards of one trail.
struct Layout {
    /// Those with fewest kinds to choose from come first.
    traces: ArrayVec<(Place, Trace), MOST_TRACES>,
    buried_by: Few<Seat, 4>,
    /// Its weight if no two cards competed for a copy.
    chance: f32,
}

#[derive(Clone, Copy)]
enum Place {
    Hand(Seat),
    /// From the bottom.
    Deck(usize),
}

struct Proposal {
    layout: usize,
    /// One for each trace.
    cards: ArrayVec<Card, MOST_TRACES>,
    left: Odds,
    /// Its true chance over its chance of being proposed, but for a constant.
    weight: f32,
}

impl Deals {
    /// `None` if the history does not lead to the view.
    pub fn of(sight: &Sight<'_, LoveLetter>) -> Option<Self> {
        let (view, me) = (sight.view, sight.seat);
        let recall = Recall::of(sight);
        if recall.view != *view {
            return None;
        }
        let mut outline = Deal::outline(view, me, &recall.reading);
        let (&held, drawn) = view.hand.split_first()?;
        let mine = recall.trails.first()?.held[me.index()];
        outline.round.player_mut(me).held = Some(mine.as_held(held));
        outline.round.drawn = drawn.iter().copied().collect();
        let mut unplaced = outline.hidden;
        view.hand.iter().for_each(|&card| unplaced.take_one(card));
        let layout = |trail| Layout::of(trail, sight, &unplaced);
        Some(Self {
            layouts: recall.trails.into_iter().map(layout).collect(),
            outline,
            unplaced,
            tempers: recall.tempers,
            accepted: None,
        })
    }

    fn propose(&self, dice: &mut Dice) -> Option<Proposal> {
        let layout = weighted(self.layouts.iter().map(|it| it.chance).enumerate(), dice)?;
        let (mut cards, mut left, mut weight) = (ArrayVec::new(), self.unplaced, 1.0);
        for (_, trace) in &self.layouts[layout].traces {
            let chances = trace.among(&left);
            let card = weighted(Card::ALL.into_iter().map(|it| (it, chances.of(it))), dice)?;
            weight *= chances.total() / trace.among(&self.unplaced).total();
            left.take_one(card);
            cards.push(card);
        }
        Some(Proposal {
            layout,
            cards,
            left,
            weight,
        })
    }

    fn deal(&self, proposal: &Proposal, dice: &mut Dice) -> Deal {
        let (mut deal, layout) = (self.outline.clone(), &self.layouts[proposal.layout]);
        let round = &mut deal.round;
        for (&(place, trace), &card) in layout.traces.iter().zip(&proposal.cards) {
            match place {
                Place::Hand(seat) => {
                    round.player_mut(seat).held = Some(trace.as_held(card));
                    deal.tempers[seat.index()] = self.tempers[seat.index()].draw(dice);
                }
                Place::Deck(height) => round.deck[height] = card,
            }
        }
        let mut rest = ArrayVec::<_, MOST_CARDS>::new();
        for card in Card::ALL {
            rest.extend(std::iter::repeat_n(card, proposal.left.of(card) as usize));
        }
        dice.shuffle(&mut rest);
        round.aside = rest.pop();
        round.buried_by = layout.buried_by;
        round.deck.truncate(round.buried_by.len());
        round.deck.extend(rest);
        deal
    }
}

impl Belief for Deals {
    type World = Deal;
    const BUDGET: u32 = 16_000;

    fn sample(&mut self, dice: &mut Dice) -> Option<Deal> {
        let tries = if self.accepted.is_some() { 1 } else { TRIES };
        if let Some(next) = (0..tries).find_map(|_| self.propose(dice)) {
            let last = self.accepted.as_ref().map_or(0.0, |it| it.weight);
            if dice.f32() * last <= next.weight {
                self.accepted = Some(next);
            }
        }
        Some(self.deal(self.accepted.as_ref()?, dice))
    }
}

impl Layout {
    fn of(mut trail: Trail, sight: &Sight<'_, LoveLetter>, unplaced: &Odds) -> Self {
        trail.turn_up(sight.seat, &sight.view.hand);
        let mut traces = ArrayVec::<_, MOST_TRACES>::new();
        for (seat, player) in (0..).map(Seat).zip(&sight.view.seats) {
            if seat != sight.seat && !player.out {
                let mut trace = trail.held[seat.index()];
                trace.set_seen_by(sight.seat, player.known.is_some());
                traces.push((Place::Hand(seat), trace));
            }
        }
        let buried = trail.buried.iter().enumerate();
        traces.extend(buried.map(|(height, &(_, trace))| (Place::Deck(height), trace)));
        traces.sort_by_key(|(_, trace)| {
            let chances = trace.among(unplaced);
            Card::ALL.iter().filter(|&&it| chances.of(it) > 0.0).count()
        });
        let ways = traces.iter().map(|(_, it)| it.among(unplaced).total());
        Self {
            chance: trail.weight * ways.product::<f32>(),
            buried_by: trail.buried.iter().map(|&(seat, _)| seat).collect(),
            traces,
        }
    }
}
