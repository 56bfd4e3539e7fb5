//! Rooms with one seat, and the daily match.

use parlour_client::Command;
use parlour_table::protocol::{ErrorCode, Phase, Standing};
use serde_json::json;
use serde_json::value::to_raw_value;

use crate::climb::CLIMB;
use crate::network::{ANA, BEN, Fault, Network, RECOVERY, request};

fn daily() -> Command {
    request("daily", json!({"game": CLIMB}))
}

fn standing(network: &Network) -> Standing {
    network.room(ANA).daily.unwrap().standing
}

fn fall(network: &mut Network) {
    let (turn, chosen) = (
        network.latest(ANA).update.turn,
        to_raw_value("fall").unwrap(),
    );
    network.command(ANA, Command::Play { turn, chosen });
}

#[test]
fn a_double_tap_starts_the_ranked_match_and_no_other() {
    let mut network = Network::of(1);
    network.commands(ANA, [daily(), daily()]);
    assert_eq!(standing(&network), Standing::Ranked);
    let state = network.state(ANA);
    assert!(state.sitting.is_some() && !state.entering && state.turned_away.is_none());
}

#[test]
fn a_faulty_socket_does_not_cost_the_ranked_match() {
    for fault in [Fault::Hung, Fault::Deaf] {
        let mut network = Network::game(2);
        network.spoil(ANA, fault);
        network.request(ANA, "daily", json!({"game": CLIMB, "abandon": true}));
        assert!(network.state(ANA).entering);
        network.wait(RECOVERY);
        assert_eq!(standing(&network), Standing::Ranked);
        assert!(!network.state(ANA).entering);
    }
}

#[test]
fn in_mid_game_the_player_is_asked_and_after_the_end_goes_straight_to_practice() {
    let mut network = Network::of(1);
    network.command(ANA, daily());
    network.command(ANA, daily());
    let away = network.state(ANA).turned_away.unwrap();
    assert_eq!(
        (away.request.action(), away.refusal.code),
        ("daily", ErrorCode::AlreadySeated)
    );

    fall(&mut network);
    network.command(ANA, daily());
    assert_eq!(standing(&network), Standing::Practice);
    assert!(network.latest(ANA).update.outcome.is_none());
}

#[test]
fn a_friend_who_joins_watches_to_an_end_with_no_winner() {
    let mut network = Network::of(2);
    network.command(ANA, daily());
    network.request(BEN, "join", network.door_of(ANA));
    assert_eq!(network.room(BEN).you, None);
    assert!(!network.state(BEN).entering);
    network.play_once();
    assert_eq!(network.latest(BEN).update.events[0].get(), r#""at 1""#);
    fall(&mut network);
    assert_eq!(network.room(BEN).phase, Phase::Finished);
    assert_eq!(
        network.latest(BEN).update.outcome.as_ref().unwrap().winners,
        []
    );
}

#[test]
fn a_plain_room_for_one_starts_and_has_a_rematch() {
    let mut network = Network::of(1);
    network.request(ANA, "play_bots", json!({"game": CLIMB}));
    let first = network.sitting(ANA).id;
    fall(&mut network);
    network.commands(
        ANA,
        ["rematch", "start"].map(|action| request(action, json!({}))),
    );
    assert_ne!(network.sitting(ANA).id, first);
    assert!(network.play_once());
}

#[test]
fn a_long_match_keeps_only_its_later_events_and_can_page_back_to_the_rest() {
    let mut network = Network::of(1);
    network.command(ANA, daily());
    for _ in 0..1_030 {
        network.play_once();
    }
    let events = |network: &Network| {
        let sitting = network.sitting(ANA);
        let known = sitting.events_up_to(usize::MAX);
        (sitting.earlier(), known.len(), known[0].get().to_owned())
    };
    assert_eq!(network.latest(ANA).events_before, 2_058);
    assert_eq!(
        events(&network),
        (Some(1_026), 1_034, r#""at 514""#.to_owned())
    );
    network.request(ANA, "history", json!({"before": 1_026}));
    assert_eq!(
        events(&network),
        (Some(926), 1_134, r#""at 464""#.to_owned())
    );
}
