//! A move in the making: what the player has tapped, read against what the referee offers.

use parlour_games::scotland_yard::{Move, Pawn, Station, Ticket};

use crate::guide;

/// Taps, which may since have stopped making sense.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Choice {
    pub pawn: Option<Pawn>,
    /// Any station: one out of reach can still be pointed at.
    pub station: Option<Station>,
    pub ticket: Option<Ticket>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    pub legal: Vec<Move>,
    pub choice: Choice,
}

impl Plan {
    pub fn can_move(&self, pawn: Pawn) -> bool {
        self.journeys().any(|(mover, ..)| mover == pawn)
    }

    /// The chosen pawn, or failing that the first with a move.
    pub fn pawn(&self) -> Option<Pawn> {
        let chosen = self.choice.pawn.filter(|&pawn| self.can_move(pawn));
        chosen.or_else(|| self.journeys().map(|(pawn, ..)| pawn).min())
    }

    /// In rising order. A ticket chosen before a station narrows it.
    pub fn reach(&self) -> Vec<Station> {
        let only = self
            .choice
            .ticket
            .filter(|&ticket| self.destination().is_none() && self.fits(ticket));
        let fitting = self
            .exits()
            .filter(|&(_, ticket)| only.is_none_or(|only| only == ticket));
        let mut stations: Vec<Station> = fitting.map(|(to, _)| to).collect();
        stations.sort();
        stations.dedup();
        stations
    }

    pub fn destination(&self) -> Option<Station> {
        self.choice
            .station
            .filter(|&station| self.exits().any(|(to, _)| to == station))
    }

    /// The commonest first, and so a black one last.
    pub fn tickets_to(&self, station: Station) -> Vec<Ticket> {
        let leads_there = |&ticket: &Ticket| self.exits().any(|exit| exit == (station, ticket));
        Ticket::ALL.into_iter().filter(leads_there).collect()
    }

    /// Whether the ticket leads to the destination, or with none chosen, anywhere.
    pub fn fits(&self, ticket: Ticket) -> bool {
        let destination = self.destination();
        self.exits()
            .any(|(to, by)| by == ticket && destination.is_none_or(|chosen| chosen == to))
    }

    pub fn ticket(&self) -> Option<Ticket> {
        let chosen = self.choice.ticket.filter(|&ticket| self.fits(ticket));
        chosen.or_else(|| self.tickets_to(self.destination()?).first().copied())
    }

    pub fn journey(&self) -> Option<(Pawn, Station, Ticket)> {
        Some((self.pawn()?, self.destination()?, self.ticket()?))
    }

    /// Where a lesson asks this pawn to go.
    pub fn wanted_station(&self) -> Option<Station> {
        match guide::wanted()? {
            Move::Travel { pawn, to, .. } if Some(pawn) == self.pawn() => Some(to),
            _ => None,
        }
    }

    fn exits(&self) -> impl Iterator<Item = (Station, Ticket)> {
        let pawn = self.pawn();
        self.journeys()
            .filter(move |&(mover, ..)| Some(mover) == pawn)
            .map(|(_, to, ticket)| (to, ticket))
    }

    fn journeys(&self) -> impl Iterator<Item = (Pawn, Station, Ticket)> {
        self.legal.iter().filter_map(|&offered| match offered {
            Move::Travel { pawn, to, ticket } => Some((pawn, to, ticket)),
            _ => None,
        })
    }
}

#[cfg(test)]
mod tests {
    use Ticket::{Black, Dragon, Horse, Motorbike};

    use super::*;

    fn plan(pawn: Option<u8>, station: Option<u8>, ticket: Option<Ticket>) -> Plan {
        let offered = [
            (2, 9, Black),
            (2, 9, Horse),
            (2, 5, Motorbike),
            (2, 5, Black),
            (3, 40, Dragon),
        ];
        let legal = offered.map(|(pawn, to, ticket)| Move::Travel {
            pawn: Pawn(pawn),
            to: Station(to),
            ticket,
        });
        let choice = Choice {
            pawn: pawn.map(Pawn),
            station: station.map(Station),
            ticket,
        };
        Plan {
            legal: legal.into(),
            choice,
        }
    }

    #[test]
    fn a_pawn_that_has_moved_gives_way_to_the_next() {
        assert_eq!(plan(Some(3), None, None).reach(), [Station(40)]);
        assert_eq!(plan(Some(1), None, None).reach(), [Station(5), Station(9)]);
    }

    #[test]
    fn a_black_ticket_is_spent_only_when_chosen() {
        assert_eq!(
            plan(None, Some(9), None).journey(),
            Some((Pawn(2), Station(9), Horse))
        );
        assert_eq!(plan(None, Some(9), Some(Black)).ticket(), Some(Black));
    }

    #[test]
    fn a_ticket_narrows_the_reach_and_gives_way_to_a_station_that_it_does_not_fit() {
        assert_eq!(plan(None, None, Some(Horse)).reach(), [Station(9)]);
        assert_eq!(plan(None, Some(5), Some(Horse)).ticket(), Some(Motorbike));
    }

    #[test]
    fn a_station_out_of_reach_makes_no_move() {
        assert_eq!(plan(None, Some(40), Some(Dragon)).journey(), None);
    }
}
