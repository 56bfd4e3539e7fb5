//! A hunt with Mr X's station known, and with where the detectives believe him to be.

use std::hash::Hash;

use arrayvec::ArrayVec;

use super::leads::Leads;
use super::pieces::{MOST_PAWNS, Pieces, Stage};
use super::{flight, pursuit};
use crate::scotland_yard::{Half, Move, Pawn, Side, Station, Ticket, View};
use crate::search::{Dice, Turn, World};

/// How many of his moves a playout lasts. Playing to the end takes twice as long and is no stronger.
pub const HORIZON: u8 = 8;
/// How often Mr X expects a detective to move at random. He would otherwise stand next to one
/// whenever a sensible player would look elsewhere.
const SURPRISE: f32 = 0.12;
/// The most that he is given for a capture, if it comes late.
const ENDURANCE: f32 = 0.4;
// His reward for being free at the horizon, and for each double card that he still has.
const AT_LARGE: f32 = 0.8;
const DOUBLE_CARD: f32 = 0.1;

#[derive(Clone)]
pub struct Hunt {
    pub pieces: Pieces,
    pub(super) leads: Leads,
    side: Side,
    /// One bit a slot of the log.
    reveals: u32,
    /// His last ticket, and his station if that was shown.
    last_entry: Option<(Ticket, Option<Station>)>,
    first_move: u8,
}

impl Hunt {
    pub(super) fn of(view: &View, leads: Leads) -> Self {
        Self {
            pieces: Pieces::of(view),
            leads,
            side: view.turn.unwrap_or(Side::MrX),
            reveals: view.reveals.iter().map(|slot| 1 << slot).sum(),
            last_entry: None,
            first_move: view.log.len() as u8,
        }
    }

    pub(super) fn is_revealed(&self, slot: u8) -> bool {
        self.reveals >> slot & 1 == 1
    }

    fn horizon(&self) -> u8 {
        self.first_move + HORIZON
    }
}

impl World for Hunt {
    type Move = Move;

    fn turn(&self) -> Turn {
        match (self.pieces.stage, self.side) {
            (Stage::WonBy(_), _) => Turn::Over,
            _ if self.pieces.moves > self.horizon() => Turn::Over,
            (Stage::Flight, Side::MrX) | (Stage::Pursuit(_), Side::Detectives) => Turn::Ours,
            _ => Turn::Theirs,
        }
    }

    fn list_moves(&self, into: &mut Vec<Move>) {
        self.pieces.list_moves(into);
    }

    fn observation(&self) -> impl Hash {
        let stations = self.pieces.detectives.iter().map(|it| it.station);
        (
            stations.collect::<ArrayVec<_, MOST_PAWNS>>(),
            self.last_entry,
        )
    }

    fn quick_move(&self, dice: &mut Dice) -> Move {
        match self.pieces.stage {
            Stage::Pursuit(place) if self.side == Side::MrX && dice.f32() < SURPRISE => {
                pursuit::wander(&self.pieces, place, dice)
            }
            Stage::Pursuit(place) => pursuit::choose(self, place, dice),
            _ => flight::choose(self, dice),
        }
    }

    fn play(&mut self, chosen: &Move) {
        match *chosen {
            Move::Travel {
                pawn: Pawn::MR_X,
                to,
                ticket,
            } => {
                let shown = self.is_revealed(self.pieces.moves + 1).then_some(to);
                let is_passing = self.pieces.double == Some(Half::First);
                match shown {
                    Some(station) => self.leads = Leads::new([(station, 1.0)]),
                    None => self.leads.spread(ticket, &self.pieces.net(), is_passing),
                }
                self.last_entry = Some((ticket, shown));
            }
            Move::Travel { to, .. } => self.leads.searched(to),
            _ => {}
        }
        self.pieces.play(*chosen);
    }

    fn reward(&self) -> f32 {
        let Pieces {
            moves,
            length,
            stage,
            doubles,
            ..
        } = self.pieces;
        let for_mr_x = match stage {
            Stage::WonBy(Side::Detectives) => {
                ENDURANCE * f32::from(moves - self.first_move)
                    / f32::from(length.min(self.horizon()) - self.first_move)
            }
            Stage::WonBy(_) => 1.0,
            _ => AT_LARGE + DOUBLE_CARD * f32::from(doubles),
        };
        match self.side {
            Side::MrX => for_mr_x,
            Side::Detectives => 1.0 - for_mr_x,
        }
    }

    fn success(&self) -> f32 {
        let is_caught = self.pieces.stage == Stage::WonBy(Side::Detectives);
        f32::from(is_caught == (self.side == Side::Detectives))
    }
}
