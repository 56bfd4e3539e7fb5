use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use tempfile::TempDir;

use crate::climb::CLIMB;
use crate::rig::{
    Calendar, GAME, Guest, Host, PASSWORD, Process, Request, binary, column, database, holds, photo,
};

/// Returns its path, and the bytes that are served there.
async fn upload_photo(host: &Host, guest: &Guest) -> (String, Vec<u8>) {
    let upload = Request::avatar("PUT", guest.token()).body(&photo("tiny.png"));
    let path = upload.read(host.address).await["avatar"].clone();
    let path = path.as_str().unwrap();
    (
        path.to_owned(),
        Request::get(path).send(host.address).await.body,
    )
}

fn folder_holds(host: &Host, part: &[u8]) -> bool {
    let mut files = fs::read_dir(host.data.path()).unwrap();
    files.any(|file| fs::read(file.unwrap().path()).is_ok_and(|bytes| holds(&bytes, part)))
}

#[tokio::test]
async fn an_export_has_all_that_is_the_players_and_no_secret() {
    let calendar = Calendar::new();
    let host = calendar.host(TempDir::new().unwrap()).await;
    let mut ana = Guest::with_account(host.address, "Ana").await;
    let mut ben = Guest::named(host.address, "Ben").await;
    let (_, jpeg) = upload_photo(&host, &ana).await;
    let won = ana.beat(&mut ben, false).await;
    ana.daily(CLIMB).await;
    ana.play("up", 1).await;
    ana.play("camp", 1).await;

    let export = Request::get("/api/account/export").by(ana.token());
    let export = export.read(host.address).await;
    let photo = format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(jpeg));
    for (field, expected) in [
        ("format", json!(1)),
        ("username", json!("Ana")),
        ("photo", json!(photo)),
        ("devices", json!([1_800_000_000_000_u64])),
        (
            "versus",
            json!({ben.id(): {"games": 1, "wins": 1, "losses": 0}}),
        ),
        (
            "dailies",
            json!([{"game": CLIMB, "day": "2027-01-15", "score": 10}]),
        ),
    ] {
        assert_eq!(export[field], expected, "{field}");
    }
    assert_eq!(column(&export["games"], "match"), json!([null, won]));
    assert_eq!(export["stats"][GAME]["wins"], 1);
    for secret in ["argon2", PASSWORD, ana.token(), "seed"] {
        assert!(!export.to_string().contains(secret), "{secret}");
    }
}

#[tokio::test]
async fn a_deleted_player_leaves_their_game_and_no_trace_but_their_moves() {
    let host = Host::start().await;
    let mut zed = Guest::with_account(host.address, "Zedekiah").await;
    let mut ben = Guest::named(host.address, "Ben").await;
    let (avatar, jpeg) = upload_photo(&host, &zed).await;
    let earlier = zed.beat(&mut ben, true).await;
    ben.deal(json!({"game": GAME}), &mut [&mut zed], 0).await;
    zed.ask("chat", json!({"text": "my last words"}), "chat")
        .await;
    let traces = [
        b"Zedekiah",
        b"zedekiah",
        b"my last ",
        &jpeg[jpeg.len() - 40..],
        zed.id().as_bytes(),
    ];
    let traces = traces.map(<[u8]>::to_vec);
    assert!(traces.iter().all(|trace| folder_holds(&host, trace)));

    let delete = Request::new("DELETE", "/api/account").json(json!({"password": PASSWORD}));
    assert_eq!(delete.by(zed.token()).send(host.address).await.status, 204);
    assert_eq!(zed.wait_for("error").await["code"], "bad_token");
    for trace in &traces {
        assert!(
            !folder_holds(&host, trace),
            "{}",
            String::from_utf8_lossy(trace)
        );
    }
    ben.wait_for_outcome().await;
    assert_eq!(ben.record(host.address, GAME).await, json!([2, 1, 1]));
    for gone in [Request::page(&zed), Request::get(&avatar)] {
        gone.send(host.address).await.refusal(404, "not_found");
    }
    let ranking = Request::ranking(GAME).read(host.address).await;
    assert_eq!(
        json!([ranking["players"], column(&ranking["top"], "place")]),
        json!([1, [1]])
    );
    assert_eq!(
        Request::replay(&earlier).read(host.address).await["players"][0],
        json!({"player": null, "name": "Former player", "avatar": null, "face": 0, "bot": false})
    );
    let login = Request::login("Zedekiah", PASSWORD)
        .send(host.address)
        .await;
    login.refusal(401, "wrong_password");
    Guest::with_account(host.address, "Zedekiah").await;
}

