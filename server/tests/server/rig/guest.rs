//! A client that knows only the JSON, so that a renamed field fails here.

use std::net::SocketAddr;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpSocket, TcpStream};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::{WebSocketStream, client_async};

use super::{GAME, Request, soon};

// Fixed, so that the system takes in little for a guest who stops reading.
const RECEIVE_BUFFER: u32 = 64 * 1024;

pub struct Guest {
    pub socket: WebSocketStream<TcpStream>,
    /// The last of each that was read; null until then.
    pub welcome: Value,
    pub room: Value,
    pub update: Value,
}

impl Guest {
    /// A socket that has not said hello.
    pub async fn connect(address: SocketAddr) -> Self {
        Self::connect_with(address, &[]).await
    }

    pub async fn connect_with(address: SocketAddr, headers: &[(&'static str, &str)]) -> Self {
        let mut request = format!("ws://{address}/ws").into_client_request().unwrap();
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        let socket = TcpSocket::new_v4().unwrap();
        socket.set_recv_buffer_size(RECEIVE_BUFFER).unwrap();
        let stream = socket.connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let upgraded = soon("the upgrade", client_async(request, stream)).await;
        Self::on(upgraded.unwrap().0)
    }

    pub fn on(socket: WebSocketStream<TcpStream>) -> Self {
        Self {
            socket,
            welcome: Value::Null,
            room: Value::Null,
            update: Value::Null,
        }
    }

    pub async fn named(address: SocketAddr, name: &str) -> Self {
        let mut guest = Self::connect(address).await;
        guest.hello(name).await;
        guest
    }

    pub async fn returning(address: SocketAddr, token: &str) -> Self {
        let mut guest = Self::connect(address).await;
        let hello = json!({"protocol": 1, "token": token});
        guest.ask("hello", hello, "welcome").await;
        guest
    }

    pub fn token(&self) -> &str {
        self.welcome["token"].as_str().unwrap()
    }

    /// The secret of a new link to another device.
    pub async fn link(&self, address: SocketAddr) -> String {
        let made = Request::move_link(self.token()).send(address).await;
        made.json()["secret"].as_str().unwrap().to_owned()
    }

    pub async fn hello(&mut self, name: &str) -> Value {
        let hello = json!({"protocol": 1, "name": name});
        self.ask("hello", hello, "welcome").await
    }

    /// Returns the code of a room in which the host moves first.
    pub async fn create(&mut self) -> String {
        let create = json!({"game": GAME, "options": {"starter": 0}});
        let room = self.ask("create", create, "room").await;
        room["code"].as_str().unwrap().to_owned()
    }

    pub async fn join(&mut self, code: &str) -> Value {
        self.ask("join", json!({"code": code}), "room").await
    }

    /// The first move that the last update offered.
    pub fn first_move(&self) -> Value {
        json!({"turn": self.update["turn"], "move": self.update["legal"][0]})
    }

    /// Starts the daily match, and returns its standing.
    pub async fn daily(&mut self, game: &str) -> Value {
        self.ask("daily", json!({"game": game}), "update").await;
        self.room["daily"]["standing"].clone()
    }

    pub async fn play(&mut self, chosen: &str, times: usize) {
        for _ in 0..times {
            let request = json!({"turn": self.update["turn"], "move": chosen});
            self.ask("move", request, "update").await;
        }
    }

    /// Echoes `legal` until the game ends, and returns its outcome.
    pub async fn play_out(&mut self) -> Value {
        let mut answered = Value::Null;
        while self.update["outcome"].is_null() {
            if !self.update["legal"][0].is_null() && self.update["turn"] != answered {
                answered = self.update["turn"].clone();
                self.send("move", self.first_move()).await;
            }
            self.wait_for("update").await;
        }
        self.update["outcome"].clone()
    }

    pub async fn send(&mut self, action: &str, data: Value) {
        let frame = json!({"action": action, "data": data}).to_string();
        self.send_frame(Message::text(frame)).await;
    }

    pub async fn send_frame(&mut self, frame: Message) {
        let sent = soon("a frame to be taken", self.socket.send(frame)).await;
        sent.unwrap();
    }

    pub async fn ask(&mut self, action: &str, data: Value, answer: &str) -> Value {
        self.send(action, data).await;
        self.wait_for(answer).await
    }

    /// The message with which a request is refused under this code.
    pub async fn refused(&mut self, action: &str, data: Value, code: &str) -> String {
        let error = self.ask(action, data.clone(), "error").await;
        assert_eq!(error["code"], code, "{action} {data} got {error}");
        error["message"].as_str().unwrap().to_owned()
    }

    /// How many of these pings, sent at once, are refused.
    pub async fn flood(&mut self, pings: usize) -> usize {
        for _ in 0..pings {
            let ping = Message::text(r#"{"action":"ping"}"#);
            self.socket.feed(ping).await.unwrap();
        }
        self.socket.flush().await.unwrap();
        let mut refused = 0;
        for _ in 0..pings {
            let (action, data) = self.next().await;
            if action != "pong" {
                assert_eq!(data["code"], "rate_limited");
                refused += 1;
            }
        }
        refused
    }

    pub async fn next(&mut self) -> (String, Value) {
        let text = self.read().await;
        let text = text.unwrap_or_else(|code| panic!("the socket closed with {code:?}"));
        let frame: Value = serde_json::from_str(&text).unwrap();
        let (action, data) = (frame["action"].as_str().unwrap(), &frame["data"]);
        match action {
            "welcome" => self.welcome = data.clone(),
            "room" => self.room = data.clone(),
            "update" => self.update = data.clone(),
            _ => {}
        }
        (action.to_owned(), data.clone())
    }

    /// Passes over other messages, but not over an error.
    pub async fn wait_for(&mut self, wanted: &str) -> Value {
        loop {
            let (action, data) = self.next().await;
            if action == wanted {
                return data;
            }
            assert_ne!(action, "error", "{data} came instead of {wanted}");
        }
    }

    pub async fn wait_for_room(&mut self, fits: impl Fn(&Value) -> bool) {
        while !fits(&self.room) {
            self.wait_for("room").await;
        }
    }

    /// Reads to the end, and returns the close code if there was one.
    pub async fn closed(&mut self) -> Option<u16> {
        loop {
            if let Err(code) = self.read().await {
                return code;
            }
        }
    }

    /// The next text, or the close code if there was one.
    pub async fn read(&mut self) -> Result<String, Option<u16>> {
        soon("a message", async {
            loop {
                match self.socket.next().await {
                    Some(Ok(Message::Text(text))) => return Ok(text.to_string()),
                    Some(Ok(Message::Close(frame))) => return Err(frame.map(|it| it.code.into())),
                    Some(Ok(_)) => {}
                    Some(Err(_)) | None => return Err(None),
                }
            }
        })
        .await
    }
}
