//! The isometric view.
//!
//! `glide.js` moves the hero and the camera along a whole path. Each other part reads a memo of its
//! own, so that most steps draw nothing.

use std::collections::VecDeque;

use dioxus::prelude::*;
use parlour_games::ghost_dungeon::{
    Axis, Depth, Door, Feature, LevelView, Lock, Lurker, Room, Sign, Spot, Tile,
};

use super::super::masonry::{Hanging, Masonry, pixels};
use super::super::stage::Stage;
use super::super::{art, thing_art};
use super::walker::{STEP, Walker};
use crate::platform::steering::{glide, use_steering};
use crate::widgets::{Glyph, Icon};

const FIELD: &str = "dungeon";
const TOP_LAYER: i32 = 999;

fn scenery(name: &str) -> String {
    art(&format!("scenery/{name}"))
}

/// Rows nearer the viewer lie over those behind, with space between for what stands on an edge.
fn layer(at: Spot) -> i32 {
    2 * (i32::from(at.0) + i32::from(at.1)) + 2
}

/// Over everything, unless something near stands in front. A change of layer repaints the level.
fn ghosts_layer(level: &LevelView, ghost: Spot) -> i32 {
    let is_taken = |at: Spot| {
        matches!(level.tile(at), Some(Tile::Furniture(_)))
            || level.sign(at).is_some()
            || level.lurker(at).is_some()
    };
    let near = [(1, 0), (0, 1), (1, 1), (2, 1), (1, 2), (2, 2)].map(|(x, y)| ghost.shifted(x, y));
    let figures = near.into_iter().filter(|&at| is_taken(at)).map(layer);
    let doors = level
        .doors
        .iter()
        .filter(|door| door.at == ghost || near.contains(&door.at));
    let in_front = figures.chain(doors.map(|door| layer(door.at) + 1));
    in_front.min().map_or(TOP_LAYER, |nearest| nearest - 1)
}

fn standing(at: Spot, layer: i32) -> String {
    let (x, y) = pixels(at);
    format!("left:{x}px;top:{y}px;z-index:{layer}")
}

fn gliding(at: Spot) -> String {
    let (x, y) = pixels(at);
    format!("translate({x}px,{y}px)")
}

#[component]
pub fn World(depth: Depth) -> Element {
    let walker: Walker = use_context();
    let listen = use_steering(FIELD, move |steer| walker.steer(steer));
    rsx! {
        div { id: FIELD, class: "gd-field", aria_hidden: true, onmounted: listen,
            div { class: "gd-anchor", "data-anchor": true,
                Camera {
                    Rooms { depth }
                    Fixtures {}
                    Marker {}
                    Lurkers {}
                    Ghost {}
                }
            }
        }
    }
}

#[component]
fn Camera(children: Element) -> Element {
    let stage: Stage = use_context();
    let walker: Walker = use_context();
    let (x, y) = use_hook(|| pixels(stage.view.peek().at));
    let at = use_memo(move || stage.view.read().at);
    // The tile that the glide is reaching now, and those after it.
    let mut promised = use_hook(|| CopyValue::new(VecDeque::new()));
    use_effect(move || {
        let (at, is_walking) = (at(), (walker.is_walking)());
        let mut promised = promised.write();
        if promised.get(1) == Some(&at) {
            promised.pop_front();
        }
        if promised.front() == Some(&at) && (is_walking || promised.len() == 1) {
            return;
        }
        let ahead = if is_walking {
            walker.ahead()
        } else {
            Vec::new()
        };
        // A lone step is drawn out, so that a late one does not find the hero standing.
        let step = if ahead.is_empty() { STEP * 6 / 5 } else { STEP };
        *promised = [at].into_iter().chain(ahead).collect();
        glide(FIELD, promised.iter().copied().map(pixels).collect(), step);
    });
    rsx! { div { class: "gd-world", "data-world": true, transform: "translate({-x}px,{-y}px)", {children} } }
}

#[component]
fn Ghost() -> Element {
    let stage: Stage = use_context();
    let (is_leftward, layer) = use_memo(move || {
        let view = stage.view.read();
        let is_leftward = pixels(Spot::default().towards(view.facing)).0 < 0;
        (is_leftward, ghosts_layer(&view.level, view.at))
    })();
    let start = use_hook(|| gliding(stage.view.peek().at));
    let picture = use_hook(|| art("ghost"));
    rsx! {
        div { class: "gd-ghost", "data-figure": true, transform: start, z_index: layer,
            img { class: if is_leftward { "turned" }, src: picture, alt: "" }
        }
    }
}

#[component]
fn Lurkers() -> Element {
    let stage: Stage = use_context();
    let lurkers = use_memo(move || stage.view.read().level.lurkers.clone());
    rsx! {
        for lurker in lurkers() {
            Shadow { key: "{lurker.post:?}", lurker }
        }
    }
}

#[component]
fn Shadow(lurker: Lurker) -> Element {
    rsx! {
        div { class: "gd-lurker", class: if lurker.is_roused { "roused" }, transform: gliding(lurker.at), z_index: layer(lurker.at),
            img { class: "gd-prop", src: scenery(if lurker.is_several { "lurkers" } else { "lurker" }), alt: "" }
        }
    }
}

