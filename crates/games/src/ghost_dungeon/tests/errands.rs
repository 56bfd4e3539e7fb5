//! The deck editor, equipment, the market and the forge.

use super::position::*;
use crate::ghost_dungeon::depth::draw;
use Hindrance::*;

const COINS: u32 = 1000;

/// A hero of Skill 1 with 15 cards, by a market and an anvil.
struct Camp {
    hero: Hero,
    services: Services,
}

fn camp(spare: &str) -> Camp {
    let pairs = things("booo chills possession ghostfire soul-sucker veil rattle");
    let deck = [pairs.repeat(2), things("drip")].concat();
    let specials = things("slam");
    Camp {
        hero: Hero {
            coins: COINS,
            owned: deck.iter().copied().chain(things(spare)).collect(),
            deck: deck.into_iter().collect(),
            ..Hero::default()
        },
        services: Services {
            market: Some(Market { specials }),
            anvil: true,
        },
    }
}

impl Camp {
    /// Such as `"sell bone"`.
    fn run(&mut self, words: &str) -> Result<(), Hindrance> {
        let (verb, id) = words.split_once(' ').unwrap();
        let errand: Errand =
            serde_json::from_value(serde_json::json!({"type": verb, "thing": id})).unwrap();
        let before = (self.hero.clone(), self.services.clone());
        let is_listed = Errand::possible(&self.hero, &self.services).contains(&errand);
        let verdict = errand.run(&mut self.hero, &mut self.services);
        assert_eq!(is_listed, verdict.is_ok());
        assert_eq!(
            before != (self.hero.clone(), self.services.clone()),
            is_listed
        );
        verdict
    }

    fn count(&self, id: &str) -> u8 {
        self.hero.owned.count(thing(id))
    }
}

#[test]
fn cards_move_between_the_collection_and_a_deck_of_15_to_20() {
    let mut camp = camp("drip candle candle lurk lurk startle");
    assert_eq!(camp.run("remove booo"), Err(DeckShort));
    for id in ["drip", "candle", "candle", "lurk", "lurk"] {
        assert_eq!(camp.run(&format!("add {id}")), Ok(()));
    }
    assert_eq!(camp.hero.deck.total(), 20);
    assert_eq!(camp.run("add startle"), Err(DeckFull));
    assert_eq!(camp.run("remove startle"), Err(NotInUse));
    assert_eq!(camp.run("remove booo"), Ok(()));
    assert_eq!((camp.hero.spare(thing("booo")), camp.count("booo")), (1, 2));
}

#[test]
fn a_deck_takes_only_spare_play_cards_and_2_of_a_kind() {
    let mut camp = camp("booo bone lucky-coin");
    assert_eq!(camp.run("add booo"), Err(Copies));
    assert_eq!(camp.run("add drip"), Err(NoneSpare));
    assert_eq!(camp.run("add bone"), Err(WrongKind));
    assert_eq!(camp.run("add lucky-coin"), Err(WrongKind));
}

#[test]
fn a_card_above_the_heros_skill_is_owned_but_not_used() {
    let mut camp = camp("dawn moon-sickle");
    assert_eq!(camp.run("add dawn"), Err(Skill(thing("dawn").skill())));
    assert_eq!(
        camp.run("equip moon-sickle"),
        Err(Skill(thing("moon-sickle").skill()))
    );
    while camp.hero.skill() < thing("dawn").skill() {
        camp.hero.experience = camp.hero.level_span().unwrap().1;
    }
    assert_eq!(camp.run("add dawn"), Ok(()));
}

#[test]
fn equipment_fills_three_slots_and_replaces_what_is_in_its_own() {
    let mut camp = camp("rusty-dagger bone-staff tattered-sheet lucky-coin");
    camp.hero.experience = veteran().experience;
    for id in ["rusty-dagger", "tattered-sheet", "lucky-coin", "bone-staff"] {
        assert_eq!(camp.run(&format!("equip {id}")), Ok(()));
    }
    assert_eq!(
        camp.hero.worn,
        things("bone-staff tattered-sheet lucky-coin")
    );
    assert_eq!(camp.run("equip bone-staff"), Err(Worn));
    assert_eq!(camp.run("equip locket"), Err(NoneSpare));
    assert_eq!(camp.run("equip booo"), Err(WrongKind));
    assert_eq!(camp.run("unequip rusty-dagger"), Err(NotInUse));
    assert_eq!(camp.run("unequip bone-staff"), Ok(()));
    assert_eq!(camp.hero.wears(Slot::Weapon), None);
}

