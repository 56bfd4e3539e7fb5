//! Searches over the prices, recipes and loot.

use std::collections::{BTreeMap, BTreeSet};

use super::position::*;
use crate::ghost_dungeon::loot;

fn recipes_and_copies() -> Vec<Recipe> {
    let cards = Thing::all().filter(|thing| thing.card().is_some());
    let copies = cards.map(Recipe::copy);
    Recipe::all().iter().cloned().chain(copies).collect()
}

/// The things that some chain of buying and forging gets for less than they sell for.
///
/// It supposes that every ingredient is on sale without limit, which only helps a loop.
fn money_makers(recipes: &[Recipe]) -> Vec<Thing> {
    let prices = Thing::all().map(|thing| (thing, f64::from(thing.price())));
    let mut least = BTreeMap::from_iter(prices);
    // Enough for the longest chain, and for a loop that multiplies things to make them cheap.
    for _ in Thing::all() {
        for recipe in recipes {
            let ingredients: f64 = recipe.needs.each().map(|needed| least[&needed]).sum();
            let each = (ingredients + f64::from(recipe.coins)) / f64::from(recipe.count);
            least.insert(recipe.makes, each.min(least[&recipe.makes]));
        }
    }
    let makes_money = |thing: &Thing| least[thing] < f64::from(thing.resale());
    Thing::all().filter(makes_money).collect()
}

fn planted(makes: &str, count: u8, needs: &str) -> Recipe {
    Recipe {
        makes: thing(makes),
        count,
        needs: bag(needs),
        coins: 0,
    }
}

#[test]
fn no_loop_of_buying_forging_and_selling_makes_money() {
    assert_eq!(money_makers(&recipes_and_copies()), []);
}

#[test]
fn the_search_finds_a_planted_recipe_that_makes_money() {
    let found = |recipe| money_makers(&[recipes_and_copies(), vec![recipe]].concat());
    assert_eq!(
        found(planted("royal-shroud", 1, "lure")),
        things("royal-shroud")
    );
    // With the real recipe for a key, this doubles iron without end.
    let doubling = found(planted("iron", 4, "key"));
    assert!(doubling.contains(&thing("iron")) && doubling.contains(&thing("iron-chains")));
}

/// All that the real chests, enemies, floors and markets give in many tries.
fn found_or_sold() -> BTreeSet<Thing> {
    let (mut got, random) = (BTreeSet::new(), &mut dice(0));
    for depth in Depth::all().cycle().take(1000) {
        for fill in [Loot::of_chest, Loot::of_treasure, Loot::of_vault] {
            got.extend(fill(depth, random).things.kinds());
        }
        for leader in [Rank::Normal, Rank::MiniBoss, Rank::Boss] {
            let group = depth.group(leader, random);
            got.extend(Loot::of_fight(depth, &group, random).things.kinds());
        }
        got.extend([loot::card(depth, random), loot::consumable(random)]);
        got.extend(Market::stocked(depth.most_skill(), random).wares());
    }
    got
}

#[test]
fn every_card_and_ingredient_can_be_obtained_and_every_recipe_made() {
    let mut got = found_or_sold();
    assert_eq!(got, Thing::all().filter(|thing| thing.is_found()).collect());
    let mut unmade = Vec::from_iter(Recipe::all());
    while let Some(next) =
        (unmade.iter()).position(|recipe| recipe.needs.kinds().all(|it| got.contains(&it)))
    {
        got.insert(unmade.remove(next).makes);
    }
    assert!(unmade.is_empty(), "{unmade:?}");
    let missing = Vec::from_iter(Thing::all().filter(|thing| !got.contains(thing)));
    assert_eq!(missing, things("cobweb"));
}

#[test]
fn the_camps_market_has_four_special_cards_and_a_piece_of_equipment_at_every_level() {
    let mut hero = Hero::default();
    while let Some((_, next)) = hero.level_span() {
        let career = Career::in_camp(hero.clone(), Seed::from_number(next.into()));
        let specials = &career.camp().market.as_ref().unwrap().specials;
        let cards = specials.iter().filter(|ware| ware.card().is_some());
        assert_eq!((cards.count(), specials.len()), (4, 5));
        assert!(specials.iter().all(|ware| ware.skill() <= hero.skill() + 1));
        hero.experience = next;
    }
}
