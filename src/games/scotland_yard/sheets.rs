//! What opens over the map: the stations in reach, everyone's tickets, and the rules.

use dioxus::prelude::*;
use parlour_games::scotland_yard::map::Layout;
use parlour_games::scotland_yard::{Station, View};

use super::city::place_name;
use super::pawns::Token;
use super::plan::Plan;
use super::tickets::{self, Wallet};
use super::{art, options};
use crate::session::{Room, STATE};
use crate::widgets::{Glyph, Icon, SeatName, Sheet, Steps};
use crate::words::list;

/// All that the map says about a move, for a screen reader or a small screen.
#[component]
pub fn ReachSheet(
    view: View,
    plan: Plan,
    onchoose: EventHandler<Station>,
    onclose: EventHandler<MouseEvent>,
) -> Element {
    const MOST_LISTED: usize = 30;
    let could_be = match view.possible.len() {
        count @ ..=MOST_LISTED => {
            t!("yard-could-be-at", count: count, stations: list(view.possible.iter().map(|station| station.0.to_string())))
        }
        count => t!("yard-could-be-many", count: count),
    };
    rsx! {
        Sheet { title: t!("yard-reach"), onclose,
            if plan.pawn().is_none() {
                p { class: "soft", {t!("yard-reach-none")} }
            } else {
                div { class: "panel settings",
                    for station in plan.reach() {
                        button { class: "setting", onclick: move |_| onchoose(station),
                            h3 { class: "station-number", "{station.0}" }
                            span { class: "grow",
                                {place_name(Layout::city().district_of(station))}
                                if view.possible.contains(&station) && view.route.is_empty() {
                                    small { em { {t!("yard-could-be-here")} } }
                                }
                            }
                            span { class: "wallet",
                                for ticket in plan.tickets_to(station) {
                                    span { class: "stub by-{ticket.id()}", role: "img", aria_label: tickets::name(ticket), Icon { glyph: tickets::glyph(ticket) } }
                                }
                            }
                        }
                    }
                }
            }
            p { class: "soft", {could_be} }
        }
    }
}

#[component]
pub fn Wallets(room: Room, view: View) -> Element {
    rsx! {
        ul { class: "panel settings wallets", aria_label: t!("yard-all-tickets"),
            li { class: "setting",
                span { class: "avatar", img { src: art("mr-x"), alt: "" } }
                span { class: "grow", h3 { {t!("yard-mr-x")} } small { SeatName { room: room.clone(), seat: view.mr_x_seat } } }
                Wallet { held: view.mr_x_tickets, doubles: view.doubles }
            }
            for detective in view.detectives.iter().copied() {
                li { class: "setting",
                    Token { room: room.clone(), detective }
                    span { class: "grow",
                        h3 { SeatName { room: room.clone(), seat: detective.seat } }
                        small { if detective.out { {t!("out")} } else { {t!("yard-at", station: detective.station.0)} } }
                    }
                    Wallet { held: detective.tickets }
                }
            }
        }
    }
}

#[component]
pub fn Rules() -> Element {
    let options = STATE
        .read()
        .room
        .clone()
        .map(|room| options::of(&Room(room)))
        .unwrap_or_default();
    let reveals = list(options.length.reveals().iter().map(u8::to_string));
    let steps = [
        (Glyph::Hat, t!("yard-rules-hide", reveals: reveals)),
        (Glyph::Motorbike, t!("yard-rules-lines")),
        (Glyph::People, t!("yard-rules-order")),
        (Glyph::Double, t!("yard-rules-tricks")),
        (
            Glyph::Crown,
            t!("yard-rules-win", moves: options.length.moves()),
        ),
        (Glyph::Fog, t!("yard-rules-fog")),
        (
            Glyph::Eye,
            if options.peeking {
                t!("yard-rules-peek")
            } else {
                t!("yard-peeking-off")
            },
        ),
    ];
    rsx! {
        Steps { steps: steps.to_vec() }
    }
}
