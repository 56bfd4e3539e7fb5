//! Players that see only the view and, in the camp, the hero and the services.

mod outfit;
mod sparring;
mod supplies;
mod tactics;
#[cfg(test)]
mod tests;
mod trade;
mod walk;
mod worth;

pub use self::sparring::life_lost_sparring;
use super::{Career, Errand, Hero, Market, Move, School, Services, Sign, View};
use crate::{BotLevel, Random};

/// It remembers nothing between moves, so it can take over a career at any point.
///
/// ```
/// use parlour_games::ghost_dungeon::{Career, bot::Bot};
/// use parlour_games::{Random, Seed};
///
/// let mut random = Random::new(Seed::from_number(1), 0);
/// let mut career = Career::new(random.seed());
/// career.set_out(random.seed());
/// while let Some(chosen) = Bot::Simple.career_move(&career, &mut random) {
///     career.play(chosen).unwrap();
/// }
/// assert!(career.view().unwrap().ending.is_some());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Plays every card in hand order at the first enemy, drinks its potions and runs no errand.
    Simple,
    /// Plans its fights, deck, purchases and escape.
    Planner,
    /// A planner that keeps to one school and plain cards, as soon as it owns enough of them.
    Devotee(School),
}

impl From<BotLevel> for Bot {
    fn from(level: BotLevel) -> Self {
        match level {
            BotLevel::Easy => Self::Simple,
            BotLevel::Normal | BotLevel::Expert => Self::Planner,
        }
    }
}

impl Bot {
    /// `None` once it is ready to leave the camp, or its descent has ended.
    pub fn career_move(self, career: &Career, random: &mut Random) -> Option<Move> {
        match career.view() {
            Some(view) => self.descent_move(&view, &career.moves(), random),
            None => self.errand(career.hero(), career.camp()).map(Move::Errand),
        }
    }

    /// `moves` are the legal ones and the extra ones. `None` if there are none.
    pub fn descent_move(self, view: &View, moves: &[Move], random: &mut Random) -> Option<Move> {
        if moves.is_empty() {
            return None;
        }
        if view.fight.is_some() {
            return self.awaited_move(view, moves, random);
        }
        let onward = walk::onward(view, moves, |sign| self.has_business_at(sign, &view.hero))?;
        // Weighing the deck at every step would take most of the arena's time.
        if !walk::is_uneventful(onward, view)
            && let Some(errand) = self.errand(&view.hero, &view.services)
        {
            return Some(Move::Errand(errand));
        }
        Some(supplies::before(onward, self, view, random).unwrap_or(onward))
    }

    /// The next thing to do with its belongings, if there is any.
    pub fn errand(self, hero: &Hero, services: &Services) -> Option<Errand> {
        if self == Self::Simple {
            return None;
        }
        let outfit = outfit::Outfit::best(self, hero);
        outfit
            .next_change(hero)
            .or_else(|| trade::next_deal(self, hero, services))
    }

    /// With no items and no errands.
    fn awaited_move(self, view: &View, legal: &[Move], random: &mut Random) -> Option<Move> {
        match &view.fight {
            Some(_) if self == Self::Simple => legal.first().copied(),
            Some(fight) => Some(tactics::best_move(&fight.board, fight.deck.each(), random)),
            None => walk::onward(view, legal, |_| false),
        }
    }

    /// A merchant's specials cannot be seen from afar, so only the basics draw it there.
    fn has_business_at(self, sign: Sign, hero: &Hero) -> bool {
        let services = Services {
            market: (sign == Sign::Merchant).then(Market::default),
            anvil: sign == Sign::Anvil,
        };
        self != Self::Simple && trade::next_deal(self, hero, &services).is_some()
    }
}

pub(super) fn choose(level: BotLevel, view: &View, legal: &[Move], random: &mut Random) -> Move {
    Bot::from(level)
        .awaited_move(view, legal, random)
        .unwrap_or(legal[0])
}
