//! Change what an expert cannot know, and it makes the same move.

use super::playthrough::{bytes, dice};
use super::{Playthrough, Subject};
use crate::{Game, Random, Seat, Seed, Sight, Told, Viewer};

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
fn secrets_change_no_move<G: Subject<Event: Clone>>(
    sparseness: usize,
    bot: impl Fn(&G, &Sight<'_, G>) -> G::Move,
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
                        let chosen = bot(&game, sight);
                        assert!(sight.legal.contains(&chosen), "{chosen:?} is not legal");
                        chosen
                    })
                });
                assert_eq!(real, other, "a secret changes the move");
                compared += usize::from(real.is_some());
            }
            game.remember(input, &mut memory);
        });
    }
    assert!(compared >= 30, "only {compared} moves were compared");
}

fn expert<G: Game>(_: &G, sight: &Sight<'_, G>) -> G::Move {
    let random = &mut Random::new(Seed::from_number(0), 0);
    G::ponder(sight, Some(ITERATIONS), random).finish()
}

#[test]
fn secrets_change_no_move_in_love_letter() {
    secrets_change_no_move::<crate::love_letter::LoveLetter>(6, expert);
}

#[test]
fn secrets_change_no_move_in_ring_duel() {
    secrets_change_no_move::<crate::ring_duel::RingDuel>(8, expert);
}

#[test]
fn secrets_change_no_move_in_scotland_yard() {
    secrets_change_no_move::<crate::scotland_yard::ScotlandYard>(8, expert);
}

#[test]
#[should_panic(expected = "a secret changes the move")]
fn a_bot_that_reads_the_state_is_caught() {
    secrets_change_no_move::<crate::love_letter::LoveLetter>(12, |game, sight| {
        let digest = crc32fast::hash(bytes(game).as_bytes());
        sight.legal[digest as usize % sight.legal.len()].clone()
    });
}
