//! A room: its lobby, and all that surrounds a game's own table.

mod alerts;
mod asks;
mod bench;
mod big_screen;
mod chat;
mod company;
mod game_over;
mod invite;
mod lobby;
mod menu;
mod options;
mod passing;
mod player;
mod reactions;
mod ring;
mod switching;
mod tally;
mod waits;

use dioxus::prelude::*;
use parlour_table::RoomCode;
use parlour_table::protocol::{ClientMessage, Phase};

pub use self::alerts::{NotifySwitch, use_alerts};
use self::asks::AskSheet;
use self::big_screen::ScreenLobby;
pub use self::big_screen::{BigScreen, BigScreenDoor, JoinTicket};
pub use self::chat::{ChatButton, ChatPanel};
pub use self::game_over::GameOver;
use self::lobby::Lobby;
pub use self::menu::{MenuButton, RulesSheet};
use self::passing::HandOver;
pub use self::passing::{PassButton, next_holder};
pub use self::player::{PlayerButton, PlayerSheet, ShownPlayer};
use self::reactions::Reactions;
pub use self::waits::{Bell, Waits};
use super::home::Logo;
use super::turned_away::entry_problem;
use crate::games::Game;
use crate::refusals;
use crate::route::{Route, go_home, invited_server};
use crate::session::remote::REMOTE;
use crate::session::{self, Room, STATE, doors};
use crate::widgets::Problem;

/// Opening a room's address asks for a seat in it.
#[component]
pub fn RoomScreen(code: ReadSignal<String>) -> Element {
    let wanted = use_memo(move || RoomCode::parse(&code.read()));
    use_effect(move || {
        let inside = REMOTE.peek().room.as_ref().map(|room| room.code);
        if let Some(code) = wanted().ok().filter(|&code| Some(code) != inside) {
            doors::join(invited_server(&Route::room(code)), code);
        }
    });

    use_drop(doors::give_up);

    let state = STATE.read();
    let room = state
        .room
        .clone()
        .filter(|room| Ok(room.code) == wanted() && state.device.is_none());
    match room {
        Some(room) => rsx! { Inside { room: Room(room) } },
        None => {
            rsx! { Door { problem: wanted().err().map(refusals::of_code).or_else(entry_problem) } }
        }
    }
}

/// The lobby or the table of the room on screen.
#[component]
pub fn Inside(room: Room) -> Element {
    let state = STATE.read();
    // A result stays on screen after the room has switched to another game.
    let shown = state
        .sitting
        .as_ref()
        .map_or(&room.0, |sitting| &sitting.room);
    let Some(game) = Game::find(&shown.game) else {
        return rsx! { Door { problem: t!("unknown-game") } };
    };
    let Table = game.table;
    rsx! {
        div { class: "contents", class: if room.is_big_screen() { "big-screen" }, "data-game": game.accent,
            // A list of one, because only in a list does a new key make a new component.
            for sitting in state.sitting.iter() {
                Table { key: "{sitting.id}-{sitting.room.you:?}" }
            }
            if state.sitting.is_none() {
                if room.phase == Phase::Lobby && room.is_big_screen() {
                    ScreenLobby { room: room.clone(), game }
                } else if room.phase == Phase::Lobby {
                    Lobby { room: room.clone(), game }
                } else if state.device.is_some() {
                    HandOver { room: room.clone() }
                } else {
                    Door {}
                }
            }
            if room.you.is_some() && !room.asks.is_empty() {
                AskSheet { room: room.clone() }
            }
            Reactions { room: room.clone() }
        }
    }
}

#[component]
pub fn Door(problem: Option<String>) -> Element {
    let give_up = |_| {
        doors::give_up();
        go_home();
    };
    rsx! {
        main { class: "screen column door",
            Logo {}
            if problem.is_none() {
                p { class: "prompt breathe", {t!("finding-room")} }
            }
            Problem { text: problem }
            button { class: "btn", onclick: give_up, {t!("go-home")} }
        }
    }
}

pub fn leave() {
    session::request(ClientMessage::Leave {});
    session::device::discard_open();
    go_home();
}