#[test]
fn basics_never_run_out_and_there_is_one_of_each_special() {
    let mut camp = camp("");
    for bought in ["buy key", "buy key", "buy slam"] {
        assert_eq!(camp.run(bought), Ok(()));
    }
    assert_eq!((camp.count("key"), camp.count("slam")), (2, 1));
    assert_eq!(
        camp.hero.coins,
        COINS - 2 * thing("key").price() - thing("slam").price()
    );
    assert_eq!(camp.run("buy slam"), Err(NotForSale));
    assert_eq!(camp.run("buy bone"), Err(NotForSale));
}

#[test]
fn buying_needs_the_whole_price_and_room_in_the_bag() {
    let mut camp = camp(&"lure ".repeat(99));
    assert_eq!(camp.run("buy lure"), Err(BagFull));
    camp.hero.coins = thing("key").price() - 3;
    assert_eq!(camp.run("buy key"), Err(Coins(3)));
    camp.hero.coins += 3;
    assert_eq!((camp.run("buy key"), camp.hero.coins), (Ok(()), 0));
}

#[test]
fn the_market_pays_two_fifths_for_what_is_not_in_use() {
    let mut camp = camp("booo lucky-coin");
    assert_eq!(camp.run("sell booo"), Ok(()));
    assert_eq!(camp.hero.coins, COINS + thing("booo").price() * 2 / 5);
    assert_eq!(camp.run("sell booo"), Err(NoneSpare));
    assert_eq!(camp.run("equip lucky-coin"), Ok(()));
    assert_eq!(camp.run("sell lucky-coin"), Err(NoneSpare));
}

#[test]
fn trade_needs_a_market_and_forging_an_anvil() {
    let mut camp = camp("bone ectoplasm");
    camp.services = Services::default();
    assert_eq!(
        ["buy key", "sell bone"].map(|it| camp.run(it)),
        [Err(NoMarket); 2]
    );
    assert_eq!(
        ["forge lure", "copy booo"].map(|it| camp.run(it)),
        [Err(NoAnvil); 2]
    );
}

#[test]
fn every_recipe_needs_and_uses_up_exactly_its_ingredients() {
    for recipe in Recipe::all() {
        let needs = Vec::from_iter(recipe.needs.each().map(Thing::id));
        let forge = format!("forge {}", recipe.makes.id());
        // Cards in the deck do not count.
        assert_eq!(camp(&needs[1..].join(" ")).run(&forge), Err(Ingredients));
        let (mut stocked, mut expected) = (camp(&needs.join(" ")), camp("").hero);
        expected.owned.add(recipe.makes, recipe.count);
        expected.coins -= recipe.coins;
        assert_eq!((stocked.run(&forge), stocked.hero), (Ok(()), expected));
    }
    assert_eq!(camp("").run("forge bone"), Err(WrongKind));
}

#[test]
fn a_copy_of_an_owned_play_card_costs_a_bone_ectoplasm_and_half_its_price() {
    let mut camp = camp("bone ectoplasm lucky-coin");
    assert_eq!(
        ["copy dawn", "copy lucky-coin"].map(|it| camp.run(it)),
        [Err(WrongKind); 2]
    );
    assert_eq!(camp.run("copy drip"), Ok(()));
    assert_eq!(
        ["drip", "bone", "ectoplasm"].map(|id| camp.count(id)),
        [2, 0, 0]
    );
    assert_eq!(camp.hero.coins, COINS - thing("drip").price() / 2);
    assert_eq!(camp.run("copy drip"), Err(Ingredients));
}

#[test]
fn the_deck_stays_legal_through_any_errands_and_any_ending() {
    let all = Vec::from_iter(Thing::all().filter(|thing| thing.source() != Source::Enemy));
    let (mut hero, anvil, specials) = (Hero::default(), Spot(5, 6), Vec::new());
    let shop = (hall().with(anvil, Fixture::Anvil))
        .with(Spot(5, 4), Fixture::Merchant(Market { specials }));
    for seed in 0..1000 {
        let (mut random, mut shop) = (dice(seed), shop.clone());
        if seed % 10 == 0 {
            hero = Hero::default();
        }
        (shop.game.hero, shop.game.set_out) = (hero.clone(), hero);
        shop.game.hero.experience += 100;
        for _ in 0..4 {
            shop.game.hero.owned.add(draw(&all, &mut random), 1);
            let chosen = draw(
                &Errand::possible(&shop.game.hero, &shop.game.services()),
                &mut random,
            );
            assert_eq!(
                shop.make(Move::Errand(chosen)).game.hero.fault(),
                None,
                "{chosen:?}"
            );
        }
        let ending = draw(&[Ending::Escaped, Ending::Defeated], &mut random);
        shop.game.end(ending, &mut Silence);
        hero = shop.game.hero;
        assert_eq!(hero.fault(), None, "seed {seed}");
    }
}
