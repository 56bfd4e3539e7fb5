//! Mr X in a playout: out of reach, with safe ways out and many places to be looked for.

use super::atlas::Stop;
use super::pieces::Net;
use super::world::Hunt;
use crate::scotland_yard::station_set::StationSet;
use crate::scotland_yard::{Half, Move, Pawn, Station, Ticket, Tickets};
use crate::search::Dice;

// What he weighs.
const NEXT_DOOR: f32 = 15.0;
const TWO_AWAY: f32 = 0.6;
const ROOM: f32 = 3.0;
const DOUBT: f32 = 1.3;
const WHIM: f32 = 0.6;
/// What an exit two moves from a detective counts for, against 1 for any further off.
const NARROW_EXIT: f32 = 0.3;

// What a special ticket must gain before he spends it.
const DOUBLE_CARD: f32 = 4.0;
const BLACK_TICKET: f32 = 0.5;
/// He looks at a double, which takes time, only when his best move scores less than this.
const UNEASY: f32 = 4.0;
/// How many leads he judges a ticket's doubt by.
const LEADS: usize = 12;

struct Outlook<'a> {
    hunt: &'a Hunt,
    net: Net,
    /// By ticket, what its doubt is worth less its price.
    cover: [f32; Ticket::ALL.len()],
}

pub fn choose(hunt: &Hunt, dice: &mut Dice) -> Move {
    let pieces = &hunt.pieces;
    let outlook = Outlook::of(hunt);
    if pieces.double == Some(Half::First) {
        return outlook.best_first_half(dice).1;
    }
    let single = outlook.best(dice, |_, to| outlook.safety(to));
    let is_last = pieces.moves + 2 == pieces.length;
    if pieces.may_double() && (is_last || single.0 < UNEASY) {
        let double = outlook.best_first_half(dice).0;
        if double.is_finite() && (is_last || double - DOUBLE_CARD * outlook.thrift() > single.0) {
            return Move::Double;
        }
    }
    single.1
}

impl<'a> Outlook<'a> {
    fn of(hunt: &'a Hunt) -> Self {
        let mut outlook = Self {
            hunt,
            net: hunt.pieces.net(),
            cover: Default::default(),
        };
        let next = hunt.pieces.moves + 1;
        if !hunt.is_revealed(next) {
            for ticket in hunt.pieces.tickets.kinds() {
                let onward = hunt
                    .leads
                    .iter()
                    .take(LEADS)
                    .map(|(at, _)| Stop::at(at).by(ticket));
                let places = onward.fold(StationSet::default(), StationSet::or);
                let hidden = places.without(outlook.net.within_one).len();
                outlook.cover[ticket as usize] = DOUBT * levelled(hidden as f32);
            }
        }
        let is_wasted = hunt.is_revealed(next) || hunt.is_revealed(next + 1);
        outlook.cover[Ticket::Black as usize] -=
            BLACK_TICKET * outlook.thrift() * f32::from(1 + u8::from(is_wasted));
        outlook
    }

    /// How much it is worth to save a special ticket: less as the end comes near.
    fn thrift(&self) -> f32 {
        let pieces = &self.hunt.pieces;
        (f32::from(pieces.length - pieces.moves) / 8.0).min(1.0)
    }

    /// The best move with its score, which is minus infinity if there is none.
    fn best(&self, dice: &mut Dice, worth: impl Fn(Tickets, Station) -> f32) -> (f32, Move) {
        let pieces = &self.hunt.pieces;
        let mut best = (f32::NEG_INFINITY, Move::Double);
        pieces.for_each_exit(pieces.mr_x, pieces.tickets, |ticket, to| {
            let score = worth(pieces.tickets.without(ticket), to)
                + self.cover[ticket as usize]
                + WHIM * dice.f32();
            if score > best.0 {
                let pawn = Pawn::MR_X;
                best = (score, Move::Travel { pawn, to, ticket });
            }
        });
        best
    }

    fn best_first_half(&self, dice: &mut Dice) -> (f32, Move) {
        self.best(dice, |left, through| {
            let onward = Stop::at(through).around(left).without(self.net.taken);
            let safeties = onward.iter().map(|to| self.safety(to));
            safeties.fold(f32::NEG_INFINITY, f32::max)
        })
    }

    /// How good a place this is to wait for the detectives' moves.
    fn safety(&self, station: Station) -> f32 {
        let (mut open, mut clear) = (0.0, 0.0);
        for &exit in Stop::at(station).links(Ticket::Black) {
            open += f32::from(!self.net.within_one.contains(exit));
            clear += f32::from(!self.net.within_two.contains(exit));
        }
        let danger = match station {
            _ if self.net.within_one.contains(station) => NEXT_DOOR,
            _ if self.net.within_two.contains(station) => TWO_AWAY,
            _ => 0.0,
        };
        ROOM * levelled(NARROW_EXIT * open + (1.0 - NARROW_EXIT) * clear) - danger
    }
}

/// Grows much as ln(1 + x) does, for a fraction of the time.
fn levelled(count: f32) -> f32 {
    let root = (1.0 + count).sqrt().sqrt();
    2.0 * (root - 1.0 / root)
}
