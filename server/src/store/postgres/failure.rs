//! What the driver's errors mean to a store. None of them quotes a stored value.

use std::error::Error as _;

use deadpool_postgres::PoolError;
use tokio_postgres::Error;
use tokio_postgres::error::{DbError, Severity};

use crate::store::StoreError;

// The states that our statements give to the schema's `refuse`. Any other is `Unavailable`.
const OUT_OF_SEQUENCE: &str = "PLSEQ";
const DAMAGED: &str = "PLDAM";

const DISK_FULL: &str = "53100";
const CORRUPT: [&str; 2] = ["XX001", "XX002"];
/// The classes whose messages may hold a value: bad data, and internal errors.
const QUOTING: [&str; 2] = ["22", "XX"];

impl From<Error> for StoreError {
    fn from(cause: Error) -> Self {
        let Some(refusal) = cause.as_db_error() else {
            return Self::Unavailable(describe(&cause));
        };
        match refusal.code().code() {
            OUT_OF_SEQUENCE => {
                out_of_sequence(refusal).unwrap_or_else(|| Self::Damaged(describe(&cause)))
            }
            DAMAGED => Self::Damaged(refusal.message().to_owned()),
            DISK_FULL => Self::Full,
            state if CORRUPT.contains(&state) => Self::Damaged(describe(&cause)),
            _ => Self::Unavailable(describe(&cause)),
        }
    }
}

fn out_of_sequence(refusal: &DbError) -> Option<StoreError> {
    let (room, sequence) = refusal.message().split_once(' ')?;
    Some(StoreError::OutOfSequence {
        room: room.parse().ok()?,
        sequence: sequence.parse().ok()?,
    })
}

/// Leaves out an error's detail, which is where PostgreSQL quotes keys and rows.
fn describe(cause: &Error) -> String {
    match (cause.as_db_error(), cause.source()) {
        (Some(refusal), _) => match refusal.code().code() {
            state if QUOTING.iter().any(|class| state.starts_with(class)) => {
                format!("PostgreSQL gave the error {state}")
            }
            state => format!("{} ({state})", refusal.message()),
        },
        (None, Some(source)) => format!("{cause}: {source}"),
        (None, None) => cause.to_string(),
    }
}

pub fn of_pool(cause: PoolError) -> StoreError {
    match cause {
        PoolError::Backend(cause) => cause.into(),
        PoolError::Timeout(_) => silence(),
        other => StoreError::Unavailable(other.to_string()),
    }
}

pub fn silence() -> StoreError {
    StoreError::Unavailable("PostgreSQL did not answer in time".to_owned())
}

pub fn lease_lost() -> StoreError {
    StoreError::Unavailable("this node has lost its lease".to_owned())
}

pub fn ends_connection(cause: &Error) -> bool {
    // A former primary stays read-only, and a new connection may find the new one.
    const READ_ONLY: &str = "25006";
    cause.as_db_error().is_none_or(|refusal| {
        refusal.parsed_severity() != Some(Severity::Error) || refusal.code().code() == READ_ONLY
    })
}
