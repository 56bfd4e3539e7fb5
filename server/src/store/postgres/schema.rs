//! Brings a database to the current format, only once it is known to be ours.

use std::time::Duration;

use super::cell::cells;
use super::session::Session;
use super::{ConnectError, Result, failure};
use crate::secret::random_id;

/// Entry `n` turns format `n` into format `n + 1`. Add to the list; never edit a released entry.
const MIGRATIONS: &[&str] = &[include_str!("version-1.sql")];
const FORMAT: usize = MIGRATIONS.len();
/// For another node's migration, and for our own.
const PATIENCE: Duration = Duration::from_secs(10 * 60);

/// Tables that an extension brought are nobody's data.
const TABLES: &str = "SELECT relname::text FROM pg_class
    WHERE relkind IN ('r', 'p')
      AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
      AND NOT EXISTS (SELECT FROM pg_depend
                      WHERE classid = 'pg_class'::regclass AND objid = pg_class.oid AND deptype = 'e')";

enum Found {
    /// 0 if it is empty.
    Format(usize),
    Foreign,
    Encoding(String),
}

pub async fn adopt(mut db: Session, place: &str) -> Result<(), ConnectError> {
    let failed = |cause| ConnectError::failed(place, cause);
    let place = place.to_owned();
    match examine(&mut db).await.map_err(failed)? {
        Found::Foreign => Err(ConnectError::Foreign { place }),
        Found::Encoding(encoding) => Err(ConnectError::Encoding { place, encoding }),
        Found::Format(FORMAT) => Ok(()),
        Found::Format(found @ ..FORMAT) => migrate(&mut db, found).await.map_err(failed),
        Found::Format(found) => Err(ConnectError::Newer {
            place,
            found,
            ours: FORMAT,
        }),
    }
}

/// Lifts the limits on the time of the transaction that has begun.
pub fn take_time(db: &mut Session, patience: Duration) {
    db.patience = patience;
    db.queue("SET LOCAL statement_timeout = 0", Vec::new());
    db.queue("SET LOCAL lock_timeout = 0", Vec::new());
}

async fn examine(db: &mut Session) -> Result<Found> {
    let encoding: String = db.get("SHOW server_encoding", Vec::new()).await?;
    // Both keep UTF-8 as it is.
    if !["UTF8", "SQL_ASCII"].contains(&encoding.as_str()) {
        return Ok(Found::Encoding(encoding));
    }
    db.begin();
    take_time(db, PATIENCE);
    // Nodes start together. 1347570770 is "PRLR".
    db.queue("SELECT pg_advisory_xact_lock(1347570770, 1)", Vec::new());
    let tables: Vec<String> = db.list(TABLES, Vec::new()).await?;
    if tables.is_empty() {
        return Ok(Found::Format(0));
    }
    if !tables.iter().any(|table| table == "parlour_format") {
        return Ok(Found::Foreign);
    }
    let format = db.find(
        "SELECT format FROM parlour_format WHERE format > 0",
        Vec::new(),
    );
    Ok(format.await?.map_or(Found::Foreign, Found::Format))
}

async fn migrate(db: &mut Session, format: usize) -> Result<()> {
    for migration in &MIGRATIONS[format..] {
        let applied = tokio::time::timeout(PATIENCE, db.client().await?.batch_execute(migration));
        applied.await.map_err(|_| failure::silence())??;
    }
    if format == 0 {
        db.queue("INSERT INTO server (id) VALUES ($1)", cells![random_id()]);
    }
    db.queue("UPDATE parlour_format SET format = $1", cells![FORMAT]);
    db.commit().await
}
