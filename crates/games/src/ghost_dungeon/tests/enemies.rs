//! Enemies' cards, bosses' tricks, loot, and what a fight shows beforehand.

use super::levels::is_allowed;
use super::position::*;
use crate::ghost_dungeon::depth::draw;

fn facing(is_wanted: impl Fn(&EnemyCard) -> bool) -> (Position, EnemyCard) {
    let fight = holding("").showing(0, is_wanted);
    let shown = fight.intent(0);
    (fight, shown)
}

fn kinds(fight: &mut Position) -> Vec<Enemy> {
    let board = fight.board();
    let standing = board
        .standing()
        .map(|place| board.foes[usize::from(place)].kind);
    standing.collect()
}

fn boss(is_wanted: impl Fn(Trick) -> bool) -> Enemy {
    enemy_that(|kind| kind.trick().is_some_and(&is_wanted))
}

#[test]
fn an_enemy_plays_its_cards_in_order_round_and_round() {
    let kind = plain();
    let mut fight = holding("");
    fight.board().put(0, kind);
    for &expected in kind.cards().iter().chain(&kind.cards()[..1]) {
        let played = Event::EnemyPlayed {
            enemy: 0,
            card: Some(expected),
        };
        assert_eq!(fight.pass().told[0], played);
    }
}

#[test]
fn a_drain_heals_by_the_life_that_it_takes() {
    let (mut fight, shown) = facing(|card| card.drains && card.attack > 1);
    (fight.foe(0).life, fight.hero().shield) = (10, 1);
    assert_eq!(fight.pass().foe(0).life, 10 + shown.damage() - 1);
}

#[test]
fn an_enemys_shield_lasts_until_its_next_turn() {
    let (mut fight, shown) = facing(|card| card.shield > 0);
    assert_eq!(fight.pass().foe(0).shield, shown.shield);
    let next = fight.intent(0);
    assert_eq!(fight.pass().foe(0).shield, next.shield);
}

#[test]
fn rage_adds_to_every_later_attack() {
    let (mut fight, shown) = facing(|card| card.rage > 0);
    let Foe { kind, next, .. } = fight.pass().board().foes[0];
    let printed = kind.cards()[usize::from(next)];
    assert_eq!(fight.intent(0).attack, printed.attack + shown.rage);
}

#[test]
fn an_enemy_inflicts_on_the_hero_and_gains_for_itself() {
    let (mut fight, shown) =
        facing(|card| card.inflict.is_some_and(|it| it.status == Status::Weak));
    assert_eq!(fight.pass().hero().lasting, [shown.inflict.unwrap()]);
    let (mut fight, shown) = facing(|card| card.gain.is_some());
    assert_eq!(fight.pass().foe(0).lasting, [shown.gain.unwrap()]);
}

#[test]
fn a_web_is_the_next_card_drawn_and_is_gone_after_the_fight() {
    let (mut fight, _) = facing(|card| card.special == Some(Special::Web));
    assert_eq!(fight.pass().held()[..2], things("chills cobweb"));
    assert_eq!(fight.win().count("cobweb"), 0);
}

fn summons(card: &EnemyCard) -> bool {
    matches!(card.special, Some(Special::Summon(_)))
}

#[test]
fn the_summoned_wait_a_turn_and_give_no_experience() {
    let (mut fight, shown) = facing(summons);
    assert_eq!(fight.pass().taken(), shown.damage());
    assert_eq!(shown.special, Some(Special::Summon(kinds(&mut fight)[1])));
    let experience = Depth::FIRST.experience_for(plain());
    assert_eq!(fight.win().game.hero.experience, experience);
}

#[test]
fn a_summons_fills_a_fallen_enemys_place_but_makes_no_fourth() {
    let mut full = hall().against(&[plain(); 3]).showing(0, summons);
    let mut thinned = full.clone();
    assert_eq!((full.pass().board().foes.len(), full.dealt(1)), (3, 0));
    thinned.foe(1).life = 0;
    assert_eq!(kinds(thinned.pass()).len(), 3);
}

