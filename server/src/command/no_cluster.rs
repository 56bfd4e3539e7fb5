//! Stands for `cluster.rs` in the default build, to say what is missing.

use std::path::Path;

use parlour_server::{Config, Server};

use super::Outcome;

const NOT_BUILT: &str =
    "this server was built without PostgreSQL and NATS. Build it with `--features cluster`";

pub async fn join(_: Config, _database: &str, _nats: &str) -> Outcome<Server> {
    Err(NOT_BUILT.into())
}

pub async fn move_to_postgres(_: &Path, _database: &str) -> Outcome {
    Err(NOT_BUILT.into())
}
