//! The other nodes: which hold a lease, and which are being heard.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::lock;
use crate::store::NodeId;

pub struct Peers {
    own: NodeId,
    silence: Duration,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    leased: BTreeSet<NodeId>,
    heard: BTreeMap<NodeId, Heard>,
}

struct Heard {
    at: Instant,
    number: u64,
}

#[derive(Debug, PartialEq)]
pub enum Receipt {
    InOrder,
    First,
    AfterLoss,
}

impl Peers {
    pub fn new(own: NodeId, silence: Duration) -> Self {
        Self {
            own,
            silence,
            state: Mutex::default(),
        }
    }

    /// Returns whether a node has gone without a farewell, and so perhaps with letters unsent.
    pub fn set_leased(&self, leased: BTreeSet<NodeId>, now: Instant) -> bool {
        let mut state = lock(&self.state);
        let has_vanished = !state.leased.is_subset(&leased);
        // A new node may be heard before it is read of.
        let is_wanted = |node: &NodeId, heard: &mut Heard| {
            leased.contains(node) || now < heard.at + self.silence
        };
        state.heard.retain(is_wanted);
        state.leased = leased;
        has_vanished
    }

    pub fn is_leased(&self, node: NodeId) -> bool {
        lock(&self.state).leased.contains(&node)
    }

    pub fn hear(&self, from: NodeId, number: u64, now: Instant) -> Receipt {
        let heard = Heard { at: now, number };
        match lock(&self.state).heard.insert(from, heard) {
            None if number == 1 => Receipt::First,
            Some(last) if number == last.number + 1 => Receipt::InOrder,
            _ => Receipt::AfterLoss,
        }
    }

    pub fn forget(&self, node: NodeId) {
        let mut state = lock(&self.state);
        state.leased.remove(&node);
        state.heard.remove(&node);
    }

    pub fn is_reachable(&self, node: NodeId, now: Instant) -> bool {
        let is_fresh = |heard: &Heard| now < heard.at + self.silence;
        node == self.own || lock(&self.state).heard.get(&node).is_some_and(is_fresh)
    }

    /// Every node that may be listening, this one included, in order.
    pub fn known(&self) -> BTreeSet<NodeId> {
        let state = lock(&self.state);
        let others = state.leased.iter().chain(state.heard.keys()).copied();
        others.chain([self.own]).collect()
    }

    pub fn reachable(&self) -> Vec<NodeId> {
        let (known, now) = (self.known().into_iter(), Instant::now());
        known.filter(|&node| self.is_reachable(node, now)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SILENCE: Duration = Duration::from_secs(3);
    const OTHER: NodeId = NodeId(2);

    #[test]
    fn a_skipped_number_shows_a_loss_once() {
        let (peers, now) = (Peers::new(NodeId(1), SILENCE), Instant::now());
        assert_eq!(
            [1, 2, 4, 5].map(|number| peers.hear(OTHER, number, now)),
            [
                Receipt::First,
                Receipt::InOrder,
                Receipt::AfterLoss,
                Receipt::InOrder
            ]
        );
        assert_eq!(peers.hear(NodeId(3), 2, now), Receipt::AfterLoss);
    }

    #[test]
    fn a_silent_node_is_out_of_reach_and_is_known_until_its_lease_goes() {
        let (peers, now) = (Peers::new(NodeId(1), SILENCE), Instant::now());
        peers.hear(OTHER, 1, now);
        peers.set_leased([].into(), now);
        assert!(peers.is_reachable(OTHER, now + SILENCE / 2));
        peers.set_leased([OTHER].into(), now + SILENCE);
        assert!(!peers.is_reachable(OTHER, now + SILENCE));
        assert!(peers.known().contains(&OTHER));
        peers.set_leased([].into(), now + SILENCE);
        assert_eq!(peers.known(), [NodeId(1)].into());
    }
}
