use std::path::Path;

use rusqlite::Connection;

use super::folder::FolderLock;
use super::{Backup, BackupError, OpenError, SqliteStore, schema};

/// A stopped server's data in the current format. No server can start on the folder meanwhile.
pub struct Still {
    pub connection: Connection,
    // Declared last, so that they are dropped after the connection has closed.
    _copy: Backup,
    _lock: FolderLock,
}

impl Still {
    /// Blocks. It works on a copy, so that an older server can still open the original.
    pub fn take(folder: &Path) -> Result<Self, BackupError> {
        SqliteStore::check_exists(folder)?;
        let _lock = FolderLock::take(folder).map_err(|cause| match cause {
            OpenError::InUse(folder) => BackupError::InUse(folder),
            other => other.into(),
        })?;
        let _copy = SqliteStore::back_up(folder, folder)?;
        let connection = schema::open(&_copy.path())?;
        Ok(Self {
            connection,
            _copy,
            _lock,
        })
    }
}
