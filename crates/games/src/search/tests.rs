use std::ops::ControlFlow;

use super::*;
use crate::Seed;

/// Take 0.6 now, or go on to call a coin, for 1 or 0. The quick policy always calls tails.
#[derive(Clone)]
struct Wager {
    is_heads: bool,
    is_shown: bool,
    goes_on: bool,
    won: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bet {
    Take,
    GoOn,
    Call { heads: bool },
}

struct Coin {
    is_shown: bool,
}

impl World for Wager {
    type Move = Bet;

    fn turn(&self) -> Turn {
        self.won.map_or(Turn::Ours, |_| Turn::Over)
    }

    fn list_moves(&self, into: &mut Vec<Bet>) {
        assert!(self.goes_on);
        into.extend([true, false].map(|heads| Bet::Call { heads }));
    }

    fn observation(&self) -> impl Hash {
        self.is_shown.then_some(self.is_heads)
    }

    fn quick_move(&self, _: &mut Dice) -> Bet {
        Bet::Call { heads: false }
    }

    fn play(&mut self, chosen: &Bet) {
        match *chosen {
            Bet::Take => self.won = Some(0.6),
            Bet::GoOn => self.goes_on = true,
            Bet::Call { heads } => self.won = Some((heads == self.is_heads).into()),
        }
    }

    fn reward(&self) -> f32 {
        self.won.unwrap()
    }
}

impl Belief for Coin {
    type World = Wager;
    const BUDGET: u32 = 640 * DEBUG_SHARE;

    fn sample(&mut self, dice: &mut Dice) -> Option<Wager> {
        Some(Wager {
            is_heads: dice.bool(),
            is_shown: self.is_shown,
            goes_on: false,
            won: None,
        })
    }
}

fn think(is_shown: bool, head_start: f32, iterations: Option<u32>) -> Thinking<Bet> {
    let candidates = vec![
        Candidate::new(Bet::Take, 0.0),
        Candidate::new(Bet::GoOn, head_start),
    ];
    let random = &mut Random::new(Seed::from_number(0), 0);
    start(Coin { is_shown }, candidates, iterations, random)
}

fn slices(mut thinking: Thinking<Bet>) -> u32 {
    let mut slices = 1;
    while let ControlFlow::Continue(rest) = thinking.advance() {
        (thinking, slices) = (rest, slices + 1);
    }
    slices
}

#[test]
fn the_tree_betters_the_quick_policy_with_what_it_will_see() {
    assert_eq!(think(true, 0.0, None).finish(), Bet::GoOn);
}

#[test]
fn the_tree_does_not_plan_on_what_it_will_not_see() {
    assert_eq!(think(false, 0.0, None).finish(), Bet::Take);
}

#[test]
fn a_head_start_outweighs_a_smaller_gap() {
    assert_eq!(think(false, 0.3, None).finish(), Bet::GoOn);
}

#[test]
fn slices_keep_their_size_whatever_the_budget() {
    assert_eq!(slices(think(true, 0.0, None)), SLICES);
    assert_eq!(slices(think(true, 0.0, Some(200))), 10);
    assert_eq!(slices(think(true, 0.0, Some(1))), 1);
}

#[test]
fn a_weighted_pick_follows_the_weights() {
    let dice = &mut Dice::with_seed(0);
    let mut counts = [0; 3];
    for _ in 0..4000 {
        counts[weighted([3.0, 0.0, 1.0].into_iter().enumerate(), dice).unwrap()] += 1;
    }
    assert!(
        (2900..3100).contains(&counts[0]) && counts[1] == 0,
        "{counts:?}"
    );
    assert_eq!(weighted([0.0, 0.0].into_iter().enumerate(), dice), None);
}
