//! Listed rooms, locked rooms, and who may say which a room is.

use serde_json::{Value, json};

use crate::climb::CLIMB;
use crate::evening::{Evening, GAME};
use crate::snap::SNAP;

fn listed(evening: &Evening, game: &str) -> Value {
    json!(evening.table.public_rooms(game).collect::<Vec<_>>())
}

fn set(evening: &mut Evening, settings: Value) {
    evening.send("Ana", "set_room", settings);
}

fn public_lobby() -> Evening {
    let mut evening = Evening::lobby(&["Ana", "Ben"]);
    set(&mut evening, json!({"public": true}));
    evening
}

fn hosts_requests() -> [(&'static str, Value); 5] {
    [
        ("switch_game", json!({"game": SNAP})),
        ("set_room", json!({"public": true})),
        ("set_room", json!({"locked": true})),
        ("set_room", json!({"clock": 30})),
        ("ban", json!({"player": "Ben"})),
    ]
}

#[test]
fn a_private_room_a_quick_match_and_a_daily_room_are_never_listed() {
    let mut evening = Evening::lobby(&["Ana", "Ben"]);
    for (who, action, game) in [
        ("Cy", "quick_match", GAME),
        ("Di", "play_bots", GAME),
        ("Eve", "daily", CLIMB),
    ] {
        evening.connect(who);
        evening.send(who, action, json!({"game": game, "public": true}));
    }
    assert_eq!(evening.table.open_rooms(), 4);
    assert_eq!(listed(&evening, GAME), json!([]));
    assert_eq!(listed(&evening, CLIMB), json!([]));
}

#[test]
fn a_public_room_is_listed_in_every_phase_with_its_counts() {
    let mut evening = public_lobby();
    assert_eq!(listed(&evening, GAME)[0]["phase"], "lobby");
    set(&mut evening, json!({"clock": 30}));
    let mut evening = evening.started_by("Ana");
    evening.queue("Cy", "Ana");
    evening.watch("Wim", "Ana");
    let room = evening.room("Wim");
    assert_eq!(
        listed(&evening, GAME),
        json!([{
            "code": room["code"], "game": GAME, "phase": "playing", "host": 0,
            "seats": room["seats"], "capacity": {"min": 2, "max": 4},
            "waiting": 1, "watchers": 1, "clock": 30,
        }])
    );
    evening.play_out();
    assert_eq!(listed(&evening, GAME)[0]["phase"], "finished");
}

#[test]
fn a_listing_follows_the_rooms_game() {
    let mut evening = public_lobby();
    evening.switch("Ana", SNAP);
    assert_eq!(listed(&evening, GAME), json!([]));
    assert_eq!(listed(&evening, SNAP)[0]["game"], SNAP);
}

#[test]
fn a_room_leaves_the_list_when_private_locked_or_empty() {
    let changes: [fn(&mut Evening); 4] = [
        |evening| set(evening, json!({"public": false})),
        |evening| set(evening, json!({"locked": true})),
        |evening| *evening = evening.restarted_after(0),
        |evening| {
            evening.send("Ana", "leave", json!({}));
            evening.disconnect("Ben");
        },
    ];
    for change in changes {
        let mut evening = public_lobby();
        change(&mut evening);
        assert_eq!(listed(&evening, GAME), json!([]));
    }
}

#[test]
fn a_stranger_marks_the_room_for_good_and_then_nobody_can_ask_for_a_seat() {
    let mut evening = public_lobby();
    assert_eq!(evening.room("Ana")["strangers"], json!(null));
    evening.watch("Wim", "Ana");
    set(&mut evening, json!({"public": false}));
    assert_eq!(evening.room("Ana")["strangers"], true);
    evening.disconnect("Ben");
    let refusal = evening.refusal("Wim", "ask_seat", json!({"seat": 1}));
    assert_eq!(refusal, "bad_message");
}

#[test]
fn a_lock_refuses_every_way_in_until_it_is_lifted() {
    let mut evening = Evening::lobby(&["Ana", "Ben"]);
    set(&mut evening, json!({"locked": true}));
    evening.connect("Cy");
    let code = evening.place("Ana");
    for (action, wait) in [("join", false), ("join", true), ("watch", false)] {
        let refusal = evening.refusal("Cy", action, json!({"code": code, "wait": wait}));
        assert_eq!(refusal, "room_locked");
    }
    assert!(evening.all("Cy", "room").is_empty());
    set(&mut evening, json!({"locked": false}));
    evening.join("Cy", "Ana");
}

#[test]
fn those_inside_a_locked_room_get_back_after_a_restart_but_not_after_giving_up_a_seat() {
    let mut evening = Evening::lobby(&["Ana", "Ben"]);
    evening.watch("Wim", "Ana");
    set(&mut evening, json!({"locked": true}));
    let mut evening = evening.restarted_after(5);
    evening.connect("Ana");
    set(&mut evening, json!({"locked": true}));
    evening.watch("Wim", "Ana");
    evening.queue("Ben", "Ana");

    evening.send("Ben", "leave", json!({}));
    let refusal = evening.refusal("Ben", "join", evening.door_of("Ana"));
    assert_eq!(refusal, "room_locked");
}

#[test]
fn a_lock_forgets_those_who_knocked() {
    let mut evening = Evening::lobby_of(SNAP, json!({}), &["Ana", "Ben"]);
    evening.connect("Cy");
    let refusal = evening.refusal("Cy", "join", evening.door_of("Ana"));
    assert_eq!(refusal, "room_full");
    set(&mut evening, json!({"locked": true}));
    evening.send("Ben", "leave", json!({}));
    assert_eq!(evening.actions("Cy"), ["error"]);
}

#[test]
fn after_the_deal_only_the_lock_can_change() {
    let mut evening = Evening::game(&["Ana", "Ben"]);
    for settings in [
        json!({"public": true, "locked": true}),
        json!({"clock": 30, "locked": true}),
    ] {
        let refusal = evening.refusal("Ana", "set_room", settings);
        assert_eq!(refusal, "already_started");
    }
    evening.watch("Wim", "Ana");
    set(&mut evening, json!({"locked": true}));
    assert_eq!(evening.room("Ben")["locked"], true);
}

#[test]
fn no_guest_or_watcher_can_do_what_is_the_hosts() {
    let mut evening = Evening::lobby_of(SNAP, json!({}), &["Ana", "Ben"]);
    evening.queue("Cy", "Ana");
    evening.watch("Wim", "Ana");
    for who in ["Ben", "Cy", "Wim"] {
        let others = [
            ("ban", json!({"player": "Ana"})),
            ("remove_player", json!({"seat": 0})),
            ("fill_with_bots", json!({})),
        ];
        for (action, data) in hosts_requests().into_iter().chain(others) {
            assert_eq!(evening.refusal(who, action, data), "not_host", "{action}");
        }
    }
}

#[test]
fn a_quick_match_and_a_daily_room_have_no_host_to_do_it() {
    for (action, game) in [("quick_match", GAME), ("daily", CLIMB)] {
        let mut evening = Evening::new();
        evening.connect("Ana");
        evening.send("Ana", action, json!({"game": game}));
        evening.watch("Ben", "Ana");
        assert_eq!(evening.room("Ana")["hosted"], json!(null));
        for (action, data) in hosts_requests() {
            assert_eq!(evening.refusal("Ana", action, data), "not_host");
        }
    }
}

#[test]
fn a_request_acts_for_its_sender_whoever_it_names() {
    let mut evening = Evening::game(&["Ana", "Ben"]);
    let as_ana = |mut data: Value| {
        (data["player"], data["seat"], data["name"]) = (json!("Ana"), json!(0), json!("Ana"));
        data
    };
    let refusal = evening.refusal("Ben", "move", as_ana(evening.next_move("Ana")));
    assert_eq!(refusal, "illegal_move");
    evening.send("Ben", "chat", as_ana(json!({"text": "I give up"})));
    evening.send("Ben", "react", as_ana(json!({"reaction": "dismay"})));
    evening.send("Ben", "nudge", as_ana(json!({})));
    for action in ["chat", "reacted", "nudged"] {
        let heard = evening.last("Ana", action);
        assert_eq!(
            json!([heard["player"], heard["name"]]),
            json!(["Ben", "Ben"])
        );
    }
    evening.send("Ben", "leave", as_ana(json!({})));
    assert_eq!(evening.store.movers(), [(1, false)]);
}
