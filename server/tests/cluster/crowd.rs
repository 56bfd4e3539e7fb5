//! Witnesses who, like the app behind a load balancer, try the next node after any break.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::SinkExt;
use futures_util::future::join_all;
use parlour_server::store::Store;
use parlour_table::{Day, MatchId, Moment};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::client_async;
use tokio_tungstenite::tungstenite::Message;
use tokio_util::sync::CancellationToken;

use crate::rig::{Guest, Progress, Witness, until};

// As the app does.
const ANSWER_WITHIN: Duration = Duration::from_secs(4);
/// A hero who moves at random may wander for ever, so this game ends by resigning.
const ENDLESS: &str = "ghost-dungeon";
const RETRY: Duration = Duration::from_millis(200);
/// Only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(180);

pub struct Crowd {
    rooms: Vec<(&'static str, Arc<Mutex<Progress>>)>,
    players: Vec<JoinHandle<Witness>>,
    addresses: Arc<Mutex<Vec<SocketAddr>>>,
    stop: CancellationToken,
}

impl Crowd {
    /// Two rooms of each game, whose players are spread over the nodes.
    pub async fn gather(addresses: &Arc<Mutex<Vec<SocketAddr>>>) -> Self {
        let now = addresses.lock().unwrap().clone();
        Self::set_playing(Witness::seat_all(&now, 2).await, addresses).await
    }

    pub async fn set_playing(
        witnesses: Vec<Witness>,
        addresses: &Arc<Mutex<Vec<SocketAddr>>>,
    ) -> Self {
        let (rooms, stop) = (Witness::rooms(&witnesses), CancellationToken::new());
        let players = witnesses
            .into_iter()
            .enumerate()
            .map(|(first, mut witness)| {
                let (addresses, stop) = (Arc::clone(addresses), stop.clone());
                // A `hello` that was given up on may be read late, by a node that wakes.
                witness.excuses.extend(["storage_failed", "replaced"]);
                tokio::spawn(async move {
                    let playing = keep_playing(&mut witness, &addresses, first);
                    stop.run_until_cancelled(playing).await;
                    witness
                })
            });
        let crowd = Self {
            rooms,
            players: players.collect(),
            addresses: Arc::clone(addresses),
            stop: stop.clone(),
        };
        crowd.play_on().await;
        crowd
    }

    /// Returns once every room has made more moves than could have been on their way.
    pub async fn play_on(&self) {
        let goals = self.read(|room| room.moves + 8);
        self.wait("a move in every room", |index, room| {
            room.moves >= goals[index]
        })
        .await;
    }

    pub fn matches(&self) -> Vec<String> {
        self.read(|room| room.current_match.clone())
    }

    /// Plays these matches to their ends, and checks all that anyone was ever shown.
    pub async fn finish(self, matches: &[String], store: &dyn Store, fault: &str) {
        self.play_on().await;
        let has_ended = |index: usize, room: &Progress| {
            self.rooms[index].0 == ENDLESS || room.finished.contains(&matches[index])
        };
        self.wait("every game to end", has_ended).await;
        let moves: usize = self.read(|room| room.moves).into_iter().sum();
        let pause = self.read(|room| room.longest_pause).into_iter().max();
        let (mut checked, nodes) = (0, self.addresses.lock().unwrap().clone());
        for witness in self.disperse().await {
            checked += witness.check_against(store).await;
            if witness.game == ENDLESS {
                resign(*nodes.last().unwrap(), &witness.token).await;
            }
        }
        for id in matches {
            let replay = store.replay(MatchId(id.clone()), Day::of(Moment(0))).await;
            assert!(replay.unwrap().is_some(), "match {id} has no result");
        }
        let pause = pause.unwrap().as_secs_f64();
        println!(
            "{fault}: {moves} moves, {checked} shown events stored, longest pause {pause:.1} s"
        );
    }

    pub async fn disperse(self) -> Vec<Witness> {
        self.stop.cancel();
        join_all(self.players)
            .await
            .into_iter()
            .map(Result::unwrap)
            .collect()
    }

    fn read<T>(&self, field: impl Fn(&Progress) -> T) -> Vec<T> {
        let rooms = self.rooms.iter();
        rooms
            .map(|(_, room)| field(&room.lock().unwrap()))
            .collect()
    }

    async fn wait(&self, awaited: &str, is_met: impl Fn(usize, &Progress) -> bool) {
        let lagging = || {
            assert!(
                !self.players.iter().any(JoinHandle::is_finished),
                "a witness failed"
            );
            let mut rooms = self.rooms.iter().enumerate();
            rooms
                .find_map(|(at, (game, room))| (!is_met(at, &room.lock().unwrap())).then_some(game))
        };
        let waited = timeout(PATIENCE, until(|| lagging().is_none())).await;
        assert!(waited.is_ok(), "gave up on {awaited}: {:?}", lagging());
    }
}

async fn keep_playing(witness: &mut Witness, addresses: &Mutex<Vec<SocketAddr>>, first: usize) {
    for attempt in first.. {
        let nodes = addresses.lock().unwrap().clone();
        let returning = try_return(nodes[attempt % nodes.len()], &witness.token);
        if let Ok(Some(guest)) = timeout(ANSWER_WITHIN, returning).await {
            assert!(guest.welcome["room"].is_string(), "a seat was lost");
            witness.play(guest).await;
        }
        sleep(RETRY).await;
    }
}

/// `None` if the node is down, or cannot welcome them yet.
async fn try_return(address: SocketAddr, token: &str) -> Option<Guest> {
    let stream = TcpStream::connect(address).await.ok()?;
    stream.set_nodelay(true).ok()?;
    let (socket, _) = client_async(format!("ws://{address}/ws"), stream)
        .await
        .ok()?;
    let mut guest = Guest::on(socket);
    let hello = json!({"action": "hello", "data": {"protocol": 1, "token": token}});
    guest
        .socket
        .send(Message::text(hello.to_string()))
        .await
        .ok()?;
    let answer: Value = serde_json::from_str(&guest.read().await.ok()?).unwrap();
    assert_ne!(answer["data"]["code"], "bad_token");
    guest.welcome = answer["data"].clone();
    (answer["action"] == "welcome").then_some(guest)
}

async fn resign(address: SocketAddr, token: &str) {
    loop {
        let mut guest = welcomed(address, token).await;
        if guest.welcome["room"].is_null() {
            return;
        }
        guest.send("leave", json!({})).await;
        let is_last = |text: String| {
            text.contains(r#""action":"left""#) || text.contains(r#""action":"error""#)
        };
        while guest.read().await.is_ok_and(|text| !is_last(text)) {}
    }
}

/// Returns once they have been shown their game.
pub async fn come_back(address: SocketAddr, token: &str) -> Guest {
    let mut guest = welcomed(address, token).await;
    guest.wait_for("update").await;
    guest
}

async fn welcomed(address: SocketAddr, token: &str) -> Guest {
    let trying = async {
        loop {
            match try_return(address, token).await {
                Some(guest) => return guest,
                None => sleep(RETRY).await,
            }
        }
    };
    timeout(PATIENCE, trying).await.expect("a welcome")
}
