//! What chests hold, enemies leave and floors are littered with.

use serde::{Deserialize, Serialize};

use super::depth::draw;
use super::{Bag, Depth, Enemy, Exploration, Rank, Thing};
use crate::Random;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loot {
    pub coins: u32,
    pub things: Bag,
}

impl Loot {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn of_chest(depth: Depth, random: &mut Random) -> Self {
        let find = match random.below(12) {
            0..=4 => card(depth, random),
            5..=7 => consumable(random),
            8 | 9 => equipment(depth, random),
            10 => Exploration::Key.thing(),
            _ => Exploration::Permit.thing(),
        };
        Self::with_coins(depth, 1, [find, draw(depth.materials(), random)], random)
    }

    /// Behind a lock.
    pub(super) fn of_treasure(depth: Depth, random: &mut Random) -> Self {
        let prize = match random.below(4) {
            0 | 1 => equipment(depth, random),
            2 => Exploration::Permit.thing(),
            _ => consumable(random),
        };
        let finds = [
            prize,
            best_card(depth, random),
            draw(depth.materials(), random),
        ];
        Self::with_coins(depth, 2, finds, random)
    }

    /// Cards from a level deeper.
    pub(super) fn of_vault(depth: Depth, random: &mut Random) -> Self {
        let deeper = depth.below().unwrap_or(depth);
        let material = draw(deeper.materials(), random);
        let finds = [
            equipment(deeper, random),
            best_card(deeper, random),
            material,
        ];
        Self::with_coins(depth, 3, finds, random)
    }

    pub(super) fn of_fight(depth: Depth, enemies: &[Enemy], random: &mut Random) -> Self {
        let mut loot = Self::default();
        for enemy in enemies {
            let material = enemy.material();
            let dropped = match (enemy.rank(), random.below(6)) {
                (Rank::Normal, 0 | 1) => Self::default(),
                (Rank::Normal, 2) => Self::with_coins(depth, 0, [card(depth, random)], random),
                (Rank::Normal, _) => Self::with_coins(depth, 0, [material], random),
                (Rank::MiniBoss, _) => {
                    Self::with_coins(depth, 2, [material, best_card(depth, random)], random)
                }
                (Rank::Boss, _) => {
                    let cards = [best_card(depth, random), best_card(depth, random)];
                    Self::with_coins(depth, 4, cards.into_iter().chain([material; 2]), random)
                }
            };
            loot.coins += dropped.coins;
            for (thing, count) in dropped.things.iter() {
                loot.things.add(thing, count);
            }
        }
        loot
    }

    /// So many of the level's units of coins, and up to one more.
    fn with_coins(
        depth: Depth,
        units: u32,
        things: impl IntoIterator<Item = Thing>,
        random: &mut Random,
    ) -> Self {
        Self {
            coins: units * depth.coins() + 1 + random.below(depth.coins() as usize) as u32,
            things: things.into_iter().collect(),
        }
    }
}

fn found(is_wanted: impl Fn(Thing) -> bool, random: &mut Random) -> Thing {
    let pool = Thing::all().filter(|&thing| thing.is_found() && is_wanted(thing));
    draw(&pool.collect::<Vec<_>>(), random)
}

pub(super) fn card(depth: Depth, random: &mut Random) -> Thing {
    card_within(depth, 5, random)
}

fn best_card(depth: Depth, random: &mut Random) -> Thing {
    card_within(depth, 3, random)
}

/// From the level's highest few Skills.
fn card_within(depth: Depth, skills: u8, random: &mut Random) -> Thing {
    let wanted = (depth.most_skill() + 1).saturating_sub(skills)..=depth.most_skill();
    found(
        |thing| thing.card().is_some() && wanted.contains(&thing.skill()),
        random,
    )
}

fn equipment(depth: Depth, random: &mut Random) -> Thing {
    found(
        |thing| thing.equipment().is_some() && thing.skill() <= depth.most_skill(),
        random,
    )
}

pub(super) fn consumable(random: &mut Random) -> Thing {
    match random.below(2) {
        0 => Thing::named("life-potion"),
        _ => found(|thing| thing.consumable().is_some(), random),
    }
}
