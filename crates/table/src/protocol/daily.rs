//! A daily match as its room shows it, and a day's ranking.

use std::collections::BTreeMap;

use parlour_games::Seed;
use serde::{Deserialize, Serialize};

use crate::{Day, Face, MatchId, Moment, Name, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyRoom {
    pub day: Day,
    pub standing: Standing,
}

/// Whether a daily match's score counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// The player's first of the day.
    Ranked,
    /// It was ranked, but its day ended before it did.
    Late,
    #[serde(other)]
    Practice,
}

/// The answer to `GET /api/daily`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyBoard {
    pub game: String,
    pub day: Day,
    pub ends_at: Moment,
    /// How many have a ranked score.
    pub players: u32,
    pub top: Vec<DailyEntry>,
    /// The caller's ranked score, wherever it is placed.
    pub you: Option<DailyEntry>,
    /// Whether the caller has begun a match that day, so that another would be practice.
    pub tried: bool,
    /// Only once the day has ended, and if anyone played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<Seed>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyEntry {
    pub player: PlayerId,
    pub name: Name,
    pub avatar: Option<String>,
    pub face: Face,
    /// From 1, and never shared: of equal scores, the first to finish is ahead.
    pub place: u32,
    pub score: u32,
    pub figures: BTreeMap<String, u32>,
    pub won: bool,
    /// Only once the day has ended.
    #[serde(rename = "match", default, skip_serializing_if = "Option::is_none")]
    pub match_id: Option<MatchId>,
}
