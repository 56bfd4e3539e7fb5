//! What opens over the map: the stations in reach, everyone's tickets, and the rules.

use dioxus::prelude::*;
use parlour_games::scotland_yard::map::Layout;
use parlour_games::scotland_yard::{Detective, Map, Options, Side, Station, View};

use super::art;
use super::city::place_name;
use super::pawns::{Token, describe, station_of};
use super::plan::Plan;
use super::tickets::{self, Wallet};
use super::tips::{obstacle, outlook};
use crate::screens::room::PlayerButton;
use crate::session::{Room, STATE};
use crate::widgets::{Glyph, Icon, SeatName, Sheet, Steps};
use crate::words::list;

/// All that the map says about a move, for a screen reader or a small screen.
#[component]
pub fn ReachSheet(
    room: Room,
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
    let reach = plan.reach();
    let caption = plan.pawn().and_then(|pawn| match view.detective(pawn) {
        Some(detective) => Some(describe(&room, detective)),
        None => Some(t!("yard-hideout", station: view.mr_x?.0)),
    });
    rsx! {
        Sheet { title: t!("yard-reach"), caption, onclose,
            if plan.pawn().is_none() {
                p { class: "soft", {t!("yard-reach-none")} }
            } else {
                div { class: "panel settings",
                    for station in reach {
                        button { class: "setting", class: if plan.wanted_station() == Some(station) { "pointed" }, onclick: move |_| onchoose(station),
                            h3 { class: "station-number", "{station.0}" }
                            span { class: "grow",
                                {place_name(Layout::city().district_of(station))}
                                small { if view.possible.contains(&station) && view.route.is_empty() { em { {outlook(&view, station)} } } else { {outlook(&view, station)} } }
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
            for reason in obstacles(&view, &plan) {
                small { {reason} }
            }
            p { class: "soft", {could_be} }
        }
    }
}

/// Why each station next to the pawn that is not offered is not.
fn obstacles(view: &View, plan: &Plan) -> Vec<String> {
    let Some((pawn, from)) = plan
        .pawn()
        .and_then(|pawn| Some((pawn, station_of(view, pawn)?)))
    else {
        return Vec::new();
    };
    let next = Map::city()
        .stations()
        .filter(|&station| Map::city().distance(from, station) == 1);
    next.filter(|&station| plan.tickets_to(station).is_empty())
        .filter_map(|station| obstacle(view, pawn, station))
        .collect()
}

#[component]
pub fn Wallets(room: Room, view: View) -> Element {
    let is_due = |detective: &Detective| view.turn == Some(Side::Detectives) && detective.is_due();
    rsx! {
        ul { class: "panel settings wallets", aria_label: t!("yard-all-tickets"),
            li { class: "setting", class: if view.turn == Some(Side::MrX) { "due" },
                PlayerButton { room: room.clone(), seat: view.mr_x_seat, class: "row grow",
                    span { class: "avatar", img { src: art("mr-x"), alt: "" } }
                    span { class: "grow", b { {t!("yard-mr-x")} } small { SeatName { room: room.clone(), seat: view.mr_x_seat } } }
                }
                Wallet { held: view.mr_x_tickets, doubles: view.doubles }
            }
            for detective in view.detectives.iter().copied() {
                li { class: "setting", class: if is_due(&detective) { "due" },
                    PlayerButton { room: room.clone(), seat: detective.seat, class: "row grow",
                        Token { room: room.clone(), detective }
                        span { class: "grow",
                            b { SeatName { room: room.clone(), seat: detective.seat } }
                            small { if detective.out { {t!("out")} } else { {t!("yard-at", station: detective.station.0)} } }
                        }
                    }
                    Wallet { held: detective.tickets }
                }
            }
        }
    }
}

#[component]
pub fn Rules() -> Element {
    let options: Options = STATE
        .read()
        .room
        .clone()
        .map(|room| Room(room).options())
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
