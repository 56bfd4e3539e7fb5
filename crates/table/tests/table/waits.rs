//! Lent seats, the host role, pauses and idle rooms.

use parlour_table::Input;
use parlour_table::protocol::ClientMessage;
use serde_json::json;

use crate::evening::{DAY, Evening, GAME, id};

/// Ana is to move, and Ben has just lent her seat to a bot that is still thinking.
fn lent() -> Evening {
    let mut evening = Evening::game(&["Ana", "Ben"]);
    evening.bots_are_slow = true;
    evening.wait(120);
    evening.send("Ben", "lend_seat", json!({"seat": 0}));
    evening
}

fn finish_thinking(evening: &mut Evening) {
    let thought = evening.thinking.pop_front().unwrap().run();
    evening.feed(Input::Thought(thought));
}

#[track_caller]
fn assert_ana_is_lendable_after(evening: &mut Evening, seconds: u64) {
    evening.wait(seconds - 1);
    assert_eq!(evening.seats("Ben", "lendable")[0], json!(null));
    assert_eq!(
        evening.refusal("Ben", "lend_seat", json!({"seat": 0})),
        "too_soon"
    );
    evening.wait(1);
    assert_eq!(evening.seats("Ben", "lendable")[0], true);
}

#[test]
fn a_private_game_has_no_clock() {
    let mut evening = Evening::game(&["Ana", "Ben"]);
    evening.wait(DAY);
    assert_eq!(evening.update("Ana")["clock"], json!(null));
    assert_eq!(evening.store.movers(), []);
}

#[test]
fn a_present_players_seat_may_be_lent_after_two_minutes() {
    assert_ana_is_lendable_after(&mut Evening::game(&["Ana", "Ben"]), 120);
}

#[test]
fn an_absent_players_seat_may_be_lent_30_seconds_after_they_drop() {
    let mut evening = Evening::game(&["Ana", "Ben"]);
    evening.wait(40);
    evening.disconnect("Ana");
    assert_ana_is_lendable_after(&mut evening, 30);
}

#[test]
fn dropping_never_buys_more_than_the_two_minutes() {
    let mut evening = Evening::game(&["Ana", "Ben"]);
    evening.wait(110);
    evening.disconnect("Ana");
    assert_ana_is_lendable_after(&mut evening, 10);
}

#[test]
fn coming_back_restores_the_longer_wait() {
    let mut evening = Evening::game(&["Ana", "Ben"]);
    evening.disconnect("Ana");
    evening.wait(30);
    evening.connect("Ana");
    assert_ana_is_lendable_after(&mut evening, 90);
}

#[test]
fn time_away_counts_only_once_the_game_waits_for_the_player() {
    let mut evening =
        Evening::lobby_of(GAME, json!({"starter": 1}), &["Ana", "Ben"]).started_by("Ana");
    evening.disconnect("Ana");
    evening.wait(100);
    evening.play_out();
    assert_ana_is_lendable_after(&mut evening, 30);
}

#[test]
fn only_another_persons_seat_can_be_lent() {
    let mut evening = Evening::lobby(&["Ana"]);
    evening.send("Ana", "add_bot", json!({}));
    let mut evening = evening.started_by("Ana");
    evening.wait(120);
    for seat in 0..3 {
        assert_eq!(
            evening.refusal("Ana", "lend_seat", json!({"seat": seat})),
            "bad_message"
        );
    }
}

#[test]
fn a_bot_moves_for_a_lent_seat_and_it_counts_as_that_seats_turn() {
    let mut evening = lent();
    assert_eq!(evening.seats("Ana", "lent"), json!([true, null]));
    finish_thinking(&mut evening);
    assert_eq!(evening.store.movers(), [(0, true)]);
    assert_eq!(evening.update("Ana")["turn"], 1);
}

#[test]
fn reclaiming_discards_the_bots_move_and_starts_the_wait_again() {
    let mut evening = lent();
    evening.send("Ana", "reclaim_seat", json!({}));
    finish_thinking(&mut evening);
    assert_eq!(evening.store.movers(), []);
    assert_eq!(evening.seats("Ben", "lent"), json!([null, null]));
    assert_ana_is_lendable_after(&mut evening, 120);
}

#[test]
fn making_a_move_reclaims_the_seat() {
    let mut evening = lent();
    evening.play_once();
    finish_thinking(&mut evening);
    assert_eq!(evening.store.movers(), [(0, false)]);
    assert_eq!(evening.seats("Ben", "lent"), json!([null, null]));
}

