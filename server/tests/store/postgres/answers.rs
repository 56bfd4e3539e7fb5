//! Everything that a store can be asked, so that two can be compared.

use std::collections::BTreeSet;

use parlour_server::store::{Avatar, Restyle, Store};
use parlour_table::protocol::Username;
use parlour_table::{Change, Day, MatchId, Moment, Snapshot};
use serde_json::{Value, json};

use crate::script::*;

/// Puts a row in every table, and leaves the match `running` after two inputs in room KTRW.
pub async fn fill(store: &dyn Store) {
    register(store, "Ana").await;
    add(store, &["Ben", "李\0雷", "Gone"]).await;
    let photo = Avatar {
        path: "/ana".to_owned(),
        jpeg: vec![0, 255],
    };
    store
        .restyle(id("Ana"), Restyle::Avatar(Some(photo)))
        .await
        .unwrap();
    store
        .set_move_link(id("Ben"), token("link"), Moment(NOW.0 + 1))
        .await
        .unwrap();
    play(store, race("rated", &["Ana", "Ben", "Gone"])).await;
    play(store, race("private", &["李\0雷", "bot", "Ana"])).await;
    // The tie is broken by a high number, which later finishes must still follow.
    let mut long = daily("daily b", "Ben", true, Some(7));
    long.splice(
        3..3,
        (1..20).map(|index| input("daily b", index, 0, Some("2"))),
    );
    play(store, long).await;
    play(store, daily("daily a", "Ana", true, Some(7))).await;
    store.delete_player(id("Gone")).await.unwrap();

    let snapshot = Snapshot {
        inputs: 1,
        state: "after one".to_owned(),
    };
    let running = [
        started("running", &["Ben", "Ana"]),
        input("running", 0, 0, Some(r#"{"to": "\u0000"}"#)),
        Change::Snapshot {
            id: game("running"),
            snapshot,
        },
        seating(&["Ben", "Ana"], &["李\0雷"], Some("running")),
    ];
    let writes = vec![
        write("KTRW", 1, running),
        write("BCDF", 1, [state("unreadable", None)]),
        write("KTRW", 2, [input("running", 1, 1, Some("2"))]),
    ];
    store.commit(writes).await.unwrap();
}

/// After [`fill`]: adds a match, a day and a tied score, and ends the running match.
pub async fn play_on(store: &dyn Store) {
    let linked = store
        .claim_move_link(token("link"), token("tablet"), NOW)
        .await;
    assert_eq!(linked.unwrap(), Some(person("Ben")));
    let end = [input("running", 2, 0, None), ended("running", &[2, 1])];
    store.commit(vec![write("KTRW", 3, end)]).await.unwrap();
    play(store, daily("daily c", "李\0雷", true, Some(7))).await;
    let mut next_day = daily("next day", "Ben", true, Some(1));
    if let Change::DailyStarted { day, .. } = &mut next_day[1] {
        *day = tomorrow();
    }
    play(store, next_day).await;
}

/// Panics if any read fails. The server's id is not among them.
pub async fn answers(store: &dyn Store) -> Vec<Value> {
    let (first_day, last_day) = (Day::of(Moment(0)), Day::of(Moment(99_000 * DAY)));
    let listed = store.list_players(None, 1000).await.unwrap();
    let players: Vec<_> = listed.iter().map(|it| it.person.id.clone()).collect();
    let callers = || players.iter().cloned().map(Some).chain([None]);
    let (mut answers, mut games, mut matches) = (Vec::new(), BTreeSet::new(), BTreeSet::new());

    for player in &players {
        let listed = store.listed_player(player.clone()).await.unwrap().unwrap();
        let by_token = store
            .player_with(token(listed.person.name.as_str()))
            .await
            .unwrap();
        answers.push(json!(format!(
            "{:?} {:?} {by_token:?}",
            listed.person, listed.username
        )));
        let typed = Username::parse(listed.username.as_deref().unwrap_or("nobody")).unwrap();
        for found in [
            store.credentials_named(typed).await,
            store.credentials_of(player.clone()).await,
        ] {
            answers.push(json!(found.unwrap().map(|it| (
                it.player,
                it.username_key,
                it.password_hash
            ))));
        }
        answers.push(json!(
            store
                .avatar(listed.person.avatar.unwrap_or_default())
                .await
                .unwrap()
        ));
        answers.push(json!(store.account(player.clone()).await.unwrap()));
        let mentions = store.rooms_mentioning(player.clone()).await.unwrap();
        answers.push(json!(BTreeSet::from_iter(mentions)));
        for caller in callers() {
            answers.push(json!(
                store
                    .player_page(player.clone(), caller, today())
                    .await
                    .unwrap()
            ));
        }
        let export = store.export(player.clone(), last_day).await.unwrap();
        games.extend(export.stats.keys().cloned());
        matches.extend(
            export
                .games
                .iter()
                .filter_map(|it| Some(it.match_id.clone()?.0)),
        );
        answers.push(json!(export));
    }
    answers.push(json!(
        store.guest_unseen_since(last_day.end()).await.unwrap()
    ));

    answers.push(json!(format!("{:?}", store.shelved_rooms().await.unwrap())));
    for code in store.open_rooms().await.unwrap() {
        answers.push(json!(format!("{:?}", store.room(code).await.unwrap())));
    }
    for id in matches.into_iter().map(MatchId) {
        answers.push(json!(store.match_log(id.clone()).await.unwrap()));
        answers.push(json!(store.day_of_finished(id.clone()).await.unwrap()));
        answers.push(json!(store.replay(id, last_day).await.unwrap()));
    }
    for caller in callers() {
        for game in &games {
            answers.push(json!(
                store.ranking(game.clone(), caller.clone()).await.unwrap()
            ));
        }
        for daily in store.dailies_from(first_day).await.unwrap() {
            let board = store
                .daily_board(daily.game, daily.day, caller.clone())
                .await;
            answers.push(json!([board.unwrap(), daily.players]));
        }
    }
    answers
}

pub async fn assert_same(store: &dyn Store, original: &dyn Store) {
    let (found, expected) = (answers(store).await, answers(original).await);
    for (found, expected) in found.iter().zip(&expected) {
        assert_eq!(found, expected);
    }
    assert_eq!(found.len(), expected.len());
}
