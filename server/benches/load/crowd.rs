//! 1,000 players and then 10,000, with a move every two seconds in each room.

use std::time::Duration;

use crate::judge;
use crate::room::{Room, SEATS, milliseconds_at, play};
use crate::server::{Server, data_folder};

const PERIOD: Duration = Duration::from_secs(2);
const MOVES: u32 = 12;

struct Figures {
    p99: f64,
    cpu: f64,
    memory: f64,
    update: f64,
}

async fn measure(players: usize) -> Figures {
    let data = data_folder();
    let server = Server::start(data.path());
    let empty = server.resident_bytes();
    let mut rooms = Room::open_many(&[server.address], (players / SEATS) as u32).await;
    play(&mut rooms, 1, PERIOD).await;

    let before = server.cpu_microseconds();
    let mut samples = play(&mut rooms, MOVES, PERIOD).await;
    let moves = samples.len() as f64;
    let cpu = (server.cpu_microseconds() - before) / moves;
    let memory = (server.resident_bytes() - empty) / players as f64;
    let update = samples.iter().map(|it| it.mean_update_bytes).sum::<f64>() / moves;
    let [p50, p99, worst] = [50, 99, 100].map(|at| milliseconds_at(at, &mut samples));
    println!(
        "  {players} players, {moves} moves: p50 {p50:.1} ms, p99 {p99:.1} ms, worst {worst:.1} ms, \
         {cpu:.0} µs of CPU a move, {memory:.0} bytes a player"
    );
    Figures {
        p99,
        cpu,
        memory,
        update,
    }
}

pub async fn run() -> bool {
    let (few, many) = (measure(1000).await, measure(10_000).await);
    judge("p99 at 10,000, in ms", many.p99, 50.0)
        & judge("CPU a move, to that at 1,000", many.cpu / few.cpu, 1.2)
        & judge(
            "memory a player, to that at 1,000",
            many.memory / few.memory,
            1.2,
        )
        & judge("bytes in an update", many.update, 1024.0)
}
