//! The bodies of the HTTP answers that apps read.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::PublicRoom;
use crate::{Face, Name, PlayerId};

/// The answer to `GET /api/server`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ServerInfo {
    pub id: String,
    pub protocol: u32,
    /// Whose device this is, when an app is hosting.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub device: Option<Name>,
}

/// The answer to `GET /api/rooms`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomList {
    pub rooms: Vec<PublicRoom>,
}

/// The answer to `POST /api/moves`. Whoever claims the secret first becomes the player.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveLink {
    pub secret: String,
    /// How long it lasts.
    pub seconds: u64,
}

/// The answer to claiming a move link, signing up and signing in: the player, with a token for
/// this device.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moved {
    pub player: PlayerId,
    pub token: String,
    pub name: Name,
    pub avatar: Option<String>,
    pub face: Face,
}

// The secret must never reach a log.
impl fmt::Debug for MoveLink {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("MoveLink")
            .field("seconds", &self.seconds)
            .finish_non_exhaustive()
    }
}

// Nor must the token.
impl fmt::Debug for Moved {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Moved")
            .field("player", &self.player)
            .finish_non_exhaustive()
    }
}
