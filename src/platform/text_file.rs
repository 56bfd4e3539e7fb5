//! Text into and out of the player's own files; see `assets/scripts/text-file.js`.

use serde::Deserialize;

use super::page::{ask, tell};

/// A native web view has nowhere to download to.
pub const CAN_SAVE: bool = super::IS_BROWSER;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Picked {
    Text(String),
    TooLarge,
    Cancelled,
}

/// `None` if the file could not be read.
pub async fn pick(most_bytes: usize) -> Option<Picked> {
    ask("pickTextFile", [most_bytes]).await
}

pub fn save(name: &'static str, text: String) {
    tell("saveTextFile", (name, text));
}
