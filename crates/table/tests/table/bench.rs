//! More people than seats.

use parlour_table::limits::MEMBERS;
use serde_json::json;

use crate::evening::{DAY, Evening, GAME};
use crate::snap::SNAP;

/// Ana and Ben have the two seats, and the others wait in this order.
fn crowded(waiting: &[&str]) -> Evening {
    let mut evening = Evening::lobby_of(SNAP, json!({}), &["Ana", "Ben"]);
    for who in waiting {
        evening.queue(who, "Ana");
    }
    evening
}

#[test]
fn a_latecomer_is_shown_what_a_watcher_is_and_plays_next() {
    let mut evening = Evening::game(&["Ana", "Ben"]);
    evening.queue("Cy", "Ana");
    evening.watch("Wim", "Ana");
    let room = evening.room("Cy");
    assert_eq!(json!([room["you"], room["bench_you"]]), json!([null, 0]));
    assert_eq!(room["watchers"], 1);
    assert_eq!(evening.bench("Ana"), json!(["Cy"]));

    evening.play_out();
    assert_eq!(evening.all("Cy", "update"), evening.all("Wim", "update"));
    evening.send("Cy", "rematch", json!({}));
    assert_eq!(evening.seats("Cy", "name"), json!(["Ana", "Ben", "Cy"]));
    assert_eq!(evening.seats("Cy", "ready"), json!([false, false, true]));
}

#[test]
fn waiting_takes_a_free_seat_at_once_and_twice_is_once() {
    let mut evening = Evening::lobby_of(SNAP, json!({}), &["Ana"]);
    for who in ["Ben", "Cy", "Ben", "Cy"] {
        evening.queue(who, "Ana");
    }
    assert_eq!(evening.seats("Ana", "name"), json!(["Ana", "Ben"]));
    assert_eq!(evening.bench("Ana"), json!(["Cy"]));
}

#[test]
fn the_bench_cannot_move_tick_or_lend() {
    let mut evening = crowded(&["Cy"]);
    let refusal = evening.refusal("Cy", "ready", json!({"ready": true}));
    assert_eq!(refusal, "not_in_room");
    let mut evening = evening.started_by("Ana");
    evening.wait(120);
    for (action, data) in [
        ("move", json!({"turn": 0, "move": "snap"})),
        ("lend_seat", json!({"seat": 0})),
        ("reclaim_seat", json!({})),
    ] {
        assert_eq!(evening.refusal("Cy", action, data), "not_in_room");
    }
}

#[test]
fn the_winner_stays_on_once_and_then_makes_way() {
    let mut evening = crowded(&["Cy"]);
    for (winner, sits_out) in [("Ben", "Ana"), ("Ben", "Ben"), ("Cy", "Cy")] {
        evening.snap("Ana", winner);
        evening.send("Ana", "rematch", json!({}));
        assert_eq!(evening.bench("Ana"), json!([sits_out]));
    }
}

#[test]
fn a_latecomer_goes_behind_those_who_wait_and_ahead_of_those_who_just_played() {
    let mut evening = crowded(&["Cy", "Di", "Eve"]);
    evening.snap("Ana", "Ben");
    evening.send("Ana", "rematch", json!({}));
    evening.queue("Fay", "Ana");
    assert_eq!(evening.seats("Ana", "name"), json!(["Cy", "Di"]));
    assert_eq!(evening.bench("Ana"), json!(["Eve", "Fay", "Ben", "Ana"]));
}

#[test]
fn a_smaller_game_benches_the_last_seats_and_a_larger_one_brings_them_back() {
    let mut evening = Evening::lobby(&["Ana", "Ben", "Cy", "Di"]);
    evening.switch("Ana", SNAP);
    assert_eq!(evening.bench("Di"), json!(["Cy", "Di"]));
    assert_eq!(evening.room("Di")["bench_you"], 1);
    evening.switch("Ana", GAME);
    assert_eq!(evening.room("Di")["you"], 3);
}

#[test]
fn a_free_seat_goes_to_the_first_who_is_here_and_the_absent_keep_their_place() {
    let mut evening = crowded(&["Cy", "Di", "Eve"]);
    evening.disconnect("Cy");
    evening.send("Ben", "leave", json!({}));
    assert_eq!(evening.seats("Ana", "name"), json!(["Ana", "Di"]));
    assert_eq!(evening.bench("Ana"), json!(["Cy", "Eve"]));
    evening.connect("Cy");
    assert_eq!(evening.room("Cy")["bench_you"], 0);
}

