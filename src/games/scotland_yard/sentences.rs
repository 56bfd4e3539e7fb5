//! The hunt in plain words.

use parlour_games::Seat;
use parlour_games::scotland_yard::{Cause, Event, Half, Role, Side, Standing, View};

use super::plan::Plan;
use crate::games::history::Entry;
use crate::session::Room;
use crate::words::{list, stressed};

pub fn tell(event: &Event, room: &Room, mr_x: Seat) -> Option<Entry> {
    let bold = |number: u8| stressed(&number.to_string());
    let (seat, text) = match *event {
        Event::Started { .. } if room.you == Some(mr_x) => (mr_x, t!("yard-you-are-mr-x")),
        Event::Started { .. } => (mr_x, t!("yard-is-mr-x", name: room.name(mr_x))),
        Event::Doubled => (mr_x, t!("yard-doubled")),
        Event::MrXMoved {
            ticket,
            station: Some(station),
            revealed: true,
            ..
        } => (
            mr_x,
            t!("yard-surfaced", ticket: ticket.id(), station: bold(station.0)),
        ),
        Event::MrXMoved { ticket, .. } => (mr_x, t!("yard-fled", ticket: ticket.id())),
        Event::DetectiveMoved {
            seat,
            from,
            to,
            ticket,
            ..
        } => (
            seat,
            t!("yard-pursued", actor: room.subject(seat), ticket: ticket.id(), from: from.0, to: bold(to.0)),
        ),
        Event::SatOut { seat, pawn } => (seat, t!("yard-sat-out", pawn: pawn.0)),
        Event::Accused { seat, guilty: true } => (seat, t!("yard-guilty", name: room.object(seat))),
        Event::Accused {
            seat,
            guilty: false,
        } => (seat, t!("yard-innocent", name: room.object(seat))),
        Event::Left { seat, .. } => (seat, t!("log-left", actor: room.subject(seat))),
        Event::Ended(ref ending) => (mr_x, why(ending.cause, room)),
        Event::RoundStarted { .. } | Event::Peeked { .. } | Event::Unknown => return None,
    };
    let opens_round = matches!(event, Event::MrXMoved { double: None, .. } | Event::Doubled);
    Some(Entry {
        seat,
        text,
        opens_round,
    })
}

pub fn why(cause: Cause, room: &Room) -> String {
    match cause {
        Cause::Caught { seat, .. } => t!("yard-caught", actor: room.subject(seat)),
        Cause::Cornered => t!("yard-cornered"),
        Cause::FalseAccusation { seat } => t!("yard-innocent", name: room.object(seat)),
        Cause::MrXLeft => t!("yard-mr-x-left"),
        Cause::Escaped => t!("yard-escaped"),
        Cause::DetectivesStuck => t!("yard-all-stuck"),
        Cause::DetectivesGone => t!("yard-all-gone"),
    }
}

pub fn subtitle(view: &View) -> String {
    match view.next_reveal().filter(|_| view.ending.is_none()) {
        Some(slot) => {
            t!("yard-subtitle", round: view.round, moves: usize::from(slot) - view.log.len())
        }
        None => t!("game-over"),
    }
}

/// What to do now, or whom the table waits for.
pub fn prompt(room: &Room, view: &View, plan: &Plan) -> String {
    let Some(pawn) = plan.pawn() else {
        return waiting(room, view);
    };
    match (plan.destination(), view.double) {
        _ if will_show(view) => t!("yard-prompt-will-show"),
        (Some(to), _) if plan.tickets_to(to).len() > 1 => t!("yard-prompt-ticket"),
        (_, Some(Half::First)) => t!("yard-prompt-first-half"),
        (_, Some(Half::Second)) => t!("yard-prompt-second-half"),
        _ if view
            .detectives
            .iter()
            .filter(|detective| plan.can_move(detective.pawn))
            .count()
            > 1 =>
        {
            t!("yard-prompt-pawn", pawn: pawn.0)
        }
        _ => t!("yard-prompt-move"),
    }
}

/// Whether this player is Mr X, and his next move is a reveal.
pub fn will_show(view: &View) -> bool {
    view.role == Role::MrX && view.next_reveal().map(usize::from) == Some(view.log.len() + 1)
}

fn waiting(room: &Room, view: &View) -> String {
    if room.you.and_then(|you| view.seats.get(you.index())) == Some(&Standing::Out) {
        return t!("yard-prompt-out");
    }
    let has_pawn_due = |&seat: &Seat| {
        view.detectives
            .iter()
            .any(|detective| detective.seat == seat && detective.is_due())
    };
    let awaited: Vec<Seat> = match view.turn {
        Some(Side::MrX) => vec![view.mr_x_seat],
        _ => room.in_order().filter(has_pawn_due).collect(),
    };
    let is_away = |&&seat: &&Seat| {
        room.seat(seat)
            .is_some_and(|sitter| !sitter.online && !sitter.lent)
    };
    match (awaited.iter().find(is_away), view.turn) {
        (Some(&seat), _) => t!("prompt-away", name: room.name(seat)),
        (None, Some(Side::MrX)) => t!("yard-prompt-mr-x"),
        _ if awaited.is_empty() => String::new(),
        _ => t!("yard-prompt-waiting", names: list(awaited.iter().map(|&seat| room.object(seat)))),
    }
}
