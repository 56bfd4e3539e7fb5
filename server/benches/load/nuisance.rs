//! Rooms at play beside three bad clients, with the rate limits on and the server's memory capped.
//! Calm and troubled spells alternate, so that a busy machine slows both alike.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;

use crate::judge;
use crate::room::{Player, Room, frame, milliseconds_at, play};
use crate::server::{Server, data_folder};

const ROOMS: u32 = 250;
const PERIOD: Duration = Duration::from_millis(500);
const MOVES_A_SPELL: u32 = 12;
const SPELLS: usize = 3;
const MEBIBYTES: u64 = 128;

static FLOOD_ANSWERS: AtomicUsize = AtomicUsize::new(0);
static UNREAD: AtomicUsize = AtomicUsize::new(0);
static OVERSIZED: AtomicUsize = AtomicUsize::new(0);

async fn alone_in_a_room(server: SocketAddr, household: u32) -> Player {
    let mut player = Player::guest(server, household).await;
    player.send("create", json!({"game": "love-letter"})).await;
    player.wait_for("room").await;
    player
}

/// Sends chat, which is stored, as fast as the server takes it.
async fn flood(server: SocketAddr) {
    let (mut sink, stream) = alone_in_a_room(server, ROOMS).await.0.split();
    let line = frame("chat", json!({"text": "flood"}));
    let sending = async { while sink.feed(line.clone()).await.is_ok() {} };
    let reading = stream.for_each(async |_| _ = FLOOD_ANSWERS.fetch_add(1, Relaxed));
    tokio::join!(sending, reading);
}

/// Has its whole chat log sent to it again and again, and comes back when it is dropped.
async fn never_read(server: SocketAddr) {
    loop {
        let mut player = Player::guest(server, ROOMS + 1).await;
        player.send("create", json!({"game": "love-letter"})).await;
        let again = frame("join", json!({"code": player.wait_for("room").await.code}));
        player.send("chat", json!({"text": "👨‍👩‍👧‍👦".repeat(500)})).await;
        while player.0.send(again.clone()).await.is_ok() {
            UNREAD.fetch_add(1, Relaxed);
            sleep(Duration::from_millis(35)).await;
        }
    }
}

/// Sends a frame of 256 KiB, and connects again when it is closed.
async fn oversize(server: SocketAddr) {
    let huge = Message::text("x".repeat(256 * 1024));
    loop {
        let mut socket = Player::connect(server, ROOMS + 2).await.0;
        let _ = timeout(Duration::from_millis(10), socket.send(huge.clone())).await;
        if matches!(socket.next().await, Some(Ok(Message::Close(Some(close)))) if close.code == CloseCode::Size)
        {
            OVERSIZED.fetch_add(1, Relaxed);
        }
        sleep(Duration::from_millis(10)).await;
    }
}

pub async fn run() -> bool {
    let data = data_folder();
    let server = Server::start_limited(data.path(), MEBIBYTES);
    let mut rooms = Room::open_many(&[server.address], ROOMS).await;
    // On a thread of their own, so that their work is not counted in the rooms' latency.
    let elsewhere = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(1)
        .enable_all()
        .build()
        .unwrap();
    let (mut calm, mut troubled, mut peak) = (Vec::new(), Vec::new(), 0.0_f64);
    for _ in 0..SPELLS {
        calm.extend(play(&mut rooms, MOVES_A_SPELL, PERIOD).await);
        let mut nuisances = JoinSet::new();
        nuisances.spawn_on(flood(server.address), elsewhere.handle());
        nuisances.spawn_on(never_read(server.address), elsewhere.handle());
        nuisances.spawn_on(oversize(server.address), elsewhere.handle());
        troubled.extend(play(&mut rooms, MOVES_A_SPELL, PERIOD).await);
        peak = peak.max(server.resident_bytes());
        assert!(nuisances.try_join_next().is_none(), "a bad client stopped");
        nuisances.shutdown().await;
    }
    elsewhere.shutdown_background();

    let counts = [&FLOOD_ANSWERS, &UNREAD, &OVERSIZED].map(|count| count.load(Relaxed));
    assert!(!counts.contains(&0), "a bad client did nothing: {counts:?}");
    let ([answers, unread, oversized], peak) = (counts, peak / f64::from(1 << 20));
    println!(
        "  {answers} answers to the flood, {unread} requests whose answers were never read, {oversized} oversized frames"
    );
    let [calm, troubled] = [&mut calm, &mut troubled].map(|it| milliseconds_at(99, it));
    println!(
        "  p99: {calm:.1} ms calm, {troubled:.1} ms troubled; {peak:.0} of {MEBIBYTES} MiB resident"
    );
    judge("troubled to calm", troubled / calm, 2.0)
}
