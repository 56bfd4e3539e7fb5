use super::*;
use crate::ghost_dungeon::fight::{Fight, Opening};
use crate::ghost_dungeon::{Bag, Depth, Ending, Enemy, Held, Thing};
use crate::{Seed, Silence};

fn dice(number: u64) -> Random {
    Random::new(Seed::from_number(number), 0)
}

fn things(ids: &str) -> impl Iterator<Item = Thing> {
    ids.split_whitespace().map(Thing::named)
}

/// The starting hero's first turn, against skeletons with this much life who are about to strike.
fn against(lives: &[u16], hand: &str) -> Fight {
    let (hero, opening) = (Hero::default(), Opening::default());
    let enemies = vec![Enemy::from_id("skeleton").unwrap(); lives.len()];
    let life = hero.most_life();
    let mut fight = Fight::start(&hero, life, &enemies, opening, &mut dice(0), &mut Silence);
    fight.board.hand = things(hand).map(|card| Held { card, turns: 0 }).collect();
    for (foe, &life) in fight.board.foes.iter_mut().zip(lives) {
        (foe.fighter.life, foe.fighter.most_life, foe.next) = (life, life, 0);
    }
    fight
}

/// What the planner plays this turn, and at whom.
fn turn(fight: &mut Fight) -> Vec<(&'static str, Option<u8>)> {
    let mut played = Vec::new();
    while fight.board.turn == 1 && !fight.board.is_over() {
        let chosen = tactics::best_move(&fight.board, fight.view().deck.each(), &mut dice(1));
        if let Move::Play { card, target } = chosen {
            played.push((fight.board.hand[usize::from(card)].card.id(), target));
        }
        tactics::make(chosen, fight);
    }
    played
}

fn hero_with(experience: u32, coins: u32, ids: &str) -> Hero {
    let mut hero = Hero {
        experience,
        coins,
        ..Hero::default()
    };
    things(ids).for_each(|thing| hero.owned.add(thing, 1));
    hero
}

fn after_errands(bot: Bot, mut hero: Hero, mut services: Services) -> Hero {
    while let Some(errand) = bot.errand(&hero, &services) {
        errand.run(&mut hero, &mut services).unwrap();
    }
    hero
}

/// Plays on until the descent ends, with only listed moves.
fn finish(bot: Bot, career: &mut Career, random: &mut Random) -> View {
    for _ in 0..10_000 {
        let (view, moves) = (career.view().unwrap(), career.moves());
        let Some(chosen) = bot.descent_move(&view, &moves, random) else {
            assert!(view.ending.is_some(), "{bot:?} is stuck");
            return view;
        };
        assert!(moves.contains(&chosen), "{chosen:?}");
        career.play(chosen).unwrap();
    }
    panic!("{bot:?} goes in circles");
}

fn setting_out(hero: Hero, seed: u64) -> Career {
    let mut career = Career::in_camp(hero, Seed::from_number(seed));
    career.set_out(Seed::from_number(seed));
    career
}

#[test]
fn the_planner_feeds_the_card_that_hits_most_often() {
    let played = turn(&mut against(&[100], "knock-knock booo rattle"));
    let fed = played.iter().skip_while(|(id, _)| *id != "rattle").nth(1);
    assert_eq!(fed, Some(&("knock-knock", Some(0))));
}

#[test]
fn the_planner_lights_the_fire_before_the_cinder() {
    let played = turn(&mut against(&[100], "cinder ghostfire"));
    assert_eq!(played, [("ghostfire", Some(0)), ("cinder", Some(0))]);
}

#[test]
fn the_planner_shares_out_its_cards_to_fell_two_enemies() {
    let mut fight = against(&[2, 100, 5], "possession booo");
    let mut played = turn(&mut fight);
    played.sort();
    assert_eq!(played, [("booo", Some(0)), ("possession", Some(2))]);
}

#[test]
fn the_planner_holds_a_growing_card_unless_it_wins_now() {
    let held = turn(&mut against(&[100], "long-vigil booo"));
    assert_eq!(held, [("booo", Some(0))]);
    let mut fight = against(&[3], "long-vigil booo");
    turn(&mut fight);
    assert!(fight.board.is_won());
}

