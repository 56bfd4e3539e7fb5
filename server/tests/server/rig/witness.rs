//! Players of every game who move at random as fast as they can, and remember all they are shown.

use std::collections::{HashMap, HashSet};
use std::mem;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use futures_util::SinkExt;
use parlour_games::{CATALOGUE, Random, Seat, Seed, Viewer, find_game};
use parlour_server::store::Store;
use parlour_table::MatchId;
use serde_json::{Value, json};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;

use super::Guest;

// As the app does.
const PING_AFTER: Duration = Duration::from_secs(3);
const ANSWER_WITHIN: Duration = Duration::from_secs(4);

pub struct Witness {
    pub game: &'static str,
    pub token: String,
    /// Shared with the others in the room.
    pub progress: Arc<Mutex<Progress>>,
    /// Refusals that are no fault.
    pub excuses: Vec<&'static str>,
    random: Random,
    /// The latest that it was shown.
    pub turn: Option<u64>,
    /// By match and seat: the events, each with its place in that seat's history.
    pub seen: HashMap<(String, u64), Vec<(usize, Value)>>,
}

#[derive(Default)]
pub struct Progress {
    /// Those that their makers have seen confirmed.
    pub moves: usize,
    pub current_match: String,
    pub finished: HashSet<String>,
    pub longest_pause: Duration,
    last_move: Option<Instant>,
}

impl Witness {
    /// Fills `rooms` rooms of each game, with each player at the next of these addresses.
    pub async fn seat_all(addresses: &[SocketAddr], rooms: usize) -> Vec<Self> {
        let mut witnesses = Vec::new();
        for rules in CATALOGUE.repeat(rooms) {
            let (mut code, progress) = (None::<String>, Arc::default());
            for _ in 0..rules.usual_seats().0 {
                let address = addresses[witnesses.len() % addresses.len()];
                let mut guest = Guest::named(address, "Ana").await;
                let create = json!({"game": rules.id()});
                let room = match &code {
                    None => guest.ask("create", create, "room").await,
                    Some(code) => guest.join(code).await,
                };
                code = room["code"].as_str().map(str::to_owned);
                witnesses.push(Self {
                    game: rules.id(),
                    token: guest.token().to_owned(),
                    progress: Arc::clone(&progress),
                    // Requests cross: a rival may have moved, or the game begun, meanwhile.
                    excuses: vec!["already_started", "not_ready", "illegal_move"],
                    random: Random::new(Seed::from_number(witnesses.len() as u64), 0),
                    turn: Some(0),
                    seen: HashMap::new(),
                });
            }
        }
        witnesses
    }

    /// Each room's game and progress.
    pub fn rooms(witnesses: &[Self]) -> Vec<(&'static str, Arc<Mutex<Progress>>)> {
        let rooms = witnesses.chunk_by(|one, next| Arc::ptr_eq(&one.progress, &next.progress));
        rooms
            .map(|room| (room[0].game, Arc::clone(&room[0].progress)))
            .collect()
    }

    /// Returns when the socket closes or falls silent.
    pub async fn play(&mut self, mut guest: Guest) {
        let (mut seat, mut next_event, mut answered) = (0, 0, None);
        while let Some(text) = listen(&mut guest).await {
            let frame: Value = serde_json::from_str(&text).unwrap();
            let data = &frame["data"];
            let request = match frame["action"].as_str().unwrap() {
                "room" => {
                    seat = data["you"].as_u64().unwrap();
                    next_in_room(data)
                }
                "update" => {
                    let turn = self.note_turn(data);
                    self.note_events(data, seat, &mut next_event);
                    let legal = data["legal"].as_array().unwrap();
                    let offer = Some((turn, data["legal"].clone()));
                    let is_due =
                        !legal.is_empty() && mem::replace(&mut answered, offer.clone()) != offer;
                    is_due.then(|| {
                        (
                            "move",
                            json!({"turn": turn, "move": self.random.pick(legal)}),
                        )
                    })
                }
                "error" => {
                    let is_excused = self.excuses.iter().any(|code| data["code"] == *code);
                    assert!(is_excused, "{data}");
                    answered = None;
                    None
                }
                "left" => panic!("{}: a player was put out of their room: {data}", self.game),
                _ => None,
            };
            if let Some((action, data)) = request {
                tell(&mut guest, action, data).await;
            }
        }
    }

    fn note_turn(&mut self, update: &Value) -> u64 {
        let turn = update["turn"].as_u64().unwrap();
        let before = self.turn.replace(turn).unwrap_or(turn);
        assert!(turn >= before, "{}: a confirmed move is gone", self.game);
        assert!(turn <= before + 1, "{}: a move counted twice", self.game);
        let mut progress = self.progress.lock().unwrap();
        if turn > before {
            progress.moves += 1;
            let last = progress.last_move.replace(Instant::now());
            let pause = last.map(|last| last.elapsed()).unwrap_or_default();
            progress.longest_pause = progress.longest_pause.max(pause);
        }
        let id = update["match"].as_str().unwrap().to_owned();
        if !update["outcome"].is_null() {
            progress.finished.insert(id.clone());
        }
        progress.current_match = id;
        turn
    }

    fn note_events(&mut self, update: &Value, seat: u64, next: &mut usize) {
        let id = update["match"].as_str().unwrap().to_owned();
        let seen = self.seen.entry((id, seat)).or_default();
        let mut events = &update["events"];
        if let Some(first) = update["recent"]["first"].as_u64() {
            (*next, events) = (first as usize, &update["recent"]["events"]);
        } else if update["seed_hash"].is_string() {
            *next = 0;
        }
        for event in events.as_array().unwrap() {
            seen.push((*next, event.clone()));
            *next += 1;
        }
    }

    /// Fails unless each event that it was shown is in its place in the store. Returns their count.
    pub async fn check_against(&self, store: &dyn Store) -> usize {
        let game = self.game;
        let mut checked = 0;
        for ((id, seat), events) in &self.seen {
            let log = store.match_log(MatchId(id.clone())).await.unwrap();
            let viewer = Viewer::Seat(Seat(*seat as u8));
            let history = find_game(game).unwrap().history(&log, viewer).unwrap();
            for (place, shown) in events {
                let stored = history.get(*place);
                let stored = stored.map(|event| serde_json::from_str(event.get()).unwrap());
                assert_eq!(
                    stored.as_ref(),
                    Some(shown),
                    "{game}: event {place} of seat {seat}"
                );
            }
            checked += events.len();
        }
        assert!(checked > 0, "{game}");
        checked
    }
}

async fn listen(guest: &mut Guest) -> Option<String> {
    if let Ok(read) = timeout(PING_AFTER, guest.read()).await {
        return read.ok();
    }
    tell(guest, "ping", json!({})).await;
    timeout(ANSWER_WITHIN, guest.read()).await.ok()?.ok()
}

/// If the server is dead, there may still be updates to read.
async fn tell(guest: &mut Guest, action: &str, data: Value) {
    let frame = json!({"action": action, "data": data}).to_string();
    let _ = guest.socket.send(Message::text(frame)).await;
}

fn next_in_room(room: &Value) -> Option<(&'static str, Value)> {
    let seats = room["seats"].as_array().unwrap();
    let is_ready = seats[room["you"].as_u64().unwrap() as usize]["ready"] == true;
    match room["phase"].as_str().unwrap() {
        "finished" => Some(("rematch", json!({}))),
        "lobby" if room["you"] == room["host"] => Some(("start", json!({"anyway": true}))),
        "lobby" if !is_ready => Some(("ready", json!({"ready": true}))),
        _ => None,
    }
}
