//! Which rooms a level has, and which of them doors join.
//!
//! Locks are only ever on side rooms and short cuts, so no way of spending or selling keys can
//! cut the hero off from the stairs, the merchant or the anvil.

use super::Lock;
use crate::Random;
use crate::ghost_dungeon::depth::draw;
use crate::ghost_dungeon::{Direction, Spot};

/// Rooms stand in the cells of a lattice this wide and long.
const LATTICE: i8 = 5;
const SECOND_TREASURE_FROM: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Entrance,
    Hall,
    Stairs,
    Treasure,
    Vault,
}

pub struct Chamber {
    pub cell: Spot,
    pub purpose: Purpose,
    doors_from_entrance: u8,
}

/// Between two chambers, the northern or western one first.
pub struct Link {
    pub ends: [usize; 2],
    pub lock: Lock,
}

pub struct Plan {
    pub chambers: Vec<Chamber>,
    pub links: Vec<Link>,
}

impl Plan {
    pub fn draw(rooms: usize, random: &mut Random) -> Self {
        let entrance = Chamber {
            cell: Spot(LATTICE / 2, LATTICE / 2),
            purpose: Purpose::Entrance,
            doors_from_entrance: 0,
        };
        let mut plan = Self {
            chambers: vec![entrance],
            links: Vec::new(),
        };
        let mut last = vec![Purpose::Stairs, Purpose::Treasure, Purpose::Vault];
        last.extend((rooms >= SECOND_TREASURE_FROM).then_some(Purpose::Treasure));
        while plan.chambers.len() + last.len() < rooms {
            plan.annex(Purpose::Hall, random);
        }
        plan.add_short_cuts(random);
        for purpose in last {
            plan.annex(purpose, random);
        }
        plan
    }

    /// Adds a chamber beside the entrance or a hall: for the stairs, the farthest with space.
    fn annex(&mut self, purpose: Purpose, random: &mut Random) {
        let is_free = |cell: Spot| {
            (0..LATTICE).contains(&cell.0)
                && (0..LATTICE).contains(&cell.1)
                && self.chambers.iter().all(|chamber| chamber.cell != cell)
        };
        let mut sites = Vec::new();
        for (index, chamber) in self.chambers.iter().enumerate() {
            if matches!(chamber.purpose, Purpose::Entrance | Purpose::Hall) {
                let cells = Direction::ALL[..4]
                    .iter()
                    .map(|&way| chamber.cell.towards(way));
                let free = cells.filter(|&cell| is_free(cell));
                sites.extend(free.map(|cell| (chamber.doors_from_entrance, index, cell)));
            }
        }
        let farthest = sites.iter().map(|site| site.0).max().unwrap_or(0);
        match purpose {
            Purpose::Stairs => sites.retain(|site| site.0 == farthest),
            // Or most levels would be a star round the entrance.
            Purpose::Hall => sites.retain(|site| site.0 + 1 >= farthest),
            _ => {}
        }
        let (doors, parent, cell) = draw(&sites, random);
        self.chambers.push(Chamber {
            cell,
            purpose,
            doors_from_entrance: doors + 1,
        });
        let lock = match purpose {
            Purpose::Treasure => Lock::Key,
            Purpose::Vault => Lock::Vault,
            _ => Lock::None,
        };
        self.link([parent, self.chambers.len() - 1], lock);
    }

    fn add_short_cuts(&mut self, random: &mut Random) {
        for one in 0..self.chambers.len() {
            for other in 0..one {
                let apart = self.chambers[one]
                    .cell
                    .distance_squared(self.chambers[other].cell);
                let joins = |link: &Link| link.ends.contains(&one) && link.ends.contains(&other);
                if apart == 1 && !self.links.iter().any(joins) {
                    self.link(
                        [one, other],
                        draw(&[Lock::None, Lock::None, Lock::Key], random),
                    );
                }
            }
        }
    }

    fn link(&mut self, mut ends: [usize; 2], lock: Lock) {
        ends.sort_by_key(|&end| self.chambers[end].cell);
        self.links.push(Link { ends, lock });
    }
}
