use parlour_server::limits::{LISTED_ROOMS, Rate};
use serde_json::{Value, json};

use crate::rig::{GAME, Guest, Host, Pair, Request, column};

async fn listed(host: &Host) -> Value {
    Request::get("/api/rooms").read(host.address).await["rooms"].clone()
}

#[tokio::test]
async fn public_rooms_are_listed_by_game_and_a_started_one_can_be_watched() {
    let host = Host::start().await;
    let mut ana = Guest::named(host.address, "Ana").await;
    let mut ben = Guest::named(host.address, "Ben").await;
    let mut cy = Guest::named(host.address, "Cy").await;
    cy.ask(
        "create",
        json!({"game": "ring-duel", "public": true}),
        "room",
    )
    .await;
    let id = ana
        .deal(json!({"game": GAME, "public": true}), &mut [&mut ben], 0)
        .await;

    let rooms = listed(&host).await;
    assert_eq!(column(&rooms, "game"), json!([GAME, "ring-duel"]));
    assert_eq!(column(&rooms, "phase"), json!(["playing", "lobby"]));
    assert_eq!(column(&rooms[0]["seats"], "name"), json!(["Ana", "Ben"]));
    let watched = cy
        .ask("watch", json!({"code": rooms[0]["code"]}), "update")
        .await;
    assert_eq!(watched["match"], id);
    assert_eq!(column(&listed(&host).await, "game"), json!([GAME]));
}

#[tokio::test]
async fn a_private_room_is_listed_nowhere_even_to_its_own_players() {
    let host = Host::start().await;
    let _lobby = Pair::in_lobby(host.address).await;
    let mut pair = Pair::playing(host.address).await;
    let mut cy = Guest::named(host.address, "Cy").await;
    cy.ask("create", json!({"game": GAME, "public": true}), "room")
        .await;
    assert_eq!(
        column(&listed(&host).await, "code"),
        json!([cy.room["code"]])
    );
    cy.ask("set_room", json!({"public": false}), "room").await;
    let asking = Request::get("/api/rooms?public=false").by(pair.ana.token());
    assert_eq!(asking.read(host.address).await, json!({"rooms": []}));

    pair.ben.leave().await;
    for request in [
        Request::get("/api/rooms"),
        Request::page(&pair.ana),
        Request::ranking(GAME),
    ] {
        let answer = request.by(pair.ana.token()).read(host.address).await;
        assert!(!answer.to_string().contains(&pair.code), "{answer}");
    }
}

#[tokio::test]
async fn a_crowded_game_does_not_push_another_off_the_list_and_asking_is_limited() {
    let host = Host::with(|config| config.rates.as_mut().unwrap().lookups = Rate::new(1, 1)).await;
    let mut hosts = Vec::new();
    for game in [GAME; LISTED_ROOMS + 1].into_iter().chain(["ring-duel"]) {
        let mut guest = Guest::named(host.address, "Ana").await;
        guest
            .ask("create", json!({"game": game, "public": true}), "room")
            .await;
        hosts.push(guest);
    }
    let games = [[GAME; LISTED_ROOMS].as_slice(), &["ring-duel"]].concat();
    assert_eq!(column(&listed(&host).await, "game"), json!(games));
    let again = Request::get("/api/rooms").send(host.address).await;
    again.refusal(429, "rate_limited");
}
