//! The client as a state machine: commands and socket events in, frames out.

mod receive;

use std::time::Duration;

use parlour_games::Json;
use parlour_table::protocol::{ClientMessage, Hello, PROTOCOL, RoomView};
use parlour_table::{ChatText, Face, MatchId, Moment, Name, RoomCode};

use crate::outbox::{ChosenMove, Entry, Outbox, SaidLine};
use crate::{ClientState, Connection, DeviceCommand, Sitting};

/// A socket can hang without closing, so a quiet one is pinged and a silent one replaced.
const PING_AFTER: Duration = Duration::from_secs(3);
const ANSWER_WITHIN: Duration = Duration::from_secs(4);
const OPEN_WITHIN: Duration = Duration::from_secs(8);
const FIRST_RETRY: Duration = Duration::from_millis(200);
const SLOWEST_RETRY: Duration = Duration::from_secs(3);
/// How long a `hello` on a socket that was given up may yet reach the server, and be answered.
const HELLO_STRAYS_FOR: Duration = Duration::from_secs(30);

/// Who the player is to one server.
#[derive(Clone)]
pub struct Identity {
    pub name: Name,
    pub face: Face,
    pub token: Option<String>,
}

#[derive(Debug)]
pub enum Command {
    /// Any request that has no command of its own.
    Request(ClientMessage),
    /// Ignored unless `turn` is still the player's and no move is on its way.
    Play {
        turn: u64,
        chosen: Json,
    },
    Say(ChatText),
    SayToTeam(ChatText),
    Restyle {
        name: Name,
        face: Face,
    },
    /// Gives up on entering a room.
    StopEntering,
    /// Goes from a finished match to the reopened lobby.
    CloseResult,
    /// The player has read that the host removed them.
    CloseRemoval,
    /// Connects now, even after being replaced.
    Reconnect,
    /// The app is back in front, or the network is: checks the socket without waiting.
    Resume,
    /// For a game on this device; a server's client ignores it.
    Device(DeviceCommand),
}

/// What the socket must do.
#[derive(Debug, PartialEq, Eq)]
pub enum Output {
    /// Drop any socket, and open a new one.
    Open,
    Send(String),
    Close,
}

enum Socket {
    Closed {
        retry_at: Option<Moment>,
    },
    /// Opening, or open and waiting for `welcome`.
    Greeting {
        give_up_at: Moment,
        has_said_hello: bool,
    },
    Open {
        heard_at: Moment,
        pinged_at: Option<Moment>,
    },
}

pub struct Client {
    identity: Identity,
    state: ClientState,
    socket: Socket,
    retry_after: Duration,
    /// When each recent socket was given up with its `hello` unanswered, oldest first.
    stray_hellos: Vec<Moment>,
    /// The room that the server last said the player is in, or that they are back to watch.
    place: Option<RoomCode>,
    /// No `update` has come since the `welcome`, so the match on screen may be an old one.
    catching_up: bool,
    /// The finished match that the player has asked to go on from.
    done_with: Option<MatchId>,
    outbox: Outbox,
    lines_said: usize,
    reactions_seen: usize,
    outputs: Vec<Output>,
}

impl Client {
    pub fn new(identity: Identity, now: Moment) -> Self {
        Self {
            identity,
            state: ClientState::default(),
            socket: Socket::Closed {
                retry_at: Some(now),
            },
            retry_after: FIRST_RETRY,
            stray_hellos: Vec::new(),
            place: None,
            catching_up: false,
            done_with: None,
            outbox: Outbox::default(),
            lines_said: 0,
            reactions_seen: 0,
            outputs: Vec::new(),
        }
    }

    pub fn state(&self) -> ClientState {
        ClientState {
            place: self.place,
            entering: self.outbox.entry.is_some(),
            moving: self.outbox.chosen.is_some(),
            chat_unsent: self
                .outbox
                .chat
                .iter()
                .map(|line| line.text.clone())
                .collect(),
            ..self.state.clone()
        }
    }

