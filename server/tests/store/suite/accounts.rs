use parlour_server::store::{Clash, NewAccount, Store, TokenHash};
use parlour_table::Moment;
use parlour_table::protocol::Devices;

use crate::script::*;

/// Ana, with the tokens `Ana`, `tablet` and `laptop`, and the move link `link`.
async fn ana_on_three_devices(store: &dyn Store) {
    register(store, "Ana").await;
    for device in ["tablet", "laptop"] {
        let ana = store.sign_in(credentials(store, "Ana").await, token(device), NOW);
        assert_eq!(ana.await.unwrap(), Some(person("Ana")));
    }
    let link = store.set_move_link(id("Ana"), token("link"), Moment(NOW.0 + 1));
    link.await.unwrap();
}

async fn assert_left(store: &dyn Store, left: &[&str], ended: Vec<TokenHash>) {
    for device in ["Ana", "tablet", "laptop"] {
        let works = store.player_with(token(device)).await.unwrap().is_some();
        assert_eq!(works, left.contains(&device), "{device}");
        assert_eq!(ended.contains(&token(device)), !works, "{device}");
    }
    let claimed = store.claim_move_link(token("link"), token("phone"), NOW);
    assert_eq!(claimed.await.unwrap(), None);
}

async fn a_guest_gains_one_account_under_a_free_username(store: &dyn Store) {
    add(store, &["Ana", "Ben"]).await;
    assert!(store.credentials_of(id("Ana")).await.unwrap().is_none());
    let add = async |new| store.add_account(new, NOW).await.unwrap();
    add(account("Ana", "Ana María")).await.unwrap();
    assert!(matches!(
        add(account("Ana", "other")).await,
        Err(Clash::HasAccount)
    ));
    assert!(matches!(
        add(account("Ben", "ANA MARÍA")).await,
        Err(Clash::UsernameTaken)
    ));

    let found = store
        .credentials_named(username("ana maría"))
        .await
        .unwrap()
        .unwrap();
    assert_eq!((found.player, &*found.password_hash), (id("Ana"), "first"));
    assert_eq!(found.username_key, username("Ana María").key());
    let ana = store.account(id("Ana")).await.unwrap();
    assert_eq!(
        (ana.username.as_deref(), ana.devices),
        (Some("Ana María"), 1)
    );
    assert_eq!(store.account(id("Ben")).await.unwrap().username, None);
    let unseen = store.guest_unseen_since(Moment(NOW.0 + 2 * DAY));
    assert_eq!(
        unseen.await.unwrap(),
        Some(id("Ben")),
        "he is still a guest"
    );
}

async fn a_newcomer_whose_username_is_taken_is_not_added(store: &dyn Store) {
    register(store, "Ana").await;
    let new = NewAccount {
        first_token: Some(token("Ben")),
        ..account("Ben", "ana")
    };
    assert!(matches!(
        store.add_account(new, NOW).await,
        Ok(Err(Clash::UsernameTaken))
    ));
    assert_eq!(store.player_with(token("Ben")).await.unwrap(), None);
    assert_eq!(store.list_players(None, 9).await.unwrap().len(), 1);
}

async fn a_new_password_ends_the_other_devices_and_the_old_proof(store: &dyn Store) {
    ana_on_three_devices(store).await;
    assert_eq!(store.account(id("Ana")).await.unwrap().devices, 3);
    let proof = || credentials(store, "Ana");
    let (first, second, third) = (proof().await, proof().await, proof().await);
    let ended = store.change_password(first, "second".to_owned(), token("tablet"));
    assert_left(store, &["tablet"], ended.await.unwrap().unwrap()).await;

    assert_eq!(
        store.sign_in(second, token("phone"), NOW).await.unwrap(),
        None
    );
    let stale = store.change_password(third, "third".to_owned(), token("Ana"));
    assert!(stale.await.unwrap().is_none());
    assert_eq!(proof().await.password_hash, "second");
}

async fn a_reset_password_ends_every_device(store: &dyn Store) {
    ana_on_three_devices(store).await;
    let reset = async |typed| {
        store
            .reset_password(username(typed), "reset".to_owned())
            .await
            .unwrap()
    };
    assert!(reset("Ben").await.is_none());
    let (player, ended) = reset("ANA").await.unwrap();
    assert_eq!(player, id("Ana"));
    assert_left(store, &[], ended).await;
    assert_eq!(credentials(store, "Ana").await.password_hash, "reset");
}

async fn signing_out_ends_the_chosen_devices(store: &dyn Store) {
    for (devices, left) in [
        (Devices::This, &["Ana", "laptop"][..]),
        (Devices::Others, &["tablet"]),
        (Devices::All, &[]),
    ] {
        ana_on_three_devices(store).await;
        let ended = store.sign_out(id("Ana"), token("tablet"), devices);
        assert_left(store, left, ended.await.unwrap()).await;
        store.delete_player(id("Ana")).await.unwrap();
    }
}

on_every_store!(
    a_guest_gains_one_account_under_a_free_username,
    a_newcomer_whose_username_is_taken_is_not_added,
    a_new_password_ends_the_other_devices_and_the_old_proof,
    a_reset_password_ends_every_device,
    signing_out_ends_the_chosen_devices,
);
