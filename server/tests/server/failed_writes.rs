//! Store, then tell. A trigger makes the real database refuse a write, as a full disk would.

use serde_json::json;
use tempfile::TempDir;

use crate::climb::CLIMB;
use crate::rig::{Calendar, GAME, Guest, Host, Pair, Request, database, photo};

fn break_table(host: &Host, table: &str) {
    refuse(host, "INSERT", table);
}

fn refuse(host: &Host, statement: &str, table: &str) {
    let trigger = format!(
        "CREATE TRIGGER fault BEFORE {statement} ON {table} BEGIN SELECT raise(ABORT, 'full'); END"
    );
    database(&host.data).execute_batch(&trigger).unwrap();
}

fn mend(host: &Host) {
    let db = database(&host.data);
    db.execute_batch("DROP TRIGGER fault").unwrap();
}

#[tokio::test]
async fn a_move_that_cannot_be_stored_is_refused_and_nobody_is_shown_it() {
    let host = Host::start().await;
    let mut pair = Pair::playing(host.address).await;
    let mut cy = Guest::named(host.address, "Cy").await;
    cy.ask("watch", json!({"code": pair.code}), "update").await;
    let before = pair.ana.update.clone();

    break_table(&host, "inputs");
    let ana = &mut pair.ana;
    let message = ana.refused("move", ana.first_move(), "storage_failed");
    assert!(!message.await.contains("full"));
    assert_eq!(ana.update, before);
    // Each is sent the table afresh, and that is the first update they see.
    for guest in [&mut pair.ana, &mut pair.ben, &mut cy] {
        let before = guest.update.clone();
        let after = guest.wait_for("update").await;
        assert_eq!(after["events"], json!([]));
        for field in ["turn", "view", "legal"] {
            assert_eq!(after[field], before[field], "{field}");
        }
    }

    mend(&host);
    pair.make_one_move().await;
    assert_eq!(pair.ana.update["turn"], 1);
    assert_eq!(cy.wait_for("update").await["events"][0]["type"], "played");
    let host = host.restart().await;
    pair.resume(host.address).await;
}

#[tokio::test]
async fn a_room_that_cannot_be_stored_is_not_opened_and_the_old_seat_is_kept() {
    let host = Host::start().await;
    let mut pair = Pair::in_lobby(host.address).await;
    break_table(&host, "rooms");
    let create = json!({"game": GAME});
    pair.ben.refused("create", create, "storage_failed").await;
    for guest in [&mut pair.ana, &mut pair.ben] {
        let room = guest.wait_for("room").await;
        assert_eq!(room["code"], pair.code);
        assert_eq!(room["seats"][1]["name"], "Ben");
    }
    mend(&host);
    assert_ne!(pair.ben.create().await, pair.code);
}

#[tokio::test]
async fn a_bot_whose_move_was_lost_moves_again() {
    let host = Host::with(|config| config.rates = None).await;
    let mut ana = Guest::named(host.address, "Ana").await;
    break_table(&host, "inputs");
    let bot_first = json!({"game": GAME, "players": 2, "options": {"starter": 1}});
    let dealt = ana.ask("play_bots", bot_first, "update").await;
    assert_eq!(ana.wait_for("update").await["view"], dealt["view"]);
    mend(&host);

    // Until the bot has moved, a request could share the batch that fails.
    while ana.update["view"] == dealt["view"] {
        ana.wait_for("update").await;
    }
    assert!(ana.play_out().await["winners"][0].is_u64());
}

#[tokio::test]
async fn a_guest_who_cannot_be_stored_is_not_welcomed() {
    let host = Host::start().await;
    let mut guest = Guest::connect(host.address).await;
    break_table(&host, "tokens");
    let hello = json!({"protocol": 1, "name": "Ana"});
    guest.refused("hello", hello, "storage_failed").await;
    assert!(guest.welcome.is_null());
    mend(&host);
    assert_eq!(guest.hello("Ana").await["name"], "Ana");
}

