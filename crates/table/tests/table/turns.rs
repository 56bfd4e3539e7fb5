use parlour_table::Input;
use serde_json::{Value, json};

use crate::evening::{Evening, GAME};
use crate::secret_ballot::BALLOT;
use crate::snap::SNAP;

#[test]
fn turn_counts_a_seats_own_moves_and_nobody_elses() {
    let people = ["Ana", "Ben", "Cy"];
    let mut evening = Evening::game(&people);
    while evening.play_once() {
        let movers = evening.store.movers();
        for (seat, who) in (0..).zip(people) {
            let own = movers.iter().filter(|&&(mover, _)| mover == seat).count();
            assert_eq!(evening.update(who)["turn"], own);
        }
    }
}

#[test]
fn a_move_with_another_turn_is_answered_with_the_current_update_alone() {
    let mut evening = Evening::game(&["Ana", "Ben"]);
    let (before, heard_by_ben) = (evening.update("Ana"), evening.frames("Ben").len());
    evening.send(
        "Ana",
        "move",
        json!({"turn": 1, "move": before["legal"][0]}),
    );

    let after = evening.update("Ana");
    assert_eq!(evening.all("Ana", "update").len(), 2);
    assert_eq!(
        [&after["turn"], &after["view"]],
        [&before["turn"], &before["view"]]
    );
    assert_eq!(after["events"], json!([]));
    assert_eq!(evening.frames("Ben").len(), heard_by_ben);
    assert_eq!(evening.store.movers(), []);
}

#[test]
fn an_illegal_move_does_not_use_up_the_turn() {
    let mut evening = Evening::game(&["Ana", "Ben"]);
    for chosen in [
        json!({"card": "joker"}),
        json!({"card": "guard", "target": 9}),
        json!(null),
    ] {
        assert_eq!(
            evening.refusal("Ana", "move", json!({"turn": 0, "move": chosen})),
            "illegal_move"
        );
    }
    evening.play_once();
    assert_eq!(evening.update("Ana")["turn"], 1);
}

#[test]
fn no_move_is_legal_before_or_after_the_game() {
    for mut evening in [
        Evening::lobby(&["Ana", "Ben"]),
        Evening::finished(&["Ana", "Ben"]),
    ] {
        let turn = evening.update("Ana")["turn"].as_u64().unwrap_or(0);
        let handmaid = json!({"turn": turn, "move": {"card": "handmaid"}});
        assert_eq!(evening.refusal("Ana", "move", handmaid), "illegal_move");
    }
}

#[test]
fn a_secret_move_sends_rivals_and_watchers_nothing() {
    let mut evening = Evening::lobby_of(BALLOT, json!({}), &["Ana", "Ben"]).started_by("Ana");
    evening.watch("Wim", "Ana");
    let heard = |evening: &Evening| ["Ben", "Wim"].map(|who| evening.frames(who).len());
    let before = heard(&evening);
    evening.send("Ana", "move", evening.next_move("Ana"));
    assert_eq!(evening.update("Ana")["events"], json!(["voted"]));
    assert_eq!(heard(&evening), before);
}

#[test]
fn a_bots_answer_is_played_once() {
    let mut evening = Evening::lobby_of(GAME, json!({"starter": 1}), &["Ana"]);
    evening.bots_are_slow = true;
    evening.send("Ana", "fill_with_bots", json!({}));
    let mut evening = evening.started_by("Ana");
    let thought = evening.thinking.pop_front().unwrap().run();
    evening.feed(Input::Thought(thought.clone()));
    evening.feed(Input::Thought(thought));
    assert_eq!(evening.store.movers(), [(1, true)]);
}

#[test]
fn a_late_move_that_names_its_match_does_not_count_in_the_next() {
    let mut evening = Evening::lobby_of(SNAP, json!({}), &["Ana", "Ben"]);
    evening.snap("Ana", "Ana");
    let snap_in = |update: Value| json!({"turn": 0, "move": "snap", "match": update["match"]});
    let late = snap_in(evening.update("Ben"));
    evening.send("Ana", "rematch", json!({}));
    let mut evening = evening.started_by("Ana");

    let writes = evening.store.writes;
    evening.send("Ben", "move", late);
    assert_eq!(evening.store.writes, writes);
    assert!(evening.update("Ben")["recent"].is_object());
    evening.send("Ben", "move", snap_in(evening.update("Ben")));
    assert_eq!(evening.update("Ana")["outcome"]["winners"], json!([1]));
}
