use parlour_games::love_letter::LoveLetter;
use parlour_games::{Rules, RulesOf};
use parlour_server::Config;
use serde_json::json;

use crate::rig::{Guest, Host, Pair, assert_mentions};
use crate::secret_ballot::{BALLOT, SecretBallot};

static GAMES: &[&dyn Rules] = &[&RulesOf::<LoveLetter>::NEW, &RulesOf::<SecretBallot>::NEW];

#[tokio::test]
async fn a_room_that_panics_is_set_aside_until_the_next_start_and_the_others_go_on() {
    let with_ballot = |config: &mut Config| config.games = GAMES;
    let host = Host::with(with_ballot).await;
    let mut pair = Pair::playing(host.address).await;
    let mut cy = Guest::named(host.address, "Cy").await;
    cy.ask("play_bots", json!({"game": BALLOT}), "update").await;
    let code = cy.room["code"].as_str().unwrap().to_owned();

    let fatal = json!({"turn": 0, "move": "panic"});
    assert_mentions(&cy.refused("move", fatal, "room_failed").await, &code);
    assert_eq!(cy.wait_for("left").await["reason"], "closed");
    pair.play_out().await;

    let host = Host::launch(host.stop().await, with_ballot).await;
    let mut cy = Guest::returning(host.address, cy.token()).await;
    assert_eq!(cy.wait_for("update").await["legal"], json!(["vote"]));
    assert_eq!(cy.room["code"], code);
}
