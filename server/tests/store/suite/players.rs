use parlour_server::store::{Avatar, Restyle, Store};
use parlour_table::{Face, Moment, Person};

use crate::script::*;

fn photo(path: &str, jpeg: &[u8]) -> Restyle {
    Restyle::Avatar(Some(Avatar {
        path: path.to_owned(),
        jpeg: jpeg.to_vec(),
    }))
}

async fn the_servers_id_is_128_bits_and_stays(store: &dyn Store) {
    let id = store.server_id().await.unwrap();
    assert_eq!(hex::decode(&id).unwrap().len(), 16);
    assert_eq!(store.server_id().await.unwrap(), id);
}

async fn a_token_finds_its_player_and_is_given_once(store: &dyn Store) {
    add(store, &["Ana", "李雷"]).await;
    assert!(
        store
            .add_player(person("Ben"), token("Ana"), NOW)
            .await
            .is_err()
    );
    assert_eq!(
        store.player_with(token("李雷")).await.unwrap(),
        Some(person("李雷"))
    );
    assert_eq!(store.player_with(token("Ben")).await.unwrap(), None);
    assert!(store.listed_player(id("Ben")).await.unwrap().is_none());
}

async fn any_text_stays_text(store: &dyn Store) {
    let names = [
        "a\0b",
        "a\u{1}\u{1}b",
        "'); DROP TABLE players; --",
        "\\x00 $1 {\"}",
        "🎲",
    ];
    add(store, &names).await;
    for name in names {
        assert_eq!(
            store.player_with(token(name)).await.unwrap(),
            Some(person(name))
        );
    }
    assert_eq!(store.avatar("\0".to_owned()).await.unwrap(), None);
    assert_eq!(
        store.player_page(id("\0"), None, today()).await.unwrap(),
        None
    );
    assert_eq!(
        store.ranking("\0".to_owned(), None).await.unwrap().players,
        0
    );
    assert!(store.replay(game("\0"), today()).await.unwrap().is_none());
}

async fn restyling_keeps_what_it_does_not_name(store: &dyn Store) {
    add(store, &["Ana"]).await;
    let restyle = async |name, face| {
        store
            .restyle(id("Ana"), Restyle::Profile { name, face })
            .await
            .unwrap()
    };
    let renamed = Person {
        name: name("Anna"),
        ..person("Ana")
    };
    assert_eq!(restyle(Some(name("Anna")), None).await, renamed);
    assert_eq!(
        restyle(None, Some(Face(255))).await,
        Person {
            face: Face(255),
            ..renamed
        }
    );
    assert!(
        store
            .restyle(id("Ben"), Restyle::Avatar(None))
            .await
            .is_err()
    );
}

async fn a_new_photo_deletes_the_old_one(store: &dyn Store) {
    add(store, &["Ana"]).await;
    let served = async |path: &str| store.avatar(path.to_owned()).await.unwrap();
    store.restyle(id("Ana"), photo("/old", &[1])).await.unwrap();
    let ana = store
        .restyle(id("Ana"), photo("/new", &[0, 255]))
        .await
        .unwrap();
    assert_eq!(ana.avatar.as_deref(), Some("/new"));
    assert_eq!(store.player_with(token("Ana")).await.unwrap(), Some(ana));
    assert_eq!(
        (served("/old").await, served("/new").await),
        (None, Some(vec![0, 255]))
    );

    let ana = store
        .restyle(id("Ana"), Restyle::Avatar(None))
        .await
        .unwrap();
    assert_eq!((ana.avatar, served("/new").await), (None, None));
}

async fn guests_expire_oldest_first_and_a_day_late(store: &dyn Store) {
    let day = |days: u64| Moment(NOW.0 + days * DAY);
    let unseen = async |then| store.guest_unseen_since(then).await.unwrap();
    register(store, "Member").await;
    add(store, &["Ben"]).await;
    store
        .add_player(person("Ana"), token("Ana"), day(1))
        .await
        .unwrap();
    assert_eq!(unseen(day(1)).await, None);
    assert_eq!(unseen(day(9)).await, Some(id("Ben")));

    store.note_seen(id("Ben"), day(1)).await.unwrap();
    assert_eq!(
        unseen(day(2)).await,
        Some(id("Ben")),
        "too soon to be noted"
    );
    store.note_seen(id("Ben"), day(5)).await.unwrap();
    assert_eq!(unseen(day(9)).await, Some(id("Ana")));
    store
        .add_account(account("Ana", "ana"), NOW)
        .await
        .unwrap()
        .unwrap();
    assert_eq!(
        (unseen(day(6)).await, unseen(day(7)).await),
        (None, Some(id("Ben")))
    );
}

async fn only_the_latest_move_link_works_and_only_once_and_in_time(store: &dyn Store) {
    add(store, &["Ana"]).await;
    for link in ["old", "new"] {
        store
            .set_move_link(id("Ana"), token(link), Moment(100))
            .await
            .unwrap();
    }
    let claim = async |link, at| {
        store
            .claim_move_link(token(link), token("tablet"), Moment(at))
            .await
            .unwrap()
    };
    assert_eq!(
        (claim("old", 99).await, claim("new", 100).await),
        (None, None)
    );
    assert_eq!(claim("new", 99).await, Some(person("Ana")));
    assert_eq!(claim("new", 99).await, None);
    assert_eq!(
        store.player_with(token("tablet")).await.unwrap(),
        Some(person("Ana"))
    );
}

async fn players_are_listed_by_the_bytes_of_their_ids(store: &dyn Store) {
    add(store, &["ana", "Cy", "Ève"]).await;
    register(store, "Ben").await;
    let list = async |after: Option<&str>, most| -> Vec<_> {
        let listed = store.list_players(after.map(id), most).await.unwrap();
        listed
            .into_iter()
            .map(|it| (it.person, it.username))
            .collect()
    };
    let ben = (person("Ben"), Some("Ben".to_owned()));
    assert_eq!(list(None, 2).await, [ben.clone(), (person("Cy"), None)]);
    assert_eq!(
        list(Some("Cy"), 9).await,
        [(person("ana"), None), (person("Ève"), None)]
    );
    let listed = store.listed_player(id("Ben")).await.unwrap().unwrap();
    assert_eq!((listed.person, listed.username), ben);
}

on_every_store!(
    the_servers_id_is_128_bits_and_stays,
    a_token_finds_its_player_and_is_given_once,
    any_text_stays_text,
    restyling_keeps_what_it_does_not_name,
    a_new_photo_deletes_the_old_one,
    guests_expire_oldest_first_and_a_day_late,
    only_the_latest_move_link_works_and_only_once_and_in_time,
    players_are_listed_by_the_bytes_of_their_ids,
);