#[test]
fn a_boss_with_a_retinue_takes_half_while_another_enemy_stands() {
    let king = boss(|trick| trick == Trick::Retinue);
    let mut fight = hall()
        .against(&[king, plain()])
        .hand("possession possession booo");
    assert_eq!(fight.play("possession").dealt(0), 3);
    fight.foe(1).life = 0;
    assert_eq!(fight.play("possession").dealt(0), 3 + 5);
}

#[test]
fn a_boss_that_splits_sheds_two_once_at_half_life() {
    let mother = boss(|trick| matches!(trick, Trick::Splits(_)));
    let mut fight = hall().against(&[mother]).hand("booo booo booo booo");
    fight.foe(0).life = LIFE / 2 + 4;
    assert_eq!(kinds(fight.play("booo")), [mother]);
    let young = kinds(fight.play("booo"))[1];
    assert_eq!(mother.trick(), Some(Trick::Splits(young)));
    assert_eq!(kinds(&mut fight), [mother, young, young]);
    fight.foe(1).life = 0;
    assert_eq!(kinds(fight.play("booo")), [mother, young]);
}

#[test]
fn a_boss_that_shushes_exiles_the_last_card_played_each_turn() {
    let librarian = boss(|trick| trick == Trick::Shushes);
    let mut fight = hall().against(&[librarian]).hand("booo veil chills");
    fight.play("booo veil").pass().pass();
    assert_eq!(fight.board().exiled, things("veil"));
    assert_eq!(fight.board().discards, things("booo"));
}

#[test]
fn a_hot_boss_scorches_each_card_after_the_free_ones() {
    let titan = boss(|trick| matches!(trick, Trick::Heat { .. }));
    let Some(Trick::Heat { free_cards, damage }) = titan.trick() else {
        unreachable!()
    };
    let mut fight = hall().against(&[titan]).hand(&"booo ".repeat(10));
    assert_eq!(fight.play(&"booo ".repeat(free_cards.into())).taken(), 0);
    assert_eq!(fight.play("booo booo").taken(), 2 * damage);
    assert_eq!(fight.pass().play("booo").taken(), 2 * damage);
}

#[test]
fn the_mirror_boss_raises_a_mirror_for_the_heros_next_turn() {
    let (fight, _) = facing(|card| card.gain.is_some_and(|it| it.status == Status::Mirror));
    let mut fight = fight.hand("booo booo");
    assert_eq!(kinds(&mut fight)[0].trick(), Some(Trick::Mirror));
    let before = fight.pass().taken();
    assert_eq!(fight.play("booo").taken(), before + 1);
}

#[test]
fn normal_enemies_sometimes_leave_loot_and_the_others_always() {
    let mut random = dice(0);
    for kind in Enemy::all() {
        let drops = (0..40).map(|_| Loot::of_fight(Depth::FIRST, &[kind], &mut random));
        let empty = drops.filter(Loot::is_empty).count();
        let allowed = if kind.rank() == Rank::Normal {
            1..40
        } else {
            0..1
        };
        assert!(
            allowed.contains(&empty),
            "{kind:?} left nothing {empty} times"
        );
    }
}

#[test]
fn a_won_fight_gives_the_loot_that_it_tells() {
    let mut fight = hall().against(&[enemy_that(|kind| kind.rank() == Rank::MiniBoss)]);
    let Some(Event::FightWon { experience, loot }) = fight.win().told.pop() else {
        panic!("the fight is won");
    };
    let (before, after) = (Hero::default(), fight.game.hero);
    assert_eq!(
        (after.coins, after.experience),
        (before.coins + loot.coins, experience)
    );
    assert_eq!(
        after.owned,
        before.owned.each().chain(loot.things.each()).collect()
    );
}

