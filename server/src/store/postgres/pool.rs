//! Connections, and how long anything on them may take.

use std::time::Duration;

use deadpool_postgres::{Manager, Pool, Runtime};

use super::address::Address;

/// For the requests of one node.
pub const SHARED: usize = 8;
/// For its hall, so that no crowd of readers holds up a move.
pub const FOR_HALL: usize = 2;

/// For an answer. Longer than `statement_timeout`, so it runs out only if PostgreSQL hangs.
pub const PATIENCE: Duration = Duration::from_secs(6);
const TO_CONNECT: Duration = Duration::from_secs(5);

const SETTINGS: &[&str] = &[
    "synchronous_commit=on",
    r"default_transaction_isolation=read\ committed",
    // A paused node's locks go before those who wait for them give up.
    "idle_in_transaction_session_timeout=3s",
    "lock_timeout=4s",
    "statement_timeout=5s",
    // Frees the connections of a machine that has vanished.
    "tcp_keepalives_idle=10",
    "tcp_keepalives_interval=5",
    "tcp_keepalives_count=3",
    // A statement is planned once, perhaps while its tables are small, and must suit large ones.
    // That is also why lookups are subqueries, with `LIMIT 1` where one could be turned into a join.
    "plan_cache_mode=force_generic_plan",
    "enable_seqscan=off",
    "enable_bitmapscan=off",
    "enable_hashjoin=off",
    "enable_mergejoin=off",
    "jit=off",
    "client_min_messages=error",
];

/// It connects only when a connection is wanted, and replaces those that have closed.
pub fn pool(address: &Address, size: usize) -> Pool {
    let mut config = address.config.clone();
    let mut options = config.get_options().unwrap_or_default().to_owned();
    options.extend(SETTINGS.iter().flat_map(|setting| [" -c ", setting]));
    config
        .options(options)
        .keepalives_idle(Duration::from_secs(10));
    if config.get_application_name().is_none() {
        config.application_name("parlour");
    }
    if config.get_connect_timeout().is_none() {
        // For each host, so that there is time to try a second.
        config.connect_timeout(TO_CONNECT / 2);
    }
    Pool::builder(Manager::new(config, address.tls.clone()))
        .max_size(size)
        .runtime(Runtime::Tokio1)
        .create_timeout(Some(TO_CONNECT))
        .wait_timeout(Some(PATIENCE))
        .build()
        .expect("the pool has a runtime")
}
