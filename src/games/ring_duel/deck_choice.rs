//! A duel's first move: choosing a deck, in secret.

use dioxus::prelude::*;
use parlour_games::ring_duel::{Card, Side, View};

use super::SCREENS;
use super::cards::Figure;
use super::decks::{DeckRow, Landing, Library, Spread, shelf};
use super::sentences;
use crate::games::Game;
use crate::guide::{RulesButton, Tip};
use crate::screens::room::{ChatButton, JoinTicket, MenuButton, PassButton, Waits, next_holder};
use crate::session::Room;
use crate::widgets::{Bar, Glyph, Icon};

#[component]
pub fn DeckChoice(
    room: Room,
    view: View,
    can_choose: bool,
    onchoose: EventHandler<Vec<Card>>,
) -> Element {
    let mut is_building = use_signal(|| false);
    let mut chosen = use_signal(|| 0);
    let side = room.you.map(|you| view.player(you).side);
    if let Some(side) = side.filter(|_| is_building() && can_choose) {
        return rsx! { Library { side, onback: move |_| is_building.set(false) } };
    }
    let mut decks = side.map(shelf::playable).unwrap_or_default();
    decks.retain(|_| can_choose);
    let deck = decks.get(chosen()).or(decks.first()).cloned();
    let awaited = view.to_move.iter().find(|&&seat| room.you != Some(seat));
    rsx! {
        main { class: "screen column deck-choice",
            Bar { title: t!("ring-duel-title"), lead: rsx! { MenuButton { room: room.clone() } }, ChatButton {} RulesButton { game: Game(&SCREENS) } }
            Landing { name: t!("duel-choose-deck") }
            if let Some(side) = side {
                header { class: "row calling",
                    Figure { picture: emblem(side) }
                    div { class: "grow",
                        span { class: "caps", {t!("duel-you-lead")} }
                        h2 { {sentences::side(side)} }
                        small { {t!(format!("duel-aim-{}", side.id()))} }
                    }
                }
            }
            if let Some(deck) = deck {
                Tip { text: t!("duel-tip-deck") }
                div { class: "panel settings", role: "radiogroup", aria_label: t!("duel-choose-deck"),
                    for (index, offered) in decks.into_iter().enumerate() {
                        DeckRow { is_chosen: offered == deck, shelved: offered, onclick: move |_| chosen.set(index) }
                    }
                }
                Spread { cards: deck.deck.cards().to_vec() }
                div { class: "dock pinned",
                    div { class: "actions",
                        button { class: "btn", onclick: move |_| is_building.set(true), Icon { glyph: Glyph::Cards } {t!("duel-build")} }
                        button { class: "btn main", onclick: move |_| onchoose(deck.deck.cards().to_vec()), {t!("duel-play-deck")} }
                    }
                }
            } else {
                div { class: "sitting",
                    if let Some(&seat) = awaited {
                        p { class: "prompt breathe", role: "status", {t!("duel-prompt-choosing", name: room.name(seat))} }
                    }
                }
                if room.is_big_screen() {
                    JoinTicket { room: room.clone() }
                }
                Waits { room: room.clone() }
                if let Some(next) = next_holder() {
                    div { class: "actions", PassButton { room: room.clone(), next } }
                }
            }
        }
    }
}

fn emblem(side: Side) -> &'static str {
    match side {
        Side::Fellowship => "frodo",
        Side::Sauron => "sauron",
    }
}
