//! All that is kept of one player: handing it over, and deleting it.

use parlour_table::{Day, Moment, PlayerId};
use rusqlite::{Connection, Result};

use super::{accounts, dailies, matches, players, ratings, statistics};
use crate::store::people::EXPORT_FORMAT;
use crate::store::{DailyTry, Export, pages};

pub fn export(db: &Connection, player: &PlayerId, today: Day) -> Result<Export> {
    let (person, id) = (players::load(db, player)?, [player.as_str()]);
    let photo = person.avatar.map(|path| players::avatar(db, &path));
    let created_at = "SELECT created_at FROM players WHERE id = ?";
    let devices = db
        .prepare("SELECT created_at FROM tokens WHERE player = ? ORDER BY created_at")?
        .query_map(id, |row| row.get(0).map(Moment))?
        .collect::<Result<_>>()?;
    let versus = db
        .prepare("SELECT rival, games, wins, losses FROM rivalries WHERE player = ?")?
        .query_map(id, |row| Ok((row.get(0)?, statistics::read_versus(row)?)))?
        .collect::<Result<_>>()?;
    let dailies = db
        .prepare(
            "SELECT game, day, score FROM daily_matches JOIN dailies ON number = daily
             WHERE player = ? ORDER BY match",
        )?
        .query_map(id, |row| {
            let (game, day, score) = row.try_into()?;
            Ok(DailyTry { game, day, score })
        })?
        .collect::<Result<_>>()?;
    Ok(Export {
        format: EXPORT_FORMAT,
        player: person.id,
        name: person.name,
        face: person.face,
        username: accounts::describe(db, player.clone())?.username,
        created_at: Moment(db.query_row(created_at, id, |row| row.get(0))?),
        devices,
        stats: statistics::by_game(db, player)?,
        games: statistics::played(db, player, Some(player), today, usize::MAX, usize::MAX)?,
        versus,
        dailies,
        photo: photo.transpose()?.flatten().map(pages::photo_url),
    })
}

/// Their moves stay in the matches that they played, under no name.
pub fn delete(db: &Connection, player: &PlayerId) -> Result<()> {
    ratings::forget(db, player)?;
    dailies::forget(db, player)?;
    matches::forget(db, player)?;
    for statement in [
        "DELETE FROM rivalries
         WHERE rival = ?1 AND player IN (SELECT rival FROM rivalries WHERE player = ?1)",
        "DELETE FROM tokens WHERE player = ?",
        "DELETE FROM move_links WHERE player = ?",
        "DELETE FROM avatars WHERE player = ?",
        // The other tables follow by cascade.
        "DELETE FROM players WHERE id = ?",
    ] {
        db.execute(statement, [player.as_str()])?;
    }
    Ok(())
}

/// Does what it can at once: every room would wait with it for a backup to finish reading.
pub fn empty_log(db: &Connection) -> Result<()> {
    let patience: u32 = db.pragma_query_value(None, "busy_timeout", |row| row.get(0))?;
    db.pragma_update(None, "busy_timeout", 0)?;
    let emptied = db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
    db.pragma_update(None, "busy_timeout", patience)?;
    emptied
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::super::schema;
    use super::*;

    #[test]
    fn emptying_the_log_does_not_wait_for_a_reader() {
        const AN_HOUR: u32 = 60 * 60 * 1000;
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("new.sqlite3");
        let (db, reader) = (
            schema::open(&file).unwrap(),
            Connection::open(&file).unwrap(),
        );
        let reading = "BEGIN; CREATE TEMP TABLE copy AS SELECT * FROM server";
        reader.execute_batch(reading).unwrap();
        db.pragma_update(None, "busy_timeout", AN_HOUR).unwrap();

        let (sender, done) = std::sync::mpsc::channel();
        std::thread::spawn(move || {
            empty_log(&db).unwrap();
            sender.send(db.pragma_query_value(None, "busy_timeout", |row| row.get(0)))
        });
        // The limit only turns a hang into a failure.
        assert_eq!(done.recv_timeout(Duration::from_secs(25)), Ok(Ok(AN_HOUR)));
        let log = folder.path().join("new.sqlite3-wal");
        assert!(
            log.metadata().unwrap().len() > 0,
            "the reader held nothing up"
        );
    }
}
