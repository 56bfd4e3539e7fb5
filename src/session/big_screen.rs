//! This window as a room's shared screen. It connects as a guest of its own: as the browser's
//! player it would take over their seat, and show everyone their hand.

use dioxus::prelude::*;
use parlour_client::{Identity, Venue};
use parlour_table::{Face, Name};

use super::remote::{self, VENUE};
use crate::profile::{self, PROFILE};
use crate::route::Route;

/// Known before the router is, since the app connects as it starts.
static IS_SHOWN: GlobalSignal<bool> = Signal::global(|| {
    let route = history().current_route().parse();
    route.is_ok_and(|route| is_at(&route))
});

pub fn is_shown() -> bool {
    *IS_SHOWN.peek()
}

pub fn is_at(route: &Route) -> bool {
    matches!(route, Route::BigScreen { .. } | Route::BigScreenDoor {})
}

pub fn set_shown(is_shown: bool) {
    if *IS_SHOWN.peek() != is_shown {
        *IS_SHOWN.write() = is_shown;
        remote::reconnect(None);
        remote::return_to_seat();
    }
}

/// Where the profile keeps the screen's token, which lets it back into a locked room.
pub fn key(venue: &Venue) -> String {
    format!("screen:{}", venue.key())
}

pub fn identity(venue: &Venue) -> Option<Identity> {
    let kept = PROFILE.peek().servers.get(&key(venue)).cloned();
    Some(Identity {
        name: Name::parse(&t!("screen-title")).ok()?,
        face: Face::default(),
        token: kept.map(|membership| membership.token),
    })
}

/// Leaves the token to another big screen in this browser that has connected with it.
pub fn become_another_guest() {
    if let Some(key) = VENUE.peek().as_ref().map(key) {
        profile::edit(|profile| drop(profile.servers.remove(&key)));
    }
    remote::reconnect(None);
}
