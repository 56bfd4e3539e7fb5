//! Change what an expert cannot know, and it makes the same move and gives the same hint.

use std::fmt::Debug;

use super::playthrough::{bytes, dice};
use super::{Playthrough, Subject};
use crate::love_letter::LoveLetter;
use crate::ring_duel::{RingDuel, Step};
use crate::scotland_yard::ScotlandYard;
use crate::{Advice, Coach, Game, Random, Seat, Seed, Sight, Told, Viewer};

const ITERATIONS: u32 = 12;
/// How many other worlds to try for one that the seat could not tell apart.
const TRIES: usize = 20;

/// Gives `look` the seat's sight of a game that has told these events, if the game waits for it.
pub fn with_sight<G: Game<Event: Clone>, T>(
    game: &G,
    told: &[Told<G::Event>],
    seat: Seat,
    look: impl FnOnce(&Sight<'_, G>) -> T,
) -> Option<T> {
    let viewer = Viewer::Seat(seat);
    let mut legal = Vec::new();
    game.legal_moves(seat, &mut legal);
    legal.first()?;
    let heard = told.iter().filter(|told| told.audience.includes(viewer));
    Some(look(&Sight {
        seat,
        view: &game.view(viewer),
        history: &Vec::from_iter(heard.map(|told| told.event.clone())),
        legal: &legal,
    }))
}

impl<G: Game<Event: Clone>> Playthrough<G> {
    /// Shows `visit` each position with all that was told on the way there, but for asides.
    pub fn retell(&self, mut visit: impl FnMut(&G, &[Told<G::Event>], &super::Input<G>)) {
        let mut told = self.setup.start(self.seed).1;
        for (game, input) in &self.steps {
            visit(game, &told, input);
            if !input.chosen.as_ref().is_some_and(G::is_aside) {
                told.extend(input.applied_to(game).1);
            }
        }
    }
}

/// Tries about one input in `sparseness`, in the real game and in a twin with other secrets.
fn secrets_change_nothing<G: Subject<Event: Clone>, T: Debug + PartialEq>(
    sparseness: usize,
    bot: impl Fn(&G, &Sight<'_, G>) -> T,
) {
    let mut random = dice();
    let mut compared = 0;
    for played in Playthrough::<G>::all(2) {
        let mut memory = G::Memory::default();
        played.retell(|game, told, input| {
            let is_tried =
                random.below(sparseness) == 0 && !input.chosen.as_ref().is_some_and(G::is_aside);
            for seat in played.setup.seats.seats().filter(|_| is_tried) {
                let viewer = Viewer::Seat(seat);
                let twin = (0..TRIES).find_map(|_| {
                    let twin = game.redeal(&memory, viewer, &mut random);
                    let input = game.counterpart(input, &twin, viewer, &mut random)?;
                    Some(input.applied_to(&twin))
                });
                let real = input.applied_to(game);
                let Some(twin) = twin.filter(|twin| bytes(&twin.0) != bytes(&real.0)) else {
                    continue;
                };
                let [real, other] = [real, twin].map(|(game, news)| {
                    with_sight(&game, &[told, &news].concat(), seat, |sight| {
                        bot(&game, sight)
                    })
                });
                assert_eq!(real, other, "a secret changes the answer");
                compared += usize::from(real.is_some());
            }
            game.remember(input, &mut memory);
        });
    }
    assert!(compared >= 30, "only {compared} answers were compared");
}

fn expert<G: Game>(_: &G, sight: &Sight<'_, G>) -> G::Move {
    let random = &mut Random::new(Seed::from_number(0), 0);
    let chosen = G::ponder(sight, Some(ITERATIONS), random).finish();
    assert!(sight.legal.contains(&chosen), "{chosen:?} is not legal");
    chosen
}

/// A hint, and the verdict that a review would give on one of the moves.
fn coach<G: Coach>(_: &G, sight: &Sight<'_, G>) -> [Option<Advice<G::Move, G::Reason>>; 2] {
    let random = &mut Random::new(Seed::from_number(0), 0);
    let answers = [None, sight.legal.last()]
        .map(|played| G::advise(sight, played, Some(ITERATIONS), random).finish());
    for Advice { best, odds, .. } in answers.iter().flatten() {
        assert!(sight.legal.contains(best), "{best:?} is not legal");
        assert!((0.0..=1.0).contains(odds), "odds of {odds}");
    }
    answers
}

/// The same, where there is always a hint to give.
fn sure_coach<G: Coach>(game: &G, sight: &Sight<'_, G>) -> impl Debug + PartialEq + use<G> {
    let answers = coach(game, sight);
    assert!(answers[0].is_some(), "no hint");
    answers
}

#[test]
fn secrets_change_no_move_in_love_letter() {
    secrets_change_nothing::<LoveLetter, _>(6, expert);
}

#[test]
fn secrets_change_no_move_in_ring_duel() {
    secrets_change_nothing::<RingDuel, _>(8, expert);
}

#[test]
fn secrets_change_no_move_in_scotland_yard() {
    secrets_change_nothing::<ScotlandYard, _>(8, expert);
}

#[test]
fn secrets_change_no_hint_in_love_letter() {
    secrets_change_nothing::<LoveLetter, _>(8, sure_coach);
}

#[test]
fn secrets_change_no_hint_in_ring_duel() {
    secrets_change_nothing::<RingDuel, _>(8, |game, sight| {
        let answers = coach(game, sight);
        assert_eq!(answers[0].is_none(), sight.view.step == Step::Decks);
        answers
    });
}

#[test]
fn secrets_change_no_hint_in_scotland_yard() {
    secrets_change_nothing::<ScotlandYard, _>(12, sure_coach);
}

#[test]
#[should_panic(expected = "a secret changes the answer")]
fn a_bot_that_reads_the_state_is_caught() {
    secrets_change_nothing::<LoveLetter, _>(12, |game, sight| {
        let digest = crc32fast::hash(bytes(game).as_bytes());
        sight.legal[digest as usize % sight.legal.len()].clone()
    });
}

#[test]
#[should_panic(expected = "a secret changes the answer")]
fn a_coach_whose_dice_come_from_the_state_is_caught() {
    secrets_change_nothing::<LoveLetter, _>(12, |game, sight| {
        let seed = Seed::from_number(crc32fast::hash(bytes(game).as_bytes()).into());
        LoveLetter::advise(sight, None, Some(ITERATIONS), &mut Random::new(seed, 0)).finish()
    });
}
