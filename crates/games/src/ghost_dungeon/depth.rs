//! What sets the five levels apart.

use serde::Deserialize;

use super::data::row_handle;
use super::{Enemy, Rank, Thing};
use crate::Random;

row_handle! {
    /// One of the levels, from the top down.
    Depth(Row) in [include_str!("data/depths.json")], "level"
}

#[derive(Deserialize)]
struct Row {
    /// The fewest and the most.
    rooms: [usize; 2],
    normals: Vec<Enemy>,
    mini_boss: Enemy,
    boss: Enemy,
    /// Drawn from evenly, like `escorts` and `materials`.
    group_sizes: Vec<usize>,
    /// How many normal enemies come with a mini-boss.
    escorts: Vec<usize>,
    most_skill: u8,
    coins: u32,
    materials: Vec<Thing>,
}

impl Depth {
    pub const FIRST: Self = Self(0);

    /// From 1.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    pub fn below(self) -> Option<Self> {
        Self::all().nth(self.number().into())
    }

    pub fn normals(self) -> &'static [Enemy] {
        &self.row().normals
    }

    /// The highest Skill of the cards found here.
    pub fn most_skill(self) -> u8 {
        self.row().most_skill
    }

    pub fn materials(self) -> &'static [Thing] {
        &self.row().materials
    }

    /// The unit of the coins found here.
    pub(super) fn coins(self) -> u32 {
        self.row().coins
    }

    pub(super) fn room_count(self, random: &mut Random) -> usize {
        let [fewest, most] = self.row().rooms;
        fewest + random.below(most - fewest + 1)
    }

    /// The enemies of one fight, led by one of this rank.
    pub(super) fn group(self, leader: Rank, random: &mut Random) -> Vec<Enemy> {
        let row = self.row();
        let (mut group, normals) = match leader {
            Rank::Normal => (Vec::new(), draw(&row.group_sizes, random)),
            Rank::MiniBoss => (vec![row.mini_boss], draw(&row.escorts, random)),
            Rank::Boss => (vec![row.boss], 0),
        };
        group.extend((0..normals).map(|_| draw(&row.normals, random)));
        group
    }

    pub(super) fn experience_for(self, enemy: Enemy) -> u32 {
        let each_level = match enemy.rank() {
            Rank::Normal => 3,
            Rank::MiniBoss => 8,
            Rank::Boss => 15,
        };
        each_level * u32::from(self.number())
    }

    /// For the first time that a hero comes this deep.
    pub(super) fn experience_for_reaching(self) -> u32 {
        10 * u32::from(self.0)
    }
}

pub(super) fn draw<T: Copy>(choices: &[T], random: &mut Random) -> T {
    *random.pick(choices).expect("there is something to draw")
}
