//! Sockets as TCP has them: in order, but slow, stalled, cut, or dead with neither end told.

use std::collections::BTreeMap;
use std::time::Duration;

use parlour_table::Moment;

use crate::limits::Waits;
use crate::{dice, time};

pub type SocketId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Host,
    Phone,
}

#[derive(Clone)]
pub enum Packet {
    Open,
    Frame(String),
    Close,
}

impl Packet {
    pub fn text(&self) -> &str {
        match self {
            Self::Open => "open",
            Self::Frame(frame) => frame,
            Self::Close => "close",
        }
    }
}

pub struct Network {
    /// In milliseconds, one way.
    slowest: usize,
    sockets: Vec<Socket>,
    /// By when each is due, and then by the order of sending.
    in_flight: BTreeMap<(Moment, u64), (SocketId, End, Packet)>,
    sent: u64,
}

struct Socket {
    phone: usize,
    /// By the end that each leads to.
    lanes: [Lane; 2],
}

#[derive(Default)]
struct Lane {
    /// Nothing sent from now on arrives before this.
    clear_at: Moment,
    is_dead: bool,
}

impl Network {
    pub fn new() -> Self {
        Self {
            slowest: dice::one_of([5, 60, 500]),
            sockets: Vec::new(),
            in_flight: BTreeMap::new(),
            sent: 0,
        }
    }

    pub fn dial(&mut self, phone: usize) -> SocketId {
        let lanes = Default::default();
        self.sockets.push(Socket { phone, lanes });
        self.send(self.sockets.len() - 1, End::Host, Packet::Open);
        self.sockets.len() - 1
    }

    pub fn phone_on(&self, socket: SocketId) -> usize {
        self.sockets[socket].phone
    }

    pub fn sockets_of(&self, phone: usize) -> Vec<SocketId> {
        let all = 0..self.sockets.len();
        all.filter(|&socket| self.phone_on(socket) == phone)
            .collect()
    }

    pub fn send(&mut self, socket: SocketId, to: End, packet: Packet) {
        let lane = &mut self.sockets[socket].lanes[to as usize];
        if !lane.is_dead {
            lane.clear_at = (time::now() + dice::millis(1..self.slowest)).max(lane.clear_at);
            let due = lane.clear_at;
            self.schedule(due, socket, to, packet);
        }
    }

    pub fn next_arrival(&self) -> Option<Moment> {
        self.in_flight.first_key_value().map(|(&(due, _), _)| due)
    }

    pub fn arrive(&mut self) -> Option<(SocketId, End, Packet)> {
        let first = self.in_flight.first_entry()?;
        (first.key().0 <= time::now()).then(|| first.remove())
    }

    pub fn is_sound(&self, socket: SocketId) -> bool {
        self.sockets[socket].lanes.iter().all(|lane| !lane.is_dead)
    }

    /// Loses what is in flight, and tells both ends.
    pub fn cut(&mut self, socket: SocketId) {
        for to in [End::Host, End::Phone] {
            self.kill(socket, to);
            let due = time::now() + dice::millis(1..self.slowest);
            self.schedule(due, socket, to, Packet::Close);
        }
    }

    /// Loses all that goes to these ends. The server gives up on the silence in its own time.
    pub fn hang(&mut self, socket: SocketId, ends: &[End]) {
        ends.iter().for_each(|&to| self.kill(socket, to));
        let due = time::now() + Waits::default().silence;
        self.schedule(due, socket, End::Host, Packet::Close);
    }

    pub fn stall(&mut self, socket: SocketId, to: End, wait: Duration) {
        let lane = &mut self.sockets[socket].lanes[to as usize];
        lane.clear_at = lane.clear_at.max(time::now() + wait);
    }

    fn kill(&mut self, socket: SocketId, to: End) {
        self.sockets[socket].lanes[to as usize].is_dead = true;
        // The server would still notice a socket whose closing was lost.
        self.in_flight.retain(|_, (other, end, packet)| {
            (*other, *end) != (socket, to) || matches!(packet, Packet::Close)
        });
    }

    fn schedule(&mut self, due: Moment, socket: SocketId, to: End, packet: Packet) {
        self.sent += 1;
        self.in_flight
            .insert((due, self.sent), (socket, to, packet));
    }
}
