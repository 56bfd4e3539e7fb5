use std::ops::ControlFlow;

use super::*;
use crate::{Advice, Seed};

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

/// Two bets, each won with its own chance. The draws are apart, so shared dice cancel no luck.
#[derive(Clone)]
struct Lottery {
    chances: [f32; 2],
    draws: [f32; 2],
    won: Option<bool>,
}

impl World for Lottery {
    type Move = usize;

    fn turn(&self) -> Turn {
        Turn::Over
    }

    fn list_moves(&self, _: &mut Vec<usize>) {}

    fn observation(&self) -> impl Hash {}

    fn quick_move(&self, _: &mut Dice) -> usize {
        0
    }

    fn play(&mut self, &bet: &usize) {
        self.won = Some(self.draws[bet] < self.chances[bet]);
    }

    fn reward(&self) -> f32 {
        self.won.unwrap().into()
    }
}

impl Belief for Lottery {
    type World = Self;
    const BUDGET: u32 = 1600 * DEBUG_SHARE;

    fn sample(&mut self, dice: &mut Dice) -> Option<Self> {
        let draws = [dice.f32(), dice.f32()];
        Some(Self { draws, ..*self })
    }
}

/// What the coach says in 200 tries, where it says anything.
fn advice(chances: [f32; 2], played: Option<usize>) -> Vec<Advice<usize, ()>> {
    let consult = |seed| {
        let (draws, won) = ([0.0; 2], None);
        let lottery = Lottery {
            chances,
            draws,
            won,
        };
        let bets = vec![Candidate::new(0, 0.0), Candidate::new(1, 0.0)];
        let random = &mut Random::new(Seed::from_number(seed), 0);
        advise(lottery, bets, played, None, random, |_, _, _| Some(())).finish()
    };
    (0..200).filter_map(consult).collect()
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len() as f32;
    values.sum::<f32>() / count
}

#[test]
fn a_hints_odds_are_not_raised_by_picking_the_luckier_move() {
    let odds = mean(advice([0.5, 0.5], None).iter().map(|it| it.odds));
    assert!((odds - 0.5).abs() < 0.005, "{odds}");
}

#[test]
fn an_equal_move_is_no_mistake_though_luck_often_makes_it_look_worse() {
    let advice = advice([0.5, 0.5], Some(1));
    let played = advice.iter().map(|it| it.played.unwrap());
    assert!(played.clone().filter(|it| it.loss > 0.03).count() > 10);
    assert_eq!(played.filter(|it| it.is_mistake()).count(), 0);
}

#[test]
fn a_worse_move_is_a_mistake_of_its_true_size() {
    let advice = advice([0.6, 0.3], Some(1));
    let played = advice.iter().map(|it| it.played.unwrap());
    assert_eq!(played.clone().filter(|it| it.is_mistake()).count(), 200);
    let loss = mean(played.map(|it| it.loss));
    assert!((loss - 0.3).abs() < 0.01, "{loss}");
}

#[test]
fn the_best_move_draws_no_remark() {
    assert_eq!(advice([0.6, 0.3], Some(0)), []);
}
