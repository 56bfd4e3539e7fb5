use std::collections::BTreeMap;
use std::time::Duration;

use futures_util::future::join_all;
use parlour_games::Seed;
use parlour_server::store::{Lease, NodeId, Peer, Store, StoreError};
use parlour_table::{Change, RoomCode};

use super::Database;
use crate::script::*;

async fn open(lease: &Lease, room: &str, names: &[&str]) {
    let writes = vec![write(room, 1, [seating(names, &[], None)])];
    lease.store().commit(writes).await.unwrap();
}

async fn touch(store: impl Store, room: &str, sequence: u64) -> Result<(), StoreError> {
    store.commit(vec![write(room, sequence, [])]).await
}

async fn living(lease: &Lease) -> Option<Vec<NodeId>> {
    let peers = lease.renew(true).await.unwrap()?;
    Some(peers.iter().map(|peer| peer.id).collect())
}

/// As if a lease that is shorter than PostgreSQL's life so far had run out.
fn lapse(database: &Database, lease: &Lease) {
    let lapse = "UPDATE nodes SET expires_at = now(), lease = now() - pg_postmaster_start_time()";
    database.run(&format!("{lapse} WHERE id = {}", lease.node()));
}

#[tokio::test]
async fn a_lapsed_lease_can_be_renewed_until_another_node_evicts_it() {
    let database = Database::new();
    let [a, b] = database.nodes().await;
    let peers = [(a.node(), true), (b.node(), false)].map(|(id, is_linked)| Peer { id, is_linked });
    assert_eq!(a.renew(true).await.unwrap().unwrap(), peers);
    lapse(&database, &b);
    assert_eq!(b.renew(false).await.unwrap().unwrap(), peers);

    lapse(&database, &b);
    assert_eq!(living(&a).await, Some(vec![a.node()]));
    lapse(&database, &a);
    assert_eq!(living(&b).await, None);
    assert_eq!(
        living(&a).await,
        Some(vec![a.node()]),
        "the evicted evict nobody"
    );
    let [c] = database.nodes().await;
    assert!(c.node() > b.node());
}

#[tokio::test]
async fn nobody_is_evicted_within_a_lease_of_postgresql_starting() {
    let database = Database::new();
    let [a, b] = database.nodes().await;
    database.run(&format!(
        "UPDATE nodes SET expires_at = now() WHERE id = {}",
        b.node()
    ));
    assert_eq!(living(&a).await, Some(vec![a.node(), b.node()]));
}

#[tokio::test]
async fn when_every_lease_has_lapsed_the_first_node_back_waits_for_the_others() {
    let database = Database::new();
    let [a, b] = database.nodes().await;
    lapse(&database, &a);
    lapse(&database, &b);
    assert_eq!(living(&a).await, Some(vec![a.node(), b.node()]));
    database.run("UPDATE nodes SET woke_at = woke_at - interval '1 day'");
    assert_eq!(living(&a).await, Some(vec![a.node()]));
}

#[tokio::test]
async fn a_lease_runs_out_by_itself() {
    let database = Database::new();
    let [a] = database.nodes().await;
    let brief = database
        .open()
        .await
        .enrol(Duration::from_millis(1))
        .await
        .unwrap();
    tokio::time::sleep(Duration::from_millis(2)).await;
    assert_eq!(living(&a).await, Some(vec![a.node()]));
    assert_eq!(living(&brief).await, None);
}

#[tokio::test]
async fn only_a_rooms_owner_writes_loads_or_lists_it() {
    let database = Database::new();
    let ([a, b], plain) = (database.nodes().await, database.open().await);
    open(&a, "KTRW", &["Ana"]).await;
    open(&b, "BCDFG", &["Ben"]).await;
    for (store, sequence) in [(b.store(), 1), (b.store(), 2), (plain.clone(), 2)] {
        let refused = touch(store, "KTRW", sequence).await;
        assert!(matches!(refused, Err(StoreError::OutOfSequence { .. })));
    }
    assert!(b.store().room(code("KTRW")).await.unwrap().is_none());
    assert_eq!(
        a.store()
            .room(code("KTRW"))
            .await
            .unwrap()
            .unwrap()
            .sequence,
        1
    );
    assert_eq!(b.owner_of(code("KTRW")).await.unwrap(), Some(a.node()));
    assert_eq!(b.owner_of(code("ZZZZ")).await.unwrap(), None);
    assert_eq!(b.adopt_orphans(9).await.unwrap(), []);
    assert_eq!(b.store().open_rooms().await.unwrap(), [code("BCDFG")]);
    let shelved = b.store().shelved_rooms().await.unwrap();
    assert_eq!((shelved.len(), shelved[0].code), (1, code("BCDFG")));

    assert_eq!(
        b.store().codes_in_use().await.unwrap(),
        BTreeMap::from([(4, 1), (5, 1)])
    );
    assert!(b.store().has_room(code("KTRW")).await.unwrap());
    assert!(!plain.has_room(code("ZZZZ")).await.unwrap());
}

