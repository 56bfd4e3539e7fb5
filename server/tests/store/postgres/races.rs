//! Two or more nodes at work on the same players.

use futures_util::future::join_all;
use parlour_server::store::{Avatar, Clash, NewAccount, Restyle, Store, StoreError};
use parlour_table::Moment;
use parlour_table::protocol::Devices;

use super::Database;
use crate::script::*;

const ROOMS: [&str; 4] = ["BBBB", "CCCC", "DDDD", "FFFF"];
const ROUNDS: usize = 15;

/// Every scale of every ladder against the rows that it counts.
fn assert_ladders_are_exact(database: &Database) {
    let counted = "SELECT ladder, shift, points >> shift, count(*)
        FROM (SELECT 'rating ' || game, points FROM ratings
              UNION ALL SELECT 'daily ' || daily, score FROM daily_matches WHERE score IS NOT NULL)
            AS climbers (ladder, points), unnest('{0, 6, 12}'::integer[]) shift
        GROUP BY 1, 2, 3 ORDER BY 1, 2, 3";
    let kept = "SELECT * FROM ladders WHERE players <> 0 ORDER BY 1, 2, 3";
    assert_eq!(database.run(kept), database.run(counted));
}

#[tokio::test]
async fn a_username_goes_to_one_player_and_a_player_gets_one_username() {
    let database = Database::new();
    let store = database.open().await;
    let names = ["A", "B", "C", "D", "E", "F"];
    let newcomer = |name| NewAccount {
        first_token: Some(token(name)),
        ..account(name, "wanted")
    };
    let tries = join_all(names.map(|name| store.add_account(newcomer(name), NOW))).await;
    let taken = tries
        .iter()
        .filter(|it| matches!(it, Ok(Err(Clash::UsernameTaken))));
    assert_eq!(taken.count(), 5);
    assert_eq!(store.list_players(None, 9).await.unwrap().len(), 1);

    add(&store, &["Ana"]).await;
    let tries = join_all(names.map(|name| store.add_account(account("Ana", name), NOW))).await;
    let late = tries
        .iter()
        .filter(|it| matches!(it, Ok(Err(Clash::HasAccount))));
    assert_eq!(late.count(), 5);
}

#[tokio::test]
async fn a_move_link_lets_one_device_in_and_a_player_keeps_one_photo() {
    let database = Database::new();
    let store = database.open().await;
    add(&store, &["Ana"]).await;
    let devices = ["a", "b", "c", "d", "e", "f"];
    store
        .set_move_link(id("Ana"), token("link"), NOW)
        .await
        .unwrap();
    let claims = devices.map(|it| store.claim_move_link(token("link"), token(it), Moment(0)));
    assert_eq!(
        join_all(claims)
            .await
            .into_iter()
            .filter_map(Result::unwrap)
            .count(),
        1
    );
    assert_eq!(store.account(id("Ana")).await.unwrap().devices, 2);

    let photo = |path: &str| {
        Restyle::Avatar(Some(Avatar {
            path: path.to_owned(),
            jpeg: vec![],
        }))
    };
    let restyled = join_all(devices.map(|it| store.restyle(id("Ana"), photo(it)))).await;
    for (path, ana) in devices.into_iter().zip(restyled) {
        assert_eq!(ana.unwrap().avatar.as_deref(), Some(path));
    }
    assert_eq!(database.run("SELECT count(*) FROM avatars"), "1");
}

#[tokio::test]
async fn no_device_slips_in_past_a_new_password_or_a_signing_out() {
    let database = Database::new();
    let (a, b) = (database.open().await, database.open().await);
    register(&a, "Ana").await;
    for round in 0..2 * ROUNDS {
        let proof = || credentials(&a, "Ana");
        let (one, other, thiefs) = (proof().await, proof().await, proof().await);
        a.set_move_link(id("Ana"), token("link"), NOW)
            .await
            .unwrap();
        let (signed_in, linked, first, second) = tokio::join!(
            b.sign_in(thiefs, token("thief"), NOW),
            b.claim_move_link(token("link"), token("linked"), Moment(0)),
            a.change_password(one, format!("one {round}"), token("Ana")),
            a.change_password(other, format!("other {round}"), token("Ana")),
        );
        let ended = first
            .unwrap()
            .xor(second.unwrap())
            .expect("exactly one change is made");
        assert_eq!(
            ended.contains(&token("thief")),
            signed_in.unwrap().is_some()
        );
        assert_eq!(ended.contains(&token("linked")), linked.unwrap().is_some());

        a.set_move_link(id("Ana"), token("link"), NOW)
            .await
            .unwrap();
        let (linked, ended) = tokio::join!(
            b.claim_move_link(token("link"), token("linked"), Moment(0)),
            a.sign_out(id("Ana"), token("Ana"), Devices::Others),
        );
        assert_eq!(ended.unwrap().len(), linked.unwrap().iter().len());
        assert_eq!(a.account(id("Ana")).await.unwrap().devices, 1);
    }
}

