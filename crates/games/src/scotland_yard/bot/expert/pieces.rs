//! The board of a playout.
//!
//! The rules of travel are written here a second time, on sets of stations and with no log, since
//! the referee's are too slow for playouts. A test holds the two together.

use arrayvec::ArrayVec;

use super::atlas::Stop;
use crate::scotland_yard::station_set::StationSet;
use crate::scotland_yard::{Detective, Half, Move, Pawn, Side, Station, Ticket, Tickets, View};

pub const MOST_PAWNS: usize = 5;

#[derive(Clone)]
pub struct Pieces {
    pub mr_x: Station,
    pub tickets: Tickets,
    pub doubles: u8,
    pub double: Option<Half>,
    /// How many he has made.
    pub moves: u8,
    pub length: u8,
    /// Those on the map.
    pub detectives: ArrayVec<Detective, MOST_PAWNS>,
    pub taken: StationSet,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Flight,
    /// With the place of the first detective who can move.
    Pursuit(usize),
    WonBy(Side),
}

/// The stations that the detectives hold and threaten.
pub struct Net {
    pub taken: StationSet,
    pub within_one: StationSet,
    pub within_two: StationSet,
}

impl Pieces {
    /// The open part of the board. Mr X stands nowhere unless the view shows him.
    pub fn of(view: &View) -> Self {
        let on_the_map = view.detectives.iter().filter(|detective| !detective.out);
        let mut pieces = Self {
            mr_x: view.mr_x.unwrap_or(Station(0)),
            tickets: view.mr_x_tickets,
            doubles: view.doubles,
            double: view.double,
            moves: view.log.len() as u8,
            length: view.length,
            taken: on_the_map.clone().map(|it| it.station).collect(),
            detectives: on_the_map.copied().collect(),
            stage: Stage::Flight,
        };
        if view.turn == Some(Side::Detectives) {
            pieces.stage = pieces.first_due().map_or(Stage::Flight, Stage::Pursuit);
        }
        pieces
    }

    pub fn net(&self) -> Net {
        let zones = self
            .detectives
            .iter()
            .map(|it| Stop::at(it.station).zone(it.tickets));
        let (mut within_one, mut within_two) = (self.taken, self.taken);
        for zone in zones {
            within_one = within_one.or(zone.within_one);
            within_two = within_two.or(zone.within_two);
        }
        Net {
            taken: self.taken,
            within_one,
            within_two,
        }
    }

    /// Calls `visit` with every move that these tickets pay for.
    pub fn for_each_exit(
        &self,
        from: Station,
        tickets: Tickets,
        mut visit: impl FnMut(Ticket, Station),
    ) {
        let stop = Stop::at(from);
        for ticket in tickets.kinds() {
            for &to in stop.links(ticket) {
                if !self.taken.contains(to) {
                    visit(ticket, to);
                }
            }
        }
    }

    pub fn has_exit(&self, from: Station, tickets: Tickets) -> bool {
        let stop = Stop::at(from);
        tickets
            .kinds()
            .any(|ticket| !stop.by(ticket).without(self.taken).is_empty())
    }

    pub fn may_double(&self) -> bool {
        self.double.is_none() && self.doubles > 0 && self.moves + 2 <= self.length
    }

    /// Mr X's moves, or those of the first detective who can move.
    pub fn list_moves(&self, into: &mut Vec<Move>) {
        if let Stage::Pursuit(place) = self.stage {
            let Detective {
                pawn,
                station,
                tickets,
                ..
            } = self.detectives[place];
            return self.for_each_exit(station, tickets, |ticket, to| {
                into.push(Move::Travel { pawn, to, ticket })
            });
        }
        let (pawn, mut has_two_moves) = (Pawn::MR_X, false);
        self.for_each_exit(self.mr_x, self.tickets, |ticket, to| {
            let goes_on = || self.has_exit(to, self.tickets.without(ticket));
            has_two_moves = has_two_moves || goes_on();
            if self.double != Some(Half::First) || goes_on() {
                into.push(Move::Travel { pawn, to, ticket });
            }
        });
        into.extend((has_two_moves && self.may_double()).then_some(Move::Double));
    }

    pub fn play(&mut self, chosen: Move) {
        match chosen {
            Move::Travel {
                pawn: Pawn::MR_X,
                to,
                ticket,
            } => {
                (self.mr_x, self.tickets) = (to, self.tickets.without(ticket));
                self.moves += 1;
                self.double = self.double.and_then(Half::next);
                if self.moves == self.length {
                    self.stage = Stage::WonBy(Side::MrX);
                } else if self.double.is_none() {
                    self.call_a_detective();
                }
            }
            Move::Travel { pawn, to, ticket } => {
                for detective in self.detectives.iter_mut().filter(|it| it.pawn == pawn) {
                    self.taken.remove(detective.station);
                    detective.travel(to, ticket);
                }
                self.taken.insert(to);
                self.tickets = self.tickets.with(ticket);
                match to == self.mr_x {
                    true => self.stage = Stage::WonBy(Side::Detectives),
                    false => self.call_a_detective(),
                }
            }
            Move::Double => (self.doubles, self.double) = (self.doubles - 1, Some(Half::First)),
            Move::Peek | Move::Accuse { .. } => {}
        }
    }

    fn call_a_detective(&mut self) {
        if let Some(place) = self.first_due() {
            self.stage = Stage::Pursuit(place);
            return;
        }
        self.detectives.iter_mut().for_each(|it| it.moved = false);
        self.stage = if !self.has_exit(self.mr_x, self.tickets) {
            Stage::WonBy(Side::Detectives)
        } else if self.first_due().is_none() {
            Stage::WonBy(Side::MrX)
        } else {
            Stage::Flight
        };
    }

    fn first_due(&self) -> Option<usize> {
        let mut detectives = self.detectives.iter();
        detectives.position(|it| !it.moved && self.has_exit(it.station, it.tickets))
    }
}
