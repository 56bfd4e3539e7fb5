//! The places worth going to, and which to suggest.

use parlour_games::ghost_dungeon::{
    Direction, Lock, Lurker, Move, Routes, Sign, Spot, Thing, View,
};

use super::super::card_text::name;
use super::super::masonry::{pixels, spot_at};

/// A figure can be tapped this far to each side of its tile's centre, and this far above it.
const FIGURE: (f32, f32) = (22.0, 50.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    pub at: Spot,
    pub aim: Aim,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    Floor,
    Lying(Thing),
    Chest,
    Door(Lock),
    Merchant,
    Anvil,
    Stairs,
    Enemy {
        is_several: bool,
    },
    /// Whatever stands before the stairs.
    Guardian,
}

impl Goal {
    /// All in sight, within reach or not.
    pub fn all(view: &View) -> Vec<Self> {
        let level = &view.level;
        let features = level.features.iter().filter_map(|feature| {
            let aim = match feature.sign {
                Sign::Chest => Aim::Chest,
                Sign::Lying(thing) => Aim::Lying(thing),
                Sign::Merchant => Aim::Merchant,
                Sign::Anvil => Aim::Anvil,
                Sign::Stairs => Aim::Stairs,
                Sign::OpenChest | Sign::GuardedStairs => return None,
            };
            Some(Self {
                at: feature.at,
                aim,
            })
        });
        let closed = level.doors.iter().filter(|door| !door.is_open);
        let doors = closed.map(|door| Self {
            at: door.at,
            aim: Aim::Door(door.lock),
        });
        let lurkers = level.lurkers.iter().map(|lurker| {
            let mut home = level.rooms.iter().filter(|room| room.encloses(lurker.post));
            let is_guardian = home.any(|room| {
                (level.features.iter())
                    .any(|stairs| stairs.sign == Sign::GuardedStairs && room.encloses(stairs.at))
            });
            let aim = if is_guardian {
                Aim::Guardian
            } else {
                Aim::Enemy {
                    is_several: lurker.is_several,
                }
            };
            Self { at: lurker.at, aim }
        });
        features.chain(doors).chain(lurkers).collect()
    }

    /// The figure under a tap, or else the floor there.
    pub fn tapped(view: &View, x: f32, y: f32) -> Option<Self> {
        let floor = spot_at(x, y);
        let is_hit = |goal: &Self| {
            let (left, top) = pixels(goal.at);
            let (right, above) = (x - left as f32, top as f32 - y);
            let height = if matches!(goal.aim, Aim::Lying(_) | Aim::Stairs) {
                FIGURE.1 / 2.0
            } else {
                FIGURE.1
            };
            // A door stands on its tile's far edge.
            let reach = if matches!(goal.aim, Aim::Door(_)) {
                FIGURE.0 + 10.0
            } else {
                FIGURE.0
            };
            goal.at == floor || (right.abs() <= reach && (0.0..=height).contains(&above))
        };
        let nearest = Self::all(view)
            .into_iter()
            .filter(is_hit)
            .max_by_key(|goal| goal.at.0 + goal.at.1);
        let open = [floor]
            .into_iter()
            .chain(floor.neighbours())
            .find(|&at| view.level.is_open(at));
        nearest.or(open.map(|at| Self {
            at,
            aim: Aim::Floor,
        }))
    }

    /// The nearest thing left to do. Keys, the boss and the stairs wait until nothing else is.
    pub fn suggested(view: &View) -> Option<Self> {
        let routes = Routes::from(view.at, |spot| view.level.is_open(spot));
        let rank = |goal: &Self| {
            let steps = routes.steps_to(routes.nearest_beside(goal.at)?)?;
            let is_here = goal.at.is_beside(view.at);
            let shares_room = view
                .level
                .rooms
                .iter()
                .any(|room| room.encloses(goal.at) && room.encloses(view.at));
            let urgency = match goal.aim {
                Aim::Floor | Aim::Merchant | Aim::Anvil => return None,
                Aim::Door(_) if goal.lacks(view).is_some() => return None,
                Aim::Enemy { .. } if view.charms.repellent > 0 => return None,
                _ if is_here => 0,
                Aim::Enemy { .. } if shares_room => 1,
                Aim::Enemy { .. } | Aim::Chest | Aim::Lying(_) | Aim::Door(Lock::None) => 2,
                Aim::Door(_) => 3,
                Aim::Guardian | Aim::Stairs => 4,
            };
            Some((urgency, steps, matches!(goal.aim, Aim::Door(_))))
        };
        let ranked = Self::all(view)
            .into_iter()
            .filter_map(|goal| Some((rank(&goal)?, goal)));
        ranked.min_by_key(|(rank, _)| *rank).map(|(_, goal)| goal)
    }

