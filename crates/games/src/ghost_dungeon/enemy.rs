use serde::{Deserialize, Serialize};

use super::card::once;
use super::data::row_handle;
use super::{Element, Lasting, Thing};

row_handle! {
    /// A kind of enemy.
    Enemy(Row) in [include_str!("data/enemies.json")], "enemy"
}

#[derive(Deserialize)]
struct Row {
    rank: Rank,
    life: u16,
    material: Thing,
    weakness: Option<Element>,
    #[serde(default)]
    armour: u16,
    trick: Option<Trick>,
    cards: Vec<EnemyCard>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rank {
    Normal,
    MiniBoss,
    Boss,
}

/// A boss's own rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trick {
    /// Takes half of each hit while another enemy stands.
    Retinue,
    /// Sheds two of these on first falling to half its life.
    Splits(Enemy),
    /// Exiles the last card that the hero plays each turn.
    Shushes,
    /// Each card that the hero plays in a turn after the free ones scorches them.
    Heat { free_cards: u8, damage: u16 },
    /// Some of its cards raise a mirror.
    Mirror,
}

/// What an enemy does in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EnemyCard {
    /// Of each hit.
    #[serde(default)]
    pub attack: u16,
    #[serde(default = "once")]
    pub hits: u8,
    /// Heals by the life that it takes.
    #[serde(default)]
    pub drains: bool,
    #[serde(default)]
    pub shield: u16,
    /// More attack for the rest of the fight.
    #[serde(default)]
    pub rage: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inflict: Option<Lasting>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gain: Option<Lasting>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub special: Option<Special>,
}

impl EnemyCard {
    pub fn damage(&self) -> u16 {
        self.attack.saturating_mul(self.hits.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Special {
    Summon(Enemy),
    /// Puts a Cobweb on top of the hero's deck.
    Web,
}

impl Enemy {
    pub fn rank(self) -> Rank {
        self.row().rank
    }

    pub fn life(self) -> u16 {
        self.row().life
    }

    pub fn material(self) -> Thing {
        self.row().material
    }

    /// It takes double from this.
    pub fn weakness(self) -> Option<Element> {
        self.row().weakness
    }

    /// Comes off each hit, but leaves 1.
    pub fn armour(self) -> u16 {
        self.row().armour
    }

    pub fn trick(self) -> Option<Trick> {
        self.row().trick
    }

    /// Played in order, round and round.
    pub fn cards(self) -> &'static [EnemyCard] {
        &self.row().cards
    }
}
