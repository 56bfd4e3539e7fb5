//! The player's files.

use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, fs};

use directories::ProjectDirs;
use tempfile::NamedTempFile;

use super::FLAGS;

/// On a phone this is inside the app's own storage: iOS sets `HOME`, and so does our activity.
pub fn folder() -> PathBuf {
    let usual = || Some(ProjectDirs::from("", "", "Parlour")?.data_dir().to_owned());
    FLAGS
        .profile
        .clone()
        .or_else(usual)
        .unwrap_or_else(|| env::temp_dir().join("parlour"))
}

/// Bytes that are not text still come back, so that a damaged file is seen to be damaged.
pub fn read(file: &str) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(folder().join(file)).ok()?).into_owned())
}

pub fn write(file: &str, contents: &str) -> Result<(), String> {
    replace(file, contents).map_err(explain)
}

pub fn remove(file: &str) -> Result<(), String> {
    match fs::remove_file(folder().join(file)) {
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(explain(cause)),
        _ => Ok(()),
    }
}

pub fn list() -> Vec<String> {
    let entries = fs::read_dir(folder()).into_iter().flatten();
    entries
        .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
        .collect()
}

/// For a rarer cause, the system's own words are the best there are.
fn explain(cause: io::Error) -> String {
    use io::ErrorKind::{PermissionDenied, QuotaExceeded, ReadOnlyFilesystem, StorageFull};
    match cause.kind() {
        StorageFull | QuotaExceeded => t!("storage-full"),
        PermissionDenied | ReadOnlyFilesystem => t!("storage-forbidden"),
        _ => cause.to_string(),
    }
}

/// A crash leaves the old file or the new one. Only its owner can read it: it holds tokens.
fn replace(file: &str, contents: &str) -> io::Result<()> {
    let folder = folder();
    fs::create_dir_all(&folder)?;
    let mut draft = NamedTempFile::new_in(&folder)?;
    draft.write_all(contents.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(folder.join(file))?;
    Ok(())
}
