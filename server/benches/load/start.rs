//! From starting the server on 10,000 running games until a player of one has their hand back.

use std::path::Path;
use std::time::Instant;

use parlour_games::{Random, Seed};
use parlour_server::Clock;
use parlour_server::store::{SqliteStore, Store, TokenHash};
use parlour_table::protocol::{ClientMessage, ServerMessage};
use parlour_table::{Effects, Face, Input, Name, Person, PlayerId, Table};
use serde_json::{Value, json};

use crate::judge;
use crate::room::{Player, SEATS};
use crate::server::{Server, data_folder};

const GAMES: usize = 10_000;
/// Too few for any game to ten hearts to end.
const MOVES: usize = 25;
const TOKEN: &str = "the first player's";

struct Dealer {
    table: Table,
    random: Random,
    effects: Effects,
}

impl Dealer {
    fn feed(&mut self, input: Input) {
        self.effects.deliveries.clear();
        self.table
            .handle(Clock::default().now(), input, &mut self.effects);
    }

    fn send(&mut self, player: &PlayerId, action: &str, data: Value) {
        let text = json!({"action": action, "data": data}).to_string();
        self.feed(Input::Message(
            player.clone(),
            ClientMessage::decode(&text).unwrap(),
        ));
    }

    /// Returns its host.
    fn play_game(&mut self, number: usize) -> Person {
        let people: [Person; SEATS] = std::array::from_fn(|seat| Person {
            id: format!("{:032x}", number * SEATS + seat).into(),
            name: Name::from_stored(format!("Player {seat}")),
            avatar: None,
            face: Face(0),
        });
        for person in &people {
            self.feed(Input::Connected(person.clone()));
        }
        let host = &people[0].id;
        self.send(
            host,
            "create",
            json!({"game": "love-letter", "options": {"hearts": 10}}),
        );
        let code = self.table.room_of(host).unwrap();
        for guest in &people[1..] {
            self.send(&guest.id, "join", json!({"code": code}));
        }
        self.send(host, "start", json!({"anyway": true}));
        for _ in 0..MOVES {
            let next = self
                .effects
                .deliveries
                .iter()
                .find_map(|sent| match &sent.message {
                    ServerMessage::Update(update) if !update.legal.is_empty() => {
                        Some((sent.to.clone(), update))
                    }
                    _ => None,
                });
            let (mover, update) = next.unwrap();
            let request = json!({"turn": update.turn, "move": self.random.pick(&update.legal)});
            self.send(&mover, "move", request);
        }
        people[0].clone()
    }
}

async fn fill(data: &Path) {
    let store = SqliteStore::open(data).await.unwrap();
    let mut dealer = Dealer {
        table: Table::new(Seed::from_number(1)),
        random: Random::new(Seed::from_number(2), 0),
        effects: Effects::default(),
    };
    let first = dealer.play_game(0);
    let added = store.add_player(first, TokenHash::of(TOKEN), Clock::default().now());
    added.await.unwrap();
    for number in 1..GAMES {
        dealer.play_game(number);
        if number % 100 == 99 {
            store
                .commit(std::mem::take(&mut dealer.effects.writes))
                .await
                .unwrap();
        }
    }
    assert_eq!(store.open_rooms().await.unwrap().len(), GAMES);
}

pub async fn run() -> bool {
    let data = data_folder();
    fill(data.path()).await;
    let size = data
        .path()
        .join("parlour.sqlite3")
        .metadata()
        .unwrap()
        .len()
        >> 20;
    let mut slowest = 0.0_f64;
    for _ in 0..3 {
        let started = Instant::now();
        let server = Server::start(data.path());
        let mut player = Player::connect(server.address, 0).await;
        player
            .send("hello", json!({"protocol": 1, "token": TOKEN}))
            .await;
        player.wait_for("update").await;
        let (seconds, cpu) = (
            started.elapsed().as_secs_f64(),
            server.cpu_microseconds() / 1e6,
        );
        let resident = server.resident_bytes() / f64::from(1 << 20);
        println!(
            "  {GAMES} games in {size} MiB: {seconds:.2} s, {cpu:.2} s of CPU, {resident:.0} MiB resident"
        );
        slowest = slowest.max(seconds);
    }
    judge("the slowest start, in seconds", slowest, 2.0)
}
