//! A node's right to own rooms, which lasts as long as its row in `nodes`.

use std::fmt;
use std::time::Duration;

use deadpool_postgres::Pool;
use parlour_table::{PlayerId, RoomCode, ShelvedRoom};
use serde::{Deserialize, Serialize};

use super::cell::cells;
use super::session::Session;
use super::{PostgresStore, Result, failure, ownership, pool};

const TO_RENEW: Duration = Duration::from_secs(2);

const ENROL: &str = "INSERT INTO nodes (lease, expires_at, is_linked)
    SELECT lease, clock_timestamp() + lease, false FROM make_interval(secs => $1) lease RETURNING id";

const EXTEND: &str = "UPDATE nodes SET expires_at = clock_timestamp() + lease, is_linked = $2,
        woke_at = CASE WHEN expires_at < clock_timestamp() THEN clock_timestamp() ELSE woke_at END
    WHERE id = $1";

/// If PostgreSQL has just started, or this node's own lease had lapsed, the others may have had no
/// way to renew theirs. They get a whole lease to do so.
const EVICT: &str = "DELETE FROM nodes WHERE id = ANY (ARRAY(
        SELECT id FROM nodes
        WHERE id <> $1 AND expires_at < clock_timestamp() AND clock_timestamp() - lease >
            (SELECT greatest(pg_postmaster_start_time(), woke_at) FROM nodes WHERE id = $1)
        FOR UPDATE SKIP LOCKED
    ))";

/// Never given to a second node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct NodeId(pub i64);

/// A node whose lease has not been taken from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Peer {
    pub id: NodeId,
    /// As it said when it last renewed; at first, false.
    pub is_linked: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Whereabouts {
    /// Rises with every call, across the cluster.
    pub stamp: i64,
    /// With their owners, the most recently entered first.
    pub rooms: Vec<(RoomCode, NodeId)>,
}

#[derive(Clone)]
pub struct Lease {
    node: NodeId,
    store: PostgresStore,
    /// One connection, which nothing else uses.
    renewals: Pool,
}

impl fmt::Display for NodeId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl PostgresStore {
    /// Takes a new lease under a fresh id. Leases are timed by PostgreSQL's clock alone.
    pub async fn enrol(&self, lease: Duration) -> Result<Lease> {
        let renewals = pool::pool(&self.address, 1);
        let mut db = Session::open(&renewals).await?;
        let node = db.get(ENROL, cells![lease.as_secs_f64()]).await?;
        let store = Self {
            node: Some(node),
            for_hall: pool::pool(&self.address, pool::FOR_HALL),
            ..self.clone()
        };
        Ok(Lease {
            node,
            store,
            renewals,
        })
    }
}

impl Lease {
    pub fn node(&self) -> NodeId {
        self.node
    }

    /// The store for this node's hall. It commits only while the lease lasts, and only to the
    /// node's own rooms, which new ones become. It lists and loads no others, but loading an
    /// orphan claims it.
    pub fn store(&self) -> PostgresStore {
        self.store.clone()
    }

    /// Extends the lease, even if it has lapsed, and evicts the nodes whose leases have. Returns
    /// the rest by id, with this one, or `None` if this one has been evicted for good.
    pub async fn renew(&self, is_linked: bool) -> Result<Option<Vec<Peer>>> {
        let renewal = async {
            // With no transaction, a node that pauses here holds no lock.
            let mut db = Session::open(&self.renewals).await?;
            db.queue(EXTEND, cells![self.node, is_linked]);
            db.queue(EVICT, cells![self.node]);
            db.list("SELECT id, is_linked FROM nodes ORDER BY id", Vec::new())
                .await
        };
        let nodes = tokio::time::timeout(TO_RENEW, renewal).await;
        let nodes = nodes.map_err(|_| failure::silence())??.into_iter();
        let peers: Vec<_> = nodes
            .map(|(id, is_linked)| Peer { id, is_linked })
            .collect();
        Ok(peers
            .iter()
            .any(|peer| peer.id == self.node)
            .then_some(peers))
    }

    /// Ends the lease, which orphans its rooms at once.
    pub async fn resign(&self) -> Result<()> {
        let mut db = Session::open(&self.renewals).await?;
        db.queue("DELETE FROM nodes WHERE id = $1", cells![self.node]);
        db.send().await
    }

    /// Claims the room if it is an orphan, which fails once the lease is lost. `None` if
    /// there is no such room.
    pub async fn owner_of(&self, code: RoomCode) -> Result<Option<NodeId>> {
        ownership::owner_of(&mut self.store.session().await?, self.node, code).await
    }

    /// The rooms where the player has a seat or a place on the bench. It claims the orphans.
    pub async fn whereabouts(&self, player: PlayerId) -> Result<Whereabouts> {
        ownership::whereabouts(&mut self.store.session().await?, self.node, &player).await
    }

    /// Claims up to `most` orphans, and returns those whose state can be read.
    pub async fn adopt_orphans(&self, most: usize) -> Result<Vec<ShelvedRoom>> {
        ownership::adopt(&mut self.store.session().await?, self.node, most).await
    }
}
