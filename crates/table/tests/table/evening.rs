//! A table with a store, a clock, and players who remember what they were sent.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use parlour_games::love_letter::LoveLetter;
use parlour_games::scotland_yard::ScotlandYard;
use parlour_games::{Rules, RulesOf, Seed};
use parlour_table::protocol::ClientMessage;
use parlour_table::{
    Effects, Face, Input, Moment, Name, Person, PlayerId, RestoreError, RoomCode, StoredRoom,
    Table, ThinkJob,
};
use serde_json::{Value, json};

use crate::climb::Climb;
use crate::secret_ballot::SecretBallot;
use crate::snap::Snap;
use crate::store::Store;

pub const GAME: &str = "love-letter";
pub const DAY: u64 = 24 * 60 * 60;

pub static GAMES: &[&dyn Rules] = &[
    &RulesOf::<LoveLetter>::NEW,
    &RulesOf::<ScotlandYard>::NEW,
    &RulesOf::<SecretBallot>::NEW,
    &RulesOf::<Climb>::NEW,
    &RulesOf::<Snap>::NEW,
];

/// A player's id is also their name, unless they connect under another.
pub struct Evening {
    pub table: Table,
    pub store: Store,
    pub set_aside: Vec<RoomCode>,
    /// While this is set, bots' jobs pile up in `thinking`.
    pub bots_are_slow: bool,
    pub thinking: VecDeque<ThinkJob>,
    /// It starts at 08:00 UTC on 2027-01-15.
    pub now: Moment,
    /// The frames on each open socket.
    sockets: BTreeMap<String, Vec<Value>>,
}

impl Evening {
    pub fn new() -> Self {
        Self::seeded(0)
    }

    pub fn seeded(seed: u64) -> Self {
        let mut table = Table::with_games(GAMES, Seed::from_number(seed));
        table.restore_dailies(Vec::new());
        Self {
            table,
            store: Store::default(),
            set_aside: Vec::new(),
            bots_are_slow: false,
            thinking: VecDeque::new(),
            now: Moment(1_800_000_000_000),
            sockets: BTreeMap::new(),
        }
    }

    /// These people in one lobby, seated in this order. The first is host and will start.
    pub fn lobby(people: &[&str]) -> Self {
        Self::lobby_of(GAME, json!({"starter": 0}), people)
    }

    pub fn lobby_of(game: &str, options: Value, people: &[&str]) -> Self {
        let mut evening = Self::new();
        evening.connect(people[0]);
        evening.send(
            people[0],
            "create",
            json!({"game": game, "options": options}),
        );
        for guest in &people[1..] {
            evening.connect(guest);
            evening.join(guest, people[0]);
        }
        evening
    }

    /// A game in which the first of these people is to move.
    pub fn game(people: &[&str]) -> Self {
        Self::lobby(people).started_by(people[0])
    }

    /// The same, to ten hearts.
    pub fn long_game(people: &[&str]) -> Self {
        Self::lobby_of(GAME, json!({"starter": 0, "hearts": 10}), people).started_by(people[0])
    }

    pub fn finished(people: &[&str]) -> Self {
        let mut evening = Self::game(people);
        evening.play_out();
        evening
    }

    pub fn started_by(mut self, host: &str) -> Self {
        self.send(host, "start", json!({"anyway": true}));
        self
    }

    /// A new server on what this one has stored, `seconds` later, with nobody connected.
    pub fn restarted_after(&self, seconds: u64) -> Self {
        let mut next = Self {
            store: self.store.clone(),
            now: self.now + Duration::from_secs(seconds),
            ..Self::seeded(u64::MAX - self.store.writes as u64)
        };
        next.table.restore_dailies(self.store.dailies.clone());
        for stored in self.store.rooms() {
            next.restore(stored).unwrap();
        }
        next
    }

    pub fn restore(&mut self, stored: StoredRoom) -> Result<(), RestoreError> {
        let mut effects = Effects::default();
        let restored = self.table.restore(self.now, stored, &mut effects);
        self.carry_out(effects);
        restored
    }

    pub fn connect(&mut self, who: &str) {
        self.connect_as(who, who);
    }

    pub fn connect_as(&mut self, who: &str, name: &str) {
        self.sockets.insert(who.to_owned(), Vec::new());
        self.feed(Input::Connected(person(who, name)));
    }

    pub fn disconnect(&mut self, who: &str) {
        self.sockets.remove(who);
        self.feed(Input::Disconnected(id(who)));
    }

    pub fn connected(&self) -> Vec<String> {
        self.sockets.keys().cloned().collect()
    }

    /// Sends a request, and returns its error if it is refused. A refusal may store nothing.
    pub fn try_send(&mut self, who: &str, action: &str, data: Value) -> Option<Value> {
        let (heard, writes) = (self.frames(who).len(), self.store.writes);
        let frame = json!({"action": action, "data": data}).to_string();
        self.feed(Input::Message(
            id(who),
            ClientMessage::decode(&frame).unwrap(),
        ));
        let error = self.frames(who)[heard..]
            .iter()
            .find(|frame| frame["action"] == "error")?;
        assert_eq!(self.store.writes, writes, "{frame} was refused, yet stored");
        Some(error["data"].clone())
    }

    #[track_caller]
    pub fn send(&mut self, who: &str, action: &str, data: Value) {
        assert_eq!(self.try_send(who, action, data), None);
    }

    /// The error code of a request that must be refused.
    #[track_caller]
    pub fn refusal(&mut self, who: &str, action: &str, data: Value) -> Value {
        self.try_send(who, action, data).expect("it was accepted")["code"].clone()
    }

