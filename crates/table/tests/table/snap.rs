//! A game for two that is won by whoever moves first, so that a test picks the winner.
//!
//! The client's tests share it.

use parlour_games::{
    BadOptions, BotLevel, Game, IllegalMove, Outcome, Random, Seat, SeatCount, SeatRange, Seed,
    Sight, Teller, Viewer,
};
use serde::{Deserialize, Serialize};

pub const SNAP: &str = "snap";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snap {
    winner: Option<Seat>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Options {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Snap,
}

impl Game for Snap {
    const ID: &'static str = SNAP;
    const VERSION: u32 = 1;

    type Options = Options;
    type Move = Move;
    type View = Self;
    type Event = ();

    fn check_options(_: &Options) -> Result<SeatRange, BadOptions> {
        Ok(SeatRange::new(2, 2))
    }

    fn options_for(_: &Options, _: SeatCount) -> Option<Options> {
        None
    }

    fn usual_seats() -> SeatCount {
        SeatCount(2)
    }

    fn new(
        _: &Options,
        _: SeatCount,
        _: Seed,
        _: &mut impl Teller<()>,
    ) -> Result<Self, BadOptions> {
        Ok(Self { winner: None })
    }

    fn legal_moves(&self, _: Seat, into: &mut Vec<Move>) {
        into.extend(self.winner.is_none().then_some(Move::Snap));
    }

    fn play(&mut self, seat: Seat, _: &Move, _: &mut impl Teller<()>) -> Result<(), IllegalMove> {
        self.winner = Some(seat);
        Ok(())
    }

    fn resign(&mut self, seat: Seat, _: &mut impl Teller<()>) {
        self.winner.get_or_insert(Seat(1 - seat.0));
    }

    fn view(&self, _: Viewer) -> Self {
        self.clone()
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner = self.winner?;
        Some(Outcome {
            winners: vec![winner],
            places: vec![1 + winner.0, 2 - winner.0],
            ..Outcome::default()
        })
    }

    fn bot_move(_: BotLevel, _: &Sight<'_, Self>, _: &mut Random) -> Move {
        Move::Snap
    }
}
