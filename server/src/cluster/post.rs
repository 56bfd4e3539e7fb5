//! Letters on their way out: gathered into one numbered parcel for each node.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;
use std::{iter, mem};

use parlour_games::Json;
use tokio::sync::mpsc;
use tokio::time::{MissedTickBehavior, interval, sleep, timeout};

use super::letter::{Letter, Parcel, raw};
use super::nats;
use super::term::Term;
use crate::limits;
use crate::store::NodeId;

/// A letter or a parcel is closed once it is this large. NATS takes a megabyte by default.
const PACK_BYTES: usize = 128 * 1024;
const LETTERS_AT_ONCE: usize = 4096;
/// Under a crowd, letters wait this long for company: a parcel costs more than a move.
const BETWEEN_ROUNDS: Duration = Duration::from_millis(10);

type Addressed = (NodeId, Letter);

#[derive(Clone)]
pub struct Post {
    requests: mpsc::Sender<Addressed>,
    /// A hall never waits, and answers no faster than it is asked.
    replies: mpsc::UnboundedSender<Addressed>,
}

pub struct Mailbag {
    requests: mpsc::Receiver<Addressed>,
    replies: mpsc::UnboundedReceiver<Addressed>,
}

impl Post {
    pub fn new() -> (Self, Mailbag) {
        let (requests, asked) = mpsc::channel(limits::QUEUED_COMMANDS);
        let (replies, answered) = mpsc::unbounded_channel();
        let bag = Mailbag {
            requests: asked,
            replies: answered,
        };
        (Self { requests, replies }, bag)
    }

    /// Waits while many are waiting. After the term's end, letters go nowhere.
    pub async fn send(&self, to: NodeId, letter: Letter) {
        let _ = self.requests.send((to, letter)).await;
    }

    pub fn reply(&self, to: NodeId, letter: Letter) {
        let _ = self.replies.send((to, letter));
    }
}

impl Mailbag {
    fn waiting(&mut self) -> impl Iterator<Item = Addressed> {
        let requests = iter::from_fn(|| self.requests.try_recv().ok()).take(LETTERS_AT_ONCE);
        requests.chain(iter::from_fn(|| self.replies.try_recv().ok()).take(LETTERS_AT_ONCE))
    }
}

pub struct Carrier {
    term: Arc<Term>,
    /// This node's letters to itself.
    own: mpsc::Sender<Vec<Letter>>,
    numbers: HashMap<NodeId, u64>,
}

impl Carrier {
    pub fn new(term: Arc<Term>, own: mpsc::Sender<Vec<Letter>>) -> Self {
        Self {
            term,
            own,
            numbers: HashMap::new(),
        }
    }

    /// Returns once it has said the term's farewell.
    pub async fn run(mut self, mut bag: Mailbag) {
        let mut beats = interval(self.term.node.beat());
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let first = tokio::select! {
                biased;
                () = self.term.over.cancelled() => break,
                _ = beats.tick() => None,
                () = self.term.newcomer.notified() => None,
                Some(first) = bag.replies.recv() => Some(first),
                Some(first) = bag.requests.recv() => Some(first),
            };
            let Some(first) = first else {
                self.beat().await;
                continue;
            };
            self.deliver(iter::once(first).chain(bag.waiting())).await;
            if self.term.switchboard.sockets() >= limits::CROWD {
                sleep(BETWEEN_ROUNDS).await;
            }
        }
        let farewells = self.term.peers.known().into_iter();
        let farewells = farewells.map(|node| (node, Letter::Farewell));
        self.deliver(bag.waiting().chain(farewells)).await;
        let _ = self.term.node.nats.flush().await;
    }

    async fn beat(&mut self) {
        let mut others = self.term.peers.known();
        others.remove(&self.term.id);
        self.numbers.retain(|node, _| others.contains(node));
        for node in others {
            self.publish(node, Vec::new()).await;
        }
    }

    async fn deliver(&mut self, letters: impl Iterator<Item = Addressed>) {
        let mut sorted: BTreeMap<NodeId, Vec<Letter>> = BTreeMap::new();
        for (to, letter) in letters {
            sorted.entry(to).or_default().push(letter);
        }
        let own = sorted.remove(&self.term.id);
        for (to, letters) in sorted {
            for parcel in pack(letters.iter().map(raw), |letter| letter.get().len()) {
                self.publish(to, parcel).await;
            }
        }
        if let Some(letters) = own {
            let _ = self.own.send(letters).await;
        }
    }

    /// A parcel that cannot go still takes its number, so that the receiver learns of the loss.
    async fn publish(&mut self, to: NodeId, letters: Vec<Json>) {
        let number = self.numbers.entry(to).or_default();
        *number += 1;
        let parcel = Parcel {
            from: self.term.id,
            number: *number,
            letters,
        };
        let node = &self.term.node;
        if nats::is_linked(&node.nats) {
            let bytes = serde_json::to_vec(&parcel).expect("a parcel serialises");
            let sending = node.nats.publish(node.subject(to), bytes.into());
            if let Ok(Err(cause)) = timeout(node.beat(), sending).await {
                tracing::error!(%cause, "a parcel was not sent");
            }
        }
    }
}

/// Splits frames into letters, and letters into parcels.
pub fn pack<T>(items: impl Iterator<Item = T>, size: impl Fn(&T) -> usize) -> Vec<Vec<T>> {
    let (mut packs, mut open, mut bytes) = (Vec::new(), Vec::new(), 0);
    for item in items {
        bytes += size(&item);
        open.push(item);
        if bytes >= PACK_BYTES {
            packs.push(mem::take(&mut open));
            bytes = 0;
        }
    }
    packs.extend((!open.is_empty()).then_some(open));
    packs
}
