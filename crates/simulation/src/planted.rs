//! Faults put in on purpose, to show that the checks can fail. They are made in this crate's own
//! disk, sockets and list of games, so no shipped code has a switch for them.

use parlour_games::love_letter::{Event, LoveLetter, Move, Options, View};
use parlour_games::{
    BadOptions, BotLevel, Game, IllegalMove, Outcome, Random, Rules, RulesOf, Seat, SeatCount,
    SeatRange, Seed, Sight, Teller, Viewer,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Planted {
    /// A move's commit is answered before it is durable
    TellBeforeStoring,
    /// The server takes any move as the mover's next, whatever its turn
    ApplyResendTwice,
    /// Love Letter shows a player who is out the card of the first seat
    LeakCard,
}

pub static LEAKY_GAMES: &[&dyn Rules] = &[&RulesOf::<Leaky>::NEW];

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
struct Leaky(LoveLetter);

impl Game for Leaky {
    const ID: &'static str = LoveLetter::ID;
    const VERSION: u32 = LoveLetter::VERSION;

    type Options = Options;
    type Move = Move;
    type View = View;
    type Event = Event;

    fn view(&self, viewer: Viewer) -> View {
        let mut view = self.0.view(viewer);
        if viewer
            .seat()
            .is_some_and(|seat| view.seats[seat.index()].out)
        {
            view.seats[0].known = self.0.view(Viewer::Seat(Seat(0))).hand.first().copied();
        }
        view
    }

    fn check_options(options: &Options) -> Result<SeatRange, BadOptions> {
        LoveLetter::check_options(options)
    }

    fn options_for(options: &Options, seats: SeatCount) -> Option<Options> {
        LoveLetter::options_for(options, seats)
    }

    fn usual_seats() -> SeatCount {
        LoveLetter::usual_seats()
    }

    fn new(
        options: &Options,
        seats: SeatCount,
        seed: Seed,
        events: &mut impl Teller<Event>,
    ) -> Result<Self, BadOptions> {
        LoveLetter::new(options, seats, seed, events).map(Self)
    }

    fn legal_moves(&self, seat: Seat, into: &mut Vec<Move>) {
        self.0.legal_moves(seat, into);
    }

    fn play(
        &mut self,
        seat: Seat,
        chosen: &Move,
        events: &mut impl Teller<Event>,
    ) -> Result<(), IllegalMove> {
        self.0.play(seat, chosen, events)
    }

    fn resign(&mut self, seat: Seat, events: &mut impl Teller<Event>) {
        self.0.resign(seat, events);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn bot_move(_: BotLevel, sight: &Sight<'_, Self>, _: &mut Random) -> Move {
        sight.legal[0].clone()
    }
}
