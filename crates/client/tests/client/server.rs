//! The least shell that a table needs: tokens, one socket a player, and bots that think at once.

use std::collections::HashMap;

use parlour_games::love_letter::LoveLetter;
use parlour_games::scotland_yard::ScotlandYard;
use parlour_games::{MatchInput, MatchSetup, Rules, RulesOf, Seed};
use parlour_table::protocol::{ClientMessage, ErrorCode, Hello, Refusal, ServerMessage, Welcome};
use parlour_table::{Change, Effects, Input, Moment, Name, Person, PlayerId, Table};

use crate::climb::Climb;
use crate::snap::Snap;

static GAMES: &[&dyn Rules] = &[
    &RulesOf::<LoveLetter>::NEW,
    &RulesOf::<ScotlandYard>::NEW,
    &RulesOf::<Climb>::NEW,
    &RulesOf::<Snap>::NEW,
];

pub type SocketId = usize;

pub struct Server {
    pub table: Table,
    /// That of the last match to start.
    pub setup: Option<MatchSetup>,
    pub inputs: Vec<MatchInput>,
    pub outgoing: Vec<(SocketId, ServerMessage)>,
    /// The next request with this action gets this error.
    pub will_refuse: Option<(&'static str, ErrorCode)>,
    by_token: HashMap<String, Person>,
    lines: HashMap<PlayerId, SocketId>,
}

impl Server {
    pub fn new() -> Self {
        let mut table = Table::with_games(GAMES, Seed::from_number(0));
        table.restore_dailies(Vec::new());
        Self {
            table,
            setup: None,
            inputs: Vec::new(),
            outgoing: Vec::new(),
            will_refuse: None,
            by_token: HashMap::new(),
            lines: HashMap::new(),
        }
    }

    pub fn receive(&mut self, socket: SocketId, frame: &str, now: Moment) {
        let message = ClientMessage::decode(frame).unwrap();
        if let Some((action, code)) = self
            .will_refuse
            .take_if(|(action, _)| *action == message.action())
        {
            return self.refuse(socket, Refusal::new(code, "No.").of_action(action));
        }
        match (self.player_on(socket), message) {
            (None, ClientMessage::Hello(hello)) => self.greet(socket, hello, now),
            (None, other) => panic!("{} came before hello", other.action()),
            (_, ClientMessage::Ping {}) => self.outgoing.push((socket, ServerMessage::Pong {})),
            (Some(player), ClientMessage::Profile { name, face }) => {
                let person = self
                    .by_token
                    .values_mut()
                    .find(|person| person.id == player)
                    .unwrap();
                (person.name, person.face) = (Name::parse(&name.unwrap()).unwrap(), face.unwrap());
                let person = person.clone();
                let profile = ServerMessage::Profile {
                    name: person.name.clone(),
                    avatar: None,
                    face: person.face,
                };
                self.outgoing.push((socket, profile));
                self.feed(Input::Restyled(person), now);
            }
            (Some(player), message) => self.feed(Input::Message(player, message), now),
        }
    }

    pub fn closed(&mut self, socket: SocketId, now: Moment) {
        if let Some(player) = self.player_on(socket) {
            self.lines.remove(&player);
            self.feed(Input::Disconnected(player), now);
        }
    }

    pub fn feed(&mut self, input: Input, now: Moment) {
        let mut effects = Effects::default();
        self.table.handle(now, input, &mut effects);
        for change in effects.writes.into_iter().flat_map(|write| write.changes) {
            match change {
                Change::MatchStarted { setup, .. } => self.setup = Some(setup),
                Change::Input { input, .. } => self.inputs.push(input),
                _ => {}
            }
        }
        for delivery in effects.deliveries {
            let socket = self.lines.get(&delivery.to);
            self.outgoing
                .extend(socket.map(|&socket| (socket, delivery.message)));
        }
        for job in effects.thinking {
            self.feed(Input::Thought(job.run()), now);
        }
    }

    fn greet(&mut self, socket: SocketId, hello: Hello, now: Moment) {
        let token = hello.token.unwrap_or_else(|| {
            let guest = Person {
                id: format!("player-{socket}").into(),
                name: Name::parse(&hello.name.unwrap()).unwrap(),
                avatar: None,
                face: hello.face.unwrap(),
            };
            let token = format!("token-{socket}");
            self.by_token.insert(token.clone(), guest);
            token
        });
        let Some(person) = self.by_token.get(&token).cloned() else {
            return self.refuse(
                socket,
                Refusal::new(ErrorCode::BadToken, "Who?").of_action("hello"),
            );
        };
        if let Some(older) = self.lines.insert(person.id.clone(), socket) {
            self.refuse(older, Refusal::new(ErrorCode::Replaced, "Elsewhere."));
        }
        let welcome = Welcome {
            device: None,
            player: person.id.clone(),
            token,
            name: person.name.clone(),
            avatar: None,
            face: person.face,
            room: self.table.room_of(&person.id),
            address: String::new(),
        };
        self.outgoing
            .push((socket, ServerMessage::Welcome(welcome)));
        self.feed(Input::Connected(person), now);
    }

    fn refuse(&mut self, socket: SocketId, refusal: Refusal) {
        self.outgoing.push((socket, ServerMessage::Error(refusal)));
    }

    fn player_on(&self, socket: SocketId) -> Option<PlayerId> {
        let line = self.lines.iter().find(|&(_, &line)| line == socket);
        line.map(|(player, _)| player.clone())
    }
}
