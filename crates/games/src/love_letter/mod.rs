//! Love Letter: hold the highest card when the day ends, or be the last suitor standing.
//!
//! ```
//! use parlour_games::love_letter::{LoveLetter, Options};
//! use parlour_games::{Game, Seat, SeatCount, Seed, Silence, Viewer};
//!
//! let options = Options { starter: Some(Seat(0)), ..Options::default() };
//! let mut game = LoveLetter::new(&options, SeatCount(2), Seed::from_number(1), &mut Silence)?;
//! assert_eq!(game.view(Viewer::Seat(Seat(0))).hand.len(), 2);
//!
//! let mut legal = Vec::new();
//! game.legal_moves(Seat(0), &mut legal);
//! game.play(Seat(0), &legal[0], &mut Silence)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bot;
mod card;
mod edition;
mod effects;
mod event;
mod follow;
mod game;
mod moves;
mod options;
mod player;
mod round;
mod scoring;
mod seat_set;
#[cfg(test)]
mod tests;
mod view;

pub use bot::expert::{Motive, random_playouts};
pub use card::Card;
pub use edition::Edition;
pub use event::{Effect, Event};
pub use game::LoveLetter;
pub use moves::Move;
pub use options::Options;
pub use scoring::{Award, AwardCause, Reason, RoundResult, Shown, TieBreak};
pub use view::{SeatView, View};
