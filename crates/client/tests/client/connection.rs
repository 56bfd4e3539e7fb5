use parlour_client::{Client, Command, Connection, Identity, Output};
use parlour_games::Seat;
use parlour_table::protocol::ErrorCode;
use parlour_table::{Face, Moment, Name};
use serde_json::json;

use crate::network::{ANA, BEN, Fault, Network};
use crate::server::Server;

#[test]
fn a_quiet_socket_that_answers_pings_is_kept() {
    let mut network = Network::lobby(1);
    network.wait(600);
    assert_eq!(network.state(ANA).connection, Connection::Online);
    assert_eq!(network.dials, 1);
}

#[test]
fn a_hung_socket_is_noticed_in_seven_seconds_and_replaced() {
    let mut network = Network::game(2);
    network.spoil(ANA, Fault::Hung);
    network.wait(7);
    assert_eq!(network.state(ANA).connection, Connection::Reconnecting);
    assert!(network.state(ANA).sitting.is_some());
    network.wait(1);
    assert_eq!(network.state(ANA).connection, Connection::Online);
}

#[test]
fn a_socket_that_never_opens_is_given_up_after_eight_seconds() {
    let identity = Identity {
        name: Name::parse("Ana").unwrap(),
        face: Face(0),
        token: None,
    };
    let mut client = Client::new(identity, Moment(0));
    client.wake(Moment(0));
    assert_eq!(client.next_wake(), Some(Moment(8_000)));
    client.wake(Moment(8_000));
    client.wake(Moment(8_200));
    assert_eq!(
        client.take_outputs(),
        [Output::Open, Output::Close, Output::Open]
    );
}

#[test]
fn retries_slow_to_one_every_three_seconds_and_never_stop() {
    let mut network = Network::lobby(1);
    network.lose_signal(ANA);
    network.wait(600);
    let dials = network.dials;
    network.wait(30);
    assert_eq!(network.dials, dials + 10);
    network.regain_signal(ANA);
    assert_eq!(network.state(ANA).connection, Connection::Online);
}

#[test]
fn a_reopened_app_gets_its_seat_and_hand_with_the_token_alone() {
    let mut network = Network::game(2);
    network.play_once();
    network.lose_signal(BEN);
    let reopened = network.open_again(BEN);
    assert_eq!(network.room(reopened).you, Some(Seat(1)));
    assert_eq!(
        network.latest(reopened).update.view.get(),
        network.latest(BEN).update.view.get()
    );
}

#[test]
fn a_server_that_lost_its_data_gets_a_new_guest_with_the_same_name() {
    let mut network = Network::game(2);
    let before = network.state(ANA).me.unwrap();
    network.lose_signal(ANA);
    network.lose_signal(BEN);
    network.server = Server::new();
    network.regain_signal(ANA);

    let state = network.state(ANA);
    let me = state.me.unwrap();
    assert_eq!(
        (state.connection, me.name),
        (Connection::Online, before.name)
    );
    assert_ne!(me.token, before.token);
    assert!(state.room.is_none() && state.sitting.is_none() && state.refusal.is_none());
    assert_eq!(state.rooms_lost, 1);
}

#[test]
fn a_replaced_app_stays_away_until_asked_to_take_the_seat_back() {
    let mut network = Network::game(2);
    let laptop = network.open_again(ANA);
    network.wait(60);
    assert_eq!(network.state(ANA).connection, Connection::Replaced);
    assert_eq!(network.state(laptop).connection, Connection::Online);

    network.command(ANA, Command::Reconnect);
    assert_eq!(network.state(ANA).connection, Connection::Online);
    assert_eq!(network.state(laptop).connection, Connection::Replaced);
}

#[test]
fn an_outdated_app_stops_trying() {
    let mut network = Network::of(0);
    network.server.will_refuse = Some(("hello", ErrorCode::UpdateRequired));
    let phone = network.open_app("Ana", None);
    network.wait(60);
    assert_eq!(network.state(phone).connection, Connection::Outdated);
    assert_eq!(network.dials, 1);
}

#[test]
fn a_hello_refused_for_now_is_tried_again() {
    let mut network = Network::of(0);
    network.server.will_refuse = Some(("hello", ErrorCode::RateLimited));
    let phone = network.open_app("Ana", None);
    network.wait(1);
    assert_eq!(network.state(phone).connection, Connection::Online);
}