    /// That of [`Client::state`], without the copying.
    pub fn room(&self) -> Option<&RoomView> {
        self.state.room.as_deref()
    }

    pub(crate) fn sitting(&self) -> Option<&Sitting> {
        self.state.sitting.as_ref()
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    /// When to call [`Client::wake`].
    pub fn next_wake(&self) -> Option<Moment> {
        match self.socket {
            Socket::Closed { retry_at } => retry_at,
            Socket::Greeting { give_up_at, .. } => Some(give_up_at),
            Socket::Open {
                pinged_at: Some(at),
                ..
            } => Some(at + ANSWER_WITHIN),
            Socket::Open { heard_at, .. } => Some(heard_at + PING_AFTER),
        }
    }

    pub fn wake(&mut self, now: Moment) {
        if self.next_wake().is_none_or(|at| at > now) {
            return;
        }
        match self.socket {
            Socket::Closed { .. } => self.open(now),
            Socket::Open {
                pinged_at: None, ..
            } => self.ping(now),
            Socket::Greeting { .. } | Socket::Open { .. } => self.closed(now),
        }
    }

    pub fn opened(&mut self) {
        if let Socket::Greeting { has_said_hello, .. } = &mut self.socket {
            *has_said_hello = true;
        }
        let Identity { name, face, token } = &self.identity;
        let name = token.is_none().then(|| name.to_string());
        self.send(&ClientMessage::Hello(Hello {
            protocol: PROTOCOL,
            name,
            token: token.clone(),
            face: Some(*face),
        }));
    }

    /// The socket closed, or never opened.
    pub fn closed(&mut self, now: Moment) {
        if let Socket::Greeting {
            has_said_hello: true,
            ..
        } = self.socket
        {
            self.stray_hellos.retain(|&at| now - at < HELLO_STRAYS_FOR);
            self.stray_hellos.push(now);
        }
        if !matches!(self.socket, Socket::Closed { .. }) {
            self.hang_up(Connection::Reconnecting, Some(now + self.retry_after));
            self.retry_after = SLOWEST_RETRY.min(self.retry_after * 2);
        }
    }

    pub fn command(&mut self, command: Command, now: Moment) {
        match command {
            Command::Request(message) => self.request(message),
            Command::Play { turn, chosen } => self.play(turn, chosen),
            Command::Say(text) => self.say(&text, false, now),
            Command::SayToTeam(text) => self.say(&text, true, now),
            Command::Restyle { name, face } => {
                (self.identity.name, self.identity.face) = (name, face);
                self.send_if_online(&self.profile_message());
            }
            Command::StopEntering => (self.state.turned_away, self.outbox.entry) = (None, None),
            Command::CloseResult => {
                let is_over = |sitting: &mut Sitting| sitting.latest().update.outcome.is_some();
                self.state.sitting.take_if(is_over);
            }
            Command::CloseRemoval => self.state.was_removed = false,
            Command::Reconnect if matches!(self.socket, Socket::Closed { .. }) => {
                self.state.connection = Connection::Reconnecting;
                self.open(now);
            }
            Command::Resume => match self.socket {
                Socket::Closed { retry_at: Some(_) } => self.open(now),
                Socket::Open { .. } => self.ping(now),
                Socket::Closed { retry_at: None } | Socket::Greeting { .. } => {}
            },
            Command::Reconnect | Command::Device(_) => {}
        }
    }

    fn ping(&mut self, now: Moment) {
        if let Socket::Open {
            pinged_at: pinged_at @ None,
            ..
        } = &mut self.socket
        {
            *pinged_at = Some(now);
            self.send(&ClientMessage::Ping {});
            self.send_move();
            self.resend_chat();
        }
    }

    fn request(&mut self, mut message: ClientMessage) {
        if matches!(
            message,
            ClientMessage::Rematch {} | ClientMessage::SwitchGame { .. }
        ) {
            self.done_with = self.sitting().map(|sitting| sitting.id.clone());
        }
        if message.abandon_mut().is_some() {
            if self.outbox.entry.is_none() {
                self.state.turned_away = None;
                self.outbox.entry = Some(Entry {
                    request: message,
                    sent_from: None,
                });
                self.send_entry();
            }
        } else if matches!(message, ClientMessage::Leave {}) {
            self.forget_room();
            (self.outbox.entry, self.outbox.leaving) = (None, true);
            self.send_if_online(&message);
        } else if self.is_online() {
            self.send(&message);
            self.outbox.note_sent(message);
        } else if !matches!(
            message,
            ClientMessage::Waiting { .. }
                | ClientMessage::Point { .. }
                | ClientMessage::Nudge {}
                | ClientMessage::React { .. }
        ) {
            self.outbox.wait(message);
        }
    }

    fn play(&mut self, turn: u64, chosen: Json) {
        let Some(sitting) = &self.state.sitting else {
            return;
        };
        if self.outbox.chosen.is_none() && sitting.latest().update.turn == turn {
            self.outbox.chosen = Some(ChosenMove {
                match_id: sitting.id.clone(),
                turn,
                chosen,
            });
            self.send_move();
        }
    }

    fn say(&mut self, text: &ChatText, to_team: bool, now: Moment) {
        if self.state.room.is_some() && self.outbox.has_space_for_chat() {
            self.lines_said += 1;
            let line = SaidLine {
                nonce: format!("{:x}-{}", now.0, self.lines_said),
                text: text.as_str().to_owned(),
                to_team,
            };
            self.send_if_online(&line.message());
            self.outbox.chat.push_back(line);
        }
    }

    fn send_entry(&mut self) {
        if let (true, Some(entry)) = (self.is_online(), &mut self.outbox.entry) {
            entry.sent_from = Some(self.place);
            self.outputs.push(Output::Send(entry.request.encode()));
        }
    }

    /// An older server ignores a move's match, and its `turn` may fit one that began during a break.
    fn send_move(&mut self) {
        if let (false, Some(chosen)) = (self.catching_up, &self.outbox.chosen) {
            self.send_if_online(&chosen.message());
        }
    }

    fn resend_chat(&mut self) {
        self.outputs.extend(
            self.outbox
                .unanswered_chat()
                .map(|message| Output::Send(message.encode())),
        );
    }

    fn profile_message(&self) -> ClientMessage {
        ClientMessage::Profile {
            name: Some(self.identity.name.to_string()),
            face: Some(self.identity.face),
        }
    }

    fn forget_room(&mut self) {
        (self.state.room, self.state.sitting) = (None, None);
        self.state.chat.clear();
        self.state.reactions.clear();
        self.outbox.forget_room();
    }

    fn open(&mut self, now: Moment) {
        self.socket = Socket::Greeting {
            give_up_at: now + OPEN_WITHIN,
            has_said_hello: false,
        };
        self.outputs.push(Output::Open);
    }

    /// The newer socket may be one of this client's own, whose `hello` came late.
    fn replaced(&mut self, now: Moment) {
        self.stray_hellos.retain(|&at| now - at < HELLO_STRAYS_FOR);
        if self.stray_hellos.is_empty() {
            return self.hang_up(Connection::Replaced, None);
        }
        self.stray_hellos.remove(0);
        self.hang_up(Connection::Reconnecting, Some(now + self.retry_after));
    }

    fn hang_up(&mut self, connection: Connection, retry_at: Option<Moment>) {
        self.outbox.requeue_unheard();
        self.state.connection = connection;
        self.socket = Socket::Closed { retry_at };
        self.outputs.push(Output::Close);
    }

    fn is_online(&self) -> bool {
        matches!(self.socket, Socket::Open { .. })
    }

    fn send_if_online(&mut self, message: &ClientMessage) {
        if self.is_online() {
            self.send(message);
        }
    }

    fn send(&mut self, message: &ClientMessage) {
        self.outputs.push(Output::Send(message.encode()));
    }
}
