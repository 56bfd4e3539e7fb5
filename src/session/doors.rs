//! Finding where a room is, or where a new one should be, before asking to enter it.

use dioxus::core::{Task, spawn_forever};
use dioxus::prelude::*;
use parlour_client::{Api, ApiError, Command, Connection, Invitation, ServerAddress, Venue};
use parlour_table::RoomCode;
use parlour_table::protocol::ClientMessage;

use super::hosting;
use super::remote::{self, REMOTE, VENUE};
use crate::platform::{self, nearby};
use crate::profile::PROFILE;
use crate::refusals;

pub static OBSTACLE: GlobalSignal<Option<Obstacle>> = Signal::global(|| None);
static LOOKING: GlobalSignal<Option<Task>> = Signal::global(|| None);

#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    /// A sentence to show where the player asked.
    Said(String),
    /// No server or nearby host owns up to the code. `fault` is why the network was not searched.
    NotFound {
        code: RoomCode,
        fault: Option<String>,
    },
}

pub fn is_entering() -> bool {
    LOOKING.read().is_some() || REMOTE.read().entering
}

pub fn give_up() {
    stop_looking();
    remote::command(Command::StopEntering);
}

/// On the usual server if it is in reach, and otherwise on this device.
pub fn create(game: &str) {
    let request = ClientMessage::Create {
        game: game.to_owned(),
        options: None,
        public: None,
        abandon: None,
    };
    enter(request, async {
        match remote::usual() {
            Some(usual) if platform::IS_BROWSER || is_in_reach(&usual).await => Ok(usual),
            None if platform::IS_BROWSER => Err(Obstacle::Said(t!("needs-server"))),
            _ => hosting::start().await.map_err(Obstacle::Said),
        }
    });
}

/// For what only a server with strangers on it can do.
pub fn ask_usual_server(request: ClientMessage) {
    enter(request, async {
        remote::usual().ok_or_else(|| Obstacle::Said(t!("needs-server")))
    });
}

pub fn join(server: Option<ServerAddress>, code: RoomCode) {
    let request = ClientMessage::Join {
        code: code.to_string(),
        abandon: None,
        wait: None,
    };
    enter_by_code(request, server, code);
}

pub fn watch(server: Option<ServerAddress>, code: RoomCode) {
    let request = ClientMessage::Watch {
        code: code.to_string(),
        abandon: None,
    };
    enter_by_code(request, server, code);
}

fn enter_by_code(request: ClientMessage, server: Option<ServerAddress>, code: RoomCode) {
    enter(request, async move {
        let Some(address) = server else {
            return find(code).await;
        };
        let invitation = Invitation::Room {
            server: Some(address.clone()),
            code,
        };
        venue_at(address, &invitation).await.map_err(Obstacle::Said)
    });
}

/// Where an invitation leads. A page that cannot play there gives way to that server's own page.
pub async fn venue_at(address: ServerAddress, invitation: &Invitation) -> Result<Venue, String> {
    if let Some(known) = known_venue(&address) {
        return Ok(known);
    }
    let may_connect =
        !platform::IS_BROWSER || (platform::server().is_none() && address.is_secure());
    let answer = if may_connect {
        Api::new(address.clone()).server_info().await
    } else {
        Err(ApiError::Unreachable)
    };
    match (answer, invitation.web_link()) {
        (Ok(info), _) => Ok(Venue::identified(address, info)),
        (Err(_), Some(link)) if platform::open_page(&link) => {
            Err(t!("opening-page", server: address.host()))
        }
        (Err(cause), _) => Err(refusals::of_request(&cause, &address)),
    }
}

fn known_venue(address: &ServerAddress) -> Option<Venue> {
    // The server in use may go by another address in its invitations.
    let invites_there = REMOTE
        .peek()
        .me
        .as_ref()
        .is_some_and(|me| me.address == address.to_string());
    let in_use = VENUE
        .peek()
        .clone()
        .filter(|venue| invites_there && venue.nearby.is_none());
    remote::usual()
        .filter(|usual| usual.address == *address)
        .or(in_use)
}

async fn find(code: RoomCode) -> Result<Venue, Obstacle> {
    let kept = PROFILE
        .peek()
        .seats
        .iter()
        .find(|seat| seat.code == code)
        .cloned();
    if let Some(seat) = kept {
        return Ok(seat.venue);
    }
    let usual = remote::usual();
    if platform::IS_BROWSER {
        let only = usual.or_else(|| VENUE.peek().clone());
        return only.ok_or_else(|| Obstacle::Said(t!("code-needs-server")));
    }
    if let Some(usual) = usual {
        match Api::new(usual.address.clone()).has_room(code).await {
            // Joining then gives the server's reason.
            Ok(true) | Err(ApiError::Refused(_)) => return Ok(usual),
            Ok(false) | Err(_) => {}
        }
    }
    let if_it_has_the_room = |address: ServerAddress| async move {
        let api = Api::new(address.clone());
        api.has_room(code).await.ok()?.then_some(())?;
        Some(Venue::identified(address, api.server_info().await.ok()?))
    };
    if let Some(own) = nearby::own_table().await
        && let Some(venue) = if_it_has_the_room(own.address).await
    {
        return Ok(venue);
    }
    match nearby::search(if_it_has_the_room).await {
        Ok(Some(venue)) => Ok(venue),
        missed => Err(Obstacle::NotFound {
            code,
            fault: missed.err(),
        }),
    }
}

async fn is_in_reach(venue: &Venue) -> bool {
    let is_online = remote::is_at(venue) && REMOTE.peek().connection == Connection::Online;
    is_online || Api::new(venue.address.clone()).server_info().await.is_ok()
}

fn enter(request: ClientMessage, finding: impl Future<Output = Result<Venue, Obstacle>> + 'static) {
    stop_looking();
    *LOOKING.write() = Some(spawn_forever(async move {
        match finding.await {
            Ok(venue) => {
                remote::visit(Some(venue));
                // An earlier request that is still waiting to be sent gives way. One that was sent is a double tap.
                if REMOTE.peek().connection != Connection::Online {
                    remote::command(Command::StopEntering);
                }
                remote::command(Command::Request(request));
            }
            Err(obstacle) => *OBSTACLE.write() = Some(obstacle),
        }
        *LOOKING.write() = None;
    }));
}

fn stop_looking() {
    if let Some(task) = LOOKING.write().take() {
        task.cancel();
    }
    *OBSTACLE.write() = None;
}
