//! The screen between fights.

mod chart;
mod dock;
mod goal;
mod walker;
mod world;

use dioxus::prelude::*;
use parlour_games::ghost_dungeon::{Depth, Exploration};

use self::chart::{ChartSheet, SmallChart};
use self::dock::Dock;
#[cfg(test)]
pub use self::goal::Goal;
use self::walker::use_walker;
pub use self::world::Walls;
use self::world::World;
use super::SCREENS;
use super::card_text::enemy_name;
use super::descent::{Frame, depth_name};
use super::stage::Stage;
use super::vitals::{Meter, Purse};
use crate::games::Game;
use crate::guide::RulesButton;
use crate::widgets::{Bar, Glyph, Icon, RoundButton};

#[component]
pub fn Exploring(frame: Frame, depth: Depth) -> Element {
    let stage: Stage = use_context();
    use_walker(stage);
    let mut shows_chart = use_signal(|| false);
    let rooms = use_memo(move || stage.view.read().level.rooms.len());
    rsx! {
        main { class: "screen gd gd-{depth.id()}",
            World { depth }
            Bar { title: depth_name(depth), subtitle: t!("ghost-floor-and-rooms", floor: depth.number(), rooms: rooms()), lead: frame.menu.clone(),
                RoundButton { glyph: Glyph::Map, label: t!("ghost-map"), onclick: move |_| shows_chart.set(true) }
            }
            Vitals { frame: frame.clone() }
            div { class: "gd-corner",
                Charms { badge: frame.badge.clone() }
                div { class: "gd-bearings", SmallChart {} RulesButton { game: Game(&SCREENS) } }
            }
            {frame.ticket.clone()}
            Dock { is_watched: frame.is_watched }
            if shows_chart() {
                ChartSheet { onclose: move |()| shows_chart.set(false) }
            }
        }
    }
}

#[component]
fn Vitals(frame: Frame) -> Element {
    let stage: Stage = use_context();
    let key = use_hook(|| Exploration::Key.thing());
    let figures = use_memo(move || {
        let view = stage.view.read();
        (
            view.life,
            view.hero.most_life(),
            view.hero.coins,
            view.hero.owned.count(key),
        )
    });
    let (life, most, coins, keys) = figures();
    rsx! {
        section { class: "panel row gd-vitals", aria_label: t!("ghost-hero"),
            {frame.avatar}
            div { class: "grow",
                h2 { class: "row", span { class: "clip grow", {frame.name} } span { role: "img", aria_label: t!("ghost-life", life: life, most: most), "{life} / {most}" } }
                Meter { value: life.into(), most: most.into() }
            }
            Purse { coins }
            span { class: "chip", role: "img", aria_label: t!("ghost-keys", count: keys), Icon { glyph: Glyph::Key } "{keys}" }
        }
    }
}

#[component]
fn Charms(badge: Option<String>) -> Element {
    let stage: Stage = use_context();
    let charms = use_memo(move || {
        let mut charms = stage.view.read().charms;
        // A figure that changed at every step would lay the page out as often.
        charms.repellent = charms.repellent.div_ceil(10).saturating_mul(10);
        charms
    })();
    rsx! {
        div { class: "gd-charms",
            if let Some(badge) = badge {
                span { class: "chip", Icon { glyph: Glyph::Eye } {badge} }
            }
            if charms.dexterity {
                span { class: "chip", Icon { glyph: Glyph::Cards } {t!("ghost-charm-dexterity")} }
            }
            if charms.repellent > 0 {
                span { class: "chip", Icon { glyph: Glyph::Fog } {t!("ghost-charm-repellent", steps: charms.repellent)} }
            }
            if let Some(kind) = charms.lure {
                span { class: "chip", Icon { glyph: Glyph::Target } {t!("ghost-charm-lure", enemy: enemy_name(kind))} }
            }
        }
    }
}
