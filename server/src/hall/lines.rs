//! Each connected player's socket, and the messages that wait there for a commit.

use std::collections::HashMap;
use std::mem;
use std::sync::atomic::{AtomicU64, Ordering};

use parlour_table::protocol::ServerMessage;
use parlour_table::{Person, PlayerId, RoomCode};

use super::notices::{profile, replaced, signed_out};
use crate::secret::TokenHash;
use crate::socket::Outbox;
use crate::throttle::Source;

/// A player on one particular socket.
#[derive(Clone)]
pub struct Caller {
    pub player: PlayerId,
    pub source: Source,
    socket: u64,
}

impl Caller {
    /// Tells this socket from every other of this process.
    pub fn socket(&self) -> u64 {
        self.socket
    }

    pub fn new(player: PlayerId, source: Source) -> Self {
        static SOCKETS: AtomicU64 = AtomicU64::new(0);
        Self {
            player,
            source,
            socket: SOCKETS.fetch_add(1, Ordering::Relaxed),
        }
    }
}

pub struct Line {
    pub person: Person,
    /// The room that the player was last told they are in.
    pub shown_room: Option<RoomCode>,
    pub token: TokenHash,
    socket: u64,
    outbox: Outbox,
    held: Vec<ServerMessage>,
}

impl Line {
    /// Closes the socket, as one whose token has ended.
    pub fn sign_out(mut self) {
        self.send(vec![signed_out()]);
    }

    fn send(&mut self, messages: Vec<ServerMessage>) {
        for message in &messages {
            match message {
                ServerMessage::Welcome(welcome) => self.shown_room = welcome.room,
                ServerMessage::Room(room) => self.shown_room = Some(room.code),
                ServerMessage::Left { .. } => self.shown_room = None,
                _ => {}
            }
        }
        if !messages.is_empty() {
            self.outbox.send(&messages);
        }
    }
}

#[derive(Default)]
pub struct Lines {
    open: HashMap<PlayerId, Line>,
    /// Those for whom something is held.
    waiting: Vec<PlayerId>,
}

impl Lines {
    pub fn open(&mut self, caller: &Caller, person: Person, token: TokenHash, outbox: Outbox) {
        let line = Line {
            person,
            shown_room: None,
            token,
            socket: caller.socket,
            outbox,
            held: Vec::new(),
        };
        if let Some(mut older) = self.open.insert(caller.player.clone(), line) {
            older.send(vec![replaced()]);
        }
    }

    /// The socket closes when its line is dropped.
    pub fn remove(&mut self, player: &PlayerId) -> Option<Line> {
        self.open.remove(player)
    }

    pub fn count(&self) -> usize {
        self.open.len()
    }

    pub fn get(&self, player: &PlayerId) -> Option<&Line> {
        self.open.get(player)
    }

    pub fn is_current(&self, caller: &Caller) -> bool {
        self.get(&caller.player)
            .is_some_and(|line| line.socket == caller.socket)
    }

    pub fn restyle(&mut self, person: Person) {
        let Some(line) = self.open.get_mut(&person.id) else {
            return;
        };
        line.person = person.clone();
        self.hold(&person.id, profile(&person));
    }

    pub fn hold(&mut self, player: &PlayerId, message: ServerMessage) {
        let Some(line) = self.open.get_mut(player) else {
            return;
        };
        if line.held.is_empty() {
            self.waiting.push(player.clone());
            // Most get one, and the four that a `Vec` starts with are too large to allocate quickly.
            line.held.reserve_exact(1);
        }
        line.held.push(message);
    }

    pub fn holds_any(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn release(&mut self) {
        for player in self.waiting.drain(..) {
            if let Some(line) = self.open.get_mut(&player) {
                let held = mem::take(&mut line.held);
                line.send(held);
            }
        }
    }

    /// Takes back all that is held.
    pub fn withdraw(&mut self) -> Vec<(PlayerId, Vec<ServerMessage>)> {
        let with_held = |player: PlayerId| {
            let held = mem::take(&mut self.open.get_mut(&player)?.held);
            Some((player, held))
        };
        self.waiting.drain(..).filter_map(with_held).collect()
    }

    /// Sends what is true whatever becomes of the batch, ahead of all that is held.
    pub fn send_now(&mut self, player: &PlayerId, messages: Vec<ServerMessage>) {
        if let Some(line) = self.open.get_mut(player) {
            line.send(messages);
        }
    }
}
