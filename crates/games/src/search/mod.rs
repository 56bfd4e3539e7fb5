//! The experts' search: information-set Monte Carlo tree search, for any game.
//!
//! An iteration plays one [`World`], drawn from a [`Belief`], forward. The moves on offer are
//! compared in the same worlds with the same dice, and the worse half is dropped after each stage.
//! Our side's later moves come from a [`Tree`]. Rivals play the game's quick policy: a tree for
//! them would learn our hidden cards, which are the same in every world.

#[cfg(test)]
mod tests;
mod tree;
mod trial;

use std::hash::Hash;

pub use fastrand::Rng as Dice;

use self::tree::Tree;
pub use self::trial::advise;
use crate::{Random, Thinking};

/// A decision at the shipped budget takes this many slices.
const SLICES: u32 = 32;
/// Unoptimised code is too slow for the shipped budgets.
const DEBUG_SHARE: u32 = if cfg!(debug_assertions) { 400 } else { 1 };

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    /// The searching seat's, or a partner's who knows all that it knows.
    Ours,
    Theirs,
    Over,
}

/// A position with every secret filled in.
pub trait World: Clone + Send + 'static {
    type Move: Clone + PartialEq + Send + 'static;

    fn turn(&self) -> Turn;

    fn list_moves(&self, into: &mut Vec<Self::Move>);

    /// What our side can see. Worlds that agree in it share a node of the tree.
    fn observation(&self) -> impl Hash;

    /// A sensible move, from no more than the mover could know.
    fn quick_move(&self, dice: &mut Dice) -> Self::Move;

    fn play(&mut self, chosen: &Self::Move);

    /// How well a finished world has gone for our side, from 0 to 1.
    fn reward(&self) -> f32;

    /// What the coach counts as odds: the reward, without anything that only steers the search.
    fn success(&self) -> f32 {
        self.reward()
    }
}

/// The worlds that fit all that a seat has seen.
pub trait Belief: Send + 'static {
    type World: World;

    /// The iterations of a decision in a release build.
    const BUDGET: u32;

    /// `None` if this try found no world.
    fn sample(&mut self, dice: &mut Dice) -> Option<Self::World>;
}

type MoveOf<B> = <<B as Belief>::World as World>::Move;

/// A move on offer.
pub struct Candidate<M> {
    chosen: M,
    /// Added to its mean reward: what it is worth beyond what playouts show.
    head_start: f32,
    rewards: f32,
    /// Its place in the first list, which names its branch of the tree.
    branch: usize,
}

impl<M> Candidate<M> {
    pub fn new(chosen: M, head_start: f32) -> Self {
        Self {
            chosen,
            head_start,
            rewards: 0.0,
            branch: 0,
        }
    }
}

struct Search<B: Belief> {
    belief: B,
    /// Those still in the running.
    candidates: Vec<Candidate<MoveOf<B>>>,
    tree: Tree<B::World>,
    dice: Dice,
    /// How many worlds each candidate has been tried in.
    worlds: u32,
    stage_budget: u32,
    spent_in_stage: u32,
}

/// Thinks for about `iterations` playouts, or the game's own budget. Panics without a candidate.
pub fn start<B: Belief>(
    belief: B,
    candidates: Vec<Candidate<MoveOf<B>>>,
    iterations: Option<u32>,
    random: &mut Random,
) -> Thinking<MoveOf<B>> {
    let iterations = iterations.unwrap_or(budget::<B>());
    let mut search = Search::new(belief, candidates, iterations, random);
    Thinking::in_slices(move || search.run(budget::<B>() / SLICES))
}

/// The iterations of a decision in this build.
pub const fn budget<B: Belief>() -> u32 {
    B::BUDGET / DEBUG_SHARE
}

/// Playouts keep no secret, so they can use a far quicker generator than a shuffle does.
pub fn dice_from(random: &mut Random) -> Dice {
    let bytes = random.seed().0;
    Dice::with_seed(u64::from_le_bytes(std::array::from_fn(|at| bytes[at])))
}

/// One of the items, by its weight. `None` if none has any.
pub fn weighted<T>(items: impl Iterator<Item = (T, f32)> + Clone, dice: &mut Dice) -> Option<T> {
    let mut left = dice.f32() * items.clone().map(|(_, weight)| weight).sum::<f32>();
    let mut picked = None;
    for (item, weight) in items.filter(|&(_, weight)| weight > 0.0) {
        picked = Some(item);
        left -= weight;
        if left < 0.0 {
            break;
        }
    }
    picked
}

impl<B: Belief> Search<B> {
    fn new(
        belief: B,
        mut candidates: Vec<Candidate<MoveOf<B>>>,
        iterations: u32,
        random: &mut Random,
    ) -> Self {
        // Equal moves are picked at random.
        random.shuffle(&mut candidates);
        for (branch, candidate) in candidates.iter_mut().enumerate() {
            candidate.branch = branch;
        }
        let stages = candidates.len().next_power_of_two().ilog2().max(1);
        Self {
            belief,
            candidates,
            tree: Tree::default(),
            dice: dice_from(random),
            worlds: 0,
            stage_budget: iterations / stages,
            spent_in_stage: 0,
        }
    }

    /// Goes on for about this many iterations, and returns the move once it is settled.
    fn run(&mut self, iterations: u32) -> Option<MoveOf<B>> {
        let mut spent = 0;
        while self.candidates.len() > 1 {
            if spent >= iterations.max(1) {
                return None;
            }
            self.try_a_world();
            spent += self.candidates.len() as u32;
            self.spent_in_stage += self.candidates.len() as u32;
            if self.spent_in_stage >= self.stage_budget {
                self.drop_the_worse_half();
            }
        }
        Some(self.candidates[0].chosen.clone())
    }

    fn try_a_world(&mut self) {
        let Some(world) = self.belief.sample(&mut self.dice) else {
            return;
        };
        self.worlds += 1;
        let luck = self.dice.u64(..);
        for candidate in &mut self.candidates {
            let mut world = world.clone();
            world.play(&candidate.chosen);
            let dice = &mut Dice::with_seed(luck);
            candidate.rewards += self.tree.play_out(candidate.branch, &mut world, dice);
        }
    }

    fn drop_the_worse_half(&mut self) {
        let worlds = self.worlds.max(1) as f32;
        let worth = |it: &Candidate<_>| it.rewards / worlds + it.head_start;
        self.candidates
            .sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        self.candidates.truncate(self.candidates.len().div_ceil(2));
        self.spent_in_stage = 0;
    }
}
