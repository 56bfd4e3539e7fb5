use parlour_games::{MatchLog, Rules, RulesOf, Viewer};
use parlour_table::protocol::DailyBoard;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::climb::{CLIMB, Climb};
use crate::rig::{Calendar, Guest, Host, Request, assert_mentions, photo};

const FIRST_DAY: &str = "climb&day=2027-01-15";

async fn start() -> (Calendar, Host) {
    let calendar = Calendar::new();
    let host = calendar.host(TempDir::new().unwrap()).await;
    (calendar, host)
}

/// A new player, this far up in their ranked match.
async fn climber(host: &Host, name: &str, height: usize) -> Guest {
    let mut guest = Guest::named(host.address, name).await;
    assert_eq!(guest.daily(CLIMB).await, "ranked");
    guest.play("up", height).await;
    guest
}

async fn board(host: &Host, query: &str, caller: Option<&Guest>) -> Value {
    let request = Request::board(query, caller.map(Guest::token));
    let reply = request.send(host.address).await;
    assert_eq!(reply.header("cache-control"), Some("no-store"));
    serde_json::from_slice::<DailyBoard>(&reply.body).unwrap();
    reply.json()
}

fn column(board: &Value, field: &str) -> Value {
    let top = board["top"].as_array().unwrap();
    top.iter().map(|entry| entry[field].clone()).collect()
}

#[tokio::test]
async fn todays_board_shows_a_score_and_its_player_as_they_now_look_but_no_secret() {
    let (_, host) = start().await;
    let mut ana = climber(&host, "Ana", 2).await;
    let mut expected = json!({
        "game": CLIMB, "day": "2027-01-15", "ends_at": 1_800_057_600_000_u64,
        "players": 0, "top": [], "you": null, "tried": true,
    });
    assert_eq!(board(&host, CLIMB, Some(&ana)).await, expected);

    ana.play("camp", 1).await;
    ana.ask("profile", json!({"name": "Anna", "face": 7}), "profile")
        .await;
    let upload = Request::avatar("PUT", ana.token()).body(&photo("tiny.png"));
    let avatar = upload.send(host.address).await.json()["avatar"].clone();
    let entry = json!({
        "player": ana.welcome["player"], "name": "Anna", "avatar": avatar, "face": 7,
        "place": 1, "score": 20, "figures": {"height": 2, "score": 20}, "won": true,
    });
    (expected["players"], expected["top"]) = (json!(1), json!([entry]));
    expected["you"] = entry;
    assert_eq!(board(&host, FIRST_DAY, Some(&ana)).await, expected);
    (expected["you"], expected["tried"]) = (json!(null), json!(false));
    assert_eq!(board(&host, CLIMB, None).await, expected);
}

/// The clock stands still, so even a tie within one millisecond is settled.
#[tokio::test]
async fn the_top_ten_go_by_score_then_by_who_finished_first_and_the_rest_know_their_place() {
    let (_, host) = start().await;
    let mut climbers = Vec::new();
    for (number, height) in [1, 1, 1, 3, 2, 3, 2, 4, 2, 5, 2, 0].into_iter().enumerate() {
        climbers.push(climber(&host, &format!("P{number}"), height).await);
    }
    for guest in climbers.iter_mut().rev() {
        guest.play("fall", 1).await;
    }
    let all = board(&host, CLIMB, None).await;
    assert_eq!(all["players"], 12);
    let names = ["P9", "P7", "P5", "P3", "P10", "P8", "P6", "P4", "P2", "P1"];
    assert_eq!(column(&all, "name"), json!(names));
    assert_eq!(
        column(&all, "place"),
        json!([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])
    );
    assert_eq!(column(&all, "won"), json!(vec![false; 10]));
    for (guest, place) in climbers.iter().zip([11, 10, 9, 4, 8, 3, 7, 2, 6, 1, 5, 12]) {
        assert_eq!(
            board(&host, CLIMB, Some(guest)).await["you"]["place"],
            place
        );
    }
}

