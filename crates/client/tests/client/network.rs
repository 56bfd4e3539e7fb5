//! Phones, each running a client, and the breakable sockets between them and a server.

use std::sync::Arc;
use std::time::Duration;

use parlour_client::{Client, ClientState, Command, Identity, Output, Received, Sitting};
use parlour_table::protocol::{ClientMessage, RoomView, ServerMessage};
use parlour_table::{ChatText, Face, Input, Moment, Name};
use serde_json::{Value, json};

use crate::server::{Server, SocketId};

pub const GAME: &str = "love-letter";
/// Long enough to notice any break and mend it.
pub const RECOVERY: u64 = 8;

/// The phones of [`Network::lobby`], in seat order.
pub const ANA: usize = 0;
pub const BEN: usize = 1;

/// How a socket fails without closing. A new one is sound again.
#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    /// Nothing gets through either way.
    Hung,
    /// Requests arrive, and their answers are lost.
    Deaf,
}

struct Phone {
    client: Client,
    has_signal: bool,
    socket: Option<SocketId>,
    fault: Option<Fault>,
    /// What a dishonest server makes of each frame for this phone.
    forgery: fn(String) -> String,
}

pub struct Network {
    pub server: Server,
    /// How many times any phone has tried to open a socket.
    pub dials: usize,
    now: Moment,
    phones: Vec<Phone>,
}

impl Network {
    pub fn of(people: usize) -> Self {
        let mut network = Self {
            server: Server::new(),
            dials: 0,
            now: Moment(0),
            phones: Vec::new(),
        };
        for name in &["Ana", "Ben", "Cy", "Di"][..people] {
            network.open_app(name, None);
        }
        network
    }

    /// Ana is host, and will start.
    pub fn lobby(people: usize) -> Self {
        let mut network = Self::of(people);
        network.request(
            ANA,
            "create",
            json!({"game": GAME, "options": {"starter": 0, "hearts": 10}}),
        );
        for guest in 1..people {
            network.request(guest, "join", network.door_of(ANA));
        }
        network
    }

    /// Ana is to move.
    pub fn game(people: usize) -> Self {
        let mut network = Self::lobby(people);
        network.request(ANA, "start", json!({"anyway": true}));
        network
    }

    pub fn open_app(&mut self, name: &str, token: Option<String>) -> usize {
        let identity = Identity {
            name: Name::parse(name).unwrap(),
            face: Face(0),
            token,
        };
        let client = Client::new(identity, self.now);
        self.phones.push(Phone {
            client,
            has_signal: true,
            socket: None,
            fault: None,
            forgery: |frame| frame,
        });
        self.wait(0);
        self.phones.len() - 1
    }

    /// Opens the app as the same player somewhere else.
    pub fn open_again(&mut self, phone: usize) -> usize {
        let me = self.state(phone).me.unwrap();
        self.open_app(me.name.as_str(), Some(me.token))
    }

    pub fn spoil(&mut self, phone: usize, fault: Fault) {
        self.phones[phone].fault = Some(fault);
    }

    pub fn forge(&mut self, phone: usize, forgery: fn(String) -> String) {
        self.phones[phone].forgery = forgery;
    }

    /// Closes the socket at both ends, and lets no new one open.
    pub fn lose_signal(&mut self, phone: usize) {
        self.phones[phone].has_signal = false;
        self.phones[phone].client.closed(self.now);
        self.settle();
    }

    /// Waits until the phone has had time to reconnect.
    pub fn regain_signal(&mut self, phone: usize) {
        self.phones[phone].has_signal = true;
        self.wait(3);
    }

    pub fn command(&mut self, phone: usize, command: Command) {
        self.commands(phone, [command]);
    }

    /// Gives all the commands before any answer can come.
    pub fn commands(&mut self, phone: usize, commands: impl IntoIterator<Item = Command>) {
        for command in commands {
            self.phones[phone].client.command(command, self.now);
        }
        self.settle();
    }

    pub fn request(&mut self, phone: usize, action: &str, data: Value) {
        self.command(phone, request(action, data));
    }

    pub fn say(&mut self, phone: usize, text: &str) {
        self.command(phone, Command::Say(ChatText::parse(text).unwrap()));
    }

