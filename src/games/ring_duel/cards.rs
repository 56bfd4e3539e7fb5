//! Cards at every size, and their badges. A parent sets their width as `--w`.

use dioxus::prelude::*;
use parlour_games::ring_duel::{Card, Creature, View};
use serde_json::value::RawValue;

use super::art;
use super::card_text::{effects, kind, name, rarity_id, spoken};
use super::sentences::standing;
use crate::platform::asset_url;
use crate::widgets::Sheet;

/// A starting token looks like its side's other one.
pub fn picture(card: Card) -> &'static str {
    card.id().trim_end_matches("-guard")
}

#[component]
pub fn Figure(picture: &'static str) -> Element {
    rsx! {
        span { class: "art", "data-card": picture,
            img { src: asset_url("art/halo.svg"), alt: "" }
            img { src: art(picture), alt: "" }
        }
    }
}

/// A number on the badge `kind`. With `printed`, it is marked as above or below that.
#[component]
pub fn Stat(kind: &'static str, value: u16, printed: Option<u16>) -> Element {
    let trend = match printed {
        Some(printed) if value > printed => "raised",
        Some(printed) if value < printed => "lowered",
        _ => "",
    };
    rsx! {
        span { class: "stat stat-{kind} {trend}",
            img { src: art(kind), alt: "" }
            b { "{value}" }
        }
    }
}

/// Its name and text show when it is wide enough for them.
#[component]
pub fn Face(card: Card, cost: Option<u8>) -> Element {
    let cost = cost.unwrap_or(card.cost());
    rsx! {
        span { class: "card duel-card {rarity_id(card.rarity())}", aria_hidden: true,
            if !card.is_token() {
                b { class: "seal", class: if cost < card.cost() { "cheap" }, "{cost}" }
            }
            span { class: "pictured",
                Figure { picture: picture(card) }
                img { class: "gem", src: art(rarity_id(card.rarity())), alt: "" }
                if let Some((attack, life)) = card.figures() {
                    Stat { kind: "attack", value: attack }
                    Stat { kind: "life", value: life }
                }
            }
            strong { {name(card)} }
            span { class: "effect", {effects(card)} }
        }
    }
}

/// With `creature`, also how it stands now.
#[component]
pub fn Enlarged(
    card: Card,
    creature: Option<Creature>,
    onclose: EventHandler<MouseEvent>,
) -> Element {
    rsx! {
        Sheet { title: name(card), caption: kind(card), onclose,
            div { class: "enlarged", role: "img", aria_label: spoken(card, card.cost()), Face { card } }
            if let Some(creature) = creature {
                p { class: "soft centred", {standing(&creature)} }
            }
        }
    }
}

/// The hand in one seat's view.
pub fn secrets(view: &RawValue) -> Element {
    let view: View = serde_json::from_str(view.get()).unwrap_or_default();
    rsx! {
        span { class: "secret-hand duel-secrets",
            for held in view.hand {
                span { role: "img", title: name(held.card), aria_label: spoken(held.card, held.cost), Face { card: held.card, cost: held.cost } }
            }
        }
    }
}
