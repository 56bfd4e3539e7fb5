use std::process::Command;
use std::sync::mpsc;
use std::thread;

use parlour_server::store::{PostgresStore, Store, StoreError};

use super::{Database, LONG, until};
use crate::script::*;

const CONNECTIONS: &str = "SELECT pid FROM pg_stat_activity
                           WHERE datname = current_database() AND application_name = 'parlour'";

fn signal(name: &str, pids: &str) {
    let sent = Command::new("sh")
        .args(["-c", r#"kill -s "$0" "$@""#, name])
        .args(pids.lines())
        .status();
    assert!(sent.unwrap().success());
}

/// Stops the processes until it is dropped.
struct Paused(String);

impl Paused {
    fn new(pids: String) -> Self {
        signal("STOP", &pids);
        Self(pids)
    }
}

impl Drop for Paused {
    fn drop(&mut self) {
        signal("CONT", &self.0);
    }
}

fn is_unavailable<T>(result: Result<T, StoreError>) -> bool {
    matches!(result, Err(StoreError::Unavailable(_)))
}

#[tokio::test(flavor = "multi_thread")]
async fn after_a_crash_nothing_is_lost_and_the_same_store_and_lease_go_on() {
    let mut database = Database::alone();
    let [node] = database.nodes().await;
    let store = node.store();
    add(&store, &["Ana"]).await;
    store
        .commit(vec![write("KTRW", 1, [state("kept", None)])])
        .await
        .unwrap();
    let stamp = node.whereabouts(id("Ana")).await.unwrap().stamp;

    database.server().stop();
    assert!(is_unavailable(
        store.commit(vec![write("KTRW", 2, [])]).await
    ));
    assert!(is_unavailable(store.player_with(token("Ana")).await));
    assert!(is_unavailable(node.renew(true).await));

    database.server().resume();
    assert_eq!(node.renew(true).await.unwrap().unwrap().len(), 1);
    assert_eq!(
        store.player_with(token("Ana")).await.unwrap(),
        Some(person("Ana"))
    );
    store.commit(vec![write("KTRW", 2, [])]).await.unwrap();
    assert_eq!(
        store.room(code("KTRW")).await.unwrap().unwrap().state,
        "kept"
    );
    assert!(node.whereabouts(id("Ana")).await.unwrap().stamp > stamp);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hang_fails_every_call_and_a_move_that_was_given_up_is_not_made_later() {
    let database = Database::alone();
    let [node] = database.nodes().await;
    let store = node.store();
    let step = |sequence| store.commit(vec![write("KTRW", sequence, [state("", None)])]);
    for sequence in [1, 2] {
        step(sequence).await.unwrap();
    }

    let paused = Paused::new(format!(
        "{}\n{}",
        database.server.pid(),
        database.run(CONNECTIONS)
    ));
    let opening = PostgresStore::open(&database.url);
    let (moved, read, renewed, opened) =
        tokio::join!(step(3), store.server_id(), node.renew(true), opening);
    assert!(is_unavailable(moved) && is_unavailable(read) && is_unavailable(renewed));
    assert!(
        opened
            .err()
            .unwrap()
            .to_string()
            .contains("did not answer in time")
    );

    drop(paused);
    until(|| database.run(CONNECTIONS).is_empty()).await;
    assert_eq!(store.room(code("KTRW")).await.unwrap().unwrap().sequence, 2);
    step(3).await.unwrap();
    assert!(node.renew(true).await.unwrap().is_some());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_node_that_pauses_in_a_commit_loses_its_locks_and_the_commit() {
    let database = Database::new();
    let [heir] = database.nodes().await;
    add(&heir.store(), &["Ana"]).await;
    let held = database.hold("SELECT FROM players FOR UPDATE").await;

    // Blocking its runtime's only thread stops its connections too, as SIGSTOP would.
    let (url, (pause, paused)) = (database.url.clone(), tokio::sync::oneshot::channel());
    let ((wake, woken), (say_asleep, asleep)) = (mpsc::channel(), mpsc::channel());
    let sleeper = async move {
        let node = PostgresStore::open(&url)
            .await
            .unwrap()
            .enrol(LONG)
            .await
            .unwrap();
        let store = node.store();
        store
            .commit(vec![write("KTRW", 1, [state("", None)])])
            .await
            .unwrap();
        let sleep = async move {
            paused.await.unwrap();
            say_asleep.send(()).unwrap();
            woken.recv().unwrap()
        };
        let (committed, ()) = tokio::join!(
            store.commit(vec![write("KTRW", 2, [started("m", &["Ana"])])]),
            sleep
        );
        committed
    };
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build();
    let sleeper = thread::spawn(move || runtime.unwrap().block_on(sleeper));
    database.wait_for_blocked(1).await;
    pause.send(()).unwrap();
    asleep.recv().unwrap();
    drop(held);

    let lapse = "UPDATE nodes SET expires_at = now(), lease = '0' WHERE id >";
    database.run(&format!("{lapse} {}", heir.node()));
    assert_eq!(heir.renew(true).await.unwrap().unwrap().len(), 1);
    let room = heir.store().room(code("KTRW")).await.unwrap().unwrap();
    assert_eq!(room.sequence, 1);
    wake.send(()).unwrap();
    assert!(is_unavailable(sleeper.join().unwrap()));
    assert!(heir.store().match_log(game("m")).await.is_err());
}

#[tokio::test(flavor = "multi_thread")]
async fn moves_and_renewals_go_on_while_every_shared_connection_waits() {
    let database = Database::new();
    let [node] = database.nodes().await;
    let store = node.store();
    add(&store, &["Ana"]).await;
    store
        .commit(vec![write("KTRW", 1, [started("m", &["Ana"])])])
        .await
        .unwrap();
    let held = database
        .hold("SELECT FROM players FOR UPDATE; LOCK ladders")
        .await;
    let link = |store: PostgresStore| async move {
        store.set_move_link(id("Ana"), token("link"), NOW).await
    };
    let waiting: Vec<_> = (0..12).map(|_| tokio::spawn(link(store.clone()))).collect();
    database.wait_for_blocked(8).await;

    let played = vec![write("KTRW", 2, [input("m", 0, 0, Some("1"))])];
    store.commit(played).await.unwrap();
    assert!(node.renew(true).await.unwrap().is_some());
    assert!(waiting.iter().all(|link| !link.is_finished()));
    drop(held);
    for link in waiting {
        link.await.unwrap().unwrap();
    }
}
