//! Games on one device: against bots, and passed from hand to hand.

use std::sync::{Arc, Mutex};

use parlour_client::{
    Command, Connection, DeviceCommand, DeviceGame, Identity, Keeper, OnDevice, SaveError, Script,
    play_on_device,
};
use parlour_games::{Seat, SeatCount, Seed, find_game};
use parlour_table::protocol::{ClientMessage, Phase};
use parlour_table::{Face, Moment, Name};
use serde_json::value::to_raw_value;
use serde_json::{Value, json};

use crate::network::request;

const NOW: Moment = Moment(1_000);
const FORMAT_1: &str = include_str!("../fixtures/device-game-v1.json");

fn owner() -> Identity {
    Identity {
        name: Name::parse("Ana").unwrap(),
        face: Face(0),
        token: None,
    }
}

fn open(seed: u64, action: &str, data: Value) -> DeviceGame {
    let request = ClientMessage::decode(&json!({"action": action, "data": data}).to_string());
    DeviceGame::new(&owner(), request.unwrap(), Seed::from_number(seed), NOW)
}

fn against_bots() -> DeviceGame {
    let mut game = open(1, "play_bots", json!({"game": "love-letter"}));
    think(&mut game);
    game
}

fn lobby(seed: u64, guests: &[&str]) -> DeviceGame {
    let mut game = open(seed, "create", json!({"game": "love-letter"}));
    for name in guests {
        let (name, face) = (Name::parse(name).unwrap(), Face(1));
        game.command(Command::Device(DeviceCommand::Seat { name, face }), NOW);
    }
    game
}

fn shared(seed: u64) -> DeviceGame {
    let mut game = lobby(seed, &["Bo", "Cy"]);
    game.command(request("add_bot", json!({})), NOW);
    game.command(request("start", json!({})), NOW);
    think(&mut game);
    game
}

fn resume(saved: &str) -> Result<DeviceGame, SaveError> {
    let a_year_on = Moment(NOW.0 + 365 * 24 * 3_600_000);
    DeviceGame::resume(saved, &owner(), Seed::from_number(99), a_year_on)
}

fn think(game: &mut DeviceGame) {
    while game.is_thinking() {
        game.think(NOW);
    }
}

fn device(game: &DeviceGame) -> OnDevice {
    game.state().device.unwrap()
}

fn view(game: &DeviceGame) -> Value {
    serde_json::from_str(game.state().sitting.unwrap().latest().update.view.get()).unwrap()
}

fn names(game: &DeviceGame) -> Vec<String> {
    game.state()
        .room
        .unwrap()
        .seats
        .iter()
        .map(|seat| seat.name.to_string())
        .collect()
}

fn first_move(game: &DeviceGame) -> Command {
    let latest = Arc::clone(game.state().sitting.unwrap().latest());
    Command::Play {
        turn: latest.update.turn,
        chosen: latest.update.legal[0].clone(),
    }
}

/// Does the one thing that the device asks for. Returns false once the game is over.
fn step(game: &mut DeviceGame) -> bool {
    if game.state().room.unwrap().phase == Phase::Finished {
        return false;
    }
    let command = match device(game) {
        OnDevice {
            is_covered: true, ..
        } => Command::Device(DeviceCommand::Uncover),
        OnDevice { next: Some(_), .. } => Command::Device(DeviceCommand::Cover),
        _ => first_move(game),
    };
    game.command(command, NOW);
    think(game);
    true
}

#[test]
fn an_expert_thinks_in_slices_and_plays_as_it_would_in_one_go() {
    let request = json!({"game": "love-letter", "level": "expert", "options": {"starter": 1}});
    let [mut whole, mut sliced] = [(); 2].map(|()| open(1, "play_bots", request.clone()));
    think(&mut whole);
    let mut unanswered = 0;
    while sliced.is_thinking() {
        let before = sliced.save();
        if !sliced.think_a_slice(NOW) {
            assert_eq!(sliced.save(), before);
            unanswered += 1;
        }
    }
    assert!(unanswered > 0);
    assert_eq!(view(&sliced), view(&whole));
    assert_eq!(sliced.save(), whole.save());
}

