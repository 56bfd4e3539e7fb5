use parlour_games::{CATALOGUE, SeatCount, Seed};
use parlour_table::{Moment, Table};
use serde_json::{Value, json};

use crate::climb::CLIMB;
use crate::evening::{DAY, Evening, GAME, GAMES};

const TODAY: &str = "2027-01-15";
const TOMORROW: &str = "2027-01-16";
const TO_MIDNIGHT: u64 = 16 * 60 * 60;

fn descending(people: &[&str]) -> Evening {
    let mut evening = Evening::new();
    for who in people {
        begin(&mut evening, who);
    }
    evening
}

/// Returns what the room says of its day.
fn begin(evening: &mut Evening, who: &str) -> Value {
    evening.connect(who);
    evening.send(who, "daily", json!({"game": CLIMB, "abandon": true}));
    evening.room(who)["daily"].clone()
}

fn daily(day: &str, standing: &str) -> Value {
    json!({"day": day, "standing": standing})
}

fn mountain(evening: &Evening, who: &str) -> u64 {
    evening.update(who)["view"]["mountain"].as_u64().unwrap()
}

fn scores(evening: &Evening) -> Value {
    json!(evening.store.scores)
}

#[test]
fn one_request_and_one_write_start_a_ranked_match_with_no_lobby() {
    let evening = descending(&["Ana"]);
    assert_eq!(evening.actions("Ana"), ["room", "update"]);
    let room = evening.room("Ana");
    assert_eq!(room["phase"], "playing");
    assert_eq!(room["options"], json!({"daily": true}));
    assert_eq!(room["daily"], daily(TODAY, "ranked"));
    assert_eq!(evening.store.writes, 1);
}

#[test]
fn everyone_has_the_same_seed_that_day_even_after_a_restart_and_another_the_next() {
    let evening = descending(&["Ana", "Ben"]);
    assert_ne!(evening.place("Ana"), evening.place("Ben"));
    assert_eq!(mountain(&evening, "Ana"), mountain(&evening, "Ben"));
    let mut later = evening.restarted_after(TO_MIDNIGHT - 1);
    begin(&mut later, "Cy");
    assert_eq!(mountain(&later, "Cy"), mountain(&evening, "Ana"));
    later.wait(1);
    assert_eq!(begin(&mut later, "Ana"), daily(TOMORROW, "ranked"));
    assert_ne!(mountain(&later, "Ana"), mountain(&evening, "Ana"));
}

#[test]
fn the_seed_is_the_tables_own_and_is_sent_to_nobody() {
    let mut evening = descending(&["Ana"]);
    evening.watch("Wim", "Ana");
    evening.repeat("Ana", "camp", 1);
    let seed = String::from(evening.store.dailies[0].seed);
    for who in ["Ana", "Wim"] {
        assert!(!json!(evening.frames(who)).to_string().contains(&seed));
    }
    let mut elsewhere = Evening::seeded(1);
    begin(&mut elsewhere, "Ana");
    assert_ne!(mountain(&elsewhere, "Ana"), mountain(&evening, "Ana"));
}

#[test]
fn only_the_first_match_of_a_day_is_scored_and_only_once() {
    let mut evening = descending(&["Ana"]);
    evening.repeat("Ana", "up", 2);
    assert_eq!(scores(&evening), json!([]));
    evening.repeat("Ana", "fall", 1);
    evening.send("Ana", "move", json!({"turn": 2, "move": "fall"}));
    let first = mountain(&evening, "Ana");

    assert_eq!(begin(&mut evening, "Ana"), daily(TODAY, "practice"));
    assert_eq!(mountain(&evening, "Ana"), first);
    evening.repeat("Ana", "up", 5);
    evening.repeat("Ana", "camp", 1);
    assert_eq!(scores(&evening), json!([["Ana", 20]]));
}

#[test]
fn every_way_of_leaving_ends_it_with_the_score_so_far() {
    for (action, data) in [
        ("leave", json!({})),
        ("create", json!({"game": GAME, "abandon": true})),
        ("daily", json!({"game": CLIMB, "abandon": true})),
    ] {
        let mut evening = descending(&["Ana"]);
        evening.repeat("Ana", "up", 3);
        evening.send("Ana", action, data);
        assert_eq!(begin(&mut evening, "Ana"), daily(TODAY, "practice"));
        assert_eq!(scores(&evening), json!([["Ana", 30]]), "{action}");
    }
}

#[test]
fn a_refused_request_does_not_use_up_the_ranked_match() {
    let mut evening = Evening::game(&["Ana", "Ben"]);
    let refusal = evening.refusal("Ana", "daily", json!({"game": CLIMB}));
    assert_eq!(refusal, "already_seated");
    assert_eq!(begin(&mut evening, "Ana"), daily(TODAY, "ranked"));
}

#[test]
fn a_restart_keeps_a_match_ranked_and_remembers_who_has_played() {
    let mut evening = descending(&["Ana", "Ben"]);
    evening.repeat("Ana", "up", 1);
    evening.send("Ben", "leave", json!({}));
    let mut evening = evening.restarted_after(60);
    assert_eq!(begin(&mut evening, "Ben"), daily(TODAY, "practice"));
    evening.connect("Ana");
    evening.repeat("Ana", "camp", 1);
    assert_eq!(scores(&evening), json!([["Ben", 0], ["Ana", 10]]));
}

