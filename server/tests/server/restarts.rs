use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;

use crate::rig::{Guest, Host, Pair, Process, Request, assert_mentions, binary, database, photo};

const HOUR: Duration = Duration::from_secs(60 * 60);

fn age_rooms(data: &TempDir, by: Duration) {
    let update = "UPDATE rooms SET last_write = last_write - ?";
    let aged = database(data).execute(update, [by.as_millis() as u64]);
    assert!(aged.unwrap() > 0);
}

async fn is_seated(host: &Host, guest: &Guest) -> bool {
    let back = Guest::returning(host.address, guest.token()).await;
    back.welcome["room"].is_string()
}

#[tokio::test]
async fn a_killed_server_gives_back_the_same_seats_and_hands() {
    let data = TempDir::new().unwrap();
    let mut command = binary(data.path());
    command.arg("--no-rate-limits");
    let (mut server, address) = Process::start(&mut command).await;
    let mut pair = Pair::playing(address).await;
    // No game to three hearts ends in two moves.
    for _ in 0..2 {
        pair.make_one_move().await;
        server.kill();
        let address;
        (server, address) = Process::start(&mut command).await;
        pair.resume(address).await;
        assert_ne!(pair.ana.update["recent"]["events"][0], json!(null));
    }
    pair.play_out().await;
}

#[tokio::test]
async fn a_lobby_its_chat_a_photo_and_the_server_id_outlive_a_restart() {
    let host = Host::start().await;
    let identity = Request::get("/api/server").send(host.address).await.json();
    let Pair { mut ana, code, .. } = Pair::in_lobby(host.address).await;
    let upload = Request::avatar("PUT", ana.token()).body(&photo("tiny.png"));
    let avatar = upload.send(host.address).await.json()["avatar"].clone();
    let line = ana.ask("chat", json!({"text": "Back soon"}), "chat").await;

    let host = host.restart().await;
    let mut ana = Guest::returning(host.address, ana.token()).await;
    assert_eq!(ana.wait_for("chat_log").await["lines"], json!([line]));
    assert_eq!(ana.room["code"], code);
    assert_eq!(ana.room["seats"][0]["avatar"], avatar);
    let picture = Request::get(avatar.as_str().unwrap());
    assert_eq!(picture.send(host.address).await.status, 200);
    let reply = Request::get("/api/server").send(host.address).await;
    assert_eq!(reply.json(), identity);
}

#[tokio::test]
async fn idle_rooms_close_on_time_however_often_the_server_restarts() {
    let mut host = Host::start().await;
    let waiting = Pair::in_lobby(host.address).await.ana;
    let playing = Pair::playing(host.address).await.ana;
    let mut age = 0;
    for (hours, open) in [
        (23, [true, true]),
        (25, [false, true]),
        (14 * 24 - 1, [false, true]),
        (14 * 24 + 1, [false, false]),
    ] {
        let data = host.stop().await;
        age_rooms(&data, (hours - age) * HOUR);
        (host, age) = (Host::on(data).await, hours);
        let lobby = is_seated(&host, &waiting).await;
        let game = is_seated(&host, &playing).await;
        assert_eq!([lobby, game], open, "after {hours} hours");
    }
}

#[tokio::test]
async fn a_damaged_room_is_set_aside_and_the_others_go_on() {
    for damage in [
        "UPDATE room_states SET state = '{' WHERE code = ?",
        "DELETE FROM room_states WHERE code = ?",
        "UPDATE matches SET seed = '' WHERE id = (SELECT current_match FROM room_states WHERE code = ?)",
    ] {
        let host = Host::start().await;
        let damaged = Pair::playing(host.address).await.code;
        let mut sound = Pair::playing(host.address).await;
        let data = host.stop().await;
        assert_eq!(database(&data).execute(damage, [&damaged]).unwrap(), 1);

        let host = Host::on(data).await;
        sound.resume(host.address).await;
        let mut cy = Guest::named(host.address, "Cy").await;
        let watch = json!({"code": damaged});
        cy.refused("watch", watch, "no_such_room").await;
    }
}

#[tokio::test]
async fn the_log_names_a_damaged_room_but_no_token_and_nothing_that_players_typed() {
    let data = TempDir::new().unwrap();
    let (mut first, address) = Process::start(&mut binary(data.path())).await;
    let mut ana = Guest::named(address, "TYPED\n\u{1b}[2J").await;
    let code = ana.create().await;
    ana.ask("chat", json!({"text": "TYPED"}), "chat").await;
    ana.refused("TYPED", json!({}), "bad_message").await;
    first.kill();

    // The parser's own error would quote this value.
    let damage = "UPDATE room_states SET state = json_set(state, '$.chat', 'TYPED')";
    database(&data).execute_batch(damage).unwrap();
    let (second, address) = Process::start(&mut binary(data.path())).await;
    Guest::returning(address, ana.token()).await;

    let log = first.log() + &second.log();
    assert_mentions(&log, &format!("was set aside room={code}"));
    for secret in ["TYPED", "\u{1b}", ana.token()] {
        assert!(!log.contains(secret), "{log}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_stores_and_answers_the_moves_that_were_waiting() {
    let data = TempDir::new().unwrap();
    let (mut server, address) = Process::start(&mut binary(data.path())).await;
    let mut pairs = [Pair::playing(address).await, Pair::playing(address).await];
    // The first move's commit waits for this, and the second move waits for that commit.
    let slow_disk = database(&data);
    slow_disk.execute_batch("BEGIN IMMEDIATE").unwrap();
    for Pair { ana, .. } in &mut pairs {
        ana.send("move", ana.first_move()).await;
        ana.ask("ping", json!({}), "pong").await;
    }
    server.signal("TERM");
    while tokio::net::TcpStream::connect(address).await.is_ok() {
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
    drop(slow_disk);

    for Pair { ana, ben, .. } in &mut pairs {
        assert_eq!(ana.wait_for("update").await["turn"], 1);
        ben.wait_for("update").await;
        assert_eq!([ana.closed().await, ben.closed().await], [Some(1001); 2]);
    }
    assert!(server.exit().await.success());
    let host = Host::on(data).await;
    for pair in &mut pairs {
        pair.resume(host.address).await;
    }
}
