//! A game on this device alone: the table in process, with a client for each person around it.

mod driver;
mod save;
mod script;

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::Arc;

use parlour_games::{MatchLog, Seat, Seed};
use parlour_table::protocol::{ClientMessage, Phase, RoomView, ServerMessage, Welcome};
use parlour_table::{
    Effects, Face, Input, Moment, Name, Person, PlayerId, Pondering, StoredRoom, Table, ThinkJob,
    Thought,
};

pub use self::driver::{Keeper, play_on_device};
pub use self::save::SaveError;
use self::save::{Guest, Save};
pub use self::script::Script;
use self::script::Staging;
use crate::{Client, ClientState, Command, Identity, Output};

/// The `avatar` of the device's owner, whose photo is in their profile.
pub const OWNERS_PHOTO: &str = "/owner";
const OWNER: &str = "owner";

#[derive(Debug)]
pub enum DeviceCommand {
    /// Gives a seat in the lobby to someone who will share the device.
    Seat { name: Name, face: Face },
    /// Hides the holder's secrets, so that the device can change hands.
    Cover,
    /// Shows the table to whoever is next.
    Uncover,
}

/// What only a game on this device has.
#[derive(Clone, Debug, Default)]
pub struct OnDevice {
    /// Someone else whom the game is waiting for. Under cover, whoever is to have the device.
    pub next: Option<Seat>,
    /// While it is, the state has no `sitting`.
    pub is_covered: bool,
    /// Why the last save failed.
    pub unsaved: Option<String>,
    /// The whole match, secrets included, once it has finished. A scripted match has none.
    pub log: Option<Arc<MatchLog>>,
}

/// A log is equal only to itself.
impl PartialEq for OnDevice {
    fn eq(&self, other: &Self) -> bool {
        (self.next, self.is_covered) == (other.next, other.is_covered)
            && self.unsaved == other.unsaved
            && self.log.as_ref().map(Arc::as_ptr) == other.log.as_ref().map(Arc::as_ptr)
    }
}

impl Eq for OnDevice {}

pub struct DeviceGame {
    table: Table,
    /// `None` once the game has been given up.
    stored: Option<StoredRoom>,
    /// The owner, then the guests.
    players: Vec<Player>,
    holder: usize,
    is_covered: bool,
    thinking: VecDeque<ThinkJob>,
    pondering: Option<Pondering>,
    /// The log of the last match, from its end until the next begins.
    finished: Option<Arc<MatchLog>>,
    /// Only while the match is the one that a [`Script`] set up.
    staging: Option<Staging>,
}

struct Player {
    person: Person,
    client: Client,
    /// The number of the last update that they were shown.
    seen: usize,
}

impl DeviceGame {
    /// `request` is `create` for a lobby, or `play_bots`.
    pub fn new(owner: &Identity, request: ClientMessage, seed: Seed, now: Moment) -> Self {
        let mut game = Self::around(Table::new(seed), None, owner, now);
        game.ask(0, request, now);
        game
    }

    pub fn resume(
        saved: &str,
        owner: &Identity,
        seed: Seed,
        now: Moment,
    ) -> Result<Self, SaveError> {
        let Save {
            guests, mut room, ..
        } = Save::read(saved)?;
        // A server closes idle rooms; a save keeps for ever.
        room.last_write = now;
        // An older save may hold a snapshot. Nothing could check it, while the rules check each move.
        if let Some(current) = &mut room.current_match {
            current.snapshot = None;
        }
        let mut table = Table::new(seed);
        table.restore(now, room.clone(), &mut Effects::default())?;
        let mut game = Self::around(table, Some(room), owner, now);
        for guest in guests {
            game.connect(guest.into(), now);
        }
        game.room().ok_or(SaveError::NotOurs)?;
        game.is_covered = game.has_secrets();
        Ok(game)
    }

    /// What to store, or `None` if the game is gone or its match is scripted.
    pub fn save(&self) -> Option<String> {
        if self.staging.is_some() {
            return None;
        }
        let guests = self.players[1..]
            .iter()
            .map(|player| Guest::from(&player.person));
        Some(Save::new(guests.collect(), self.stored.clone()?).write())
    }

