//! A descent on screen, wherever its referee is.

use dioxus::prelude::*;
use parlour_games::ghost_dungeon::{Depth, Ending};

use super::exploring::Exploring;
use super::fighting::Fighting;
use super::narration::Narrator;
use super::spoils::SpoilsSheet;
use super::stage::Stage;
use super::{SCREENS, art};
use crate::cue::Cue;
use crate::widgets::{Glyph, Icon, Sheet};

/// What differs between a descent on this device and one in a room.
#[derive(Clone, PartialEq)]
pub struct Frame {
    pub menu: Element,
    pub avatar: Element,
    pub name: Element,
    /// The buttons for when it has ended.
    pub way_on: Element,
    /// What it has come to, for when it has ended. `None` if the hero outlives it.
    pub result: Option<Element>,
    /// Beside the map.
    pub badge: Option<String>,
    /// The way in for others, on the big screen.
    pub ticket: Element,
    pub is_watched: bool,
}

pub fn depth_name(depth: Depth) -> String {
    t!(format!("ghost-depth-{}", depth.id()))
}

#[component]
pub fn Descent(frame: Frame) -> Element {
    let stage: Stage = use_context();
    use_hook(SCREENS.preload);
    let outline = use_memo(move || {
        let view = stage.view.read();
        (view.level.depth, view.fight.is_some(), view.ending)
    });
    let (depth, is_fighting, ending) = outline();
    rsx! {
        if is_fighting {
            Fighting { frame: frame.clone(), depth }
        } else {
            // A list of one, because only in a list does a new key make a new component.
            for depth in [depth] {
                Exploring { key: "{depth:?}-{stage.cuts}", frame: frame.clone(), depth }
            }
        }
        if let Some(ending) = ending {
            EndingSheet { frame: frame.clone(), ending }
        } else if let Some(spoils) = stage.spoils.cloned().filter(|_| !is_fighting && !frame.is_watched) {
            SpoilsSheet { spoils }
        }
        Narrator {}
    }
}

#[component]
fn EndingSheet(frame: Frame, ending: Ending) -> Element {
    let stage: Stage = use_context();
    let view = stage.view.read();
    use_hook(|| ending.keeps_finds().then(|| Cue::Win.play()));
    let (title, kept) = match ending {
        Ending::Won => (t!("ghost-won"), t!("ghost-finds-kept")),
        Ending::Escaped => (t!("ghost-escaped"), t!("ghost-finds-kept")),
        Ending::Defeated => (t!("ghost-defeated"), t!("ghost-finds-lost")),
        Ending::GaveUp => (t!("ghost-gave-up"), t!("ghost-finds-lost")),
    };
    let figures = [
        (
            Glyph::Stairs,
            t!("ghost-figure-depth"),
            u32::from(view.level.depth.number()),
        ),
        (Glyph::Sword, t!("ghost-figure-fights"), view.tally.fights),
        (
            Glyph::Star,
            t!("ghost-figure-experience"),
            view.tally.experience,
        ),
        (Glyph::Crown, t!("ghost-figure-score"), view.score),
    ];
    rsx! {
        Sheet { title, caption: depth_name(view.level.depth), class: "game-over",
            img { class: "gd-portrait", class: if !ending.keeps_finds() { "faded" }, src: art("ghost"), alt: "" }
            if frame.result.is_none() {
                p { class: "soft", {kept} }
            }
            dl { class: "panel settings gd-figures",
                for (glyph, name, figure) in figures {
                    div { class: "setting", dt { class: "row grow", Icon { glyph } {name} } dd { "{figure}" } }
                }
            }
            {frame.result}
            div { class: "dock pinned", {frame.way_on} }
        }
    }
}
