//! Help in real games.

use dioxus::prelude::*;

use super::is_lesson;
use crate::games::Game;
use crate::profile::{self, PROFILE};
use crate::screens::room::RulesSheet;
use crate::widgets::{Glyph, Icon, RoundButton, Sentence, Switch};

/// Whether choices are explained now. In a lesson, its steps do that.
pub fn is_beginner() -> bool {
    PROFILE.read().is_beginner && !is_lesson()
}

/// A row for a `panel settings`.
#[component]
pub fn BeginnerSwitch() -> Element {
    rsx! {
        Switch {
            glyph: Glyph::School,
            label: t!("guide-beginner"),
            hint: t!("guide-beginner-hint"),
            on: PROFILE.read().is_beginner,
            onchange: |on| profile::edit(|profile| profile.is_beginner = on),
        }
    }
}

/// An explanation for a beginner. It stays in the page without `text`, so that a change is read aloud.
#[component]
pub fn Tip(text: ReadSignal<Option<String>>) -> Element {
    rsx! {
        if is_beginner() {
            p { class: "beginner-tip", role: "note", aria_label: t!("guide-tip"), aria_live: "polite",
                if let Some(text) = text() {
                    Icon { glyph: Glyph::School }
                    Sentence { text }
                }
            }
        }
    }
}

/// The rules, a tap away from the table.
#[component]
pub fn RulesButton(game: Game) -> Element {
    let mut is_open = use_signal(|| false);
    rsx! {
        RoundButton { glyph: Glyph::Help, label: t!("guide-rules"), onclick: move |_| is_open.set(true) }
        if is_open() {
            RulesSheet { game, onclose: move |_| is_open.set(false) }
        }
    }
}
