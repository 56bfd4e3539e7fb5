//! The lobby's round table.

use std::f64::consts::{FRAC_PI_2, TAU};

use dioxus::prelude::*;
use parlour_games::{BotLevel, Seat};
use parlour_table::protocol::ClientMessage;

use super::player::{show_player, tappable};
use crate::games::Game;
use crate::route::{Route, go_to};
use crate::screens::home::bot_levels;
use crate::session::{Room, request};
use crate::widgets::{Avatar, Glyph, Icon, RoundButton, SeatName, Sheet};

#[component]
pub fn Ring(room: Room, game: Game) -> Element {
    let mut is_adding = use_signal(|| false);
    let (taken, places) = (room.seats.len(), room.capacity.max.get());
    let manages = room.is_host() && !room.quick;
    // Turn order runs clockwise, and this player sits nearest.
    let nearest = room.you.map_or(0, Seat::index);
    let place = |index: usize| position((index + places - nearest) % places, places);
    let Centrepiece = game.centrepiece;
    rsx! {
        div { class: "ring-area",
            ul { class: "ring", class: if places > 4 { "crowded" } else if places < 4 { "facing" }, aria_label: t!("seats"),
                li { class: "felt", aria_hidden: true, Centrepiece {} }
                for seat in room.in_order() {
                    li { class: "seat", style: place(seat.index()), Sitter { room: room.clone(), seat, manages } }
                }
                for index in taken..places {
                    li { class: "seat", style: place(index),
                        if manages && index == taken {
                            button { class: "seat-body", onclick: move |_| is_adding.set(true),
                                span { class: "avatar empty", Icon { glyph: Glyph::Bot } }
                                span { class: "chip", Icon { glyph: Glyph::Plus } span { class: "clip", {t!("add-bot")} } }
                            }
                        } else {
                            span { class: "avatar empty vacant", role: "img", aria_label: t!("open-seat"), Icon { glyph: Glyph::People } }
                        }
                    }
                }
            }
        }
        if is_adding() {
            Sheet { title: t!("add-bot"), onclose: move |_| is_adding.set(false),
                div { class: "panel settings",
                    for (level, name) in bot_levels() {
                        button {
                            class: "setting",
                            onclick: move |_| {
                                request(ClientMessage::AddBot { level: Some(level) });
                                is_adding.set(false);
                            },
                            Icon { glyph: Glyph::Bot }
                            span { class: "grow",
                                h3 { {name} }
                                small {
                                    match level {
                                        BotLevel::Easy => game.word("bot-easy"),
                                        BotLevel::Normal => game.word("bot-normal"),
                                        BotLevel::Expert => t!("bot-expert-hint"),
                                    }
                                }
                            }
                            Icon { glyph: Glyph::Plus }
                        }
                    }
                }
            }
        }
    }
}

/// No seat is level with the middle, where its name would run into a neighbour.
fn position(step: usize, places: usize) -> String {
    const NEAREST_THE_MIDDLE: f64 = 0.6;
    let turn = if places.is_multiple_of(4) { 0.5 } else { 0.0 };
    let (down, right) = (FRAC_PI_2 + TAU * (step as f64 + turn) / places as f64).sin_cos();
    let down = down.abs().max(NEAREST_THE_MIDDLE).copysign(down);
    format!("--x:{right:.3};--y:{down:.3};--label:{}", down.signum())
}

#[component]
fn Sitter(room: Room, seat: Seat, manages: bool) -> Element {
    let Some(sitter) = room.seat(seat) else {
        return rsx! {};
    };
    let is_bot = sitter.bot;
    rsx! {
        div { class: "seat-body arrives",
            if let Some((player, name)) = tappable(&room, sitter) {
                button { class: "seat-tap", aria_haspopup: "dialog", aria_label: t!("player-about", name: room.name(seat)), onclick: move |_| show_player(&player, &name) }
            }
            Avatar { room: room.clone(), seat, class: if sitter.online { "" } else { "away" },
                if !sitter.online {
                    span { class: "badge quiet", role: "img", aria_label: t!("away"), Icon { glyph: Glyph::Offline } }
                } else if sitter.ready && !room.is_on_device() {
                    span { class: "badge", role: "img", aria_label: t!("ready"), Icon { glyph: Glyph::Check } }
                }
                if room.you == Some(seat) {
                    RoundButton { glyph: Glyph::Camera, label: t!("take-a-photo"), onclick: |_| go_to(Route::Camera {}) }
                } else if manages && (sitter.bot || !sitter.online || room.is_on_device()) {
                    RoundButton {
                        glyph: Glyph::Close,
                        class: "quiet",
                        label: t!("remove-sitter", name: room.name(seat)),
                        onclick: move |_| request(if is_bot { ClientMessage::RemoveBot { seat } } else { ClientMessage::RemovePlayer { seat } }),
                    }
                }
            }
            span { class: "chip",
                if seat == room.host && !room.quick {
                    em { role: "img", aria_label: t!("host"), Icon { glyph: Glyph::Crown } }
                }
                SeatName { room: room.clone(), seat }
            }
        }
    }
}
