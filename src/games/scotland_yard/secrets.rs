//! Where Mr X is, in a replay with all hands shown.

use dioxus::prelude::*;
use parlour_games::scotland_yard::{Role, Station, View};
use serde_json::value::RawValue;

use super::board::look_at;
use crate::widgets::{Glyph, Icon};

/// His route, for the map to draw while the replay shows it.
static EXPOSED: GlobalSignal<Vec<Station>> = Signal::global(Vec::new);

pub fn secrets(view: &RawValue) -> Element {
    let view = serde_json::from_str::<View>(view.get()).ok();
    rsx! {
        if let Some(view) = view.filter(|view| view.role == Role::MrX) {
            Hideout { route: view.route }
        }
    }
}

/// Where he stood after this many moves, if a replay is showing it.
pub fn exposed(moves: usize) -> Option<Station> {
    EXPOSED.read().get(moves).copied()
}

#[component]
fn Hideout(route: ReadSignal<Vec<Station>>) -> Element {
    use_effect(move || *EXPOSED.write() = route());
    use_drop(|| EXPOSED.write().clear());
    rsx! {
        if let Some(station) = route.read().last().copied() {
            button { class: "chip hideout", onclick: move |_| look_at([station]),
                Icon { glyph: Glyph::Hat }
                {t!("yard-hideout", station: station.0)}
            }
        }
    }
}
