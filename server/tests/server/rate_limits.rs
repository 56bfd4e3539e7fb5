use parlour_server::limits::{Rate, Rates, Waits};
use serde_json::json;

use crate::rig::{GAME, Guest, Host, Pair, Request, assert_mentions, photo};

/// Refills too slowly for a test to notice.
const fn only(burst: u32) -> Rate {
    Rate::new(burst, 1)
}

async fn host_with(adjust: impl FnOnce(&mut Rates)) -> Host {
    Host::with(|config| adjust(config.rates.as_mut().unwrap())).await
}

#[tokio::test]
async fn a_flood_is_refused_on_its_own_socket_only() {
    let host = host_with(|rates| rates.messages = only(10)).await;
    let mut pair = Pair::in_lobby(host.address).await;
    // His hello and his join were the first two.
    assert_eq!(pair.ben.flood(50).await, 42);
    let chat = json!({"text": "spam"});
    pair.ben.refused("chat", chat, "rate_limited").await;

    let line = pair.ana.ask("chat", json!({"text": "hi"}), "chat").await;
    assert_eq!(line["text"], "hi");
    assert_eq!(pair.ben.wait_for("chat").await, line);
}

#[tokio::test]
async fn twenty_wrong_codes_bar_the_address_even_from_a_right_one() {
    let host = Host::start().await;
    let mut pair = Pair::playing(host.address).await;
    let mut guesser = Guest::named(host.address, "Gus").await;
    for action in ["join", "watch"].repeat(10) {
        let guess = json!({"code": "ZZZZZ"});
        guesser.refused(action, guess, "no_such_room").await;
    }
    let mut fresh = Guest::named(host.address, "Gus").await;
    let right = json!({"code": pair.code});
    let message = fresh.refused("watch", right, "rate_limited").await;
    assert_mentions(&message, "wrong room codes");

    // A seat needs no code.
    pair.resume(host.address).await;
}

#[tokio::test]
async fn right_codes_and_malformed_ones_cost_nothing() {
    let host = host_with(|rates| rates.wrong_codes = 1).await;
    let Pair { mut ben, code, .. } = Pair::in_lobby(host.address).await;
    for _ in 0..3 {
        let slip = json!({"code": "KT0W"});
        ben.refused("join", slip, "bad_code").await;
        assert_eq!(ben.join(&code).await["you"], 1);
    }
}

#[tokio::test]
async fn new_guests_are_limited_but_not_those_who_come_back() {
    let host = host_with(|rates| rates.guests = only(1)).await;
    let ana = Guest::named(host.address, "Ana").await;
    let mut ben = Guest::connect(host.address).await;
    let hello = json!({"protocol": 1, "name": "Ben"});
    let message = ben.refused("hello", hello, "rate_limited").await;
    assert_mentions(&message, "new players");

    let back = Guest::returning(host.address, ana.token()).await;
    assert_eq!(back.welcome["name"], "Ana");
}

#[tokio::test]
async fn every_way_to_open_a_room_is_limited() {
    let host = host_with(|rates| rates.rooms = only(1)).await;
    let Pair { mut ben, .. } = Pair::in_lobby(host.address).await;
    for action in ["create", "quick_match", "play_bots", "daily"] {
        let request = json!({"game": GAME});
        let message = ben.refused(action, request, "rate_limited").await;
        assert_mentions(&message, "new rooms");
    }
}

#[tokio::test]
async fn uploads_and_deletions_share_one_allowance() {
    let host = host_with(|rates| rates.uploads = only(2)).await;
    let ana = Guest::named(host.address, "Ana").await;
    let tiny = photo("tiny.png");
    for expected in [200, 429] {
        for (method, body) in [("PUT", &tiny[..]), ("DELETE", &[])] {
            let request = Request::avatar(method, ana.token()).body(body);
            let reply = request.send(host.address).await;
            assert_eq!(reply.status, expected, "{method}");
        }
    }
}

#[tokio::test]
async fn making_and_claiming_links_share_one_allowance() {
    let host = host_with(|rates| rates.move_links = only(2)).await;
    let ana = Guest::named(host.address, "Ana").await;
    let secret = ana.link(host.address).await;
    let guess = Request::claim("guess").send(host.address).await;
    guess.refusal(410, "link_spent");
    for request in [Request::claim(&secret), Request::move_link(ana.token())] {
        let reply = request.send(host.address).await;
        assert_mentions(&reply.refusal(429, "rate_limited"), "links");
    }
}

#[tokio::test]
async fn looking_a_code_up_shares_the_allowance_of_joining() {
    let host = host_with(|rates| rates.wrong_codes = 2).await;
    let Pair { mut ben, code, .. } = Pair::in_lobby(host.address).await;
    let look_up = |code: &str| Request::get(&format!("/api/rooms/{code}")).send(host.address);
    for (typed, status) in [
        (&code[..], 200),
        ("KT0W", 400),
        (&code, 200),
        ("ZZZZZ", 404),
    ] {
        assert_eq!(look_up(typed).await.status, status, "{typed}");
    }
    ben.refused("join", json!({"code": "ZZZZZ"}), "no_such_room")
        .await;

    look_up(&code).await.refusal(429, "rate_limited");
    ben.refused("join", json!({"code": code}), "rate_limited")
        .await;
}

#[tokio::test]
async fn replays_are_limited() {
    let host = host_with(|rates| rates.replays = only(1)).await;
    let ask = || Request::get("/api/replays/0").send(host.address);
    ask().await.refusal(404, "not_found");
    assert_mentions(&ask().await.refusal(429, "rate_limited"), "replays");
}

#[tokio::test]
async fn every_ranking_and_page_shares_one_allowance() {
    let host = host_with(|rates| rates.lookups = only(3)).await;
    let ana = Guest::named(host.address, "Ana").await;
    let lookups = || {
        let daily = Request::board("ghost-dungeon", None);
        [daily, Request::ranking(GAME), Request::page(&ana)]
    };
    for status in [200, 429] {
        for request in lookups() {
            assert_eq!(request.send(host.address).await.status, status);
        }
    }
}

/// The other tests shorten these, so as not to wait for them.
#[test]
fn the_default_rate_and_waits_of_a_socket_are_the_protocols() {
    let (messages, waits) = (Rates::default().messages, Waits::default());
    let per_second = messages.per_minute.get() / 60;
    assert_eq!((messages.burst.get(), per_second), (100, 30));
    let seconds = [waits.hello, waits.ping, waits.silence].map(|wait| wait.as_secs());
    assert_eq!(seconds, [10, 10, 30]);
}
