//! How much there is, and that the data holds together.

use std::collections::{BTreeSet, HashSet};
use std::mem::discriminant;

use super::position::*;

#[test]
fn there_are_enough_cards_items_and_recipes() {
    let count = |is_wanted: fn(&Kind) -> bool| {
        let ownable = Thing::all().filter(|thing| thing.source() != Source::Enemy);
        ownable.filter(|thing| is_wanted(thing.kind())).count()
    };
    assert!(count(|kind| matches!(kind, Kind::Play(_))) >= 50);
    assert!(count(|kind| matches!(kind, Kind::Equipment(_))) >= 10);
    assert!(count(|kind| matches!(kind, Kind::Material)) >= 6);
    assert!(Recipe::all().len() >= 20);
}

#[test]
fn there_are_five_levels_and_enough_enemies() {
    let count = |rank| Enemy::all().filter(|kind| kind.rank() == rank).count();
    assert_eq!(Depth::all().count(), 5);
    assert!(count(Rank::Normal) >= 12 && count(Rank::MiniBoss) >= 5 && count(Rank::Boss) >= 5);
}

#[test]
fn each_level_has_a_boss_with_a_trick_of_its_own() {
    let bosses = Depth::all().map(|depth| depth.group(Rank::Boss, &mut dice(0))[0]);
    let tricks = bosses.map(|boss| discriminant(&boss.trick().unwrap()));
    assert_eq!(HashSet::<_>::from_iter(tricks).len(), 5);
}

#[test]
fn no_id_or_recipe_is_there_twice() {
    assert!(Thing::all().all(|thing| Thing::from_id(thing.id()) == Some(thing)));
    assert!(Enemy::all().all(|kind| Enemy::from_id(kind.id()) == Some(kind)));
    let made = BTreeSet::from_iter(Recipe::all().iter().map(|recipe| recipe.makes));
    assert_eq!(made.len(), Recipe::all().len());
}

#[test]
fn every_enemy_attacks_so_that_no_fight_goes_on_for_ever() {
    for kind in Enemy::all() {
        assert!(
            kind.cards().iter().any(|card| card.damage() > 0),
            "{kind:?}"
        );
    }
}

#[test]
fn the_starting_hero_has_a_legal_deck_with_the_five_fixed_cards() {
    let hero = Hero::default();
    assert_eq!(hero.fault(), None);
    for fixed in things("booo chills possession ghostfire soul-sucker") {
        assert!(hero.deck.count(fixed) > 0, "{fixed:?}");
    }
}
