use dioxus::prelude::*;

use super::{Glyph, Icon};

/// A game's rules in a few lines.
#[component]
pub fn Steps(steps: Vec<(Glyph, String)>) -> Element {
    rsx! {
        ol { class: "steps",
            for (glyph, text) in steps {
                li { class: "row", Icon { glyph } {text} }
            }
        }
    }
}