#[tokio::test]
async fn a_photo_that_cannot_be_stored_leaves_the_old_one() {
    let host = Host::start().await;
    let ana = Guest::named(host.address, "Ana").await;
    let upload = || Request::avatar("PUT", ana.token()).body(&photo("tiny.png"));
    let old = upload().send(host.address).await.json();
    break_table(&host, "avatars");
    let reply = upload().send(host.address).await;
    reply.refusal(503, "storage_failed");
    let old = Request::get(old["avatar"].as_str().unwrap());
    assert_eq!(old.send(host.address).await.status, 200);
}

#[tokio::test]
async fn a_claim_that_cannot_be_stored_leaves_the_link_unspent() {
    let host = Host::start().await;
    let ana = Guest::named(host.address, "Ana").await;
    let secret = ana.link(host.address).await;
    break_table(&host, "tokens");
    let reply = Request::claim(&secret).send(host.address).await;
    reply.refusal(503, "storage_failed");
    mend(&host);
    assert_eq!(Request::claim(&secret).send(host.address).await.status, 200);
}

#[tokio::test]
async fn a_seat_whose_passing_cannot_be_stored_stays_secret_and_its_holders() {
    let host = Host::start().await;
    let mut pair = Pair::playing(host.address).await;
    let mut zoe = pair.ask_for_bens_seat(host.address).await;
    let watched = zoe.update.clone();
    break_table(&host, "room_states");
    let allow = json!({"player": zoe.welcome["player"], "allow": true});
    pair.ana
        .refused("answer_ask", allow, "storage_failed")
        .await;

    assert_eq!(zoe.wait_for("update").await, watched);
    assert_eq!(zoe.room["you"], json!(null));
    mend(&host);
    pair.resume(host.address).await;
}

#[tokio::test]
async fn a_daily_match_that_cannot_be_stored_is_not_used_up() {
    let host = Calendar::new().host(TempDir::new().unwrap()).await;
    let mut ana = Guest::named(host.address, "Ana").await;
    let mut ben = Guest::named(host.address, "Ben").await;
    ben.daily(CLIMB).await;
    ben.play("fall", 1).await;
    break_table(&host, "daily_matches");
    ana.refused("daily", json!({"game": CLIMB}), "storage_failed")
        .await;
    mend(&host);
    assert_eq!(ana.daily(CLIMB).await, "ranked");
    assert_eq!(
        ana.update["view"]["mountain"],
        ben.update["view"]["mountain"]
    );
    assert_eq!(ben.daily(CLIMB).await, "practice");
}

#[tokio::test]
async fn a_score_that_cannot_be_stored_takes_its_last_move_with_it() {
    let host = Calendar::new().host(TempDir::new().unwrap()).await;
    let mut ana = Guest::named(host.address, "Ana").await;
    ana.daily(CLIMB).await;
    refuse(&host, "UPDATE", "daily_matches");
    let last = json!({"turn": 0, "move": "camp"});
    ana.refused("move", last, "storage_failed").await;
    assert_eq!(ana.wait_for("update").await["turn"], 0);
    mend(&host);
    ana.play("up", 1).await;
    ana.play("camp", 1).await;
    let board = Request::board(CLIMB, None).send(host.address).await.json();
    assert_eq!(
        (&board["players"], &board["top"][0]["score"]),
        (&json!(1), &json!(10))
    );
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_is_named_and_play_goes_on_by_itself_once_it_has_room() {
    let data = TempDir::new().unwrap();
    if !crate::rig::with_small_disk(data.path()) {
        return;
    }
    let filler = data.path().join("filler");
    let host = Host::on(data).await;
    let mut pair = Pair::playing(host.address).await;
    let filled = std::fs::write(&filler, vec![1; 4 << 20]).unwrap_err();
    assert_eq!(filled.kind(), std::io::ErrorKind::StorageFull);

    for _ in 0..2 {
        let ana = &mut pair.ana;
        let message = ana.refused("move", ana.first_move(), "storage_failed");
        crate::rig::assert_mentions(&message.await, "disk is full");
        // A seat can still be returned to.
        pair.resume(host.address).await;
    }
    std::fs::remove_file(filler).unwrap();
    pair.make_one_move().await;
    assert_eq!(pair.ana.update["turn"], 1);
    let host = host.restart().await;
    pair.resume(host.address).await;
}
