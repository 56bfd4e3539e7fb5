//! The sizes and waits that rooms keep to.

use std::ops::RangeInclusive;
use std::time::Duration;

/// Counted as people count them: a family emoji is one.
pub const NAME_CHARACTERS: usize = 24;
pub const CHAT_CHARACTERS: usize = 500;
/// The longest emoji is 35 bytes; only a tower of accents is longer.
pub const CHARACTER_BYTES: usize = 64;
/// A line must fit in one frame, or the client would resend it into a closing socket for ever.
pub const CHAT_BYTES: usize = 15 * 1024;
pub const NONCE_BYTES: usize = 40;
/// The JSON that says where someone points.
pub const POINT_BYTES: usize = 64;

/// How much chat a room keeps for those who come back.
pub const KEPT_CHAT_LINES: usize = 40;
pub const KEPT_CHAT_BYTES: usize = 16 * 1024;

pub const WATCHERS: usize = 200;
/// People in a room's seats and on its bench, together.
pub const MEMBERS: usize = 24;
pub const TALLY_LINES: usize = 48;
pub const BANS: usize = 64;
pub const KNOCKS: usize = 8;
pub const SEAT_ASKS: usize = 8;
pub const HISTORY_PAGE: usize = 100;
/// How many past events come with the `update` after a reconnect.
pub const RECENT_EVENTS: usize = 30;
pub const INPUTS_BETWEEN_SNAPSHOTS: usize = 64;

pub const HOST_AWAY: Duration = Duration::from_secs(60);
pub const LEND_WHEN_AWAY: Duration = Duration::from_secs(30);
pub const LEND_WHEN_PRESENT: Duration = Duration::from_secs(120);
pub const QUICK_MATCH_CLOCK: Duration = Duration::from_secs(45);
/// How long a quick match holds a lobby seat for someone who dropped.
pub const QUICK_MATCH_GRACE: Duration = Duration::from_secs(15);
/// How long a full quick match waits for someone who is not ready, as after a rematch.
pub const QUICK_MATCH_READY: Duration = Duration::from_secs(45);

/// The seconds that a host may allow for a move.
pub const TURN_CLOCK: RangeInclusive<u16> = 15..=600;
pub const BANNED_FOR: Duration = Duration::from_secs(60 * 60);
/// Between one person's nudges, and between those that one person is sent.
pub const NUDGE_EVERY: Duration = Duration::from_secs(15);
pub const REACTION_EVERY: Duration = Duration::from_secs(3);
pub const REACTIONS_AT_ONCE: u32 = 3;

pub const IDLE_LOBBY: Duration = Duration::from_secs(24 * 60 * 60);
pub const IDLE_GAME: Duration = Duration::from_secs(14 * 24 * 60 * 60);
