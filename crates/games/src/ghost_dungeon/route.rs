//! Shortest ways across the grid, for chasing enemies, bots, and a tap on a far tile.

use std::cell::Cell;
use std::collections::VecDeque;

use super::{Direction, Spot};

/// Wider than any level. A search runs within a frame of walking, so it uses flat tables.
const SIDE: usize = 48;

fn index(Spot(x, y): Spot) -> Option<usize> {
    let within = |at: i8| usize::try_from(at).ok().filter(|&at| at < SIDE);
    Some(within(y)? * SIDE + within(x)?)
}

/// The ways from one spot to all that can be reached from it.
pub struct Routes {
    /// How many steps away each spot is, and the last of them.
    reached: Vec<Option<(u16, Direction)>>,
}

impl Routes {
    pub fn from(start: Spot, is_open: impl Fn(Spot) -> bool) -> Self {
        let known = vec![Cell::new(None); SIDE * SIDE];
        let is_open = |spot| {
            index(spot).is_some_and(|at| {
                let answer = known[at].get().unwrap_or_else(|| is_open(spot));
                known[at].set(Some(answer));
                answer
            })
        };
        let mut reached = vec![None; SIDE * SIDE];
        let mut queue = VecDeque::new();
        if let Some(at) = index(start) {
            reached[at] = Some((0, Direction::default()));
            queue.push_back((start, 0));
        }
        while let Some((from, steps)) = queue.pop_front() {
            for way in Direction::ALL {
                if let Some(at) = index(from.towards(way))
                    && reached[at].is_none()
                    && let Some(to) = from.step(way, is_open)
                {
                    reached[at] = Some((steps + 1, way));
                    queue.push_back((to, steps + 1));
                }
            }
        }
        Self { reached }
    }

    pub fn steps_to(&self, spot: Spot) -> Option<u16> {
        Some(self.reached[index(spot)?]?.0)
    }

    pub fn path_to(&self, mut spot: Spot) -> Option<Vec<Direction>> {
        let mut path = Vec::new();
        while let (1.., way) = self.reached[index(spot)?]? {
            path.push(way);
            let (x, y) = way.offset();
            spot = spot.shifted(-x, -y);
        }
        path.reverse();
        Some(path)
    }

    /// The nearest place from which the hero can use what stands on a spot.
    pub fn nearest_beside(&self, spot: Spot) -> Option<Spot> {
        let sides = spot
            .neighbours()
            .filter(|side| self.steps_to(*side).is_some());
        sides.min_by_key(|&side| self.steps_to(side))
    }
}
