//! The player's account on the server they are visiting.

use std::rc::Rc;

use dioxus::core::spawn_forever;
use dioxus::prelude::*;
use parlour_client::{Api, ApiError, Connection, ServerAddress, Venue};
use parlour_table::protocol::{Devices, ErrorCode, Moved};

use super::remote::{self, REMOTE, VENUE};
use crate::profile::{self, Membership, PROFILE};
use crate::{photos, refusals};

/// A server, and who this device is there.
#[derive(Clone, PartialEq)]
pub struct Desk {
    pub venue: Venue,
    pub token: Option<String>,
}

/// Why a request came to nothing. It is put into words when shown, as the language may change.
#[derive(Clone)]
pub enum Trouble {
    NoServer,
    /// The server has not yet welcomed this device.
    Unknown,
    Failed(Rc<ApiError>, ServerAddress),
}

impl Trouble {
    pub fn sentence(&self) -> String {
        match self {
            Self::NoServer => t!("people-need-server"),
            Self::Unknown => t!("people-not-known"),
            Self::Failed(cause, server) => match &**cause {
                // The routes that a server has give a cause.
                ApiError::Refused(refusal)
                    if refusal.code == ErrorCode::NotFound && refusal.cause.is_none() =>
                {
                    t!("people-old-server")
                }
                _ => refusals::of_request(cause, server),
            },
        }
    }
}

impl Desk {
    /// Where the player is in a room, or else their usual server, or else where they last were.
    pub fn current() -> Option<Self> {
        let state = REMOTE.read();
        let visited = VENUE().and_then(|venue| match venue.nearby {
            None => Some(venue),
            // A nearby host's last address may be someone else's by now.
            Some(_) => Some(Venue {
                address: (state.address.clone())
                    .filter(|_| state.connection == Connection::Online)?,
                ..venue
            }),
        });
        let venue = match state.room {
            Some(_) => visited.or_else(remote::usual),
            None => remote::usual().or(visited),
        }?;
        let token = PROFILE.read().token_for(&venue);
        Some(Self { venue, token })
    }

    pub async fn ask<T>(
        &self,
        request: impl AsyncFnOnce(&Api, Option<&str>) -> Result<T, ApiError>,
    ) -> Result<T, Trouble> {
        let address = &self.venue.address;
        let answer = request(&Api::new(address.clone()), self.token.as_deref()).await;
        answer.map_err(|cause| Trouble::Failed(Rc::new(cause), address.clone()))
    }

    pub async fn ask_as_player<T>(
        &self,
        request: impl AsyncFnOnce(&Api, &str) -> Result<T, ApiError>,
    ) -> Result<T, Trouble> {
        let token = self.token.as_deref().ok_or(Trouble::Unknown)?;
        self.ask(async |api, _| request(api, token).await).await
    }

    pub async fn sign_in(&self, username: &str, password: &str) -> Result<(), Trouble> {
        let signing_in = self.ask(async |api, _| api.sign_in(username, password).await);
        become_player(self.venue.clone(), signing_in.await?);
        Ok(())
    }

    pub async fn sign_out(&self, devices: Devices) -> Result<(), Trouble> {
        let signing_out = self.ask_as_player(async |api, token| api.sign_out(token, devices).await);
        match devices {
            Devices::Others => signing_out.await,
            Devices::This | Devices::All => self.cease_to_be_player(signing_out).await,
        }
    }

    pub async fn delete(&self, password: Option<&str>) -> Result<(), Trouble> {
        let deleting =
            self.ask_as_player(async |api, token| api.delete_player(token, password).await);
        self.cease_to_be_player(deleting).await
    }

    async fn cease_to_be_player(
        &self,
        request: impl Future<Output = Result<(), Trouble>>,
    ) -> Result<(), Trouble> {
        // A client whose token ends comes straight back as a new guest, and sends its photo again.
        let visited = VENUE.peek().clone();
        remote::reconnect(None);
        if let Err(trouble) = request.await {
            remote::reconnect(visited);
            return Err(trouble);
        }
        let key = self.venue.key();
        profile::edit(|profile| {
            profile.name = None;
            profile.set_photo(None);
            profile.servers.remove(&key);
            profile.seats.retain(|seat| seat.venue.key() != key);
        });
        Ok(())
    }
}

/// Takes on a player's name, photo and token, and goes to their seat if they have one.
pub fn become_player(venue: Venue, moved: Moved) {
    profile::edit(|profile| {
        (profile.name, profile.face) = (Some(moved.name), moved.face);
        profile.set_photo(None);
        let membership = Membership::new(moved.token, profile.photo_serial());
        profile.servers.insert(venue.key(), membership);
    });
    if let Some(path) = moved.avatar {
        let api = Api::new(venue.address.clone());
        spawn_forever(photos::adopt(api, path, venue.key()));
    }
    remote::reconnect(Some(venue));
}
