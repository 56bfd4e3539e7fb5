use serde::{Deserialize, Serialize};

use super::{Source, Thing};
use crate::Random;

const SPECIAL_CARDS: usize = 4;

/// The camp's market, or a merchant's pack. Basics never run out; there is one of each special.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Market {
    pub specials: Vec<Thing>,
}

impl Market {
    /// Some play cards and a piece of equipment, of Skill near `most_skill` and no higher.
    pub(super) fn stocked(most_skill: u8, random: &mut Random) -> Self {
        let top = Thing::all()
            .map(Thing::skill)
            .max()
            .unwrap_or(0)
            .min(most_skill);
        let is_special = |thing: &Thing| thing.source() == Source::Found && thing.skill() <= top;
        let mut wares: Vec<Thing> = Thing::all().filter(is_special).collect();
        random.shuffle(&mut wares);
        let cards = wares
            .iter()
            .filter(|ware| ware.card().is_some() && ware.skill() + 4 > top);
        let piece = wares.iter().find(|ware| ware.equipment().is_some());
        let mut specials: Vec<Thing> = cards.take(SPECIAL_CARDS).chain(piece).copied().collect();
        specials.sort();
        Self { specials }
    }

    pub fn basics() -> impl Iterator<Item = Thing> + Clone {
        Thing::all().filter(|thing| thing.source() == Source::Basic)
    }

    pub fn wares(&self) -> impl Iterator<Item = Thing> + Clone {
        self.specials.iter().copied().chain(Self::basics())
    }
}
