use serde::{Deserialize, Serialize};

use super::Hero;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// The day's dungeon, the same for everyone.
    pub daily: bool,
    /// `None` is the starting hero, the only one that a room accepts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hero: Option<Hero>,
}
