use parlour_table::{RestoreError, StoredRoom};
use serde_json::{Value, json};

use crate::evening::{Evening, GAME};
use crate::snap::SNAP;

/// Servers hold rooms like this one. Never regenerate it: a new format gets a new file.
const FORMAT_1: &str = include_str!("room-format-1.json");
const FORMAT_2: &str = include_str!("room-format-2.json");

/// All that these people are sent when they connect again, once they are all back.
fn seen_on_return(evening: &mut Evening, people: &[&str]) -> Vec<Value> {
    for who in people {
        evening.connect(who);
    }
    let seen = |who: &&str| ["room", "update", "chat_log"].map(|action| evening.last(who, action));
    people.iter().flat_map(seen).collect()
}

#[track_caller]
fn assert_a_restart_shows_the_same(evening: &mut Evening, people: &[&str]) {
    let restored = seen_on_return(&mut evening.restarted_after(0), people);
    assert_eq!(restored, seen_on_return(evening, people));
}

fn stored_game() -> StoredRoom {
    Evening::game(&["Ana", "Ben"]).store.rooms().remove(0)
}

#[test]
fn a_restart_at_any_point_of_an_evening_changes_nothing() {
    let people = ["Ana", "Ben"];
    let mut evening = Evening::lobby(&people);
    for (who, action, data) in [
        ("Ana", "add_bot", json!({"level": "easy"})),
        (
            "Ana",
            "configure",
            json!({"options": {"edition": "grand", "hearts": 4}, "order": [1, 2, 0]}),
        ),
        ("Ben", "chat", json!({"text": "hi", "nonce": "1"})),
        ("Ben", "ready", json!({"ready": true})),
        ("Ana", "start", json!({})),
        ("Ben", "rematch", json!({})),
        ("Ana", "start", json!({})),
        ("Ana", "leave", json!({})),
    ] {
        evening.send(who, action, data);
        assert_a_restart_shows_the_same(&mut evening, &people);
        while evening.play_once() {
            assert_a_restart_shows_the_same(&mut evening, &people);
        }
    }
    assert_eq!(evening.store.endings.len(), 2);
}

#[test]
fn a_snapshot_is_only_a_short_cut() {
    let people = ["Ana", "Ben", "Cy"];
    let mut evening = Evening::long_game(&people);
    for _ in 0..70 {
        assert!(evening.play_once());
    }
    assert_a_restart_shows_the_same(&mut evening, &people);

    let stored = evening.store.matches.values_mut().next().unwrap();
    let snapshot = stored.snapshot.as_mut().unwrap();
    assert_eq!(snapshot.inputs, 64);
    snapshot.state = "damaged".to_owned();
    assert_a_restart_shows_the_same(&mut evening, &people);
}

#[test]
fn a_bot_that_was_thinking_is_asked_again_when_someone_is_back() {
    let mut evening = Evening::new();
    evening.bots_are_slow = true;
    evening.connect("Ana");
    evening.send(
        "Ana",
        "play_bots",
        json!({"game": GAME, "options": {"starter": 1}}),
    );

    let mut evening = evening.restarted_after(5);
    assert_eq!(evening.store.movers(), []);
    evening.connect("Ana");
    evening.play_out();
    assert_eq!(evening.room("Ana")["phase"], "finished");
}

#[test]
fn restoring_under_connected_players_takes_back_what_was_not_stored() {
    let mut evening = Evening::game(&["Ana", "Ben"]);
    let (store, before) = (evening.store.clone(), evening.update("Ana"));
    evening.play_once();

    evening.store = store;
    evening.restore(evening.store.rooms().remove(0)).unwrap();
    assert_eq!(evening.update("Ana")["view"], before["view"]);
    evening.play_once();
    assert_eq!(evening.store.movers(), [(0, false)]);
}

