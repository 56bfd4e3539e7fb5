//! The real binary is killed again and again while rooms of every game play as fast as they can.

use std::collections::HashMap;
use std::net::SocketAddr;

use futures_util::SinkExt;
use futures_util::future::join_all;
use parlour_games::{CATALOGUE, Random, Seat, Seed, Viewer, find_game};
use parlour_server::store::{SqliteStore, Store};
use parlour_table::MatchId;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::Message;

use crate::rig::{Guest, Process, binary, soon};

/// `KILLS=100` is the full run.
const KILLS: usize = 10;
const ROOMS_A_GAME: usize = 2;

/// Plays at random, and remembers all that it is shown.
struct Witness {
    game: &'static str,
    token: String,
    random: Random,
    turn: u64,
    /// By match and seat: the events, each with its place in that seat's history.
    seen: HashMap<(String, u64), Vec<(usize, Value)>>,
}

impl Witness {
    /// Returns when the server dies. Each move that it sees confirmed is sent to `moves`.
    async fn play(&mut self, mut guest: Guest, moves: mpsc::UnboundedSender<&'static str>) {
        let (mut seat, mut next_event, mut answered) = (0, 0, None);
        while let Ok(text) = guest.read().await {
            let frame: Value = serde_json::from_str(&text).unwrap();
            let data = &frame["data"];
            let request = match frame["action"].as_str().unwrap() {
                "room" => {
                    seat = data["you"].as_u64().unwrap();
                    next_in_room(data)
                }
                "update" => {
                    let turn = data["turn"].as_u64().unwrap();
                    assert!(turn >= self.turn, "{}: a confirmed move is gone", self.game);
                    assert!(turn <= self.turn + 1, "{}: a move counted twice", self.game);
                    if turn > std::mem::replace(&mut self.turn, turn) {
                        let _ = moves.send(self.game);
                    }
                    self.note_events(data, seat, &mut next_event);
                    let legal = data["legal"].as_array().unwrap();
                    let offer = Some((turn, data["legal"].clone()));
                    let is_due = !legal.is_empty()
                        && std::mem::replace(&mut answered, offer.clone()) != offer;
                    is_due.then(|| {
                        (
                            "move",
                            json!({"turn": turn, "move": self.random.pick(legal)}),
                        )
                    })
                }
                "error" => {
                    // Requests cross: a rival may have moved, or the game begun, meanwhile.
                    let crossed = ["already_started", "not_ready", "illegal_move"];
                    assert!(crossed.iter().any(|code| data["code"] == *code), "{data}");
                    answered = None;
                    None
                }
                _ => None,
            };
            if let Some((action, data)) = request {
                let frame = json!({"action": action, "data": data}).to_string();
                // If the server is dead, there may still be updates to read.
                let _ = guest.socket.send(Message::text(frame)).await;
            }
        }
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

async fn seat_witnesses(address: SocketAddr) -> Vec<Witness> {
    let mut witnesses = Vec::new();
    for rules in CATALOGUE.repeat(ROOMS_A_GAME) {
        let mut code = None::<String>;
        for _ in 0..rules.usual_seats().0 {
            let mut guest = Guest::named(address, "Ana").await;
            let room = match &code {
                None => {
                    guest
                        .ask("create", json!({"game": rules.id()}), "room")
                        .await
                }
                Some(code) => guest.join(code).await,
            };
            code = room["code"].as_str().map(str::to_owned);
            witnesses.push(Witness {
                game: rules.id(),
                token: guest.token().to_owned(),
                random: Random::new(Seed::from_number(witnesses.len() as u64), 0),
                turn: 0,
                seen: HashMap::new(),
            });
        }
    }
    witnesses
}

#[tokio::test]
async fn no_kill_under_load_loses_or_changes_anything_that_was_shown() {
    let kills = std::env::var("KILLS").map_or(KILLS, |kills| kills.parse().unwrap());
    let data = TempDir::new().unwrap();
    let mut command = binary(data.path());
    command.arg("--no-rate-limits");
    let (mut server, mut address) = Process::start(&mut command).await;
    let mut witnesses = seat_witnesses(address).await;
    let mut confirmed = 0;
    for kill in 0..kills {
        let guests = join_all(
            witnesses
                .iter()
                .map(|it| Guest::returning(address, &it.token)),
        )
        .await;
        let (sender, mut moves) = mpsc::unbounded_channel();
        let playing = witnesses.iter_mut().zip(guests);
        let playing = playing.map(|(witness, guest)| witness.play(guest, sender.clone()));
        let killing = async {
            let mut counts: HashMap<_, _> = CATALOGUE.iter().map(|rules| (rules.id(), 0)).collect();
            while counts.values().any(|&count| count < 3 + kill % 7) {
                let game = soon("a move in every game", moves.recv()).await.unwrap();
                *counts.get_mut(game).unwrap() += 1;
            }
            server.kill();
            confirmed += counts.values().sum::<usize>();
        };
        soon("a kill", async { tokio::join!(join_all(playing), killing) }).await;
        (server, address) = Process::start(&mut command).await;
    }
    server.kill();

    let store = SqliteStore::open(data.path()).await.unwrap();
    let mut checked = 0;
    for Witness { game, seen, .. } in &witnesses {
        assert!(seen.values().any(|events| !events.is_empty()), "{game}");
        for ((id, seat), events) in seen {
            let log = store.match_log(MatchId(id.clone())).await.unwrap();
            let viewer = Viewer::Seat(Seat(*seat as u8));
            let history = find_game(game).unwrap().history(&log, viewer).unwrap();
            for (place, shown) in events {
                let stored = history
                    .get(*place)
                    .map(|event| serde_json::from_str(event.get()).unwrap());
                assert_eq!(
                    stored.as_ref(),
                    Some(shown),
                    "{game}: event {place} of seat {seat}"
                );
            }
            checked += events.len();
        }
    }
    println!(
        "{kills} kills, {confirmed} moves confirmed before them, {checked} shown events found stored"
    );
}
