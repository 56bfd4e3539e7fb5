mod answers;
mod connecting;
mod formats;
mod growth;
mod import;
mod leases;
mod outages;
mod races;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use parlour_server::store::{Lease, PostgresStore};
use tokio_postgres::{Client, NoTls};

use crate::daemon::Postgres;

/// A lease that never lapses by itself in a test.
const LONG: Duration = Duration::from_secs(3600);

/// An empty database, on a server that the tests that run at one time share.
pub struct Database {
    url: String,
    server: Arc<Postgres>,
}

impl Database {
    pub fn new() -> Self {
        static SHARED: Mutex<Weak<Postgres>> = Mutex::new(Weak::new());
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let mut shared = SHARED.lock().unwrap_or_else(|it| it.into_inner());
        let server = shared
            .upgrade()
            .unwrap_or_else(|| Arc::new(Postgres::start()));
        *shared = Arc::downgrade(&server);
        let name = format!("test{}", COUNT.fetch_add(1, Ordering::Relaxed));
        Self {
            url: server.fresh_database(&name),
            server,
        }
    }

    /// On a server of its own, which the test may stop.
    fn alone() -> Self {
        let server = Arc::new(Postgres::start());
        Self {
            url: server.url(),
            server,
        }
    }

    fn server(&mut self) -> &mut Postgres {
        Arc::get_mut(&mut self.server).expect("the database is alone")
    }

    pub async fn open(&self) -> PostgresStore {
        PostgresStore::open(&self.url).await.unwrap()
    }

    async fn nodes<const N: usize>(&self) -> [Lease; N] {
        let mut leases = Vec::new();
        for _ in 0..N {
            leases.push(self.open().await.enrol(LONG).await.unwrap());
        }
        leases.try_into().ok().unwrap()
    }

    fn run(&self, script: &str) -> String {
        self.server.run(&self.url, script)
    }

    /// A transaction that has run the script, and keeps its locks until it is dropped.
    async fn hold(&self, script: &str) -> Client {
        let (client, connection) = tokio_postgres::connect(&self.url, NoTls).await.unwrap();
        tokio::spawn(connection);
        client
            .batch_execute(&format!("BEGIN; {script}"))
            .await
            .unwrap();
        client
    }

    /// Until this many connections wait for a lock.
    async fn wait_for_blocked(&self, count: usize) {
        let blocked = "SELECT count(*) FROM pg_stat_activity
                       WHERE datname = current_database() AND wait_event_type = 'Lock'";
        until(|| self.run(blocked) == count.to_string()).await;
    }
}

/// The limit only turns a hang into a failure.
async fn until(mut is_met: impl FnMut() -> bool) {
    let waiting = async {
        while !is_met() {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), waiting)
        .await
        .unwrap();
}
