//! A finished game, played again.

use dioxus::prelude::*;

#[component]
pub fn ReplayScreen(id: String) -> Element {
    rsx! {}
}
