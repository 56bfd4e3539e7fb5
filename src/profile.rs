//! What this device remembers about its player.

use std::collections::BTreeMap;

use dioxus::prelude::*;
use parlour_client::{Identity, ServerAddress, Venue};
use parlour_table::{Face, Name, PlayerId, RoomCode};
use serde::{Deserialize, Serialize};

use crate::platform;
use crate::widgets::toast;

const FORMAT: u32 = 1;
const FILE: &str = "profile.json";
const SET_ASIDE: &str = "profile.unreadable.json";

pub const FACES: u8 = 8;

/// The file as this window last read or wrote it.
static STORED: GlobalSignal<Option<String>> = Signal::global(|| None);

pub static PROFILE: GlobalSignal<Profile> = Signal::global(Profile::default);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    format: u32,
    /// `None` until the player has been through the first screen.
    pub name: Option<Name>,
    pub face: Face,
    /// A 256-pixel square JPEG, in base64.
    photo: Option<String>,
    /// Counts changes of photo, so that each server can be brought up to date.
    photo_serial: u32,
    pub sound: bool,
    pub haptics: bool,
    /// By [`Venue::key`], so that no server is sent another's token.
    pub servers: BTreeMap<String, Membership>,
    /// The server chosen in the settings.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub server: Option<ServerAddress>,
    /// At most one a venue, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<KeptSeat>,
    /// Where this device hosts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub port: Option<u16>,
    /// Its table had a room when the app last ran.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_hosting: bool,
    /// A language tag chosen in the settings. Without one, the device's language is used.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// Each choice at a table is explained.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_beginner: bool,
    /// The player asked for a notification when their turn comes.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub notifies: bool,
    /// People whose chat and reactions are not shown.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub muted: Vec<PlayerId>,
    /// People whose photo is not shown.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hidden: Vec<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptSeat {
    pub venue: Venue,
    pub code: RoomCode,
    pub game: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Membership {
    pub token: String,
    /// The photo that this server has.
    pub photo_serial: u32,
    /// The player went on with another device, which connecting unasked would unseat.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_elsewhere: bool,
}

impl Membership {
    pub fn new(token: String, photo_serial: u32) -> Self {
        Self {
            token,
            photo_serial,
            is_elsewhere: false,
        }
    }
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            format: FORMAT,
            name: None,
            // Friends who skip the photo should not all look alike.
            face: Face(getrandom::u32().unwrap_or(0) as u8 % FACES),
            photo: None,
            photo_serial: 0,
            sound: true,
            haptics: true,
            servers: BTreeMap::new(),
            server: None,
            seats: Vec::new(),
            port: None,
            is_hosting: false,
            language: None,
            is_beginner: false,
            notifies: false,
            muted: Vec::new(),
            hidden: Vec::new(),
        }
    }
}

impl Profile {
    /// With no token. `None` until the player has a name.
    pub fn identity(&self) -> Option<Identity> {
        Some(Identity {
            name: self.name.clone()?,
            face: self.face,
            token: None,
        })
    }

    pub fn token_for(&self, venue: &Venue) -> Option<String> {
        Some(self.servers.get(&venue.key())?.token.clone())
    }

    pub fn photo(&self) -> Option<&str> {
        self.photo.as_deref()
    }

    pub fn photo_serial(&self) -> u32 {
        self.photo_serial
    }

    pub fn set_photo(&mut self, photo: Option<String>) {
        if photo != self.photo {
            self.photo = photo;
            self.photo_serial += 1;
        }
    }

    fn parse(stored: &str) -> Option<Self> {
        // An editor on Windows may have put a byte order mark first.
        let profile: Self = serde_json::from_str(stored.trim_start_matches('\u{feff}')).ok()?;
        (profile.format == FORMAT).then_some(profile)
    }
}

/// A profile that is damaged, or from a newer app, is kept aside and never overwritten in place.
pub fn load() {
    let Some(stored) = platform::read(FILE).filter(|stored| STORED.peek().as_ref() != Some(stored))
    else {
        return;
    };
    *STORED.write() = Some(stored.clone());
    match Profile::parse(&stored) {
        Some(profile) => *PROFILE.write() = profile,
        None => {
            store(SET_ASIDE, &stored);
            toast(t!("profile-unreadable", file: SET_ASIDE));
        }
    }
}

/// Read ahead of [`load`], which may have something to say in it.
pub fn stored_language() -> Option<String> {
    Profile::parse(&platform::read(FILE)?)?.language
}

pub fn edit(change: impl FnOnce(&mut Profile)) {
    // Another tab may have changed it since.
    load();
    change(&mut PROFILE.write());
    let text = serde_json::to_string(&*PROFILE.peek()).expect("a profile has only string keys");
    if store(FILE, &text) {
        *STORED.write() = Some(text);
    }
}

fn store(file: &str, contents: &str) -> bool {
    let written = platform::write(file, contents);
    written
        .map_err(|cause| toast(t!("profile-unsaved", cause: cause)))
        .is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = include_str!("../tests/fixtures/profile-v1.json");

    #[test]
    fn format_1_opens_whole() {
        let profile = Profile::parse(VERSION_1).unwrap();
        assert_eq!(profile.name.as_ref().unwrap().as_str(), "Ana María");
        assert_eq!(profile.servers["http://192.168.1.20:8080"].photo_serial, 2);
        assert_eq!(
            serde_json::to_value(&profile).unwrap(),
            serde_json::from_str::<serde_json::Value>(VERSION_1).unwrap()
        );
    }

    /// The file is as the first app that stored one had it. Never edit it.
    #[test]
    fn the_first_apps_profile_opens_whole() {
        let first = include_str!("../tests/fixtures/profile-first.json");
        assert_eq!(
            serde_json::to_value(Profile::parse(first).unwrap()).unwrap(),
            serde_json::from_str::<serde_json::Value>(first).unwrap()
        );
    }

    #[test]
    fn a_profile_saved_by_a_windows_editor_opens() {
        let saved = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
        assert_eq!(
            Profile::parse(&saved),
            Some(Profile::parse(VERSION_1).unwrap())
        );
    }

    #[test]
    fn a_newer_or_damaged_profile_is_not_guessed_at() {
        assert_eq!(
            Profile::parse(&VERSION_1.replace("\"format\": 1", "\"format\": 2")),
            None
        );
        assert_eq!(Profile::parse(&VERSION_1[..40]), None);
    }

    #[test]
    fn only_a_different_photo_needs_sending_again() {
        let mut profile = Profile::default();
        profile.set_photo(None);
        assert_eq!(profile.photo_serial(), 0);
        profile.set_photo(Some("AAAA".into()));
        profile.set_photo(None);
        assert_eq!(profile.photo_serial(), 2);
    }
}
