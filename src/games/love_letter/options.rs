//! The lobby's options.

use dioxus::prelude::*;
use parlour_games::love_letter::{Card, Edition, Options};

use super::cards::Figure;
use crate::session::Room;
use crate::widgets::{Glyph, Icon, Segments, Stepper, Switch};

pub fn summary(room: &Room) -> Element {
    let Options {
        edition, hearts, ..
    } = room.options();
    rsx! {
        Figure { card: emblem(edition) }
        span { class: "grow",
            h2 { {t!(format!("edition-{}-rules", edition.id()))} }
            small {
                if room.quick { {t!("summary-timed", hearts: hearts)} } else { {t!("summary-untimed", hearts: hearts)} }
            }
        }
    }
}

pub fn controls(room: &Room) -> Element {
    let Options {
        edition,
        hearts,
        starter,
        face_up,
    } = room.options();
    let current = move || Options {
        edition,
        hearts,
        starter,
        face_up,
    };
    let set = |options: Options| Room::configure(&options);
    rsx! {
        div { class: "panel settings", role: "radiogroup", aria_label: t!("edition"),
            for offered in Edition::ALL {
                button {
                    class: "setting",
                    role: "radio",
                    aria_checked: offered == edition,
                    disabled: offered.seats().max.get() < room.seats.len(),
                    onclick: move |_| set(Options { edition: offered, ..current() }),
                    Figure { card: emblem(offered) }
                    span { class: "grow",
                        h3 { {name(offered)} }
                        small { {t!(format!("edition-{}-hint", offered.id()), cards: offered.size(), most: offered.seats().max.0)} }
                    }
                    span { class: "tick", Icon { glyph: Glyph::Check } }
                }
            }
        }
        div { class: "panel settings",
            Stepper { glyph: Glyph::Heart, label: t!("hearts-to-win"), value: hearts, range: Options::HEARTS, onchange: move |hearts| set(Options { hearts, ..current() }) }
            Switch { glyph: Glyph::Eye, label: t!("face-up"), hint: t!("face-up-hint"), on: face_up, onchange: move |face_up| set(Options { face_up, ..current() }) }
        }
        h3 { class: "caps", {t!("starter")} }
        Segments { label: t!("starter"), choices: room.seat_or_lots(), chosen: starter, onchange: move |starter| set(Options { starter, ..current() }) }
    }
}

fn name(edition: Edition) -> String {
    t!(format!("edition-{}", edition.id()))
}

fn emblem(edition: Edition) -> Card {
    match edition {
        Edition::Classic => Card::King,
        Edition::Court => Card::Trickster,
        Edition::Grand => Card::Chancellor,
    }
}