#[test]
fn a_game_against_bots_is_never_covered_and_resumes_after_every_move() {
    let mut game = against_bots();
    while step(&mut game) {
        let OnDevice {
            next, is_covered, ..
        } = device(&game);
        assert_eq!((next, is_covered), (None, false));
        assert_eq!(view(&resume(&game.save().unwrap()).unwrap()), view(&game));
    }
}

#[test]
fn a_game_saved_on_a_bots_turn_goes_on() {
    let mut game = against_bots();
    game.command(first_move(&game), NOW);
    assert!(game.is_thinking());
    assert!(resume(&game.save().unwrap()).unwrap().is_thinking());
}

#[test]
fn the_device_changes_hands_only_under_cover_and_the_state_then_has_no_sitting() {
    for seed in 0..10 {
        let mut game = shared(seed);
        assert!(
            device(&game).is_covered,
            "not even the owner sees the deal unasked"
        );
        let mut hand_overs = 0;
        loop {
            let (before, cover) = (game.state(), device(&game));
            assert_eq!(before.sitting.is_none(), cover.is_covered);
            if !step(&mut game) {
                break;
            }
            let holder = game.state().room.unwrap().you;
            assert_eq!(holder, cover.next.or(before.room.unwrap().you));
            let has_changed_hands = !cover.is_covered && cover.next.is_some();
            assert!(!has_changed_hands || device(&game).is_covered);
            hand_overs += usize::from(cover.is_covered);
        }
        assert!(hand_overs > 3 && !device(&game).is_covered);
    }
}

#[test]
fn the_next_holder_is_shown_what_happened_since_they_passed_it_on() {
    let mut game = shared(1);
    step(&mut game);
    let first = game.state().sitting.unwrap();
    assert_eq!(first.seen, Some(0));
    while device(&game).next.is_none() {
        step(&mut game);
    }
    let passed_at = game.state().sitting.unwrap().latest().number;
    step(&mut game);
    while game
        .state()
        .sitting
        .is_none_or(|sitting| sitting.room.you != first.room.you)
    {
        step(&mut game);
    }
    assert_eq!(game.state().sitting.unwrap().seen, Some(passed_at));
}

#[test]
fn a_shared_game_resumes_covered_for_whoever_has_the_turn() {
    let mut game = shared(2);
    (0..7).for_each(|_| assert!(step(&mut game)));
    let mut resumed = resume(&game.save().unwrap()).unwrap();
    assert!(device(&resumed).is_covered);
    step(&mut resumed);
    assert_eq!(view(&resumed), view(&game));
}

#[test]
fn a_player_who_could_move_may_let_a_teammate_go_first() {
    let mut game = open(
        1,
        "create",
        json!({"game": "scotland-yard", "options": {"mr_x": 0}}),
    );
    for name in ["Bo", "Cy"] {
        let (name, face) = (Name::parse(name).unwrap(), Face(1));
        game.command(Command::Device(DeviceCommand::Seat { name, face }), NOW);
    }
    game.command(request("start", json!({})), NOW);
    (0..4).for_each(|_| assert!(step(&mut game)));
    for (holder, next) in [(1, 2), (2, 1)] {
        assert_eq!(
            (game.state().room.unwrap().you, device(&game).next),
            (Some(Seat(holder)), Some(Seat(next)))
        );
        (0..2).for_each(|_| assert!(step(&mut game)));
    }
}

#[test]
fn guests_sit_until_the_table_is_full_and_can_be_removed_but_not_the_owner() {
    let mut game = lobby(1, &["Bo", "Cy", "Dee", "Eve"]);
    assert_eq!(names(&game), ["Ana", "Bo", "Cy", "Dee"]);
    for seat in [0, 2] {
        game.command(request("remove_player", json!({"seat": seat})), NOW);
    }
    assert_eq!(
        names(&resume(&game.save().unwrap()).unwrap()),
        ["Ana", "Bo", "Dee"]
    );
}

