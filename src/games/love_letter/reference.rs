//! The rules, and the cards with how many of each are still unseen.

use dioxus::prelude::*;
use parlour_games::love_letter::{Card, Edition, Options, View};

use super::cards::{Mini, effect, name};
use crate::session::{Room, STATE};
use crate::widgets::{Glyph, Steps};

#[component]
pub fn Rules() -> Element {
    let options = STATE
        .read()
        .room
        .clone()
        .map(|room| Room(room).options::<Options>())
        .unwrap_or_default();
    let steps = [
        (Glyph::Lock, t!("rules-hold")),
        (Glyph::Cards, t!("rules-turn")),
        (Glyph::Crown, t!("rules-round")),
        (
            Glyph::Swap,
            t!(format!("rules-tie-{}", options.edition.id())),
        ),
        (Glyph::Heart, t!("rules-game", hearts: options.hearts)),
    ];
    rsx! {
        Steps { steps: steps.to_vec() }
        CardList { edition: options.edition }
    }
}

/// With a view, each card also says how many this player has not seen.
#[component]
pub fn CardList(edition: Edition, view: Option<View>) -> Element {
    rsx! {
        ul { class: "reference", tabindex: 0, aria_label: t!("card-reference"),
            for card in edition.cards() {
                li { class: "row", class: if view.as_ref().is_some_and(|view| view.unseen(card) == 0) { "gone" },
                    Mini { card, edition }
                    div { class: "grow",
                        h3 { {name(card)} }
                        small { {effect(card)} }
                    }
                    if let Some(view) = &view {
                        span { class: "tally",
                            Pips { card, view: view.clone() }
                            small { {t!("unseen-of", count: view.unseen(card), copies: edition.copies(card))} }
                        }
                    } else {
                        small { {t!("copies", copies: edition.copies(card))} }
                    }
                }
            }
        }
    }
}

/// The same counts at a glance, beside the table on a wide screen.
#[component]
pub fn UnseenPanel(view: View) -> Element {
    let edition = view.edition;
    rsx! {
        section { class: "panel unseen wide-only", aria_label: t!("not-yet-seen"),
            h2 { class: "caps", {t!("not-yet-seen")} }
            ul {
                for card in edition.cards() {
                    li { class: if view.unseen(card) == 0 { "gone" }, title: "{name(card)}: {effect(card)}",
                        Mini { card, edition }
                        small { {t!("count-of", count: view.unseen(card), copies: edition.copies(card))} }
                    }
                }
            }
        }
    }
}

#[component]
pub fn Pips(card: Card, view: View) -> Element {
    rsx! {
        span { class: "pips", aria_hidden: true,
            for index in 0..view.edition.copies(card) {
                i { class: if index < view.unseen(card) { "on" } }
            }
        }
    }
}
