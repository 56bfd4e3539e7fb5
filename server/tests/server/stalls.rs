//! Peers that stop talking or stop reading. Waits are shortened, and no test measures them.

use std::time::Duration;

use futures_util::SinkExt;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;

use crate::rig::{Guest, Host, Pair, Request, soon};

const BRIEF: Duration = Duration::from_millis(100);
const POLICY: Option<u16> = Some(1008);

#[tokio::test]
async fn a_socket_that_never_says_hello_is_closed() {
    let host = Host::with(|config| config.waits.hello = BRIEF).await;
    let mut guest = Guest::connect(host.address).await;
    assert_eq!(guest.closed().await, POLICY);
}

#[tokio::test]
async fn pings_do_not_stand_in_for_a_hello() {
    let host = Host::with(|config| config.waits.hello = BRIEF).await;
    let mut guest = Guest::connect(host.address).await;
    let pinging = async {
        loop {
            guest.send("ping", json!({})).await;
            if let Err(code) = guest.read().await {
                return code;
            }
        }
    };
    assert_eq!(soon("the socket to close", pinging).await, POLICY);
}

#[tokio::test]
async fn a_silent_socket_is_closed_with_its_seat_kept_and_one_that_pongs_is_not() {
    let host = Host::with(|config| {
        config.waits.ping = BRIEF;
        config.waits.silence = Duration::from_secs(2);
    })
    .await;
    let mut pair = Pair::playing(host.address).await;
    // Ben's message is the later, so Ana would go first if her pongs did not count.
    pair.ben.send("ping", json!({})).await;

    // A guest pongs only while it reads.
    let is_away = |room: &serde_json::Value| room["seats"][1]["online"] == false;
    pair.ana.wait_for_room(is_away).await;
    assert_eq!(pair.ana.flood(1).await, 0);
    pair.resume(host.address).await;
}

#[tokio::test]
async fn a_reader_that_falls_behind_is_dropped_and_the_room_goes_on() {
    let host = Host::with(|config| config.rates = None).await;
    let mut pair = Pair::playing(host.address).await;
    // The system's buffers fill before the server's own queue begins.
    let long = json!({"text": "👨‍👩‍👧‍👦".repeat(500)});
    let mut lines = 0;
    while pair.ana.room["seats"][1]["online"] == true {
        pair.ana.ask("chat", long.clone(), "chat").await;
        lines += 1;
        assert!(lines < 150, "his queue has no bound");
    }
    assert!(lines > 64, "he was dropped after {lines} lines");
    assert_eq!(pair.ben.closed().await, None);
    pair.resume(host.address).await;
}

#[tokio::test]
async fn a_peer_that_reads_nothing_does_not_hold_up_a_shutdown() {
    let host = Host::with(|config| config.rates = None).await;
    let mut guest = Guest::connect(host.address).await;
    // Its refusal quotes it, so these fill the way back until the server stops reading.
    let long = Message::text(json!({"action": "x".repeat(16_000)}).to_string());
    while let Ok(sent) = timeout(5 * BRIEF, guest.socket.send(long.clone())).await {
        sent.unwrap();
    }
    let host = host.restart().await;
    let health = Request::get("/healthz").send(host.address).await;
    assert_eq!(health.status, 200);
}

#[tokio::test]
async fn a_request_that_never_finishes_its_head_is_cut_off() {
    let host = Host::with(|config| config.waits.request = BRIEF).await;
    let mut stream = TcpStream::connect(host.address).await.unwrap();
    stream.write_all(b"GET /healthz HTT").await.unwrap();
    assert!(soon("the cut", stream.read_u8()).await.is_err());
}

#[tokio::test]
async fn an_upload_that_stalls_is_refused() {
    let host = Host::with(|config| config.waits.request = 10 * BRIEF).await;
    let ana = Guest::named(host.address, "Ana").await;
    let request = Request::avatar("PUT", ana.token()).header("Content-Length", "1000");
    request.send(host.address).await.refusal(408, "bad_image");
}
