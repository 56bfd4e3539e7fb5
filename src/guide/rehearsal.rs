//! Plays a lesson with no screen, for each game's test of its own.

use std::sync::Arc;

use parlour_client::{Command, DeviceGame, Identity, Received};
use parlour_games::{Json, Seed};
use parlour_table::{Face, Moment, Name};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use super::Lesson;

const NOW: Moment = Moment(0);
const MOST_FREE_MOVES: usize = 2_000;

/// Follows every step, and panics on a missing message, or a move that is not offered.
///
/// `roam` chooses the moves of a [`Step::until`](super::Step::until). Returns the learner's update
/// as each step begins and after the last, to check the steps' words against.
pub fn rehearse(lesson: &Lesson, mut roam: impl FnMut(&Received) -> Json) -> Vec<Arc<Received>> {
    let learner = Identity {
        name: Name::parse("Ana").unwrap(),
        face: Face(0),
        token: None,
    };
    let script = lesson.script.clone();
    let game = DeviceGame::scripted(&learner, script, Seed::from_number(0), NOW);
    let mut game = game.expect("the options and the opening are allowed");
    let mut updates = vec![settle(&mut game)];
    for step in &lesson.steps {
        assert_ne!(t!(step.message), step.message);
        for chosen in &step.moves {
            let update = &settle(&mut game).update;
            let mut offered = update.legal.iter().chain(&update.extra);
            let is_offered = offered.any(|offered| value(offered) == *chosen);
            assert!(
                is_offered,
                "{}: {chosen} in {:?}",
                step.message, update.legal
            );
            let (turn, chosen) = (update.turn, to_raw_value(chosen).unwrap());
            game.command(Command::Play { turn, chosen }, NOW);
        }
        for moves in 0.. {
            let latest = settle(&mut game);
            if step.goal.is_none_or(|is_met| is_met(&latest.update.view)) {
                break;
            }
            assert!(moves < MOST_FREE_MOVES, "{} never ends", step.message);
            let (turn, chosen) = (latest.update.turn, roam(&latest));
            game.command(Command::Play { turn, chosen }, NOW);
        }
        assert_eq!(game.save(), None);
        updates.push(settle(&mut game));
    }
    assert_ne!(t!(lesson.farewell), lesson.farewell);
    updates
}

fn settle(game: &mut DeviceGame) -> Arc<Received> {
    while game.is_thinking() {
        game.think(NOW);
    }
    Arc::clone(game.state().sitting.unwrap().latest())
}

fn value(json: &RawValue) -> Value {
    serde_json::from_str(json.get()).unwrap()
}
