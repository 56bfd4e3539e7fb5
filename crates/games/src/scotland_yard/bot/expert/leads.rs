//! Where the detectives of a playout believe Mr X to be. It is never given his station unrevealed.

use arrayvec::ArrayVec;

use super::atlas::Stop;
use super::pieces::Net;
use crate::scotland_yard::bot::hunch::{NEXT_DOOR, TWO_AWAY};
use crate::scotland_yard::{Station, Ticket};

/// A station less likely than this is forgotten.
const SLIGHT: f32 = 0.004;
/// How many stations the detectives make for.
const AIMS: usize = 8;
/// Rounding can add one.
pub const MOST_AIMS: usize = AIMS + 1;

/// Stations with their chances.
#[derive(Clone)]
pub struct Leads(ArrayVec<(Station, f32), 256>);

impl Leads {
    pub fn new(chances: impl IntoIterator<Item = (Station, f32)>) -> Self {
        Self(chances.into_iter().collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = (Station, f32)> {
        self.0.iter().copied()
    }

    pub fn searched(&mut self, station: Station) {
        self.0.retain(|lead| lead.0 != station);
    }

    /// He moves unseen, keeping away from the net unless he is only passing through.
    pub fn spread(&mut self, ticket: Ticket, net: &Net, is_passing: bool) {
        let appeal = |to| match to {
            _ if net.taken.contains(to) => 0.0,
            _ if is_passing => 1.0,
            _ if net.within_one.contains(to) => NEXT_DOOR,
            _ if net.within_two.contains(to) => TWO_AWAY,
            _ => 1.0,
        };
        let mut weights = [0.0; 256];
        let mut reached = ArrayVec::<Station, 256>::new();
        let mut total = 0.0;
        for (from, chance) in self.iter() {
            let stop = Stop::at(from);
            let choice: f32 = stop.links(Ticket::Black).iter().copied().map(appeal).sum();
            for &to in stop.links(ticket) {
                let (weight, share) = (
                    &mut weights[usize::from(to.0)],
                    chance * appeal(to) / choice,
                );
                if share > 0.0 {
                    if *weight == 0.0 {
                        reached.push(to);
                    }
                    *weight += share;
                    total += share;
                }
            }
        }
        let chances = reached
            .iter()
            .map(|&to| (to, weights[usize::from(to.0)] / total));
        self.0.clear();
        self.0.extend(chances.filter(|lead| lead.1 > SLIGHT));
    }

    /// A few stations that stand for them all, by systematic sampling from `offset`, 0 to 1.
    pub fn aims(&self, offset: f32) -> ArrayVec<(Station, f32), MOST_AIMS> {
        let total: f32 = self.iter().map(|lead| lead.1).sum();
        if self.0.len() <= AIMS {
            return self
                .iter()
                .map(|(at, chance)| (at, chance / total))
                .collect();
        }
        let mut passed = offset;
        let aim = |(station, chance): (Station, f32)| {
            let before = passed as u8;
            passed += AIMS as f32 * chance / total;
            let picks = passed as u8 - before;
            (picks > 0).then(|| (station, f32::from(picks) / AIMS as f32))
        };
        self.iter().filter_map(aim).collect()
    }
}
