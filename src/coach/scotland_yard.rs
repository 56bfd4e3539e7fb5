use parlour_games::scotland_yard::{HORIZON, Motive, Move, Pawn, Role, ScotlandYard, View};

use super::wording::{Scene, Wording, percent};

impl Wording for ScotlandYard {
    fn action(chosen: &Move, _: &Scene<'_, Self>) -> String {
        match *chosen {
            Move::Travel {
                pawn: Pawn::MR_X,
                to,
                ticket,
            } => t!("coach-yard-flee", ticket: ticket.id(), station: to.0),
            Move::Travel { pawn, to, ticket } => {
                t!("coach-yard-pursue", pawn: pawn.0, ticket: ticket.id(), station: to.0)
            }
            Move::Double => t!("coach-yard-double"),
            // The coach neither advises nor judges an extra move.
            Move::Peek | Move::Accuse { .. } => String::new(),
        }
    }

    fn reason(reason: &Motive, _: &Scene<'_, Self>) -> String {
        match *reason {
            Motive::Escapes => t!("coach-yard-escapes"),
            Motive::OutrunsReveal => t!("coach-yard-outruns-reveal"),
            Motive::Outruns { moves } => t!("coach-yard-outruns", moves: moves),
            Motive::PassesThrough { exits } => t!("coach-yard-passes", exits: exits),
            Motive::Hides { stations } => t!("coach-yard-hides", stations: stations),
            Motive::KeepsClear { moves, exits } => {
                t!("coach-yard-keeps-clear", moves: moves, exits: exits)
            }
            Motive::Risks => t!("coach-yard-risks"),
            Motive::Searches { chance } if percent(chance) == 100 => t!("coach-yard-finds"),
            Motive::Searches { chance } => t!("coach-yard-searches", percent: percent(chance)),
            Motive::ClosesIn { station, moves } => {
                t!("coach-yard-closes-in", station: station.0, moves: moves)
            }
            Motive::Covers { chance } => t!("coach-yard-covers", percent: percent(chance)),
            Motive::Connects { exits } => t!("coach-yard-connects", exits: exits),
        }
    }

    fn moment(view: &View) -> String {
        t!("coach-round", round: view.round)
    }

    fn stakes(view: &View) -> String {
        let sees_the_end = usize::from(view.length) <= view.log.len() + usize::from(HORIZON) + 1;
        match view.role {
            _ if sees_the_end => t!("coach-odds-win"),
            Role::MrX => t!("coach-odds-free", moves: HORIZON),
            _ => t!("coach-odds-catch", moves: HORIZON),
        }
    }
}
