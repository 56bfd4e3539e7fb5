use std::sync::Arc;

use serde_json::value::to_raw_value;

use super::*;
use crate::conformance::with_sight;
use crate::love_letter::{Card, LoveLetter, Move};
use crate::ring_duel::{self, RingDuel};
use crate::{BotLevel, MatchInput, MatchLog, MatchSetup, ReplayError, Seat, SeatCount};

const ME: Seat = Seat(0);
const ITERATIONS: Option<u32> = Some(400);

/// A game for two. `whim` may replace the `normal` bot's move for me, and may make an extra one.
fn played<G: Game<Event: Clone>>(
    seed: u64,
    mut whim: impl FnMut(&Sight<'_, G>, &[MatchInput]) -> Option<G::Move>,
) -> MatchLog {
    let (options, seats) = (G::Options::default(), SeatCount(2));
    let (seed, mut told, mut inputs) = (Seed::from_number(seed), Vec::new(), Vec::new());
    let random = &mut Random::new(seed, 99);
    let mut game = G::new(&options, seats, seed, &mut told).unwrap();
    while let Some((seat, chosen)) = seats.seats().find_map(|seat| {
        with_sight(&game, &told, seat, |sight| {
            let own = (seat == ME).then(|| whim(sight, &inputs)).flatten();
            (
                seat,
                own.unwrap_or_else(|| G::bot_move(BotLevel::Normal, sight, random)),
            )
        })
    }) {
        game.play(seat, &chosen, &mut told).unwrap();
        let chosen = Some(to_raw_value(&chosen).unwrap());
        inputs.push(MatchInput {
            seat,
            chosen,
            by_bot: false,
        });
    }
    let setup = MatchSetup {
        game: G::ID.to_owned(),
        version: G::VERSION,
        options: to_raw_value(&options).unwrap(),
        seats,
        seed,
    };
    MatchLog { setup, inputs }
}

fn reviewed<G: Coach>(log: &MatchLog) -> Review<G> {
    let mut review = Review::new(Arc::new(log.clone()), ME, ITERATIONS).unwrap();
    while review.mistakes().is_none() {
        review.advance().unwrap();
    }
    review
}

/// Each mistake's place and loss.
fn losses(log: &MatchLog) -> Vec<(usize, f32)> {
    let review = reviewed::<LoveLetter>(log);
    let mistakes = review.mistakes().unwrap().iter();
    mistakes.map(|it| (it.input, it.loss)).collect()
}

/// A game in whose first round I throw away the Princess, and where I do.
fn blunder() -> (MatchLog, usize) {
    let game = |seed| {
        let mut place = None;
        let log = played::<LoveLetter>(seed, |sight, inputs| {
            let princess = Move::of(Card::Princess);
            let is_safe = sight.view.round == 1 && sight.view.hand.contains(&Card::Handmaid);
            (place.is_none() && is_safe && sight.legal.contains(&princess)).then(|| {
                place = Some(inputs.len());
                princess
            })
        });
        Some((log, place?))
    };
    (0..).find_map(game).unwrap()
}

#[test]
fn throwing_the_princess_away_is_the_costliest_mistake() {
    let (log, place) = blunder();
    let review = reviewed::<LoveLetter>(&log);
    let mistakes = review.mistakes().unwrap().iter();
    let worst = mistakes.max_by(|a, b| a.loss.total_cmp(&b.loss)).unwrap();
    assert_eq!(
        (worst.input, worst.played.card, worst.advice.best.card),
        (place, Card::Princess, Card::Handmaid)
    );
    assert!(worst.view.hand.contains(&Card::Princess));
    // It loses the round for certain, and a heart is worth odds of 2.4 to 1.
    let left = worst.advice.odds - worst.loss;
    assert!((left - 1.0 / 3.4).abs() < 1e-3, "{left}");
}

#[test]
fn what_came_after_a_decision_does_not_change_its_verdict() {
    let (log, place) = blunder();
    let mut cut_short = log.clone();
    cut_short.inputs.truncate(place + 1);
    let verdict = |log| losses(log).into_iter().find(|it| it.0 == place).unwrap();
    assert_eq!(verdict(&cut_short), verdict(&log));
}

#[test]
fn a_stand_ins_move_is_not_held_against_the_player() {
    let (mut log, place) = blunder();
    log.inputs[place].by_bot = true;
    assert!(losses(&log).iter().all(|it| it.0 != place));
}

#[test]
fn only_the_three_costliest_are_kept_in_the_order_of_play() {
    let careless = |sight: &Sight<'_, LoveLetter>, _: &[_]| sight.legal.last().cloned();
    // A decision alone in its log, with the seat's others given to a bot, is always listed.
    let singly = |log: &MatchLog| {
        let own = (0..log.inputs.len()).filter(|&place| log.inputs[place].seat == ME);
        Vec::from_iter(own.flat_map(|place| {
            let mut log = log.clone();
            (log.inputs.iter_mut().enumerate()).for_each(|(at, it)| it.by_bot = at != place);
            losses(&log)
        }))
    };
    let mut games = (0..40)
        .map(|seed| played(seed, careless))
        .map(|log| (singly(&log), log));
    let (mut all, log) = games.find(|game| game.0.len() > 3).unwrap();
    all.sort_by(|a, b| b.1.total_cmp(&a.1));
    all.truncate(3);
    all.sort_by_key(|it| it.0);
    assert_eq!(losses(&log), all);
}

#[test]
fn an_attack_that_was_taken_back_is_no_decision() {
    let mut has_wavered = false;
    let log = played::<RingDuel>(1, |sight, _| {
        let attack = sight
            .view
            .attacks
            .first()
            .filter(|_| sight.view.active == Some(ME))?;
        let creature = attack.attacker;
        (!std::mem::replace(&mut has_wavered, true))
            .then_some(ring_duel::Move::TakeBack { creature })
    });
    assert!(has_wavered);
    let own = log.inputs.iter().filter(|input| input.seat == ME).count();
    let review = Review::<RingDuel>::new(Arc::new(log), ME, None).unwrap();
    assert_eq!(review.progress(), (0, own - 2));
}

#[test]
fn a_log_that_does_not_replay_is_refused_with_the_input_at_fault() {
    let (mut log, _) = blunder();
    log.inputs[0].seat = Seat(1 - log.inputs[0].seat.0);
    let mut review = Review::<LoveLetter>::new(Arc::new(log), ME, Some(8)).unwrap();
    let fault = (0..1000).find_map(|_| review.advance().err());
    assert!(
        matches!(fault, Some(ReplayError::Input { index: 0, .. })),
        "{fault:?}"
    );
}

#[test]
fn a_sure_but_tiny_loss_is_no_mistake() {
    let is_mistake = |loss, standard_error| {
        Comparison {
            loss,
            standard_error,
        }
        .is_mistake()
    };
    assert_eq!(
        [
            is_mistake(0.02, 0.0),
            is_mistake(0.04, 0.01),
            is_mistake(0.2, 0.08)
        ],
        [false, true, false]
    );
}
