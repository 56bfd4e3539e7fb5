//! Files on a device, which may be damaged or edited. One that opens must also play.

use parlour_client::{Command, DeviceCommand, DeviceGame};
use parlour_games::Seed;
use parlour_games::ghost_dungeon::{Career, Save};
use parlour_table::Moment;
use parlour_table::protocol::ClientMessage;
use serde_json::Value;

use crate::Target;
use crate::frames::identity;

const NOW: Moment = Moment(1_800_000_000_000);

pub const DEVICE_SAVES: Target = Target {
    name: "device-saves",
    run: |saved| {
        let Ok(mut game) = DeviceGame::resume(saved, &identity(), Seed::from_number(0), NOW) else {
            return false;
        };
        for _ in 0..2 {
            take_turn(&mut game);
        }
        for request in [
            ClientMessage::Rematch {},
            ClientMessage::Start { anyway: Some(true) },
            ClientMessage::Leave {},
        ] {
            game.command(Command::Request(request), NOW);
        }
        true
    },
    examples: || {
        let played = |(game, turns): (&str, usize)| {
            let request =
                format!(r#"{{"action":"play_bots","data":{{"game":"{game}","level":"easy"}}}}"#);
            let request = ClientMessage::decode(&request).expect("it is a request");
            let mut game = DeviceGame::new(&identity(), request, Seed::from_number(0), NOW);
            (0..turns).for_each(|_| take_turn(&mut game));
            game.save().expect("the game goes on")
        };
        let games = [
            ("love-letter", 1),
            ("scotland-yard", 2),
            ("ring-duel", 3),
            ("scotland-yard", 45),
        ];
        let mut examples: Vec<String> = games.map(played).into();
        examples.push(include_str!("../../client/tests/fixtures/device-game-v1.json").to_owned());
        examples
    },
};

fn take_turn(game: &mut DeviceGame) {
    game.command(Command::Device(DeviceCommand::Uncover), NOW);
    let latest = game.state().sitting.map(|sitting| sitting.latest().clone());
    if let Some(update) = latest.as_ref().map(|latest| &latest.update)
        && let Some(chosen) = update.legal.first().cloned()
    {
        game.command(
            Command::Play {
                turn: update.turn,
                chosen,
            },
            NOW,
        );
    }
    game.think_a_slice(NOW);
}

/// The text is read as a save, and then as a career under a checksum that matches, since no fuzzer
/// would find one and anyone with an editor could.
pub const DUNGEON_SAVES: Target = Target {
    name: "dungeon-saves",
    run: |text| {
        let read = Save::read(text).or_else(|_| Save::read(&sealed(text)));
        let Ok(Save { mut career, .. }) = read else {
            return false;
        };
        career.set_out(Seed::from_number(0));
        for step in 0..6 {
            let moves = career.moves();
            if let Some(chosen) = moves.get((text.len() + 7 * step) % moves.len().max(1)) {
                career.play(*chosen).expect("it was listed");
            }
        }
        career.view();
        career.give_up();
        career.return_to_camp();
        true
    },
    examples: || {
        let whole = include_str!("../../games/tests/saves/ghost-dungeon-format-1.json");
        let saves = [
            whole.to_owned(),
            Save::write(1, &Career::new(Seed::from_number(1))),
        ];
        let career = |save: &String| {
            serde_json::from_str::<Value>(save).expect("it is JSON")["career"].to_string()
        };
        saves.iter().map(career).chain([whole.to_owned()]).collect()
    },
};

/// For a career with no white space between its values.
fn sealed(career: &str) -> String {
    let checksum = crc32fast::hash(career.as_bytes());
    format!(
        r#"{{"game":"ghost-dungeon","format":1,"number":1,"checksum":{checksum},"career":{career}}}"#
    )
}
