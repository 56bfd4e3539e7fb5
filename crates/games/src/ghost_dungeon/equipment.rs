use serde::Deserialize;

use super::Thing;

#[derive(Debug, Deserialize)]
pub struct Equipment {
    pub slot: Slot,
    pub perks: Perks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Weapon,
    Cloak,
    Charm,
}

impl Slot {
    pub const ALL: [Self; 3] = [Self::Weapon, Self::Cloak, Self::Charm];
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Perks {
    pub life: u16,
    /// On each hit of a turn's first card.
    pub opening: u16,
    /// On each hit of a turn's fourth card and later ones.
    pub flurry: u16,
    /// On each hit of a card that was held from an earlier turn.
    pub patience: u16,
    /// On each burn that the hero inflicts.
    pub burn: u16,
    /// At the start of each turn.
    pub shield: u16,
    pub thorns: u16,
    /// More cards in a fight's first hand.
    pub first_draw: u16,
    /// Life after each fight.
    pub rest: u16,
    /// Percent more coins found.
    pub greed: u16,
    /// Never ambushed.
    pub wary: bool,
    /// Join the deck in every fight.
    pub cards: Vec<Thing>,
}

pub(super) fn perks(worn: &[Thing]) -> impl Iterator<Item = &'static Perks> {
    worn.iter()
        .filter_map(|piece| Some(&piece.equipment()?.perks))
}

/// One perk, summed over what is worn.
pub(super) fn total(worn: &[Thing], perk: impl Fn(&Perks) -> u16) -> u16 {
    perks(worn).map(perk).sum()
}