#[test]
fn anyone_may_ask_for_a_rematch_and_the_owner_starts_it() {
    let mut game = shared(3);
    while step(&mut game) {}
    game.command(request("rematch", json!({})), NOW);
    assert!(game.state().sitting.is_none());
    assert_eq!(game.state().room.unwrap().you, Some(Seat(0)));
    game.command(request("start", json!({})), NOW);
    assert_eq!(game.state().room.unwrap().phase, Phase::Playing);
    assert!(device(&game).is_covered);
}

#[test]
fn the_log_is_given_only_while_the_match_is_over_and_again_after_resuming() {
    let mut game = against_bots();
    while game.state().room.unwrap().phase == Phase::Playing {
        assert!(device(&game).log.is_none());
        step(&mut game);
    }
    let mut game = resume(&game.save().unwrap()).unwrap();
    let log = device(&game).log.unwrap();
    let replayed = find_game("love-letter")
        .unwrap()
        .resume(&log, None)
        .unwrap();
    let shown = game
        .state()
        .sitting
        .unwrap()
        .latest()
        .update
        .outcome
        .clone();
    assert_eq!(replayed.outcome().unwrap().winners, shown.unwrap().winners);

    game.command(request("rematch", json!({})), NOW);
    game.command(request("start", json!({})), NOW);
    assert!(device(&game).log.is_none());
}

/// The owner holds a Priest and a Guard, and the bot a King and then a Handmaid.
fn script(opening: &[Value], replies: &[Value]) -> Script {
    let by = |seat, moves: &[Value]| {
        let moves = moves.iter().map(|chosen| to_raw_value(chosen).unwrap());
        moves.map(|chosen| (Seat(seat), chosen)).collect()
    };
    Script {
        game: "love-letter".to_owned(),
        options: to_raw_value(&json!({"starter": 0, "hearts": 2})).unwrap(),
        seats: SeatCount(2),
        seed: Seed::from_number(39_794_482),
        opening: by(0, opening),
        replies: by(1, replies),
    }
}

#[test]
fn a_scripted_bot_plays_its_replies_and_then_for_itself_and_only_a_rematch_is_saved() {
    // No bot would give its King away with a Handmaid to play.
    let script = script(
        &[json!({"card": "priest", "target": 1})],
        &[json!({"card": "king", "target": 0})],
    );
    let mut game = DeviceGame::scripted(&owner(), script, Seed::from_number(1), NOW).unwrap();
    think(&mut game);
    assert_eq!(view(&game)["seats"][1]["discards"], json!(["king"]));
    assert_eq!(view(&game)["hand"], json!(["handmaid", "handmaid"]));
    while step(&mut game) {
        assert_eq!((game.save(), device(&game).log.is_none()), (None, true));
    }
    game.command(request("rematch", json!({})), NOW);
    game.command(request("start", json!({})), NOW);
    assert!(resume(&game.save().unwrap()).is_ok());
}

#[test]
fn a_script_whose_opening_breaks_the_rules_is_refused() {
    let script = script(&[json!({"card": "princess"})], &[]);
    assert!(DeviceGame::scripted(&owner(), script, Seed::from_number(1), NOW).is_none());
}

#[test]
fn leaving_ends_the_game_for_everyone_and_leaves_no_save() {
    let mut game = shared(1);
    game.command(request("leave", json!({})), NOW);
    assert_eq!(game.save(), None);
}

#[test]
fn format_1_opens_whole_however_it_was_saved() {
    for saved in [
        FORMAT_1.to_owned(),
        format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n")),
    ] {
        let mut game = resume(&saved).unwrap();
        assert_eq!(names(&game), ["Ana", "Bo", "Cy", "Bobbin"]);
        step(&mut game);
        assert_eq!(view(&game)["hand"], json!(["countess", "handmaid"]));
        while step(&mut game) {}
    }
}

