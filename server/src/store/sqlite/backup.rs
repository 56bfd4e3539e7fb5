//! A backup is one SQLite file: the whole database as it was after some commit.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};
use tempfile::TempDir;

use super::folder::FolderLock;
use super::{DATABASE, OpenError, SqliteStore, schema};

/// SQLite would apply a log that was left behind to whatever database it found there.
const ENDINGS: [&str; 3] = ["-shm", "-wal", ""];

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("there is no Parlour database in {0}. Name the server's data folder with --data")]
    NoDatabase(PathBuf),
    #[error("{0} exists already, and was left as it is. Choose another name")]
    Exists(PathBuf),
    #[error(
        "{0} holds a database already, which was left as it is. Choose an empty folder, or add \
         --replace to set it aside"
    )]
    Occupied(PathBuf),
    #[error("a server is using the data folder {0}. Stop it first")]
    InUse(PathBuf),
    #[error("the backup {0}. Nothing was restored")]
    Unfit(String),
    #[error("cannot {action} {path}: {cause}")]
    Io {
        action: &'static str,
        path: PathBuf,
        cause: io::Error,
    },
    #[error(transparent)]
    Open(#[from] OpenError),
}

/// A checked copy of the database, which is deleted unless it is kept.
pub struct Backup(TempDir);

/// These block, and need no open store.
impl SqliteStore {
    /// Refuses a folder that opening would turn into a new server's.
    pub fn check_exists(folder: &Path) -> Result<(), BackupError> {
        let file = folder.join(DATABASE);
        let exists = file.try_exists().map_err(cannot("read", &file))?;
        exists
            .then_some(())
            .ok_or_else(|| BackupError::NoDatabase(folder.to_owned()))
    }

    /// A server may be using `folder`, and does not wait for this. The copy is made in `scratch`.
    pub fn back_up(folder: &Path, scratch: &Path) -> Result<Backup, BackupError> {
        Self::check_exists(folder)?;
        let (draft, source) = (Backup::begin(scratch)?, folder.join(DATABASE));
        let copy = || {
            // Or SQLite would take a name that starts with `file:` for a URI.
            let (from, to) = (std::path::absolute(&source)?, draft.path());
            let to = std::path::absolute(to)?;
            let to = to.to_str().ok_or(io::ErrorKind::InvalidFilename)?;
            Connection::open_with_flags(from, OpenFlags::SQLITE_OPEN_READ_ONLY)
                .and_then(|db| db.execute("VACUUM INTO ?", [to]))
                .map_err(io::Error::other)
        };
        copy().map_err(cannot("copy", &source))?;
        schema::check(&draft.path(), &source)?;
        Ok(draft)
    }

    /// Returns the folder in which the earlier database was set aside, if there was one.
    pub fn restore(
        folder: &Path,
        mut backup: impl Read,
        may_replace: bool,
    ) -> Result<Option<PathBuf>, BackupError> {
        let _lock = FolderLock::take(folder).map_err(|cause| match cause {
            OpenError::InUse(folder) => BackupError::InUse(folder),
            other => other.into(),
        })?;
        let mut earlier = ENDINGS.map(|ending| format!("{DATABASE}{ending}")).to_vec();
        earlier.retain(|name| folder.join(name).exists());
        if !earlier.is_empty() && !may_replace {
            return Err(BackupError::Occupied(folder.to_owned()));
        }

        let draft = Backup::begin(folder)?;
        File::create(draft.path())
            .and_then(|mut copy| io::copy(&mut backup, &mut copy))
            .map_err(cannot("copy the backup into", folder))?;
        schema::check(&draft.path(), &draft.path()).map_err(unfit)?;

        let aside = (!earlier.is_empty()).then(|| set_aside(folder, &earlier));
        let aside = aside.transpose();
        let aside = aside.map_err(cannot("set aside the database in", folder))?;
        draft.keep_as(&folder.join(DATABASE))?;
        Ok(aside)
    }
}

impl Backup {
    fn begin(scratch: &Path) -> Result<Self, BackupError> {
        let begin = || {
            let draft = Self(private_folder(scratch, ".parlour-draft-")?);
            let mut options = File::options();
            // It holds every hand and every photo.
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
            options.write(true).create_new(true).open(draft.path())?;
            Ok(draft)
        };
        begin().map_err(cannot("write to", scratch))
    }

    pub fn path(&self) -> PathBuf {
        self.0.path().join(DATABASE)
    }

    /// `name` is beside the draft. Even after a crash, a file there is whole.
    pub fn keep_as(self, name: &Path) -> Result<(), BackupError> {
        let keep = || {
            File::options().write(true).open(self.path())?.sync_all()?;
            let draft = tempfile::TempPath::try_from_path(self.path())?;
            draft.persist_noclobber(name).map_err(|it| it.error)?;
            #[cfg(unix)]
            File::open(self.0.path().join(".."))?.sync_all()?;
            Ok(())
        };
        keep().map_err(|cause: io::Error| match cause.kind() {
            io::ErrorKind::AlreadyExists => BackupError::Exists(name.to_owned()),
            _ => cannot("write", name)(cause),
        })
    }
}

fn set_aside(folder: &Path, names: &[String]) -> io::Result<PathBuf> {
    let aside = private_folder(folder, "replaced-")?.keep();
    for name in names {
        fs::rename(folder.join(name), aside.join(name))?;
    }
    Ok(aside)
}

fn private_folder(parent: &Path, prefix: &str) -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix(prefix).tempdir_in(parent)
}

fn unfit(cause: OpenError) -> BackupError {
    BackupError::Unfit(match cause {
        OpenError::Damaged { cause, .. } => format!("is damaged, or is no backup ({cause})"),
        OpenError::Foreign(_) => "is empty, or is not Parlour's".to_owned(),
        OpenError::Newer { found, ours, .. } => {
            format!("is in format {found}, and this server's is {ours}: update the server")
        }
        other => return other.into(),
    })
}

fn cannot(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> BackupError {
    let path = path.to_owned();
    move |cause| BackupError::Io {
        action,
        path,
        cause,
    }
}
