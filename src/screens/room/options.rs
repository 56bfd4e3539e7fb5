//! The room's options and turn order. Only the host can change them.

use dioxus::prelude::*;
use parlour_games::Seat;
use parlour_table::protocol::ClientMessage;

use crate::games::Game;
use crate::session::{Room, request};
use crate::widgets::{Avatar, Glyph, Icon, RoundButton, SeatName, Sheet};

#[component]
pub fn OptionsButton(room: Room, game: Game) -> Element {
    let mut is_open = use_signal(|| false);
    let locked = match (room.quick, room.is_host()) {
        (true, _) => Some(t!("options-quick")),
        (false, false) => Some(t!("options-locked", name: room.host_name())),
        (false, true) => None,
    };
    rsx! {
        button { class: "panel row summary", aria_haspopup: "dialog", onclick: move |_| is_open.set(true),
            {(game.summary)(&room)}
            Icon { glyph: Glyph::Next }
        }
        if is_open() {
            Sheet { title: t!("options"), onclose: move |_| is_open.set(false),
                if let Some(locked) = &locked {
                    p { class: "soft row", Icon { glyph: Glyph::Lock } "{locked}" }
                }
                fieldset { disabled: locked.is_some(),
                    {(game.options)(&room)}
                    TurnOrder { room: room.clone() }
                }
            }
        }
    }
}

#[component]
fn TurnOrder(room: Room) -> Element {
    let count = room.seats.len() as u8;
    let swap_with_next = move |seat: u8| {
        let mut order: Vec<Seat> = (0..count).map(Seat).collect();
        order.swap(seat.into(), usize::from(seat) + 1);
        request(ClientMessage::Configure {
            options: None,
            order: Some(order),
        });
    };
    rsx! {
        h3 { class: "caps", {t!("turn-order")} }
        ol { class: "panel settings", aria_label: t!("turn-order"),
            for seat in room.in_order() {
                li { class: "setting",
                    Avatar { room: room.clone(), seat }
                    span { class: "grow", SeatName { room: room.clone(), seat } }
                    RoundButton {
                        glyph: Glyph::Up,
                        label: t!("move-earlier", name: room.object(seat)),
                        disabled: seat.0 == 0,
                        onclick: move |_| swap_with_next(seat.0 - 1),
                    }
                    RoundButton {
                        glyph: Glyph::Down,
                        label: t!("move-later", name: room.object(seat)),
                        disabled: seat.0 + 1 == count,
                        onclick: move |_| swap_with_next(seat.0),
                    }
                }
            }
        }
    }
}