#[test]
fn the_planner_heals_before_the_last_blow() {
    let mut fight = against(&[2], "booo soul-sucker");
    fight.board.hero.life = 10;
    assert_eq!(turn(&mut fight), [("soul-sucker", None), ("booo", Some(0))]);
}

#[test]
fn the_simple_bot_plays_its_first_card_at_the_first_enemy() {
    let (mut career, mut random) = (setting_out(Hero::default(), 1), dice(1));
    let mut plays = 0;
    while let Some(chosen) = Bot::Simple.career_move(&career, &mut random) {
        assert!(!matches!(chosen, Move::Errand(_) | Move::Pass));
        if let Move::Play { card, target } = chosen {
            let first = career
                .view()
                .unwrap()
                .fight
                .unwrap()
                .board
                .standing()
                .next();
            assert!(card == 0 && (target.is_none() || target == first));
            plays += 1;
        }
        career.play(chosen).unwrap();
    }
    assert!(plays > 20);
}

#[test]
fn the_planner_uses_the_best_that_its_skill_allows() {
    let dressed = |experience| {
        let hero = hero_with(experience, 0, "banish tattered-sheet");
        after_errands(Bot::Planner, hero, Services::default())
    };
    let (novice, veteran) = (dressed(0), dressed(100_000));
    assert_eq!(novice.worn, [Thing::named("tattered-sheet")]);
    assert_eq!(novice.deck.count(Thing::named("banish")), 0);
    assert_eq!(veteran.deck.count(Thing::named("banish")), 1);
    assert_eq!(veteran.fault(), None);
}

#[test]
fn a_devotee_keeps_to_its_school_and_plain_cards() {
    let mut hero = hero_with(100_000, 0, "");
    let cards = Thing::all().filter(|thing| thing.card().is_some() && thing.is_found());
    cards.for_each(|card| hero.owned.add(card, 1));
    for school in [School::Ember, School::Poltergeist, School::Vigil] {
        let deck = after_errands(Bot::Devotee(school), hero.clone(), Services::default()).deck;
        let schools = Vec::from_iter(deck.kinds().map(|card| card.card().unwrap().school));
        assert!(schools.contains(&school));
        assert!(
            schools
                .iter()
                .all(|used| [school, School::Plain].contains(used))
        );
    }
}

#[test]
fn the_planner_sells_what_it_never_uses_and_buys_a_way_home_and_a_better_card() {
    let specials = things("moonbeam").collect();
    let market = Services {
        market: Some(Market { specials }),
        anvil: false,
    };
    let hero = after_errands(Bot::Planner, hero_with(100_000, 150, "lure"), market);
    let count = |bag: &Bag, id| bag.count(Thing::named(id));
    assert_eq!(count(&hero.owned, "lure"), 0);
    assert_eq!(count(&hero.owned, "homeward-thread"), 1);
    assert_eq!(count(&hero.deck, "moonbeam"), 1);
}

#[test]
fn near_death_the_planner_drinks_if_it_can_and_else_escapes() {
    let mut career = setting_out(hero_with(0, 0, "homeward-thread"), 1);
    let mut used = Vec::new();
    while let Some(chosen) = Bot::Planner.career_move(&career, &mut dice(1)) {
        if let Move::Use { thing, .. } = chosen {
            used.push(thing.id());
        }
        career.play(chosen).unwrap();
        career.descent.as_mut().unwrap().life = 1;
    }
    assert_eq!(used, ["life-potion", "homeward-thread"]);
    assert_eq!(career.view().unwrap().ending, Some(Ending::Escaped));
}

#[test]
fn both_bots_finish_and_the_planner_goes_deeper() {
    let depths = |bot| -> Vec<Depth> {
        let descend = |seed| {
            finish(
                bot,
                &mut setting_out(Hero::default(), seed),
                &mut dice(seed),
            )
        };
        (0..3).map(|seed| descend(seed).level.depth).collect()
    };
    let (simple, planner) = (depths(Bot::Simple), depths(Bot::Planner));
    let is_deeper = planner.iter().zip(&simple).all(|(one, other)| one > other);
    assert!(is_deeper, "{planner:?} and {simple:?}");
}
