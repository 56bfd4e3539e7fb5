//! What the search has learnt of its own side's later decisions.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Dice, Turn, World};

/// The quick policy plays a node's first visits: a few playouts would judge worse than it does.
const RIPE: u32 = 24;
const EXPLORATION: f32 = 0.5;
/// The share of exploration that goes to the quick policy's move.
const TRUST: f32 = 0.7;
/// A move starts as if it had been tried this often, with its node's mean reward.
const PRIOR_VISITS: f32 = 3.0;

pub struct Tree<W: World> {
    /// By a hash of the way there and of what our side then sees.
    places: FxHashMap<u64, usize>,
    nodes: Vec<Node>,
    /// The nodes of the current playout, each with the move made if it was ripe.
    path: Vec<(usize, Option<usize>)>,
    moves: Vec<W::Move>,
}

/// An information set.
#[derive(Default)]
struct Node {
    tally: Tally,
    /// By place in the list of moves. Empty until the node is ripe.
    moves: Vec<Tally>,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    visits: u32,
    rewards: f32,
}

impl<W: World> Default for Tree<W> {
    fn default() -> Self {
        Self {
            places: FxHashMap::default(),
            nodes: Vec::new(),
            path: Vec::new(),
            moves: Vec::new(),
        }
    }
}

impl<W: World> Tree<W> {
    /// Plays a world to its end after the first move `branch`, and learns from its reward.
    pub fn play_out(&mut self, branch: usize, world: &mut W, dice: &mut Dice) -> f32 {
        self.path.clear();
        let mut way = Some(branch as u64);
        loop {
            let turn = world.turn();
            if turn == Turn::Over {
                break;
            }
            let mut chosen = world.quick_move(dice);
            if let Some(so_far) = way.filter(|_| turn == Turn::Ours) {
                way = self.visit(hash((so_far, world.observation())), world, &mut chosen);
            }
            world.play(&chosen);
        }
        let reward = world.reward();
        for &(node, made) in &self.path {
            let node = &mut self.nodes[node];
            node.tally.add(reward);
            if let Some(made) = made {
                node.moves[made].add(reward);
            }
        }
        reward
    }

    /// Lets a ripe node replace the quick policy's move, and returns the way on from it.
    fn visit(&mut self, key: u64, world: &W, chosen: &mut W::Move) -> Option<u64> {
        let place = *self.places.entry(key).or_insert_with(|| {
            self.nodes.push(Node::default());
            self.nodes.len() - 1
        });
        let node = &mut self.nodes[place];
        if node.tally.visits < RIPE {
            self.path.push((place, None));
            return None;
        }
        self.moves.clear();
        world.list_moves(&mut self.moves);
        let count = node.moves.len().max(self.moves.len());
        node.moves.resize(count, Tally::default());
        let advice = self.moves.iter().position(|listed| listed == chosen);
        let made = node.most_promising(self.moves.len(), advice);
        self.path.push((place, Some(made)));
        *chosen = self.moves.swap_remove(made);
        Some(hash((key, made)))
    }
}

impl Node {
    /// By the PUCT rule, with the quick policy as the prior.
    fn most_promising(&self, count: usize, advice: Option<usize>) -> usize {
        let mean = self.tally.rewards / self.tally.visits as f32;
        let curiosity = EXPLORATION * (self.tally.visits as f32).sqrt();
        let promise = |index: usize| {
            let Tally { visits, rewards } = self.moves[index];
            let prior = (1.0 - TRUST) / count as f32 + TRUST * f32::from(advice == Some(index));
            (rewards + PRIOR_VISITS * mean + curiosity * prior) / (visits as f32 + PRIOR_VISITS)
        };
        let promises = (0..count).map(|index| (index, promise(index)));
        let best = promises.max_by(|a, b| a.1.total_cmp(&b.1));
        best.map_or(0, |(index, _)| index)
    }
}

impl Tally {
    fn add(&mut self, reward: f32) {
        self.visits += 1;
        self.rewards += reward;
    }
}

fn hash(value: impl std::hash::Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}
