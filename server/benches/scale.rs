//! Times the ranking, a player's page and the room list on a large server and on one a tenth its
//! size. Requests alternate between the two, so that a busy machine slows both alike.

use std::net::Ipv4Addr;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use parlour_server::store::{SqliteStore, TokenHash};
use parlour_server::{Config, Server};
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{WebSocketStream, client_async};

const PLAYERS: [u32; 2] = [10_000, 100_000];
const PLAYERS_A_ROOM: u32 = 160;
const ROUNDS: u32 = 1000;
const RANKING: &str = "/api/ranking?game=love-letter";

struct Site {
    players: u32,
    http: BufReader<TcpStream>,
    db: Connection,
    _hosts: Vec<WebSocketStream<TcpStream>>,
    _server: Server,
    _data: TempDir,
}

#[derive(Clone, Copy)]
enum Task {
    Ranking,
    Page,
    Rooms,
    /// What the ranking avoids. It shows that this benchmark can see growth.
    PlainCount,
}

impl Site {
    async fn build(players: u32) -> Self {
        let data = TempDir::new().unwrap();
        drop(SqliteStore::open(data.path()).await.unwrap());
        let db = Connection::open(data.path().join("parlour.sqlite3")).unwrap();
        fill(&db, players);

        let mut config = Config::new((Ipv4Addr::LOCALHOST, 0).into(), data.path());
        (config.rates, config.waits.silence) = (None, Duration::from_secs(3600));
        config.waits.request = config.waits.silence;
        let server = Server::start(config).await.unwrap();
        let mut hosts = Vec::new();
        for _ in 0..players / PLAYERS_A_ROOM {
            hosts.push(open_room(&server).await);
        }
        let http = TcpStream::connect(server.address()).await.unwrap();
        http.set_nodelay(true).unwrap();
        Self {
            players,
            http: BufReader::new(http),
            db,
            _hosts: hosts,
            _server: server,
            _data: data,
        }
    }

    /// Each round is another caller, and another player's page. Every answer is checked.
    async fn time(&mut self, task: Task, round: u32) -> Duration {
        let (caller, other) = (
            pick(round, self.players),
            pick(round + ROUNDS, self.players),
        );
        match task {
            Task::Ranking => {
                let (taken, ranking) = self.get(RANKING, &caller).await;
                assert_eq!(ranking["players"], self.players);
                assert_eq!(ranking["top"].as_array().unwrap().len(), 5);
                assert_eq!(ranking["you"]["place"], self.count_place(&caller));
                taken
            }
            Task::Page => {
                let (taken, page) = self.get(&format!("/api/players/{other}"), &caller).await;
                assert!(page["stats"]["love-letter"]["place"].is_u64(), "{page}");
                assert!(page["recent"][0].is_object() && page["versus"].is_object());
                taken
            }
            Task::Rooms => {
                let (taken, list) = self.get("/api/rooms", &caller).await;
                assert_eq!(list["rooms"].as_array().unwrap().len(), 50);
                taken
            }
            Task::PlainCount => {
                let start = Instant::now();
                self.count_place(&caller);
                start.elapsed()
            }
        }
    }

    fn count_place(&self, player: &str) -> u32 {
        let query = "SELECT count(*) + 1 FROM ratings WHERE game = 'love-letter'
                     AND points > (SELECT points FROM ratings WHERE player = ?)";
        self.db
            .query_row(query, [player], |row| row.get(0))
            .unwrap()
    }

    async fn get(&mut self, path: &str, token: &str) -> (Duration, Value) {
        let request = format!(
            "GET {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n\r\n"
        );
        let (start, mut line, mut body) = (Instant::now(), String::new(), Vec::new());
        self.http.write_all(request.as_bytes()).await.unwrap();
        while line != "\r\n" {
            line.clear();
            assert_ne!(self.http.read_line(&mut line).await.unwrap(), 0);
            if let Some(length) = line.strip_prefix("content-length:") {
                body.resize(length.trim().parse().unwrap(), 0);
            }
        }
        self.http.read_exact(&mut body).await.unwrap();
        (start.elapsed(), serde_json::from_slice(&body).unwrap())
    }
}

fn pick(round: u32, players: u32) -> String {
    format!("{:032x}", round * 7727 % players)
}

/// Each player's token is their id.
fn fill(db: &Connection, players: u32) {
    let setup = format!(
        "PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF; PRAGMA cache_size = -400000;
         BEGIN; CREATE TEMP TABLE size AS SELECT {players} AS players;"
    );
    db.execute_batch(&(setup + include_str!("scale.sql")))
        .unwrap();
    let mut add_token = db.prepare("INSERT INTO tokens VALUES (?, ?, 0)").unwrap();
    for id in (0..players).map(|number| format!("{number:032x}")) {
        add_token.execute((TokenHash::of(&id).0, &id)).unwrap();
    }
    let finish = "COMMIT; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA cache_size = -2000";
    db.execute_batch(finish).unwrap();
    let results = db.query_row("SELECT count(*) FROM results", [], |row| {
        row.get::<_, u32>(0)
    });
    println!("stored {players} players and {} results", results.unwrap());
}

async fn open_room(server: &Server) -> WebSocketStream<TcpStream> {
    let stream = TcpStream::connect(server.address()).await.unwrap();
    let url = format!("ws://{}/ws", server.address());
    let (mut socket, _) = client_async(url, stream).await.unwrap();
    for (action, data) in [
        ("hello", json!({"protocol": 1, "name": "Host"})),
        ("create", json!({"game": "love-letter", "public": true})),
    ] {
        let frame = json!({"action": action, "data": data}).to_string();
        socket.send(Message::text(frame)).await.unwrap();
        socket.next().await.unwrap().unwrap();
    }
    socket
}

#[tokio::main]
async fn main() -> ExitCode {
    let mut sites = [Site::build(PLAYERS[0]).await, Site::build(PLAYERS[1]).await];
    let mut verdict = ExitCode::SUCCESS;
    println!("median of {ROUNDS}, in microseconds: a tenth, full size, ratio");
    for (task, name) in [
        (Task::Ranking, "ranking with own place"),
        (Task::Page, "a player's page"),
        (Task::Rooms, "the room list"),
        (Task::PlainCount, "own place by count(*)"),
    ] {
        let mut times = [Vec::new(), Vec::new()];
        for round in 0..ROUNDS {
            let first = round as usize % 2;
            for side in [first, 1 - first] {
                times[side].push(sites[side].time(task, round).await);
            }
        }
        let [small, large] = times.map(|mut times| {
            times.sort();
            times[times.len() / 2].as_secs_f64() * 1e6
        });
        println!("{name:24} {small:8.0} {large:8.0} {:6.2}", large / small);
        if large >= 2.0 * small && !matches!(task, Task::PlainCount) {
            verdict = ExitCode::FAILURE;
        }
    }
    verdict
}
