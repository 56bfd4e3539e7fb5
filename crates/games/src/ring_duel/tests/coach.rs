use super::position::*;
use crate::ring_duel::bot::expert::motive;

fn why(duel: &Position, words: &str) -> Motive {
    motive(duel.game.clone(), duel.mover(), &duel.read(words)).unwrap()
}

#[test]
fn a_card_is_explained_by_the_most_that_it_does() {
    let duel = turn_of(SAURON)
        .hand("morgul-blade orc-scout darkness")
        .in_play("gimli sam");
    assert_eq!(
        why(&duel, "play morgul-blade gimli"),
        Motive::Removes(cards("gimli"))
    );
    assert_eq!(
        why(&duel, "play orc-scout"),
        Motive::Summons { attack: 3, life: 3 }
    );
    let wound = card("morgul-blade").effects()[0];
    assert_eq!(why(&duel, "play morgul-blade sam"), Motive::Casts(wound));
    assert_eq!(why(&duel, "done"), Motive::HoldsCards);
}

#[test]
fn frodos_last_guard_matters_to_both_sides() {
    let duel = turn_of(SAURON).hand("morgul-blade").in_play("gimli");
    assert_eq!(why(&duel, "play morgul-blade gimli"), Motive::ExposesFrodo);
    assert_eq!(
        why(&turn_of(FELLOWSHIP).hand("sam"), "play sam"),
        Motive::GuardsFrodo
    );
}

#[test]
fn the_flames_win_only_with_the_ward_gone() {
    let duel = turn_of(FELLOWSHIP)
        .hand("flames-of-mount-doom")
        .in_play("sam orc-scout");
    let flames = "play flames-of-mount-doom";
    assert_eq!(why(&duel, flames), Motive::Removes(cards("orc-scout")));
    assert_eq!(
        why(&duel.with(|table| table.ward.now = 0), flames),
        Motive::Wins
    );
}

#[test]
fn an_attack_is_explained_by_what_it_threatens() {
    let attacking = |ids| turn_of(FELLOWSHIP).in_play(ids).then("done");
    let duel = attacking("gimli sam").with(|table| table.ward.now = 8);
    assert_eq!(
        why(&duel, "attack gimli rival"),
        Motive::Unopposed { damage: 5 }
    );
    assert_eq!(why(&duel, "done"), Motive::KeepsBlockers);
    let duel = duel.then("attack sam ring");
    assert_eq!(
        why(&duel, "attack gimli ring"),
        Motive::WearsWard { left: 1 }
    );

    let duel = attacking("gimli orc-scout");
    assert_eq!(
        why(&duel, "attack gimli rival"),
        Motive::Presses { damage: 5 }
    );
    let duel = duel.with(|table| table.players[SAURON.index()].life.now = 5);
    assert_eq!(why(&duel, "attack gimli rival"), Motive::Lethal);
}

#[test]
fn a_block_is_explained_by_who_is_left_standing() {
    let duel = turn_of(SAURON).in_play("haradrim gimli gandalf sam");
    let duel = duel.then("done, attack haradrim rival, done");
    let kills = |survives| Motive::Kills {
        attacker: card("haradrim"),
        survives,
    };
    assert_eq!(why(&duel, "block gandalf haradrim"), kills(true));
    assert_eq!(why(&duel, "block gimli haradrim"), kills(false));
    assert_eq!(
        why(&duel, "block sam haradrim"),
        Motive::Absorbs { damage: 4 }
    );
    assert_eq!(why(&duel, "done"), Motive::SparesCreatures);
    let duel = duel.with(|table| table.players[FELLOWSHIP.index()].life.now = 4);
    assert_eq!(why(&duel, "block sam haradrim"), Motive::Survives);
}