#[test]
fn a_newer_or_damaged_save_is_named_as_such() {
    let newer = FORMAT_1.replacen("\"format\":1", "\"format\":2", 1);
    assert!(matches!(resume(&newer), Err(SaveError::NewerFormat(2))));
    assert!(matches!(
        resume(&FORMAT_1[..200]),
        Err(SaveError::Damaged(_))
    ));
}

#[test]
fn a_save_with_a_count_that_would_overflow_is_refused() {
    let saved: Value = serde_json::from_str(FORMAT_1).unwrap();
    let state: Value = serde_json::from_str(saved["room"]["state"].as_str().unwrap()).unwrap();
    let refusal = |edit: fn(&mut Value, &mut Value)| {
        let (mut saved, mut state) = (saved.clone(), state.clone());
        edit(&mut saved["room"], &mut state);
        saved["room"]["state"] = state.to_string().into();
        resume(&saved.to_string()).err().map(|why| why.to_string())
    };
    assert_eq!(refusal(|_, _| ()), None);
    for refused in [
        refusal(|room, _| room["sequence"] = u64::MAX.into()),
        refusal(|_, state| state["chairs"][0]["earlier_turns"] = u64::MAX.into()),
        refusal(|_, state| state["chairs"][0]["in_a_row"] = u32::MAX.into()),
        refusal(|_, state| state["chairs"] = vec![state["chairs"][0].clone(); 260].into()),
    ] {
        assert!(refused.unwrap().ends_with("impossibly high"));
    }
}

#[test]
fn a_save_is_played_from_its_moves_whatever_its_snapshot_says() {
    let mut saved: Value = serde_json::from_str(FORMAT_1).unwrap();
    let current = &mut saved["room"]["current_match"];
    let setup = serde_json::from_str(&current["log"]["setup"].to_string()).unwrap();
    let dealt = find_game("love-letter")
        .unwrap()
        .start(&setup, &mut Vec::new());
    current["snapshot"] = json!({"inputs": 3, "state": dealt.unwrap().snapshot()});

    let mut game = resume(&saved.to_string()).unwrap();
    step(&mut game);
    assert_eq!(view(&game)["hand"], json!(["countess", "handmaid"]));
}

/// One save, and whether writing it fails.
#[derive(Clone, Default)]
struct Disk(Arc<Mutex<(Option<String>, bool)>>);

impl Keeper for Disk {
    fn read(&self) -> Option<String> {
        self.0.lock().unwrap().0.clone()
    }

    fn write(&self, saved: Option<&str>) -> Result<(), String> {
        let (file, is_full) = &mut *self.0.lock().unwrap();
        if *is_full {
            return Err("the disk is full".into());
        }
        *file = saved.map(str::to_owned);
        Ok(())
    }
}

#[tokio::test]
async fn a_change_is_saved_before_it_is_shown_and_a_failed_save_is_told_and_tried_again() {
    let disk = Disk::default();
    let (mut handle, running) = play_on_device(lobby(1, &[]), disk.clone());
    tokio::spawn(running);
    handle.next_state().await.unwrap();

    for (is_full, unsaved, saved_seats) in [(true, Some("the disk is full"), 1), (false, None, 3)] {
        disk.0.lock().unwrap().1 = is_full;
        handle.command(request("add_bot", json!({})));
        let state = handle.next_state().await.unwrap();
        assert_eq!(state.device.unwrap().unsaved.as_deref(), unsaved);
        assert_eq!(
            names(&resume(&disk.read().unwrap()).unwrap()).len(),
            saved_seats
        );
    }
}

#[tokio::test]
async fn a_game_that_went_on_in_another_tab_is_not_overwritten() {
    let disk = Disk::default();
    let (mut handle, running) = play_on_device(lobby(1, &[]), disk.clone());
    tokio::spawn(running);
    handle.next_state().await.unwrap();
    disk.write(Some("further on")).unwrap();
    handle.command(request("add_bot", json!({})));
    assert_eq!(
        handle.next_state().await.unwrap().connection,
        Connection::Replaced
    );
    assert_eq!(disk.read().unwrap(), "further on");
}
