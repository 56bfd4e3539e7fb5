//! Ring Duel: the Fellowship must destroy the One Ring, and Sauron's army must kill Frodo.
//!
//! ```
//! use parlour_games::ring_duel::{Deck, Move, Options, RingDuel, Side};
//! use parlour_games::{Game, Seat, SeatCount, Seed, Silence, Viewer};
//!
//! let options = Options { fellowship: Some(Seat(0)), ..Options::default() };
//! let mut game = RingDuel::new(&options, SeatCount(2), Seed::from_number(1), &mut Silence)?;
//! for (seat, side) in [(Seat(0), Side::Fellowship), (Seat(1), Side::Sauron)] {
//!     let cards = Deck::starters(side)[0].deck.cards().to_vec();
//!     game.play(seat, &Move::Deck { cards }, &mut Silence)?;
//! }
//!
//! assert_eq!(game.view(Viewer::Seat(Seat(0))).hand.len(), 5);
//! assert_eq!(game.view(Viewer::Watcher).hand.len(), 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bot;
mod card;
mod casting;
mod code;
mod combat;
mod creature;
mod deck;
mod effect;
mod ending;
mod event;
mod follow;
mod game;
mod moves;
mod options;
mod setup;
#[cfg(test)]
mod tests;
mod turn;
mod view;

pub use bot::expert::{Motive, random_playouts};
pub use card::{Card, Kind, Rarity, Side};
pub use code::CodeError;
pub use combat::{Attack, Hit, Preview};
pub use creature::{Boost, Creature, CreatureId};
pub use deck::{Deck, DeckError, Starter};
pub use effect::{Effect, Lasts, Reach};
pub use ending::{Cause, Ending};
pub use event::Event;
pub use game::RingDuel;
pub use moves::{Move, Target};
pub use options::{Gold, Options};
pub use setup::Setup;
pub use view::{HandCard, HandId, Meter, Player, Step, View};