#[tokio::test]
async fn leaving_is_ranked_and_practice_is_not_even_after_a_restart() {
    let (calendar, host) = start().await;
    let mut ana = climber(&host, "Ana", 1).await;
    let mountain = ana.update["view"]["mountain"].clone();
    ana.ask("leave", json!({}), "left").await;

    let host = calendar.host(host.stop().await).await;
    let mut ana = Guest::returning(host.address, ana.token()).await;
    assert_eq!(ana.daily(CLIMB).await, "practice");
    assert_eq!(ana.update["view"]["mountain"], mountain);
    ana.play("up", 3).await;
    ana.play("camp", 1).await;
    assert_eq!(
        column(&board(&host, CLIMB, None).await, "score"),
        json!([10])
    );
}

#[tokio::test]
async fn the_seed_and_the_replays_open_as_the_day_ends() {
    let (calendar, host) = start().await;
    let mut ana = climber(&host, "Ana", 70).await;
    ana.play("camp", 1).await;
    let (id, view) = (ana.update["match"].clone(), ana.update["view"].clone());
    let early = Request::replay(&id).send(host.address).await;
    assert_mentions(&early.refusal(404, "not_found"), "when its day ends");
    for unknown in ["0", "%ff"] {
        let unknown = Request::replay(&json!(unknown)).send(host.address).await;
        assert_eq!(unknown.body, early.body);
    }

    calendar.turn_page();
    let past = board(&host, FIRST_DAY, Some(&ana)).await;
    assert_eq!(
        (&past["top"][0]["match"], &past["you"]["match"]),
        (&id, &id)
    );
    let replay = Request::replay(&id).send(host.address).await;
    assert_eq!(replay.json()["setup"]["seed"], past["seed"]);
    let log: MatchLog = serde_json::from_slice(&replay.body).unwrap();
    let replayed = RulesOf::<Climb>::NEW.resume(&log, None).unwrap();
    assert_eq!(json!(replayed.view(Viewer::Watcher)), view);

    assert_eq!(ana.daily(CLIMB).await, "ranked");
    assert_ne!(ana.update["view"]["mountain"], view["mountain"]);
    let today = board(&host, CLIMB, None).await;
    assert_eq!(
        (&today["day"], &today["players"]),
        (&json!("2027-01-16"), &json!(0))
    );
    assert_eq!(today.get("seed"), None);
}

#[tokio::test]
async fn a_match_that_outlasts_its_day_is_not_ranked_and_has_a_replay_once_it_ends() {
    let (calendar, host) = start().await;
    let mut ana = climber(&host, "Ana", 1).await;
    calendar.turn_page();
    let replay = Request::replay(&ana.update["match"]);
    replay.send(host.address).await.refusal(404, "not_found");

    ana.play("camp", 1).await;
    assert_eq!(
        ana.room["daily"],
        json!({"day": "2027-01-15", "standing": "late"})
    );
    let past = board(&host, FIRST_DAY, Some(&ana)).await;
    assert_eq!(
        json!([past["players"], past["you"], past["tried"]]),
        json!([0, null, true])
    );
    assert_eq!(board(&host, CLIMB, Some(&ana)).await["tried"], false);
    let replay = Request::replay(&ana.update["match"]);
    assert_eq!(replay.send(host.address).await.status, 200);
}

#[tokio::test]
async fn a_bad_request_for_a_board_is_told_why_and_a_day_that_nobody_played_is_empty() {
    let (_, host) = start().await;
    let asking = |query| Request::board(query, None);
    for (request, status, code, cause) in [
        (
            Request::get("/api/daily"),
            400,
            "bad_message",
            "Name the game",
        ),
        (asking("chess"), 404, "not_found", "no such game"),
        (asking("%ff"), 404, "not_found", "no such game"),
        (asking("love-letter"), 404, "not_found", "no daily match"),
        (
            asking("climb&day=2027-02-30"),
            400,
            "bad_message",
            "YYYY-MM-DD",
        ),
        (asking("climb&day="), 400, "bad_message", "YYYY-MM-DD"),
        (
            asking("climb&day=2027-01-16"),
            403,
            "too_soon",
            "today is 2027-01-15",
        ),
        (
            Request::board(CLIMB, Some("stale")),
            401,
            "bad_token",
            "token",
        ),
    ] {
        let reply = request.send(host.address).await;
        assert_mentions(&reply.refusal(status, code), cause);
    }
    let empty = board(&host, "climb&day=2027-01-14", None).await;
    assert_eq!((&empty["top"], empty.get("seed")), (&json!([]), None));
}
