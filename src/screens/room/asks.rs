//! A newcomer asking for the seat of someone who is disconnected, and the answer.

use dioxus::prelude::*;
use parlour_games::Seat;
use parlour_table::protocol::ClientMessage;

use crate::cue::Cue;
use crate::session::{Room, request};
use crate::widgets::{Avatar, Sheet};
use crate::words::isolated;

/// For a watcher in a private room: a row for each seat whose player is away.
#[component]
pub fn EmptySeats(room: Room) -> Element {
    if room.you.is_some() || room.is_among_strangers() || room.daily.is_some() {
        return rsx! {};
    }
    let is_away = |&seat: &Seat| {
        room.seat(seat)
            .is_some_and(|sitter| !sitter.online && !sitter.left)
    };
    let asked = room.asks.first().map(|ask| ask.seat);
    let waiting = match room.approver {
        Some(approver) => t!("ask-waiting", name: room.name(approver)),
        None => t!("ask-waiting-for-anyone"),
    };
    rsx! {
        for seat in room.in_order().filter(is_away) {
            div { class: "panel call", role: "status",
                if asked == Some(seat) {
                    p { class: "grow breathe", "{waiting}" }
                } else {
                    p { class: "grow", {t!("ask-offer", name: room.name(seat))} }
                    button { class: "btn small", onclick: move |_| request(ClientMessage::AskSeat { seat }), {t!("ask-action")} }
                }
            }
        }
    }
}

#[component]
pub fn AskSheet(room: Room) -> Element {
    use_hook(|| Cue::Knock.play());
    let Some(ask) = room.asks.first().cloned() else {
        return rsx! {};
    };
    let answer = |allow| {
        let player = ask.player.clone();
        move |_| {
            request(ClientMessage::AnswerAsk {
                player: player.clone(),
                allow,
            })
        }
    };
    let (asker, holder) = (isolated(&ask.name), room.name(ask.seat));
    rsx! {
        Sheet { title: t!("ask-title", asker: asker, holder: holder.clone()), lead: rsx! { Avatar { room: room.clone(), seat: ask.seat, class: "away" } },
            p { class: "soft", {t!("ask-text", holder: holder)} }
            div { class: "actions",
                button { class: "btn", onclick: answer(false), {t!("ask-decline")} }
                button { class: "btn main", onclick: answer(true), {t!("ask-allow")} }
            }
        }
    }
}
