//! Moving a SQLite server's data here.

use std::path::Path;
use std::pin::pin;
use std::time::Duration;

use rusqlite::Connection;
use rusqlite::types::Value;
use tokio::sync::mpsc;
use tokio::task::{JoinError, spawn_blocking};
use tokio_postgres::binary_copy::BinaryCopyInWriter;

use super::cell::{Cell, ToCell, cells};
use super::session::Session;
use super::{PostgresStore, Result, pool, room_writes, schema};
use crate::store::sqlite::Still;
use crate::store::{BackupError, StoreError};

const PATIENCE: Duration = Duration::from_secs(60 * 60);
const ROWS_AT_ONCE: usize = 256;

/// Each table after those that it refers to, with its columns, and with SQLite's query for them
/// unless that is the same table and columns.
const TABLES: &[(&str, &str, Option<&str>)] = &[
    ("server", "id", None),
    ("players", "id, name, face, created_at", None),
    ("tokens", "sha256, player, created_at", None),
    ("move_links", "player, sha256, expires_at", None),
    ("avatars", "path, player, jpeg", None),
    (
        "accounts",
        "player, username, username_key, password_hash",
        None,
    ),
    ("guests", "player, seen_at", None),
    (
        "matches",
        "number, id, game, version, options, seats, seed, is_public, day, started_at, ended_at, outcome",
        None,
    ),
    (
        "match_seats",
        "match, seat, player, bot_name, bot_face",
        None,
    ),
    (
        "inputs",
        "match, index, at, seat, by_bot, move",
        Some(INPUTS),
    ),
    ("snapshots", "match, inputs, state", None),
    ("rooms", "code, sequence, last_write", None),
    ("room_states", "code, current_match, state", None),
    ("dailies", "number, day, game, seed", None),
    (
        "daily_matches",
        "match, daily, player, is_first, score, finish",
        Some(DAILY_MATCHES),
    ),
    ("results", "player, match, place, won, rating_change", None),
    ("records", "player, game, games, wins", None),
    ("figures", "player, game, name, total, best", None),
    ("rivalries", "player, rival, games, wins, losses", None),
    (
        "ratings",
        "player, game, skill, uncertainty, points, games, wins",
        None,
    ),
    ("ladders", "ladder, shift, rung, players", None),
];

/// Counted from the end, so that a match that has lost an input still shows a gap.
const INPUTS: &str = "SELECT match,
        length - row_number() OVER (PARTITION BY match ORDER BY number DESC), at, seat, by_bot, move
    FROM inputs JOIN input_chains USING (match)";
const DAILY_MATCHES: &str =
    "SELECT match, daily, player, is_first, score, last_input FROM daily_matches";
const STATES: &str =
    "SELECT code, state FROM rooms JOIN room_states USING (code) ORDER BY last_write";

const OCCUPANTS: &str = "SELECT EXISTS (SELECT FROM nodes WHERE expires_at > clock_timestamp()),
    EXISTS (SELECT FROM players) OR EXISTS (SELECT FROM rooms) OR EXISTS (SELECT FROM matches)";

const CARRY_ON: &str = "SELECT
    setval(pg_get_serial_sequence('matches', 'number'), (SELECT max(number) FROM matches)),
    setval(pg_get_serial_sequence('dailies', 'number'), (SELECT max(number) FROM dailies)),
    setval('stamps', greatest(nextval('stamps'), (SELECT max(finish) FROM daily_matches)))";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub players: u64,
    pub rooms: u64,
    pub matches: u64,
}

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    /// The folder is missing, in use or unreadable.
    #[error(transparent)]
    Source(#[from] BackupError),
    #[error(
        "the database at {0} holds players or games already, and was left as it is. Choose an empty one"
    )]
    Occupied(String),
    #[error("a node is using the database at {0}. Stop it first")]
    InUse(String),
    #[error("nothing was moved, because {0}")]
    Store(#[from] StoreError),
}

type Rows = Vec<Vec<Cell>>;