    /// The game as its holder may see it.
    pub fn state(&self) -> ClientState {
        let holder = &self.players[self.holder];
        let mut state = holder.client.state();
        state.sitting.take_if(|_| self.is_covered);
        if let Some(sitting) = state.sitting.as_mut().filter(|_| self.players.len() > 1) {
            sitting.seen = Some(holder.seen);
        }
        state.device = Some(OnDevice {
            next: self.next().and_then(|next| self.players[next].room()?.you),
            is_covered: self.is_covered,
            unsaved: None,
            log: self.finished.clone(),
        });
        state
    }

    pub fn command(&mut self, command: Command, now: Moment) {
        let had_secrets = self.has_secrets();
        match command {
            Command::Device(DeviceCommand::Seat { name, face }) => self.seat(name, face, now),
            Command::Device(DeviceCommand::Cover) => self.cover(),
            Command::Device(DeviceCommand::Uncover) => {
                if let Some(next) = self.next().filter(|_| self.is_covered) {
                    (self.holder, self.is_covered) = (next, false);
                }
            }
            Command::Request(ClientMessage::Leave {}) => {
                (0..self.players.len())
                    .for_each(|index| self.ask(index, ClientMessage::Leave {}, now));
            }
            Command::Request(ClientMessage::RemovePlayer { seat }) => self.unseat(seat, now),
            // A tap that was on its way as the cover came down.
            Command::Play { .. } if self.is_covered => {}
            command => {
                self.players[self.holder].client.command(command, now);
                self.pump(now);
            }
        }
        if self.phase() == Some(Phase::Lobby) {
            self.make_ready(now);
        }
        self.is_covered = self.has_secrets() && (self.is_covered || !had_secrets);
    }

    pub fn is_thinking(&self) -> bool {
        self.pondering.is_some() || !self.thinking.is_empty()
    }

    /// Has one bot move.
    pub fn think(&mut self, now: Moment) {
        while self.is_thinking() && !self.think_a_slice(now) {}
    }

    /// Has one bot think for a moment, and says whether it has answered.
    pub fn think_a_slice(&mut self, now: Moment) -> bool {
        let progress = match self.pondering.take() {
            Some(pondering) => Some(pondering.advance()),
            None => self.thinking.pop_front().map(|job| self.begin(job)),
        };
        match progress {
            Some(ControlFlow::Break(thought)) => {
                self.feed(Input::Thought(thought), now);
                self.is_covered &= self.has_secrets();
                return true;
            }
            Some(ControlFlow::Continue(pondering)) => self.pondering = Some(pondering),
            None => {}
        }
        false
    }

    fn begin(&mut self, job: ThinkJob) -> ControlFlow<Thought, Pondering> {
        let staging = self.staging.as_mut();
        match staging.and_then(|staging| staging.take_reply(job.seat())) {
            Some(reply) => ControlFlow::Break(job.answer(reply)),
            None => job.begin(),
        }
    }

    fn around(table: Table, stored: Option<StoredRoom>, owner: &Identity, now: Moment) -> Self {
        let mut game = Self {
            table,
            stored,
            players: Vec::new(),
            holder: 0,
            is_covered: false,
            thinking: VecDeque::new(),
            pondering: None,
            finished: None,
            staging: None,
        };
        let owner = Person {
            id: OWNER.to_owned().into(),
            name: owner.name.clone(),
            avatar: Some(OWNERS_PHOTO.to_owned()),
            face: owner.face,
        };
        game.connect(owner, now);
        game
    }

    fn room(&self) -> Option<&RoomView> {
        self.players[0].room()
    }

    fn phase(&self) -> Option<Phase> {
        self.room().map(|room| room.phase)
    }

    fn has_secrets(&self) -> bool {
        self.players.len() > 1 && self.phase() == Some(Phase::Playing)
    }

    fn next(&self) -> Option<usize> {
        let count = self.players.len();
        let from_holder = (0..count).map(|step| (self.holder + step) % count);
        let mut awaited = from_holder.filter(|&index| self.players[index].is_awaited());
        awaited.find(|&next| self.is_covered || next != self.holder)
    }

    fn cover(&mut self) {
        let next = self.next();
        let holder = &mut self.players[self.holder];
        if let (false, Some(sitting)) = (self.is_covered, holder.client.sitting()) {
            holder.seen = sitting.latest().number;
            self.holder = next.unwrap_or(self.holder);
            self.is_covered = true;
        }
    }

