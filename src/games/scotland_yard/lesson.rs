//! The guided first game: the last two rounds of a hunt, as the detectives.

use parlour_games::Seat;
use parlour_games::scotland_yard::Ticket::{Dragon, Horse, Motorbike};
use parlour_games::scotland_yard::{Length, Move, Options, Pawn, Station, Ticket};

use super::SCREENS;
use crate::guide::{Lesson, Step};

const SEED: u64 = 140;
const LEARNER: u8 = 0;
const MR_X: u8 = 1;

fn travel(pawn: u8, ticket: Ticket, to: u8) -> Move {
    let (pawn, to) = (Pawn(pawn), Station(to));
    Move::Travel { pawn, to, ticket }
}

pub fn lesson() -> Lesson {
    let options = Options {
        mr_x: Some(Seat(MR_X)),
        detectives: Some(2),
        length: Length::Short,
        peeking: false,
    };
    Lesson::new(SCREENS.id, 2, SEED, options, "yard-lesson-farewell")
        .opening([
            (MR_X, travel(0, Dragon, 35)),
            (LEARNER, travel(1, Dragon, 84)),
            (LEARNER, travel(2, Motorbike, 22)),
            (MR_X, travel(0, Horse, 17)),
            (LEARNER, travel(1, Dragon, 35)),
            (LEARNER, travel(2, Horse, 37)),
            (MR_X, travel(0, Horse, 14)),
        ])
        .steps([
            Step::read("yard-lesson-seen").at("log"),
            Step::play("yard-lesson-motorbike", travel(1, Motorbike, 18)),
            Step::play("yard-lesson-horse", travel(2, Horse, 35)).reply(MR_X, travel(0, Horse, 48)),
            Step::read("yard-lesson-mist").at("mist"),
            Step::play("yard-lesson-search", travel(1, Motorbike, 17)),
            Step::play("yard-lesson-catch", travel(2, Dragon, 48)),
        ])
}

#[cfg(test)]
mod tests {
    use parlour_games::scotland_yard::{Side, View};

    use super::*;
    use crate::guide::rehearse;

    #[test]
    fn the_hunt_goes_as_the_lesson_says() {
        let updates = rehearse(&lesson(), |_| unreachable!("every move is given"));
        let view = |step: usize| -> View {
            serde_json::from_str(updates[step].update.view.get()).unwrap()
        };
        assert_eq!(view(0).last_seen(), Some((3, Station(14))));
        assert_eq!(view(3).log[3].ticket, Horse);
        assert_eq!(view(3).possible, [Station(17), Station(48)]);
        assert_eq!(view(5).possible, [Station(48)]);
        assert_eq!(view(6).ending.unwrap().winner, Side::Detectives);
    }
}
