use std::collections::BTreeMap;
use std::iter;
use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::Thing;

/// So many of each thing, in the order of the data files.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bag(BTreeMap<Thing, NonZeroU8>);

impl Bag {
    /// Any more of one thing are left behind.
    pub const MOST: u8 = 99;

    pub fn count(&self, thing: Thing) -> u8 {
        self.0.get(&thing).map_or(0, |count| count.get())
    }

    pub fn total(&self) -> usize {
        self.iter().map(|(_, count)| usize::from(count)).sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Thing, u8)> + Clone {
        self.0.iter().map(|(thing, count)| (*thing, count.get()))
    }

    /// Each kind once.
    pub fn kinds(&self) -> impl Iterator<Item = Thing> + Clone {
        self.0.keys().copied()
    }

    /// Each thing as often as it is here.
    pub fn each(&self) -> impl Iterator<Item = Thing> + Clone {
        self.iter()
            .flat_map(|(thing, count)| iter::repeat_n(thing, count.into()))
    }

    pub fn set(&mut self, thing: Thing, count: u8) {
        match NonZeroU8::new(count.min(Self::MOST)) {
            Some(count) => self.0.insert(thing, count),
            None => self.0.remove(&thing),
        };
    }

    pub fn add(&mut self, thing: Thing, count: u8) {
        self.set(thing, self.count(thing).saturating_add(count));
    }

    pub fn remove(&mut self, thing: Thing, count: u8) {
        self.set(thing, self.count(thing).saturating_sub(count));
    }
}

impl FromIterator<Thing> for Bag {
    fn from_iter<I: IntoIterator<Item = Thing>>(things: I) -> Self {
        let mut bag = Self::default();
        things.into_iter().for_each(|thing| bag.add(thing, 1));
        bag
    }
}
