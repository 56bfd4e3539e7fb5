//! Codes for new rooms. A code is in the store only once its room is committed, so each node draws
//! from a share of its own, and holds what it has drawn for a while.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::time::{Duration, Instant};

use parlour_games::{Random, Seed};
use parlour_table::RoomCode;

/// Far longer than a commit takes.
const HELD_FOR: Duration = Duration::from_secs(10);

pub struct Codes {
    /// The stored rooms, by the length of their code.
    pub in_use: BTreeMap<usize, usize>,
    random: Random,
    held: HashSet<RoomCode>,
    releases: VecDeque<(Instant, RoomCode)>,
}

impl Codes {
    pub fn new(in_use: BTreeMap<usize, usize>, seed: Seed) -> Self {
        Self {
            in_use,
            random: Random::new(seed, 0),
            held: HashSet::new(),
            releases: VecDeque::new(),
        }
    }

    /// For the node at this place among so many. The store may have the code already.
    pub fn draw(&mut self, place: usize, nodes: usize, now: Instant) -> RoomCode {
        while let Some((_, code)) = self.releases.pop_front_if(|(at, _)| *at <= now) {
            self.held.remove(&code);
        }
        let held = self.held.len() * nodes;
        loop {
            let in_use = |length| self.in_use.get(&length).unwrap_or(&0) + held;
            let code = RoomCode::draw(&mut self.random, in_use);
            if number_of(code) % nodes as u64 == place as u64 && self.held.insert(code) {
                self.releases.push_back((now + HELD_FOR, code));
                return code;
            }
        }
    }
}

/// Every release must agree on it. The prime spreads codes evenly over any count of nodes.
fn number_of(code: RoomCode) -> u64 {
    let letters = code.as_str().bytes();
    letters.fold(0, |number, letter| {
        (number * 257 + u64::from(letter)) % 1_000_003
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_nodes_that_open_rooms_at_once_never_draw_the_same_code() {
        let (mut drawn, now) = (HashSet::new(), Instant::now());
        for place in 0..3 {
            let mut codes = Codes::new(BTreeMap::new(), Seed::from_number(place as u64));
            drawn.extend((0..1000).map(|_| codes.draw(place, 3, now)));
        }
        assert_eq!(drawn.len(), 3000);
        assert!(drawn.iter().all(|code| code.as_str().len() == 4));
    }

    #[test]
    fn codes_grow_longer_in_a_rush_and_short_again_after_it() {
        let (mut codes, now) = (
            Codes::new([(4, 3199)].into(), Seed::from_number(0)),
            Instant::now(),
        );
        let lengths = [now, now, now + HELD_FOR].map(|at| codes.draw(0, 1, at).as_str().len());
        assert_eq!(lengths, [4, 5, 4]);
    }
}
