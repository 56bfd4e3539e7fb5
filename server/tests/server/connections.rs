//! The caps on connections, and whose address a request counts against.

use std::net::SocketAddr;

use serde_json::json;
use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio_tungstenite::client_async;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::rig::{Guest, Host, Pair, Process, Request, assert_mentions, binary, soon};

const FORWARDED_FOR: &str = "x-forwarded-for";

async fn wait_for_a_place(address: SocketAddr) {
    let asking = async { while Request::get("/healthz").send(address).await.status != 200 {} };
    soon("a place", asking).await;
}

async fn try_code(address: SocketAddr, forwarded_for: &str) -> u16 {
    let guess = Request::get("/api/rooms/ZZZZZ").header(FORWARDED_FOR, forwarded_for);
    guess.send(address).await.status
}

#[tokio::test]
async fn a_full_server_says_so_keeps_its_players_and_takes_another_when_one_goes() {
    let data = TempDir::new().unwrap();
    let mut command = binary(data.path());
    command.args(["--max-connections", "2", "--no-rate-limits"]);
    let (_server, address) = Process::start(&mut command).await;
    let mut pair = Pair::playing(address).await;
    let turned_away = Request::get("/healthz").send(address).await;
    assert_mentions(
        &turned_away.refusal(429, "rate_limited"),
        "The server has all",
    );
    pair.make_one_move().await;
    drop(pair.ben);
    wait_for_a_place(address).await;
}

#[cfg(unix)]
#[tokio::test]
async fn the_cap_is_lowered_to_fit_the_limit_on_open_files() {
    let data = TempDir::new().unwrap();
    let server = binary(data.path());
    let mut limited = std::process::Command::new("sh");
    limited.args([
        "-c",
        r#"ulimit -n 98 && exec "$0" --listen 127.0.0.1:0 --data "$1""#,
    ]);
    limited
        .env_clear()
        .arg(server.get_program())
        .arg(data.path());
    let (server, address) = Process::start(&mut limited).await;
    let _pair = Pair::playing(address).await;
    assert_eq!(Request::get("/healthz").send(address).await.status, 429);
    assert_mentions(&server.log(), "at most 2 connections");
}

#[tokio::test]
async fn one_address_cannot_take_every_place() {
    let host = Host::with(|config| config.rates.as_mut().unwrap().connections = 2).await;
    let pair = Pair::in_lobby(host.address).await;
    let turned_away = Request::get("/healthz").send(host.address).await;
    assert_mentions(&turned_away.refusal(429, "rate_limited"), "your network");
    drop(pair.ben);
    wait_for_a_place(host.address).await;
}

#[tokio::test]
async fn sockets_through_a_trusted_proxy_count_against_their_own_addresses() {
    let host = Host::with(|config| {
        config.trusted_proxies = vec!["127.0.0.1".parse().unwrap()];
        config.rates.as_mut().unwrap().connections = 1;
    })
    .await;
    let mut guests = Vec::new();
    for from in ["192.0.2.1", "192.0.2.2"] {
        guests.push(Guest::connect_with(host.address, &[(FORWARDED_FOR, from)]).await);
    }
    let mut again = format!("ws://{}/ws", host.address)
        .into_client_request()
        .unwrap();
    again
        .headers_mut()
        .insert(FORWARDED_FOR, "192.0.2.1".parse().unwrap());
    let stream = TcpStream::connect(host.address).await.unwrap();
    let refused = client_async(again, stream).await;
    assert!(matches!(refused, Err(Error::Http(answer)) if answer.status() == 429));
}

#[tokio::test]
async fn a_forwarded_address_counts_only_from_a_proxy_that_the_flag_names() {
    for (trusted, neighbour) in [("", 429), ("10.0.0.0/8", 429), ("::1,127.0.0.1", 404)] {
        let data = TempDir::new().unwrap();
        let mut command = binary(data.path());
        let (_server, address) = Process::start(command.args(["--trust-proxy", trusted])).await;
        // Neither a made-up first hop nor another address of the same /64 is a new guesser.
        for guess in 0..=20 {
            let hops = format!("192.0.2.{guess}, 2001:db8:0:1::{guess}");
            let expected = if guess < 20 { 404 } else { 429 };
            assert_eq!(try_code(address, &hops).await, expected, "{trusted}");
        }
        assert_eq!(try_code(address, "2001:db8:0:2::1").await, neighbour);
    }
}

#[tokio::test]
async fn a_socket_that_has_spent_its_bytes_is_not_read_but_is_still_told() {
    let bytes = parlour_server::limits::Rate::new(4096, 1);
    let host = Host::with(|config| config.rates.as_mut().unwrap().bytes = bytes).await;
    let Pair {
        mut ana, mut ben, ..
    } = Pair::in_lobby(host.address).await;
    for _ in 0..50 {
        ben.send_frame(Message::Pong(vec![0; 125].into())).await;
    }
    ben.send("chat", json!({"text": "unread"})).await;
    for text in ["one", "two", "three"] {
        ana.send("chat", json!({"text": text})).await;
        assert_eq!(ben.wait_for("chat").await["text"], text);
    }
}

#[tokio::test]
async fn a_head_past_64_kib_is_refused() {
    let host = Host::start().await;
    for (kib, status) in [(60, 200), (64, 431)] {
        let request = Request::get("/healthz").header("Cookie", &"a".repeat(kib * 1024));
        assert_eq!(request.send(host.address).await.status, status);
    }
}
