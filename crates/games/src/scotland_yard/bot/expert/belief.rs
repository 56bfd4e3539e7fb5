//! The hunts that fit a seat's sight. All is public but where Mr X stands.

use super::leads::Leads;
use super::world::Hunt;
use crate::Sight;
use crate::scotland_yard::bot::hunch;
use crate::scotland_yard::{Map, ScotlandYard, Station};
use crate::search::{Belief, Dice, weighted};

pub struct Hunts {
    outline: Hunt,
    /// Where he could be, with the chances.
    hideouts: Vec<(Station, f32)>,
}

impl Hunts {
    pub fn of(sight: &Sight<'_, ScotlandYard>) -> Self {
        let view = sight.view;
        let chances = hunch::chances(Map::city(), view, sight.history);
        Self {
            outline: Hunt::of(view, Leads::new(chances.iter().copied())),
            hideouts: view.mr_x.map_or(chances, |known| vec![(known, 1.0)]),
        }
    }
}

impl Belief for Hunts {
    type World = Hunt;
    const BUDGET: u32 = 2_400;

    fn sample(&mut self, dice: &mut Dice) -> Option<Hunt> {
        let mut hunt = self.outline.clone();
        hunt.pieces.mr_x = weighted(self.hideouts.iter().copied(), dice)?;
        Some(hunt)
    }
}
