use serde_json::json;

use crate::climb::{CLIMB, MOVES_WORKED};
use crate::evening::Evening;

fn lobby() -> Evening {
    Evening::lobby_of(CLIMB, json!({}), &["Ana"])
}

#[test]
fn a_friend_who_joins_in_any_phase_is_a_watcher() {
    let mut evening = lobby();
    let comes_to_watch = |evening: &mut Evening, who: &str, phase: &str| {
        evening.connect(who);
        evening.send(who, "join", evening.door_of("Ana"));
        let room = evening.room(who);
        assert_eq!(
            (&room["you"], &room["phase"]),
            (&json!(null), &json!(phase))
        );
        assert_eq!(evening.seats("Ana", "name"), json!(["Ana"]));
    };
    comes_to_watch(&mut evening, "Ben", "lobby");
    evening.send("Ana", "start", json!({}));
    comes_to_watch(&mut evening, "Cy", "playing");
    evening.repeat("Ana", "camp", 1);
    comes_to_watch(&mut evening, "Dee", "finished");
}

#[test]
fn there_is_no_seat_for_a_bot() {
    assert_eq!(lobby().refusal("Ana", "add_bot", json!({})), "room_full");
}

#[test]
fn a_watcher_follows_each_move_to_an_end_with_no_winner() {
    let mut evening = lobby().started_by("Ana");
    evening.watch("Wim", "Ana");
    evening.repeat("Ana", "up", 2);
    assert_eq!(evening.update("Wim")["events"], json!(["at 2"]));
    evening.repeat("Ana", "fall", 1);
    assert_eq!(evening.all("Wim", "update").len(), 4);
    for who in ["Ana", "Wim"] {
        assert_eq!(evening.room(who)["phase"], "finished");
        assert_eq!(evening.update(who)["outcome"]["winners"], json!([]));
    }
}

#[test]
fn a_rematch_deals_afresh_for_the_same_watchers_and_is_never_ranked() {
    let mut evening = lobby().started_by("Ana");
    evening.watch("Wim", "Ana");
    evening.repeat("Ana", "fall", 1);
    let last = evening.update("Wim")["view"]["mountain"].clone();
    evening.send("Ana", "rematch", json!({}));
    evening.send("Ana", "start", json!({}));
    evening.repeat("Ana", "up", 1);
    assert_ne!(evening.update("Wim")["view"]["mountain"], last);
    assert_eq!(evening.update("Ana")["turn"], 2);
    assert_eq!(evening.room("Ana").get("daily"), None);
    assert_eq!(evening.store.scores, []);
}

#[test]
fn neither_a_move_nor_its_resend_nor_a_second_catching_up_replays_the_match() {
    let mut evening = lobby().started_by("Ana");
    evening.connect("Ana");
    evening.watch("Wim", "Ana");
    let before = MOVES_WORKED.get();
    evening.repeat("Ana", "up", 2_000);
    evening.send("Ana", "move", json!({"turn": 1_999, "move": "up"}));
    evening.watch("Zed", "Ana");
    assert_eq!(MOVES_WORKED.get() - before, 2_000);

    let (own, watched) = (evening.update("Ana"), evening.update("Zed"));
    let public: Vec<String> = (1_971..=2_000)
        .map(|height| format!("at {height}"))
        .collect();
    let private: Vec<&str> = public[15..]
        .iter()
        .flat_map(|at| [at, "out of breath"])
        .collect();
    assert_eq!(
        own["recent"],
        json!({"match": own["match"], "first": 3_970, "events": private})
    );
    assert_eq!(
        watched["recent"],
        json!({"match": own["match"], "first": 1_970, "events": public})
    );
}