#[tokio::test]
async fn a_lapsed_node_keeps_its_rooms_and_an_evicted_one_writes_and_claims_nothing() {
    let database = Database::new();
    let [a, b] = database.nodes().await;
    open(&a, "KTRW", &["Ana"]).await;
    lapse(&database, &a);
    assert_eq!(b.owner_of(code("KTRW")).await.unwrap(), Some(a.node()));
    touch(a.store(), "KTRW", 2).await.unwrap();

    b.renew(true).await.unwrap();
    for (room, sequence) in [("KTRW", 3), ("BCDF", 1)] {
        let refused = touch(a.store(), room, sequence).await.unwrap_err();
        assert!(refused.to_string().contains("lost its lease"), "{refused}");
    }
    assert!(a.owner_of(code("KTRW")).await.is_err());
    assert!(a.store().room(code("KTRW")).await.is_err());
    assert!(a.whereabouts(id("Ana")).await.is_err());
    assert_eq!(a.adopt_orphans(9).await.unwrap(), []);

    assert!(
        touch(b.store(), "KTRW", 3).await.is_err(),
        "it has not claimed it yet"
    );
    assert_eq!(
        b.store()
            .room(code("KTRW"))
            .await
            .unwrap()
            .unwrap()
            .sequence,
        2
    );
    touch(b.store(), "KTRW", 3).await.unwrap();
    assert_eq!(a.owner_of(code("KTRW")).await.unwrap(), Some(b.node()));
    let reloaded = a.store().room(code("KTRW")).await;
    assert!(reloaded.is_err(), "it must not take the room for closed");
}

#[tokio::test]
async fn orphans_are_adopted_a_few_at_a_time_past_those_that_are_locked() {
    let database = Database::new();
    let ([a, b], plain) = (database.nodes().await, database.open().await);
    for room in ["BBBB", "CCCC", "DDDD"] {
        open(&a, room, &["Ana"]).await;
    }
    a.resign().await.unwrap();
    touch(plain.clone(), "BBBB", 2).await.unwrap();
    let unreadable = vec![write("FFFF", 1, [state("?", None)])];
    plain.commit(unreadable).await.unwrap();

    let held = database
        .hold("SELECT FROM rooms WHERE code = 'DDDD' FOR UPDATE")
        .await;
    let mut adopted = b.adopt_orphans(2).await.unwrap();
    assert_eq!(b.store().open_rooms().await.unwrap().len(), 2);
    adopted.extend(b.adopt_orphans(9).await.unwrap());
    adopted.sort_by_key(|room| room.code);
    let adopted: Vec<_> = adopted
        .into_iter()
        .map(|it| (it.code, it.members))
        .collect();
    assert_eq!(
        adopted,
        ["BBBB", "CCCC"].map(|room| (code(room), vec![id("Ana")]))
    );
    assert_eq!(
        b.store().open_rooms().await.unwrap(),
        ["BBBB", "CCCC", "FFFF"].map(code)
    );
    held.batch_execute("COMMIT").await.unwrap();
    assert_eq!(b.adopt_orphans(9).await.unwrap()[0].code, code("DDDD"));
}

