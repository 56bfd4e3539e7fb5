use dioxus::prelude::*;
use parlour_games::ghost_dungeon::IMPATIENT_FROM;

use crate::widgets::{Glyph, Steps};

#[component]
pub fn Rules() -> Element {
    let steps = [
        (Glyph::Stairs, t!("ghost-rules-goal")),
        (Glyph::Map, t!("ghost-rules-walking")),
        (Glyph::Eye, t!("ghost-rules-enemies")),
        (Glyph::Sword, t!("ghost-rules-fight")),
        (Glyph::Clock, t!("ghost-rules-timing", turn: IMPATIENT_FROM)),
        (Glyph::Cards, t!("ghost-rules-deck")),
        (Glyph::Skull, t!("ghost-rules-defeat")),
    ];
    rsx! {
        Steps { steps: steps.to_vec() }
    }
}
