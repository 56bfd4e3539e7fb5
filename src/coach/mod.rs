//! Hints in games against bots, and the review of a finished game.

use std::sync::Arc;

use dioxus::prelude::*;
use parlour_games::{MatchLog, Seat};

/// A match as a component's property: equal only to itself, which is cheap to tell.
#[derive(Clone)]
pub struct Log(pub Arc<MatchLog>);

impl PartialEq for Log {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[component]
pub fn HintButton() -> Element {
    rsx! {}
}

/// The seat's costliest decisions. `onjump` gets the place in the log's inputs of the one tapped.
#[component]
pub fn Review(log: Log, seat: Seat, onjump: EventHandler<usize>) -> Element {
    rsx! {}
}

/// The places in the log's inputs of the decisions that [`Review`] lists, once it has finished.
pub fn marks(_log: &Log, _seat: Seat) -> Vec<usize> {
    Vec::new()
}

pub fn can_review(game: &str) -> bool {
    ["love-letter", "ring-duel", "scotland-yard"].contains(&game)
}
