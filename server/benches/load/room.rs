//! Four players of Love Letter, who play at random and deal again when a game ends.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt, stream};
use parlour_games::{Json, Random, Seed};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

pub const SEATS: usize = 4;
const OPENING_AT_ONCE: usize = 64;

pub struct Player(pub WebSocketStream<TcpStream>);

#[derive(Deserialize)]
struct Frame {
    action: String,
    data: Fields,
}

/// The few that are needed, so that the driver leaves the machine to the server.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    pub code: String,
    pub turn: u64,
    legal: Vec<Json>,
    outcome: Option<Json>,
    #[serde(skip)]
    bytes: usize,
}

impl Player {
    /// Players with the same `household` claim the same forwarded address.
    pub async fn connect(server: SocketAddr, household: u32) -> Self {
        let mut request = format!("ws://{server}/ws").into_client_request().unwrap();
        let from = Ipv4Addr::from_bits(10 << 24 | household).to_string();
        request
            .headers_mut()
            .insert("x-forwarded-for", from.parse().unwrap());
        let stream = TcpStream::connect(server).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let config = WebSocketConfig::default().read_buffer_size(2048);
        Self(
            client_async_with_config(request, stream, Some(config))
                .await
                .unwrap()
                .0,
        )
    }

    pub async fn guest(server: SocketAddr, household: u32) -> Self {
        let mut player = Self::connect(server, household).await;
        player
            .send("hello", json!({"protocol": 1, "name": "Player"}))
            .await;
        player.wait_for("welcome").await;
        player
    }

    pub async fn send(&mut self, action: &str, data: Value) {
        self.0.send(frame(action, data)).await.unwrap();
    }

    pub async fn wait_for(&mut self, wanted: &str) -> Fields {
        loop {
            if let Message::Text(text) = self.0.next().await.unwrap().unwrap() {
                let Frame { action, data } = serde_json::from_str(&text).unwrap();
                assert_ne!(action, "error", "{text}");
                if action == wanted {
                    return Fields {
                        bytes: text.len(),
                        ..data
                    };
                }
            }
        }
    }
}

pub fn frame(action: &str, data: Value) -> Message {
    Message::text(json!({"action": action, "data": data}).to_string())
}

pub struct Room {
    players: Vec<Player>,
    updates: Vec<Fields>,
    random: Random,
    /// In the current game.
    pub moves: usize,
}

/// One move, from sending it until the last of the four has its update.
pub struct Sample {
    pub latency: Duration,
    pub mean_update_bytes: f64,
}

impl Room {
    /// Each player connects to any one of `servers`.
    pub async fn open_many(servers: &[SocketAddr], count: u32) -> Vec<Self> {
        let opening = (0..count).map(|number| Self::open(servers, number));
        let mut opening = stream::iter(opening).buffer_unordered(OPENING_AT_ONCE);
        let (mut rooms, mut last_ping) = (Vec::new(), Instant::now());
        while let Some(room) = opening.next().await {
            rooms.push(room);
            // On a slow disk the first would be dropped as silent before the last had opened.
            if last_ping.elapsed() > Duration::from_secs(10) {
                for player in rooms
                    .iter_mut()
                    .flat_map(|room: &mut Self| &mut room.players)
                {
                    player
                        .0
                        .send(Message::Pong(Default::default()))
                        .await
                        .unwrap();
                }
                last_ping = Instant::now();
            }
        }
        rooms
    }

    async fn open(servers: &[SocketAddr], number: u32) -> Self {
        let mut balancer = Random::new(Seed::from_number(number.into()), 1);
        let connect = |()| Player::guest(*balancer.pick(servers).unwrap(), number);
        let mut players = join_all([(); SEATS].map(connect)).await;
        let create = json!({"game": "love-letter", "options": {"hearts": 10}});
        players[0].send("create", create).await;
        let code = players[0].wait_for("room").await.code;
        for player in &mut players[1..] {
            player.send("join", json!({"code": code})).await;
            player.wait_for("room").await;
        }
        let mut room = Self {
            players,
            updates: Vec::new(),
            random: Random::new(Seed::from_number(number.into()), 0),
            moves: 0,
        };
        room.deal().await;
        room
    }

    async fn deal(&mut self) {
        self.players[0].send("start", json!({"anyway": true})).await;
        self.hear().await;
        self.moves = 0;
    }

    async fn hear(&mut self) {
        self.updates.clear();
        for player in &mut self.players {
            self.updates.push(player.wait_for("update").await);
        }
    }

    pub async fn step(&mut self) -> Sample {
        if self.updates[0].outcome.is_some() {
            self.players[0].send("rematch", json!({})).await;
            self.deal().await;
        }
        let mover = self
            .updates
            .iter()
            .position(|it| !it.legal.is_empty())
            .unwrap();
        let Fields { turn, legal, .. } = &self.updates[mover];
        let (turn, chosen) = (*turn, self.random.pick(legal).unwrap());
        let request = format!(r#"{{"action":"move","data":{{"turn":{turn},"move":{chosen}}}}}"#);
        let sent = Instant::now();
        self.players[mover]
            .0
            .send(Message::text(request))
            .await
            .unwrap();
        self.hear().await;
        assert_eq!(self.updates[mover].turn, turn + 1);
        self.moves += 1;
        let bytes: usize = self.updates.iter().map(|update| update.bytes).sum();
        Sample {
            latency: sent.elapsed(),
            mean_update_bytes: bytes as f64 / SEATS as f64,
        }
    }
}

/// Each room makes `moves` moves, `period` apart from a random start. A move that is sent late, as
/// when the one before it was slow, has that delay added to its latency.
pub async fn play(rooms: &mut Vec<Room>, moves: u32, period: Duration) -> Vec<Sample> {
    let start = Instant::now();
    let play_room = |mut room: Room| async move {
        let first = start + period * room.random.below(10_000) as u32 / 10_000;
        let mut samples = Vec::new();
        for due in (0..moves).map(|step| first + period * step) {
            let behind = if period.is_zero() {
                Duration::ZERO
            } else {
                due.elapsed()
            };
            sleep_until(due).await;
            let mut sample = room.step().await;
            sample.latency += behind;
            samples.push(sample);
        }
        (room, samples)
    };
    let tasks: Vec<_> = rooms.drain(..).map(play_room).map(tokio::spawn).collect();
    let mut samples = Vec::new();
    for task in tasks {
        let (room, own) = task.await.unwrap();
        rooms.push(room);
        samples.extend(own);
    }
    samples
}

pub fn milliseconds_at(percentile: usize, samples: &mut [Sample]) -> f64 {
    samples.sort_by_key(|sample| sample.latency);
    samples[(samples.len() - 1) * percentile / 100]
        .latency
        .as_secs_f64()
        * 1e3
}