#[tokio::test]
async fn a_game_that_ends_after_one_of_its_players_is_deleted_counts_for_the_rest() {
    let host = Host::start().await;
    let mut ana = Guest::named(host.address, "Ana").await;
    let mut ben = Guest::named(host.address, "Ben").await;
    let mut cy = Guest::named(host.address, "Cy").await;
    ana.deal(json!({"game": GAME}), &mut [&mut ben, &mut cy], 0)
        .await;
    assert_eq!(cy.delete(host.address).await.status, 204);
    ben.leave().await;
    let ranking = Request::ranking(GAME).read(host.address).await;
    assert_eq!(column(&ranking["top"], "name"), json!(["Ana", "Ben"]));
}

#[tokio::test]
async fn deleting_a_player_takes_their_daily_score_and_keeps_the_days_seed_secret() {
    let host = Calendar::new().host(TempDir::new().unwrap()).await;
    let mut ana = Guest::named(host.address, "Ana").await;
    let mut ben = Guest::named(host.address, "Ben").await;
    for (climber, height) in [(&mut ana, 2), (&mut ben, 1)] {
        climber.daily(CLIMB).await;
        climber.play("up", height).await;
        climber.play("camp", 1).await;
    }
    assert_eq!(ana.delete(host.address).await.status, 204);
    let board = Request::board(CLIMB, Some(ben.token()))
        .read(host.address)
        .await;
    assert_eq!(
        json!([board["players"], board["you"]["place"]]),
        json!([1, 1])
    );
    let replay = Request::replay(&ana.update["match"]);
    replay.send(host.address).await.refusal(404, "not_found");
}

#[tokio::test]
async fn a_deletion_that_cannot_be_stored_leaves_the_player_and_does_not_sign_them_out() {
    for (statement, keeps_seat) in [("INSERT ON inputs", true), ("DELETE ON players", false)] {
        let host = Host::start().await;
        let mut ana = Guest::named(host.address, "Ana").await;
        let mut ben = Guest::named(host.address, "Ben").await;
        let id = ana.deal(json!({"game": GAME}), &mut [&mut ben], 0).await;
        let fault =
            format!("CREATE TRIGGER fault BEFORE {statement} BEGIN SELECT raise(ABORT, ''); END");
        database(&host.data).execute_batch(&fault).unwrap();
        let reply = ben.delete(host.address).await;
        reply.refusal(503, "storage_failed");
        while let Ok(frame) = ben.read().await {
            assert!(!frame.contains("bad_token"), "{statement}");
        }
        let mut ben = Guest::returning(host.address, ben.token()).await;
        assert_eq!(ben.welcome["room"].is_string(), keeps_seat);
        if keeps_seat {
            assert_eq!(ben.wait_for("update").await["match"], id);
        }
    }
}

#[tokio::test]
async fn a_win_counts_once_after_a_kill_and_no_password_or_token_is_on_disk_or_in_the_log() {
    let data = TempDir::new().unwrap();
    let (mut first, address) = Process::start(&mut binary(data.path())).await;
    let mut ana = Guest::named(address, "Ana").await;
    let mut ben = Guest::named(address, "Ben").await;
    ana.beat(&mut ben, false).await;
    let sign_up = Request::sign_up("Ana", PASSWORD).by(ana.token());
    sign_up.read(address).await;
    let link = ana.link(address).await;
    first.kill();

    let (mut second, address) = Process::start(&mut binary(data.path())).await;
    let typo = Request::login("Ana", "correct horse buttery");
    typo.send(address).await.refusal(401, "wrong_password");
    let signed_in = Request::login("Ana", PASSWORD).read(address).await;
    let elsewhere = Guest::returning(address, signed_in["token"].as_str().unwrap()).await;
    assert_eq!(elsewhere.record(address, GAME).await, json!([1, 1, 0]));
    second.kill();

    let files = fs::read_dir(data.path()).unwrap();
    let mut kept: Vec<u8> = files
        .flat_map(|file| fs::read(file.unwrap().path()).unwrap())
        .collect();
    kept.extend((first.log() + &second.log()).bytes());
    assert!(holds(&kept, b"$argon2id$") && holds(&kept, b"started version="));
    assert!(!holds(&kept, b"correct horse"));
    for secret in [ana.token(), ben.token(), elsewhere.token(), &link] {
        assert!(!holds(&kept, secret.as_bytes()));
        assert!(!holds(&kept, &hex::decode(secret).unwrap()));
    }
}
