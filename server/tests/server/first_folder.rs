//! A data folder as the first server that stored one (commit 1e4019f) left it when it was killed,
//! with a game in play, a finished one and a lobby. Its last two moves are only in the log.
//! Never regenerate it, or open it in place.

use std::fs;
use std::path::Path;

use parlour_server::Clock;
use parlour_table::Moment;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::rig::{GAME, Guest, Host, Request, binary, report_of};

const JUST_AFTER: Moment = Moment(1_798_582_800_000);
/// What that server showed each player last.
const SHOWN: &str = include_str!("../fixtures/first-server.json");

fn copy() -> TempDir {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/first-server");
    let data = TempDir::new().unwrap();
    for file in fs::read_dir(fixture).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), data.path().join(file.file_name())).unwrap();
    }
    data
}

/// Later servers may add fields.
fn assert_keeps(now: &Value, then: &Value) {
    match then {
        Value::Object(fields) => (fields.iter()).for_each(|(key, it)| assert_keeps(&now[key], it)),
        Value::Array(items) => {
            assert_eq!(now.as_array().map(Vec::len), Some(items.len()), "{then}");
            (items.iter().enumerate()).for_each(|(index, it)| assert_keeps(&now[index], it));
        }
        _ => assert_eq!(now, then),
    }
}

async fn assert_whole(data: TempDir) {
    let shown: Value = serde_json::from_str(SHOWN).unwrap();
    let host = Host::launch(data, |config| {
        (config.clock, config.rates) = (Clock::new(|| JUST_AFTER), None);
    })
    .await;
    assert_eq!(host.server.id(), shown["server"]);
    let photo = Request::get(shown["photo"]["path"].as_str().unwrap());
    let photo = Sha256::digest(photo.send(host.address).await.body);
    assert_eq!(hex::encode(photo), shown["photo"]["sha256"]);

    let mut guests = Vec::new();
    for then in shown["players"].as_array().unwrap() {
        let token = then["welcome"]["token"].as_str().unwrap();
        let mut guest = Guest::returning(host.address, token).await;
        let mut now = json!({"welcome": guest.welcome});
        while (then.as_object().unwrap().keys()).any(|action| now[action].is_null()) {
            let (action, data) = guest.next().await;
            now[action] = data;
        }
        assert_keeps(&now, then);
        guests.push(guest);
    }
    let [ana, li, cy, di, ed] = &mut guests[..] else {
        panic!("the fixture has five players");
    };
    assert_eq!(cy.record(host.address, GAME).await, json!([1, 0, 1]));
    assert_eq!(di.record(host.address, GAME).await, json!([1, 1, 0]));
    let replay = Request::replay(&di.update["match"])
        .read(host.address)
        .await;
    assert_eq!(replay["inputs"].as_array().unwrap().len(), 28);
    ed.ask("start", json!({}), "update").await;
    tokio::join!(ana.play_out(), li.play_out(), ed.play_out());
}

#[tokio::test]
async fn the_first_servers_folder_opens_whole_and_its_games_go_on() {
    assert_whole(copy()).await;
}

#[tokio::test]
async fn so_does_a_backup_of_it() {
    let (old, new) = (copy(), TempDir::new().unwrap());
    let file = old.path().join("backup");
    report_of(binary(old.path()).arg("backup").arg(&file)).await;
    report_of(binary(new.path()).arg("restore").arg(&file)).await;
    assert_whole(new).await;
}
