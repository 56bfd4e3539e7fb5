//! The subcommands that change players, on a running server and on a stopped one.

use std::fs;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::rig::{
    Guest, Host, PASSWORD, Pair, Process, Request, assert_mentions, binary, database, photo,
    refusal_of, report_of,
};

async fn running() -> (TempDir, Process, SocketAddr) {
    let data = TempDir::new().unwrap();
    let (server, address) = Process::start(&mut binary(data.path())).await;
    (data, server, address)
}

async fn order(data: &TempDir, words: &[&str]) -> String {
    report_of(binary(data.path()).args(words)).await
}

async fn add_photo(guest: &Guest, address: SocketAddr) -> String {
    let upload = Request::avatar("PUT", guest.token()).body(&photo("plain.jpg"));
    let path = &upload.read(address).await["avatar"];
    path.as_str().unwrap().to_owned()
}

async fn assert_signed_out(guest: &mut Guest, address: SocketAddr) {
    assert_eq!(guest.wait_for("error").await["code"], "bad_token");
    guest.closed().await;
    let asking = Request::get("/api/account").by(guest.token());
    asking.send(address).await.refusal(401, "bad_token");
}

fn control_note(data: &TempDir) -> Value {
    serde_json::from_slice(&fs::read(data.path().join("control")).unwrap()).unwrap()
}

#[tokio::test]
async fn a_reset_ends_the_old_password_every_device_and_the_move_link() {
    let (data, server, address) = running().await;
    let mut zoe = Guest::with_account(address, "Zoé").await;
    let ben = Guest::with_account(address, "Ben").await;
    let link = zoe.link(address).await;

    let password = order(&data, &["reset-password", " ZOE\u{301} "]).await;
    assert_signed_out(&mut zoe, address).await;
    assert_eq!(Request::claim(&link).send(address).await.status, 410);
    let old = Request::login("Zoé", PASSWORD).send(address).await;
    old.refusal(401, "wrong_password");
    let signed_in = Request::login("Zoé", &password).read(address).await;
    assert_eq!(signed_in["player"], zoe.id());

    Guest::returning(address, ben.token()).await;
    Request::login("Ben", PASSWORD).read(address).await;
    assert_ne!(order(&data, &["reset-password", "Ben"]).await, password);
    let log = server.log();
    assert_mentions(&log, zoe.id());
    assert!(!log.contains(&password) && !log.contains("Zoé"), "{log}");
}

#[tokio::test]
async fn a_player_removed_in_mid_game_resigns_and_is_gone() {
    let (data, _server, address) = running().await;
    let mut pair = Pair::playing(address).await;
    let page = format!("http://{address}/players/{}", pair.ben.id());
    assert_eq!(
        order(&data, &["remove-player", &page]).await,
        "Removed Ben."
    );

    assert_signed_out(&mut pair.ben, address).await;
    pair.ana.wait_for_outcome().await;
    assert_eq!(pair.ana.update["outcome"]["winners"], json!([0]));
    assert_eq!(Request::page(&pair.ben).send(address).await.status, 404);
}

#[tokio::test]
async fn a_removed_photo_leaves_the_table_at_once_and_its_owner_plays_on() {
    let (data, _server, address) = running().await;
    let mut pair = Pair::playing(address).await;
    let his = add_photo(&pair.ben, address).await;
    let hers = add_photo(&pair.ana, address).await;
    let ana = &mut pair.ana;
    (ana.wait_for_room(|room| room["seats"][0]["avatar"] == hers)).await;
    assert_eq!(ana.room["seats"][1]["avatar"], his);

    let report = order(&data, &["remove-photo", &format!("http://{address}{his}")]).await;
    assert_eq!(report, "Removed the photo of Ben.");
    (ana.wait_for_room(|room| room["seats"][1]["avatar"].is_null())).await;
    assert_eq!(Request::get(&his).send(address).await.status, 404);
    assert_eq!(Request::get(&hers).send(address).await.status, 200);
    pair.play_out().await;
}

