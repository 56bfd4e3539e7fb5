//! Every consumable.

use super::position::*;
use Direction::*;

fn luring(kind: Enemy) -> Move {
    Move::Use {
        thing: thing("lure"),
        kind: Some(kind),
    }
}

#[test]
fn a_potion_heals_up_to_full_life_and_is_used_up() {
    for id in ["life-potion", "elixir"] {
        let Some(Consumable::Heal(amount)) = thing(id).consumable() else {
            panic!("{id} heals");
        };
        let mut hall = hall();
        hall.game.hero = veteran();
        hall.game.hero.owned.set(thing(id), 3);
        let most = hall.game.hero.most_life();
        hall.game.life = 1;
        assert_eq!(hall.use_up(id).game.life, most.min(1 + amount));
        hall.game.life = most - 1;
        assert_eq!((hall.use_up(id).game.life, hall.count(id)), (most, 1));
        assert_eq!(hall.refusal(using(id)), "Your life is full.");
    }
}

#[test]
fn only_a_consumable_that_the_hero_has_can_be_used() {
    for id in ["repellent", "booo", "key", "bone"] {
        let hall = hall().owning("key bone");
        assert_eq!(hall.refusal(using(id)), "You have no such consumable.");
    }
}

#[test]
fn a_dexterity_potion_gives_a_hand_of_5_for_the_next_fight_alone() {
    let mut hall = hall().owning("dexterity-potion dexterity-potion");
    hall.use_up("dexterity-potion");
    assert_eq!(
        hall.refusal(using("dexterity-potion")),
        "Your next hand is larger already."
    );
    let mut fight = hall.against(&[plain()]);
    assert_eq!(fight.held().len(), 5);
    let mut fight = fight.hand("booo");
    assert_eq!(fight.pass().held().len(), 5);
    fight.win();
    assert_eq!(fight.against(&[plain()]).held().len(), 4);
}

#[test]
fn a_repellent_drives_enemies_off_but_the_hero_may_still_attack() {
    let mut hall = hall().lurking(Spot(5, 4), &[plain()]).owning("repellent");
    hall.use_up("repellent");
    assert!(hall.clone().step(N).game.encounter.is_some());
    assert_eq!(hall.step(E).view().level.lurkers[0].at, Spot(4, 3));
    assert!(hall.game.encounter.is_none());
}

#[test]
fn a_repellent_lasts_its_steps() {
    let Some(Consumable::Repel(steps)) = thing("repellent").consumable() else {
        panic!("it repels");
    };
    let mut hall = hall().owning("repellent");
    hall.use_up("repellent");
    let is_caught = |hall: &Position| {
        let mut hall = hall.clone().at(CENTRE).lurking(Spot(5, 4), &[plain()]);
        hall.step(E).game.encounter.is_some()
    };
    for way in [E, W].into_iter().cycle().take(usize::from(steps) - 1) {
        hall.step(way);
    }
    assert!(!is_caught(&hall));
    assert!(is_caught(hall.step(S)));
}

#[test]
fn a_lure_turns_three_in_four_normal_enemies_into_its_kind() {
    let [lured, other, ..] = *Depth::FIRST.normals() else {
        panic!("a level has several kinds");
    };
    let leader = enemy_that(|kind| kind.rank() == Rank::MiniBoss);
    let mut turned = 0;
    for seed in 0..200 {
        let mut hall = hall().owning("lure");
        hall.game.seed = Seed::from_number(seed);
        hall.make(luring(lured));
        let mut fight = hall.against(&[leader, other, other]);
        let foes = &fight.board().foes;
        assert_eq!((foes.len(), foes[0].kind), (3, leader));
        turned += foes.iter().filter(|foe| foe.kind == lured).count();
    }
    assert!((270..330).contains(&turned), "{turned} of 400");
}

#[test]
fn a_lure_is_for_one_of_this_levels_normal_enemies_until_the_stairs() {
    let mut hall = hall()
        .owning("lure lure repellent")
        .with(Spot(5, 4), Fixture::Stairs);
    let (local, reason) = (
        Depth::FIRST.normals()[0],
        "A lure needs one of this level's normal enemies.",
    );
    for chosen in [
        using("lure"),
        luring(enemy("bone-king")),
        luring(enemy("imp")),
    ] {
        assert_eq!(hall.refusal(chosen), reason);
    }
    let (thing, kind) = (thing("repellent"), Some(local));
    assert_eq!(
        hall.refusal(Move::Use { thing, kind }),
        "Only a lure takes a kind of enemy."
    );
    assert_eq!(
        hall.make(luring(local)).refusal(luring(local)),
        "That kind is lured already."
    );
    assert_eq!(hall.make(Move::Descend).view().charms.lure, None);
}
