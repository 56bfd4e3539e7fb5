//! What a server has counted: a player's page, and a game's ranking.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Face, MatchId, Moment, Name, PlayerId};

/// The answer to `GET /api/players/ID`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerPage {
    pub player: PlayerId,
    pub name: Name,
    pub avatar: Option<String>,
    pub face: Face,
    /// By game, for each that they have finished.
    pub stats: BTreeMap<String, GameStats>,
    /// The caller's record against them. `None` without a token, and on one's own page.
    pub versus: Option<Versus>,
    /// The latest first. A private room's are there only for those who played them.
    pub recent: Vec<PlayedGame>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameStats {
    pub games: u32,
    pub wins: u32,
    pub losses: u32,
    /// The sum of each figure of the game's outcomes, such as `rounds_won`.
    pub figures: BTreeMap<String, u64>,
    /// The highest of each in one game.
    pub best: BTreeMap<String, u64>,
    /// `None` until their first rated game, as is `place`.
    pub rating: Option<u32>,
    pub place: Option<u32>,
}

/// Games that two people both played. In those that are neither won nor lost they shared a place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Versus {
    pub games: u32,
    /// The caller finished ahead.
    pub wins: u32,
    pub losses: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedGame {
    pub game: String,
    pub ended_at: Moment,
    pub seats: u8,
    pub place: u8,
    pub won: bool,
    /// What it did to their rating. `None` if it was not rated.
    pub rating_change: Option<i32>,
    /// The id of its replay, if that is open.
    #[serde(rename = "match")]
    pub match_id: Option<MatchId>,
}

/// The answer to `GET /api/ranking`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranking {
    pub game: String,
    /// How many have a rating.
    pub players: u32,
    pub top: Vec<RankingEntry>,
    /// The caller, wherever they are placed.
    pub you: Option<RankingEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RankingEntry {
    pub player: PlayerId,
    pub name: Name,
    pub avatar: Option<String>,
    pub face: Face,
    /// From 1. Equal ratings share a place.
    pub place: u32,
    pub rating: u32,
    /// Rated games only, as are `wins`.
    pub games: u32,
    pub wins: u32,
}
