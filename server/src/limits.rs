//! Every size, rate and wait that the server enforces. `docs/hosting.md` lists them.

use std::num::NonZeroU32;
use std::time::Duration;

use parlour_table::Moment;

/// The default of [`Config::max_connections`](crate::Config).
pub const CONNECTIONS: usize = 20_000;
/// Connections past a cap that are being told why. Any more are closed without a word.
pub const REFUSALS_AT_ONCE: usize = 32;
/// Descriptors kept from connections, for those refusals and the database.
pub const SPARE_FILES: usize = 96;
/// A request's line and headers.
pub const HEAD_BYTES: usize = 64 * 1024;
/// Linux would let it grow to megabytes for a socket that never reads.
pub const SEND_BUFFER: usize = 64 * 1024;

pub const FRAME_BYTES: usize = 16 * 1024;
/// Frames that may pile up while a socket takes no more bytes.
pub const QUEUED_FRAMES: usize = 64;
/// Requests that may wait for the table. Past it, sockets are not read.
pub const QUEUED_COMMANDS: usize = 1024;
pub const COMMANDS_IN_BATCH: usize = 512;
/// With this many players connected, commits start at least [`BETWEEN_COMMITS`] apart.
pub const CROWD: usize = 200;
pub const BETWEEN_COMMITS: Duration = Duration::from_millis(20);

pub const UPLOAD_BYTES: usize = 512 * 1024;
pub const UPLOAD_PIXELS_A_SIDE: u32 = 2048;
pub const UPLOADS_DECODING: usize = 2;
pub const AVATAR_PIXELS_A_SIDE: u32 = 256;

pub const MOVE_LINK_LASTS: Duration = Duration::from_secs(60 * 60);
/// The body that claims a move link.
pub const CLAIM_BYTES: usize = 1024;

/// A body with a username or passwords.
pub const CREDENTIALS_BYTES: usize = 8 * 1024;
/// Each takes a core and 19 MiB.
pub const HASHES_AT_ONCE: usize = 2;
pub const HASHES_WAITING: usize = 32;

/// For each game.
pub const LISTED_ROOMS: usize = 50;
pub const DAILY_TOP: u32 = 10;
pub const RANKING_TOP: u32 = 5;
pub const RECENT_GAMES: usize = 10;
/// How far back a player's page looks for games that its reader may know of.
pub const RECENT_GAMES_SEARCHED: usize = 100;

/// For wrong passwords too.
pub const WRONG_CODE_WINDOW: Duration = Duration::from_secs(60);
pub const PRUNE_EVERY: Duration = Duration::from_secs(60);

/// How long after its last change a room with nobody connected stays in memory.
pub const IDLE_IN_MEMORY: Duration = Duration::from_secs(10 * 60);
pub const EXPIRIES_IN_BATCH: usize = 16;
/// From the last use of any of their tokens.
pub const GUEST_LASTS: Duration = Duration::from_secs(365 * 24 * 60 * 60);
/// Between two guests' deletions, for each of which every `hello` waits.
pub const BETWEEN_EXPIRIES: Duration = Duration::from_millis(100);

/// How long a peer gets to read our last words before its connection is cut.
pub const LINGER: Duration = Duration::from_secs(1);
/// The pause after a failed commit doubles from the first of these to the second.
pub const STORE_PAUSE: (Duration, Duration) = (Duration::from_millis(50), Duration::from_secs(2));

/// How long a failed commit counts against readiness, if no other follows it.
pub const UNREADY_AFTER_FAILURE: Duration = Duration::from_secs(10);

pub(crate) fn before(now: Moment, wait: Duration) -> Moment {
    Moment(0) + (now - (Moment(0) + wait))
}

/// An allowance of `burst` at once, which refills at `per_minute`.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: NonZeroU32,
    pub per_minute: NonZeroU32,
}

impl Rate {
    /// Panics if either is 0.
    pub const fn new(burst: u32, per_minute: u32) -> Self {
        Self {
            burst: NonZeroU32::new(burst).expect("a burst is at least 1"),
            per_minute: NonZeroU32::new(per_minute).expect("a rate is at least 1"),
        }
    }
}

/// `messages` and `bytes` are for each socket; the rest are for each address.
#[derive(Clone, Copy, Debug)]
pub struct Rates {
    pub messages: Rate,
    /// Past it, a socket is read no faster than it refills.
    pub bytes: Rate,
    /// Open at once.
    pub connections: usize,
    pub guests: Rate,
    pub rooms: Rate,
    pub uploads: Rate,
    /// Making one and claiming one each count.
    pub move_links: Rate,
    /// Each reads a whole match while the rooms' writes wait.
    pub replays: Rate,
    /// In any [`WRONG_CODE_WINDOW`].
    pub wrong_codes: usize,
    /// In the same window, for each username.
    pub wrong_passwords: usize,
    /// Signing up, in and out, changing a password and deleting.
    pub accounts: Rate,
    /// Each reads all of a player's results while the rooms' writes wait.
    pub exports: Rate,
    /// The room list, rankings and players' pages.
    pub lookups: Rate,
}

impl Default for Rates {
    fn default() -> Self {
        // 200 people behind one router can each try twice at once.
        Self {
            messages: Rate::new(100, 30 * 60),
            bytes: Rate::new(64 * 1024, 16 * 1024 * 60),
            // A browser opens up to six beside its socket.
            connections: 2000,
            guests: Rate::new(400, 60),
            rooms: Rate::new(400, 120),
            uploads: Rate::new(400, 60),
            move_links: Rate::new(400, 60),
            replays: Rate::new(60, 60),
            wrong_codes: 20,
            wrong_passwords: 10,
            accounts: Rate::new(400, 60),
            exports: Rate::new(20, 10),
            lookups: Rate::new(1000, 100 * 60),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Waits {
    /// From the opening of a socket to an accepted `hello`.
    pub hello: Duration,
    /// The quiet after which a socket is pinged.
    pub ping: Duration,
    /// The quiet after which it is closed.
    pub silence: Duration,
    /// For the head of an HTTP request, and again for its body.
    pub request: Duration,
    /// Before each search for guests who have expired.
    pub expiry: Duration,
    /// For the store and the rooms to answer a check of readiness.
    pub probe: Duration,
}

impl Default for Waits {
    fn default() -> Self {
        Self {
            hello: Duration::from_secs(10),
            ping: Duration::from_secs(10),
            silence: Duration::from_secs(30),
            request: Duration::from_secs(30),
            expiry: Duration::from_secs(60 * 60),
            probe: Duration::from_secs(3),
        }
    }
}
