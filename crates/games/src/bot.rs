use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::{Game, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BotLevel {
    Easy,
    #[default]
    Normal,
    /// The strongest bot that the game has.
    Expert,
}

/// All that a seat has been shown, and so all that its bot may use.
pub struct Sight<'a, G: Game> {
    pub seat: Seat,
    pub view: &'a G::View,
    /// Every event of the match as this seat saw it, oldest first.
    pub history: &'a [G::Event],
    /// Never empty.
    pub legal: &'a [G::Move],
}

/// A bot's decision, worked out a slice at a time so that its thread can do other things between.
pub struct Thinking<M>(Box<dyn FnMut() -> Option<M> + Send>);

impl<M: Send + 'static> Thinking<M> {
    pub fn decided(chosen: M) -> Self {
        let mut chosen = Some(chosen);
        Self::in_slices(move || chosen.take())
    }

    pub(crate) fn in_slices(slice: impl FnMut() -> Option<M> + Send + 'static) -> Self {
        Self(Box::new(slice))
    }

    /// Thinks for one slice. Returns the move once it is settled, and otherwise what is left.
    pub fn advance(mut self) -> ControlFlow<M, Self> {
        match (self.0)() {
            Some(chosen) => ControlFlow::Break(chosen),
            None => ControlFlow::Continue(self),
        }
    }

    pub fn finish(mut self) -> M {
        loop {
            if let Some(chosen) = (self.0)() {
                return chosen;
            }
        }
    }

    pub(crate) fn map<N: Send + 'static>(mut self, convert: fn(M) -> N) -> Thinking<N> {
        Thinking::in_slices(move || (self.0)().map(convert))
    }
}
