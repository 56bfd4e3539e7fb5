//! The line that says what to do, and the buttons under the thumb.

use dioxus::prelude::*;
use parlour_games::ghost_dungeon::{Consumable, Depth, Event, Lock, Thing, View};

use super::super::belongings::{Counter, CounterSheet, Holdings};
use super::super::card_text::name;
use super::super::spoils::SpoilsNote;
use super::super::stage::Stage;
use super::goal::{Aim, Goal};
use super::walker::Walker;
use crate::games::narrator::keep_focus;
use crate::guide::{self, Guide, Tip};
use crate::widgets::{Glyph, Icon};

/// News stays on the line for this many steps.
const NEWS_LASTS: u32 = 6;

#[component]
pub fn Dock(is_watched: bool) -> Element {
    let stage: Stage = use_context();
    let mut walker: Walker = use_context();
    let counts = use_memo(move || {
        let view = stage.view.read();
        let usable = view
            .hero
            .owned
            .each()
            .filter(|thing| thing.consumable().is_some());
        (view.hero.deck.total(), usable.count())
    });
    // Only at rest, or a button would flicker by as the hero passes.
    let near = use_memo(move || match (walker.is_walking)() {
        true => (false, false),
        false => (
            stage.view.read().services.market.is_some(),
            stage.view.read().services.anvil,
        ),
    });
    let ((cards, items), (has_market, has_anvil)) = (counts(), near());
    let buttons = [
        (Counter::Deck, Glyph::Cards, t!("ghost-deck"), Some(cards)),
        (Counter::Bag, Glyph::Bag, t!("ghost-bag"), Some(items)),
    ];
    rsx! {
        div { class: "dock gd-dock",
            if has_market || has_anvil {
                div { class: "row gd-services",
                    if has_market {
                        button { class: "btn small", onclick: move |_| walker.counter.set(Some(Counter::Market)), Icon { glyph: Glyph::Coin } {t!("ghost-market")} }
                    }
                    if has_anvil {
                        button { class: "btn small", onclick: move |_| walker.counter.set(Some(Counter::Forge)), Icon { glyph: Glyph::Anvil } {t!("ghost-forge")} }
                    }
                }
            }
            if is_watched {
                SpoilsNote {}
            }
            Guide { is_ready: true }
            Prompt { is_watched }
            div { class: "actions",
                for (counter, glyph, label, count) in buttons {
                    button { class: "btn gd-square", class: if counter == Counter::Deck && guide::points_at("deck") { "pointed" }, aria_label: "{label}", title: "{label}", onclick: move |_| walker.counter.set(Some(counter)),
                        Icon { glyph }
                        if let Some(count @ 1..) = count {
                            span { class: "count", "{count}" }
                        }
                    }
                }
                MainButton {}
            }
        }
        if let Some(counter) = (walker.counter)() {
            Counters { counter }
        }
    }
}

#[component]
fn MainButton() -> Element {
    let walker: Walker = use_context();
    rsx! {
        if let Some(goal) = (walker.goal)() {
            button { class: "btn main", class: if guide::points_at("main") { "pointed" }, "data-focus": true, onclick: move |_| walker.act(), {goal.action()} }
        }
    }
}

#[component]
fn Counters(counter: Counter) -> Element {
    let stage: Stage = use_context();
    let mut walker: Walker = use_context();
    let view = stage.view.read();
    let holdings = Holdings {
        hero: view.hero.clone(),
        services: view.services.clone(),
        life: Some(view.life),
        moves: stage.moves.cloned(),
        play: use_callback(move |chosen| stage.play(chosen)),
    };
    rsx! { CounterSheet { counter, holdings, onclose: move |_| walker.counter.set(None) } }
}

