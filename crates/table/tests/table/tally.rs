//! The night's score.

use parlour_table::Input;
use parlour_table::limits::TALLY_LINES;
use serde_json::{Value, json};

use crate::climb::CLIMB;
use crate::evening::{Evening, GAME, person};
use crate::snap::SNAP;

fn won_by_ben() -> Evening {
    let mut evening = Evening::lobby_of(SNAP, json!({}), &["Ana", "Ben"]);
    evening.snap("Ana", "Ben");
    evening
}

#[test]
fn it_runs_across_games_with_the_leader_first_and_the_bench_keeps_its_line() {
    let mut evening = Evening::game(&["Ana", "Ben", "Cy"]);
    evening.watch("Wim", "Ana");
    assert_eq!(evening.tally("Wim"), json!([]));
    evening.play_out();
    let seat = evening.update("Wim")["outcome"]["winners"][0].clone();
    let winner = ["Ana", "Ben", "Cy"][seat.as_u64().unwrap() as usize];

    evening.switch("Ana", SNAP);
    evening.snap("Ana", winner);
    let names = evening.seats("Wim", "name");
    let loser = names
        .as_array()
        .unwrap()
        .iter()
        .find(|name| *name != winner);
    let benched = &evening.bench("Wim")[0];
    assert_eq!(
        evening.tally("Wim"),
        json!([[winner, 2, 2], [benched, 0, 1], [loser, 0, 2]])
    );
}

#[test]
fn a_resend_and_a_restart_count_nothing_twice() {
    let mut evening = won_by_ben().restarted_after(5);
    evening.connect("Ben");
    evening.send("Ben", "move", json!({"turn": 0, "move": "snap"}));
    assert_eq!(evening.tally("Ben"), json!([["Ben", 1, 1], ["Ana", 0, 1]]));
}

#[test]
fn leaving_is_a_game_lost_and_the_line_waits_for_its_players_return() {
    let mut evening = won_by_ben();
    evening.send("Ana", "rematch", json!({}));
    evening.send("Ana", "start", json!({"anyway": true}));
    evening.send("Ben", "leave", json!({}));
    evening.queue("Ben", "Ana");
    evening.snap("Ana", "Ben");
    assert_eq!(evening.tally("Ana"), json!([["Ben", 2, 3], ["Ana", 1, 3]]));
}

#[test]
fn a_line_follows_a_new_name_and_a_seat_passed_to_a_new_phone() {
    let mut evening = won_by_ben();
    evening.feed(Input::Restyled(person("Ben", "Benny")));
    assert_eq!(evening.tally("Ana")[0], json!(["Benny", 1, 1]));

    evening.disconnect("Ben");
    evening.watch("Ben2", "Ana");
    evening.send("Ben2", "ask_seat", json!({"seat": 1}));
    evening.send(
        "Ana",
        "answer_ask",
        json!({"player": "Ben2", "allow": true}),
    );
    assert_eq!(evening.tally("Ana"), json!([["Ben2", 1, 1], ["Ana", 0, 1]]));
    assert_eq!(evening.room("Ana")["tally"][0]["player"], "Ben2");
}

#[test]
fn each_bot_has_one_line_through_a_rematch() {
    let mut evening = Evening::new();
    evening.connect("Ana");
    let options = json!({"edition": "grand", "hearts": 2});
    let request = json!({"game": GAME, "options": options, "players": 6, "level": "easy"});
    evening.send("Ana", "play_bots", request);
    evening.play_out();
    evening.send("Ana", "rematch", json!({}));
    let mut evening = evening.started_by("Ana");
    evening.play_out();
    let tally = evening.tally("Ana");
    let games: Value = (tally.as_array().unwrap().iter())
        .map(|line| line[2].clone())
        .collect();
    assert_eq!(games, json!(vec![2; 6]));
}

#[test]
fn a_game_for_one_keeps_no_score() {
    let mut evening = Evening::lobby_of(CLIMB, json!({}), &["Ana"]).started_by("Ana");
    evening.repeat("Ana", "camp", 1);
    assert_eq!(evening.room("Ana")["phase"], "finished");
    assert_eq!(evening.tally("Ana"), json!([]));
}

#[test]
fn past_its_limit_it_drops_the_lowest_of_those_who_have_gone() {
    let mut evening = Evening::lobby_of(SNAP, json!({}), &["Ana"]);
    for number in 0..TALLY_LINES + 2 {
        let guest = format!("P{number}");
        evening.queue(&guest, "Ana");
        evening.snap("Ana", &guest);
        evening.send(&guest, "leave", json!({}));
    }
    let tally = evening.tally("Ana");
    assert_eq!(tally.as_array().unwrap().len(), TALLY_LINES);
    assert_eq!(tally[TALLY_LINES - 1], json!(["Ana", 0, TALLY_LINES + 2]));
}