#[tokio::test(flavor = "multi_thread")]
async fn of_many_claimants_one_wins_each_room() {
    let database = Database::new();
    let (nodes, plain) = (database.nodes::<3>().await, database.open().await);
    let letters = || "BCDFGHJK".chars();
    let rooms = letters().flat_map(|one| letters().map(move |other| format!("ZZ{one}{other}")));
    let writes = rooms.map(|room| write(&room, 1, [seating(&["Ana"], &[], None)]));
    plain.commit(writes.collect()).await.unwrap();
    let rooms = plain.open_rooms().await.unwrap();

    let claim = async |node: &Lease| {
        let owners = join_all(rooms.iter().map(|&room| node.owner_of(room)));
        let (adopted, owners) = tokio::join!(node.adopt_orphans(20), owners);
        let owners = owners.into_iter().map(|owner| owner.unwrap().unwrap());
        let owners: BTreeMap<RoomCode, NodeId> = rooms.iter().copied().zip(owners).collect();
        assert!(
            adopted
                .unwrap()
                .iter()
                .all(|room| owners[&room.code] == node.node())
        );
        owners
    };
    let seen = join_all(nodes.iter().map(claim)).await;
    assert_eq!(
        (seen[0].len(), &seen[0], &seen[1]),
        (64, &seen[1], &seen[2])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_claim_that_waited_does_not_rob_a_node_that_enrolled_meanwhile() {
    let database = Database::new();
    let [a] = database.nodes().await;
    touch(database.open().await, "KTRW", 1).await.unwrap();
    let held = database.hold("SELECT FROM rooms FOR UPDATE").await;
    let claim = tokio::spawn(async move { a.owner_of(code("KTRW")).await });
    database.wait_for_blocked(1).await;

    let [b] = database.nodes().await;
    let win = format!("UPDATE rooms SET owner = {}; COMMIT", b.node());
    held.batch_execute(&win).await.unwrap();
    assert_eq!(claim.await.unwrap().unwrap(), Some(b.node()));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_commit_in_flight_holds_up_no_eviction_and_is_waited_for_by_the_heir() {
    let database = Database::new();
    let [a, b] = database.nodes().await;
    open(&a, "KTRW", &["Ana"]).await;
    add(&a.store(), &["Ana"]).await;
    let held = database.hold("SELECT FROM players FOR UPDATE").await;
    let (store, writes) = (a.store(), vec![write("KTRW", 2, [started("m", &["Ana"])])]);
    let commit = tokio::spawn(async move { store.commit(writes).await });
    database.wait_for_blocked(1).await;

    lapse(&database, &a);
    assert_eq!(living(&b).await, Some(vec![b.node()]));
    let load = tokio::spawn(async move { b.store().room(code("KTRW")).await });
    database.wait_for_blocked(2).await;
    drop(held);
    commit.await.unwrap().unwrap();
    assert_eq!(load.await.unwrap().unwrap().unwrap().sequence, 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn loading_waits_even_for_the_commit_that_opens_the_room() {
    let database = Database::new();
    let [a] = database.nodes().await;
    add(&a.store(), &["Ana"]).await;
    let held = database.hold("SELECT FROM players FOR UPDATE").await;
    let store = a.store();
    let writes = vec![write(
        "KTRW",
        1,
        [started("m", &["Ana"]), state("", Some("m"))],
    )];
    let commit = tokio::spawn(async move { a.store().commit(writes).await });
    database.wait_for_blocked(1).await;
    let load = tokio::spawn(async move { store.room(code("KTRW")).await });
    database.wait_for_blocked(2).await;
    drop(held);
    commit.await.unwrap().unwrap();
    assert_eq!(load.await.unwrap().unwrap().unwrap().sequence, 1);
}

#[tokio::test]
async fn whereabouts_follow_seats_and_benches_with_the_latest_entry_first() {
    let database = Database::new();
    let [a, b, c] = database.nodes().await;
    let change = async |node: &Lease, room, sequence, change| {
        node.store()
            .commit(vec![write(room, sequence, [change])])
            .await
            .unwrap();
    };
    open(&a, "BCDF", &["Ana", "Ben"]).await;
    change(&b, "KTRW", 1, seating(&["Cy"], &["Ana"], None)).await;
    change(&a, "BCDF", 2, seating(&["Ana"], &[], None)).await;
    let first = a.whereabouts(id("Ana")).await.unwrap();
    assert_eq!(
        first.rooms,
        [(code("KTRW"), b.node()), (code("BCDF"), a.node())]
    );
    assert_eq!(b.whereabouts(id("Ben")).await.unwrap().rooms, []);

    change(&a, "BCDF", 3, Change::RoomClosed).await;
    b.resign().await.unwrap();
    let second = c.whereabouts(id("Ana")).await.unwrap();
    assert_eq!(second.rooms, [(code("KTRW"), c.node())]);
    let third = a.whereabouts(id("Ana")).await.unwrap();
    assert!(first.stamp < second.stamp && second.stamp < third.stamp);
}

#[tokio::test]
async fn all_nodes_deal_a_day_from_one_seed() {
    let database = Database::new();
    let (a, b) = (database.open().await, database.open().await);
    add(&a, &["Ana", "Ben"]).await;
    let other = Seed([8; 32]);
    let ask = async |name, day, fresh| {
        let daily = b
            .daily_for(GAME.to_owned(), day, id(name), fresh)
            .await
            .unwrap();
        (daily.seed, daily.players)
    };
    assert_eq!(ask("Ana", today(), SEED).await, (SEED, vec![]));
    play(&a, daily("a", "Ana", true, None)).await;
    assert_eq!(ask("Ana", today(), other).await, (SEED, vec![id("Ana")]));
    assert_eq!(ask("Ben", today(), other).await, (SEED, vec![]));
    assert_eq!(ask("Ana", tomorrow(), other).await, (other, vec![]));

    let mut misdealt = daily("b", "Ben", true, None);
    if let Change::MatchStarted { setup, .. } = &mut misdealt[0] {
        setup.seed = other;
    }
    let refused = a.commit(passing("KTRW", misdealt)).await.unwrap_err();
    assert!(refused.to_string().contains("its day's seed"), "{refused}");
    assert_eq!(ask("Ben", today(), other).await, (SEED, vec![]));
}
