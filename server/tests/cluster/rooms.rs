//! A room is the same room from every node.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use futures_util::future::join_all;
use parlour_server::Clock;
use parlour_server::limits::Rates;
use parlour_server::store::{PostgresStore, Store};
use parlour_table::{Change, Moment, Write};
use serde_json::{Value, json};

use crate::climb::CLIMB;
use crate::rig::{GAME, Guest, Pair, Request, column, photo, soon};
use crate::town::Town;

/// Ana on node 0, which owns the room, and Ben on node 1.
pub async fn playing_apart(town: &Town) -> Pair {
    let mut ana = Guest::named(town.at[0], "Ana").await;
    let mut ben = Guest::named(town.at[1], "Ben").await;
    let create = json!({"game": GAME, "options": {"starter": 0}, "public": true});
    ana.deal(create, &mut [&mut ben], 0).await;
    let code = ana.room["code"].as_str().unwrap().to_owned();
    Pair { code, ana, ben }
}

fn names(room: &Value) -> Value {
    column(&room["seats"], "name")
}

#[tokio::test]
async fn a_game_between_two_nodes_is_listed_watched_ranked_and_replayed_on_a_third() {
    let town = Town::start().await;
    let (mut pair, third) = (playing_apart(&town).await, town.at[2]);
    let upload = Request::avatar("PUT", pair.ben.token()).body(&photo("plain.jpg"));
    let avatar = upload.read(third).await["avatar"].clone();
    assert_eq!(pair.ben.wait_for("profile").await["avatar"], avatar);
    (pair
        .ana
        .wait_for_room(|room| room["seats"][1]["avatar"] == avatar))
    .await;
    let picture = Request::get(avatar.as_str().unwrap())
        .send(town.at[0])
        .await;
    assert_eq!(picture.header("content-type"), Some("image/jpeg"));

    let list = Request::get("/api/rooms").read(third).await;
    assert_eq!(column(&list["rooms"], "code"), json!([pair.code]));
    let typed = format!("/api/rooms/{}", pair.code.to_lowercase());
    assert_eq!(Request::get(&typed).read(third).await["code"], pair.code);
    let mut zoe = Guest::named(third, "Zoe").await;
    zoe.ask("watch", json!({"code": pair.code}), "update").await;
    pair.ben
        .send("chat", json!({"text": "<b>hi</b>\u{1F0CF}"}))
        .await;
    assert_eq!(zoe.wait_for("chat").await["text"], "<b>hi</b>\u{1F0CF}");

    pair.play_out().await;
    zoe.wait_for_outcome().await;
    let ranking = Request::ranking(GAME).read(third).await;
    assert_eq!(ranking["top"].as_array().unwrap().len(), 2);
    Request::replay(&zoe.update["match"]).read(third).await;
}

#[tokio::test]
async fn entering_another_nodes_room_leaves_the_last_and_the_old_room_falls_silent() {
    let town = Town::start().await;
    let Pair {
        mut ana, mut ben, ..
    } = Pair::in_lobby(town.at[0]).await;
    let mut zoe = Guest::named(town.at[1], "Zoe").await;
    let code = zoe.create().await;

    assert_eq!(names(&ben.join(&code).await), json!(["Zoe", "Ben"]));
    ana.wait_for_room(|room| names(room) == json!(["Ana"]))
        .await;
    ana.ask("chat", json!({"text": "old"}), "chat").await;
    zoe.send("chat", json!({"text": "new"})).await;
    assert_eq!(ben.wait_for("chat").await["text"], "new");
    let again = Guest::returning(town.at[2], ben.token()).await;
    assert_eq!(again.welcome["room"], code);
}

#[tokio::test]
async fn a_player_in_mid_game_crosses_only_by_abandoning_it() {
    let town = Town::start().await;
    let mut pair = playing_apart(&town).await;
    let code = Guest::named(town.at[2], "Zoe").await.create().await;
    (pair
        .ben
        .refused("join", json!({"code": code}), "already_seated"))
    .await;
    pair.make_one_move().await;

    pair.ben
        .send("join", json!({"code": code, "abandon": true}))
        .await;
    pair.ben.wait_for_room(|room| room["code"] == code).await;
    pair.ana.wait_for_outcome().await;
    assert_eq!(pair.ana.update["outcome"]["winners"], json!([0]));
}

