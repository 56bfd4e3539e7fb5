//! The daily dungeon on the real binary and the system's clock.

use std::time::Duration;

use parlour_games::{MatchLog, Random, Seed, find_game};
use parlour_server::Clock;
use parlour_table::Day;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::rig::{Guest, Host, Process, Request, binary, database};

const DUNGEON: &str = "ghost-dungeon";

/// Waits only in the last minute of a day, which would otherwise end during the test.
async fn day_with_time_left() -> Day {
    let now = Clock::default().now();
    let left = Day::of(now).end() - now;
    if left < Duration::from_secs(60) {
        tokio::time::sleep(left + Duration::from_secs(1)).await;
    }
    Day::of(Clock::default().now())
}

/// Gives the day a known seed, so that the descent is the same on every run.
async fn folder_with_seed(day: Day, seed: Seed) -> TempDir {
    let data = Host::start().await.stop().await;
    let insert = "INSERT INTO dailies (day, game, seed) VALUES (?, ?, ?)";
    database(&data)
        .execute(insert, (day.to_string(), DUNGEON, seed.0))
        .unwrap();
    data
}

/// Moves at random until an update fits, or the descent ends.
async fn wander(guest: &mut Guest, random: &mut Random, fits: impl Fn(&Value) -> bool) {
    while !fits(&guest.update) && guest.update["outcome"].is_null() {
        assert_ne!(guest.update["turn"], 20_000, "the hero is getting nowhere");
        let chosen = random.pick(guest.update["legal"].as_array().unwrap());
        let request = json!({"turn": guest.update["turn"], "move": chosen});
        guest.ask("move", request, "update").await;
    }
}

#[tokio::test]
async fn a_daily_descent_outlives_kills_is_ranked_once_and_replays_to_its_score() {
    let (day, seed) = (day_with_time_left().await, Seed::from_number(1));
    let data = folder_with_seed(day, seed).await;
    let mut command = binary(data.path());
    command.arg("--no-rate-limits");
    let (mut server, address) = Process::start(&mut command).await;
    let mut ana = Guest::named(address, "Ana").await;
    assert_eq!(ana.daily(DUNGEON).await, "ranked");
    let (entrance, mut random) = (ana.update["view"].clone(), Random::new(seed, 0));
    // Past a snapshot.
    wander(&mut ana, &mut random, |update| update["turn"] == 70).await;

    server.kill();
    let (mut server, address) = Process::start(&mut command).await;
    let before = ana.update.clone();
    let mut ana = Guest::returning(address, ana.token()).await;
    assert_eq!(ana.wait_for("update").await["view"], before["view"]);
    assert_eq!(ana.room["daily"], json!({"day": day, "standing": "ranked"}));
    wander(&mut ana, &mut random, |update| update["view"]["score"] != 0).await;
    let mut wim = Guest::named(address, "Wim").await;
    let door = json!({"code": ana.room["code"]});
    assert_eq!(
        wim.ask("join", door, "update").await["view"],
        ana.update["view"]
    );
    ana.ask("leave", json!({}), "left").await;
    wim.wait_for("left").await;
    let outcome = wim.update["outcome"].clone();

    server.kill();
    let (mut server, address) = Process::start(&mut command).await;
    let mut ana = Guest::returning(address, ana.token()).await;
    assert_eq!(ana.daily(DUNGEON).await, "practice");
    assert_eq!(ana.update["view"], entrance);
    ana.ask("leave", json!({}), "left").await;
    server.kill();

    let host = Host::launch(data, |config| config.clock = Clock::new(move || day.end())).await;
    let board = Request::board(&format!("{DUNGEON}&day={day}"), None);
    let board = board.send(host.address).await.json();
    let (entry, figures) = (&board["top"][0], &outcome["figures"][0]);
    assert_eq!(json!([board["players"], board["seed"]]), json!([1, seed]));
    assert!(
        figures["score"].as_u64().unwrap() > 0,
        "the descent found nothing"
    );
    assert_eq!(
        (&entry["score"], &entry["figures"]),
        (&figures["score"], figures)
    );
    let replay = Request::replay(&entry["match"]).send(host.address).await;
    let log: MatchLog = serde_json::from_slice(&replay.body).unwrap();
    let replayed = find_game(DUNGEON).unwrap().resume(&log, None).unwrap();
    assert_eq!(json!(replayed.outcome()), outcome);
}

#[tokio::test]
async fn a_room_made_with_no_options_is_a_plain_descent_and_cannot_become_the_daily_one() {
    let host = Host::start().await;
    let mut ana = Guest::named(host.address, "Ana").await;
    ana.ask("create", json!({"game": DUNGEON}), "room").await;
    for action in ["create", "configure"] {
        let request = json!({"game": DUNGEON, "options": {"daily": true}});
        ana.refused(action, request, "bad_options").await;
    }
    ana.ask("start", json!({}), "update").await;
    assert_eq!(
        (&ana.room["phase"], &ana.room["daily"]),
        (&json!("playing"), &Value::Null)
    );
}
