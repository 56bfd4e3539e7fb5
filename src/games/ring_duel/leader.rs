//! One player's end of the table: their objective, their life, and what they have to spend.

use dioxus::prelude::*;
use parlour_games::Seat;
use parlour_games::ring_duel::{Side, Target};

use super::art;
use super::card_text::spoken;
use super::cards::{Face, Figure, Stat};
use super::field::{Impact, Scene};
use super::plan::Pointer;
use crate::guide;
use crate::platform::gestures::tag;
use crate::screens::room::PlayerSheet;
use crate::widgets::{Avatar, Glyph, Icon, SeatName, Sheet};

#[component]
pub fn Leader(scene: Scene, seat: Seat, children: Element) -> Element {
    let mut shows_discards = use_signal(|| false);
    let (view, room) = (&scene.view, &scene.room);
    let player = view.player(seat);
    let (objective, picture, kind, meter, label, is_in_peril) = match player.side {
        Side::Fellowship => {
            let label = match view.frodo_exposed {
                true => t!("duel-frodo-exposed", life: view.frodo.now),
                false => t!("duel-frodo-guarded", life: view.frodo.now),
            };
            (
                Target::Frodo,
                "frodo",
                "life",
                view.frodo,
                label,
                view.frodo_exposed,
            )
        }
        Side::Sauron => (
            Target::Ring,
            "ring",
            "ward",
            view.ward,
            t!("duel-ring-label", ward: view.ward.now),
            view.ward.now == 0,
        ),
    };
    rsx! {
        div { class: "leader",
            Mark { scene: scene.clone(), target: objective, label, class: if is_in_peril { "objective in-peril" } else { "objective" },
                Figure { picture }
                Stat { kind, value: meter.now }
            }
            Mark { scene: scene.clone(), target: Target::Player(seat), label: t!("duel-player-label", name: room.subject(seat), life: player.life.now), class: "",
                Avatar { room: room.clone(), seat, class: if view.to_move.contains(&seat) { "turn" } else { "" } }
                Stat { kind: "life", value: player.life.now }
            }
            button { class: "grow holdings", onclick: move |_| shows_discards.set(true),
                aria_label: t!("duel-holdings", name: room.subject(seat), gold: player.gold, hand: player.hand_count, deck: player.deck_count, discards: player.discards.len()),
                h3 { SeatName { room: room.clone(), seat } }
                span { class: "row",
                    if room.you == Some(seat) {
                        {t!("duel-in-deck", count: player.deck_count)}
                    } else {
                        img { src: art("coin"), alt: "" }
                        "{player.gold}"
                        Icon { glyph: Glyph::Cards }
                        "{player.hand_count}"
                    }
                }
            }
            if room.you == Some(seat) {
                span { class: "chip purse", role: "img", aria_label: t!("duel-gold", gold: player.gold), img { src: art("coin"), alt: "" } "{player.gold}" }
            }
            {children}
        }
        if shows_discards() {
            Sheet { title: t!("duel-discards"), caption: room.subject(seat), onclose: move |_| shows_discards.set(false),
                p { class: "soft", {t!("duel-counts", hand: player.hand_count, deck: player.deck_count, discards: player.discards.len())} }
                ul { class: "spread", tabindex: 0, aria_label: t!("duel-discards"),
                    for card in player.discards.iter().copied() {
                        li { Face { card } span { class: "spoken", {spoken(card, card.cost())} } }
                    }
                }
            }
        }
    }
}

/// A player or an objective, as something to aim at. With nothing to aim, a rival's opens their sheet.
#[component]
fn Mark(scene: Scene, target: Target, label: String, class: String, children: Element) -> Element {
    let threat = Some(scene.view.preview.damage_to(target))
        .filter(|&amount| amount > 0 && scene.shows_preview());
    let is_topic = match target {
        Target::Ring => guide::points_at("ring"),
        Target::Frodo => guide::points_at("frodo"),
        Target::Player(_) | Target::Creature(_) => false,
    };
    let mut inspected = use_signal(|| None);
    let (mut aim, you) = (scene.tapper(target), scene.room.you);
    let is_aiming = !scene.plan.targets().is_empty();
    let tap = move |event| match target {
        Target::Player(seat) if !is_aiming && you != Some(seat) => inspected.set(Some(seat)),
        _ => aim(event),
    };
    rsx! {
        button {
            class: "mark {class}",
            class: if scene.aim_at(target).is_some() { "aimable" },
            class: if scene.points_at(Pointer::Target(target)) || is_topic { "pointed" },
            aria_label: threat.map_or_else(|| label.clone(), |amount| t!("duel-threatened", label: label.clone(), amount: amount)),
            aria_pressed: scene.aim_at(target),
            "data-spot": tag(&target),
            onclick: tap,
            {children}
            if let Some(amount) = threat {
                span { class: "threat", "−{amount}" }
            }
            Impact { scene: scene.clone(), target }
        }
        if let Some(seat) = inspected() {
            PlayerSheet { room: scene.room.clone(), seat, onclose: move |_| inspected.set(None) }
        }
    }
}
