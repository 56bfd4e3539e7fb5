//! How likely each possible station is, if Mr X keeps away from detectives when he can.

use crate::scotland_yard::station_set::StationSet;
use crate::scotland_yard::streets::Streets;
use crate::scotland_yard::{Event, Half, Map, Station, Ticket, View};

/// How he likes a station one or two moves from a detective, against 1 for any further off.
pub const NEXT_DOOR: f32 = 0.05;
pub const TWO_AWAY: f32 = 0.4;

/// The stations of `view.possible`, with chances that add up to 1.
pub fn chances(map: &Map, view: &View, history: &[Event]) -> Vec<(Station, f32)> {
    let weights = weigh_routes(map, history);
    let weight = |station: Station| weights[usize::from(station.0)].max(f32::MIN_POSITIVE);
    let total: f32 = view.possible.iter().copied().map(weight).sum();
    let possible = view.possible.iter();
    possible
        .map(|&station| (station, weight(station) / total))
        .collect()
}

type Weights = [f32; 256];

fn weigh_routes(map: &Map, history: &[Event]) -> Weights {
    let mut weights = [1.0; 256];
    let mut pawns = Vec::new();
    for event in history {
        match *event {
            Event::Started { ref detectives, .. } => pawns.clone_from(detectives),
            Event::DetectiveMoved { pawn, to, .. } => {
                weights[usize::from(to.0)] = 0.0;
                for detective in pawns.iter_mut().filter(|it| it.pawn == pawn) {
                    detective.station = to;
                }
            }
            Event::MrXMoved {
                station: Some(shown),
                revealed: true,
                ..
            } => {
                weights = [0.0; 256];
                weights[usize::from(shown.0)] = 1.0;
            }
            Event::MrXMoved { ticket, double, .. } => {
                let is_passing = double == Some(Half::First);
                weights = spread(&weights, Streets::among(map, &pawns), ticket, is_passing);
            }
            Event::Accused { seat, guilty: true } => pawns.retain(|it| it.seat != seat),
            Event::Left { ref handed, .. } => {
                for handover in handed {
                    for detective in pawns.iter_mut().filter(|it| it.pawn == handover.pawn) {
                        detective.seat = handover.seat;
                    }
                }
            }
            _ => {}
        }
    }
    weights
}

fn spread(weights: &Weights, streets: Streets<'_>, ticket: Ticket, is_passing: bool) -> Weights {
    let appeal = |to| match is_passing {
        true => 1.0,
        false => appeal(streets.map, streets.taken, to),
    };
    let mut onward = [0.0; 256];
    for from in streets.map.stations() {
        let weight = weights[usize::from(from.0)];
        if weight > 0.0 {
            // Where every way is bad he still has to take one, so appeal is shared among them all.
            let choice: f32 = streets.reach(from, Ticket::Black).map(appeal).sum();
            for to in streets.reach(from, ticket) {
                onward[usize::from(to.0)] += weight * appeal(to) / choice;
            }
        }
    }
    onward
}

fn appeal(map: &Map, detectives: StationSet, station: Station) -> f32 {
    let distances = detectives.iter().map(|at| map.distance(at, station));
    match distances.min() {
        Some(..=1) => NEXT_DOOR,
        Some(2) => TWO_AWAY,
        _ => 1.0,
    }
}