impl PostgresStore {
    /// Copies all of a stopped server's data in one transaction, and leaves the original as it is.
    /// The folder's disk needs room for a second copy meanwhile.
    pub async fn import(&self, data_folder: &Path) -> Result<Imported, ImportError> {
        self.check_vacant(&mut self.session().await?).await?;
        let folder = data_folder.to_owned();
        let mut source = spawn_blocking(move || Still::take(&folder))
            .await
            .map_err(crashed)??;

        // A connection of its own, which closes with it whatever state a copy was left in.
        let mut db = Session::open(&pool::pool(&self.address, 1)).await?;
        db.begin();
        schema::take_time(&mut db, PATIENCE);
        db.queue(
            "SET LOCAL idle_in_transaction_session_timeout = '10min'",
            Vec::new(),
        );
        db.queue(
            "LOCK nodes, rooms, players, matches, dailies IN EXCLUSIVE MODE",
            Vec::new(),
        );
        self.check_vacant(&mut db).await?;
        let leftovers =
            "WITH a AS (DELETE FROM nodes), b AS (DELETE FROM dailies), c AS (DELETE FROM ladders)
                         DELETE FROM server";
        db.queue(leftovers, Vec::new());

        let mut imported = Imported::default();
        for &(table, columns, query) in TABLES {
            let query =
                query.map_or_else(|| format!("SELECT {columns} FROM {table}"), String::from);
            let count;
            (source, count) = copy(&mut db, source, table, columns, query, same_row).await?;
            match table {
                "players" => imported.players = count,
                "rooms" => imported.rooms = count,
                "matches" => imported.matches = count,
                _ => {}
            }
        }
        let members = copy(
            &mut db,
            source,
            "room_members",
            "code, player",
            STATES.to_owned(),
            member_rows,
        );
        let _held_until_committed = members.await?;
        db.queue(CARRY_ON, Vec::new());
        db.commit().await?;
        Ok(imported)
    }

    async fn check_vacant(&self, db: &mut Session) -> Result<(), ImportError> {
        match db.get(OCCUPANTS, Vec::new()).await? {
            (true, _) => Err(ImportError::InUse(self.address.place())),
            (_, true) => Err(ImportError::Occupied(self.address.place())),
            (false, false) => Ok(()),
        }
    }
}

type Convert = fn(&rusqlite::Row<'_>) -> rusqlite::Result<Rows>;

/// Streams one table. It hands `source` back, with the number of rows.
async fn copy(
    db: &mut Session,
    source: Still,
    table: &str,
    columns: &str,
    query: String,
    convert: Convert,
) -> Result<(Still, u64)> {
    let client = db.client().await?;
    let shape = client
        .prepare(&format!("SELECT {columns} FROM {table}"))
        .await?;
    let kinds: Vec<_> = shape
        .columns()
        .iter()
        .map(|it| it.type_().clone())
        .collect();
    let sink = client
        .copy_in(&format!("COPY {table} ({columns}) FROM STDIN BINARY"))
        .await?;
    let mut writer = pin!(BinaryCopyInWriter::new(sink, &kinds));

    let (sender, mut chunks) = mpsc::channel(2);
    let reader =
        spawn_blocking(move || read(&source.connection, &query, convert, &sender).map(|()| source));
    let mut written = Ok(());
    while written.is_ok()
        && let Some(rows) = chunks.recv().await
    {
        for row in rows {
            written = written.and(writer.as_mut().write_raw(row).await);
        }
    }
    // Even after a failure, so that the folder is free by the time that is reported.
    drop(chunks);
    let source = reader.await.map_err(crashed)??;
    written?;
    let count = writer.finish().await?;
    client.batch_execute(&format!("ANALYZE {table}")).await?;
    Ok((source, count))
}

fn read(
    source: &Connection,
    query: &str,
    convert: Convert,
    chunks: &mpsc::Sender<Rows>,
) -> rusqlite::Result<()> {
    let mut statement = source.prepare(query)?;
    let mut rows = statement.query_map([], convert)?.peekable();
    while rows.peek().is_some() {
        let chunk: Vec<Rows> = rows
            .by_ref()
            .take(ROWS_AT_ONCE)
            .collect::<rusqlite::Result<_>>()?;
        if chunks
            .blocking_send(chunk.into_iter().flatten().collect())
            .is_err()
        {
            break;
        }
    }
    Ok(())
}

fn same_row(row: &rusqlite::Row<'_>) -> rusqlite::Result<Rows> {
    let cell = |column| {
        Ok(match row.get(column)? {
            Value::Null => Cell::Null,
            Value::Integer(number) => Cell::Integer(number),
            Value::Real(number) => Cell::Real(number),
            Value::Text(text) => text.to_cell(),
            Value::Blob(bytes) => Cell::Bytes(bytes),
        })
    };
    let cells = (0..row.as_ref().column_count()).map(cell);
    Ok(vec![cells.collect::<rusqlite::Result<_>>()?])
}

fn member_rows(row: &rusqlite::Row<'_>) -> rusqlite::Result<Rows> {
    let (code, state): (String, String) = row.try_into()?;
    let members = code.parse().map(|code| room_writes::members(code, &state));
    let members = std::collections::BTreeSet::from_iter(members.unwrap_or_default());
    Ok(members.iter().map(|player| cells![code, player]).collect())
}

fn crashed(cause: JoinError) -> StoreError {
    StoreError::Unavailable(cause.to_string())
}
