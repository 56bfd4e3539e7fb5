//! Nodes in this process, whose leases outlast any stall of a busy machine.

use std::net::SocketAddr;
use std::time::Duration;

use parlour_games::love_letter::LoveLetter;
use parlour_games::{Rules, RulesOf};
use parlour_server::{Cluster, Config, Server};

use crate::climb::Climb;
use crate::nats::Nats;
use crate::postgres::Postgres;
use crate::rig::{Guest, Request, config, soon};

static GAMES: &[&dyn Rules] = &[&RulesOf::<LoveLetter>::NEW, &RulesOf::<Climb>::NEW];

pub struct Town {
    pub nodes: Vec<Server>,
    pub at: [SocketAddr; 3],
    pub postgres: Postgres,
    _nats: Nats,
}

impl Town {
    pub async fn start() -> Self {
        Self::with(|_| {}).await
    }

    pub async fn with(adjust: impl Fn(&mut Config)) -> Self {
        let (postgres, nats) = (Postgres::start(), Nats::start(&[]));
        let cluster = Cluster {
            lease: Duration::from_secs(60),
            ..Cluster::new(postgres.url(), nats.url())
        };
        let mut nodes = Vec::new();
        for _ in 0..3 {
            let mut config = config("unused".as_ref());
            config.games = GAMES;
            adjust(&mut config);
            nodes.push(Server::join(config, cluster.clone()).await.unwrap());
        }
        let at = [0, 1, 2].map(|node| nodes[node].address());
        introduce(&at).await;
        Self {
            nodes,
            at,
            postgres,
            _nats: nats,
        }
    }

    /// Holds up every commit until it is dropped.
    pub async fn lock_rooms(&self) -> tokio_postgres::Client {
        let connected = tokio_postgres::connect(&self.postgres.url(), tokio_postgres::NoTls).await;
        let (client, connection) = connected.unwrap();
        tokio::spawn(connection);
        let lock = "BEGIN; SELECT FROM rooms FOR UPDATE";
        client.batch_execute(lock).await.unwrap();
        client
    }
}

/// Returns once each node lists a room of every other's, and leaves no room open.
pub async fn introduce(nodes: &[SocketAddr]) {
    let mut hosts = Vec::new();
    for &node in nodes {
        let mut host = Guest::named(node, "Host").await;
        let create = serde_json::json!({"game": "love-letter", "public": true});
        host.ask("create", create, "room").await;
        hosts.push(host);
    }
    for &node in nodes {
        let listed = async || {
            let list = Request::get("/api/rooms").read(node).await;
            list["rooms"].as_array().unwrap().len()
        };
        soon("every node's room", async {
            while listed().await < nodes.len() {}
        })
        .await;
    }
    for host in &mut hosts {
        host.leave().await;
    }
}
