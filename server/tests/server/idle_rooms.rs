//! A test tells where a room came from by changing its stored chat behind the server's back.

use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;

use crate::rig::{Calendar, Guest, Host, Pair, Request, database};

const MINUTE: Duration = Duration::from_secs(60);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// A game whose chat reads "in memory" there, and "stored" in the store.
async fn marked_game(host: &Host) -> Pair {
    let mut pair = Pair::playing(host.address).await;
    pair.ana
        .ask("chat", json!({"text": "in memory"}), "chat")
        .await;
    let mark = "UPDATE room_states SET state = replace(state, 'in memory', 'stored')";
    database(&host.data).execute_batch(mark).unwrap();
    pair
}

/// Returns once the server has seen them go.
async fn walk_away(guests: [&mut Guest; 2]) {
    for guest in guests {
        guest.socket.close(None).await.unwrap();
        guest.closed().await;
    }
}

/// The first question lets the server catch up before the clock moves, and the others after.
async fn let_pass(time: Duration, calendar: &Calendar, host: &Host) -> usize {
    host.server.open_rooms().await;
    calendar.advance(time);
    host.server.open_rooms().await;
    host.server.open_rooms().await
}

fn stored_state(host: &Host) -> Option<String> {
    let query = "SELECT group_concat(state) FROM room_states";
    database(&host.data)
        .query_row(query, [], |row| row.get(0))
        .unwrap()
}

#[tokio::test]
async fn a_room_leaves_memory_after_ten_minutes_with_nobody_and_comes_back_with_a_player() {
    for (minutes, is_left, source) in [
        (9, true, "in memory"),
        (11, false, "in memory"),
        (11, true, "stored"),
    ] {
        let calendar = Calendar::new();
        let host = calendar.host(TempDir::new().unwrap()).await;
        let mut pair = marked_game(&host).await;
        if is_left {
            walk_away([&mut pair.ana, &mut pair.ben]).await;
        }
        assert_eq!(let_pass(minutes * MINUTE, &calendar, &host).await, 1);
        pair.resume(host.address).await;
        let chat = pair.ana.wait_for("chat_log").await;
        assert_eq!(chat["lines"][0]["text"], source, "{minutes} {is_left}");
        pair.play_out().await;
    }
}

#[tokio::test]
async fn a_code_finds_a_room_that_is_out_of_memory() {
    let host = Host::start().await;
    let mut codes = Vec::new();
    for _ in 0..3 {
        codes.push(Pair::in_lobby(host.address).await.code);
    }
    let host = host.restart().await;
    let mut cy = Guest::named(host.address, "Cy").await;
    let watched = cy.ask("watch", json!({"code": codes[0]}), "room").await;
    assert_eq!(watched["seats"][1]["name"], "Ben");
    assert_eq!(cy.join(&codes[1].to_lowercase()).await["you"], 2);
    let found = Request::get(&format!("/api/rooms/{}", codes[2]));
    assert_eq!(found.read(host.address).await["code"], codes[2]);
    assert_eq!(host.server.open_rooms().await, 3);
}

#[tokio::test]
async fn a_room_that_is_out_of_memory_still_closes_on_time() {
    for restarts in [false, true] {
        let calendar = Calendar::new();
        let mut host = calendar.host(TempDir::new().unwrap()).await;
        let mut waiting = Pair::in_lobby(host.address).await;
        let mut playing = Pair::playing(host.address).await;
        walk_away([&mut waiting.ana, &mut waiting.ben]).await;
        walk_away([&mut playing.ana, &mut playing.ben]).await;
        if restarts {
            host = calendar.host(host.stop().await).await;
        }
        for (time, open) in [
            (DAY - MINUTE, 2),
            (MINUTE, 1),
            (13 * DAY - MINUTE, 1),
            (MINUTE, 0),
        ] {
            assert_eq!(let_pass(time, &calendar, &host).await, open);
        }
        assert_eq!(stored_state(&host), None);
    }
}

#[tokio::test]
async fn a_deleted_player_is_forgotten_by_a_room_that_they_left_and_that_is_out_of_memory() {
    let host = Host::start().await;
    let mut ben = Pair::in_lobby(host.address).await.ben;
    ben.ask("chat", json!({"text": "my last words"}), "chat")
        .await;
    ben.leave().await;
    let host = host.restart().await;
    assert!(stored_state(&host).unwrap().contains("my last words"));
    assert_eq!(ben.delete(host.address).await.status, 204);
    let state = stored_state(&host).unwrap();
    assert!(!state.contains("my last words") && !state.contains(ben.id()));
}

#[tokio::test]
async fn a_player_whose_room_was_set_aside_keeps_the_room_that_they_went_on_to() {
    let calendar = Calendar::new();
    let host = calendar.host(TempDir::new().unwrap()).await;
    let Pair { ana, ben, code } = Pair::playing(host.address).await;
    let data = host.stop().await;
    let damage = "UPDATE room_states SET state = '!' || state";
    database(&data).execute_batch(damage).unwrap();
    calendar.advance(MINUTE);
    let host = calendar.host(data).await;
    let later = Guest::returning(host.address, ana.token())
        .await
        .create()
        .await;

    let data = host.stop().await;
    let mend = "UPDATE room_states SET state = ltrim(state, '!')";
    database(&data).execute_batch(mend).unwrap();
    let host = calendar.host(data).await;
    let_pass(11 * MINUTE, &calendar, &host).await;
    for (guest, room) in [(&ana, &later), (&ben, &code), (&ana, &later)] {
        let back = Guest::returning(host.address, guest.token()).await;
        assert_eq!(back.welcome["room"], *room);
    }
}
