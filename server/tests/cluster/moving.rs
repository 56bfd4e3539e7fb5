//! Data on its way into a cluster: from a SQLite server, and from a backup of another cluster.

use std::process::Command;
use std::sync::{Arc, Mutex};

use tempfile::TempDir;

use crate::city::City;
use crate::crowd::{Crowd, come_back};
use crate::postgres::Postgres;
use crate::rig::{Pair, Process, Request, assert_mentions, binary, photo, refusal_of, report_of};

/// From beside the server's own program, so that their versions match.
fn tool(name: &str) -> Command {
    Command::new(crate::postgres::programs().join(name))
}

#[tokio::test(flavor = "multi_thread")]
async fn the_games_of_a_server_killed_under_load_are_finished_on_a_cluster() {
    let (data, postgres) = (TempDir::new().unwrap(), Postgres::start());
    let (mut server, address) = Process::start(binary(data.path()).arg("--no-rate-limits")).await;
    let id = Request::get("/api/server").read(address).await;
    let addresses = Arc::new(Mutex::new(vec![address]));
    let crowd = Crowd::gather(&addresses).await;
    let mut moving = binary(data.path());
    moving.args(["move-to-postgres", "--database", &postgres.url()]);
    assert_mentions(&refusal_of(&mut moving).await, "using");

    server.kill();
    let matches = crowd.matches();
    report_of(&mut moving).await;
    assert_mentions(&refusal_of(&mut moving).await, "already");
    let city = City::on(postgres).await;
    *addresses.lock().unwrap() = city.addresses();
    assert_eq!(
        Request::get("/api/server").read(city.addresses()[0]).await,
        id
    );
    crowd
        .finish(&matches, &city.store().await, "the move")
        .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_dump_taken_under_load_resumes_its_games_in_an_empty_database() {
    let city = City::start().await;
    let at = city.addresses();
    let mut pair = Pair::playing(at[0]).await;
    pair.make_one_move().await;
    let upload = Request::avatar("PUT", pair.ana.token()).body(&photo("plain.jpg"));
    let avatar = upload.read(at[1]).await["avatar"].clone();
    let crowd = Crowd::gather(&city.addresses).await;

    let (shelf, empty) = (TempDir::new().unwrap(), Postgres::start());
    let file = shelf.path().join("parlour.dump");
    let mut dump = tool("pg_dump");
    report_of(
        dump.args(["--format=custom", "--file"])
            .arg(&file)
            .arg(city.postgres.url()),
    )
    .await;
    let mut witnesses = crowd.disperse().await;
    // A backup does not hold what was played after it.
    for witness in &mut witnesses {
        witness.turn = None;
        witness.seen.clear();
        witness.progress.lock().unwrap().finished.clear();
    }
    drop(city);
    let mut restore = tool("pg_restore");
    report_of(
        restore
            .args(["--single-transaction", "--dbname", &empty.url()])
            .arg(&file),
    )
    .await;

    let restored = City::on(empty).await;
    let node = restored.addresses()[2];
    assert_eq!(
        Request::get(avatar.as_str().unwrap())
            .send(node)
            .await
            .status,
        200
    );
    drop(come_back(node, pair.ana.token()).await);
    pair.resume(node).await;
    pair.play_out().await;
    let crowd = Crowd::set_playing(witnesses, &restored.addresses).await;
    let matches = crowd.matches();
    crowd
        .finish(&matches, &restored.store().await, "a restored dump")
        .await;
}
