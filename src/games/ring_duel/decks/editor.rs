//! Changing one deck. Every change is saved at once; changing a starter saves a copy.

use dioxus::prelude::*;
use parlour_games::ring_duel::{Card, Deck, Rarity};
use parlour_table::Name;

use super::codes::name_limit;
use super::shelf::{self, Shelved};
use crate::cue::Cue;
use crate::games::narrator::keep_focus;
use crate::games::ring_duel::card_text::{name, sentences, spoken};
use crate::games::ring_duel::cards::{Enlarged, Face, Figure, picture};
use crate::platform::gestures::{Gesture, tag, use_gestures};
use crate::refusals;
use crate::widgets::{Confirm, CopyField, Glyph, Icon, Problem, RoundButton, Sheet};

const EDITOR: &str = "deck-editor";

#[derive(Clone, Copy, PartialEq)]
enum Over {
    Nothing,
    Code,
    Deleting,
    Card(Card),
}

#[component]
pub fn Editor(first: Shelved, onclose: EventHandler) -> Element {
    let mut shelved = use_signal(|| first.clone());
    let mut problem = use_signal(|| None);
    let mut over = use_signal(|| Over::Nothing);
    let mut keep = move |changed: Shelved| {
        let changed = if changed.id.is_some() {
            changed
        } else {
            Shelved::new(changed.name, changed.deck)
        };
        shelf::save(&changed);
        shelved.set(changed);
        problem.set(None);
    };
    let mut add = move |card| {
        let mut changed = shelved();
        match changed.deck.add(card) {
            Ok(()) => {
                Cue::Choose.play();
                keep(changed);
            }
            Err(limit) => problem.set(Some(name_limit(limit))),
        }
    };
    let remove = move |card| {
        let mut changed = shelved();
        changed.deck.remove(card);
        keep(changed);
    };
    let rename = move |event: FormEvent| match Name::parse(&event.value()) {
        Ok(name) => keep(Shelved {
            name: name.to_string(),
            ..shelved()
        }),
        Err(error) => problem.set(Some(refusals::of_name(error))),
    };
    let listen = use_gestures::<Card, ()>(EDITOR, move |gesture| {
        if let Gesture::Hold { piece } = gesture {
            over.set(Over::Card(piece));
        }
    });

    let deck = shelved.read().deck.clone();
    let mut pool: Vec<Card> = Card::pool(deck.side()).collect();
    pool.sort_by_key(|card| (card.cost(), card.rarity()));
    let close = move |_| over.set(Over::Nothing);
    rsx! {
        main { id: EDITOR, class: "screen deck-editor", onmounted: listen,
            section { class: "workbench",
                h1 { class: "spoken", {t!("ring-duel-workshop")} }
                header { class: "row",
                    RoundButton { glyph: Glyph::Back, label: t!("done"), onclick: move |_| onclose(()) }
                    input { class: "field grow", dir: "auto", aria_label: t!("duel-deck-name"), autocomplete: "off", initial_value: first.name, oninput: rename }
                    RoundButton { glyph: Glyph::Share, label: t!("duel-share"), onclick: move |_| over.set(Over::Code) }
                    if shelved.read().id.is_some() {
                        RoundButton { glyph: Glyph::Bin, label: t!("duel-delete"), onclick: move |_| over.set(Over::Deleting) }
                    }
                }
                Tally { deck: deck.clone() }
                Slots { deck: deck.clone(), onremove: remove }
                p { class: "spoken", role: "status", tabindex: -1, "data-focus-rest": true, onmounted: keep_focus, {t!("duel-deck-count", count: deck.cards().len(), size: Deck::SIZE)} }
                Problem { text: problem }
                if deck.lacks_flames() && problem.read().is_none() {
                    p { class: "aside-note", role: "status", Icon { glyph: Glyph::Warning } {t!("duel-no-flames")} }
                }
            }
            div { class: "spread pool", role: "group", aria_label: t!("duel-pool"),
                for card in pool {
                    button {
                        class: if deck.can_add(card).is_err() { "barred" },
                        aria_label: sentences([
                            Some(spoken(card, card.cost())),
                            (deck.copies(card) > 0).then(|| t!("duel-copies-in-deck", count: deck.copies(card))),
                            deck.can_add(card).is_err().then(|| t!("duel-unaddable")),
                        ]),
                        "data-piece": tag(&card),
                        onclick: move |_| add(card),
                        Face { card }
                        if deck.copies(card) > 0 {
                            span { class: "count", "×{deck.copies(card)}" }
                        }
                    }
                }
            }
            match over() {
                Over::Nothing => rsx! {},
                Over::Card(card) => rsx! { Enlarged { card, onclose: close } },
                Over::Code => rsx! {
                    Sheet { title: t!("duel-share"), onclose: close,
                        CopyField { text: deck.code(), label: t!("duel-code"), hint: t!("duel-share-hint"), action: t!("duel-copy-code") }
                    }
                },
                Over::Deleting => rsx! {
                    Confirm {
                        title: t!("duel-delete-title"),
                        text: t!("discard-save"),
                        action: t!("duel-delete-action"),
                        onconfirm: move |_| {
                            shelf::delete(&shelved.read());
                            onclose(());
                        },
                        oncancel: close,
                    }
                },
            }
        }
    }
}

/// The limits, the total value and the cost curve.
#[component]
fn Tally(deck: Deck) -> Element {
    let limits = [
        (t!("duel-tally-cards"), deck.cards().len(), Deck::SIZE),
        (
            t!("duel-tally-rare"),
            deck.count_of(Rarity::Rare),
            Deck::RARES,
        ),
        (
            t!("duel-tally-legendary"),
            deck.count_of(Rarity::Legendary),
            Deck::LEGENDARIES,
        ),
    ];
    let curve = deck.curve();
    let tallest = curve
        .iter()
        .map(|&(_, count)| count)
        .max()
        .unwrap_or(0)
        .max(3);
    rsx! {
        div { class: "deck-tally",
            dl {
                for (label, count, most) in limits {
                    div { class: if count == most { "met" }, dt { {label} } dd { "{count}/{most}" } }
                }
                div { dt { {t!("duel-tally-value")} } dd { "{deck.total_value()}" } }
            }
            ol { class: "curve", aria_label: t!("duel-curve"),
                for (cost, count) in curve {
                    li {
                        i { style: "--share:{count as f32 / tallest as f32}" }
                        span { aria_hidden: true, "{cost}" }
                        span { class: "spoken", {t!("duel-curve-bar", cost: cost, count: count)} }
                    }
                }
            }
        }
    }
}

#[component]
fn Slots(deck: Deck, onremove: EventHandler<Card>) -> Element {
    rsx! {
        div { class: "slots", role: "group", aria_label: t!("duel-in-this-deck"),
            for card in deck.cards().iter().copied() {
                button { aria_label: t!("duel-remove-card", card: name(card)), "data-piece": tag(&card), onclick: move |_| onremove(card),
                    Figure { picture: picture(card) }
                    b { "{card.cost()}" }
                }
            }
            for _ in deck.cards().len()..Deck::SIZE {
                i {}
            }
        }
    }
}
