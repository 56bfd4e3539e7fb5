use parlour_games::Seat;
use parlour_server::store::Store;
use parlour_table::protocol::{PlayedGame, PlayerPage, Versus};
use parlour_table::{Change, Face, Moment};

use crate::script::*;

async fn page(store: &dyn Store, name: &str, caller: Option<&str>) -> PlayerPage {
    store
        .player_page(id(name), caller.map(id), today())
        .await
        .unwrap()
        .unwrap()
}

/// Games, wins and rating.
async fn record(store: &dyn Store, name: &str) -> Option<(u32, u32, Option<u32>)> {
    let stats = page(store, name, None).await.stats;
    stats.get(GAME).map(|it| (it.games, it.wins, it.rating))
}

async fn a_finished_match_is_counted_once(store: &dyn Store) {
    add(store, &["Ana", "Ben"]).await;
    play(store, race("m", &["Ana", "Ben"])).await;
    play(store, vec![ended("m", &[2, 1])]).await;

    let ben = page(store, "Ben", Some("Ana")).await;
    let stats = &ben.stats[GAME];
    assert_eq!((stats.games, stats.wins, stats.losses), (1, 0, 1));
    assert_eq!((stats.rating, stats.place), (Some(927), Some(2)));
    assert_eq!(
        ben.versus,
        Some(Versus {
            games: 1,
            wins: 1,
            losses: 0
        })
    );
    let played = PlayedGame {
        game: GAME.to_owned(),
        ended_at: Moment(NOW.0 + 1),
        seats: 2,
        place: 2,
        won: false,
        rating_change: Some(-73),
        match_id: Some(game("m")),
    };
    assert_eq!((ben.recent, ben.name), (vec![played], name("Ben")));
    assert_eq!(record(store, "Ana").await, Some((1, 1, Some(1138))));
    assert_eq!(page(store, "Ben", Some("Ben")).await.versus, None);
    assert_eq!(
        page(store, "Ben", Some("Cy")).await.versus,
        Some(Versus::default())
    );
}

async fn matches_in_one_commit_count_as_they_would_in_turn(store: &dyn Store) {
    add(store, &["Ana", "Ben", "Cy", "Di"]).await;
    let rounds = |[one, other]: [&str; 2]| {
        let orders = [[one, other], [other, one], [one, other]]
            .into_iter()
            .enumerate();
        orders
            .map(|(round, names)| race(&format!("{one}{round}"), &names))
            .collect::<Vec<_>>()
    };
    play(store, rounds(["Ana", "Ben"]).concat()).await;
    for round in rounds(["Cy", "Di"]) {
        play(store, round).await;
    }
    for (together, apart) in [("Ana", "Cy"), ("Ben", "Di")] {
        assert_eq!(
            page(store, together, None).await.stats,
            page(store, apart, None).await.stats
        );
    }
    let ana = page(store, "Ana", Some("Ben")).await;
    let stats = &ana.stats[GAME];
    assert_eq!(
        (
            stats.games,
            stats.wins,
            stats.figures["laps"],
            stats.best["laps"]
        ),
        (3, 2, 40, 20)
    );
    assert_eq!(
        ana.versus,
        Some(Versus {
            games: 3,
            wins: 1,
            losses: 2
        })
    );
}

async fn a_match_with_a_bot_or_a_removal_is_not_rated(store: &dyn Store) {
    add(store, &["Ana", "Ben", "Cy"]).await;
    play(store, race("with a bot", &["Ana", "bot", "Ben"])).await;
    let mut changes = race("with a removal", &["Ana", "Cy"]);
    if let Change::MatchEnded { removed, .. } = &mut changes[2] {
        removed.push(Seat(1));
    }
    play(store, changes).await;
    assert_eq!(record(store, "Ana").await, Some((2, 2, None)));
    assert_eq!(record(store, "Ben").await, Some((1, 0, None)));
    assert_eq!(record(store, "Cy").await, None);
}

async fn an_abandoned_match_is_lost_by_those_who_left(store: &dyn Store) {
    add(store, &["Ana", "Ben"]).await;
    let abandoned = Change::MatchEnded {
        id: game("m"),
        outcome: None,
        removed: Vec::new(),
    };
    let moves = [input("m", 0, 0, Some("null")), input("m", 1, 1, None)];
    play(
        store,
        [&[started("m", &["Ana", "Ben"])], &moves[..], &[abandoned]].concat(),
    )
    .await;
    assert_eq!(record(store, "Ana").await, None);
    assert_eq!(record(store, "Ben").await, Some((1, 0, None)));
    assert_eq!(page(store, "Ben", None).await.recent[0].match_id, None);
    assert!(store.replay(game("m"), today()).await.unwrap().is_none());
}

