//! A statement is planned once a connection, so its plan must hold as the tables grow.

use parlour_server::store::{Avatar, Lease, Restyle, Store};
use parlour_table::{Change, Moment};

use super::answers::fill;
use super::{Database, until};
use crate::script::*;

const CROWD: u32 = 5000;

/// Each has a match, a rating, a daily score and a room on node 1, and is Ana's rival.
/// Their keys sort first, so that a scan cannot stop short of them. A temporary table would make
/// every connection plan afresh.
const ADD_CROWD: &str = "
    CREATE TABLE n AS SELECT 'A crowd ' || i AS id, 1000 + i AS number, i FROM generate_series(1, CROWD) i;
    INSERT INTO players SELECT id, id, 0, 0 FROM n;
    INSERT INTO tokens SELECT sha256(id::bytea), id, 0 FROM n;
    INSERT INTO move_links SELECT id, sha256(id::bytea), 0 FROM n;
    INSERT INTO avatars SELECT id, id, '' FROM n;
    INSERT INTO accounts SELECT id, id, id, '' FROM n;
    INSERT INTO guests SELECT id, i FROM n;
    INSERT INTO matches SELECT number, id, 'race', 1, '{}', 1, '', true, NULL, 0, 0, '{}' FROM n;
    INSERT INTO match_seats SELECT number, 0, id FROM n;
    INSERT INTO inputs SELECT number, 0, 0, 0, false, NULL FROM n;
    INSERT INTO snapshots SELECT number, 0, '' FROM n;
    INSERT INTO rooms SELECT id, 1, 1, 0 FROM n;
    INSERT INTO room_states SELECT id, id, '' FROM n;
    INSERT INTO room_members SELECT id, id FROM n;
    INSERT INTO dailies SELECT number, '2000-01-01', id, sha256('') FROM n;
    INSERT INTO daily_matches SELECT number, 1, id, true, 100 + i, i FROM n;
    INSERT INTO results SELECT id, number, 1, true, 0 FROM n;
    INSERT INTO results SELECT 'id-Ana', number, 1, true, 0 FROM n;
    INSERT INTO records SELECT id, 'race', 1, 1 FROM n;
    INSERT INTO figures SELECT id, 'race', 'laps', 1, 1 FROM n;
    INSERT INTO rivalries SELECT id, 'id-Ana', 1, 1, 0 FROM n;
    INSERT INTO rivalries SELECT 'id-Ana', id, 1, 0, 1 FROM n;
    INSERT INTO ratings SELECT id, 'race', 25, 8, 2000 + i, 1, 1 FROM n;
    INSERT INTO ladders SELECT 'rating race', 0, 2000 + i, 1 FROM n;
    DROP TABLE n;";

/// All that players and nodes ask for in ordinary use.
async fn evening(node: &Lease, guest: &str) {
    let (store, ana) = (node.store(), || Some(id("Ana")));
    register(&store, guest).await;
    store
        .note_seen(id("Ben"), Moment(NOW.0 + 9 * DAY))
        .await
        .unwrap();
    store.guest_unseen_since(NOW).await.unwrap();
    store.player_with(token(guest)).await.unwrap();
    store
        .set_move_link(id(guest), token("own link"), NOW)
        .await
        .unwrap();
    store
        .claim_move_link(token("own link"), token("tablet"), Moment(0))
        .await
        .unwrap();
    store
        .reset_password(username(guest), String::new())
        .await
        .unwrap();
    let photo = Avatar {
        path: "/guest".to_owned(),
        jpeg: Vec::new(),
    };
    store
        .restyle(id(guest), Restyle::Avatar(Some(photo)))
        .await
        .unwrap();
    store.avatar("/guest".to_owned()).await.unwrap();

    let opening = [
        started(guest, &[guest, "Ana"]),
        seating(&[guest, "Ana"], &[], Some(guest)),
    ];
    store.commit(vec![write("ZZZZ", 1, opening)]).await.unwrap();
    store
        .commit(vec![write("ZZZZ", 2, [input(guest, 0, 0, Some("1"))])])
        .await
        .unwrap();
    store.room(code("ZZZZ")).await.unwrap();
    node.whereabouts(id(guest)).await.unwrap();
    assert_eq!(node.adopt_orphans(9).await.unwrap(), []);
    store
        .commit(vec![write(
            "ZZZZ",
            3,
            [ended(guest, &[1, 2]), Change::RoomClosed],
        )])
        .await
        .unwrap();
    store
        .daily_for(GAME.to_owned(), today(), id(guest), SEED)
        .await
        .unwrap();
    play(
        &store,
        daily(&format!("{guest}'s daily"), guest, true, Some(7)),
    )
    .await;

    store.ranking(GAME.to_owned(), ana()).await.unwrap();
    store
        .daily_board(GAME.to_owned(), today(), ana())
        .await
        .unwrap();
    store
        .player_page(id("Ana"), Some(id(guest)), today())
        .await
        .unwrap();
    store.player_page(id(guest), ana(), today()).await.unwrap();
    store.replay(game(guest), today()).await.unwrap();
    store.list_players(ana(), 5).await.unwrap();
    store.export(id(guest), today()).await.unwrap();
    store.delete_player(id(guest)).await.unwrap();
}

#[tokio::test]
async fn ordinary_use_scans_no_table_however_small_it_was_when_planned() {
    let (never, early, late) = (["", ""], ["VACUUM ANALYZE", ""], ["", "ANALYZE"]);
    let mut database = Database::alone();
    database.run("ALTER SYSTEM SET autovacuum = off");
    database.run("SELECT pg_reload_conf()");
    for (name, [before, after]) in [("never", never), ("early", early), ("late", late)] {
        database.url = database.server.fresh_database(name);
        let [node] = database.nodes().await;
        fill(&node.store()).await;
        database.run(before);
        evening(&node, "First").await;
        // Checking a foreign key is a read too, and would drown the others.
        let crowd = ADD_CROWD.replace("CROWD", &CROWD.to_string());
        database.run(&format!("SET session_replication_role = replica; {crowd}"));
        database.run(after);
        evening(&node, "Second").await;

        // A connection reports what it has read when it closes.
        drop(node);
        let open = "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'parlour'";
        until(|| database.run(open) == "0").await;
        let reads = "SELECT relname AS name, seq_tup_read AS rows FROM pg_stat_user_tables
                     UNION ALL SELECT indexrelname, idx_tup_read FROM pg_stat_user_indexes";
        let over = |rows| {
            database.run(&format!(
                "SELECT * FROM ({reads}) reads WHERE rows > {rows}"
            ))
        };
        assert_ne!(over(10), "", "nothing was counted");
        assert_eq!(over(CROWD / 2), "", "analysed {name}");
    }
}
