//! The map of what has been seen, and the places on it as a list.

use std::fmt::Write;

use dioxus::prelude::*;
use parlour_games::ghost_dungeon::{LevelView, Lock, Sign, Spot};

use super::super::masonry::pixels;
use super::super::stage::Stage;
use super::goal::{Aim, Goal};
use super::walker::Walker;
use crate::widgets::{Glyph, Icon, Sheet};

/// Around the tiles, in the world's pixels.
const MARGIN: i32 = 70;

/// The floors as one path, and the box round them.
fn outline(level: &LevelView) -> (String, [i32; 4]) {
    let centres = level
        .rooms
        .iter()
        .flat_map(|room| room.tiles())
        .map(|(at, _)| pixels(at));
    let (mut path, mut low, mut high) = (String::new(), (i32::MAX, i32::MAX), (i32::MIN, i32::MIN));
    for (x, y) in centres {
        let _ = write!(path, "M{x} {}l34 17-34 17-34-17z", y - 17);
        (low, high) = ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y)));
    }
    let span = |low: i32, high: i32| high.saturating_sub(low).saturating_add(2 * MARGIN);
    (
        path,
        [
            low.0 - MARGIN,
            low.1 - MARGIN,
            span(low.0, high.0),
            span(low.1, high.1),
        ],
    )
}

fn glyph(aim: Aim) -> Glyph {
    match aim {
        Aim::Floor | Aim::Lying(_) => Glyph::Star,
        Aim::Chest => Glyph::Bag,
        Aim::Door(Lock::None) => Glyph::Leave,
        Aim::Door(Lock::Key) => Glyph::Key,
        Aim::Door(Lock::Vault) => Glyph::Lock,
        Aim::Merchant => Glyph::Coin,
        Aim::Anvil => Glyph::Anvil,
        Aim::Stairs => Glyph::Stairs,
        Aim::Enemy { .. } => Glyph::Skull,
        Aim::Guardian => Glyph::Crown,
    }
}

/// In a corner of the screen. It marks the hero's room, and so changes only at a door.
#[component]
pub fn SmallChart() -> Element {
    let stage: Stage = use_context();
    let state = use_memo(move || {
        let view = stage.view.read();
        let here = view
            .level
            .rooms
            .iter()
            .position(|room| room.tile(view.at).is_some());
        (view.level.rooms.len(), here)
    });
    let rooms = use_memo(move || state().0);
    let floors = use_memo(move || {
        rooms();
        outline(&stage.view.peek().level)
    });
    let (path, [left, top, width, height]) = floors();
    let view = stage.view.peek();
    let here = state().1.and_then(|here| view.level.rooms.get(here));
    let (x, y) = pixels(here.map_or(view.at, |room| room.corner.shifted(2, 2)));
    rsx! {
        svg { class: "gd-small-chart", "aria-hidden": true, view_box: "{left} {top} {width} {height}",
            path { d: path }
            circle { cx: x, cy: y, r: width.max(height) / 22 }
        }
    }
}

#[component]
pub fn ChartSheet(onclose: EventHandler) -> Element {
    let stage: Stage = use_context();
    let walker: Walker = use_context();
    let view = stage.view.read();
    let (path, [left, top, width, height]) = outline(&view.level);
    let place = |at: Spot| {
        let (x, y) = pixels(at);
        format!(
            "left:{}%;top:{}%",
            100 * (x - left) / width,
            100 * (y - top) / height
        )
    };
    let mut goals: Vec<(usize, Goal)> = (Goal::all(&view).into_iter())
        .filter_map(|goal| Some((goal.path(&view)?.len(), goal)))
        .collect();
    goals.sort_by_key(|(steps, _)| *steps);
    let guarded = view
        .level
        .features
        .iter()
        .filter(|feature| feature.sign == Sign::GuardedStairs);
    let go = move |goal: Goal| {
        onclose(());
        walker.go(goal, true);
    };
    rsx! {
        Sheet { title: t!("ghost-map"), onclose: move |_| onclose(()),
            div { class: "gd-chart", aria_hidden: true, style: "--shape:{f64::from(width) / f64::from(height):.3}",
                svg { view_box: "{left} {top} {width} {height}", path { d: path } }
                for stairs in guarded {
                    span { style: place(stairs.at), Icon { glyph: Glyph::Stairs } }
                }
                for (_, goal) in goals.clone() {
                    span { style: place(goal.at), onclick: move |_| go(goal), Icon { glyph: glyph(goal.aim) } }
                }
                img { style: place(view.at), src: super::super::art("ghost"), alt: "" }
            }
            div { class: "panel settings", role: "group", aria_label: t!("ghost-places"),
                for (steps, goal) in goals {
                    button { class: "setting", disabled: goal.lacks(&view).is_some() || stage.moves.read().is_empty(), onclick: move |_| go(goal),
                        Icon { glyph: glyph(goal.aim) }
                        span { class: "grow", {goal.action()} }
                        small {
                            match goal.lacks(&view) {
                                Some(_) if goal.aim == Aim::Door(Lock::Vault) => t!("ghost-needs-permit"),
                                Some(_) => t!("ghost-needs-key"),
                                None => t!("ghost-steps-away", count: steps),
                            }
                        }
                    }
                }
            }
        }
    }
}
