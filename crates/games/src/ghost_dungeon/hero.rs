//! What lasts from one descent to the next.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Bag, Kind, Slot, Source, Thing, equipment};

pub const DECK_SIZE: RangeInclusive<usize> = 15..=20;
pub const MOST_COPIES: u8 = 2;

static START: LazyLock<Start> = LazyLock::new(|| {
    serde_json::from_str(include_str!("data/hero.json")).expect("the data is well formed")
});

#[derive(Deserialize)]
struct Start {
    life: u16,
    life_a_level: u16,
    experience_for_level: Vec<u32>,
    coins: u32,
    deck: Bag,
    spare: Bag,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hero {
    pub experience: u32,
    /// The deepest level ever reached, or 0.
    pub deepest: u8,
    pub descents: u32,
    pub wins: u32,
    pub coins: u32,
    /// All that the hero has, the deck and what is worn included.
    pub owned: Bag,
    pub deck: Bag,
    pub worn: Vec<Thing>,
}

impl Default for Hero {
    fn default() -> Self {
        Self {
            experience: 0,
            deepest: 0,
            descents: 0,
            wins: 0,
            coins: START.coins,
            owned: START.deck.each().chain(START.spare.each()).collect(),
            deck: START.deck.clone(),
            worn: Vec::new(),
        }
    }
}

impl Hero {
    pub fn level(&self) -> u8 {
        let thresholds = &START.experience_for_level;
        thresholds.partition_point(|&needed| needed <= self.experience) as u8
    }

    pub fn skill(&self) -> u8 {
        self.level()
    }

    /// The experience at which this level began and the next begins, unless this is the last.
    pub fn level_span(&self) -> Option<(u32, u32)> {
        let (thresholds, level) = (&START.experience_for_level, usize::from(self.level()));
        Some((thresholds[level - 1], *thresholds.get(level)?))
    }

    pub fn most_life(&self) -> u16 {
        let grown = START.life_a_level * u16::from(self.level() - 1);
        START.life + grown + equipment::total(&self.worn, |perks| perks.life)
    }

    /// How many are neither in the deck nor worn.
    pub fn spare(&self, thing: Thing) -> u8 {
        let in_use = self.deck.count(thing) + u8::from(self.worn.contains(&thing));
        self.owned.count(thing).saturating_sub(in_use)
    }

    pub fn wears(&self, slot: Slot) -> Option<Thing> {
        let fits = |piece: &Thing| piece.equipment().is_some_and(|piece| piece.slot == slot);
        self.worn.iter().copied().find(fits)
    }

    /// The cards that equipment adds to a fight.
    pub fn extra_cards(&self) -> impl Iterator<Item = Thing> {
        equipment::perks(&self.worn).flat_map(|perks| perks.cards.iter().copied())
    }

    /// Why no game could have led to this hero.
    pub fn fault(&self) -> Option<&'static str> {
        let may_use =
            |thing: Thing, count| thing.skill() <= self.skill() && count <= self.owned.count(thing);
        let may_play = |(card, count): (Thing, u8)| card.card().is_some() && may_use(card, count);
        let slots_filled = Slot::ALL.iter().filter_map(|&slot| self.wears(slot));
        if !DECK_SIZE.contains(&self.deck.total()) {
            Some("a deck has 15 to 20 cards")
        } else if self.deck.iter().any(|(_, count)| count > MOST_COPIES) {
            Some("a deck has at most 2 of a kind")
        } else if !self.deck.iter().all(may_play) {
            Some("a deck holds only play cards that the hero owns and has the Skill for")
        } else if slots_filled.count() != self.worn.len() {
            Some("each slot holds one piece of equipment")
        } else if !self.worn.iter().all(|&piece| may_use(piece, 1)) {
            Some("a hero wears only what they own and have the Skill for")
        } else if self
            .owned
            .kinds()
            .any(|thing| thing.source() == Source::Enemy)
        {
            Some("nobody owns an enemy's card")
        } else {
            None
        }
    }

    pub(super) fn drop_exploration_items(&mut self) {
        for item in Thing::all().filter(|thing| matches!(thing.kind(), Kind::Exploration(_))) {
            self.owned.set(item, 0);
        }
    }

    /// Keeps no more of anything than the hero set out with, and returns to that day's deck.
    pub(super) fn lose_finds(&mut self, set_out: &Self) {
        let now = std::mem::take(&mut self.owned);
        for (thing, brought) in set_out.owned.iter() {
            let in_use = brought - set_out.spare(thing);
            self.owned
                .set(thing, now.count(thing).clamp(in_use, brought));
        }
        self.coins = self.coins.min(set_out.coins);
        self.deck.clone_from(&set_out.deck);
        self.worn.clone_from(&set_out.worn);
    }
}
