//! Never regenerate a fixture: each stands for the databases that hosts already have.

use std::fs;
use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::climb::CLIMB;
use crate::rig::{
    Calendar, DATABASE, GAME, Guest, Host, PASSWORD, Pair, Request, column, database, soon,
};

/// A copy of the fixture, and what it is known to hold.
fn copy(format: u32) -> (TempDir, Value) {
    let fixture =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/format-{format}"));
    let expected = fs::read(fixture.with_extension("json")).unwrap();
    let data = TempDir::new().unwrap();
    fs::copy(
        fixture.with_extension("sqlite3"),
        data.path().join(DATABASE),
    )
    .unwrap();
    assert_eq!(format_of(&data), format);
    (data, serde_json::from_slice(&expected).unwrap())
}

async fn open(format: u32) -> (Host, Value) {
    let (data, expected) = copy(format);
    // Or the room would have closed as idle.
    let refresh = "UPDATE rooms SET last_write = unixepoch() * 1000";
    database(&data).execute_batch(refresh).unwrap();
    let host = Host::launch(data, |config| config.rates = None).await;
    (host, expected)
}

fn format_of(data: &TempDir) -> u32 {
    let format = database(data).pragma_query_value(None, "user_version", |row| row.get(0));
    format.unwrap()
}

async fn come_back(host: &Host, expected: &Value) -> Pair {
    let to_seat = async |seat: usize| {
        let was = &expected["seats"][seat];
        let mut guest = Guest::returning(host.address, was["token"].as_str().unwrap()).await;
        let chat = guest.wait_for("chat_log").await;
        assert_eq!(chat["lines"][0]["text"], expected["chat"]);
        assert_eq!(guest.welcome["name"], was["name"]);
        assert_eq!(guest.room["code"], expected["code"]);
        assert_eq!(guest.room["you"], seat);
        assert_eq!(guest.update["turn"], was["turn"]);
        assert_eq!(guest.update["view"]["hand"], was["hand"]);
        guest
    };
    Pair {
        code: expected["code"].as_str().unwrap().to_owned(),
        ana: to_seat(0).await,
        ben: to_seat(1).await,
    }
}

/// The fixture is 67 moves in, so it holds a snapshot and moves after it.
#[tokio::test]
async fn a_game_stored_in_format_1_goes_on() {
    let (host, expected) = open(1).await;
    let mut pair = come_back(&host, &expected).await;
    let avatar = Request::get(pair.ana.welcome["avatar"].as_str().unwrap());
    assert_eq!(avatar.send(host.address).await.status, 200);
    pair.play_out().await;
}

#[tokio::test]
async fn format_1_is_upgraded_once_and_its_players_can_then_move() {
    let (host, expected) = open(1).await;
    assert_eq!(format_of(&host.data), 5);
    let secret = come_back(&host, &expected)
        .await
        .ana
        .link(host.address)
        .await;
    let host = host.restart().await;
    let moved = Request::claim(&secret).send(host.address).await.json();
    assert_eq!(moved["name"], expected["seats"][0]["name"]);
}

/// Seat 0's token came from a link, and another link waits. Seat 1 was passed on.
#[tokio::test]
async fn a_game_and_a_link_stored_in_format_2_go_on() {
    let (host, expected) = open(2).await;
    let refresh = "UPDATE move_links SET expires_at = (unixepoch() + 3600) * 1000";
    database(&host.data).execute_batch(refresh).unwrap();
    let mut pair = come_back(&host, &expected).await;
    let claim = Request::claim(expected["link"].as_str().unwrap());
    let moved = claim.send(host.address).await.json();
    assert_eq!(moved["player"], pair.ana.welcome["player"]);
    pair.play_out().await;
}

#[tokio::test]
async fn earlier_formats_are_upgraded_and_their_players_can_then_be_ranked() {
    for format in [1, 2] {
        let (data, expected) = copy(format);
        let host = Calendar::new().host(data).await;
        assert_eq!(format_of(&host.data), 5);
        let was = &expected["seats"][0];
        let mut guest = Guest::returning(host.address, was["token"].as_str().unwrap()).await;
        guest.ask("leave", json!({}), "left").await;
        assert_eq!(guest.daily(CLIMB).await, "ranked");
        guest.play("camp", 1).await;
        let board = Request::board(CLIMB, None).send(host.address).await.json();
        assert_eq!(board["top"][0]["name"], was["name"]);
    }
}

/// Ana was ranked on 2027-01-15. On the next day she left, and Ben is in mid-match.
#[tokio::test]
async fn daily_matches_stored_in_format_3_go_on() {
    let (data, expected) = copy(3);
    let calendar = Calendar::new();
    calendar.turn_page();
    let host = calendar.host(data).await;
    let past = Request::board("climb&day=2027-01-15", None);
    let past = past.send(host.address).await.json();
    assert_eq!(past, expected["past"]);
    let replay = Request::replay(&past["top"][0]["match"]);
    assert_eq!(
        replay.send(host.address).await.json()["inputs"][2]["move"],
        "camp"
    );

    let token = |name| expected["tokens"][name].as_str().unwrap();
    let mut ana = Guest::returning(host.address, token("Ana")).await;
    assert_eq!(ana.daily(CLIMB).await, "practice");
    assert_eq!(ana.update["view"]["mountain"], expected["mountain"]);
    let mut ben = Guest::returning(host.address, token("Ben")).await;
    ben.wait_for("update").await;
    ben.play("fall", 1).await;
    let today = Request::board(CLIMB, Some(ben.token()));
    let today = today.send(host.address).await.json();
    assert_eq!(
        json!([
            today["players"],
            today["you"]["place"],
            today["you"]["score"]
        ]),
        json!([2, 1, 30])
    );
}

