//! A player deletes their data.

use parlour_table::Input;
use serde_json::json;

use crate::evening::{DAY, Evening, GAME, id};
use crate::snap::SNAP;

/// No room code, match id or key has these letters in it.
const GONE: &str = "Zuleika";

fn delete(evening: &mut Evening) {
    let kept = |evening: &Evening| {
        let rooms = evening.store.rooms();
        rooms.iter().any(|room| room.state.contains(GONE))
    };
    assert!(kept(evening));
    evening.feed(Input::Deleted(id(GONE)));
    assert!(!kept(evening));
    assert_eq!(evening.place(GONE), None);
    evening.disconnect(GONE);
}

#[test]
fn in_mid_game_they_resign_and_their_seat_keeps_nothing_of_them() {
    let mut evening = Evening::game(&[GONE, "Ben", "Cy"]);
    evening.send(GONE, "chat", json!({"text": "call me"}));
    delete(&mut evening);
    assert_eq!(evening.store.movers(), [(0, false)]);
    assert_eq!(evening.room("Ben")["host"], 1);

    evening.play_out();
    evening.connect("Cy");
    let shown = json!(evening.frames("Cy")).to_string();
    assert!(!shown.contains(GONE) && !shown.contains("call me"));
    assert_eq!(evening.tally("Cy").as_array().unwrap().len(), 2);
    evening.send("Ben", "rematch", json!({}));
    assert_eq!(evening.seats("Cy", "name"), json!(["Ben", "Cy"]));
}

#[test]
fn every_kind_of_trace_goes() {
    let traces: [fn(&mut Evening); 5] = [
        |evening| {
            evening.join(GONE, "Ana");
            evening.snap("Ana", GONE);
            evening.send(GONE, "leave", json!({}));
            evening.send("Ana", "rematch", json!({}));
        },
        |evening| {
            evening.send(GONE, "chat", json!({"text": "hi"}));
            evening.send(GONE, "create", json!({"game": GAME}));
        },
        |evening| {
            evening.queue("Ben", "Ana");
            evening.queue(GONE, "Ana");
        },
        |evening| evening.send("Ana", "ban", json!({"player": GONE})),
        |evening| {
            evening.send("Ana", "set_room", json!({"locked": true}));
            evening.disconnect(GONE);
        },
    ];
    for leave_a_trace in traces {
        let mut evening = Evening::lobby_of(SNAP, json!({}), &["Ana"]);
        evening.watch(GONE, "Ana");
        leave_a_trace(&mut evening);
        delete(&mut evening);
        assert!(!evening.room("Ana").to_string().contains(GONE));
    }
}

#[test]
fn a_room_that_they_had_left_closes_no_later_for_it() {
    let mut evening = Evening::finished(&["Ana", GONE]);
    evening.send(GONE, "leave", json!({}));
    evening.wait(DAY - 1);
    delete(&mut evening);
    evening.wait(1);
    assert_eq!(evening.place("Ana"), None);
}
