//! When to drink, and when to go home.

use super::{Bot, sparring, walk};
use crate::Random;
use crate::ghost_dungeon::{Consumable, Move, Sign, View};

/// It leaves a boss alone if it loses this many imagined fights running.
const REHEARSALS: usize = 3;

/// An item to use before going on.
pub fn before(onward: Move, bot: Bot, view: &View, random: &mut Random) -> Option<Move> {
    let (hero, level) = (&view.hero, &view.level);
    let using = |is_wanted: &dyn Fn(Consumable) -> bool| {
        let mut owned = hero.owned.kinds();
        let thing = owned.find(|thing| thing.consumable().is_some_and(is_wanted))?;
        Some(Move::Use { thing, kind: None })
    };
    let meets_boss = walk::met_by(onward, view).is_some_and(|met| walk::is_boss(met, level));
    let missing = hero.most_life().saturating_sub(view.life);
    let may_waste = meets_boss || view.life < missing;
    let potion = using(&|item| match item {
        Consumable::Heal(amount) => missing >= if may_waste { amount / 2 } else { amount },
        _ => false,
    });
    if potion.is_some() || bot == Bot::Simple {
        return potion;
    }

    let dexterity = using(&|item| item == Consumable::Dexterity);
    if meets_boss && !view.charms.dexterity && dexterity.is_some() {
        return dexterity;
    }
    let escape = using(&|item| item == Consumable::Escape)?;
    let has_stairs = level.features.iter().any(|seen| seen.sign == Sign::Stairs);
    let is_doomed = match meets_boss {
        true => (0..REHEARSALS).all(|_| !sparring::beats_boss(view, random)),
        false => view.life < hero.most_life() / 3 && !has_stairs,
    };
    is_doomed.then_some(escape)
}
