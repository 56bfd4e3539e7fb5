//! Life, coins and other figures of the hero's.

use dioxus::prelude::*;
use parlour_games::ghost_dungeon::Hero;

use super::art;

/// Without a label it is decoration, beside figures that say the same.
#[component]
pub fn Meter(value: u32, most: u32, #[props(default)] class: &'static str) -> Element {
    let share = f64::from(value.min(most)) / f64::from(most.max(1));
    rsx! { span { class: "gd-meter {class}", aria_hidden: true, i { style: "scale:{share:.3} 1" } } }
}

#[component]
pub fn Purse(coins: u32) -> Element {
    rsx! {
        span { class: "chip gd-purse", role: "img", aria_label: t!("ghost-coins", count: coins),
            img { src: art("things/coins"), alt: "" }
            "{coins}"
        }
    }
}

/// Level, Skill, and the way to the next.
#[component]
pub fn Progress(hero: Hero) -> Element {
    rsx! {
        div { class: "gd-progress",
            b { {t!("ghost-level-and-skill", level: hero.level(), skill: hero.skill())} }
            if let Some((from, to)) = hero.level_span() {
                Meter { value: hero.experience - from, most: to - from, class: "experience" }
                small { {t!("ghost-to-next-level", count: to - hero.experience)} }
            }
        }
    }
}
