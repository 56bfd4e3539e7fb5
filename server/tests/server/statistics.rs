use serde_json::{Value, json};

use crate::rig::{GAME, Guest, Host, Pair, Request, column, database};

async fn start<const N: usize>(names: [&str; N]) -> (Host, [Guest; N]) {
    let host = Host::with(|config| config.rates = None).await;
    let mut guests = Vec::new();
    for name in names {
        guests.push(Guest::named(host.address, name).await);
    }
    (host, guests.try_into().ok().unwrap())
}

async fn ranking(host: &Host, game: &str, caller: &Guest) -> Value {
    Request::ranking(game)
        .by(caller.token())
        .read(host.address)
        .await
}

#[tokio::test]
async fn a_page_adds_up_the_outcomes_and_has_the_callers_record() {
    let (host, [mut ana, mut ben, cy]) = start(["Ana", "Ben", "Cy"]).await;
    let (mut outcomes, mut ids) = (Vec::new(), Vec::new());
    for _ in 0..2 {
        let create = json!({"game": GAME, "options": {"hearts": 2}});
        ids.insert(0, ana.deal(create, &mut [&mut ben], 0).await);
        outcomes.push(tokio::join!(ana.play_out(), ben.play_out()).0);
    }
    let page = Request::page(&ana).by(ben.token()).read(host.address).await;
    let stats = &page["stats"][GAME];
    for name in ["rounds_won", "cards_played", "hearts"] {
        let each = outcomes
            .iter()
            .map(|it| it["figures"][0][name].as_u64().unwrap());
        assert_eq!(stats["figures"][name], each.clone().sum::<u64>(), "{name}");
        assert_eq!(stats["best"][name], each.max().unwrap(), "{name}");
    }
    let count = |places: Value| outcomes.iter().filter(|it| it["places"] == places).count();
    let (hers, his) = (count(json!([1, 2])), count(json!([2, 1])));
    assert_eq!(
        ana.record(host.address, GAME).await,
        json!([2, 2 - his, his])
    );
    assert_eq!(
        page["versus"],
        json!({"games": 2, "wins": his, "losses": hers})
    );
    assert_eq!(column(&page["recent"], "match"), json!(ids));

    let versus = async |request: Request| request.read(host.address).await["versus"].clone();
    assert_eq!(versus(Request::page(&ana).by(cy.token())).await["games"], 0);
    assert_eq!(
        versus(Request::page(&ana).by(ana.token())).await,
        json!(null)
    );
    assert_eq!(versus(Request::page(&ana)).await, json!(null));
}

#[tokio::test]
async fn a_result_is_stored_with_the_last_move_or_not_at_all_and_counts_once() {
    let host = Host::start().await;
    let mut pair = Pair::playing(host.address).await;
    let fault =
        "CREATE TRIGGER fault BEFORE INSERT ON rivalries BEGIN SELECT raise(ABORT, 'full'); END";
    database(&host.data).execute_batch(fault).unwrap();
    pair.ben.refused("leave", json!({}), "storage_failed").await;
    assert_eq!(
        Request::page(&pair.ana).read(host.address).await["stats"],
        json!({})
    );
    assert_eq!(ranking(&host, GAME, &pair.ana).await["players"], 0);

    database(&host.data)
        .execute_batch("DROP TRIGGER fault")
        .unwrap();
    let host = host.restart().await;
    pair.resume(host.address).await;
    pair.ben.leave().await;
    let host = host.restart().await;
    Guest::returning(host.address, pair.ana.token())
        .await
        .leave()
        .await;
    assert_eq!(pair.ana.record(host.address, GAME).await, json!([1, 1, 0]));
    assert_eq!(pair.ben.record(host.address, GAME).await, json!([1, 0, 1]));
}

#[tokio::test]
async fn a_private_game_is_listed_only_to_those_who_played_it() {
    let (host, [mut ana, mut ben, mut cy]) = start(["Ana", "Ben", "Cy"]).await;
    let public = ana.beat(&mut ben, true).await;
    let with_ben = ana.beat(&mut ben, false).await;
    let with_cy = ana.beat(&mut cy, false).await;
    for (request, expected) in [
        (Request::page(&ana), json!([public])),
        (
            Request::page(&ana).by(ben.token()),
            json!([with_ben, public]),
        ),
        (Request::page(&ana).by(cy.token()), json!([with_cy, public])),
        (
            Request::page(&ana).by(ana.token()),
            json!([with_cy, with_ben, public]),
        ),
    ] {
        assert_eq!(
            column(&request.read(host.address).await["recent"], "match"),
            expected
        );
    }
}

