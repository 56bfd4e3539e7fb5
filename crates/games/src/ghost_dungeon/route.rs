//! Shortest ways across the grid, for chasing enemies, bots, and a tap on a far tile.

use std::collections::{BTreeMap, VecDeque};

use super::{Direction, Spot};

/// The ways from one spot to all that can be reached from it.
pub struct Routes {
    /// How many steps away each is, and the spot and step before it.
    reached: BTreeMap<Spot, (u16, Option<(Spot, Direction)>)>,
}

impl Routes {
    pub fn from(start: Spot, is_open: impl Fn(Spot) -> bool) -> Self {
        let mut reached = BTreeMap::from([(start, (0, None))]);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((from, steps)) = queue.pop_front() {
            for way in Direction::ALL {
                if !reached.contains_key(&from.towards(way))
                    && let Some(to) = from.step(way, &is_open)
                {
                    reached.insert(to, (steps + 1, Some((from, way))));
                    queue.push_back((to, steps + 1));
                }
            }
        }
        Self { reached }
    }

    pub fn steps_to(&self, spot: Spot) -> Option<u16> {
        self.reached.get(&spot).map(|(steps, _)| *steps)
    }

    pub fn path_to(&self, mut spot: Spot) -> Option<Vec<Direction>> {
        let mut path = Vec::new();
        while let (_, Some((before, way))) = self.reached.get(&spot)? {
            path.push(*way);
            spot = *before;
        }
        path.reverse();
        Some(path)
    }

    /// The nearest place from which the hero can use what stands on a spot.
    pub fn nearest_beside(&self, spot: Spot) -> Option<Spot> {
        let sides = spot
            .neighbours()
            .filter(|side| self.reached.contains_key(side));
        sides.min_by_key(|&side| self.steps_to(side))
    }
}
