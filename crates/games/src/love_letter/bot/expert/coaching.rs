//! Why a card is worth playing.

use super::{Deals, candidates};
use crate::love_letter::bot::kept;
use crate::love_letter::edition::MOST_SEATS;
use crate::love_letter::{Card, LoveLetter, Move, View};
use crate::search::{self, Belief, Dice};
use crate::{Advice, Coach, Random, Seat, Sight, Thinking};

/// How many deals a chance is counted over.
const DEALS: usize = 1000;
/// From this chance up, a Prince is said to be after the Princess.
const LIKELY_PRINCESS: f32 = 0.2;

/// Why the coach likes a move. Its odds are of winning the game, and chances run from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motive {
    /// The Countess is held with the King or a Prince.
    Countess,
    /// The other card is the Princess, and this one has little to be said for it.
    SavesPrincess,
    /// The rival has been seen to hold the card, and the move knocks them out.
    Knows {
        rival: Seat,
        card: Card,
    },
    /// A Guard names the rival's card with this chance.
    Guesses {
        rival: Seat,
        card: Card,
        chance: f32,
    },
    /// A Baron or Baroness, with the chances of each result.
    Compares {
        rival: Seat,
        wins: f32,
        loses: f32,
    },
    /// A Prince finds the Princess with this chance.
    HuntsPrincess {
        rival: Seat,
        chance: f32,
    },
    /// A Prince takes away a card, which with this chance is higher than the one kept.
    Unseats {
        rival: Seat,
        chance: f32,
    },
    /// A Prince on oneself replaces this card.
    Redraws {
        card: Card,
    },
    /// A swap gets a higher card with this chance.
    Swaps {
        rival: Seat,
        chance: f32,
    },
    /// A swap gets nothing higher, but leaves the rival holding a known card.
    Plants {
        rival: Seat,
        card: Card,
    },
    /// A Priest looks.
    Looks {
        rival: Seat,
        has_guard: bool,
    },
    Shields {
        card: Card,
    },
    /// A Chancellor gives a choice of cards.
    Chooses,
    /// A first Spy may earn a heart.
    Spies,
    /// No rival holds a higher card than the one kept, with this chance.
    Keeps {
        card: Card,
        chance: f32,
    },
}

impl Coach for LoveLetter {
    type Reason = Motive;

    fn advise(
        sight: &Sight<'_, Self>,
        played: Option<&Move>,
        iterations: Option<u32>,
        random: &mut Random,
    ) -> Thinking<Option<Advice<Move, Motive>>> {
        let Some(deals) = Deals::of(sight) else {
            return Thinking::decided(None);
        };
        let (view, me) = (sight.view.clone(), sight.seat);
        let explain = move |chosen: &Move, deals: &mut Deals, dice: &mut Dice| {
            Some(motive(&view, me, chosen, &Hands::drawn(deals, me, dice)?))
        };
        let (moves, played) = (candidates(sight), played.cloned());
        search::advise(deals, moves, played, iterations, random, explain)
    }
}

/// The rivals' cards in many deals.
struct Hands(Vec<[Option<Card>; MOST_SEATS]>);

impl Hands {
    fn drawn(deals: &mut Deals, me: Seat, dice: &mut Dice) -> Option<Self> {
        let hands = (0..DEALS).map(|_| {
            let round = deals.sample(dice)?.round;
            let held = |seat: usize| Some(round.players.get(seat)?.held?.card);
            Some(std::array::from_fn(|seat| {
                held(seat).filter(|_| seat != me.index())
            }))
        });
        hands.collect::<Option<_>>().map(Self)
    }

    fn chance(&self, holds: impl Fn(&[Option<Card>]) -> bool) -> f32 {
        self.0.iter().filter(|&hands| holds(hands)).count() as f32 / self.0.len() as f32
    }
}

fn motive(view: &View, me: Seat, chosen: &Move, hands: &Hands) -> Motive {
    let kept = kept(&view.hand, chosen);
    let value = |card| view.edition.value(card);
    let particular = match chosen.target {
        _ if view.choosing => None,
        Some(target) if target == me => Some(Motive::Redraws { card: kept }),
        Some(rival) => against(rival, view, chosen, hands),
        None => match chosen.card {
            Card::Countess if kept.forces_countess() => Some(Motive::Countess),
            Card::Spy if !view.seats[me.index()].discards.contains(&Card::Spy) => {
                Some(Motive::Spies)
            }
            _ if view.deck == 0 => None,
            Card::Handmaid | Card::Butler => Some(Motive::Shields { card: kept }),
            Card::Chancellor => Some(Motive::Chooses),
            _ => None,
        },
    };
    particular.unwrap_or_else(|| match kept {
        Card::Princess if !view.choosing => Motive::SavesPrincess,
        card => Motive::Keeps {
            card,
            chance: hands.chance(|all| all.iter().flatten().all(|&it| value(it) <= value(card))),
        },
    })
}

/// `None` if the card is played only to be rid of it.
fn against(rival: Seat, view: &View, chosen: &Move, hands: &Hands) -> Option<Motive> {
    let kept = kept(&view.hand, chosen);
    let value = |card| view.edition.value(card);
    let chance_of =
        |fits: &dyn Fn(Card) -> bool| hands.chance(|all| all[rival.index()].is_some_and(fits));
    let higher = chance_of(&|card| value(card) > value(kept));
    let lower = chance_of(&|card| value(card) < value(kept));
    let known = view.seats[rival.index()].known;
    let unless_known = |motive| known.map_or(motive, |card| Motive::Knows { rival, card });
    match chosen.card {
        Card::Guard => {
            let card = chosen.guess?;
            let chance = chance_of(&|held| held == card);
            (chance > 0.0).then(|| {
                unless_known(Motive::Guesses {
                    rival,
                    card,
                    chance,
                })
            })
        }
        Card::Baron | Card::Baroness => {
            let (wins, loses) = match chosen.card {
                Card::Baron => (lower, higher),
                _ => (higher, lower),
            };
            (wins > 0.0).then(|| unless_known(Motive::Compares { rival, wins, loses }))
        }
        Card::Prince => match chance_of(&|card| card == Card::Princess) {
            chance @ LIKELY_PRINCESS.. => {
                Some(unless_known(Motive::HuntsPrincess { rival, chance }))
            }
            _ => (higher > 0.0).then_some(Motive::Unseats {
                rival,
                chance: higher,
            }),
        },
        Card::King | Card::Trickster => Some(match kept {
            Card::Princess => Motive::SavesPrincess,
            _ if higher > 0.0 => Motive::Swaps {
                rival,
                chance: higher,
            },
            card => Motive::Plants { rival, card },
        }),
        _ => (view.deck > 0 && known.is_none()).then_some(Motive::Looks {
            rival,
            has_guard: kept == Card::Guard,
        }),
    }
}
