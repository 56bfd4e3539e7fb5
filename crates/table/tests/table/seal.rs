//! The hash of a deal's seed at the start, and the seed itself at the end.

use parlour_games::Seed;
use serde_json::json;

use crate::climb::CLIMB;
use crate::evening::{DAY, Evening};

fn seed_of(evening: &Evening, who: &str) -> Seed {
    let id = serde_json::from_value(evening.update(who)["match"].clone()).unwrap();
    evening.store.matches[&id].log.setup.seed
}

fn has_been_sent(evening: &Evening, who: &str, seed: Seed) -> bool {
    let frames = json!(evening.frames(who)).to_string();
    frames.contains(&String::from(seed))
}

#[test]
fn the_hash_comes_with_the_deal_and_with_every_catch_up() {
    let mut evening = Evening::game(&["Ana", "Ben"]);
    let hash = seed_of(&evening, "Ana").hash();
    assert_eq!(evening.update("Ben")["seed_hash"], hash);
    evening.play_once();
    assert_eq!(evening.update("Ben")["seed_hash"], json!(null));

    let mut evening = evening.restarted_after(5);
    evening.connect("Ben");
    evening.watch("Wim", "Ben");
    for who in ["Ben", "Wim"] {
        assert_eq!(evening.update(who)["seed_hash"], hash);
    }
}

#[test]
fn nobody_is_sent_the_seed_before_the_last_move_and_everyone_is_then() {
    let mut evening = Evening::game(&["Ana", "Ben", "Cy", "Di"]);
    let seed = seed_of(&evening, "Ana");
    evening.queue("Eve", "Ana");
    evening.watch("Wim", "Ana");
    evening.send("Cy", "leave", json!({}));
    evening.send("Ana", "ban", json!({"player": "Di"}));
    while evening.room("Ana")["phase"] == "playing" {
        for who in ["Ana", "Eve", "Wim"] {
            evening.connect(who);
            evening.send(who, "history", json!({}));
        }
        for who in evening.connected() {
            assert!(!has_been_sent(&evening, &who, seed), "{who}");
        }
        assert!(evening.play_once());
    }
    for who in ["Ana", "Ben", "Eve", "Wim"] {
        assert_eq!(evening.update(who)["seed"], json!(seed));
    }
}

#[test]
fn the_next_match_has_a_seed_of_its_own() {
    let mut evening = Evening::finished(&["Ana", "Ben"]);
    let last = seed_of(&evening, "Ana");
    evening.send("Ana", "rematch", json!({}));
    let evening = evening.started_by("Ana");
    let next = seed_of(&evening, "Ana");
    assert_ne!(next, last);
    assert_eq!(evening.update("Ben")["seed_hash"], next.hash());
    assert!(!has_been_sent(&evening, "Ben", next));
}

#[test]
fn a_daily_seed_waits_for_the_end_of_its_day_too() {
    let mut evening = Evening::new();
    for who in ["Ana", "Ben"] {
        evening.connect(who);
        evening.send(who, "daily", json!({"game": CLIMB}));
    }
    let seed = seed_of(&evening, "Ana");
    evening.repeat("Ana", "camp", 1);
    assert!(!has_been_sent(&evening, "Ana", seed));

    evening.wait(DAY - 1);
    for (who, is_sent) in [("Ana", true), ("Ben", false)] {
        evening.connect(who);
        assert_eq!(has_been_sent(&evening, who, seed), is_sent);
    }
}
