//! All that a hero can own: play cards, equipment and items.

use serde::Deserialize;

use super::data::row_handle;
use super::{Card, Equipment};

const FILES: [&str; 3] = [
    include_str!("data/cards.json"),
    include_str!("data/equipment.json"),
    include_str!("data/items.json"),
];

row_handle! {
    /// A card or an item.
    Thing(Row) in FILES, "card or item"
}

#[derive(Deserialize)]
struct Row {
    #[serde(default)]
    skill: u8,
    price: u32,
    #[serde(default)]
    source: Source,
    kind: Kind,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Play(Card),
    Equipment(Equipment),
    Consumable(Consumable),
    Exploration(Exploration),
    Material,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// Found, and always in the market.
    Basic,
    /// Found, and a card or equipment is now and then among the market's specials.
    #[default]
    Found,
    /// Only the forge makes it.
    Forged,
    /// An enemy puts it in the deck for one fight. Nobody owns it.
    Enemy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Consumable {
    Heal(u16),
    /// A hand of one more card in the next fight.
    Dexterity,
    Escape,
    /// Enemies keep away for this many steps.
    Repel(u16),
    /// One kind of normal enemy is more likely for the rest of the level.
    Lure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exploration {
    Key,
    Permit,
}

impl Exploration {
    pub fn thing(self) -> Thing {
        Thing::named(match self {
            Self::Key => "key",
            Self::Permit => "permit",
        })
    }
}

impl Thing {
    /// For the few things that a rule names.
    pub(super) fn named(id: &str) -> Self {
        Self::from_id(id).expect("the data has what the rules name")
    }

    /// 0 for an item.
    pub fn skill(self) -> u8 {
        self.row().skill
    }

    pub fn price(self) -> u32 {
        self.row().price
    }

    /// What the market pays for it.
    pub fn resale(self) -> u32 {
        self.price() * 2 / 5
    }

    pub fn source(self) -> Source {
        self.row().source
    }

    pub fn kind(self) -> &'static Kind {
        &self.row().kind
    }

    pub fn card(self) -> Option<&'static Card> {
        match self.kind() {
            Kind::Play(card) => Some(card),
            _ => None,
        }
    }

    pub fn equipment(self) -> Option<&'static Equipment> {
        match self.kind() {
            Kind::Equipment(equipment) => Some(equipment),
            _ => None,
        }
    }

    pub fn consumable(self) -> Option<Consumable> {
        match self.kind() {
            Kind::Consumable(consumable) => Some(*consumable),
            _ => None,
        }
    }

    pub fn is_found(self) -> bool {
        matches!(self.source(), Source::Basic | Source::Found)
    }
}
