//! A detective in a playout: try likely stations, close the ways out that the others leave open.

use arrayvec::ArrayVec;

use super::atlas::Stop;
use super::leads::MOST_AIMS;
use super::pieces::{MOST_PAWNS, Pieces};
use super::world::Hunt;
use crate::scotland_yard::bot::detective::fare;
use crate::scotland_yard::bot::range::FAR;
use crate::scotland_yard::station_set::StationSet;
use crate::scotland_yard::{Detective, Move, Station, Ticket};
use crate::search::Dice;

// What a detective weighs, for each station where he could be.
const CAPTURE: f32 = 5.0;
const NEAREST_PAWN: f32 = 0.5;
const EVERY_PAWN: f32 = 0.25;
const EACH_EXIT: f32 = 0.15;
const ALL_EXITS: f32 = 0.6;
const WHIM: f32 = 0.03;
/// How well an exit is closed from each distance.
const CLOSING: [f32; 4] = [1.0, 1.0, 0.3, 0.0];

/// A station where he could be, as the other pawns leave it.
struct Aim {
    station: Station,
    chance: f32,
    nearest: u8,
}

/// Any move, each as likely.
pub fn wander(pieces: &Pieces, place: usize, dice: &mut Dice) -> Move {
    let Detective {
        pawn,
        station,
        tickets,
        ..
    } = pieces.detectives[place];
    let (mut picked, mut count) = (Move::Double, 0);
    pieces.for_each_exit(station, tickets, |ticket, to| {
        count += 1;
        if dice.u8(..count) == 0 {
            picked = Move::Travel { pawn, to, ticket };
        }
    });
    picked
}

pub fn choose(hunt: &Hunt, place: usize, dice: &mut Dice) -> Move {
    let pieces = &hunt.pieces;
    let Detective {
        pawn,
        station,
        tickets,
        ..
    } = pieces.detectives[place];
    let others = pieces.detectives.iter().filter(|it| it.pawn != pawn);
    let others: ArrayVec<_, MOST_PAWNS> = others
        .map(|it| (Stop::at(it.station).zone(it.tickets), it.moved))
        .collect();
    let watched = others.iter().map(|(zone, _)| zone.within_one);
    let watched = watched.fold(StationSet::default(), StationSet::or);

    let mut aims = ArrayVec::<Aim, MOST_AIMS>::new();
    // The ways out that nobody else watches, each with its share of his chance to get away.
    let mut gaps = ArrayVec::<(Station, f32), 48>::new();
    for (station, chance) in hunt.leads.aims(dice.f32()) {
        let soon = others
            .iter()
            .map(|(zone, moved)| zone.range[station].saturating_sub(u8::from(!moved)).max(1));
        let nearest = soon.fold(FAR, u8::min);
        aims.push(Aim {
            station,
            chance,
            nearest,
        });
        let open = Stop::at(station).by(Ticket::Black).without(watched);
        let first = gaps.len();
        gaps.extend(
            open.iter()
                .map(|exit| (exit, 0.0))
                .take(gaps.remaining_capacity()),
        );
        let share = chance * (EACH_EXIT + ALL_EXITS / (gaps.len() - first) as f32);
        gaps[first..].iter_mut().for_each(|gap| gap.1 = share);
    }

    let moves_left = usize::from(pieces.length - pieces.moves);
    let mut best = (f32::NEG_INFINITY, Move::Double);
    pieces.for_each_exit(station, tickets, |ticket, to| {
        let range = &Stop::at(to).zone(tickets.without(ticket)).range;
        let mut score = WHIM * dice.f32() - fare(tickets, ticket, moves_left);
        for aim in &aims {
            let moves = range[aim.station];
            let distance =
                NEAREST_PAWN * f32::from(moves.min(aim.nearest)) + EVERY_PAWN * f32::from(moves);
            score += aim.chance * (CAPTURE * f32::from(moves == 0) - distance);
        }
        for &(exit, share) in &gaps {
            score += share * CLOSING[usize::from(range[exit].min(3))];
        }
        if score > best.0 {
            best = (score, Move::Travel { pawn, to, ticket });
        }
    });
    best.1
}