#[test]
fn a_room_that_cannot_be_used_says_why_and_seats_nobody() {
    let failure = |damage: fn(&mut StoredRoom)| {
        let (mut evening, mut stored) = (Evening::new(), stored_game());
        damage(&mut stored);
        let failure = evening.restore(stored).unwrap_err();
        assert_eq!(evening.place("Ana"), None);
        failure
    };
    assert!(matches!(
        failure(|room| room.state.truncate(20)),
        RestoreError::Unreadable(_)
    ));
    assert!(matches!(
        failure(|room| room.state = r#"{"format":3}"#.to_owned()),
        RestoreError::NewerFormat(3)
    ));
    assert!(matches!(
        failure(|room| room.state = room.state.replace(GAME, "chess")),
        RestoreError::UnknownGame(_)
    ));
    assert!(matches!(
        failure(|room| room.current_match.as_mut().unwrap().log.setup.seats.0 = 3),
        RestoreError::SeatsDiffer
    ));
    assert!(matches!(
        failure(|room| room.current_match.as_mut().unwrap().log.setup.version = 0),
        RestoreError::Replay(_)
    ));
}

#[test]
fn the_code_of_a_damaged_room_is_not_given_out_again() {
    // The same seed would draw the same code first.
    let (mut evening, mut stored) = (Evening::new(), stored_game());
    let code = stored.code;
    stored.state.clear();
    evening.restore(stored).unwrap_err();
    evening.connect("Cy");
    evening.send("Cy", "create", json!({"game": GAME}));
    assert_ne!(evening.place("Cy"), Some(code));
}

#[test]
fn a_room_in_format_1_still_opens() {
    let mut evening = Evening::new();
    evening
        .restore(serde_json::from_str(FORMAT_1).unwrap())
        .unwrap();
    evening.connect("Ben");

    assert_eq!(evening.room("Ben")["code"], "NLWB");
    for (field, by_seat) in [
        ("name", json!(["Ana", "Ben", "ana", "Di", "Bobbin"])),
        ("avatar", json!(["/avatars/1.jpg", null, null, null, null])),
        ("namesake", json!([null, null, 2, null, null])),
        ("lent", json!([null, null, true, null, null])),
        ("left", json!([null, null, null, true, null])),
        ("level", json!([null, null, null, null, "easy"])),
    ] {
        assert_eq!(evening.seats("Ben", field), by_seat, "{field}");
    }
    assert_eq!(
        evening.last("Ben", "chat_log")["lines"][0]["text"],
        "Good luck!"
    );
    assert_eq!(evening.update("Ben")["turn"], 9);
    assert_eq!(
        evening.update("Ben")["view"]["hand"],
        json!(["baron", "princess"])
    );
}

#[test]
fn a_restart_at_any_point_of_a_night_changes_nothing() {
    let people = ["Ana", "Ben", "Cy", "Di"];
    let mut evening = Evening::lobby(&people);
    for (who, action, data) in [
        ("Ana", "set_room", json!({"public": true, "clock": 60})),
        ("Ana", "switch_game", json!({"game": SNAP})),
        ("Ana", "start", json!({"anyway": true})),
        ("Ana", "set_room", json!({"locked": true})),
        ("Cy", "rematch", json!({})),
        ("Ana", "ban", json!({"player": "Di"})),
        ("Ana", "switch_game", json!({"game": GAME})),
    ] {
        evening.send(who, action, data);
        assert_a_restart_shows_the_same(&mut evening, &people);
        while evening.room("Ana")["phase"] == "playing" && evening.play_once() {
            assert_a_restart_shows_the_same(&mut evening, &people);
        }
    }
    assert_eq!(evening.tally("Cy"), json!([["Ana", 1, 1], ["Ben", 0, 1]]));
}

#[test]
fn a_room_in_format_2_still_opens() {
    let mut evening = Evening::new();
    let stored: StoredRoom = serde_json::from_str(FORMAT_2).unwrap();
    evening.store.adopt(stored.clone());
    evening.restore(stored).unwrap();
    evening.connect("Eve");

    let room = evening.room("Eve");
    assert_eq!(evening.seats("Eve", "name"), json!(["Ana", "Ben", "Cy"]));
    assert_eq!(evening.bench("Eve"), json!(["Eve"]));
    assert_eq!(evening.tally("Eve"), json!([["Ben", 1, 1], ["Ana", 0, 1]]));
    assert_eq!(room["clock"], 60);
    for flag in ["public", "strangers", "locked"] {
        assert_eq!(room[flag], true, "{flag}");
    }

    let door = evening.door_of("Eve");
    for (who, code) in [("Cy", "removed"), ("Zed", "room_locked")] {
        evening.connect(who);
        assert_eq!(evening.refusal(who, "watch", door.clone()), code);
    }
    evening.watch("Wim", "Eve");

    evening.connect("Ana");
    evening.send("Ana", "leave", json!({}));
    assert_eq!(evening.store.removed, [parlour_games::Seat(2)]);
}
