//! One lease, from taking it to losing or resigning it. A room never changes owner during its
//! owner's term, and nothing in memory outlasts the term.

use std::convert::Infallible;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::{Notify, mpsc};
use tokio::time::{sleep, timeout, timeout_at};
use tokio_util::sync::CancellationToken;
use tokio_util::task::{AbortOnDropHandle, TaskTracker};

use super::codes::Codes;
use super::entrance::fresh_seed;
use super::gateway::Gateway;
use super::inbox::Inbox;
use super::node::Node;
use super::peers::Peers;
use super::post::{Carrier, Post};
use super::questions::Questions;
use super::switchboard::Switchboard;
use super::{lock, nats};
use crate::hall::{Command, Errand, Hall};
use crate::limits::LINGER;
use crate::store::{Lease, NodeId, Peer, StoreError};
use crate::throttle::Throttles;

/// For each beat. A room that someone asks for is taken at once.
const ADOPTED_AT_ONCE: usize = 500;
const COUNT_CODES_EVERY: Duration = Duration::from_secs(30);
/// Enough to ride out a slow commit. Once it is full, no letter is read, and peers seem silent.
const COMMANDS_WAITING: usize = 64 * 1024;
/// Under a crowd. A commit costs far more here than in SQLite, and every node makes its own.
const BETWEEN_COMMITS: Duration = Duration::from_millis(40);
const OWN_ROUNDS_WAITING: usize = 16;

pub struct Term {
    pub node: Arc<Node>,
    pub id: NodeId,
    pub lease: Lease,
    pub hall: mpsc::Sender<Command>,
    pub post: Post,
    pub peers: Peers,
    /// A node should hear from this one without waiting for the next beat.
    pub newcomer: Notify,
    pub switchboard: Switchboard,
    pub questions: Questions,
    pub codes: Mutex<Codes>,
    pub ushers: TaskTracker,
    /// Closes this node's sockets.
    pub closing: CancellationToken,
    /// Follows `closing`, once the lease is given up.
    pub over: CancellationToken,
}

/// A term and its tasks.
pub struct Running {
    pub term: Arc<Term>,
    hall: AbortOnDropHandle<()>,
    stop_hall: CancellationToken,
    carrier: AbortOnDropHandle<()>,
    _chores: [AbortOnDropHandle<()>; 3],
}

#[derive(Debug, thiserror::Error)]
pub enum Ending {
    #[error("its lease ran out, and its rooms have gone to other nodes")]
    Evicted,
    #[error("it has not reached PostgreSQL for as long as its lease")]
    NoDatabase,
    #[error("it has not reached NATS for as long as its lease, while other nodes have")]
    NoNats,
    #[error("it is stopping")]
    Stopping,
}

impl Running {
    pub async fn begin(node: Arc<Node>, lease: Lease) -> Result<Self, StoreError> {
        let id = lease.node();
        let parcels = node.nats.subscribe(node.subject(id)).await;
        let parcels = parcels.map_err(|cause| StoreError::Unavailable(cause.to_string()))?;
        // The sockets' own nodes keep the limits.
        let unlimited = Arc::new(Throttles::new(None));
        let mut hall = Hall::new(&node.config, Arc::new(lease.store()), unlimited);
        hall.between_commits = BETWEEN_COMMITS;
        hall.restore_all().await?;
        hall.report_to(node.services.pulse.clone());

        let (to_hall, commands) = mpsc::channel(COMMANDS_WAITING);
        let (post, mailbag) = Post::new();
        let term = Arc::new(Term {
            id,
            hall: to_hall,
            post,
            peers: Peers::new(id, node.silence()),
            newcomer: Notify::new(),
            switchboard: Switchboard::default(),
            questions: Questions::default(),
            codes: Mutex::new(Codes::new(node.store.codes_in_use().await?, fresh_seed())),
            ushers: TaskTracker::new(),
            closing: CancellationToken::new(),
            over: CancellationToken::new(),
            lease,
            node,
        });
        term.renew().await?;

        let (to_self, own) = mpsc::channel(OWN_ROUNDS_WAITING);
        let (stop_hall, shared) = (CancellationToken::new(), || Arc::clone(&term));
        let running = Self {
            hall: spawn(hall.run(commands, stop_hall.clone())),
            stop_hall,
            carrier: spawn(Carrier::new(shared(), to_self).run(mailbag)),
            _chores: [
                spawn(Inbox::new(shared()).run(parcels, own)),
                spawn(shared().adopt_orphans()),
                spawn(shared().count_codes()),
            ],
            term,
        };
        running.term.meet_peers().await;
        Ok(running)
    }

