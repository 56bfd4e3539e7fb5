//! Scotland Yard: one hidden Mr X flees across a city, and detectives hunt him by his tickets.
//!
//! ```
//! use parlour_games::scotland_yard::{Options, ScotlandYard};
//! use parlour_games::{Game, Seat, SeatCount, Seed, Silence, Viewer};
//!
//! let options = Options { mr_x: Some(Seat(0)), ..Options::default() };
//! let mut game = ScotlandYard::new(&options, SeatCount(2), Seed::from_number(1), &mut Silence)?;
//!
//! let mut legal = Vec::new();
//! game.legal_moves(Seat(0), &mut legal);
//! game.play(Seat(0), &legal[0], &mut Silence)?;
//!
//! let seen = game.view(Viewer::Seat(Seat(1)));
//! assert_eq!((seen.log.len(), seen.mr_x), (1, None));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bot;
mod deal;
mod ending;
mod event;
mod follow;
mod game;
mod hunt;
pub mod map;
mod moves;
mod options;
mod pawn;
mod result;
mod station_set;
mod streets;
#[cfg(test)]
mod tests;
mod ticket;
mod view;
mod whereabouts;

pub use bot::expert::{HORIZON, Motive, random_playouts};
pub use ending::{Cause, Ending, NearMiss};
pub use event::Event;
pub use game::ScotlandYard;
pub use map::{Line, Map, Station};
pub use moves::Move;
pub use options::{Length, Options};
pub use pawn::{Detective, Handover, Pawn};
pub use ticket::{Ticket, Tickets};
pub use view::{Half, LogEntry, Role, Side, Standing, View};
