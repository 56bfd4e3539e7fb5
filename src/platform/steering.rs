//! Taps, held fingers and keys that move a figure; see `assets/scripts/steering.js`.

use std::time::Duration;

use dioxus::prelude::*;
use serde::Deserialize;

use super::page::{ask, tell};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Steer {
    /// In the world's own pixels.
    Tap { x: f32, y: f32 },
    /// Radians clockwise from the right of the screen, or `None` on letting go.
    Lean(Option<f32>),
    /// The key for the main button.
    Act,
}

/// Returns the `onmounted` for the element with this id.
pub fn use_steering(
    id: &'static str,
    handler: impl FnMut(Steer) + 'static,
) -> Callback<MountedEvent> {
    let handler = use_callback(handler);
    use_callback(move |_| {
        spawn(async move {
            while let Some(steer) = ask("nextSteer", [id]).await {
                handler(steer);
            }
        });
    })
}

/// Carries the figure through these points of its world, one a `step`; see `glide.js`.
pub fn glide(id: &'static str, path: Vec<(i32, i32)>, step: Duration) {
    tell("glide", (id, path, step.as_millis()));
}