    fn seat(&mut self, name: Name, face: Face, now: Moment) {
        let has_space = |room: &&RoomView| {
            room.phase == Phase::Lobby && room.seats.len() < room.capacity.max.get()
        };
        let Some(code) = self
            .room()
            .filter(has_space)
            .map(|room| room.code.to_string())
        else {
            return;
        };
        let mut ids = (1..).map(|number| PlayerId::from(format!("guest-{number}")));
        let id = ids.find(|id| self.players.iter().all(|player| player.person.id != *id));
        let id = id.expect("a table has few seats");
        self.connect(Guest { id, name, face }.into(), now);
        self.ask(
            self.players.len() - 1,
            ClientMessage::Join {
                code,
                abandon: None,
                wait: None,
            },
            now,
        );
    }

    fn unseat(&mut self, seat: Seat, now: Moment) {
        let sits_there = |player: &Player| {
            player
                .room()
                .is_some_and(|room| room.phase == Phase::Lobby && room.you == Some(seat))
        };
        if let Some(guest @ 1..) = self.players.iter().position(sits_there) {
            self.ask(guest, ClientMessage::Leave {}, now);
            let gone = self.players.remove(guest);
            self.feed(Input::Disconnected(gone.person.id), now);
        }
    }

    /// The owner runs the lobby, and nobody who shares a device needs asking.
    fn make_ready(&mut self, now: Moment) {
        self.holder = 0;
        for index in 0..self.players.len() {
            self.players[index].seen = 0;
            self.ask(index, ClientMessage::Ready { ready: true }, now);
        }
    }

    fn connect(&mut self, person: Person, now: Moment) {
        let (name, face) = (person.name.clone(), person.face);
        let welcome = ServerMessage::Welcome(Welcome {
            player: person.id.clone(),
            token: String::new(),
            name: name.clone(),
            avatar: person.avatar.clone(),
            face,
            room: self.table.room_of(&person.id),
            address: String::new(),
            device: None,
        });
        let mut client = Client::new(
            Identity {
                name,
                face,
                token: None,
            },
            now,
        );
        client.received(&welcome.encode(), now);
        self.players.push(Player {
            person: person.clone(),
            client,
            seen: 0,
        });
        self.feed(Input::Connected(person), now);
    }

    fn ask(&mut self, player: usize, request: ClientMessage, now: Moment) {
        self.players[player]
            .client
            .command(Command::Request(request), now);
        self.pump(now);
    }

    /// Hands the table what the clients have to send.
    fn pump(&mut self, now: Moment) {
        for index in 0..self.players.len() {
            for output in self.players[index].client.take_outputs() {
                if let Output::Send(frame) = output
                    && let Ok(message) = ClientMessage::decode(&frame)
                {
                    self.feed(
                        Input::Message(self.players[index].person.id.clone(), message),
                        now,
                    );
                }
            }
        }
    }

    fn feed(&mut self, input: Input, now: Moment) {
        let mut effects = Effects::default();
        self.table.handle(now, input, &mut effects);
        for write in effects.writes {
            self.stored = save::apply(self.stored.take(), write);
        }
        for delivery in effects.deliveries {
            if let Some(player) = self
                .players
                .iter_mut()
                .find(|player| player.person.id == delivery.to)
            {
                player.client.received(&delivery.message.encode(), now);
            }
        }
        self.thinking.extend(effects.thinking);
        self.follow_match();
    }

    fn follow_match(&mut self) {
        let current = (self.stored.as_ref()).and_then(|room| room.current_match.as_ref());
        let id = current.map(|current| &current.id);
        self.staging.take_if(|staging| id != Some(&staging.id));
        match self.phase() {
            Some(Phase::Playing) => self.finished = None,
            Some(Phase::Finished) if self.finished.is_none() && self.staging.is_none() => {
                self.finished = current.map(|current| Arc::new(current.log.clone()));
            }
            _ => {}
        }
    }
}

impl Player {
    fn room(&self) -> Option<&RoomView> {
        self.client.room()
    }

    fn is_awaited(&self) -> bool {
        let sitting = self.client.sitting();
        sitting.is_some_and(|sitting| !sitting.latest().update.legal.is_empty())
    }
}
