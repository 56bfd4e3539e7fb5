//! The people on a server: accounts, statistics, rankings and open rooms.

use dioxus::prelude::*;

#[component]
pub fn AccountScreen() -> Element {
    rsx! {}
}

#[component]
pub fn PlayerScreen(id: String) -> Element {
    rsx! {}
}

#[component]
pub fn RankingScreen(game: String) -> Element {
    rsx! {}
}

#[component]
pub fn OpenRooms() -> Element {
    rsx! {}
}
