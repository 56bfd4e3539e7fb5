//! One process's part in the cluster: a term, and when that is lost, another under a new id.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::sleep;

use super::nats;
use super::term::{Ending, Running};
use crate::Config;
use crate::hall::Command;
use crate::server::Services;
use crate::store::{Lease, NodeId, PostgresStore, StoreError};

const REJOIN_EVERY: Duration = Duration::from_millis(250);

pub struct Node {
    pub services: Arc<Services>,
    pub config: Config,
    pub store: PostgresStore,
    pub nats: async_nats::Client,
    pub lease: Duration,
}

impl Node {
    /// Between renewals of the lease, and between signs of life to each other node.
    pub fn beat(&self) -> Duration {
        (self.lease / 5).min(Duration::from_secs(1))
    }

    /// After this long without a word from a node, the lines to it are closed.
    pub fn silence(&self) -> Duration {
        self.lease * 3 / 5
    }

    /// It has the database's id in it, so that clusters can share a NATS.
    pub fn subject(&self, node: NodeId) -> String {
        format!("parlour.{}.{node}", self.services.id)
    }

    pub async fn begin_term(self: &Arc<Self>) -> Result<Running, StoreError> {
        let lease = self.store.enrol(self.lease).await?;
        let running = Running::begin(Arc::clone(self), lease).await?;
        tracing::info!(node = %running.term.id, "joined the cluster");
        Ok(running)
    }

    pub async fn serve(
        self: Arc<Self>,
        mut running: Running,
        mut commands: mpsc::Receiver<Command>,
    ) {
        loop {
            let lease = running.term.lease.clone();
            match running.serve(&mut commands).await {
                Ending::Stopping => return,
                cause => tracing::warn!(node = %lease.node(), %cause, "left the cluster"),
            }
            // Dropping a command closes its socket, or fails its request.
            let turning_away = async { while commands.recv().await.is_some() {} };
            running = tokio::select! {
                running = self.rejoin(&lease) => running,
                () = turning_away => return,
                () = self.services.stop.cancelled() => return,
            };
        }
    }

    async fn rejoin(self: &Arc<Self>, last: &Lease) -> Running {
        loop {
            // Until the last lease is gone, nobody can take its rooms.
            if last.resign().await.is_ok()
                && nats::is_linked(&self.nats)
                && let Ok(running) = self.begin_term().await
            {
                return running;
            }
            sleep(REJOIN_EVERY).await;
        }
    }
}
