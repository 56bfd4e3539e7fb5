//! What a finished hunt shows and leaves on record.

use std::collections::BTreeMap;

use super::game::Stage;
use super::{Cause, Ending, ScotlandYard, Side, Standing};
use crate::{Outcome, Seat, SeatCount};

/// The figure that is 1 for Mr X and 0 for a detective.
const WAS_MR_X: &str = "mr_x";

impl ScotlandYard {
    pub(super) fn ending(&self) -> Option<Ending> {
        self.cause().map(|cause| self.ending_by(cause))
    }

    pub(super) fn ending_by(&self, cause: Cause) -> Ending {
        let has_peeked = |seat: &Seat| self.secrets.peeked[seat.index()];
        Ending {
            winner: cause.winner(),
            cause,
            route: self.secrets.route.clone(),
            peeked: self.all_seats().filter(has_peeked).collect(),
            near_misses: self.secrets.near_misses.clone(),
        }
    }

    fn cause(&self) -> Option<Cause> {
        match self.stage {
            Stage::Turn(_) => None,
            Stage::Over(cause) => Some(cause),
        }
    }
}

/// Best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Won,
    Lost,
    CaughtPeeking,
    Left,
}

pub(super) fn outcome(game: &ScotlandYard) -> Option<Outcome> {
    let cause = game.cause()?;
    let rank = |seat: Seat| match game.seats[seat.index()] {
        Standing::Left => Rank::Left,
        Standing::Out => Rank::CaughtPeeking,
        Standing::Playing if (seat == game.mr_x.seat) == (cause.winner() == Side::MrX) => Rank::Won,
        Standing::Playing => Rank::Lost,
    };
    let seats = || game.all_seats();
    let place = |seat| 1 + seats().filter(|&other| rank(other) < rank(seat)).count() as u8;
    Some(Outcome {
        kept: None,
        winners: seats().filter(|&seat| rank(seat) == Rank::Won).collect(),
        places: seats().map(place).collect(),
        figures: seats().map(|seat| figures(game, cause, seat)).collect(),
    })
}

fn figures(game: &ScotlandYard, cause: Cause, seat: Seat) -> BTreeMap<String, u32> {
    let is_mr_x = seat == game.mr_x.seat;
    let caught_him = matches!(cause, Cause::Caught { seat: catcher, .. } if catcher == seat);
    let figures = [
        (WAS_MR_X, is_mr_x.into()),
        (
            "moves_fled",
            if is_mr_x { game.log.len() as u32 } else { 0 },
        ),
        ("captures", caught_him.into()),
        ("peeked", game.secrets.peeked[seat.index()].into()),
    ];
    BTreeMap::from(figures.map(|(name, count)| (name.to_owned(), count)))
}

/// The first seat after the last Mr X's whose player stays.
pub(super) fn next_mr_x(last: &Outcome, stays: &dyn Fn(Seat) -> bool) -> Option<Seat> {
    let mut figures = last.figures.iter();
    let was = figures.position(|figures| figures.get(WAS_MR_X) == Some(&1))?;
    let seats = SeatCount(last.figures.len() as u8);
    let mut onward = seats.seats().cycle().skip(was + 1).take(seats.get());
    onward.find(|&seat| stays(seat))
}
