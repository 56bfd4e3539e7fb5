//! Filling bare rooms, without ever blocking a way through one.

use super::plan::{Plan, Purpose};
use super::{Door, Fixture, Level, Roamer, Room, Tile};
use crate::Random;
use crate::ghost_dungeon::depth::draw;
use crate::ghost_dungeon::{Depth, Direction, Exploration, Loot, Market, Rank, Spot, loot};

/// The level with all its rooms hidden, and where the hero arrives.
pub fn furnish(
    depth: Depth,
    plan: &Plan,
    rooms: Vec<Room>,
    doors: Vec<Door>,
    random: &mut Random,
) -> (Level, Spot) {
    let purposes = plan.chambers.iter().map(|chamber| chamber.purpose);
    let with = |wanted: &[Purpose]| -> Vec<usize> {
        let numbered = purposes.clone().enumerate();
        numbered
            .filter_map(|(index, purpose)| wanted.contains(&purpose).then_some(index))
            .collect()
    };
    let (halls, unlocked) = (
        with(&[Purpose::Hall]),
        with(&[Purpose::Entrance, Purpose::Hall]),
    );
    let [merchant, anvil, key] = [(); 3].map(|()| draw(&unlocked, random));
    let lair = draw(&halls, random);

    let mut level = Level {
        depth,
        seen: Vec::new(),
        hidden: Vec::new(),
        doors,
        fixtures: Vec::new(),
        roamers: Vec::new(),
    };
    let mut start = Spot::default();
    for (index, (room, purpose)) in rooms.into_iter().zip(purposes.clone()).enumerate() {
        let mut fitter = Fitter::new(room, &mut level, random);
        if index == merchant {
            let market = Market::stocked(depth.most_skill(), fitter.random);
            fitter.stand(Fixture::Merchant(market));
        }
        if index == anvil {
            fitter.stand(Fixture::Anvil);
        }
        match purpose {
            Purpose::Entrance => start = fitter.take_inmost(),
            Purpose::Hall => fitter.hall(index == lair && halls.len() > 2),
            Purpose::Stairs => fitter.stairs(),
            Purpose::Treasure => {
                fitter.chest(Loot::of_treasure);
                fitter.post(Rank::MiniBoss);
            }
            Purpose::Vault => (0..2).for_each(|_| fitter.chest(Loot::of_vault)),
        }
        if index == key {
            fitter.lay(Fixture::Lying(Exploration::Key.thing()));
        }
        fitter.decorate();
    }
    (level, start)
}

struct Fitter<'a> {
    room: Room,
    level: &'a mut Level,
    random: &'a mut Random,
    /// Where bridges meet the room.
    thresholds: Vec<Spot>,
    /// Tiles with nothing on them yet, shuffled.
    free: Vec<Spot>,
    /// Tiles that can be walked on.
    open: Vec<Spot>,
    /// Solid things that the hero must be able to stand beside.
    sought: Vec<Spot>,
}

impl<'a> Fitter<'a> {
    fn new(room: Room, level: &'a mut Level, random: &'a mut Random) -> Self {
        let open: Vec<Spot> = room
            .tiles()
            .map(|(at, _)| at)
            .filter(|&at| room.encloses(at))
            .collect();
        let is_way_out = |at: Spot| {
            room.tile(at) == Some(Tile::Bridge) || level.doors.iter().any(|door| door.at == at)
        };
        let (thresholds, mut free): (Vec<Spot>, Vec<Spot>) = open
            .iter()
            .partition(|&&at| straight_from(at).any(is_way_out));
        random.shuffle(&mut free);
        Self {
            room,
            level,
            random,
            thresholds,
            free,
            open,
            sought: Vec::new(),
        }
    }

    fn hall(&mut self, is_lair: bool) {
        if is_lair || self.random.below(3) > 0 {
            self.chest(Loot::of_chest);
        }
        self.post(if is_lair {
            Rank::MiniBoss
        } else {
            Rank::Normal
        });
        if self.open.len() >= 36 && self.random.below(2) == 0 {
            self.post(Rank::Normal);
        }
        let lying = match self.random.below(4) {
            0 => loot::card(self.level.depth, self.random),
            1 => loot::consumable(self.random),
            _ => return,
        };
        self.lay(Fixture::Lying(lying));
    }

