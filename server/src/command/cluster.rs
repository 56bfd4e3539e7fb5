//! What `--database` and `--nats` do.

use std::fs;
use std::path::Path;

use parlour_server::store::PostgresStore;
use parlour_server::{Cluster, Config, Server};

use super::Outcome;

pub async fn join(config: Config, database: &str, nats: &str) -> Outcome<Server> {
    // Only orders need it, and the server says so if they cannot be taken.
    let _ = fs::create_dir_all(&config.data);
    Ok(Server::join(config, Cluster::new(database, nats)).await?)
}

pub async fn move_to_postgres(data: &Path, database: &str) -> Outcome {
    let moved = PostgresStore::open(database).await?.import(data).await?;
    eprintln!(
        "Copied {} to PostgreSQL. Players: {}. Open rooms: {}. Matches: {}.",
        data.display(),
        moved.players,
        moved.rooms,
        moved.matches
    );
    Ok(())
}
