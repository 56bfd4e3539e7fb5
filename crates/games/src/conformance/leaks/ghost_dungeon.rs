use serde_json::Value;

use crate::conformance::secrets::{
    events_keep_secrets, openings_keep_secrets, positions_keep_secrets,
};
use crate::ghost_dungeon::GhostDungeon as Honest;

/// One part of each item of one of the level's lists.
fn each(state: &Value, list: &str, pointer: &str) -> Value {
    let items = state["level"][list].as_array().unwrap().iter();
    items
        .filter_map(|item| item.pointer(pointer).cloned())
        .collect()
}

/// The same, but only of those that stand in a room that has been seen.
fn each_seen(mut state: Value, list: &str, place: &str, pointer: &str) -> Value {
    let rooms: Vec<crate::ghost_dungeon::Room> =
        serde_json::from_value(state["level"]["seen"].take()).unwrap();
    let items = state["level"][list].as_array_mut().unwrap();
    items.retain(|item| {
        let at = serde_json::from_value(item.pointer(place).unwrap().clone()).unwrap();
        rooms.iter().any(|room| room.encloses(at))
    });
    each(&state, list, pointer)
}

caught! { a_hidden_room_in_the_view, positions_keep_secrets, "the view leaks",
    fn in_view(state: impl Fn() -> Value) -> Value {
        each(&state(), "hidden", "/rows")
    }
}
caught! { a_hidden_room_in_the_first_view, openings_keep_secrets, "the view leaks",
    fn in_view(state: impl Fn() -> Value) -> Value {
        each(&state(), "hidden", "/corner")
    }
}
caught! { a_hidden_door_in_the_view, positions_keep_secrets, "the view leaks",
    fn in_view(state: impl Fn() -> Value) -> Value {
        each(&state(), "doors", "/at")
    }
}
caught! { the_contents_of_a_seen_chest_in_the_view, positions_keep_secrets, "the view leaks",
    fn in_view(state: impl Fn() -> Value) -> Value {
        each_seen(state(), "fixtures", "/0", "/1/chest")
    }
}
caught! { the_kind_of_a_seen_lurker_in_the_view, positions_keep_secrets, "the view leaks",
    fn in_view(state: impl Fn() -> Value) -> Value {
        each_seen(state(), "roamers", "/at", "/enemies/0")
    }
}
caught! { the_order_of_the_deck_in_the_view, positions_keep_secrets, "the view leaks",
    fn in_view(state: impl Fn() -> Value) -> Value {
        state()["encounter"]["fight"]["deck"].take()
    }
}
caught! { the_seed_in_the_view, positions_keep_secrets, "the view leaks",
    fn in_view(state: impl Fn() -> Value) -> Value {
        state()["seed"].take()
    }
}
caught! { the_seed_of_a_fight_in_the_view_after_a_move, events_keep_secrets, "the view leaks",
    fn in_view(state: impl Fn() -> Value) -> Value {
        state()["encounter"]["fight"]["seed"].take()
    }
}
caught! { the_contents_of_a_chest_in_a_refusal, positions_keep_secrets, "a refusal leaks",
    fn in_refusal(state: impl Fn() -> Value) -> Value {
        each(&state(), "fixtures", "/1/chest")
    }
}
caught! { moves_that_depend_on_the_seed, positions_keep_secrets, "the legal moves leak",
    fn hides_a_move(state: impl Fn() -> Value) -> bool {
        state()["seed"].as_str() < Some("8")
    }
}
