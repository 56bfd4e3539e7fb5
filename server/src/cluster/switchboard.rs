//! Finds the usher of one of this node's sockets, by a line or by the player.

use std::collections::HashMap;
use std::sync::Mutex;

use parlour_table::PlayerId;
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use super::letter::{Frame, LineId};
use super::lock;
use crate::store::NodeId;

const NEWS_WAITING: usize = 256;

pub enum News {
    Frames(LineId, Vec<Frame>),
    Closed(LineId),
    Arrived(i64),
    Restyled,
    SignedOut,
    /// Either of those two may have been lost.
    Doubt,
}

#[derive(Clone)]
pub struct Mailbox {
    news: mpsc::Sender<News>,
    /// Ends the usher, and so closes its socket.
    pub cut: CancellationToken,
}

impl Mailbox {
    pub fn new(cut: CancellationToken) -> (Self, mpsc::Receiver<News>) {
        let (news, receiver) = mpsc::channel(NEWS_WAITING);
        (Self { news, cut }, receiver)
    }

    fn put(&self, news: News) {
        if self.news.try_send(news).is_err() {
            self.cut.cancel();
        }
    }
}

#[derive(Default)]
pub struct Switchboard(Mutex<Board>);

#[derive(Default)]
struct Board {
    lines: HashMap<NodeId, HashMap<LineId, Mailbox>>,
    last_line: u64,
    /// A player has two only until one is replaced.
    players: HashMap<PlayerId, Vec<Mailbox>>,
}

impl Switchboard {
    pub fn add_socket(&self, player: PlayerId, mailbox: Mailbox) {
        let mut board = lock(&self.0);
        board.players.entry(player).or_default().push(mailbox);
    }

    pub fn remove_socket(&self, player: &PlayerId, mailbox: &Mailbox) {
        let players = &mut lock(&self.0).players;
        if let Some(sockets) = players.get_mut(player) {
            sockets.retain(|other| !other.news.same_channel(&mailbox.news));
            if sockets.is_empty() {
                players.remove(player);
            }
        }
    }

    pub fn sockets(&self) -> usize {
        lock(&self.0).players.len()
    }

    pub fn has(&self, player: &PlayerId) -> bool {
        lock(&self.0).players.contains_key(player)
    }

    pub fn tell_player(&self, player: &PlayerId, news: impl Fn() -> News) {
        for mailbox in lock(&self.0).players.get(player).into_iter().flatten() {
            mailbox.put(news());
        }
    }

    pub fn doubt_everyone(&self) {
        for mailbox in lock(&self.0).players.values().flatten() {
            mailbox.put(News::Doubt);
        }
    }

    pub fn add_line(&self, to: NodeId, mailbox: Mailbox) -> LineId {
        let mut board = lock(&self.0);
        board.last_line += 1;
        let line = LineId(board.last_line);
        board.lines.entry(to).or_default().insert(line, mailbox);
        line
    }

    pub fn remove_line(&self, to: NodeId, line: LineId) {
        if let Some(lines) = lock(&self.0).lines.get_mut(&to) {
            lines.remove(&line);
        }
    }

    pub fn tell_line(&self, from: NodeId, line: LineId, news: News) {
        let board = lock(&self.0);
        if let Some(mailbox) = board.lines.get(&from).and_then(|lines| lines.get(&line)) {
            mailbox.put(news);
        }
    }

    pub fn close_lines_to(&self, is_lost: impl Fn(NodeId) -> bool) {
        let mut board = lock(&self.0);
        let lost = board.lines.extract_if(|&node, _| is_lost(node));
        for (line, mailbox) in lost.flat_map(|(_, lines)| lines) {
            mailbox.put(News::Closed(line));
        }
    }
}
