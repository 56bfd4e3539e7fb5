use parlour_server::store::{Avatar, Restyle, Store};
use parlour_table::Moment;
use serde_json::json;

use crate::script::*;

/// Ana has an account, two devices, a link, a photo, a win over Ben and a better daily score.
async fn live_a_little(store: &dyn Store) {
    register(store, "Ana").await;
    add(store, &["Ben"]).await;
    store
        .sign_in(credentials(store, "Ana").await, token("tablet"), Moment(5))
        .await
        .unwrap();
    store
        .set_move_link(id("Ana"), token("link"), Moment(NOW.0 + 1))
        .await
        .unwrap();
    let photo = Avatar {
        path: "/ana".to_owned(),
        jpeg: b"jpeg".to_vec(),
    };
    store
        .restyle(id("Ana"), Restyle::Avatar(Some(photo)))
        .await
        .unwrap();
    play(store, race("private", &["Ana", "Ben"])).await;
    play(store, daily("a", "Ana", true, Some(9))).await;
    play(store, daily("practice", "Ana", false, None)).await;
    play(store, daily("b", "Ben", true, Some(8))).await;
}

async fn an_export_holds_all_that_is_kept(store: &dyn Store) {
    live_a_little(store).await;
    let played = |seats: u8, change: Option<i32>, id: Option<&str>| {
        json!({
            "game": GAME, "ended_at": NOW.0 + 1, "seats": seats, "place": 1, "won": true,
            "rating_change": change, "match": id,
        })
    };
    let expected = json!({
        "format": 1, "player": "id-Ana", "name": "Ana", "face": 3, "username": "Ana",
        "created_at": NOW, "devices": [5, NOW],
        "stats": {GAME: {
            "games": 2, "wins": 2, "losses": 0, "figures": {"laps": 20}, "best": {"laps": 10},
            "rating": 1138, "place": 1,
        }},
        "games": [played(1, None, None), played(2, Some(138), Some("private"))],
        "versus": {"id-Ben": {"games": 1, "wins": 1, "losses": 0}},
        "dailies": [
            {"game": GAME, "day": today(), "score": 9},
            {"game": GAME, "day": today(), "score": null},
        ],
        "photo": "data:image/jpeg;base64,anBlZw==",
    });
    assert_eq!(
        json!(store.export(id("Ana"), today()).await.unwrap()),
        expected
    );
    assert!(store.export(id("Cy"), today()).await.is_err());
}

async fn a_deleted_player_is_nowhere_and_the_others_move_up(store: &dyn Store) {
    live_a_little(store).await;
    for _ in 0..2 {
        store.delete_player(id("Ana")).await.unwrap();
    }
    assert_eq!(store.player_with(token("tablet")).await.unwrap(), None);
    assert_eq!(
        store
            .claim_move_link(token("link"), token("phone"), NOW)
            .await
            .unwrap(),
        None
    );
    assert_eq!(store.avatar("/ana".to_owned()).await.unwrap(), None);
    assert!(
        store
            .credentials_named(username("Ana"))
            .await
            .unwrap()
            .is_none()
    );
    assert_eq!(
        store.player_page(id("Ana"), None, today()).await.unwrap(),
        None
    );
    assert!(
        store.replay(game("a"), today()).await.unwrap().is_none(),
        "the seed is still secret"
    );

    let ben = store.export(id("Ben"), today()).await.unwrap();
    assert_eq!(
        (ben.versus.len(), ben.games.len(), ben.stats[GAME].place),
        (0, 2, Some(1))
    );
    let ranking = store.ranking(GAME.to_owned(), None).await.unwrap();
    assert_eq!((ranking.players, ranking.top.len()), (1, 1));
    let board = store
        .daily_board(GAME.to_owned(), today(), Some(id("Ben")))
        .await
        .unwrap();
    assert_eq!(
        (board.players, board.top.len(), board.you.unwrap().place),
        (1, 1, 1)
    );
}

async fn beating_a_deleted_player_counts_as_beating_a_newcomer(store: &dyn Store) {
    add(store, &["Ana", "Ben"]).await;
    play(store, vec![started("m", &["Ana", "Ben"])]).await;
    store.delete_player(id("Ben")).await.unwrap();
    play(store, vec![ended("m", &[1, 2])]).await;
    let ranking = store.ranking(GAME.to_owned(), None).await.unwrap();
    assert_eq!((ranking.players, ranking.top[0].rating), (1, 1138));
}

on_every_store!(
    an_export_holds_all_that_is_kept,
    a_deleted_player_is_nowhere_and_the_others_move_up,
    beating_a_deleted_player_counts_as_beating_a_newcomer,
);
