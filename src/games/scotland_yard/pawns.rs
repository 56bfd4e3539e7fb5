//! The pawns, on the map and in a row beside it.

use dioxus::prelude::*;
use parlour_games::scotland_yard::{Detective, Pawn, Role, Side, Station, View};

use super::city::at;
use super::secrets::exposed;
use crate::session::Room;
use crate::widgets::{Avatar, Glyph, Icon};

#[component]
pub fn Pawns(room: Room, view: View, active: Option<Pawn>) -> Element {
    let last_seen = view.last_seen().filter(|_| view.mr_x.is_none());
    let exposed = exposed(view.log.len()).filter(|_| view.mr_x.is_none());
    let is_unseen = view.role == Role::MrX
        && view.ending.is_none()
        && view.log.last().is_none_or(|entry| entry.station.is_none());
    rsx! {
        if let Some((number, station)) = last_seen {
            div { class: "pawn last-seen", style: at(station),
                span { class: "avatar", img { src: super::art("mr-x"), alt: "" } }
                b { {t!("yard-last-seen", number: number)} }
            }
        }
        if let Some(station) = view.mr_x {
            MrX { room: room.clone(), view: view.clone(), station, class: if active == Some(Pawn::MR_X) { "own" } else if is_unseen { "unseen-by-all" } else { "" } }
        }
        if let Some(station) = exposed {
            MrX { room: room.clone(), view: view.clone(), station, class: "unseen-by-all" }
        }
        for detective in view.detectives.iter().copied().filter(|detective| !detective.out) {
            div {
                key: "{detective.pawn.0}",
                class: "pawn",
                class: if active == Some(detective.pawn) { "own" },
                "data-pawn": detective.pawn.0,
                style: at(detective.station),
                Token { room: room.clone(), detective }
                b { "{detective.station.0}" }
            }
        }
    }
}

#[component]
pub fn MrX(room: Room, view: View, station: Station, class: String) -> Element {
    rsx! {
        div { class: "pawn {class}", "data-pawn": 0, style: at(station),
            Avatar { room, seat: view.mr_x_seat, Icon { glyph: Glyph::Hat, class: "disguise" } }
            b { "{station.0}" }
        }
    }
}

/// One player may have several pawns, so each has a number as well as a colour.
#[component]
pub fn Token(room: Room, detective: Detective, children: Element) -> Element {
    rsx! {
        span { class: "token", "data-pawn": detective.pawn.0,
            Avatar { room, seat: detective.seat, class: if detective.out { "away" } else { "" },
                span { class: "number", "{detective.pawn.0}" }
                {children}
            }
        }
    }
}

/// Who has yet to move. A tap chooses one's own pawn, or finds anyone else's.
#[component]
pub fn Squad(
    room: Room,
    view: View,
    active: Option<Pawn>,
    onchoose: EventHandler<Detective>,
) -> Element {
    let is_round_on = view.turn == Some(Side::Detectives);
    rsx! {
        div { class: "squad", role: "group", aria_label: t!("yard-detectives"),
            for detective in view.detectives.iter().copied() {
                button {
                    aria_label: describe(&room, &detective),
                    aria_pressed: active == Some(detective.pawn),
                    disabled: detective.out,
                    onclick: move |_| onchoose(detective),
                    Token { room: room.clone(), detective,
                        if detective.out {
                            span { class: "badge fallen", Icon { glyph: Glyph::Close } }
                        } else if is_round_on && detective.moved {
                            span { class: "badge", Icon { glyph: Glyph::Check } }
                        } else if is_round_on && detective.stuck {
                            span { class: "badge quiet", Icon { glyph: Glyph::Lock } }
                        } else if room.seat(detective.seat).is_some_and(|sitter| !sitter.online) {
                            span { class: "badge quiet", Icon { glyph: Glyph::Offline } }
                        }
                    }
                }
            }
        }
    }
}

pub fn describe(room: &Room, detective: &Detective) -> String {
    let state = match detective {
        Detective { out: true, .. } => "out",
        Detective { moved: true, .. } => "moved",
        Detective { stuck: true, .. } => "stuck",
        _ => "due",
    };
    t!("yard-pawn-label", pawn: detective.pawn.0, name: room.object(detective.seat), station: detective.station.0, state: state)
}

pub fn station_of(view: &View, pawn: Pawn) -> Option<Station> {
    match pawn {
        Pawn::MR_X => view.mr_x,
        _ => Some(view.detective(pawn)?.station),
    }
}
