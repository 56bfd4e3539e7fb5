//! The coach's figures: the search picks a move, and a trial in fresh worlds then measures it.
//!
//! The search's own means would flatter its pick, which won partly by luck.

use super::tree::Tree;
use super::{Belief, Candidate, Dice, MoveOf, SLICES, Search, World, budget};
use crate::{Advice, Comparison, Random, Thinking};

/// A debug build's budget is too small to give odds.
const FEWEST_ITERATIONS: u32 = 160;
/// A trial has one world for this many iterations of the budget.
const ITERATIONS_A_WORLD: u32 = 4;
/// A review has a whole match to get through, so its searches get this fraction of the budget.
const REVIEW_HASTE: u32 = 4;

/// [`Coach::advise`](crate::Coach::advise), for a game that says what `explain`s a move.
pub fn advise<B: Belief, R: Send + 'static>(
    belief: B,
    candidates: Vec<Candidate<MoveOf<B>>>,
    played: Option<MoveOf<B>>,
    iterations: Option<u32>,
    random: &mut Random,
    explain: impl Fn(&MoveOf<B>, &mut B, &mut Dice) -> Option<R> + Send + 'static,
) -> Thinking<Option<Advice<MoveOf<B>, R>>> {
    let iterations = iterations.unwrap_or(budget::<B>().max(FEWEST_ITERATIONS));
    let haste = if played.is_some() { REVIEW_HASTE } else { 1 };
    let mut search = Search::new(belief, candidates, iterations / haste, random);
    let mut trial = None;
    let slice = budget::<B>() / SLICES;
    Thinking::in_slices(move || {
        let Some(running) = &mut trial else {
            let best = search.run(slice)?;
            if played.as_ref() == Some(&best) {
                return Some(None);
            }
            let worlds = iterations.div_ceil(ITERATIONS_A_WORLD);
            trial = Some(Trial::new(best, played.clone(), worlds));
            return None;
        };
        let Search { belief, dice, .. } = &mut search;
        running.run(slice / 2, belief, dice);
        (running.tries_left == 0).then(|| {
            let reason = explain(&running.best, belief, dice)?;
            running.advice(reason)
        })
    })
}

/// The best move and the one played, each in the same worlds with the same dice.
struct Trial<W: World> {
    best: W::Move,
    played: Option<W::Move>,
    /// A new one, since the search's has learnt more about the move that it picked.
    tree: Tree<W>,
    tries_left: u32,
    worlds: u32,
    successes: f32,
    /// The sums of what the move played lost in each world, and of its square.
    losses: f32,
    squared_losses: f32,
}

impl<W: World> Trial<W> {
    fn new(best: W::Move, played: Option<W::Move>, worlds: u32) -> Self {
        Self {
            best,
            played,
            tree: Tree::default(),
            tries_left: worlds,
            worlds: 0,
            successes: 0.0,
            losses: 0.0,
            squared_losses: 0.0,
        }
    }

    fn run(&mut self, tries: u32, belief: &mut impl Belief<World = W>, dice: &mut Dice) {
        for _ in 0..tries.max(1).min(self.tries_left) {
            self.tries_left -= 1;
            let Some(world) = belief.sample(dice) else {
                continue;
            };
            let luck = dice.u64(..);
            let mut success_of = |branch, chosen| {
                let mut world = world.clone();
                world.play(chosen);
                let dice = &mut Dice::with_seed(luck);
                self.tree.play_out(branch, &mut world, dice);
                world.success()
            };
            let success = success_of(0, &self.best);
            let played = self.played.as_ref();
            let loss = played.map_or(0.0, |played| success - success_of(1, played));
            self.worlds += 1;
            self.successes += success;
            self.losses += loss;
            self.squared_losses += loss * loss;
        }
    }

    /// `None` with too few worlds to tell how far off it may be.
    fn advice<R>(&self, reason: R) -> Option<Advice<W::Move, R>> {
        let worlds = (self.worlds > 1).then_some(self.worlds as f32)?;
        let (odds, loss) = (self.successes / worlds, self.losses / worlds);
        let variance = (self.squared_losses / worlds - loss * loss).max(0.0);
        Some(Advice {
            best: self.best.clone(),
            odds,
            reason,
            played: self.played.as_ref().map(|_| Comparison {
                loss,
                standard_error: (variance / (worlds - 1.0)).sqrt(),
            }),
        })
    }
}
