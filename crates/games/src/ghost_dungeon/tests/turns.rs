//! The order of a fight, and drawing.

use super::position::*;

fn fresh() -> Position {
    hall().against(&[plain()])
}

#[test]
fn the_hero_starts_and_draws_4_from_their_deck() {
    let mut fight = fresh();
    assert!(matches!(
        fight.told[..],
        [
            Event::FightStarted {
                is_ambush: false,
                ..
            },
            Event::TurnStarted { turn: 1 },
            Event::Drew { .. }
        ]
    ));
    let hand = fight.held();
    assert_eq!(hand.len(), 4);
    let all = hand.into_iter().chain(fight.fight().deck.clone());
    assert_eq!(Bag::from_iter(all), Hero::default().deck);
}

#[test]
fn the_moves_are_each_card_at_each_standing_enemy_and_passing() {
    let mut fight = hall().against(&[plain(); 3]).hand("booo veil");
    fight.foe(1).life = 0;
    let play = |card, target| Move::Play { card, target };
    let moves = [
        play(0, Some(0)),
        play(0, Some(2)),
        play(1, None),
        Move::Pass,
    ];
    assert_eq!(listed(&fight.game), moves);
    for (chosen, reason) in [
        (
            play(0, Some(1)),
            "Aim that card at an enemy who is standing.",
        ),
        (play(0, None), "Aim that card at an enemy who is standing."),
        (play(1, Some(0)), "That card takes no target."),
        (
            play(2, None),
            "There is no card at that place in your hand.",
        ),
    ] {
        assert_eq!(fight.refusal(chosen), reason);
    }
}

#[test]
fn neither_items_nor_the_deck_nor_steps_are_for_a_fight() {
    let thing = thing("drip");
    let add = Move::Errand(Errand::Add { thing });
    let fight = fresh().owning("drip homeward-thread");
    for chosen in [
        add,
        using("homeward-thread"),
        Move::Step { to: Direction::S },
    ] {
        assert_eq!(fight.refusal(chosen), "Not in the middle of a fight.");
    }
    assert_eq!(hall().refusal(Move::Pass), "There is no fight.");
}

#[test]
fn unplayed_cards_stay_and_the_hero_draws_back_up_to_4() {
    let mut fight = fresh()
        .hand("booo veil drip chills")
        .deck("lurk slam candle");
    assert_eq!(
        fight.play("booo drip").pass().held(),
        things("veil chills lurk slam")
    );
    assert_eq!(fight.pass().held(), things("veil chills lurk slam"));
    assert_eq!(fight.board().discards, things("booo drip"));
}

#[test]
fn an_empty_hand_ends_the_turn() {
    let mut fight = fresh().hand("booo chills");
    assert_eq!(fight.play("booo").board().turn, 1);
    assert_eq!(fight.play("chills").board().turn, 2);
}

#[test]
fn a_draw_stops_where_the_deck_ends_and_the_next_shuffles_the_discards() {
    let mut fight = fresh().hand("booo chills drip candle").deck("veil");
    assert_eq!(fight.play("booo chills drip candle").held(), things("veil"));
    assert!(!fight.told.contains(&Event::Shuffled));
    assert_eq!(fight.pass().held().len(), 4);
    assert!(fight.told.contains(&Event::Shuffled));
    assert_eq!(
        (fight.fight().deck.len(), fight.board().discards.len()),
        (1, 0)
    );
}

#[test]
fn a_card_is_not_drawn_again_in_the_turn_that_it_was_played() {
    let mut fight = holding("booo flying-plate").deck("");
    assert_eq!(fight.play("booo flying-plate").held(), things("chills"));
}

#[test]
fn one_use_and_exiled_cards_stay_out_until_the_fight_ends() {
    let mut fight = holding("veil second-wind banish").deck("");
    fight.play("second-wind banish").pass().pass();
    assert_eq!(fight.held(), things("chills banish"));
    assert_eq!(fight.board().exiled, things("veil second-wind"));
    assert_eq!(fight.win().game.hero.deck, Hero::default().deck);
}

#[test]
fn enemies_grow_impatient_from_the_seventh_turn() {
    let mut fight = fresh();
    let rages = [(); 7].map(|()| fight.pass().board().foes[0].rage);
    assert_eq!(rages, [0, 0, 0, 0, 0, 1, 2]);
}

#[test]
fn life_lost_in_a_fight_stays_lost() {
    let mut fight = fresh();
    fight.hero().life = 7;
    assert_eq!(fight.win().view().life, 7);
    assert_eq!(fight.view().level.lurkers, []);
}
