use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Seat;

/// How a match ended. All of it is public.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outcome {
    pub winners: Vec<Seat>,
    /// Each seat's place, from 1. Tied seats share a place; those who resigned come last.
    pub places: Vec<u8>,
    /// Each seat's figures by name, such as `rounds_won`.
    pub figures: Vec<BTreeMap<String, u32>>,
    /// What a player takes on to their next match, such as a hero.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kept: Option<serde_json::Value>,
}
