use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

use parlour_server::store::{BackupError, ImportError, Imported, SqliteStore, Store, StoreError};
use rusqlite::Connection;
use serde_json::Value;
use tempfile::TempDir;

use super::Database;
use super::answers::{assert_same, fill, play_on};
use crate::script::*;

const DATABASE: &str = "parlour.sqlite3";

async fn filled_folder() -> TempDir {
    let data = TempDir::new().unwrap();
    fill(&SqliteStore::open(data.path()).await.unwrap()).await;
    data
}

fn alter(data: &TempDir, script: &str) {
    let db = Connection::open(data.path().join(DATABASE)).unwrap();
    db.execute_batch(script).unwrap();
}

fn copy_of(fixture: &str) -> TempDir {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(fixture);
    let data = TempDir::new().unwrap();
    if fixture.is_file() {
        fs::copy(&fixture, data.path().join(DATABASE)).unwrap();
    }
    for file in fs::read_dir(fixture)
        .into_iter()
        .flatten()
        .map(Result::unwrap)
    {
        fs::copy(file.path(), data.path().join(file.file_name())).unwrap();
    }
    data
}

/// Those that hold data. `-shm` is only an index of the log.
fn files(data: &TempDir) -> BTreeMap<OsString, Vec<u8>> {
    let files = fs::read_dir(data.path()).unwrap().map(Result::unwrap);
    let files = files.map(|file| (file.file_name(), fs::read(file.path()).unwrap()));
    let holds_data =
        |(name, bytes): &(OsString, Vec<u8>)| !bytes.is_empty() && name != "parlour.sqlite3-shm";
    files.filter(holds_data).collect()
}

#[tokio::test]
async fn every_answer_is_the_same_after_the_move_and_after_more_play() {
    let (data, database) = (filled_folder().await, Database::new());
    let store = database.open().await;
    let imported = store.import(data.path()).await.unwrap();
    assert_eq!(
        imported,
        Imported {
            players: 3,
            rooms: 2,
            matches: 5
        }
    );
    let original = SqliteStore::open(data.path()).await.unwrap();
    assert_eq!(
        store.server_id().await.unwrap(),
        original.server_id().await.unwrap()
    );
    assert_same(&store, &original).await;

    let [node] = database.nodes().await;
    let benched = node.whereabouts(id("李\0雷")).await.unwrap();
    assert_eq!(benched.rooms, [(code("KTRW"), node.node())]);
    play_on(&node.store()).await;
    play_on(&original).await;
    assert_same(&store, &original).await;
}

#[tokio::test]
async fn every_older_format_moves_whole_and_is_left_as_it_was() {
    let formats = (1..=5).map(|format| format!("format-{format}.sqlite3"));
    for fixture in formats.chain(["first-server".to_owned()]) {
        let (data, database) = (copy_of(&fixture), Database::new());
        let (store, before) = (database.open().await, files(&data));
        assert!(store.import(data.path()).await.unwrap().players > 0);
        assert!(files(&data) == before, "{fixture} was changed");
        assert_same(&store, &SqliteStore::open(data.path()).await.unwrap()).await;
    }
}

#[tokio::test]
async fn the_first_servers_tokens_still_find_their_players_and_rooms() {
    let (data, database) = (copy_of("first-server"), Database::new());
    let store = database.open().await;
    store.import(data.path()).await.unwrap();
    let shown = include_str!("../../fixtures/first-server.json");
    let shown: Value = serde_json::from_str(shown).unwrap();
    assert_eq!(store.server_id().await.unwrap(), shown["server"]);
    let [node] = database.nodes().await;
    for then in shown["players"].as_array().unwrap() {
        let found = store.player_with(token(then["welcome"]["token"].as_str().unwrap()));
        let person = found.await.unwrap().unwrap();
        assert_eq!(person.name.as_str(), then["welcome"]["name"]);
        let rooms = node.whereabouts(person.id).await.unwrap().rooms;
        assert_eq!(
            rooms,
            [(code(then["room"]["code"].as_str().unwrap()), node.node())]
        );
    }
}

#[tokio::test]
async fn a_folder_that_is_missing_or_in_use_is_refused() {
    let (data, database) = (filled_folder().await, Database::new());
    let (store, missing) = (database.open().await, data.path().join("missing"));
    let refused = store.import(&missing).await;
    assert!(matches!(
        refused,
        Err(ImportError::Source(BackupError::NoDatabase(_)))
    ));
    assert!(!missing.exists());

    let running = SqliteStore::open(data.path()).await.unwrap();
    let refused = store.import(data.path()).await;
    assert!(matches!(
        refused,
        Err(ImportError::Source(BackupError::InUse(_)))
    ));
    drop(running);
    assert_eq!(store.import(data.path()).await.unwrap().players, 3);
}

#[tokio::test]
async fn a_database_with_a_living_node_or_a_player_is_refused() {
    let (data, database) = (filled_folder().await, Database::new());
    let ([node], store) = (database.nodes().await, database.open().await);
    let own_id = store.server_id().await.unwrap();
    assert!(matches!(
        store.import(data.path()).await,
        Err(ImportError::InUse(_))
    ));

    database.run("UPDATE nodes SET expires_at = now()");
    add(&store, &["Cy"]).await;
    assert!(matches!(
        store.import(data.path()).await,
        Err(ImportError::Occupied(_))
    ));
    assert_eq!(store.server_id().await.unwrap(), own_id);

    store.delete_player(id("Cy")).await.unwrap();
    store.import(data.path()).await.unwrap();
    assert_eq!(
        node.renew(true).await.unwrap(),
        None,
        "it knows the old server id"
    );
}

#[tokio::test]
async fn a_move_that_fails_half_way_leaves_nothing() {
    let (data, database) = (filled_folder().await, Database::new());
    let store = database.open().await;
    let own_id = store.server_id().await.unwrap();
    alter(
        &data,
        "PRAGMA foreign_keys = OFF; INSERT INTO records VALUES ('a secret', 'race', 1, 1)",
    );
    let refused = store.import(data.path()).await.unwrap_err().to_string();
    assert!(
        refused.contains("records") && !refused.contains("secret"),
        "{refused}"
    );
    assert_eq!(store.server_id().await.unwrap(), own_id);
    assert!(store.list_players(None, 9).await.unwrap().is_empty());

    alter(&data, "DELETE FROM records WHERE player = 'a secret'");
    assert_eq!(store.import(data.path()).await.unwrap().players, 3);
}

#[tokio::test]
async fn a_match_that_had_lost_an_input_is_still_known_to_be_damaged() {
    let (data, database) = (filled_folder().await, Database::new());
    alter(
        &data,
        "DELETE FROM inputs WHERE number = (SELECT max(number) FROM inputs)",
    );
    let store = database.open().await;
    store.import(data.path()).await.unwrap();
    assert!(matches!(
        store.room(code("KTRW")).await,
        Err(StoreError::Damaged(_))
    ));
}

#[tokio::test]
async fn a_table_of_many_chunks_arrives_whole() {
    let (data, database) = (filled_folder().await, Database::new());
    let crowd = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5000)
                 INSERT INTO players SELECT i, 'Crowd', 0, i FROM n";
    alter(&data, crowd);
    let imported = database.open().await.import(data.path()).await.unwrap();
    assert_eq!(imported.players, 5003);
    let sum = database.run("SELECT sum(created_at) FROM players WHERE name = 'Crowd'");
    assert_eq!(sum, "12502500");
}
