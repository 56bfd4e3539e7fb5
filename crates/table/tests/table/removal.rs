//! The host removes someone.

use parlour_games::Seat;
use parlour_table::limits::BANS;
use serde_json::json;

use crate::evening::{Evening, GAME};
use crate::snap::SNAP;

const HOUR: u64 = 60 * 60;

#[track_caller]
fn ban(evening: &mut Evening, who: &str) {
    evening.send("Ana", "ban", json!({"player": who}));
}

#[test]
fn a_player_someone_on_the_bench_and_a_watcher_are_told_and_hear_no_more() {
    let mut evening = Evening::lobby_of(SNAP, json!({}), &["Ana", "Ben"]);
    evening.queue("Cy", "Ana");
    evening.watch("Wim", "Ana");
    for who in ["Cy", "Ben", "Wim"] {
        ban(&mut evening, who);
        evening.send("Ana", "chat", json!({"text": "good riddance"}));
        let told = json!({"action": "left", "data": {"reason": "removed"}});
        assert_eq!(evening.frames(who).last(), Some(&told));
        let refusal = evening.refusal(who, "chat", json!({"text": "hey"}));
        assert_eq!(refusal, "not_in_room");
    }
    assert_eq!(evening.seats("Ana", "name"), json!(["Ana"]));
}

#[test]
fn they_stay_out_for_an_hour_through_a_restart() {
    let mut evening = Evening::lobby(&["Ana", "Ben"]);
    evening.disconnect("Ben");
    ban(&mut evening, "Ben");
    let mut evening = evening.restarted_after(HOUR - 1);
    evening.connect("Ben");
    for action in ["join", "watch"] {
        let refusal = evening.refusal("Ben", action, evening.door_of("Ana"));
        assert_eq!(refusal, "removed");
    }
    evening.wait(1);
    evening.join("Ben", "Ana");
}

#[test]
fn in_mid_game_it_resigns_their_seat_and_the_result_says_that_it_was_not_their_doing() {
    let mut evening = Evening::game(&["Ana", "Ben", "Cy"]);
    ban(&mut evening, "Ben");
    assert_eq!(evening.seats("Cy", "left"), json!([null, true, null]));
    evening.send("Cy", "leave", json!({}));
    assert_eq!(evening.store.movers(), [(1, false), (2, false)]);
    assert_eq!(evening.store.removed, [Seat(1)]);
    assert_eq!(evening.tally("Ana"), json!([["Ana", 1, 1], ["Cy", 0, 1]]));
}

#[test]
fn their_chat_and_their_score_go_with_them() {
    let mut evening = Evening::lobby_of(SNAP, json!({}), &["Ana", "Ben"]);
    evening.snap("Ana", "Ben");
    for who in ["Ana", "Ben"] {
        evening.send(who, "chat", json!({"text": who}));
    }
    ban(&mut evening, "Ben");
    evening.watch("Wim", "Ana");
    let lines = evening.last("Wim", "chat_log")["lines"].clone();
    assert_eq!(json!([lines[0]["text"], lines[1]]), json!(["Ana", null]));
    assert_eq!(evening.tally("Wim"), json!([["Ana", 0, 1]]));
}

#[test]
fn someone_who_spoke_and_left_can_be_removed_and_does_not_return_in_the_score() {
    let mut evening = Evening::game(&["Ana", "Ben", "Cy"]);
    evening.send("Ben", "chat", json!({"text": "something rude"}));
    evening.send("Ben", "leave", json!({}));
    ban(&mut evening, "Ben");
    let refusal = evening.refusal("Ben", "watch", evening.door_of("Ana"));
    assert_eq!(refusal, "removed");

    evening.send("Cy", "leave", json!({}));
    assert_eq!(evening.tally("Ana"), json!([["Ana", 1, 1], ["Cy", 0, 1]]));
    assert_eq!(evening.store.removed, [], "leaving was his own doing");
}

#[test]
fn the_host_cannot_remove_themselves_or_anyone_in_another_room() {
    let mut evening = Evening::lobby(&["Ana", "Ben"]);
    evening.connect("Cy");
    evening.send("Cy", "create", json!({"game": GAME}));
    evening.send("Ana", "chat", json!({"text": "hi"}));
    for who in ["Ana", "Cy", "Nobody"] {
        let refusal = evening.refusal("Ana", "ban", json!({"player": who}));
        assert_eq!(refusal, "bad_message");
    }
    assert_eq!(evening.actions("Cy"), ["room"]);
}

#[test]
fn a_repeated_removal_is_no_error_and_does_not_reach_their_next_room() {
    let mut evening = Evening::lobby(&["Ana", "Ben"]);
    ban(&mut evening, "Ben");
    evening.send("Ben", "create", json!({"game": GAME}));
    let (place, writes) = (evening.place("Ben"), evening.store.writes);
    ban(&mut evening, "Ben");
    assert_eq!(
        (evening.place("Ben"), evening.store.writes),
        (place, writes)
    );
}

#[test]
fn a_removed_watcher_loses_their_way_through_the_lock() {
    let mut evening = Evening::lobby(&["Ana"]);
    evening.watch("Wim", "Ana");
    evening.send("Ana", "set_room", json!({"locked": true}));
    ban(&mut evening, "Wim");
    evening.wait(HOUR);
    let refusal = evening.refusal("Wim", "watch", evening.door_of("Ana"));
    assert_eq!(refusal, "room_locked");
}

#[test]
fn past_the_limit_the_oldest_removal_is_forgotten() {
    let mut evening = Evening::lobby(&["Ana"]);
    for number in 0..=BANS {
        evening.watch(&format!("P{number}"), "Ana");
        ban(&mut evening, &format!("P{number}"));
    }
    evening.join("P0", "Ana");
    let refusal = evening.refusal("P1", "join", evening.door_of("Ana"));
    assert_eq!(refusal, "removed");
}
