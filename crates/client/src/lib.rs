//! A player's side of the protocol, with no UI.
//!
//! [`Client`] is pure: it takes commands, frames and the time, and says what to send. [`connect`]
//! runs one over a real socket, reconnecting for as long as its [`Handle`] lives.
//! [`play_on_device`] gives the same handle on a [`DeviceGame`], which needs no server.

mod address;
mod api;
mod client;
mod clock;
mod device;
mod driver;
mod handle;
mod invitation;
mod link;
mod outbox;
pub mod replay;
mod sitting;
mod state;
mod venue;

pub use address::{BadAddress, ServerAddress};
pub use api::{Api, ApiError};
pub use client::{Client, Command, Identity, Output};
pub use clock::now;
pub use device::{
    DeviceCommand, DeviceGame, Keeper, OWNERS_PHOTO, OnDevice, SaveError, Script, play_on_device,
};
pub use driver::{connect, connect_by};
pub use handle::Handle;
pub use invitation::Invitation;
pub use link::sleep;
pub use sitting::{Received, Sitting};
pub use state::{ClientState, Connection, TurnedAway};
pub use venue::{NearbyHost, Venue};
