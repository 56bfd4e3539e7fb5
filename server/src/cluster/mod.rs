//! Several servers as one. PostgreSQL says which nodes live and which of them owns each room, and
//! NATS carries letters between them. `docs/cluster.md` has the design.
//!
//! A node has an ordinary hall for the rooms that it owns. In that hall's place its sockets meet the
//! [`gateway`], which gives each an [`usher`] that keeps a line to the hall with the player's room.
//! There the [`steward`] turns letters back into commands.

mod codes;
mod entrance;
mod gateway;
mod inbox;
mod letter;
mod nats;
mod node;
mod peers;
mod post;
mod questions;
mod steward;
mod switchboard;
mod term;
mod usher;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use self::node::Node;
pub use self::steward::Relay;
use crate::server::listen;
use crate::store::{ConnectError, PostgresStore, StoreError};
use crate::{Config, Server, StartError};

/// What the nodes of one cluster share. The addresses may hold passwords, so it is not `Debug`.
#[derive(Clone)]
pub struct Cluster {
    /// Such as `postgres://parlour:password@db/parlour`.
    pub database: String,
    /// Such as `nats://user:password@nats:4222`; several may be joined by commas.
    pub nats: String,
    /// How long a node's rooms stay its own after it falls silent.
    pub lease: Duration,
}

#[derive(Debug, thiserror::Error)]
pub enum JoinError {
    #[error(transparent)]
    Start(#[from] StartError),
    #[error(transparent)]
    Database(#[from] ConnectError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("that is not the address of a NATS server, such as nats://127.0.0.1:4222")]
    BadNatsAddress,
    #[error("cannot use NATS at {hosts}: {cause}")]
    Nats { hosts: String, cause: String },
}

impl Cluster {
    pub fn new(database: impl Into<String>, nats: impl Into<String>) -> Self {
        Self {
            database: database.into(),
            nats: nats.into(),
            lease: Duration::from_secs(5),
        }
    }
}

impl Server {
    /// Starts one node. It keeps nothing in the data folder.
    pub async fn join(config: Config, cluster: Cluster) -> Result<Self, JoinError> {
        let store = PostgresStore::open(&cluster.database).await?;
        let nats = nats::connect(&cluster.nats).await?;
        let (listener, listen) = listen(config.listen).await?;
        let config = Config { listen, ..config };
        let (server, commands) = Self::assemble(config.clone(), Arc::new(store.clone())).await?;
        let node = Arc::new(Node {
            services: Arc::clone(&server.0),
            config,
            store,
            nats,
            lease: cluster.lease,
        });
        let first = node.begin_term().await?;
        server.depend_on(node.serve(first, commands));
        server.open_to_players(listener);
        Ok(server)
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
