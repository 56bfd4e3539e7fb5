//! When each player without an account was last here.

use parlour_table::{Moment, PlayerId};
use rusqlite::{Connection, OptionalExtension, Result};

use crate::limits::before;
use crate::store::people::SEEN_PRECISION;

pub(super) const UNSEEN: &str =
    "SELECT player FROM guests WHERE seen_at < ? ORDER BY seen_at LIMIT 1";

pub fn add(db: &Connection, player: &PlayerId, at: Moment) -> Result<()> {
    db.prepare_cached("INSERT INTO guests (player, seen_at) VALUES (?, ?)")?
        .execute((player.as_str(), at.0))
        .map(drop)
}

pub fn remove(db: &Connection, player: &PlayerId) -> Result<()> {
    db.prepare_cached("DELETE FROM guests WHERE player = ?")?
        .execute([player.as_str()])
        .map(drop)
}

pub fn note_seen(db: &Connection, player: &PlayerId, at: Moment) -> Result<()> {
    db.prepare_cached("UPDATE guests SET seen_at = ? WHERE player = ? AND seen_at < ?")?
        .execute((at.0, player.as_str(), before(at, SEEN_PRECISION).0))
        .map(drop)
}

pub fn unseen_since(db: &Connection, then: Moment) -> Result<Option<PlayerId>> {
    db.prepare_cached(UNSEEN)?
        .query_row([before(then, SEEN_PRECISION).0], |row| {
            row.get::<_, String>(0).map(PlayerId::from)
        })
        .optional()
}
