//! Into a room and out of it.

use parlour_table::limits::WATCHERS;
use serde_json::json;

use crate::evening::{Evening, GAME};

#[test]
fn a_new_room_seats_its_host_and_fills_in_the_options() {
    let evening = Evening::lobby_of(GAME, json!({"edition": "grand"}), &["Ana"]);
    assert_eq!(
        evening.room("Ana"),
        json!({
            "code": evening.place("Ana"), "game": GAME, "phase": "lobby", "host": 0, "you": 0,
            "options": {"edition": "grand", "hearts": 3, "starter": null, "face_up": false},
            "seats": [{
                "player": "Ana", "name": "Ana", "avatar": null, "face": 0,
                "ready": false, "bot": false, "online": true,
            }],
            "capacity": {"min": 2, "max": 6}, "public": false, "quick": false, "watchers": 0,
            "hosted": true, "gestures": true,
        })
    );
}

#[test]
fn a_refused_entry_keeps_the_player_in_their_lobby() {
    let mut evening = Evening::lobby(&["Ana", "Ben"]);
    for (action, data, code) in [
        ("create", json!({"game": "chess"}), "bad_options"),
        (
            "create",
            json!({"game": GAME, "options": {"hearts": 0}}),
            "bad_options",
        ),
        (
            "quick_match",
            json!({"game": GAME, "players": 7}),
            "bad_options",
        ),
        (
            "play_bots",
            json!({"game": GAME, "players": 0}),
            "bad_options",
        ),
        (
            "play_bots",
            json!({"game": GAME, "players": 2, "options": {"starter": 3}}),
            "bad_options",
        ),
        ("join", json!({"code": "KTRWB"}), "no_such_room"),
        ("watch", json!({"code": "?"}), "bad_code"),
    ] {
        let error = evening.try_send("Ben", action, data).unwrap();
        assert_eq!([&error["code"], &error["action"]], [code, action]);
        assert_eq!(evening.place("Ben"), evening.place("Ana"));
    }
}

#[test]
fn entering_another_room_leaves_a_lobby_or_a_finished_game() {
    let mut lobby = Evening::lobby(&["Ana", "Ben"]);
    lobby.send("Ben", "create", json!({"game": GAME}));
    assert_eq!(lobby.seats("Ana", "name"), json!(["Ana"]));

    let mut finished = Evening::finished(&["Ana", "Ben"]);
    finished.send("Ben", "create", json!({"game": GAME}));
    assert_eq!(finished.seats("Ana", "left"), json!([null, true]));
}

#[test]
fn entering_another_room_in_mid_game_needs_abandon() {
    let mut evening = Evening::game(&["Ana", "Ben"]);
    assert_eq!(
        evening.refusal("Ben", "create", json!({"game": GAME})),
        "already_seated"
    );
    evening.send("Ben", "create", json!({"game": GAME, "abandon": true}));
    assert_eq!(evening.room("Ben")["phase"], "lobby");
    assert_eq!(evening.update("Ana")["outcome"]["winners"], json!([0]));
}

#[test]
fn a_latecomer_may_watch_but_sees_no_hand() {
    let mut evening = Evening::game(&["Ana", "Ben"]);
    evening.connect("Wim");
    assert_eq!(
        evening.refusal("Wim", "join", evening.door_of("Ana")),
        "already_started"
    );
    evening.watch("Wim", "Ana");
    evening.play_out();
    for update in evening.all("Wim", "update") {
        assert_eq!([&update["view"]["hand"], &update["legal"]], [&json!([]); 2]);
    }
    assert_eq!(
        evening.update("Wim")["outcome"],
        evening.update("Ana")["outcome"]
    );
}

#[test]
fn a_watcher_can_do_nothing_that_needs_a_seat() {
    let mut evening = Evening::game(&["Ana", "Ben"]);
    evening.watch("Wim", "Ana");
    evening.wait(120);
    for (action, data) in [
        ("move", evening.next_move("Ana")),
        ("lend_seat", json!({"seat": 0})),
        ("reclaim_seat", json!({})),
        ("rematch", json!({})),
    ] {
        assert_eq!(evening.refusal("Wim", action, data), "not_in_room");
    }
}

