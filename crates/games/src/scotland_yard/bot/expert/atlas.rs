//! The city's links and distances, laid out for playouts.

use std::sync::{LazyLock, OnceLock};

use crate::scotland_yard::bot::range::Range;
use crate::scotland_yard::station_set::StationSet;
use crate::scotland_yard::streets::Streets;
use crate::scotland_yard::{Map, Station, Ticket, Tickets};

/// By station number.
static STOPS: LazyLock<Vec<Stop>> =
    LazyLock::new(|| (0..=u8::MAX).map(Station).map(Stop::new).collect());

pub struct Stop {
    station: Station,
    /// Where each kind of ticket leads on an empty map.
    links: [Vec<Station>; Ticket::ALL.len()],
    sets: [StationSet; Ticket::ALL.len()],
    /// For each choice of a detective's three kinds of ticket.
    zones: [OnceLock<Box<Zone>>; 8],
}

/// What a detective threatens from a station.
pub struct Zone {
    pub range: Range,
    pub within_one: StationSet,
    pub within_two: StationSet,
}

impl Stop {
    pub fn at(station: Station) -> &'static Self {
        &STOPS[usize::from(station.0)]
    }

    fn new(station: Station) -> Self {
        let empty = Streets::among(Map::city(), &[]);
        Self {
            station,
            links: Ticket::ALL.map(|ticket| empty.reach(station, ticket).collect()),
            sets: Ticket::ALL.map(|ticket| empty.reach(station, ticket).collect()),
            zones: Default::default(),
        }
    }

    pub fn links(&self, ticket: Ticket) -> &[Station] {
        &self.links[ticket as usize]
    }

    pub fn by(&self, ticket: Ticket) -> StationSet {
        self.sets[ticket as usize]
    }

    /// Where any of these tickets leads.
    pub fn around(&self, tickets: Tickets) -> StationSet {
        let sets = tickets.kinds().map(|ticket| self.by(ticket));
        sets.fold(StationSet::default(), StationSet::or)
    }

    pub fn zone(&self, tickets: Tickets) -> &Zone {
        let has = |count: u8| usize::from(count > 0);
        let kinds = has(tickets.motorbike) | has(tickets.horse) << 1 | has(tickets.dragon) << 2;
        self.zones[kinds].get_or_init(|| {
            let range = Range::of(Map::city(), self.station, tickets);
            let within = |moves| {
                Map::city()
                    .stations()
                    .filter(|&it| range[it] <= moves)
                    .collect()
            };
            Box::new(Zone {
                within_one: within(1),
                within_two: within(2),
                range,
            })
        })
    }
}
