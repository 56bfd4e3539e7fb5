//! Tickets: to choose from, and to count.

use dioxus::prelude::*;
use parlour_games::scotland_yard::{Ticket, Tickets};

use super::plan::{Choice, Plan};
use crate::cue::Cue;
use crate::guide;
use crate::widgets::{Glyph, Icon};

pub fn glyph(ticket: Ticket) -> Glyph {
    match ticket {
        Ticket::Motorbike => Glyph::Motorbike,
        Ticket::Horse => Glyph::Horse,
        Ticket::Dragon => Glyph::Dragon,
        Ticket::Black => Glyph::Hat,
    }
}

pub fn name(ticket: Ticket) -> String {
    t!(format!("yard-{}", ticket.id()))
}

fn kinds(is_mr_x: bool) -> impl Iterator<Item = Ticket> {
    Ticket::ALL
        .into_iter()
        .filter(move |&ticket| is_mr_x || ticket != Ticket::Black)
}

#[component]
pub fn Fares(
    held: Tickets,
    is_mr_x: bool,
    plan: Plan,
    onchange: EventHandler<Choice>,
    children: Element,
) -> Element {
    let (choice, chosen) = (plan.choice, plan.ticket());
    // A beginner may tap a ticket that does not fit, to be told why.
    let explains = guide::is_beginner() && plan.pawn().is_some();
    rsx! {
        div { class: "fares", class: if plan.pawn().is_some() { "on-turn" }, role: "group", aria_label: t!("yard-your-tickets"),
            for ticket in kinds(is_mr_x) {
                button {
                    class: "fare by-{ticket.id()}",
                    aria_label: t!("yard-ticket-count", ticket: name(ticket), count: held.count(ticket)),
                    aria_pressed: chosen == Some(ticket),
                    disabled: !plan.fits(ticket) && !explains,
                    aria_disabled: !plan.fits(ticket),
                    onclick: move |_| {
                        Cue::Choose.play();
                        onchange(Choice { ticket: Some(ticket).filter(|_| choice.ticket != Some(ticket)), ..choice });
                    },
                    Icon { glyph: glyph(ticket) }
                    b { "{held.count(ticket)}" }
                    small { {name(ticket)} }
                    if ticket != Ticket::Black {
                        i { class: "sample" }
                    }
                }
            }
            {children}
        }
    }
}

/// `doubles` is given for Mr X.
#[component]
pub fn Wallet(held: Tickets, doubles: Option<u8>) -> Element {
    rsx! {
        span { class: "wallet",
            for ticket in kinds(doubles.is_some()) {
                span { class: "stub by-{ticket.id()}", role: "img", aria_label: t!("yard-ticket-count", ticket: name(ticket), count: held.count(ticket)),
                    Icon { glyph: glyph(ticket) }
                    "{held.count(ticket)}"
                }
            }
            if let Some(count) = doubles {
                span { class: "stub by-double", role: "img", aria_label: t!("yard-ticket-count", ticket: t!("yard-double"), count: count),
                    Icon { glyph: Glyph::Double }
                    "{count}"
                }
            }
        }
    }
}
