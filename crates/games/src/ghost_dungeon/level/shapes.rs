//! Laying a plan out in tiles.

use super::plan::Plan;
use super::{Axis, Door, Room, Tile};
use crate::Random;
use crate::ghost_dungeon::Spot;
use crate::ghost_dungeon::depth::draw;

const NARROWEST: i8 = 5;
const WIDEST: i8 = 7;
/// Leaves space for a bridge and its door between the widest rooms.
const CELL: i8 = WIDEST + 2;
/// The row and column of its cell that every room spans from wall to wall.
const MIDDLE: i8 = WIDEST / 2;

pub fn build(plan: &Plan, random: &mut Random) -> (Vec<Room>, Vec<Door>) {
    let origin = |index: usize| {
        let Spot(x, y) = plan.chambers[index].cell;
        Spot(x * CELL, y * CELL)
    };
    let mut rooms: Vec<Room> = (0..plan.chambers.len())
        .map(|index| shape(origin(index), random))
        .collect();
    let mut doors = Vec::new();
    for link in &plan.links {
        let [near, far] = link.ends;
        let (axis, (x, y)) = match origin(near).1 == origin(far).1 {
            true => (Axis::X, (1, 0)),
            false => (Axis::Y, (0, 1)),
        };
        // A bridge meets the far room's outer wall, or it could be left sideways short of its door.
        let corner = rooms[far].corner;
        let landing = |lane: i8| match axis {
            Axis::X => Spot(corner.0, origin(far).1 + lane),
            Axis::Y => Spot(origin(far).0 + lane, corner.1),
        };
        let lanes = [MIDDLE - 1, MIDDLE, MIDDLE + 1].map(landing);
        let lanes: Vec<Spot> = lanes
            .into_iter()
            .filter(|&at| rooms[far].encloses(at))
            .collect();
        let at = draw(&lanes, random).shifted(-x, -y);
        let mut plank = at;
        while !rooms[near].encloses(plank) {
            rooms[near].lay(plank, Tile::Bridge);
            plank = plank.shifted(-x, -y);
        }
        doors.push(Door {
            at,
            axis,
            lock: link.lock,
            is_open: false,
        });
    }
    (rooms, doors)
}

/// A rectangle, less some of its corners and perhaps a pit.
fn shape(origin: Spot, random: &mut Random) -> Room {
    let mut span = || {
        let length = NARROWEST + random.below((WIDEST - NARROWEST + 1) as usize) as i8;
        let first = random.below((WIDEST - length + 1) as usize) as i8;
        (first, first + length - 1)
    };
    let ((west, east), (north, south)) = (span(), span());
    let is_large = east - west >= NARROWEST && south - north >= NARROWEST;
    let (mut cuts, has_pit) = match random.below(6) {
        0 => ([0; 4], is_large),
        1 => ([1; 4], is_large),
        2 => ([2, 0, 0, 0], false),
        3 => ([2, 2, 0, 0], false),
        4 if is_large => ([2; 4], false),
        _ => ([2, 1, 0, 0], false),
    };
    random.shuffle(&mut cuts);
    let corners = [(west, north), (east, north), (west, south), (east, south)];
    let mut room = Room::empty(origin.shifted(west, north));
    for y in north..=south {
        for x in west..=east {
            let is_in = |(&(at_x, at_y), cut): (&(i8, i8), u8)| {
                x.abs_diff(at_x).max(y.abs_diff(at_y)) < cut
            };
            let is_cut = x != MIDDLE && y != MIDDLE && corners.iter().zip(cuts).any(is_in);
            let is_pit = has_pit && x == MIDDLE && y == MIDDLE;
            if !is_cut && !is_pit {
                room.lay(origin.shifted(x, y), Tile::Floor);
            }
        }
    }
    room
}
