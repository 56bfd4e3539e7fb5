//! Each game with a deliberate leak, to prove that the secrecy checks find it.

use std::fmt::Debug;
use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Input, Setup, Subject};
use crate::{
    Audience, BadOptions, BotLevel, Game, IllegalMove, Outcome, Random, Seat, SeatCount, SeatRange,
    Seed, Sight, Teller, Viewer,
};

/// Each method is given the saved state, to take a secret from.
trait Leak<G: Game>: Clone + Debug + Send + 'static {
    fn in_view(_state: impl Fn() -> Value) -> Value {
        Value::Null
    }

    fn in_refusal(_state: impl Fn() -> Value) -> Value {
        Value::Null
    }

    fn hides_a_move(_state: impl Fn() -> Value) -> bool {
        false
    }

    fn tells_everyone(_event: &G::Event) -> bool {
        false
    }
}

/// A test that `$check` finds a leak planted in the `Honest` game of the module.
macro_rules! caught {
    ($name:ident, $check:ident, $complaint:literal, $leak:item) => {
        #[test]
        #[should_panic(expected = $complaint)]
        fn $name() {
            #[derive(Clone, Debug)]
            struct Planted;
            impl super::Leak<Honest> for Planted {
                $leak
            }
            $check::<super::Leaky<Honest, Planted>>();
        }
    };
    ($name:ident, $check:ident, $private:pat) => {
        caught! { $name, $check, "an event leaks",
            fn tells_everyone(event: &Event) -> bool {
                matches!(event, $private)
            }
        }
    };
}

mod ghost_dungeon;
mod love_letter;
mod ring_duel;
mod scotland_yard;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
struct Leaky<G: Game, L>(G, PhantomData<L>);

impl<G: Game, L> Leaky<G, L> {
    fn state(&self) -> Value {
        serde_json::to_value(&self.0).unwrap()
    }
}

struct Blurting<'a, G, L, T>(&'a mut T, PhantomData<(G, L)>);

impl<G: Game, L: Leak<G>, T: Teller<G::Event>> Teller<G::Event> for Blurting<'_, G, L, T> {
    fn tell(&mut self, audience: Audience, event: impl FnOnce() -> G::Event) {
        let event = event();
        if L::tells_everyone(&event) {
            self.0.tell(Audience::EVERYONE, || event);
        } else {
            self.0.tell(audience, || event);
        }
    }
}

impl<G: Game, L: Leak<G>> Game for Leaky<G, L> {
    const ID: &'static str = "leaky";
    const VERSION: u32 = 1;

    type Options = G::Options;
    type Move = G::Move;
    type View = (G::View, Value);
    type Event = G::Event;

    fn check_options(options: &G::Options) -> Result<SeatRange, BadOptions> {
        G::check_options(options)
    }

    fn options_for(options: &G::Options, seats: SeatCount) -> Option<G::Options> {
        G::options_for(options, seats)
    }

    fn usual_seats() -> SeatCount {
        G::usual_seats()
    }

    fn new(
        options: &G::Options,
        seats: SeatCount,
        seed: Seed,
        events: &mut impl Teller<G::Event>,
    ) -> Result<Self, BadOptions> {
        let events = &mut Blurting(events, PhantomData::<(G, L)>);
        G::new(options, seats, seed, events).map(|game| Self(game, PhantomData))
    }

    fn legal_moves(&self, seat: Seat, into: &mut Vec<G::Move>) {
        self.0.legal_moves(seat, into);
        if into.len() > 1 && L::hides_a_move(|| self.state()) {
            into.pop();
        }
    }

    fn extra_moves(&self, seat: Seat, into: &mut Vec<G::Move>) {
        self.0.extra_moves(seat, into);
    }

    fn is_aside(chosen: &G::Move) -> bool {
        G::is_aside(chosen)
    }

    fn play(
        &mut self,
        seat: Seat,
        chosen: &G::Move,
        events: &mut impl Teller<G::Event>,
    ) -> Result<(), IllegalMove> {
        let events = &mut Blurting(events, PhantomData::<(G, L)>);
        let verdict = self.0.play(seat, chosen, events);
        verdict.map_err(|_| IllegalMove(L::in_refusal(|| self.state()).to_string()))
    }

    fn resign(&mut self, seat: Seat, events: &mut impl Teller<G::Event>) {
        self.0.resign(seat, events);
    }

    fn view(&self, viewer: Viewer) -> Self::View {
        (self.0.view(viewer), L::in_view(|| self.state()))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn bot_move(_: BotLevel, sight: &Sight<'_, Self>, _: &mut Random) -> G::Move {
        sight.legal[0].clone()
    }
}

impl<G: Subject, L: Leak<G>> Subject for Leaky<G, L> {
    type Memory = G::Memory;

    const MOST_MOVES: Option<usize> = G::MOST_MOVES;
    const EVERY_OPENING_DIFFERS: bool = G::EVERY_OPENING_DIFFERS;

    fn setups() -> Vec<Setup<Self>> {
        // The largest game first: it has most kinds of event, so a leak shows soonest.
        let setups = G::setups().into_iter().rev();
        let retyped = |setup: Setup<G>| Setup::<Self> {
            options: setup.options,
            seats: setup.seats,
        };
        setups.map(retyped).collect()
    }

    fn steer(&self, random: &mut Random) -> Option<(Seat, G::Move)> {
        self.0.steer(random)
    }

    fn candidate_moves(&self, random: &mut Random) -> Vec<G::Move> {
        self.0.candidate_moves(random)
    }

    fn remember(&self, input: &Input<Self>, memory: &mut Self::Memory) {
        self.0.remember(&retyped(input), memory);
    }

    fn redeal(&self, memory: &Self::Memory, viewer: Viewer, random: &mut Random) -> Self {
        Self(self.0.redeal(memory, viewer, random), PhantomData)
    }

    fn counterpart(
        &self,
        input: &Input<Self>,
        twin: &Self,
        viewer: Viewer,
        random: &mut Random,
    ) -> Option<Input<Self>> {
        let found = self.0.counterpart(&retyped(input), &twin.0, viewer, random);
        found.as_ref().map(retyped)
    }

    fn opens_like(&self, other: &Self, viewer: Viewer) -> bool {
        self.0.opens_like(&other.0, viewer)
    }
}

fn retyped<A: Game, B: Game<Move = A::Move>>(input: &Input<A>) -> Input<B> {
    Input {
        seat: input.seat,
        chosen: input.chosen.clone(),
    }
}