#[tokio::test]
async fn the_matches_that_format_3_holds_are_counted_once_and_todays_stay_secret() {
    let (data, expected) = copy(3);
    let calendar = Calendar::new();
    calendar.turn_page();
    let host = calendar.host(calendar.host(data).await.stop().await).await;
    let ana = Guest::returning(host.address, expected["tokens"]["Ana"].as_str().unwrap()).await;
    assert_eq!(ana.record(host.address, CLIMB).await, json!([2, 1, 1]));
    let page = Request::page(&ana).by(ana.token()).read(host.address).await;
    assert_eq!(page["stats"][CLIMB]["best"]["score"], 20);
    let yesterdays = &expected["past"]["top"][0]["match"];
    assert_eq!(column(&page["recent"], "match"), json!([null, yesterdays]));
}

/// All that format 4 added is taken away again, and the upgrade must arrive at the same totals.
#[tokio::test]
async fn an_upgrade_rates_the_stored_matches_in_the_order_that_they_ended() {
    let (data, expected) = copy(4);
    let downgrade = "
        DROP TABLE accounts; DROP TABLE results; DROP TABLE records; DROP TABLE figures;
        DROP TABLE rivalries; DROP TABLE ratings; DROP TABLE ladders;
        DROP INDEX daily_matches_by_player;
        ALTER TABLE matches DROP COLUMN is_public; ALTER TABLE matches DROP COLUMN day;
        ALTER TABLE match_seats DROP COLUMN bot_name; ALTER TABLE match_seats DROP COLUMN bot_face;
        PRAGMA user_version = 3";
    database(&data).execute_batch(downgrade).unwrap();
    let host = Host::on(data).await;
    assert_eq!(
        Request::ranking(GAME).read(host.address).await,
        expected["ranking"]
    );
    let page = format!(
        "/api/players/{}",
        expected["page"]["player"].as_str().unwrap()
    );
    let page = Request::get(&page).read(host.address).await;
    assert_eq!(page["stats"], expected["page"]["stats"]);
    assert_eq!(page["recent"], json!([]));
    let replay = Request::replay(&expected["replay"]["id"])
        .read(host.address)
        .await;
    assert_eq!(column(&replay["players"], "name"), json!(["Ana", "Bot"]));
}

/// Ana has an account. She and Ben each won a rated game, and she played one against a bot.
#[tokio::test]
async fn accounts_and_results_stored_in_format_4_open_whole() {
    let (data, expected) = copy(4);
    let host = Host::on(data).await;
    let signed_in = Request::login("ana", PASSWORD).read(host.address).await;
    let ana = Guest::returning(host.address, signed_in["token"].as_str().unwrap()).await;
    for (request, name) in [
        (Request::page(&ana).by(ana.token()), "page"),
        (Request::ranking(GAME), "ranking"),
        (Request::replay(&expected["replay"]["id"]), "replay"),
    ] {
        assert_eq!(request.read(host.address).await, expected[name], "{name}");
    }
}

fn guests(data: &TempDir) -> Vec<String> {
    let db = database(data);
    let query = "SELECT name FROM guests JOIN players ON id = player ORDER BY name";
    let mut query = db.prepare(query).unwrap();
    let names = query.query_map([], |row| row.get(0)).unwrap();
    names.map(Result::unwrap).collect()
}

#[tokio::test]
async fn an_upgrade_gives_each_player_without_an_account_a_whole_year() {
    let started = parlour_server::Clock::default().now().0 / 1000 * 1000;
    let data = Host::on(copy(4).0).await.stop().await;
    assert_eq!(guests(&data), ["Ben", "Cy", "Di"]);
    let seen =
        database(&data).query_row("SELECT seen_at FROM guests", [], |row| row.get::<_, u64>(0));
    assert!(seen.unwrap() >= started);
}

/// Format 4's fixture, with its guests last seen on 2026-12-29.
#[tokio::test]
async fn the_visits_stored_in_format_5_count_toward_expiry() {
    let ((data, expected), calendar) = (copy(5), Calendar::new());
    let host = calendar.host(data).await;
    let status = async |who: &str| {
        let page = format!("/api/players/{}", expected[who].as_str().unwrap());
        Request::get(&page).send(host.address).await.status
    };
    assert_eq!(status("guest").await, 200);
    calendar.advance(Duration::from_secs(350 * 24 * 60 * 60));
    soon("an expiry", async { while status("guest").await != 404 {} }).await;
    assert_eq!(status("member").await, 200);
}
