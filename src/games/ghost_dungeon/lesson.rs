//! The guided first game: a door, a fight and a chest, with a hero who is not the player's own.

use parlour_games::ghost_dungeon::{Options, View};
use serde_json::value::RawValue;

use super::SCREENS;
use crate::guide::{Lesson, Step};

/// Its first door hides one skeleton and a chest.
const SEED: u64 = 155;

fn holds(view: &RawValue, goal: fn(&View) -> bool) -> bool {
    serde_json::from_str(view.get()).is_ok_and(|view| goal(&view))
}

/// Whether the first fight has got this many turns and cards in, or is over.
fn has_fought(view: &View, turn: u16, cards: usize) -> bool {
    let board = view.fight.as_ref().map(|fight| &fight.board);
    view.tally.fights > 0
        || board.is_some_and(|board| (board.turn, board.played.len()) >= (turn, cards))
}

/// Every step is a goal, since there are many ways to walk.
pub fn lesson() -> Lesson {
    Lesson::new(
        SCREENS.id,
        1,
        SEED,
        Options::default(),
        "ghost-lesson-farewell",
    )
    .steps([
        Step::until("ghost-lesson-walk", |view| {
            holds(view, |view| view.tally.steps > 0)
        }),
        Step::until("ghost-lesson-door", |view| {
            holds(view, |view| view.level.rooms.len() > 1)
        })
        .at("main"),
        Step::until("ghost-lesson-enemy", |view| {
            holds(view, |view| has_fought(view, 0, 0))
        })
        .at("main"),
        Step::until("ghost-lesson-card", |view| {
            holds(view, |view| has_fought(view, 1, 1))
        }),
        Step::until("ghost-lesson-turn", |view| {
            holds(view, |view| has_fought(view, 2, 0))
        }),
        Step::until("ghost-lesson-finish", |view| {
            holds(view, |view| view.tally.fights > 0)
        }),
        Step::until("ghost-lesson-chest", |view| {
            holds(view, |view| view.tally.chests > 0)
        })
        .at("main"),
        Step::read("ghost-lesson-deck").at("deck"),
    ])
}

#[cfg(test)]
mod tests {
    use parlour_client::Received;
    use parlour_games::ghost_dungeon::Move;
    use serde_json::value::to_raw_value;

    use super::super::exploring::Goal;
    use super::*;
    use crate::guide::rehearse;

    fn view(received: &Received) -> View {
        serde_json::from_str(received.update.view.get()).unwrap()
    }

    #[test]
    fn the_brass_button_and_the_cards_in_order_lead_through_it() {
        let updates = rehearse(&lesson(), |received| {
            let view = view(received);
            let Some(goal) = Goal::suggested(&view).filter(|_| view.fight.is_none()) else {
                return received.update.legal[0].clone();
            };
            let step = goal
                .path(&view)
                .unwrap()
                .first()
                .map(|&to| Move::Step { to });
            to_raw_value(&step.or(goal.deed())).unwrap()
        });
        let fight = view(&updates[3]).fight.unwrap();
        let foes = Vec::from_iter(fight.board.foes.iter().map(|foe| foe.kind.id()));
        assert_eq!(
            (foes, fight.intents[0].unwrap().attack),
            (vec!["skeleton"], 4)
        );
        assert_eq!(fight.board.hand[0].card.id(), "veil");
        let last = view(&updates[8]);
        assert_eq!(
            (last.level.rooms.len(), last.tally.fights, last.tally.chests),
            (2, 1, 1)
        );
    }
}
