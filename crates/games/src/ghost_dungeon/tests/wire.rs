use serde_json::{from_value, json, to_value};

use super::position::*;

#[test]
fn moves_keep_their_form() {
    let (thing, kind) = (thing("lure"), Some(enemy("bat")));
    let play = |target| Move::Play { card: 2, target };
    let errands = [
        (Errand::Add { thing }, "add"),
        (Errand::Remove { thing }, "remove"),
        (Errand::Equip { thing }, "equip"),
        (Errand::Unequip { thing }, "unequip"),
        (Errand::Buy { thing }, "buy"),
        (Errand::Sell { thing }, "sell"),
        (Errand::Forge { thing }, "forge"),
        (Errand::Copy { thing }, "copy"),
    ]
    .map(|(errand, name)| (Move::Errand(errand), json!({"type": name, "thing": "lure"})));
    let others = [
        (
            Move::Step { to: Direction::Ne },
            json!({"type": "step", "to": "ne"}),
        ),
        (
            Move::Open { at: Spot(3, 4) },
            json!({"type": "open", "at": [3, 4]}),
        ),
        (Move::Descend, json!({"type": "descend"})),
        (using("lure"), json!({"type": "use", "thing": "lure"})),
        (
            Move::Use { thing, kind },
            json!({"type": "use", "thing": "lure", "kind": "bat"}),
        ),
        (play(None), json!({"type": "play", "card": 2})),
        (
            play(Some(1)),
            json!({"type": "play", "card": 2, "target": 1}),
        ),
        (Move::Pass, json!({"type": "pass"})),
    ];
    for (chosen, sent) in errands.into_iter().chain(others) {
        assert_eq!(to_value(chosen).unwrap(), sent);
        assert_eq!(from_value::<Move>(sent).unwrap(), chosen);
    }
}

#[test]
fn a_malformed_move_is_not_read() {
    for sent in [
        json!({"type": "fly"}),
        json!({"type": "step", "to": "up"}),
        json!({"type": "open", "at": [300, 0]}),
        json!({"type": "buy", "thing": "castle"}),
    ] {
        assert!(from_value::<Move>(sent).is_err());
    }
}

#[test]
fn views_and_events_are_read_back_as_they_were_sent() {
    let mut random = dice(0);
    let mut play = Position {
        game: descent(veteran(), 0),
        told: Vec::new(),
    };
    for _ in 0..200 {
        if let Some(chosen) = super::explorer::purposeful(&play.game, &mut random) {
            let sent = (play.make(chosen).view(), play.told.clone());
            assert_eq!(
                serde_json::from_str::<(View, Vec<Event>)>(&json(&sent)).unwrap(),
                sent
            );
        }
    }
    assert!(play.game.tally.fights > 0 && play.game.tally.chests > 0);
}

#[test]
fn an_event_from_a_newer_server_is_unknown() {
    let event = from_value::<Event>(json!({"type": "sneezed", "times": 2}));
    assert_eq!(event.unwrap(), Event::Unknown);
}
