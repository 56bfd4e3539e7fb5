//! The rules of every game in Parlour, behind one contract.
//!
//! Nothing here does I/O, reads a clock or starts a thread. [`Game`] is the typed contract that a
//! game implements; [`Rules`] and [`Referee`] are the same contract in JSON, for code that must
//! not name a game.

mod bot;
mod catalogue;
mod coach;
#[cfg(test)]
mod conformance;
mod game;
pub mod ghost_dungeon;
pub mod love_letter;
mod match_log;
mod outcome;
mod random;
mod referee;
pub mod ring_duel;
pub mod scotland_yard;
mod search;
mod seat;
mod told;

pub use bot::{BotLevel, Sight, Thinking};
pub use catalogue::{CATALOGUE, find_game};
pub use coach::{Advice, Coach, Comparison, Mistake, Review};
pub use game::{BadOptions, Game, IllegalMove};
pub use match_log::{MatchInput, MatchLog, MatchSetup, ReplayError};
pub use outcome::Outcome;
pub use random::{Random, Seed};
pub use referee::{Json, Referee, Rules, RulesOf};
pub use seat::{Seat, SeatCount, SeatRange, Viewer};
pub use told::{Audience, Silence, Teller, Told};
