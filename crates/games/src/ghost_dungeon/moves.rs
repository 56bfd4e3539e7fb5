use serde::{Deserialize, Serialize};

use super::{Direction, Enemy, Errand, Spot, Thing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Move {
    /// Into an enemy, it starts a fight.
    Step {
        to: Direction,
    },
    /// A door or a chest beside the hero.
    Open {
        at: Spot,
    },
    /// Takes the stairs beside the hero.
    Descend,
    Use {
        thing: Thing,
        /// For a lure alone: the kind that it draws.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        kind: Option<Enemy>,
    },
    Play {
        /// Its place in the hand.
        card: u8,
        /// An enemy's place, for a card that is aimed at one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        target: Option<u8>,
    },
    Pass,
    #[serde(untagged)]
    Errand(Errand),
}
