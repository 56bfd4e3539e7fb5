use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{
    BotLevel, Outcome, Random, Seat, SeatCount, SeatRange, Seed, Sight, Teller, Thinking, Viewer,
};

/// Options that the game refuses, with a sentence that says why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadOptions(pub String);

/// A move that the game refuses, with a sentence that gives away nothing the mover cannot see.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct IllegalMove(pub String);

/// A game: a serialisable state with typed options, moves, views and events.
///
/// Secrets leave only through [`Game::view`] and the events given to a [`Teller`].
pub trait Game: Clone + Debug + Serialize + DeserializeOwned + Send + 'static {
    /// The name on the wire and in storage.
    const ID: &'static str;
    /// Changes whenever the rules or their data would replay a stored match differently.
    const VERSION: u32;

    type Options: Clone + Default + Serialize + DeserializeOwned;
    type Move: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + 'static;
    type View: Serialize;
    type Event: Serialize;

    /// Checks options in the lobby, before the number of players is known.
    fn check_options(options: &Self::Options) -> Result<SeatRange, BadOptions>;

    /// The nearest options that seat this many, if any do.
    fn options_for(options: &Self::Options, seats: SeatCount) -> Option<Self::Options>;

    /// The table size of a quick match, or a game against bots, when the player names none.
    fn usual_seats() -> SeatCount;

    /// The options of a quick match, before they are widened to its size.
    fn quick_options() -> Self::Options {
        Self::Options::default()
    }

    /// The options of the game's daily match, if it has one. That has one seat and the same seed
    /// for everyone that day, and is ranked by the figure named `score`, highest first.
    fn daily_options() -> Option<Self::Options> {
        None
    }

    /// Whether these options claim to be the daily match's, which no other room may use.
    fn is_daily(_options: &Self::Options) -> bool {
        false
    }

    /// Keeps options that name a seat on the same player when seats move or empty.
    fn reseat_options(_options: &mut Self::Options, _moved: &dyn Fn(Seat) -> Option<Seat>) {}

    /// Adjusts options for the next match in the same room. Seats are still those of the last.
    fn rematch_options(
        _options: &mut Self::Options,
        _last: &Outcome,
        _stays: &dyn Fn(Seat) -> bool,
    ) {
    }

    fn new(
        options: &Self::Options,
        seats: SeatCount,
        seed: Seed,
        events: &mut impl Teller<Self::Event>,
    ) -> Result<Self, BadOptions>;

    /// Appends the moves that the game waits for from this seat.
    fn legal_moves(&self, seat: Seat, into: &mut Vec<Self::Move>);

    /// Appends the moves that this seat may make though the game does not wait for them.
    fn extra_moves(&self, _seat: Seat, _into: &mut Vec<Self::Move>) {}

    /// Whether this is an extra move that only its mover may know of.
    ///
    /// An aside changes no view and no list of moves. Its events go to the mover alone, once: no
    /// history or bot gets them. A room lets it touch no clock, and logs it only if it changed
    /// the state.
    fn is_aside(_chosen: &Self::Move) -> bool {
        false
    }

    /// On an error the game is unchanged and nothing is told.
    fn play(
        &mut self,
        seat: Seat,
        chosen: &Self::Move,
        events: &mut impl Teller<Self::Event>,
    ) -> Result<(), IllegalMove>;

    /// Does nothing if the seat has resigned already or the game is over.
    fn resign(&mut self, seat: Seat, events: &mut impl Teller<Self::Event>);

    fn view(&self, viewer: Viewer) -> Self::View;

    fn outcome(&self) -> Option<Outcome>;

    /// Seats with the same number share team chat.
    fn team(&self, _seat: Seat) -> Option<u8> {
        None
    }

    /// Picks one of `sight.legal`. It takes no `self`, so it cannot see a hidden card.
    fn bot_move(level: BotLevel, sight: &Sight<'_, Self>, random: &mut Random) -> Self::Move;

    /// How many iterations [`Game::ponder`] spends on a decision, or 0 if it does not search.
    fn budget() -> u32 {
        0
    }

    /// The `expert`'s move, worked out in slices. `iterations` replaces the game's own budget.
    fn ponder(
        sight: &Sight<'_, Self>,
        _iterations: Option<u32>,
        random: &mut Random,
    ) -> Thinking<Self::Move> {
        Thinking::decided(Self::bot_move(BotLevel::Expert, sight, random))
    }
}