#[test]
fn a_name_and_a_ready_tick_given_offline_arrive_later() {
    let mut network = Network::lobby(2);
    network.lose_signal(BEN);
    let name = Name::parse("Benno").unwrap();
    network.command(
        BEN,
        Command::Restyle {
            name: name.clone(),
            face: Face(3),
        },
    );
    network.request(BEN, "ready", json!({"ready": true}));
    network.regain_signal(BEN);

    let seat = &network.room(ANA).seats[1];
    assert_eq!((&seat.name, seat.face, seat.ready), (&name, Face(3), true));
    assert_eq!(network.state(BEN).me.unwrap().name, name);
}

#[test]
fn a_watcher_is_watching_again_after_a_break() {
    let mut network = Network::game(2);
    let watcher = network.open_app("Wim", None);
    network.request(watcher, "watch", network.door_of(ANA));
    network.lose_signal(watcher);
    network.play_once();
    let before = network.latest(watcher);
    network.regain_signal(watcher);

    assert_eq!(network.room(ANA).watchers, 1);
    assert_ne!(
        network.latest(watcher).update.view.get(),
        before.update.view.get()
    );
    assert_eq!(network.state(watcher).rooms_lost, 0);
}

#[test]
fn resuming_checks_an_open_socket_and_retries_a_closed_one_at_once() {
    let mut network = Network::lobby(1);
    network.spoil(ANA, Fault::Hung);
    network.command(ANA, Command::Resume);
    network.wait(4);
    assert_eq!(network.state(ANA).connection, Connection::Reconnecting);

    network.lose_signal(ANA);
    network.wait(60);
    let dials = network.dials;
    network.command(ANA, Command::Resume);
    assert_eq!(network.dials, dials + 1);
}

#[test]
fn a_watcher_who_is_given_a_seat_starts_afresh_with_its_hand_and_everyone_hears_of_it() {
    let mut network = Network::game(2);
    network.play_once();
    network.lose_signal(BEN);
    network.wait(40);
    let cy = network.open_app("Cy", None);
    network.request(cy, "watch", network.door_of(ANA));
    network.request(cy, "ask_seat", json!({"seat": 1}));
    let asker = network.room(ANA).asks[0].player.clone();
    network.request(ANA, "answer_ask", json!({"player": asker, "allow": true}));

    assert_eq!(network.sitting(cy).room.you, Some(Seat(1)));
    assert_eq!(network.latest(cy).number, 1);
    assert_eq!(
        network.latest(cy).update.view.get(),
        network.latest(BEN).update.view.get()
    );
    let (count, from, to) = network.state(ANA).seat_passed.unwrap();
    assert_eq!((count, from.as_str(), to.as_str()), (1, "Ben", "Cy"));
}

#[test]
fn a_ready_tick_tapped_into_a_hung_socket_arrives_after_the_break() {
    let mut network = Network::lobby(2);
    network.request(BEN, "ready", json!({"ready": false}));
    network.spoil(BEN, Fault::Hung);
    network.request(BEN, "ready", json!({"ready": true}));
    assert!(!network.room(ANA).seats[1].ready);
    network.wait(8);
    assert!(network.room(ANA).seats[1].ready);
}

#[test]
fn an_app_that_its_own_late_hello_may_have_replaced_comes_back_once() {
    let after_replacements = |times: &[u64]| {
        let (name, face) = (Name::parse("Ana").unwrap(), Face(0));
        let mut client = Client::new(
            Identity {
                name,
                face,
                token: None,
            },
            Moment(0),
        );
        client.wake(Moment(0));
        client.opened();
        client.wake(Moment(8_000));
        for &at in times {
            client.wake(Moment(at));
            client.opened();
            let replaced = r#"{"action":"error","data":{"code":"replaced","message":""}}"#;
            client.received(replaced, Moment(at));
        }
        (client.state().connection, client.next_wake().is_some())
    };
    assert_eq!(
        after_replacements(&[9_000]),
        (Connection::Reconnecting, true)
    );
    assert_eq!(
        after_replacements(&[9_000, 10_000]),
        (Connection::Replaced, false)
    );
    assert_eq!(after_replacements(&[38_000]), (Connection::Replaced, false));
}

#[test]
fn a_server_that_numbers_its_events_past_all_counting_breaks_nothing() {
    let mut network = Network::game(2);
    network.forge(BEN, |frame| {
        frame.replace(r#""first":0"#, &format!(r#""first":{}"#, usize::MAX))
    });
    network.lose_signal(BEN);
    network.regain_signal(BEN);
    network.request(BEN, "history", json!({}));
    assert_eq!(network.sitting(BEN).first_event(), usize::MAX);
    network.play_out();
    assert!(network.latest(BEN).update.outcome.is_some());
}
