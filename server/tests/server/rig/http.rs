//! HTTP by hand, since a client library would tidy away the requests that matter most.

use std::net::SocketAddr;

use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::soon;

pub struct Request {
    head: String,
    body: Vec<u8>,
}

pub struct Reply {
    pub status: u16,
    pub body: Vec<u8>,
    head: String,
}

impl Request {
    pub fn new(method: &str, path: &str) -> Self {
        Self {
            head: format!("{method} {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n"),
            body: Vec::new(),
        }
    }

    pub fn get(path: &str) -> Self {
        Self::new("GET", path)
    }

    pub fn avatar(method: &str, token: &str) -> Self {
        Self::new(method, "/api/avatar").header("Authorization", &format!("Bearer {token}"))
    }

    pub fn move_link(token: &str) -> Self {
        Self::new("POST", "/api/moves").header("Authorization", &format!("Bearer {token}"))
    }

    /// `query` starts with the game's id.
    pub fn board(query: &str, token: Option<&str>) -> Self {
        let request = Self::get(&format!("/api/daily?game={query}"));
        match token {
            Some(token) => request.header("Authorization", &format!("Bearer {token}")),
            None => request,
        }
    }

    pub fn replay(id: &Value) -> Self {
        Self::get(&format!("/api/replays/{}", id.as_str().unwrap()))
    }

    pub fn claim(secret: &str) -> Self {
        Self::new("POST", "/api/moves/claim")
            .header("Content-Type", "application/json")
            .body(json!({"secret": secret}).to_string().as_bytes())
    }

    pub fn header(mut self, name: &str, value: &str) -> Self {
        self.head += &format!("{name}: {value}\r\n");
        self
    }

    pub fn body(mut self, body: &[u8]) -> Self {
        self.body = body.to_vec();
        self.header("Content-Length", &body.len().to_string())
    }

    /// A body whose length the head does not give.
    pub fn chunked(mut self, body: &[u8]) -> Self {
        let length = format!("{:x}\r\n", body.len());
        self.body = [length.as_bytes(), body, b"\r\n0\r\n\r\n"].concat();
        self.header("Transfer-Encoding", "chunked")
    }

    pub async fn send(self, address: SocketAddr) -> Reply {
        let mut stream = TcpStream::connect(address).await.unwrap();
        let request = [self.head.as_bytes(), b"\r\n", &self.body].concat();
        let sent = soon("a request to be taken", stream.write_all(&request)).await;
        sent.unwrap();

        let mut head = Vec::new();
        while !head.ends_with(b"\r\n\r\n") {
            head.push(soon("a reply", stream.read_u8()).await.unwrap());
        }
        let head = String::from_utf8(head).unwrap();
        let mut reply = Reply {
            status: head.split(' ').nth(1).unwrap().parse().unwrap(),
            body: Vec::new(),
            head,
        };
        if reply.status == 204 {
            return reply;
        }
        reply.body = vec![0; reply.header("content-length").unwrap().parse().unwrap()];
        let read = soon("a body", stream.read_exact(&mut reply.body)).await;
        read.unwrap();
        reply
    }
}

impl Reply {
    pub fn header(&self, name: &str) -> Option<&str> {
        let mut headers = self.head.lines().filter_map(|line| line.split_once(": "));
        let (_, value) = headers.find(|(found, _)| found.eq_ignore_ascii_case(name))?;
        Some(value)
    }

    pub fn json(&self) -> Value {
        assert_eq!(self.header("content-type"), Some("application/json"));
        serde_json::from_slice(&self.body).unwrap()
    }

    /// The message of an error with this status and code.
    #[track_caller]
    pub fn refusal(&self, status: u16, code: &str) -> String {
        let error = self.json();
        let found = (self.status, error["code"].as_str());
        assert_eq!(found, (status, Some(code)), "{error}");
        error["message"].as_str().unwrap().to_owned()
    }
}