#[test]
fn at_midnight_a_running_match_is_told_that_it_is_late_and_a_finished_one_stays_ranked() {
    let mut evening = descending(&["Ana", "Ben"]);
    evening.watch("Wim", "Ben");
    evening.wait(TO_MIDNIGHT - 1);
    evening.repeat("Ana", "camp", 1);
    assert_eq!(evening.room("Ben")["daily"], daily(TODAY, "ranked"));
    evening.wait(1);
    for who in ["Ben", "Wim"] {
        assert_eq!(evening.room(who)["daily"], daily(TODAY, "late"));
    }
    evening.repeat("Ben", "camp", 1);
    evening.connect("Ana");
    assert_eq!(evening.room("Ana")["daily"], daily(TODAY, "ranked"));
    assert_eq!(scores(&evening), json!([["Ana", 0]]));
    assert_eq!(begin(&mut evening, "Ben"), daily(TOMORROW, "ranked"));
}

#[test]
fn a_last_move_that_beats_the_midnight_timer_is_still_late() {
    let mut evening = descending(&["Ana"]);
    evening.now = Moment(evening.now.0 + TO_MIDNIGHT * 1000);
    evening.repeat("Ana", "camp", 1);
    assert_eq!(evening.room("Ana")["daily"], daily(TODAY, "late"));
    assert_eq!(scores(&evening), json!([]));
}

#[test]
fn a_match_whose_day_ended_while_the_server_was_down_is_late_and_closes_on_time() {
    let mut evening = descending(&["Ana"]).restarted_after(10 * DAY);
    evening.connect("Ana");
    assert_eq!(evening.room("Ana")["daily"], daily(TODAY, "late"));
    evening.wait(4 * DAY);
    assert_eq!(evening.place("Ana"), None);
    assert_eq!(scores(&evening), json!([]));
}

#[test]
fn a_clock_that_steps_back_does_not_reopen_a_day() {
    let mut evening = descending(&["Ana"]);
    let midnight = Moment(evening.now.0 + TO_MIDNIGHT * 1000);
    assert_eq!(evening.table.today(midnight).to_string(), TOMORROW);
    evening.repeat("Ana", "camp", 1);
    assert_eq!(scores(&evening), json!([]));
    assert_eq!(begin(&mut evening, "Ben"), daily(TOMORROW, "ranked"));
}

#[test]
fn an_ordinary_room_cannot_take_the_daily_options() {
    let mut evening = Evening::lobby_of(CLIMB, json!({}), &["Ana"]);
    for action in ["create", "play_bots", "configure"] {
        let request = json!({"game": CLIMB, "options": {"daily": true}});
        let error = evening.try_send("Ana", action, request).unwrap();
        assert_eq!(error["code"], "bad_options");
        assert!(
            error["message"]
                .as_str()
                .unwrap()
                .contains("the action daily")
        );
    }
}

#[test]
fn a_daily_room_takes_no_lobby_request_and_no_rematch() {
    let mut evening = descending(&["Ana"]);
    let refuses_all = |evening: &mut Evening| {
        for action in ["configure", "add_bot", "fill_with_bots", "start"] {
            assert_eq!(evening.refusal("Ana", action, json!({})), "already_started");
        }
        assert_eq!(evening.refusal("Ana", "rematch", json!({})), "bad_message");
    };
    refuses_all(&mut evening);
    evening.repeat("Ana", "fall", 1);
    refuses_all(&mut evening);
}

#[test]
fn neither_a_bot_nor_another_person_can_play_the_seat() {
    let mut evening = descending(&["Ana"]);
    evening.watch("Wim", "Ana");
    evening.wait(10 * 60);
    let seat = || json!({"seat": 0});
    assert_eq!(evening.refusal("Ana", "lend_seat", seat()), "bad_message");
    evening.disconnect("Ana");
    evening.wait(10 * 60);
    assert_eq!(evening.refusal("Wim", "lend_seat", seat()), "not_in_room");
    assert_eq!(evening.refusal("Wim", "ask_seat", seat()), "bad_message");
    evening.send("Wim", "join", evening.door_of("Ana"));
    assert_eq!(
        evening.refusal("Wim", "move", json!({"turn": 0, "move": "up"})),
        "not_in_room"
    );
    assert_eq!(evening.store.movers(), []);
}

#[test]
fn it_needs_a_game_that_has_one_and_a_table_that_keeps_scores() {
    let mut evening = Evening::new();
    let refusal = |evening: &mut Evening, game: &str| {
        evening.connect("Ana");
        let error = evening
            .try_send("Ana", "daily", json!({"game": game}))
            .unwrap();
        assert_eq!(error["code"], "bad_options");
        error["message"].as_str().unwrap().to_owned()
    };
    assert!(refusal(&mut evening, "chess").contains("no such game"));
    assert!(refusal(&mut evening, GAME).contains("no daily match"));
    evening.table = Table::with_games(GAMES, Seed::from_number(0));
    assert!(refusal(&mut evening, CLIMB).contains("on a server"));
}

#[test]
fn every_games_daily_options_are_marked_and_seat_one_and_its_usual_ones_are_not() {
    for rules in CATALOGUE.iter().chain(GAMES) {
        let (usual, _) = rules.check_options(None).unwrap();
        assert!(
            !rules.is_daily(&usual) && !rules.is_daily(&rules.quick_options()),
            "{rules:?}"
        );
        if let Some(options) = rules.daily_options() {
            let (_, capacity) = rules.check_options(Some(&options)).unwrap();
            assert!(rules.is_daily(&options), "{rules:?}");
            assert_eq!(capacity.max, SeatCount(1), "{rules:?}");
        }
    }
}
