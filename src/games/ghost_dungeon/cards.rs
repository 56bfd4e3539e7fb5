//! A thing as a card in the hand, a small picture, or a line to read.

use dioxus::prelude::*;
use parlour_games::ghost_dungeon::{Kind, School, Thing};

use super::card_text::{caption, effect, flavour, glossary, name};
use super::thing_art;
use crate::platform::asset_url;
use crate::widgets::Sentence;

/// The class that colours its backdrop.
fn ground(thing: Thing) -> &'static str {
    match thing.kind() {
        Kind::Play(card) => match card.school {
            School::Plain => "gd-plain",
            School::Ember => "gd-ember",
            School::Poltergeist => "gd-poltergeist",
            School::Vigil => "gd-vigil",
        },
        Kind::Equipment(_) => "gd-equipment",
        _ => "gd-item",
    }
}

#[component]
pub fn Face(thing: Thing, children: Element) -> Element {
    rsx! {
        span { class: "card gd-card {ground(thing)}",
            {children}
            span { class: "art",
                img { src: asset_url("art/halo.svg"), alt: "" }
                img { src: thing_art(thing), alt: "" }
            }
            strong { {name(thing)} }
            span { class: "effect", Sentence { text: effect(thing) } }
        }
    }
}

#[component]
pub fn Token(thing: Thing, #[props(default = 1)] count: u8) -> Element {
    rsx! {
        span { class: "gd-token {ground(thing)}",
            img { src: thing_art(thing), alt: "" }
            if count > 1 {
                span { class: "count", "{count}" }
            }
        }
    }
}

/// All that there is to know of a thing.
#[component]
pub fn Reading(
    thing: Thing,
    #[props(default = 1)] count: u8,
    #[props(default)] explains: bool,
    children: Element,
) -> Element {
    rsx! {
        section { class: "gd-reading", aria_label: name(thing),
            Token { thing, count }
            div { class: "grow",
                h3 { {name(thing)} " " small { {caption(thing)} } }
                p { Sentence { text: effect(thing) } }
                for line in glossary(thing).into_iter().filter(|_| explains) {
                    small { {line} }
                }
                i { {flavour(thing)} }
            }
            {children}
        }
    }
}
