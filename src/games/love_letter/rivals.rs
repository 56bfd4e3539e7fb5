//! The other players, along the far edge of the table.

use dioxus::prelude::*;
use parlour_games::Seat;
use parlour_games::love_letter::{Event, View};

use super::cards::{Back, Face, Hearts, Mini, Pile, name};
use crate::guide;
use crate::screens::room::PlayerSheet;
use crate::session::Room;
use crate::widgets::{Avatar, Glyph, Icon, SeatName};

/// Tapping a rival chooses them if they are among `targets`, and otherwise opens their sheet, with their discards.
#[component]
pub fn Rivals(
    room: Room,
    view: View,
    event: Option<Event>,
    targets: Vec<Seat>,
    target: Option<Seat>,
    onchoose: EventHandler<Seat>,
) -> Element {
    let mut inspected = use_signal(|| None::<Seat>);
    let rivals = room.others();
    let edition = view.edition;
    let is_choosing = !targets.is_empty();
    rsx! {
        h2 { class: "spoken", {t!("rivals")} }
        section { class: "rivals", class: if rivals.len() > 3 { "crowded" }, aria_label: t!("rivals"),
            for (seat, player, is_target) in rivals.iter().filter_map(|&seat| Some((seat, view.seats.get(seat.index())?, targets.contains(&seat)))) {
                button {
                    key: "{seat.0}",
                    class: "rival",
                    class: if player.out { "out" },
                    class: if is_choosing && !is_target { "passed-over" },
                    class: if guide::points_at("rival") { "pointed" },
                    aria_pressed: is_target.then_some(target == Some(seat)),
                    onclick: move |_| if is_target { onchoose(seat) } else { inspected.set(Some(seat)) },
                    Player { room: room.clone(), view: view.clone(), event: event.clone(), seat }
                    h3 { SeatName { room: room.clone(), seat } }
                    Hearts { count: player.hearts, goal: view.goal }
                    Pile { cards: player.discards.clone(), edition }
                }
            }
        }
        if let Some((seat, player)) = inspected().and_then(|seat| Some((seat, view.seats.get(seat.index())?))) {
            PlayerSheet { room: room.clone(), seat, onclose: move |_| inspected.set(None),
                h3 { class: "caps", {t!("discards")} }
                if let Some(card) = player.known {
                    p { class: "row", Icon { glyph: Glyph::Eye } {t!("known-card", card: name(card))} }
                }
                if player.discards.is_empty() {
                    p { class: "soft", {t!("no-discards")} }
                }
                div { class: "choices",
                    for card in player.discards.iter().copied() {
                        Face { card, edition }
                    }
                }
            }
        }
    }
}

/// A player's portrait, with their state and the cards they hold.
#[component]
pub fn Player(room: Room, view: View, event: Option<Event>, seat: Seat) -> Element {
    let (Some(player), Some(sitter)) = (view.seats.get(seat.index()), room.seat(seat)) else {
        return rsx! {};
    };
    let has_turn = view.current == Some(seat) && !player.out;
    let has_drawn = has_turn && matches!(event, None | Some(Event::Drew { .. }));
    let is_falling =
        matches!(event, Some(Event::KnockedOut { seat: fallen, .. }) if fallen == seat);
    let states = [
        (has_turn, "turn"),
        (player.protected, "warded"),
        (player.out || !sitter.online, "away"),
        (is_falling, "struck"),
    ];
    let class: Vec<&str> = states
        .into_iter()
        .filter_map(|(holds, class)| holds.then_some(class))
        .collect();
    let badge = if player.left {
        Some((Glyph::Leave, "quiet", t!("left")))
    } else if player.out {
        Some((Glyph::Skull, "fallen", t!("out")))
    } else if player.protected {
        Some((Glyph::Shield, "", t!("protected")))
    } else {
        None
    };
    let absence = match (sitter.lent, sitter.online || player.left) {
        (true, _) => Some((Glyph::Bot, t!("bot-is-playing"))),
        (false, false) => Some((Glyph::Offline, t!("away"))),
        (false, true) => None,
    };
    rsx! {
        Avatar { room: room.clone(), seat, class: class.join(" "),
            if room.you != Some(seat) && !player.out {
                if has_drawn {
                    Back { class: "held drawn" }
                }
                if let Some(card) = player.known {
                    span { class: "known", role: "img", aria_label: t!("known-card", card: name(card)),
                        Mini { card, edition: view.edition }
                        Icon { glyph: Glyph::Eye }
                    }
                } else {
                    Back { class: "held" }
                }
            }
            if let Some((glyph, class, label)) = badge {
                span { class: "badge {class}", role: "img", aria_label: label, Icon { glyph } }
            }
            if let Some((glyph, label)) = absence {
                span { class: "badge quiet absent", role: "img", aria_label: label, Icon { glyph } }
            }
        }
    }
}
