//! The guided first game: two short rounds against one rival.

use parlour_games::Seat;
use parlour_games::love_letter::{Card, Move, Options};

use super::SCREENS;
use crate::guide::{Lesson, Step};

/// The first number whose two deals fit the steps below.
const SEED: u64 = 39_794_482;
const LEARNER: u8 = 0;
const RIVAL: u8 = 1;

pub fn lesson() -> Lesson {
    use Card::*;
    let options = Options {
        hearts: 2,
        starter: Some(Seat(LEARNER)),
        ..Options::default()
    };
    Lesson::new(SCREENS.id, 2, SEED, options, "love-lesson-end").steps([
        Step::read("love-lesson-aim").at("rival"),
        Step::read("love-lesson-turn").at("hand"),
        Step::play("love-lesson-priest", aimed(Priest, RIVAL, None))
            .reply(RIVAL, Move::of(Handmaid)),
        Step::play("love-lesson-handmaid", Move::of(Handmaid)).reply(RIVAL, Move::of(Guard)),
        Step::play("love-lesson-guard", aimed(Guard, RIVAL, Some(King))),
        Step::read("love-lesson-deck").at("deck"),
        Step::play("love-lesson-countess", Move::of(Countess))
            .reply(RIVAL, aimed(Guard, LEARNER, Some(King))),
        Step::play("love-lesson-baron", aimed(Baron, RIVAL, None)),
    ])
}

fn aimed(card: Card, target: u8, guess: Option<Card>) -> Move {
    Move {
        target: Some(Seat(target)),
        guess,
        ..Move::of(card)
    }
}

#[cfg(test)]
mod tests {
    use parlour_games::love_letter::Card::*;
    use parlour_games::love_letter::View;

    use super::*;
    use crate::guide::rehearse;

    #[test]
    fn the_lesson_is_won_and_each_step_finds_the_table_that_it_describes() {
        let updates = rehearse(&lesson(), |_| unreachable!("every move is scripted"));
        let view =
            |step: usize| serde_json::from_str::<View>(updates[step].update.view.get()).unwrap();
        assert_eq!(
            [2, 3, 4, 6, 7].map(|step| view(step).hand),
            [
                [Priest, Guard],
                [Guard, Handmaid],
                [Guard, Priest],
                [Countess, Prince],
                [Prince, Baron]
            ]
        );
        assert!(view(3).seats[1].protected);
        assert_eq!(view(4).seats[1].known, Some(King));
        assert_eq!(view(5).seats[0].hearts, 1);
        assert_eq!(
            updates[8].update.outcome.as_ref().unwrap().winners,
            [Seat(LEARNER)]
        );
    }
}