#[component]
fn Marker() -> Element {
    let walker: Walker = use_context();
    let stage: Stage = use_context();
    // A door's own tile may be out of sight, behind its wall.
    let marked = |at: Spot| {
        let level = &stage.view.peek().level;
        let door = level.closed_door(at).filter(|_| level.tile(at).is_none());
        door.map_or(at, |door| door.sides()[1])
    };
    rsx! {
        if let Some(at) = (walker.mark)() {
            i { class: "gd-marker", transform: "{gliding(marked(at))} scaleY(.5) rotate(45deg)" }
        }
    }
}

#[component]
fn Rooms(depth: Depth) -> Element {
    let stage: Stage = use_context();
    let outline = use_memo(move || {
        let view = stage.view.read();
        (
            view.level.rooms.len(),
            view.level
                .rooms
                .iter()
                .position(|room| room.tile(view.at).is_some()),
        )
    });
    let (_, here) = outline();
    let view = stage.view.peek();
    let mut rooms: Vec<(usize, &Room)> = view.level.rooms.iter().enumerate().collect();
    rooms.sort_by_key(|(_, room)| layer(room.corner));
    rsx! {
        for (index, room) in rooms {
            Chamber { key: "{room.corner:?}", depth, room: room.clone(), is_lit: Some(index) == here }
        }
    }
}

#[component]
fn Chamber(depth: Depth, room: Room, is_lit: bool) -> Element {
    let stage: Stage = use_context();
    let (backdrop, furniture) = use_hook(|| {
        let doors: Vec<Spot> = stage
            .view
            .peek()
            .level
            .doors
            .iter()
            .map(|door| door.at)
            .collect();
        let tiles: Vec<(Spot, Tile)> = room.tiles().collect();
        let own = |piece: &str| scenery(&format!("{}-{piece}", depth.id()));
        let backdrop = rsx! {
            Walls { depth, masonry: Masonry::of(depth, &tiles, &doors) }
            for &(at, _) in tiles.iter().filter(|(_, tile)| *tile == Tile::Litter) {
                img { class: "gd-prop", style: standing(at, 0), src: own("litter"), alt: "" }
            }
        };
        let furniture = rsx! {
            for (at, tile) in tiles {
                if let Tile::Furniture(kind) = tile {
                    img { class: "gd-prop", style: standing(at, layer(at)), src: own(&kind.to_string()), alt: "" }
                }
            }
        };
        (backdrop, furniture)
    });
    rsx! {
        div { class: "gd-room", class: if !is_lit { "dim" }, {backdrop} }
        div { class: "contents gd-furniture", class: if !is_lit { "dim" }, {furniture} }
    }
}

#[component]
pub fn Walls(depth: Depth, masonry: Masonry) -> Element {
    let [left, top, width, height] = masonry.frame;
    rsx! {
        img { style: "left:{left}px;top:{top}px;width:{width}px;height:{height}px", src: masonry.picture, alt: "" }
        for Hanging { at: (x, y), axis, is_torch } in masonry.hangings {
            if is_torch {
                img { class: "gd-hanging torch", style: "left:{x}px;top:{y}px", src: scenery("torch"), alt: "" }
            } else {
                img { class: "gd-hanging", class: if axis == Axis::X { "west" }, style: "left:{x}px;top:{y}px", src: scenery(&format!("{}-hanging", depth.id())), alt: "" }
            }
        }
    }
}

#[component]
fn Fixtures() -> Element {
    let stage: Stage = use_context();
    let fixtures = use_memo(move || {
        let view = stage.view.read();
        (view.level.doors.clone(), view.level.features.clone())
    });
    let (doors, features) = fixtures();
    let view = stage.view.peek();
    rsx! {
        for door in doors {
            Doorway { key: "{door.at:?}", door, unseen: door.sides().into_iter().find(|&side| view.level.tile(side).is_none()) }
        }
        for feature in features {
            Fixture { key: "{feature.at:?}", feature }
        }
    }
}

#[component]
fn Doorway(door: Door, unseen: Option<Spot>) -> Element {
    let (picture, label) = match door.lock {
        _ if door.is_open => ("door-open", None),
        Lock::None => ("door", None),
        Lock::Key => ("door-locked", Some((Glyph::Key, t!("ghost-locked")))),
        Lock::Vault => ("door-vault", Some((Glyph::Lock, t!("ghost-vault")))),
    };
    let beyond = unseen.map(|side| side.shifted(side.0 - door.at.0, side.1 - door.at.1));
    rsx! {
        if let Some(beyond) = beyond {
            i { class: "gd-fog", style: standing(beyond, -1) }
        }
        img { class: "gd-prop", class: if door.axis == Axis::X { "turned" }, style: standing(door.at, layer(door.at) + 1), src: scenery(picture), alt: "" }
        if let Some((glyph, label)) = label {
            span { class: "chip gd-label", class: if door.axis == Axis::X { "turned" }, style: standing(door.at, layer(door.at) + 1), Icon { glyph } {label} }
        }
    }
}

#[component]
fn Fixture(feature: Feature) -> Element {
    let style = standing(feature.at, layer(feature.at));
    let picture = match feature.sign {
        Sign::Lying(thing) => {
            return rsx! { span { class: "gd-lying", style, img { src: thing_art(thing), alt: "" } } };
        }
        Sign::Chest => "chest",
        Sign::OpenChest => "chest-open",
        Sign::Merchant => "merchant",
        Sign::Anvil => "anvil",
        Sign::GuardedStairs | Sign::Stairs => "stairs",
    };
    rsx! { img { class: "gd-prop", style, src: scenery(picture), alt: "" } }
}
