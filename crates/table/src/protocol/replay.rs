//! A finished match and who played it.

use parlour_games::{MatchInput, MatchLog, MatchSetup};
use serde::{Deserialize, Serialize};

use crate::{Face, MatchId, Moment, Name, PlayerId};

/// The answer to `GET /api/replays/ID`. It never names the room.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Flat", into = "Flat")]
pub struct Replay {
    pub id: MatchId,
    pub log: MatchLog,
    /// By seat. Empty from an older server.
    pub players: Vec<ReplayPlayer>,
    pub ended_at: Option<Moment>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplayPlayer {
    /// `None` for a bot, and for someone who has deleted their data.
    pub player: Option<PlayerId>,
    pub name: Name,
    pub avatar: Option<String>,
    pub face: Face,
    pub bot: bool,
}

impl ReplayPlayer {
    /// Then `name` is an English stand-in, which an app replaces with its own.
    pub fn is_deleted(&self) -> bool {
        self.player.is_none() && !self.bot
    }
}

/// On the wire a replay is also a [`MatchLog`]. `serde(flatten)` cannot carry raw JSON.
#[derive(Serialize, Deserialize)]
struct Flat {
    #[serde(default)]
    id: String,
    setup: MatchSetup,
    inputs: Vec<MatchInput>,
    #[serde(default)]
    players: Vec<ReplayPlayer>,
    ended_at: Option<Moment>,
}

impl From<Flat> for Replay {
    fn from(flat: Flat) -> Self {
        Self {
            id: MatchId(flat.id),
            log: MatchLog {
                setup: flat.setup,
                inputs: flat.inputs,
            },
            players: flat.players,
            ended_at: flat.ended_at,
        }
    }
}

impl From<Replay> for Flat {
    fn from(replay: Replay) -> Self {
        Self {
            id: replay.id.0,
            setup: replay.log.setup,
            inputs: replay.log.inputs,
            players: replay.players,
            ended_at: replay.ended_at,
        }
    }
}
