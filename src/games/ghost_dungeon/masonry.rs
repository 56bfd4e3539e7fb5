//! Floors and walls. Each room is one picture, which the browser paints once.

use std::fmt::Write;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use parlour_games::ghost_dungeon::{Axis, Depth, Spot, Tile};

/// Half a tile.
const WIDE: i32 = 32;
const TALL: i32 = 16;
const WALL: i32 = 56;
/// Around the tiles' centres, for walls, and for the light of their torches.
const MARGIN: i32 = 96;

/// The centre of a tile on screen.
pub fn pixels(Spot(x, y): Spot) -> (i32, i32) {
    let (x, y) = (i32::from(x), i32::from(y));
    ((x - y) * WIDE, (x + y) * TALL)
}

pub fn spot_at(x: f32, y: f32) -> Spot {
    let (across, down) = (x / WIDE as f32, y / TALL as f32);
    Spot(
        ((down + across) / 2.0).round() as i8,
        ((down - across) / 2.0).round() as i8,
    )
}

/// Light to dark.
fn stone(depth: Depth) -> [&'static str; 6] {
    match depth.id() {
        "cellars" => [
            "#9cc4b2", "#5f8f86", "#54827c", "#497572", "#345a5c", "#1f3c44",
        ],
        "library" => [
            "#d9b088", "#96684f", "#8a5c49", "#7c5044", "#59394a", "#37223a",
        ],
        "foundry" => [
            "#c98d7a", "#7d5058", "#714650", "#653c49", "#4d2b3b", "#2e1728",
        ],
        "court" => [
            "#eef6fd", "#a3bfe0", "#94b2d8", "#86a4ce", "#6480b0", "#41568a",
        ],
        _ => [
            "#9fa8c6", "#737da5", "#67709a", "#5c648e", "#444a72", "#2e3154",
        ],
    }
}

#[derive(Clone, PartialEq)]
pub struct Masonry {
    pub picture: String,
    /// Left, top, width and height.
    pub frame: [i32; 4],
    pub hangings: Vec<Hanging>,
}

/// Something on a wall.
#[derive(Clone, Copy, PartialEq)]
pub struct Hanging {
    pub at: (i32, i32),
    /// The way through the wall.
    pub axis: Axis,
    pub is_torch: bool,
}

impl Masonry {
    /// `tiles` are from the back to the front. A wall has a gap for each of `doors`.
    pub fn of(depth: Depth, tiles: &[(Spot, Tile)], doors: &[Spot]) -> Self {
        let colours = stone(depth);
        let centres = tiles.iter().map(|(at, _)| pixels(*at));
        let span = |along: fn((i32, i32)) -> i32| {
            let all = centres.clone().map(along);
            let first = all.clone().min().unwrap_or(0) - MARGIN;
            (first, all.max().unwrap_or(0) + MARGIN - first)
        };
        let ((left, width), (top, height)) = (span(|at| at.0), span(|at| at.1));
        let mut svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='{left} {top} {width} {height}'>\
             <radialGradient id='g'><stop stop-color='#ffb85c' stop-opacity='.5'/>\
             <stop offset='1' stop-color='#ffb85c' stop-opacity='0'/></radialGradient>"
        );
        let walls = walls(tiles, doors);
        paint_walls(&mut svg, &walls, colours);
        paint_floor(&mut svg, tiles, colours);
        let hangings: Vec<Hanging> = walls.iter().filter_map(Wall::hanging).collect();
        for Hanging { at: (x, y), .. } in hangings.iter().filter(|hanging| hanging.is_torch) {
            let _ = write!(svg, "<circle cx='{x}' cy='{y}' r='54' fill='url(#g)'/>");
        }
        svg.push_str("</svg>");
        Self {
            picture: format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(svg)),
            frame: [left, top, width, height],
            hangings,
        }
    }
}

struct Wall {
    /// The tile in front of it.
    at: Spot,
    axis: Axis,
    /// Whether its lower end is bare.
    is_last: bool,
}

impl Wall {
    /// 1 if it runs down to the right of its tile's top corner, and -1 if to the left.
    fn side(&self) -> i32 {
        if self.axis == Axis::Y { 1 } else { -1 }
    }

    fn hanging(&self) -> Option<Hanging> {
        let (x, y) = pixels(self.at);
        let along = if self.axis == Axis::Y {
            self.at.0
        } else {
            self.at.1 + 2
        };
        (along % 2 == 1).then(|| Hanging {
            at: (x + self.side() * WIDE / 2, y - TALL / 2 - WALL / 2 - 3),
            axis: self.axis,
            is_torch: along % 4 == 1,
        })
    }
}

