//! The five fixed cards, and every effect and measure.

use super::position::*;

const FOE: Who = Who::Enemy(0);

fn three(hand: &str) -> Position {
    hall()
        .against(&[plain(); 3])
        .hand(&format!("{hand} chills"))
}

#[test]
fn the_five_fixed_cards_need_skill_1() {
    for fixed in things("booo chills possession ghostfire soul-sucker") {
        assert_eq!(fixed.skill(), 1);
    }
}

#[test]
fn booo_and_chills_deal_2_and_possession_5() {
    for (id, damage) in [("booo", 2), ("chills", 2), ("possession", 5)] {
        assert_eq!(holding(id).play(id).dealt(0), damage);
    }
}

#[test]
fn ghostfire_deals_1_and_then_2_for_3_turns() {
    let mut fight = holding("ghostfire");
    assert_eq!(fight.play("ghostfire").dealt(0), 1);
    assert_eq!([(); 4].map(|()| fight.pass().dealt(0)), [3, 5, 7, 7]);
}

#[test]
fn soul_sucker_heals_4_but_not_beyond_full_life() {
    let mut fight = holding("soul-sucker soul-sucker");
    fight.hero().most_life = LIFE + 5;
    assert_eq!(fight.play("soul-sucker").hero().life, LIFE + 4);
    assert_eq!(fight.play("soul-sucker").hero().life, LIFE + 5);
    assert_eq!(fight.dealt(0), 0);
}

#[test]
fn an_aimed_card_hits_its_target_alone_and_a_card_for_all_hits_each() {
    let mut fight = three("booo tidal-wail");
    fight.make(Move::Play {
        card: 0,
        target: Some(1),
    });
    assert_eq!([0, 1, 2].map(|place| fight.dealt(place)), [0, 2, 0]);
    fight.play("tidal-wail");
    let each = [0, 2, 0].map(|before| before + hit("tidal-wail"));
    assert_eq!([0, 1, 2].map(|place| fight.dealt(place)), each);
}

#[test]
fn an_enemy_takes_double_from_its_weakness_alone() {
    let mut fight = hall()
        .against(&[enemy("fire-slime")])
        .hand("drip candle booo");
    assert_eq!(fight.play("drip").dealt(0), 2 * hit("drip"));
    assert_eq!(
        fight.play("candle").dealt(0),
        2 * hit("drip") + hit("candle")
    );
}

#[test]
fn a_burn_is_fire() {
    let dry = enemy_that(|kind| kind.weakness() == Some(Element::Fire));
    let mut fight = hall().against(&[dry]).hand("ghostfire booo");
    assert_eq!(fight.play("ghostfire").pass().dealt(0), 1 + 4);
}

#[test]
fn armour_comes_off_each_hit_but_leaves_1() {
    let armoured = enemy_that(|kind| kind.armour() > 0 && kind.weakness().is_none());
    let fight = hall().against(&[armoured]).hand("possession ghostfire");
    assert_eq!(
        fight.clone().play("possession").dealt(0),
        5 - armoured.armour()
    );
    assert_eq!(fight.clone().play("ghostfire").dealt(0), 1);
}

#[test]
fn a_shield_takes_damage_first() {
    let mut fight = holding("possession");
    fight.foe(0).shield = 3;
    assert_eq!(
        (fight.play("possession").dealt(0), fight.foe(0).shield),
        (2, 0)
    );
}

#[test]
fn a_piercing_card_ignores_shield_and_armour() {
    let armoured = enemy_that(|kind| kind.armour() > 0 && kind.weakness().is_none());
    let mut fight = hall().against(&[armoured]).hand("moonbeam booo");
    fight.foe(0).shield = 3;
    assert_eq!(fight.play("moonbeam").dealt(0), hit("moonbeam"));
    assert_eq!(fight.foe(0).shield, 3);
}

#[test]
fn shield_and_heal_are_on_the_hero() {
    assert_eq!(holding("veil").play("veil").hero().shield, amount("veil"));
    let mut fight = holding("leech");
    assert_eq!(fight.play("leech").hero().life, LIFE + amount("leech"));
    assert_eq!(fight.dealt(0), hit("leech"));
}

