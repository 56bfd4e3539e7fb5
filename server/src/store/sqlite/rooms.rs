use parlour_table::{Change, MatchId, Moment, PlayerId, RoomCode, ShelvedRoom, StoredRoom, Write};
use rusqlite::{Connection, OptionalExtension, Row};

use super::{dailies, matches};
use crate::store::{StoreError, stored};

pub fn apply(db: &Connection, write: &Write) -> Result<(), StoreError> {
    let (code, at) = (write.room.as_str(), write.at);
    advance_sequence(db, write)?;
    for change in &write.changes {
        match change {
            Change::Room {
                state,
                current_match,
            } => {
                db.prepare_cached(
                    "INSERT INTO room_states (code, current_match, state) VALUES (?1, ?2, ?3)
                     ON CONFLICT DO UPDATE SET current_match = ?2, state = ?3",
                )?
                .execute((code, current_match.as_ref().map(|id| &id.0), state))?;
            }
            Change::RoomClosed => {
                db.prepare_cached("DELETE FROM rooms WHERE code = ?")?
                    .execute([code])?;
            }
            Change::MatchStarted {
                id,
                setup,
                players,
                looks,
                public,
            } => {
                matches::start(db, id, setup, players, looks, *public, at)?;
            }
            Change::SeatPassed { id, seat, player } => matches::pass_seat(db, id, *seat, player)?,
            Change::Input { id, index, input } => matches::append(db, id, *index, input, at)?,
            Change::Snapshot { id, snapshot } => matches::keep_snapshot(db, id, snapshot)?,
            Change::MatchEnded {
                id,
                outcome,
                removed,
            } => matches::end(db, id, outcome.as_ref(), removed, at)?,
            Change::DailyStarted {
                id,
                day,
                player,
                is_first,
            } => dailies::start(db, id, *day, player, *is_first)?,
            Change::DailyScored { id, score } => dailies::score(db, id, *score)?,
        }
    }
    Ok(())
}

fn advance_sequence(db: &Connection, write: &Write) -> Result<(), StoreError> {
    let &Write {
        room, sequence, at, ..
    } = write;
    let statement = if sequence == 1 {
        "INSERT INTO rooms (code, sequence, last_write) VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING"
    } else {
        "UPDATE rooms SET sequence = ?2, last_write = ?3 WHERE code = ?1 AND sequence = ?2 - 1"
    };
    let mut statement = db.prepare_cached(statement)?;
    match statement.execute((room.as_str(), sequence, at.0))? {
        0 => Err(StoreError::OutOfSequence { room, sequence }),
        _ => Ok(()),
    }
}

pub fn codes(db: &Connection) -> Result<Vec<RoomCode>, StoreError> {
    let mut statement = db.prepare("SELECT code FROM rooms")?;
    let mut codes = Vec::new();
    for code in statement.query_map([], |row| row.get::<_, String>(0))? {
        codes.extend(stored::code(&code?));
    }
    Ok(codes)
}

pub fn shelved(db: &Connection) -> rusqlite::Result<Vec<ShelvedRoom>> {
    let read = |row: &Row<'_>| {
        let (code, state, last_write, is_playing): (String, String, u64, bool) =
            row.try_into().ok()?;
        let room = ShelvedRoom::read(code.parse().ok()?, &state, Moment(last_write), is_playing);
        Some((last_write, room.ok()?))
    };
    let mut statement = db.prepare(
        "SELECT code, state, last_write, id IS NOT NULL AND ended_at IS NULL
         FROM rooms JOIN room_states USING (code) LEFT JOIN matches ON id = current_match",
    )?;
    let rows = statement.query_map([], |row| Ok(read(row)))?;
    let mut rooms = rows
        .filter_map(Result::transpose)
        .collect::<Result<Vec<_>, _>>()?;
    rooms.sort_by_key(|&(last_write, _)| last_write);
    Ok(rooms.into_iter().map(|(_, room)| room).collect())
}

pub fn mentioning(db: &Connection, player: &PlayerId) -> rusqlite::Result<Vec<RoomCode>> {
    db.prepare_cached("SELECT code FROM room_states WHERE instr(state, ?)")?
        .query_map([player.as_str()], |row| {
            Ok(row.get::<_, String>(0)?.parse().ok())
        })?
        .filter_map(Result::transpose)
        .collect()
}

pub fn load(db: &Connection, code: RoomCode) -> Result<Option<StoredRoom>, StoreError> {
    let row: Option<(u64, u64, String, Option<String>)> = db
        .prepare_cached(
            "SELECT sequence, last_write, state, current_match
             FROM rooms LEFT JOIN room_states USING (code) WHERE code = ?",
        )?
        .query_row([code.as_str()], |row| row.try_into())
        .optional()?;
    let Some((sequence, last_write, state, current_match)) = row else {
        return Ok(None);
    };
    let current_match = current_match.map(|id| matches::load(db, MatchId(id)));
    Ok(Some(StoredRoom {
        code,
        sequence,
        last_write: Moment(last_write),
        state,
        current_match: current_match.transpose()?,
    }))
}
