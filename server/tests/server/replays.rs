use parlour_games::{MatchLog, find_game};
use parlour_table::protocol::Replay;
use serde_json::json;

use crate::rig::{GAME, Guest, Host, Request, column};

#[tokio::test]
async fn a_replay_opens_only_when_its_game_ends_and_names_its_players_but_not_its_room() {
    let host = Host::with(|config| config.rates = None).await;
    let mut ana = Guest::named(host.address, "Ana").await;
    let create = json!({"game": GAME, "options": {"hearts": 2}});
    let id = ana.deal(create, &mut [], 2).await;
    let unknown = Request::replay(&json!("0")).send(host.address).await;
    unknown.refusal(404, "not_found");
    for asker in [Request::replay(&id), Request::replay(&id).by(ana.token())] {
        let running = asker.send(host.address).await;
        assert_eq!((running.status, &running.body), (404, &unknown.body));
    }

    let outcome = ana.play_out().await;
    let reply = Request::replay(&id).send(host.address).await;
    let (players, seats) = (&reply.json()["players"], &ana.room["seats"]);
    for field in ["player", "name", "face"] {
        assert_eq!(column(players, field), column(seats, field), "{field}");
    }
    assert_eq!(column(players, "bot"), json!([false, true, true]));
    let text = String::from_utf8(reply.body).unwrap();
    assert!(!text.contains(ana.room["code"].as_str().unwrap()));

    let replay: Replay = serde_json::from_str(&text).unwrap();
    assert_eq!(json!(replay.id), id);
    for log in [replay.log, serde_json::from_str::<MatchLog>(&text).unwrap()] {
        let replayed = find_game(GAME).unwrap().resume(&log, None).unwrap();
        assert_eq!(json!(replayed.outcome()), outcome);
    }
}
