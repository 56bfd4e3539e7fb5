//! Short ways to an account, a finished game and a player's page.

use std::net::SocketAddr;

use serde_json::{Value, json};

use super::{GAME, Guest, Reply, Request, soon};

pub const PASSWORD: &str = "correct horse battery";

impl Request {
    pub fn by(self, token: &str) -> Self {
        self.header("Authorization", &format!("Bearer {token}"))
    }

    pub fn json(self, body: Value) -> Self {
        self.body(body.to_string().as_bytes())
    }

    pub fn sign_up(username: &str, password: &str) -> Self {
        Self::new("POST", "/api/accounts").json(json!({"username": username, "password": password}))
    }

    pub fn login(username: &str, password: &str) -> Self {
        Self::new("POST", "/api/login").json(json!({"username": username, "password": password}))
    }

    pub fn page(player: &Guest) -> Self {
        Self::get(&format!("/api/players/{}", player.id()))
    }

    pub fn ranking(game: &str) -> Self {
        Self::get(&format!("/api/ranking?game={game}"))
    }

    /// The JSON of an answer that must be 200.
    pub async fn read(self, address: SocketAddr) -> Value {
        let reply = self.send(address).await;
        assert_eq!(reply.status, 200, "{}", reply.json());
        reply.json()
    }
}

impl Guest {
    pub fn id(&self) -> &str {
        self.welcome["player"].as_str().unwrap()
    }

    /// Their username is their name.
    pub async fn with_account(address: SocketAddr, name: &str) -> Self {
        let guest = Self::named(address, name).await;
        let request = Request::sign_up(name, PASSWORD).by(guest.token());
        request.read(address).await;
        guest
    }

    pub async fn delete(&self, address: SocketAddr) -> Reply {
        let request = Request::new("DELETE", "/api/account").by(self.token());
        request.send(address).await
    }

    pub async fn wait_until_deleted(&self, address: SocketAddr) {
        let asking = async { while Request::page(self).send(address).await.status != 404 {} };
        soon("a deletion", asking).await;
    }

    /// Games, wins and losses.
    pub async fn record(&self, address: SocketAddr, game: &str) -> Value {
        let stats = &Request::page(self).read(address).await["stats"][game];
        json!([stats["games"], stats["wins"], stats["losses"]])
    }

    pub async fn leave(&mut self) {
        self.ask("leave", json!({}), "left").await;
    }

    pub async fn wait_for_outcome(&mut self) {
        while self.update["outcome"].is_null() {
            self.wait_for("update").await;
        }
    }

    /// Opens a room, seats the others in order and starts it. Returns the match's id.
    pub async fn deal(&mut self, create: Value, others: &mut [&mut Guest], bots: usize) -> Value {
        let before = self.room["code"].clone();
        self.send("create", create).await;
        self.wait_for_room(|room| room["code"] != before).await;
        let code = self.room["code"].clone();
        for other in others.iter_mut() {
            other.send("join", json!({"code": code})).await;
            other.wait_for_room(|room| room["code"] == code).await;
        }
        for _ in 0..bots {
            self.send("add_bot", json!({})).await;
        }
        self.ask("start", json!({"anyway": true}), "update").await;
        for other in others {
            other.wait_for("update").await;
        }
        self.update["match"].clone()
    }

    /// Wins a game for two, which the loser leaves. Returns the match's id.
    pub async fn beat(&mut self, loser: &mut Guest, public: bool) -> Value {
        let create = json!({"game": GAME, "public": public});
        let id = self.deal(create, &mut [&mut *loser], 0).await;
        loser.leave().await;
        self.wait_for_outcome().await;
        id
    }
}

/// One field of each entry of a list.
pub fn column(list: &Value, field: &str) -> Value {
    let entries = list.as_array().unwrap();
    entries.iter().map(|entry| entry[field].clone()).collect()
}
