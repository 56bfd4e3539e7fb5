use futures_util::future::join_all;
use parlour_table::Name;
use serde_json::{Value, json};

use crate::rig::{GAME, Guest, Host, PASSWORD, Pair, Request, assert_mentions};

async fn sign_in(host: &Host, username: &str) -> String {
    let answer = Request::login(username, PASSWORD).read(host.address).await;
    answer["token"].as_str().unwrap().to_owned()
}

async fn works(host: &Host, token: &str) -> bool {
    let reply = Request::get("/api/account").by(token).send(host.address);
    reply.await.status == 200
}

async fn post(host: &Host, path: &str, token: &str) {
    let reply = Request::new("POST", path).by(token).send(host.address);
    assert_eq!(reply.await.status, 204);
}

async fn assert_signed_out(guest: &mut Guest) {
    assert_eq!(guest.wait_for("error").await["code"], "bad_token");
    assert!(guest.read().await.is_err());
}

fn change_password(token: &str, body: Value) -> Request {
    Request::new("PUT", "/api/account/password")
        .by(token)
        .json(body)
}

#[tokio::test]
async fn a_guest_who_signs_up_keeps_their_history_and_takes_their_seat_on_another_device() {
    let host = Host::start().await;
    let Pair {
        mut ana, mut ben, ..
    } = Pair::in_lobby(host.address).await;
    ana.beat(&mut ben, false).await;
    ana.deal(json!({"game": GAME}), &mut [&mut ben], 0).await;
    let signed_up = Request::sign_up("Ana", PASSWORD).by(ana.token());
    assert_eq!(signed_up.read(host.address).await["player"], ana.id());

    let host = host.restart().await;
    let token = sign_in(&host, "Ana").await;
    assert_ne!(token, ana.token());
    let mut elsewhere = Guest::returning(host.address, &token).await;
    assert_eq!(
        elsewhere.wait_for("update").await["view"],
        ana.update["view"]
    );
    assert_eq!(elsewhere.record(host.address, GAME).await, json!([1, 1, 0]));
    assert_eq!(
        Request::get("/api/account")
            .by(&token)
            .read(host.address)
            .await,
        json!({"player": ana.id(), "username": "Ana", "devices": 2})
    );
}

#[tokio::test]
async fn signing_up_with_no_token_makes_a_player_but_a_wrong_token_makes_nothing() {
    let host = Host::start().await;
    let stale = Request::sign_up("Ana", PASSWORD).by("stale");
    stale.send(host.address).await.refusal(401, "bad_token");
    let made = Request::sign_up(" Ana ", PASSWORD).read(host.address).await;
    let ana = Guest::returning(host.address, made["token"].as_str().unwrap()).await;
    assert_eq!(
        (&ana.welcome["name"], &made["player"]),
        (&json!("Ana"), &json!(ana.id()))
    );
}

#[tokio::test]
async fn a_username_ignores_case_spaces_and_unicode_form_and_a_password_only_form() {
    let host = Host::start().await;
    let made = Request::sign_up("Zoé Weiß", "café au lait")
        .read(host.address)
        .await;
    for typed in [
        "  zoé   weiß\n",
        "ZOE\u{301} WEISS",
        "Ｚoé\u{a0}Wei\u{200b}ß",
    ] {
        let again = Request::login(typed, "cafe\u{301} au lait")
            .read(host.address)
            .await;
        assert_eq!(again["player"], made["player"], "{typed}");
        let twin = Request::sign_up(typed, PASSWORD).send(host.address).await;
        twin.refusal(409, "username_taken");
    }
    for (username, password) in [("Zoe Weiß", "café au lait"), ("Zoé Weiß", "Café au lait")] {
        let reply = Request::login(username, password).send(host.address).await;
        reply.refusal(401, "wrong_password");
    }
}

