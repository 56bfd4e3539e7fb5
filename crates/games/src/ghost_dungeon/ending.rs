//! How a descent ends, and what it scores.

use serde::{Deserialize, Serialize};

use super::fight::tell;
use super::game::PLAYER;
use super::{Event, GhostDungeon};
use crate::{Outcome, Teller};

const SCORE_A_LEVEL: u32 = 100;
const SCORE_FOR_WINNING: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    Escaped,
    Defeated,
    /// Costs what a defeat does.
    GaveUp,
}

/// What one descent has come to so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub steps: u32,
    /// Those won.
    pub fights: u32,
    pub chests: u32,
    /// Those found; selling does not count.
    pub coins: u32,
    pub experience: u32,
}

impl Ending {
    pub fn keeps_finds(self) -> bool {
        matches!(self, Self::Won | Self::Escaped)
    }
}

impl GhostDungeon {
    pub(super) fn end(&mut self, ending: Ending, events: &mut impl Teller<Event>) {
        if !ending.keeps_finds() {
            self.hero.lose_finds(&self.set_out);
        }
        self.hero.drop_exploration_items();
        self.hero.descents = self.hero.descents.saturating_add(1);
        self.hero.wins = self
            .hero
            .wins
            .saturating_add((ending == Ending::Won).into());
        self.life = self.life.min(self.hero.most_life());
        (self.encounter, self.ending) = (None, Some(ending));
        tell(events, || Event::Ended { ending });
    }

    pub(super) fn score(&self) -> u32 {
        let has_won = u32::from(self.ending == Some(Ending::Won));
        let levels = u32::from(self.level.depth.number()) - 1 + has_won;
        let found = self.tally.experience.saturating_add(self.tally.coins);
        found.saturating_add(levels * SCORE_A_LEVEL + has_won * SCORE_FOR_WINNING)
    }

    pub(super) fn outcome_of(&self, ending: Ending) -> Outcome {
        let figures = [
            ("score", self.score()),
            ("depth", self.level.depth.number().into()),
            ("fights_won", self.tally.fights),
            ("chests", self.tally.chests),
            ("steps", self.tally.steps),
        ];
        Outcome {
            winners: Vec::from_iter((ending == Ending::Won).then_some(PLAYER)),
            places: vec![1],
            figures: vec![
                figures
                    .map(|(name, figure)| (name.to_owned(), figure))
                    .into(),
            ],
            kept: serde_json::to_value(&self.hero).ok(),
        }
    }
}
