//! Enemies as they are met while exploring.

use serde::{Deserialize, Serialize};

use super::Level;
use crate::ghost_dungeon::{Direction, Enemy, Rank, Spot};

/// The square of how far its influence reaches from its post, within its own room.
const INFLUENCE: u32 = 10;

/// The enemies of one fight, who move as one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roamer {
    pub at: Spot,
    pub post: Spot,
    pub enemies: Vec<Enemy>,
}

impl Roamer {
    pub fn rank(&self) -> Rank {
        let ranks = self.enemies.iter().map(|enemy| enemy.rank());
        ranks.max().unwrap_or(Rank::Normal)
    }
}

impl Level {
    pub fn roamer_at(&self, spot: Spot) -> Option<usize> {
        self.roamers.iter().position(|roamer| roamer.at == spot)
    }

    /// Whether the spot is in the roamer's area of influence. A boss never leaves its stairs.
    pub fn is_watched_by(&self, roamer: &Roamer, spot: Spot) -> bool {
        roamer.rank() != Rank::Boss
            && roamer.post.distance_squared(spot) <= INFLUENCE
            && self.is_at_home(roamer, spot)
    }

    /// Gives each roamer in a room that has been seen its step, until one catches the hero.
    pub fn move_roamers(&mut self, hero: Spot, is_repelled: bool) -> Option<usize> {
        for index in 0..self.roamers.len() {
            let roamer = &self.roamers[index];
            let is_roused = self.is_watched_by(roamer, hero);
            if !is_roused && roamer.at == roamer.post {
                continue;
            }
            let is_open = |spot| self.is_at_home(roamer, spot) && self.is_open(spot);
            let steps = Direction::ALL.map(|way| roamer.at.step(way, is_open));
            if is_roused && !is_repelled && steps.contains(&Some(hero)) {
                return Some(index);
            }
            let is_free = |to: &Spot| *to != hero && self.roamer_at(*to).is_none();
            let choices = [roamer.at]
                .into_iter()
                .chain(steps.into_iter().flatten().filter(is_free));
            let to = if is_roused && is_repelled {
                choices.min_by_key(|to| std::cmp::Reverse(to.distance_squared(hero)))
            } else {
                let goal = if is_roused { hero } else { roamer.post };
                let routes = crate::ghost_dungeon::Routes::from(goal, is_open);
                choices.min_by_key(|&to| {
                    (
                        routes.steps_to(to).unwrap_or(u16::MAX),
                        to.distance_squared(goal),
                    )
                })
            };
            self.roamers[index].at = to.unwrap_or(roamer.at);
        }
        None
    }

    fn is_at_home(&self, roamer: &Roamer, spot: Spot) -> bool {
        let mut rooms = self.seen.iter();
        rooms.any(|room| room.encloses(roamer.post) && room.encloses(spot))
    }
}
