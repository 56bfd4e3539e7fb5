use std::ops::Deref;
use std::sync::Arc;

use dioxus::prelude::*;
use parlour_games::Seat;
use parlour_table::PlayerId;
use parlour_table::protocol::{ClientMessage, RoomView, SeatView};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::to_raw_value;

use super::{STATE, big_screen, request};
use crate::words::isolated;

/// A room as a component's property: equal only to itself, which is cheap to tell.
#[derive(Clone)]
pub struct Room(pub Arc<RoomView>);

impl PartialEq for Room {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Deref for Room {
    type Target = RoomView;

    fn deref(&self) -> &RoomView {
        &self.0
    }
}

impl Room {
    pub fn seat(&self, seat: Seat) -> Option<&SeatView> {
        self.seats.get(seat.index())
    }

    pub fn own_seat(&self) -> Option<&SeatView> {
        self.seat(self.you?)
    }

    /// The room's options as its game's own type, or the defaults if they are from a newer server.
    pub fn options<T: DeserializeOwned + Default>(&self) -> T {
        serde_json::from_str(self.options.get()).unwrap_or_default()
    }

    /// Replaces the options of the room on screen.
    pub fn configure(options: &impl Serialize) {
        request(ClientMessage::Configure {
            options: to_raw_value(options).ok(),
            order: None,
        });
    }

    /// The choices for an option that names a seat, or leaves it to chance.
    pub fn seat_or_lots(&self) -> Vec<(Option<Seat>, String)> {
        let seats = self.in_order().map(|seat| (Some(seat), self.subject(seat)));
        [(None, t!("draw-lots"))].into_iter().chain(seats).collect()
    }

    pub fn is_host(&self) -> bool {
        self.you == Some(self.host)
            || (self.bench_you.is_some() && self.bench_you == self.bench_host)
    }

    pub fn host_name(&self) -> String {
        let benched = self.bench_host.and_then(|place| self.bench.get(place));
        self.seat(self.host)
            .or(benched)
            .map(name_of)
            .unwrap_or_default()
    }

    /// Whether this player may switch the game, and set who comes in.
    pub fn is_in_charge(&self) -> bool {
        self.hosted && self.is_host()
    }

    /// The player in a seat or on the bench, or failing that the seat that they left.
    pub fn find(&self, player: &PlayerId) -> Option<&SeatView> {
        let mut everyone = self.bench.iter().chain(&self.seats);
        everyone.find(|sitter| sitter.player.as_ref() == Some(player))
    }

    /// Whether this window is the table that the whole room looks at, and nobody taps.
    pub fn is_big_screen(&self) -> bool {
        big_screen::is_shown()
    }

    pub fn in_order(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.seats.len() as u8).map(Seat)
    }

    /// Everyone else, in turn order from this player.
    pub fn others(&self) -> Vec<Seat> {
        let mut seats: Vec<Seat> = self.in_order().collect();
        if let Some(you) = self.you.filter(|you| you.index() < seats.len()) {
            seats.rotate_left(you.index());
            seats.remove(0);
        }
        seats
    }

    /// Only for the room on screen.
    pub fn is_on_device(&self) -> bool {
        STATE.peek().device.is_some()
    }

    /// Whether people share this device, so that "you" would not say who is meant.
    pub fn is_passed_around(&self) -> bool {
        self.is_on_device() && self.has_people()
    }

    /// Whether there is anyone on another device, to chat with or keep waiting.
    pub fn has_other_people(&self) -> bool {
        !self.is_on_device() && (self.has_people() || !self.bench.is_empty())
    }

    fn has_people(&self) -> bool {
        let mut others = self.others().into_iter().filter_map(|seat| self.seat(seat));
        others.any(|seat| !seat.bot && !seat.left)
    }

    pub fn name(&self, seat: Seat) -> String {
        self.seat(seat).map(name_of).unwrap_or_default()
    }

    /// The name, or "You".
    pub fn subject(&self, seat: Seat) -> String {
        if self.you == Some(seat) {
            t!("you-subject")
        } else {
            self.name(seat)
        }
    }

    /// The name, or "you".
    pub fn object(&self, seat: Seat) -> String {
        if self.you == Some(seat) {
            t!("you-object")
        } else {
            self.name(seat)
        }
    }
}

/// A name as it goes into a sentence, told apart from a namesake's.
pub fn name_of(sitter: &SeatView) -> String {
    match sitter.namesake {
        Some(number) => t!("namesake", name: isolated(&sitter.name), number: number),
        None => isolated(&sitter.name),
    }
}