#[test]
fn someone_away_gives_their_seat_to_someone_here_even_after_a_win() {
    let mut evening = crowded(&["Cy"]);
    evening.snap("Ana", "Ben");
    evening.disconnect("Ben");
    evening.send("Ana", "rematch", json!({}));
    assert_eq!(evening.bench("Ana"), json!(["Ben"]));
}

#[test]
fn a_benched_host_still_runs_the_room() {
    let mut evening = crowded(&["Cy"]);
    evening.snap("Ana", "Ben");
    evening.send("Ben", "rematch", json!({}));
    assert_eq!(evening.room("Cy")["bench_host"], 0);
    assert_eq!(evening.refusal("Ben", "start", json!({})), "not_host");
    evening.send("Ana", "fill_with_bots", json!({}));
    assert_eq!(evening.refusal("Ana", "start", json!({})), "not_ready");
    evening.send("Cy", "ready", json!({"ready": true}));
    evening.send("Ana", "start", json!({}));

    evening.disconnect("Ana");
    evening.wait(60);
    assert_eq!(evening.room("Cy")["host"], 0);
}

#[test]
fn leaving_the_bench_in_mid_game_resigns_nothing_and_needs_no_abandon() {
    let mut evening = crowded(&["Cy"]).started_by("Ana");
    evening.send("Cy", "create", json!({"game": GAME}));
    assert_eq!(evening.bench("Ana"), json!([]));
    assert_eq!(evening.store.movers(), []);
}

#[test]
fn the_room_stays_open_for_its_bench_when_the_players_go() {
    let mut evening = crowded(&["Cy"]).started_by("Ana");
    for who in ["Ana", "Ben"] {
        evening.send(who, "leave", json!({}));
    }
    evening.switch("Cy", GAME);
    assert_eq!(evening.seats("Cy", "name"), json!(["Cy"]));
}

#[test]
fn the_bench_does_not_keep_the_clock_running_for_players_who_have_all_dropped() {
    let mut evening = crowded(&["Cy"]);
    evening.send("Ana", "set_room", json!({"clock": 15}));
    let mut evening = evening.started_by("Ana");
    evening.disconnect("Ana");
    evening.disconnect("Ben");
    evening.wait(DAY);
    assert_eq!(evening.store.movers(), []);
}

#[test]
fn the_host_is_offered_options_that_would_seat_the_bench() {
    let mut evening = Evening::lobby(&["Ana", "Ben", "Cy", "Di"]);
    evening.queue("Eve", "Ana");
    let knock = evening.room("Ana")["knock"].clone();
    assert_eq!(knock["names"], json!(["Eve"]));
    evening.send("Ana", "configure", json!({"options": knock["options"]}));
    assert_eq!(evening.room("Eve")["you"], 4);
}

#[test]
fn a_room_holds_24_people_whether_or_not_a_seat_is_free() {
    let names: Vec<String> = (2..MEMBERS).map(|number| format!("P{number}")).collect();
    let mut evening = crowded(&Vec::from_iter(names.iter().map(String::as_str)));
    let request = json!({"code": evening.place("Ana"), "wait": true});
    evening.connect("Zed");
    assert_eq!(evening.refusal("Zed", "join", request.clone()), "room_full");

    names.iter().for_each(|who| evening.disconnect(who));
    evening.switch("Ana", GAME);
    assert_eq!(evening.seats("Ana", "name"), json!(["Ana", "Ben"]));
    assert_eq!(evening.refusal("Zed", "join", request), "room_full");
    evening.watch("Zed", "Ana");
}

#[test]
fn a_quick_match_has_no_bench() {
    let mut evening = Evening::new();
    for who in ["Ana", "Ben"] {
        evening.connect(who);
        evening.send(who, "quick_match", json!({"game": SNAP}));
    }
    evening.connect("Cy");
    let request = json!({"code": evening.place("Ana"), "wait": true});
    assert_eq!(evening.refusal("Cy", "join", request), "already_started");
}
