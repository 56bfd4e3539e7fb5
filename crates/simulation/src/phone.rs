//! A real client, and the part of its driver that holds a socket.

use parlour_client::{Client, Command, Identity, Output};
use parlour_table::{Face, Moment, Name, Person};

use crate::network::{End, Network, Packet, SocketId};
use crate::time;

const NAMES: [&str; 5] = ["Ana", "Ben", "Cy", "Di", "Eve"];
pub const MOST_PHONES: usize = NAMES.len();

/// The owner of a phone. Their name is also their id and their token.
pub fn person(phone: usize) -> Person {
    Person {
        id: NAMES[phone].to_owned().into(),
        name: Name::from_stored(NAMES[phone].to_owned()),
        avatar: None,
        face: Face(0),
    }
}

pub struct Phone {
    pub number: usize,
    pub client: Client,
    pub socket: Option<SocketId>,
    pub no_signal_until: Moment,
}

impl Phone {
    pub fn new(number: usize) -> Self {
        let Person { id, name, face, .. } = person(number);
        let token = Some(id.into());
        Self {
            number,
            client: Client::new(Identity { name, face, token }, time::now()),
            socket: None,
            no_signal_until: Moment(0),
        }
    }

    pub fn receive(&mut self, socket: SocketId, packet: Packet, network: &mut Network) {
        if self.socket != Some(socket) {
            return;
        }
        match packet {
            Packet::Open => self.client.opened(),
            Packet::Frame(frame) => self.client.received(&frame, time::now()),
            Packet::Close => self.client.closed(time::now()),
        }
        self.flush(network);
    }

    pub fn command(&mut self, command: Command, network: &mut Network) {
        self.client.command(command, time::now());
        self.flush(network);
    }

    pub fn wake(&mut self, network: &mut Network) {
        self.client.wake(time::now());
        self.flush(network);
    }

    fn flush(&mut self, network: &mut Network) {
        for output in self.client.take_outputs() {
            if let Output::Send(frame) = output {
                let socket = self.socket.expect("a client sends only on an open socket");
                network.send(socket, End::Host, Packet::Frame(frame));
                continue;
            }
            if let Some(socket) = self.socket.take() {
                network.send(socket, End::Host, Packet::Close);
            }
            if output == Output::Open {
                let socket = network.dial(self.number);
                self.socket = Some(socket);
                if time::now() < self.no_signal_until {
                    network.cut(socket);
                }
            }
        }
    }
}
