//! Exploring: everything in sight, then the merchant and the anvil, then the boss and the stairs.
//!
//! Every goal stands still and is gone once reached, so a bot with no memory cannot go in circles.

use std::collections::VecDeque;

use crate::ghost_dungeon::{Direction, Door, LevelView, Lurker, Move, Services, Sign, Spot, View};

pub fn onward(view: &View, moves: &[Move], has_business_at: impl Fn(Sign) -> bool) -> Option<Move> {
    let level = &view.level;
    let doors = level
        .doors
        .iter()
        .filter(|door| is_worth_opening(door, view));
    let shut: Vec<Spot> = (doors.map(|door| door.at))
        .chain(spots_of(level, |sign| sign == Sign::Chest))
        .collect();
    let strikes_first = |chosen: &&Move| met_by(**chosen, view).is_some_and(|met| met.is_roused);
    let opens = |chosen: &&Move| matches!(chosen, Move::Open { at } if shut.contains(at));
    if let Some(&at_hand) = (moves.iter().find(strikes_first)).or(moves.iter().find(opens)) {
        return Some(at_hand);
    }

    let floor = Floor::of(level);
    let go = |goals: Vec<Spot>| floor.first_step(view.at, &goals);
    let (bosses, roamers): (Vec<&Lurker>, _) =
        (level.lurkers.iter()).partition(|lurker| is_boss(lurker, level));
    let haunts = roamers.iter().map(|roamer| match roamer.post == view.at {
        true => roamer.at,
        false => roamer.post,
    });
    let sights = (shut.iter().flat_map(|at| at.neighbours()))
        .chain(spots_of(level, |sign| matches!(sign, Sign::Lying(_))))
        .chain(haunts);
    let beside = |is_sought: &dyn Fn(Sign) -> bool| {
        Vec::from_iter(spots_of(level, is_sought).flat_map(Spot::neighbours))
    };
    let is_called_at = |sign| {
        matches!(sign, Sign::Merchant | Sign::Anvil) && !bosses.is_empty() && has_business_at(sign)
    };
    go(sights.collect())
        .or_else(|| go(beside(&is_called_at)))
        .or_else(|| go(bosses.iter().map(|boss| boss.at).collect()))
        .or_else(|| moves.contains(&Move::Descend).then_some(Move::Descend))
        .or_else(|| go(beside(&|sign| sign == Sign::Stairs)))
}

/// A step with no merchant, anvil or enemy near.
pub fn is_uneventful(chosen: Move, view: &View) -> bool {
    matches!(chosen, Move::Step { .. })
        && view.services == Services::default()
        && met_by(chosen, view).is_none()
        && !view.level.lurkers.iter().any(|lurker| lurker.is_roused)
}

/// The enemies that a move would walk into.
pub fn met_by(chosen: Move, view: &View) -> Option<&Lurker> {
    match chosen {
        Move::Step { to } => view.level.lurker(view.at.towards(to)),
        _ => None,
    }
}

/// A boss has the room of the stairs to itself.
pub fn is_boss(lurker: &Lurker, level: &LevelView) -> bool {
    spots_of(level, |sign| sign == Sign::GuardedStairs).any(|stairs| {
        let mut rooms = level.rooms.iter();
        rooms.any(|room| room.encloses(stairs) && room.encloses(lurker.post))
    })
}

/// It spends no key on a short cut.
fn is_worth_opening(door: &Door, view: &View) -> bool {
    let leads_on = || door.sides().iter().any(|&at| view.level.tile(at).is_none());
    let unlocks = |key| view.hero.owned.count(key) > 0 && leads_on();
    !door.is_open && door.lock.needs().is_none_or(unlocks)
}

fn spots_of(level: &LevelView, is_sought: impl Fn(Sign) -> bool) -> impl Iterator<Item = Spot> {
    let features = level.features.iter();
    features.filter_map(move |feature| is_sought(feature.sign).then_some(feature.at))
}

/// A bit for each spot. The arena finds a million ways in a run, which `Routes` is too slow for.
#[derive(Clone)]
struct Floor([u64; 1024]);

impl Floor {
    fn of(level: &LevelView) -> Self {
        let mut floor = Self([0; _]);
        for (at, tile) in level.rooms.iter().flat_map(|room| room.tiles()) {
            floor.set(at, tile.is_open());
        }
        let closed = level.doors.iter().filter(|door| !door.is_open);
        let solid = spots_of(level, |sign| !matches!(sign, Sign::Lying(_)));
        for at in closed.map(|door| door.at).chain(solid) {
            floor.set(at, false);
        }
        floor
    }

    fn place_of(Spot(x, y): Spot) -> (usize, u64) {
        let index = usize::from(u16::from_le_bytes([x as u8, y as u8]));
        (index / 64, 1 << (index % 64))
    }

    fn has(&self, spot: Spot) -> bool {
        let (word, bit) = Self::place_of(spot);
        self.0[word] & bit != 0
    }

    fn set(&mut self, spot: Spot, is_open: bool) {
        let (word, bit) = Self::place_of(spot);
        self.0[word] = self.0[word] & !bit | if is_open { bit } else { 0 };
    }

    /// Towards the nearest goal.
    fn first_step(&self, start: Spot, goals: &[Spot]) -> Option<Move> {
        if goals.is_empty() {
            return None;
        }
        let mut unreached = self.clone();
        unreached.set(start, false);
        let mut queue = VecDeque::from([(start, None)]);
        while let Some((from, first)) = queue.pop_front() {
            for way in Direction::ALL {
                if unreached.has(from.towards(way))
                    && let Some(next) = from.step(way, |spot| self.has(spot))
                {
                    let to = first.unwrap_or(way);
                    if goals.contains(&next) {
                        return Some(Move::Step { to });
                    }
                    unreached.set(next, false);
                    queue.push_back((next, Some(to)));
                }
            }
        }
        None
    }
}
