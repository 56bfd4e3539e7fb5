//! `backup` and `restore`. They report on standard error, since standard output may be the backup.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use parlour_server::store::{BackupError, SqliteStore};

use super::Outcome;

const PIPE: &str = "-";

pub fn back_up(data: &Path, file: &Path) -> Outcome {
    if file == PIPE {
        if io::stdout().is_terminal() {
            return Err("a backup is not text. Redirect it, or name a file".into());
        }
        let backup = SqliteStore::back_up(data, data)?;
        let mut output = io::stdout().lock();
        let sent = io::copy(&mut File::open(backup.path())?, &mut output);
        sent.and_then(|_| output.flush())
            .map_err(|cause| format!("the backup was cut short: {cause}"))?;
        return Ok(());
    }
    // Before the work, though only keeping it can tell for certain.
    if file.exists() {
        return Err(BackupError::Exists(file.to_owned()).into());
    }
    let file = std::path::absolute(file)?;
    SqliteStore::back_up(data, file.parent().unwrap_or(&file))?.keep_as(&file)?;
    eprintln!("Backed up {} to {}.", data.display(), file.display());
    Ok(())
}

pub fn restore(data: &Path, file: &Path, may_replace: bool) -> Outcome {
    let aside = if file == PIPE {
        if io::stdin().is_terminal() {
            return Err("there is no backup on standard input. Redirect one, or name it".into());
        }
        SqliteStore::restore(data, io::stdin().lock(), may_replace)?
    } else {
        SqliteStore::restore(data, open_backup(file)?, may_replace)?
    };
    eprintln!("Restored the backup to {}.", data.display());
    if let Some(aside) = aside {
        eprintln!("The database that was there is in {}.", aside.display());
    }
    Ok(())
}

fn open_backup(file: &Path) -> Outcome<File> {
    let (name, mut log) = (file.display(), file.as_os_str().to_owned());
    log.push("-wal");
    // The latest moves of a copied data folder may be in its log alone.
    if file.is_dir() || fs::metadata(log).is_ok_and(|log| log.len() > 0) {
        let advice = "Make a backup of that folder with `backup`, and restore that";
        return Err(format!("{name} is a folder, or only part of a data folder. {advice}").into());
    }
    Ok(File::open(file).map_err(|cause| format!("cannot read {name}: {cause}"))?)
}