#[tokio::test]
async fn requests_sent_together_are_answered_in_order_across_nodes() {
    let town = Town::start().await;
    let mut pair = playing_apart(&town).await;
    let code = Guest::named(town.at[2], "Zoe").await.create().await;
    pair.ben.send("leave", json!({})).await;
    pair.ben.send("join", json!({"code": code})).await;
    pair.ben.send("chat", json!({"text": "here"})).await;
    pair.ben.wait_for("left").await;
    assert_eq!(pair.ben.wait_for("room").await["code"], code);
    assert_eq!(pair.ben.wait_for("chat").await["text"], "here");
}

#[tokio::test]
async fn a_full_room_elsewhere_costs_no_seat_and_says_when_it_has_one() {
    let town = Town::start().await;
    let mut pair = Pair::in_lobby(town.at[0]).await;
    let mut zoe = Guest::named(town.at[1], "Zoe").await;
    let code = zoe.create().await;
    while zoe.room["seats"].as_array().unwrap().len()
        < zoe.room["capacity"]["max"].as_u64().unwrap() as usize
    {
        zoe.ask("add_bot", json!({}), "room").await;
    }
    pair.ben
        .refused("join", json!({"code": code}), "room_full")
        .await;
    pair.ben.send("chat", json!({"text": "still here"})).await;
    assert_eq!(pair.ana.wait_for("chat").await["text"], "still here");

    zoe.send("remove_bot", json!({"seat": 1})).await;
    assert_eq!(pair.ben.wait_for("seat_free").await["code"], code);
    assert_eq!(pair.ben.join(&code).await["code"], code);
}

#[tokio::test]
async fn a_player_whom_a_crash_left_in_two_rooms_returns_to_the_later_alone() {
    let town = Town::start().await;
    let Pair { code, mut ana, ben } = Pair::in_lobby(town.at[0]).await;
    let store = PostgresStore::open(&town.postgres.url()).await.unwrap();
    let earlier = store.room(code.parse().unwrap()).await.unwrap().unwrap();
    let later = if code == "KTRW" { "BCDF" } else { "KTRW" };
    let write = Write {
        room: later.parse().unwrap(),
        sequence: 1,
        at: earlier.last_write + Duration::from_secs(1),
        changes: vec![Change::Room {
            state: earlier.state,
            current_match: None,
        }],
    };
    store.commit(vec![write]).await.unwrap();

    let back = Guest::returning(town.at[1], ben.token()).await;
    assert_eq!(back.welcome["room"], later);
    ana.wait_for_room(|room| names(room) == json!(["Ana"]))
        .await;
}

#[tokio::test]
async fn seekers_on_three_nodes_are_counted_together_and_share_one_quick_match() {
    let town = Town::start().await;
    let mut seekers = join_all(town.at.map(|node| Guest::named(node, "Ana"))).await;
    let seek = json!({"game": GAME, "players": 3});
    for seeker in &mut seekers[..2] {
        seeker.ask("quick_match", seek.clone(), "room").await;
    }
    let waiting = seekers[2]
        .ask("waiting", json!({"game": GAME}), "waiting")
        .await;
    assert_eq!(waiting["queues"], json!([{"players": 3, "waiting": 2}]));
    seekers[2].send("quick_match", seek).await;
    let updates = join_all(seekers.iter_mut().map(|it| it.wait_for("update"))).await;
    assert!(updates.iter().all(|it| it["match"] == updates[0]["match"]));
    (seekers[0].refused("waiting", json!({"game": "chess"}), "bad_options")).await;
}

#[tokio::test]
async fn seekers_who_come_at_the_same_moment_meet() {
    let noon = || Moment(1_800_000_000_000);
    let town = Town::with(|config| config.clock = Clock::new(noon)).await;
    let mut seekers = join_all(town.at.map(|node| Guest::named(node, "Ana"))).await;
    let seek = json!({"game": GAME, "players": 3});
    let seeking = seekers
        .iter_mut()
        .map(|it| it.ask("quick_match", seek.clone(), "update"));
    let updates = join_all(seeking).await;
    assert!(updates.iter().all(|it| it["match"] == updates[0]["match"]));
}

