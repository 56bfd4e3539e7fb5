//! A player who counts cards, remembers the round, and looks one move ahead.

use std::cmp::Ordering;

use arrayvec::ArrayVec;

use super::kept;
use super::reading::{Odds, Reading};
use crate::love_letter::edition::MOST_SEATS;
use crate::love_letter::round::Hand;
use crate::love_letter::{Card, Edition, LoveLetter, Move};
use crate::{Seat, Sight};

// Factors on the worth of a position, for what one move's lookahead cannot see.
const SHIELDED: f32 = 1.2;
const EXPOSED: f32 = 0.65;
const INFORMED: f32 = 1.05;
const INFORMED_WITH_A_GUARD: f32 = 1.25;
const WITH_A_SPY: f32 = 1.6;

pub(super) fn scores(sight: &Sight<'_, LoveLetter>) -> Vec<f32> {
    let view = sight.view;
    let reading = Reading::of(sight);
    let rivals = (0..).map(Seat).zip(&view.seats);
    let me = &view.seats[sight.seat.index()];
    let prospects = Prospects {
        edition: view.edition,
        deck: view.deck,
        hand: view.hand.iter().copied().collect(),
        choosing: view.choosing,
        hearts: me.hearts,
        has_spied: me.discards.contains(&Card::Spy),
        rivals: rivals
            .filter(|(seat, player)| *seat != sight.seat && !player.out)
            .map(|(seat, player)| {
                let odds = reading.odds(view, seat);
                Rival::new(view.edition, seat, odds, player.known.is_some())
            })
            .collect(),
        unseen: Odds::unseen(view),
        exposed: reading.exposed,
    };
    let score = |chosen| prospects.after(chosen);
    sight.legal.iter().map(score).collect()
}

/// All that the mover goes by. The expert's playouts make one a move, so it keeps off the heap.
pub(super) struct Prospects {
    pub edition: Edition,
    pub deck: u8,
    pub hand: Hand,
    pub choosing: bool,
    pub hearts: u8,
    pub has_spied: bool,
    pub rivals: ArrayVec<Rival, { MOST_SEATS - 1 }>,
    pub unseen: Odds,
    pub exposed: Option<Card>,
}

pub(super) struct Rival {
    pub seat: Seat,
    pub odds: Odds,
    beaten_by: Odds,
    is_known: bool,
}

/// What a move does to one rival.
#[derive(Clone, Copy)]
enum Change {
    None,
    Out(Seat),
    /// They get a card that mine beats with this chance.
    Holds(Seat, f32),
}

impl Rival {
    pub fn new(edition: Edition, seat: Seat, odds: Odds, is_known: bool) -> Self {
        Self {
            seat,
            odds,
            beaten_by: odds.beaten_by(edition),
            is_known,
        }
    }
}

