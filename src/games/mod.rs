//! Each game's own screens. A new game is a folder here and a line in [`GAMES`].

pub mod ghost_dungeon;
mod history;
pub mod love_letter;
mod narrator;
mod pacing;
mod playback;
pub mod ring_duel;
pub mod scotland_yard;

use std::ops::Deref;

use dioxus::prelude::*;
use parlour_games::{SeatCount, SeatRange};
use serde_json::value::RawValue;

pub use self::pacing::IS_TELLING;
use crate::platform::asset_url;
use crate::route::Route;
use crate::session::Room;

pub static GAMES: &[Game] = &[
    Game(&love_letter::SCREENS),
    Game(&scotland_yard::SCREENS),
    Game(&ring_duel::SCREENS),
    Game(&ghost_dungeon::SCREENS),
];

/// What the rest of the app needs from a game.
pub struct Screens {
    /// The name on the wire, of the folder of art, and at the start of its messages' ids.
    pub id: &'static str,
    /// Its `data-game` in `tokens.css`.
    pub accent: &'static str,
    pub players: SeatRange,
    pub usual_players: SeatCount,
    pub minutes: u8,
    /// Draws the session's sitting, and lives as long as that match is on screen.
    pub table: fn() -> Element,
    pub rules: fn() -> Element,
    /// Lies on the lobby's table.
    pub centrepiece: fn() -> Element,
    /// The room's options in two lines.
    pub summary: fn(&Room) -> Element,
    /// The controls that change the room's options.
    pub options: fn(&Room) -> Element,
    pub preload: fn(),
    /// A screen for between matches, named by the messages `workshop` and `workshop-hint`.
    pub workshop: Option<fn() -> Element>,
    /// Starts the guided first game.
    pub lesson: Option<fn()>,
    /// Draws what a seat's view holds that a watcher's does not, for a replay with all hands shown.
    pub secrets: Option<fn(&RawValue) -> Element>,
}

#[derive(Clone, Copy)]
pub struct Game(&'static Screens);

impl Game {
    pub fn find(id: &str) -> Option<Self> {
        GAMES.iter().copied().find(|game| game.id == id)
    }

    /// One of the messages that every game has, such as its `title`.
    pub fn word(self, name: &str) -> String {
        t!(format!("{}-{name}", self.id))
    }

    /// A game for one has no table to gather at: it starts from its workshop.
    pub fn is_solo(self) -> bool {
        self.players.max == SeatCount(1)
    }

    pub fn workshop_route(self) -> Route {
        Route::WorkshopScreen {
            game: self.id.to_owned(),
        }
    }

    pub fn facts(self) -> String {
        if self.players.min == self.players.max {
            return t!("game-facts-exact", players: self.players.min.0, minutes: self.minutes);
        }
        t!("game-facts", min: self.players.min.0, max: self.players.max.0, minutes: self.minutes)
    }

    pub fn art(self, name: &str) -> String {
        asset_url(&format!("art/{}/{name}.svg", self.id))
    }
}

impl Deref for Game {
    type Target = Screens;

    fn deref(&self) -> &Screens {
        self.0
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
