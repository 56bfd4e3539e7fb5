//! The middle of the table, where each event is acted out.

use dioxus::prelude::*;
use parlour_games::Seat;
use parlour_games::love_letter::{Card, Edition, Effect, Event, Shown};

use super::cards::{Back, Face, Mini};
use super::sentences::tell;
use crate::session::Room;
use crate::widgets::{Avatar, Glyph, Icon, Sentence};

/// With `onskip`, a tap moves on to the next event.
#[component]
pub fn Stage(
    room: Room,
    edition: Edition,
    event: Event,
    onskip: Option<EventHandler<MouseEvent>>,
) -> Element {
    let Some((seat, text)) = tell(&event, &room) else {
        return rsx! {};
    };
    let scene = match event {
        Event::RoundStarted { round, .. } => rsx! {
            span { class: "dealing", Back {} Back {} Back {} }
            h2 { {t!("round", round: round)} }
        },
        Event::Played { card, effect, .. } => rsx! {
            span { class: "played", style: whence(&room, seat),
                Face { card, edition }
                Avatar { room: room.clone(), seat }
            }
            Outcome { room: room.clone(), edition, seat, effect }
        },
        Event::Returned { count, .. } => rsx! {
            Avatar { room: room.clone(), seat }
            span { class: "burying", for _ in 0..=count { Back {} } }
        },
        Event::KnockedOut { cards, .. } | Event::Left { cards, .. } => rsx! {
            Avatar { room: room.clone(), seat, class: "struck away",
                span { class: "badge fallen", Icon { glyph: Glyph::Skull } }
            }
            for card in cards {
                span { class: "at-once", Turning { card, edition } }
            }
        },
        Event::RoundEnded(result) => rsx! {
            for Shown { seat, card } in result.hands {
                span { class: "at-once revealed",
                    Turning { card, edition }
                    Avatar { room: room.clone(), seat, class: if result.winners.contains(&seat) { "turn" } else { "" } }
                }
            }
        },
        Event::Drew { .. } | Event::Unknown => return rsx! {},
    };
    let acted = rsx! {
        span { class: "scene", aria_hidden: true, {scene} }
        Sentence { text }
    };
    match onskip {
        Some(onclick) => {
            rsx! { button { class: "stage", title: t!("tap-to-skip"), onclick, {acted} } }
        }
        None => rsx! { div { class: "stage", {acted} } },
    }
}

/// Where a played card flies in from: across the table from -1 to 1, and up or down.
fn whence(room: &Room, seat: Seat) -> String {
    let rivals = room.others();
    match rivals.iter().position(|&rival| rival == seat) {
        Some(index) => format!(
            "--from-x:{:.2};--from-y:-1",
            (2 * index + 1) as f32 / rivals.len() as f32 - 1.0
        ),
        None => "--from-x:0;--from-y:1.6".to_owned(),
    }
}

#[component]
fn Outcome(room: Room, edition: Edition, seat: Seat, effect: Effect) -> Element {
    let held = |cards: Option<[Card; 2]>, index: usize| cards.map(|cards| cards[index]);
    let shown = match effect {
        Effect::None => return rsx! {},
        Effect::NoTarget => rsx! { Icon { glyph: Glyph::Shield, class: "ward" } },
        Effect::Shield => rsx! {
            Avatar { room: room.clone(), seat, class: "warded shielding", span { class: "badge", Icon { glyph: Glyph::Shield } } }
        },
        Effect::Guess { guess, hit, .. } => rsx! {
            span { class: "guessing", class: if hit { "hit" } else { "miss" },
                Mini { card: guess, edition }
                span { class: "stamp", Icon { glyph: if hit { Glyph::Check } else { Glyph::Close } } }
            }
        },
        Effect::Peek { card, .. } => rsx! {
            span { class: "peeking",
                Turning { card, edition }
                span { class: "stamp", Icon { glyph: Glyph::Eye } }
            }
        },
        Effect::Duel {
            target,
            loser,
            cards,
        } => rsx! {
            span { class: "duelling",
                for (index, fighter) in [seat, target].into_iter().enumerate() {
                    span { class: if loser == Some(fighter) { "beaten" }, Turning { card: held(cards, index), edition } }
                }
                span { class: "stamp", Icon { glyph: Glyph::Sword } }
            }
        },
        Effect::Swap { cards, .. } => rsx! {
            span { class: "swapping at-once",
                for index in 0..2 {
                    span { Turning { card: held(cards, index), edition } }
                }
                span { class: "stamp", Icon { glyph: Glyph::Swap } }
            }
        },
        Effect::Discard { card, .. } => {
            rsx! { span { class: "beaten", Turning { card, edition } } }
        }
        Effect::Draw { count, ref cards } => rsx! {
            for index in 0..usize::from(count) {
                Turning { card: cards.get(index).copied(), edition }
            }
        },
    };
    rsx! {
        span { class: "outcome",
            {shown}
            if let Some(target) = effect.target() {
                Avatar { room: room.clone(), seat: target, class: "aimed-at" }
            }
        }
    }
}

/// A card's back, which turns over if this viewer may see the card.
#[component]
fn Turning(card: Option<Card>, edition: Edition) -> Element {
    rsx! {
        span { class: "turning", class: if card.is_some() { "shown" },
            Back {}
            if let Some(card) = card {
                Mini { card, edition }
            }
        }
    }
}
