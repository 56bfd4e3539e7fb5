//! An app from before the night, which knows no bench, in a room that has one.

use parlour_table::protocol::{ClientMessage, RoomView};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::evening::Evening;
use crate::snap::SNAP;

/// What such an app needs of a `room`, in the types that it reads them as.
#[derive(Deserialize)]
struct OldRoom {
    host: u8,
    you: Option<u8>,
    seats: Vec<Value>,
}

const OLD_FIELDS: [&str; 11] = [
    "code", "game", "options", "phase", "host", "you", "seats", "capacity", "public", "quick",
    "watchers",
];

#[test]
fn a_plain_join_is_refused_as_it_was_and_never_benched() {
    let mut evening = Evening::lobby_of(SNAP, json!({}), &["Ana", "Ben"]);
    evening.connect("Cy");
    let door = evening.door_of("Ana");
    assert_eq!(evening.refusal("Cy", "join", door.clone()), "room_full");
    let mut evening = evening.started_by("Ana");
    assert_eq!(evening.refusal("Cy", "join", door), "already_started");
    assert_eq!(evening.place("Cy"), None);
}

#[test]
fn on_the_bench_it_sees_itself_as_a_watcher_and_nobody_else_as_host() {
    let mut evening = Evening::lobby(&["Ana", "Ben", "Cy"]);
    evening.send("Ana", "configure", json!({"order": [1, 2, 0]}));
    evening.switch("Ana", SNAP);
    let room: OldRoom = serde_json::from_value(evening.room("Ana")).unwrap();
    assert_eq!(room.you, None);
    assert!(room.seats.get(usize::from(room.host)).is_none());

    evening.snap("Ana", "Ben");
    evening.send("Ben", "rematch", json!({}));
    let room: OldRoom = serde_json::from_value(evening.room("Ana")).unwrap();
    assert_eq!((room.you, room.host), (Some(1), 1));
}

#[test]
fn a_room_with_only_the_old_fields_reads_as_one_without_a_night() {
    let room = Evening::lobby(&["Ana", "Ben"]).room("Ana");
    let field = |name: &str| (name.to_owned(), room.get(name).unwrap().clone());
    let old = Value::Object(OLD_FIELDS.into_iter().map(field).collect());
    let read: RoomView = serde_json::from_str(&old.to_string()).unwrap();
    assert!(!read.hosted && !read.gestures && read.has_place());
}

#[test]
fn a_join_that_does_not_wait_is_written_as_it_was() {
    let frame = r#"{"action":"join","data":{"code":"KTRW","abandon":null}}"#;
    assert_eq!(ClientMessage::decode(frame).unwrap().encode(), frame);
}
