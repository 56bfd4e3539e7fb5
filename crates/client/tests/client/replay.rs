use std::sync::Arc;

use parlour_client::replay::{Deal, Recording, Reel, check_deal};
use parlour_client::{Command, Sitting};
use parlour_games::{Json, MatchLog, ReplayError, Seat, Seed, find_game};
use parlour_table::{MatchId, Moment};
use serde::Deserialize;
use serde_json::json;

use crate::network::{ANA, BEN, Network};

const NOW: Moment = Moment(0);

/// A recorded match of each game and edition.
fn recordings() -> Vec<Recording> {
    #[derive(Deserialize)]
    struct Fixture {
        log: MatchLog,
    }
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../games/tests/fixtures");
    let read = |file: std::io::Result<std::fs::DirEntry>| {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        let Fixture { log } = serde_json::from_str(&text).unwrap();
        Recording {
            id: MatchId("recorded".into()),
            rules: find_game(&log.setup.game).unwrap(),
            log: Arc::new(log),
            seats: Vec::new(),
            is_among_strangers: false,
        }
    };
    std::fs::read_dir(folder).unwrap().map(read).collect()
}

fn texts(events: &[Json]) -> Vec<String> {
    events.iter().map(|event| event.get().to_owned()).collect()
}

/// The events and the view.
fn shown(sitting: &Sitting) -> (Vec<String>, String) {
    let events = sitting.events_up_to(usize::MAX).iter();
    (
        events.map(|event| event.get().to_owned()).collect(),
        sitting.latest().update.view.get().to_owned(),
    )
}

#[test]
fn stepping_to_the_end_shows_each_viewer_their_own_history_and_offers_no_move() {
    for recording in recordings() {
        for eyes in [None, Some(Seat(0))] {
            let mut reel = Reel::new(recording.clone(), eyes, NOW).unwrap();
            while reel.position() < reel.end() {
                assert_eq!(reel.sitting().latest().update.outcome, None);
                reel.step(NOW);
                assert!(reel.sitting().latest().update.legal.is_empty());
            }
            let history = recording.rules.history(&recording.log, eyes.into());
            assert_eq!(shown(reel.sitting()).0, texts(&history.unwrap()));
            let game = recording.rules.resume(&recording.log, None).unwrap();
            assert_eq!(reel.sitting().latest().update.outcome, game.outcome());
        }
    }
}

#[test]
fn a_jump_back_or_a_change_of_eyes_shows_what_stepping_there_does() {
    for recording in recordings() {
        let reel = |eyes| Reel::new(recording.clone(), eyes, NOW).unwrap();
        let mut stepped = reel(Some(Seat(0)));
        while stepped.position() < stepped.end() / 2 {
            stepped.step(NOW);
        }
        let mut jumped = reel(None);
        jumped.seek(usize::MAX, NOW);
        assert_eq!(jumped.position(), jumped.end());
        jumped.seek(stepped.position(), NOW);
        assert_eq!(jumped.view_of(Seat(0)).get(), shown(stepped.sitting()).1);
        jumped.look_through(Some(Seat(0)), NOW);
        assert_eq!(shown(jumped.sitting()), shown(stepped.sitting()));

        jumped.step(NOW);
        stepped.step(NOW);
        assert_eq!(shown(jumped.sitting()), shown(stepped.sitting()));
    }
}

#[test]
fn a_log_with_a_move_after_its_end_is_refused() {
    for mut recording in recordings() {
        let inputs = &mut Arc::make_mut(&mut recording.log).inputs;
        inputs.push(inputs[0].clone());
        let refusal = Reel::new(recording, None, NOW).err();
        assert!(matches!(refusal, Some(ReplayError::Input { .. })));
    }
}

fn log_of(network: &Network) -> MatchLog {
    MatchLog {
        setup: network.server.setup.clone().unwrap(),
        inputs: network.server.inputs.clone(),
    }
}

fn finished() -> (Network, MatchLog) {
    let mut network = Network::game(3);
    network.play_out();
    let log = log_of(&network);
    (network, log)
}

#[test]
fn an_honest_deal_passes_for_everyone_who_saw_all_or_only_the_end_of_it() {
    let (mut network, log) = finished();
    assert_eq!(check_deal(&network.sitting(ANA), &log), Deal::Fair);
    let reopened = network.open_again(BEN);
    assert!(network.sitting(reopened).earlier().is_some());
    assert_eq!(check_deal(&network.sitting(reopened), &log), Deal::Fair);
}

#[test]
fn a_seed_other_than_the_sealed_one_fails_the_check() {
    let (network, mut log) = finished();
    log.setup.seed = Seed([9; 32]);
    assert_eq!(check_deal(&network.sitting(ANA), &log), Deal::OtherSeed);
}

#[test]
fn a_card_other_than_the_seed_deals_fails_the_check() {
    let mut network = Network::lobby(3);
    network.forge(ANA, |frame| {
        frame.replace("\"card\":\"guard\"", "\"card\":\"king\"")
    });
    network.request(ANA, "start", json!({"anyway": true}));
    network.play_out();
    let log = log_of(&network);
    assert_eq!(check_deal(&network.sitting(ANA), &log), Deal::OtherDeal);
    assert_eq!(check_deal(&network.sitting(BEN), &log), Deal::Fair);
}

#[test]
fn a_log_that_leaves_out_a_move_fails_the_check() {
    let (network, mut log) = finished();
    log.inputs.pop();
    assert_eq!(check_deal(&network.sitting(ANA), &log), Deal::OtherDeal);
}

#[test]
fn a_match_under_other_rules_accuses_nobody() {
    let (network, mut log) = finished();
    log.setup.version += 1;
    assert_eq!(check_deal(&network.sitting(ANA), &log), Deal::Unknown);
}

#[test]
fn a_peek_is_no_change_of_deal() {
    let mut network = Network::of(2);
    let options = json!({"mr_x": 0, "peeking": true});
    network.request(
        ANA,
        "create",
        json!({"game": "scotland-yard", "options": options}),
    );
    network.request(BEN, "join", network.door_of(ANA));
    network.request(ANA, "start", json!({"anyway": true}));
    network.play_once();
    let update = &network.latest(BEN).update;
    let peek = (update.extra.iter()).find(|offered| offered.get().contains("peek"));
    let (turn, chosen) = (update.turn, peek.unwrap().clone());
    network.command(BEN, Command::Play { turn, chosen });
    assert!(network.latest(BEN).update.fleeting);
    network.play_out();
    for phone in [ANA, BEN] {
        assert_eq!(
            check_deal(&network.sitting(phone), &log_of(&network)),
            Deal::Fair
        );
    }
}
