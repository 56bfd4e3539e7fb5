use std::net::TcpListener;

use serde_json::json;
use tempfile::TempDir;

use crate::city::City;
use crate::nats::Nats;
use crate::postgres::Postgres;
use crate::rig::{Guest, Pair, assert_mentions, binary, refusal_of, report_of};

#[tokio::test]
async fn a_wrong_address_or_password_is_named_and_no_password_is_shown() {
    let (data, postgres) = (TempDir::new().unwrap(), Postgres::start());
    let nats = Nats::start(&["--user", "parlour", "--pass", "s3cr/t word"]);
    let closed = TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap();
    let (database, port) = (postgres.url(), nats.port);
    for (database, nats, cause) in [
        (
            format!("postgres://ana:s3cr@{closed}/parlour"),
            nats.url(),
            "127.0.0.1".to_owned(),
        ),
        (
            database.clone(),
            format!("nats://ana:s3cr@{closed}"),
            format!("NATS at {closed}"),
        ),
        (
            database.clone(),
            format!("parlour:s3cr@127.0.0.1:{port}"),
            "authorization".to_owned(),
        ),
        (
            database.clone(),
            "http://s3cr".to_owned(),
            "not the address of a NATS".to_owned(),
        ),
        (
            database.clone(),
            " ".to_owned(),
            "both --database and --nats".to_owned(),
        ),
    ] {
        let mut command = binary(data.path());
        let refusal = refusal_of(command.args(["--database", &database, "--nats", &nats])).await;
        assert_mentions(&refusal, &cause);
        assert!(!refusal.contains("s3cr"), "{refusal}");
    }

    let mut city = City::without_nodes(postgres);
    city.add_node(&format!(
        " nats://parlour:s3cr%2Ft%20word@127.0.0.1:{port}, "
    ))
    .await;
    Pair::playing(city.addresses()[0]).await.play_out().await;
    assert!(!city.nodes[0].process.log().contains("s3cr"));
}

#[tokio::test]
async fn an_order_given_beside_one_node_reaches_a_room_on_another() {
    let city = City::start().await;
    let mut pair = Pair::playing(city.addresses()[0]).await;
    let mut order = binary(city.nodes[1].data.path());
    let report = report_of(order.args(["remove-player", pair.ben.id()])).await;
    assert_eq!(report, "Removed Ben.");
    pair.ana.wait_for_outcome().await;
    assert_eq!(pair.ana.update["outcome"]["winners"], json!([0]));
    let hello = json!({"protocol": 1, "token": pair.ben.token()});
    (Guest::connect(city.addresses()[2])
        .await
        .refused("hello", hello, "bad_token"))
    .await;
}

#[tokio::test]
async fn a_subcommand_that_a_cluster_cannot_use_says_what_to_do_instead() {
    let data = TempDir::new().unwrap();
    for (arguments, advice) in [
        (&["backup", "file"][..], "pg_dump"),
        (&["status"], "beside a running node"),
    ] {
        let mut command = binary(data.path());
        command.env("PARLOUR_DATABASE", "postgres://127.0.0.1:1/unused");
        assert_mentions(&refusal_of(command.args(arguments)).await, advice);
    }
    let refusal = refusal_of(binary(data.path()).arg("move-to-postgres")).await;
    assert_mentions(&refusal, "--database");
}
