//! Nodes that are processes of the real binary, with the lease that ships.

use std::net::SocketAddr;
use std::process::Command;
use std::sync::{Arc, Mutex};

use parlour_server::store::PostgresStore;
use tempfile::TempDir;

use crate::nats::Nats;
use crate::postgres::Postgres;
use crate::rig::{Process, binary};
use crate::town::introduce;

pub struct Node {
    pub process: Process,
    pub data: TempDir,
}

pub struct City {
    pub nodes: Vec<Node>,
    /// What a load balancer would hold. A dead node stays in it until it is replaced.
    pub addresses: Arc<Mutex<Vec<SocketAddr>>>,
    pub nats: Nats,
    pub postgres: Postgres,
}

impl City {
    pub async fn start() -> Self {
        Self::on(Postgres::start()).await
    }

    pub async fn on(postgres: Postgres) -> Self {
        let mut city = Self::without_nodes(postgres);
        for _ in 0..3 {
            city.add_node(&city.nats.url()).await;
        }
        introduce(&city.addresses()).await;
        city
    }

    pub fn without_nodes(postgres: Postgres) -> Self {
        Self {
            nodes: Vec::new(),
            addresses: Arc::default(),
            nats: Nats::start(&[]),
            postgres,
        }
    }

    pub async fn add_node(&mut self, nats: &str) {
        let data = TempDir::new().unwrap();
        let (process, address) = Process::start(&mut self.command(&data, nats)).await;
        self.nodes.push(Node { process, data });
        self.addresses.lock().unwrap().push(address);
    }

    pub async fn replace(&mut self, node: usize) {
        let mut command = self.command(&self.nodes[node].data, &self.nats.url());
        let (process, address) = Process::start(&mut command).await;
        self.nodes[node].process = process;
        self.addresses.lock().unwrap()[node] = address;
    }

    pub fn addresses(&self) -> Vec<SocketAddr> {
        self.addresses.lock().unwrap().clone()
    }

    pub async fn store(&self) -> PostgresStore {
        PostgresStore::open(&self.postgres.url()).await.unwrap()
    }

    fn command(&self, data: &TempDir, nats: &str) -> Command {
        let mut command = binary(data.path());
        command.args(["--no-rate-limits", "--database", &self.postgres.url()]);
        command.args(["--nats", nats]);
        command
    }
}
