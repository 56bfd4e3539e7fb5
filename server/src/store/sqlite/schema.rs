//! Opens a database, and brings it to the current format only once it is known to be ours.

use std::path::Path;

use rusqlite::Connection;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;

use super::{OpenError, dailies, results};
use crate::store::StoreError;

const APPLICATION_ID: i32 = i32::from_be_bytes(*b"PRLR");

/// Entry `n` turns format `n` into format `n + 1`. Add to the list; never edit a released entry.
const MIGRATIONS: &[&str] = &[
    include_str!("version-1.sql"),
    include_str!("version-2.sql"),
    include_str!("version-3.sql"),
    include_str!("version-4.sql"),
    include_str!("version-5.sql"),
];
const FORMAT: i64 = MIGRATIONS.len() as i64;
const FIRST_WITH_RESULTS: i64 = 4;

struct Findings {
    application: i32,
    format: i64,
    tables: i64,
}

pub fn open(path: &Path) -> Result<Connection, OpenError> {
    let (mut db, format) = examine(path, path)?;
    adopt(&mut db, format).map_err(|cause| refusal(path, cause))?;
    Ok(db)
}

/// Whether [`open`] would find a server's data there. Errors call the file `name`.
pub fn check(path: &Path, name: &Path) -> Result<(), OpenError> {
    match examine(path, name)? {
        (_, 0) => Err(OpenError::Foreign(name.to_owned())),
        _ => Ok(()),
    }
}

/// Also returns its format, which is 0 if it is new.
fn examine(path: &Path, name: &Path) -> Result<(Connection, i64), OpenError> {
    let file = || name.to_owned();
    let failed = |cause: rusqlite::Error| refusal(name, cause.into());
    let db = Connection::open(path).map_err(failed)?;
    let found = inspect(&db).map_err(failed)?;

    let is_new = (found.application, found.format, found.tables) == (0, 0, 0);
    if !is_new && (found.application != APPLICATION_ID || found.format < 1) {
        return Err(OpenError::Foreign(file()));
    }
    if found.format > FORMAT {
        return Err(OpenError::Newer {
            file: file(),
            found: found.format,
            ours: FORMAT,
        });
    }
    let verdict = db.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0));
    let verdict = verdict.map_err(failed)?;
    if verdict != "ok" {
        return Err(OpenError::Damaged {
            file: file(),
            cause: verdict.replace('\n', " "),
        });
    }
    Ok((db, found.format))
}

fn refusal(name: &Path, cause: StoreError) -> OpenError {
    let file = name.to_owned();
    match cause {
        StoreError::Damaged(cause) => OpenError::Damaged { file, cause },
        cause => OpenError::Unavailable {
            file,
            cause: cause.to_string(),
        },
    }
}

fn inspect(db: &Connection) -> rusqlite::Result<Findings> {
    // Closing would otherwise write to a file that we have refused.
    db.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    Ok(Findings {
        application: db.pragma_query_value(None, "application_id", |row| row.get(0))?,
        format: db.pragma_query_value(None, "user_version", |row| row.get(0))?,
        tables: db.query_row("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0))?,
    })
}

fn adopt(db: &mut Connection, format: i64) -> Result<(), StoreError> {
    db.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    db.set_prepared_statement_cache_capacity(96);
    db.pragma_update(None, "journal_mode", "WAL")?;
    db.pragma_update(None, "synchronous", "FULL")?;
    db.pragma_update(None, "foreign_keys", true)?;
    // Or a deleted photo would stay in the file's free pages.
    db.pragma_update(None, "secure_delete", true)?;

    // This writes even with nothing to migrate, so a read-only file is refused now, not in play.
    let transaction = db.transaction()?;
    for migration in MIGRATIONS.iter().skip(format as usize) {
        transaction.execute_batch(migration)?;
    }
    if format < FIRST_WITH_RESULTS {
        results::count_all(&transaction)?;
        dailies::count_all(&transaction)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", FORMAT)?;
    Ok(transaction.commit()?)
}

/// Fails unless each query reads only through indexes, so that its time does not grow with a table.
#[cfg(test)]
pub fn assert_no_scan_or_sort(queries: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let db = open(&folder.path().join("new.sqlite3")).unwrap();
    for query in queries {
        let mut plan = db.prepare(&format!("EXPLAIN QUERY PLAN {query}")).unwrap();
        let steps = plan.raw_query().mapped(|row| row.get("detail"));
        let steps: Vec<String> = steps.map(Result::unwrap).collect();
        let is_search = |step: &String| {
            step.starts_with("CORRELATED")
                || (step.starts_with("SEARCH") && !step.contains("AUTOMATIC"))
        };
        assert!(
            !steps.is_empty() && steps.iter().all(is_search),
            "{query}: {steps:?}"
        );
    }
}

#[cfg(test)]
mod tests {
    use super::super::{guests, ladder, ratings, replays, statistics};
    use super::*;

    #[test]
    fn rankings_pages_and_replays_scan_no_table_and_sort_nothing() {
        assert_no_scan_or_sort(&[
            guests::UNSEEN,
            ladder::BETWEEN,
            ratings::TOP,
            ratings::OWN,
            replays::OPEN,
            statistics::RECORDS,
            statistics::FIGURES,
            statistics::VERSUS,
            statistics::PLAYED,
        ]);
    }

    #[test]
    fn a_commit_waits_for_the_disk() {
        const FULL: i64 = 2;
        let folder = tempfile::tempdir().unwrap();
        let db = open(&folder.path().join("new.sqlite3")).unwrap();
        let query = "SELECT * FROM pragma_journal_mode, pragma_synchronous";
        let modes = db.query_row(query, [], |row| <(String, i64)>::try_from(row));
        assert_eq!(modes.unwrap(), ("wal".to_owned(), FULL));
    }
}
