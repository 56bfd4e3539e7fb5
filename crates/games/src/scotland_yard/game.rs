//! The state of a hunt, and its place in the Game contract.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::map::{Map, Station};
use super::streets::Streets;
use super::whereabouts::Whereabouts;
use super::{
    Cause, Detective, Event, Half, Length, LogEntry, Move, NearMiss, Options, Pawn, Side, Standing,
    Tickets, View, bot, result,
};
use crate::{
    BadOptions, BotLevel, Game, IllegalMove, Outcome, Random, Seat, SeatCount, SeatRange, Seed,
    Sight, Teller, Thinking, Viewer,
};

pub(super) const DOUBLE_CARDS: u8 = 2;
const DETECTIVES_TEAM: u8 = 0;

/// Everyone may know all of it but `secrets`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ScotlandYard {
    #[serde(skip)]
    pub(super) board: Board,
    pub(super) length: Length,
    pub(super) peeking: bool,
    pub(super) seats: Vec<Standing>,
    pub(super) mr_x: MrX,
    pub(super) detectives: Vec<Detective>,
    pub(super) log: Vec<LogEntry>,
    pub(super) round: u8,
    pub(super) stage: Stage,
    pub(super) whereabouts: Whereabouts,
    pub(super) secrets: Secrets,
}

/// The map in play: the city, unless a test lays out its own.
#[derive(Clone, Copy)]
pub(super) struct Board(pub &'static Map);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct MrX {
    pub seat: Seat,
    pub tickets: Tickets,
    pub doubles: u8,
    /// The half of a double that he is about to make.
    pub double: Option<Half>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Stage {
    Turn(Side),
    Over(Cause),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Secrets {
    /// Mr X's start, then his station after each move.
    pub route: Vec<Station>,
    /// By seat. A flag and not a count, so that only a first peek has to be stored.
    pub peeked: Vec<bool>,
    pub near_misses: Vec<NearMiss>,
}

impl Game for ScotlandYard {
    const ID: &'static str = "scotland-yard";
    const VERSION: u32 = 1;

    type Options = Options;
    type Move = Move;
    type View = View;
    type Event = Event;

    fn check_options(options: &Options) -> Result<SeatRange, BadOptions> {
        options.check()
    }

    fn options_for(options: &Options, seats: SeatCount) -> Option<Options> {
        options.nearest_for(seats)
    }

    fn usual_seats() -> SeatCount {
        SeatCount(3)
    }

    fn quick_options() -> Options {
        Options {
            peeking: false,
            ..Options::default()
        }
    }

    fn reseat_options(options: &mut Options, moved: &dyn Fn(Seat) -> Option<Seat>) {
        options.mr_x = options.mr_x.and_then(moved);
    }

    fn rematch_options(options: &mut Options, last: &Outcome, stays: &dyn Fn(Seat) -> bool) {
        options.mr_x = result::next_mr_x(last, stays);
    }

    fn new(
        options: &Options,
        seats: SeatCount,
        seed: Seed,
        events: &mut impl Teller<Event>,
    ) -> Result<Self, BadOptions> {
        options.check_for(seats)?;
        Ok(Self::deal(Board::default(), options, seats, seed, events))
    }

    fn legal_moves(&self, seat: Seat, into: &mut Vec<Move>) {
        self.list_legal(seat, into);
    }

    fn extra_moves(&self, seat: Seat, into: &mut Vec<Move>) {
        self.list_extra(seat, into);
    }

    fn is_aside(chosen: &Move) -> bool {
        *chosen == Move::Peek
    }

    fn play(
        &mut self,
        seat: Seat,
        chosen: &Move,
        events: &mut impl Teller<Event>,
    ) -> Result<(), IllegalMove> {
        self.check(seat, *chosen)
            .map_err(|cause| IllegalMove(cause.to_owned()))?;
        match *chosen {
            Move::Travel {
                pawn: Pawn::MR_X,
                to,
                ticket,
            } => self.flee(to, ticket, events),
            Move::Travel { pawn, to, ticket } => self.pursue(pawn, to, ticket, events),
            Move::Double => self.double(events),
            Move::Peek => self.peek(seat, events),
            Move::Accuse { seat } => self.accuse(seat, events),
        }
        Ok(())
    }

    fn resign(&mut self, seat: Seat, events: &mut impl Teller<Event>) {
        let standing = self.seats.get(seat.index());
        if self.turn().is_some() && standing.is_some_and(|&standing| standing != Standing::Left) {
            self.leave(seat, events);
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer)
    }

    fn outcome(&self) -> Option<Outcome> {
        result::outcome(self)
    }

    fn team(&self, seat: Seat) -> Option<u8> {
        (seat != self.mr_x.seat && self.is_playing(seat)).then_some(DETECTIVES_TEAM)
    }

    fn bot_move(level: BotLevel, sight: &Sight<'_, Self>, random: &mut Random) -> Move {
        bot::choose(level, sight, random)
    }

    fn budget() -> u32 {
        crate::search::budget::<bot::expert::Hunts>()
    }

    fn ponder(
        sight: &Sight<'_, Self>,
        iterations: Option<u32>,
        random: &mut Random,
    ) -> Thinking<Move> {
        bot::expert::ponder(sight, iterations, random)
    }
}

impl ScotlandYard {
    /// `None` once the game is over.
    pub(super) fn turn(&self) -> Option<Side> {
        match self.stage {
            Stage::Turn(side) => Some(side),
            Stage::Over(_) => None,
        }
    }

    /// Where Mr X is.
    pub(super) fn hideout(&self) -> Station {
        let route = &self.secrets.route;
        *route.last().expect("a route begins with its start")
    }

    pub(super) fn streets(&self) -> Streets<'static> {
        Streets::among(self.board.0, &self.detectives)
    }

    pub(super) fn all_seats(&self) -> impl Iterator<Item = Seat> + use<> {
        SeatCount(self.seats.len() as u8).seats()
    }

    /// The detective players who are still in the game.
    pub(super) fn hunters(&self) -> impl Iterator<Item = Seat> {
        self.all_seats().filter(|&seat| self.team(seat).is_some())
    }
}

impl Default for Board {
    fn default() -> Self {
        Self(Map::city())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Board(..)")
    }
}