    #[track_caller]
    pub fn join(&mut self, who: &str, friend: &str) {
        self.send(who, "join", self.door_of(friend));
    }

    /// Connects, and takes a seat or else a place on the bench.
    #[track_caller]
    pub fn queue(&mut self, who: &str, friend: &str) {
        self.connect(who);
        let code = self.place(friend).unwrap();
        self.send(who, "join", json!({"code": code, "wait": true}));
    }

    #[track_caller]
    pub fn switch(&mut self, host: &str, game: &str) {
        self.send(host, "switch_game", json!({"game": game}));
    }

    /// Plays a match of [`Snap`] from the lobby, or from the last result.
    #[track_caller]
    pub fn snap(&mut self, host: &str, winner: &str) {
        if self.room(host)["phase"] == "finished" {
            self.send(host, "rematch", json!({}));
        }
        self.send(host, "start", json!({"anyway": true}));
        self.repeat(winner, "snap", 1);
    }

    pub fn watch(&mut self, who: &str, friend: &str) {
        self.connect(who);
        self.send(who, "watch", self.door_of(friend));
    }

    /// The data of a `join` or `watch` for this player's room.
    pub fn door_of(&self, who: &str) -> Value {
        json!({"code": self.place(who).unwrap()})
    }

    pub fn place(&self, who: &str) -> Option<RoomCode> {
        self.table.room_of(&id(who))
    }

    /// The data of a `move` that this player could send now.
    pub fn next_move(&self, who: &str) -> Value {
        let update = self.update(who);
        json!({"turn": update["turn"], "move": update["legal"][0]})
    }

    #[track_caller]
    pub fn repeat(&mut self, who: &str, chosen: &str, times: usize) {
        for _ in 0..times {
            let turn = self.update(who)["turn"].clone();
            self.send(who, "move", json!({"turn": turn, "move": chosen}));
        }
    }

    /// Moves for the connected player whom the game waits for, if there is one.
    pub fn play_once(&mut self) -> bool {
        let has_move = |who: &String| !self.next_move(who)["move"].is_null();
        let Some(mover) = self.connected().into_iter().find(has_move) else {
            return false;
        };
        self.send(&mover, "move", self.next_move(&mover));
        true
    }

    pub fn play_out(&mut self) {
        while self.play_once() {}
    }

    pub fn wait(&mut self, seconds: u64) {
        let end = self.now + Duration::from_secs(seconds);
        while let Some(at) = self.table.next_wake().filter(|&at| at <= end) {
            self.now = self.now.max(at);
            self.feed(Input::Wake);
        }
        self.now = end;
    }

    pub fn frames(&self, who: &str) -> &[Value] {
        &self.sockets[who]
    }

    pub fn actions(&self, who: &str) -> Vec<&str> {
        self.frames(who)
            .iter()
            .map(|frame| frame["action"].as_str().unwrap())
            .collect()
    }

    /// The data of each frame of one kind on this player's socket.
    pub fn all(&self, who: &str, action: &str) -> Vec<&Value> {
        let frames = self
            .frames(who)
            .iter()
            .filter(|frame| frame["action"] == action);
        frames.map(|frame| &frame["data"]).collect()
    }

    /// The latest of them, or null.
    pub fn last(&self, who: &str, action: &str) -> Value {
        let frame = self
            .frames(who)
            .iter()
            .rfind(|frame| frame["action"] == action);
        frame.map_or(Value::Null, |frame| frame["data"].clone())
    }

    pub fn room(&self, who: &str) -> Value {
        self.last(who, "room")
    }

    pub fn update(&self, who: &str) -> Value {
        self.last(who, "update")
    }

    /// One field of every seat, as this player was last shown it.
    pub fn seats(&self, who: &str, field: &str) -> Value {
        let room = self.room(who);
        room["seats"]
            .as_array()
            .unwrap()
            .iter()
            .map(|seat| seat[field].clone())
            .collect()
    }

    /// The names on the bench, as this player was last shown it.
    pub fn bench(&self, who: &str) -> Value {
        let room = self.room(who);
        let bench = room["bench"].as_array().into_iter().flatten();
        bench.map(|waiting| waiting["name"].clone()).collect()
    }

    /// Each line of the night's score as its name, wins and games.
    pub fn tally(&self, who: &str) -> Value {
        let room = self.room(who);
        let lines = room["tally"].as_array().into_iter().flatten();
        lines
            .map(|line| json!([line["name"], line["wins"], line["games"]]))
            .collect()
    }

    pub fn feed(&mut self, input: Input) {
        let mut effects = Effects::default();
        self.table.handle(self.now, input, &mut effects);
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Effects) {
        for write in effects.writes {
            self.store.commit(write);
        }
        for delivery in effects.deliveries {
            if let Some(frames) = self.sockets.get_mut(delivery.to.as_str()) {
                frames.push(serde_json::from_str(&delivery.message.encode()).unwrap());
            }
        }
        self.set_aside.extend(effects.set_aside);
        self.thinking.extend(effects.thinking);
        while !self.bots_are_slow
            && let Some(job) = self.thinking.pop_front()
        {
            self.feed(Input::Thought(job.run()));
        }
    }
}

pub fn person(who: &str, name: &str) -> Person {
    Person {
        id: id(who),
        name: Name::parse(name).unwrap(),
        avatar: None,
        face: Face(0),
    }
}

pub fn id(who: &str) -> PlayerId {
    who.to_owned().into()
}
