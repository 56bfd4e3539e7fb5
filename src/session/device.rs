//! Games on this device: one file each, and at most one open.

use dioxus::core::{Task, spawn_forever};
use dioxus::prelude::*;
use parlour_client::{DeviceGame, Handle, Keeper, Script, now, play_on_device};
use parlour_games::Seed;
use parlour_table::protocol::ClientMessage;

use super::remote::REMOTE;
use super::{Room, STATE};
use crate::platform;
use crate::profile::PROFILE;

static OPEN: GlobalSignal<Option<(SaveId, Handle, Task)>> = Signal::global(|| None);

/// When the game began, in milliseconds. As a number, it can name no other file.
pub type SaveId = u64;

struct SaveFile(String);

impl SaveFile {
    fn of(id: SaveId) -> Self {
        Self(format!("game-{id}.json"))
    }

    fn id_in(file: &str) -> Option<SaveId> {
        file.strip_prefix("game-")?
            .strip_suffix(".json")?
            .parse()
            .ok()
    }
}

impl Keeper for SaveFile {
    fn read(&self) -> Option<String> {
        platform::read(&self.0)
    }

    fn write(&self, saved: Option<&str>) -> Result<(), String> {
        match saved {
            Some(saved) => platform::write(&self.0, saved),
            None => platform::remove(&self.0),
        }
    }
}

pub fn handle() -> Option<Handle> {
    OPEN.peek().as_ref().map(|(_, handle, _)| handle.clone())
}

/// `request` is `create` for a game to pass around, or `play_bots`.
pub fn start(request: ClientMessage) -> Option<SaveId> {
    let game = DeviceGame::new(&PROFILE.peek().identity()?, request, secret_seed(), now());
    let id = now().0;
    run(id, game);
    Some(id)
}

/// Opens a scripted match, which is never saved.
pub fn stage(script: Script) -> Option<SaveId> {
    let game = DeviceGame::scripted(&PROFILE.peek().identity()?, script, secret_seed(), now())?;
    let id = now().0;
    run(id, game);
    Some(id)
}

pub fn open_id() -> Option<SaveId> {
    OPEN.peek().as_ref().map(|(id, ..)| *id)
}

pub fn is_open(id: SaveId) -> bool {
    open_id() == Some(id)
}

pub fn resume(id: SaveId) -> Result<(), String> {
    run(id, load(id)?);
    Ok(())
}

pub fn close(id: SaveId) {
    if is_open(id) {
        stop();
        STATE.write().clone_from(&REMOTE.peek());
    }
}

/// Newest first, each with its room or the reason that it cannot be opened.
pub fn saved() -> Vec<(SaveId, Result<Room, String>)> {
    let mut ids: Vec<SaveId> = platform::list()
        .iter()
        .filter_map(|file| SaveFile::id_in(file))
        .collect();
    ids.sort_by(|one, other| other.cmp(one));
    let room = |id| {
        load(id)?
            .state()
            .room
            .map(Room)
            .ok_or_else(|| t!("save-missing"))
    };
    ids.into_iter().map(|id| (id, room(id))).collect()
}

/// Its driver deletes it too, but not before Home has listed the saves.
pub fn discard_open() {
    if let Some((id, ..)) = *OPEN.peek() {
        let _ = discard(id);
    }
}

pub fn discard(id: SaveId) -> Result<(), String> {
    SaveFile::of(id).write(None)
}

pub fn load(id: SaveId) -> Result<DeviceGame, String> {
    let found = SaveFile::of(id).read().zip(PROFILE.peek().identity());
    let (saved, owner) = found.ok_or_else(|| t!("save-missing"))?;
    DeviceGame::resume(&saved, &owner, secret_seed(), now())
        .map_err(|cause| t!("save-unreadable", cause: cause.to_string()))
}

fn run(id: SaveId, game: DeviceGame) {
    stop();
    *STATE.write() = game.state();
    let (handle, running) = play_on_device(game, SaveFile::of(id));
    platform::run_in_background(running);
    let mut states = handle.clone();
    let following = spawn_forever(async move {
        while let Some(state) = states.next_state().await {
            *STATE.write() = state;
        }
    });
    *OPEN.write() = Some((id, handle, following));
}

fn stop() {
    if let Some((.., following)) = OPEN.write().take() {
        following.cancel();
    }
}

pub fn secret_seed() -> Seed {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the system gives random bytes");
    Seed(bytes)
}
