//! Asking other nodes. A question keeps its place among the letters, and so does its answer.

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use futures_util::future::join_all;
use parlour_table::protocol::Queue;
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::letter::{Answer, Letter, Question};
use super::lock;
use super::term::Term;
use crate::store::NodeId;

#[derive(Default)]
pub struct Questions {
    asked: AtomicU64,
    open: Mutex<HashMap<u64, oneshot::Sender<Answer>>>,
}

impl Questions {
    pub fn settle(&self, number: u64, answer: Answer) {
        if let Some(asker) = lock(&self.open).remove(&number) {
            let _ = asker.send(answer);
        }
    }

    pub fn drop_abandoned(&self) {
        lock(&self.open).retain(|_, asker| !asker.is_closed());
    }
}

impl Term {
    /// `None` if no answer comes in time.
    pub async fn ask(&self, node: NodeId, question: Question) -> Option<Answer> {
        let number = self.questions.asked.fetch_add(1, Ordering::Relaxed);
        let (asker, answer) = oneshot::channel();
        lock(&self.questions.open).insert(number, asker);
        let asking = async {
            let letter = Letter::Question(number, question);
            self.post.send(node, letter).await;
            answer.await.ok()
        };
        timeout(self.node.silence(), asking).await.ok()?
    }

    /// The answers of the nodes that are in reach, by node.
    pub async fn ask_all(&self, question: Question) -> Vec<(NodeId, Answer)> {
        let question = &question;
        let ask = |node| async move { Some((node, self.ask(node, question.clone()).await?)) };
        let answers = join_all(self.peers.reachable().into_iter().map(ask)).await;
        answers.into_iter().flatten().collect()
    }

    pub async fn queues(&self, game: &str) -> Vec<(NodeId, Queue)> {
        let mut found = Vec::new();
        for (node, answer) in self.ask_all(Question::Queues(game.to_owned())).await {
            if let Answer::Queues(queues) = answer {
                found.extend(queues.into_iter().map(|queue| (node, queue)));
            }
        }
        found
    }

    pub async fn tell_all(&self, letter: impl Fn() -> Letter) {
        for node in self.peers.known() {
            self.post.send(node, letter()).await;
        }
    }
}
