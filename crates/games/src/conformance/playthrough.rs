//! Seeded random games, kept step by step.

use serde::Serialize;

use super::Subject;
use crate::{Game, Random, Seat, SeatCount, Seed, Silence, Told, Viewer};

const MOST_STEPS: usize = 20_000;

pub struct Setup<G: Game> {
    pub options: G::Options,
    pub seats: SeatCount,
}

impl<G: Game> Setup<G> {
    pub fn start(&self, seed: Seed) -> (G, Vec<Told<G::Event>>) {
        let mut events = Vec::new();
        let game = G::new(&self.options, self.seats, seed, &mut events);
        (game.expect("the setup is valid"), events)
    }

    pub fn viewers(&self) -> impl Iterator<Item = Viewer> + use<G> {
        self.seats
            .seats()
            .map(Viewer::Seat)
            .chain([Viewer::Watcher])
    }
}

#[derive(Clone, Debug)]
pub struct Input<G: Game> {
    pub seat: Seat,
    /// `None` is a resignation.
    pub chosen: Option<G::Move>,
}

impl<G: Game> Input<G> {
    /// The game after this input, and what it told.
    pub fn applied_to(&self, game: &G) -> (G, Vec<Told<G::Event>>) {
        let (mut game, mut events) = (game.clone(), Vec::new());
        match &self.chosen {
            Some(chosen) => game
                .play(self.seat, chosen, &mut events)
                .unwrap_or_else(|cause| panic!("{chosen:?} is refused: {cause}")),
            None => game.resign(self.seat, &mut events),
        }
        (game, events)
    }
}

pub struct Playthrough<G: Game> {
    pub setup: Setup<G>,
    pub seed: Seed,
    /// Each input, with the game before it.
    pub steps: Vec<(G, Input<G>)>,
    pub end: G,
}

impl<G: Subject> Playthrough<G> {
    /// This many games of every setup. Every second one has resignations.
    pub fn all(each: u64) -> impl Iterator<Item = Self> {
        let games = (0..each).flat_map(|game| {
            let setups = G::setups().into_iter();
            setups.map(move |setup| (setup, game % 2 == 1))
        });
        (0..)
            .zip(games)
            .map(|(number, (setup, resigning))| Self::play(setup, number, resigning))
    }

    fn play(setup: Setup<G>, number: u64, resigning: bool) -> Self {
        let mut random = Random::new(Seed::from_number(number), 0);
        let seed = random.seed();
        let (mut game, _) = setup.start(seed);
        let mut steps = Vec::new();
        while game.outcome().is_none() {
            assert!(steps.len() < MOST_STEPS, "random play does not end");
            let is_weary = G::MOST_MOVES.is_some_and(|most| steps.len() >= most);
            let (seat, chosen) = if is_weary || (resigning && random.below(12) == 0) {
                (Seat(random.below(setup.seats.get()) as u8), None)
            } else {
                let (seat, chosen) = game
                    .steer(&mut random)
                    .unwrap_or_else(|| random_move(&game, setup.seats, &mut random));
                (seat, Some(chosen))
            };
            let input = Input { seat, chosen };
            let (next, _) = input.applied_to(&game);
            steps.push((std::mem::replace(&mut game, next), input));
        }
        Self {
            setup,
            seed,
            steps,
            end: game,
        }
    }

    pub fn positions(&self) -> impl Iterator<Item = &G> {
        self.steps.iter().map(|(game, _)| game).chain([&self.end])
    }
}

pub fn play_out<G: Game>(game: &mut G, seats: SeatCount, random: &mut Random) {
    for _ in 0..MOST_STEPS {
        if game.outcome().is_some() {
            return;
        }
        let (seat, chosen) = random_move(game, seats, random);
        game.play(seat, &chosen, &mut Silence).unwrap();
    }
    panic!("random play does not end");
}

fn random_move<G: Game>(game: &G, seats: SeatCount, random: &mut Random) -> (Seat, G::Move) {
    let mut awaited = Vec::new();
    for seat in seats.seats() {
        let mut legal = Vec::new();
        game.legal_moves(seat, &mut legal);
        if !legal.is_empty() {
            awaited.push((seat, listed(game, seat)));
        }
    }
    let (seat, moves) = random.pick(&awaited).expect("the game waits for somebody");
    (*seat, moves[random.below(moves.len())].clone())
}

/// A seat's legal and extra moves.
pub fn listed<G: Game>(game: &G, seat: Seat) -> Vec<G::Move> {
    let mut moves = Vec::new();
    game.legal_moves(seat, &mut moves);
    game.extra_moves(seat, &mut moves);
    moves
}

pub fn bytes(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap()
}

/// The bytes of the events that reach a viewer.
pub fn heard<E: Serialize>(events: &[Told<E>], viewer: Viewer) -> Vec<String> {
    let reaching = events.iter().filter(|told| told.audience.includes(viewer));
    reaching.map(|told| bytes(&told.event)).collect()
}

/// Randomness for a check's own choices.
pub fn dice() -> Random {
    Random::new(Seed::from_number(0), 1)
}
