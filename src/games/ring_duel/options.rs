//! The lobby's options.

use dioxus::prelude::*;
use parlour_games::ring_duel::{Gold, Options};

use super::cards::Figure;
use crate::session::Room;
use crate::widgets::{Glyph, Icon, Segments};

pub fn summary(room: &Room) -> Element {
    let Options { fellowship, gold } = room.options();
    rsx! {
        Figure { picture: "ring" }
        span { class: "grow",
            h2 { {match gold { Gold::Refill => t!("duel-refill-rules"), Gold::Purse => t!("duel-purse-rules") }} }
            small { {fellowship.map_or_else(|| t!("duel-sides-by-lot"), |seat| t!("duel-fellowship-is", name: room.object(seat)))} }
        }
    }
}

pub fn controls(room: &Room) -> Element {
    let Options { fellowship, gold } = room.options();
    rsx! {
        h3 { class: "caps", {t!("duel-who-is-fellowship")} }
        Segments {
            label: t!("duel-who-is-fellowship"),
            choices: room.seat_or_lots(),
            chosen: fellowship,
            onchange: move |fellowship| Room::configure(&Options { fellowship, gold }),
        }
        h3 { class: "caps", {t!("duel-gold-option")} }
        div { class: "panel settings", role: "radiogroup", aria_label: t!("duel-gold-option"),
            for offered in Gold::ALL {
                button { class: "setting", role: "radio", aria_checked: offered == gold, onclick: move |_| Room::configure(&Options { fellowship, gold: offered }),
                    span { class: "grow", h3 { {name(offered)} } small { {explain(offered)} } }
                    span { class: "tick", Icon { glyph: Glyph::Check } }
                }
            }
        }
    }
}

fn name(gold: Gold) -> String {
    match gold {
        Gold::Refill => t!("duel-refill"),
        Gold::Purse => t!("duel-purse"),
    }
}

pub fn explain(gold: Gold) -> String {
    match gold {
        Gold::Refill => t!("duel-refill-hint"),
        Gold::Purse => t!("duel-purse-hint"),
    }
}