#[test]
fn inflict_is_on_the_target_and_gain_on_the_hero() {
    let mut fight = holding("brimstone");
    fight.play("brimstone");
    let burns = [
        fight.foe(0).amount(Status::Burn),
        fight.hero().amount(Status::Burn),
    ];
    assert_eq!(amounts("brimstone"), burns);
}

#[test]
fn a_cost_passes_a_shield_but_never_takes_the_last_life() {
    let mut fight = holding("blood-pact blood-pact");
    fight.hero().shield = 50;
    assert_eq!(fight.play("blood-pact").taken(), amount("blood-pact"));
    fight.hero().life = 2;
    assert_eq!(fight.play("blood-pact").hero().life, 1);
}

#[test]
fn a_card_draws_from_the_top_up_to_a_hand_of_7() {
    let mut fight = holding("flying-plate").deck("veil drip");
    assert_eq!(fight.play("flying-plate").held(), things("chills veil"));
    let mut full = holding("seance booo booo booo booo booo").deck("veil drip");
    assert_eq!(full.play("seance").held()[5..], things("chills veil"));
}

#[test]
fn feeding_strengthens_each_hit_of_the_next_attack_alone() {
    let mut fight = holding("rattle veil knock-knock booo");
    let fed = u16::from(card("knock-knock").hits) * (hit("knock-knock") + amount("rattle"));
    fight.play("rattle veil knock-knock booo");
    assert_eq!(fight.dealt(0), hit("rattle") + fed + 2);
}

#[test]
fn an_echo_repeats_the_next_card_alone() {
    assert_eq!(
        holding("echo possession booo")
            .play("echo possession booo")
            .dealt(0),
        12
    );
}

#[test]
fn feeding_and_echoes_end_with_the_turn() {
    let mut fight = holding("rattle echo possession");
    fight.play("rattle echo").pass().play("possession");
    assert_eq!(fight.dealt(0), hit("rattle") + 5);
}

#[test]
fn stoking_makes_each_burn_hotter_or_longer() {
    for id in ["kindle", "fan-the-flames"] {
        let Effect::Stoke { amount, turns } = card(id).effects[0] else {
            panic!("{id} stokes");
        };
        let (burn, poison) = (lasting(Status::Burn, 2, 3), lasting(Status::Poison, 1, 1));
        let mut fight = holding(id)
            .under(FOE, burn)
            .under(FOE, burn)
            .under(FOE, poison);
        let stoked = lasting(Status::Burn, 2 + amount, 3 + turns);
        assert_eq!(fight.play(id).foe(0).lasting[1..], [stoked, stoked, poison]);
    }
}

#[test]
fn detonating_ends_the_burns_and_deals_twice_what_they_had_left() {
    let mut fight = holding("flashover")
        .under(FOE, lasting(Status::Burn, 2, 3))
        .under(FOE, lasting(Status::Burn, 5, 1));
    assert_eq!(fight.play("flashover").dealt(0), hit("flashover") + 22);
    assert_eq!(fight.foe(0).amount(Status::Burn), 0);
}

#[test]
fn spreading_copies_the_burns_to_the_others_who_stand() {
    let mut fight = three("wildfire").under(FOE, lasting(Status::Burn, 7, 1));
    fight.foe(2).life = 0;
    fight.play("wildfire");
    let burn = 7 + amount("wildfire");
    assert_eq!(
        [0, 1, 2].map(|place| fight.foe(place).amount(Status::Burn)),
        [burn, burn, 0]
    );
}

#[test]
fn cleansing_ends_the_heros_ailments_and_keeps_the_boons() {
    use Status::*;
    let mut fight = holding("exorcise");
    let all = [
        Burn, Poison, Weak, Exposed, Stun, Mend, Ward, Might, Thorns, Mirror,
    ];
    let effects = all.map(|status| lasting(status, 1, 2));
    fight.hero().lasting = effects.into();
    assert_eq!(fight.play("exorcise").hero().lasting, effects[5..]);
}

#[test]
fn stripping_ends_the_targets_shield_and_boons_before_the_hit() {
    let burn = lasting(Status::Burn, 1, 2);
    let mut fight = holding("shatter")
        .under(FOE, lasting(Status::Thorns, 9, 2))
        .under(FOE, burn);
    fight.foe(0).shield = 50;
    assert_eq!(
        (fight.play("shatter").dealt(0), fight.taken()),
        (hit("shatter"), 0)
    );
    assert_eq!(fight.foe(0).lasting[1..], [burn]);
}

