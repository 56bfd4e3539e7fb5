//! Nodes, NATS and PostgreSQL fail while every game is played across three nodes.

use std::time::Duration;

use parlour_server::store::Store;
use parlour_table::MatchId;
use serde_json::{Value, json};
use tokio::io::copy_bidirectional;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::city::City;
use crate::crowd::{Crowd, come_back};
use crate::postgres::Postgres;
use crate::rig::{Guest, Pair, Request, assert_mentions, binary, report_of, soon, until};
use crate::town::introduce;

const LONGER_THAN_A_LEASE: Duration = Duration::from_secs(7);

async fn in_play() -> (City, Crowd) {
    let city = City::start().await;
    let crowd = Crowd::gather(&city.addresses).await;
    (city, crowd)
}

async fn has_rejoined(city: &City, node: usize) {
    let terms = || city.nodes[node].process.log().matches("joined the").count();
    soon("the node to join again", until(|| terms() > 1)).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn games_go_on_when_a_node_is_killed() {
    let (mut city, crowd) = in_play().await;
    let matches = crowd.matches();
    city.nodes[0].process.kill();
    crowd.finish(&matches, &city.store().await, "kill -9").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn games_go_on_while_a_node_is_paused_past_its_lease_and_after_it_wakes() {
    let (city, crowd) = in_play().await;
    let matches = crowd.matches();
    city.nodes[1].process.signal("STOP");
    tokio::join!(sleep(LONGER_THAN_A_LEASE), crowd.play_on());
    city.nodes[1].process.signal("CONT");
    has_rejoined(&city, 1).await;
    crowd.finish(&matches, &city.store().await, "SIGSTOP").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn games_go_on_after_nats_restarts() {
    let (mut city, crowd) = in_play().await;
    let matches = crowd.matches();
    for outage in [Duration::ZERO, LONGER_THAN_A_LEASE] {
        city.nats.stop();
        sleep(outage).await;
        city.nats.resume();
        crowd.play_on().await;
    }
    crowd.finish(&matches, &city.store().await, "NATS").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn games_go_on_after_postgres_restarts() {
    let (mut city, crowd) = in_play().await;
    let matches = crowd.matches();
    for outage in [Duration::ZERO, LONGER_THAN_A_LEASE] {
        city.postgres.stop();
        sleep(outage).await;
        city.postgres.resume();
        crowd.play_on().await;
    }
    crowd
        .finish(&matches, &city.store().await, "PostgreSQL")
        .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn games_go_on_through_a_rolling_restart() {
    let (mut city, crowd) = in_play().await;
    let matches = crowd.matches();
    for node in 0..3 {
        let process = &mut city.nodes[node].process;
        process.signal("TERM");
        assert!(process.exit().await.success(), "{}", process.log());
        city.replace(node).await;
        crowd.play_on().await;
    }
    crowd
        .finish(&matches, &city.store().await, "rolling restart")
        .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_node_that_wakes_with_a_move_in_hand_neither_stores_nor_shows_it() {
    let city = City::start().await;
    let at = city.addresses();
    let Pair {
        code,
        mut ana,
        mut ben,
    } = Pair::playing(at[0]).await;
    let (id, stale) = (ana.update["match"].clone(), ana.first_move());
    city.nodes[0].process.signal("STOP");
    ana.send("move", stale).await;

    let mut moved = come_back(at[1], ana.token()).await;
    moved.ask("move", moved.first_move(), "update").await;
    city.nodes[0].process.signal("CONT");
    for stayed in [&mut ana, &mut ben] {
        while let Ok(text) = stayed.read().await {
            let frame: Value = serde_json::from_str(&text).unwrap();
            assert!(
                ["room", "error"].iter().any(|it| frame["action"] == *it),
                "{text}"
            );
        }
    }
    has_rejoined(&city, 0).await;
    let id = MatchId(id.as_str().unwrap().to_owned());
    let log = city.store().await.match_log(id).await.unwrap();
    assert_eq!(log.inputs.len(), 1);
    let ben = come_back(at[0], ben.token()).await;
    let mut pair = Pair {
        code,
        ana: moved,
        ben,
    };
    pair.play_out().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_node_that_alone_loses_nats_gives_up_its_rooms_and_loses_no_sign_out() {
    let mut city = City::without_nodes(Postgres::start());
    let cable = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (near_end, port) = (cable.local_addr().unwrap(), city.nats.port);
    let cable = tokio::spawn(async move {
        let mut links = JoinSet::new();
        while let Ok((mut near, _)) = cable.accept().await {
            let mut far = TcpStream::connect(("127.0.0.1", port)).await.unwrap();
            links.spawn(async move { copy_bidirectional(&mut near, &mut far).await });
        }
    });
    city.add_node(&near_end.to_string()).await;
    city.add_node(&city.nats.url()).await;
    let at = city.addresses();
    introduce(&at).await;
    let mut pair = Pair::playing(at[0]).await;
    let mut zoe = Guest::with_account(at[1], "Zoe").await;
    let sign_out = |token| Request::new("POST", "/api/logout").by(token);
    let (zoes, anas) = (zoe.token().to_owned(), pair.ana.token().to_owned());

    cable.abort();
    assert_eq!(sign_out(&zoes).send(at[0]).await.status, 204);
    assert_eq!(zoe.wait_for("error").await["code"], "bad_token");
    pair.ana.closed().await;
    sign_out(&anas)
        .send(at[0])
        .await
        .refusal(503, "storage_failed");
    let not_ready = Request::get("/readyz").send(at[0]).await;
    assert_mentions(&not_ready.refusal(503, "room_failed"), "lost touch");
    for guest in [&mut pair.ana, &mut pair.ben] {
        *guest = come_back(at[1], guest.token()).await;
    }
    pair.play_out().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_dead_nodes_room_is_taken_over_though_nobody_returns_to_it() {
    let mut city = City::start().await;
    let at = city.addresses();
    let code = Guest::named(at[0], "Ana").await.create().await;
    city.nodes[0].process.kill();
    let has_it = async |node: usize| {
        let mut status = binary(city.nodes[node].data.path());
        report_of(status.arg("status"))
            .await
            .ends_with("Open rooms: 1.")
    };
    soon("an adoption", async {
        while !has_it(1).await && !has_it(2).await {
            sleep(Duration::from_millis(200)).await;
        }
    })
    .await;
    let room = Guest::named(at[1], "Ben").await.join(&code).await;
    assert_eq!(room["seats"][0]["name"], json!("Ana"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_watcher_who_returns_before_a_dead_owners_lease_is_out_waits_and_is_not_refused() {
    let mut city = City::start().await;
    let at = city.addresses();
    let door = json!({"code": Pair::playing(at[0]).await.code});
    let mut zoe = Guest::named(at[1], "Zoe").await;
    let shown = zoe.ask("watch", door.clone(), "update").await;
    city.nodes[0].process.kill();
    zoe.closed().await;
    let mut zoe = Guest::returning(at[1], zoe.token()).await;
    assert_eq!(
        zoe.ask("watch", door, "update").await["view"],
        shown["view"]
    );
}