#[tokio::test]
async fn with_the_server_killed_the_same_orders_reach_its_stored_rooms() {
    let (data, mut server, address) = running().await;
    let mut pair = Pair::playing(address).await;
    let cy = Guest::with_account(address, "Cy").await;
    add_photo(&pair.ana, address).await;
    // She is shown the photo only once the room has stored it.
    (pair
        .ana
        .wait_for_room(|room| room["seats"][0]["avatar"].is_string()))
    .await;
    server.kill();

    // The note that it left names a port that is now another program's.
    let stranger = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let mut note = control_note(&data);
    note["port"] = stranger.local_addr().unwrap().port().into();
    fs::write(data.path().join("control"), note.to_string()).unwrap();

    let said = refusal_of(binary(data.path()).arg("status")).await;
    assert_mentions(&said, "no server answers");
    order(&data, &["remove-photo", pair.ana.id()]).await;
    order(&data, &["remove-player", pair.ben.id()]).await;
    let password = order(&data, &["reset-password", "cy"]).await;
    stranger.set_nonblocking(true).unwrap();
    assert!(stranger.accept().is_err());

    let query = "SELECT state FROM room_states";
    let state: String = (database(&data).query_row(query, [], |row| row.get(0))).unwrap();
    assert!(
        !state.contains("Ben") && !state.contains("/avatars/"),
        "{state}"
    );
    let host = Host::on(data).await;
    let mut ana = Guest::returning(host.address, pair.ana.token()).await;
    ana.wait_for_outcome().await;
    assert_eq!(ana.update["outcome"]["winners"], json!([0]));
    let signed_in = Request::login("Cy", &password).read(host.address).await;
    assert_eq!(signed_in["player"], cy.id());
}

#[tokio::test]
async fn players_are_found_by_part_of_a_name_or_username_however_many_there_are() {
    let (data, _server, address) = running().await;
    let mut member = Guest::with_account(address, "Weiß").await;
    (member.ask("profile", json!({"name": "Bo"}), "profile")).await;
    let path = add_photo(&member, address).await;
    let crowd =
        "WITH RECURSIVE counted(n) AS (SELECT 1 UNION SELECT n + 1 FROM counted WHERE n < 2500)
                 INSERT INTO players SELECT printf('%032x', n), 'Guest ' || n, 0, 0 FROM counted";
    database(&data).execute_batch(crowd).unwrap();

    let row = format!("{}\tBo\tWeiß\t{path}", member.id());
    for text in ["EISS", "bo"] {
        let found = order(&data, &["find-player", text]).await;
        assert_eq!(found, format!("id\tname\tusername\tphoto\n{row}"));
    }
    let guests = order(&data, &["find-player", "guest"]).await;
    assert_eq!(guests.lines().count(), 1 + 2500);
}

#[tokio::test]
async fn an_order_that_names_nobody_is_refused_and_changes_nothing() {
    let (data, _server, address) = running().await;
    let mut pair = Pair::playing(address).await;
    for (words, cause) in [
        (["remove-player", "Ana"], "find-player NAME"),
        (["remove-player", &"0".repeat(32)], "no player has that id"),
        (["remove-photo", pair.ana.id()], "has no photo"),
        (["reset-password", "Ana"], "no account has that username"),
        (["find-player", "%"], "no player's name"),
    ] {
        assert_mentions(&refusal_of(binary(data.path()).args(words)).await, cause);
    }
    pair.make_one_move().await;
    let status = order(&data, &["status"]).await;
    assert_eq!(status, "Ready. Players online: 2. Open rooms: 1.");

    let mistyped = data.path().join("mistyped");
    let mut finding = binary(data.path());
    finding
        .args(["find-player", "Ana", "--data"])
        .arg(&mistyped);
    assert_mentions(&refusal_of(&mut finding).await, "no Parlour database");
    assert!(!mistyped.exists());
}

#[tokio::test]
async fn a_server_that_takes_no_orders_is_not_changed_behind_its_back() {
    let host = Host::start().await;
    let ana = Guest::named(host.address, "Ana").await;
    let said = refusal_of(binary(host.data.path()).args(["remove-player", ana.id()])).await;
    assert_mentions(&said, "nothing changed. Stop it");
    Request::page(&ana).read(host.address).await;
}

#[tokio::test]
async fn an_order_needs_the_key_which_only_the_folders_owner_can_read() {
    let (data, _server, _) = running().await;
    let note = control_note(&data);
    let door = (Ipv4Addr::LOCALHOST, note["port"].as_u64().unwrap() as u16);
    for (key, is_answered) in [(&note["key"], true), (&json!("a guess"), false)] {
        let mut stream = TcpStream::connect(door).await.unwrap();
        let sent = json!([key, "Status"]).to_string();
        stream.write_all(sent.as_bytes()).await.unwrap();
        stream.shutdown().await.unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).await.unwrap();
        assert_eq!(!answer.is_empty(), is_answered, "{answer}");
    }
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        let file = fs::metadata(data.path().join("control")).unwrap();
        assert_eq!(file.mode() & 0o777, 0o600);
    }
}
