//! Metrics, the log, health and readiness.

use std::net::{SocketAddr, TcpListener};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::rig::{
    Calendar, Guest, Host, PASSWORD, Pair, Process, Request, assert_mentions, binary, database,
    refusal_of, soon,
};

const REFUSE_MOVES: &str =
    "CREATE TRIGGER fault BEFORE INSERT ON inputs BEGIN SELECT raise(ABORT, 'worn out'); END";

fn entries(log: &str) -> Vec<Value> {
    let lines = log
        .lines()
        .map(|line| serde_json::from_str(line).expect(line));
    lines.collect()
}

fn entry(log: &str, message: &str) -> Value {
    let found = entries(log).into_iter().find(|it| it["message"] == message);
    found.expect(log)
}

/// Also returns the address of its metrics.
async fn watched(data: &TempDir) -> (Process, SocketAddr, SocketAddr) {
    let mut command = binary(data.path());
    command.args(["--log-format", "json", "--metrics", "127.0.0.1:0"]);
    let (server, address) = Process::start(command.arg("--no-rate-limits")).await;
    let metrics = &entry(&server.log(), "serving metrics")["address"];
    (server, address, metrics.as_str().unwrap().parse().unwrap())
}

async fn scrape<const N: usize>(metrics: SocketAddr, names: [&str; N]) -> [u64; N] {
    let reply = Request::get("/metrics").send(metrics).await;
    assert_mentions(reply.header("content-type").unwrap(), "openmetrics-text");
    let page = String::from_utf8(reply.body).unwrap();
    assert!(page.ends_with("# EOF\n"));
    names.map(|name| {
        let start = format!("parlour_{name} ");
        let value = page.lines().find_map(|line| line.strip_prefix(&start));
        value.expect(&page).parse().unwrap()
    })
}

async fn refuse_a_move(pair: &mut Pair, data: &TempDir) {
    database(data).execute_batch(REFUSE_MOVES).unwrap();
    let ana = &mut pair.ana;
    (ana.refused("move", ana.first_move(), "storage_failed")).await;
    database(data).execute_batch("DROP TRIGGER fault").unwrap();
    pair.ana.wait_for("update").await;
    pair.ben.wait_for("update").await;
}

#[tokio::test]
async fn metrics_count_what_was_stored_and_only_on_their_own_address() {
    let data = TempDir::new().unwrap();
    let (mut server, address, metrics) = watched(&data).await;
    let mut pair = Pair::playing(address).await;
    refuse_a_move(&mut pair, &data).await;
    let now = [
        "connections",
        "players_online",
        "rooms_open",
        "rooms_in_memory",
    ];
    assert_eq!(scrape(metrics, now).await, [2, 2, 1, 1]);
    let totals = [
        "moves_total",
        "matches_started_total",
        "matches_ended_total",
        "commits_failed_total",
    ];
    assert_eq!(scrape(metrics, totals).await, [0, 1, 0, 1]);

    pair.play_out().await;
    let turns = [&pair.ana, &pair.ben].map(|it| it.update["turn"].as_u64().unwrap());
    let moves = turns.iter().sum();
    assert_eq!(scrape(metrics, totals).await, [moves, 1, 1, 1]);
    let timed = [
        "commit_seconds_count",
        r#"commit_seconds_bucket{le="+Inf"}"#,
    ];
    let [commits, in_buckets] = scrape(metrics, timed).await;
    assert!(commits > moves && commits == in_buckets);
    assert_eq!(Request::get("/metrics").send(address).await.status, 404);
    assert_eq!(Request::get("/api/server").send(metrics).await.status, 404);

    server.kill();
    let (_server, _, metrics) = watched(&data).await;
    assert_eq!(scrape(metrics, now).await, [0, 0, 1, 0]);
}

#[tokio::test]
async fn there_are_no_metrics_unless_an_address_is_given_and_a_taken_one_is_named() {
    let data = TempDir::new().unwrap();
    let mut blank = binary(data.path());
    let (mut server, _) = Process::start(blank.env("PARLOUR_METRICS", "")).await;
    assert!(!server.log().contains("metrics"));
    server.kill();

    let rival = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = rival.local_addr().unwrap().to_string();
    let flags = ["--log-format", "JSON", "--metrics", &taken];
    let log = refusal_of(binary(data.path()).args(flags)).await;
    let cause = &entry(&log, "the server cannot go on")["cause"];
    assert_mentions(cause.as_str().unwrap(), &format!("{taken} for --metrics"));
}

#[tokio::test]
async fn the_json_log_has_fields_and_no_secret_name_or_chat() {
    let data = TempDir::new().unwrap();
    let (server, address, _) = watched(&data).await;
    let mut pair = Pair::playing(address).await;
    let zoe = Guest::with_account(address, "Zoe").await;
    let link = zoe.link(address).await;
    (pair.ana.ask("chat", json!({"text": "A secret"}), "chat")).await;
    refuse_a_move(&mut pair, &data).await;

    let log = server.log();
    assert_eq!(entry(&log, "started")["address"], address.to_string());
    let failure = entry(&log, "a request was refused");
    assert_eq!(failure["level"], "ERROR");
    assert_eq!(failure["cause"], "the store failed: worn out");
    assert!(entries(&log).iter().all(|it| it["timestamp"].is_string()));
    let log = log.replace(data.path().to_str().unwrap(), "");
    let tokens = [pair.ana.token(), zoe.token(), &link];
    for secret in tokens.iter().chain(&[PASSWORD, "A secret", "Zoe", "Ana"]) {
        assert!(!log.contains(secret), "{log}");
    }
}

#[tokio::test]
async fn a_failed_write_ends_readiness_until_one_succeeds_or_ten_seconds_pass() {
    let calendar = Calendar::new();
    let host = calendar.host(TempDir::new().unwrap()).await;
    let ask = async |path| Request::get(path).send(host.address).await;
    let mut pair = Pair::playing(host.address).await;
    assert_eq!(ask("/readyz").await.body, b"ready\n");

    refuse_a_move(&mut pair, &host.data).await;
    calendar.advance(Duration::from_secs(9));
    ask("/readyz").await.refusal(503, "storage_failed");
    assert_eq!(ask("/healthz").await.status, 200);
    calendar.advance(Duration::from_secs(1));
    assert_eq!(ask("/readyz").await.status, 200);

    refuse_a_move(&mut pair, &host.data).await;
    pair.make_one_move().await;
    assert_eq!(ask("/readyz").await.status, 200);
}

#[tokio::test]
async fn a_server_that_is_stuck_on_its_store_is_alive_but_not_ready() {
    let host = Host::with(|config| config.waits.probe = Duration::from_millis(100)).await;
    let mut pair = Pair::playing(host.address).await;
    let ask = async |path| Request::get(path).send(host.address).await;
    let writer = database(&host.data);
    writer.execute_batch("BEGIN IMMEDIATE").unwrap();
    pair.ana.send("move", pair.ana.first_move()).await;

    let stuck = soon("a stall", async {
        loop {
            match ask("/readyz").await {
                reply if reply.status == 200 => {}
                reply => return reply,
            }
        }
    });
    assert_mentions(&stuck.await.refusal(503, "room_failed"), "too busy");
    assert_eq!(ask("/healthz").await.status, 200);
    drop(writer);
    soon("readiness", async {
        while ask("/readyz").await.status != 200 {}
    })
    .await;
}
