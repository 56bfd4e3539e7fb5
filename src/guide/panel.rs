//! A lesson on screen.

use dioxus::prelude::*;

use super::BeginnerSwitch;
use super::progress::{self, IS_READY, Progress};
use crate::games::Game;
use crate::screens::room::leave;
use crate::session::{self, STATE};
use crate::widgets::{Glyph, Icon, RoundButton};

/// The way into a game's lesson, if it has one.
#[component]
pub fn LessonButton(game: Game) -> Element {
    rsx! {
        if let Some(start) = game.lesson {
            button { class: "panel setting", onclick: move |_| start(),
                Icon { glyph: Glyph::School }
                span { class: "grow", h2 { {t!("guide-learn")} } small { {t!("guide-learn-hint")} } }
                Icon { glyph: Glyph::Next }
            }
        }
    }
}

/// The step to take. It draws nothing outside a lesson.
///
/// `is_ready` says that the table has shown all that has happened, and waits for the learner.
/// A sheet that covers the table mounts a second guide of its own, `in_sheet`.
#[component]
pub fn Guide(is_ready: ReadSignal<bool>, #[props(default)] in_sheet: bool) -> Element {
    use_effect(move || {
        if !in_sheet {
            keep_up(is_ready());
        }
    });
    let Some(progress) = progress::with(|progress| Some(progress.clone())) else {
        return rsx! {};
    };
    let (steps, step) = (progress.lesson.steps.len(), progress.step());
    let is_over =
        (STATE.read().sitting.as_ref()).is_some_and(|it| it.latest().update.outcome.is_some());
    let is_shown = IS_READY() && !progress.is_skipping && !is_over;
    let is_reading = step.is_some_and(|step| step.is_reading());
    let text = match step {
        _ if !is_shown => t!("guide-watch"),
        Some(step) => t!(step.message),
        None => t!(progress.lesson.farewell),
    };
    rsx! {
        div { class: "guide", role: "group", aria_label: t!("guide-title"),
            div { class: "grow", aria_live: "polite",
                span { class: "caps", {t!("guide-step", step: steps.min(progress.done + 1), steps: steps)} }
                for stray in Some(progress.strays).filter(|&strays| strays > 0) {
                    p { key: "{stray}", class: "strayed", {t!("guide-strayed")} }
                }
                p { {text} }
            }
            div { class: "guide-actions",
                RoundButton { glyph: Glyph::Close, label: t!("guide-leave"), onclick: |_| leave() }
                // Two buttons, so that the focus does not stay to turn one Next too many into a Skip.
                if is_shown && is_reading {
                    button { class: "btn small pointed", "data-focus": true, onclick: |_| go_on(), {t!("guide-next")} }
                } else if is_shown && step.is_some() {
                    button { class: "btn small quiet", onclick: |_| go_on(), {t!("guide-skip")} }
                }
            }
        }
    }
}

/// A lesson's last words, for the sheet that ends its game.
#[component]
pub fn Farewell() -> Element {
    rsx! {
        if let Some(message) = progress::with(|progress| Some(progress.lesson.farewell)) {
            p { class: "farewell", {t!(message)} }
            div { class: "panel settings", BeginnerSwitch {} }
        }
    }
}

fn go_on() {
    progress::edit(|progress| match progress.wanted() {
        Some(_) => progress.is_skipping = true,
        None => progress.next_step(),
    });
}

/// Ends a step whose goal is met, and makes the moves of one that is being skipped.
fn keep_up(is_table_ready: bool) {
    let seen = progress::with(|progress: &Progress| {
        let latest = STATE.read().sitting.as_ref()?.latest().clone();
        let (turn, view) = (latest.update.turn, &latest.update.view);
        let goal = progress.step().and_then(|step| step.goal);
        let skipped = progress.wanted().filter(|_| progress.is_skipping).cloned();
        (is_table_ready && !progress.has_answered(turn))
            .then(|| (turn, goal.is_some_and(|is_met| is_met(view)), skipped))
    });
    if *IS_READY.peek() != seen.is_some() {
        *IS_READY.write() = seen.is_some();
    }
    match seen {
        Some((_, true, _)) => drop(progress::edit(Progress::next_step)),
        Some((turn, _, Some(chosen))) => session::play(turn, &chosen),
        _ => {}
    }
}