#[test]
fn banish_exiles_the_leftmost_card_in_hand_if_there_is_one() {
    let mut fight = holding("veil banish");
    assert_eq!(fight.play("banish").held(), things("chills"));
    assert_eq!(fight.board().exiled, things("veil"));
    assert_eq!(holding("").hand("banish").play("banish").board().exiled, []);
}

/// How many times a card's bonus counts in this position.
fn bonuses(fight: &Position, id: &str) -> u16 {
    let mut fight = fight.clone();
    let before = fight.dealt(0);
    let more = fight.play(id).dealt(0) - before - hit(id);
    assert_eq!(more % amount(id), 0);
    more / amount(id)
}

#[test]
fn cards_played_counts_those_earlier_in_this_turn() {
    let mut fight = holding("veil booo slam");
    assert_eq!(bonuses(&fight, "slam"), 0);
    assert_eq!(bonuses(fight.play("veil booo"), "slam"), 2);
    assert_eq!(bonuses(fight.pass(), "slam"), 0);
}

#[test]
fn turns_held_counts_up_to_3() {
    let mut fight = holding("long-vigil");
    assert_eq!(bonuses(&fight, "long-vigil"), 0);
    assert_eq!(
        [(); 4].map(|()| bonuses(fight.pass(), "long-vigil")),
        [1, 2, 3, 3]
    );
}

#[test]
fn last_card_counts_when_the_hand_is_left_empty() {
    let mut fight = holding("chandelier");
    assert_eq!(bonuses(&fight, "chandelier"), 0);
    assert_eq!(bonuses(fight.play("chills"), "chandelier"), 1);
}

#[test]
fn own_shield_counts_each_point() {
    let mut fight = holding("iron-chains");
    fight.hero().shield = 7;
    assert_eq!(bonuses(&fight, "iron-chains"), 7);
}

#[test]
fn burning_enemies_counts_each_once() {
    let burn = lasting(Status::Burn, 4, 1);
    let mut fight = three("hearth")
        .under(FOE, burn)
        .under(FOE, burn)
        .under(Who::Enemy(2), burn);
    assert_eq!(
        fight.play("hearth").hero().life,
        LIFE + hit("hearth") + 2 * amount("hearth")
    );
}

#[test]
fn attackers_counts_those_who_show_an_attack() {
    let mut fight = three("vanish")
        .showing(0, |card| card.attack > 0)
        .showing(1, |card| card.attack == 0);
    assert_eq!(
        fight.play("vanish").hero().shield,
        amounts("vanish").iter().sum::<u16>()
    );
}

#[test]
fn target_burning_counts_once() {
    assert_eq!(bonuses(&holding("cinder"), "cinder"), 0);
    let burning = holding("cinder").under(FOE, lasting(Status::Burn, 5, 5));
    assert_eq!(bonuses(&burning, "cinder"), 1);
}

#[test]
fn target_wounded_counts_from_half_life_down() {
    let mut fight = holding("last-rites");
    for (life, counted) in [(LIFE / 2 + 1, 0), (LIFE / 2, 1)] {
        fight.foe(0).life = life;
        assert_eq!(bonuses(&fight, "last-rites"), counted);
    }
}

#[test]
fn target_attacks_and_target_rests_answer_the_shown_intent() {
    let stunned = holding("grudge startle");
    let attacking = stunned.clone().showing(0, |card| card.attack > 0);
    let resting = stunned.clone().showing(0, |card| card.attack == 0);
    for (fight, counted) in [(attacking, [1, 0]), (resting, [0, 1]), (stunned, [0, 1])] {
        assert_eq!(["grudge", "startle"].map(|id| bonuses(&fight, id)), counted);
    }
}

#[test]
fn target_attack_counts_all_the_damage_shown() {
    let fight = holding("mirror").showing(0, |card| card.hits > 1);
    let shown = fight.intent(0);
    assert_eq!(
        bonuses(&fight, "mirror"),
        shown.attack * u16::from(shown.hits)
    );
}
