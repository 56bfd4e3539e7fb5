//! Photos to and from the server. They are shown as `data:` URLs, because a phone's web view
//! loads nothing over plain HTTP.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use dioxus::prelude::*;
use parlour_client::{Api, ApiError, Connection, OWNERS_PHOTO, ServerAddress, sleep};
use parlour_table::PlayerId;
use parlour_table::protocol::{ErrorCode, Refusal};

use crate::profile::{self, PROFILE};
use crate::refusals;
use crate::session::STATE;
use crate::session::remote::{REMOTE, VENUE};
use crate::widgets::toast;

const RETRY_AFTER: Duration = Duration::from_secs(3);

/// The photos of those in the room, by their paths on the server.
pub static PHOTOS: GlobalSignal<HashMap<String, String>> = Signal::global(HashMap::new);

/// Strangers whose photos the player has asked to see. The app forgets them when it closes.
static UNVEILED: GlobalSignal<HashSet<PlayerId>> = Signal::global(HashSet::new);

pub fn may_show(player: &PlayerId, is_among_strangers: bool) -> bool {
    let is_own = || {
        REMOTE
            .peek()
            .me
            .as_ref()
            .is_some_and(|me| me.player == *player)
    };
    let is_welcome = !is_among_strangers || UNVEILED.read().contains(player) || is_own();
    is_welcome && !PROFILE.read().hidden.contains(player)
}

pub fn set_shown(player: &PlayerId, is_shown: bool) {
    if is_shown {
        UNVEILED.write().insert(player.clone());
    }
    profile::edit(|profile| crate::shunned::set(&mut profile.hidden, player, !is_shown));
}

pub fn data_url(jpeg_in_base64: &str) -> String {
    format!("data:image/jpeg;base64,{jpeg_in_base64}")
}

pub fn use_photos() {
    // Only while connected: a nearby host's last address may be someone else's by now.
    let server = use_memo(|| {
        let state = REMOTE.read();
        state
            .address
            .clone()
            .filter(|_| state.connection == Connection::Online)
    });
    let unsent = use_memo(|| {
        let profile = PROFILE.read();
        let membership = profile.servers.get(&VENUE.read().as_ref()?.key())?;
        (membership.photo_serial != profile.photo_serial())
            .then(|| (membership.token.clone(), profile.photo_serial()))
    });
    let _sending = use_resource(move || send_own(server().zip(unsent())));

    let wanted = use_memo(|| {
        let state = STATE.read();
        let rooms = state
            .room
            .iter()
            .chain(state.sitting.as_ref().map(|sitting| &sitting.room));
        rooms
            .flat_map(|room| {
                let everyone = room.seats.iter().chain(&room.bench);
                everyone.filter(|sitter| {
                    let player = sitter.player.as_ref();
                    player.is_some_and(|player| may_show(player, room.is_among_strangers()))
                })
            })
            .filter_map(|sitter| sitter.avatar.clone())
            .filter(|path| path != OWNERS_PHOTO)
            .collect()
    });
    let _fetching = use_resource(move || fetch_missing(server(), wanted()));
}

/// Takes the photo that the server with this key has for the player, unless they choose one first.
pub async fn adopt(api: Api, path: String, key: String) {
    let serial = PROFILE.peek().photo_serial();
    let Ok(jpeg) = persist(async || api.photo(&path).await).await else {
        return;
    };
    profile::edit(|profile| {
        if profile.photo_serial() == serial {
            profile.set_photo(Some(BASE64_STANDARD.encode(jpeg)));
            let serial = profile.photo_serial();
            profile
                .servers
                .entry(key)
                .and_modify(|membership| membership.photo_serial = serial);
        }
    });
}

async fn send_own(unsent: Option<(ServerAddress, (String, u32))>) {
    let Some((server, (token, serial))) = unsent else {
        return;
    };
    let photo = PROFILE
        .peek()
        .photo()
        .and_then(|photo| BASE64_STANDARD.decode(photo).ok());
    let api = Api::new(server);
    let sending = persist(async || match photo.clone() {
        Some(jpeg) => api.upload_photo(&token, jpeg).await,
        None => api.remove_photo(&token).await,
    });
    match sending.await {
        Ok(()) => profile::edit(|profile| {
            let membership = profile
                .servers
                .values_mut()
                .find(|membership| membership.token == token);
            membership
                .into_iter()
                .for_each(|membership| membership.photo_serial = serial);
        }),
        // The client is about to become a new guest, and that sends the photo again.
        Err(refusal) if refusal.code == ErrorCode::BadToken => {}
        Err(refusal) => toast(refusals::of_server(&refusal)),
    }
}

async fn fetch_missing(server: Option<ServerAddress>, wanted: Vec<String>) {
    PHOTOS.write().retain(|path, _| wanted.contains(path));
    let Some(api) = server.map(Api::new) else {
        return;
    };
    for path in wanted {
        let is_missing = !PHOTOS.peek().contains_key(&path);
        if is_missing && let Ok(jpeg) = persist(async || api.photo(&path).await).await {
            PHOTOS
                .write()
                .insert(path, data_url(&BASE64_STANDARD.encode(jpeg)));
        }
    }
}

/// Tries until the server gives an answer that waiting will not change.
async fn persist<T>(attempt: impl AsyncFn() -> Result<T, ApiError>) -> Result<T, Refusal> {
    loop {
        match attempt().await {
            Ok(answer) => return Ok(answer),
            Err(ApiError::Refused(refusal))
                if !matches!(
                    refusal.code,
                    ErrorCode::RateLimited | ErrorCode::StorageFailed
                ) =>
            {
                return Err(refusal);
            }
            Err(_) => sleep(RETRY_AFTER).await,
        }
    }
}
