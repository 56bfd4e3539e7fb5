//! What happens to a player on one node reaches their socket and their room on the others.

use serde_json::json;

use crate::rig::{Guest, PASSWORD, Request};
use crate::rooms::playing_apart;
use crate::town::Town;

async fn is_closed_with(guest: &mut Guest, code: &str) {
    assert_eq!(guest.wait_for("error").await["code"], code);
    guest.closed().await;
}

#[tokio::test]
async fn a_socket_on_another_node_replaces_the_first_in_a_room_or_out_of_one() {
    let town = Town::start().await;
    let mut idle = Guest::named(town.at[0], "Zoe").await;
    let _second = Guest::returning(town.at[1], idle.token()).await;
    is_closed_with(&mut idle, "replaced").await;

    let mut pair = playing_apart(&town).await;
    let mut second = Guest::returning(town.at[2], pair.ben.token()).await;
    second.wait_for("update").await;
    is_closed_with(&mut pair.ben, "replaced").await;
    pair.ben = second;
    pair.play_out().await;
}

#[tokio::test]
async fn signing_out_on_one_node_closes_only_the_ended_tokens_socket_on_another() {
    let town = Town::start().await;
    let mut ana = Guest::with_account(town.at[0], "Ana").await;
    let sign_in = async || {
        let answer = Request::login("ana", PASSWORD).read(town.at[1]).await;
        answer["token"].as_str().unwrap().to_owned()
    };
    let sign_out = async |path, token: String| {
        let reply = Request::new("POST", path).by(&token).send(town.at[2]).await;
        assert_eq!(reply.status, 204);
    };
    sign_out("/api/logout", sign_in().await).await;
    ana.create().await;
    sign_out("/api/logout/others", sign_in().await).await;
    is_closed_with(&mut ana, "bad_token").await;
}

#[tokio::test]
async fn a_player_deleted_on_a_third_node_resigns_and_leaves_no_trace_in_the_room() {
    let town = Town::start().await;
    let mut pair = playing_apart(&town).await;
    assert_eq!(pair.ben.delete(town.at[2]).await.status, 204);
    pair.ben.closed().await;
    pair.ana.wait_for_outcome().await;
    let mut again = Guest::returning(town.at[1], pair.ana.token()).await;
    let room = again.wait_for("room").await.to_string();
    assert!(
        !room.contains("Ben") && !room.contains(pair.ben.id()),
        "{room}"
    );
    let hello = json!({"protocol": 1, "token": pair.ben.token()});
    (Guest::connect(town.at[1])
        .await
        .refused("hello", hello, "bad_token"))
    .await;
}

#[tokio::test]
async fn a_new_name_goes_with_the_player_to_another_nodes_room() {
    let town = Town::start().await;
    let code = Guest::named(town.at[0], "Ana").await.create().await;
    let mut ben = Guest::named(town.at[1], "Ben").await;
    let profile = ben
        .ask("profile", json!({"name": "Benny"}), "profile")
        .await;
    assert_eq!(profile["name"], "Benny");
    assert_eq!(ben.join(&code).await["seats"][1]["name"], "Benny");
}
