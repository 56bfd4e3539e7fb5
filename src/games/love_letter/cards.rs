//! Cards and hearts, at every size. A parent sets their width as `--w`.

use dioxus::prelude::*;
use parlour_games::love_letter::{Card, Edition, View};
use serde_json::value::RawValue;

use super::art;
use crate::platform::asset_url;
use crate::widgets::{Glyph, Icon};
use crate::words::list;

/// More than this many hearts are written as a number.
const MOST_HEARTS_DRAWN: u8 = 5;

pub fn name(card: Card) -> String {
    t!(format!("card-{}", card.id()))
}

pub fn effect(card: Card) -> String {
    t!(format!("effect-{}", card.id()))
}

#[component]
pub fn Figure(card: Card) -> Element {
    rsx! {
        span { class: "art {card.id()}",
            img { src: asset_url("art/halo.svg"), alt: "" }
            img { src: art(card.id()), alt: "" }
        }
    }
}

/// The value, picture and name, and with `explained` the effect.
#[component]
pub fn Face(card: Card, edition: Edition, #[props(default)] explained: bool) -> Element {
    rsx! {
        span { class: "card {card.id()}",
            b { class: "seal", aria_hidden: true, "{edition.value(card)}" }
            Figure { card }
            strong { {name(card)} }
            if explained {
                span { class: "effect", {effect(card)} }
                span { class: "spoken", {t!("love-value", value: edition.value(card))} }
            }
        }
    }
}

#[component]
pub fn Mini(card: Card, edition: Edition) -> Element {
    rsx! {
        span { class: "mini", role: "img", aria_label: name(card),
            b { "{edition.value(card)}" }
            Figure { card }
        }
    }
}

#[component]
pub fn Back(#[props(default)] class: &'static str) -> Element {
    rsx! { img { class: "back {class}", src: art("back"), alt: "" } }
}

/// Face-up cards in order, overlapping as much as the space needs.
#[component]
pub fn Pile(cards: Vec<Card>, edition: Edition) -> Element {
    rsx! {
        span { class: "pile", role: if !cards.is_empty() { "img" }, aria_label: if !cards.is_empty() { list(cards.iter().copied().map(name)) },
            for card in cards.iter().copied() {
                span { Mini { card, edition } }
            }
        }
    }
}

/// The last `gained` of them fly in.
#[component]
pub fn Hearts(count: u8, goal: u8, #[props(default)] gained: u8) -> Element {
    let state = |index: u8| match count.saturating_sub(index) {
        0 => "off",
        from_the_end if from_the_end <= gained => "gained",
        _ => "",
    };
    rsx! {
        span { class: "hearts", role: "img", aria_label: t!("hearts", count: count, goal: goal),
            if goal > MOST_HEARTS_DRAWN {
                Icon { glyph: Glyph::Heart, class: state(count.saturating_sub(1)) }
                {t!("hearts-short", count: count, goal: goal)}
            } else {
                for index in 0..goal.max(count) {
                    Icon { glyph: Glyph::Heart, class: state(index) }
                }
            }
        }
    }
}

#[component]
pub fn Fan() -> Element {
    rsx! {
        div { class: "fan",
            Back {}
            span { class: "mini", Figure { card: Card::Princess } }
            Back {}
        }
    }
}

/// The hand in one seat's view.
pub fn secrets(view: &RawValue) -> Element {
    let view: View = serde_json::from_str(view.get()).unwrap_or_default();
    rsx! {
        if !view.hand.is_empty() {
            span { class: "secret-hand",
                for card in view.hand.iter().copied() {
                    Mini { card, edition: view.edition }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_card_has_a_name_an_effect_and_a_picture() {
        for card in Card::ALL {
            assert_eq!(name(card).to_lowercase(), card.id());
            assert!(effect(card).ends_with('.'), "{card:?}");
            let picture = format!("{}{}", env!("CARGO_MANIFEST_DIR"), art(card.id()));
            assert!(std::path::Path::new(&picture).is_file(), "{picture}");
        }
    }
}
