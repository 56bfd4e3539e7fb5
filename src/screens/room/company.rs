//! The room itself, whatever its game: who is in it, who may come in, and its turn clock.

use dioxus::prelude::*;
use parlour_table::protocol::{ClientMessage, Phase, SeatView};

use super::alerts::NotifySwitch;
use super::player::{Tappable, tappable};
use super::tally::Tally;
use super::waits::nudge;
use crate::session::{Room, name_of, request};
use crate::widgets::{Glyph, Icon, Picture, Segments, Sheet, Switch, picture_of};

const CLOCK_SECONDS: [u16; 3] = [30, 60, 120];

/// Who may come in, in a word.
pub fn access(room: &Room) -> (Glyph, String) {
    if room.locked {
        (Glyph::Lock, t!("room-is-locked"))
    } else if room.public {
        (Glyph::Globe, t!("room-is-public"))
    } else if room.quick {
        (Glyph::People, t!("room-people"))
    } else {
        (Glyph::People, t!("room-is-private"))
    }
}

#[component]
pub fn CompanySheet(room: Room, onclose: EventHandler<MouseEvent>) -> Element {
    let seated = room
        .seats
        .iter()
        .enumerate()
        .filter(|(_, sitter)| !sitter.left);
    let seated = seated.map(|(index, sitter)| (sitter, index == room.host.index(), false));
    let benched = room.bench.iter().enumerate();
    let benched = benched.map(|(place, sitter)| (sitter, room.bench_host == Some(place), true));
    let can_nudge = room.gestures && room.has_place() && room.has_other_people();
    rsx! {
        Sheet { title: t!("room-sheet"), caption: room.code.to_string(), onclose,
            if room.hosted {
                Terms { room: room.clone() }
            }
            h3 { class: "caps", {t!("room-people")} }
            ul { class: "panel settings company", aria_label: t!("room-people"),
                for (sitter, is_host, waits) in seated.chain(benched) {
                    Member { room: room.clone(), sitter: sitter.clone(), is_host: is_host && !room.quick, waits }
                }
            }
            if room.watchers > 0 {
                p { class: "aside-note", Icon { glyph: Glyph::Eye } {t!("room-watchers", count: room.watchers)} }
            }
            Tally { room: room.clone() }
            if room.has_place() {
                div { class: "panel settings",
                    NotifySwitch {}
                    if can_nudge && room.phase != Phase::Finished {
                        button { class: "setting", onclick: |_| nudge(), Icon { glyph: Glyph::Vibrate } {t!("nudge-long")} }
                    }
                }
            }
        }
    }
}

#[component]
fn Terms(room: Room) -> Element {
    let set = |public, locked, clock| {
        request(ClientMessage::SetRoom {
            public,
            locked,
            clock,
        })
    };
    let chosen = room.clock.unwrap_or(0);
    // Another client may have set a length that this one does not offer.
    let mut lengths = Vec::from(CLOCK_SECONDS);
    lengths.extend(
        room.clock
            .filter(|seconds| !CLOCK_SECONDS.contains(seconds)),
    );
    let timed = lengths
        .into_iter()
        .map(|seconds| (seconds, t!("clock-seconds", seconds: seconds)));
    let choices: Vec<_> = [(0, t!("clock-off"))].into_iter().chain(timed).collect();
    rsx! {
        if !room.is_host() {
            p { class: "soft row", Icon { glyph: Glyph::Lock } {t!("options-locked", name: room.host_name())} }
        }
        fieldset { class: "panel settings terms", disabled: !room.is_host(),
            if room.phase == Phase::Lobby {
                Switch { glyph: Glyph::Globe, label: t!("room-public"), hint: t!("room-public-hint"), on: room.public, onchange: move |on| set(Some(on), None, None) }
            }
            Switch { glyph: Glyph::Lock, label: t!("room-lock"), hint: t!("room-lock-hint"), on: room.locked, onchange: move |on| set(None, Some(on), None) }
            if room.phase == Phase::Lobby {
                div { class: "setting",
                    Icon { glyph: Glyph::Clock }
                    span { class: "grow", {t!("turn-clock")} small { {t!("turn-clock-hint")} } }
                }
                Segments { label: t!("turn-clock"), choices, chosen, onchange: move |seconds| set(None, None, Some(seconds)) }
            }
        }
    }
}

#[component]
fn Member(room: Room, sitter: SeatView, is_host: bool, waits: bool) -> Element {
    let who = tappable(&room, &sitter);
    let leads_on = who.is_some();
    let facts = [
        (is_host, t!("host")),
        (waits, t!("bench")),
        (!sitter.online, t!("away")),
    ];
    rsx! {
        li {
            Tappable { who, class: "setting",
                Picture { src: picture_of(&sitter, &room), class: if sitter.online { "" } else { "away" } }
                span { class: "grow",
                    bdi { {name_of(&sitter)} }
                    for (_, fact) in facts.into_iter().filter(|(holds, _)| *holds) {
                        small { {fact} }
                    }
                }
                if leads_on {
                    Icon { glyph: Glyph::Next }
                }
            }
        }
    }
}
