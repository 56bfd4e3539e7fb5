//! What a chest held or a fight left.

use dioxus::prelude::*;
use parlour_games::ghost_dungeon::{Errand, Event, Loot, Move, Thing, View};

use super::card_text::{hindrance, name};
use super::cards::{Reading, Token};
use super::stage::Stage;
use super::vitals::{Progress, Purse};
use crate::widgets::{Glyph, Icon, Sheet};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spoils {
    loot: Loot,
    /// Of a fight.
    experience: Option<u32>,
    new_level: Option<u8>,
}

impl Spoils {
    pub fn add(&mut self, event: &Event) {
        match event {
            Event::Found { loot } => self.loot.clone_from(loot),
            Event::FightWon { experience, loot } => {
                (self.experience, self.loot) = (Some(*experience), loot.clone())
            }
            Event::LevelledUp { level } => self.new_level = Some(*level),
            _ => {}
        }
    }

    fn title(&self) -> String {
        match self.experience {
            Some(_) => t!("ghost-victory"),
            None if self.loot.is_empty() => t!("ghost-deeper"),
            None => t!("ghost-in-the-chest"),
        }
    }
}

/// For a watcher, who cannot say when to go on, and in a replay needs the controls beneath.
#[component]
pub fn SpoilsNote() -> Element {
    let stage: Stage = use_context();
    rsx! {
        if let Some(spoils) = stage.spoils.cloned() {
            div { class: "panel gd-haul", role: "status",
                h2 { {spoils.title()} }
                if spoils.loot.coins > 0 {
                    Purse { coins: spoils.loot.coins }
                }
                for (thing, count) in spoils.loot.things.iter() {
                    span { class: "row", Token { thing, count } {name(thing)} }
                }
            }
        }
    }
}

#[component]
pub fn SpoilsSheet(spoils: Spoils) -> Element {
    let mut stage: Stage = use_context();
    let close = move |_| stage.spoils.set(None);
    rsx! {
        Sheet { title: spoils.title(), class: "gd-spoils", onclose: close,
            div { class: "row",
                if let Some(experience) = spoils.experience {
                    span { class: "chip", Icon { glyph: Glyph::Star } {t!("ghost-experience-gained", count: experience)} }
                }
                if spoils.loot.coins > 0 {
                    Purse { coins: spoils.loot.coins }
                }
            }
            if let Some(level) = spoils.new_level {
                p { class: "prompt gd-level-up", {t!("ghost-levelled-up", level: level)} }
            }
            if spoils.experience.is_some() || spoils.new_level.is_some() {
                Progress { hero: stage.view.read().hero.clone() }
            }
            for (thing, count) in spoils.loot.things.iter() {
                Reading { key: "{thing:?}", thing, count, PutToUse { thing } }
            }
            div { class: "dock pinned", button { class: "btn main", "data-focus": true, onclick: close, {t!("ghost-go-on")} } }
        }
    }
}

/// Saves a trip to the deck editor.
#[component]
fn PutToUse(thing: Thing) -> Element {
    let stage: Stage = use_context();
    let view = stage.view.read();
    let uses =
        |view: &View| view.hero.deck.count(thing) + u8::from(view.hero.worn.contains(&thing));
    let before = use_hook(|| uses(&view));
    let (errand, action, done) = match (thing.card(), thing.equipment()) {
        (Some(_), _) => (Errand::Add { thing }, t!("ghost-add"), t!("ghost-in-deck")),
        (_, Some(_)) => (Errand::Equip { thing }, t!("ghost-equip"), t!("ghost-worn")),
        _ => return rsx! {},
    };
    rsx! {
        if stage.is_offered(Move::Errand(errand)) && uses(&view) == before {
            button { class: "btn small", onclick: move |_| stage.play(Move::Errand(errand)), {action} }
        } else if uses(&view) > before {
            small { class: "verdict", Icon { glyph: Glyph::Check } {done} }
        } else if let Err(cause) = errand.check(&view.hero, &view.services) {
            small { {hindrance(cause)} }
        }
    }
}