#[tokio::test]
async fn matches_of_the_same_players_on_four_nodes_are_all_counted() {
    let database = Database::new();
    let nodes = database.nodes::<4>().await;
    let (store, names) = (database.open().await, ["Ana", "Ben", "Cy", "Di"]);
    add(&store, &names).await;
    let host = async |node: usize| {
        let (store, mut names) = (nodes[node].store(), names);
        names.rotate_left(node);
        for round in 0..ROUNDS {
            let [one, other] = ["one", "other"].map(|it| format!("{it} {node} {round}"));
            let starts = vec![started(&one, &names[..2]), started(&other, &names[2..])];
            for changes in [starts, vec![ended(&one, &[1, 2]), ended(&other, &[1, 2])]] {
                store.commit(passing(ROOMS[node], changes)).await.unwrap();
            }
        }
    };
    join_all((0..4).map(host)).await;

    for name in names {
        let export = store.export(id(name), today()).await.unwrap();
        let stats = &export.stats[GAME];
        assert_eq!(
            (stats.games, stats.wins, stats.figures["laps"]),
            (60, 30, 900)
        );
        let changes = export.games.iter().map(|it| it.rating_change.unwrap());
        assert_eq!(stats.rating, 1000_u32.checked_add_signed(changes.sum()));
        assert!(export.versus.values().map(|it| it.games).eq([30, 30]));
        let ranking = store
            .ranking(GAME.to_owned(), Some(id(name)))
            .await
            .unwrap();
        assert_eq!((ranking.players, ranking.you.unwrap().games), (4, 60));
    }
    assert_ladders_are_exact(&database);
}

#[tokio::test]
async fn rivals_can_delete_themselves_while_their_matches_end() {
    let database = Database::new();
    let (a, b) = (database.open().await, database.open().await);
    add(&a, &["Stays"]).await;
    for round in 0..ROUNDS {
        let [one, other, first, second] =
            ["one", "other", "first", "second"].map(|it| format!("{it} {round}"));
        add(&a, &[&one, &other]).await;
        let mut scored = daily(&one, &one, true, Some(round as u32));
        let finish = scored.split_off(2);
        let met = race(&first, &[&one, &other, "Stays"]);
        play(
            &a,
            [
                met,
                scored,
                vec![started(&second, &["Stays", &other, &one])],
            ]
            .concat(),
        )
        .await;
        let done = join_all([
            a.commit(passing(ROOMS[0], vec![ended(&second, &[1, 2, 3])])),
            b.delete_player(id(&one)),
            b.commit(passing(ROOMS[1], finish)),
            a.delete_player(id(&other)),
        ]);
        done.await.into_iter().for_each(Result::unwrap);
    }
    let export = a.export(id("Stays"), today()).await.unwrap();
    assert_eq!((export.stats[GAME].games, export.versus.len()), (30, 0));
    assert_eq!(a.ranking(GAME.to_owned(), None).await.unwrap().players, 1);
    assert_ladders_are_exact(&database);
}

#[tokio::test]
async fn of_nodes_that_draw_one_code_or_one_first_daily_match_one_succeeds() {
    let database = Database::new();
    let stores = database.nodes::<4>().await.map(|node| node.store());
    let open = |node: usize| {
        let mut rooms = ["KTRW", "ZZZZ"];
        rooms.rotate_left(node % 2);
        stores[node].commit(rooms.map(|room| write(room, 1, [])).to_vec())
    };
    let opened = join_all((0..4).map(open)).await;
    let stale = opened
        .iter()
        .filter(|it| matches!(it, Err(StoreError::OutOfSequence { .. })));
    assert_eq!(stale.count(), 3);

    add(&stores[0], &["Ana"]).await;
    let begin = |node: usize| {
        stores[node].commit(passing(
            ROOMS[node],
            daily(ROOMS[node], "Ana", true, Some(1)),
        ))
    };
    assert_eq!(
        join_all((0..4).map(begin)).await.iter().flatten().count(),
        1
    );
    assert_eq!(
        stores[0]
            .daily_board(GAME.to_owned(), today(), None)
            .await
            .unwrap()
            .players,
        1
    );
}
