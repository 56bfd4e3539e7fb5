//! One hero's life on a device: the camp, and descent after descent.

use serde::{Deserialize, Serialize};

use super::game::{PLAYER, refuse};
use super::{Errand, Event, GhostDungeon, Hero, Hindrance, Market, Move, Options, Services, View};
use crate::{Game, IllegalMove, Random, Seed, Silence, Told};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Career {
    /// During a descent, the hero as they left.
    pub(super) hero: Hero,
    pub(super) camp: Services,
    /// It stays when it has ended, until the player has read how.
    pub(super) descent: Option<GhostDungeon>,
}

impl Career {
    pub fn new(seed: Seed) -> Self {
        Self::in_camp(Hero::default(), seed)
    }

    /// The market's specials reach one Skill beyond the hero's.
    pub(super) fn in_camp(hero: Hero, seed: Seed) -> Self {
        let market = Market::stocked(hero.skill() + 1, &mut Random::new(seed, u64::MAX));
        Self {
            hero,
            camp: Services {
                market: Some(market),
                anvil: true,
            },
            descent: None,
        }
    }

    pub fn hero(&self) -> &Hero {
        self.descent
            .as_ref()
            .map_or(&self.hero, |descent| &descent.hero)
    }

    pub fn is_below(&self) -> bool {
        self.descent.is_some()
    }

    pub fn camp(&self) -> &Services {
        &self.camp
    }

    /// `None` in the camp.
    pub fn view(&self) -> Option<View> {
        self.descent.as_ref().map(GhostDungeon::seen)
    }

    /// The moves of the descent: those it waits for, and then the extra ones.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        if let Some(descent) = &self.descent {
            descent.legal_moves(PLAYER, &mut moves);
            descent.extra_moves(PLAYER, &mut moves);
        }
        moves
    }

    /// Does nothing during a descent.
    pub fn set_out(&mut self, seed: Seed) {
        if self.descent.is_none() {
            let options = Options {
                daily: false,
                hero: Some(self.hero.clone()),
            };
            self.descent =
                GhostDungeon::new(&options, GhostDungeon::usual_seats(), seed, &mut Silence).ok();
        }
    }

    /// In the camp the only moves are errands.
    pub fn play(&mut self, chosen: Move) -> Result<Vec<Event>, IllegalMove> {
        let mut events: Vec<Told<Event>> = Vec::new();
        match (&mut self.descent, chosen) {
            (Some(descent), _) => descent.play(PLAYER, &chosen, &mut events)?,
            (None, Move::Errand(errand)) => {
                self.run(errand)
                    .map_err(|hindrance| IllegalMove(hindrance.to_string()))?;
                return Ok(vec![Event::Ran { errand }]);
            }
            (None, _) => return refuse("You are not in the dungeon."),
        }
        Ok(events.into_iter().map(|told| told.event).collect())
    }

    fn run(&mut self, errand: Errand) -> Result<(), Hindrance> {
        errand.run(&mut self.hero, &mut self.camp)
    }

    pub fn give_up(&mut self) {
        if let Some(descent) = &mut self.descent {
            descent.resign(PLAYER, &mut Silence);
        }
    }

    /// Once the descent has ended. The market has new specials.
    pub fn return_to_camp(&mut self) {
        if let Some(descent) = self.descent.take_if(|descent| descent.ending.is_some()) {
            *self = Self::in_camp(descent.hero, descent.seed);
        }
    }
}
