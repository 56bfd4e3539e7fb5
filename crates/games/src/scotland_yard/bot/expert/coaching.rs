//! Why a station is worth going to.

use super::atlas::Stop;
use super::pieces::Pieces;
use super::{Hunts, candidates, pawn_of};
use crate::scotland_yard::bot::hunch;
use crate::scotland_yard::bot::range::FAR;
use crate::scotland_yard::station_set::StationSet;
use crate::scotland_yard::{Detective, Half, Map, Move, Pawn, ScotlandYard, Station, Ticket, View};
use crate::search::{self, Dice};
use crate::{Advice, Coach, Random, Sight, Thinking};

/// A smaller chance of finding Mr X is not what a move is for.
const WORTH_A_MENTION: f32 = 0.05;

/// Why the coach likes a move. Its odds are of Mr X staying free, for him, or being caught, for a
/// detective, within his next [`HORIZON`](super::HORIZON) moves. Chances run from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motive {
    /// Mr X's last move.
    Escapes,
    /// A double whose first half is shown, and whose second is not.
    OutrunsReveal,
    /// Any other double. No detective can reach him in fewer moves than this.
    Outruns { moves: u8 },
    /// The first half of a double, with this many stations to go on to.
    PassesThrough { exits: u32 },
    /// After a black ticket he could be at this many stations.
    Hides { stations: u32 },
    /// No detective can get there in fewer moves than this.
    KeepsClear { moves: u8, exits: u32 },
    /// A detective can get there next.
    Risks,
    /// Mr X is at that station with this chance.
    Searches { chance: f32 },
    /// The detective gets nearer to his likeliest station.
    ClosesIn { station: Station, moves: u8 },
    /// He is within two moves of there with this chance.
    Covers { chance: f32 },
    /// The detective can go on to this many stations.
    Connects { exits: u32 },
}

impl Coach for ScotlandYard {
    type Reason = Motive;

    fn advise(
        sight: &Sight<'_, Self>,
        played: Option<&Move>,
        iterations: Option<u32>,
        random: &mut Random,
    ) -> Thinking<Option<Advice<Move, Motive>>> {
        // Pawns move in any order, so a move is judged against the same pawn's others.
        let is_rival = |it: &Move| played.is_none_or(|played| pawn_of(it) == pawn_of(played));
        let legal: Vec<Move> = sight.legal.iter().copied().filter(is_rival).collect();
        let moves = candidates(
            &Sight {
                legal: &legal,
                ..*sight
            },
            random,
        );
        let view = sight.view.clone();
        let chances = hunch::chances(Map::city(), &view, sight.history);
        let explain = move |chosen: &Move, _: &mut Hunts, _: &mut Dice| match *chosen {
            Move::Travel {
                pawn: Pawn::MR_X,
                to,
                ticket,
            } => Some(of_fleeing(&view, to, ticket)),
            Move::Travel { pawn, to, ticket } => {
                of_pursuing(&view, &chances, view.detective(pawn)?, to, ticket)
            }
            Move::Double if is_about_to_show(&view) => Some(Motive::OutrunsReveal),
            Move::Double => Some(Motive::Outruns {
                moves: lead(&Pieces::of(&view), view.mr_x?),
            }),
            Move::Peek | Move::Accuse { .. } => None,
        };
        search::advise(
            Hunts::of(sight),
            moves,
            played.copied(),
            iterations,
            random,
            explain,
        )
    }
}

fn is_about_to_show(view: &View) -> bool {
    view.next_reveal().map(usize::from) == Some(view.log.len() + 1)
}

/// The fewest moves in which a detective could reach a station.
fn lead(pieces: &Pieces, station: Station) -> u8 {
    let moves = |it: &Detective| Stop::at(it.station).zone(it.tickets).range[station];
    pieces.detectives.iter().map(moves).min().unwrap_or(FAR)
}

fn of_fleeing(view: &View, to: Station, ticket: Ticket) -> Motive {
    let pieces = Pieces::of(view);
    let onward = Stop::at(to).around(pieces.tickets.without(ticket));
    let exits = onward.without(pieces.taken).len();
    let reached = view.possible.iter().map(|&from| Stop::at(from).by(ticket));
    let reached = reached.fold(StationSet::default(), StationSet::or);
    let stations = reached.without(pieces.taken).len();
    match lead(&pieces, to) {
        _ if pieces.moves + 1 == pieces.length => Motive::Escapes,
        _ if ticket == Ticket::Black && !is_about_to_show(view) && stations > 1 => {
            Motive::Hides { stations }
        }
        _ if view.double == Some(Half::First) => Motive::PassesThrough { exits },
        ..=1 => Motive::Risks,
        moves => Motive::KeepsClear { moves, exits },
    }
}

fn of_pursuing(
    view: &View,
    chances: &[(Station, f32)],
    detective: &Detective,
    to: Station,
    ticket: Ticket,
) -> Option<Motive> {
    let chance_of = |fits: &dyn Fn(Station) -> bool| -> f32 {
        chances.iter().filter(|it| fits(it.0)).map(|it| it.1).sum()
    };
    let left = detective.tickets.without(ticket);
    let before = Stop::at(detective.station).zone(detective.tickets);
    let after = Stop::at(to).zone(left);
    let (station, _) = *chances.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
    let here = chance_of(&|it| it == to);
    let near = chance_of(&|it| after.within_two.contains(it));
    let (moves, has_shown) = (after.range[station], view.last_seen().is_some());
    Some(if here >= WORTH_A_MENTION {
        Motive::Searches { chance: here }
    } else if has_shown && (1..before.range[station]).contains(&moves) {
        Motive::ClosesIn { station, moves }
    } else if has_shown && near >= WORTH_A_MENTION {
        Motive::Covers { chance: near }
    } else {
        Motive::Connects {
            exits: Stop::at(to).around(left).len(),
        }
    })
}
