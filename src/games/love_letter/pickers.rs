//! The Guard's question and the Chancellor's choice.

use dioxus::prelude::*;
use parlour_games::Seat;
use parlour_games::love_letter::{Card, Move, View};

use super::cards::{Face, Mini, name};
use super::reference::Pips;
use crate::cue::Cue;
use crate::guide::{self, Guide, Tip};
use crate::session::Room;
use crate::widgets::{Avatar, Glyph, Icon, RoundButton, Sheet};

#[component]
pub fn GuardPicker(
    room: Room,
    view: View,
    legal: Vec<Move>,
    target: Seat,
    onplay: EventHandler<Move>,
    onclose: EventHandler<MouseEvent>,
) -> Element {
    let mut named = use_signal(|| None::<Card>);
    let naming = |card| {
        legal
            .iter()
            .find(|offered| offered.target == Some(target) && offered.guess == Some(card))
    };
    let known = view
        .seats
        .get(target.index())
        .and_then(|player| player.known);
    let chosen = named().and_then(naming).cloned();
    let wanted = guide::wanted::<Move>().and_then(|wanted| wanted.guess);
    rsx! {
        Sheet {
            title: t!("guard-question", name: room.name(target)),
            caption: t!("guard-asks"),
            lead: rsx! { Avatar { room: room.clone(), seat: target, class: "turn" } },
            onclose,
            Guide { is_ready: true, in_sheet: true }
            Tip { text: t!("love-tip-guess") }
            div { class: "choices", role: "radiogroup", aria_label: t!("guard-asks"),
                for card in view.edition.cards() {
                    button {
                        class: if naming(card).is_none() || (view.unseen(card) == 0 && known != Some(card)) { "gone" },
                        class: if wanted == Some(card) && named() != wanted { "pointed" },
                        role: "radio",
                        aria_checked: named() == Some(card),
                        disabled: naming(card).is_none(),
                        onclick: move |_| {
                            Cue::Choose.play();
                            named.set(Some(card));
                        },
                        Face { card, edition: view.edition }
                        Pips { card, view: view.clone() }
                        if naming(card).is_none() {
                            small { {t!("not-allowed")} }
                        } else if known == Some(card) {
                            small { class: "row seen", Icon { glyph: Glyph::Eye } {t!("you-saw-it")} }
                        } else {
                            small { {t!("unseen", count: view.unseen(card))} }
                        }
                    }
                }
            }
            button { class: "btn main pinned", class: if wanted.is_some() && named() == wanted { "pointed" }, disabled: chosen.is_none(), onclick: move |_| chosen.clone().into_iter().for_each(&*onplay),
                {named().map_or_else(|| t!("name-a-card"), |card| t!("guess-card", card: name(card)))}
            }
        }
    }
}

#[component]
pub fn KeepPicker(view: View, legal: Vec<Move>, onplay: EventHandler<Move>) -> Element {
    let mut slot = use_signal(|| None::<usize>);
    let mut is_reversed = use_signal(|| false);
    let kept = slot().and_then(|slot| view.hand.get(slot).copied());
    let orders: Vec<&Move> = legal
        .iter()
        .filter(|offered| offered.keep == kept)
        .collect();
    let chosen = if is_reversed() {
        orders.last()
    } else {
        orders.first()
    }
    .map(|&chosen| chosen.clone());
    let under = chosen
        .as_ref()
        .map(|chosen| chosen.under.clone())
        .unwrap_or_default();
    rsx! {
        Sheet { title: t!("keep-question"), caption: t!("chancellor-draws"),
            Tip { text: t!("love-tip-keep") }
            div { class: "choices keeping", role: "radiogroup", aria_label: t!("keep-question"),
                for (index, card) in view.hand.iter().copied().enumerate() {
                    button {
                        role: "radio",
                        aria_checked: slot() == Some(index),
                        onclick: move |_| {
                            Cue::Choose.play();
                            slot.set(Some(index));
                        },
                        Face { card, edition: view.edition, explained: true }
                    }
                }
            }
            div { class: "panel row under",
                for &card in &under {
                    Mini { card, edition: view.edition }
                }
                p { class: "grow soft", aria_live: "polite", {under.last().map_or_else(|| t!("under-hint"), |&card| t!("under-order", card: name(card)))} }
                if orders.len() > 1 {
                    RoundButton { glyph: Glyph::Swap, label: t!("swap-order"), onclick: move |_| is_reversed.toggle() }
                }
            }
            button { class: "btn main pinned", disabled: chosen.is_none(), onclick: move |_| chosen.clone().into_iter().for_each(&*onplay),
                {kept.map_or_else(|| t!("choose-a-card"), |card| t!("keep-card", card: name(card)))}
            }
        }
    }
}
