//! The table on a room's shared screen: everyone around the felt, and nothing to tap.

use dioxus::prelude::*;
use parlour_games::Seat;
use parlour_games::love_letter::{Card, Event, View};

use super::cards::{Back, Face, Hearts, Pile};
use super::hand::waiting;
use super::reference::UnseenPanel;
use super::rivals::Player;
use super::round_result::{Showdown, title};
use super::stage::Stage;
use super::table::{RECENT_ACTIONS, teller};
use crate::games::history::Log;
use crate::screens::room::{JoinTicket, MenuButton};
use crate::session::Room;
use crate::widgets::SeatName;

/// The children are what any table has: its narrator, and the end of the game.
#[component]
pub fn BigTable(
    room: Room,
    view: View,
    event: Option<Event>,
    position: usize,
    children: Element,
) -> Element {
    let edition = view.edition;
    let seats = |side| {
        let all = room.in_order().zip(sides(view.seats.len()));
        let here = all.filter(move |&(_, &at)| at == side);
        rsx! {
            div { class: "side {side}",
                for (seat, _) in here {
                    Place { key: "{seat.0}", room: room.clone(), view: view.clone(), event: event.clone(), seat }
                }
            }
        }
    };
    let last_played = use_last_played(&event);
    rsx! {
        main { class: "screen big-love",
            header { class: "row",
                MenuButton { room: room.clone() }
                div {
                    h1 { {t!("love-letter-title")} }
                    small { {t!("table-subtitle", round: view.round, hearts: view.goal)} }
                }
                p { class: "prompt grow", role: "status", {waiting(&room, &view)} }
            }
            section { class: "round-table", aria_label: t!("players"),
                div { class: "felt" }
                for side in ["left", "top", "right", "bottom"] {
                    {seats(side)}
                }
                div { class: "centre",
                    div { class: "deck", class: if view.deck == 0 { "empty" },
                        Back {}
                        span { class: "chip", {t!("deck-left", count: view.deck)} }
                        if !view.face_up.is_empty() {
                            Pile { cards: view.face_up.clone(), edition }
                        }
                    }
                    if let Some(card) = last_played {
                        Face { card, edition, explained: true }
                    }
                    for event in event.clone().filter(|event| !matches!(event, Event::RoundEnded(_))) {
                        Stage { key: "{position}", room: room.clone(), edition, event }
                    }
                }
                if let Some(Event::RoundEnded(result)) = event.clone() {
                    div { class: "panel round-result",
                        h2 { {title(&room, &result)} }
                        Showdown { room: room.clone(), view: view.clone(), result }
                    }
                }
            }
            div { class: "sidelines",
                JoinTicket { room: room.clone() }
                section { class: "panel last-plays",
                    h2 { class: "caps", {t!("love-last-plays")} }
                    Log { room: room.clone(), position, most: RECENT_ACTIONS, tell: teller(&room) }
                }
                UnseenPanel { view: view.clone() }
            }
            {children}
        }
    }
}

/// Where each seat is, so that turns go clockwise.
fn sides(seats: usize) -> &'static [&'static str] {
    match seats {
        ..=2 => &["left", "right"],
        3 => &["left", "top", "right"],
        4 => &["left", "top", "right", "bottom"],
        5 => &["left", "top", "top", "right", "bottom"],
        _ => &["left", "top", "top", "right", "bottom", "bottom"],
    }
}

/// The card that lies in the middle until the next is played, or the next deal.
fn use_last_played(event: &Option<Event>) -> Option<Card> {
    let mut last = use_hook(|| CopyValue::new(None));
    match *event {
        Some(Event::Played { card, .. }) => last.set(Some(card)),
        Some(Event::RoundStarted { .. }) => last.set(None),
        _ => {}
    }
    last.cloned()
}

#[component]
fn Place(room: Room, view: View, event: Option<Event>, seat: Seat) -> Element {
    let Some(player) = view.seats.get(seat.index()) else {
        return rsx! {};
    };
    rsx! {
        div { class: "place", class: if player.out { "out" },
            div { class: "sitter",
                Player { room: room.clone(), view: view.clone(), event, seat }
                div { class: "plate",
                    h2 { SeatName { room: room.clone(), seat } }
                    Hearts { count: player.hearts, goal: view.goal }
                }
            }
            Pile { cards: player.discards.clone(), edition: view.edition }
        }
    }
}
