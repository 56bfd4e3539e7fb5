//! One level: its rooms and doors, and what stands in them.

mod furnishing;
mod plan;
mod roamer;
mod room;
mod shapes;

use serde::{Deserialize, Serialize};

pub use self::roamer::Roamer;
pub use self::room::{Room, Tile};
use super::{Depth, Exploration, Loot, Market, Rank, Spot, Thing};
use crate::Random;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Level {
    pub depth: Depth,
    /// Those that the hero has seen, in the order found.
    pub seen: Vec<Room>,
    pub hidden: Vec<Room>,
    pub doors: Vec<Door>,
    pub fixtures: Vec<(Spot, Fixture)>,
    pub roamers: Vec<Roamer>,
}

/// It fills the last tile of a bridge, and stands on that tile's far edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Door {
    pub at: Spot,
    /// The way that its bridge runs.
    pub axis: Axis,
    pub lock: Lock,
    pub is_open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Axis {
    X,
    Y,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lock {
    None,
    Key,
    Vault,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fixture {
    /// `None` once opened.
    Chest(Option<Loot>),
    Lying(Thing),
    Merchant(Market),
    Anvil,
    Stairs,
}

impl Lock {
    /// What opening it uses up.
    pub fn needs(self) -> Option<Thing> {
        match self {
            Self::None => None,
            Self::Key => Some(Exploration::Key.thing()),
            Self::Vault => Some(Exploration::Permit.thing()),
        }
    }
}

impl Door {
    /// The tiles just before and just after it.
    pub fn sides(&self) -> [Spot; 2] {
        [-1, 1].map(|step| match self.axis {
            Axis::X => self.at.shifted(step, 0),
            Axis::Y => self.at.shifted(0, step),
        })
    }
}

impl Level {
    /// A new level, and where the hero arrives.
    pub fn generate(depth: Depth, random: &mut Random) -> (Self, Spot) {
        let plan = plan::Plan::draw(depth.room_count(random), random);
        let (rooms, doors) = shapes::build(&plan, random);
        let (mut level, start) = furnishing::furnish(depth, &plan, rooms, doors, random);
        // The order in which they were placed would tell of rooms not yet seen.
        level.doors.sort_by_key(|door| door.at);
        level.fixtures.sort_by_key(|(at, _)| *at);
        level.roamers.sort_by_key(|roamer| roamer.post);
        level.reveal(start);
        (level, start)
    }

    pub fn is_seen(&self, spot: Spot) -> bool {
        self.seen.iter().any(|room| room.tile(spot).is_some())
    }

    /// Whether the hero could stand there, were no enemy in the way.
    pub fn is_open(&self, spot: Spot) -> bool {
        let is_solid = |fixture: &Fixture| !matches!(fixture, Fixture::Lying(_));
        self.seen
            .iter()
            .any(|room| room.tile(spot).is_some_and(Tile::is_open))
            && !self
                .doors
                .iter()
                .any(|door| door.at == spot && !door.is_open)
            && !self.fixture(spot).is_some_and(is_solid)
    }

    pub fn fixture(&self, spot: Spot) -> Option<&Fixture> {
        let found = self.fixtures.iter().find(|(at, _)| *at == spot);
        found.map(|(_, fixture)| fixture)
    }

    pub fn has_boss(&self) -> bool {
        self.roamers
            .iter()
            .any(|roamer| roamer.rank() == Rank::Boss)
    }

    /// Shows the room that holds this spot.
    pub fn reveal(&mut self, spot: Spot) {
        let found = self.hidden.extract_if(.., |room| room.tile(spot).is_some());
        self.seen.extend(found);
    }
}
