//! A finished game, played again.

use dioxus::prelude::*;

#[component]
pub fn ReplayScreen(id: String) -> Element {
    rsx! {}
}

#[component]
pub fn ReplayButton() -> Element {
    rsx! {}
}

#[component]
pub fn DealSeal() -> Element {
    rsx! {}
}

pub fn is_open() -> bool {
    false
}