    fn stairs(&mut self) {
        self.sort_inmost_first();
        let stairs = self.stand(Fixture::Stairs);
        self.free
            .sort_by_key(|&at| (at.distance_squared(stairs), -(at.0 + at.1)));
        let post = self.free.remove(0);
        self.add_roamer(post, Rank::Boss);
        self.random.shuffle(&mut self.free);
    }

    fn chest(&mut self, fill: fn(Depth, &mut Random) -> Loot) {
        let loot = fill(self.level.depth, self.random);
        self.stand(Fixture::Chest(Some(loot)));
    }

    fn stand(&mut self, fixture: Fixture) -> Spot {
        let at = self
            .block(true)
            .expect("the smallest room has space for its fixtures");
        self.level.fixtures.push((at, fixture));
        at
    }

    fn lay(&mut self, fixture: Fixture) {
        let at = self.free.remove(0);
        self.level.fixtures.push((at, fixture));
    }

    fn post(&mut self, rank: Rank) {
        let post = self.take_inmost();
        self.add_roamer(post, rank);
    }

    fn add_roamer(&mut self, post: Spot, rank: Rank) {
        let enemies = self.level.depth.group(rank, self.random);
        self.level.roamers.push(Roamer {
            at: post,
            post,
            enemies,
        });
    }

    /// A free tile well away from the doors, with floor all round it if there is one.
    fn take_inmost(&mut self) -> Spot {
        let merit = |at: Spot| {
            let space = at
                .neighbours()
                .filter(|next| self.free.contains(next))
                .count() as u32;
            self.distance_from_doors(at).min(9) + space
        };
        let best = (0..self.free.len()).max_by_key(|&index| merit(self.free[index]));
        self.free.remove(best.expect("a room has free tiles"))
    }

    fn sort_inmost_first(&mut self) {
        let mut free = std::mem::take(&mut self.free);
        free.sort_by_key(|&at| std::cmp::Reverse(self.distance_from_doors(at)));
        self.free = free;
    }

    fn distance_from_doors(&self, at: Spot) -> u32 {
        let distances = self
            .thresholds
            .iter()
            .map(|&door| door.distance_squared(at));
        distances.min().unwrap_or(0)
    }

    /// Takes a free tile for something solid: by a back wall if it can, where it hides nothing.
    fn block(&mut self, is_sought: bool) -> Option<Spot> {
        let is_by_wall = |at: Spot| {
            [Direction::N, Direction::W]
                .iter()
                .any(|&way| !self.room.encloses(at.towards(way)))
        };
        let mut choices = self.free.clone();
        if is_sought || self.random.below(4) > 0 {
            choices.sort_by_key(|&at| !is_by_wall(at));
        }
        let at = choices
            .into_iter()
            .find(|&at| self.can_block(at, is_sought))?;
        self.free.retain(|&free| free != at);
        self.open.retain(|&open| open != at);
        self.sought.extend(is_sought.then_some(at));
        Some(at)
    }

    fn can_block(&self, blocked: Spot, is_sought: bool) -> bool {
        let mut reached = vec![self.thresholds[0]];
        let mut next = 0;
        while let Some(&from) = reached.get(next) {
            next += 1;
            for to in straight_from(from) {
                if to != blocked && self.open.contains(&to) && !reached.contains(&to) {
                    reached.push(to);
                }
            }
        }
        let is_reached = |at: Spot| straight_from(at).any(|side| reached.contains(&side));
        reached.len() + 1 == self.open.len()
            && self.sought.iter().all(|&at| is_reached(at))
            && (!is_sought || is_reached(blocked))
    }

    fn decorate(mut self) {
        for _ in 0..self.open.len() / 12 + self.random.below(2) {
            if let Some(at) = self.block(false) {
                self.room
                    .lay(at, Tile::Furniture(self.random.below(3) as u8));
            }
        }
        for &at in self.free.iter().rev().take(1 + self.random.below(3)) {
            self.room.lay(at, Tile::Litter);
        }
        self.level.hidden.push(self.room);
    }
}

fn straight_from(at: Spot) -> impl Iterator<Item = Spot> {
    at.neighbours().take(4)
}
