//! The CPU of a game's first moves and of its late ones. Two servers take turns, one at each
//! stage, so that a busy machine slows both alike.

use std::time::Duration;

use crate::judge;
use crate::room::{Room, play};
use crate::server::{Server, data_folder};

const ROOMS: u32 = 500;
/// Each stage then has one snapshot.
const STAGE: u32 = 64;
const LATE: u32 = 2 * STAGE;
const TURNS: u32 = 8;
/// Allowed for the noise of the measurement.
const NOISE: f64 = 0.1;

pub async fn run() -> bool {
    let mut sides = Vec::new();
    for played in [LATE, 0] {
        let data = data_folder();
        let server = Server::start(data.path());
        let mut rooms = Room::open_many(&[server.address], ROOMS).await;
        play(&mut rooms, played, Duration::ZERO).await;
        sides.push((server, rooms, 0.0, data));
    }
    for _ in 0..TURNS {
        for (server, rooms, cpu, _) in &mut sides {
            let before = server.cpu_microseconds();
            play(rooms, STAGE / TURNS, Duration::ZERO).await;
            *cpu += (server.cpu_microseconds() - before) / f64::from(ROOMS * STAGE);
        }
    }
    let (early, late, last) = (sides[1].2, sides[0].2, LATE + STAGE);
    let unfinished = sides[0]
        .1
        .iter()
        .filter(|room| room.moves == last as usize)
        .count();
    println!(
        "  µs of CPU a move: {early:.0} for moves 1 to {STAGE}, {late:.0} for {} to {last}, \
         which {unfinished} of {ROOMS} games reached",
        LATE + 1
    );
    judge("late to early", late / early, 1.0 + NOISE)
}
