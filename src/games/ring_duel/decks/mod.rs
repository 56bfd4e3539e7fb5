//! The deck builder: the list of decks, and the parts that show one.

mod codes;
mod editor;
pub mod shelf;

use dioxus::prelude::*;
use parlour_games::ring_duel::{Card, Deck, Side};

use self::codes::ImportSheet;
use self::editor::Editor;
use self::shelf::Shelved;
use super::card_text::spoken;
use super::cards::{Enlarged, Face, Figure, picture};
use super::sentences;
use crate::games::narrator::keep_focus;
use crate::route::go_back;
use crate::widgets::{Bar, Glyph, Icon, Problem, RoundButton, Segments};

#[component]
pub fn Workshop() -> Element {
    rsx! { Library { side: Side::Fellowship, onback: |_| go_back() } }
}

#[component]
pub fn Library(side: Side, onback: EventHandler<MouseEvent>) -> Element {
    let mut side = use_signal(|| side);
    let mut opened = use_signal(|| None::<Shelved>);
    let mut is_importing = use_signal(|| false);
    if let Some(first) = opened() {
        return rsx! { Editor { first, onclose: move |()| opened.set(None) } };
    }
    let groups = [
        (t!("duel-your-decks"), shelf::saved(side())),
        (t!("duel-starter-decks"), shelf::starters(side())),
    ];
    rsx! {
        main { class: "screen column",
            Bar { title: t!("ring-duel-workshop"), lead: rsx! { RoundButton { glyph: Glyph::Back, label: t!("back"), onclick: onback } } }
            Landing { name: t!("ring-duel-workshop-hint") }
            Segments { label: t!("duel-side"), choices: Side::ALL.map(|side| (side, sentences::side(side))).to_vec(), chosen: side(), onchange: move |chosen| side.set(chosen) }
            Problem { text: shelf::is_unreadable().then(|| t!("duel-decks-unreadable")) }
            for (title, decks) in groups.into_iter().filter(|(_, decks)| !decks.is_empty()) {
                h2 { class: "caps", {title} }
                div { class: "panel settings",
                    for shelved in decks {
                        DeckRow { shelved: shelved.clone(), onclick: move |_| opened.set(Some(shelved.clone())) }
                    }
                }
            }
            div { class: "dock pinned",
                div { class: "actions",
                    button { class: "btn", onclick: move |_| is_importing.set(true), {t!("duel-import")} }
                    button { class: "btn main", onclick: move |_| opened.set(Some(Shelved::new(t!("duel-new-deck-name"), Deck::new(side())))), {t!("duel-new-deck")} }
                }
            }
            if is_importing() {
                ImportSheet {
                    onimport: move |deck: Deck| {
                        let shelved = Shelved::new(t!("duel-imported-name"), deck);
                        shelf::save(&shelved);
                        is_importing.set(false);
                        side.set(shelved.deck.side());
                        opened.set(Some(shelved));
                    },
                    onclose: move |_| is_importing.set(false),
                }
            }
        }
    }
}

/// Takes the focus as one of these screens replaces another, and says which it is.
#[component]
pub fn Landing(name: String) -> Element {
    rsx! { p { class: "spoken", tabindex: -1, "data-focus-rest": true, onmounted: keep_focus, {name} } }
}

/// With `is_chosen` it is one of a set of choices; without, it leads to the deck.
#[component]
pub fn DeckRow(
    shelved: Shelved,
    is_chosen: Option<bool>,
    onclick: EventHandler<MouseEvent>,
) -> Element {
    let deck = &shelved.deck;
    let star = deck
        .cards()
        .iter()
        .max_by_key(|card| card.rarity())
        .map_or("ring", |&card| picture(card));
    let starter = Deck::starters(deck.side())
        .iter()
        .find(|starter| shelved.id.is_none() && starter.deck == *deck);
    let facts = match starter {
        Some(starter) => t!(format!("duel-starter-{}-hint", starter.id)),
        None if !deck.is_complete() => {
            t!("duel-unfinished", count: deck.cards().len(), size: Deck::SIZE)
        }
        None if deck.lacks_flames() => t!("duel-facts-no-flames", value: deck.total_value()),
        None => t!("duel-facts", value: deck.total_value()),
    };
    rsx! {
        button { class: "setting", role: is_chosen.map(|_| "radio"), aria_checked: is_chosen, onclick,
            Figure { picture: star }
            span { class: "grow", h3 { dir: "auto", "{shelved.name}" } small { {facts} } }
            if is_chosen.is_some() {
                span { class: "tick", Icon { glyph: Glyph::Check } }
            } else {
                Icon { glyph: Glyph::Next }
            }
        }
    }
}

/// A deck's cards, each a tap from its full size.
#[component]
pub fn Spread(cards: Vec<Card>) -> Element {
    let mut enlarged = use_signal(|| None);
    rsx! {
        div { class: "spread small",
            for card in cards {
                button { aria_label: spoken(card, card.cost()), onclick: move |_| enlarged.set(Some(card)), Face { card } }
            }
        }
        if let Some(card) = enlarged() {
            Enlarged { card, onclose: move |_| enlarged.set(None) }
        }
    }
}
