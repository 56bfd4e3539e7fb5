//! What the store takes and gives about players and their accounts.

use std::collections::BTreeMap;
use std::time::Duration;

use parlour_table::protocol::{GameStats, PlayedGame, Username, Versus};
use parlour_table::{Face, Moment, Name, Person, PlayerId};
use serde::Serialize;

use super::TokenHash;

/// How closely a guest's last visit is kept, so that most requests write nothing.
pub const SEEN_PRECISION: Duration = Duration::from_secs(24 * 60 * 60);
pub const EXPORT_FORMAT: u32 = 1;

pub struct NewAccount {
    pub person: Person,
    /// Adds the player too. `None` for a guest, who is stored already.
    pub first_token: Option<TokenHash>,
    pub username: Username,
    pub password_hash: String,
}

/// Why an account was not added.
#[derive(Debug)]
pub enum Clash {
    HasAccount,
    UsernameTaken,
}

pub struct Credentials {
    pub player: PlayerId,
    pub username_key: String,
    pub password_hash: String,
}

/// A player as a server's operator sees them.
pub struct ListedPlayer {
    pub person: Person,
    /// `None` for a guest.
    pub username: Option<String>,
}

/// The answer to `GET /api/account/export`. It holds no hash of a token or a password.
#[derive(Serialize)]
pub struct Export {
    pub format: u32,
    pub player: PlayerId,
    pub name: Name,
    pub face: Face,
    pub username: Option<String>,
    pub created_at: Moment,
    /// When each token was given.
    pub devices: Vec<Moment>,
    pub stats: BTreeMap<String, GameStats>,
    pub games: Vec<PlayedGame>,
    /// By the rival's id.
    pub versus: BTreeMap<String, Versus>,
    pub dailies: Vec<DailyTry>,
    /// A `data:` URL.
    pub photo: Option<String>,
}

#[derive(Serialize)]
pub struct DailyTry {
    pub game: String,
    pub day: String,
    /// `None` unless it was ranked.
    pub score: Option<u32>,
}
