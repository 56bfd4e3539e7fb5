//! Players and writes, as a hall would hand them to a store.

use std::collections::BTreeMap;

use parlour_games::{MatchInput, MatchSetup, Outcome, Seat, SeatCount, Seed};
use parlour_server::store::{Credentials, NewAccount, Store, TokenHash};
use parlour_table::protocol::Username;
use parlour_table::{Change, Day, Face, MatchId, Moment, Name, Person, PlayerId, RoomCode, Write};
use serde_json::json;
use serde_json::value::RawValue;

pub const GAME: &str = "race";
pub const DAY: u64 = 24 * 60 * 60 * 1000;
/// Noon of [`today`].
pub const NOW: Moment = Moment(20_000 * DAY + DAY / 2);
pub const SEED: Seed = Seed([7; 32]);

pub fn today() -> Day {
    Day::of(NOW)
}

pub fn tomorrow() -> Day {
    Day::of(Moment(NOW.0 + DAY))
}

pub fn id(name: &str) -> PlayerId {
    format!("id-{name}").into()
}

pub fn name(text: &str) -> Name {
    Name::from_stored(text.to_owned())
}

pub fn person(called: &str) -> Person {
    Person {
        id: id(called),
        name: name(called),
        avatar: None,
        face: Face(3),
    }
}

pub fn token(text: &str) -> TokenHash {
    TokenHash::of(text)
}

pub fn username(typed: &str) -> Username {
    Username::parse(typed).unwrap()
}

pub fn code(text: &str) -> RoomCode {
    text.parse().unwrap()
}

pub fn game(text: &str) -> MatchId {
    MatchId(text.to_owned())
}

/// Each one's token is their name.
pub async fn add(store: &dyn Store, names: &[&str]) {
    for name in names {
        store
            .add_player(person(name), token(name), NOW)
            .await
            .unwrap();
    }
}

pub fn account(name: &str, typed: &str) -> NewAccount {
    NewAccount {
        person: person(name),
        first_token: None,
        username: username(typed),
        password_hash: "first".to_owned(),
    }
}

/// Adds the player, with their name as their username.
pub async fn register(store: &dyn Store, name: &str) {
    let new = NewAccount {
        first_token: Some(token(name)),
        ..account(name, name)
    };
    store.add_account(new, NOW).await.unwrap().unwrap();
}

pub async fn credentials(store: &dyn Store, name: &str) -> Credentials {
    store.credentials_of(id(name)).await.unwrap().unwrap()
}

pub fn write(room: &str, sequence: u64, changes: impl IntoIterator<Item = Change>) -> Write {
    Write {
        room: code(room),
        sequence,
        at: Moment(NOW.0 + sequence),
        changes: changes.into_iter().collect(),
    }
}

pub fn state(text: &str, current: Option<&str>) -> Change {
    Change::Room {
        state: text.to_owned(),
        current_match: current.map(game),
    }
}

/// A state that the table can read.
pub fn seating(chairs: &[&str], bench: &[&str], current: Option<&str>) -> Change {
    let seat = |names: &[&str]| -> Vec<_> {
        let chair = |name: &&str| {
            json!({
                "sitter": {"person": id(name)}, "name": name, "face": 3, "ready": false,
                "lent": false, "left": false, "earlier_turns": 0,
            })
        };
        names.iter().map(chair).collect()
    };
    let room = json!({
        "format": 2, "game": GAME, "options": {}, "public": false, "host": id(chairs[0]),
        "chairs": seat(chairs), "bench": seat(bench), "chat": [],
    });
    state(&room.to_string(), current)
}

pub fn raw(json: &str) -> Box<RawValue> {
    RawValue::from_string(json.to_owned()).unwrap()
}

/// A seat named `bot` has one.
pub fn started(of: &str, names: &[&str]) -> Change {
    let setup = MatchSetup {
        game: GAME.to_owned(),
        version: 1,
        options: raw(r#"{"laps": 2.50}"#),
        seats: SeatCount(names.len() as u8),
        seed: SEED,
    };
    Change::MatchStarted {
        id: game(of),
        setup,
        players: names
            .iter()
            .map(|&it| (it != "bot").then(|| id(it)))
            .collect(),
        looks: names.iter().map(|_| (name("Robin"), Face(9))).collect(),
        public: !of.starts_with("private"),
    }
}

pub fn input(of: &str, index: usize, seat: u8, chosen: Option<&str>) -> Change {
    let input = MatchInput {
        seat: Seat(seat),
        chosen: chosen.map(raw),
        by_bot: index % 2 == 1,
    };
    Change::Input {
        id: game(of),
        index,
        input,
    }
}

/// Each seat's figure `laps` is ten times its place.
pub fn ended(of: &str, places: &[u8]) -> Change {
    let seats = (0..).map(Seat).zip(places);
    let laps = |&place: &u8| BTreeMap::from([("laps".to_owned(), 10 * u32::from(place))]);
    let outcome = Outcome {
        winners: seats
            .filter(|&(_, &place)| place == 1)
            .map(|(seat, _)| seat)
            .collect(),
        places: places.to_vec(),
        figures: places.iter().map(laps).collect(),
        kept: None,
    };
    Change::MatchEnded {
        id: game(of),
        outcome: Some(outcome),
        removed: Vec::new(),
    }
}

/// A whole match, in which they finish in the order of their seats.
pub fn race(of: &str, names: &[&str]) -> Vec<Change> {
    let places: Vec<u8> = (1..=names.len() as u8).collect();
    vec![
        started(of, names),
        input(of, 0, 0, Some("1")),
        ended(of, &places),
    ]
}

/// With a score it is finished and ranked.
pub fn daily(of: &str, name: &str, is_first: bool, score: Option<u32>) -> Vec<Change> {
    let (player, day) = (id(name), today());
    let mut changes = vec![
        started(of, &[name]),
        Change::DailyStarted {
            id: game(of),
            day,
            player,
            is_first,
        },
    ];
    if let Some(score) = score {
        let scored = Change::DailyScored {
            id: game(of),
            score,
        };
        changes.extend([input(of, 0, 0, Some("1")), ended(of, &[1]), scored]);
    }
    changes
}

/// The only write of a room that opens and closes with it.
pub fn passing(room: &str, changes: Vec<Change>) -> Vec<Write> {
    vec![write(
        room,
        1,
        changes.into_iter().chain([Change::RoomClosed]),
    )]
}

pub async fn play(store: &dyn Store, changes: Vec<Change>) {
    store.commit(passing("PPPP", changes)).await.unwrap();
}