#[component]
fn Prompt(is_watched: bool) -> Element {
    let stage: Stage = use_context();
    let walker: Walker = use_context();
    let line = use_memo(move || {
        let view = stage.view.read();
        let news = stage.news.read();
        let fresh = news
            .as_ref()
            .filter(|(step, _)| view.tally.steps < step + NEWS_LASTS);
        (fresh.and_then(|(_, event)| Line::of_news(event)))
            .unwrap_or_else(|| Line::of(&view, *walker.goal.read(), is_watched))
    });
    rsx! {
        if !is_watched {
            Tip { text: guide::is_beginner().then(|| line().tip()) }
        }
        p { class: "prompt", role: "status", tabindex: -1, "data-focus-rest": true, onmounted: keep_focus, {line().words()} }
    }
}

/// Compared at every step, so it is cheaper than its words.
#[derive(Clone, Copy, PartialEq)]
enum Line {
    Plain(&'static str),
    PickedUp(Thing),
    Arrived(Depth),
}

impl Line {
    fn of_news(event: &Event) -> Option<Self> {
        match *event {
            Event::PickedUp { thing } => Some(Self::PickedUp(thing)),
            Event::Arrived { depth } => Some(Self::Arrived(depth)),
            Event::DoorOpened {
                lock: Lock::Vault, ..
            } => Some(Self::Plain("vault-opened")),
            _ => None,
        }
    }

    fn of(view: &View, goal: Option<Goal>, is_watched: bool) -> Self {
        let has = |is_wanted: fn(Consumable) -> bool| {
            view.hero
                .owned
                .kinds()
                .filter_map(Thing::consumable)
                .any(is_wanted)
        };
        let is_fading = view.life <= view.hero.most_life() / 2;
        let is_barred = || {
            let doors = view
                .level
                .doors
                .iter()
                .filter(|door| !door.is_open && door.at.is_beside(view.at));
            doors
                .map(|door| Goal {
                    at: door.at,
                    aim: Aim::Door(door.lock),
                })
                .find(|door| door.lacks(view).is_some())
        };
        Self::Plain(match goal.map(|goal| goal.aim) {
            _ if is_watched => "watching",
            _ if view.tally.steps == 0 => "first-step",
            _ if Goal::chaser(view).is_some() => "chased",
            _ if is_barred().is_some_and(|door| door.aim == Aim::Door(Lock::Key)) => "no-key",
            _ if is_barred().is_some() => "no-permit",
            _ if is_fading && has(|item| matches!(item, Consumable::Heal(_))) => "drink",
            _ if is_fading && has(|item| item == Consumable::Escape) => "escape",
            Some(Aim::Enemy { is_several: false }) => "enemy",
            Some(Aim::Enemy { is_several: true }) => "enemies",
            Some(Aim::Guardian) => "guardian",
            Some(Aim::Stairs) if view.level.depth.below().is_none() => "last-stairs",
            Some(Aim::Stairs) => "stairs",
            Some(Aim::Chest) => "chest",
            Some(Aim::Lying(_)) => "lying",
            Some(Aim::Door(Lock::Key)) => "locked",
            Some(Aim::Door(Lock::Vault)) => "vault",
            Some(Aim::Door(Lock::None)) => "door",
            _ => "quiet",
        })
    }

    /// The rule behind it, for a beginner.
    fn tip(self) -> String {
        match self {
            Self::Plain("chased" | "enemy" | "enemies") => t!("ghost-tip-enemy"),
            Self::Plain("locked" | "no-key") => t!("ghost-tip-lock"),
            Self::Plain("vault" | "no-permit") => t!("ghost-tip-vault"),
            Self::Plain("drink" | "escape") => t!("ghost-tip-fading"),
            Self::Plain("guardian") => t!("ghost-tip-guardian"),
            Self::Plain("stairs" | "last-stairs") => t!("ghost-tip-stairs"),
            Self::Plain("chest" | "lying") | Self::PickedUp(_) => t!("ghost-tip-finds"),
            _ => t!("ghost-tip-explore"),
        }
    }

    fn words(self) -> String {
        match self {
            Self::Plain(id) => t!(format!("ghost-line-{id}")),
            Self::PickedUp(thing) => t!("ghost-picked-up", thing: name(thing)),
            Self::Arrived(depth) => t!(format!("ghost-depth-{}-flavour", depth.id())),
        }
    }
}
