//! One room, one code, one game after another.

use serde_json::json;

use crate::climb::CLIMB;
use crate::evening::{Evening, GAME};
use crate::snap::SNAP;

const YARD: &str = "scotland-yard";

#[test]
fn a_switch_keeps_the_code_the_seats_and_the_chat_and_clears_the_ticks() {
    let mut evening = Evening::lobby(&["Ana", "Ben"]);
    let code = evening.place("Ana");
    evening.send("Ben", "chat", json!({"text": "something else?"}));
    evening.send("Ben", "ready", json!({"ready": true}));
    evening.switch("Ana", YARD);

    evening.connect("Ben");
    let room = evening.room("Ben");
    assert_eq!((&room["code"], &room["game"]), (&json!(code), &json!(YARD)));
    assert_eq!(room["options"]["length"], "full");
    assert_eq!(evening.seats("Ben", "name"), json!(["Ana", "Ben"]));
    assert_eq!(evening.seats("Ben", "ready"), json!([false, false]));
    let chat = evening.last("Ben", "chat_log");
    assert_eq!(chat["lines"][0]["text"], "something else?");
}

#[test]
fn a_switch_from_a_result_opens_the_lobby_and_turn_runs_on() {
    let mut evening = Evening::finished(&["Ana", "Ben"]);
    let turn = evening.update("Ben")["turn"].as_u64().unwrap();
    evening.switch("Ana", SNAP);
    assert_eq!(evening.room("Ben")["phase"], "lobby");
    evening.snap("Ana", "Ben");
    assert_eq!(evening.update("Ben")["turn"], turn + 1);
    assert_eq!(evening.store.endings.len(), 2);
}

#[test]
fn switching_to_the_same_game_keeps_its_options_and_ticks() {
    let mut evening = Evening::lobby_of(GAME, json!({"hearts": 7}), &["Ana", "Ben"]);
    evening.send("Ben", "ready", json!({"ready": true}));
    evening.switch("Ana", GAME);
    assert_eq!(evening.room("Ben")["options"]["hearts"], 7);
    assert_eq!(evening.seats("Ben", "ready"), json!([false, true]));
}

#[test]
fn a_switch_takes_the_edition_that_seats_the_most() {
    let mut evening = Evening::lobby_of(SNAP, json!({}), &["Ana", "Ben"]);
    for who in ["Cy", "Di", "Eve"] {
        evening.queue(who, "Ana");
    }
    evening.switch("Ana", GAME);
    assert_ne!(evening.room("Eve")["options"]["edition"], "classic");
    assert_eq!(evening.room("Eve")["you"], 4);
}

#[test]
fn bots_keep_only_the_seats_that_people_do_not_need() {
    let mut evening = Evening::lobby(&["Ana"]);
    evening.send("Ana", "add_bot", json!({}));
    evening.queue("Ben", "Ana");
    evening.switch("Ana", YARD);
    assert_eq!(evening.seats("Ana", "bot"), json!([false, true, false]));
    evening.switch("Ana", SNAP);
    assert_eq!(evening.seats("Ana", "name"), json!(["Ana", "Ben"]));
    assert_eq!(evening.bench("Ana"), json!([]));
}

#[test]
fn a_switch_is_refused_in_mid_game_and_to_a_game_for_one_or_none() {
    let mut evening = Evening::game(&["Ana", "Ben"]);
    let refusal = evening.refusal("Ana", "switch_game", json!({"game": SNAP}));
    assert_eq!(refusal, "already_started");

    evening.play_out();
    for game in [CLIMB, "chess"] {
        let refusal = evening.refusal("Ana", "switch_game", json!({"game": game}));
        assert_eq!(refusal, "bad_options");
    }
    evening.connect("Ana");
    assert_eq!(evening.room("Ana")["phase"], "finished");
}
