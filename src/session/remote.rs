//! The app's one connection, to a server or a nearby host. It stays up behind a game on this device.

use std::sync::{Arc, Mutex};

use dioxus::core::{Task, spawn_forever};
use dioxus::prelude::*;
use parlour_client::{
    Api, ClientState, Command, Connection, Handle, Identity, ServerAddress, Venue, connect,
    connect_by,
};

use super::{STATE, big_screen, device, doors};
use crate::platform::{self, nearby};
use crate::profile::{self, KeptSeat, Membership, PROFILE};

pub static REMOTE: GlobalSignal<ClientState> = Signal::global(ClientState::default);
pub static VENUE: GlobalSignal<Option<Venue>> = Signal::global(|| None);
static LINE: GlobalSignal<Option<(Handle, Task)>> = Signal::global(|| None);

/// The server for new rooms: this page's or the command line's, the player's, or the build's.
pub fn usual() -> Option<Venue> {
    let built_in = || option_env!("PARLOUR_SERVER")?.parse().ok();
    let chosen = platform::server().or_else(|| PROFILE.peek().server.clone());
    chosen.or_else(built_in).map(Venue::online)
}

/// Goes back to where the player last sat, unless they are already on their way somewhere.
pub fn return_to_seat() {
    let last = PROFILE.peek().seats.first().map(|seat| seat.venue.clone());
    match last {
        _ if VENUE.peek().is_some() || doors::is_entering() || big_screen::is_shown() => {}
        Some(venue) => visit(Some(venue)),
        None => return_to_usual(),
    }
}

pub fn return_to_usual() {
    if big_screen::is_shown() {
        return;
    }
    let is_elsewhere = |venue: &Venue| {
        PROFILE
            .peek()
            .servers
            .get(&venue.key())
            .is_some_and(|membership| membership.is_elsewhere)
    };
    visit(usual().filter(|usual| !is_elsewhere(usual)));
}

/// Lets the device that took over keep the seat, until the player next enters a room from this one.
pub fn stand_down() {
    let Some(key) = VENUE.peek().as_ref().map(Venue::key) else {
        return;
    };
    profile::edit(|profile| {
        profile.seats.retain(|seat| seat.venue.key() != key);
        profile
            .servers
            .entry(key)
            .and_modify(|membership| membership.is_elsewhere = true);
    });
    return_to_usual();
}

/// Connects once the player has a name; after that, tells the server their name and face.
pub fn introduce() {
    match PROFILE.peek().identity() {
        Some(Identity { name, face, .. }) if LINE.peek().is_some() => {
            command(Command::Restyle { name, face })
        }
        _ => {}
    }
    if LINE.peek().is_none() {
        return_to_seat();
    }
}

pub fn is_at(venue: &Venue) -> bool {
    VENUE.peek().as_ref().map(Venue::key) == Some(venue.key())
}

/// A seat at the last venue stays the player's, and Home offers the way back to it.
pub fn visit(venue: Option<Venue>) {
    if !venue.as_ref().is_some_and(is_at) {
        reconnect(venue);
    }
}

/// Connects afresh, with whichever token the profile now has for `venue`.
pub fn reconnect(venue: Option<Venue>) {
    let identity = venue.as_ref().and_then(identity_at);
    let venue = venue.filter(|_| identity.is_some());
    if let Some((_, following)) = LINE.write().take() {
        following.cancel();
    }
    publish(ClientState::default());
    VENUE.write().clone_from(&venue);
    let Some((venue, identity)) = venue.zip(identity) else {
        return;
    };
    let handle = dial(&venue, identity);
    let following = spawn_forever(follow(handle.clone(), venue));
    *LINE.write() = Some((handle, following));
}

pub fn command(command: Command) {
    if let Some((handle, _)) = &*LINE.peek() {
        handle.command(command);
    }
}

fn identity_at(venue: &Venue) -> Option<Identity> {
    if big_screen::is_shown() {
        return big_screen::identity(venue);
    }
    let profile = PROFILE.peek();
    let token = profile.token_for(venue);
    profile
        .identity()
        .map(|identity| Identity { token, ..identity })
}

fn dial(venue: &Venue, identity: Identity) -> Handle {
    let Some(host) = venue.nearby.clone() else {
        let (handle, running) = connect(&venue.address, identity);
        platform::run_in_background(running);
        return handle;
    };
    let last = Arc::new(Mutex::new(venue.address.clone()));
    let (handle, running) =
        connect_by(move || locate(host.id.clone(), Arc::clone(&last)), identity);
    platform::run_in_background(running);
    handle
}

/// A nearby host's address may have passed to another device, which must not be sent its token.
async fn locate(id: String, last: Arc<Mutex<ServerAddress>>) -> Option<ServerAddress> {
    let if_it_is_there = |address: ServerAddress| {
        let id = id.clone();
        async move {
            let info = Api::new(address.clone()).server_info().await.ok()?;
            (info.id == id).then_some(address)
        }
    };
    let own = nearby::own_table().await.filter(|own| own.id == id);
    let likely = own
        .map(|own| own.address)
        .or_else(|| Some(last.lock().ok()?.clone()))?;
    let found = match if_it_is_there(likely).await {
        Some(address) => address,
        None => nearby::search(if_it_is_there).await.ok()??,
    };
    last.lock().ok()?.clone_from(&found);
    Some(found)
}

async fn follow(mut handle: Handle, mut venue: Venue) {
    let mut was_in_room = false;
    let mut token = None;
    while let Some(state) = handle.next_state().await {
        if let (Some(me), Some(address)) = (&state.me, &state.address)
            && state.connection == Connection::Online
        {
            venue.address.clone_from(address);
            // Only when it changes: the profile may have been given a newer one since.
            if token.replace(me.token.clone()).as_ref() != Some(&me.token) {
                keep_token(&venue, &me.token);
            }
            was_in_room |= state.room.is_some();
            // Otherwise the room that the welcome named is still on its way.
            if was_in_room || me.room.is_none() {
                keep_seat(&venue, &state);
            }
        } else if was_in_room && state.room.is_none() {
            keep_seat(&venue, &state);
        }
        publish(state);
    }
}

fn publish(state: ClientState) {
    if device::handle().is_none() && !crate::replay::is_open() {
        STATE.write().clone_from(&state);
    }
    *REMOTE.write() = state;
}

fn keep_token(venue: &Venue, token: &str) {
    let key = match big_screen::is_shown() {
        true => big_screen::key(venue),
        false => venue.key(),
    };
    profile::edit(|profile| {
        let known = profile
            .servers
            .get(&key)
            .filter(|known| known.token == token);
        let membership = Membership::new(
            token.to_owned(),
            known.map_or(0, |known| known.photo_serial),
        );
        profile.servers.insert(key, membership);
    });
}

fn keep_seat(venue: &Venue, state: &ClientState) {
    if big_screen::is_shown() {
        return;
    }
    let room = state.room.as_ref().filter(|room| room.has_place());
    let here = room.map(|room| KeptSeat {
        venue: venue.clone(),
        code: room.code,
        game: room.game.clone(),
    });
    let kept = PROFILE.peek().seats.clone();
    let elsewhere = kept
        .iter()
        .filter(|seat| seat.venue.key() != venue.key())
        .cloned();
    let seats: Vec<KeptSeat> = here.into_iter().chain(elsewhere).collect();
    if seats != kept {
        profile::edit(|profile| profile.seats = seats);
    }
}
