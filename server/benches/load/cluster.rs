//! The same players on one, two and three nodes, each connected to any of them.

#[allow(dead_code)]
#[path = "../../tests/daemons/nats.rs"]
mod nats;
#[path = "../../tests/daemons/postgres.rs"]
mod postgres;

use std::time::Duration;

use self::nats::Nats;
use self::postgres::Postgres;
use crate::judge;
use crate::room::{Room, SEATS, milliseconds_at, play};
use crate::server::{Server, cpu_microseconds, data_folder};

const CROWDS: [usize; 2] = [6000, 12_000];
const PERIOD: Duration = Duration::from_secs(2);
const MOVES: u32 = 12;

/// Returns the CPU a move of the nodes, PostgreSQL and NATS together.
async fn measure(players: usize, count: usize) -> f64 {
    let (postgres, nats) = (Postgres::start(), Nats::start(&[]));
    let flags = ["--database", &postgres.url(), "--nats", &nats.url()];
    let folders: Vec<_> = (0..count).map(|_| data_folder()).collect();
    let nodes: Vec<_> = (folders
        .iter()
        .map(|data| Server::start_with(data.path(), &flags)))
    .collect();
    let addresses: Vec<_> = nodes.iter().map(|node| node.address).collect();
    let resident = || nodes.iter().map(Server::resident_bytes).sum::<f64>();
    let empty = resident();
    let mut rooms = Room::open_many(&addresses, (players / SEATS) as u32).await;
    play(&mut rooms, 1, PERIOD).await;

    let spent = || {
        let [database, broker] = [postgres.pid(), nats.pid()].map(cpu_microseconds);
        [
            nodes.iter().map(Server::cpu_microseconds).sum(),
            database,
            broker,
        ]
    };
    let before = spent();
    let mut samples = play(&mut rooms, MOVES, PERIOD).await;
    let (after, moves) = (spent(), samples.len() as f64);
    let [own, database, broker] = [0, 1, 2].map(|part| (after[part] - before[part]) / moves);
    let (all, memory) = (
        own + database + broker,
        (resident() - empty) / players as f64,
    );
    let [p50, p99] = [50, 99].map(|at| milliseconds_at(at, &mut samples));
    println!(
        "  {players} players, {count} nodes, {moves} moves: {all:.0} µs of CPU a move (nodes {own:.0}, PostgreSQL \
         {database:.0}, NATS {broker:.0}), p50 {p50:.1} ms, p99 {p99:.1} ms, {memory:.0} bytes a player"
    );
    all
}

pub async fn run() -> bool {
    let mut all_met = true;
    for players in CROWDS {
        measure(players, 1).await;
        let (two, three) = (measure(players, 2).await, measure(players, 3).await);
        all_met &= judge(
            "CPU a move on three nodes, to that on two",
            three / two,
            1.25,
        );
    }
    all_met
}
