//! Hints in games against bots, and the review of a finished game.

use dioxus::prelude::*;

#[component]
pub fn HintButton() -> Element {
    rsx! {}
}