#[test]
fn a_watcher_may_take_a_free_seat() {
    let mut evening = Evening::lobby(&["Ana"]);
    evening.watch("Wim", "Ana");
    evening.join("Wim", "Ana");
    assert_eq!(
        [
            &evening.room("Wim")["you"],
            &evening.room("Wim")["watchers"]
        ],
        [1, 0]
    );
}

#[test]
fn a_watcher_who_drops_is_forgotten() {
    let mut evening = Evening::lobby(&["Ana"]);
    evening.watch("Wim", "Ana");
    assert_eq!(evening.room("Ana")["watchers"], 1);
    evening.disconnect("Wim");
    assert_eq!(evening.room("Ana")["watchers"], 0);
    assert_eq!(evening.place("Wim"), None);
}

#[test]
fn watchers_are_limited() {
    let mut evening = Evening::lobby(&["Ana"]);
    for number in 0..WATCHERS {
        evening.watch(&number.to_string(), "Ana");
    }
    evening.connect("Wim");
    assert_eq!(
        evening.refusal("Wim", "watch", evening.door_of("Ana")),
        "room_full"
    );
}

#[test]
fn play_bots_deals_at_once_in_an_edition_that_fits() {
    let mut evening = Evening::new();
    evening.connect("Ana");
    evening.send(
        "Ana",
        "play_bots",
        json!({"game": GAME, "players": 5, "level": "easy"}),
    );
    assert_eq!(evening.room("Ana")["options"]["edition"], "grand");
    assert_eq!(
        evening.seats("Ana", "level"),
        json!([null, "easy", "easy", "easy", "easy"])
    );
    evening.play_out();
    assert_eq!(evening.room("Ana")["phase"], "finished");
}

#[test]
fn a_host_who_leaves_the_lobby_hands_over_to_someone_present() {
    let mut evening = Evening::lobby(&["Ana", "Ben", "Cy"]);
    evening.disconnect("Ben");
    evening.send("Ana", "leave", json!({}));
    assert_eq!(evening.last("Ana", "left"), json!({"reason": "asked"}));
    assert_eq!(evening.seats("Cy", "name"), json!(["Ben", "Cy"]));
    assert_eq!(evening.room("Cy")["host"], 1);
}

#[test]
fn leaving_in_mid_game_resigns_and_keeps_the_seat_numbers() {
    let mut evening = Evening::game(&["Ana", "Ben", "Cy"]);
    evening.send("Ana", "leave", json!({}));
    assert_eq!(evening.actions("Ana").last(), Some(&"left"));
    evening.disconnect("Ana");
    assert_eq!(evening.seats("Cy", "left"), json!([true, null, null]));
    evening.play_out();
    assert_eq!(evening.update("Cy")["outcome"]["places"][0], 3);
}

#[test]
fn a_room_closes_when_its_last_person_leaves() {
    let mut evening = Evening::new();
    evening.connect("Ana");
    evening.send("Ana", "play_bots", json!({"game": GAME}));
    evening.watch("Wim", "Ana");
    let door = evening.door_of("Ana");
    evening.send("Ana", "leave", json!({}));

    assert_eq!(evening.last("Wim", "left"), json!({"reason": "closed"}));
    assert_eq!(evening.refusal("Ana", "join", door), "no_such_room");
    assert!(evening.store.rooms().is_empty());
    assert_eq!(Vec::from_iter(evening.store.endings.values()), [&None]);
}

#[test]
fn outside_a_room_only_leaving_is_harmless() {
    let mut evening = Evening::new();
    evening.connect("Ana");
    assert_eq!(evening.refusal("Ana", "start", json!({})), "not_in_room");
    evening.send("Ana", "leave", json!({}));
    assert_eq!(evening.last("Ana", "left"), json!({"reason": "asked"}));
}
