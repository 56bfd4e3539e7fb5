//! What a choice would do, and why another cannot be made.

use parlour_games::scotland_yard::{Line, Map, Pawn, Role, Side, Station, Ticket, Tickets, View};

use super::pawns::station_of;
use super::plan::Plan;
use super::sentences::will_show;

/// For a beginner.
pub fn tip(view: &View, plan: &Plan) -> Option<String> {
    let Some(pawn) = plan.pawn() else {
        return match (view.turn?, view.role) {
            (Side::MrX, Role::MrX) | (Side::Detectives, Role::Watcher) => None,
            (Side::MrX, _) => Some(t!("yard-tip-his-move")),
            (Side::Detectives, Role::MrX) => Some(t!("yard-tip-their-move")),
            (Side::Detectives, Role::Detective) => Some(t!("yard-tip-deduce")),
        };
    };
    let unfit = plan.choice.ticket.filter(|&ticket| !plan.fits(ticket));
    Some(match (plan.choice.station, plan.destination(), unfit) {
        (Some(station), None, _) => obstacle(view, pawn, station)?,
        (_, to, Some(ticket)) => misfit(held(view, pawn), ticket, to),
        (_, Some(to), None) => [fare(view, plan.ticket()?), outlook(view, to)].join(" "),
        (None, None, None) => match plan.ticket() {
            Some(ticket) => t!("yard-tip-line", ticket: ticket.id()),
            None if pawn == Pawn::MR_X => t!("yard-tip-flee"),
            None => t!("yard-tip-pursue"),
        },
    })
}

/// Why a pawn cannot go to a station that is not offered.
pub fn obstacle(view: &View, pawn: Pawn, to: Station) -> Option<String> {
    let from = station_of(view, pawn)?;
    let leads_there = |&line: &Line| Map::city().neighbours(from, line).contains(&to);
    let lines: Vec<Line> = Line::ALL.into_iter().filter(leads_there).collect();
    let mut tickets = (Ticket::ALL.into_iter())
        .filter(|ticket| ticket.lines().iter().any(|line| lines.contains(line)));
    let mut detectives = view.detectives.iter();
    let blocker = detectives.find(|detective| detective.station == to && !detective.out);
    Some(match (blocker, tickets.clone().next()) {
        _ if from == to => t!("yard-why-here", station: to.0),
        (Some(blocker), _) => t!("yard-why-taken", station: to.0, pawn: blocker.pawn.0),
        (_, None) => t!("yard-why-far", station: to.0, moves: Map::city().distance(from, to)),
        (_, Some(ticket)) if tickets.all(|ticket| held(view, pawn).count(ticket) == 0) => {
            t!("yard-why-no-ticket", station: to.0, ticket: ticket.id())
        }
        _ => t!("yard-why-dead-end", station: to.0),
    })
}

/// How near a station is to the other side, as the map shows it to the eye.
pub fn outlook(view: &View, station: Station) -> String {
    let distance = |other: Station| Map::city().distance(station, other);
    if view.role == Role::MrX {
        let hunters = view.detectives.iter().filter(|detective| !detective.out);
        let nearest = hunters.map(|detective| distance(detective.station)).min();
        return t!("yard-nearest-detective", moves: nearest.unwrap_or_default());
    }
    match view.possible.iter().copied().map(distance).min() {
        Some(moves @ 1..) => t!("yard-nearest-hideout", moves: moves),
        _ => t!("yard-could-be-here"),
    }
}

fn misfit(held: Tickets, ticket: Ticket, to: Option<Station>) -> String {
    match to {
        _ if held.count(ticket) == 0 => t!("yard-why-spent", ticket: ticket.id()),
        Some(to) => t!("yard-why-no-line", ticket: ticket.id(), station: to.0),
        None => t!("yard-why-no-exit", ticket: ticket.id()),
    }
}

fn fare(view: &View, ticket: Ticket) -> String {
    match (view.role, ticket) {
        (Role::MrX, _) if will_show(view) => t!("yard-tip-fare-shown"),
        (Role::MrX, Ticket::Black) => t!("yard-tip-fare-black"),
        (Role::MrX, _) => t!("yard-tip-fare-hidden"),
        _ => t!("yard-tip-fare-given"),
    }
}

fn held(view: &View, pawn: Pawn) -> Tickets {
    (view.detective(pawn)).map_or(view.mr_x_tickets, |detective| detective.tickets)
}

#[cfg(test)]
mod tests {
    use super::super::lesson::lesson;
    use super::super::plan::Choice;
    use super::*;
    use crate::guide::rehearse;

    /// Detective 1 is at 18 and detective 2 at 35, and Mr X is at 17 or 48.
    fn position() -> (View, Plan) {
        let updates = rehearse(&lesson(), |_| unreachable!("every move is given"));
        let update = &updates[4].update;
        let legal = update.legal.iter();
        let plan = Plan {
            legal: legal
                .map(|raw| serde_json::from_str(raw.get()).unwrap())
                .collect(),
            choice: Choice::default(),
        };
        (serde_json::from_str(update.view.get()).unwrap(), plan)
    }

    fn tip_for(station: Option<u8>, ticket: Option<Ticket>) -> String {
        let (view, mut plan) = position();
        (plan.choice.station, plan.choice.ticket) = (station.map(Station), ticket);
        tip(&view, &plan).unwrap()
    }

    #[test]
    fn a_station_out_of_reach_has_its_reason() {
        assert_eq!(
            tip_for(Some(35), None),
            "Detective 2 stands at 35, and a station holds only one pawn."
        );
        assert_eq!(
            tip_for(Some(48), None),
            "48 is 2 moves away. A move goes only to the next station on a line."
        );
        let (mut view, _) = position();
        view.detectives[1].tickets.dragon = 0;
        assert_eq!(
            obstacle(&view, Pawn(2), Station(48)).unwrap(),
            "The way to 48 takes a dragon ticket, and this pawn has none left."
        );
    }

    #[test]
    fn a_ticket_that_does_not_fit_has_its_reason() {
        assert_eq!(
            tip_for(Some(17), Some(Ticket::Dragon)),
            "No dragon line goes from here to 17."
        );
    }

    #[test]
    fn a_journey_says_what_it_costs_and_what_it_may_find() {
        assert_eq!(
            tip_for(Some(17), None),
            "The ticket that you spend goes to Mr X. He could be here."
        );
    }
}
