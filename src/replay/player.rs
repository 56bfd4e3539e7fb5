//! Runs a [`Reel`] against the clock, and puts it on screen in place of the session.

use std::time::Duration;

use dioxus::prelude::*;
use parlour_client::replay::Reel;
use parlour_client::{ClientState, Connection, now, sleep};
use parlour_games::{Json, Seat};

use super::Loaded;
use super::source::Source;
use crate::coach::Log;
use crate::games::{Game, IS_TELLING};
use crate::session::remote::REMOTE;
use crate::session::{STATE, device};

/// The least time that a move is shown for: one with events, and a bare step in the dungeon.
const AFTER_EVENTS: Duration = Duration::from_millis(700);
const AFTER_A_STEP: Duration = Duration::from_millis(140);

static OPEN: GlobalSignal<Option<Player>> = Signal::global(|| None);

/// While it is, [`STATE`] is the replay's, and nothing on screen may command a room.
pub fn is_open() -> bool {
    OPEN.peek().is_some()
}

#[derive(Clone, Copy, PartialEq)]
pub struct Player {
    loaded: CopyValue<Loaded>,
    reel: Signal<Reel>,
    pub is_playing: Signal<bool>,
    pub is_reviewing: Signal<bool>,
}

pub(super) fn use_player(loaded: Loaded) -> Player {
    let player = use_hook(|| {
        // A game with nothing to show from all seats at once has only the one.
        let eyes = loaded.own_seat.filter(|_| loaded.game.secrets.is_some());
        let reel = Reel::new(loaded.recording.clone(), eyes, now());
        Player {
            reel: Signal::new(reel.expect("the log has replayed before")),
            loaded: CopyValue::new(loaded),
            is_playing: Signal::new(false),
            is_reviewing: Signal::new(false),
        }
    });
    use_effect(move || {
        if *OPEN.peek() != Some(player) {
            *OPEN.write() = Some(player);
        }
        *STATE.write() = player.state();
    });
    use_drop(move || {
        if *OPEN.peek() == Some(player) {
            *OPEN.write() = None;
            if device::handle().is_none() {
                STATE.write().clone_from(&REMOTE.peek());
            }
        }
    });
    let _playing = use_resource(move || player.play_on());
    player
}

impl Player {
    pub fn open() -> Option<Self> {
        *OPEN.peek()
    }

    pub fn game(self) -> Game {
        self.loaded.read().game
    }

    pub fn source(self) -> Source {
        self.loaded.read().source.clone()
    }

    pub fn log(self) -> Log {
        Log(self.loaded.read().recording.log.clone())
    }

    /// The seat that the coach would review: the one looked through, or else the player's own.
    pub fn pupil(self) -> Option<Seat> {
        self.reel.read().eyes().or(self.loaded.read().own_seat)
    }

    pub fn position(self) -> usize {
        self.reel.read().position()
    }

    pub fn end(self) -> usize {
        self.reel.peek().end()
    }

    pub fn view_of(self, seat: Seat) -> Json {
        self.reel.read().view_of(seat)
    }

    pub fn step(mut self) {
        self.is_playing.set(false);
        self.reel.write().step(now());
    }

    pub fn seek(mut self, position: usize) {
        self.is_playing.set(false);
        self.reel.write().seek(position, now());
    }

    pub fn look_through(mut self, eyes: Option<Seat>) {
        if eyes != self.reel.peek().eyes() {
            self.reel.write().look_through(eyes, now());
        }
    }

    pub fn play(mut self) {
        if self.position() == self.end() {
            self.seek(0);
        }
        self.is_playing.set(true);
    }

    /// Starts again whenever playing starts or stops, or the table has finished telling a move.
    async fn play_on(mut self) {
        if !(self.is_playing)() || IS_TELLING() {
            return;
        }
        while self.reel.peek().position() < self.end() {
            sleep(AFTER_A_STEP).await;
            self.reel.write().step(now());
            if !self.reel.peek().sitting().latest().update.events.is_empty() {
                sleep(AFTER_EVENTS).await;
            }
        }
        self.is_playing.set(false);
    }

    fn state(self) -> ClientState {
        let sitting = self.reel.read().sitting().clone();
        ClientState {
            connection: Connection::Online,
            address: match self.source() {
                Source::Server(address, _) => Some(address),
                Source::Device(_) => None,
            },
            me: REMOTE.peek().me.clone(),
            room: Some(sitting.room.clone()),
            sitting: Some(sitting),
            ..ClientState::default()
        }
    }
}
