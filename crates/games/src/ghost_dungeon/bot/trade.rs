//! What the planner sells, buys and forges.

use super::Bot;
use super::outfit::Outfit;
use crate::ghost_dungeon::{Consumable, Errand, Hero, Kind, MOST_COPIES, Recipe, Services, Thing};

/// In points of damage, for each coin of a thing's price.
const LEAST_GAIN: f32 = 0.025;
const MOST_OF_A_MATERIAL: u8 = 6;
/// How many of each it gets before any card.
const NEEDS: [(&str, u8); 2] = [("homeward-thread", 1), ("life-potion", 2)];
/// And with what is left.
const COMFORTS: [(&str, u8); 3] = [
    ("life-potion", 4),
    ("dexterity-potion", 1),
    ("life-potion", 10),
];

pub fn next_deal(bot: Bot, hero: &Hero, services: &Services) -> Option<Errand> {
    if *services == Services::default() {
        return None;
    }
    let possible = Errand::possible(hero, services);
    let outfits: Vec<Outfit> = Outfit::choices(bot, hero).collect();
    let sale = possible.iter().copied().find(
        |errand| matches!(*errand, Errand::Sell { thing } if is_surplus(thing, hero, &outfits)),
    );
    let stock_up = |list: &[(&str, u8)]| {
        let short = list.iter().filter_map(|&(id, count)| {
            Some(Thing::named(id)).filter(|&thing| hero.owned.count(thing) < count)
        });
        short
            .flat_map(|thing| [Errand::Buy { thing }, Errand::Forge { thing }])
            .find(|errand| possible.contains(errand))
    };
    sale.or_else(|| stock_up(&NEEDS))
        .or_else(|| best_upgrade(bot, hero, &outfits, &possible))
        .or_else(|| stock_up(&COMFORTS))
}

fn is_surplus(thing: Thing, hero: &Hero, outfits: &[Outfit]) -> bool {
    let kept = match thing.kind() {
        Kind::Play(_) | Kind::Equipment(_) if thing.skill() <= hero.skill() => {
            let is_ingredient = (Recipe::all().iter()).any(|recipe| recipe.needs.count(thing) > 0);
            let used = outfits.iter().map(|outfit| outfit.uses(thing));
            used.max().unwrap_or(0).max(is_ingredient.into())
        }
        Kind::Consumable(Consumable::Lure | Consumable::Repel(_)) => 0,
        Kind::Consumable(Consumable::Escape) => 1,
        Kind::Material => MOST_OF_A_MATERIAL,
        _ => return false,
    };
    hero.owned.count(thing) > kept
}

fn best_upgrade(bot: Bot, hero: &Hero, outfits: &[Outfit], possible: &[Errand]) -> Option<Errand> {
    let now = (outfits.iter().map(|outfit| outfit.worth)).fold(f32::MIN, f32::max);
    let gains = possible.iter().filter_map(|&errand| {
        let (Errand::Buy { thing } | Errand::Forge { thing } | Errand::Copy { thing }) = errand
        else {
            return None;
        };
        let enough = now + LEAST_GAIN * thing.price() as f32;
        let is_promising = (1..=hero.skill()).contains(&thing.skill())
            && hero.owned.count(thing) < MOST_COPIES
            && (outfits.iter()).any(|outfit| outfit.worth_at_most(thing) >= enough);
        let mut richer = is_promising.then(|| hero.clone())?;
        richer.owned.add(thing, 1);
        let worth = Outfit::best(bot, &richer).worth;
        (worth >= enough).then_some((worth, errand))
    });
    let best = gains.max_by(|one, other| one.0.total_cmp(&other.0));
    best.map(|(_, errand)| errand)
}
