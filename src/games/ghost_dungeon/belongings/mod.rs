//! The deck editor, bag, market and forge: the same in the camp and in the dungeon.
//!
//! Each is a shelf to tap, over a panel that reads the thing out and names the move.

mod bag;
mod deck;
mod forge;
mod market;

use dioxus::prelude::*;
use parlour_games::ghost_dungeon::{Errand, Hero, Hindrance, Move, Services, Thing};

use super::card_text::{hindrance, name};
use super::cards::{Reading, Token};
use super::vitals::Purse;
use crate::cue::Cue;
use crate::guide::Tip;
use crate::widgets::Sheet;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Counter {
    Deck,
    Bag,
    Market,
    Forge,
}

#[derive(Clone, PartialEq)]
pub struct Holdings {
    pub hero: Hero,
    pub services: Services,
    /// `None` in the camp.
    pub life: Option<u16>,
    pub moves: Vec<Move>,
    pub play: Callback<Move>,
}

#[component]
pub fn CounterSheet(
    counter: Counter,
    holdings: Holdings,
    onclose: EventHandler<MouseEvent>,
) -> Element {
    let coins = holdings.hero.coins;
    let (title, body) = match counter {
        Counter::Deck => (t!("ghost-deck"), rsx! { deck::Editor { holdings } }),
        Counter::Bag => (t!("ghost-bag"), rsx! { bag::Inventory { holdings } }),
        Counter::Market => (t!("ghost-market"), rsx! { market::Stall { holdings } }),
        Counter::Forge => (t!("ghost-forge"), rsx! { forge::Anvil { holdings } }),
    };
    rsx! {
        Sheet { title, class: "gd-counter", lead: rsx! { Purse { coins } }, onclose, {body} }
    }
}

/// One thing on a shelf.
#[component]
fn Ware(
    thing: Thing,
    #[props(default = 1)] count: u8,
    is_chosen: bool,
    #[props(default)] is_barred: bool,
    onchoose: EventHandler,
    children: Element,
) -> Element {
    let choose = move |_| {
        Cue::Choose.play();
        onchoose(());
    };
    rsx! {
        button { class: "gd-ware", class: if is_barred { "barred" }, aria_pressed: is_chosen, onclick: choose,
            Token { thing, count }
            span { span { {name(thing)} } {children} }
        }
    }
}

/// The chosen thing and what can be done with it, or else a hint.
#[component]
fn Panel(thing: Option<Thing>, hint: String, children: Element) -> Element {
    rsx! {
        div { class: "gd-panel", aria_live: "polite",
            if let Some(thing) = thing {
                Reading { thing, explains: true }
                {children}
            } else {
                p { class: "prompt", {hint} }
            }
        }
    }
}

/// The button for an errand, which says why if it cannot be run.
#[component]
fn ErrandButton(holdings: Holdings, errand: Errand, action: String) -> Element {
    let (chosen, play) = (Move::Errand(errand), holdings.play);
    let problem = errand.check(&holdings.hero, &holdings.services).err();
    rsx! {
        if let Some(text) = problem.and_then(remedy) {
            Tip { text: Some(text) }
        }
        button { class: "btn main", disabled: !holdings.moves.contains(&chosen), onclick: move |_| play(chosen),
            {problem.map_or(action, hindrance)}
        }
    }
}

/// The rule in the way, and what to do about it.
fn remedy(hindrance: Hindrance) -> Option<String> {
    Some(match hindrance {
        Hindrance::Skill(_) => t!("ghost-tip-skill"),
        Hindrance::DeckFull => t!("ghost-tip-deck-full"),
        Hindrance::DeckShort => t!("ghost-tip-deck-short"),
        Hindrance::Copies => t!("ghost-tip-copies"),
        Hindrance::Coins(_) => t!("ghost-tip-coins"),
        Hindrance::Ingredients => t!("ghost-tip-ingredients"),
        _ => return None,
    })
}
