//! The real binary is killed again and again while rooms of every game play as fast as they can.

use std::sync::{Arc, Mutex};

use futures_util::future::join_all;
use parlour_server::store::SqliteStore;
use tempfile::TempDir;

use crate::rig::{Guest, Process, Progress, Witness, binary, soon, until};

/// `KILLS=100` is the full run.
const KILLS: usize = 10;
const ROOMS_A_GAME: usize = 2;

#[tokio::test]
async fn no_kill_under_load_loses_or_changes_anything_that_was_shown() {
    let kills = std::env::var("KILLS").map_or(KILLS, |kills| kills.parse().unwrap());
    let data = TempDir::new().unwrap();
    let mut command = binary(data.path());
    command.arg("--no-rate-limits");
    let (mut server, mut address) = Process::start(&mut command).await;
    let mut witnesses = Witness::seat_all(&[address], ROOMS_A_GAME).await;
    let rooms = Witness::rooms(&witnesses);
    let moves = |(_, room): &(_, Arc<Mutex<Progress>>)| room.lock().unwrap().moves;
    for kill in 0..kills {
        let returning = witnesses
            .iter()
            .map(|it| Guest::returning(address, &it.token));
        let guests = join_all(returning).await;
        let playing = witnesses.iter_mut().zip(guests);
        let playing = playing.map(|(witness, guest)| witness.play(guest));
        let goals: Vec<_> = rooms.iter().map(|it| moves(it) + 2 + kill % 5).collect();
        let killing = async {
            until(|| {
                rooms
                    .iter()
                    .zip(&goals)
                    .all(|(it, &goal)| moves(it) >= goal)
            })
            .await;
            server.kill();
        };
        soon("a kill", async { tokio::join!(join_all(playing), killing) }).await;
        (server, address) = Process::start(&mut command).await;
    }
    server.kill();

    let store = SqliteStore::open(data.path()).await.unwrap();
    let checking = witnesses.iter().map(|it| it.check_against(&store));
    let checked: usize = join_all(checking).await.into_iter().sum();
    let confirmed: usize = rooms.iter().map(moves).sum();
    println!("{kills} kills, {confirmed} moves confirmed, {checked} shown events found stored");
}
