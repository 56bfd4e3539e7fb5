//! After the hunt: the route stays in view, and the result is a tap away.

use std::time::Duration;

use dioxus::prelude::*;
use parlour_client::sleep;
use parlour_games::scotland_yard::{Ending, Side, Station, View};
use parlour_games::{Outcome, Seat};

use super::sentences;
use crate::games::narrator::keep_focus;
use crate::guide::{self, Farewell};
use crate::screens::room::GameOver;
use crate::session::Room;
use crate::widgets::{Glyph, Icon};
use crate::words::list;

/// On the big screen, which nobody taps.
const ROUTE_SHOWN_FOR: Duration = Duration::from_secs(8);

#[component]
pub fn EndingDock(
    room: Room,
    view: View,
    ending: Ending,
    outcome: Outcome,
    onshow: EventHandler<Vec<Station>>,
) -> Element {
    let mut shows_result = use_signal(|| false);
    let is_big_screen = room.is_big_screen();
    use_future(move || async move {
        if is_big_screen {
            sleep(ROUTE_SHOWN_FOR).await;
            shows_result.set(true);
        }
    });
    let why = sentences::why(ending.cause, &room);
    let peekers = match &ending.peeked[..] {
        [] => t!("yard-nobody-peeked"),
        seats => {
            t!("yard-peekers", count: seats.len(), names: list(seats.iter().map(|&seat| room.subject(seat))))
        }
    };
    let (mr_x, peeked) = (view.mr_x_seat, ending.peeked.clone());
    let role = move |seat: Seat| {
        rsx! {
            if peeked.contains(&seat) {
                span { class: "chip danger", Icon { glyph: Glyph::Eye } {t!("yard-peeked")} }
            } else if seat == mr_x {
                span { class: "chip", Icon { glyph: Glyph::Hat } {t!("yard-mr-x")} }
            }
        }
    };
    rsx! {
        section { class: "dock",
            p { class: "prompt", tabindex: -1, "data-focus-rest": true, onmounted: keep_focus, "{why}" }
            div { class: "misses", role: "group", aria_label: t!("yard-near-misses"),
                span { class: "caps", {t!("yard-miss-count", count: ending.near_misses.len())} }
                for miss in ending.near_misses.iter().copied() {
                    button { class: "chip", onclick: move |_| onshow(vec![miss.mr_x, miss.station]),
                        {t!("yard-miss", number: miss.number, mr_x: miss.mr_x.0, pawn: miss.pawn.0, station: miss.station.0)}
                    }
                }
            }
            if !is_big_screen {
                div { class: "actions",
                    button { class: "btn main", class: if guide::is_lesson() { "pointed" }, "data-focus": true, onclick: move |_| shows_result.set(true), {t!("yard-see-result")} }
                }
            }
        }
        if shows_result() {
            GameOver {
                room,
                outcome,
                caption: if ending.winner == Side::MrX { t!("yard-mr-x-wins") } else { t!("yard-detectives-win") },
                score: role,
                onclose: move |_| shows_result.set(false),
                p { class: "soft", "{why} " if view.peeking { {peekers} } }
                Farewell {}
            }
        }
    }
}
