//! The grid under the isometric view.

use serde::{Deserialize, Serialize};

/// A tile, written `[x, y]`. On screen x runs down to the right, and y down to the left.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Spot(pub i8, pub i8);

/// North is towards lower y, and east towards higher x.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    N,
    E,
    #[default]
    S,
    W,
    Ne,
    Se,
    Sw,
    Nw,
}

impl Direction {
    /// The straight ones first.
    pub const ALL: [Self; 8] = [
        Self::N,
        Self::E,
        Self::S,
        Self::W,
        Self::Ne,
        Self::Se,
        Self::Sw,
        Self::Nw,
    ];

    pub fn offset(self) -> (i8, i8) {
        match self {
            Self::N => (0, -1),
            Self::E => (1, 0),
            Self::S => (0, 1),
            Self::W => (-1, 0),
            Self::Ne => (1, -1),
            Self::Se => (1, 1),
            Self::Sw => (-1, 1),
            Self::Nw => (-1, -1),
        }
    }
}

impl Spot {
    pub fn shifted(self, x: i8, y: i8) -> Self {
        Self(self.0.saturating_add(x), self.1.saturating_add(y))
    }

    pub fn towards(self, direction: Direction) -> Self {
        let (x, y) = direction.offset();
        self.shifted(x, y)
    }

    pub fn neighbours(self) -> impl Iterator<Item = Self> + Clone {
        Direction::ALL.into_iter().map(move |way| self.towards(way))
    }

    /// Diagonals count.
    pub fn is_beside(self, other: Self) -> bool {
        self.0.abs_diff(other.0).max(self.1.abs_diff(other.1)) == 1
    }

    pub fn distance_squared(self, other: Self) -> u32 {
        u32::from(self.0.abs_diff(other.0)).pow(2) + u32::from(self.1.abs_diff(other.1)).pow(2)
    }

    /// Whether `other` is behind someone who stands here and faces that way.
    pub fn has_behind(self, facing: Direction, other: Self) -> bool {
        let (x, y) = facing.offset();
        let along = |way: i8, from: i8, to: i8| i32::from(way) * (i32::from(to) - i32::from(from));
        along(x, self.0, other.0) + along(y, self.1, other.1) < 0
    }

    /// Where a step leads, unless it is into something solid or across its corner.
    pub fn step(self, direction: Direction, is_open: impl Fn(Self) -> bool) -> Option<Self> {
        let to = self.towards(direction);
        let clears_corners = || is_open(Self(to.0, self.1)) && is_open(Self(self.0, to.1));
        let is_straight = to.0 == self.0 || to.1 == self.1;
        (is_open(to) && (is_straight || clears_corners())).then_some(to)
    }
}
