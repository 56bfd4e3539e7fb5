use std::time::Instant;

use futures_util::future::join_all;
use parlour_server::limits::{BETWEEN_COMMITS, CROWD};
use serde_json::json;
use tempfile::TempDir;

use crate::rig::{Calendar, Guest, Pair};

/// A slow machine cannot fail this: the time has only a lower bound.
#[tokio::test]
async fn a_crowds_commits_are_spaced_out_and_still_hold_every_move() {
    const LINES: u32 = 20;
    let calendar = Calendar::new();
    let host = calendar.host(TempDir::new().unwrap()).await;
    let mut pair = Pair::playing(host.address).await;
    let _crowd = join_all((2..CROWD).map(|_| Guest::named(host.address, "Cy"))).await;

    let start = Instant::now();
    for _ in 0..LINES {
        pair.ana.ask("chat", json!({"text": "hi"}), "chat").await;
    }
    assert!(start.elapsed() >= LINES * BETWEEN_COMMITS);

    pair.make_one_move().await;
    let host = calendar.host(host.stop().await).await;
    pair.resume(host.address).await;
}
