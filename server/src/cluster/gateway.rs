//! Answers a node's sockets and routes as one hall would, on behalf of all the cluster's.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use futures_util::future::join_all;
use parlour_games::Rules;
use parlour_table::protocol::{ClientMessage, PublicRoom};
use parlour_table::{Day, PlayerId, RoomCode};
use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;

use super::letter::{Answer, Letter, Question};
use super::switchboard::Mailbox;
use super::term::Term;
use super::usher::Usher;
use crate::hall::{Arrival, Command};
use crate::limits;
use crate::store::NodeId;

/// More than a socket may send at once.
const REQUESTS_WAITING: usize = 128;

pub struct Gateway {
    term: Arc<Term>,
    /// By socket.
    ushers: HashMap<u64, (mpsc::Sender<ClientMessage>, CancellationToken)>,
}

impl Gateway {
    pub fn new(term: Arc<Term>) -> Self {
        Self {
            term,
            ushers: HashMap::new(),
        }
    }

    pub async fn run(mut self, commands: &mut mpsc::Receiver<Command>) {
        while let Some(command) = commands.recv().await {
            self.obey(command).await;
        }
    }

    async fn obey(&mut self, command: Command) {
        let term = Arc::clone(&self.term);
        match command {
            Command::Connect(arrival) => self.admit(*arrival),
            Command::Message(caller, message) => {
                if let Some((requests, cut)) = self.ushers.get(&caller.socket())
                    && requests.try_send(message).is_err()
                {
                    cut.cancel();
                }
            }
            // The usher still passes on what the socket had sent.
            Command::Disconnect(caller) => drop(self.ushers.remove(&caller.socket())),
            Command::Restyled(person) => term.tell_all(|| Letter::Restyled(person.clone())).await,
            Command::SignedOut(player, _) => {
                term.tell_all(|| Letter::SignedOut(player.clone())).await;
            }
            Command::Deleting(player, rooms, reply) => {
                self.answer(reply, async move {
                    term.erase(player, rooms).await.map(|()| None)
                });
            }
            Command::CheckCode(source, code, reply) => {
                self.answer(reply, async move {
                    Some(term.guess(source, code).await.map(drop))
                });
            }
            Command::IsConnected(player, reply) => {
                self.answer(reply, async move { Some(term.is_connected(player).await) });
            }
            Command::ListRooms(games, reply) => {
                self.answer(reply, async move { Some(term.public_rooms(games).await) });
            }
            Command::Today(reply) => self.answer(reply, async move { term.today().await }),
            Command::CountRooms(_) | Command::Errand(_) => drop(term.hall.send(command).await),
        }
    }

    fn admit(&mut self, arrival: Arrival) {
        let (sender, requests) = mpsc::channel(REQUESTS_WAITING);
        let cut = self.term.closing.child_token();
        let socket = arrival.caller.socket();
        self.ushers.insert(socket, (sender, cut.clone()));
        let usher = Usher::new(Arc::clone(&self.term), arrival, Mailbox::new(cut));
        self.term.ushers.spawn(usher.run(requests));
    }

    /// Off the gateway's own task, since it waits for other nodes.
    fn answer<T: Send + 'static>(
        &self,
        reply: oneshot::Sender<T>,
        finding: impl Future<Output = Option<T>> + Send + 'static,
    ) {
        let answering = async move { finding.await.map(|found| drop(reply.send(found))) };
        let closing = self.term.closing.clone();
        tokio::spawn(closing.run_until_cancelled_owned(answering));
    }
}

impl Term {
    /// Every node is asked, since a watcher is in no stored room. Only the owners must answer.
    async fn erase(&self, player: PlayerId, rooms: Vec<RoomCode>) -> Option<()> {
        let nodes = self.peers.reachable().into_iter();
        let mut owned: BTreeMap<NodeId, Vec<RoomCode>> = nodes.map(|it| (it, Vec::new())).collect();
        for code in rooms {
            if let Some(owner) = self.lease.owner_of(code).await.ok()? {
                owned.entry(owner).or_default().push(code);
            }
        }
        let erase_at = |(node, rooms): (NodeId, Vec<RoomCode>)| {
            let (has_none, question) = (rooms.is_empty(), Question::Erase(player.clone(), rooms));
            async move { self.ask(node, question).await.is_some() || has_none }
        };
        let erased = join_all(owned.into_iter().map(erase_at)).await;
        erased.into_iter().all(|is_done| is_done).then_some(())
    }

    async fn is_connected(&self, player: PlayerId) -> bool {
        let answers = self.ask_all(Question::IsConnected(player)).await;
        (answers.iter()).any(|(_, answer)| matches!(answer, Answer::IsConnected(true)))
    }

    async fn public_rooms(&self, games: &[&dyn Rules]) -> Vec<PublicRoom> {
        let mut rooms = Vec::new();
        for (_, answer) in self.ask_all(Question::PublicRooms).await {
            if let Answer::PublicRooms(listed) = answer {
                rooms.extend(listed);
            }
        }
        rooms.sort_by_key(|room| room.code);
        let of_game = |rules: &&dyn Rules| {
            let game = rules.id();
            let listed = rooms.iter().filter(move |room| room.game == game);
            listed.take(limits::LISTED_ROOMS).cloned()
        };
        games.iter().flat_map(of_game).collect()
    }

    /// A day is over, and its seed may be shown, only once it is over on every node.
    async fn today(&self) -> Option<Day> {
        let answers = self.ask_all(Question::Today).await.into_iter();
        let days = answers.filter_map(|(_, answer)| match answer {
            Answer::Today(day) => Some(day),
            _ => None,
        });
        days.min()
    }
}
