//! A table for someone who cannot see or touch it: its events read aloud, and its focus kept.

use std::sync::Arc;

use dioxus::prelude::*;
use serde_json::value::RawValue;

use crate::platform::page;
use crate::session::STATE;
use crate::words::STRESS;

/// A screen reader queues each line as it is added, so old ones can go.
const EVENTS_KEPT: usize = 24;

/// Reads out the events up to `position` that come after it was mounted.
#[component]
pub fn Narrator(position: usize, tell: Callback<Arc<RawValue>, Option<String>>) -> Element {
    // The event on show as it mounts is news too.
    let first = use_hook(|| position.saturating_sub(1));
    let state = STATE.read();
    let sitting = state.sitting.as_ref();
    let events = sitting.map_or(&[][..], |sitting| sitting.events_up_to(position));
    let newest_first = (first..position).rev().zip(events.iter().rev());
    let lines: Vec<_> = newest_first
        .take(EVENTS_KEPT)
        .filter_map(|(number, raw)| Some((number, tell(Arc::clone(raw))?.replace(STRESS, ""))))
        .collect();
    rsx! {
        div { class: "narrator", aria_live: "polite", aria_relevant: "additions",
            for (number, text) in lines.into_iter().rev() {
                p { key: "{number}", {text} }
            }
        }
    }
}

/// For the `onmounted` of a screen's `data-focus-rest`; see `assets/scripts/focus.js`.
pub fn keep_focus(_: MountedEvent) {
    page::tell("keepFocus", [(); 0]);
}
