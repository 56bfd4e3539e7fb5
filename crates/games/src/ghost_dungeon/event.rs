use serde::{Deserialize, Serialize};

use super::{Depth, Ending, Enemy, EnemyCard, Errand, Lasting, Lock, Loot, Spot, Thing};

/// Something that happened. Watchers get all that the player does. A plain step tells nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Arrived {
        depth: Depth,
    },
    DoorOpened {
        at: Spot,
        lock: Lock,
    },
    /// In a chest.
    Found {
        loot: Loot,
    },
    PickedUp {
        thing: Thing,
    },
    Used {
        thing: Thing,
    },
    Ran {
        errand: Errand,
    },
    FightStarted {
        enemies: Vec<Enemy>,
        is_ambush: bool,
    },
    TurnStarted {
        turn: u16,
    },
    Shuffled,
    Drew {
        cards: Vec<Thing>,
    },
    Played {
        place: u8,
        card: Thing,
        target: Option<u8>,
    },
    /// From that place in the hand, or else from among the cards played.
    Exiled {
        card: Thing,
        place: Option<u8>,
    },
    /// `None` if it was stunned.
    EnemyPlayed {
        enemy: u8,
        card: Option<EnemyCard>,
    },
    /// `life` and `shield` are what is left.
    Hurt {
        who: Who,
        amount: u16,
        blocked: u16,
        cause: Cause,
        life: u16,
        shield: u16,
    },
    Healed {
        who: Who,
        amount: u16,
        life: u16,
    },
    Shielded {
        who: Who,
        amount: u16,
        shield: u16,
    },
    Affected {
        who: Who,
        lasting: Lasting,
    },
    Summoned {
        enemy: u8,
        kind: Enemy,
    },
    FightWon {
        experience: u32,
        loot: Loot,
    },
    LevelledUp {
        level: u8,
    },
    Ended {
        ending: Ending,
    },
    /// From a newer server.
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    Hero,
    Enemy(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Hit,
    /// A hit of the element that it is weak to.
    Weakness,
    Burn,
    Poison,
    Thorns,
    Mirror,
    Heat,
    /// A card's own price.
    Cost,
}

impl Cause {
    pub(super) fn passes_shields(self) -> bool {
        matches!(self, Self::Burn | Self::Poison | Self::Cost)
    }
}
