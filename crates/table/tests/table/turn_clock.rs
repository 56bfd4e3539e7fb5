//! The clock that a host may set.

use serde_json::json;

use crate::evening::{DAY, Evening};

/// Ana is to move.
fn timed(seconds: u16) -> Evening {
    let mut evening = Evening::lobby(&["Ana", "Ben"]);
    evening.send("Ana", "set_room", json!({"clock": seconds}));
    evening.started_by("Ana")
}

#[test]
fn when_it_runs_out_a_bot_makes_that_one_move() {
    let mut evening = timed(30);
    assert_eq!(evening.room("Ben")["clock"], 30);
    assert_eq!(evening.update("Ana")["clock"], 30_000);
    assert_eq!(evening.update("Ben")["clock"], json!(null));
    evening.wait(29);
    assert_eq!(evening.store.movers(), []);
    evening.wait(1);
    assert_eq!(evening.store.movers(), [(0, true)]);
    assert_eq!(evening.seats("Ben", "lent"), json!([null, null]));
}

#[test]
fn coming_back_shows_what_is_left_and_adds_nothing() {
    let mut evening = timed(30);
    evening.disconnect("Ana");
    evening.wait(20);
    evening.connect("Ana");
    assert_eq!(evening.update("Ana")["clock"], 10_000);
}

#[test]
fn it_stands_still_while_everyone_is_away() {
    let mut evening = timed(30);
    evening.wait(5);
    evening.disconnect("Ana");
    evening.disconnect("Ben");
    evening.wait(DAY);
    evening.connect("Ana");
    assert_eq!(evening.update("Ana")["clock"], 25_000);
}

#[test]
fn taking_a_seat_back_starts_it_again_and_says_so() {
    let mut evening = timed(60);
    evening.bots_are_slow = true;
    evening.disconnect("Ana");
    evening.wait(30);
    evening.send("Ben", "lend_seat", json!({"seat": 0}));
    evening.connect("Ana");
    assert_eq!(evening.update("Ana")["clock"], json!(null));
    evening.send("Ana", "reclaim_seat", json!({}));
    assert_eq!(evening.update("Ana")["clock"], 60_000);
}

#[test]
fn it_is_15_to_600_seconds_or_0_for_none() {
    let mut evening = Evening::lobby(&["Ana", "Ben"]);
    for (seconds, shown) in [(15, json!(15)), (600, json!(600)), (0, json!(null))] {
        evening.send("Ana", "set_room", json!({"clock": seconds}));
        assert_eq!(evening.room("Ben")["clock"], shown);
    }
    for seconds in [14, 601] {
        let settings = json!({"clock": seconds, "public": true});
        assert_eq!(evening.refusal("Ana", "set_room", settings), "bad_options");
    }
    evening.connect("Ben");
    assert_eq!(evening.room("Ben")["public"], false);
}
