use parlour_server::store::Store;
use parlour_table::Change;

use crate::script::*;

async fn a_day_is_kept_with_its_seed_and_all_who_began(store: &dyn Store) {
    add(store, &["Ana", "Ben"]).await;
    let empty = store
        .daily_board(GAME.to_owned(), today(), None)
        .await
        .unwrap();
    assert_eq!(
        (empty.players, empty.seed, empty.ends_at),
        (0, None, today().end())
    );
    play(
        store,
        [
            daily("b", "Ben", true, None),
            daily("a", "Ana", true, Some(1)),
        ]
        .concat(),
    )
    .await;
    play(store, daily("practice", "Ana", false, None)).await;

    let [day] = &store.dailies_from(today()).await.unwrap()[..] else {
        panic!("one day was played");
    };
    assert_eq!((&*day.game, day.day, day.seed), (GAME, today(), SEED));
    assert_eq!(day.players, [id("Ana"), id("Ben")]);
    assert!(store.dailies_from(tomorrow()).await.unwrap().is_empty());
    let ben = store
        .daily_board(GAME.to_owned(), today(), Some(id("Ben")))
        .await
        .unwrap();
    assert_eq!(
        (ben.players, ben.tried, ben.you, ben.seed),
        (1, true, None, Some(SEED))
    );
}

async fn a_second_first_match_is_refused(store: &dyn Store) {
    add(store, &["Ana"]).await;
    play(store, daily("first", "Ana", true, None)).await;
    assert!(
        store
            .commit(passing("KTRW", daily("again", "Ana", true, None)))
            .await
            .is_err()
    );
    assert!(store.match_log(game("again")).await.is_err());
}

async fn of_equal_scores_the_first_to_finish_is_ahead(store: &dyn Store) {
    let scores = [64, 0, 4096, 63, 64, u32::MAX, 4095, 65, 0, 5000, 64, 1];
    let places = [6, 11, 3, 9, 7, 1, 4, 5, 12, 2, 8, 10];
    let names: Vec<_> = ('a'..='l').rev().map(String::from).collect();
    for (name, score) in names.iter().zip(scores) {
        add(store, &[name]).await;
        play(store, daily(name, name, true, Some(score))).await;
    }
    play(
        store,
        vec![Change::DailyScored {
            id: game("a"),
            score: 9999,
        }],
    )
    .await;

    for ((name, score), place) in names.iter().zip(scores).zip(places) {
        let board = store
            .daily_board(GAME.to_owned(), today(), Some(id(name)))
            .await
            .unwrap();
        let you = board.you.unwrap();
        assert_eq!(
            (you.place, you.score, you.won, you.figures["laps"]),
            (place, score, true, 10)
        );
        assert_eq!((&you.player, &you.match_id), (&id(name), &Some(game(name))));
        assert_eq!((board.players, board.top.len()), (12, 10));
        assert_eq!(
            board.top.get(place as usize - 1),
            (place <= 10).then_some(&you)
        );
    }
}

async fn a_daily_replay_opens_the_next_day(store: &dyn Store) {
    add(store, &["Ana", "Ben"]).await;
    let matches = [
        race("plain", &["Ana"]),
        daily("a", "Ana", true, Some(1)),
        daily("b", "Ben", true, None),
    ];
    play(store, matches.concat()).await;
    for (of, day) in [
        ("a", Some(today())),
        ("b", None),
        ("plain", None),
        ("none", None),
    ] {
        assert_eq!(store.day_of_finished(game(of)).await.unwrap(), day);
    }
    for (day, open) in [(today(), None), (tomorrow(), Some(game("a")))] {
        assert_eq!(
            store.replay(game("a"), day).await.unwrap().map(|it| it.id),
            open
        );
        let page = store
            .player_page(id("Ana"), None, day)
            .await
            .unwrap()
            .unwrap();
        assert_eq!(page.recent[0].match_id, open);
    }
}

on_every_store!(
    a_day_is_kept_with_its_seed_and_all_who_began,
    a_second_first_match_is_refused,
    of_equal_scores_the_first_to_finish_is_ahead,
    a_daily_replay_opens_the_next_day,
);
