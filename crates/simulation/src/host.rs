//! The server's process: the real hall, behind the least that its sockets do.

use std::collections::{BTreeMap, HashMap};
use std::pin::Pin;
use std::sync::Arc;

use parlour_games::CATALOGUE;
use parlour_table::protocol::{ClientMessage, ErrorCode, Refusal, ServerMessage};
use parlour_table::{Moment, PlayerId};
use tokio_util::sync::CancellationToken;

use crate::disk::Disk;
use crate::hall::{Arrival, Caller, Command, Hall};
use crate::limits::{self, Waits};
use crate::network::{End, Network, Packet, SocketId};
use crate::phone::person;
use crate::socket::Outbox;
use crate::sync::mpsc;
use crate::throttle::{Source, Throttles, Uncounted};
use crate::{Clock, Config, Planted, dice, planted, time};

pub struct Host {
    /// The percentage of requests that are refused as too many.
    pub throttled: usize,
    hall: Pin<Box<dyn Future<Output = ()>>>,
    commands: mpsc::Sender<Command>,
    next_wake: Option<Moment>,
    sessions: BTreeMap<SocketId, Session>,
    planted: Option<Planted>,
    /// The last `turn` that each player was told, for [`Planted::ApplyResendTwice`].
    turns: HashMap<PlayerId, u64>,
}

enum Session {
    Opened(Moment),
    Greeted(Caller, mpsc::UnboundedReceiver<Vec<ServerMessage>>),
}

impl Host {
    pub fn start(disk: Arc<Disk>, planted: Option<Planted>) -> Self {
        let config = Config {
            games: match planted {
                Some(Planted::LeakCard) => planted::LEAKY_GAMES,
                _ => CATALOGUE,
            },
            clock: Clock::new(time::now),
        };
        let wrong_codes = Uncounted;
        let mut hall = Hall::new(&config, disk, Arc::new(Throttles { wrong_codes }));
        let (commands, queue) = mpsc::channel(limits::QUEUED_COMMANDS);
        Self {
            throttled: 0,
            hall: Box::pin(async move {
                hall.restore_all().await.expect("the store opens");
                hall.run(queue, CancellationToken::new()).await;
            }),
            commands,
            next_wake: Some(time::now()),
            sessions: BTreeMap::new(),
            planted,
            turns: HashMap::new(),
        }
    }

    pub fn next_wake(&self) -> Option<Moment> {
        self.next_wake
    }

    pub fn sockets(&self) -> impl Iterator<Item = SocketId> {
        self.sessions.keys().copied()
    }

    pub fn receive(&mut self, socket: SocketId, packet: Packet, network: &mut Network) {
        match packet {
            Packet::Open => {
                self.sessions.insert(socket, Session::Opened(time::now()));
                network.send(socket, End::Phone, Packet::Open);
            }
            Packet::Frame(frame) => self.read(socket, &frame, network),
            Packet::Close => self.close(socket, network),
        }
    }

    /// Lets the hall work if it is due to, and returns what it told.
    pub fn work(&mut self, network: &mut Network) -> Vec<(PlayerId, ServerMessage)> {
        if self.next_wake.is_none_or(|at| at > time::now()) {
            return Vec::new();
        }
        self.next_wake = time::poll(self.hall.as_mut());

        let (mut told, mut dropped) = (Vec::new(), Vec::new());
        for (&socket, session) in &mut self.sessions {
            let Session::Greeted(caller, inbox) = session else {
                continue;
            };
            while let Ok(messages) = inbox.try_recv() {
                for message in messages {
                    if let ServerMessage::Update(update) = &message {
                        self.turns.insert(caller.player.clone(), update.turn);
                    }
                    network.send(socket, End::Phone, Packet::Frame(message.encode()));
                    told.push((caller.player.clone(), message));
                }
            }
            dropped.extend(inbox.is_closed().then_some(socket));
        }
        for socket in dropped {
            self.close(socket, network);
        }
        told
    }

    fn read(&mut self, socket: SocketId, frame: &str, network: &mut Network) {
        let mut message = ClientMessage::decode(frame).expect("a client's frame can be read");
        let reply = match (self.sessions.get(&socket), &mut message) {
            (None, _) => return,
            (Some(&Session::Opened(at)), _) if time::now() - at >= Waits::default().hello => {
                return self.close(socket, network);
            }
            (Some(Session::Opened(_)), ClientMessage::Hello(_)) => {
                return self.greet(socket, network.phone_on(socket));
            }
            (Some(Session::Opened(_)), _) => panic!("{frame} came before hello"),
            (_, ClientMessage::Ping {}) => ServerMessage::Pong {},
            (_, message) if dice::chance(self.throttled) => {
                let refusal = Refusal::new(ErrorCode::RateLimited, "Too many.");
                ServerMessage::Error(refusal.of_action(message.action()))
            }
            (Some(Session::Greeted(caller, _)), request) => {
                if let ClientMessage::Move { turn, .. } = request
                    && self.planted == Some(Planted::ApplyResendTwice)
                {
                    *turn = self.turns.get(&caller.player).copied().unwrap_or(*turn);
                }
                return self.tell_hall(Command::Message(caller.clone(), message));
            }
        };
        network.send(socket, End::Phone, Packet::Frame(reply.encode()));
    }

    fn greet(&mut self, socket: SocketId, phone: usize) {
        let person = person(phone);
        let caller = Caller::new(person.id.clone(), Source);
        let (outbox, inbox) = mpsc::unbounded_channel();
        self.sessions
            .insert(socket, Session::Greeted(caller.clone(), inbox));
        self.tell_hall(Command::Connect(Box::new(Arrival {
            caller,
            outbox: Outbox(outbox),
            token: person.id.to_string(),
            person,
            address: String::new(),
            device: None,
        })));
    }

    fn close(&mut self, socket: SocketId, network: &mut Network) {
        let Some(session) = self.sessions.remove(&socket) else {
            return;
        };
        network.send(socket, End::Phone, Packet::Close);
        if let Session::Greeted(caller, _) = session {
            self.tell_hall(Command::Disconnect(caller));
        }
    }

    fn tell_hall(&mut self, command: Command) {
        let is_taken = self.commands.try_send(command).is_ok();
        assert!(is_taken, "a few phones have filled the hall's queue");
        self.next_wake = Some(time::now());
    }
}
