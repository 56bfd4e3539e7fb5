//! Effects that last, on the hero and on enemies.

use super::position::*;

const FOE: Who = Who::Enemy(0);

/// An enemy about to hit several times and do nothing else.
fn flurry(hand: &str) -> (Position, EnemyCard) {
    let fight = holding(hand).showing(0, |card| card.hits > 1 && card.shield == 0 && !card.drains);
    let shown = fight.intent(0);
    (fight, shown)
}

#[test]
fn burn_and_poison_hurt_each_turn_and_add_up() {
    for status in [Status::Burn, Status::Poison] {
        let mut fight = holding("");
        for who in [Who::Hero, FOE] {
            fight = fight
                .under(who, lasting(status, 3, 2))
                .under(who, lasting(status, 1, 1));
        }
        let lost = [(); 3].map(|()| (fight.pass().taken(), fight.dealt(0)));
        assert_eq!(lost, [(4, 4), (7, 7), (7, 7)]);
    }
}

#[test]
fn detonated_fire_passes_a_shield() {
    let mut fight = holding("flashover").under(FOE, lasting(Status::Burn, 2, 1));
    fight.foe(0).shield = 50;
    assert_eq!(fight.play("flashover").dealt(0), 4);
}

#[test]
fn an_enemy_that_burns_to_death_does_not_play() {
    let mut fight = flurry("").0.under(FOE, lasting(Status::Burn, LIFE, 1));
    let told = &fight.pass().told;
    assert!(
        !told
            .iter()
            .any(|event| matches!(event, Event::EnemyPlayed { .. }))
    );
    assert_eq!(fight.game.tally.fights, 1);
}

#[test]
fn a_weak_hero_deals_less_for_the_turn() {
    let mut fight =
        holding("possession possession booo").under(Who::Hero, lasting(Status::Weak, 3, 1));
    assert_eq!(fight.play("possession booo").dealt(0), 2);
    assert_eq!(fight.pass().play("possession").dealt(0), 7);
}

#[test]
fn a_weak_enemy_deals_less_with_each_hit() {
    let (mut fight, shown) = flurry("");
    fight.board().foes[0].rage = 5;
    let mut fight = fight.under(FOE, lasting(Status::Weak, 2, 1));
    assert_eq!(
        fight.pass().taken(),
        (shown.attack + 3) * u16::from(shown.hits)
    );
    assert_eq!(fight.foe(0).lasting, []);
}

#[test]
fn an_exposed_enemy_takes_more_for_that_many_turns() {
    let mut fight = holding("booo booo booo").under(FOE, lasting(Status::Exposed, 3, 2));
    let dealt = [(); 3].map(|()| fight.play("booo").pass().dealt(0));
    assert_eq!(dealt, [5, 10, 12]);
}

#[test]
fn an_exposed_hero_takes_more_from_each_hit_even_in_its_last_turn() {
    let (fight, shown) = flurry("");
    let mut fight = fight.under(Who::Hero, lasting(Status::Exposed, 2, 1));
    assert_eq!(fight.intent(0).attack, shown.attack + 2);
    assert_eq!(
        fight.pass().taken(),
        (shown.attack + 2) * u16::from(shown.hits)
    );
    assert_eq!(fight.hero().amount(Status::Exposed), 0);
}

#[test]
fn an_exposure_adds_nothing_to_an_attack_that_was_shown_before_it() {
    let exposes = |card: &EnemyCard| card.inflict.is_some_and(|it| it.status == Status::Exposed);
    let mut fight = hall()
        .against(&[plain(); 2])
        .showing(0, exposes)
        .showing(1, |card| card.attack > 0);
    let shown = fight.intent(0).damage() + fight.intent(1).damage();
    assert_eq!(fight.pass().taken(), shown);
}

#[test]
fn a_stunned_enemy_shows_nothing_and_loses_that_card() {
    let (mut fight, _) = flurry("stare");
    let Foe { kind, next, .. } = fight.board().foes[0];
    assert_eq!(fight.play("stare").view().fight.unwrap().intents, [None]);
    assert_eq!(fight.pass().taken(), 0);
    assert_eq!(
        fight.intent(0),
        kind.cards()[usize::from(next + 1) % kind.cards().len()]
    );
}

#[test]
fn mend_heals_and_ward_shields_each_turn() {
    let mut fight = holding("")
        .under(Who::Hero, lasting(Status::Mend, 5, 2))
        .under(Who::Hero, lasting(Status::Ward, 3, 2));
    let turns = [(); 3].map(|()| (fight.pass().hero().life - LIFE, fight.hero().shield));
    assert_eq!(turns, [(5, 3), (10, 3), (10, 0)]);
}

#[test]
fn might_adds_to_each_hit_for_that_many_turns() {
    let mut fight = holding("booo booo booo").under(Who::Hero, lasting(Status::Might, 3, 2));
    let dealt = [(); 3].map(|()| fight.play("booo").pass().dealt(0));
    assert_eq!(dealt, [5, 10, 12]);
}

#[test]
fn thorns_answer_each_hit() {
    let thorns = lasting(Status::Thorns, 3, 1);
    let (fight, shown) = flurry("");
    assert_eq!(
        fight.under(Who::Hero, thorns).pass().dealt(0),
        3 * u16::from(shown.hits)
    );
    let taken = holding("knock-knock")
        .under(FOE, thorns)
        .play("knock-knock")
        .taken();
    assert_eq!(taken, 3 * u16::from(card("knock-knock").hits));
}

#[test]
fn a_mirror_throws_back_half_of_each_hit_rounded_up() {
    let mut fight = holding("possession").under(FOE, lasting(Status::Mirror, 1, 1));
    assert_eq!((fight.play("possession").dealt(0), fight.taken()), (5, 3));
}

#[test]
fn the_fallen_do_not_hit_back() {
    let mut fight = holding("booo").under(FOE, lasting(Status::Thorns, LIFE, 1));
    fight.foe(0).life = 2;
    assert_eq!(fight.play("booo").game.ending, None);
    assert_eq!(fight.game.tally.fights, 1);
}

#[test]
fn the_heros_shield_blocks_attacks_and_fades_as_the_next_turn_starts() {
    let (fight, shown) = flurry("");
    for (shield, taken) in [(1, shown.damage() - 1), (LIFE, 0)] {
        let mut fight = fight.clone();
        fight.hero().shield = shield;
        assert_eq!((fight.pass().taken(), fight.hero().shield), (taken, 0));
    }
}
