//! Letters on their way in, and what follows when some are lost or a node falls silent.

use std::sync::Arc;
use std::time::Instant;

use async_nats::Subscriber;
use futures_util::StreamExt;
use tokio::sync::mpsc;
use tokio::time::{MissedTickBehavior, interval};

use super::letter::{Letter, Parcel};
use super::peers::Receipt;
use super::steward::Steward;
use super::switchboard::News;
use super::term::Term;
use crate::store::NodeId;

pub struct Inbox {
    term: Arc<Term>,
    steward: Steward,
}

impl Inbox {
    pub fn new(term: Arc<Term>) -> Self {
        Self {
            steward: Steward::new(Arc::clone(&term)),
            term,
        }
    }

    pub async fn run(mut self, mut parcels: Subscriber, mut own: mpsc::Receiver<Vec<Letter>>) {
        let mut rounds = interval(self.term.node.beat() / 4);
        rounds.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                Some(message) = parcels.next() => match Parcel::decode(&message.payload) {
                    Some(parcel) => self.open(parcel).await,
                    None => tracing::error!("a message from NATS cannot be read"),
                },
                Some(letters) = own.recv() => self.sort(self.term.id, letters).await,
                _ = rounds.tick() => {
                    let (term, now) = (Arc::clone(&self.term), Instant::now());
                    self.hang_up(|node| !term.peers.is_reachable(node, now)).await;
                    term.questions.drop_abandoned();
                }
            }
        }
    }

    async fn open(&mut self, parcel: Parcel<Vec<Letter>>) {
        let from = parcel.from;
        match self.term.peers.hear(from, parcel.number, Instant::now()) {
            Receipt::InOrder => {}
            Receipt::First => self.term.newcomer.notify_one(),
            // Apps come back and catch up, as after any break. What was lost may have been a sign-out.
            Receipt::AfterLoss => {
                tracing::warn!(node = %from, "messages from a node were lost");
                self.hang_up(|node| node == from).await;
                self.term.switchboard.doubt_everyone();
                self.term.newcomer.notify_one();
            }
        }
        self.sort(from, parcel.letters).await;
    }

    async fn sort(&mut self, from: NodeId, letters: Vec<Letter>) {
        let term = Arc::clone(&self.term);
        let (board, steward) = (&term.switchboard, &mut self.steward);
        for letter in letters {
            match letter {
                Letter::Open { line, person, room } => steward.open(from, line, person, room).await,
                Letter::Request(request) => steward.request(from, request).await,
                Letter::Close(line) => steward.close(from, line).await,
                Letter::Withdraw(player, code) => steward.withdraw(player, code).await,
                Letter::Question(number, question) => steward.answer(from, number, question).await,
                Letter::Frames(line, frames) => {
                    board.tell_line(from, line, News::Frames(line, frames));
                }
                Letter::Closed(line) => board.tell_line(from, line, News::Closed(line)),
                Letter::Answer(number, answer) => term.questions.settle(number, answer),
                Letter::Arrived(player, stamp) => {
                    board.tell_player(&player, || News::Arrived(stamp));
                }
                Letter::Restyled(person) => {
                    board.tell_player(&person.id, || News::Restyled);
                    steward.restyle(person).await;
                }
                Letter::SignedOut(player) => board.tell_player(&player, || News::SignedOut),
                Letter::Farewell => {
                    term.peers.forget(from);
                    return self.hang_up(|node| node == from).await;
                }
            }
        }
    }

    /// Ends the lines to and from these nodes.
    async fn hang_up(&mut self, is_lost: impl Fn(NodeId) -> bool) {
        self.term.switchboard.close_lines_to(&is_lost);
        self.steward.close_lines_from(is_lost).await;
    }
}