#[tokio::test]
async fn a_bad_sign_up_is_told_why_and_changes_nothing() {
    let host = Host::start().await;
    let ana = Guest::with_account(host.address, "Ana").await;
    let raw = |body: &str| Request::new("POST", "/api/accounts").body(body.as_bytes());
    for (request, status, code, cause) in [
        (
            Request::sign_up(" ", PASSWORD),
            400,
            "bad_username",
            "visible",
        ),
        (
            Request::sign_up(&"a".repeat(25), PASSWORD),
            400,
            "bad_username",
            "24",
        ),
        (
            Request::sign_up("Bo", "1234567"),
            400,
            "bad_password",
            "8 to 128",
        ),
        (
            Request::sign_up("Bo", &"é".repeat(129)),
            400,
            "bad_password",
            "8 to 128",
        ),
        (
            Request::sign_up("Bo", &"x".repeat(9000)),
            413,
            "too_large",
            "8192",
        ),
        (
            Request::sign_up("Bo", PASSWORD).by(ana.token()),
            409,
            "has_account",
            "already",
        ),
        (
            raw(r#"{"username": "Bo", "password": 12345678}"#),
            400,
            "bad_message",
            "JSON",
        ),
        (raw(""), 400, "bad_message", "username"),
    ] {
        let message = request.send(host.address).await.refusal(status, code);
        assert_mentions(&message, cause);
        assert!(!message.contains("1234567"));
    }
    Request::sign_up("Bo", &"é".repeat(128))
        .read(host.address)
        .await;
    Request::sign_up("'; DROP TABLE accounts--", "12345678")
        .read(host.address)
        .await;
    sign_in(&host, "Ana").await;
}

#[tokio::test]
async fn ten_wrong_passwords_bar_that_username_even_if_sent_together_and_even_if_it_is_unknown() {
    let host = Host::start().await;
    Guest::with_account(host.address, "Ana").await;
    Guest::with_account(host.address, "Ben").await;
    // Right ones are not counted.
    sign_in(&host, "Ana").await;
    let mut answers = Vec::new();
    for username in ["ana", "nobody"] {
        let guess = |spaces| Request::login(&format!("{username}{:spaces$}", ""), "a wrong guess");
        let replies = join_all((0..13).map(|spaces| guess(spaces).send(host.address))).await;
        let mut replies: Vec<_> = replies.into_iter().map(|it| (it.status, it.body)).collect();
        replies.sort();
        let statuses: Vec<_> = replies.iter().map(|reply| reply.0).collect();
        assert_eq!(statuses, [[401; 10].as_slice(), &[429; 3]].concat());
        answers.push(replies);
    }
    assert_eq!(answers[0], answers[1]);
    let right = Request::login("Ana", PASSWORD).send(host.address).await;
    assert_mentions(&right.refusal(429, "rate_limited"), "wrong passwords");
    sign_in(&host, "Ben").await;
}

#[tokio::test]
async fn a_stolen_token_gets_no_extra_guesses_at_the_password() {
    let host = Host::with(|config| config.rates.as_mut().unwrap().wrong_passwords = 2).await;
    let ana = Guest::with_account(host.address, "Ana").await;
    let guess = json!({"password": "a wrong guess", "new_password": "the thief's own"});
    let change = || change_password(ana.token(), guess.clone()).send(host.address);
    change().await.refusal(401, "wrong_password");
    ana.delete(host.address)
        .await
        .refusal(401, "wrong_password");
    change().await.refusal(429, "rate_limited");
    assert!(works(&host, ana.token()).await);
}

#[tokio::test]
async fn a_new_password_ends_the_old_one_and_the_other_devices() {
    let host = Host::start().await;
    let mut ana = Guest::with_account(host.address, "Ana").await;
    let link = ana.link(host.address).await;
    let laptop = sign_in(&host, "Ana").await;
    let to = |new| change_password(&laptop, json!({"password": PASSWORD, "new_password": new}));
    to("short")
        .send(host.address)
        .await
        .refusal(400, "bad_password");
    assert_eq!(to("a better one").send(host.address).await.status, 204);

    assert_signed_out(&mut ana).await;
    assert!(works(&host, &laptop).await && !works(&host, ana.token()).await);
    Request::claim(&link)
        .send(host.address)
        .await
        .refusal(410, "link_spent");
    let old = Request::login("Ana", PASSWORD).send(host.address).await;
    old.refusal(401, "wrong_password");
    Request::login("Ana", "a better one")
        .read(host.address)
        .await;
}

#[tokio::test]
async fn signing_out_ends_just_the_devices_asked_for_and_their_sockets_and_keeps_the_seat() {
    let host = Host::start().await;
    let Pair {
        mut ana,
        mut ben,
        code,
    } = Pair::playing(host.address).await;
    Request::sign_up("Ana", PASSWORD)
        .by(ana.token())
        .read(host.address)
        .await;
    let (laptop, tablet) = (sign_in(&host, "Ana").await, sign_in(&host, "Ana").await);

    post(&host, "/api/logout", &laptop).await;
    assert!(!works(&host, &laptop).await && works(&host, &tablet).await);
    post(&host, "/api/logout/others", ana.token()).await;
    assert!(!works(&host, &tablet).await);
    ana.ask("chat", json!({"text": "still here"}), "chat").await;

    let borrowed = sign_in(&host, "Ana").await;
    post(&host, "/api/logout/everywhere", &borrowed).await;
    assert_signed_out(&mut ana).await;
    assert!(!works(&host, &borrowed).await && !works(&host, ana.token()).await);
    ben.wait_for_room(|room| room["seats"][0]["online"] == false)
        .await;
    let back = Guest::returning(host.address, &sign_in(&host, "Ana").await).await;
    assert_eq!(back.welcome["room"], code);
}

#[tokio::test]
async fn a_player_cannot_act_as_change_or_delete_another() {
    let host = Host::start().await;
    let mut ana = Guest::with_account(host.address, "Ana").await;
    let ben = Guest::with_account(host.address, "Ben").await;
    let hers = format!("player={}", ana.id());
    let body = json!({
        "player": ana.id(), "username": "Ana", "password": PASSWORD, "new_password": "now it is mine",
    });
    let routes = [
        ("GET", "/api/account"),
        ("GET", "/api/account/export"),
        ("PUT", "/api/account/password"),
        ("POST", "/api/logout/others"),
        ("DELETE", "/api/avatar"),
        ("DELETE", "/api/account"),
    ];
    for (method, path) in routes {
        let request = || Request::new(method, &format!("{path}?{hers}")).json(body.clone());
        // Her id is public, and is no token.
        for unproven in [request(), request().by(ana.id())] {
            unproven.send(host.address).await.refusal(401, "bad_token");
        }
    }
    for (method, path) in routes {
        let body = match path {
            "/api/account" => json!({"player": ana.id(), "password": "now it is mine"}),
            _ => body.clone(),
        };
        let request = Request::new(method, &format!("{path}?{hers}")).json(body);
        let reply = request.by(ben.token()).send(host.address).await;
        assert!(reply.status < 300, "{method} {path}");
        assert!(!String::from_utf8(reply.body).unwrap().contains(ana.id()));
    }
    for method in ["PUT", "DELETE"] {
        let request = Request::new(method, &format!("/api/players/{}", ana.id()));
        assert_eq!(request.by(ana.token()).send(host.address).await.status, 405);
    }
    let mut impostor = Guest::connect(host.address).await;
    let hello = json!({"protocol": 1, "token": ana.id()});
    impostor.refused("hello", hello, "bad_token").await;

    // All of it fell on Ben.
    assert!(!works(&host, ben.token()).await);
    ana.create().await;
    sign_in(&host, "Ana").await;
    let page = Request::page(&ana).read(host.address).await;
    assert_eq!((&page["name"], page.get("username")), (&json!("Ana"), None));
}

#[tokio::test]
async fn a_nearby_host_takes_no_passwords_but_still_deletes_a_guest() {
    let host = Host::with(|config| config.nearby = Name::parse("Ana").ok()).await;
    let ben = Guest::named(host.address, "Ben").await;
    for request in [
        Request::sign_up("Ben", PASSWORD),
        Request::login("Ben", PASSWORD),
    ] {
        let reply = request.by(ben.token()).send(host.address).await;
        assert_mentions(&reply.refusal(404, "not_found"), "no passwords");
    }
    assert_eq!(ben.delete(host.address).await.status, 204);
}