#[test]
fn the_host_role_passes_after_a_minute_to_someone_present() {
    let mut evening = Evening::lobby(&["Ana", "Ben", "Cy"]);
    evening.disconnect("Ana");
    evening.disconnect("Ben");
    evening.wait(59);
    assert_eq!(evening.room("Cy")["host"], 0);
    evening.wait(1);
    assert_eq!(evening.room("Cy")["host"], 2);
}

#[test]
fn a_host_who_is_back_within_the_minute_stays_host() {
    let mut evening = Evening::lobby(&["Ana", "Ben"]);
    evening.disconnect("Ana");
    evening.wait(59);
    evening.connect("Ana");
    evening.wait(600);
    assert_eq!(evening.room("Ben")["host"], 0);
}

#[test]
fn a_host_who_went_to_send_the_invitation_has_a_minute_from_the_first_guest() {
    let mut evening = Evening::lobby(&["Ana"]);
    evening.disconnect("Ana");
    evening.wait(600);
    evening.connect("Ben");
    evening.join("Ben", "Ana");
    evening.wait(59);
    assert_eq!(evening.room("Ben")["host"], 0);
    evening.wait(1);
    assert_eq!(evening.room("Ben")["host"], 1);
}

#[test]
fn bots_pause_while_every_person_is_away_though_someone_watches() {
    let mut evening = lent();
    evening.watch("Wim", "Ana");
    evening.disconnect("Ana");
    evening.disconnect("Ben");
    finish_thinking(&mut evening);
    evening.wait(DAY);
    assert_eq!(evening.store.movers(), []);
    assert!(evening.thinking.is_empty());

    evening.connect("Ben");
    finish_thinking(&mut evening);
    assert_eq!(evening.store.movers(), [(0, true)]);
}

#[test]
fn a_pause_does_not_count_as_waiting() {
    let mut evening = Evening::game(&["Ana", "Ben"]);
    evening.disconnect("Ana");
    evening.wait(10);
    evening.disconnect("Ben");
    evening.wait(DAY);
    evening.connect("Ben");
    assert_ana_is_lendable_after(&mut evening, 20);
}

#[test]
fn idle_rooms_close_after_a_day_and_idle_games_after_two_weeks() {
    let people = ["Ana", "Ben"];
    for (mut evening, days) in [
        (Evening::lobby(&people), 1),
        (Evening::finished(&people), 1),
        (Evening::game(&people), 14),
    ] {
        evening.wait(days * DAY - 1);
        assert!(evening.place("Ben").is_some());
        evening.wait(1);
        assert_eq!(evening.last("Ben", "left"), json!({"reason": "closed"}));
        assert_eq!(evening.place("Ben"), None);
        assert!(evening.store.rooms().is_empty());
        assert_eq!(evening.table.next_wake(), None);
    }
}

#[test]
fn a_move_puts_off_the_closing() {
    let mut evening = Evening::game(&["Ana", "Ben"]);
    evening.wait(13 * DAY);
    evening.play_once();
    evening.wait(14 * DAY - 1);
    assert!(evening.place("Ana").is_some());
}

#[test]
fn a_restart_neither_hastens_nor_delays_the_closing() {
    let mut evening = Evening::lobby(&["Ana"]).restarted_after(DAY - 2);
    evening.connect("Ana");
    evening.wait(1);
    assert!(evening.place("Ana").is_some());
    evening.wait(1);
    assert_eq!(evening.place("Ana"), None);
}

#[test]
fn a_room_that_expired_while_the_server_was_down_closes_at_the_start() {
    let evening = Evening::lobby(&["Ana"]).restarted_after(DAY);
    assert!(evening.store.rooms().is_empty());
}

#[test]
fn a_room_past_its_time_is_gone_for_a_request_that_comes_before_the_wake() {
    for action in ["watch", "join"] {
        let mut evening = Evening::lobby(&["Ana"]);
        let frame = json!({"action": action, "data": evening.door_of("Ana")});
        evening.connect("Ben");
        evening.now.0 += DAY * 1000;
        let request = ClientMessage::decode(&frame.to_string()).unwrap();
        evening.feed(Input::Message(id("Ben"), request));
        assert_eq!(evening.actions("Ben"), ["error"]);
        assert_eq!(evening.last("Ben", "error")["code"], "no_such_room");
    }
}
