//! What a room has beyond its match: its listing, its score, and reactions.

use parlour_games::{Seat, SeatRange};
use serde::{Deserialize, Serialize};

use super::{Phase, SeatView};
use crate::{Face, Name, PlayerId, RoomCode};

/// A room as the list of open rooms shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PublicRoom {
    pub code: RoomCode,
    pub game: String,
    pub phase: Phase,
    /// `None` while the host waits for a seat.
    pub host: Option<Seat>,
    pub seats: Vec<SeatView>,
    pub capacity: SeatRange,
    /// How many people wait for a seat.
    pub waiting: usize,
    pub watchers: usize,
    /// The seconds allowed for a move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<u16>,
}

/// One player's score across a room's matches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TallyLine {
    /// `None` for a bot.
    pub player: Option<PlayerId>,
    pub name: Name,
    pub face: Face,
    pub games: u32,
    pub wins: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    Applause,
    Laughter,
    Surprise,
    Dismay,
    Thinking,
    Thanks,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reacted {
    pub player: PlayerId,
    pub name: Name,
    pub reaction: Reaction,
}
