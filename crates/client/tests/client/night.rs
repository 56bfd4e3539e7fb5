//! The bench, a change of game, removal, nudges and reactions, as a client has them.

use parlour_client::Command;
use parlour_games::Seat;
use parlour_table::protocol::{ErrorCode, Phase};
use serde_json::json;

use crate::network::{ANA, BEN, Fault, Network, RECOVERY};
use crate::snap::SNAP;

fn ban(network: &mut Network, phone: usize) {
    let player = network.state(phone).me.unwrap().player;
    network.request(ANA, "ban", json!({"player": player}));
}

/// Ana and Ben are playing, and the third phone has made this request with their code.
fn with_latecomer(action: &str) -> (Network, usize) {
    let mut network = Network::game(2);
    let cy = network.open_app("Cy", None);
    let code = network.room(ANA).code;
    network.request(cy, action, json!({"code": code, "wait": true}));
    (network, cy)
}

#[test]
fn a_place_on_the_bench_answers_a_join_and_outlasts_a_break() {
    let (mut network, cy) = with_latecomer("join");
    assert!(!network.state(cy).entering);
    network.lose_signal(cy);
    network.play_once();
    network.regain_signal(cy);
    assert_eq!(network.room(cy).bench_you, Some(0));
    assert_eq!(network.room(ANA).watchers, 0);
    assert_eq!(network.sitting(cy).id, network.sitting(ANA).id);
}

#[test]
fn a_switch_takes_the_host_to_the_lobby_and_leaves_the_others_on_the_last_games_result() {
    let mut network = Network::game(2);
    network.play_out();
    network.request(ANA, "switch_game", json!({"game": SNAP}));
    assert!(network.state(ANA).sitting.is_none());
    assert_eq!(network.room(BEN).game, SNAP);
    assert_eq!(network.sitting(BEN).room.game, "love-letter");
    network.request(ANA, "start", json!({"anyway": true}));
    assert_eq!(network.sitting(BEN).room.game, SNAP);
}

#[test]
fn a_view_is_never_paired_with_the_room_of_a_game_that_began_in_a_break() {
    let mut network = Network::game(2);
    network.lose_signal(BEN);
    network.play_out();
    network.wait(30);
    network.request(ANA, "lend_seat", json!({"seat": 1}));
    network.play_out();
    network.request(ANA, "switch_game", json!({"game": SNAP}));
    network.request(ANA, "start", json!({"anyway": true}));

    // The state between the `room` and its `update`.
    network.forge(BEN, |frame| frame.replace(r#""update""#, r#""later""#));
    network.regain_signal(BEN);
    assert_eq!(network.room(BEN).game, SNAP);
    assert!(network.state(BEN).sitting.is_none());
}

#[test]
fn someone_seated_from_the_bench_starts_the_next_match_in_that_seat() {
    let (mut network, cy) = with_latecomer("join");
    network.play_out();
    network.request(cy, "rematch", json!({}));
    assert_eq!(network.room(cy).phase, Phase::Lobby);
    network.request(ANA, "start", json!({"anyway": true}));
    assert_eq!(network.sitting(cy).room.you, Some(Seat(2)));
}

#[test]
fn a_removal_is_told_apart_from_a_room_that_closed_until_it_is_read() {
    let mut network = Network::game(3);
    ban(&mut network, BEN);
    let state = network.state(BEN);
    assert!(state.was_removed && state.room.is_none() && state.sitting.is_none());
    network.command(BEN, Command::CloseRemoval);
    assert!(!network.state(BEN).was_removed);

    network.request(BEN, "join", network.door_of(ANA));
    let refusal = network.state(BEN).turned_away.unwrap().refusal;
    assert_eq!(refusal.code, ErrorCode::Removed);
}

#[test]
fn a_watcher_removed_during_a_break_learns_of_it_and_one_locked_in_gets_back() {
    let (mut network, cy) = with_latecomer("watch");
    network.say(cy, "hello");
    network.request(ANA, "set_room", json!({"locked": true}));
    network.lose_signal(cy);
    network.regain_signal(cy);
    assert_eq!(network.room(ANA).watchers, 1);

    network.lose_signal(cy);
    ban(&mut network, cy);
    network.regain_signal(cy);
    assert!(network.state(cy).was_removed);
}

#[test]
fn the_hosts_requests_happen_once_through_a_bad_socket_with_no_error() {
    for fault in [Fault::Hung, Fault::Deaf] {
        let mut network = Network::lobby(3);
        network.spoil(ANA, fault);
        ban(&mut network, BEN);
        network.request(ANA, "switch_game", json!({"game": SNAP}));
        network.request(ANA, "set_room", json!({"locked": true}));
        network.wait(RECOVERY);
        let room = network.room(ANA);
        assert_eq!((room.game.as_str(), room.locked), (SNAP, true));
        assert_eq!(network.names(ANA), ["Ana", "Cy"]);
        assert!(network.state(ANA).refusal.is_none());
    }
}

#[test]
fn nudges_and_reactions_are_counted_and_none_is_sent_late() {
    let mut network = Network::game(2);
    let gesture = |network: &mut Network| {
        network.request(BEN, "nudge", json!({}));
        network.request(BEN, "react", json!({"reaction": "thinking"}));
    };
    for _ in 0..10 {
        gesture(&mut network);
        network.wait(15);
    }
    network.lose_signal(BEN);
    gesture(&mut network);
    network.regain_signal(BEN);

    let state = network.state(ANA);
    let (count, _, name) = state.nudged.unwrap();
    assert_eq!((count, name.as_str()), (10, "Ben"));
    let numbers = state.reactions.iter().map(|(number, _)| *number);
    assert_eq!(Vec::from_iter(numbers), Vec::from_iter(3..=10));
}

#[test]
fn the_first_hash_of_a_deal_is_kept_whatever_a_later_update_says() {
    let mut network = Network::game(2);
    let hash = network.server.setup.as_ref().unwrap().seed.hash();
    network.forge(BEN, |frame| {
        frame.replace(r#""seed_hash":""#, r#""seed_hash":"0"#)
    });
    network.lose_signal(BEN);
    network.regain_signal(BEN);
    assert_eq!(
        network.latest(BEN).update.seed_hash,
        Some(format!("0{hash}"))
    );
    assert_eq!(network.sitting(BEN).seed_hash, Some(hash));
}
