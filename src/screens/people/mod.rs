//! The people on a server: accounts, statistics, rankings and open rooms.

use dioxus::prelude::*;
use parlour_table::PlayerId;

/// A player's statistics, and the reader's record against them.
#[component]
pub fn PlayerRecord(player: PlayerId) -> Element {
    rsx! {}
}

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