    pub async fn serve(mut self, commands: &mut mpsc::Receiver<Command>) -> Ending {
        let (term, services) = (&self.term, &self.term.node.services);
        services.is_cut_off.store(false, Ordering::Relaxed);
        let ending = tokio::select! {
            biased;
            Err(ending) = term.keep_lease() => ending,
            () = services.stop.cancelled() => Ending::Stopping,
            // A fault in the hall stops the server, as it does outside a cluster.
            () = term.hall.closed() => Ending::Stopping,
            () = Gateway::new(Arc::clone(term)).run(commands) => Ending::Stopping,
        };
        services.is_cut_off.store(true, Ordering::Relaxed);

        // Each step is a courtesy that may be cut short: the store fences whatever is left running.
        term.closing.cancel();
        term.ushers.close();
        let _ = timeout(LINGER, term.ushers.wait()).await;
        self.stop_hall.cancel();
        let _ = timeout(2 * LINGER, &mut self.hall).await;
        self.hall.abort();
        let _ = timeout(LINGER, term.lease.resign()).await;
        term.over.cancel();
        let _ = timeout(LINGER, &mut self.carrier).await;
        ending
    }
}

impl Term {
    async fn keep_lease(&self) -> Result<Infallible, Ending> {
        let (mut renewed, mut in_touch) = (Instant::now(), Instant::now());
        loop {
            sleep(self.node.beat()).await;
            let (asked, lapses) = (Instant::now(), renewed + self.node.lease);
            // After a pause it is worth one try: the lease may not have been taken away.
            let renewal = timeout_at(lapses.max(asked + LINGER).into(), self.renew()).await;
            match renewal {
                Ok(Ok(None)) => return Err(Ending::Evicted),
                Ok(Ok(Some(peers))) => {
                    renewed = asked;
                    let is_linked = |peer: &Peer| peer.is_linked;
                    if nats::is_linked(&self.node.nats) || !peers.iter().any(is_linked) {
                        in_touch = asked;
                    } else if asked >= in_touch + self.node.lease {
                        return Err(Ending::NoNats);
                    }
                }
                _ if Instant::now() >= lapses => return Err(Ending::NoDatabase),
                Ok(Err(cause)) => tracing::warn!(%cause, "the lease was not renewed"),
                Err(_) => {}
            }
        }
    }

    async fn renew(&self) -> Result<Option<Vec<Peer>>, StoreError> {
        let peers = self.lease.renew(nats::is_linked(&self.node.nats)).await?;
        let leased = peers.iter().flatten().map(|peer| peer.id);
        if peers.is_some() && self.peers.set_leased(leased.collect(), Instant::now()) {
            self.switchboard.doubt_everyone();
        }
        Ok(peers)
    }

    /// So that the first player is shown every node's rooms. A dead one is not waited for long.
    async fn meet_peers(&self) {
        let meeting = async {
            while self.peers.reachable().len() < self.peers.known().len() {
                sleep(Duration::from_millis(5)).await;
            }
        };
        let _ = timeout(self.node.beat(), meeting).await;
    }

    /// A room that nobody returns to must still be closed when it expires.
    async fn adopt_orphans(self: Arc<Self>) {
        loop {
            sleep(self.node.beat()).await;
            if self.closing.is_cancelled() {
                return;
            }
            // The lease's renewal reports a database that fails.
            let rooms = self.lease.adopt_orphans(ADOPTED_AT_ONCE).await;
            if let Some(rooms) = rooms.ok().filter(|rooms| !rooms.is_empty()) {
                let _ = self.hall.send(Command::Errand(Errand::Shelve(rooms))).await;
            }
        }
    }

    async fn count_codes(self: Arc<Self>) {
        loop {
            sleep(COUNT_CODES_EVERY).await;
            if let Ok(counts) = self.node.store.codes_in_use().await {
                lock(&self.codes).in_use = counts;
            }
        }
    }
}

fn spawn(work: impl Future<Output = ()> + Send + 'static) -> AbortOnDropHandle<()> {
    AbortOnDropHandle::new(tokio::spawn(work))
}
