//! The lobby's options.

use dioxus::prelude::*;
use parlour_games::SeatCount;
use parlour_games::scotland_yard::{Length, Options};

use crate::session::Room;
use crate::widgets::{Glyph, Segments, Stepper, Switch};

pub fn summary(room: &Room) -> Element {
    let options: Options = room.options();
    let mr_x = options.mr_x.map_or_else(
        || t!("yard-mr-x-by-lot"),
        |seat| t!("yard-mr-x-is", name: room.object(seat)),
    );
    rsx! {
        span { class: "avatar", img { src: super::art("mr-x"), alt: "" } }
        span { class: "grow",
            h2 { {t!("yard-summary", moves: options.length.moves())} }
            small { {t!("yard-pawn-count", pawns: pawns(room, &options))} " · {mr_x} · " em { if options.peeking { {t!("yard-peeking-on")} } else { {t!("yard-peeking-off")} } } }
        }
    }
}

pub fn controls(room: &Room) -> Element {
    let options: Options = room.options();
    let Options {
        mr_x,
        detectives,
        length,
        peeking,
    } = options;
    let current = move || Options {
        mr_x,
        detectives,
        length,
        peeking,
    };
    let lengths = Length::ALL.map(|length| (length, t!("yard-length", moves: length.moves())));
    let fewest = (room.seats.len() as u8 - 1).max(*Options::DETECTIVES.start());
    rsx! {
        h3 { class: "caps", {t!("yard-who-is-mr-x")} }
        Segments { label: t!("yard-who-is-mr-x"), choices: room.seat_or_lots(), chosen: mr_x, onchange: move |mr_x| Room::configure(&Options { mr_x, ..current() }) }
        h3 { class: "caps", {t!("yard-length-label")} }
        Segments { label: t!("yard-length-label"), choices: lengths.to_vec(), chosen: length, onchange: move |length| Room::configure(&Options { length, ..current() }) }
        div { class: "panel settings",
            Stepper {
                glyph: Glyph::People,
                label: t!("yard-detectives"),
                value: pawns(room, &options),
                range: fewest..=*Options::DETECTIVES.end(),
                onchange: move |pawns| Room::configure(&Options { detectives: Some(pawns), ..current() }),
            }
            Switch { glyph: Glyph::Eye, label: t!("yard-peeking"), hint: t!("yard-peeking-hint"), on: peeking, onchange: move |peeking| Room::configure(&Options { peeking, ..current() }) }
        }
    }
}

fn pawns(room: &Room, options: &Options) -> u8 {
    options.pawns(SeatCount(room.seats.len() as u8))
}
