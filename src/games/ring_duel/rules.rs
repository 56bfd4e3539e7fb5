use dioxus::prelude::*;
use parlour_games::ring_duel::{Options, Setup};

use super::options;
use crate::session::{Room, STATE};
use crate::widgets::{Glyph, Steps};

#[component]
pub fn Rules() -> Element {
    let options = STATE
        .read()
        .room
        .clone()
        .map(|room| Room(room).options::<Options>())
        .unwrap_or_default();
    let steps = [
        (Glyph::Crown, t!("duel-rules-fellowship")),
        (Glyph::Skull, t!("duel-rules-sauron")),
        (
            Glyph::Heart,
            t!("duel-rules-life", life: Setup::get().life, turn: Setup::get().weary_from),
        ),
        (
            Glyph::Cards,
            t!("duel-rules-turn", hand: Setup::HAND, row: Setup::ROW, gold: options::explain(options.gold)),
        ),
        (Glyph::Sword, t!("duel-rules-attack")),
        (Glyph::Shield, t!("duel-rules-block")),
        (Glyph::Eye, t!("duel-rules-look")),
        (Glyph::Key, t!("duel-rules-keys")),
    ];
    rsx! {
        Steps { steps: steps.to_vec() }
    }
}