    /// The nearest enemy who is after the hero.
    pub fn chaser(view: &View) -> Option<Self> {
        let lurkers = view.level.lurkers.iter();
        let roused = lurkers.filter(|lurker| lurker.is_roused && view.charms.repellent == 0);
        let &Lurker { at, is_several, .. } =
            roused.min_by_key(|lurker| lurker.at.distance_squared(view.at))?;
        Some(Self {
            at,
            aim: Aim::Enemy { is_several },
        })
    }

    /// What a door needs that the hero does not have.
    pub fn lacks(self, view: &View) -> Option<Thing> {
        let Aim::Door(lock) = self.aim else {
            return None;
        };
        lock.needs()
            .filter(|&needed| view.hero.owned.count(needed) == 0)
    }

    /// Round enemies if it can be, and through them if not.
    pub fn path(self, view: &View) -> Option<Vec<Direction>> {
        let level = &view.level;
        let has_enemy = |spot| level.lurker(spot).is_some();
        way(view.at, self.at, |spot| level.is_open(spot), has_enemy)
    }

    /// The move to make on getting there.
    pub fn deed(self) -> Option<Move> {
        match self.aim {
            Aim::Chest | Aim::Door(_) => Some(Move::Open { at: self.at }),
            Aim::Stairs => Some(Move::Descend),
            _ => None,
        }
    }

    /// Whether its deed uses something up or cannot be undone, so that a stray tap must not do it.
    pub fn is_weighty(self) -> bool {
        matches!(self.aim, Aim::Door(Lock::Key | Lock::Vault) | Aim::Stairs)
    }

    pub fn action(self) -> String {
        match self.aim {
            Aim::Floor => t!("ghost-go-there"),
            Aim::Lying(thing) => t!("ghost-go-pick-up", thing: name(thing)),
            Aim::Chest => t!("ghost-go-chest"),
            Aim::Door(Lock::None) => t!("ghost-go-door"),
            Aim::Door(Lock::Key) => t!("ghost-go-unlock"),
            Aim::Door(Lock::Vault) => t!("ghost-go-vault"),
            Aim::Merchant => t!("ghost-go-merchant"),
            Aim::Anvil => t!("ghost-go-anvil"),
            Aim::Stairs => t!("ghost-go-stairs"),
            Aim::Enemy { is_several: false } => t!("ghost-go-enemy"),
            Aim::Enemy { is_several: true } => t!("ghost-go-enemies"),
            Aim::Guardian => t!("ghost-go-guardian"),
        }
    }
}

/// It stops beside `to` only if nothing leads onto it: from beside a thing, nothing is picked up.
fn way(
    from: Spot,
    to: Spot,
    is_open: impl Fn(Spot) -> bool,
    has_enemy: impl Fn(Spot) -> bool,
) -> Option<Vec<Direction>> {
    let shy = Routes::from(from, |spot| {
        is_open(spot) && (spot == to || !has_enemy(spot))
    });
    let both = [shy, Routes::from(from, &is_open)];
    let beside = |routes: &Routes| routes.path_to(routes.nearest_beside(to)?);
    let onto = both.iter().find_map(|routes| routes.path_to(to));
    onto.or_else(|| both.iter().find_map(beside))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cornered_hero_goes_through_the_enemy_to_a_thing_across_the_corner() {
        let (hero, enemy, potion) = (Spot(1, 1), Spot(2, 1), Spot(2, 2));
        let steps = |floor: &[Spot]| {
            let found = way(hero, potion, |at| floor.contains(&at), |at| at == enemy);
            found.map(|path| path.len())
        };
        assert_eq!(steps(&[hero, enemy, potion]), Some(2));
    }
}