    /// A tap on the first legal move on this phone's screen.
    pub fn tap(&self, phone: usize) -> Command {
        let update = &self.latest(phone).update;
        Command::Play {
            turn: update.turn,
            chosen: update.legal[0].clone(),
        }
    }

    pub fn play_once(&mut self) -> bool {
        let has_move = |&phone: &usize| {
            let sitting = self.state(phone).sitting;
            self.phones[phone].socket.is_some()
                && sitting.is_some_and(|sitting| !sitting.latest().update.legal.is_empty())
        };
        let Some(mover) = (0..self.phones.len()).find(has_move) else {
            return false;
        };
        let made = self.server.inputs.len();
        self.command(mover, self.tap(mover));
        assert!(self.server.inputs.len() > made, "the tap did nothing");
        true
    }

    pub fn play_out(&mut self) {
        while self.play_once() {}
    }

    pub fn wait(&mut self, seconds: u64) {
        let end = self.now + Duration::from_secs(seconds);
        while let Some(at) = self.next_wake().filter(|&at| at <= end) {
            self.now = self.now.max(at);
            self.server.feed(Input::Wake, self.now);
            for phone in &mut self.phones {
                phone.client.wake(self.now);
            }
            self.settle();
        }
        self.now = end;
    }

    pub fn state(&self, phone: usize) -> ClientState {
        self.phones[phone].client.state()
    }

    pub fn room(&self, phone: usize) -> Arc<RoomView> {
        self.state(phone).room.unwrap()
    }

    pub fn sitting(&self, phone: usize) -> Sitting {
        self.state(phone).sitting.unwrap()
    }

    pub fn latest(&self, phone: usize) -> Arc<Received> {
        Arc::clone(self.sitting(phone).latest())
    }

    pub fn names(&self, phone: usize) -> Vec<String> {
        self.room(phone)
            .seats
            .iter()
            .map(|seat| seat.name.to_string())
            .collect()
    }

    /// The data of a `join` or `watch` for the room on this phone.
    pub fn door_of(&self, phone: usize) -> Value {
        json!({"code": self.room(phone).code})
    }

    fn next_wake(&self) -> Option<Moment> {
        let of_phones = self
            .phones
            .iter()
            .filter_map(|phone| phone.client.next_wake());
        of_phones.chain(self.server.table.next_wake()).min()
    }

    fn settle(&mut self) {
        let mut is_busy = true;
        while std::mem::take(&mut is_busy) {
            for phone in 0..self.phones.len() {
                for output in self.phones[phone].client.take_outputs() {
                    self.carry_out(phone, output);
                    is_busy = true;
                }
            }
            for (socket, message) in self.server.outgoing.drain(..) {
                let hears =
                    |phone: &&mut Phone| phone.socket == Some(socket) && phone.fault.is_none();
                if let Some(phone) = self.phones.iter_mut().find(hears) {
                    let frame = forged(&message, phone.forgery);
                    phone.client.received(&frame, self.now);
                    is_busy = true;
                }
            }
        }
    }

    fn carry_out(&mut self, phone: usize, output: Output) {
        let phone = &mut self.phones[phone];
        if let Output::Send(frame) = output {
            if let Some(socket) = phone.socket.filter(|_| phone.fault != Some(Fault::Hung)) {
                self.server.receive(socket, &frame, self.now);
            }
            return;
        }
        // The server never learns that a faulty socket was closed.
        if let (Some(socket), None) = (phone.socket.take(), phone.fault.take()) {
            self.server.closed(socket, self.now);
        }
        if output == Output::Open {
            self.dials += 1;
            if phone.has_signal {
                phone.socket = Some(self.dials);
                phone.client.opened();
            } else {
                phone.client.closed(self.now);
            }
        }
    }
}

pub fn request(action: &str, data: Value) -> Command {
    let frame = json!({"action": action, "data": data}).to_string();
    Command::Request(ClientMessage::decode(&frame).unwrap())
}

/// The moves on offer stay true, so that the game can still be played.
fn forged(message: &ServerMessage, forgery: fn(String) -> String) -> String {
    let frame = message.encode();
    let ServerMessage::Update(update) = message else {
        return forgery(frame);
    };
    let legal = format!(
        r#""legal":{}"#,
        serde_json::to_string(&update.legal).unwrap()
    );
    let halves = frame.splitn(2, &legal).map(|half| forgery(half.to_owned()));
    Vec::from_iter(halves).join(&legal)
}
