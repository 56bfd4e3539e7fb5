use parlour_client::Command;
use parlour_games::Seat;
use parlour_table::protocol::{ErrorCode, Phase};
use serde_json::json;

use crate::network::{ANA, BEN, Fault, GAME, Network, RECOVERY, request};

/// A full room, and the phone that it has just turned away.
fn turned_away() -> (Network, usize) {
    let mut network = Network::lobby(4);
    let eve = network.open_app("Eve", None);
    network.request(eve, "join", network.door_of(ANA));
    assert_eq!(
        network.state(eve).turned_away.unwrap().refusal.code,
        ErrorCode::RoomFull
    );
    (network, eve)
}

fn accept_the_larger_edition(network: &mut Network) {
    let options = network.room(ANA).knock.clone().unwrap().options;
    network.request(ANA, "configure", json!({"options": options}));
}

#[test]
fn a_double_tap_opens_one_game() {
    let mut network = Network::of(1);
    network.commands(
        ANA,
        [(); 2].map(|()| request("play_bots", json!({"game": GAME}))),
    );
    assert_eq!(network.room(ANA).phase, Phase::Playing);
    assert!(network.state(ANA).turned_away.is_none() && network.state(ANA).refusal.is_none());
}

#[test]
fn a_game_asked_for_through_a_faulty_socket_opens_once() {
    for fault in [Fault::Hung, Fault::Deaf] {
        let mut network = Network::lobby(1);
        network.spoil(ANA, fault);
        network.request(ANA, "play_bots", json!({"game": GAME}));
        assert!(network.state(ANA).entering);
        network.wait(RECOVERY);

        let state = network.state(ANA);
        assert_eq!(network.room(ANA).phase, Phase::Playing);
        assert!(!state.entering && state.turned_away.is_none());
        assert_eq!(state.rooms_lost, 0);
    }
}

#[test]
fn a_join_is_sent_again_if_the_player_turns_out_to_be_in_a_third_room() {
    let mut network = Network::of(2);
    network.request(ANA, "create", json!({"game": GAME}));
    network.spoil(BEN, Fault::Hung);
    network.request(BEN, "join", network.door_of(ANA));
    let laptop = network.open_again(BEN);
    network.request(laptop, "create", json!({"game": GAME}));
    network.wait(RECOVERY);
    assert_eq!(network.names(ANA), ["Ana", "Ben"]);
    assert!(!network.state(BEN).entering);
}

#[test]
fn a_wrong_code_comes_back_with_the_request() {
    let mut network = Network::of(1);
    network.request(ANA, "join", json!({"code": "ktrw"}));
    let state = network.state(ANA);
    let away = state.turned_away.unwrap();
    assert_eq!(away.refusal.code, ErrorCode::NoSuchRoom);
    assert!(away.request.encode().contains("ktrw"));
    assert!(!state.entering && state.refusal.is_none());
}

#[test]
fn a_player_in_mid_game_keeps_it_until_they_choose_to_abandon_it() {
    let mut network = Network::game(2);
    network.request(BEN, "create", json!({"game": GAME}));
    let mut away = network.state(BEN).turned_away.unwrap();
    assert_eq!(away.refusal.code, ErrorCode::AlreadySeated);
    assert!(network.state(BEN).sitting.is_some());

    *away.request.abandon_mut().unwrap() = Some(true);
    network.command(BEN, Command::Request(away.request));
    assert_eq!(network.names(BEN), ["Ben"]);
    assert!(network.state(BEN).sitting.is_none());
}

#[test]
fn a_fifth_friend_sits_down_unasked_when_the_host_makes_room() {
    let (mut network, eve) = turned_away();
    accept_the_larger_edition(&mut network);
    assert_eq!(network.room(eve).you, Some(Seat(4)));
    assert!(network.state(eve).turned_away.is_none());
}

#[test]
fn a_fifth_friend_who_missed_the_call_sits_down_on_reconnecting() {
    let (mut network, eve) = turned_away();
    network.lose_signal(eve);
    accept_the_larger_edition(&mut network);
    network.regain_signal(eve);
    assert_eq!(network.room(eve).you, Some(Seat(4)));
}

#[test]
fn a_fifth_friend_who_gave_up_is_not_pulled_in() {
    let (mut network, eve) = turned_away();
    network.command(eve, Command::StopEntering);
    accept_the_larger_edition(&mut network);
    assert!(network.state(eve).room.is_none());
}

#[test]
fn of_two_called_to_one_seat_the_second_waits_on() {
    let (mut network, eve) = turned_away();
    let fay = network.open_app("Fay", None);
    network.request(fay, "join", network.door_of(ANA));
    network.request(BEN, "leave", json!({}));
    assert_eq!(network.room(eve).you, Some(Seat(3)));
    assert!(network.state(fay).turned_away.is_some());

    accept_the_larger_edition(&mut network);
    assert_eq!(network.room(fay).you, Some(Seat(4)));
}

#[test]
fn quick_match_shows_who_waits_and_starts_when_full() {
    let mut network = Network::of(2);
    let seeking = json!({"game": GAME, "players": 2});
    network.request(ANA, "quick_match", seeking.clone());
    network.request(BEN, "waiting", json!({"game": GAME}));
    assert_eq!(network.state(BEN).queues[0].waiting, 1);

    network.request(BEN, "quick_match", seeking);
    assert_eq!(network.sitting(ANA).id, network.sitting(BEN).id);
    assert!(!network.state(BEN).entering);
}

#[test]
fn a_quick_match_that_starts_in_the_players_own_lobby_answers_their_request() {
    let mut network = Network::of(2);
    let request = json!({"game": crate::snap::SNAP});
    for phone in [ANA, BEN] {
        network.request(phone, "quick_match", request.clone());
    }
    network.play_out();
    network.request(BEN, "rematch", json!({}));
    network.request(ANA, "quick_match", request);
    assert!(network.latest(ANA).update.outcome.is_none());
    assert!(!network.state(ANA).entering);
}

#[test]
fn a_lost_join_is_sent_again_for_someone_who_turns_out_only_to_watch() {
    let mut network = Network::lobby(1);
    let eve = network.open_app("Eve", None);
    network.spoil(eve, Fault::Deaf);
    network.request(eve, "watch", network.door_of(ANA));
    network.command(eve, Command::StopEntering);
    network.spoil(eve, Fault::Hung);
    network.request(eve, "join", network.door_of(ANA));
    network.wait(RECOVERY);
    assert_eq!(network.room(eve).you, Some(Seat(1)));
    assert!(!network.state(eve).entering);
}

#[test]
fn a_watchers_return_after_a_break_does_not_answer_their_request_for_a_game() {
    let mut network = Network::lobby(1);
    let eve = network.open_app("Eve", None);
    network.request(eve, "watch", network.door_of(ANA));
    network.lose_signal(eve);
    network.request(eve, "create", json!({"game": "chess"}));
    network.regain_signal(eve);
    let away = network.state(eve).turned_away.unwrap();
    assert_eq!(away.request.action(), "create");
}

#[test]
fn a_player_keeps_their_table_when_a_watch_that_they_gave_up_is_refused() {
    let mut network = Network::game(2);
    let watch = request("watch", json!({"code": "ktrw"}));
    network.commands(BEN, [watch, Command::StopEntering]);
    assert_eq!(network.room(BEN).you, Some(Seat(1)));
    assert_eq!(network.state(BEN).rooms_lost, 0);
}
