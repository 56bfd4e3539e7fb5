//! The game on screen, wherever its table is: its state as a signal, and the ways to command it.

pub mod account;
pub mod big_screen;
pub mod device;
pub mod doors;
pub mod hosting;
pub mod remote;
mod room;

use dioxus::prelude::*;
use parlour_client::{ClientState, Command};
use parlour_table::protocol::ClientMessage;
use serde::Serialize;
use serde_json::value::to_raw_value;

pub use self::room::{Room, name_of};

/// The game on this device while one is open, and otherwise [`remote::REMOTE`].
pub static STATE: GlobalSignal<ClientState> = Signal::global(ClientState::default);

pub fn command(command: Command) {
    // A tap on a replay must not reach the room that the player is in behind it.
    if crate::replay::is_open() {
        return;
    }
    match device::handle() {
        Some(handle) => handle.command(command),
        None => remote::command(command),
    }
}

/// `turn` is that of the update in which the move was offered.
pub fn play(turn: u64, chosen: &impl Serialize) {
    if let Ok(chosen) = to_raw_value(chosen)
        && crate::guide::admit(turn, &chosen)
    {
        command(Command::Play { turn, chosen });
    }
}

pub fn request(message: ClientMessage) {
    command(Command::Request(message));
}
