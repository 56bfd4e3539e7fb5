//! What rooms ask to have stored, and what they need back.

use std::fmt;

use parlour_games::{MatchInput, MatchLog, MatchSetup, Outcome, Random, ReplayError, Seat, Seed};
use serde::{Deserialize, Serialize};

use crate::{Day, Face, Moment, Name, PlayerId, RoomCode};

/// 128 random bits in hex, unrelated to the match's seed.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MatchId(pub String);

impl MatchId {
    pub(crate) fn draw(random: &mut Random) -> Self {
        Self(String::from(random.seed())[..32].to_owned())
    }
}

impl fmt::Display for MatchId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// One step of one room.
#[derive(Clone, Debug)]
pub struct Write {
    pub room: RoomCode,
    /// Counts the room's writes from 1, so that a store can refuse a stale writer.
    pub sequence: u64,
    /// Now; but an aside, which may change no wait, repeats the time of the write before it.
    pub at: Moment,
    pub changes: Vec<Change>,
}

#[derive(Clone, Debug)]
pub enum Change {
    /// Creates or replaces the room. `state` is versioned JSON that only [`Table`](crate::Table) reads.
    Room {
        state: String,
        current_match: Option<MatchId>,
    },
    /// The room is gone and its code is free. Its matches stay.
    RoomClosed,
    /// `players` is by seat, with `None` for a bot.
    MatchStarted {
        id: MatchId,
        setup: MatchSetup,
        players: Vec<Option<PlayerId>>,
        /// By seat, bots included.
        looks: Vec<(Name, Face)>,
        /// Whether the room was public.
        public: bool,
    },
    /// The match's record now has `player` in this seat.
    SeatPassed {
        id: MatchId,
        seat: Seat,
        player: PlayerId,
    },
    /// `index` counts the match's inputs from 0.
    Input {
        id: MatchId,
        index: usize,
        input: MatchInput,
    },
    /// Replaces the match's earlier snapshot.
    Snapshot { id: MatchId, snapshot: Snapshot },
    /// `outcome` is `None` for a match that everyone abandoned.
    MatchEnded {
        id: MatchId,
        outcome: Option<Outcome>,
        /// The seats that resigned because the host removed their players.
        removed: Vec<Seat>,
    },
    /// Follows the `MatchStarted` of a daily match, whose seed is that day's for its game.
    DailyStarted {
        id: MatchId,
        day: Day,
        player: PlayerId,
        /// Whether it is the player's first of that game and day.
        is_first: bool,
    },
    /// Follows the `MatchEnded` of a ranked daily match.
    DailyScored { id: MatchId, score: u32 },
}

/// A game's whole state after some of its inputs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot {
    pub inputs: usize,
    pub state: String,
}

/// An open room as the store holds it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredRoom {
    pub code: RoomCode,
    /// The `sequence` and `at` of the room's last write of any kind.
    pub sequence: u64,
    pub last_write: Moment,
    pub state: String,
    pub current_match: Option<StoredMatch>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredMatch {
    pub id: MatchId,
    pub log: MatchLog,
    pub snapshot: Option<Snapshot>,
}

/// All that a shell need remember of a stored room that is out of memory, to know when to
/// [restore](crate::Table::restore) it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShelvedRoom {
    pub code: RoomCode,
    /// Everyone with a seat or on the bench.
    pub members: Vec<PlayerId>,
    /// Restoring it from then on closes it.
    pub expires: Moment,
}

/// One game's day, which exists from its first match.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredDaily {
    pub game: String,
    pub day: Day,
    pub seed: Seed,
    /// Everyone who has begun a match, finished or not.
    pub players: Vec<PlayerId>,
}

#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("the room cannot be read: {0}")]
    Unreadable(#[from] serde_json::Error),
    #[error("the room is in format {0}, which is newer than this program")]
    NewerFormat(u32),
    #[error("the room plays {0:?}, which this program does not have")]
    UnknownGame(String),
    #[error("the room's seats do not fit its match")]
    SeatsDiffer,
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error("the room's game panicked")]
    Panicked,
}
