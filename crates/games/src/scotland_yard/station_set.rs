use std::fmt;

use serde::{Deserialize, Serialize};

use super::map::Station;

/// A set of stations, stored as a list of their numbers in rising order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<Station>", from = "Vec<Station>")]
pub(super) struct StationSet([u64; 4]);

impl StationSet {
    pub fn contains(&self, station: Station) -> bool {
        let (word, bit) = place(station);
        self.0[word] & bit != 0
    }

    /// Returns whether the station is new to the set.
    pub fn insert(&mut self, station: Station) -> bool {
        let (word, bit) = place(station);
        let is_new = self.0[word] & bit == 0;
        self.0[word] |= bit;
        is_new
    }

    pub fn remove(&mut self, station: Station) {
        let (word, bit) = place(station);
        self.0[word] &= !bit;
    }

    pub fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn iter(self) -> impl Iterator<Item = Station> {
        let (mut words, mut word) = (self.0, 0);
        std::iter::from_fn(move || {
            while *words.get(word)? == 0 {
                word += 1;
            }
            let bit = words[word].trailing_zeros();
            words[word] &= words[word] - 1;
            Some(Station(64 * word as u8 + bit as u8))
        })
    }
}

fn place(Station(number): Station) -> (usize, u64) {
    (usize::from(number / 64), 1 << (number % 64))
}

impl FromIterator<Station> for StationSet {
    fn from_iter<I: IntoIterator<Item = Station>>(stations: I) -> Self {
        let mut set = Self::default();
        for station in stations {
            set.insert(station);
        }
        set
    }
}

impl From<Vec<Station>> for StationSet {
    fn from(stations: Vec<Station>) -> Self {
        stations.into_iter().collect()
    }
}

impl From<StationSet> for Vec<Station> {
    fn from(set: StationSet) -> Self {
        set.iter().collect()
    }
}

impl fmt::Debug for StationSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}
