//! Runs a [`DeviceGame`] against the clock and a place to save it.

use std::time::Duration;

use super::DeviceGame;
use crate::handle::{Ends, Handle};
use crate::{ClientState, Connection, now, sleep};

/// Where one game's save is kept.
pub trait Keeper {
    fn read(&self) -> Option<String>;
    /// `None` deletes it. An error is a phrase for the player.
    fn write(&self, saved: Option<&str>) -> Result<(), String>;
}

/// Returns a handle, and the future that must be spawned for it to work.
pub fn play_on_device<K: Keeper>(
    game: DeviceGame,
    keeper: K,
) -> (Handle, impl Future<Output = ()> + use<K>) {
    let (handle, ends) = Handle::new();
    (handle, run(game, keeper, ends))
}

async fn run(mut game: DeviceGame, keeper: impl Keeper, mut ends: Ends) {
    let mut kept = keeper.read();
    loop {
        let saved = game.save();
        let mut unsaved = None;
        if saved != kept {
            // Another tab has played on, and its game is not ours to overwrite.
            if keeper.read() != kept {
                let connection = Connection::Replaced;
                ends.states.send_replace(ClientState {
                    connection,
                    ..ClientState::default()
                });
                return;
            }
            match keeper.write(saved.as_deref()) {
                Ok(()) => kept = saved,
                Err(cause) => unsaved = Some(cause),
            }
        }
        let mut state = game.state();
        if let Some(device) = &mut state.device {
            device.unsaved = unsaved;
        }
        ends.states.send_replace(state);

        let is_thinking = game.is_thinking();
        tokio::select! {
            biased;
            command = ends.commands.recv() => match command {
                Some(command) => game.command(command, now()),
                None => return,
            },
            () = think(&mut game), if is_thinking => {}
        }
    }
}

/// Has one bot move. A browser draws between its slices, and a command may interrupt them.
async fn think(game: &mut DeviceGame) {
    while game.is_thinking() {
        sleep(Duration::ZERO).await;
        if game.think_a_slice(now()) {
            return;
        }
    }
}
