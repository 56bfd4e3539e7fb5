//! Nudges and reactions.

use serde_json::json;

use crate::evening::Evening;
use crate::secret_ballot::BALLOT;

#[track_caller]
fn nudge(evening: &mut Evening, who: &str) {
    evening.send(who, "nudge", json!({}));
}

fn nudges<const N: usize>(evening: &Evening, people: [&str; N]) -> [usize; N] {
    people.map(|who| evening.all(who, "nudged").len())
}

#[test]
fn a_nudge_reaches_only_those_whose_move_is_due_and_its_sender_learns_nothing() {
    let people = ["Ana", "Ben", "Cy"];
    let mut evening = Evening::lobby_of(BALLOT, json!({}), &people).started_by("Ana");
    evening.repeat("Ben", "vote", 1);
    let (heard, writes) = (evening.frames("Cy").len(), evening.store.writes);
    nudge(&mut evening, "Cy");
    assert_eq!(nudges(&evening, people), [1, 0, 0]);
    let nudged = evening.last("Ana", "nudged");
    assert_eq!(nudged, json!({"player": "Cy", "name": "Cy"}));
    assert_eq!(evening.frames("Cy").len(), heard);
    assert_eq!(evening.store.writes, writes);
}

#[test]
fn in_a_lobby_it_goes_to_the_unready_and_then_to_the_host() {
    let people = ["Ana", "Ben", "Cy"];
    let mut evening = Evening::lobby(&people);
    evening.send("Ben", "ready", json!({"ready": true}));
    nudge(&mut evening, "Ben");
    assert_eq!(nudges(&evening, people), [0, 0, 1]);
    evening.send("Cy", "ready", json!({"ready": true}));
    nudge(&mut evening, "Cy");
    assert_eq!(nudges(&evening, people), [1, 0, 1]);
}

#[test]
fn nobody_sends_or_gets_more_than_one_in_15_seconds() {
    let mut evening = Evening::game(&["Ana", "Ben", "Cy"]);
    nudge(&mut evening, "Ben");
    evening.wait(14);
    assert_eq!(evening.refusal("Ben", "nudge", json!({})), "rate_limited");
    nudge(&mut evening, "Cy");
    assert_eq!(nudges(&evening, ["Ana"]), [1]);
    evening.wait(1);
    nudge(&mut evening, "Ben");
    assert_eq!(nudges(&evening, ["Ana"]), [2]);
}

#[test]
fn the_bench_may_nudge_and_a_watcher_may_not() {
    let mut evening = Evening::game(&["Ana", "Ben"]);
    evening.queue("Cy", "Ana");
    evening.watch("Wim", "Ana");
    assert_eq!(evening.refusal("Wim", "nudge", json!({})), "not_in_room");
    nudge(&mut evening, "Cy");
    assert_eq!(nudges(&evening, ["Ana", "Ben"]), [1, 0]);
}

#[test]
fn a_reaction_reaches_the_whole_room_and_is_not_kept() {
    let mut evening = Evening::game(&["Ana", "Ben"]);
    evening.queue("Cy", "Ana");
    evening.watch("Wim", "Ana");
    let writes = evening.store.writes;
    evening.send("Wim", "react", json!({"reaction": "applause"}));
    for who in ["Ana", "Ben", "Cy", "Wim"] {
        let reacted = json!({"player": "Wim", "name": "Wim", "reaction": "applause"});
        assert_eq!(evening.all(who, "reacted"), [&reacted]);
    }
    assert_eq!(evening.store.writes, writes);
}

#[test]
fn reactions_come_three_at_once_and_then_one_in_three_seconds_even_after_leaving() {
    let mut evening = Evening::lobby(&["Ana", "Ben"]);
    let react = |evening: &mut Evening, who| {
        let refusal = evening.try_send(who, "react", json!({"reaction": "laughter"}));
        refusal.is_none()
    };
    let allowed = [(); 4].map(|()| react(&mut evening, "Ben"));
    assert_eq!(allowed, [true, true, true, false]);
    assert!(react(&mut evening, "Ana"));
    evening.send("Ben", "leave", json!({}));
    evening.join("Ben", "Ana");
    evening.wait(2);
    assert!(!react(&mut evening, "Ben"));
    evening.wait(1);
    assert_eq!([(); 2].map(|()| react(&mut evening, "Ben")), [true, false]);
}
