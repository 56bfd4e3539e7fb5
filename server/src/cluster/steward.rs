//! The hall's end of every line: letters become commands, and messages become letters.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;

use parlour_table::protocol::{ClientMessage, ServerMessage};
use parlour_table::{Moment, Person, PlayerId, RoomCode, Table};
use tokio::sync::oneshot;

use super::letter::{Answer, Frame, Letter, LineId, Question, Request, raw};
use super::post::{Post, pack};
use super::term::Term;
use crate::hall::{Arrival, Caller, Command, Errand, listed_rooms};
use crate::socket::Outbox;
use crate::store::NodeId;

/// A socket's own node keeps its limits, so no hall needs its address.
const NO_ADDRESS: IpAddr = IpAddr::V4(Ipv4Addr::UNSPECIFIED);

type Look = Box<dyn FnOnce(&mut Table, Moment) -> Answer + Send + Sync>;

pub struct Steward {
    term: Arc<Term>,
    callers: HashMap<NodeId, HashMap<LineId, Caller>>,
}

/// Stands for a socket in the hall.
pub struct Relay {
    post: Post,
    node: NodeId,
    line: LineId,
}

impl Relay {
    pub fn send(&self, messages: &[ServerMessage]) {
        let frames = messages.iter().filter_map(|message| match message {
            ServerMessage::Welcome(welcome) => Some(Frame::Welcome(welcome.room)),
            // The usher sends one, however many halls have a line.
            ServerMessage::Profile { .. } => None,
            ServerMessage::Room(_) => Some(Frame::Room(raw(message))),
            ServerMessage::Error(_) => Some(Frame::Refusal(raw(message))),
            _ => Some(Frame::Other(raw(message))),
        });
        for frames in pack(frames, Frame::bytes) {
            self.post
                .reply(self.node, Letter::Frames(self.line, frames));
        }
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.post.reply(self.node, Letter::Closed(self.line));
    }
}

impl Steward {
    pub fn new(term: Arc<Term>) -> Self {
        Self {
            term,
            callers: HashMap::new(),
        }
    }

    pub async fn open(
        &mut self,
        node: NodeId,
        line: LineId,
        person: Person,
        room: Option<RoomCode>,
    ) {
        if let Some(code) = room {
            self.errand(Errand::Load(code)).await;
            self.errand(Errand::Place(person.id.clone(), code)).await;
        }
        let caller = Caller::new(person.id.clone(), NO_ADDRESS.into());
        let callers = self.callers.entry(node).or_default();
        callers.insert(line, caller.clone());
        let post = self.term.post.clone();
        let arrival = Arrival {
            caller,
            outbox: Outbox::Relay(Relay { post, node, line }),
            person,
            token: String::new(),
            address: String::new(),
            device: None,
        };
        self.command(Command::Connect(Box::new(arrival))).await;
    }

    pub async fn request(&self, from: NodeId, request: Request) {
        let (line, post) = (request.line, &self.term.post);
        let Some(caller) = self.callers.get(&from).and_then(|lines| lines.get(&line)) else {
            return post.reply(from, Letter::Closed(line));
        };
        let message = match ClientMessage::decode(request.message.get()) {
            Ok(message) => message,
            // The socket's node is newer than this one.
            Err(refusal) => {
                let frame = Frame::Refusal(raw(&ServerMessage::Error(refusal)));
                return post.reply(from, Letter::Frames(line, vec![frame]));
            }
        };
        let errands = [
            request.room.map(Errand::Load),
            request.free_code.map(Errand::SuggestCode),
            request.daily.map(Errand::LearnDaily),
        ];
        for errand in errands.into_iter().flatten() {
            self.errand(errand).await;
        }
        self.command(Command::Message(caller.clone(), message))
            .await;
    }

    pub async fn close(&mut self, from: NodeId, line: LineId) {
        let lines = self.callers.get_mut(&from);
        if let Some(caller) = lines.and_then(|lines| lines.remove(&line)) {
            self.command(Command::Disconnect(caller)).await;
        }
    }

    pub async fn close_lines_from(&mut self, is_lost: impl Fn(NodeId) -> bool) {
        let lost: Vec<_> = self.callers.extract_if(|&node, _| is_lost(node)).collect();
        for caller in lost.into_iter().flat_map(|(_, lines)| lines.into_values()) {
            self.command(Command::Disconnect(caller)).await;
        }
    }

    pub async fn withdraw(&self, player: PlayerId, code: RoomCode) {
        self.errand(Errand::Load(code)).await;
        self.errand(Errand::Withdraw(player, code)).await;
    }

    pub async fn restyle(&self, person: Person) {
        self.command(Command::Restyled(person)).await;
    }

    pub async fn answer(&self, asker: NodeId, number: u64, question: Question) {
        let (post, games) = (self.term.post.clone(), self.term.node.config.games);
        let reply = move |answer| post.reply(asker, Letter::Answer(number, answer));
        let look: Look = match question {
            Question::Place(player) => Box::new(move |table, _| Answer::Place {
                room: table.room_of(&player),
                held: table.check_free_to_go(&player).err(),
            }),
            Question::Queues(game) => Box::new(move |table, _| Answer::Queues(table.queues(&game))),
            Question::PublicRooms => {
                Box::new(move |table, _| Answer::PublicRooms(listed_rooms(table, games)))
            }
            Question::IsWaiting(player, game, players) => Box::new(move |table, _| {
                Answer::IsWaiting(table.own_quick_lobby(&player, &game, players).is_some())
            }),
            Question::Today => Box::new(|table, now| Answer::Today(table.today(now))),
            Question::IsConnected(player) => {
                return reply(Answer::IsConnected(self.term.switchboard.has(&player)));
            }
            Question::Erase(player, rooms) => {
                for &code in &rooms {
                    self.errand(Errand::Load(code)).await;
                }
                let (waiter, stored) = oneshot::channel();
                self.command(Command::Deleting(player, rooms, waiter)).await;
                tokio::spawn(async move { stored.await.map(|_line| reply(Answer::Erased)) });
                return;
            }
        };
        let inspection = move |table: &mut Table, now| reply(look(table, now));
        self.errand(Errand::Inspect(Box::new(inspection))).await;
    }

    async fn errand(&self, errand: Errand) {
        self.command(Command::Errand(errand)).await;
    }

    /// A hall that has stopped drops the command, and with it any relay.
    async fn command(&self, command: Command) {
        let _ = self.term.hall.send(command).await;
    }
}
