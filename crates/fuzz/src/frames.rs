//! The socket's messages, a line each, in both directions.

use std::time::Duration;

use parlour_client::{Client, Identity};
use parlour_games::Seed;
use parlour_table::protocol::{ClientMessage, ServerMessage};
use parlour_table::{Effects, Face, Input, Moment, Name, Person, PlayerId, Table};

use crate::{Target, owned};

const PEOPLE: [&str; 4] = ["a", "b", "c", "d"];
const MOST_LINES: usize = 40;

/// A line is its sender's letter and then a frame, in which `$` is the code of `a`'s room.
pub const REQUESTS: Target = Target {
    name: "requests",
    run: |script| answers_to(script).is_some(),
    examples: scripts,
};

/// What a server says, to a client that asks nothing.
pub const ANSWERS: Target = Target {
    name: "answers",
    run: |frames| {
        let mut client = Client::new(identity(), Moment(0));
        client.wake(Moment(0));
        let mut lines = frames.lines().take(MOST_LINES);
        for frame in lines.clone() {
            client.received(frame, Moment(1));
            let state = client.state();
            state.has_teammates();
            if let Some(sitting) = state.sitting {
                sitting.events_up_to(sitting.latest().events_before);
            }
        }
        lines.all(|frame| ServerMessage::decode(frame).is_some())
    },
    examples: || {
        let welcome = r#"{"action":"welcome","data":{"player":"a","token":"t","name":"a","face":0,"room":null,"address":""}}"#;
        let heard = |script: String| {
            format!(
                "{welcome}\n{}",
                answers_to(&script).expect("it reads").join("\n")
            )
        };
        scripts().into_iter().map(heard).collect()
    },
};

pub fn identity() -> Identity {
    Identity {
        name: person("a").name,
        face: Face(0),
        token: None,
    }
}

fn person(letter: &str) -> Person {
    Person {
        id: letter.to_owned().into(),
        name: Name::from_stored(letter.to_owned()),
        avatar: None,
        face: Face(0),
    }
}

/// What `a` is told, if every line can be read.
fn answers_to(script: &str) -> Option<Vec<String>> {
    let (mut table, mut effects) = (Table::new(Seed::from_number(0)), Effects::default());
    let (mut now, mut is_all_read) = (Moment(1_800_000_000_000), true);
    table.restore_dailies(Vec::new());
    for letter in PEOPLE {
        table.handle(now, Input::Connected(person(letter)), &mut effects);
    }
    let first = PlayerId::from(PEOPLE[0].to_owned());
    for line in script.lines().take(MOST_LINES) {
        let code = table.room_of(&first).map(String::from).unwrap_or_default();
        let (sender, frame) = line.split_at_checked(1)?;
        let Ok(message) = ClientMessage::decode(&frame.replace('$', &code)) else {
            is_all_read = false;
            continue;
        };
        let again = ClientMessage::decode(&message.encode()).map(|again| again.encode());
        assert_eq!(again, Ok(message.encode()));
        now = now + Duration::from_secs(10);
        table.handle(
            now,
            Input::Message(sender.to_owned().into(), message),
            &mut effects,
        );
        table.handle(now, Input::Wake, &mut effects);
        assert_eq!(effects.set_aside, []);
    }
    let heard = effects.deliveries.iter().filter(|sent| sent.to == first);
    let frames: Vec<String> = heard.map(|sent| sent.message.encode()).collect();
    for frame in &frames {
        assert!(ServerMessage::decode(frame).is_some(), "{frame}");
    }
    is_all_read.then_some(frames)
}

fn scripts() -> Vec<String> {
    owned([
        r#"a{"action":"create","data":{"game":"love-letter","options":{"edition":"court","hearts":2,"starter":0,"face_up":true},"public":true}}
b{"action":"join","data":{"code":"$"}}
a{"action":"add_bot","data":{"level":"easy"}}
a{"action":"configure","data":{"options":{"starter":1},"order":[1,0,2]}}
a{"action":"remove_bot","data":{"seat":2}}
a{"action":"set_room","data":{"clock":15,"locked":false,"public":false}}
b{"action":"ready","data":{"ready":true}}
a{"action":"start"}
c{"action":"join","data":{"code":"$","wait":true}}
a{"action":"move","data":{"turn":0,"move":{"card":"guard","target":0,"guess":"king"}}}
a{"action":"move","data":{"turn":9,"move":null}}
b{"action":"nudge"}
a{"action":"history","data":{"before":1}}
a{"action":"ban","data":{"player":"b"}}
a{"action":"switch_game","data":{"game":"ring-duel"}}
a{"action":"start","data":{"anyway":true}}"#,
        r#"a{"action":"play_bots","data":{"game":"scotland-yard","players":3,"level":"expert","options":{"mr_x":1,"detectives":2,"length":"short","peeking":true}}}
a{"action":"move","data":{"turn":0,"move":{"type":"peek"}}}
a{"action":"point","data":{"at":[7]}}
a{"action":"chat","data":{"text":"go","team":true,"nonce":"1"}}
b{"action":"watch","data":{"code":"$"}}
b{"action":"react","data":{"reaction":"thanks"}}
b{"action":"ask_seat","data":{"seat":0}}
a{"action":"answer_ask","data":{"player":"b","allow":true}}
a{"action":"leave"}"#,
        r#"a{"action":"quick_match","data":{"game":"love-letter","players":3}}
b{"action":"quick_match","data":{"game":"love-letter"}}
a{"action":"waiting","data":{"game":"love-letter"}}
b{"action":"fill_with_bots","data":{}}
a{"action":"lend_seat","data":{"seat":1}}
b{"action":"reclaim_seat"}
b{"action":"rematch"}
a{"action":"remove_player","data":{"seat":1}}"#,
        r#"a{"action":"create","data":{"game":"ring-duel","options":{"fellowship":1,"gold":"purse"}}}
a{"action":"daily","data":{"game":"ghost-dungeon","abandon":true}}
a{"action":"move","data":{"turn":0,"move":{"type":"step","to":"ne"}}}"#,
        r#"a{"action":"hello","data":{"protocol":1,"name":"Ana","token":null,"face":3}}
a{"action":"profile","data":{"name":"Bo","face":1}}
a{"data":null,"action":"ping"}"#,
    ])
}