async fn a_result_goes_to_whoever_has_the_seat_at_the_end(store: &dyn Store) {
    add(store, &["Ana", "Ben", "Cy", "Di"]).await;
    let pass = |to| Change::SeatPassed {
        id: game("m"),
        seat: Seat(0),
        player: id(to),
    };
    play(store, vec![started("m", &["Ana", "Ben"])]).await;
    play(store, vec![pass("Cy"), ended("m", &[1, 2]), pass("Di")]).await;
    assert_eq!(record(store, "Cy").await, Some((1, 1, Some(1138))));
    assert_eq!(
        (record(store, "Ana").await, record(store, "Di").await),
        (None, None)
    );
}

async fn a_page_shows_ten_games_and_private_ones_only_to_their_players(store: &dyn Store) {
    add(store, &["Ana", "Ben"]).await;
    let public = (0..11).flat_map(|round| race(&round.to_string(), &["Ana"]));
    play(
        store,
        public.chain(race("private", &["Ana", "Ben"])).collect(),
    )
    .await;
    for (caller, first, last) in [
        (None, "10", "1"),
        (Some("Cy"), "10", "1"),
        (Some("Ben"), "private", "2"),
    ] {
        let recent = page(store, "Ana", caller).await.recent.into_iter();
        let ids: Vec<_> = recent.map(|it| it.match_id.unwrap().0).collect();
        assert_eq!((ids.len(), &*ids[0], &*ids[9]), (10, first, last));
    }
    let hidden = (0..99).flat_map(|round| race(&format!("private {round}"), &["Ana"]));
    play(store, hidden.collect()).await;
    assert_eq!(
        page(store, "Ana", None).await.recent,
        [],
        "it looks only 100 back"
    );
}

async fn a_ranking_has_five_leaders_shared_places_and_the_caller(store: &dyn Store) {
    for pair in [["D", "d"], ["C", "c"], ["B", "b"], ["A", "a"]] {
        add(store, &pair).await;
        play(store, race(pair[0], &pair)).await;
    }
    let ranking = store.ranking(GAME.to_owned(), Some(id("d"))).await.unwrap();
    let entries = ranking.top.iter().chain(&ranking.you);
    let shown: Vec<_> = entries
        .map(|it| (it.name.as_str(), it.place, it.rating, it.games, it.wins))
        .collect();
    let winners = ["A", "B", "C", "D"].map(|name| (name, 1, 1138, 1, 1));
    let losers = ["a", "d"].map(|name| (name, 5, 927, 1, 0));
    assert_eq!(
        (ranking.players, shown),
        (8, [&winners[..], &losers].concat())
    );
    let other = store
        .ranking("other".to_owned(), Some(id("d")))
        .await
        .unwrap();
    assert_eq!((other.players, other.top, other.you), (0, vec![], None));
}

async fn a_replay_opens_at_the_end_with_its_players_as_they_are_now(store: &dyn Store) {
    add(store, &["Ana", "Ben"]).await;
    let mut changes = race("m", &["Ana", "bot", "Ben"]);
    let end = changes.split_off(2);
    play(store, changes).await;
    assert!(store.replay(game("m"), today()).await.unwrap().is_none());
    play(store, end).await;
    store.delete_player(id("Ben")).await.unwrap();

    let replay = store.replay(game("m"), today()).await.unwrap().unwrap();
    assert_eq!(
        (replay.ended_at, replay.log.inputs.len()),
        (Some(Moment(NOW.0 + 1)), 1)
    );
    let players = replay.players.into_iter();
    let players: Vec<_> = players
        .map(|it| (it.player, it.name, it.face, it.bot))
        .collect();
    let expected = [
        (Some(id("Ana")), name("Ana"), Face(3), false),
        (None, name("Robin"), Face(9), true),
        (None, name("Former player"), Face(2), false),
    ];
    assert_eq!(players, expected);
}

on_every_store!(
    a_finished_match_is_counted_once,
    matches_in_one_commit_count_as_they_would_in_turn,
    a_match_with_a_bot_or_a_removal_is_not_rated,
    an_abandoned_match_is_lost_by_those_who_left,
    a_result_goes_to_whoever_has_the_seat_at_the_end,
    a_page_shows_ten_games_and_private_ones_only_to_their_players,
    a_ranking_has_five_leaders_shared_places_and_the_caller,
    a_replay_opens_at_the_end_with_its_players_as_they_are_now,
);
