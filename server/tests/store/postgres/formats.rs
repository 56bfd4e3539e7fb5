//! Never regenerate a fixture: each stands for the databases that hosts already have.

use futures_util::future::join_all;
use parlour_server::store::{ConnectError, PostgresStore, SqliteStore, Store};
use tempfile::TempDir;

use super::Database;
use super::answers::{assert_same, fill, play_on};
use crate::script::*;

const TABLES: &str = "SELECT string_agg(tablename, ' ') FROM pg_tables WHERE schemaname = 'public'";

/// The fixture is `pg_dump --inserts` of what one node stored in [`fill`], less its comments.
#[tokio::test]
async fn a_database_in_format_1_opens_whole_and_play_goes_on() {
    let (database, data) = (Database::new(), TempDir::new().unwrap());
    database.run(include_str!("../../fixtures/postgres-format-1.sql"));
    let store = database.open().await;
    let expected = SqliteStore::open(data.path()).await.unwrap();
    fill(&expected).await;
    assert_same(&store, &expected).await;

    database.run("UPDATE nodes SET expires_at = now(), lease = '0'");
    let [node] = database.nodes().await;
    assert_eq!(node.renew(true).await.unwrap().unwrap().len(), 1);
    let rooms = node.whereabouts(id("Ana")).await.unwrap().rooms;
    assert_eq!(
        (rooms, node.node().0),
        (vec![(code("KTRW"), node.node())], 2)
    );
    play_on(&node.store()).await;
    play_on(&expected).await;
    assert_same(&store, &expected).await;
}

#[tokio::test]
async fn nodes_that_start_together_make_one_server() {
    let database = Database::new();
    let stores = join_all((0..6).map(|_| database.open())).await;
    let id = database.run("SELECT id FROM server");
    for store in stores {
        assert_eq!(store.server_id().await.unwrap(), id);
    }
}

#[tokio::test]
async fn a_newer_format_is_refused_and_left_as_it_is() {
    let database = Database::new();
    database.open().await;
    database.run("UPDATE parlour_format SET format = 2");
    let refused = PostgresStore::open(&database.url).await.err().unwrap();
    assert!(matches!(
        refused,
        ConnectError::Newer {
            found: 2,
            ours: 1,
            ..
        }
    ));
    assert_eq!(database.run("SELECT format FROM parlour_format"), "2");
}

#[tokio::test]
async fn another_programs_database_is_refused_and_left_as_it_is() {
    let database = Database::new();
    database.run("CREATE TABLE invoices (total integer)");
    let refused = PostgresStore::open(&database.url).await.err().unwrap();
    let place = database.url.split_once('@').unwrap().1;
    assert!(
        refused
            .to_string()
            .contains(&format!("{place} is not a Parlour database"))
    );
    assert_eq!(database.run(TABLES), "invoices");

    database.run("CREATE SCHEMA games");
    let url = format!("{}?options=-c%20search_path%3Dgames", database.url);
    add(&PostgresStore::open(&url).await.unwrap(), &["Ana"]).await;
    assert_eq!(database.run("SELECT name FROM games.players"), "Ana");
    assert_eq!(database.run(TABLES), "invoices");
}

#[tokio::test]
async fn a_database_that_cannot_hold_every_name_is_refused() {
    let database = Database::new();
    database.run("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0");
    let url = format!("{}/latin", database.url.rsplit_once('/').unwrap().0);
    let refused = PostgresStore::open(&url).await.err().unwrap();
    assert!(
        refused.to_string().contains("encoded in LATIN1"),
        "{refused}"
    );
}
