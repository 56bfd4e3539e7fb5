//! Those who are in the room and wait for a seat.

use dioxus::prelude::*;
use parlour_table::protocol::ClientMessage;

use super::player::{Tappable, tappable};
use crate::session::{Room, name_of, request};
use crate::widgets::{Glyph, Icon, Picture, picture_of};

#[component]
pub fn Bench(room: Room) -> Element {
    if room.bench.is_empty() {
        return rsx! {};
    }
    rsx! {
        div { class: "panel roll",
            span { class: "caps", aria_hidden: true, {t!("bench")} }
            ol { aria_label: t!("bench"), tabindex: 0,
                for (place, sitter) in room.bench.iter().enumerate() {
                    li {
                        Tappable { who: tappable(&room, sitter), class: "roll-entry",
                            Picture { src: picture_of(sitter, &room), class: if sitter.online { "" } else { "away" } }
                            if room.bench_host == Some(place) {
                                em { role: "img", aria_label: t!("host"), Icon { glyph: Glyph::Crown } }
                            }
                            bdi { class: "clip", if room.bench_you == Some(place) { {t!("you-subject")} } else { {name_of(sitter)} } }
                            if !sitter.online {
                                span { role: "img", aria_label: t!("away"), Icon { glyph: Glyph::Offline } }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// What someone on the bench can expect, if the room keeps to this game.
pub fn prospect(room: &Room) -> Option<String> {
    let ahead = room.bench.iter().take(room.bench_you?);
    let is_next = ahead.filter(|sitter| sitter.online).count() < room.capacity.max.get();
    Some(if is_next {
        t!("bench-next")
    } else {
        t!("bench-later")
    })
}

/// Whether this is a watcher who could get in line.
pub fn can_wait(room: &Room) -> bool {
    room.hosted && !room.has_place() && room.capacity.max.get() > 1
}

/// Takes a seat if one is free, and otherwise a place on the bench.
pub fn ask_to_play(room: &Room) {
    request(ClientMessage::Join {
        code: room.code.to_string(),
        abandon: None,
        wait: Some(true),
    });
}