/// Only where none of the room is behind, for a wall would hide it.
fn walls(tiles: &[(Spot, Tile)], doors: &[Spot]) -> Vec<Wall> {
    let floor = tiles
        .iter()
        .filter(|(_, tile)| *tile != Tile::Bridge)
        .map(|(at, _)| *at);
    let has_wall = |at: Spot, axis: Axis| {
        let behind = if axis == Axis::X {
            at.shifted(-1, 0)
        } else {
            at.shifted(0, -1)
        };
        floor.clone().any(|tile| tile == at)
            && !doors.contains(&behind)
            && !floor
                .clone()
                .any(|tile| tile.0 <= behind.0 && tile.1 <= behind.1)
    };
    let places = floor.clone().flat_map(|at| [(at, Axis::X), (at, Axis::Y)]);
    let built = places.filter(|&(at, axis)| has_wall(at, axis));
    built
        .map(|(at, axis)| {
            let next = if axis == Axis::X {
                at.shifted(0, 1)
            } else {
                at.shifted(1, 0)
            };
            Wall {
                at,
                axis,
                is_last: !has_wall(next, axis),
            }
        })
        .collect()
}

fn paint_walls(svg: &mut String, walls: &[Wall], [cap, _, lit, _, shaded, mortar]: [&str; 6]) {
    for wall in walls {
        let (x, y) = pixels(wall.at);
        let face = if wall.axis == Axis::Y { lit } else { shaded };
        // Drawn as if it ran to the right, and mirrored if not.
        let _ = write!(
            svg,
            "<g transform='matrix({} 0 0 1 {x} {})'>\
             <path d='M-.3 0l32.6 16v-{WALL}l-32.6-16z' fill='{face}'/>\
             <path d='M0-14l32 16M0-28l32 16M0-42l32 16M16 8v-14M0-14v-14M16-20v-14M0-42v-14' \
             fill='none' stroke='{mortar}' stroke-opacity='.6'/>\
             <path d='M0 0l32 16v-7L0-7z' fill='{mortar}' opacity='.3'/>\
             <path d='M0-{WALL}l32.3 16.2 8-4L0-{}z' fill='{cap}'/>",
            wall.side(),
            y - TALL,
            WALL + 8,
        );
        if wall.is_last {
            let _ = write!(svg, "<path d='M32 16l8-4v-{WALL}l-8 4z' fill='{mortar}'/>");
        }
        svg.push_str("</g>");
    }
}

fn paint_floor(
    svg: &mut String,
    tiles: &[(Spot, Tile)],
    [gleam, light, middle, dark, edge, mortar]: [&str; 6],
) {
    let is_laid = |spot| tiles.iter().any(|(at, _)| *at == spot);
    // One path a colour, whatever the number of tiles.
    let [mut left, mut right, mut bed, mut gleams, mut cracks]: [String; 5] = Default::default();
    let mut slabs: [String; 3] = Default::default();
    for &(at, _) in tiles {
        let (x, y) = pixels(at);
        let grain = (i32::from(at.0) * 73 + i32::from(at.1) * 151)
            .pow(2)
            .unsigned_abs() as usize
            / 7;
        if !is_laid(at.shifted(0, 1)) {
            let _ = write!(left, "M{} {y}l32 16v13l-32-16z", x - WIDE);
        }
        if !is_laid(at.shifted(1, 0)) {
            let _ = write!(right, "M{} {y}l-32 16v13l32-16z", x + WIDE);
        }
        let _ = write!(bed, "M{x} {}l32 16-32 16-32-16z", y - TALL);
        let _ = write!(
            slabs[grain % 3],
            "M{x} {}.5l29 14.5-29 14.5-29-14.5z",
            y - TALL + 1
        );
        let _ = write!(gleams, "M{} {y}l28-14 28 14", x - 28);
        if grain % 11 == 3 {
            let _ = write!(cracks, "M{} {}l7 4 5-3 8 4", x - 11, y - 3);
        }
    }
    let [pale, plain, deep] = slabs;
    for (shapes, colour) in [
        (left, edge),
        (right, mortar),
        (bed, mortar),
        (pale, light),
        (plain, middle),
        (deep, dark),
    ] {
        let _ = write!(svg, "<path d='{shapes}' fill='{colour}'/>");
    }
    let _ = write!(
        svg,
        "<path d='{gleams}' fill='none' stroke='{gleam}' opacity='.3'/><path d='{cracks}' fill='none' stroke='{edge}'/>"
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_anywhere_in_a_tile_finds_that_tile() {
        let (x, y) = pixels(Spot(20, 7));
        for (right, down) in [(0, 0), (30, 0), (-30, 0), (0, 15), (0, -15), (14, 7)] {
            assert_eq!(spot_at((x + right) as f32, (y + down) as f32), Spot(20, 7));
        }
        assert_eq!(spot_at((x + 20) as f32, (y + 10) as f32), Spot(21, 7));
    }

    #[test]
    fn walls_stand_behind_a_room_and_leave_a_gap_for_a_door() {
        let tiles = [Spot(0, 0), Spot(0, 1), Spot(1, 1)].map(|at| (at, Tile::Floor));
        let built = walls(&tiles, &[Spot(-1, 1)]);
        let places: Vec<_> = built.iter().map(|wall| (wall.at, wall.axis)).collect();
        assert_eq!(places, [(Spot(0, 0), Axis::X), (Spot(0, 0), Axis::Y)]);
    }
}
