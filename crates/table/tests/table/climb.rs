//! A game for one, with a daily match, whose score and length are whatever a test wants.
//!
//! The client's and the server's tests share it, and a database fixture holds matches of it.

use std::cell::Cell;

use parlour_games::{
    Audience, BadOptions, BotLevel, Game, IllegalMove, Outcome, Random, Seat, SeatCount, SeatRange,
    Seed, Sight, Teller, Viewer,
};
use serde::{Deserialize, Serialize};

pub const CLIMB: &str = "climb";

thread_local! {
    /// Every move that the rules have worked out, replayed ones included.
    pub static MOVES_WORKED: Cell<usize> = const { Cell::new(0) };
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Climb {
    /// Stands for the seed.
    mountain: usize,
    height: u32,
    won: Option<bool>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    daily: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Up,
    Camp,
    Fall,
}

impl Game for Climb {
    const ID: &'static str = CLIMB;
    const VERSION: u32 = 1;

    type Options = Options;
    type Move = Move;
    type View = Self;
    type Event = String;

    fn check_options(_: &Options) -> Result<SeatRange, BadOptions> {
        Ok(SeatRange::new(1, 1))
    }

    fn options_for(_: &Options, _: SeatCount) -> Option<Options> {
        None
    }

    fn usual_seats() -> SeatCount {
        SeatCount(1)
    }

    fn daily_options() -> Option<Options> {
        Some(Options { daily: true })
    }

    fn is_daily(options: &Options) -> bool {
        options.daily
    }

    fn new(
        _: &Options,
        _: SeatCount,
        seed: Seed,
        _: &mut impl Teller<String>,
    ) -> Result<Self, BadOptions> {
        Ok(Self {
            mountain: Random::new(seed, 0).below(1 << 30),
            height: 0,
            won: None,
        })
    }

    fn legal_moves(&self, _: Seat, into: &mut Vec<Move>) {
        if self.won.is_none() {
            into.extend([Move::Up, Move::Camp, Move::Fall]);
        }
    }

    fn play(
        &mut self,
        seat: Seat,
        chosen: &Move,
        events: &mut impl Teller<String>,
    ) -> Result<(), IllegalMove> {
        MOVES_WORKED.set(MOVES_WORKED.get() + 1);
        match chosen {
            Move::Up => self.height += 1,
            Move::Camp => self.won = Some(true),
            Move::Fall => self.won = Some(false),
        }
        events.tell(Audience::EVERYONE, || format!("at {}", self.height));
        events.tell(Audience::only([seat]), || "out of breath".to_owned());
        Ok(())
    }

    fn resign(&mut self, _: Seat, _: &mut impl Teller<String>) {
        self.won.get_or_insert(false);
    }

    fn view(&self, _: Viewer) -> Self {
        self.clone()
    }

    fn outcome(&self) -> Option<Outcome> {
        let mut outcome = Outcome::default();
        outcome.winners.extend(self.won?.then_some(Seat(0)));
        outcome.places.push(1);
        let figures = [("height", self.height), ("score", 10 * self.height)];
        let figures = figures.map(|(name, figure)| (name.to_owned(), figure));
        outcome.figures.push(figures.into());
        Some(outcome)
    }

    fn bot_move(_: BotLevel, _: &Sight<'_, Self>, _: &mut Random) -> Move {
        Move::Up
    }
}