/// A fight of random cards against a group that the level could have, perhaps with a lure.
fn brawl(seed: u64) -> (Position, Random) {
    let mut random = dice(seed);
    let depth = Depth::all().nth(seed as usize % 5).unwrap();
    let leader = draw(&[Rank::Normal, Rank::MiniBoss, Rank::Boss], &mut random);
    let mut fight = hall().lurking(Spot(5, 4), &depth.group(leader, &mut random));
    let cards = Vec::from_iter(Thing::all().filter(|thing| thing.card().is_some()));
    let game = &mut fight.game;
    (game.seed, game.level.depth, game.hero) = (random.seed(), depth, veteran());
    game.life = game.hero.most_life();
    game.hero.deck = (0..20).map(|_| draw(&cards, &mut random)).collect();
    game.charms.lure = (seed % 2 == 1).then(|| draw(depth.normals(), &mut random));
    fight.step(Direction::N);
    (fight, random)
}

fn each_move_of_many_fights(fights: u64, mut check: impl FnMut(&mut Position, Move)) {
    for seed in 0..fights {
        let (mut fight, mut random) = brawl(seed);
        while fight.game.encounter.is_some() {
            let chosen = draw(&listed(&fight.game), &mut random);
            check(&mut fight, chosen);
        }
    }
}

#[test]
fn no_forbidden_group_comes_of_lures_or_summons() {
    let mut summoned = 0;
    each_move_of_many_fights(1000, |fight, chosen| {
        assert!(is_allowed(kinds(fight).into_iter()), "{:?}", kinds(fight));
        let told = fight.make(chosen).told.iter();
        summoned += told
            .filter(|event| matches!(event, Event::Summoned { .. }))
            .count();
    });
    assert!(summoned > 50);
}

#[test]
fn enemies_play_what_they_show() {
    let mut compared = 0;
    each_move_of_many_fights(300, |fight, chosen| {
        if chosen != Move::Pass {
            fight.make(chosen);
            return;
        }
        let (shown, mut attack) = (fight.fight().view().intents, 0);
        for event in &fight.pass().told {
            match *event {
                Event::EnemyPlayed { enemy, card } => {
                    assert_eq!(card, shown[usize::from(enemy)]);
                    attack = card.map_or(0, |card| card.attack);
                }
                Event::Hurt {
                    who: Who::Hero,
                    cause: Cause::Hit,
                    amount,
                    blocked,
                    ..
                } => {
                    assert_eq!(amount + blocked, attack);
                    compared += 1;
                }
                _ => {}
            }
        }
    });
    assert!(compared > 500);
}

#[test]
fn a_card_takes_the_life_and_shield_that_were_forecast() {
    let mut compared = 0;
    each_move_of_many_fights(300, |fight, chosen| {
        if let Move::Play { card, target } = chosen {
            let (shown, mut trial) = (fight.fight().view(), fight.fight().clone());
            trial.play(card, target, &mut Silence).unwrap();
            // An emptied hand has brought on the enemies' turn as well.
            if !trial.board.played.is_empty() {
                let left = |foe: &Foe| foe.fighter.life + foe.fighter.shield;
                for place in shown
                    .board
                    .standing()
                    .filter(|&it| target.unwrap_or(it) == it)
                {
                    let place = usize::from(place);
                    let taken = left(&shown.board.foes[place]) - left(&trial.board.foes[place]);
                    assert_eq!(shown.forecasts[usize::from(card)][place], taken);
                    compared += usize::from(taken > 0);
                }
            }
        }
        fight.make(chosen);
    });
    assert!(compared > 500);
}

#[test]
fn the_forecast_of_the_last_card_in_hand_counts_its_bonus() {
    let mut fight = holding("").hand("chandelier");
    let damage = hit("chandelier") + amount("chandelier");
    assert_eq!(fight.view().fight.unwrap().forecasts, [[damage]]);
    assert_eq!(fight.play("chandelier").dealt(0), damage);
}