#[tokio::test]
async fn the_ranking_lists_a_first_game_shows_five_and_gives_anyone_their_place() {
    let (host, mut guests) = start(["A", "B", "C", "D", "E", "F", "G"]).await;
    let [a, b, c, d, e, f, g] = &mut guests;
    a.beat(b, false).await;
    let first = ranking(&host, GAME, b).await;
    assert_eq!(column(&first["top"], "rating"), json!([1138, 927]));
    assert_eq!(first["you"], first["top"][1]);
    let page = Request::page(b).by(b.token()).read(host.address).await;
    assert_eq!(page["recent"][0]["rating_change"], -73);

    c.beat(d, false).await;
    e.beat(f, false).await;
    a.beat(f, false).await;
    let later = ranking(&host, GAME, f).await;
    assert_eq!(column(&later["top"], "place"), json!([1, 2, 2, 4, 4]));
    assert_eq!(column(&later["top"], "wins"), json!([2, 1, 1, 0, 0]));
    assert_eq!(
        json!([later["players"], later["you"]["place"]]),
        json!([6, 6])
    );
    assert_eq!(
        Request::page(f).read(host.address).await["stats"][GAME]["place"],
        6
    );
    assert_eq!(ranking(&host, GAME, g).await["you"], json!(null));
    assert_eq!(ranking(&host, "ring-duel", a).await["top"], json!([]));
}

#[tokio::test]
async fn a_game_with_a_bot_counts_but_is_not_rated_and_one_who_abandons_it_loses() {
    let (host, [mut ana, mut ben]) = start(["Ana", "Ben"]).await;
    let create = json!({"game": GAME, "options": {"hearts": 2}});
    ana.deal(create.clone(), &mut [&mut ben], 1).await;
    tokio::join!(ana.play_out(), ben.play_out());
    let wins = ana.record(host.address, GAME).await[1].as_u64().unwrap();
    let abandoned = ana.deal(create, &mut [], 2).await;
    ana.leave().await;

    assert_eq!(
        ana.record(host.address, GAME).await,
        json!([2, wins, 2 - wins])
    );
    assert_eq!(ranking(&host, GAME, &ana).await["players"], 0);
    let page = Request::page(&ana).by(ana.token()).read(host.address).await;
    assert_eq!(
        column(&page["recent"], "rating_change"),
        json!([null, null])
    );
    assert_eq!(page["recent"][0]["match"], json!(null));
    Request::replay(&abandoned)
        .send(host.address)
        .await
        .refusal(404, "not_found");
}

#[tokio::test]
async fn detectives_are_rated_as_a_team_and_one_who_leaves_loses_though_they_win() {
    let (host, [mut x, mut ana, mut ben, mut cy]) = start(["X", "Ana", "Ben", "Cy"]).await;
    let create = json!({"game": "scotland-yard", "options": {"mr_x": 0}});
    x.deal(create, &mut [&mut ana, &mut ben, &mut cy], 0).await;
    cy.leave().await;
    x.leave().await;
    let top = &ranking(&host, "scotland-yard", &ana).await["top"];
    assert_eq!(column(top, "place"), json!([1, 1, 3, 3]));
    // Rated each for themselves, the winners would have 1,311.
    assert_eq!(column(top, "rating"), json!([1195, 1195, 959, 959]));
    assert_eq!(
        cy.record(host.address, "scotland-yard").await,
        json!([1, 0, 1])
    );
    let teammates = Request::page(&ana).by(ben.token()).read(host.address).await;
    assert_eq!(
        teammates["versus"],
        json!({"games": 1, "wins": 0, "losses": 0})
    );
}

#[tokio::test]
async fn a_host_gains_no_rating_by_removing_a_rival_who_is_given_no_loss() {
    let (host, [mut ana, mut ben]) = start(["Ana", "Ben"]).await;
    ana.deal(json!({"game": GAME}), &mut [&mut ben], 0).await;
    ana.send("ban", json!({"player": ben.id()})).await;
    ana.wait_for_outcome().await;
    assert_eq!(ranking(&host, GAME, &ana).await["players"], 0);
    assert_eq!(
        Request::page(&ben).read(host.address).await["stats"],
        json!({})
    );
}

#[tokio::test]
async fn a_bad_request_is_told_why() {
    let (host, [ana]) = start(["Ana"]).await;
    for (request, status, code) in [
        (Request::get("/api/ranking"), 400, "bad_message"),
        (Request::ranking("chess"), 404, "not_found"),
        (Request::ranking(GAME).by("stale"), 401, "bad_token"),
        (Request::page(&ana).by("stale"), 401, "bad_token"),
        (Request::get("/api/players/nobody"), 404, "not_found"),
        (Request::get("/api/players/%ff"), 404, "not_found"),
    ] {
        request.send(host.address).await.refusal(status, code);
    }
}
