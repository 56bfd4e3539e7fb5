//! The guided first game: the Fellowship destroys the Ring in three turns.

use parlour_games::Seat;
use parlour_games::ring_duel::{Card, CreatureId, HandId, Move, Options, Target};

use super::SCREENS;
use crate::guide::{Lesson, Step};

/// The first number that deals the hands below, and the first turn to the learner.
const SEED: u64 = 43;
const LEARNER: u8 = 0;
const RIVAL: u8 = 1;

const FELLOWSHIP: &str =
    "merry pippin sam gollum gollum legolas haldir eomer flames-of-mount-doom gandalf";
const HORDE: &str = "orc-scout orc-archer orc-archer morgul-blade morgul-blade call-of-mordor call-of-mordor gorbag gothmog sauron";

// Cards and creatures are numbered as they arrive.
const SAM_CARD: u16 = 1;
const MERRY_CARD: u16 = 3;
const EOMER_CARD: u16 = 4;
const FLAMES_CARD: u16 = 5;
const CALL_CARD: u16 = 7;
const ARCHER_CARD: u16 = 10;
const ORC_GUARD: CreatureId = CreatureId(11);
const SAM: CreatureId = CreatureId(12);
const MERRY: CreatureId = CreatureId(13);
const EOMER: CreatureId = CreatureId(15);

pub fn lesson() -> Lesson {
    let options = Options {
        fellowship: Some(Seat(LEARNER)),
        ..Options::default()
    };
    let raid = || attack(ORC_GUARD, Target::Player(Seat(LEARNER)));
    Lesson::new(SCREENS.id, 2, SEED, options, "duel-lesson-end")
        .opening([(LEARNER, deck(FELLOWSHIP)), (RIVAL, deck(HORDE))])
        .steps([
            Step::read("duel-lesson-ring").at("ring"),
            Step::read("duel-lesson-frodo").at("frodo"),
            Step::play("duel-lesson-summon", play(SAM_CARD)),
            Step::play("duel-lesson-spend", play(MERRY_CARD))
                .reply(RIVAL, Move::Done)
                .reply(RIVAL, raid())
                .reply(RIVAL, Move::Done),
            Step::play("duel-lesson-block", block(SAM)).and(Move::Done),
            Step::play("duel-lesson-ability", play(EOMER_CARD)),
            Step::play("duel-lesson-attack", attack(SAM, Target::Ring))
                .and(attack(MERRY, Target::Ring))
                .and(Move::Done)
                .reply(RIVAL, play(CALL_CARD))
                .reply(RIVAL, play(ARCHER_CARD))
                .reply(RIVAL, raid())
                .reply(RIVAL, Move::Done),
            Step::play("duel-lesson-tired", block(EOMER)).and(Move::Done),
            Step::play("duel-lesson-flames", play(FLAMES_CARD)),
        ])
}

fn deck(ids: &str) -> Move {
    let cards = ids.split(' ').filter_map(Card::from_id).collect();
    Move::Deck { cards }
}

fn play(card: u16) -> Move {
    Move::Play {
        card: HandId(card),
        target: None,
    }
}

fn attack(attacker: CreatureId, target: Target) -> Move {
    Move::Attack { attacker, target }
}

fn block(blocker: CreatureId) -> Move {
    Move::Block {
        blocker,
        attacker: ORC_GUARD,
    }
}

#[cfg(test)]
mod tests {
    use parlour_games::ring_duel::{Cause, View};

    use super::*;
    use crate::guide::rehearse;

    #[test]
    fn the_lesson_is_won_and_each_step_finds_the_table_that_it_describes() {
        let updates = rehearse(&lesson(), |_| unreachable!("every move is scripted"));
        let view =
            |step: usize| serde_json::from_str::<View>(updates[step].update.view.get()).unwrap();
        let row = |step, seat| {
            let creatures = view(step).player(Seat(seat)).creatures.clone();
            creatures
                .iter()
                .map(|it| (it.card.id(), it.attack, it.life, it.tired))
                .collect::<Vec<_>>()
        };
        assert_eq!([2, 3, 5].map(|step| view(step).players[0].gold), [5, 2, 6]);
        assert_eq!([0, 6, 7].map(|step| view(step).ward.now), [7, 7, 0]);
        assert_eq!(row(6, RIVAL), [("orc-guard", 4, 2, true)]);
        assert_eq!(
            row(7, LEARNER),
            [
                ("sam", 2, 2, true),
                ("merry", 2, 3, true),
                ("eomer", 5, 6, false)
            ]
        );
        assert_eq!(
            row(8, RIVAL),
            [
                ("orc", 3, 2, false),
                ("orc", 3, 2, false),
                ("orc-archer", 4, 2, false)
            ]
        );
        let ending = view(9).ending.unwrap();
        assert_eq!((ending.winner, ending.cause), (Seat(LEARNER), Cause::Ring));
    }
}