impl Prospects {
    /// Roughly the hearts to expect from this round after a move.
    pub fn after(&self, chosen: &Move) -> f32 {
        use Card::*;
        let kept = kept(&self.hand, chosen);
        let keeping = |change| self.keeping(chosen.card, kept, change);
        if self.choosing {
            return self.worth(kept, Change::None);
        }
        let rival = self
            .rivals
            .iter()
            .find(|rival| Some(rival.seat) == chosen.target);
        match (chosen.card, rival) {
            (Princess, _) => f32::MIN,
            (Prince, None) if kept == Princess => f32::MIN / 2.0,
            (Prince, None) => self.unseen.mean(|drawn| self.worth(drawn, Change::None)),
            (Prince, Some(&Rival { seat, ref odds, .. })) => {
                let out = odds.of(Princess);
                let beats = self.unseen.mean(|drawn| self.beats(kept, drawn));
                out * keeping(Change::Out(seat)) + (1.0 - out) * keeping(Change::Holds(seat, beats))
            }
            (Guard, Some(&Rival { seat, ref odds, .. })) => {
                let hit = chosen.guess.map_or(0.0, |guess| odds.of(guess));
                let (won, missed) = (keeping(Change::Out(seat)), keeping(Change::None));
                hit * won + (1.0 - hit) * missed
            }
            (Baron | Baroness, Some(&Rival { seat, ref odds, .. })) => {
                let (won, tied) = (keeping(Change::Out(seat)), keeping(Change::None));
                odds.mean(|theirs| match (chosen.card, self.compare(kept, theirs)) {
                    (_, Ordering::Equal) => tied,
                    (Baron, Ordering::Less) | (Baroness, Ordering::Greater) => 0.0,
                    _ => won,
                })
            }
            (King | Trickster, Some(&Rival { seat, ref odds, .. })) => odds.mean(|theirs| {
                self.worth(theirs, Change::Holds(seat, self.beats(theirs, kept)))
                    * self.if_play_goes_on(EXPOSED)
            }),
            (Priest, Some(rival)) if !rival.is_known => {
                let factor = match kept {
                    Guard => INFORMED_WITH_A_GUARD,
                    _ => INFORMED,
                };
                keeping(Change::None) * self.if_play_goes_on(factor)
            }
            (Handmaid | Butler, _) => keeping(Change::None) * self.if_play_goes_on(SHIELDED),
            (Chancellor, _) if self.deck > 0 => {
                let now = self.worth(kept, Change::None);
                let better = |drawn| self.worth(drawn, Change::None).max(now);
                self.unseen.mean(better).max(now)
            }
            (Spy, _) if !self.has_spied => keeping(Change::None) * WITH_A_SPY,
            _ => keeping(Change::None),
        }
    }

    fn keeping(&self, played: Card, kept: Card, change: Change) -> f32 {
        // A Guard cannot be named, and nobody can choose a shielded player.
        let safe = kept == Card::Guard || matches!(played, Card::Handmaid | Card::Butler);
        let exposed = self.exposed == Some(kept) && played != kept && !safe;
        if exposed && self.showdowns(kept, change).next().is_some() {
            self.worth(kept, change) * self.if_play_goes_on(EXPOSED)
        } else {
            self.worth(kept, change)
        }
    }

    /// Early in a round everyone still in has about an equal share; late, the card held decides.
    fn worth(&self, held: Card, change: Change) -> f32 {
        let rivals = self.rivals.len() - usize::from(matches!(change, Change::Out(_)));
        let showdown: f32 = self.showdowns(held, change).product();
        let lateness = match usize::from(self.deck) {
            _ if rivals == 0 => 1.0,
            0 => 1.0,
            deck if deck <= rivals => 0.8,
            deck if deck <= 2 * rivals + 1 => 0.3,
            _ => 0.1,
        };
        let share = 1.0 / (rivals + 1) as f32;
        lateness * showdown * self.prize(held) + (1.0 - lateness) * share * usefulness(held)
    }

    fn prize(&self, held: Card) -> f32 {
        match held {
            Card::Assassin => -f32::from(self.hearts),
            Card::Butler => 2.0,
            _ => 1.0,
        }
    }

    /// The chance that `held` beats each rival who is then still in.
    fn showdowns(&self, held: Card, change: Change) -> impl Iterator<Item = f32> {
        self.rivals.iter().filter_map(move |rival| match change {
            Change::Out(seat) if seat == rival.seat => None,
            Change::Holds(seat, beats) if seat == rival.seat => Some(beats),
            _ => Some(rival.beaten_by.of(held)),
        })
    }

    fn beats(&self, mine: Card, theirs: Card) -> f32 {
        match self.compare(mine, theirs) {
            Ordering::Greater => 1.0,
            Ordering::Equal => 0.5,
            Ordering::Less => 0.0,
        }
    }

    fn if_play_goes_on(&self, factor: f32) -> f32 {
        if self.deck > 0 { factor } else { 1.0 }
    }

    fn compare(&self, mine: Card, theirs: Card) -> Ordering {
        let value = |card| self.edition.value(card);
        value(mine).cmp(&value(theirs))
    }
}

/// What a card is worth in the hand while there are turns to come.
fn usefulness(held: Card) -> f32 {
    match held {
        Card::Assassin => 0.6,
        Card::Butler => 1.4,
        Card::Guard => 1.1,
        _ => 1.0,
    }
}