#[tokio::test]
async fn a_day_has_one_seed_and_one_ranked_match_each_on_whichever_node() {
    let noon = || Moment(1_800_000_000_000);
    let town = Town::with(|config| config.clock = Clock::new(noon)).await;
    let mut climbers = join_all(town.at.map(|node| Guest::named(node, "Ana"))).await;
    let standings = join_all(climbers.iter_mut().map(|it| it.daily(CLIMB))).await;
    assert_eq!(standings, ["ranked"; 3]);
    for climber in &mut climbers {
        climber.play("camp", 1).await;
        climber.leave().await;
    }
    let store = PostgresStore::open(&town.postgres.url()).await.unwrap();
    let mut seeds = Vec::new();
    for climber in &climbers {
        let id = serde_json::from_value(climber.update["match"].clone()).unwrap();
        seeds.push(store.match_log(id).await.unwrap().setup.seed);
    }
    assert!(seeds.iter().all(|&seed| seed == seeds[0]));

    let mut again = Guest::returning(town.at[1], climbers[0].token()).await;
    assert_eq!(again.daily(CLIMB).await, "practice");
    let board = Request::board(CLIMB, None).read(town.at[2]).await;
    assert_eq!(
        (&board["players"], &board["seed"]),
        (&json!(3), &Value::Null)
    );
}

#[tokio::test]
async fn a_guesser_who_is_stopped_cannot_enter_another_nodes_room_either() {
    let rates = Rates {
        wrong_codes: 2,
        ..Rates::default()
    };
    let town = Town::with(|config| config.rates = Some(rates)).await;
    let code = Guest::named(town.at[0], "Ana").await.create().await;
    let mut guesser = Guest::named(town.at[1], "Zoe").await;
    guesser
        .refused("join", json!({"code": "AEIO"}), "bad_code")
        .await;
    for _ in 0..2 {
        guesser
            .refused("join", json!({"code": "BBBBBB"}), "no_such_room")
            .await;
    }
    guesser
        .refused("join", json!({"code": code}), "rate_limited")
        .await;
}

#[tokio::test]
async fn a_node_that_stops_hands_its_rooms_over_without_waiting_for_its_lease() {
    let mut town = Town::start().await;
    let mut pair = playing_apart(&town).await;
    pair.make_one_move().await;
    soon("the node to stop", town.nodes.remove(0).shutdown()).await;
    pair.ben.closed().await;
    pair.resume(town.at[2]).await;
    pair.play_out().await;
}

#[tokio::test]
async fn more_for_one_player_than_nats_takes_at_once_closes_no_other_players_line() {
    let town = Town::with(|config| config.rates = None).await;
    let mut pair = playing_apart(&town).await;
    let family = "\u{1F468}\u{200D}\u{1F469}\u{200D}\u{1F467}\u{200D}\u{1F466}";
    let line = |text: &str| json!({"text": text, "nonce": "n"});
    pair.ben
        .ask("chat", line(&family.repeat(500)), "chat")
        .await;
    let mut zoe = Guest::named(town.at[1], "Zoe").await;
    zoe.ask("watch", json!({"code": pair.code}), "update").await;
    // Each resend is answered with the line that was kept. They queue behind the commit of a move.
    let locker = town.lock_rooms().await;
    pair.ana.send("move", pair.ana.first_move()).await;
    for _ in 0..120 {
        pair.ben.send("chat", line("again")).await;
    }
    pair.ben.ask("ping", json!({}), "pong").await;
    tokio::time::sleep(Duration::from_millis(200)).await;
    drop(locker);
    pair.ana.wait_for("update").await;
    pair.ana.send("chat", json!({"text": "after"})).await;
    assert_eq!(zoe.wait_for("chat").await["text"], "after");
}

#[tokio::test]
async fn seeking_again_from_ones_own_lobby_stays_in_it() {
    let time = Arc::new(AtomicU64::new(1_800_000_000_000));
    let town = Town::with(|config| {
        let time = Arc::clone(&time);
        config.clock = Clock::new(move || Moment(time.load(Ordering::SeqCst)));
    })
    .await;
    let mut seekers = join_all(town.at.map(|node| Guest::named(node, "Ana"))).await;
    let small = json!({"game": GAME, "players": 2});
    let own = seekers[0].ask("quick_match", small, "room").await["code"].clone();
    // Another node now opens the new ones.
    time.fetch_add(10_000, Ordering::SeqCst);
    for seeker in &mut seekers[1..] {
        (seeker.ask("quick_match", json!({"game": GAME, "players": 4}), "room")).await;
    }
    let again = seekers[0]
        .ask("quick_match", json!({"game": GAME}), "room")
        .await;
    assert_eq!(again["code"], own);
}

#[tokio::test]
async fn someone_waiting_at_a_door_is_disconnected_when_its_node_goes_and_so_knocks_again() {
    let mut town = Town::start().await;
    let mut pair = playing_apart(&town).await;
    let mut zoe = Guest::named(town.at[2], "Zoe").await;
    zoe.refused("join", json!({"code": pair.code}), "already_started")
        .await;
    town.nodes.remove(0).shutdown().await;
    tokio::join!(zoe.closed(), pair.ben.closed());
}
